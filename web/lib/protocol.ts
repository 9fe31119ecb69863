// What the server says about every campaign, whichever game it is. The OpenAPI document's schemas
// are made from these types, so their names and doc comments are published.

export type Id = string;
export type Role = "public" | "player" | "referee" | "system";
/** A command as it was given: one of `Command`, in this release or an earlier one. */
export type Command = { type: string } & Record<string, unknown>;
/** An RFC 7386 merge patch of a view: maps merge, null removes, and anything else replaces. */
export type Patch = { [key: string]: unknown };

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

// ── The live socket ──

/** A client's first message. With no key it asks for the public view. */
export interface Hello {
  key?: string;
  /** For referees: the view with no secret in it, alone or beside the full one. */
  edition?: "veiled" | "both";
  /** Lists this screen in referees' pongs. */
  device?: { id: string; page: string; name?: string };
}

export type ClientMessage = Hello | { type: "ping" };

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
  /** The server's address by its `.local` name, which outlasts a change of its number. */
  named?: string;
  /** The rest is for referees. */
  devices?: Device[];
  backup?: { age_ms?: number; behind: number; error?: string };
  venue?: Venue;
  /** It changes whenever a card or a key does. */
  keys_version?: number;
}

/** What the server sends. `veiled` comes to a hello that asks for both editions. */
export type Message<V> =
  | { type: "view"; view: V; veiled?: V; you: You }
  | { type: "patch"; patch: Patch; veiled?: Patch }
  | { type: "refused"; problem: Problem }
  | Pong;

// ── Commands ──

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

// ── Corrections ──

/** `correct` holds several of the others in `corrections`. */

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

// ── Questions about the past ──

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

// ── Notices ──

export type Topic = "move" | "report" | "deadline";

/** Empty until its card has given an address. */
export interface Subscription {
  address?: string;
  language?: string;
  topics?: Topic[];
  /** It waits for the code that was sent to it. */
  unconfirmed?: true;
  /** Of the last attempt. One that is `unreachable` is tried again; one that is `gone`, never. */
  failure?: "unreachable" | "refused" | "gone";
}

/** The ways that the operator has opened. */
export interface Notices {
  mail?: Subscription;
  webhook?: Subscription;
}

// ── Campaigns and keys ──

/** A campaign file: one of `CampaignFile`, in this release or an earlier one. */
export interface AnyFile {
  ruleset: string;
  variant?: string;
  name: string;
  settings?: object;
  /** Each in base64. */
  pictures?: Record<Id, string>;
}

export interface CampaignSummary {
  id: Id;
  name: string;
  ruleset: string;
  created_wall_ms: number;
  /** An IANA name, if it has one. */
  time_zone?: string;
  running: boolean;
  finished: boolean;
  /** Its clock stands at 0, so that its file can be replaced. */
  unstarted?: true;
  /** Created with `POST /campaigns?bots=1`. */
  bots?: true;
  /** Set by `PATCH /campaigns/{id}`. */
  put_away?: true;
}

/** A campaign file in preparation. */
export interface StoredDraft {
  /** Also that of the campaign that it becomes, or came from. */
  id: Id;
  /** It grows with every save, and not by one. */
  version: number;
  ruleset: string;
  name: string;
  created_wall_ms: number;
  changed_wall_ms: number;
}

export interface Created {
  id: Id;
  keys: { referee: string; players: Record<Id, string> };
  /** The same keys as cards, with their short codes. */
  cards: IssuedCard[];
}

/** A card, without its secrets. */
export interface KeyCard {
  card: string;
  role: "player" | "referee";
  id: string;
  issued_wall_ms: number;
  revoked?: true;
}

/** Its key and its short code are never shown again. */
export interface IssuedCard extends KeyCard {
  key: string;
  code: string;
}

export interface Player {
  id: Id;
  name: string;
  /** Who plays it, in a game that names them. */
  person?: string;
}

export interface Keys {
  keys: KeyCard[];
  /** Those to whom a player's card can be issued. */
  players: Player[];
}

export interface Joined extends You {
  campaign: Id;
  key: string;
}

// ── The server and its games ──

export interface ServerInfo {
  version: string;
  addresses: string[];
  /** Whether the key sent is the organiser's. */
  organiser: boolean;
}

export interface Wifi {
  name: string;
  password?: string;
}

/** What the cards of every campaign carry. */
export interface Venue {
  /** Absent until one is chosen. */
  address?: string;
  /** By VEGA_URL. */
  fixed?: true;
  /** The address that the hall was given, if it no longer leads to this server. */
  lost?: string;
  /** The server's own at this moment, by number. */
  addresses: string[];
  /** And by its `.local` name. */
  named?: string;
  wifi?: Wifi;
}

/**
 * Parts of an export, in base64. The file is the head, the keyring, the count of rows in 64 bits,
 * little-endian, the rows, and the 32-byte BLAKE2b hash of all that.
 */
export interface CopyParts {
  head: string;
  /** Absent if the caller has it. */
  keyring?: string;
  keyring_hash: string;
  /** The number of the first of `rows`: 0 if the caller's are not the start of this journal. */
  from: number;
  rows: string[];
  rows_hash: string;
  /** Ask again for further rows. */
  more?: true;
}

