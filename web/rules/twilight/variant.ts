// The boundary between the pages that both variants share and each variant's own screens.

import type { FunctionComponent } from "preact";
import type { TwilightCommand } from "wire/twilight";
import type { Campaign } from "../../lib/campaign";
import type { Draft } from "../../lib/entry/traits";
import type { GameEvent, Id } from "../../lib/protocol";
import type { Telling } from "../common/describe";
import type { Section } from "../common/frame";
import type { Rich } from "../common/report";
import type { EntryButton } from "./commands";
import type { SharedView } from "./view";

export type AnyView = SharedView<GameEvent>;

/** What every panel is given. With neither `me` nor `gm`, the page is the public one. */
export interface Table<V extends AnyView = AnyView> {
  campaign: Campaign<AnyView>;
  view: V;
  me?: Id;
  gm: boolean;
  /** Absent on the public map, which carries no means to enter a command. */
  EntryButton?: typeof EntryButton;
  /** Opens the form of any command, with these fields filled in and those in `omit` hidden. */
  enter(command: Draft<TwilightCommand>, omit?: string[], subject?: string): void;
}

export type AtTable<V extends AnyView = AnyView> = { table: Table<V> };

export interface Waiting {
  /** "Turn 3", where the variant does not call it a round. */
  round?: string;
  phase: string;
  /** Players, or `GM`. */
  who: Id[];
  what: string;
}

/** Something of the variant's own that lies in a system. */
export interface Token {
  system: Id;
  glyph: "closed" | "readiness" | "person";
  label: string;
  player?: Id;
}

/** What every page needs of a variant, the public map included. */
export interface Variant<V extends AnyView> {
  waiting(view: V): Waiting;
  /** On the public map, above the standing. */
  Spotlight?: FunctionComponent<AtTable<V>>;
  /** More tabs. The public map offers them too. */
  sections?(table: Table<V>): Section<string>[];
  /** What stands for the latest report, if the variant has a tab `reports`. */
  latestReport?(view: V): number | undefined;
  /** Beside a player's figures in the standing. */
  PlayerNote?: FunctionComponent<{ view: V; id: Id }>;
  /** The systems where a battle is being fought, or is to come. */
  battles(view: V): Id[];
  tokens?(view: V): Token[];
  /** These three leave undefined what is not the variant's own. Refusals go to `addRefusals`. */
  eventText(view: V, event: GameEvent): Rich;
  commandName(type: string): string | undefined;
  word(name: string): string | undefined;
  /** True for lines too small for the news. */
  isMinor?(event: GameEvent): boolean;
}

/** What only those who enter commands need of it. */
export interface Playing<V extends AnyView> {
  /** The first tab, beside the map: what the player or the GM can do now. */
  Turn: FunctionComponent<AtTable<V>>;
  /** Forms at the top of the variant's other tabs, by tab. */
  atop?: Record<string, FunctionComponent<AtTable<V>>>;
  /** For a command whose fields would read badly one by one. */
  commandText?: Telling<V>["commandText"];
  /** What is now so at a place of the variant's own, for a command that is stale. */
  changed?(view: V, path: string[]): string | undefined;
  forms?: Telling<V>["forms"];
}
