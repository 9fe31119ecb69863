// The strip that always says whether the game is waiting for this player.

import { useEffect } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import { useStore } from "../../../lib/store";
import { Icon } from "../../../lib/ui/icon";
import { playing } from "../chart/model";
import { dotted } from "../labels";
import { armyName, placeName, term } from "../words";
import { eventTexts } from "../words/event-texts";
import { ring } from "./bell";
import { TurnTimer } from "./parts";
import { campaign, fronts, hasTurn, type Seat, type Seated } from "./seat";

const t = dictionary("vega.play.status", {
  yours: "Your turn",
  next: "You play next",
  ahead: "{n} {n|army plays|armies play} before you",
  played: "Your turn has passed",
  roundOver: "Waiting for the next round",
  notStarted: "Waiting for the first round",
  engaged: "You are in battle",
  score: "A score awaits your answer",
  retired: "Your army has left the campaign",
  playing: "now: {army}",
  rank: "Your alliance ranks no. {rank} with {pp} PP",
  paused: "Paused",
});

const SETTLE_MS = 700;

interface Situation {
  title: string;
  /** `call` is when the others are waiting for this player. */
  mood: "calm" | "call" | "battle";
}

/** The zone of a score that waits for this player. */
const scoreToAnswer = (seat: Seat) =>
  fronts(seat).find(({ battle }) => battle.sheet?.awaited)?.zone;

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
  if (hasTurn(seat)) return { title: t("yours"), mood: "call" };
  if (scoreToAnswer(seat)) return { title: t("score"), mood: "call" };
  return army.engaged
    ? { title: t("engaged"), mood: "battle" }
    : { title: waiting(seat), mood: "calm" };
}

function detail(seat: Seat): string {
  const { view, army } = seat;
  const { number, turn } = view.round;
  const { rank = 0, pp = 0 } = view.alliances[army.alliance] ?? {};
  if (view.finished) return t("rank", { rank, pp });
  const table = !hasTurn(seat) && (scoreToAnswer(seat) ?? (army.engaged && army.at));
  if (table) return placeName(view, table);
  if (number === 0) return view.name;
  const actor = turn && !hasTurn(seat) && t("playing", { army: armyName(view, turn) });
  return dotted(term("round", { number }), actor);
}

/** A phone in a pocket, or a tab in the background, still tells that it is wanted. */
function useSummons({ title, mood }: Situation, name: string): void {
  useEffect(() => {
    document.title = mood === "calm" ? name : `${title} · ${name}`;
  }, [title, mood, name]);
  useEffect(() => {
    if (mood === "calm") return;
    // A plan is played a moment after the turn comes, and then nobody is wanted.
    const timer = setTimeout(ring, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [mood]);
}

export function Status({ seat, onClick }: Seated & { onClick(): void }) {
  const { view, army } = seat;
  const now = situation(seat);
  const mood = useStore(campaign.live.link) === "live" ? now.mood : "stale";
  useSummons(now, army.name);
  return (
    <button type="button" class="line play-status" data-mood={mood} onClick={onClick}>
      <span>
        <b aria-live="polite">{now.title}</b>
        <small class="clip">{detail(seat)}</small>
      </span>
      {!view.clock.running && !view.finished && (
        <span class="chip">
          <Icon name="pause" /> {t("paused")}
        </span>
      )}
      <TurnTimer seat={seat} />
    </button>
  );
}
