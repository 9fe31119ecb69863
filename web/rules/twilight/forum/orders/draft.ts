// A player's orders for this phase, as they are being written.
import type { Id } from "../../../../lib/protocol";
import type { Route } from "../../board/overlay";
import type { Place } from "../../view";
import { type Move, namedIn, type Order, targetsOf } from "../order";
import type { OrderPlan, Plan } from "../plan";
import type { ForumView, Legal } from "../view";

/** Whose orders they are, and what the server offers them. */
export interface Sheet {
  view: ForumView;
  player: Id;
  legal: Legal;
  used: Plan["used"];
  /** The plan is for the list as it was a moment ago, so nothing is added from it. */
  stale?: boolean;
}

export interface Editing<O = Order> {
  sheet: Sheet;
  order: O;
  plan: OrderPlan;
  onChange(order: O): void;
}

export function sheetOf(view: ForumView, player: Id): Sheet {
  return { view, player, legal: view.legal_of?.[player] ?? view.legal ?? {}, used: {} };
}

export const reachOf = ({ legal }: Sheet, move: Move) =>
  (move.do === "jump" ? legal.jump?.sources : legal.activate?.systems) ?? {};

export const samePlace = (a: Place, b: Place) => a.planet === b.planet && a.system === b.system;

export const stackAt = ({ view, player }: Sheet, { planet, system = "" }: Place) =>
  planet ? view.planets[planet] : view.systems[system]?.space?.[player];

/** The systems that an order names, or whose planets it names. */
export function systemsOf(view: ForumView, order: Order): Id[] {
  const around = namedIn(order, "planet", "planets").flatMap(
    (id) => view.planets[id]?.system ?? [],
  );
  return [...new Set([...targetsOf(order), ...around])];
}

/** The arrows of an order. A route that is left to the server is drawn straight. */
export function routesOf(player: Id, order: Order): Route[] {
  const [target] = targetsOf(order);
  return (("fleets" in order && order.fleets) || [])
    .map(({ from, route, to = target ?? from }) => [from, ...(route ?? [to])])
    .filter((route) => new Set(route).size > 1)
    .map((through) => ({ through, player }));
}
