// One fleet of an order: its ships, its route and what it loads on the way.

import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { CheckField } from "../../../../lib/ui/fields";
import { Notice } from "../../../../lib/ui/notice";
import { UnitSteppers } from "../../board/units";
import { some } from "../../lists";
import { atMost, count, less, sum } from "../../units";
import type { Place, Units } from "../../view";
import { fieldNames } from "../../words/commands";
import { placeName, planetsOf, systemName } from "../../words/names";
import type { Fleet, Load } from "../order";
import type { ForumView } from "../view";
import { t } from "../words/orders";
import { term } from "../words/terms";
import type { Sheet } from "./draft";
import {
  carried,
  kindsIn,
  peopleAt,
  readinessAt,
  roomIn,
  samePlace,
  stackAt,
  takenFrom,
} from "./forces";
import { Group, People, Tally, UnitGroup } from "./pickers";

/** Holds no more damaged ships than go, and no fewer than must. */
function withUnits(sheet: Sheet, fleet: Fleet, units: Units, wanted = fleet.damaged): Fleet {
  const there = stackAt(sheet, { system: fleet.from });
  const forced = less(units, less(there.units, there.damaged));
  const chosen = atMost(wanted, units);
  const damaged = sum([forced, less(chosen, forced)]);
  return { ...fleet, units, damaged: count(damaged) ? damaged : undefined };
}

/**
 * These ships, with what is aboard: cargo as far as it fits, and the people if no ship stays.
 * With no ships, the mercenaries go.
 */
export function newFleet(sheet: Sheet, fleet: Fleet, ships: Units, rivals: Fleet[]): Fleet {
  const place = { system: fleet.from };
  const there = less(stackAt(sheet, place).units, takenFrom(place, rivals));
  const cargo: Units = {};
  for (const unit of sheet.view.forum.kinds.cargo)
    cargo[unit] = Math.min(there[unit] ?? 0, roomIn(sheet, ships) - count(cargo));
  const gone = rivals.flatMap(({ people = [] }) => people);
  const people = peopleAt(sheet, place).filter((id) => !gone.includes(id));
  const isHired = (id: Id) => sheet.view.items[id]?.kind === "mercenary";
  const emptied = count(less(kindsIn(sheet, "ships", there), ships)) === 0;
  return withUnits(
    sheet,
    { ...fleet, people: some(emptied ? people : count(ships) ? [] : people.filter(isHired)) },
    sum([ships, cargo]),
  );
}

/** `list` with this place's entry changed, and without it once it is empty. */
export function withEntry<T extends Load>(
  list: T[] = [],
  place: Place,
  change: Partial<T>,
): T[] | undefined {
  const old = list.find((each) => samePlace(each, place));
  const entry = { ...place, ...old, ...change } as T;
  const all = old ? list.map((each) => (each === old ? entry : each)) : [...list, entry];
  return some(
    all.filter((each) => count(each.units) || each.people || ("bombard" in each && each.bombard)),
  );
}

interface LoadProps {
  sheet: Sheet;
  place: Place;
  label: string;
  /** What other fleets have taken from there. */
  taken: Units;
  value?: Load[];
  onChange(value?: Load[]): void;
}

export function Loading({ sheet, place, label, taken, value, onChange }: LoadProps) {
  const load = value?.find((each) => samePlace(each, place));
  const most = less(kindsIn(sheet, "cargo", stackAt(sheet, place).units), taken);
  const people = peopleAt(sheet, place);
  if (count(most) + people.length === 0 && !load) return null;
  const set = (change: Load) => onChange(withEntry(value, place, change));
  return (
    <UnitGroup {...{ label, most }} value={load?.units} onChange={(units) => set({ units })}>
      <People
        view={sheet.view}
        ids={people}
        value={load?.people}
        onChange={(ids) => set({ people: ids })}
      />
    </UnitGroup>
  );
}

