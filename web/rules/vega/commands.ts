// How the desk and the tablets enter Vega III's commands.
import type { VegaCommand } from "wire/vega";
import { defineCommands } from "../../lib/entry";
import type { TraitTable } from "../../lib/entry/traits";
import type { Command, Schema } from "../../lib/protocol";
import { battleZone, type Listing } from "./player-traits";
import type { VegaView } from "./view";
import { changedText } from "./words/changed";
import { commandText, nameOf } from "./words/command-text";
import { field } from "./words/commands";

type Table = Partial<TraitTable<VegaView, VegaCommand, Listing>>;

/** While secrets are hidden, a command tells whom it is about and its score, and no other figure. */
export const textBy =
  (traits: Record<string, Listing | undefined>) =>
  (view: VegaView, command: Command, veiled = false): string => {
    const { secret } = traits[command.type] ?? { secret: true };
    const isPublic = (name: string, schema: Schema) =>
      !secret && (name === "vp" || !!schema["x-of"]);
    return commandText(view, command, veiled ? isPublic : undefined);
  };

/** Each page brings the schemas and traits of the commands that it enters. */
export const vegaCommands = (schemas: Record<string, Schema>, traits: Table) =>
  defineCommands<VegaView, VegaCommand>({
    schemas,
    traits,
    preconditions: {
      if_round: () => ["round", "number"],
      if_battle: (command, view) => ["battles", battleZone(view, command), "number"],
    },
    text: textBy(traits),
    changed: changedText,
    label: field.find,
    nameOf,
  });
