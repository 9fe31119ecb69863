// A season on the wall: the deadline, and how the latest games went.
import "./week.css";
import { dictionary } from "../../../lib/i18n";
import { Emblem } from "../chart/emblem";
import { TimeLeft } from "../season/game";
import { dueDate, gamesIn, playersOf, roundName } from "../season/model";
import type { VegaView } from "../view";
import { useRoom } from "./pages";
import type { Live } from "./scene";
import { Snug } from "./snug";

const t = dictionary("vega.map.week", {
  plan: "Plan by",
  last: "Play by",
  latest: "Latest games",
});

/** In rems. */
const RESULT = 4.4;

export function Deadline({ campaign, view }: Live) {
  const { deadline_ms: until, last } = view.round;
  if (until === undefined || view.finished)
    return <section class="turn deadline">{roundName(view)}</section>;
  return (
    <section class="turn deadline">
      <h2 class="wall-row wall-label">
        {t(last ? "last" : "plan")}
        <span>
          <TimeLeft {...{ campaign, until }} />
        </span>
      </h2>
      <p class="wall-row">
        <Snug text={dueDate(until)} least={0.6} />
      </p>
    </section>
  );
}

export function Results({ view }: { view: VegaView }) {
  const [ref, height] = useRoom<HTMLOListElement>();
  const games = gamesIn(view)
    .filter(({ status }) => status === "played")
    .sort((a, b) => b.at_ms - a.at_ms)
    .slice(0, Math.floor(height / RESULT));
  return (
    <section class="latest-games">
      <h2 class="wall-row wall-label">{games.length > 0 && t("latest")}</h2>
      <ol ref={ref}>
        {games.map(({ id, sides, winner }) => (
          <li key={id} style={{ height: `${RESULT}rem` }}>
            {sides.map((side, index) => (
              <p key={index} class="wall-row" data-won={winner === index}>
                <Emblem alliance={view.alliances[side.alliance]} />
                <Snug text={playersOf(view, side)} least={0.6} />
                <b>{side.vp}</b>
              </p>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
