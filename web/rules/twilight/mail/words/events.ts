// The lines of news of a game by mail.
import { dictionary, listOf } from "../../../../lib/i18n";
import type { GameEvent, Id } from "../../../../lib/protocol";
import type { Rich } from "../../../common/report";
import { unitList } from "../../units";
import { commonValues, withReason } from "../../words/events";
import { itemName, named, playerName, systemName, unitsText } from "../../words/names";
import type { MailEvent, MailView } from "../view";
import { phaseName } from "./stages";

export const purposeName = dictionary({
  en: {
    seats: "For seats",
    races: "For races",
    pds: "PDS fire",
    barrage: "Barrage",
    battle: "Space battle",
    invasion: "Invasion",
    other: "Asked by the GM",
    cargo: "No room in the holds",
    fleet_limit: "Over the fleet limit",
  },
  fr: {
    seats: "Pour les places",
    races: "Pour les races",
    pds: "Tir des SDP",
    barrage: "Barrage",
    battle: "Bataille spatiale",
    invasion: "Invasion",
    other: "Demandé par le MJ",
    cargo: "Plus de place en soute",
    fleet_limit: "Limite de flotte dépassée",
  },
  ru: {
    seats: "За места",
    races: "За расы",
    pds: "Огонь ПКО",
    barrage: "Заградительный огонь",
    battle: "Космический бой",
    invasion: "Вторжение",
    other: "По запросу ведущего",
    cargo: "Нет места в трюмах",
    fleet_limit: "Сверх лимита флота",
  },
  de: {
    seats: "Um die Sitzplätze",
    races: "Um die Völker",
    pds: "PVS-Feuer",
    barrage: "Sperrfeuer",
    battle: "Raumschlacht",
    invasion: "Invasion",
    other: "Von der SL angefordert",
    cargo: "Kein Laderaum",
    fleet_limit: "Über dem Flottenlimit",
  },
});

