// The exact shape of Galaxy's views and events. What is secret or does not exist is absent.
import type { GalaxyCommand, GalaxyOrder } from "wire/galaxy";
import type { GameEvent, Id, Problem, View } from "../../lib/protocol";
import type { Sealed, SealedEvent, Trigger } from "../common/sealed";

/** A technology goes by the name of its trait. */
export type Trait = Extract<Order, { do: "research" }>["trait"];
export type ByTrait = Record<Trait, number>;
export type Operation = Extract<Order, { do: "spy" }>["operation"];
export type Order = GalaxyOrder;

export type OrderRefusal =
  "over_budget" | "too_many_waves" | "out_of_reach" | "needs_level" | "bad_target";

// ── The view ──

export interface GalaxyView extends View<GalaxyEvent> {
  /** The one being ordered; after the end, the last one played. */
  turn: number;
  winner?: Id;
  /** How many sectors win. */
  goal: number;
  sectors: Record<Id, Sector>;
  races: Record<Id, Race>;
  sealed: Sealed<Order>;
  /** Offered to a player who creates a race. Any other #rrggbb will do too. */
  colours: string[];
}

export interface Sector {
  q: number;
  r: number;
  owner?: Id;
  independent?: true;
  /** The race whose capital it is, whoever holds it. */
  capital?: Id;
  /** For its owner and referees. */
  fortified?: true;
  /** The same; of an independent sector, for referees. */
  defence?: number;
}

export interface Race extends Partial<RaceSecrets> {
  /** Its place in the campaign file, from 0: a map's order is not kept. */
  index: number;
  name: string;
  colour: string;
  capital: Id;
  /** How many it owns. */
  sectors: number;
  /** False until it has a talent. Till then it can give no orders. */
  created: boolean;
  out?: true;
}

/** For the race itself and referees, and for all once disclosed. */
export interface RaceSecrets {
  r: number;
  talent?: Trait;
  traits: ByTrait;
  /** Levels, from 0 to 3. */
  technologies: ByTrait;
  /** Points toward the next level, and what that level costs: absent after the third. */
  research: ByTrait;
  next_level: Partial<ByTrait>;
  /** What its traits and sectors give it as things stand. */
  effects: {
    waves: number;
    attack: number;
    defence: number;
    sector_income: number;
    income: number;
    trade_limit: number;
    /** These two are for each `prices.step` R. */
    research_points: number;
    spy_strength: number;
    counter_espionage: number;
    reach: number;
  };
  /** The duty that it asks of each race to which it is open, and that each host asks of it. */
  borders: Record<Id, number>;
  hosts: Record<Id, number>;
  /** Its latest successful `recon` of each race. */
  intelligence: Record<Id, Intelligence>;
  /** Its player may send `create_race`. */
  may_create?: true;
  /** Absent when it can give no orders. */
  options?: Options;
  /** Of the orders that it has sent. Preview an `orders` command to get that of a draft. */
  plan?: Plan;
}

export interface Intelligence {
  turn: number;
  r: number;
  technologies: ByTrait;
  fortified: Id[];
}

export type SectorList = "reach" | "own" | "fortify" | "enemy" | "surprise";

export interface Options {
  /** Research, spies and counter-espionage are bought in multiples of `step`. */
  prices: { wave: number; fortify: number; step: number };
  /**
   * `reach` takes waves; `own` can be ceded; `enemy` are the races' sectors in reach; `surprise`
   * lie within twice the reach, and take waves once a `surprise_attack` names them.
   */
  sectors: Record<SectorList, Id[]>;
  /** For spies. */
  in_reach: Id[];
  /** For trade and gifts: those, and the races that a wave could bring into reach. */
  partners: Id[];
  /** For borders and ceding. */
  others: Id[];
  /** The technologies that have a level left. */
  research: Trait[];
  operations: Record<Operation, OperationOption>;
}

