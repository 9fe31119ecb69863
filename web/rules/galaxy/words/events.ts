// Events in one line each, for the history.
import { dictionary, signed } from "../../../lib/i18n";
import { plainText } from "../../common/report";
import { sealedEventText } from "../../common/sealed-words";
import type { GalaxyEvent, GalaxyView } from "../view";
import { turnLines, winnerText } from "./public-report";
import { percent, raceName } from "./terms";

const t = dictionary("galaxy.words.events", {
  turn_resolved: "Turn {n}: {what}",
  private_report: "{race}: from {before} R to {after} R",
  race_created: "{race} joins the galaxy",
  narrated: "Narrative of turn {n}: {text}",
  sector_set: "{sector}: {from} becomes {to}",
  finished: "The game is over",
  adjusted: "{race}: {by} R, which makes {r} R",
  race_set: "{race} was changed by the game master",
  defence_set: "{sector} now has a defence of {n}",
  opened: "{race} is open to {to}, with a duty of {duty}",
  closed: "{race} is closed to {to}",
});

export function eventText(view: GalaxyView, event: GalaxyEvent): string {
  const name = (id?: string) => raceName(view, id);
  const race = "race" in event ? name(event.race) : "";
  switch (event.type) {
    case "turn_resolved":
      return t(event.type, {
        n: event.turn,
        what: turnLines(view, event).map(plainText).join(" · "),
      });
    case "private_report":
      return t(event.type, { race, before: event.r_before, after: event.r_after });
    case "race_created":
      return t(event.type, { race: event.name });
    case "narrated":
      return t(event.type, { n: event.turn, text: event.text || "—" });
    case "sector_set":
      return t(event.type, { sector: event.sector, from: name(event.from), to: name(event.to) });
    case "finished":
      return event.winner ? plainText(winnerText(view, event.winner)) : t(event.type);
    case "adjusted":
      return t(event.type, { race, by: signed(event.by), r: event.r });
    case "race_set":
      return t(event.type, { race });
    case "defence_set":
      return t(event.type, { sector: event.sector, n: event.defence });
    case "border_set":
      return t(event.open ? "opened" : "closed", {
        race,
        to: name(event.to),
        duty: percent((event.duty ?? 0) / 100),
      });
    default:
      return sealedEventText(event, name) ?? event.type;
  }
}
