// What every game shows of a campaign.
import type { Command } from "./commands";
import type { Grounds } from "./problems";

export type Id = string;
export type Role = "public" | "player" | "referee" | "system";
/** An RFC 7386 merge patch of a view: maps merge, null removes, and anything else replaces. */
export type Patch = { [key: string]: unknown };

export interface GameEvent {
  type: string;
  at_ms: number;
  /** Only on what is not public. */
  secret?: true;
}

export type EngineEvent = GameEvent &
  (
    | { type: "clock_started" | "clock_paused" | "clock_outage" | "hours_set" }
    | { type: "clock_advanced"; seconds: number }
    | { type: "corrected" | "disclosed" }
  );

export interface Clock {
  now_ms: number;
  running: boolean;
  /** Campaign milliseconds in a real one. */
  speed: number;
  /** Closing time paused it, and the next opening will run it again. */
  closed?: true;
  hours?: { opens: string; closes: string }[];
  /** The event's IANA name, in which pages show times of day. */
  time_zone?: string;
  /** In a season: the wall time of each campaign time from which the two have run together. */
  dates?: { at_ms: number; wall_ms: number }[];
  /** V1's open question, which the `resume` command answers with the `seconds` that count. */
  /** `gap_ms` leaves out the hours in which the hall was closed, and is negative if the date went back. */
  outage?: { since_wall_ms: number; gap_ms: number };
}

/** Set by `{type: "display", name, scene?, theme?, text?}`. The name "*" sets every display. */
export interface Display {
  scene?: string;
  theme?: "dark" | "light";
  text?: string;
}

/** When an entry of the timetable is due: one of the two. */
export interface Moment {
  /** A campaign time. */
  at_ms?: number;
  /** A date and time with its offset, which comes even while the clock is paused. */
  at?: string;
}

/** An entry of the timetable, as a referee or a campaign file gives it. */
export interface Scheduled extends Moment {
  command: Command;
  title?: string;
}

/** All that is public of a titled entry. */
export interface Countdown extends Moment {
  title: string;
}

/** The veiled view has only titled and missed entries, with no `command` or `refusal`. */
export interface TimetableEntry extends Moment {
  id: Id;
  title?: string;
  command?: Command;
  /** The rules refused it when it was due. It stays until it is dropped. */
  missed?: true;
  refusal?: Grounds;
}

export interface View<Event extends GameEvent = GameEvent> {
  ruleset: string;
  name: string;
  finished: boolean;
  /** Set by `disclose`, which lifts secrecy after the end. */
  disclosed?: true;
  clock: Clock;
  /** The latest public lines, under rising numbers. */
  log: Record<string, Event | EngineEvent>;
  displays: Record<string, Display>;
  countdowns?: Countdown[];
  /** For referees. */
  timetable?: TimetableEntry[];
  /** For referees: the journal's last row. */
  seq?: number;
}

/** Any line of a view's game, the engine's own included. */
export type LogLine<V extends View> = V["log"][string];
