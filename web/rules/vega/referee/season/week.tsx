// The desk in a season: the deadline, who has planned, and the games.
import "./week.css";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { ArmyTag } from "../../chart/emblem";
import { afield } from "../../chart/model";
import { GameSummary, Stories, TimeLeft } from "../../season/game";
import { dayOf, dueDate, gamesIn, type Listed, roundName } from "../../season/model";
import { t as season } from "../../season/words";
import type { VegaView } from "../../view";
import { playerName, term } from "../../words";
import { span } from "../../words/command-text";
import { commandName, field } from "../../words/commands";
import type { AtDesk } from "../desk";
import { FormButton, TapButton } from "../entry/buttons";
import { useFold } from "../fold";
import { Closing } from "../hall/event";
import { TruceButton } from "../hall/pace";
import { Card, Facts, Opener } from "../parts";
import { t } from "./words";

const LATEST = 12;

/** The veiled view tells this much, and nothing of the plan. */
export const hasPlanned = (view: VegaView, id: Id) => !!view.choices?.armies[id]?.planned;

const planners = (view: VegaView) =>
  view.round.last || view.round.deadline_ms === undefined
    ? []
    : afield(view.armies).filter(({ away }) => !away);

export const reportedGames = (view: VegaView) => gamesIn(view).filter(({ awaits }) => awaits);

function RecordButton({ desk }: AtDesk) {
  const command = () => ({ type: "report_game", on: dayOf(desk.campaign.now()) }) as const;
  return (
    <Button
      kind="primary"
      icon="plus"
      onClick={() => desk.open({ kind: "command", command: command() })}
    >
      {commandName("report_game")}
    </Button>
  );
}

/** In place of the turn. */
export function Week({ desk }: AtDesk) {
  const { view, campaign } = desk;
  const { number, deadline_ms: until, over } = view.round;
  const all = planners(view);
  const n = all.filter(({ id }) => hasPlanned(view, id)).length;
  const dated = until !== undefined && !view.finished;
  return (
    <section class="row turn week" aria-label={t("week")}>
      <div class="turn-who">
        {dated && <p class="eyebrow">{roundName(view)}</p>}
        <h2 class="clip">{dated ? t("deadline", { date: dueDate(until) }) : roundName(view)}</h2>
        {dated && (
          <p class="muted small clip">
            <TimeLeft {...{ campaign, until }} />
            {all.length > 0 && ` · ${t("count", { n, total: all.length })}`}
          </p>
        )}
      </div>
      {!view.finished && (
        <div class="row turn-actions">
          {number === 0 ? (
            <TapButton desk={desk} kind="primary" icon="play" command={{ type: "start" }}>
              {t("begin")}
            </TapButton>
          ) : (
            <RecordButton desk={desk} />
          )}
          {over && <Closing desk={desk} />}
        </div>
      )}
    </section>
  );
}

export function DeadlineButtons({ desk }: AtDesk) {
  if (desk.view.round.deadline_ms === undefined || desk.view.finished) return null;
  return (
    <div class="row">
      <FormButton desk={desk} command={{ type: "close_round" }} />
      <FormButton desk={desk} command={{ type: "put_off" }} />
    </div>
  );
}

/** Those who have yet to plan come first. */
export function Plans({ desk }: AtDesk) {
  const { view } = desk;
  const all = planners(view)
    .map(({ id }) => ({ id, planned: hasPlanned(view, id) }))
    .sort((a, b) => Number(a.planned) - Number(b.planned));
  return (
    <section class="stack week-part" aria-label={t("plans")}>
      {all.length > 0 && <h2>{t("plans")}</h2>}
      <ul class="plain-list week-plans">
        {all.map(({ id, planned }) => (
          <li key={id} data-army={id} data-planned={planned}>
            <Opener {...{ desk, id }} kind="army">
              <ArmyTag {...{ view, id }} />
              <span class="clip">{playerName(view, id)}</span>
              <span role="img" aria-label={t(planned ? "planned" : "unplanned")}>
                <Icon name={planned ? "check" : "clock"} />
              </span>
            </Opener>
          </li>
        ))}
      </ul>
      <DeadlineButtons desk={desk} />
    </section>
  );
}

export function Reported({ desk }: AtDesk) {
  const { view } = desk;
  const games = reportedGames(view);
  if (games.length === 0) return null;
  return (
    <section class="stack week-part" aria-label={t("awaited")}>
      <h2>
        {t("awaited")} <span class="muted">{games.length}</span>
      </h2>
      {games.map((game, row) => {
        const answer = { army: game.awaits ?? "", game: game.id };
        return (
          <div key={game.id} class="card week-game">
            <GameSummary {...{ view, game }}>
              <div class="row">
                <small>{season("reported", { player: playerName(view, answer.army) })}</small>
                <FormButton desk={desk} command={{ type: "drop_game", ...answer }}>
                  {t("drop")}
                </FormButton>
                <TapButton {...{ desk, row }} command={{ type: "confirm_game", ...answer }}>
                  {t("confirm")}
                </TapButton>
              </div>
            </GameSummary>
          </div>
        );
      })}
    </section>
  );
}

function StoryButtons({ desk, game }: AtDesk & { game: Listed }) {
  return (
    <div class="row">
      {Object.entries(game.stories ?? {}).map(([army, text]) => (
        <FormButton
          key={army}
          desk={desk}
          kind="quiet"
          icon="edit"
          command={{ type: "story", army, game: game.id, text }}
        >
          {t("story", { player: playerName(desk.view, army) })}
        </FormButton>
      ))}
    </div>
  );
}

export function Played({ desk }: AtDesk) {
  const { view } = desk;
  const games = gamesIn(view)
    .filter(({ status }) => status === "played" || status === "unplayed")
    .reverse();
  const [shown, unfold] = useFold(games, games.slice(0, LATEST));
  if (games.length === 0) return null;
  return (
    <section class="stack" aria-label={t("games")}>
      <h2>{t("games")}</h2>
      <div class="auto-grid">
        {shown.map((game) => (
          <div key={game.id} class="card week-game">
            <GameSummary {...{ view, game }}>
              <Stories {...{ view, game }} />
              {game.stories && <StoryButtons {...{ desk, game }} />}
            </GameSummary>
          </div>
        ))}
      </div>
      {unfold}
    </section>
  );
}

export function SeasonCard({ desk }: AtDesk) {
  const { settings, finished } = desk.view;
  if (!settings.season || finished) return null;
  const { rounds, round_s, play_rounds, unplayed } = settings.season;
  return (
    <Card title={t("season")} icon="dice">
      <Facts
        facts={[
          [field("rounds"), rounds],
          [field("round_s"), span(round_s)],
          [field("play_rounds"), play_rounds],
          [field("unplayed"), field.find(unplayed) ?? term.find(unplayed)],
        ]}
      />
      <div class="row">
        <FormButton desk={desk} command={{ type: "set_season" }}>
          {t("change")}
        </FormButton>
        <TruceButton desk={desk} />
      </div>
    </Card>
  );
}
