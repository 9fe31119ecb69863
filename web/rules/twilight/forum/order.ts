// The forum variant's orders, and the command that resolves them.
// `people` are leaders and mercenaries: items with a `holder`, and a `system` (in space) or a
// `planet`. They take no place in a hold.

import type { Id } from "../../../lib/protocol";
import type { Loss, Place, Unit, Units } from "../view";
import type { Strategy } from "./view";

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
export type Order =
  // strategy: `counters` of the bonus become CC, and the rest 2 goods each (all CC by default).
  | { do: "wish"; strategies: Strategy[]; counters?: number }
  // council
  | { do: "annex"; planet: Id }
  | { do: "close"; systems: Id[] }
  | { do: "propose"; item: Id }
  | { do: "ready"; system: Id }
  /** Up to three in all. */
  | { do: "spy"; planets?: Id[]; systems?: Id[] }
  | { do: "steal"; item: Id }
  | { do: "reveal"; item: Id }
  // movement, before anybody's activations
  | { do: "discard_marker"; planet: Id }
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
  | ({ do: "hire"; item?: Id } & Place)
  | { do: "revive"; item: Id }
  | { do: "hand_over"; item: Id; player: Id }
  | { do: "execute"; item: Id }
  | { do: "vote"; aye: boolean; planets?: Id[] }
  | { do: "claim"; item: Id }
  // end
  | ({ do: "scrap"; units: Units } & Place)
  | { do: "fleet_limit"; limit: number }
  | { do: "raise_limit"; unit: Unit }
  // final: only `from`, `units`, `damaged` and `people` count. The home fleet fights anyway.
  | { do: "muster"; fleets: Fleet[] };

export type Deed = Order["do"];

export type Resolve = {
  type: "resolve";
  if_round: number;
  /** Movement: stop after so many activations. A later `resolve` goes on. */
  activations?: number;
  /** Movement: the next activation is cancelled, and counts as one. */
  skip?: boolean;
  /** Movement: `forum.paused.done`, or 0, so that a second press is `stale`. */
  if_done?: number;
};
