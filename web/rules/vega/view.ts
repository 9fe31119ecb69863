// A Vega III campaign as the server shows it. What is secret or does not exist is absent. The order
// of keys means nothing: `index` is the campaign file's order.
import type { GameEvent, Id, View } from "../../lib/protocol";

/** A zone's id, or "space". */
export type Place = Id;
export type Feature = "ct" | "spaceport" | "comms" | "weather";
export type Weather = "clear" | "acid_rain" | "em_storm" | "solar_bombardment";
export type Reveal = "nobody" | "alliance" | "everyone";
export const COMMS_USES = [
  "reroll_reserve",
  "reroll_scatter",
  "jam_reserve",
  "jam_scatter",
] as const;
export type CommsUse = (typeof COMMS_USES)[number];
export type SheetStatus = "submitted" | "agreed" | "disputed";
export type Amounts = Record<Id, number>;

export interface Alliance {
  index: number;
  name: string;
  colour: string;
  pp: number;
  /** Equal PP share a rank. */
  rank: number;
  /** Zones that it cannot enter: two others are fighting there. */
  barred: Id[];
  /** How many armies it has, retired ones aside. */
  size: number;
}

export interface Planet {
  index: number;
  name: string;
  /** The alliance that holds it whole. */
  holder?: Id;
  /** It has a weather centre, so each round rolls for its zones. */
  weather?: true;
}

export interface Zone {
  index: number;
  name: string;
  planet: Id;
  adjacent: Id[];
  /** Where one move goes from here. */
  reach: Place[];
  /** Those that stand on it, in the campaign file's order. */
  armies: Id[];
  features: Feature[];
  recovery?: number;
  owner?: Id;
  yield?: number;
  /** What the planet adds to its next production. */
  bonus?: number;
  stock: number;
  next_ms?: number;
  forecast?: Weather;
}

export interface Army {
  index: number;
  name: string;
  /** In place of a name that another army has too: with its player's, or a number. */
  title?: string;
  commander: string;
  alliance: Id;
  points: number;
  at: Place;
  reveal: Reveal;
  px?: number;
  /** It has no turn left in this round. */
  played?: true;
  engaged?: true;
  /** The zone where its contingent is. */
  contingent?: Id;
  /** It has left the campaign; its name is kept for the log. */
  retired?: true;
  /** For its commander and referees. */
  plan?: Plan;
  /** For the same: how many shipments meant for it were intercepted. */
  missed_shipments?: number;
  /** Its player is out of the hall. */
  away?: true;
  /** Its player has answered the roll call. With `away`, they ask to come back. */
  here?: true;
  games: number;
  waiting_since_ms?: number;
  /** When its wait passes the organiser's limit. */
  too_long_ms?: number;
  asks?: Wish;
  /** After the end. */
  figures?: PlayerFigures;
}

/** Set by `ask` or `offer`; dropped by `unask`, or once it is granted or pointless. */
export interface Wish {
  for: "game" | "break" | "contingent";
  opponent?: Id;
  zone?: Id;
  points?: number;
}

/** Time away or in a truce is neither idle nor played. */
export interface PlayerFigures {
  games: number;
  idle_ms: number;
  played_ms: number;
  longest_wait_ms: number;
  /** Games against somebody whom they had met. */
  rematches: number;
  /** The most games against one opponent. */
  most_meetings: number;
}

export interface Spread {
  least: number;
  median: number;
  most: number;
}

/** Over all players but those who retired, or who are away and never played. */
export interface HallFigures {
  players: number;
  idle_ms: number;
  played_ms: number;
  longest_wait_ms: Spread;
  games: Spread;
  rematches: number;
  most_meetings: number;
}

export interface Hall {
  /** The armies whose players have no game, longest wait first. */
  waiting: Id[];
  /** The zones with a battle, soonest free first. */
  busy: Id[];
  /** After the end. */
  figures?: HallFigures;
}

/** Set by `plan {army, to, take?}`, where `to` may be "stay"; dropped by `unplan {army}`. */
export interface Plan {
  to: Place;
  take: boolean;
  /** Its turn has come and it was not carried out: the commander is asked. */
  held?: "occupants_changed" | "illegal" | "corrected" | "truce";
}

