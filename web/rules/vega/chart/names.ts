// The short names under which tables and armies stand on the map.
import type { Id } from "../../../lib/protocol";
import { sum } from "./geometry";
import { type ChartArmy, type ChartView, inOrder } from "./model";

/**
 * The number on the table in the hall. An id such as 7 or A3 wins over a name such as "Zone 51".
 * Otherwise it comes from "Table 7", a short id, or the place in the file.
 */
export function tableNumber(id: Id, zone: { name: string; index: number }): string {
  if (/^\d+$|^(?=.*\d)[^a-z]{1,4}$/.test(id)) return id;
  if (id.length <= 4 && zone.name === `Table ${id}`) return id;
  const named = /^(?:table|zone)\D{0,4}?((?:\b[a-z])?\d{1,3}[a-z]?)\b/i.exec(zone.name)?.[1];
  if (named) return named;
  return /^\w{1,3}$/.test(id) ? id : (/\D(\d{1,3})$/.exec(id)?.[1] ?? `${zone.index + 1}`);
}

const ALPHABET = [..."ABCDEFGHJKLMNPQRSTUVWXYZ23456789"];
const PARTICLE = /^(l[ae]?|les|d[eu]?|des|aux?|et|the|of|and)$/i;

/** From the best to the last resort: initials, then the first letter with any other. */
function* proposals(name: string): Generator<string> {
  const plain = name.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase().replace(/Œ/g, "OE");
  const words = (plain.match(/[A-Z0-9]+/g) ?? []).filter((word) => !PARTICLE.test(word));
  const [first = "X", ...letters] = words.join("");
  const initials = words.slice(1).map((word) => word.charAt(0));
  for (const second of [...initials, ...letters, ...ALPHABET]) yield first + second;
  for (const one of ALPHABET) for (const other of ALPHABET) yield one + other;
}

const known = new WeakMap<object, Record<Id, string>>();

/** Two letters for each army, all different. A latecomer changes nobody else's. */
export function armyTags(armies: Record<Id, ChartArmy>): Record<Id, string> {
  const choose = () => {
    const taken = new Set<string>();
    const tagOf = ({ name, index }: ChartArmy) => {
      for (const tag of proposals(name)) if (!taken.has(tag) && taken.add(tag)) return tag;
      return `${index}`;
    };
    return Object.fromEntries(inOrder(armies).map((army) => [army.id, tagOf(army)]));
  };
  const tags = known.get(armies) ?? choose();
  known.set(armies, tags);
  return tags;
}

/** Letters of the display face, by the ems that they take at most. */
const BREADTHS: [RegExp, number][] = [
  [/[ijlI'’.,:;!· ]/, 0.23],
  [/[-1ftrJ()]/, 0.31],
  [/[csL]/, 0.38],
  [/[aeoCEFTZ37?à-åè-ë]/, 0.43],
  [/[MWmwŒœÆæ@%…]/, 0.72],
  [/[a-z]/, 0.46],
  [/[HNOQU&#]/, 0.54],
  [/[ -ÿ]/, 0.49],
];

/** What the face lacks is drawn in another, which may be much wider. */
const breadth = (letter: string) => BREADTHS.find(([letters]) => letters.test(letter))?.[1] ?? 1.1;

/** Between the capitals of a planet's name, in ems. */
export const SPACING = 0.12;

export const ems = (text: string, spacing = 0) =>
  sum([...text].map((letter) => breadth(letter) + spacing));

/** Drawings do not cut text short by themselves. */
export function shorten(text: string, room: number, spacing = 0): string {
  if (ems(text, spacing) <= room) return text;
  const letters = [...text];
  while (letters.length && ems(`${letters.join("")}…`, spacing) > room) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/** The number of a view's zone, or the id of one that it lacks. */
export function numberOf({ zones }: Pick<ChartView, "zones">, id: Id): string {
  const zone = zones[id];
  return zone ? tableNumber(id, zone) : id;
}

/** A zone's name as a picture shows it. One such as "Table 7" says no more than its number. */
export function ownName(id: Id, zone: { name: string; index: number }): string | undefined {
  const words = zone.name.split(" ");
  return words.length < 3 && words.includes(tableNumber(id, zone))
    ? undefined
    : shorten(zone.name, 8.5);
}
