// The forum variant's orders, views and report events. What is secret, empty or false is absent.
import type { GameEvent, Id } from "../../../lib/protocol";
import type { Sealed, SealedCommand, SealedEvent, Trigger } from "../../common/sealed";
import type { ItemNamed, Loss, SharedEvent, SharedView, Stack, Unit, Units } from "../view";

/** Each is one round of sealed orders. `final` comes after any phase that leaves a claimant. */
export const PHASES = [
  "strategy",
  "council",
  "movement",
  "production",
  "trade",
  "end",
  "final",
] as const;
export type Phase = (typeof PHASES)[number];

/** In order of initiative, from 1. They are no items: pages name them. */
export const STRATEGIES = [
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
] as const;
export type Strategy = (typeof STRATEGIES)[number];

// ── Orders ──
// `people` are leaders and mercenaries: items with a `holder`, and a `system` (in space) or a
// `planet`. They take no place in a hold.

/** From a planet, or from a system's space. */
export interface Load {
  planet?: Id;
  system?: Id;
  units?: Units;
  people?: Id[];
}

export interface Fleet {
  from: Id;
  /** Ships, and the cargo that is in that system's space. */
  units?: Units;
  damaged?: Units;
  people?: Id[];
  /** The systems after `from`, the last being the target. By default a shortest one. */
  route?: Id[];
  /** Anywhere on the route, `from` included. */
  load?: Load[];
  /** In a transfer: which of the two systems. */
  to?: Id;
  /** Takes the readiness token along, so that the activation costs no CC. */
  readiness?: boolean;
}

export interface Landing {
  /** Where the planets are not known yet: leave it out for the richest one not landed on. */
  planet?: Id;
  /** Troops, PDS (landed once the planet is held) and fighters (which fight and fly back). */
  units?: Units;
  people?: Id[];
  /** Dreadnoughts and war suns; by default all that have not bombarded yet. */
  bombard?: Units;
}

export interface Activation {
  fleets?: Fleet[];
  /** Whose minefield goes off, where there are several players'. */
  mines_of?: Id;
  /** Then, in this order: */
  lift?: Load[];
  raze?: Id[];
  land?: Landing[];
  /** A fighter scouts the planets that are not landed on. */
  scout?: boolean;
}

/** Planets to exhaust; goods pay the rest. Left out, the server picks planets, then goods. */
type Paid = { pay?: Id[] };
/** In space or on a planet. */
type Posted = { system?: Id; planet?: Id };

export type Order =
  // strategy: `counters` of the bonus become CC, and the rest 2 goods each (all CC by default).
  | { do: "wish"; strategies: Strategy[]; counters?: number }
  // council
  | { do: "annex"; planet: Id }
  | { do: "close"; systems: Id[] }
  | { do: "propose"; item: Id }
  | { do: "ready"; system: Id }
  /** Up to three in all; `planet` is one of `planets`, whose marker is discarded. */
  | { do: "spy"; planets?: Id[]; systems?: Id[]; planet?: Id }
  | { do: "steal"; item: Id }
  | { do: "reveal"; item: Id }
  // movement, in the order given
  | ({ do: "activate"; system: Id } & Activation)
  | ({ do: "transfer"; systems: [Id, Id] } & Activation)
  /** The fleets fly to `system`, and with one more move through its wormhole. */
  | ({ do: "jump"; system: Id } & Activation)
  | { do: "fire"; system: Id }
  // movement and final: for all of this phase's battles. What is named is lost first.
  | { do: "losses"; order?: Loss[]; cargo?: Unit[] }
  // production: troops and PDS go to `planet` or the dock's; a new dock goes to `site`.
  | ({ do: "build"; system: Id; units: Units; planet?: Id; site?: Id; strategy?: boolean } & Paid)
  | { do: "free_dock"; planet: Id }
  | ({ do: "research"; item: Id } & Paid)
  // trade: both partners must `sign`, each with an agreement of their own as `item`.
  | { do: "sign"; player: Id; item: Id }
  /** With no pair, approves every treaty. */
  | { do: "approve"; between?: [Id, Id] }
  | { do: "break"; player: Id }
  | { do: "sever"; between: [Id, Id] }
  | { do: "dismiss"; item: Id }
  /** Trade names one of the two on offer; Bureaucracy names none. */
  | ({ do: "hire"; item?: Id } & Posted)
  | { do: "revive"; item: Id }
  | { do: "hand_over"; item: Id; player: Id }
  | { do: "execute"; item: Id }
  | { do: "vote"; aye: boolean; planets?: Id[] }
  | { do: "claim"; item: Id }
  // end
  | ({ do: "scrap"; units: Units } & Posted)
  | { do: "fleet_limit"; limit: number }
  | { do: "raise_limit"; unit: Unit }
  // final: only `from`, `units`, `damaged` and `people` count. The home fleet fights anyway.
  | { do: "muster"; fleets: Fleet[] };

export type Deed = Order["do"];

