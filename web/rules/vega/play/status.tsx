// The strip that always says whether the game is waiting for this player.

import { useEffect } from "preact/hooks";
import { useNow } from "../../../lib/hooks";
import { dictionary, listOf } from "../../../lib/i18n";
import { useStore } from "../../../lib/store";
import { titleTab } from "../../../lib/tab-title";
import { countdown, duration } from "../../../lib/time";
import { Icon } from "../../../lib/ui/icon";
import { playing } from "../chart/model";
import { dotted, shortPlace } from "../labels";
import { scoreAmount } from "../score/figures";
import { armyName, placeName, playerName, term } from "../words";
import { eventTexts } from "../words/event-texts";
import { ring } from "./bell";
import { useUnread } from "./messages";
import { TurnTimer } from "./parts";
import {
  campaign,
  type Front,
  foesAt,
  fronts,
  hasTurn,
  type Seat,
  type Seated,
  watches,
} from "./seat";

const t = dictionary("vega.play.status", {
  yours: "Your turn",
  next: "You play next",
  ahead: "{n} {n|army plays|armies play} before you",
  played: "Your turn has passed",
  roundOver: "Waiting for the next round",
  notStarted: "Waiting for the first round",
  versus: "{table} · against {players}",
  engaged: "You are in battle",
  lending: "Your contingent is in battle",
  watching: "You watch the battle",
  away: "You are marked away",
  truce: "Truce",
  left: "left",
  overdue: "overdue",
  nextRound: "next round",
  score: "A score awaits your answer",
  retired: "Your army has left the campaign",
  playing: "now: {army}",
  rank: "Your alliance ranks no. {rank} with {score}",
  paused: "Paused",
});

const SETTLE_MS = 700;

export interface Situation {
  title: string;
  detail?: string;
  /** `call` is when the others are waiting for this player. */
  mood: "calm" | "call" | "battle";
}

/** The zone of a score that waits for this player. */
const scoreToAnswer = (seat: Seat) =>
  fronts(seat).find(({ battle }) => battle.sheet?.awaited)?.zone;

/** The table at which the player belongs. A spectator may have a contingent at another. */
function gameOf(seat: Seat): Front | undefined {
  const all = fronts(seat);
  return all.find(({ battle }) => !watches(seat, battle)) ?? all[0];
}

function waiting({ view, me }: Seat): string {
  const { number, order, turn, next } = view.round;
  if (number === 0) return t("notStarted");
  if (!turn || !order.includes(me.army)) return t("roundOver");
  if (next === me.army) return t("next");
  const before = order.slice(order.indexOf(turn), order.indexOf(me.army));
  if (before.length === 0) return t("played");
  return t("ahead", { n: playing(view, before).length });
}

function situation(seat: Seat): Situation {
  const { view, army } = seat;
  if (view.finished) return { title: eventTexts("finished"), mood: "calm" };
  if (army.retired) return { title: t("retired"), mood: "calm" };
  if (army.away) return { title: t("away"), mood: "calm" };
  if (hasTurn(seat)) return { title: t("yours"), mood: "call" };
  if (scoreToAnswer(seat)) return { title: t("score"), mood: "call" };
  if (seat.season) return seat.season.situation(seat);
  const game = gameOf(seat);
  if (!game) return { title: waiting(seat), mood: "calm" };
  const table = shortPlace(view, game.zone);
  const players = listOf(foesAt(seat, game.battle).map((id) => playerName(view, id)));
  if (watches(seat, game.battle))
    return { title: dotted(table, term("spectator")), mood: "battle" };
  return { title: t("versus", { table, players }), mood: "battle" };
}

function role(seat: Seat, { zone, battle }: Front): string {
  if (zone !== seat.army.at) return t("lending");
  return t(watches(seat, battle) ? "watching" : "engaged");
}

function detail(seat: Seat): string {
  const { view, army } = seat;
  const { number, turn } = view.round;
  const side = view.finished && view.alliances[army.alliance];
  if (side) return t("rank", { rank: side.rank, score: scoreAmount(view, side) });
  const [table, game] = hasTurn(seat) ? [] : [scoreToAnswer(seat), gameOf(seat)];
  if (table) return placeName(view, table);
  if (game) return role(seat, game);
  if (number === 0) return view.name;
  const actor = turn && !hasTurn(seat) && t("playing", { army: armyName(view, turn) });
  return dotted(view.settings.truce && t("truce"), term("round", { number }), actor);
}

/** A phone in a pocket, or a tab in the background, still tells that it is wanted. */
function useSummons(
  { title, mood }: Situation,
  name: string,
  unread: number,
  battle?: number,
): void {
  useEffect(() => {
    titleTab(unread, title, name);
  }, [title, name, unread]);
  useEffect(() => {
    if (mood === "calm") return;
    // A plan is played a moment after the turn comes, and then nobody is wanted.
    const timer = setTimeout(ring, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [mood, battle]);
}

/** The end of the player's game, or else the next round. */
function Timer({ seat }: Seated) {
  const now = useNow(campaign);
  const game = gameOf(seat);
  const until = game ? game.battle.due_ms : seat.view.round.next_ms;
  // A round that is late waits for turns, of which the strip tells.
  if (until === undefined || (!game && until <= now)) return null;
  const state = !game ? "nextRound" : until < now ? "overdue" : "left";
  return (
    <span class="play-timer" role="timer" data-state={state}>
      <span class="numeral">
        {state === "overdue" ? `+${duration(now - until)}` : countdown(until - now)}
      </span>{" "}
      <small>{t(state)}</small>
    </span>
  );
}

export function Status({ seat, onClick }: Seated & { onClick(): void }) {
  const { view, me } = seat;
  const now = situation(seat);
  const mood = useStore(campaign.live.link) === "live" ? now.mood : "stale";
  useSummons(now, armyName(view, me.army), useUnread(seat).length, gameOf(seat)?.battle.number);
  return (
    <button type="button" class="line play-status" data-mood={mood} onClick={onClick}>
      <span>
        <b aria-live="polite">{now.title}</b>
        <small class="clip">{now.detail ?? detail(seat)}</small>
      </span>
      {!view.clock.running && !view.finished && (
        <span class="chip">
          <Icon name="pause" /> <span>{t("paused")}</span>
        </span>
      )}
      {hasTurn(seat) ? <TurnTimer seat={seat} /> : !view.finished && <Timer seat={seat} />}
    </button>
  );
}
