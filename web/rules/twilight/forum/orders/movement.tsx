// Activations, transfers, jumps and the final muster, drawn on the map.
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { SelectField } from "../../../../lib/ui/fields";
import { useOverlay } from "../../board/overlay";
import { UnitChips } from "../../board/units";
import { replaced, some } from "../../lists";
import { count, less, only, SHIPS } from "../../units";
import type { Units } from "../../view";
import { systemName } from "../../words/names";
import type { Fleet } from "../order";
import { t } from "../words/orders";
import type { Editing, OrderOf, Sheet } from "./draft";
import { FleetForm, newFleet, stopsOf } from "./fleet";
import {
  fleetsOf,
  holdings,
  type Move,
  routesOf,
  samePlace,
  stackAt,
  takenFrom,
  targetsOf,
} from "./forces";
import { SpaceOdds } from "./forecast";
import { Arrival } from "./landing";
import { optionsOf } from "./pickers";

interface Source {
  from: Id;
  to?: Id;
  ships: Units;
}

const shipsAt = (sheet: Sheet, system: Id) => only(SHIPS, stackAt(sheet, { system }).units);

function sourcesOf(sheet: Sheet, move: Move): Source[] {
  return targetsOf(move).flatMap((target) =>
    Object.entries(sheet.legal.activate?.systems[target] ?? {}).map(([from, units]) => ({
      from,
      to: move.do === "transfer" ? target : undefined,
      ships: only(SHIPS, units),
    })),
  );
}

/** The fleets of an order, and the ways to change them. */
function fleetList(
  sheet: Sheet,
  fleets: Fleet[],
  sources: Source[],
  set: (fleets: Fleet[]) => void,
) {
  const all = [...sheet.others.flatMap(fleetsOf), ...fleets];
  const spare = sources
    .map((source) => ({
      ...source,
      ships: less(source.ships, takenFrom({ system: source.from }, all)),
    }))
    .filter(({ from, to, ships }) => from !== to && count(ships) > 0);
  const add = ({ from, to, ships }: Source) =>
    set([...fleets, newFleet(sheet, { from, to }, ships, all)]);
  const form = (fleet: Fleet, at: number) => ({
    ...{ sheet, fleet },
    ships: sources.find(({ from, to }) => from === fleet.from && to === fleet.to)?.ships ?? {},
    rivals: all.filter((other) => other !== fleet),
    onChange: (next?: Fleet) => set(replaced(fleets, at, next)),
  });
  const name = (id: Id) => systemName(sheet.view, id);
  const buttons = spare.map((source) => (
    <Button
      key={`${source.from} ${source.to}`}
      class="order-source"
      icon="plus"
      onClick={() => add(source)}
    >
      <span>
        {source.to
          ? `${name(source.from)} → ${name(source.to)}`
          : t("fleetFrom", { system: name(source.from) })}
        <UnitChips units={source.ships} />
      </span>
    </Button>
  ));
  const tap = (system: Id) => {
    const source = spare.find(({ from }) => from === system);
    if (source) add(source);
  };
  return { form, buttons, tap, lit: spare.map(({ from }) => from) };
}

/** The targets that no other order has. */
function offeredTargets({ legal, others }: Sheet, { do: deed }: Move): Id[] {
  const reach = legal.activate?.systems ?? {};
  const all = deed === "activate" ? Object.keys(reach) : (legal[deed]?.systems ?? []);
  const taken = others.flatMap((other) =>
    other.do === "activate" || other.do === "transfer" ? targetsOf(other) : [],
  );
  return all.filter((id) => !taken.includes(id));
}

/** Other targets leave nothing of the old order standing. */
function aimed(move: Move, at: number, system: Id): Move {
  if (move.do !== "transfer") return { do: move.do, system };
  return { do: "transfer", systems: replaced(move.systems, at, system) as [Id, Id] };
}

