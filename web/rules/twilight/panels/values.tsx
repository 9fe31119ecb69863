// The table of the units' values, for all or for one player.

import { useState } from "preact/hooks";
import { SelectField } from "../../../lib/ui/fields";
import { UnitIcon } from "../board/units";
import { unitValues } from "../units";
import type { AtTable } from "../variant";
import { UNITS, type Unit } from "../view";
import { fieldNames } from "../words/commands";
import { playerOptions, unitName } from "../words/names";
import { t } from "../words/screens";
import { CommandButton } from "./command-button";
import { Part } from "./part";

const COLUMNS = ["cost", "move", "combat", "shots", "armour", "carries", "limit"] as const;

export function UnitValuesPart({ table }: AtTable) {
  const { view } = table;
  const [player, setPlayer] = useState(table.me ?? "");
  const values = unitValues(view, player);
  const cell = (unit: Unit, column: (typeof COLUMNS)[number]) => {
    const { per, [column]: value } = values[unit];
    const text = value && column === "cost" && per > 1 ? `${value}/${per}` : value || "–";
    return <td key={column}>{value === view.units[unit][column] ? text : <mark>{text}</mark>}</td>;
  };
  return (
    <Part title={t("values")}>
      <SelectField
        label={t("whose")}
        blank={t("base")}
        options={playerOptions(view)}
        value={player}
        onChange={setPlayer}
      />
      <table class="values">
        <thead>
          <tr>
            <th>{fieldNames("unit")}</th>
            {COLUMNS.map((column) => (
              <th key={column}>
                <span>{fieldNames(column)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {UNITS.map((unit) => (
            <tr key={unit}>
              <th scope="row">
                <UnitIcon unit={unit} /> {unitName(unit)}
              </th>
              {COLUMNS.map((column) => cell(unit, column))}
            </tr>
          ))}
        </tbody>
      </table>
      {table.gm && (
        <CommandButton
          table={table}
          icon="edit"
          command={{ type: "set_values", player: player || undefined, changes: {} }}
          omit={[]}
        />
      )}
    </Part>
  );
}
