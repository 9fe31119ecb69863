// What an order may name, from what the server offers, and those choices in words.
import type { Id } from "../../../../lib/protocol";
import { toggled } from "../../lists";
import { unitList, unitValues } from "../../units";
import { itemName, planetName, playerName, systemName, unitName } from "../../words/names";
import { type Deed, type Key, namedIn, type Order } from "../order";
import { t } from "../words/orders";
import { term } from "../words/terms";
import type { Sheet } from "./draft";

/** The kinds of order whose forms choose among lists, by the field that each list is for. */
const CHOOSERS: [Key, Deed[]][] = [
  ["planet", ["annex", "discard_marker", "free_dock"]],
  ["planets", ["spy"]],
  ["system", ["ready", "fire", "build"]],
  ["systems", ["close", "spy"]],
  [
    "item",
    [
      "propose",
      "steal",
      "reveal",
      "dismiss",
      "hire",
      "revive",
      "execute",
      "claim",
      "research",
      "sign",
      "hand_over",
    ],
  ],
  ["player", ["sign", "break", "hand_over"]],
  ["between", ["approve", "sever"]],
  ["unit", ["raise_limit"]],
];

export const keysOf = (deed: Deed) =>
  CHOOSERS.flatMap(([key, deeds]) => (deeds.includes(deed) ? key : []));

export const isMany = (key: Key) => key === "planets" || key === "systems";

type Lists = Partial<Record<string, unknown>>;

/** The ids that `lists` has under the field's plural, as a list or as the keys of a map. */
function idsIn(lists: Lists | undefined, key: Key): Id[] {
  const ids = lists?.[isMany(key) ? key : `${key}s`] ?? [];
  return Array.isArray(ids) ? ids : Object.keys(ids);
}

/** A pair of players is two ids and a space. */
export function offered({ view, legal }: Sheet, deed: Deed, key: Key): Id[] {
  const pairs = view.seats.flatMap((a, at) => view.seats.slice(at + 1).map((b) => `${a} ${b}`));
  if (deed === "approve") return ["", ...pairs];
  if (deed === "sever") return legal.sever?.pairs.map((pair) => pair.join(" ")) ?? [];
  const met = (deed === "claim" && legal.claim?.met) || [];
  return [...new Set([...met, ...idsIn(legal[deed], key)])];
}

/** Those that the list has not used up. */
export const left = (sheet: Sheet, deed: Deed, key: Key) =>
  offered(sheet, deed, key).filter((id) => !idsIn(sheet.used[deed], key).includes(id));

/** Whether the list leaves anything for one more order of this kind. */
export const isLeft = (sheet: Sheet, deed: Deed) =>
  !sheet.used[deed]?.all &&
  keysOf(deed).every((key) => !idsIn(sheet.used[deed], key)[0] || left(sheet, deed, key)[0]);

/** What the card itself does not say. */
export function itemNote({ view, legal }: Sheet, deed: Deed, id: Id): string | undefined {
  const price = legal.research?.items[id];
  if (price !== undefined) return t("price", { n: price });
  if (deed === "claim") return legal.claim?.met.includes(id) ? t("met") : undefined;
  return view.forum.prisoners?.[id] && playerName(view, view.items[id]?.holder);
}

/** With the limit that it would bring, while the order can be given. */
function raisedName({ view, player, legal }: Sheet, id: Id): string {
  const [unit, limit] = unitList(legal.raise_limit?.units).find(([each]) => each === id) ?? [];
  if (!unit) return unitName.find(id) ?? id;
  return `${unitName(unit)} ${unitValues(view, player)[unit].limit} → ${limit}`;
}

export function choiceName(sheet: Sheet, deed: Deed, key: Key, id: Id): string {
  const { view } = sheet;
  const planet = deed === "annex" && view.planets[id];
  if (planet) return `${planet.name} (${planet.resources}·${planet.influence})`;
  if (key.startsWith("planet")) return planetName(view, id);
  if (key.startsWith("system")) return id && systemName(view, id);
  const note = key === "item" && itemNote(sheet, deed, id);
  if (key === "item") return note ? `${itemName(view, id)} (${note})` : itemName(view, id);
  if (key === "unit") return raisedName(sheet, id);
  const players = id.split(" ").map((each) => playerName(view, each));
  return id ? players.join(" – ") : term("every");
}

export const chosenIn = (order: Order, key: Key) =>
  key === "between" ? [namedIn(order, key).join(" ")] : namedIn(order, key);

/** What the order has chosen, in words. */
export function chosenNames(sheet: Sheet, order: Order): string[] {
  return keysOf(order.do)
    .flatMap((key) => chosenIn(order, key).map((id) => choiceName(sheet, order.do, key, id)))
    .filter(Boolean);
}

/** What a tap on each system would make of the order. */
export function tapsOf<O extends Order>(sheet: Sheet, order: O): Record<Id, O> {
  const ids = (key: Key) =>
    keysOf(order.do).includes(key) && order.do !== "build" ? offered(sheet, order.do, key) : [];
  const systemOf = (id: Id) => sheet.view.planets[id]?.system ?? "";
  // Another tap on a system goes on to its next planet.
  const after = ids("planet").indexOf(chosenIn(order, "planet")[0] ?? "") + 1;
  const planets = [...ids("planet").slice(after), ...ids("planet").slice(0, after)].reverse();
  return Object.fromEntries([
    ...planets.map((id) => [systemOf(id), { ...order, planet: id }]),
    ...ids("system").map((id) => [id, { ...order, system: id }]),
    ...ids("systems").map((id) => [
      id,
      { ...order, systems: toggled(chosenIn(order, "systems"), id) },
    ]),
  ]);
}
