// A race's orders as they are being written. They stay on this device until they are sent.
import { useRef } from "preact/hooks";
import { usePreview } from "../../../lib/hooks";
import { applyPatch } from "../../../lib/patch";
import type { Id } from "../../../lib/protocol";
import { type KeptOrders, useKeptOrders } from "../../common/kept-orders";
import type { AtGalaxy } from "../chart/turns";
import type { Options, Order, OrdersProblem, Plan } from "../view";

export interface Draft extends AtGalaxy, KeptOrders<Order> {
  race: Id;
  options: Options;
}

/** Undefined when that race can give no orders. */
export function useDraft({ campaign, view }: AtGalaxy, race = ""): Draft | undefined {
  const kept = useKeptOrders(campaign.id, view.sealed, race);
  const options = view.races[race]?.options;
  return options && { campaign, view, race, options, ...kept };
}

/** The server's costs and odds. The last ones stand in, with `stale`, until the next have come. */
export function usePlan({ campaign, view, race }: Draft, orders?: Order[]) {
  const { value, problem } = usePreview(campaign, orders && { type: "orders", race, orders });
  const fresh = value
    ? applyPatch(view, value.patch).races[race]?.plan
    : (problem as OrdersProblem | undefined)?.plan;
  const last = useRef<{ plan?: Plan; orders: Order[] }>({ orders: [] });
  if (fresh && orders) last.current = { plan: fresh, orders };
  const { plan, orders: planned } = last.current;
  const lineAt = (index: number) =>
    planned.length === orders?.length ? plan?.lines[index] : undefined;
  return { plan, lineAt, stale: !fresh, problem: fresh ? undefined : problem };
}

/** `orders` with `order` at that place, which may be one past the end. */
export function withOrder(orders: Order[], index: number, order: Order): Order[] {
  return [...orders.slice(0, index), order, ...orders.slice(index + 1)];
}
