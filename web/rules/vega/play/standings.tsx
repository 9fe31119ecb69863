// The alliances by rank, and the round's order of initiative.

import { dictionary } from "../../../lib/i18n";
import { later } from "../../../lib/later";
import { useStore } from "../../../lib/store";
import { Glyph } from "../chart/icons";
import { aroundTurn, inOrder, ranked } from "../chart/model";
import { AllianceLabel, ArmyLabel, sideTint } from "../labels";
import { scoreParts, scoreText, scoreUnit, shareOf } from "../score/figures";
import { playerNote, term } from "../words";
import { field } from "../words/commands";
import { Card, Figure } from "./parts";
import type { Seated } from "./seat";

const t = dictionary("vega.play.standings", {
  zones: "{n} {n|[zone]|[zones]}",
  yours: "your alliance",
  initiative: "Initiative · round {number}",
  playing: "Playing",
  you: "You",
});

export function Ranking({ seat: { view, army } }: Seated) {
  const alliances = ranked(view);
  const holdings = (id: string) => [
    t("zones", { n: Object.values(view.zones).filter(({ owner }) => owner === id).length }),
    ...inOrder(view.planets).flatMap(({ holder, name }) => (holder === id ? name : [])),
    ...(id === army.alliance ? [t("yours")] : []),
  ];
  return (
    <Card title={field("standings")}>
      <ol class="plain-list play-list play-ranking">
        {alliances.map(({ id, ...alliance }) => (
          <li key={id} class="tinted" style={sideTint(view, id)}>
            <span class="numeral muted">{alliance.rank}</span>
            <span>
              <AllianceLabel {...{ view, id }} />
              <small>{holdings(id).join(" · ")}</small>
            </span>
            <Figure unit={scoreUnit(view, alliance)}>{scoreText(alliance)}</Figure>
            {view.columns && <small class="muted play-parts">{scoreParts(view, alliance)}</small>}
            <span class="play-bar" style={{ width: `${100 * shareOf(view, alliance)}%` }} />
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Initiative({ seat: { view, me } }: Seated) {
  const { number, order, turn } = view.round;
  const reached = turn ? order.indexOf(turn) : order.length;
  return (
    <Card title={t("initiative", { number })}>
      <ol class="plain-list play-list play-initiative">
        {aroundTurn(view.round, me.army).map(([index, id]) => (
          <li key={id} class={index < reached ? "muted" : undefined} aria-current={id === turn}>
            <span class="numeral muted">{index + 1}</span>
            <ArmyLabel {...{ view, id }} note={playerNote(view, id)} />
            {view.armies[id]?.engaged && (
              <span class="play-danger" role="img" aria-label={term("engaged")}>
                <Glyph name="battle" />
              </span>
            )}
            {id === me.army && <span class="chip tone-info">{t("you")}</span>}
            {id === turn && <span class="chip tone-warn">{t("playing")}</span>}
          </li>
        ))}
      </ol>
    </Card>
  );
}

const players = later(() => import("./players"));

function Players({ seat }: Seated) {
  players.load();
  const List = useStore(players)?.Players;
  return List ? <List seat={seat} /> : null;
}

export function Standings({ seat }: Seated) {
  return (
    <>
      <Ranking seat={seat} />
      {seat.view.columns && <Players seat={seat} />}
      {seat.view.round.number > 0 && !seat.view.finished && <Initiative seat={seat} />}
    </>
  );
}
