// The orders that are only a choice or two among what the view offers.
import type { Id } from "../../../../lib/protocol";
import { SelectField } from "../../../../lib/ui/fields";
import { ItemCard } from "../../panels/items";
import type { Unit } from "../../view";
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
const stored = (key: Key, id?: Id) => (key === "between" && id ? id.split(" ") : id || undefined);

/** The first of everything on offer. */
export function firstChoices(sheet: Sheet, deed: Deed) {
  const single = listed(sheet, deed).filter(({ key }) => !isMany(key));
  return Object.fromEntries(single.map(({ key, ids }) => [key, stored(key, ids[0])]));
}

function choiceName({ view, legal }: Sheet, deed: Deed, key: Key, id: Id): string {
  if (key.startsWith("planet")) return planetName(view, id);
  if (key.startsWith("system")) return systemName(view, id);
  if (key === "unit")
    return `${unitName(id as Unit)} → ${legal.raise_limit?.units[id as Unit] ?? ""}`;
  if (deed === "research") return `${itemName(view, id)} · ${legal.research?.items[id] ?? ""}`;
  if (key === "item") return itemName(view, id);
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
  return keys.flatMap((key) =>
    chosenIn(order, key).map((id) => choiceName(sheet, order.do, key, id)),
  );
}

export function Choices({ sheet, order, onChange }: Editing) {
  const { view } = sheet;
  const [itemId = ""] = chosenIn(order, "item");
  const item = view.items[itemId];
  const label = (key: Key) =>
    key === "item" && item ? kindName(item.kind) : (term.find(key) ?? fieldNames.find(key) ?? key);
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
        hint={key === "system" && t("onMap")}
        value={chosenIn(order, key)[0] ?? ""}
        onChange={(id) => set(stored(key, id))}
      />
    );
  });
  return (
    <>
      {fields}
      {!!(item?.text || item?.value) && <ItemCard view={view} id={itemId} />}
    </>
  );
}