export interface Round {
  number: number;
  order: Id[];
  turn?: Id;
  next?: Id;
  moved?: true;
  /** When the turn timer ends this turn. */
  ends_ms?: number;
  /** The earliest time at which the server draws the next round, and what it waits for besides. */
  next_ms?: number;
  awaits?: "turns" | "armies";
}

/** What a sheet says. A veiled referee is shown nothing of the recovered PX. */
export interface Figures {
  by: Id;
  /** For a giving up, those that make the same margin. */
  vp: Amounts;
  /** The side that gives up, and the other figures of a `concede`. */
  concedes?: Id;
  objectives?: number;
  scored?: number;
  /** Absent for a draw. */
  winner?: Id;
  margin: number;
  /** By army. Referees see all; a commander sees their own, and those that they wrote. */
  recovered?: Amounts;
  /** By side, on a zone with a recovery scenario. Agreeing covers these and the VP. */
  recovered_totals?: Amounts;
}

/** The fields of the `result` that confirms a sheet. */
export interface ReadyResult {
  zone: Id;
  vp: Amounts;
  recovered?: Amounts;
  /** In place of `recovered`, for a veiled referee. */
  recovered_from?: Id;
  /** The winners' own split. */
  weights?: Amounts;
}

/** The fields of the `concede` that confirms a giving up. */
export interface ReadyConcession {
  zone: Id;
  alliance: Id;
  objectives: number;
  scored: number;
  recovered?: Amounts;
  recovered_from?: Id;
  weights?: Amounts;
}

/** One side's own sheet: what it submitted, or what it agreed to. */
export interface Claim extends Figures {
  /** The sheet's `revision` when this was written. */
  revision: number;
  /** Commanders whose share is hidden from this one. A `submit` that names none keeps them. */
  unseen?: Id[];
  /** For referees: one or the other. */
  result?: ReadyResult;
  concede?: ReadyConcession;
}

/** Both sides' sheets. Its own figures are those last submitted or answered. */
export interface Sheet extends Figures {
  status: SheetStatus;
  /** Rises with each `submit`, `agree` and `dispute`. */
  revision: number;
  /** By side. One that has not answered, or has only disputed, has none. */
  claims: Record<Id, Claim>;
  /** For a commander: the answers to the other side's claim that would change the status. */
  answers?: ("agree" | "dispute")[];
  /** For a commander whose side has yet to answer. */
  awaited?: true;
  /** For a commander: once agreed it ends the battle, unless the other side has split its spoils. */
  closes?: true;
  /** For referees, unless it is disputed. */
  result?: ReadyResult;
  concede?: ReadyConcession;
  /** A correction has stopped it from closing the battle by itself. */
  held?: true;
}

export interface Battle {
  /** To send as `if_battle`, as `round.number` is sent as `if_round`. */
  number: number;
  phase: "pending" | "fighting";
  attacker: Id;
  defender: Id;
  opened_ms: number;
  begun_ms?: number;
  /** With a game length: when the fighting is due to end, and when the table should be free. */
  due_ms?: number;
  free_ms?: number;
  /** The commanders who have said that it may begin. */
  ready?: Id[];
  /** The senders of contingents that are larger than their armies. */
  oversized?: Id[];
  /** Until when defenders may refuse it from their own device. */
  refuse_until_ms?: number;
  /** Those on the zone, with the zones to which each could retreat. */
  armies: Record<Id, { spectator?: true; retreats: Id[] }>;
  /** Points, by the army that lent them. */
  contingents: Amounts;
  /** By side: the armies on the zone and the senders of contingents, in the file's order. */
  commanders: Record<Id, Id[]>;
  weather?: Weather;
  sheltered?: Id;
  /** The side with the communications right, and its use. */
  comms?: Id;
  comms_used?: { army: Id; use: CommsUse };
  /** For referees and the battle's commanders. */
  sheet?: Sheet;
  /** By side, how it would split the spoils. For referees and its own commanders. */
  splits?: Record<Id, { by: Id; weights: Amounts }>;
}

export interface Settings {
  period_s: number;
  planet_bonus: number;
  player_orders: boolean;
  /** 0 for no turn timer. */
  turn_s: number;
  /** Each of these three is 0 for none. */
  round_every_s: number;
  battle_s: number;
  wait_s: number;
  refuse_s: number;
  sheets_close: boolean;
  truce: boolean;
  /** Rising margins; the last has no `up_to`. */
  losses: { up_to?: number; percent: number }[];
}

