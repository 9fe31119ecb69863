// A race's orders as they are being written. They stay on this device until they are sent.
import { useEffect, useRef, useState } from "preact/hooks";
import { usePreview } from "../../../lib/hooks";
import { applyPatch } from "../../../lib/patch";
import type { Id } from "../../../lib/protocol";
import { recall, remember } from "../../../lib/store";
import type { AtGalaxy } from "../chart/turns";
import type { Options, Order, OrdersProblem, Plan } from "../view";

export interface Draft extends AtGalaxy {
  race: Id;
  options: Options;
  orders: Order[];
  /** Against what the server holds. */
  state: "unsent" | "changed" | "sealed";
  set(orders?: Order[]): void;
}

interface Kept {
  round: number;
  orders: Order[];
}

const fingerprint = (orders?: Order[]) =>
  JSON.stringify(orders?.map((order) => Object.entries(order).sort()));

/** Undefined when that race can give no orders. */
export function useDraft({ campaign, view }: AtGalaxy, race = ""): Draft | undefined {
  const name = `draft.orders.${campaign.id}.${race}`;
  const [written, setWritten] = useState<Record<string, Kept | null>>({});
  const kept = name in written ? written[name] : recall<Kept>(name);
  const { round, seats } = view.sealed;
  const sent = seats?.[race]?.sent ? (seats[race].orders ?? []) : undefined;
  const own = kept?.round === round ? kept.orders : undefined;
  const orders = own ?? sent ?? [];
  const sealed = fingerprint(orders) === fingerprint(sent);
  const set = (next?: Order[]) => {
    remember(name, next && { round, orders: next });
    setWritten((all) => ({ ...all, [name]: next ? { round, orders: next } : null }));
  };
  // Once sent, it follows the server, and so shows what another device sends.
  useEffect(() => {
    if (own && sealed) set();
  }, [name, fingerprint(sent)]);
  const options = view.races[race]?.options;
  const state = sealed ? "sealed" : sent ? "changed" : "unsent";
  return options && { campaign, view, race, options, orders, state, set };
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
