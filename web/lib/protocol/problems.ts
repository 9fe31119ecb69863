// Refusals.
import type { Conflict } from "./commands";
import type { Id } from "./view";

/** An RFC 9457 problem document. */
export interface Problem extends Grounds {
  /** "urn:vega:" and the code. The server always gives it, and `title`. */
  type?: string;
  title?: string;
  /** The HTTP status. */
  status: number;
  /** With `history_conflict`. */
  conflicts?: Conflict[];
}

/** Why something is refused. */
export interface Grounds {
  /** Stable, for programs and translations. */
  code: string;
  /** What is wrong and what would work, in English. */
  detail: string;
  /** The place at fault, such as "zones[3].adjacent[0]". */
  field?: string;
  /** Which way it is so, where a code has several, such as "zero" or "frozen". */
  cause?: string;
  /** The section of the rulebook that refuses. */
  rule?: string;
  /** Of a campaign file or a command's fields. */
  faults?: Fault[];
  /** With `stale`: the places of the command's `if_seen` that differ. */
  changed?: string[][];
  /** Where the piece that it concerns now stands, such as an army that cannot make a move. */
  whereabouts?: { id: Id; at: Id };
  /** Of sealed orders: the index of the one at fault. */
  order?: number;
}

export interface Fault {
  place: string;
  code: string;
  detail: string;
  /** The place step by step: a field, a list's item, or a map's key with the kind that it names. */
  path?: { field?: string; index?: number; id?: Id; of?: string }[];
  /** The bounds of the number, length or count that is out of them. */
  min?: number;
  max?: number;
  /** These three are of a roster: the spreadsheet's cell, and what it holds. */
  row?: number;
  column?: "player" | "army" | "alliance" | "points";
  value?: string;
}
