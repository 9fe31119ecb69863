// The orders that are only a choice or two among what the view offers.

import type { Id } from "../../../../lib/protocol";
import { SelectField } from "../../../../lib/ui/fields";
import { some, toggled } from "../../lists";
import { ItemCard } from "../../panels/items";
import { unitList, unitValues } from "../../units";
import { fieldNames } from "../../words/commands";
import {
  itemName,
  kindName,
  planetName,
  playerName,
  systemName,
  unitName,
} from "../../words/names";
import type { Deed, Order } from "../order";
import { deedHint } from "../words/deeds";
import { t } from "../words/orders";
import { term } from "../words/terms";
import type { Editing, Sheet } from "./draft";
import { optionsOf, Ticks } from "./pickers";

type Key = "planet" | "system" | "item" | "player" | "unit" | "between" | "planets" | "systems";

/** For each field of the order, what it may hold. A pair of players is two ids and a space. */
export function choicesOf({ view, legal }: Sheet, deed: Deed): Partial<Record<Key, Id[]>> {
  const pairs = view.seats.flatMap((a, at) => view.seats.slice(at + 1).map((b) => `${a} ${b}`));
  switch (deed) {
    case "annex":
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
    case "claim":
      return { item: legal[deed]?.items };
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

const listed = (sheet: Sheet, deed: Deed) =>
  (Object.entries(choicesOf(sheet, deed)) as [Key, Id[]?][]).flatMap(([key, ids]) =>
    ids?.length ? [{ key, ids }] : [],
  );

const isMany = (key: Key): key is "planets" | "systems" => key === "planets" || key === "systems";
/** A system that is still to be chosen is "". */
const stored = (key: Key, id?: Id) =>
  key === "between" && id ? id.split(" ") : key === "system" ? id : id || undefined;

/** The first of everything on offer that no like order has. A system is left to the map. */
export function firstChoices(sheet: Sheet, deed: Deed) {
  const first = (key: Key, ids: Id[]) => {
    const used = sheet.others.flatMap((other) => (other.do === deed ? chosenIn(other, key) : []));
    return key === "system" ? "" : stored(key, ids.find((id) => !used.includes(id)) ?? ids[0]);
  };
  const single = listed(sheet, deed).filter(({ key }) => !isMany(key));
  return Object.fromEntries(single.map(({ key, ids }) => [key, first(key, ids)]));
}

function itemChoice({ view, legal }: Sheet, deed: Deed, id: Id): string {
  const name = itemName(view, id);
  if (deed === "research") return `${name} · ${legal.research?.items[id] ?? ""}`;
  const captive = view.forum.prisoners?.[id];
  return captive ? `${name} (${playerName(view, view.items[id]?.holder)})` : name;
}

function choiceName(sheet: Sheet, deed: Deed, key: Key, id: Id): string {
  const { view, legal } = sheet;
  if (key.startsWith("planet")) return planetName(view, id);
  if (key.startsWith("system")) return id && systemName(view, id);
  if (key === "item") return itemChoice(sheet, deed, id);
  const [unit, limit] = unitList(legal.raise_limit?.units).find(([each]) => each === id) ?? [];
  if (key === "unit" && unit)
    return `${unitName(unit)} ${unitValues(view, sheet.player)[unit].limit} → ${limit}`;
  const players = id.split(" ").map((each) => playerName(view, each));
  return id ? players.join(" – ") : term("every");
}

function chosenIn(order: Order, key: Key): Id[] {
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

export function Choices<O extends Order>({ sheet, order, onChange }: Editing<O>) {
  const { view } = sheet;
  const [itemId = ""] = chosenIn(order, "item");
  const item = view.items[itemId];
  const label = (key: Key) =>
    key === "item" && item ? kindName(item.kind) : (term.find(key) ?? fieldNames.find(key) ?? key);
  const hint = deedHint.find(order.do);
  const fields = listed(sheet, order.do).map(({ key, ids }) => {
    const field = {
      label: label(key),
      options: optionsOf(ids, (id) => choiceName(sheet, order.do, key, id)),
    };
    const set = (value: unknown) => onChange({ ...order, [key]: value });
    return isMany(key) ? (
      <Ticks key={key} {...field} value={chosenIn(order, key)} onChange={set} />
    ) : (
      <SelectField
        key={key}
        {...field}
        blank={key === "system" ? "—" : undefined}
        hint={(key === "system" || key === "planet") && t("onMap")}
        value={chosenIn(order, key)[0] ?? ""}
        onChange={(id) => set(stored(key, id))}
      />
    );
  });
  return (
    <>
      {fields}
      {hint && <small class="muted">{hint}</small>}
      {!!(item?.text || item?.value) && <ItemCard view={view} id={itemId} />}
    </>
  );
}
