// What the server says about every campaign, whichever game it is. Routes are under /api/v1.

export type Id = string;
export type Role = "public" | "player" | "referee" | "system";
export type Command = { type: string } & Record<string, unknown>;
export type Patch = { [key: string]: unknown };

export interface Problem {
  /** "urn:vega:" and the code. The problems that a page makes up have none. */
  type?: string;
  status: number;
  code: string;
  detail: string;
  field?: string;
  rule?: string;
  /** Of a campaign file or a command's fields. */
  faults?: Fault[];
  /** With `history_conflict`. */
  conflicts?: Conflict[];
}

export interface Fault {
  place: string;
  code: string;
  detail: string;
}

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
  /** V1's open question, which the `resume` command answers with the `seconds` that count. */
  outage?: { since_wall_ms: number; gap_ms: number };
}

/** Set by `{type: "display", name, scene?, theme?, text?}`. The name "*" sets every display. */
export interface Display {
  scene?: string;
  theme?: "dark" | "light";
  text?: string;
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
  /** For referees: the journal's last row. */
  seq?: number;
}

// ── /campaigns/{id}/live ──

export interface Hello {
  key?: string;
  device?: { id: string; page: string; name?: string };
}

export interface You {
  role: Role;
  /** A player's id, or a referee's name. */
  id?: string;
}

export interface Device extends You {
  device: string;
  page: string;
  name?: string;
  silent_ms: number;
  /** Its socket has closed. It stays listed for a quarter of an hour. */
  gone?: true;
}

/** The answer to `{type: "ping"}`. */
export interface Pong {
  type: "pong";
  now_ms: number;
  wall_ms: number;
  /** False while commands cannot be stored. */
  storing: boolean;
  /** These two are for referees. */
  devices?: Device[];
  backup?: { age_ms?: number; behind: number; error?: string };
}

export type Message<V> =
  | { type: "view"; view: V; you: You }
  | { type: "patch"; patch: Patch }
  | { type: "refused"; problem: Problem }
  | Pong;

// ── POST /campaigns/{id}/commands?preview=1 ──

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

// ── Corrections ──

/** `correct` holds several of the others in `corrections`. */
export const CORRECTION_TYPES = ["void", "amend", "insert", "skip", "correct"];

/** `part` picks one command that a correction inserted. */
export interface Target {
  seq: number;
  part?: number;
}

export interface Conflict extends Target {
  code: string;
  detail: string;
  at_ms: number;
  command: Command;
  /** In a preview, for the first few: the view just before it, in the corrected history. */
  view?: View;
}

// ── GET /campaigns/{id}/{question} ──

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

/** `history?about=ID&type=&by=&text=&offset=&limit=`, for referees. Latest first. */
export interface History<Event extends GameEvent = GameEvent> {
  seq: number;
  total: number;
  entries: HistoryEntry<Event>[];
  /** The entry that a one-tap undo would void. */
  last?: HistoryEntry<Event>;
}

/** `log?type=&offset=&limit=` and `statement?account=army:r1`. Oldest first; `offset` counts back. */
export interface Lines<Event extends GameEvent> {
  total: number;
  lines: Event[];
}

/**
 * `timelapse?frames=N`: a first view, then a patch for each later frame. `past?at_ms=` is a view,
 * and so, for referees, is `past?seq=&part=`: the one just before that entry.
 */
export interface Timelapse<V> {
  view: V;
  patches: Patch[];
}

/** `clock?wall_ms=`, for referees: the campaign time at that moment. */
export interface ClockReading {
  at_ms: number;
}

/** `lull`, for referees: the longest span of campaign time in which nobody entered anything. */
export interface Lull {
  from_ms: number;
  to_ms: number;
  from_wall_ms: number;
  to_wall_ms: number;
}

// ── Campaigns and keys ──

/** `GET /campaigns` gives `{campaigns}`. */
export interface CampaignSummary {
  id: Id;
  name: string;
  ruleset: string;
  created_wall_ms: number;
  running: boolean;
  finished: boolean;
  /** Created with `POST /campaigns?bots=1`. */
  bots?: true;
  /** Set by `PATCH /campaigns/{id}`. */
  put_away?: true;
}

export interface Created {
  id: Id;
  keys: { referee: string; players: Record<Id, string> };
  /** The same keys as cards, with their short codes. */
  cards: IssuedCard[];
}

/** `GET /campaigns/{id}/keys` gives `{keys}`; `DELETE /campaigns/{id}/keys/{card}` revokes one. */
export interface KeyCard {
  card: string;
  role: "player" | "referee";
  id: string;
  issued_wall_ms: number;
  revoked?: true;
}

/** From `POST /campaigns/{id}/keys` with `{role, id, revoke_others?}`; never shown again. */
export interface IssuedCard extends KeyCard {
  key: string;
  code: string;
}

/** From `POST /join` with `{code}`. */
export interface Joined extends You {
  campaign: Id;
  key: string;
}

/** From `GET /server`. `organiser` tells whether the key sent is the organiser's. */
export interface ServerInfo {
  version: string;
  addresses: string[];
  organiser: boolean;
}

/** From `POST /qr` with `{text}`: rows of "0" and "1". */
export interface QrCode {
  rows: string[];
}
