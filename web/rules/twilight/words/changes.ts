// Why a command has come too late, and why one is asked for twice.
import { dictionary } from "../../../lib/i18n";

export const changes = dictionary("twilight.words.changes.changes", {
  moment: "The game is now at: {stage}.",
  board: "The board has changed.",
  edited: "{name} has been changed.",
  fleet: "{player} now has {units} at {system}.",
  counters: "Counters at {system}: {players}.",
  garrison: "{planet} is now held by {player}, with {units}.",
  account: "{player}, {what}: now {n}.",
  values: "The unit values have changed.",
  hand: "{player} holds other cards now.",
  notes: "The notes of {player} were saved elsewhere.",
  lies: "{name} is now with: {place}.",
  gone: "That card has left the hand.",
  ended: "That modifier has ended.",
  table: "The speaker is now {player}, and the goal {n} VP.",
  offer: "What is on offer has changed.",
  dice: "Those dice have been rolled, or are no longer asked for.",
  forces: "The forces in the battle have changed.",
  rules: "The settings have been changed.",
});

export const warnings = dictionary("twilight.words.changes.warnings", {
  generate_board: "This replaces the whole board, with all that stands on it.",
  end_game: "Play stops for everybody.",
  open_game: "This cannot be undone: it fixes the dice’s seed, and no new board can be generated.",
  reveal_seed: "This cannot be undone: everybody sees the seed, and the game is closed for good.",
});