export interface OperationOption {
  /** The trait of which it needs level 2; `locked` if the race lacks that. */
  needs?: Trait;
  locked?: true;
  /** The fields that it takes: one of `in_reach`, one of that list, one of `research`. */
  target?: true;
  sector?: SectorList;
  trait?: true;
}

export interface Plan {
  cost: number;
  left: number;
  waves: number;
  waves_left: number;
  /** Ordered in all; what passes `effects.trade_limit` will be cut. */
  trade: number;
  /** One for each order. A refused one counts for nothing in the totals. */
  lines: PlanLine[];
}

export interface PlanLine {
  cost: number;
  refused?: OrderRefusal;
  /** Of research: the points bought, and the technology's level with all bought so far. */
  points?: number;
  level?: number;
  /** Of counter-espionage: the race's defence with all bought so far. */
  defence?: number;
  /** Of an operation, or of all the waves on a sector that is held. */
  odds?: Odds;
}

export interface Odds {
  strength: number;
  /** Every defence that the race cannot rule out, weakest first. Enemy spies are left aside. */
  against: { defence: number; chance: number }[];
  /** Counter-espionage can raise the defence further. */
  or_more?: true;
}

/** How `orders` is refused, sent or previewed: `field` reads "orders[2]", and `order` is that 2. */
export interface OrdersProblem extends Problem {
  order?: number;
  plan?: Plan;
}

export type RaceChange = Omit<Extract<GalaxyCommand, { type: "set_race" }>, "type">;

// ── Events. `log?type=turn_resolved,narrated,sector_set,private_report` gives every past turn. ──

export type GalaxyEvent =
  | SealedEvent
  | PublicReport
  | PrivateReport
  | (GameEvent &
      (
        | { type: "race_created"; race: Id; name: string; colour: string }
        /** The latest for a turn stands. It follows `turn_resolved` if `resolve` gave one. */
        | { type: "narrated"; turn: number; text: string }
        /** The game master changed a sector's colour, before `turn` was resolved. */
        | ({ type: "sector_set"; turn: number; reason: string } & Handover)
        | { type: "finished"; winner?: Id }
        // The rest are secret: for the race concerned and referees.
        | { type: "adjusted"; race: Id; by: number; r: number; reason: string }
        | ({ type: "race_set" } & RaceChange)
        | {
            type: "defence_set";
            race?: Id;
            sector: Id;
            fortified: boolean;
            defence: number;
            reason: string;
          }
        | { type: "border_set"; race: Id; to: Id; open: boolean; duty?: number; reason: string }
      ));

/** An absent side is empty space. Undo these from the present map to get any earlier one. */
export interface Handover {
  sector: Id;
  from?: Id | "independent";
  to?: Id | "independent";
}

export interface PublicReport extends GameEvent {
  type: "turn_resolved";
  turn: number;
  trigger: Trigger;
  /** A correction gave this resolution. */
  amended?: true;
  /** Those who sent no orders, if any. */
  missing?: Id[];
  /** First to last. `rolls` are its d100 and those that broke ties; none if the order was given. */
  order: { race: Id; rolls: number[] }[];
  /** As they happened. */
  changes: (Handover & { how: "colonised" | "conquered" | "ceded" | "uprising" })[];
  /** Each race's sectors at the end. */
  sectors: Record<Id, number>;
  eliminated: Id[];
  winner?: Id;
}

export interface PrivateReport extends GameEvent {
  type: "private_report";
  turn: number;
  race: Id;
  /** Absent if it sent none. */
  orders?: Order[];
  /** `r_before` and the `r` of every line add up to `r_after`. */
  r_before: number;
  r_after: number;
  lines: ReportLine[];
}

/** It succeeds if `draw` is below `chance`. There is no draw when nothing is left to chance.
 * An attack that was stopped has a `defence` and a `chance` of 0. */
export interface Contest {
  strength: number;
  defence: number;
  chance: number;
  draw?: number;
  success: boolean;
}

