// Finding an army, a table or a command by a few letters.
import type { Id } from "../../../lib/protocol";
import { armyTags, tableNumber } from "../chart/names";
import type { VegaView } from "../view";
import { allianceName } from "../words";

/** Whether every word of `query` is in `text`, whatever the case and the accents. */
export function matches(query: string, text: string): boolean {
  const plain = (words: string) =>
    words
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .replace(/œ/g, "oe")
      .replace(/’/g, "'");
  return plain(query)
    .split(/\s+/)
    .every((word) => plain(text).includes(word));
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
