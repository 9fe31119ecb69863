// The lines of news of a game by mail.
import { dictionary, listOf } from "../../../../lib/i18n";
import type { GameEvent, Id } from "../../../../lib/protocol";
import type { Rich } from "../../../common/report";
import { unitList } from "../../units";
import { commonValues, withReason } from "../../words/events";
import { itemName, named, playerName, systemName, unitsText } from "../../words/names";
import type { MailEvent, MailView } from "../view";
import { phaseName } from "./stages";

export const purposeName = dictionary("twilight.mail.words.events.purposeName", {
  seats: "For seats",
  races: "For races",
  pds: "PDS fire",
  barrage: "Barrage",
  battle: "Space battle",
  invasion: "Invasion",
  other: "Asked by the GM",
  cargo: "No room in the holds",
  fleet_limit: "Over the fleet limit",
});

export const mailEvents = dictionary("twilight.mail.words.events.mailEvents", {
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
