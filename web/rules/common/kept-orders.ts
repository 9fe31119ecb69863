// Sealed orders as they are being written. They stay on this device until they are sent.
import { useState } from "preact/hooks";
import type { Id } from "../../lib/protocol";
import { recall, remember } from "../../lib/store";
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
  /** What had been sent as these were written. Once others are sent, they take over. */
  over?: string;
}

/** The same for equal values, whatever the order of their keys. */
function fingerprint(value: unknown): string | undefined {
  const sorted = (_: string, part: unknown) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return JSON.stringify(value, sorted);
}

export function useKeptOrders<Order>(
  campaign: Id,
  { round, seats }: Sealed<Order>,
  seat: Id,
): KeptOrders<Order> {
  const name = `draft.orders.${campaign}.${seat}`;
  const [written, setWritten] = useState<Record<string, Kept<Order> | undefined>>({});
  const kept = name in written ? written[name] : recall<Kept<Order>>(name);
  const sent = seats?.[seat]?.sent ? (seats[seat].orders ?? []) : undefined;
  const over = fingerprint(sent);
  const own = kept?.round === round && (!sent || kept.over === over) ? kept.orders : undefined;
  const orders = own ?? sent ?? [];
  const set = (next?: Order[]) => {
    const draft = next && { round, orders: next, over };
    remember(name, draft);
    setWritten((all) => ({ ...all, [name]: draft }));
  };
  return {
    orders,
    set,
    state: !sent ? "unsent" : fingerprint(orders) === over ? "sealed" : "changed",
  };
}
