// The desk's words and forms for commands, which the editor borrows.
import type { Command } from "../../../lib/protocol";
import { lent } from "../referee/commands/later";
import { game } from "../referee/history/game";
import { textOf } from "../traits";
import type { VegaView } from "../view";

/** The organiser is shown every secret, even on a laptop whose desk is veiled. */
export const lender = {
  ...game,
  ...lent,
  commandText: (view: VegaView, command: Command) =>
    game.serverTypes.includes(command.type)
      ? game.commandName(command.type)
      : textOf(view, command),
};