function rerouted(sheet: Sheet, fleet: Fleet, target: Id, via: Id[]): Fleet {
  const next = { ...fleet, route: via.length > 0 ? [...via, target] : undefined };
  const stops = stopsOf(sheet, next, target);
  return {
    ...next,
    load: some(fleet.load?.filter((load) => stops.some((stop) => samePlace(stop, load)))),
  };
}

export function Movement({ sheet, order, onChange }: Editing<Move>) {
  const { view, player } = sheet;
  const [drawing, setDrawing] = useState<number>();
  const slots = order.do === "transfer" ? order.systems : [order.system];
  const vacant = slots.indexOf("");
  const offered = offeredTargets(sheet, order);
  const fleets = order.fleets ?? [];
  const list = fleetList(sheet, fleets, sourcesOf(sheet, order), (next) =>
    onChange({ ...order, fleets: some(next) }),
  );
  const targetOf = (fleet: Fleet) => fleet.to ?? slots[0] ?? "";
  const drawn = fleets[drawing ?? -1];
  const reroute = (fleet: Fleet, via: Id[]) =>
    list.form(fleet, fleets.indexOf(fleet)).onChange(rerouted(sheet, fleet, targetOf(fleet), via));
  const tap = (system: Id) => {
    if (vacant >= 0) onChange(aimed(order, vacant, system));
    else if (!drawn) list.tap(system);
    else if (system === targetOf(drawn)) setDrawing(undefined);
    else reroute(drawn, [...(drawn.route?.slice(0, -1) ?? []), system]);
  };
  const inReach = offered.filter(
    (id) => Object.keys(sheet.legal.activate?.systems[id] ?? {}).length > 0,
  );
  const lit =
    vacant >= 0
      ? (order.do === "activate" && some(inReach)) || offered
      : drawn
        ? undefined
        : some(list.lit);
  useOverlay(
    { lit, chosen: targetsOf(order), routes: routesOf(view, player, order) },
    lit || drawn ? tap : undefined,
  );
  const way = (fleet: Fleet, at: number) => ({
    target: targetOf(fleet),
    drawing: drawing === at,
    onDraw: () => {
      if (drawing !== at) reroute(fleet, []);
      setDrawing(drawing === at ? undefined : at);
    },
  });
  return (
    <>
      {slots.map((system, at) => (
        <SelectField
          key={at}
          label={t(at === 0 ? "target" : "second")}
          hint={at === vacant && t("onMap")}
          blank="—"
          options={optionsOf([...new Set([...inReach, ...offered])], (id) => systemName(view, id))}
          value={system}
          onChange={(id) => onChange(aimed(order, at, id))}
        />
      ))}
      {vacant < 0 && (
        <>
          {fleets.map((fleet, at) => (
            <FleetForm key={at} {...list.form(fleet, at)} way={way(fleet, at)} />
          ))}
          {list.buttons}
          {fleets.length + list.lit.length === 0 && <p class="muted">{t("noShips")}</p>}
          {slots.map((system) => (
            <Fragment key={system}>
              <SpaceOdds {...{ sheet, system, order }} />
              <Arrival {...{ sheet, system, order, onChange }} />
            </Fragment>
          ))}
        </>
      )}
    </>
  );
}

export function Muster({ sheet, order, onChange }: Editing<OrderOf<"muster">>) {
  const { view, player, legal } = sheet;
  const home = view.players[player]?.home ?? "";
  const away = holdings(sheet).systems.filter((id) => id !== home);
  const sources = away.map((from) => ({ from, ships: shipsAt(sheet, from) }));
  const list = fleetList(sheet, order.fleets, sources, (fleets) => onChange({ ...order, fleets }));
  useOverlay(
    { lit: some(list.lit), chosen: [home], routes: routesOf(view, player, order) },
    list.tap,
  );
  return (
    <>
      <p>{t("mustered", { n: legal.muster?.limit ?? 0 })}</p>
      {order.fleets.map((fleet, at) => (
        <FleetForm key={at} {...list.form(fleet, at)} />
      ))}
      {list.buttons}
      <SpaceOdds {...{ sheet, order }} system={home} lazax={legal.muster?.lazax} />
    </>
  );
}
