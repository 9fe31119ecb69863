// The lines of news that both variants can give.
import { dictionary, listOf, signed } from "../../../lib/i18n";
import type { GameEvent, Id } from "../../../lib/protocol";
import type { Rich } from "../../common/report";
import type { AnyView } from "../variant";
import type { Place, SharedEvent, Units } from "../view";
import { fieldNames } from "./commands";
import { named, placeText, planetName, systemName, unitsText } from "./names";

export const eventTexts = dictionary("twilight.words.events", {
  board_generated: "The GM made a new board",
  system_set: "The GM edited {system}",
  planet_set: "The GM edited the planet {name}",
  units_set: "The GM set the units at {place}: {units}",
  activation_set: "The GM laid a counter of {player} in {system}",
  "activation_set.lifted": "The GM lifted the counter of {player} from {system}",
  values_set: "The GM changed the values of units",
  "values_set.own": "{player}: the GM changed the values of units",
  adjusted: "{player}: {what} {by}",
  player_set: "{player}: the GM changed the name or the colour",
  table_set: "The GM set the speaker, the direction or the goal",
  "table_set.speaker": "{speaker} is now the speaker",
  turned_up: "{system} is turned face up",
  planet_taken: "{player} takes {planet}",
  "planet_taken.seized": "{player} takes {planet} from {from}",
  "shown.marker": "{player} sees “{name}” on {planet}",
  "item_given.stolen": "{player} steals “{name}”",
  "planet_taken.annexed": "{player} annexes {planet}",
  "planet_taken.freed": "{planet} turns neutral",
  item_defined: "The GM defined “{name}”",
  item_given: "{player} receives “{name}”",
  item_moved: "“{name}” moves: {to}",
  "item_moved.laid": "“{name}” is laid on the table",
  item_played: "{player} plays “{name}”",
  item_discarded: "“{name}” is discarded",
  shown: "{player} looks at {system}",
  "shown.item": "{player} sees “{name}”",
  scored: "{player} scores “{name}” for {vp} VP",
  goods_given: "{player} gives {to} {goods} {goods|good|goods}",
  modifier_added: "{player} rolls at {by}",
  modifier_dropped: "{player} no longer rolls at {by}",
  news: "News: {title}",
  message: "Message between {player} and the GM: {subject}",
  game_over: "The game is over",
  "game_over.won": "{player} wins the game",
  "units_set.landed": "The GM set the troops invading {planet}: {units}",
  rules_set: "The GM changed the settings. {rules}",
  "rules_set.on": "yes",
  "rules_set.off": "no",
  "planet_taken.destroyed": "destroyed: {units}",
  "shown.drifting": "{player} sees “{name}” in {system}",
  paid: "for a command counter and {n} influence",
});

type Fields = Place & { player?: Id; units?: Units } & Partial<Record<"systems" | "planets", Id[]>>;

/** The sentence under the event's type, or under "TYPE.VARIETY". `values` word its own fields. */
export type Line = (variety?: string | false, values?: Record<string, Rich>) => Rich;

/** The fields that mean the same in every event are put in words here; figures stand as they are. */
export function lineIn(texts: { rich: unknown }, view: AnyView, event: GameEvent): Line {
  // A table's calls are typed key by key, and here the key comes from the event.
  const say = texts.rich as (key: string, values: object) => Rich;
  const { player, system = "", planet = "", units, systems = [], planets = [] } = event as Fields;
  const common = {
    player: named(view, player),
    system: systemName(view, system),
    planet: planetName(view, planet),
    place: placeText(view, { system, planet }),
    units: unitsText(units),
    systems: listOf(systems.map((id) => systemName(view, id))),
    planets: listOf(planets.map((id) => planetName(view, id))),
  };
  return (variety, values) =>
    say(variety ? `${event.type}.${variety}` : event.type, { ...event, ...common, ...values });
}

export function joined(parts: Rich[], by = ", "): Rich[] {
  return parts.filter(Boolean).flatMap((part, at) => (at === 0 ? [part] : [by, part]));
}

export function noted(text: Rich, ...notes: Rich[]): Rich {
  return notes.some(Boolean) ? [text, " (", joined(notes), ")"] : text;
}

const paid = ({ influence: n }: { influence?: number }) =>
  n !== undefined && eventTexts("paid", { n });

function sentence(view: AnyView, event: SharedEvent, line: Line): Rich {
  switch (event.type) {
    case "units_set": {
      if (event.landed) return line("landed");
      const owner = !event.planet && [", ", named(view, event.player)];
      return line("", { place: [placeText(view, event), owner] });
    }
    case "activation_set":
      return line(!event.activated && "lifted");
    case "values_set":
      return line(event.player && "own");
    case "adjusted":
      return line("", { what: fieldNames(event.what), by: signed(event.by) });
    case "table_set":
      return line(event.speaker && "speaker", { speaker: named(view, event.speaker) });
    case "rules_set": {
      const told = Object.entries(event.rules).map(
        ([name, value]) =>
          `${fieldNames.find(name)}: ${typeof value === "number" ? value : eventTexts(value ? "rules_set.on" : "rules_set.off")}`,
      );
      return line("", { rules: told.join("; ") });
    }
    case "planet_taken": {
      const how = !event.player ? "freed" : event.annexed ? "annexed" : event.from && "seized";
      const ruins = event.destroyed && line("destroyed", { units: unitsText(event.destroyed) });
      return noted(line(how, { from: named(view, event.from) }), ruins, paid(event));
    }
    case "item_moved":
      return line(event.to === "table" && "laid", { to: fieldNames(event.to) });
    case "item_given":
      return noted(line(event.stolen && "stolen"), paid(event));
    case "shown":
      return line(event.planet ? "marker" : event.name && (event.system ? "drifting" : "item"));
    case "goods_given":
      return line("", { to: named(view, event.to) });
    case "modifier_added":
    case "modifier_dropped":
      return line("", { by: signed(event.by) });
    case "game_over":
      return line(event.player && "won");
    default:
      return line();
  }
}

/** With the reason or the note that somebody gave, if any. */
export function withReason(text: Rich, event: GameEvent & { reason?: string; note?: string }) {
  const why = event.reason || event.note;
  return why ? [text, ` (${why})`] : text;
}

const isShared = (event: GameEvent): event is SharedEvent => !!eventTexts.find(event.type);

export function sharedEventText(view: AnyView, event: GameEvent): Rich {
  if (!isShared(event)) return undefined;
  return withReason(sentence(view, event, lineIn(eventTexts, view, event)), event);
}
