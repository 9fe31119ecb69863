// Names for the parts of an order, and what can be read off one.
// `people` are leaders and mercenaries: items with a `holder`, and a `system` or a `planet`.
import type { TwilightOrder } from "wire/twilight";
import type { Id } from "../../../lib/protocol";

export type Order = TwilightOrder;
export type Deed = Order["do"];
export type OrderOf<D extends Deed> = Extract<Order, { do: D }>;
export type Move = OrderOf<"activate" | "transfer" | "jump">;
export type Fleet = OrderOf<"muster">["fleets"][number];
export type Load = NonNullable<Fleet["load"]>[number];
export type Landing = NonNullable<Move["land"]>[number];

export const isMove = (order: Order): order is Move =>
  ["activate", "transfer", "jump"].includes(order.do);

/** Some of the fields that name things. */
type Naming = Pick<Order, "do"> & Partial<Record<Key, Id | Id[]>>;
export type Key =
  "planet" | "planets" | "system" | "systems" | "item" | "player" | "unit" | "between";

export const namedIn = (order: Naming, ...keys: Key[]) => keys.flatMap((key) => order[key] ?? []);

/** A system that is still to be chosen is "". */
export const slotsOf = (order: Order) => namedIn(order, "system", "systems");
export const targetsOf = (order: Order) => slotsOf(order).filter(Boolean);
export const isAimed = (order: Order) => slotsOf(order).every(Boolean);

/** False while a choice that the server cannot do without is still to be made. */
export function isComplete(order: Order): boolean {
  if (order.do === "close" || order.do === "spy")
    return namedIn(order, "planets", "systems").length > 0;
  if (order.do === "wish") return order.strategies.length > 0;
  if (order.do === "jump") return !!order.fleets;
  if (order.do === "build" || order.do === "scrap") return Object.keys(order.units).length > 0;
  return isAimed(order);
}
