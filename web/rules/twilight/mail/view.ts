// The mail variant's views and events. What is secret, empty or false is absent.
import type { GameEvent, Id } from "../../../lib/protocol";
import type { ItemNamed, OddsRequest, SharedEvent, SharedView, Stack, Unit, Units } from "../view";

export const STAGES = {
  setup: [
    "opening",
    "seat_roll",
    "seat_pick",
    "race_roll",
    "race_pick",
    "race_draw",
    "position_auction",
    "speaker_auction",
    "objective_discard",
  ],
  strategy: ["strategy_pick"],
  action: [
    "action",
    "secondary",
    "resolution",
    "movement",
    "pds_fire",
    "pds_losses",
    "mines",
    "pre_combat",
    "barrage",
    "retreats",
    "battle_roll",
    "battle_losses",
    "landing",
    "bombardment",
    "bombardment_losses",
    "ground_pds",
    "ground_pds_losses",
    "invasion_roll",
    "invasion_losses",
    "production",
  ],
  status: [
    "claims",
    "scoring",
    "progression",
    "exchange",
    "racial_technology",
    "refresh",
    "hand_limit",
    "redistribution",
    "fleet_upkeep",
  ],
  end: ["seed_reveal", "ended"],
} as const;
export type Phase = keyof typeof STAGES;
export type Stage = (typeof STAGES)[Phase][number];

export type Purpose =
  | "seats"
  | "races"
  | "pds"
  | "mines"
  | "barrage"
  | "battle"
  | "bombardment"
  | "ground_pds"
  | "invasion"
  | "other";
type Effect = "race" | "technology" | "card";

interface Dealt {
  unit: Unit;
  hits_on: number;
  faces: number[];
  hits: number;
}

export interface Roll {
  /** Every die rolled. Those beyond `needed` are cut. */
  faces: number[];
  /** Drawn as the roll is made. Absent with no dice, and from the rolls of release 1.0.0. */
  salt?: string;
  needed?: number;
  dealt?: Dealt[];
  hits?: number;
}

export interface RollRequest {
  at_ms: number;
  purpose: Purpose;
  /** Of the GM's own requests. */
  reason?: string;
  effect?: Effect;
  hits_on?: number;
  system?: Id;
  /** Who must roll, with the dice needed; 0 where the GM did not say. */
  dice: Record<Id, number>;
  rolls?: Record<Id, Roll>;
  open?: true;
}

export interface DiceBot {
  /** SHA-256 of the seed's 64 hex digits. */
  commitment?: string;
  /**
   * At the end. Die i (from 1) shows 1 + (the first 12 hex digits of the SHA-256 of
   * "SEED:REQUEST:PLAYER:i:SALT") mod 10; with no salt, the text ends at i. `aids/check_roll`
   * ({seed, request, player, count, salt}) gives {commitment, faces}, and needs no key.
   */
  seed?: string;
  /** The open requests and the latest others, by number. Every roll is in `log?type=rolled`. */
  requests: Record<string, RollRequest>;
  /** How often each face from 1 to 10 has come up, by player. */
  tally: Record<Id, number[]>;
}

interface Setup {
  /** Highest first, once the latest roll has no ties left. */
  order?: Id[];
  /** Those who passed in the draft. */
  blind?: Id[];
  flags?: Record<Id, { system: Id; bid: number }>;
  speaker_bid?: { player: Id; bid: number };
  /** Out of the speaker's auction. */
  out?: Id[];
}

export interface Battle {
  system: Id;
  /** Of an invasion. */
  planet?: Id;
  round: number;
  attacker: Id;
  /** `GM` for neutral troops. */
  defender: Id;
  /** The forces as they stand, ready for the odds tool. */
  odds: OddsRequest;
  retreats?: Record<Id, Id>;
}

export interface Action {
  player: Id;
  kind: "tactical" | "transfer" | "strategy" | "card";
  systems?: Id[];
  item?: Id;
  /** Who has used the secondary ability. */
  followers?: Id[];
  /** Hits still to be taken. */
  hits?: Record<Id, number>;
  /** Troops that are invading, by planet. */
  landed?: Record<Id, Stack>;
  battle?: Battle;
}

/** What may leave one system: from its space, and from its planets. */
interface Leaving extends Stack {
  planets?: Record<Id, Units>;
}

export interface Source extends Leaving {
  to: Id;
  /** The cargo that its ships could pick up on their way, by system. */
  stops?: Record<Id, Leaving>;
}

/** The battle that an attack would begin, before any unit has come. */
export interface Prospect {
  /** Absent for neutral troops. */
  defender?: Id;
  odds: OddsRequest;
}

