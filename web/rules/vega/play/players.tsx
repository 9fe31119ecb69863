// The players' ranking, in a campaign with columns for players.
import "./main";
import { dictionary } from "../../../lib/i18n";
import { decimal } from "../score/figures";
import { marksText, PlayerLabel, rankedPlayers } from "../score/players";
import { Card } from "./parts";
import type { Seated } from "./seat";

const t = dictionary("vega.play.players", { players: "Players’ ranking" });

/** At a convention: the best, and the reader. */
const MOST_LISTED = 40;

export function Players({ seat: { view, me } }: Seated) {
  const players = rankedPlayers(view).filter(({ id }, row) => row < MOST_LISTED || id === me.army);
  if (players.length === 0) return null;
  return (
    <Card title={t("players")}>
      <ol class="plain-list play-list play-initiative">
        {players.map(({ id, ...army }) => (
          <li key={id} aria-current={id === me.army}>
            <span class="numeral muted">{army.rank}</span>
            <PlayerLabel {...{ view, id }} note={marksText(view, army)} />
            <b class="numeral">{decimal(army.score)}</b>
          </li>
        ))}
      </ol>
    </Card>
  );
}
