// The GM's own tabs: the board's editor and the library of items.
import { useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { useStore } from "../../../lib/store";
import { SelectField } from "../../../lib/ui/fields";
import { Notice } from "../../../lib/ui/notice";
import { hexKey, SIDES, shifted } from "../../common/hex";
import { selection } from "../board/overlay";
import { Who } from "../board/units";
import { CommandButton } from "../panels/command-button";
import { ItemGrid, itemsWhere } from "../panels/items";
import { freshId } from "../panels/system-card";
import type { AnyView, AtTable } from "../variant";
import { ITEM_KINDS, type Item, type ItemKind } from "../view";
import { fieldNames } from "../words/commands";
import { kindName, planetName } from "../words/names";

const t = dictionary({
  en: {
    hint: "Choose a system on the map to edit it, its planets and its units.",
    addSystem: "Add a system",
    edit: "Edit",
    reveal: "Reveal",
    discard: "Discard",
  },
  fr: {
    hint: "Choisissez un système sur la carte pour le modifier, avec ses planètes et ses unités.",
    addSystem: "Ajouter un système",
    edit: "Modifier",
    reveal: "Révéler",
    discard: "Défausser",
  },
  ru: {
    hint: "Выберите систему на карте, чтобы изменить её, её планеты и отряды.",
    addSystem: "Добавить систему",
    edit: "Изменить",
    reveal: "Открыть",
    discard: "Сбросить",
  },
  de: {
    hint: "Wähle ein System auf der Karte, um es mit seinen Planeten und Einheiten zu bearbeiten.",
    addSystem: "System hinzufügen",
    edit: "Bearbeiten",
    reveal: "Aufdecken",
    discard: "Abwerfen",
  },
});

/** A free place beside the chosen system if there is one, or else beside any. */
function freeHex(view: AnyView, near?: Id) {
  const systems = Object.values(view.systems);
  const taken = new Set(systems.map(hexKey));
  return [view.systems[near ?? ""] ?? { q: 0, r: 0 }, ...systems]
    .flatMap((system) => SIDES.map((side) => shifted(system, side)))
    .find((hex) => !taken.has(hexKey(hex)));
}

export function Editor({ table }: AtTable) {
  const { view } = table;
  const selected = useStore(selection);
  const added = {
    type: "set_system",
    system: freshId("s", view.systems),
    ...freeHex(view, selected),
  };
  return (
    <>
      {!selected && <Notice>{t("hint")}</Notice>}
      <div class="row">
        <CommandButton table={table} icon="plus" label={t("addSystem")} command={added} />
        {!view.board_fixed && (
          <CommandButton table={table} icon="dice" command={{ type: "generate_board" }} />
        )}
      </div>
    </>
  );
}

function ItemTools({ table, id }: AtTable & { id: Id }) {
  const { view } = table;
  const item = view.items[id] as Item;
  const { name, kind, value, text, traits, units, changes, holder, place = "deck" } = item;
  const definition = {
    type: "define_item",
    item: id,
    name,
    kind,
    value,
    text,
    traits,
    units,
    changes,
  };
  const move = { type: "move_item", item: id };
  const shown = {
    ...move,
    to: holder ? "hand" : "table",
    player: holder,
    planet: item.planet,
    open: true,
  };
  const tool = { table, compact: true };
  return (
    <>
      <span class="item-place">
        {holder ? <Who view={view} id={holder} /> : fieldNames(place)}
        {item.planet && ` · ${planetName(view, item.planet)}`}
        {item.open && ` · ${fieldNames("open")}`}
      </span>
      <CommandButton {...tool} icon="edit" label={t("edit")} command={definition} />
      <CommandButton {...tool} icon="swap" command={{ ...move, to: "hand" }} omit={[]} />
      {!item.open && (
        <CommandButton {...tool} icon="eye" label={t("reveal")} command={shown} omit={[]} />
      )}
      {place !== "discard" && (
        <CommandButton
          {...tool}
          icon="trash"
          label={t("discard")}
          command={{ ...move, to: "discard" }}
          omit={[]}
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
  const fresh = { type: "define_item", item: freshId("item", view.items), kind };
  return (
    <>
      <div class="row toolbar">
        <SelectField
          label={fieldNames("kind")}
          options={ITEM_KINDS.map((value) => ({ value, label: label(value) }))}
          value={kind}
          onChange={setKind}
        />
        <CommandButton table={table} icon="plus" command={fresh} />
        <CommandButton table={table} icon="dice" command={{ type: "deal", kind }} omit={[]} />
        <CommandButton table={table} icon="eye" command={{ type: "show" }} />
      </div>
      <ItemGrid {...{ view, ids }} foot={(id) => <ItemTools {...{ table, id }} />} />
    </>
  );
}
