// The table of routes.
import type {
  AnyFile,
  CampaignSummary,
  CopyParts,
  Created,
  IssuedCard,
  Joined,
  KeyCard,
  Keys,
  StoredDraft,
} from "./campaigns";
import type { Preview, Stored } from "./commands";
import type { Message } from "./live";
import type { Notices } from "./notices";
import type { ClockReading, History, Lines, Lull, Timelapse } from "./past";
import type { RulesetDescription, RulesetSummary, Schema } from "./rulesets";
import type { QrCode, ServerInfo, Venue } from "./server";
import type { LogLine, View } from "./view";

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
