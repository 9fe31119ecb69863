// The desk's History tab: lib/history, told what Vega III's commands and views mean.
import { ReadyDialog } from "../../../../lib/history/entry-dialogs";
import type { Game, Scope } from "../../../../lib/history/game";
import { HistoryPanel } from "../../../../lib/history/history";
import { CORRECTION_TYPES } from "../../../../lib/history/telling";
import { UndoLastButton } from "../../../../lib/history/undo-last";
import type { Command, Id } from "../../../../lib/protocol";
import type { VegaView } from "../../view";
import { armyName, eventText } from "../../words";
import { blankCommand, CommandForm, commandName, PLAY_COMMANDS } from "../commands";
import { GROUPS } from "../commands/catalogue";
import { armyOptions, placeOption, zoneIds } from "../commands/parts";
import { field } from "../commands/words";
import { changes } from "./changes";
import { commandText } from "./command-text";
import { Past } from "./past";

const game: Game<VegaView> = {
  lateTypes: PLAY_COMMANDS,
  types: Object.values(GROUPS)
    .flat()
    .filter((type) => !CORRECTION_TYPES.includes(type)),
  commandName,
  commandText,
  eventText: (view, event) => (event.type === "ledger" ? undefined : eventText(view, event)),
  playerName: armyName,
  subjects: (view) => [
    { label: field("army"), options: armyOptions(view, Object.keys(view.armies)) },
    { label: field("zone"), options: zoneIds(view).map((id) => placeOption(view, id)) },
  ],
  changes,
  blankCommand,
  Form: CommandForm,
  Past,
};

type Props = Omit<Scope<VegaView>, "game">;

export function History(props: Props & { about?: Id }) {
  return <HistoryPanel {...props} game={game} />;
}

export function UndoLast(props: Props & { compact?: boolean }) {
  return <UndoLastButton {...props} game={game} />;
}

export function CorrectionDialog(
  props: Props & { command: Command; onClose(): void; onDone?(): void },
) {
  return <ReadyDialog {...props} game={game} />;
}
