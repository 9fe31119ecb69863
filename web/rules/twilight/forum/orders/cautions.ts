// What is legal in an order, but seldom meant. On a phone the slip is often out of sight.

import type { Id } from "../../../../lib/protocol";
import { count, sum } from "../../units";
import { planetsOf } from "../../words/names";
import type { Order } from "../order";
import { t } from "../words/orders";
import { isComplete, type OrderOf, type Sheet } from "./draft";
import {
  carried,
  fleetsOf,
  gathered,
  isMove,
  kindsIn,
  type Move,
  readinessAt,
  roomIn,
  targetsOf,
} from "./forces";

const actsOnPlanets = ({ land, raze, scout }: Move) => !!(land || raze || scout);

/** The server takes such an order, since the ships above the limit are lost only if they arrive. */
function crowding(sheet: Sheet, order: Move, system: Id) {
  const { view, player, legal } = sheet;
  const brought = order.fleets?.some(({ readiness }) => readiness);
  const limit = (legal.activate?.fleet_limit ?? 0) + readinessAt(view, player, system, brought);
  const n = count(kindsIn(sheet, "ships", gathered(sheet, system, order).units)) - limit;
  return n > 0 && t("crowded", { n, limit });
}

/** Holds go to a planet that could be taken, or troops into the unknown, and nothing goes down. */
function landsNobody(sheet: Sheet, order: Move): boolean {
  const { view, player } = sheet;
  if (order.do === "transfer" || actsOnPlanets(order)) return false;
  const brought = sum(fleetsOf(order).map(carried));
  if (order.do === "jump" || view.systems[order.system]?.face_down)
    return count(kindsIn(sheet, "troops", brought)) > 0;
  const foreign = planetsOf(view, order.system).some(([, { owner }]) => owner !== player);
  return foreign && roomIn(sheet, brought) > 0;
}

function leavesToken({ view, player, others }: Sheet, order: Move): boolean {
  const hasToken = (system: Id) => readinessAt(view, player, system) > 0;
  const taken = [...others, order].flatMap(fleetsOf).some(({ readiness }) => readiness);
  return (
    !taken && !targetsOf(order).some(hasToken) && fleetsOf(order).some(({ from }) => hasToken(from))
  );
}

function ofMove(sheet: Sheet, order: Move) {
  const known = order.do === "jump" ? [] : targetsOf(order);
  return [
    ...known.map((system) => crowding(sheet, order, system)),
    !order.fleets && !order.lift && !actsOnPlanets(order) && t("still"),
    landsNobody(sheet, order) && t("aboard"),
    leavesToken(sheet, order) && t("tokenStays"),
  ];
}

/** An objective with no traits is the GM's to judge. */
function isUnmet({ view, legal }: Sheet, { item }: OrderOf<"claim">): boolean {
  const measured = Object.keys(view.items[item]?.traits ?? {}).length > 0;
  return measured && !legal.claim?.met.includes(item);
}

/** The gravest first. */
export function cautionsOf(sheet: Sheet, order: Order): string[] {
  if (!isComplete(order)) return [];
  if (isMove(order)) return ofMove(sheet, order).flatMap((caution) => caution || []);
  return order.do === "claim" && isUnmet(sheet, order) ? [t("unmet")] : [];
}
