// Finding a report in the log: one small question lists them all, and another reads one turn.

import { useAnswer } from "../../../../lib/hooks";
import type { Lines } from "../../../../lib/protocol";
import { MOST_LINES } from "../../panels/log";
import type { Table } from "../../variant";
import type { Reported } from "../event";
import type { ForumView } from "../view";
import { bulletinsOf, cardsInPlay } from "./bulletin";

function useLines({ campaign, view }: Table<ForumView>, query?: Record<string, string>) {
  const load = () => query && campaign.ask<Lines<Reported>>("log", { ...query, limit: MOST_LINES });
  return useAnswer(load, [view, JSON.stringify(query)], 50);
}

const useIndex = (table: Table<ForumView>) => useLines(table, { type: "resolved,item_played" });

export const useCardsInPlay = (table: Table<ForumView>) =>
  cardsInPlay(useIndex(table).value?.lines ?? [], !!table.view.forum.paused);

/** The reports' heads, oldest first, and the whole of the one `wanted`: by default the latest. */
export function useArchive(table: Table<ForumView>, wanted = Infinity) {
  const index = useIndex(table);
  const heads = index.value && bulletinsOf(index.value.lines);
  const at = Math.min(wanted, (heads?.length ?? 0) - 1);
  const head = heads?.[at];
  const turn = useLines(table, head && { about: `turn-${head.turn}` });
  // A turn can have several final battles, so a phase's name does not tell which.
  const nth = at - (heads?.findIndex((each) => each.turn === head?.turn) ?? 0);
  const found = bulletinsOf(turn.value?.lines ?? []).filter((each) => each.turn === head?.turn)[
    nth
  ];
  const bulletin = head && found && { ...found, played: head.played };
  return { heads, at, bulletin, problem: index.problem ?? turn.problem };
}
