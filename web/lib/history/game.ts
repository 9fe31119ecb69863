// What the history's screens need from a game.
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Campaign, EventOf } from "../campaign";
import type { Command, HistoryEntry, Id, View } from "../protocol";
import type { Option } from "../ui/fields";

/** One consequence of a correction: "Blue" and "25 PP becomes 19". */
export interface Change {
  subject: string;
  text: string;
  /** An emblem or the like, shown before the subject. */
  mark?: ComponentChildren;
  /** It bears on who wins. */
  major?: boolean;
}

/** A kind of thing by which the history can be filtered, such as armies. */
export interface Subject {
  label: string;
  options: Option<Id>[];
}

/** The history's words that suit an event in a hall, and that another game may put its own way. */
export type OwnWord = "searchHint" | "referee" | "reasonHint" | "night";

export interface Game<V extends View> {
  ownWord?(name: OwnWord): string;
  /** The types of entry that only the server makes. */
  serverTypes: string[];
  /** True of a command that belongs to another variant of the game, or to a part that is off. */
  lacks?(view: V, type: string): boolean;
  /** Headings for a long list of commands. */
  commandGroups?(): { name: string; types: string[] }[];
  commandName(type: string): string;
  /** Any command but a correction, in words. */
  commandText(view: V, command: Command): string;
  /** The badges of what a command is about, to find it at a glance. */
  commandMarks(view: V, command: Command): ComponentChildren;
  eventText(view: V, event: EventOf<V>): string;
  playerName(view: V, id: Id): string;
  subjects(view: V): Subject[];
  /** What else a search finds an entry by. */
  keywords?(view: V, entry: HistoryEntry): string[];
  /** What differs between two views, the weightiest first, the clock and the end apart. */
  changes(before: V, after: V): Change[];
  blankCommand(view: V, type: string): Command;
  /** `command` less every member that `Form` would not show on `view`, and so must not send. */
  fit?(view: V, command: Command): Command;
  /** For the timetable: what would put back, later, all that `command` changes on `view`. */
  undoing?(view: V, command: Command): Command | undefined;
  Form: FunctionComponent<{ view: V; command: Command; onChange(command: Command): void }>;
  /** Shows a view of the past. */
  Past: FunctionComponent<{ view: V }>;
}

export interface Scope<V extends View> {
  campaign: Campaign<V>;
  view: V;
  game: Game<V>;
}

export type DialogProps<V extends View> = Scope<V> & { onClose(): void };
