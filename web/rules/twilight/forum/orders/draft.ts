// A player's orders for this phase, as they are being written.
import type { Id, Problem } from "../../../../lib/protocol";
import type { Deed, Order } from "../order";
import type { ForumView, Legal } from "../view";

export type OrderOf<D extends Deed> = Extract<Order, { do: D }>;

/** Whose orders they are, and what else they have ordered. */
export interface Sheet {
  view: ForumView;
  player: Id;
  legal: Legal;
  others: Order[];
}

export interface Editing<O = Order> {
  sheet: Sheet;
  order: O;
  onChange(order: O): void;
}

/** The index of the order that a refusal is about. */
export function faultyOrder(problem?: Problem): number | undefined {
  const place = problem?.field ?? problem?.faults?.[0]?.place ?? "";
  const index = /orders\[(\d+)\]/.exec(place)?.[1];
  return index === undefined ? undefined : Number(index);
}

/** False while a choice that the server cannot do without is still to be made. */
export function isComplete(order: Order): boolean {
  if (order.do === "transfer") return order.systems.every(Boolean);
  if (order.do === "wish") return order.strategies.length > 0;
  if (order.do === "close") return !!order.systems?.length;
  if (order.do === "spy") return !!(order.planets || order.systems);
  if (order.do === "jump") return !!order.fleets;
  if (order.do === "build" || order.do === "scrap") return Object.keys(order.units).length > 0;
  return !("system" in order) || order.system !== "";
}

export function sheetOf(view: ForumView, player: Id): Sheet {
  return { view, player, legal: view.legal_of?.[player] ?? view.legal ?? {}, others: [] };
}