/** What a commander could do on their turn, and may do now out of it. Referees: `view?as=ID`. */
export interface Me {
  army: Id;
  /** The commands that the rules would accept from this device now. */
  open: string[];
  moves: Place[];
  /** How many it would meet, on each zone within reach that has any. */
  enemies: Amounts;
  give_to: Id[];
  ship_to: Id[];
  ship_zones: Id[];
  /** On a spaceport: who could take its shipment. */
  interceptors: Id[];
  /** The battles to which it could offer a contingent. */
  lend_to: Id[];
  /** Some who are free: first those `near` enough to attack in one move, then by their wait. */
  opponents: { army: Id; near?: true; met?: number }[];
}

export interface ArmyChoices {
  /** The commands worth offering for it. Where its PX are veiled, it may carry some. */
  open: string[];
  /** The commands that it could only be given with `out_of_turn`. */
  out_of_turn: string[];
  /** Its plan would be carried out, were its turn to come now. */
  plan_stands?: true;
}

/** Shared by an alliance's armies in one place, each of which is itself in `give_to`. */
export interface PlaceChoices {
  moves: Place[];
  give_to: Id[];
  /** They may ship to the alliance's `ship_to` and `ship_zones`. */
  ships?: true;
}

export interface AllianceChoices {
  /** Where it has armies that are not engaged. */
  places: Record<Place, PlaceChoices>;
  /** The sender is among them. */
  ship_to: Id[];
  ship_zones: Id[];
  /** Who could take its shipments. */
  interceptors: Id[];
  /** Who could lend a contingent to its battles. */
  lenders: Id[];
  /** Where `pair` may put one of its armies to defend. */
  tables: Id[];
}

/** One way in which a battle can end. */
export interface BattleOutcome {
  winner?: Id;
  leaves: Id;
  /** Those that `retreats` may name. */
  retreating: Id[];
  /** Those that `shares` and `weights` may name. */
  sharing: Id[];
}

export interface BattleChoices {
  /** The commands worth offering for its zone. */
  open: string[];
  /** The armies that could use the communications centre now. */
  comms: Id[];
  /** By who wins. */
  outcomes: { attacker: BattleOutcome; defender: BattleOutcome; draw: BattleOutcome };
}

export interface Lending {
  type: "reinforce";
  army: Id;
  zone: Id;
  points: number;
}

/** A game for those who wait. No army or table is in two, so they can be taken in any order. */
export interface Suggestion {
  command: Lending | { type: "pair"; attacker: Id; defender: Id; zone: Id };
  /** All who get a game by it. */
  armies: Id[];
  /** How often they have met. */
  met?: number;
  /** It is a makeshift: until then, a fresh opponent is worth waiting for. */
  from_ms?: number;
}

/** The command that grants what a player has asked for. */
export interface PlayerRequest {
  command: Lending | { type: "away" | "back"; army: Id };
  oversized?: true;
}

/** What a referee can enter. Retired armies are left out, and all is empty after the end. */
export interface Choices {
  armies: Record<Id, ArmyChoices>;
  alliances: Record<Id, AllianceChoices>;
  battles: Record<Id, BattleChoices>;
  suggestions: Suggestion[];
  requests: PlayerRequest[];
}

export interface Books {
  produced: number;
  recovered: number;
  adjusted: number;
  written_off: number;
  stock: number;
  carried: number;
  pp: number;
}

export interface VegaView extends View<VegaEvent> {
  settings: Settings;
  round: Round;
  alliances: Record<Id, Alliance>;
  planets: Record<Id, Planet>;
  zones: Record<Id, Zone>;
  space: { reach: Place[] };
  armies: Record<Id, Army>;
  battles: Record<Id, Battle>;
  hall: Hall;
  me?: Me;
  /** For referees. */
  choices?: Choices;
  /** For referees, unless veiled. */
  books?: Books;
}

