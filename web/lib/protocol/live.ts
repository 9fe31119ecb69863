// The live socket.
import type { Problem } from "./problems";
import type { Venue } from "./server";
import type { Patch, Role } from "./view";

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