export const mailEvents = dictionary({
  en: {
    seed_committed: "The game is open, and the hash of the dice’s seed is published",
    seed_revealed: "The dice’s seed is published",
    roll_requested: "A roll is asked of {players}",
    request_withdrawn: "Request {request} is withdrawn",
    rolled: "{player} rolls {faces}",
    rolled_hits: "{player} rolls {faces} — {hits} {hits|hit|hits}",
    seated: "Seated clockwise: {players}",
    race_passed: "{player} will draw a race blind",
    race_kept: "{player} keeps the race drawn",
    race_shown: "{player} leads “{name}”",
    position_bid: "{player} bids {bid} for {system}",
    position_outbid: "{player} outbids {other} with {bid} for {system}",
    positions_settled: "The positions are settled. Goods: {goods}",
    speaker_bid: "{player} bids {bid} for the speaker",
    speaker_passed: "{player} leaves the auction",
    speaker_won: "{player} becomes the speaker for {bid}",
    goods_levelled: "Goods are levelled: {goods}",
    phase_began: "Round {round}: {phase}",
    strategy_picked: "{player} picks “{name}”",
    strategy_bonus: "{player} picks “{name}”, with {n} bonus {n|marker|markers}",
    strategy_played: "{player} plays the strategy “{name}”",
    secondary_answered: "{player} uses the secondary ability of “{name}”",
    secondary_declined: "{player} declines “{name}”",
    passed: "{player} passes",
    activated: "{player} activates {systems}",
    moved: "{player} moves {units} from {from} to {to}",
    lifted: "{player} takes {units} aboard in {to}",
    battle_began: "{attacker} attacks {defender} at {place}",
    retreat_announced: "{player} will retreat to {to}",
    retreated: "{player} retreats to {to}",
    losses: "{cause}: {player} loses {lost}",
    damage: "{cause}: {player} takes damage to {damaged}",
    both: "{cause}: {player} loses {lost}, with damage to {damaged}",
    battle_ended: "Nobody wins the battle at {place}",
    battle_won: "{winner} wins the battle at {place}",
    landed: "{player} lands {units} on {planet}",
    produced: "{player} builds {units} in {system} for {price}",
    action_ended: "The GM cuts short the action of {player}",
    claimed: "{player} claims {items}",
    unclaimed: "{player} claims no objective",
    redistributed:
      "{player} sets command {counters}, strategy {strategy_counters}, fleet {fleet_limit}",
  },
  fr: {
    seed_committed: "La partie est ouverte, et l’empreinte de la graine des dés est publiée",
    seed_revealed: "La graine des dés est publiée",
    roll_requested: "Un jet est demandé à {players}",
    request_withdrawn: "La demande {request} est retirée",
    rolled: "{player} obtient {faces}",
    rolled_hits: "{player} obtient {faces} — {hits} {hits|touche|touches}",
    seated: "Places dans le sens horaire : {players}",
    race_passed: "{player} tirera une race à l’aveugle",
    race_kept: "{player} garde la race tirée",
    race_shown: "{player} dirige « {name} »",
    position_bid: "{player} mise {bid} sur {system}",
    position_outbid: "{player} surenchérit sur {other} avec {bid} pour {system}",
    positions_settled: "Les positions sont attribuées. Marchandises : {goods}",
    speaker_bid: "{player} mise {bid} pour l’orateur",
    speaker_passed: "{player} quitte les enchères",
    speaker_won: "{player} devient l’orateur pour {bid}",
    goods_levelled: "Les marchandises sont nivelées : {goods}",
    phase_began: "Tour {round} : {phase}",
    strategy_picked: "{player} choisit « {name} »",
    strategy_bonus: "{player} choisit « {name} », avec {n} bonus",
    strategy_played: "{player} joue la stratégie « {name} »",
    secondary_answered: "{player} utilise la capacité secondaire de « {name} »",
    secondary_declined: "{player} renonce à « {name} »",
    passed: "{player} passe",
    activated: "{player} active {systems}",
    moved: "{player} déplace {units} de {from} vers {to}",
    lifted: "{player} embarque {units} à {to}",
    battle_began: "{attacker} attaque {defender} à {place}",
    retreat_announced: "{player} se repliera vers {to}",
    retreated: "{player} se replie vers {to}",
    losses: "{cause} : {player} perd {lost}",
    damage: "{cause} : {player} subit des dégâts sur {damaged}",
    both: "{cause} : {player} perd {lost}, avec des dégâts sur {damaged}",
    battle_ended: "Personne ne gagne la bataille de {place}",
    battle_won: "{winner} gagne la bataille de {place}",
    landed: "{player} débarque {units} sur {planet}",
    produced: "{player} construit {units} à {system} pour {price}",
    action_ended: "Le MJ interrompt l’action de {player}",
    claimed: "{player} annonce {items}",
    unclaimed: "{player} n’annonce aucun objectif",
    redistributed:
      "{player} répartit : commandement {counters}, stratégie {strategy_counters}, flotte {fleet_limit}",
  },
  ru: {
    seed_committed: "Игра открыта, хеш зерна кубиков опубликован",
    seed_revealed: "Зерно кубиков опубликовано",
    roll_requested: "Запрошен бросок: {players}",
    request_withdrawn: "Запрос {request} отозван",
    rolled: "{player} выбрасывает {faces}",
    rolled_hits: "{player} выбрасывает {faces} — {hits} {hits|попадание|попадания|попаданий}",
    seated: "Места по часовой стрелке: {players}",
    race_passed: "{player} вытянет расу вслепую",
    race_kept: "{player} оставляет вытянутую расу",
    race_shown: "{player} играет за расу «{name}»",
    position_bid: "{player} ставит {bid}: {system}",
    position_outbid: "{player} перебивает игрока {other} ставкой {bid}: {system}",
    positions_settled: "Позиции распределены. Товары: {goods}",
    speaker_bid: "{player} ставит {bid} за спикера",
    speaker_passed: "{player} выходит из торгов",
    speaker_won: "{player} становится спикером за {bid}",
    goods_levelled: "Товары выровнены: {goods}",
    phase_began: "Раунд {round}: {phase}",
    strategy_picked: "{player} выбирает «{name}»",
    strategy_bonus: "{player} выбирает «{name}» и берёт {n} {n|бонус|бонуса|бонусов}",
    strategy_played: "{player} играет стратегию «{name}»",
    secondary_answered: "{player} применяет вторичную способность «{name}»",
    secondary_declined: "{player} отказывается от «{name}»",
    passed: "{player} пасует",
    activated: "{player} активирует: {systems}",
    moved: "{player} перемещает отряды ({units}): {from} → {to}",
    lifted: "{player} берёт на борт отряды ({units}): {to}",
    battle_began: "{attacker} атакует: {defender}, {place}",
    retreat_announced: "{player} объявляет отступление: {to}",
    retreated: "{player} отступает: {to}",
    losses: "{cause}: {player}, потери — {lost}",
    damage: "{cause}: {player}, повреждения — {damaged}",
    both: "{cause}: {player}, потери — {lost}, повреждения — {damaged}",
    battle_ended: "Бой окончен без победителя: {place}",
    battle_won: "{winner} побеждает в бою: {place}",
    landed: "{player} высаживает отряды ({units}) на планету {planet}",
    produced: "{player} строит отряды ({units}) за {price}: {system}",
    action_ended: "Ведущий прерывает действие игрока {player}",
    claimed: "{player} заявляет: {items}",
    unclaimed: "{player} не заявляет целей",
    redistributed:
      "{player} распределяет: приказы {counters}, стратегия {strategy_counters}, флот {fleet_limit}",
  },
  de: {
    seed_committed: "Das Spiel ist eröffnet und der Hash des Würfel-Seeds veröffentlicht",
    seed_revealed: "Der Würfel-Seed ist veröffentlicht",
    roll_requested: "Ein Wurf wird von {players} verlangt",
    request_withdrawn: "Anforderung {request} wird zurückgezogen",
    rolled: "{player} würfelt {faces}",
    rolled_hits: "{player} würfelt {faces} — {hits} Treffer",
    seated: "Sitzordnung im Uhrzeigersinn: {players}",
    race_passed: "{player} zieht ein Volk blind",
    race_kept: "{player} behält das gezogene Volk",
    race_shown: "{player} führt „{name}“",
    position_bid: "{player} bietet {bid} auf {system}",
    position_outbid: "{player} überbietet {other} mit {bid} auf {system}",
    positions_settled: "Die Positionen sind vergeben. Handelsgüter: {goods}",
    speaker_bid: "{player} bietet {bid} auf den Sprecher",
    speaker_passed: "{player} steigt aus der Versteigerung aus",
    speaker_won: "{player} wird für {bid} Sprecher",
    goods_levelled: "Die Handelsgüter sind angeglichen: {goods}",
    phase_began: "Runde {round}: {phase}",
    strategy_picked: "{player} wählt „{name}“",
    strategy_bonus: "{player} wählt „{name}“ mit {n} {n|Bonusmarker|Bonusmarkern}",
    strategy_played: "{player} spielt die Strategie „{name}“",
    secondary_answered: "{player} nutzt die Sekundärfähigkeit von „{name}“",
    secondary_declined: "{player} verzichtet auf „{name}“",
    passed: "{player} passt",
    activated: "{player} aktiviert {systems}",
    moved: "{player} bewegt {units} von {from} nach {to}",
    lifted: "{player} nimmt in {to} {units} an Bord",
    battle_began: "{attacker} greift {defender} bei {place} an",
    retreat_announced: "{player} wird sich nach {to} zurückziehen",
    retreated: "{player} zieht sich nach {to} zurück",
    losses: "{cause}: {player} verliert {lost}",
    damage: "{cause}: {player} erleidet Schaden an {damaged}",
    both: "{cause}: {player} verliert {lost}, mit Schaden an {damaged}",
    battle_ended: "Niemand gewinnt die Schlacht bei {place}",
    battle_won: "{winner} gewinnt die Schlacht bei {place}",
    landed: "{player} landet {units} auf {planet}",
    produced: "{player} baut {units} in {system} für {price}",
    action_ended: "Die SL bricht die Aktion von {player} ab",
    claimed: "{player} meldet {items} an",
    unclaimed: "{player} meldet kein Ziel an",
    redistributed:
      "{player} verteilt: Kommando {counters}, Strategie {strategy_counters}, Flotte {fleet_limit}",
  },
});