/**
 * `orders` and `withdraw` name the player as `race`. A preview of `orders` checks a draft. A refusal
 * has `field` ("orders[2].fleets[0].route"), `order` (2) and `rule`.
 */
export type ForumCommand =
  | Exclude<SealedCommand<Order>, { type: "resolve" }>
  | {
      type: "resolve";
      if_round?: number;
      /** Movement: stop after so many activations. A later `resolve` goes on. */
      activations?: number;
      /** Movement: the next activation is cancelled, and counts as one. */
      skip?: boolean;
      /** Movement: `forum.paused.done`, or 0, so that a second press is `stale`. */
      if_done?: number;
      /** Trade: the claims in `forum.rulings` whose text the GM finds met. */
      granted?: { player: Id; item: Id }[];
    }
  /** With no `to`, a new target is drawn for the same player. */
  | { type: "redirect_lazax"; from: Id; to?: Id }
  /** The GM puts a leader or a mercenary somewhere, or a leader into a `captor`'s hands. */
  | ({ type: "post_person"; item: Id; captor?: Id } & Posted);

// ── Views ──

/** A key is there exactly when that order can be given in this phase. */
export interface Legal {
  wish?: { strategies: Strategy[] };
  annex?: { planets: Id[] };
  close?: { systems: Id[] };
  propose?: { items: Id[] };
  ready?: { systems: Id[] };
  spy?: { planets: Id[]; systems: Id[] };
  steal?: { items: Id[] };
  reveal?: { items: Id[] };
  /** For each target, the ships that could reach it from each system, as the board stands. */
  activate?: { systems: Record<Id, Record<Id, Units>> };
  transfer?: { systems: Id[] };
  jump?: { systems: Id[] };
  fire?: { systems: Id[] };
  losses?: Record<string, never>;
  build?: {
    /** `units` is the most of each kind that limits and a blockade allow. */
    systems: Record<Id, { capacity: number; units: Units; docks: Id[]; sites: Id[] }>;
    /** Ready planets with their resources. */
    planets: Record<Id, number>;
    strategy?: true;
  };
  free_dock?: { planets: Id[] };
  /** With their prices. */
  research?: { items: Record<Id, number>; counters: number };
  sign?: { players: Id[]; items: Id[] };
  approve?: Record<string, never>;
  break?: { players: Id[] };
  sever?: { pairs: [Id, Id][] };
  dismiss?: { items: Id[] };
  /** `items` is empty for Bureaucracy. */
  hire?: { items: Id[]; systems: Id[]; planets: Id[] };
  revive?: { items: Id[] };
  hand_over?: { items: Id[]; players: Id[] };
  execute?: { items: Id[] };
  /** `votes` with no influence spent; ready planets with their influence. */
  vote?: { votes: number; representatives: number; planets: Record<Id, number> };
  claim?: { items: Id[]; count: number };
  scrap?: Record<string, never>;
  fleet_limit?: { max: number };
  /** The limit that 1 CC buys. */
  raise_limit?: { units: Units };
  muster?: { limit: number; lazax: Stack };
}

export interface Treaty {
  players: [Id, Id];
  /** Each one's own agreement, whose `value` the other receives. */
  agreements: [Id, Id];
}

export interface Forum {
  phase: Phase;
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
  /** The item to be voted on. */
  bill?: Id;
  /** Who has lost this turn's vote. */
  silenced?: Id[];
  treaties: Treaty[];
  /** Captured leaders, with their captors. */
  prisoners?: Record<Id, Id>;
  /** Home worlds that the Lazax disabled, and docks that are idle, for this turn. */
  idle?: Id[];
  /** By player. The fleet is that for the VP as they stand. */
  invasions?: Record<Id, { system: Id; planet?: Id; fleet: Units }>;
  /** In the final phase, in the order in which they fight. */
  claimants?: Id[];
  /** The GM has stopped the movement after so many activations. Orders are locked. */
  paused?: { done: number };
  /** The GM's, in movement: the activations to come, as indexes into each player's orders. */
  queue?: { player: Id; order: number }[];
  /** The GM's, in trade: claims that only the GM can judge. Nothing is automatic while any wait. */
  rulings?: { player: Id; item: Id }[];
}

export interface ForumView extends SharedView<SharedEvent | SealedEvent | ForumEvent> {
  variant: "forum";
  /** `round` is the turn, and `sealed.round` counts phases. */
  sealed: Sealed<Order>;
  forum: Forum;
  /** The viewer's; and for the GM, who may send anybody's orders, each player's. */
  legal?: Legal;
  legal_of?: Record<Id, Legal>;
}

// ── Reports ──
// Every event of a `resolve`, shared ones too (turned_up, planet_taken, item_given, item_moved,
// item_discarded, shown, scored), carries `turn` and `phase`. A player's log has the public ones and
// their own secret ones: that is their private report. `log?about=turn-5` gives one turn's.

