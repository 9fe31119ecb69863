// The events of the forum variant's reports.
// Every event of a `resolve`, shared ones too (turned_up, planet_taken, item_given, item_moved,
// item_discarded, shown, scored), carries `turn` and `phase`. A player's log has the public ones and
// their own secret ones: that is their private report. `log?about=turn-5` gives one turn's.

import type { GameEvent, Id } from "../../../lib/protocol";
import type { Trigger } from "../../common/sealed";
import type { ItemNamed, Place, SharedEvent, Stack, Unit, Units } from "../view";
import type { Deed } from "./order";
import type { Phase, Strategy } from "./view";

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

type Fate = "killed" | "captured" | "fled";
type Peril = "fire" | "battle" | "lost" | "failed_invasion" | "invaded" | "planet_lost";
type By = { player: Id };
type Decision = { passed?: true; option?: string; law?: true };

export type Stamp = { turn: number; phase: Phase };
type Stamped = Stamp & {
  /** Such as "turn-5", for `log?about=`. */
  report: string;
};
export type Reported = ResolutionEvent | (SharedEvent & Stamped);
/** The GM's doing, outside any resolution. */
export type Posting = GameEvent & { type: "person_posted"; captor?: Id } & By & ItemNamed & Place;
export type ForumEvent = ResolutionEvent | Posting;

export type ResolutionEvent = GameEvent &
  Stamped &
  (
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
    | ({ type: "activation_skipped"; do?: Deed; systems?: Id[] } & By)
    | ({ type: "jumped"; from: Id; to: Id } & By)
    /** `route` is what was flown, after `from`. */
    | ({ type: "fleet_moved"; from: Id; route: Id[]; units: Units; people?: string[] } & By & {
          stopped?: "enemy" | "face_down" | "closed";
        })
    | ({
        type: "volley";
        cause: "pds" | "sweep" | "mines" | "bombardment" | "ground_pds";
        /** Absent in the final battle. */
        system?: Id;
        planet?: Id;
        by: SideId;
        at: SideId;
      } & Volley)
    | {
        type: "battle";
        system?: Id;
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
        Place)
    | ({ type: "troops_lifted"; planet: Id; units: Units; people?: string[] } & By)
    | { type: "troops_landed"; side: SideId; planet: Id; units: Units; people?: string[] }
    | ({ type: "marker_found"; infantry?: number } & Place & By & ItemNamed)
    | ({ type: "scouted"; planets: Id[] } & By)
    | ({ type: "razed"; planet: Id; face: number; cards: number; outrage?: true } & By)
    | ({ type: "leader_fate"; peril: Peril; fate: Fate; face?: number; captor?: Id } & By &
        ItemNamed)
    | ({ type: "built"; system: Id; planet?: Id; units: Units; price: number; goods?: number } & By)
    | ({ type: "researched"; price: number; goods?: number } & By & ItemNamed)
    | ({ type: "treaty_paid"; from: Id; goods: number } & By)
    | { type: "treaty_signed"; players: [Id, Id] }
    | {
        type: "treaty_ended";
        players: [Id, Id];
        cause: "battle" | "broken" | "guild" | "dead";
        player?: Id;
        /** What the guild's head received for it. */
        goods?: number;
      }
    | ({ type: "mercenary_paid" | "leader_executed" } & By & ItemNamed)
    | ({ type: "mercenary_left"; dismissed?: true } & By & ItemNamed)
    | ({ type: "mercenary_hired" | "revived" } & By & ItemNamed & Place)
    | ({ type: "leader_handed"; to: Id } & By & ItemNamed)
    | ({ type: "voted"; ayes: Record<Id, number>; noes: Record<Id, number> } & ItemNamed & {
          /** In place of those two, for a bill with options. */
          tallies?: { option: string; votes: Record<Id, number> }[];
          tie?: true;
          /** The speaker will break the tie with the end of the turn's orders. */
          undecided?: true;
        } & Decision)
    /** With no `player`, the speaker said nothing and the bill fails. */
    | ({ type: "tie_broken"; player?: Id } & ItemNamed & Decision)
    | ({ type: "throne_held" | "mercenary_seen" | "wishes_dropped" } & By)
    | ({ type: "limit_changed"; unit?: Unit; limit: number } & By)
    | ({ type: "revolted"; planet: Id } & By)
    | ({ type: "race_died" } & By)
    | { type: "lazax_rolled"; face: number; vp: number }
    | ({ type: "lazax_announced"; system: Id; planet?: Id; from?: Id } & By)
    | ({ type: "lazax_arrived"; system: Id; units: Units } & By)
    | ({ type: "home_disabled"; planet: Id } & By)
    | ({ type: "final_began"; system?: Id; units: Units; lazax: Units } & By)
    | ({ type: "final_lost"; vp: number } & By)
  );
