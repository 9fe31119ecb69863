// With no plan to be had, offline or for an order of the past, the forms offer all that lies on the
// board. The server judges the order when it arrives.
import type { Id } from "../../../../lib/protocol";
import { count, only, sum, unitList } from "../../units";
import type { Place } from "../../view";
import { planetsOf } from "../../words/names";
import { type Fleet, isMove, type Move, type Order, type OrderOf, targetsOf } from "../order";
import { peopleOf } from "../people";
import type { Arrival, FleetPlan, OrderPlan, Stock } from "../plan";
import { reachOf, type Sheet, samePlace, stackAt } from "./draft";

function lyingAt(sheet: Sheet, place: Place, ships = false): Place & Stock {
  const { items, forum } = sheet.view;
  const kinds = [...forum.kinds.cargo, ...(ships ? forum.kinds.ships : [])];
  const people = peopleOf(sheet.view).filter(
    (id) => items[id]?.holder === sheet.player && samePlace(items[id], place),
  );
  return { ...place, units: only(kinds, stackAt(sheet, place)?.units), people };
}

const ownPlanets = ({ view, player }: Sheet, system: Id) =>
  planetsOf(view, system).flatMap(([planet, { owner }]) => (owner === player ? { planet } : []));

function fleetPlan(sheet: Sheet, { from, route = [] }: Fleet, flies: boolean): FleetPlan {
  const places = [from, ...route].flatMap((system) => ownPlanets(sheet, system));
  const passed = route.slice(0, -1).map((system) => ({ system }));
  return {
    from,
    most: lyingAt(sheet, { system: from }, true),
    damaged: stackAt(sheet, { system: from })?.damaged,
    stops: flies ? [...places, ...passed].map((place) => lyingAt(sheet, place)) : [],
    readiness: flies && sheet.view.forum.readiness === from,
  };
}

function arrival(sheet: Sheet, { do: deed, fleets = [], lift = [] }: Move, system: Id): Arrival {
  const { planets, forum, markers } = sheet.view;
  const parts = [
    lyingAt(sheet, { system }, true),
    ...fleets,
    ...fleets.flatMap(({ load = [] }) => load),
    ...lift,
  ];
  const all = sum(parts.map(({ units }) => units));
  const land = {
    units: only(forum.kinds.cargo, all),
    people: parts.flatMap(({ people = [] }) => people),
  };
  const guns = only(forum.kinds.bombers, all);
  const known = planetsOf(sheet.view, deed === "jump" ? "" : system).map(([planet]) =>
    planets[planet]?.owner === sheet.player
      ? { planet, land, lift: lyingAt(sheet, { planet }) }
      : { planet, land, bombard: count(guns) ? guns : undefined, raze: !!markers?.[planet] },
  );
  return { system, planets: known.length > 0 ? known : [{ land }], scout: !!all.fighter };
}

/** The ships that the view has in range, with all the cargo that lies beside them. */
function sourcesOf(sheet: Sheet, move: Move): Fleet[] {
  return targetsOf(move).flatMap((target) =>
    Object.entries(reachOf(sheet, move)[target] ?? {}).map(([from, ships]) => ({
      from,
      to: move.do === "transfer" ? target : undefined,
      units: sum([ships, lyingAt(sheet, { system: from }).units]),
    })),
  );
}

const total = (figures: number[]) => figures.reduce((all, n) => all + n, 0);

/** The view's prices and room, added up as if this were the list's only order. */
function bill({ view, player, legal }: Sheet, order: OrderOf<"build">): OrderPlan {
  const { systems, prices = {}, planets = {}, strategy } = legal.build ?? {};
  const { capacity = 0, ships = 0 } = systems?.[order.system] ?? {};
  const { resources: rebate = 0, capacity: more = 0 } = (order.strategy && strategy) || {};
  const listed = total(unitList(order.units).map(([unit, n]) => n * (prices[unit] ?? 0)));
  return {
    price: Math.max(0, Math.ceil(listed) - rebate),
    means: total([view.players[player]?.goods ?? 0, ...Object.values(planets)]),
    tallies: [
      { of: "made", n: count({ ...order.units, dock: 0 }), room: capacity + more },
      { of: "launched", n: count(only(view.forum.kinds.ships, order.units)), room: ships },
    ],
  };
}

function ballot({ legal }: Sheet, order: OrderOf<"vote">): OrderPlan {
  const { votes = 0, per_influence = 0, planets = {} } = legal.vote ?? {};
  const spent = total((order.planets ?? []).map((id) => planets[id] ?? 0));
  return { votes: votes + Math.floor(spent * per_influence) };
}

export function unplanned(sheet: Sheet, order: Order): OrderPlan {
  if (order.do === "build") return bill(sheet, order);
  if (order.do === "vote") return ballot(sheet, order);
  if (!isMove(order) && order.do !== "muster") return {};
  const { fleets = [] } = order;
  const everywhere = Object.keys(sheet.view.systems)
    .map((from): Fleet => ({ from, units: lyingAt(sheet, { system: from }, true).units }))
    .filter(({ units }) => count(units) > 0);
  const isNew = ({ from, to }: Fleet) =>
    from !== to && !fleets.some((fleet) => fleet.from === from);
  return {
    sources: (isMove(order) ? sourcesOf(sheet, order) : everywhere).filter(isNew),
    fleets: fleets.map((fleet) => fleetPlan(sheet, fleet, isMove(order))),
    arrivals: isMove(order) ? targetsOf(order).map((system) => arrival(sheet, order, system)) : [],
  };
}