export interface QrCode {
  /** Of "0" and "1". */
  rows: string[];
}

/** JSON Schema, as far as the server's tables use it. */
export interface Schema {
  $schema?: string;
  type?: "boolean" | "integer" | "number" | "string" | "array" | "object";
  description?: string;
  const?: unknown;
  enum?: string[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  minProperties?: number;
  maxProperties?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | boolean;
  /** Of an order: the fields that each kind needs and may have. */
  oneOf?: Schema[];
  /** The kind of thing that an id names, such as "army". */
  "x-of"?: string;
  /** What may stand in place of an id, such as "space". */
  "x-choices"?: string[];
  /** A date and time, with its offset. */
  "x-instant"?: boolean;
  "x-referee-only"?: boolean;
  /** Still heeded for programs that send it. */
  deprecated?: boolean;
}

export interface RulesetSummary {
  name: string;
  examples: string[];
  /** Each is served at /c/{id}/PAGE. */
  pages: string[];
}

/** A command's type, a refusal's code or an event's type. */
export interface Term {
  name: string;
  /** Its section of the rulebook. */
  rule?: string;
  summary: string;
}

export interface CommandDescription extends Term {
  /** The least role that may send it. */
  who: Exclude<Role, "public">;
  /** The field that names the player for whom it acts. */
  actor?: string;
  after_finish?: true;
  schema: Schema;
}

export interface RulesetDescription {
  name: string;
  commands: CommandDescription[];
  refusals: Term[];
  events: Term[];
  tools: { name: string; summary: string; for_anyone?: true; schema: Schema }[];
  examples: string[];
  /** Of its campaign file. */
  file: Schema;
}

// ── The table ──

/**
 * What each route under /api/v1 answers. `V` and `File` are a game's view and campaign file. The
 * tools that only one game has are in its tools.ts.
 */
export interface Answers<V extends View = View, File = AnyFile> {
  "GET /health": { storing: true };
  "GET /server": ServerInfo;
  "GET /venue": Venue;
  "PATCH /venue": Venue;
  /** This document. */
  "GET /openapi.json": { openapi: string; info: object; paths: object; [more: string]: unknown };
  "POST /qr": QrCode;

  "GET /rulesets": { rulesets: RulesetSummary[] };
  "GET /rulesets/{name}": RulesetDescription;
  "GET /rulesets/{name}/schema": Schema;
  "POST /rulesets/{name}/tools/generate": {
    file: File;
    /** In a game that tells it: the one that makes the same map again. */
    seed?: number;
  };
  "POST /rulesets/{name}/tools/practice": { file: File };
  "GET /examples/{name}": File;

  "GET /drafts": { drafts: StoredDraft[] };
  "GET /drafts/{draft}": StoredDraft & {
    /** It may have faults. Absent for a caller who has this version. */
    file?: File;
  };
  "PUT /drafts/{draft}": { version: number };
  "DELETE /drafts/{draft}": Record<string, never>;
  "POST /drafts/{draft}/campaign": Created;
  "POST /preview": V;

  "GET /campaigns": { campaigns: CampaignSummary[] };
  "POST /campaigns": Created;
  "PATCH /campaigns/{id}": CampaignSummary;
  "DELETE /campaigns/{id}": CampaignSummary;
  "POST /import": CampaignSummary;
  "POST /join": Joined;

  "POST /campaigns/{id}/commands": Stored;
  "POST /campaigns/{id}/commands?preview=1": Preview<LogLine<V>>;
  "GET /campaigns/{id}/view": V;
  "GET /campaigns/{id}/live": Message<V>;
  "GET /campaigns/{id}/notices": Notices;
  "PUT /campaigns/{id}/notices/{name}": Notices;
  "DELETE /campaigns/{id}/notices/{name}": Notices;
  "GET /campaigns/{id}/keys": Keys;
  "POST /campaigns/{id}/keys": IssuedCard;
  "DELETE /campaigns/{id}/keys/{card}": KeyCard;
  "GET /campaigns/{id}/copy": CopyParts;
  "GET /campaigns/{id}/history": History<LogLine<V>>;
  "GET /campaigns/{id}/log": Lines<LogLine<V>>;
  "GET /campaigns/{id}/statement": {
    total: number;
    /** Oldest first. Only a game that keeps accounts has any. */
    lines: Extract<LogLine<V>, { account: string }>[];
  };
  "GET /campaigns/{id}/past": V;
  "GET /campaigns/{id}/timelapse": Timelapse<V>;
  "GET /campaigns/{id}/clock": ClockReading;
  "GET /campaigns/{id}/lull": Lull;
  "GET /campaigns/{id}/file": File;
  "PUT /campaigns/{id}/file": Stored;
}

type QuestionOf<Route> = Route extends `GET /campaigns/{id}/${infer Name}` ? Name : never;
/** What can be asked of a campaign, and its answer: `Answer<VegaView, "history">`. */
export type Question = Exclude<QuestionOf<keyof Answers>, "live">;
export type Answer<V extends View, Q extends Question> = Answers<V>[`GET /campaigns/{id}/${Q}`];
