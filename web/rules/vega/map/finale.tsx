// The prize-giving: the podium, and the whole campaign played again on the map.

import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../../../lib/hooks";
import { applyPatch } from "../../../lib/patch";
import type { Timelapse } from "../../../lib/protocol";
import { calendar, campaignTime, DAY } from "../../../lib/time";
import { ProblemNotice } from "../../../lib/ui/notice";
import { useContainer } from "../../../lib/ui/size";
import { tint } from "../../common/colour";
import { Chart } from "../chart/chart";
import { Emblem } from "../chart/emblem";
import { ranked } from "../chart/model";
import { scoreText, scoreUnit } from "../score/figures";
import type { VegaView } from "../view";
import { Unit } from "../words/unit";
import { Digits, Titles } from "./heading";
import { Laureates } from "./laureates";
import { useHistoryStamp } from "./log";
import { Ranking } from "./ranking";
import type { Live } from "./scene";
import { Snug } from "./snug";
import { t } from "./words";
import "./finale.css";

const FRAMES = 80;
const FRAME_MS = 600;
const LAST_FRAME_MS = 8000;

/** Equal ranks stand at the same height. */
function Podium({ view }: { view: VegaView }) {
  const [ref, units] = useContainer<HTMLOListElement>();
  return (
    <ol ref={ref} class="podium" style={units}>
      {ranked(view)
        .slice(0, 3)
        .map(({ id, ...alliance }) => (
          <li key={id} class="stack tinted" data-rank={alliance.rank} style={tint(alliance.colour)}>
            <Emblem alliance={alliance} />
            <Snug text={alliance.name} least={0.5} />
            <span class="podium-step">
              <b>{alliance.rank}</b>
              <span>
                {scoreText(alliance)} <Unit word={scoreUnit(view, alliance)} />
              </span>
            </span>
          </li>
        ))}
    </ol>
  );
}

/** Plays in a loop, holding only the frame on show. */
function useFrame(film: Timelapse<VegaView>) {
  const opening = { film, index: 0, view: film.view };
  const [stored, setFrame] = useState(opening);
  const frame = stored.film === film ? stored : opening;
  useEffect(() => {
    const patch = film.patches[frame.index];
    const step = () =>
      setFrame(
        patch ? { film, index: frame.index + 1, view: applyPatch(frame.view, patch) } : opening,
      );
    const timer = setTimeout(step, patch ? FRAME_MS : LAST_FRAME_MS);
    return () => clearTimeout(timer);
  }, [film, stored]);
  return frame;
}

function Film({ film }: { film: Timelapse<VegaView> }) {
  const { index, view } = useFrame(film);
  const time = campaignTime(view.clock.now_ms, DAY);
  return (
    <section class="film" aria-label={t("timelapse")} data-frame={index}>
      <Chart view={view} now={view.clock.now_ms} />
      <div class="wall-row film-strip">
        <span class="film-time">
          {calendar ? time : ["T+", <Digits key="time" text={time.slice(2)} />]}
        </span>
        <span
          class="film-progress"
          style={{ "--share": `${index / (film.patches.length || 1)}` }}
        />
        {ranked(view)
          .slice(0, 5)
          .map((alliance) => (
            <span key={alliance.id} class="film-score">
              <Emblem alliance={alliance} /> {scoreText(alliance)}
            </span>
          ))}
      </div>
    </section>
  );
}

export function FinaleScene({ campaign, view }: Live) {
  const load = () => campaign.ask("timelapse", { frames: FRAMES });
  const stamp = useHistoryStamp(view);
  const { value, problem } = useAnswer(load, [view.finished && stamp]);
  return (
    <main class="scene scene-finale">
      <div class="stack honours">
        <Titles name={view.name} title={t(view.finished ? "finale" : "provisional")} />
        <Podium view={view} />
        {Object.keys(view.alliances).length > 3 && <Ranking view={view} from={3} />}
        <Laureates view={view} most={3} />
      </div>
      {value ? <Film film={value} /> : <div>{problem && <ProblemNotice problem={problem} />}</div>}
    </main>
  );
}
