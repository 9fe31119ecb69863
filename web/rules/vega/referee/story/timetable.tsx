// V17: the engine's timetable, with Vega III's forms.
import { LaterDialog, Timetable } from "../../../../lib/timetable/timetable";
import type { VegaDraft } from "../commands/editor";
import { lent, presets } from "../commands/later";
import type { AtDesk, Desk } from "../desk";
import { game } from "../history/game";

/** By its moment another banner may be up, so it names none. */
const blankCommand: typeof game.blankCommand = (view, type) =>
  type === "take_down" ? { type } : game.blankCommand(view, type);

const lending = ({ campaign, view }: Desk) => ({
  ...{ campaign, view },
  game: { ...game, ...lent, blankCommand },
  presets: presets(),
});

export const Planned = ({ desk }: AtDesk) => <Timetable {...lending(desk)} />;

export function Later({ desk, command }: AtDesk & { command?: VegaDraft }) {
  return <LaterDialog {...lending(desk)} command={command} onClose={() => desk.open()} />;
}
