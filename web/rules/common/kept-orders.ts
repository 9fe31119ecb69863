// Sealed orders as they are being written. They stay on this device until they are sent.
import { useEffect } from "preact/hooks";
import { useKept } from "../../lib/entry/bind";
import { fingerprint } from "../../lib/fingerprint";
import type { Id } from "../../lib/protocol";
import type { Sealed } from "./sealed";

export interface KeptOrders<Order> {
  orders: Order[];
  /** Against what the server holds. A draft is `overtaken` by a list that it did not grow from. */
  state: "unsent" | "changed" | "overtaken" | "sealed";
  /** With nothing, goes back to what the server holds. */
  set(orders?: Order[]): void;
}

interface Kept<Order> {
  round: number;
  orders: Order[];
  /**
   * The fingerprints of the lists that these grew from, any of which may still be on its way to the
   * server. Absent once these have been sealed: they then only outlast a withdrawal.
   */
  earlier?: string[];
}

const MOST_EARLIER = 500;

export function useKeptOrders<Order>(
  campaign: Id,
  { round, seats }: Sealed<Order>,
  seat: Id,
): KeptOrders<Order> {
  const [last, keep] = useKept<Kept<Order>>({ id: campaign }, `orders.${seat}`);
  const kept = last?.round === round ? last : undefined;
  const sent = seats?.[seat]?.sent ? (seats[seat].orders ?? []) : undefined;
  const orders = (kept?.earlier ? kept.orders : (sent ?? kept?.orders)) ?? [];
  const [held, shown] = [sent && fingerprint(sent), fingerprint(orders)];
  useEffect(() => {
    if (held === shown) keep({ round, orders });
  }, [held, shown, round, seat]);
  const earlier = [...new Set([...(kept?.earlier ?? []).slice(-MOST_EARLIER), shown])];
  const differs = held && earlier.includes(held) ? "changed" : "overtaken";
  return {
    orders,
    state: !held ? "unsent" : held === shown ? "sealed" : differs,
    set: (next) => keep(next && { round, orders: next, earlier }),
  };
}