/** The places from which a fleet could load. Its own system's space is among its `units`. */
export function stopsOf({ view, player }: Sheet, fleet: Fleet, target: Id): Place[] {
  return [...new Set([fleet.from, ...(fleet.route ?? [target])])].flatMap((system) => [
    ...(system === fleet.from || system === target ? [] : [{ system }]),
    ...planetsOf(view, system).flatMap(([planet, { owner }]) =>
      owner === player ? [{ planet }] : [],
    ),
  ]);
}

interface Props {
  sheet: Sheet;
  fleet: Fleet;
  /** The ships that could go, and every other fleet of these orders. */
  ships: Units;
  rivals: Fleet[];
  onChange(fleet?: Fleet): void;
  /** Absent where the fleet is simply summoned. */
  way?: Way;
}

interface Way {
  target: Id;
  drawing: boolean;
  onDraw(): void;
}

export const fleetName = (view: ForumView, { from, to }: Pick<Fleet, "from" | "to">) =>
  to
    ? `${systemName(view, from)} → ${systemName(view, to)}`
    : t("fleetFrom", { system: systemName(view, from) });

function Holds({ sheet, fleet }: Props) {
  const room = roomIn(sheet, fleet.units ?? {});
  const n = count(kindsIn(sheet, "cargo", carried(fleet)));
  if (room + n === 0) return null;
  return (
    <p class="order-totals">
      <Tally of="hold" {...{ n, room }} />
    </p>
  );
}

function Flight(props: Props & { way: Way }) {
  const { sheet, fleet, rivals, way, onChange } = props;
  const { view, player } = sheet;
  const via = fleet.route?.slice(0, -1).map((id) => systemName(view, id)) ?? [];
  return (
    <>
      {stopsOf(sheet, fleet, way.target).map((place) => (
        <Loading
          key={JSON.stringify(place)}
          {...{ sheet, place }}
          label={`${term("load")} · ${placeName(view, place)}`}
          taken={takenFrom(place, rivals)}
          value={fleet.load}
          onChange={(load) => onChange({ ...fleet, load })}
        />
      ))}
      <Holds {...props} />
      {readinessAt(view, player, fleet.from) > 0 && (
        <CheckField
          label={term("readiness")}
          hint={t("tokenHint")}
          value={!!fleet.readiness}
          onChange={(on) => onChange({ ...fleet, readiness: on || undefined })}
        />
      )}
      <div class="order-route">
        <span>{via.length > 0 ? t("via", { systems: via.join(" → ") }) : t("shortest")}</span>
        <Button icon={way.drawing ? "check" : "edit"} onClick={way.onDraw}>
          {t(way.drawing ? "done" : "draw")}
        </Button>
      </div>
      {way.drawing && <Notice>{t("drawing")}</Notice>}
    </>
  );
}

export function FleetForm(props: Props) {
  const { sheet, fleet, ships, rivals, way, onChange } = props;
  const { units = {} } = fleet;
  const place = { system: fleet.from };
  const there = stackAt(sheet, place);
  const damaged = atMost(there.damaged, units);
  return (
    <Group
      title={fleetName(sheet.view, fleet)}
      aside={<Button kind="quiet" icon="close" label={t("remove")} onClick={() => onChange()} />}
    >
      <UnitSteppers
        most={less(sum([ships, kindsIn(sheet, "cargo", there.units)]), takenFrom(place, rivals))}
        value={units}
        onChange={(next) => onChange(withUnits(sheet, fleet, next))}
      />
      {count(damaged) > 0 && (
        <UnitGroup
          label={fieldNames("damaged")}
          most={damaged}
          value={fleet.damaged}
          onChange={(next) => onChange(withUnits(sheet, fleet, units, next))}
        />
      )}
      <People
        view={sheet.view}
        ids={peopleAt(sheet, place)}
        value={fleet.people}
        onChange={(people) => onChange({ ...fleet, people })}
      />
      {way ? <Flight {...props} way={way} /> : <Holds {...props} />}
    </Group>
  );
}
