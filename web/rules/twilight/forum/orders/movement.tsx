// Activations, transfers and jumps, drawn on the map.

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../../../lib/protocol";
import { SelectField } from "../../../../lib/ui/fields";
import { useOverlay } from "../../board/overlay";
import { some } from "../../lists";
import { fieldNames } from "../../words/commands";
import { systemName } from "../../words/names";
import type { Fleet } from "../order";
import { t } from "../words/orders";
import type { Editing, Sheet } from "./draft";
import { FleetForm, stopsOf } from "./fleet";
import { fleetList, type Source } from "./fleet-list";
import { type Move, routesOf, samePlace, targetsOf } from "./forces";
import { SpaceOdds } from "./forecast";
import { Arrival } from "./landing";
import { optionsOf } from "./pickers";

const reachOf = ({ legal }: Sheet, move: Move) =>
  (move.do === "jump" ? legal.jump?.sources : legal.activate?.systems) ?? {};

function sourcesOf(sheet: Sheet, move: Move): Source[] {
  return targetsOf(move).flatMap((target) =>
    Object.entries(reachOf(sheet, move)[target] ?? {}).map(([from, ships]) => ({
      from,
      to: move.do === "transfer" ? target : undefined,
      ships,
    })),
  );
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
  return {
    do: "transfer",
    systems: at === 0 ? [system, move.systems[1]] : [move.systems[0], system],
  };
}

function rerouted(sheet: Sheet, fleet: Fleet, target: Id, via: Id[]): Fleet {
  const next = { ...fleet, route: via.length > 0 ? [...via, target] : undefined };
  const stops = stopsOf(sheet, next, target);
  return {
    ...next,
    load: some(fleet.load?.filter((load) => stops.some((stop) => samePlace(stop, load)))),
  };
}

/** Once the targets are known. A tap adds a fleet, or a step to the route that is being drawn. */
function Fleets({ sheet, order, onChange }: Editing<Move>) {
  const [drawing, setDrawing] = useState<number>();
  const { fleets = [] } = order;
  const targets = targetsOf(order);
  const sources = sourcesOf(sheet, order);
  const list = fleetList(sheet, fleets, sources, (next) =>
    onChange({ ...order, fleets: some(next) }),
  );
  const targetOf = (fleet: Fleet) => fleet.to ?? targets[0] ?? "";
  const reroute = (fleet: Fleet, via: Id[]) =>
    list.form(fleet, fleets.indexOf(fleet)).onChange(rerouted(sheet, fleet, targetOf(fleet), via));
  const drawn = fleets[drawing ?? -1];
  const tap = (system: Id) => {
    if (!drawn) list.tap(system);
    else if (system === targetOf(drawn)) setDrawing(undefined);
    else reroute(drawn, [...(drawn.route?.slice(0, -1) ?? []), system]);
  };
  const lit = drawn ? undefined : some(list.lit);
  const routes = routesOf(sheet.view, sheet.player, order);
  const focus = [...new Set([...targets, ...sources.map(({ from }) => from)])];
  useOverlay({ lit, chosen: targets, focus, routes }, lit || drawn ? tap : undefined);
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
      {fleets.map((fleet, at) => (
        <FleetForm key={at} {...list.form(fleet, at)} way={way(fleet, at)} />
      ))}
      {list.buttons}
      {fleets.length + list.lit.length === 0 && <p class="muted">{t("noShips")}</p>}
      {targets.map((system) => (
        <Fragment key={system}>
          <SpaceOdds {...{ sheet, system, order }} />
          <Arrival {...{ sheet, system, order, onChange }} />
        </Fragment>
      ))}
    </>
  );
}

function Aiming({ lit, chosen, onTap }: { lit: Id[]; chosen: Id[]; onTap(system: Id): void }) {
  useOverlay({ lit, chosen, focus: lit }, onTap);
  return null;
}

export function Movement(props: Editing<Move>) {
  const { sheet, order, onChange } = props;
  const slots = order.do === "transfer" ? order.systems : [order.system];
  const vacant = slots.indexOf("");
  const offered = offeredTargets(sheet, order);
  const inReach = offered.filter((id) => Object.keys(reachOf(sheet, order)[id] ?? {}).length > 0);
  const options = optionsOf([...new Set([...inReach, ...offered])], (id) =>
    systemName(sheet.view, id),
  );
  return (
    <>
      {slots.map((system, at) => (
        <SelectField
          key={at}
          label={order.do === "jump" ? fieldNames("wormhole") : t(at === 0 ? "target" : "second")}
          hint={at === vacant && t("onMap")}
          blank="—"
          options={options.filter(({ value }) => value === system || !slots.includes(value))}
          value={system}
          onChange={(id) => onChange(aimed(order, at, id))}
        />
      ))}
      {vacant < 0 ? (
        <Fleets {...props} />
      ) : (
        <Aiming
          lit={(some(inReach) ?? offered).filter((id) => !slots.includes(id))}
          chosen={targetsOf(order)}
          onTap={(system) => onChange(aimed(order, vacant, system))}
        />
      )}
    </>
  );
}
