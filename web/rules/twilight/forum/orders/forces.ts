// Counting what a player has where, and what their orders take along.

import type { Id } from "../../../../lib/protocol";
import type { Route } from "../../board/overlay";
import { less, only, sum, unitList, unitValues } from "../../units";
import type { Place, Stack, Units } from "../../view";
import type { Activation, Fleet, Order } from "../order";
import { peopleOf } from "../people";
import type { Forum, ForumView } from "../view";
import type { OrderOf, Sheet } from "./draft";

export type Move = OrderOf<"activate" | "transfer" | "jump">;

export const kindsIn = ({ view }: Pick<Sheet, "view">, kind: keyof Forum["kinds"], units?: Units) =>
  only(view.forum.kinds[kind], units);

/** The places in the holds of the ships among `units`. */
export function roomIn(sheet: Sheet, units: Units): number {
  const values = unitValues(sheet.view, sheet.player);
  const ships = unitList(kindsIn(sheet, "ships", units));
  return ships.reduce((total, [unit, n]) => total + n * values[unit].carries, 0);
}

export const isMove = (order: Order): order is Move =>
  ["activate", "transfer", "jump"].includes(order.do);

export const targetsOf = (move: Move) =>
  (move.do === "transfer" ? move.systems : [move.system]).filter(Boolean);

export const fleetsOf = (order: Order) => ("fleets" in order && order.fleets) || [];

export const samePlace = (a: Place, b: Place) => a.planet === b.planet && a.system === b.system;

export function stackAt({ view, player }: Sheet, { planet, system = "" }: Place): Stack {
  const stack = planet ? view.planets[planet] : view.systems[system]?.space?.[player];
  return { units: stack?.units ?? {}, damaged: stack?.damaged };
}

export function peopleAt({ view, player }: Sheet, place: Place): Id[] {
  return peopleOf(view).filter((id) => {
    const { holder, planet, system } = view.items[id] ?? {};
    return holder === player && samePlace({ planet, system }, place);
  });
}

/** The systems where the player has anything in space, and their planets. */
export function holdings({ view, player }: Sheet): { systems: Id[]; planets: Id[] } {
  return {
    systems: Object.keys(view.systems).filter((id) => view.systems[id]?.space?.[player]),
    planets: Object.keys(view.planets).filter((id) => view.planets[id]?.owner === player),
  };
}

/** What these fleets take from a place. */
export function takenFrom(place: Place, fleets: Fleet[]): Units {
  const loads = fleets.flatMap(({ from, units, load = [] }) => [{ system: from, units }, ...load]);
  return sum(loads.filter((load) => samePlace(load, place)).map(({ units }) => units));
}

export const carried = ({ units, load = [] }: Fleet) =>
  sum([units, ...load.map((each) => each.units)]);

/** What would be in a system's space once the fleets have arrived. */
export function gathered(sheet: Sheet, system: Id, { fleets = [] }: Activation): Stack {
  const there = stackAt(sheet, { system });
  const coming = fleets.filter(({ to = system }) => to === system);
  const staying = less(
    there.units,
    takenFrom({ system }, [...sheet.others.flatMap(fleetsOf), ...fleets]),
  );
  const leaving = sum(fleets.filter(({ from }) => from === system).map(({ damaged }) => damaged));
  return {
    units: sum([staying, ...coming.map(carried)]),
    damaged: sum([less(there.damaged ?? {}, leaving), ...coming.map(({ damaged }) => damaged)]),
  };
}

/** What the readiness token adds, if it is the player's and lies there or is brought. */
export function readinessAt({ forum }: ForumView, player: Id, system: Id, brought?: boolean) {
  const there = forum.readiness === system && forum.strategies.war.holder === player;
  return brought || there ? forum.bonuses.readiness : 0;
}

/** The systems that an order names, or whose planets it names. */
export function systemsOf(view: ForumView, order: Order): Id[] {
  if (isMove(order)) return targetsOf(order);
  const planets = [
    ("planet" in order && order.planet) || [],
    ("planets" in order && order.planets) || [],
  ];
  const systems = [
    ("system" in order && order.system) || [],
    ("systems" in order && order.systems) || [],
  ];
  return [
    ...new Set([
      ...systems.flat(),
      ...planets.flat().flatMap((id) => view.planets[id]?.system ?? []),
    ]),
  ];
}

/** The arrows of an order. A route that is left to the server is drawn straight. */
export function routesOf(view: ForumView, player: Id, order: Order): Route[] {
  const target = isMove(order) ? targetsOf(order)[0] : view.players[player]?.home;
  return fleetsOf(order)
    .map(({ from, route, to = target ?? from }) => [from, ...(route ?? [to])])
    .filter((route) => new Set(route).size > 1)
    .map((through) => ({ through, player }));
}
