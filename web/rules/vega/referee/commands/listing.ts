// Which commands a campaign lists, and under which heading.
import { dictionary } from "../../../../lib/i18n";
import { GROUPS } from "../../player-traits";
import { traits } from "../../traits";
import type { VegaView } from "../../view";
import { COMMANDS, hasField, type Type } from "./editor";

const t = dictionary("vega.referee.commands.listing", {
  turns: "Turns",
  battles: "Battles",
  hand: "The referee’s hand",
  proxy: "On a player’s behalf",
  clock: "Clock",
  event: "Event",
});

/** The timetable's two have screens of their own, to which the palette leads. */
const groupOf = (type: Type) =>
  type === "schedule" || type === "timetable" ? "clock" : traits[type].group;

export const commandGroups = () =>
  GROUPS.map((group) => ({
    name: t(group),
    types: COMMANDS.map(({ type }) => type).filter((type) => groupOf(type) === group),
  }));

/** A season's commands need a season, and a column's a column. */
export const lacks = (view: VegaView, type: Type) =>
  traits[type].season ? !view.settings.season : !view.columns && hasField(type, "column");