/** A player, "lazax" or "nobody" (neutral troops). */
export type SideId = Id;

/** One side's dice, and what they did to the other side. */
export interface Volley {
  dice: {
    unit: Unit | "mercenary";
    name?: string;
    /** Of a mine: the kind of ship that these dice were rolled for. */
    target?: Unit | "mercenary";
    hits_on: number;
    faces: number[];
    hits: number;
  }[];
  hits: number;
  lost?: Units;
  damaged?: Units;
  evasions?: (ItemNamed & { face: number; needs: number; dodged?: true })[];
}

export interface Combatant extends Stack {
  side: SideId;
  mercenaries?: string[];
  left: Units;
}

export type Fate = "killed" | "captured" | "fled";
export type Peril = "fire" | "battle" | "lost" | "failed_invasion" | "invaded" | "planet_lost";
type By = { player: Id };

export type ForumEvent = GameEvent & { turn: number; phase: Phase } & (
    | { type: "resolved"; trigger: Trigger; missing?: Id[] }
    | { type: "resolution_paused"; done: number }
    | { type: "phase_opened"; next: Phase; next_turn: number }
    /** Secret. `code` is a refusal's. With `partly`, the rest of the order was carried out. */
    | ({ type: "order_failed"; order: number; do: Deed; code: string; partly?: true } & By)
    | ({ type: "strategy_taken"; strategy: Strategy; counters?: number; goods?: number } & By)
    | ({ type: "systems_closed"; systems: Id[] } & By)
    | ({ type: "bill_proposed" } & By & ItemNamed)
    | ({ type: "readiness_placed"; system: Id } & By)
    | ({ type: "marker_removed"; planet: Id } & By)
    | ({ type: "activation"; do: Deed; systems: Id[]; counters: number } & By)
    | ({ type: "activation_skipped" } & By)
    | ({ type: "jumped"; from: Id; to: Id } & By)
    /** `route` is what was flown, after `from`. */
    | ({ type: "fleet_moved"; from: Id; route: Id[]; units: Units; people?: string[] } & By & {
          stopped?: "enemy" | "face_down" | "closed";
        })
    | ({
        type: "volley";
        cause: "pds" | "sweep" | "mines" | "bombardment" | "ground_pds";
        system: Id;
        planet?: Id;
        by: SideId;
        at: SideId;
      } & Volley)
    | {
        type: "battle";
        system: Id;
        planet?: Id;
        attacker: Combatant;
        defender: Combatant;
        rounds: { barrage?: true; attacker: Volley; defender: Volley }[];
        winner?: SideId;
      }
    | ({
        type: "units_lost";
        cause: "cargo" | "fleet_limit" | "scrapped" | "dead";
        units: Units;
      } & By &
        Posted)
    | ({ type: "troops_lifted"; planet: Id; units: Units } & By)
    | { type: "troops_landed"; side: SideId; planet: Id; units: Units }
    | ({ type: "marker_found"; planet: Id; infantry?: number } & By & ItemNamed)
    | ({ type: "scouted"; planets: Id[] } & By)
    | ({ type: "razed"; planet: Id; face: number; cards: number; outrage?: true } & By)
    | ({ type: "leader_fate"; peril: Peril; fate: Fate; face?: number; captor?: Id } & By &
        ItemNamed)
    | ({ type: "built"; system: Id; units: Units; price: number; goods?: number } & By)
    | ({ type: "researched"; price: number; goods?: number } & By & ItemNamed)
    | ({ type: "treaty_paid"; from: Id; goods: number } & By)
    | { type: "treaty_signed"; players: [Id, Id] }
    | {
        type: "treaty_ended";
        players: [Id, Id];
        cause: "battle" | "broken" | "guild" | "dead";
        player?: Id;
      }
    | ({ type: "mercenary_paid" | "mercenary_left" | "leader_executed" } & By & ItemNamed)
    | ({ type: "mercenary_hired" | "revived" } & By & ItemNamed & Posted)
    | ({ type: "leader_handed"; to: Id } & By & ItemNamed)
    | ({ type: "person_posted"; captor?: Id } & By & ItemNamed & Posted)
    | ({ type: "voted"; ayes: Record<Id, number>; noes: Record<Id, number> } & ItemNamed & {
          passed?: true;
          tie?: true;
          law?: true;
        })
    | ({ type: "throne_held" } & By)
    | ({ type: "limit_changed"; unit?: Unit; limit: number } & By)
    | ({ type: "revolted"; planet: Id } & By)
    | ({ type: "race_died" } & By)
    | { type: "lazax_rolled"; face: number; vp: number }
    | ({ type: "lazax_announced"; system: Id; planet?: Id; from?: Id } & By)
    | ({ type: "lazax_arrived"; system: Id; units: Units } & By)
    | ({ type: "home_disabled"; planet: Id } & By)
    | ({ type: "final_began"; system: Id; units: Units; lazax: Units } & By)
    | ({ type: "final_lost"; vp: number } & By)
  );
