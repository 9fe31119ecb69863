// The lines of news that both variants can give.
import { dictionary, signed } from "../../../lib/i18n";
import type { GameEvent } from "../../../lib/protocol";
import type { Rich } from "../../common/report";
import type { AnyView } from "../variant";
import type { SharedEvent } from "../view";
import { fieldNames } from "./commands";
import { named, planetName, systemName, unitsText } from "./names";

export const eventTexts = dictionary("twilight.words.events", {
  board_generated: "The GM made a new board",
  system_set: "The GM edited {system}",
  planet_set: "The GM edited the planet {name}",
  units_set: "The GM set the units at {place}: {units}",
  activation_set: "The GM laid a counter of {player} in {system}",
  activation_lifted: "The GM lifted the counter of {player} from {system}",
  values_set: "The GM changed the values of units",
  adjusted: "{player}: {what} {by}",
  player_set: "{player}: the GM changed the name or the colour",
  table_set: "The GM set the speaker, the direction or the goal",
  speaker_set: "{speaker} is now the speaker",
  turned_up: "{system} is turned face up",
  planet_taken: "{player} takes {planet}",
  planet_seized: "{player} takes {planet} from {from}",
  marker_seen: "{player} sees “{name}” on {planet}",
  item_stolen: "{player} steals “{name}”",
  planet_annexed: "{player} annexes {planet}",
  planet_freed: "{planet} turns neutral",
  item_defined: "The GM defined “{name}”",
  item_given: "{player} receives “{name}”",
  item_moved: "“{name}” moves: {to}",
  item_laid: "“{name}” is laid on the table",
  item_played: "{player} plays “{name}”",
  item_discarded: "“{name}” is discarded",
  shown: "{player} looks at {system}",
  item_shown: "{player} sees “{name}”",
  scored: "{player} scores “{name}” for {vp} VP",
  goods_given: "{player} gives {to} {goods} {goods|good|goods}",
  modifier_added: "{player} rolls at {by}",
  modifier_dropped: "{player} no longer rolls at {by}",
  news: "News: {title}",
  message: "Message between {player} and the GM: {subject}",
  game_over: "The game is over",
  game_won: "{player} wins the game",
});

type Common = Partial<Record<"player" | "system" | "planet" | "name", string>>;

/** The words for the fields that mean the same in every event. */
export function commonValues(view: AnyView, fields: GameEvent & Common) {
  return {
    player: named(view, fields.player),
    system: systemName(view, fields.system ?? ""),
    planet: planetName(view, fields.planet ?? ""),
    name: fields.name ?? "",
  };
}

function sentence(view: AnyView, event: SharedEvent): Rich {
  const values = commonValues(view, event);
  const say = eventTexts.rich;
  switch (event.type) {
    case "board_generated":
    case "values_set":
      return say(event.type);
    case "units_set": {
      const place = event.planet ? values.planet : [values.system, ", ", values.player];
      return say(event.type, { place, units: unitsText(event.units) });
    }
    case "activation_set":
      return say(event.activated ? event.type : "activation_lifted", values);
    case "adjusted":
      return say(event.type, { ...values, what: fieldNames(event.what), by: signed(event.by) });
    case "table_set":
      if (!event.speaker) return say(event.type);
      return say("speaker_set", { speaker: named(view, event.speaker) });
    case "planet_taken":
      if (!event.player) return say("planet_freed", values);
      if (event.annexed) return say("planet_annexed", values);
      if (!event.from) return say(event.type, values);
      return say("planet_seized", { ...values, from: named(view, event.from) });
    case "item_moved":
      if (event.to === "table") return say("item_laid", values);
      return say(event.type, { ...values, to: fieldNames(event.to) });
    case "item_given":
      return say(event.stolen ? "item_stolen" : event.type, values);
    case "shown":
      if (event.planet) return say("marker_seen", values);
      return say(event.name ? "item_shown" : event.type, values);
    case "scored":
      return say(event.type, { ...values, vp: event.vp });
    case "goods_given":
      return say(event.type, { ...values, to: named(view, event.to), goods: event.goods });
    case "modifier_added":
    case "modifier_dropped":
      return say(event.type, { ...values, by: signed(event.by) });
    case "news":
      return say(event.type, { title: event.title });
    case "message":
      return say(event.type, { ...values, subject: event.subject });
    case "game_over":
      return event.player ? say("game_won", values) : say(event.type);
    default:
      return say(event.type, values);
  }
}

/** With the reason or the note that somebody gave, if any. */
export function withReason(
  text: Rich,
  event: GameEvent & { reason?: string; note?: string },
): Rich {
  const { reason, note } = event;
  return reason || note ? [text, ` (${reason || note})`] : text;
}

const isShared = (event: GameEvent): event is SharedEvent => !!eventTexts.find(event.type);

export function sharedEventText(view: AnyView, event: GameEvent): Rich {
  return isShared(event) ? withReason(sentence(view, event), event) : undefined;
}
