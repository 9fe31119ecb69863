// The phone in a season: what matters this week. It is fetched for a season alone (lib/later.ts).
import "../main";
import type { ComponentChildren } from "preact";
import { listOf } from "../../../../lib/i18n";
import { Notice } from "../../../../lib/ui/notice";
import { Glyph } from "../../chart/icons";
import { dotted } from "../../labels";
import { TimeLeft } from "../../season/game";
import { dueDate, roundName } from "../../season/model";
import { t as season } from "../../season/words";
import { placeName, playerName } from "../../words";
import { Circumstances, Defeat, Readiness, Refusal, Sides, Venue } from "../battle";
import { lineFor, type News } from "../news";
import { PlanCard, PositionCard, Supplies } from "../orders";
import { Card, Veil } from "../parts";
import { ScoreSection } from "../score";
import {
  type AtBattle,
  campaign,
  can,
  foesAt,
  fronts,
  type Seat,
  type Seated,
  watches,
} from "../seat";
import { SplitSection } from "../split";
import type { Situation } from "../status";
import { ConfirmCard, GamesCard, toConfirm } from "./games";
import { t } from "./words";

export { Chronicle, GameDialog, GamesCard, RecordDialog } from "./games";
export { t };

export function situation(seat: Seat): Situation {
  const { view, army } = seat;
  const { deadline_ms } = view.round;
  const round = roundName(view);
  const date = deadline_ms === undefined ? "" : dueDate(deadline_ms);
  if (toConfirm(seat)[0]) return { title: t("confirm"), detail: round, mood: "call" };
  const game = fronts(seat).find(({ battle }) => !watches(seat, battle) && !battle.sheet);
  if (game) {
    const { zone, battle } = game;
    const players = listOf(foesAt(seat, battle).map((id) => playerName(view, id)));
    const due = battle.play_by_ms;
    const detail = dotted(
      due !== undefined && t("by", { date: dueDate(due) }),
      placeName(view, zone),
    );
    return { title: t("play", { players }), detail, mood: "battle" };
  }
  if (!date) return { title: round, detail: view.name, mood: "calm" };
  if (!army.plan && can(seat, "plan"))
    return { title: t("plan", { date }), detail: round, mood: "call" };
  const title = army.plan ? t("ready") : round;
  return { title, detail: t("until", { round, date }), mood: "calm" };
}

/** By when a battle is to be played, and what happens if it is not. */
function Terms({ seat, battle: { play_by_ms, overdue, sheet } }: AtBattle) {
  if (play_by_ms === undefined) return null;
  const date = dueDate(play_by_ms);
  const { unplayed = "draw" } = seat.view.settings.season ?? {};
  const unanswered = sheet?.status === "submitted" && t("answer");
  if (sheet && !overdue) return unanswered ? <p class="muted">{t("stands", { date })}</p> : null;
  const sequel = overdue ? t("ruling") : t(`otherwise.${unplayed}`);
  return (
    <Notice icon="clock" tone={overdue ? "danger" : "info"}>
      <p>
        <b>{overdue ? t("overdue", { date }) : `${season("playBy", { date })}.`}</b>{" "}
        {unanswered || sequel}
      </p>
    </Notice>
  );
}

/** They too must be there on the night. */
function Partners({ seat, battle }: AtBattle) {
  const players = (battle.commanders[seat.army.alliance] ?? [])
    .filter((id) => id !== seat.me.army && !battle.armies[id]?.spectator)
    .map((id) => playerName(seat.view, id));
  if (players.length === 0) return null;
  return <p>{t.rich("partners", { players: <b>{listOf(players)}</b> })}</p>;
}

/** What is needed at the table is folded away, to leave the week's plan in sight. */
function GameCard(props: AtBattle) {
  return (
    <Card class="play-battle" tone="danger" icon={<Glyph name="battle" />} title={t("game")}>
      <Venue {...props} />
      <Partners {...props} />
      <Terms {...props} />
      <ScoreSection {...props} />
      {props.battle.sheet && <SplitSection {...props} />}
      <details class="play-losses">
        <summary>{t("details")}</summary>
        <div class="stack">
          <Sides {...props} />
          <Circumstances {...props} />
          <Readiness {...props} />
          <Refusal {...props} />
          <Defeat {...props} />
        </div>
      </details>
    </Card>
  );
}

function Plan({ seat, news }: Seated & { news?: News }) {
  const { view, army } = seat;
  const until = view.round.deadline_ms;
  if (!can(seat, "plan") && !army.plan) return null;
  const last = news?.events.find(({ type }) => type === "plan_failed" || type === "moved");
  const recent = campaign.now() - (view.settings.season?.round_s ?? 0) * 1000;
  const failed = !army.plan && last?.type === "plan_failed" && last.at_ms >= recent && last;
  return (
    <PlanCard seat={seat} title={t("yourPlan")} why={t("planWhy")}>
      {failed && (
        <Veil>
          <Notice tone="warn">{lineFor(seat, failed)}</Notice>
        </Veil>
      )}
      {until !== undefined && (
        <p>
          {t.rich("deadline", {
            date: <b>{dueDate(until)}</b>,
            left: <TimeLeft {...{ campaign, until }} />,
          })}{" "}
          {army.engaged && t("engaged")}
        </p>
      )}
    </PlanCard>
  );
}

/** What waits for this player comes first, as the strip above says it. */
export function Week(props: Seated & { news?: News; ended: ComponentChildren }) {
  const { seat, news, ended } = props;
  return (
    <>
      {toConfirm(seat).map((game) => (
        <ConfirmCard key={game.id} {...{ seat, game }} />
      ))}
      {fronts(seat).map((front) => (
        <GameCard key={front.zone} seat={seat} {...front} />
      ))}
      <Plan {...{ seat, news }} />
      {ended}
      <GamesCard seat={seat} />
      {!seat.army.engaged && (
        <PositionCard seat={seat}>
          <div class="row play-buttons">
            <Supplies seat={seat} />
          </div>
        </PositionCard>
      )}
    </>
  );
}
