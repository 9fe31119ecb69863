// Sealed orders, as server/rules/common/sealed.c shows them in every game that has them.
import type { GameEvent, Id } from "../../lib/protocol";

/** `view.sealed`. */
export interface Sealed<Order = unknown> {
  /** Counts from 1, and rises with each resolution. Send it as `if_round`. */
  round: number;
  /** In campaign time, as `clock.now_ms` is. */
  deadline_ms?: number;
  /** Each new round gets a deadline this far off. */
  every_s?: number;
  when_all_in?: true;
  /** A correction left a resolution due: nothing is automatic until `schedule` or `resolve`. */
  held?: true;
  /** Those whose orders are awaited or in: all of them for a referee, their own for a player. */
  seats?: Record<Id, { sent: boolean; orders?: Order[] }>;
}

export interface Schedule {
  /** 0 lifts it. */
  deadline_ms?: number;
  /** 0 lifts it. With no deadline standing or given, it sets the first. */
  every_s?: number;
  when_all_in?: boolean;
}

/** Whose orders they are, in the game's own word. */
type Seat = { race: Id } | { player: Id };

/** A game may give `resolve` more fields. */
export type SealedCommand<Order, Whose extends Seat> = { if_round?: number } & (
  | ({ type: "orders"; orders: Order[] } & Whose)
  | ({ type: "withdraw" } & Whose)
  | { type: "resolve" }
  | ({ type: "schedule" } & Schedule)
);

export type SealedEvent = GameEvent &
  (
    | ({ type: "orders_sent"; round: number; count: number } & Seat)
    | ({ type: "orders_withdrawn"; round: number } & Seat)
    | { type: "scheduled"; deadline_ms?: number; every_s?: number; when_all_in?: true }
  );

/** What brought a resolution about. */
export type Trigger = "referee" | "deadline" | "all_in";
