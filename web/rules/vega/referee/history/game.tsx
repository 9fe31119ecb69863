// Tells lib/history what Vega III's commands and views mean.
import type { Game } from "../../../../lib/history/game";
import { dictionary } from "../../../../lib/i18n";
import type { Command, HistoryEntry } from "../../../../lib/protocol";
import { timetableText } from "../../../../lib/timetable/words";
import { ArmyTag } from "../../chart/emblem";
import { TableBadge } from "../../labels";
import { armyOptions, placeOption, zoneIds } from "../../options";
import { textOf } from "../../traits";
import type { VegaView } from "../../view";
import { armyName, eventText } from "../../words";
import { commandName, field } from "../../words/commands";
import { begun, CommandForm } from "../commands/command-form";
import { draftsOf, isDraft } from "../commands/editor";
import { commandGroups, lacks } from "../commands/listing";
import { fit } from "../commands/offers";
import { veiled } from "../veil";
import { changes } from "./changes";
import { Past } from "./past";

const serverNames = dictionary("vega.referee.history.game", {
  time_out: "Turn timed out",
  hold_plan: "Plan held back",
  stay: "Stays put, as planned",
  outage: "Outage",
  prepare: "Prepared again in the editor",
  missed: "Missed entry of the timetable",
});

function commandMarks(view: VegaView, command: Command) {
  const { army, zone } = command;
  return (
    <>
      {!!view.armies[`${army}`] && <ArmyTag view={view} id={`${army}`} />}
      {!!view.zones[`${zone}`] && <TableBadge view={view} id={`${zone}`} />}
    </>
  );
}

/** Entries name armies, and a referee is asked about people. */
function playersIn({ armies }: VegaView, { command, events }: HistoryEntry): string[] {
  return [command, ...events]
    .flatMap((part) => {
      const { army, attacker, defender, commanders = {} } = Object(part);
      return [army, attacker, defender, ...Object.keys(commanders)];
    })
    .flatMap((id) => armies[id]?.commander ?? []);
}

export const game: Game<VegaView> = {
  serverTypes: ["time_out", "hold_plan", "stay", "outage", "missed", "prepare"],
  lacks: (view, type) => draftsOf([{ type }]).some((draft) => lacks(view, draft.type)),
  commandGroups,
  commandName: (type) => serverNames.find(type) ?? commandName(type),
  commandText: (view, command) =>
    timetableText(command, (inner) => game.commandText(view, inner)) ??
    serverNames.find(command.type) ??
    textOf(view, command, veiled.value),
  commandMarks,
  eventText,
  playerName: armyName,
  subjects: (view) => [
    { label: field("army"), options: armyOptions(view, Object.keys(view.armies)) },
    { label: field("zone"), options: zoneIds(view).map((id) => placeOption(view, id)) },
  ],
  keywords: playersIn,
  changes,
  blankCommand: (view, type) => draftsOf([{ type }]).map((it) => begun(view, it))[0] ?? { type },
  fit: (view, command) => (isDraft(command) ? fit(view, command) : command),
  Form: ({ command, ...rest }) =>
    isDraft(command) ? <CommandForm {...rest} command={command} /> : null,
  Past,
};