/** A key is there exactly when that command can be sent now. A preview checks a filled-in one. */
export interface Legal {
  /** The dice needed, by request. */
  roll?: { requests: Record<string, number> };
  pick_seat?: { seats: number };
  pick_race?: { items: Id[] };
  keep_race?: { item: Id; redraws: number };
  /** The least bid for each position. */
  bid_position?: { systems: Record<Id, number>; max: number };
  /** `min` is above `max` for one who can only pass. */
  bid_speaker?: { min: number; max: number; may_pass?: true };
  /** The game waits for `count` of these to be discarded. */
  discard_item?: { items: Id[]; count: number };
  pick_strategy?: { items: Id[] };
  /** For each system that can be activated, the ships that could reach it. */
  activate?: { systems: Record<Id, Units> };
  /** For each system, those that it can be paired with. */
  transfer?: { systems: Record<Id, Id[]> };
  play_strategy?: { item: Id };
  card_action?: { items: Id[] };
  pass?: Record<string, never>;
  secondary?: { item: Id; cost: number; may_use?: true };
  move_units?: { sources: Record<Id, Source>; battle?: Prospect };
  announce_retreat?: { systems: Id[] };
  /** `armour` is what can still absorb a hit; `lose` and `damage` are the default choice. */
  take_losses?: { hits: number; units: Units; armour: Units; lose: Units; damage: Units };
  /** What can land on each planet. Planets of one system share it. */
  land?: { planets: Record<Id, Units>; battles?: Record<Id, Prospect> };
  produce?: {
    systems: Record<
      Id,
      {
        capacity: number;
        /** The most of each kind that limits and a blockade allow. */
        units: Units;
        /** Planets with a dock, and those that could get one. */
        docks: Id[];
        sites: Id[];
      }
    >;
    /** Planets that can be exhausted, with their resources. Goods pay the rest. */
    planets: Record<Id, number>;
    goods: number;
  };
  claim?: { items: Id[] };
  redistribute?: { total: number; least_fleet_limit: number };

  // The GM's.
  open_game?: Record<string, never>;
  proceed?: Record<string, never>;
  request_roll?: { effects?: Effect[] };
  withdraw_request?: { requests: number[] };
  end_action?: Record<string, never>;
  /** The claims that have not been scored yet. */
  score?: { claims: Record<Id, Id[]> };
  reveal_seed?: Record<string, never>;
}

export interface MailView extends SharedView<SharedEvent | MailEvent> {
  variant: "mail";
  phase: Phase;
  stage: Stage;
  /** Whom the stage waits for, `GM` included. Open requests in `dice` wait besides. */
  waiting: Id[];
  setup?: Setup;
  /** In the cards' order, from the action phase on. */
  turns?: { player: Id; item?: Id; played?: true; passed?: true }[];
  action?: Action;
  /** At `fleet_upkeep`: by how much each fleet limit is above 8. */
  upkeep?: Record<Id, number>;
  dice: DiceBot;
  /** The viewer's; and for the GM, who may act for anybody, each player's. */
  legal?: Legal;
  legal_of?: Record<Id, Legal>;
}

export type MailEvent = GameEvent &
  (
    | { type: "seed_committed"; commitment: string }
    | { type: "seed_revealed"; seed: string }
    | { type: "roll_requested"; request: number; purpose: Purpose; players: Id[]; reason?: string }
    | { type: "request_withdrawn"; request: number }
    | ({ type: "rolled"; request: number; player: Id; purpose: Purpose } & Roll & {
          reason?: string;
          /** The GM pressed for the player. */
          by_gm?: true;
        })
    | { type: "seated"; seats: Id[] }
    | { type: "race_passed" | "race_kept" | "speaker_passed" | "passed"; player: Id }
    | ({ type: "race_shown"; player: Id } & ItemNamed)
    | { type: "position_bid"; player: Id; system: Id; bid: number; outbid?: Id }
    | { type: "speaker_bid" | "speaker_won"; player: Id; bid: number }
    /** Everybody's goods after the positions' auction, and after the shift. */
    | { type: "positions_settled" | "goods_levelled"; goods: Record<Id, number> }
    | { type: "phase_began"; round: number; phase: Phase }
    | ({ type: "strategy_picked"; player: Id; counters?: number; goods?: number } & ItemNamed)
    | ({ type: "strategy_played"; player: Id } & ItemNamed)
    | ({ type: "secondary_answered"; player: Id; used?: true } & ItemNamed)
    | { type: "activated"; player: Id; systems: Id[] }
    | { type: "moved"; player: Id; from: Id; to: Id; units: Units; via?: Id[] }
    | { type: "battle_began"; system: Id; planet?: Id; attacker: Id; defender: Id }
    | { type: "retreat_announced" | "retreated"; player: Id; to: Id }
    | {
        type: "losses";
        player: Id;
        system: Id;
        cause: Purpose | "cargo" | "fleet_limit";
        lost: Units;
        damaged?: Units;
      }
    | { type: "battle_ended"; system: Id; planet?: Id; winner?: Id }
    | { type: "landed"; player: Id; planet: Id; units: Units }
    | { type: "produced"; player: Id; system: Id; units: Units; price: number; goods?: number }
    | { type: "action_ended"; player: Id; reason?: string }
    | { type: "claimed"; player: Id; items: Id[] }
    | {
        type: "redistributed";
        player: Id;
        counters: number;
        strategy_counters: number;
        fleet_limit: number;
      }
  );
