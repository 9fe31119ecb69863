// The GM's tab for the items.

import { useState } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { SelectField } from "../../../lib/ui/fields";
import { CommandButton } from "../panels/command-button";
import { ItemGrid, itemsWhere } from "../panels/items";
import { Who } from "../panels/who";
import type { AtTable } from "../variant";
import { ITEM_KINDS, type ItemKind } from "../view";
import { commandNames, fieldNames } from "../words/commands";
import { kindName, optionsOf, placeName } from "../words/names";
import { t } from "../words/screens";
import { freshId } from "./prefill";

function ItemTools({ table, id }: AtTable & { id: Id }) {
  const { view } = table;
  const item = view.items[id];
  if (!item) return null;
  const { holder, planet, system, place = "deck" } = item;
  const move = { type: "move_item", item: id } as const;
  const to = holder ? "hand" : "table";
  const shown = {
    ...move,
    to,
    player: holder,
    planet,
    system: holder ? undefined : system,
    open: true,
  } as const;
  const define = { type: "define_item", item: id } as const;
  const discard = { ...move, to: "discard" } as const;
  const tool = { table, compact: true, subject: item.name, omit: ["item"] };
  return (
    <>
      <span class="item-place">
        {holder ? <Who view={view} id={holder} /> : fieldNames(place)}
        {(planet || system) && ` · ${placeName(view, item)}`}
        {item.open && ` · ${fieldNames("open")}`}
      </span>
      <CommandButton {...tool} icon="edit" label={t("edit")} command={define} />
      <CommandButton {...tool} icon="swap" command={{ ...move, to: "hand" }} />
      {!item.open && <CommandButton {...tool} icon="eye" label={t("reveal")} command={shown} />}
      {place !== "discard" && (
        <CommandButton
          {...tool}
          icon="trash"
          label={commandNames("discard_item")}
          command={discard}
        />
      )}
    </>
  );
}

export function Library({ table }: AtTable) {
  const { view } = table;
  const [kind, setKind] = useState<ItemKind>("action_card");
  const ofKind = (wanted: ItemKind) => itemsWhere(view, (item) => item.kind === wanted);
  const inDeck = (id: Id) => Number((view.items[id]?.place ?? "deck") === "deck");
  const ids = ofKind(kind).sort((a, b) => inDeck(a) - inDeck(b));
  const label = (each: ItemKind) => `${kindName(each)} (${ofKind(each).length})`;
  const fresh = { type: "define_item", item: freshId("item", view.items), kind } as const;
  return (
    <>
      <div class="row toolbar">
        <SelectField
          label={fieldNames("kind")}
          options={optionsOf(ITEM_KINDS, label)}
          value={kind}
          onChange={setKind}
        />
        <CommandButton table={table} icon="plus" command={fresh} omit={["item"]} />
        <CommandButton table={table} icon="dice" command={{ type: "deal", kind }} omit={[]} />
        <CommandButton table={table} icon="eye" command={{ type: "show" }} />
      </div>
      <ItemGrid {...{ view, ids }} foot={(id) => <ItemTools {...{ table, id }} />} />
    </>
  );
}
