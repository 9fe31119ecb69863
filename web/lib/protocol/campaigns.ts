// Campaigns, their drafts, keys and copies.
import type { You } from "./live";
import type { Id } from "./view";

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