type PublicEvent =
  | { type: "round"; number: number }
  | { type: "turn_timed_out"; army: Id }
  | { type: "moved"; army: Id; from: Place; to: Place; out_of_turn?: true; planned?: true }
  | { type: "claimed"; zone: Id; alliance: Id; from?: Id }
  | { type: "planet_held"; planet: Id; alliance: Id }
  | { type: "produced"; zone: Id; alliance: Id; px: number; bonus?: number; times?: number }
  | { type: "took"; army: Id; zone: Id; px: number; out_of_turn?: true }
  /** With no `army` when the PX came by shipment, as spoils or by an adjustment. */
  | { type: "converted"; alliance: Id; zone: Id; pp: number; army?: Id }
  | { type: "intercepted"; by: Id }
  /** `army` attacked `defenders`; lines stored by release 1.0.0 have neither. */
  | { type: "battle_opened"; zone: Id; attacker: Id; defender: Id; army?: Id; defenders?: Id[] }
  | { type: "battle_joined"; zone: Id; army: Id; spectator?: true }
  | { type: "battle_begun"; zone: Id; weather?: Weather; sheltered?: Id }
  | { type: "reinforced" | "offered"; zone: Id; army: Id; points: number; oversized?: true }
  | { type: "recalled" | "ready"; zone: Id; army: Id }
  | { type: "comms_used"; zone: Id; army: Id; use: CommsUse }
  | { type: "retreated" | "extracted"; army: Id; from: Id; to: Place }
  | {
      type: "battle_ended";
      zone: Id;
      how: "result" | "draw" | "conceded" | "refused" | "cancelled";
      attacker: Id;
      defender: Id;
      winner?: Id;
      margin?: number;
      vp?: Amounts;
      /** Each commander's alliance. */
      commanders: Record<Id, Id>;
    }
  | { type: "revealed"; army: Id; to: Reveal }
  | { type: "placed"; army: Id; from: Place; to: Place }
  /** `lost_by` is the alliance whose collector was removed. */
  | { type: "zone_set"; zone: Id; lost_by?: Id }
  | { type: "army_set" | "enlisted" | "retired" | "back" | "here" | "unasked"; army: Id }
  | { type: "away"; army: Id; from: Place }
  | { type: "changed_sides"; army: Id; from: Id; alliance: Id }
  | { type: "asked"; army: Id; for: "game" | "break"; opponent?: Id }
  | { type: "roll_call" | "checked_in" | "truce_called" | "truce_lifted" }
  | { type: "settings_set" | "finished" };

type SecretEvent =
  | { type: "gave"; army: Id; to: Id; px: number; out_of_turn?: true }
  | {
      type: "shipped";
      army: Id;
      to?: Id;
      zone?: Id;
      px: number;
      roll: number;
      interceptor?: Id;
      out_of_turn?: true;
    }
  | { type: "turn_ended" | "unplanned"; army: Id }
  | { type: "planned" | "plan_held"; army: Id; to: Place }
  | {
      type: "sheet_submitted" | "sheet_agreed" | "sheet_disputed";
      zone: Id;
      army: Id;
      status?: SheetStatus;
    }
  | { type: "split_submitted"; zone: Id; army: Id }
  /** For referees: what a battle yielded, before it was split. */
  | { type: "spoils"; zone: Id; px: number; stock: number; shares: Amounts }
  /** Public for a zone or an alliance. */
  | { type: "adjusted"; army?: Id; zone?: Id; alliance?: Id; by: number; reason?: string };

export type Cause =
  | "production"
  | "pickup"
  | "gift"
  | "shipment"
  | "interception"
  | "conversion"
  | "recovery"
  | "loss"
  | "extraction"
  | "spoils"
  | "adjustment"
  | "retirement";

interface Happening extends GameEvent {
  /** The number of the battle that it belongs to, or follows from. Release 1.0.0 stored none. */
  battle?: number;
}

/** A line of the statement of "army:ID", "zone:ID" or "alliance:ID". */
export interface LedgerLine extends Happening {
  type: "ledger";
  account: string;
  by: number;
  balance: number;
  cause: Cause;
  rule: string;
  /** The other party and the place, where the reader may know them. */
  army?: Id;
  zone?: Id;
  reason?: string;
  /** The arithmetic: (yield + bonus) × times; `percent` of `carried` at `margin`. */
  yield?: number;
  bonus?: number;
  times?: number;
  carried?: number;
  percent?: number;
  margin?: number;
  /** Spoils: the zone's `stock` and the losers' PX, `among` so many, evenly unless `agreed`. */
  stock?: number;
  among?: number;
  agreed?: true;
}

export type VegaEvent = (Happening & (PublicEvent | SecretEvent)) | LedgerLine;
