// Commands, their previews and their corrections.
import type { Grounds } from "./problems";
import type { GameEvent, Patch, View } from "./view";

/** A command as it was given: one of `Command`, in this release or an earlier one. */
export type Command = { type: string } & Record<string, unknown>;

/**
 * What a command relied on: places in its sender's view, each a path of keys with the value that
 * was there, if any. The command is `stale` if one of them differs.
 * @maxItems 200
 */
export type IfSeen = { at: string[]; was?: unknown }[];

export interface Stored {
  /** The command's row in the journal. */
  seq: number;
}

export interface Preview<Event extends GameEvent = GameEvent> {
  /** From the sender's view to what it would become, and the way back. */
  patch: Patch;
  before: Patch;
  events: Event[];
  /** Dice will decide: this is the outcome on their highest faces. */
  random?: true;
  /** For referees: to send as a correction's `if_seq`, which is `stale` once the journal moves. */
  seq?: number;
  /** Of a correction: lines that players have seen and that would no longer be true. */
  taken_back?: Event[];
  /** Of a correction with `cascade`: what it would void besides. */
  cascaded?: Conflict[];
}

/** `part` picks one command that a correction inserted. */
export interface Target {
  seq: number;
  part?: number;
}

export interface Conflict extends Target, Grounds {
  at_ms: number;
  command: Command;
  /** In a preview, for the first few: the corrected view just before it, with an empty log. */
  view?: View;
}