const say = mailEvents.rich;

function setupSentence(view: MailView, event: MailEvent): Rich {
  const values = commonValues(view, event);
  const names = (ids: Id[]) => listOf(ids.map((id) => playerName(view, id)));
  switch (event.type) {
    case "roll_requested":
      return say(event.type, { players: names(event.players) });
    case "request_withdrawn":
      return say(event.type, { request: event.request });
    case "rolled": {
      const rolled = { ...values, faces: event.faces.join(", "), hits: event.hits };
      return say(event.hits === undefined ? event.type : "rolled_hits", rolled);
    }
    case "seated":
      return say(event.type, { players: names(event.seats) });
    case "position_bid": {
      const bid = { ...values, bid: event.bid, other: named(view, event.outbid) };
      return say(event.outbid ? "position_outbid" : event.type, bid);
    }
    case "speaker_bid":
    case "speaker_won":
      return say(event.type, { ...values, bid: event.bid });
    case "positions_settled":
    case "goods_levelled": {
      const shares = Object.entries(event.goods).map(
        ([id, n]) => `${playerName(view, id)}\u00a0${n}`,
      );
      return say(event.type, { goods: shares.join(", ") });
    }
    default:
      return undefined;
  }
}

function actionSentence(view: MailView, event: MailEvent): Rich {
  const values = commonValues(view, event);
  const place = "planet" in event ? values.planet : values.system;
  const system = (id: Id) => systemName(view, id);
  switch (event.type) {
    case "activated":
      return say(event.type, { ...values, systems: listOf(event.systems.map(system)) });
    case "moved": {
      const way = { from: system(event.from), to: system(event.to), units: unitsText(event.units) };
      return say(event.from === event.to ? "lifted" : event.type, { ...values, ...way });
    }
    case "battle_began": {
      const [attacker, defender] = [named(view, event.attacker), fighter(view, event.defender)];
      return say(event.type, { attacker, defender, place });
    }
    case "retreat_announced":
    case "retreated":
      return say(event.type, { ...values, to: system(event.to) });
    case "losses": {
      const key = !event.damaged ? event.type : unitList(event.lost).length > 0 ? "both" : "damage";
      const [lost, damaged] = [unitsText(event.lost), unitsText(event.damaged)];
      return say(key, {
        player: fighter(view, event.player),
        cause: purposeName(event.cause),
        lost,
        damaged,
      });
    }
    case "battle_ended":
      return say(event.winner ? "battle_won" : event.type, {
        winner: fighter(view, event.winner),
        place,
      });
    case "landed":
      return say(event.type, { ...values, units: unitsText(event.units) });
    case "produced":
      return say(event.type, { ...values, units: unitsText(event.units), price: event.price });
    default:
      return undefined;
  }
}

