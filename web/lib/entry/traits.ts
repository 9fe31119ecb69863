// What pages know of a game's commands: their schemas, which the server generates, and one table of
// traits, which does not compile while a command is missing from it.
import type { Command, Schema, View } from "../protocol";

export type Of<C extends Command, Type> = Extract<C, { type: Type }>;

/** A command that is still being filled in. */
export type Draft<C extends Command> = C extends unknown ? Partial<C> & Pick<C, "type"> : never;

export type Schemas<C extends Command> = Record<C["type"], Schema>;

/** The keys that lead to a place in the view. It is passed over while one of them is unknown. */
export type Path = (string | undefined)[];

export interface Traits<V, C extends Command> {
  /**
   * What its author counts on, besides its schema's preconditions. If any of it has changed when
   * the command arrives, it is refused as stale: name all that matters, and nothing else.
   */
  relies(command: Draft<C>, view: V): Path[];
  /** What later entries must expect it to change while it waits. By default, what it relies on. */
  changes?(command: Draft<C>, view: V): Path[];
  /** Why it must be asked for twice, in words. */
  grave?(): string;
  /** If it arrives late, no earlier time is worth offering. */
  timeless?: true;
  /** The history offers to enter it late, or in another's place. If none says so, all are offered. */
  late?: true;
  /** The type of event that says no more than the command, and so is not told beside it. */
  echo?: string;
}

export type TraitTable<V, C extends Command, More = unknown> = {
  [Type in C["type"]]: Traits<V, Of<C, Type>> & More;
};

type Precondition<C> = C extends unknown ? Exclude<keyof C & `if_${string}`, "if_seq"> : never;

export interface Commands<V extends View = View, C extends Command = Command> {
  /** Those of the commands that this page enters. */
  schemas: Partial<Schemas<C>>;
  traits: Partial<TraitTable<V, C>>;
  /** For each `if_` field of the schemas, the place whose value it repeats. */
  preconditions: Record<Precondition<C>, (command: Draft<C>, view: V) => Path>;
  /** The command in words, for the outbox. No two that differ may read alike, unless it is
   * `veiled`: it then holds no secret. */
  text(view: V, command: C, veiled?: boolean): string;
  /** What is now true at a place that has changed, as a sentence. */
  changed(view: V, path: string[]): string | undefined;
  /** A field's label, as its forms show it. Refusals name fields by it. */
  label?(field: string): string | undefined;
  /** The name of a thing of one kind (`x-of`), such as "Blue" for the "alliance" "blue". */
  nameOf?(view: V, kind: string, id: string): string | undefined;
}

export const nothing = (): Path[] => [];

const TIMELESS = { relies: nothing, timeless: true } as const;

/** A correction is tied to its preview by `if_seq`. */
export const correctionTraits = {
  void: TIMELESS,
  amend: TIMELESS,
  insert: TIMELESS,
  skip: TIMELESS,
  correct: TIMELESS,
};

/** Of the other commands that every game has. */
export const engineTraits = {
  start: { relies: () => [["clock", "running"]], echo: "clock_started" },
  pause: { relies: () => [["clock", "running"]], echo: "clock_paused" },
  advance: { ...TIMELESS, echo: "clock_advanced" },
  hours: { relies: () => [["clock", "hours"]] },
  resume: { relies: () => [["clock", "outage"]] },
  time_zone: { relies: () => [["clock", "time_zone"]] },
  // The server itself refuses to drop what is no longer there.
  timetable: TIMELESS,
  display: TIMELESS,
  disclose: { relies: () => [["finished"]], echo: "disclosed" },
} satisfies Record<string, Traits<View, Command>>;

/** As the parts that know no game see them. */
interface AnyCommands extends Pick<Commands, "text" | "changed" | "label" | "nameOf"> {
  schemas: Record<string, Schema>;
  traits: Record<string, Traits<View, Command>>;
  preconditions: Record<string, (command: Command, view: View) => Path>;
}

/** Those of this page's game, once it has called `defineCommands`. */
export const commands: AnyCommands = {
  schemas: {},
  traits: { ...engineTraits, ...correctionTraits },
  preconditions: {},
  text: (_, { type }) => type,
  changed: () => undefined,
};
