// The fleets of an order: their ships, their routes and what they load on the way.
import { useState } from "preact/hooks";
import { bind } from "../../../../lib/entry/bind";
import { listOf } from "../../../../lib/i18n";
import { Button } from "../../../../lib/ui/button";
import { CheckField, SelectField } from "../../../../lib/ui/fields";
import { Notice } from "../../../../lib/ui/notice";
import { useOverlay } from "../../board/overlay";
import { UnitChips } from "../../board/units";
import { replaced, some } from "../../lists";
import { atLeast, atMost, count, only, unitList } from "../../units";
import type { Units } from "../../view";
import { fieldNames } from "../../words/commands";
import { itemName, optionsOf, placeName, systemName, unitName } from "../../words/names";
import { type Fleet, type Move, type OrderOf, targetsOf } from "../order";
import type { FleetPlan } from "../plan";
import type { ForumView } from "../view";
import { t } from "../words/orders";
import { term } from "../words/terms";
import { type Editing, routesOf, samePlace } from "./draft";
import { Group, StockField, Tallies, withEntry } from "./pickers";

interface Props {
  view: ForumView;
  fleet: Fleet;
  plan: Partial<FleetPlan>;
  onChange(fleet?: Fleet): void;
  /** Absent where the fleet is simply summoned. */
  way?: { drawing: boolean; onDraw(): void };
}

const fleetName = (view: ForumView, { from, to }: Fleet) =>
  to
    ? `${systemName(view, from)} → ${systemName(view, to)}`
    : t("fleetFrom", { system: systemName(view, from) });

/** A load that is no longer on the way stays in sight, so that it can be taken back. */
function Loads({ view, fleet, plan: { stops = [] }, onChange }: Props) {
  const { load = [] } = fleet;
  const astray = load.filter((each) => !stops.some((stop) => samePlace(stop, each)));
  const fields = [...stops, ...astray].map((stop) => {
    const place = stop.planet ? { planet: stop.planet } : { system: stop.system };
    return (
      <StockField
        key={JSON.stringify(place)}
        view={view}
        label={`${term("load")} · ${placeName(view, place)}`}
        most={stop}
        value={load.find((each) => samePlace(each, place))}
        onChange={(next) => onChange({ ...fleet, load: withEntry(load, { ...place, ...next }) })}
      />
    );
  });
  return <>{fields}</>;
}

/** The ship whose fate the leaders share, if there is a choice or one has been made. */
function LeadersShip({ view, fleet, onChange }: Props) {
  const people = [fleet, ...(fleet.load ?? [])].flatMap((each) => each.people ?? []);
  const ships = unitList(only(view.forum.kinds.ships, fleet.units)).map(([unit]) => unit);
  const leads = people.some((id) => view.items[id]?.kind === "leader");
  if (!fleet.aboard && !(leads && ships.length > 1)) return null;
  return (
    <SelectField
      label={term("aboard")}
      blank={t("safest")}
      options={optionsOf([...new Set([...ships, fleet.aboard ?? []].flat())], (unit) =>
        unitName(unit),
      )}
      value={fleet.aboard ?? ""}
      onChange={(aboard) => onChange({ ...fleet, aboard: aboard || undefined })}
    />
  );
}

function Route({ view, fleet, way }: Props) {
  if (!way) return null;
  const via = fleet.route?.slice(0, -1).map((id) => systemName(view, id)) ?? [];
  return (
    <>
      <div class="spread order-route">
        <span>{via.length > 0 ? t("via", { systems: via.join(" → ") }) : t("shortest")}</span>
        <Button icon={way.drawing ? "check" : "edit"} onClick={way.onDraw}>
          {t(way.drawing ? "drawn" : "draw")}
        </Button>
      </div>
      {way.drawing && <Notice>{t("drawing")}</Notice>}
    </>
  );
}

function FleetForm(props: Props) {
  const { view, fleet, plan, onChange } = props;
  const field = bind(fleet, onChange);
  const damagedAmong = (units?: Units, wanted = fleet.damaged) =>
    count(atMost(wanted, units)) ? atMost(wanted, units) : undefined;
  return (
    <Group
      title={fleetName(view, fleet)}
      aside={<Button kind="quiet" icon="close" label={t("remove")} onClick={() => onChange()} />}
    >
      <StockField
        {...{ view, most: plan.most, value: fleet }}
        onChange={({ units, people }) => field.set({ units, people, damaged: damagedAmong(units) })}
      />
      <StockField
        view={view}
        label={fieldNames("damaged")}
        most={{ units: atMost(plan.damaged, fleet.units) }}
        value={{ units: atLeast(fleet.damaged, plan.forced) }}
        onChange={({ units }) => field.set({ damaged: damagedAmong(fleet.units, units) })}
      />
      <Loads {...props} />
      <LeadersShip {...props} />
      {plan.tallies && (
        <p class="row order-totals">
          <Tallies of={plan.tallies} />
        </p>
      )}
      {(plan.readiness || fleet.readiness) && (
        <CheckField label={term("readiness")} hint={t("tokenHint")} {...field.flag("readiness")} />
      )}
      <Route {...props} />
    </Group>
  );
}

/** A tap on the map adds a fleet, or a step to the route that is being drawn. */
export function Fleets<O extends Move | OrderOf<"muster">>(props: Editing<O>) {
  const { sheet, order, plan, onChange } = props;
  const { view, player, stale } = sheet;
  const { fleets = [] } = order;
  const { sources = [], fleets: planned = [] } = plan;
  const [drawing, setDrawing] = useState(-1);
  const flies = order.do !== "muster";
  const targets = targetsOf(order);
  const set = (next: Fleet[]) => onChange({ ...order, fleets: flies ? some(next) : next });
  const add = (source?: Fleet) => source && !stale && set([...fleets, source]);
  const drawn = fleets[drawing];
  const tap = (system: string) => {
    if (!drawn) return add(sources.find(({ from }) => from === system));
    const { route = [], to = targets[0] ?? "" } = drawn;
    if (system === to) return setDrawing(-1);
    set(replaced(fleets, drawing, { ...drawn, route: [...route.slice(0, -1), system, to] }));
  };
  const lit = drawn ? undefined : some(sources.map(({ from }) => from));
  const [starts, routes] = [
    [...fleets, ...sources].map(({ from }) => from),
    routesOf(player, order),
  ];
  const focus = [...new Set([...targets, ...starts])].sort();
  useOverlay({ lit, chosen: targets, focus, routes }, lit || drawn ? tap : undefined);
  const form = (fleet: Fleet, at: number) => {
    const change = (next?: Fleet) => set(replaced(fleets, at, next));
    const onDraw = () => {
      if (drawing !== at) change({ ...fleet, route: undefined });
      setDrawing(drawing === at ? -1 : at);
    };
    // A stale plan may be of a fleet more or less.
    const own = [planned[at], ...planned].find((each) => each?.from === fleet.from);
    const way = flies ? { drawing: drawing === at, onDraw } : undefined;
    return <FleetForm key={at} {...{ view, fleet, way }} plan={own ?? {}} onChange={change} />;
  };
  return (
    <>
      {fleets.map(form)}
      {sources.map((source) => (
        <Button
          key={`${source.from} ${source.to}`}
          class="order-source"
          icon="plus"
          aria-disabled={stale}
          onClick={() => add(source)}
        >
          <span>
            {fleetName(view, source)}
            <UnitChips units={source.units} />
            <small>{listOf((source.people ?? []).map((id) => itemName(view, id)))}</small>
          </span>
        </Button>
      ))}
      {!stale && starts.length === 0 && <p class="muted">{t("noShips")}</p>}
    </>
  );
}
