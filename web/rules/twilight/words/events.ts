// The lines of news that both variants can give.
import { dictionary, signed } from "../../../lib/i18n";
import type { GameEvent } from "../../../lib/protocol";
import type { Rich } from "../../common/report";
import type { AnyView } from "../variant";
import type { SharedEvent } from "../view";
import { fieldNames } from "./commands";
import { named, planetName, systemName, unitsText } from "./names";

export const eventTexts = dictionary({
  en: {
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
  },
  fr: {
    board_generated: "Le MJ a créé un nouveau plateau",
    system_set: "Le MJ a modifié {system}",
    planet_set: "Le MJ a modifié la planète {name}",
    units_set: "Le MJ a fixé les unités de {place} : {units}",
    activation_set: "Le MJ a posé un pion de {player} sur {system}",
    activation_lifted: "Le MJ a retiré le pion de {player} de {system}",
    values_set: "Le MJ a modifié les valeurs des unités",
    adjusted: "{player} : {what} {by}",
    player_set: "{player} : le MJ a modifié le nom ou la couleur",
    table_set: "Le MJ a fixé l’orateur, le sens ou le but",
    speaker_set: "{speaker} devient l’orateur",
    turned_up: "{system} est révélé",
    planet_taken: "{player} prend {planet}",
    planet_seized: "{player} prend {planet} à {from}",
    marker_seen: "{player} voit « {name} » sur {planet}",
    item_stolen: "{player} vole « {name} »",
    planet_annexed: "{player} annexe {planet}",
    planet_freed: "{planet} redevient neutre",
    item_defined: "Le MJ a défini « {name} »",
    item_given: "{player} reçoit « {name} »",
    item_moved: "« {name} » change de place : {to}",
    item_laid: "« {name} » est posé sur la table",
    item_played: "{player} joue « {name} »",
    item_discarded: "« {name} » est défaussé",
    shown: "{player} regarde {system}",
    item_shown: "{player} voit « {name} »",
    scored: "{player} marque « {name} » pour {vp} PV",
    goods_given: "{player} donne {goods} {goods|marchandise|marchandises} à {to}",
    modifier_added: "{player} lance à {by}",
    modifier_dropped: "{player} ne lance plus à {by}",
    news: "Nouvelle : {title}",
    message: "Message entre {player} et le MJ : {subject}",
    game_over: "La partie est terminée",
    game_won: "{player} remporte la partie",
  },
  ru: {
    board_generated: "Ведущий создал новое поле",
    system_set: "Ведущий изменил: {system}",
    planet_set: "Ведущий изменил планету {name}",
    units_set: "Ведущий расставил отряды, {place}: {units}",
    activation_set: "Ведущий положил жетон игрока {player}: {system}",
    activation_lifted: "Ведущий снял жетон игрока {player}: {system}",
    values_set: "Ведущий изменил характеристики отрядов",
    adjusted: "{player}: {what} {by}",
    player_set: "{player}: ведущий изменил имя или цвет",
    table_set: "Ведущий назначил спикера, направление или цель",
    speaker_set: "{speaker} теперь спикер",
    turned_up: "Открыта система: {system}",
    planet_taken: "{player} занимает планету {planet}",
    planet_seized: "{player} отнимает планету {planet} у игрока {from}",
    marker_seen: "{player} видит «{name}» на планете {planet}",
    item_stolen: "{player} крадёт технологию «{name}»",
    planet_annexed: "{player} присоединяет колонию {planet}",
    planet_freed: "Планета {planet} становится нейтральной",
    item_defined: "Ведущий описал карту «{name}»",
    item_given: "{player} получает «{name}»",
    item_moved: "«{name}» перемещается: {to}",
    item_laid: "На стол выложена карта «{name}»",
    item_played: "{player} играет «{name}»",
    item_discarded: "Карта «{name}» сброшена",
    shown: "{player} смотрит: {system}",
    item_shown: "{player} видит «{name}»",
    scored: "{player} выполняет цель «{name}»: {vp} ПО",
    goods_given: "{player} передаёт игроку {to} {goods} {goods|товар|товара|товаров}",
    modifier_added: "{player} бросает с модификатором {by}",
    modifier_dropped: "{player} больше не бросает с модификатором {by}",
    news: "Новость: {title}",
    message: "Переписка игрока {player} с ведущим: {subject}",
    game_over: "Игра окончена",
    game_won: "{player} побеждает в игре",
  },
  de: {
    board_generated: "Die SL hat ein neues Spielfeld erzeugt",
    system_set: "Die SL hat {system} bearbeitet",
    planet_set: "Die SL hat den Planeten {name} bearbeitet",
    units_set: "Die SL hat die Einheiten bei {place} gesetzt: {units}",
    activation_set: "Die SL hat einen Marker von {player} auf {system} gelegt",
    activation_lifted: "Die SL hat den Marker von {player} aus {system} entfernt",
    values_set: "Die SL hat Einheitenwerte geändert",
    adjusted: "{player}: {what} {by}",
    player_set: "{player}: Die SL hat Namen oder Farbe geändert",
    table_set: "Die SL hat Sprecher, Richtung oder Ziel festgelegt",
    speaker_set: "{speaker} ist jetzt Sprecher",
    turned_up: "{system} wird aufgedeckt",
    planet_taken: "{player} nimmt {planet} ein",
    planet_seized: "{player} erobert {planet} von {from}",
    marker_seen: "{player} sieht „{name}“ auf {planet}",
    item_stolen: "{player} stiehlt „{name}“",
    planet_annexed: "{player} annektiert {planet}",
    planet_freed: "{planet} wird neutral",
    item_defined: "Die SL hat „{name}“ angelegt",
    item_given: "{player} erhält „{name}“",
    item_moved: "„{name}“ wird verschoben: {to}",
    item_laid: "„{name}“ wird auf den Tisch gelegt",
    item_played: "{player} spielt „{name}“",
    item_discarded: "„{name}“ wird abgeworfen",
    shown: "{player} sieht sich {system} an",
    item_shown: "{player} sieht „{name}“",
    scored: "{player} wertet „{name}“ für {vp} SP",
    goods_given: "{player} gibt {to} {goods} {goods|Handelsgut|Handelsgüter}",
    modifier_added: "{player} würfelt mit {by}",
    modifier_dropped: "{player} würfelt nicht mehr mit {by}",
    news: "Meldung: {title}",
    message: "Nachricht zwischen {player} und der SL: {subject}",
    game_over: "Das Spiel ist vorbei",
    game_won: "{player} gewinnt das Spiel",
  },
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
