// Who holds cards in a campaign, and which of those this browser can show.
import { api } from "../lib/api";
import type { Id, IssuedCard, KeyCard, View } from "../lib/protocol";
import { heldCards, listCards } from "./organiser";

export interface Holder extends Pick<KeyCard, "role" | "id"> {
  name: string;
  /** The person behind a player, in a game that names one. */
  person?: string;
  valid: KeyCard[];
  shown?: IssuedCard;
}

type Players = Record<Id, { name?: string; commander?: string }>;

/** Each game has its own word for its players: theirs is the table that best fits the cards. */
function playersIn(view: View, ids: Id[]): Players {
  const fit = (table: Players) =>
    ids.filter((id) => table[id]?.name).length - Object.keys(table).length / 1e6;
  const tables = Object.values(view).filter((part): part is Players => typeof part === "object");
  return tables.reduce((best, table) => (fit(table) > fit(best) ? table : best), {});
}

export async function listHolders(campaign: Id): Promise<Holder[]> {
  const [cards, view] = await Promise.all([
    listCards(campaign),
    api<View>(`/campaigns/${campaign}/view`),
  ]);
  const held = [...heldCards(campaign)].reverse();
  const idsOf = (role: Holder["role"]) =>
    cards.filter((card) => card.role === role).map(({ id }) => id);
  const players = playersIn(view, idsOf("player"));
  const holder = (role: Holder["role"], id: Id): Holder => {
    const valid = cards.filter((card) => card.role === role && card.id === id && !card.revoked);
    const player = role === "player" ? players[id] : undefined;
    const shown = held.find(({ card }) => valid.some((other) => other.card === card));
    return { role, id, name: player?.name ?? id, person: player?.commander, valid, shown };
  };
  return [
    ...[...new Set(idsOf("referee"))].map((id) => holder("referee", id)),
    ...[...new Set([...idsOf("player"), ...Object.keys(players)])].map((id) =>
      holder("player", id),
    ),
  ];
}