function roundSentence(view: MailView, event: MailEvent): Rich {
  const values = commonValues(view, event);
  switch (event.type) {
    case "phase_began":
      return say(event.type, { round: event.round, phase: phaseName(event.phase) });
    case "strategy_picked": {
      const n = (event.counters ?? 0) + (event.goods ?? 0);
      return say(n > 0 ? "strategy_bonus" : event.type, { ...values, n });
    }
    case "secondary_answered":
      return say(event.used ? event.type : "secondary_declined", values);
    case "claimed": {
      const items = listOf(event.items.map((item) => itemName(view, item)));
      return say(items ? event.type : "unclaimed", { ...values, items });
    }
    case "redistributed":
      return say(event.type, { ...event, ...values });
    default:
      return say(event.type as "passed", values);
  }
}

/** Where the GM fights, it is for neutral troops. */
export function fighter(view: MailView, id: Id = "") {
  return named(view, id in view.players ? id : undefined);
}

const isMail = (event: GameEvent): event is MailEvent => !!mailEvents.find(event.type);

export function mailEventText(view: MailView, event: GameEvent): Rich {
  if (!isMail(event)) return undefined;
  const text =
    setupSentence(view, event) ?? actionSentence(view, event) ?? roundSentence(view, event);
  return withReason(text, event);
}
