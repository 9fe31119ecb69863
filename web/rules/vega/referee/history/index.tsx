// The desk's History tab: lib/history, told what Vega III's commands and views mean.
import { ReadyDialog } from "../../../../lib/history/entry-dialogs";
import type { Game, Scope } from "../../../../lib/history/game";
import { HistoryPanel } from "../../../../lib/history/history";
import { UndoLastButton } from "../../../../lib/history/undo-last";
import { CORRECTION_TYPES, type Command, type Id } from "../../../../lib/protocol";
import { ArmyTag } from "../../chart/emblem";
import { TableBadge } from "../../labels";
import type { VegaView } from "../../view";
import { armyName, eventText } from "../../words";
import { field } from "../../words/commands";
import { blankCommand, CommandForm, commandName, PLAY_COMMANDS } from "../commands";
import { GROUPS } from "../commands/catalogue";
import { armyOptions, placeOption, zoneIds } from "../commands/choices";
import { hiddenText, throughVeil, veiled } from "../veil";
import { changes } from "./changes";
import { commandText } from "./command-text";
import { Past } from "./past";

const ECHOES = {
  ...{ start: "clock_started", pause: "clock_paused", advance: "clock_advanced" },
  ...{ move: "moved", take: "took", give: "gave", end_turn: "turn_ended", retreat: "retreated" },
  ...{ plan: "planned", unplan: "unplanned", reveal: "revealed", comms: "comms_used" },
  ...{ submit: "sheet_submitted", agree: "sheet_agreed", dispute: "sheet_disputed" },
  ...{ reinforce: "reinforced", adjust: "adjusted", place: "placed", finish: "finished" },
};

function commandMarks(view: VegaView, { army, zone }: Command) {
  return (
    <>
      {!!view.armies[army as Id] && <ArmyTag view={view} id={army as Id} />}
      {!!view.zones[zone as Id] && <TableBadge view={view} id={zone as Id} />}
    </>
  );
}

const game: Game<VegaView> = {
  lateTypes: PLAY_COMMANDS,
  types: Object.values(GROUPS)
    .flat()
    .filter((type) => !CORRECTION_TYPES.includes(type)),
  commandName,
  commandText,
  commandMarks,
  echoes: ECHOES,
  eventText: (view, event) =>
    veiled.value && (event.secret || event.type === "ledger")
      ? hiddenText()
      : eventText(view, event),
  playerName: armyName,
  subjects: (view) => [
    { label: field("army"), options: armyOptions(view, Object.keys(view.armies)) },
    { label: field("zone"), options: zoneIds(view).map((id) => placeOption(view, id)) },
  ],
  changes: (before, after) => changes(throughVeil(before), throughVeil(after)),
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
