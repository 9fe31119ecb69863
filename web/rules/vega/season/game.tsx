// A game of a season: who met, where and when, how it went, and what its players tell of it.
import "./season.css";
import type { ComponentChildren } from "preact";
import { useNow } from "../../../lib/hooks";
import { calendar, duration } from "../../../lib/time";
import { Emblem } from "../chart/emblem";
import { dotted, sideTint } from "../labels";
import type { Game, VegaView } from "../view";
import { playerName } from "../words";
import { gameDay, playersOf, venueOf, verdictOf } from "./model";
import { t } from "./words";

type Props = { view: VegaView; game: Game };

export function Stories({ view, game }: Props) {
  return Object.entries(game.stories ?? {}).map(([id, text]) => (
    <figure key={id} class="game-story tinted" style={sideTint(view, view.armies[id]?.alliance)}>
      <blockquote>{text}</blockquote>
      <figcaption class="muted small">{playerName(view, id)}</figcaption>
    </figure>
  ));
}

export function GameSummary({ view, game, children }: Props & { children?: ComponentChildren }) {
  return (
    <div class="game-summary" data-status={game.status}>
      <p class="muted small">{dotted(gameDay(game), venueOf(view, game), verdictOf(view, game))}</p>
      {game.sides.map((side, index) => (
        <p key={index} class="line game-party" data-won={game.winner === index}>
          <Emblem alliance={view.alliances[side.alliance]} />
          <span>{playersOf(view, side)}</span>
          <span class="numeral">{side.vp}</span>
        </p>
      ))}
      {children}
    </div>
  );
}

/** "in 3 days 4 h". */
export function TimeLeft({ campaign, until }: { campaign: { now(): number }; until: number }) {
  const left = until - useNow(campaign, 5000);
  return <>{calendar?.running ? t("in", { span: duration(left) }) : t("stopped")}</>;
}
