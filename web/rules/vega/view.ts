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
}

/** Set by `plan {army, to, take?}`, where `to` may be "stay"; dropped by `unplan {army}`. */
export interface Plan {
  to: Place;
  take: boolean;
  /** Its turn has come and it was not carried out: the commander is asked. */
  held?: "occupants_changed" | "illegal" | "corrected";
}

export interface Round {
  number: number;
  order: Id[];
  turn?: Id;
  next?: Id;
  moved?: true;
  /** When the turn timer ends this turn. */
  ends_ms?: number;
}

/** What a sheet says. A veiled referee is shown nothing of the recovered PX. */
export interface Figures {
  by: Id;
  vp: Amounts;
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
}

/** One side's own sheet: what it submitted, or what it agreed to. */
export interface Claim extends Figures {
  /** The sheet's `revision` when this was written. */
  revision: number;
  /** Commanders whose share is hidden from this one. A `submit` that names none keeps them. */
  unseen?: Id[];
  /** For referees. */
  result?: ReadyResult;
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
  /** For referees, unless it is disputed. */
  result?: ReadyResult;
}

export interface Battle {
  /** To send as `if_battle`, as `round.number` is sent as `if_round`. */
  number: number;
  phase: "pending" | "fighting";
  attacker: Id;
  defender: Id;
  opened_ms: number;
  begun_ms?: number;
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
}

export interface Settings {
  period_s: number;
  planet_bonus: number;
  player_orders: boolean;
  /** 0 for no turn timer. */
  turn_s: number;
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

/** What a referee can enter. Retired armies are left out, and all is empty after the end. */
export interface Choices {
  armies: Record<Id, ArmyChoices>;
  alliances: Record<Id, AllianceChoices>;
  battles: Record<Id, BattleChoices>;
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
  | { type: "reinforced"; zone: Id; army: Id; points: number }
  | { type: "recalled"; zone: Id; army: Id }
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
  | { type: "army_set" | "enlisted" | "retired"; army: Id }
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
