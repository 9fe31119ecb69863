// What is known of each player, and the objectives on the table.

import { listOf, signed } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import type { AtTable } from "../variant";
import { ITEM_KINDS } from "../view";
import { commandNames, fieldNames } from "../words/commands";
import { itemName, kindName, systemName, unitName } from "../words/names";
import { t } from "../words/screens";
import { CommandButton } from "./command-button";
import { Cards, itemsWhere } from "./items";
import { Part } from "./part";
import { Standing } from "./standing";
import { UnitValuesPart } from "./values";
import { Who } from "./who";

const TOOLS = ["adjust", "deal", "add_modifier", "set_player"] as const;

function Holdings({ table, id }: AtTable & { id: Id }) {
  const { view } = table;
  const planets = Object.values(view.planets).filter(({ owner }) => owner === id);
  const sum = (of: "resources" | "influence") => planets.reduce((all, each) => all + each[of], 0);
  const [resources, influence] = [sum("resources"), sum("influence")];
  const { name, hand = {} } = view.players[id] ?? {};
  const gained = (label: string, kinds: RegExp) => {
    const ids = itemsWhere(view, (item) => kinds.test(item.kind) && !!item.gained_by?.includes(id));
    const names = listOf(ids.map((item) => itemName(view, item)));
    return (
      names && (
        <p>
          <b>{label}</b> {names}
        </p>
      )
    );
  };
  return (
    <div class="holdings">
      <p>{t("holdings", { n: planets.length, resources, influence })}</p>
      <p>
        {ITEM_KINDS.filter((kind) => hand[kind])
          .map((kind) => `${kindName(kind)}\u00a0×${hand[kind]}`)
          .join(" · ")}
      </p>
      {gained(t("technologies"), /technology/)}
      {gained(t("scored"), /objective/)}
      {table.gm && (
        <div class="row">
          {TOOLS.map((type) => (
            <CommandButton key={type} table={table} subject={name} command={{ type, player: id }} />
          ))}
        </div>
      )}
    </div>
  );
}

function Modifiers({ table }: AtTable) {
  const { view, EntryButton } = table;
  const modifiers = Object.entries(view.modifiers);
  if (modifiers.length === 0) return null;
  return (
    <Part title={t("modifiers")}>
      {modifiers.map(([number, { player, by, unit, theatre, system, lasts, reason }]) => (
        <div key={number} class="row">
          <Who view={view} id={player} />
          <b>{signed(by)}</b>
          {[
            reason,
            unit && unitName(unit),
            theatre && (fieldNames.find(theatre) ?? unitName("pds")),
            system && systemName(view, system),
            fieldNames(lasts),
          ]
            .filter(Boolean)
            .join(" · ")}
          {table.gm && EntryButton && (
            <EntryButton
              campaign={table.campaign}
              command={{ type: "drop_modifier", modifier: Number(number) }}
            >
              {commandNames("drop_modifier")}
            </EntryButton>
          )}
        </div>
      ))}
    </Part>
  );
}

export function Players({ table }: AtTable) {
  const { view } = table;
  const laid = itemsWhere(
    view,
    ({ place, kind, planet, system }) =>
      place === "table" && kind !== "strategy" && !planet && !system,
  );
  return (
    <>
      <Standing view={view} more={(id) => <Holdings {...{ table, id }} />} />
      {table.gm && (
        <div class="row">
          <CommandButton table={table} command={{ type: "set_table" }} />
          <CommandButton table={table} command={{ type: `set_${view.variant}_rules` }} />
          <CommandButton table={table} command={{ type: "score" }} />
          <CommandButton table={table} command={{ type: "end_game" }} />
        </div>
      )}
      <Modifiers table={table} />
      <Cards view={view} title={t("onTable")} ids={laid} />
      <UnitValuesPart table={table} />
    </>
  );
}
