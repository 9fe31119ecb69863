// What an order may name, from what the view offers, and those choices in words.

import type { Id } from "../../../../lib/protocol";
import { some, toggled } from "../../lists";
import { unitList, unitValues } from "../../units";
import { itemName, planetName, playerName, systemName, unitName } from "../../words/names";
import type { Deed, Order } from "../order";
import { t } from "../words/orders";
import { term } from "../words/terms";
import type { Sheet } from "./draft";

type Key = "planet" | "system" | "item" | "player" | "unit" | "between" | "planets" | "systems";

/** For each field of the order, what it may hold. A pair of players is two ids and a space. */
function choicesOf({ view, legal }: Sheet, deed: Deed): Partial<Record<Key, Id[]>> {
  const pairs = view.seats.flatMap((a, at) => view.seats.slice(at + 1).map((b) => `${a} ${b}`));
  switch (deed) {
    case "annex":
    case "discard_marker":
    case "free_dock":
      return { planet: legal[deed]?.planets };
    case "ready":
    case "fire":
      return { system: legal[deed]?.systems };
    case "close":
      return { systems: legal.close?.systems };
    case "spy":
      return { planets: legal.spy?.planets, systems: legal.spy?.systems };
    case "propose":
    case "steal":
    case "reveal":
    case "dismiss":
    case "hire":
    case "revive":
    case "execute":
      return { item: legal[deed]?.items };
    case "claim":
      return { item: [...new Set([...(legal.claim?.met ?? []), ...(legal.claim?.items ?? [])])] };
    case "research":
      return { item: Object.keys(legal.research?.items ?? {}) };
    case "sign":
      return { player: legal.sign?.players, item: legal.sign?.items };
    case "break":
      return { player: legal.break?.players };
    case "hand_over":
      return {
        item: legal.hand_over?.items,
        player: legal.hand_over?.players,
      };
    case "approve":
      return { between: ["", ...pairs] };
    case "sever":
      return { between: legal.sever?.pairs.map((pair) => pair.join(" ")) };
    case "raise_limit":
      return { unit: Object.keys(legal.raise_limit?.units ?? {}) };
    default:
      return {};
  }
}

export const listed = (sheet: Sheet, deed: Deed) =>
  (Object.entries(choicesOf(sheet, deed)) as [Key, Id[]?][]).flatMap(([key, ids]) =>
    ids?.length ? [{ key, ids }] : [],
  );

export const isMany = (key: Key): key is "planets" | "systems" =>
  key === "planets" || key === "systems";
/** A system that is still to be chosen is "". */
export const stored = (key: Key, id?: Id) =>
  key === "between" && id ? id.split(" ") : key === "system" ? id : id || undefined;

/** What no like order has named. A prisoner is spoken for by any order. */
function unused({ others }: Sheet, deed: Deed, key: Key, ids: Id[]): Id[] {
  const rivals = others.filter((other) => other.do === deed || key === "item");
  return ids.filter((id) => !rivals.some((other) => chosenIn(other, key).includes(id)));
}

export function hasFreeChoice(sheet: Sheet, deed: Deed): boolean {
  const [first] = listed(sheet, deed);
  // A limit can be raised by several steps.
  return !first || first.key === "unit" || unused(sheet, deed, first.key, first.ids).length > 0;
}

/** The first of everything that is left. A system is left to the map. */
export function firstChoices(sheet: Sheet, deed: Deed) {
  const first = (key: Key, ids: Id[]) =>
    key === "system" ? "" : (unused(sheet, deed, key, ids)[0] ?? ids[0]);
  const single = listed(sheet, deed).filter(({ key }) => !isMany(key));
  return Object.fromEntries(single.map(({ key, ids }) => [key, stored(key, first(key, ids))]));
}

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

export function chosenIn(order: Order, key: Key): Id[] {
  const ids = [(order as Partial<Record<Key, Id | Id[]>>)[key] ?? []].flat();
  return key === "between" ? [ids.join(" ")] : ids;
}

/** What the order has chosen, in words. */
export function chosenNames(sheet: Sheet, order: Order): string[] {
  const keys = Object.keys(choicesOf(sheet, order.do)) as Key[];
  return keys
    .flatMap((key) => chosenIn(order, key).map((id) => choiceName(sheet, order.do, key, id)))
    .filter(Boolean);
}

/** What a tap on each system would make of the order. */
export function tapsOf<O extends Order>(sheet: Sheet, order: O): Record<Id, O> {
  const { planet = [], system = [], systems = [] } = choicesOf(sheet, order.do);
  const systemOf = (id: Id) => sheet.view.planets[id]?.system ?? "";
  // Another tap on a system goes on to its next planet.
  const after = planet.indexOf(chosenIn(order, "planet")[0] ?? "") + 1;
  const planets = [...planet.slice(after), ...planet.slice(0, after)].reverse();
  return Object.fromEntries([
    ...planets.map((id) => [systemOf(id), { ...order, planet: id }]),
    ...system.map((id) => [id, { ...order, system: id }]),
    ...systems.map((id) => [
      id,
      { ...order, systems: some(toggled(chosenIn(order, "systems"), id)) },
    ]),
  ]);
}
