// The lines of news of a game by mail.
import { dictionary, listOf } from "../../../../lib/i18n";
import type { GameEvent, Id } from "../../../../lib/protocol";
import type { Rich } from "../../../common/report";
import { count } from "../../units";
import { type Line, lineIn, withReason } from "../../words/events";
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
  mines: "Mines",
  bombardment: "Bombardment",
  ground_pds: "PDS fire at the landing",
});

export const mailEvents = dictionary("twilight.mail.words.events.mailEvents", {
  seed_committed: "The game is open, and the hash of the dice’s seed is published",
  seed_revealed: "The dice’s seed is published",
  roll_requested: "A roll is asked of {players}",
  request_withdrawn: "Request {request} is withdrawn",
  rolled: "{player} rolls {faces}",
  "rolled.hits": "{player} rolls {faces} — {hits} {hits|hit|hits}",
  seated: "Seated clockwise: {players}",
  race_passed: "{player} will draw a race blind",
  race_kept: "{player} keeps the race drawn",
  race_shown: "{player} leads “{name}”",
  position_bid: "{player} bids {bid} for {system}",
  "position_bid.outbid": "{player} outbids {other} with {bid} for {system}",
  positions_settled: "The positions are settled. Goods: {goods}",
  speaker_bid: "{player} bids {bid} for the speaker",
  speaker_passed: "{player} leaves the auction",
  speaker_won: "{player} becomes the speaker for {bid}",
  goods_levelled: "Goods are levelled: {goods}",
  phase_began: "Round {round}: {phase}",
  strategy_picked: "{player} picks “{name}”",
  "strategy_picked.bonus": "{player} picks “{name}”, with {n} bonus {n|marker|markers}",
  strategy_played: "{player} plays the strategy “{name}”",
  secondary_answered: "{player} uses the secondary ability of “{name}”",
  "secondary_answered.declined": "{player} declines “{name}”",
  passed: "{player} passes",
  activated: "{player} activates {systems}",
  moved: "{player} moves {units} from {from} to {to}",
  "moved.lifted": "{player} takes {units} aboard in {to}",
  battle_began: "{attacker} attacks {defender} at {place}",
  retreat_announced: "{player} will retreat to {to}",
  retreated: "{player} retreats to {to}",
  losses: "{cause}: {player} loses {lost}",
  "losses.damaged": "{cause}: {player} takes damage to {damaged}",
  "losses.both": "{cause}: {player} loses {lost}, with damage to {damaged}",
  battle_ended: "Nobody wins the battle at {place}",
  "battle_ended.won": "{winner} wins the battle at {place}",
  landed: "{player} lands {units} on {planet}",
  produced: "{player} builds {units} in {system} for {price}",
  action_ended: "The GM cuts short the action of {player}",
  claimed: "{player} claims {items}",
  "claimed.none": "{player} claims no objective",
  redistributed:
    "{player} sets command {counters}, strategy {strategy_counters}, fleet {fleet_limit}",
  "rolled.none": "{player} rolls no dice",
  "moved.via": "{player} moves {units} from {from} to {to}, loading in {via}",
});

/** Where the GM fights, it is for neutral troops. */
export const fighter = (view: MailView, id: Id = "") => named(view, id in view.players ? id : "");

function sentence(view: MailView, event: MailEvent, line: Line): Rich {
  const name = (id: Id) => playerName(view, id);
  const [side, system] = [(id?: Id) => fighter(view, id), (id: Id) => systemName(view, id)];
  switch (event.type) {
    case "roll_requested":
      return line("", { players: listOf(event.players.map(name)) });
    case "rolled":
      if (event.faces.length === 0) return line("none");
      return line(event.hits !== undefined && "hits", { faces: event.faces.join(", ") });
    case "seated":
      return line("", { players: listOf(event.seats.map(name)) });
    case "position_bid":
      return line(event.outbid && "outbid", { other: side(event.outbid) });
    case "positions_settled":
    case "goods_levelled": {
      const shares = Object.entries(event.goods).map(([id, n]) => `${name(id)}\u00a0${n}`);
      return line("", { goods: shares.join(", ") });
    }
    case "phase_began":
      return line("", { phase: phaseName(event.phase) });
    case "strategy_picked": {
      const n = (event.counters ?? 0) + (event.goods ?? 0);
      return line(n > 0 && "bonus", { n });
    }
    case "secondary_answered":
      return line(!event.used && "declined");
    case "moved":
      return line(event.via ? "via" : event.from === event.to && "lifted", {
        via: listOf(event.via?.map(system) ?? []),
        from: system(event.from),
        to: system(event.to),
      });
    case "battle_began":
      return line("", { attacker: side(event.attacker), defender: side(event.defender) });
    case "retreat_announced":
    case "retreated":
      return line("", { to: system(event.to) });
    case "losses":
      return line(event.damaged && (count(event.lost) > 0 ? "both" : "damaged"), {
        player: side(event.player),
        cause: purposeName(event.cause),
        lost: unitsText(event.lost),
        damaged: unitsText(event.damaged),
      });
    case "battle_ended":
      return line(event.winner && "won", { winner: side(event.winner) });
    case "claimed": {
      const items = listOf(event.items.map((item) => itemName(view, item)));
      return line(!items && "none", { items });
    }
    default:
      return line();
  }
}

const isMail = (event: GameEvent): event is MailEvent => !!mailEvents.find(event.type);

export function mailEventText(view: MailView, event: GameEvent): Rich {
  if (!isMail(event)) return undefined;
  return withReason(sentence(view, event, lineIn(mailEvents, view, event)), event);
}
