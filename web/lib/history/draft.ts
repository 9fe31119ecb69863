// A correction being prepared: what the referee asked for, and what they decided of each conflict.
import { useRef, useState } from "preact/hooks";
import { withoutPreconditions } from "../entry/seen";
import { type Answer, usePreview } from "../hooks";
import type { Command, Conflict, Preview, Problem, View } from "../protocol";
import { useStore } from "../store";
import { fitted } from "./fit";
import type { Game, Scope } from "./game";
import { keyOf, partsOf, targetOf } from "./telling";

/** With no `command`, the entry is voided. */
export interface Settlement {
  conflict: Conflict;
  command?: Command;
}

interface Decisions {
  settlements: Settlement[];
  cascade: boolean;
}

export interface Draft extends Decisions {
  /** All but the reason and `if_seq`. */
  command?: Command;
  preview: Answer<Preview>;
  /** Conflicts on which nothing has been decided. */
  open: Conflict[];
  /** The settlement whose own command the rules refuse. */
  refused?: Settlement;
  settle(settlement: Settlement): void;
  unsettle(conflict: Conflict): void;
  setCascade(cascade: boolean): void;
}

const UNDECIDED: Decisions = { settlements: [], cascade: false };

/** What a command relied on was on its sender's screen, and says nothing of another moment. */
function unpinned(part: Command): Command {
  return part.command ? { ...part, command: withoutPreconditions(part.command as Command) } : part;
}

function wholeCommand<V extends View>(
  game: Game<V>,
  asked: Command,
  { settlements, cascade }: Decisions,
): Command {
  const more = settlements.map(({ conflict, command }) =>
    command
      ? { type: "amend", ...targetOf(conflict), command: fitted(game, conflict.view as V, command) }
      : { type: "void", ...targetOf(conflict) },
  );
  const corrections = [...partsOf(asked), ...more].map(unpinned);
  const whole = corrections.length > 1 ? { type: "correct", corrections } : unpinned(asked);
  return cascade ? { ...whole, cascade } : whole;
}

function refusedAmong(settlements: Settlement[], asked: Command, problem?: Problem) {
  const place = /^corrections\[(\d+)]/.exec(problem?.field ?? "")?.[1];
  return settlements[Number(place) - partsOf(asked).length];
}

/** Decisions lapse when `asked` changes: an entry must not be voided for a conflict that is gone. */
export function useDraft<V extends View>({ campaign, game }: Scope<V>, asked?: Command): Draft {
  const about = JSON.stringify([asked, useStore(campaign.veil)]);
  const [kept, keep] = useState({ about, ...UNDECIDED });
  const { settlements, cascade } = kept.about === about ? kept : UNDECIDED;
  const decide = (changes: Partial<Decisions>) => keep({ about, settlements, cascade, ...changes });
  const command = asked && wholeCommand(game, asked, { settlements, cascade });
  const preview = usePreview(campaign, command && { ...command, reason: "preview" });

  // A refused settlement hides the conflicts after it, which stay listed meanwhile.
  const refused = asked && refusedAmong(settlements, asked, preview.problem);
  const known = useRef({ about, conflicts: [] as Conflict[] });
  if (known.current.about !== about || !(preview.loading || refused)) {
    known.current = { about, conflicts: preview.problem?.conflicts ?? [] };
  }
  const without = (conflict: Conflict) =>
    settlements.filter((other) => keyOf(other.conflict) !== keyOf(conflict));
  return {
    ...{ command, preview, settlements, cascade, refused },
    open: known.current.conflicts.filter((each) => without(each).length === settlements.length),
    settle: (settlement) => decide({ settlements: [...without(settlement.conflict), settlement] }),
    unsettle: (conflict) => decide({ settlements: without(conflict) }),
    setCascade: (value) => decide({ cascade: value }),
  };
}
