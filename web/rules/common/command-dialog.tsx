// The dialog of any command, with the form that its game or its schema gives it.
import { useState } from "preact/hooks";
import { merged, useKept } from "../../lib/entry/bind";
import { EntryDialog } from "../../lib/entry/dialog";
import { commands } from "../../lib/entry/traits";
import type { Scope } from "../../lib/history/game";
import type { Command, View } from "../../lib/protocol";
import type { DescribedGame } from "./describe";

export interface Entering {
  /** Its type, and any fields to start from. Those named in `omit` are not shown. */
  command: Command;
  omit?: string[];
  /** Whom or what it is about, for the title. */
  subject?: string;
}

type Props<V extends View> = Scope<V> & Entering & { game: DescribedGame<V>; onClose(): void };

/** A command, and the fields that the view last gave it. */
type Filled = { command: Command; given: Record<string, unknown> };

const differ = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);

/** What has changed in the view replaces what was typed, and nothing else does. */
function refilled({ command, given: before }: Filled, given: Filled["given"] = {}): Filled {
  const names = Object.keys({ ...before, ...given }).filter((name) =>
    differ(before[name], given[name]),
  );
  return {
    command: merged(command, Object.fromEntries(names.map((name) => [name, given[name]]))),
    given,
  };
}

export function CommandDialog<V extends View>(props: Props<V>) {
  const { campaign, view, game, omit, subject, onClose } = props;
  const refill = (filled: Filled) => refilled(filled, game.prefill?.(view, filled.command));
  const name = `${campaign.you.value?.role}.${JSON.stringify(props.command)}`;
  const [kept, keep] = useKept<Command>(campaign, name);
  const [{ command, given }, fill] = useState(() =>
    refill({ command: kept ?? props.command, given: {} }),
  );
  const subjectOf = (each: Command) => [
    commands.traits[each.type]?.relies(each, view),
    game.prefill?.(view, each),
  ];
  const onChange = (next: Command) => {
    const typed = { command: next, given };
    fill(differ(subjectOf(next), subjectOf(command)) ? refill(typed) : typed);
    // An abandoned edit would come back looking like the thing itself.
    if (Object.keys(given).length === 0) keep(next.text ? next : undefined);
  };
  const required = Object.keys(given).filter((field) => given[field] !== undefined);
  return (
    <EntryDialog
      {...{ campaign, command, onClose }}
      title={[game.commandName(command.type), subject].filter(Boolean).join(" · ")}
      label={game.commandText(view, command)}
      onSent={keep}
      onApplied={() => keep()}
      onLookAgain={() => fill(refill({ command, given }))}
    >
      <game.Form {...{ view, command, onChange, omit, required }} />
    </EntryDialog>
  );
}
