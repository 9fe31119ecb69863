// A command that is being filled in, as its fields see it.
import "../refusals";
import { schemas, type VegaCommand } from "wire/vega";
import { bind } from "../../../../lib/entry/bind";
import type { Draft, Of } from "../../../../lib/entry/traits";
import type { Command, Id } from "../../../../lib/protocol";
import { vegaCommands } from "../../commands";
import { traits } from "../../traits";
import type { VegaView } from "../../view";

export const { EntryDialog, EntryButton, sendNow } = vegaCommands(schemas, traits);

export type Type = VegaCommand["type"];
export type VegaDraft<T extends Type = Type> = Draft<Of<VegaCommand, T>>;

export type FieldName<C = VegaCommand> = C extends unknown ? keyof C & string : never;

/** The types of command that have this field. */
export type Having<Name, C = VegaCommand> = C extends VegaCommand
  ? Name extends keyof C
    ? C["type"]
    : never
  : never;

/** By field, the ids that it may name. One that is left out may name any. */
export type Offers = Partial<Record<string, Id[]>>;

export interface Editor<T extends Type = Type> {
  view: VegaView;
  command: VegaDraft<T>;
  onChange(command: VegaDraft<T>): void;
  offers: Offers;
  /** Fields that were settled before the form opened, such as its army, and are not shown. */
  fixed?: string[];
  /** It is for the timetable, and will meet another state than the view's. */
  later?: boolean;
}

export const hasField = (type: Type, name: string) => name in (schemas[type].properties ?? {});

/** The `fixed` of a form that asks for these fields alone. */
export const allBut = (type: Type, fields: string[]) =>
  Object.keys(schemas[type].properties ?? {}).filter((name) => !fields.includes(name));

export const bound = <T extends Type>({ command, onChange }: Editor<T>) => bind(command, onChange);

/** For a type that the server names: in the history, or among a view's choices. */
export const isDraft = (command: Command): command is VegaDraft =>
  Object.hasOwn(traits, command.type);

export const isWhole = (draft: VegaDraft): draft is VegaCommand =>
  (schemas[draft.type].required ?? []).every((name) => name in draft);

export const draftsOf = (commands: Command[]): VegaDraft[] => commands.filter(isDraft);

/** Every command, with no field filled in. */
export const COMMANDS = draftsOf(Object.keys(traits).map((type) => ({ type })));

/** A choice stays listed when it is no longer offered, so that a form never changes by itself. */
export function including(ids: Id[] = [], chosen?: unknown): Id[] {
  return [...new Set([...ids, ...[chosen].flat().filter((id) => typeof id === "string")])];
}