/** `step` is G7's, from 1 to 5; `r` is what the line adds to the race's R or takes from it. */
export type ReportLine = { step: number; r?: number } & (
  | { kind: "paid"; order: Order }
  /** The game master's changes had made it illegal. Nothing was paid. */
  | { kind: "dropped"; order: Order; why: OrderRefusal }
  /** Another race opened its border to this one, or closed it. */
  | { kind: "border"; host: Id; open: boolean; duty?: number }
  /** Its own operation. `strength` is `level` × `spent` ÷ 2. */
  | ({
      kind: "operation";
      operation: Operation;
      target?: Id;
      sector?: Id;
      level: number;
      spent: number;
      /** It succeeded, but there was nothing to steal, or the income was diverted already. */
      in_vain?: true;
      intelligence?: Intelligence;
    } & Contest)
  /** The sector had risen before the spies came. */
  | { kind: "operation_off"; operation: Operation; sector: Id }
  /** Another's operation failed. `defence` is `level` + `counter`. */
  | ({
      kind: "spy_caught";
      by: Id;
      operation: Operation;
      sector?: Id;
      level: number;
      counter: number;
    } & Contest)
  /** Somebody's operation succeeded, and its effect is felt. */
  | { kind: "suffered"; operation: Operation; sector?: Id }
  | { kind: "ceded"; sector: Id; from: Id; to: Id }
  | { kind: "cede_failed"; sector: Id; to: Id; why: "out_of_reach" | "lost" }
  | { kind: "colonised"; sector: Id; waves: number }
  /** Refunded, except for a `crisis`. */
  | {
      kind: "waves_off";
      sector: Id;
      waves: number;
      why: "crisis" | "iron_curtain" | "surprise_failed" | "out_of_reach" | "peaceful" | "own";
    }
  /** `strength` is `waves` × `level` − `short`. No `defender`: it was independent. */
  | ({
      kind: "attack";
      sector: Id;
      defender?: Id;
      waves: number;
      level: number;
      short?: number;
      /** In reports of release 1.0 alone, which named what hindered an attack. Otherwise 0. */
      sabotage: number;
      curtain?: true;
    } & Contest)
  /** `defence` is `level` + `capital` + `fortified` − `subversion`; `success` is the attacker's. */
  | ({
      kind: "defence";
      sector: Id;
      attacker: Id;
      level: number;
      capital: number;
      fortified: number;
      subversion: number;
      curtain?: true;
    } & Contest)
  /** `r` is (`sectors` + `capital`) × `each`. */
  | { kind: "income"; sectors: number; capital: number; each: number }
  | { kind: "income_lost"; operation: "piracy" | "secret_lab" | "blockade"; sector?: Id }
  /** What its own `piracy` brought in `r`, or its `secret_lab` in `points`; 0 if the sector fell. */
  | { kind: "loot"; operation: Operation; sector: Id; trait?: Trait; points?: number }
  /** `r` is `traded` − `duty_paid`; `limit` is what was left of the limit. */
  | {
      kind: "trade";
      with: Id;
      ordered: number;
      limit: number;
      traded: number;
      duty: number;
      duty_paid: number;
      smuggled?: true;
    }
  | { kind: "trade_failed"; with: Id; why: "closed" | "out_of_reach" }
  | { kind: "duty"; from: Id; traded: number; duty: number }
  | { kind: "gift_delivered"; to: Id; amount: number }
  | { kind: "gift_returned"; to: Id }
  | { kind: "gift_received"; from: Id }
  /** A technology's `level`, gained from another race. */
  | { kind: "trophy" | "stolen"; from: Id; trait: Trait; level: number }
  /** `bought` is `spent` ÷ 2 × `rate`. It then stands at `level`, with `points` of `next_level`. */
  | {
      kind: "research";
      trait: Trait;
      spent: number;
      rate: number;
      bought: number;
      from_labs: number;
      levels_gained: number;
      level: number;
      points: number;
      next_level?: number;
    }
);
