// Twilight's views, commands and events: first what both variants share, then the mail variant.
// What is secret, empty or false is absent.
import type { GameEvent, Id, View } from "../../lib/protocol";

/** In the order in which dice are dealt. */
export const UNITS = [
  "infantry",
  "shock_troop",
  "tank",
  "carrier",
  "fighter",
  "destroyer",
  "cruiser",
  "dreadnought",
  "war_sun",
  "flagship",
  "pds",
  "mine",
  "dock",
] as const;
export type Unit = (typeof UNITS)[number];
export type Units = Partial<Record<Unit, number>>;

/** `damaged` are among `units`. */
export interface Stack {
  units: Units;
  damaged?: Units;
}

export interface UnitValues {
  /** `cost` buys `per` units. What costs 0 cannot be built. */
  cost: number;
  per: number;
  move: number;
  combat: number;
  shots: number;
  armour: number;
  carries: number;
  /** 0 for none. */
  limit: number;
  barrage: number;
  range: number;
}
export type UnitChanges = Partial<Record<Unit, Partial<UnitValues>>>;

/** While it is face down, only the GM and those who have looked get `name`, `wormhole` and planets. */
export interface System {
  q: number;
  r: number;
  name?: string;
  wormhole?: string;
  face_down?: true;
  blocked?: true;
  start?: true;
  centre?: true;
  /** Whose command counters lie here. */
  activated?: Id[];
  /** By player: ships, their cargo, and mines. */
  space?: Record<Id, Stack>;
}

export interface Planet extends Partial<Stack> {
  name: string;
  system: Id;
  resources: number;
  influence: number;
  owner?: Id;
  exhausted?: true;
  station?: true;
}

export interface Message {
  at_ms: number;
  subject: string;
  text: string;
  from_gm?: true;
}

export interface Player {
  name: string;
  colour: string;
  home?: Id;
  /** An item. A race drawn blind is here for its holder and the GM alone, until it is shown. */
  race?: Id;
  goods: number;
  vp: number;
  /** The command pool. */
  counters: number;
  strategy_counters: number;
  fleet_limit: number;
  /** With this player's changes. */
  units: Record<Unit, UnitValues>;
  /** How many items of each kind are held face down. */
  hand?: Partial<Record<ItemKind, number>>;
  /** These two are for the player and the GM. Older messages are in `log?type=message`. */
  notes?: string;
  messages?: Record<string, Message>;
}

export const ITEM_KINDS = [
  "race",
  "technology",
  "strategy",
  "action_card",
  "political_card",
  "public_objective",
  "secret_objective",
  "preliminary_objective",
  "racial_objective",
  "marker",
  "leader",
  "representative",
  "mercenary",
  "agreement",
  "other",
] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];
export type ItemPlace = "deck" | "hand" | "table" | "discard" | "out";

export interface ItemDefinition {
  name: string;
  kind: ItemKind;
  /** A strategy's number, an objective's VP. */
  value?: number;
  text?: string;
  /** Numbers that a variant reads, such as a strategy's `secondary_cost`. */
  traits?: Record<string, number>;
  /** A race's starting units, and what a race or a technology changes for its holder. */
  units?: Units;
  changes?: UnitChanges;
}

/** Races, technologies and strategies are always listed; other items only if the viewer knows them. */
export interface Item extends ItemDefinition {
  /** Absent where the viewer cannot tell. */
  place?: ItemPlace;
  holder?: Id;
  system?: Id;
  planet?: Id;
  open?: true;
  bonus?: number;
  /** Who knows this technology, or has scored this objective. */
  gained_by?: Id[];
}

export type Theatre = "space" | "ground" | "pds";
export type Duration = "roll" | "battle" | "round" | "game";

export interface Modifier {
  player: Id;
  by: number;
  unit?: Unit;
  theatre?: Theatre;
  system?: Id;
  lasts: Duration;
  reason: string;
}

export interface Post {
  at_ms: number;
  title: string;
  text?: string;
}

export interface SharedView<Event extends GameEvent = SharedEvent> extends View<Event> {
  variant: "mail" | "forum";
  /** 0 during the set-up. */
  round: number;
  goal: number;
  over?: true;
  winner?: Id;
  speaker?: Id;
  reversed?: true;
  /** Until then the GM may send `generate_board`. */
  board_fixed?: true;
  /** The players, clockwise. */
  seats: Id[];
  units: Record<Unit, UnitValues>;
  players: Record<Id, Player>;
  systems: Record<Id, System>;
  planets: Record<Id, Planet>;
  /** Face-down markers on each planet. */
  markers?: Record<Id, number>;
  items: Record<Id, Item>;
  /** Under their numbers, as is `news`. Older posts are in `log?type=news`. */
  modifiers: Record<string, Modifier>;
  news: Record<string, Post>;
  /** For a player: the items that `play_item` and `discard_item` would take. */
  playable?: Id[];
}

