// One fleet of an order: its ships, its route and what it loads on the way.
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { CheckField } from "../../../../lib/ui/fields";
import { Notice } from "../../../../lib/ui/notice";
import { UnitSteppers } from "../../board/units";
import { some } from "../../lists";
import { CARGO, count, less, only, SHIPS, sum } from "../../units";
import type { Place, Units } from "../../view";
import { fieldNames } from "../../words/commands";
import { placeName, planetsOf, systemName } from "../../words/names";
import type { Fleet, Load } from "../order";
import { t } from "../words/orders";
import { term } from "../words/terms";
import type { Sheet } from "./draft";
import { carried, peopleAt, roomIn, samePlace, stackAt, takenFrom } from "./forces";
import { Group, People } from "./pickers";

/** Holds no more damaged ships than go, and no fewer than must. */
function withUnits(sheet: Sheet, fleet: Fleet, units: Units, wanted = fleet.damaged): Fleet {
  const there = stackAt(sheet, { system: fleet.from });
  const forced = less(units, less(there.units, there.damaged ?? {}));
  const chosen = less(units, less(units, wanted ?? {}));
  const damaged = sum([forced, less(chosen, forced)]);
  return { ...fleet, units, damaged: count(damaged) ? damaged : undefined };
}

/** These ships, with what is aboard: cargo as far as it fits, and the people if no ship stays. */
export function newFleet(sheet: Sheet, fleet: Fleet, ships: Units, rivals: Fleet[]): Fleet {
  const place = { system: fleet.from };
  const there = less(stackAt(sheet, place).units, takenFrom(place, rivals));
  const cargo: Units = {};
  for (const unit of CARGO)
    cargo[unit] = Math.min(there[unit] ?? 0, roomIn(sheet, ships) - count(cargo));
  const gone = rivals.flatMap(({ people = [] }) => people);
  const people = peopleAt(sheet, place).filter((id) => !gone.includes(id));
  const emptied = count(less(only(SHIPS, there), ships)) === 0;
  return withUnits(
    sheet,
    { ...fleet, people: emptied ? some(people) : undefined },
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
  const most = less(only(CARGO, stackAt(sheet, place).units), taken);
  const people = peopleAt(sheet, place);
  if (count(most) + people.length === 0) return null;
  const set = (change: Load) => onChange(withEntry(value, place, change));
  return (
    <fieldset class="stack order-load">
      <legend>{label}</legend>
      <UnitSteppers most={most} value={load?.units ?? {}} onChange={(units) => set({ units })} />
      <People
        view={sheet.view}
        ids={people}
        value={load?.people}
        onChange={(ids) => set({ people: ids })}
      />
    </fieldset>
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
  way?: { target: Id; drawing: boolean; onDraw(): void };
}

function Route({ sheet: { view }, fleet, way }: Props) {
  const via = fleet.route?.slice(0, -1).map((id) => systemName(view, id)) ?? [];
  return (
    <>
      <div class="order-route">
        <span>{via.length > 0 ? t("via", { systems: via.join(" → ") }) : t("shortest")}</span>
        <Button icon={way?.drawing ? "check" : "edit"} onClick={way?.onDraw}>
          {t(way?.drawing ? "done" : "draw")}
        </Button>
      </div>
      {way?.drawing && <Notice>{t("drawing")}</Notice>}
    </>
  );
}

export function FleetForm(props: Props) {
  const { sheet, fleet, ships, rivals, way, onChange } = props;
  const { view, player } = sheet;
  const { from, units = {} } = fleet;
  const there = stackAt(sheet, { system: from });
  const most = less(sum([ships, only(CARGO, there.units)]), takenFrom({ system: from }, rivals));
  const room = roomIn(sheet, units);
  const aboard = count(only(CARGO, carried(fleet)));
  const damaged = less(units, less(units, there.damaged ?? {}));
  const hasToken = view.forum.readiness === from && view.forum.strategies.war.holder === player;
  const system = systemName(view, from);
  return (
    <Group
      title={fleet.to ? `${system} → ${systemName(view, fleet.to)}` : t("fleetFrom", { system })}
      aside={<Button kind="quiet" icon="close" label={t("remove")} onClick={() => onChange()} />}
    >
      <UnitSteppers
        most={most}
        value={units}
        onChange={(next) => onChange(withUnits(sheet, fleet, next))}
      />
      {count(damaged) > 0 && (
        <fieldset class="stack order-load">
          <legend>{fieldNames("damaged")}</legend>
          <UnitSteppers
            most={damaged}
            value={fleet.damaged ?? {}}
            onChange={(next) => onChange(withUnits(sheet, fleet, units, next))}
          />
        </fieldset>
      )}
      <People
        view={view}
        ids={peopleAt(sheet, { system: from })}
        value={fleet.people}
        onChange={(people) => onChange({ ...fleet, people })}
      />
      {way &&
        stopsOf(sheet, fleet, way.target).map((place) => (
          <Loading
            key={JSON.stringify(place)}
            {...{ sheet, place }}
            label={`${term("load")} · ${placeName(view, place)}`}
            taken={takenFrom(place, rivals)}
            value={fleet.load}
            onChange={(load) => onChange({ ...fleet, load })}
          />
        ))}
      {room + aboard > 0 && (
        <p class={aboard > room ? "order-total tone-warn" : "order-total"}>
          {t("hold", { n: aboard, room })}
        </p>
      )}
      {way && hasToken && (
        <CheckField
          label={term("readiness")}
          value={!!fleet.readiness}
          onChange={(on) => onChange({ ...fleet, readiness: on || undefined })}
        />
      )}
      {way && <Route {...props} />}
    </Group>
  );
}
