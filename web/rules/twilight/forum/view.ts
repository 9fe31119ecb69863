// The forum variant's views. What is secret, empty or false is absent.

import type { Id } from "../../../lib/protocol";
import type { Sealed, SealedEvent } from "../../common/sealed";
import type { Loss, SharedEvent, SharedView, Stack, Unit, Units } from "../view";
import type { Posting, Reported } from "./event";
import type { Deed, Order, OrderOf } from "./order";
import type { Matchup, Plan } from "./plan";

/** Each is one round of sealed orders. `final` comes after any phase that leaves a claimant. */
export type Phase = "strategy" | "council" | "movement" | "production" | "trade" | "end" | "final";

export type Strategy = OrderOf<"wish">["strategies"][number];
/** In order of initiative, from 1. They are no items: pages name them. */
export const STRATEGIES: Strategy[] = [
  "leadership",
  "diplomacy",
  "assembly",
  "production",
  "trade",
  "war",
  "technology",
  "espionage",
  "imperial",
  "bureaucracy",
];

/** By target and then by source, the ships that could get there as the board stands. */
type Reach = Record<Id, Record<Id, Units>>;

/** What it costs beside a command counter, and the ready planets with their influence. */
type Priced = { price: { influence: number; planets: Record<Id, number> } };

interface Offers {
  /** `served` is the order of picking. */
  wish: { strategies: Strategy[]; served: Id[] };
  annex: { planets: Id[] } & Priced;
  close: { systems: Id[] };
  propose: { items: Id[] };
  ready: { systems: Id[] };
  spy: { planets: Id[]; systems: Id[] };
  steal: { items: Id[] } & Priced;
  reveal: { items: Id[] };
  discard_marker: { planets: Id[] };
  /** A source with no ships has a mercenary in range. */
  activate: { systems: Reach; fleet_limit: number };
  transfer: { systems: Id[] };
  jump: { systems: Id[]; sources: Reach };
  fire: { systems: Id[] };
  /** In the default order. */
  losses: { order: Loss[]; cargo: ("infantry" | "shock_troop" | "tank" | "fighter" | "pds")[] };
  build: {
    /** `units` is the most of each kind that limits and a blockade allow; `ships` is the room under the fleet limit. */
    systems: Record<
      Id,
      { capacity: number; units: Units; ships: number; docks: Id[]; sites: Id[] }
    >;
    /** Ready planets with their resources. */
    planets: Record<Id, number>;
    /** Of one unit. The sum is rounded up. */
    prices: Units;
    strategy?: { resources: number; capacity: number };
  };
  free_dock: { planets: Id[] };
  /** With their prices. */
  research: { items: Record<Id, number>; counters: number; planets: Record<Id, number> };
  sign: { players: Id[]; items: Id[] };
  approve: object;
  break: { players: Id[] };
  sever: { pairs: [Id, Id][] };
  dismiss: { items: Id[] };
  /** For Bureaucracy, `items` is empty until the end of the turn in which it sent an `interview`. */
  hire: { items: Id[]; systems: Id[]; planets: Id[] };
  interview: object;
  revive: { items: Id[]; planets: Id[] };
  hand_over: { items: Id[]; players: Id[] };
  execute: { items: Id[] };
  /** `votes` with no influence spent; ready planets with their influence. */
  vote: {
    votes: number;
    representatives: number;
    per_influence: number;
    planets: Record<Id, number>;
    /** Absent for a bill that is voted for or against. */
    options?: string[];
  };
  /** Those that are tied. */
  break_tie: { options?: string[] };
  /** `met` are those that the board shows to be met now. */
  claim: { items: Id[]; met: Id[]; count: number };
  scrap: object;
  fleet_limit: { min: number; max: number };
  /** The limit that 1 CC buys. */
  raise_limit: { units: Units };
  muster: { limit: number; lazax: Stack; pds: number };
}

/**
 * A key is there exactly when that order can be given in this phase. Of those that spend the
 * strategy, only one can.
 */
export type Legal = { [D in Deed]?: Offers[D] & { once?: true; spends_strategy?: true } };

export interface Treaty {
  players: [Id, Id];
  /** Each one's own agreement, whose `value` the other receives. */
  agreements: [Id, Id];
}

export interface Forum {
  phase: Phase;
  /** The token's is also added to the move and the fleet limit. */
  bonuses: { readiness: number; lazax: number };
  /** `space` and `ground` are those that fight there. */
  kinds: Record<"ships" | "cargo" | "troops" | "space" | "ground" | "bombers", Unit[]>;
  /** All ten. */
  strategies: Record<Strategy, { holder?: Id; bonus?: number }>;
  /** The living players: in the order of picking in the strategy phase, and else of initiative. */
  order: Id[];
  dead?: Id[];
  /** Systems closed by Diplomacy's holder. */
  closed?: Id[];
  /** The system with War's token. */
  readiness?: Id;
  guild_head?: Id;
  /** The item to be voted on; at the end of the turn, one whose tie is still to be broken. */
  bill?: Id;
  /** Who has lost this turn's vote. */
  silenced?: Id[];
  treaties: Treaty[];
  /** Captured leaders, with their captors. */
  prisoners?: Record<Id, Id>;
  /** Leaders in space, each with the kind of their ship. */
  aboard?: Record<Id, Unit>;
  /** Home worlds that the Lazax disabled, and docks that are idle, for this turn. */
  idle?: Id[];
  /** By player. The fleet is that for the VP as they stand. */
  invasions?: Record<Id, { system: Id; planet?: Id; fleet: Units }>;
  /** The viewer's fleet at the target of their invasion, against the Lazax. */
  lazax_battle?: Matchup;
  /** In the final phase, in the order in which they fight. */
  claimants?: Id[];
  /** The GM has stopped the movement after so many activations. Orders are locked. */
  paused?: { done: number };
  /** The GM's, in movement: the activations to come, as indexes into each player's orders. */
  queue?: { player: Id; order: number }[];
  /** The GM's, in trade: claims that only the GM can judge. Nothing is automatic while any wait. */
  rulings?: { player: Id; item: Id }[];
  /** The GM's: the size of the discard pile, which every card played joins. */
  discards?: number;
}

/** In a preview, `orders_sent` has the list's plan. */
type Planned = SealedEvent & { plan?: Plan };

export interface ForumView extends SharedView<SharedEvent | Planned | Reported | Posting> {
  variant: "forum";
  /** `round` is the turn, and `sealed.round` counts phases. */
  sealed: Sealed<Order>;
  forum: Forum;
  /** Sent with the trade phase's orders, and not yet served: the viewer's, or for the GM all. */
  wishes?: Record<Id, Strategy[]>;
  /** The viewer's; and for the GM, who may send anybody's orders, each player's. */
  legal?: Legal;
  legal_of?: Record<Id, Legal>;
}
