// Finding a report in the log: one small question lists them all, and another reads one turn.
import { apiOf } from "../../../../lib/api";
import { useAnswer } from "../../../../lib/hooks";
import type { Answers, Id } from "../../../../lib/protocol";
import { MOST_LINES } from "../../panels/log";
import type { Table } from "../../variant";
import type { ForumView } from "../view";
import { bulletinsOf, cardsInPlay, EVERYTHING, PUBLIC } from "./bulletin";

/** The view and the log as `reader` gets them from the server. The public's need no key. */
function sourceOf({ campaign: { id, key }, view, me, gm }: Table<ForumView>, reader: Id) {
  const api = apiOf<Answers<ForumView>>({ id, key: reader === PUBLIC ? undefined : key });
  const own = reader === (gm ? EVERYTHING : (me ?? PUBLIC));
  const as = own || reader === PUBLIC ? undefined : reader;
  return {
    view: async () => (own ? view : api("GET /campaigns/{id}/view", { query: { as } })),
    lines: async (query: Record<string, string>) =>
      (await api("GET /campaigns/{id}/log", { query: { ...query, as, limit: MOST_LINES } })).lines,
  };
}

const INDEX = { type: "resolved,item_played" };

export function useCardsInPlay(table: Table<ForumView>) {
  const { value = [] } = useAnswer(
    () => sourceOf(table, EVERYTHING).lines(INDEX),
    [table.view],
    50,
  );
  return cardsInPlay(value, !!table.view.forum.paused);
}

async function read(table: Table<ForumView>, reader: Id, wanted: number) {
  const source = sourceOf(table, reader);
  const heads = bulletinsOf(await source.lines(INDEX));
  const at = Math.min(wanted, heads.length - 1);
  const head = heads[at];
  if (!head) return { reader, heads, at };
  const [view, lines] = await Promise.all([
    source.view(),
    source.lines({ about: `turn-${head.turn}` }),
  ]);
  // A turn can have several final battles, so a phase's name does not tell which.
  const nth = at - heads.findIndex(({ turn }) => turn === head.turn);
  const found = bulletinsOf(lines).filter(({ turn }) => turn === head.turn)[nth];
  return { reader, heads, at, view, bulletin: found && { ...found, played: head.played } };
}

/**
 * The reports' heads, oldest first, and the whole of the one `wanted`: by default the latest. The
 * last reader's edition never stands in for the next one's.
 */
export function useArchive(table: Table<ForumView>, reader: Id, wanted = Infinity) {
  const { value, problem } = useAnswer(
    () => read(table, reader, wanted),
    [table.view, reader, wanted],
    50,
  );
  const { view, bulletin } = value?.reader === reader ? value : {};
  return { heads: value?.heads, at: value?.at, view, bulletin, problem };
}
