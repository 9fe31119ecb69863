// Taking a roster into a draft that may already hold work: colours, collectors and starting tables.

import type { VegaFile } from "wire/vega";
import type { Id } from "../../../lib/protocol";
import type { Roster } from "../tools";
import { type Alliance, type Army, freeId, type Named, settleStarts, smallestOf } from "./file";

const { compare } = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });
const same = (a = "", b = "") => compare(a, b) === 0;

/** Gives each newcomer the first free one of `known` that passes a test, the surest test first. */
function recognise<T>(coming: T[], known: T[], tests: ((one: T, old: T) => boolean)[]): Map<T, T> {
  const pairs = new Map<T, T>();
  const free = [...known];
  for (const test of tests) {
    for (const one of coming.filter((each) => !pairs.has(each))) {
      const index = free.findIndex((old) => test(one, old));
      for (const old of index < 0 ? [] : free.splice(index, 1)) pairs.set(one, old);
    }
  }
  return pairs;
}

/** An id that the draft has used would make a newcomer pass for somebody else. */
function withOwnId<T extends Named>(thing: T, used: Named[]): T {
  const taken = used.some(({ id }) => id === thing.id);
  const own = taken ? { ...thing, id: freeId(used, `${thing.id}-`) } : thing;
  used.push(own);
  return own;
}

/**
 * Alliances that the roster does not name take the names of its new ones, in order. If there are
 * too many, those that hold tables are never dropped. Returns the draft's ids by the roster's.
 */
function takeAlliances(file: VegaFile, coming: Alliance[]): Map<Id, Id> {
  const holds = ({ id }: Alliance) => file.zones.some(({ owner }) => owner === id);
  const enough = coming.length >= file.alliances.length;
  const pairs = recognise(coming, file.alliances, [
    (one, old) => same(one.name, old.name),
    (_, old) => enough || holds(old),
    () => true,
  ]);
  const known = [...pairs.values()];
  const staying = file.alliances.filter((old) => holds(old) && !known.includes(old));
  const worn = [...known, ...staying].map(({ colour }) => colour);
  const colours = new Set([...coming, ...file.alliances].map(({ colour }) => colour));
  const spare = [...colours].filter((colour) => !worn.includes(colour));
  const used = [...file.alliances];
  const ids = new Map<Id, Id>();
  const taken = coming.map((one) => {
    const old = pairs.get(one) ?? withOwnId({ ...one, colour: spare.shift() ?? one.colour }, used);
    ids.set(one.id, old.id);
    return { ...old, name: one.name };
  });
  file.alliances = [...taken, ...staying];
  return ids;
}

/**
 * An army is known again by its player and name, or by its player alone. It keeps its start, and
 * its alliance and points where the sheet gives none.
 */
export function takeRoster(file: VegaFile, roster: Roster): void {
  const ids = takeAlliances(file, roster.alliances);
  const pairs = recognise<Army>(roster.armies, file.armies, [
    (one, old) => same(one.commander, old.commander) && same(one.name, old.name),
    (one, old) => !!one.commander && same(one.commander, old.commander),
  ]);
  const used = [...file.armies];
  const sides = [...ids.values()];
  file.armies = roster.armies.map((one) => {
    const old = pairs.get(one);
    const army = { ...old, ...one, id: (old ?? withOwnId(one, used)).id };
    const alliance = roster.dealt?.includes(one.id) ? old?.alliance : ids.get(one.alliance);
    if (old && roster.assumed?.includes(one.id)) army.points = old.points;
    return { ...army, alliance: alliance && sides.includes(alliance) ? alliance : "" };
  });
  // Newcomers are dealt last, around those whom the organiser has moved.
  for (const army of file.armies) army.alliance ||= smallestOf(sides, file.armies);
  settleStarts(file);
}
