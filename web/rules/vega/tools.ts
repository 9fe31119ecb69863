// What Vega III's own set-up tools answer.
import type { AnyFile, Fault, Id } from "../../lib/protocol";
import type { Settings } from "./view";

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
}

/** Ready to go into a campaign file. */
export interface Roster {
  alliances: { id: Id; name: string; colour: string }[];
  armies: { id: Id; name: string; commander: string; alliance: Id; points: number }[];
}

export interface VegaToolAnswers<File = AnyFile> {
  "POST /rulesets/vega/tools/check": Verdict;
  "POST /rulesets/vega/tools/deal_yields": { file: File };
  "POST /rulesets/vega/tools/rehearse": { runs: Run[] };
  "POST /rulesets/vega/tools/roster": Roster;
}
