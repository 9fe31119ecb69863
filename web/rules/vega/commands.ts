// How the desk and the tablets enter Vega III's commands.
import { schemas, type VegaCommand } from "wire/vega";
import { defineCommands } from "../../lib/entry";
import type { Schema } from "../../lib/protocol";
import { battleZone, traits } from "./traits";
import type { VegaView } from "./view";
import { changedText } from "./words/changed";
import { commandText } from "./words/command-text";

export const hasField = (type: VegaCommand["type"], name: string) =>
  name in (schemas[type].properties ?? {});

/** While secrets are hidden, a command tells whom it is about and its score, and no other figure. */
export function textOf(view: VegaView, command: VegaCommand, discreet = false): string {
  const isPublic = (name: string, schema: Schema) =>
    !traits[command.type].secret && (name === "vp" || !!schema["x-of"]);
  return commandText(view, command, discreet ? isPublic : undefined);
}

export const { EntryDialog, EntryButton, useEntry, sendNow } = defineCommands<
  VegaView,
  VegaCommand
>({
  schemas,
  traits,
  preconditions: {
    // A battle outlasts its round.
    if_round: ({ type }) => ["round", hasField(type, "if_battle") ? undefined : "number"],
    if_battle: (command, view) => ["battles", battleZone(view, command), "number"],
  },
  text: textOf,
  changed: changedText,
});
