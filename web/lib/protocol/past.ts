// Questions about the past.
import type { Command, Target } from "./commands";
import type { You } from "./live";
import type { GameEvent, Patch } from "./view";

export interface HistoryEntry<Event extends GameEvent = GameEvent> extends Target {
  at_ms: number;
  wall_ms: number;
  by: You;
  /** As it stands now; `original` is what was first typed, if it has been amended. */
  command: Command;
  original?: Command;
  events: Event[];
  /** The corrections that struck it out, or last amended it. */
  voided_by?: number;
  amended_by?: number;
  correction?: true;
  /** Of a correction: the entries that it voided or amended, its cascade's included. */
  targets?: (Target & { at_ms: number; command: Command })[];
  inserted?: true;
  aside?: true;
}

/** The journal as corrections left it, latest first. */
export interface History<Event extends GameEvent = GameEvent> {
  seq: number;
  total: number;
  entries: HistoryEntry<Event>[];
  /** The entry that a one-tap undo would void. */
  last?: HistoryEntry<Event>;
}

/** Oldest first; `offset` counts back from the latest. */
export interface Lines<Event> {
  total: number;
  lines: Event[];
  /** How many the campaign has had, if any. */
  corrections?: number;
}

/** A first view, then a patch for each later frame. */
export interface Timelapse<V> {
  view: V;
  patches: Patch[];
}

/** One moment, in campaign time and in real time. */
export interface ClockReading {
  at_ms: number;
  wall_ms: number;
}

/** The longest span of campaign time in which nobody entered anything. */
export interface Lull {
  from_ms: number;
  to_ms: number;
  from_wall_ms: number;
  to_wall_ms: number;
}
