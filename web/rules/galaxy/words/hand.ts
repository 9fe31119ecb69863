// What the game master has changed, spelled out for the races that it concerns.
import { dictionary, signed } from "../../../lib/i18n";
import type { EngineEvent, Id } from "../../../lib/protocol";
import type { Block } from "../../common/report";
import { sealedEventText } from "../../common/sealed-words";
import type { GalaxyEvent, GalaxyView, RaceChange } from "../view";
import { percent, raceName, TRAITS, technology, term, trait } from "./terms";

export type LogLine = GalaxyEvent | EngineEvent;

export const t = dictionary("galaxy.words.hand", {
  before: "The game master, before this turn",
  since: "The game master, during this turn",
  because: "{what}. Reason: {reason}",
  sector_set: "{sector}: {from} becomes {to}",
  adjusted: "{race}: {by}\u00a0R, which makes {r}\u00a0R",
  race_set: "{race}: {what}",
  level: "{what}, level {n}",
  points: "{what}, {n} {n|point|points}",
  defence_set: "{sector} now has a defence of {n}",
  fortified: "{sector} is fortified, with a defence of {n}",
  opened: "{race} is open to {to}, with a duty of {duty}",
  closed: "{race} is closed to {to}",
  corrected: "An earlier entry was corrected. Reports and figures are as they now stand.",
});

function raceChanges({ name, colour, talent, capital, technologies, research }: RaceChange) {
  const figures = (key: "level" | "points", given: RaceChange["research"] = {}) =>
    TRAITS.filter((each) => each in given).map((each) =>
      t(key, { what: technology(each), n: given[each] ?? 0 }),
    );
  const plain = [
    name && `${term("name")} ${name}`,
    colour && `${term("colour")} ${colour}`,
    talent && `${term("talent")} ${trait(talent)}`,
    capital && `${term("capital")} ${capital}`,
  ];
  return [...plain, ...figures("level", technologies), ...figures("points", research)];
}

/** Undefined for an event that is no change by the game master. */
export function changeText(view: GalaxyView, event: LogLine): string | undefined {
  const name = (id?: Id) => raceName(view, id);
  const race = "race" in event ? name(event.race) : "";
  switch (event.type) {
    case "sector_set":
      return t(event.type, { sector: event.sector, from: name(event.from), to: name(event.to) });
    case "adjusted":
      return t(event.type, { race, by: signed(event.by), r: event.r });
    case "race_set":
      return t(event.type, { race, what: raceChanges(event).filter(Boolean).join(" · ") || "—" });
    case "defence_set":
      return t(event.fortified ? "fortified" : event.type, {
        sector: event.sector,
        n: event.defence,
      });
    case "border_set":
      return t(event.open ? "opened" : "closed", {
        race,
        to: name(event.to),
        duty: percent((event.duty ?? 0) / 100),
      });
    default:
      return undefined;
  }
}

/** The types of the log's lines that `handLines` tells. */
export const HAND = {
  public: "sector_set,corrected",
  secret: "adjusted,race_set,defence_set,border_set,orders_sent,orders_withdrawn",
};

/** The public changes among these events, and those made to `race`. */
export function handLines(view: GalaxyView, events: LogLine[], race?: Id): string[] {
  const told = events.filter(
    (event) =>
      HAND.public.split(",").includes(event.type) ||
      (race && "race" in event && event.race === race),
  );
  const lines = told.flatMap((event) => {
    if (event.type === "corrected") return t("corrected");
    if ("by_referee" in event) return sealedEventText(event, (id) => raceName(view, id)) ?? [];
    const what = changeText(view, event);
    return what && "reason" in event ? t("because", { what, reason: event.reason }) : [];
  });
  return lines.filter((line, at) => line !== t("corrected") || lines.lastIndexOf(line) === at);
}

export function handBlocks(view: GalaxyView, events: LogLine[], race?: Id): Block[] {
  const list = handLines(view, events, race);
  return list.length > 0 ? [{ heading: t("before") }, { list }] : [];
}
