// The fleets of an order, and the systems from which more could come.

import { listOf } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { UnitChips } from "../../board/units";
import { replaced } from "../../lists";
import { count, less } from "../../units";
import type { Units } from "../../view";
import { itemName } from "../../words/names";
import type { Fleet } from "../order";
import type { Sheet } from "./draft";
import { fleetName, newFleet } from "./fleet";
import { fleetsOf, peopleAt, takenFrom } from "./forces";

export interface Source {
  from: Id;
  to?: Id;
  ships: Units;
}

export function fleetList(
  sheet: Sheet,
  fleets: Fleet[],
  sources: Source[],
  set: (fleets: Fleet[]) => void,
) {
  const all = [...sheet.others.flatMap(fleetsOf), ...fleets];
  const gone = all.flatMap(({ people = [] }) => people);
  const mercenaries = (system: Id) =>
    peopleAt(sheet, { system }).filter(
      (id) => sheet.view.items[id]?.kind === "mercenary" && !gone.includes(id),
    );
  const spare = sources
    .map((source) => ({
      ...source,
      ships: less(source.ships, takenFrom({ system: source.from }, all)),
    }))
    .filter(({ from, to, ships }) => from !== to && count(ships) + mercenaries(from).length > 0);
  const add = ({ from, to, ships }: Source) =>
    set([...fleets, newFleet(sheet, { from, to }, ships, all)]);
  const form = (fleet: Fleet, at: number) => ({
    ...{ sheet, fleet },
    ships: sources.find(({ from, to }) => from === fleet.from && to === fleet.to)?.ships ?? {},
    rivals: all.filter((other) => other !== fleet),
    onChange: (next?: Fleet) => set(replaced(fleets, at, next)),
  });
  const buttons = spare.map((source) => (
    <Button
      key={`${source.from} ${source.to}`}
      class="order-source"
      icon="plus"
      onClick={() => add(source)}
    >
      <span>
        {fleetName(sheet.view, source)}
        <UnitChips units={source.ships} />
        <small>{listOf(mercenaries(source.from).map((id) => itemName(sheet.view, id)))}</small>
      </span>
    </Button>
  ));
  const tap = (system: Id) => {
    const source = spare.find(({ from }) => from === system);
    if (source) add(source);
  };
  return { form, buttons, tap, lit: spare.map(({ from }) => from) };
}
