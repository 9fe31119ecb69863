// Finding an army, a table or a command by a few letters.
import type { Id } from "../../lib/protocol";
import { armyTags, tableNumber } from "./chart/names";
import type { VegaView } from "./view";
import { allianceName } from "./words";

const plain = (text: string) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/œ/g, "oe").replace(/’/g, "'");

/** Whether every word of `query` is in `text`, whatever the case and the accents. */
export function matches(query: string, text: string): boolean {
  return plain(query)
    .split(/\s+/)
    .every((word) => plain(text).includes(word));
}

/**
 * Those of `ids` that match, for Enter to take the first: whole words, then starts of words, then
 * the rest. "Ugo" must not find Hugo, nor "Noé" Noémie.
 */
export function closestFirst(query: string, ids: Id[], textOf: (id: Id) => string): Id[] {
  const wordsOf = (text: string) => plain(text).split(/[\s']+/);
  const closeness = (id: Id) => {
    const words = wordsOf(textOf(id));
    const fit = (typed: string) =>
      words.includes(typed) ? 2 : Number(words.some((word) => word.startsWith(typed)));
    return wordsOf(query.trim()).reduce((sum, typed) => sum + fit(typed), 0);
  };
  const found = ids.filter((id) => matches(query, textOf(id)));
  if (!query.trim()) return found;
  const scored = found.map((id) => ({ id, score: closeness(id) }));
  return scored.sort((a, b) => b.score - a.score).map(({ id }) => id);
}

/** All that an army may be looked up by. */
export function armyWords(view: VegaView, id: Id): string {
  const { name, commander, alliance = "" } = view.armies[id] ?? {};
  return `${armyTags(view.armies)[id]} ${name} ${commander} ${allianceName(view, alliance)}`;
}

export function zoneWords(view: VegaView, id: Id): string {
  const zone = view.zones[id];
  return zone ? `${tableNumber(id, zone)} ${zone.name} ${view.planets[zone.planet]?.name}` : id;
}
