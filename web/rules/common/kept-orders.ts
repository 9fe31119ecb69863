// Sealed orders as they are being written. They stay on this device until they are sent.
import { fingerprint } from "../../lib/fingerprint";
import type { Id } from "../../lib/protocol";
import { recall, remember, useRedraw } from "../../lib/store";
import type { Sealed } from "./sealed";

export interface KeptOrders<Order> {
  orders: Order[];
  /** Against what the server holds. */
  state: "unsent" | "changed" | "sealed";
  /** With nothing, goes back to what the server holds. */
  set(orders?: Order[]): void;
}

interface Kept<Order> {
  round: number;
  orders: Order[];
  /**
   * The fingerprints of the lists that these grew from, any of which may still be on its way to the
   * server. Once another is sent, it takes over.
   */
  earlier?: string[];
}

const MOST_EARLIER = 500;

export function useKeptOrders<Order>(
  campaign: Id,
  { round, seats }: Sealed<Order>,
  seat: Id,
): KeptOrders<Order> {
  const name = `draft.orders.${campaign}.${seat}`;
  const [, redraw] = useRedraw();
  const kept = recall<Kept<Order>>(name);
  const sent = seats?.[seat]?.sent ? (seats[seat].orders ?? []) : undefined;
  const held = sent && fingerprint(sent);
  const own = kept?.round === round && (!held || kept.earlier?.includes(held)) ? kept : undefined;
  const orders = own?.orders ?? sent ?? [];
  const set = (next?: Order[]) => {
    const all = new Set([...(own?.earlier ?? []).slice(-MOST_EARLIER), fingerprint(orders), held]);
    remember(name, next && { round, orders: next, earlier: [...all].filter(Boolean) });
    redraw();
  };
  return {
    orders,
    set,
    state: !sent ? "unsent" : fingerprint(orders) === held ? "sealed" : "changed",
  };
}
