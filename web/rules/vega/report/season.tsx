// A season's games in the report: the players' stories round by round, and the games off the map.
import { Table } from "../../../lib/ui/table";
import { AllianceLabel } from "../labels";
import { GameSummary, Stories } from "../season/game";
import { gameDay, gamesIn, type Listed, playersOf, scoreOf, verdictOf } from "../season/model";
import { t as season } from "../season/words";
import type { VegaView } from "../view";
import { term } from "../words";
import { field } from "../words/commands";
import { t } from "./words";

type Props = { view: VegaView; games: Listed[] };

export const toldGames = (view: VegaView) =>
  gamesIn(view).filter(({ stories, awaits }) => stories && !awaits);

export function Annals({ view, games }: Props) {
  const rounds = [...new Set(games.map(({ round }) => round))].sort((a, b) => a - b);
  const last = view.settings.season?.rounds ?? 0;
  return rounds.map((number) => (
    <section key={number} class="report-annal">
      <h3>{number > last ? season("last") : term("round", { number })}</h3>
      {games
        .filter(({ round }) => round === number)
        .map((game) => (
          <article key={game.id}>
            <GameSummary {...{ view, game }} />
            <div>
              <Stories {...{ view, game }} />
            </div>
          </article>
        ))}
    </section>
  ));
}

export function OffMap({ view, games }: Props) {
  const side = (index: 0 | 1) => (game: Listed) => (
    <>
      <AllianceLabel view={view} id={game.sides[index].alliance} />
      <small>{playersOf(view, game.sides[index])}</small>
    </>
  );
  const outcome = (game: Listed) => (
    <>
      <span class="numeral">{scoreOf(game)}</span>
      <small>{verdictOf(view, game)}</small>
    </>
  );
  return (
    <Table
      class="report-battles"
      rows={games}
      columns={[
        [t("date"), gameDay],
        [field("commander"), side(0)],
        [t("outcome"), outcome, "report-score"],
        [t("opponent"), side(1)],
      ]}
    />
  );
}
