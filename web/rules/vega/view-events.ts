// The lines of a Vega III campaign's log and statements.
import type { GameEvent, Id } from "../../lib/protocol";
import type {
  Amounts,
  Army,
  CommsUse,
  Place,
  Reveal,
  Ruling,
  Settings,
  SheetStatus,
  Weather,
  Zone,
} from "./view";

/** The members that a referee changed, as far as the reader may know them. A removed brief is empty. */
export type Changes = Partial<
  Settings &
    Pick<Army, "commander" | "points"> &
    Pick<Zone, "name" | "planet" | "adjacent" | "features" | "yield" | "recovery" | "brief">
> & { closed?: boolean; next_in_s?: number; weight?: number; max?: number; mean?: boolean };

/** Release 1.0.0 stored neither. `was` has no briefs. */
interface Spelled {
  set?: Changes;
  was?: Changes;
}

interface Staked {
  zone: Id;
  title: string;
  pp: number;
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
      how: "result" | "draw" | "conceded" | "refused" | "cancelled" | "unplayed";
      attacker: Id;
      defender: Id;
      winner?: Id;
      margin?: number;
      vp?: Amounts;
      /** In a season. */
      game?: Id;
      /** Each commander's alliance. */
      commanders: Record<Id, Id>;
    }
  | { type: "revealed"; army: Id; to: Reveal }
  | { type: "placed"; army: Id; from: Place; to: Place }
  /** `lost_by` is the alliance whose collector was removed. */
  | (Spelled & { type: "zone_set"; zone: Id; lost_by?: Id })
  | (Spelled & { type: "army_set"; army: Id })
  | (Spelled & { type: "settings_set" })
  | { type: "zone_added"; zone: Id; planet: Id }
  | (Staked & { type: "objective_set" | "objective_changed"; due_ms: number })
  /** `alliance` gained the PP. */
  | (Staked & { type: "objective_dropped" | "objective_ended"; alliance?: Id })
  /** `gains` are PP by alliance: for a game, on its `zone` if it had one, or as a `round` ended. */
  | { type: "earned"; for: "win" | "draw" | "zones"; gains: Amounts; zone?: Id; round?: number }
  | (Spelled & {
      type: "column_added" | "column_set" | "column_dropped";
      column: Id;
      title: string;
      weight: number;
    })
  | { type: "enlisted" | "retired" | "back" | "here" | "unasked"; army: Id }
  | { type: "away"; army: Id; from: Place }
  | { type: "changed_sides"; army: Id; from: Id; alliance: Id }
  | { type: "asked"; army: Id; for: "game" | "break"; opponent?: Id }
  | { type: "roll_call" | "checked_in" | "truce_called" | "truce_lifted" }
  | { type: "round_closed" | "put_off"; number: number }
  | { type: "unplayed"; zone: Id; ruling: Ruling }
  | { type: "overdue"; zone: Id }
  /** It is to be played by the deadline of that `round`. */
  | { type: "extended"; zone: Id; round: number }
  | { type: "season_set" }
  | { type: "game_reported"; game: Id; army: Id; opponent: Id }
  /** `winner` is an army. */
  | { type: "game_played"; game: Id; army: Id; opponent: Id; winner?: Id }
  | { type: "game_dropped"; game: Id; army: Id }
  | { type: "story"; game: Id; army: Id; removed?: true }
  | { type: "finished" };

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
  | { type: "plan_failed"; army: Id; to: Place; why: "illegal" | "truce" | "engaged" }
  | { type: "split_submitted"; zone: Id; army: Id }
  /** For referees: what a battle yielded, before it was split. */
  | { type: "spoils"; zone: Id; px: number; stock: number; shares: Amounts }
  | { type: "called" | "uncalled" | "answered"; army: Id; zone?: Id; referee?: string }
  /** Public if it is to everyone. A `private` one stays secret after `disclose`. */
  | { type: "message"; text: string; alliance?: Id; army?: Id; private?: true }
  /** Public for a zone or an alliance. */
  | { type: "adjusted"; army?: Id; zone?: Id; alliance?: Id; by: number };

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
  | "objective"
  | "retirement"
  | "win"
  | "draw"
  | "zones"
  | "mark"
  | "dropped";

interface Happening extends GameEvent {
  /** The number of the battle that it belongs to, or follows from. Release 1.0.0 stored none. */
  battle?: number;
  /** Why a referee did it. */
  reason?: string;
}

/** A line of the statement of "army:ID", "zone:ID", "alliance:ID" or "column:ID". */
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
  /** An objective’s, or the column’s name. */
  title?: string;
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
  /** So many `zones` held as that `round` ended, at `each` PP. */
  round?: number;
  zones?: number;
  each?: number;
  /** In a column: the `army`'s or the `alliance`'s new mark, and the one that it had. */
  alliance?: Id;
  mark?: number;
  replaces?: number;
}

export type VegaEvent = (Happening & (PublicEvent | SecretEvent)) | LedgerLine;
