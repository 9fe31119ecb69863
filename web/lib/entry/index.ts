// The one way to enter a command. A game calls `defineCommands` once, and its pages use what that
// returns, which takes that game's commands alone.
import type { Campaign } from "../campaign";
import type { Command, View } from "../protocol";
import { EntryButton } from "./button";
import { EntryDialog } from "./dialog";
import { type Commands, commands } from "./traits";
import { sendNow, useEntry } from "./use-entry";

export function defineCommands<V extends View, C extends Command>(game: Commands<V, C>) {
  Object.assign(commands, game);
  return {
    EntryDialog: EntryDialog<V, C>,
    EntryButton: EntryButton<V, C>,
    useEntry: useEntry<V, C>,
    sendNow: (campaign: Campaign<V>, command: C) => sendNow(campaign, command),
  };
}
