// The plan that a preview of `orders` has: in its `orders_sent`, or in the refusal of one order.
// It is drawn up on what the player knows. What is empty or false is absent.
import type { Id, Problem } from "../../../lib/protocol";
import type { OddsRequest, Place, Units } from "../view";
import type { Deed, Fleet } from "./order";

/** The most that can be named. */
export interface Stock {
  units?: Units;
  people?: Id[];
}

export interface Tally {
  of: "hold" | "made" | "launched" | "fleet";
  n: number;
  room: number;
}

/** Each side is a player, "lazax" or "nobody". The request is for the odds tool. */
export interface Matchup {
  attacker: Id;
  defender: Id;
  request: OddsRequest;
}

export interface FleetPlan {
  from: Id;
  /** From that system's space, the order's other fleets being served. */
  most?: Stock;
  /** How many of those are damaged, and how many damaged ones go in any case. */
  damaged?: Units;
  forced?: Units;
  /** Where it can load. */
  stops?: (Place & Stock)[];
  /** It can take the token along. */
  readiness?: boolean;
  tallies?: Tally[];
}

export interface PlanetPlan {
  /** Absent where the planets are not known. */
  planet?: Id;
  lift?: Stock;
  land?: Stock;
  /** Holds are there, with nobody in them. */
  no_troops?: true;
  bombard?: Units;
  raze?: boolean;
  battle?: Matchup;
}

export interface Arrival {
  system: Id;
  planets: PlanetPlan[];
  battles?: Matchup[];
  /** Who has minefields there. */
  miners?: Id[];
  scout?: boolean;
}

/** One order, as the orders before it leave the board. */
export interface OrderPlan {
  /** What is legal but seldom meant, the gravest first. `n` ships are above the `limit`. */
  cautions?: {
    code: "crowded" | "still" | "aboard" | "token_stays" | "unmet";
    n?: number;
    limit?: number;
  }[];
  tallies?: Tally[];
  /** The fleets that could be added, ready to fly; and one for each of its own. */
  sources?: Fleet[];
  fleets?: FleetPlan[];
  arrivals?: Arrival[];
  /** Of a muster: who would fight, and against whom. */
  units?: Units;
  battle?: Matchup;
  price?: number;
  /** What is left to pay with, and its sum. */
  planets?: Record<Id, number>;
  goods?: number;
  means?: number;
  votes?: number;
}

export interface Plan {
  lines: OrderPlan[];
  /** What one more order of that kind could no longer name. With `all`, there can be no other. */
  used: {
    [D in Deed]?: { all?: true; systems?: Id[]; planets?: Id[]; items?: Id[]; players?: Id[] };
  };
}

export interface ForumOrdersProblem extends Problem {
  order?: number;
  plan?: Plan;
}
