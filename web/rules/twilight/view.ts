// Twilight's views and events, as far as both variants share them.
// What is secret, empty or false is absent.
import type { TwilightCommand, TwilightTools } from "wire/twilight";
import type { Of } from "../../lib/entry/traits";
import type { GameEvent, Id, View } from "../../lib/protocol";

/** Stands for the game master where a player's id would. */
export const GM = "gm";

export type Units = Of<TwilightCommand, "set_units">["units"];
export type Unit = keyof Units;
/** In the order in which dice are dealt. These lists are spelt out so that the map needs no schema. */
export const UNITS: Unit[] = [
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
];

/** `damaged` are among `units`. */
export interface Stack {
  units: Units;
  damaged?: Units;
}

/** `cost` buys `per` units. What costs 0 cannot be built, and a `limit` of 0 is none. */
export type UnitValues = Required<
  NonNullable<Of<TwilightCommand, "set_values">["changes"]["tank"]>
>;
export const STATS: (keyof UnitValues)[] = [
  "cost",
  "per",
  "move",
  "combat",
  "shots",
  "armour",
  "carries",
  "limit",
  "barrage",
  "range",
];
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
  /** How many lie face down in its space. */
  markers?: number;
  /** Whose command counters lie here. */
  activated?: Id[];
  /** By player: ships, their cargo, and mines. */
  space?: Record<Id, Stack>;
}

export const SYSTEM_FLAGS = ["face_down", "blocked", "start", "centre"] as const;

export interface Planet extends Partial<Stack> {
  name: string;
  system: Id;
  resources: number;
  influence: number;
  owner?: Id;
  exhausted?: true;
  station?: true;
}

/** A planet, or a system's space. */
export type Place = { planet?: Id; system?: Id };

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

export type ItemKind = Of<TwilightCommand, "deal">["kind"];
export const ITEM_KINDS: ItemKind[] = [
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
];
type ItemPlace = Of<TwilightCommand, "move_item">["to"];

/** Races, technologies and strategies are always listed; other items only if the viewer knows them. */
export interface Item {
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
  /** A bill's, unless it is voted for or against. */
  options?: string[];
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

export type Modifier = Omit<Of<TwilightCommand, "add_modifier">, "type">;

export interface Post {
  at_ms: number;
  title: string;
  text?: string;
}

type Rules = Omit<Of<TwilightCommand, "set_mail_rules">, "type"> &
  Omit<Of<TwilightCommand, "set_forum_rules">, "type">;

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
  /** The variant's settings, as `set_mail_rules` or `set_forum_rules` names them. */
  rules: Rules;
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

export type OddsRequest = TwilightTools["odds"];
export type Force = OddsRequest["attacker"];
export type Loss = NonNullable<Force["order"]>[number];

export interface Odds {
  attacker: number;
  draw: number;
  defender: number;
  /** Both are left with units that cannot hit. */
  stalemate?: number;
}

// ── Events ──

export const ACCOUNTS = ["vp", "goods", "counters", "strategy_counters", "fleet_limit"] as const;
type Account = (typeof ACCOUNTS)[number];
type Why = { reason?: string };
/** What was paid, with a command counter, where no strategy made it free. */
type Bought = { influence?: number };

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
    | ({ type: "units_set"; planet?: Id; system?: Id; player?: Id; landed?: true } & Stack & Why)
    | { type: "activation_set"; system: Id; player: Id; activated: boolean }
    | ({ type: "values_set"; player?: Id; changes: UnitChanges } & Why)
    | ({ type: "adjusted"; player: Id; what: Account; by: number } & Why)
    | { type: "player_set"; player: Id }
    | { type: "table_set"; speaker?: Id; reversed?: boolean; goal?: number }
    | { type: "rules_set"; rules: Rules }
    | { type: "turned_up"; system: Id; player?: Id }
    /** `destroyed` is what still stood there, such as PDS and docks. */
    | ({
        type: "planet_taken";
        planet: Id;
        player?: Id;
        from?: Id;
        annexed?: true;
        destroyed?: Units;
      } & Bought)
    | ({ type: "item_defined" } & ItemNamed)
    | ({ type: "item_given" | "item_discarded"; player?: Id; stolen?: true } & ItemNamed & Bought)
    | ({ type: "item_moved"; to: ItemPlace; player?: Id } & Place & ItemNamed)
    | ({ type: "item_played"; player: Id; note?: string } & ItemNamed)
    | ({ type: "shown"; player: Id; system?: Id; planet?: Id } & Partial<ItemNamed>)
    | ({ type: "scored"; player: Id; vp: number } & ItemNamed)
    | { type: "goods_given"; player: Id; to: Id; goods: number }
    | ({ type: "modifier_added" | "modifier_dropped" } & Modifier)
    | { type: "news"; title: string; text?: string }
    | { type: "message"; player: Id; subject: string; text: string; from_gm?: true }
    | { type: "game_over"; player?: Id }
  );
