// The ways to enter Twilight's commands.
import { schemas, type TwilightCommand } from "wire/twilight";
import { defineCommands } from "../../lib/entry";
import { describe } from "../common/describe";
import { engineFields } from "../common/engine-words";
import { changedText } from "./desk/changed";
import { options, tellingFor } from "./desk/telling";
import { forumPreconditions } from "./forum/traits";
import { traits } from "./traits";
import type { AnyView } from "./variant";
import { anyWord } from "./words";

export const { EntryButton, EntryDialog } = defineCommands<AnyView, TwilightCommand>({
  schemas,
  traits,
  preconditions: {
    ...forumPreconditions,
    // The GM's requests to the dice bot stay open from stage to stage.
    if_stage: (command) => ["request" in command ? undefined : "stage"],
  },
  text: (view, command) => describe(tellingFor(view)).commandText(view, command),
  changed: changedText,
  label: (field) => anyWord(field) ?? engineFields.find(field),
  nameOf: (view, kind, id) => options(view, kind).find(({ value }) => value === id)?.label,
});
