// How the desk and the tablets enter Vega III's commands.
import type { VegaCommand } from "wire/vega";
import { defineCommands } from "../../lib/entry";
import type { Command, Schema } from "../../lib/protocol";
import { battleZone, traits } from "./traits";
import type { VegaView } from "./view";
import { changedText } from "./words/changed";
import { commandText, nameOf } from "./words/command-text";
import { field } from "./words/commands";

const rows: Record<string, { secret?: true; relies: unknown } | undefined> = traits;

const isSecret = ({ type }: Command) => !!rows[type]?.secret;

/** While secrets are hidden, a command tells whom it is about and its score, and no other figure. */
export function textOf(view: VegaView, command: Command, veiled = false): string {
  const isPublic = (name: string, schema: Schema) =>
    !isSecret(command) && (name === "vp" || !!schema["x-of"]);
  return commandText(view, command, veiled ? isPublic : undefined);
}

/** Each page brings the schemas of the commands that it enters. */
export const vegaCommands = (schemas: Record<string, Schema>) =>
  defineCommands<VegaView, VegaCommand>({
    schemas,
    traits,
    preconditions: {
      if_round: () => ["round", "number"],
      if_battle: (command, view) => ["battles", battleZone(view, command), "number"],
    },
    text: textOf,
    changed: changedText,
    label: field.find,
    nameOf,
  });
