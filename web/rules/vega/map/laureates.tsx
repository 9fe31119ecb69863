// The best players by the organiser's columns.
import { dictionary } from "../../../lib/i18n";
import { ArmyTag } from "../chart/emblem";
import { decimal } from "../score/figures";
import { rankedPlayers } from "../score/players";
import { t as words } from "../score/words";
import type { VegaView } from "../view";
import { playerName } from "../words";
import { Snug } from "./snug";
import "./laureates.css";

const t = dictionary("vega.map.laureates", {
  tied: "and {n} more at rank {rank}",
});

export function Laureates({ view, most }: { view: VegaView; most: number }) {
  const players = rankedPlayers(view).filter(({ rank, marks }) => rank && marks);
  const shown = players.slice(0, most);
  const rank = shown.at(-1)?.rank;
  if (!rank) return null;
  const n = players.slice(most).filter((player) => player.rank === rank).length;
  return (
    <section class="laureates" aria-label={words("players")}>
      <h2 class="spread">
        {words("players")} {n > 0 && <small>{t("tied", { n, rank })}</small>}
      </h2>
      <ol>
        {shown.map(({ id, rank, score }) => (
          <li key={id} class="wall-row">
            <span class="laureate-rank">{rank}</span>
            <ArmyTag {...{ view, id }} />
            <Snug text={playerName(view, id)} />
            <b>{decimal(score)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
