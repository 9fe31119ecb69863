// Sealed orders, as server/rules/common/sealed.c shows them in every game that has them.
import type { GameEvent, Id } from "../../lib/protocol";

/** `view.sealed`. */
export interface Sealed<Order = unknown> {
  /** Counts from 1, and rises with each resolution. Commands repeat it as `if_round`. */
  round: number;
  /** In campaign time, as `clock.now_ms` is. */
  deadline_ms?: number;
  /** Each new round gets a deadline this far off. */
  every_s?: number;
  when_all_in?: true;
  /** If orders are missing, the deadline waits this long, until `last_call_ms`. */
  grace_s?: number;
  last_call_ms?: number;
  /** Or it waits for them until a referee resolves. */
  patient?: true;
  /** A correction left a resolution due: nothing is automatic until `schedule` or `resolve`. */
  held?: true;
  /** Those whose orders are awaited or in: all of them for a referee, their own for a player. */
  seats?: Record<Id, { sent: boolean; orders?: Order[] }>;
}

/** Whose orders they are, in the game's own word. */
type Seat = ({ race: Id } | { player: Id }) & { by_referee?: true };

type Timing = "deadline_ms" | "every_s" | "when_all_in" | "grace_s" | "patient";

export type SealedEvent = GameEvent &
  (
    | ({ type: "orders_sent"; round: number; count: number } & Seat)
    | ({ type: "orders_withdrawn"; round: number } & Seat)
    | ({ type: "scheduled" } & Pick<Sealed, Timing>)
  );

/** What brought a resolution about. */
export type Trigger = "referee" | "deadline" | "all_in";