// ── Odds: POST /rulesets/twilight/aids/odds, with no key ──

export type Loss =
  | "armour"
  | "mercenary"
  | "empty_carrier"
  | "loaded_carrier"
  | Exclude<Unit, "carrier" | "pds" | "mine" | "dock">;

/** At most 40 units that fight, and 120 dice. Cargo may be listed, and does not fight. */
export interface Force extends Stack {
  /** A player's `units` will do. */
  values?: UnitChanges;
  /** Added to every die, and to those of one kind. */
  modifier?: number;
  modifiers?: Units;
  /** These are lost first; the rest follow in the default order. */
  order?: Loss[];
  /** By default, as many as the cargo needs. */
  loaded_carriers?: number;
}

export interface OddsRequest {
  attacker: Force;
  defender: Force;
  ground?: boolean;
  /** False once the barrage is over. */
  barrage?: boolean;
}

export interface Odds {
  attacker: number;
  draw: number;
  defender: number;
  /** Both are left with units that cannot hit. */
  stalemate?: number;
}

// ── Commands of both variants ──

export type Account = "goods" | "vp" | "counters" | "strategy_counters" | "fleet_limit";
type Why = { reason?: string };

/** A player sends these for themself; the GM for anybody. */
export type SharedPlayerCommand = { player: Id } & (
  | { type: "play_item"; item: Id; note?: string }
  | { type: "discard_item"; item: Id }
  | { type: "give_goods"; to: Id; goods: number }
  /** From the player to the GM; or, sent by the GM, to the player. */
  | { type: "message"; subject: string; text: string }
  | { type: "write_notes"; text: string }
);

export type SharedGmCommand =
  /** Also the tool `generate`, which takes `players` too and gives a campaign as `{file}`. */
  | { type: "generate_board"; rings?: number; face_down?: number; wormholes?: number }
  /** Adds or edits: what is left out stays. A new one needs `q` and `r`. "" removes a wormhole. */
  | ({
      type: "set_system";
      system: Id;
      q?: number;
      r?: number;
      name?: string;
      wormhole?: string;
    } & {
      [flag in "face_down" | "blocked" | "start" | "centre"]?: boolean;
    })
  /** A new one needs `system` and `name`. `owner` may be "nobody". */
  | ({ type: "set_planet"; planet: Id; system?: Id; name?: string; owner?: Id } & {
      [amount in "resources" | "influence"]?: number;
    } & { [flag in "exhausted" | "station" | "removed"]?: boolean })
  /** Replaces a planet's units, or a player's in a system's space. */
  | ({ type: "set_units"; planet?: Id; system?: Id; player?: Id } & Stack & Why)
  | { type: "set_activation"; system: Id; player: Id; activated: boolean }
  /** For all, or for one player. `reset` first drops that player's changes, or restores T1's. */
  | ({ type: "set_values"; player?: Id; changes: UnitChanges; reset?: boolean } & Why)
  | ({ type: "adjust"; player: Id; account: Account; by: number } & Why)
  | { type: "set_table"; speaker?: Id; reversed?: boolean; goal?: number }
  | ({ type: "define_item"; item: Id } & ItemDefinition)
  /** At random from the deck: to a player, or with none face up onto the table. */
  | { type: "deal"; kind: ItemKind; player?: Id; count?: number }
  /** `hand` needs `player`. With `deck`, `player` forgets that technology. */
  | { type: "move_item"; item: Id; to: ItemPlace; player?: Id; open?: boolean; planet?: Id }
  /** Lets one player look at a hidden item or a face-down system. */
  | { type: "show"; player: Id; item?: Id; system?: Id }
  | { type: "score"; player: Id; item: Id }
  | ({ type: "add_modifier" } & Modifier)
  | { type: "drop_modifier"; modifier: number }
  | { type: "post_news"; title: string; text?: string }
  | { type: "end_game"; winner?: Id };

/** Events name an item by `item`, `name` and `kind`, since the viewer may not have it listed. */
export interface ItemNamed {
  item: Id;
  name: string;
  kind: ItemKind;
}

