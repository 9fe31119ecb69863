// What Vega III's own set-up tools answer.
import type { AnyFile, Fault, Id } from "../../lib/protocol";
import type { HallFigures, PlayerFigures, Settings } from "./view";

export interface Verdict {
  /** Those for which creating a campaign would be refused. */
  faults: Fault[];
  warnings: Fault[];
  /** The settings that stand where the file has none. */
  defaults: Settings;
  /** To give new alliances. */
  colours: string[];
}

/** One campaign that bots have played to its end. */
export interface Run {
  seed: number;
  winners: Id[];
  pp: Record<Id, number>;
  rounds: number;
  battles: number;
  battles_by_round: number[];
  duration_ms: number;
  tables: Record<Id, { battles: number; busy_ms: number; visits: number }>;
  /** The PX that armies still carried at the end. */
  carried: number;
  figures: HallFigures;
  players: Record<Id, PlayerFigures>;
  /** The length of the closing truce, and all players' idle time in it, which `figures` leave out. */
  truce_ms: number;
  truce_idle_ms: number;
}

/** What many runs show of a map. */
export interface Fairness {
  /** `no_contest` is for runs in which nobody scores, or with one alliance. */
  verdict: "fair" | "unfair" | "unsure" | "no_contest";
  /** Each alliance's share of the wins. */
  wins: Record<Id, number>;
  favoured: Id[];
  hindered: Id[];
  /** How many runs with these shares would show it to be fair. */
  runs_needed?: number;
}

export interface Pace {
  id: "brisk" | "steady" | "by_hand";
  settings: {
    round_every_s: number;
    turn_s: number;
    battle_s: number;
    wait_s: number;
    sheets_close: boolean;
  };
}

/** Its alliances and armies are ready to go into a campaign file. */
export interface Roster {
  alliances: { id: Id; name: string; colour: string }[];
  armies: { id: Id; name: string; commander: string; alliance: Id; points: number }[];
  /** The armies that had no alliance in the sheet. */
  dealt?: Id[];
  /** Those that had no points. */
  assumed?: Id[];
}

export interface RosterColumns {
  /** The row of the headings; 0 if there is none. */
  headings: number;
  /** `example` is the first cell under the heading that is not empty. */
  columns: { heading: string; example: string }[];
  /** The columns that would be read, numbered from 1. `given` is put before `player`. */
  read: { player?: number; given?: number; army?: number; alliance?: number; points?: number };
}

export interface VegaToolAnswers<File = AnyFile> {
  "POST /rulesets/vega/tools/check": Verdict;
  "POST /rulesets/vega/tools/deal_yields": { file: File };
  "POST /rulesets/vega/tools/rehearse": { runs: Run[] };
  "POST /rulesets/vega/tools/verdict": Fairness;
  "POST /rulesets/vega/aids/paces": { paces: Pace[] };
  "POST /rulesets/vega/tools/pace": { file: File };
  "POST /rulesets/vega/tools/roster": Roster;
  "POST /rulesets/vega/tools/roster_columns": RosterColumns;
}
