// Events in one line each, for the history.
import { dictionary } from "../../../lib/i18n";
import { plainText } from "../../common/report";
import { sealedEventText } from "../../common/sealed-words";
import type { GalaxyEvent, GalaxyView } from "../view";
import { changeText } from "./hand";
import { turnLines, winnerText } from "./public-report";
import { raceName } from "./terms";

const t = dictionary("galaxy.words.events", {
  turn_resolved: "Turn {n}: {what}",
  private_report: "{race}: from {before} R to {after} R",
  race_created: "{race} joins the galaxy",
  narrated: "Narrative of turn {n}: {text}",
  finished: "The game is over",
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
    case "finished":
      return event.winner ? plainText(winnerText(view, event.winner)) : t(event.type);
    default:
      return changeText(view, event) ?? sealedEventText(event, name) ?? event.type;
  }
}