export type SharedEvent = GameEvent &
  (
    | { type: "board_generated" }
    | { type: "system_set"; system: Id }
    | { type: "planet_set"; planet: Id; name: string }
    | ({ type: "units_set"; planet?: Id; system?: Id; player?: Id } & Stack & Why)
    | { type: "activation_set"; system: Id; player: Id; activated: boolean }
    | ({ type: "values_set"; player?: Id; changes: UnitChanges } & Why)
    | ({ type: "adjusted"; player: Id; what: Account; by: number } & Why)
    | { type: "table_set"; speaker?: Id; reversed?: boolean; goal?: number }
    | { type: "turned_up"; system: Id; player?: Id }
    | { type: "planet_taken"; planet: Id; player?: Id; from?: Id }
    | ({ type: "item_defined" } & ItemNamed)
    | ({ type: "item_given" | "item_discarded"; player?: Id } & ItemNamed)
    | ({ type: "item_moved"; to: ItemPlace; player?: Id; planet?: Id } & ItemNamed)
    | ({ type: "item_played"; player: Id; note?: string } & ItemNamed)
    | ({ type: "shown"; player: Id; system?: Id } & Partial<ItemNamed>)
    | ({ type: "scored"; player: Id; vp: number } & ItemNamed)
    | { type: "goods_given"; player: Id; to: Id; goods: number }
    | ({ type: "modifier_added" | "modifier_dropped" } & Modifier)
    | { type: "news"; title: string; text?: string }
    | { type: "message"; player: Id; subject: string; text: string; from_gm?: true }
    | { type: "game_over"; player?: Id }
  );

// ── The mail variant ──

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
    "pre_combat",
    "barrage",
    "retreats",
    "battle_roll",
    "battle_losses",
    "landing",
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

/** Rolls for neutral troops, and those asked of the GM, are under this id. */
export const GM = "gm";

export type Purpose = "seats" | "races" | "pds" | "barrage" | "battle" | "invasion" | "other";
export type Effect = "race" | "technology" | "card";

export interface Dealt {
  unit: Unit;
  hits_on: number;
  faces: number[];
  hits: number;
}

export interface Roll {
  /** Every die rolled. Those beyond `needed` are cut. */
  faces: number[];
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
   * "SEED:REQUEST:PLAYER:i") mod 10. `aids/check_roll` ({seed, request, player, count}) gives
   * {commitment, faces}, and needs no key.
   */
  seed?: string;
  /** The open requests and the latest others, by number. Every roll is in `log?type=rolled`. */
  requests: Record<string, RollRequest>;
  /** How often each face from 1 to 10 has come up, by player. */
  tally: Record<Id, number[]>;
}

export interface Setup {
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
export interface Source extends Stack {
  to: Id;
  planets?: Record<Id, Units>;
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
  move_units?: { sources: Record<Id, Source> };
  announce_retreat?: { systems: Id[] };
  /** `armour` is what can still absorb a hit; `lose` and `damage` are the default choice. */
  take_losses?: { hits: number; units: Units; armour: Units; lose: Units; damage: Units };
  /** What can land on each planet. Planets of one system share it. */
  land?: { planets: Record<Id, Units> };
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

export interface Move extends Stack {
  from: Id;
  /** Lifts the units from this planet of that system. */
  planet?: Id;
}

/** `if_stage` makes a late or second press `stale`. */
export type MailCommand = { if_stage?: Stage } & (
  | ({ player: Id } & (
      | { type: "pick_seat"; seat: number }
      /** With no item, passes. */
      | { type: "pick_race"; item?: Id }
      | { type: "keep_race"; keep: boolean }
      | { type: "bid_position"; system: Id; bid: number }
      /** With no bid, passes. */
      | { type: "bid_speaker"; bid?: number }
      /** `counters` of its bonus markers become command counters, and the rest goods. */
      | { type: "pick_strategy"; item: Id; counters?: number }
      | { type: "activate"; system: Id }
      | { type: "transfer"; systems: [Id, Id] }
      | { type: "play_strategy" | "pass" }
      | { type: "card_action"; item: Id; note?: string }
      | { type: "secondary"; use: boolean }
      | { type: "move_units"; moves: Move[] }
      /** With no system, stays. */
      | { type: "announce_retreat"; to?: Id }
      /** With neither, takes the default choice. */
      | { type: "take_losses"; lose?: Units; damage?: Units }
      | { type: "land"; planets: Record<Id, Units> }
      /** Troops and PDS go to `planet`, or to the first dock's; a new dock goes to `site`. */
      | { type: "produce"; units: Units; system?: Id; planet?: Id; site?: Id; exhaust?: Id[] }
      | { type: "claim"; items: Id[] }
      | { type: "redistribute"; counters: number; strategy_counters: number; fleet_limit: number }
    ))
  /** `player` may be `GM`. No correction touches it, nor `open_game` or `reveal_seed`. */
  | { type: "roll"; player: Id; request: number; count: number }
  | { type: "open_game" | "proceed" | "reveal_seed" }
  | {
      type: "request_roll";
      players: Id[];
      reason: string;
      dice?: number;
      hits_on?: number;
      effect?: Effect;
    }
  | { type: "withdraw_request"; request: number }
  | { type: "end_action"; reason?: string }
);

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
    | { type: "moved"; player: Id; from: Id; to: Id; units: Units }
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
