// The public map: who holds what, how near each race is to winning, and every turn played back.
import "../../../lib/theme.css";
import { useState } from "preact/hooks";
import { openCampaign } from "../../../lib/campaign";
import { dictionary } from "../../../lib/i18n";
import { mount } from "../../../lib/page";
import type { Id } from "../../../lib/protocol";
import { titleTab } from "../../../lib/tab-title";
import { Button } from "../../../lib/ui/button";
import { Connected, ConnectionBanner } from "../../../lib/ui/connection";
import { Countdowns } from "../../common/countdowns";
import { Deadline } from "../../common/deadline";
import { SettingsButton } from "../../common/frame";
import { BlockView } from "../../common/report-view";
import { ChangeMarks, Chart, describeSector } from "../chart/chart";
import { t as reports } from "../chart/reports";
import { Ending, Standings } from "../chart/standings";
import { ownersAt, presentOwners, type Turn, useTurns } from "../chart/turns";
import type { GalaxyView } from "../view";
import { changeLines, turnLines } from "../words/public-report";
import { term } from "../words/terms";
import { usePlayback } from "./playback";
import "./map.css";

const t = dictionary("galaxy.map", {
  play: "Play the turns back",
  pause: "Pause",
  replay: "Playback",
  start: "The start",
  news: "In turn {n}",
});

const campaign = openCampaign<GalaxyView>({ keyless: true });

function Controls({ at, last, goTo, toggle }: ReturnType<typeof usePlayback>) {
  const turn = at?.turn ?? last;
  return (
    <div class="line playback">
      <Button
        kind="primary"
        icon={at?.playing ? "pause" : "play"}
        label={t(at?.playing ? "pause" : "play")}
        onClick={toggle}
      />
      <Button
        kind="quiet"
        icon="back"
        label={reports("earlier")}
        disabled={turn === 0}
        onClick={() => goTo(turn - 1)}
      />
      <input
        type="range"
        aria-label={term("turn")}
        min={0}
        max={last}
        value={turn}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <Button
        kind="quiet"
        icon="next"
        label={reports("later")}
        disabled={!at}
        onClick={() => goTo(turn + 1)}
      />
    </div>
  );
}

function News({ view, turn, shown }: { view: GalaxyView; turn: Turn; shown: number }) {
  const { report, narrative } = turn;
  const whole = shown >= report.changes.length;
  const lines = whole ? turnLines(view, report) : changeLines(view, report.changes.slice(0, shown));
  return (
    <section class="report-view galaxy-news">
      <h2 class="eyebrow">{t("news", { n: report.turn })}</h2>
      {narrative && <blockquote>{narrative}</blockquote>}
      <BlockView block={{ list: lines }} />
    </section>
  );
}

function PublicMap({ view }: { view: GalaxyView }) {
  const turns = useTurns({ campaign, view }, false);
  const playback = usePlayback(turns);
  const [selected, onSelect] = useState<Id>();
  const { at, last } = playback;
  const [turn, shown] = [turns?.[(at?.turn ?? last) - 1], at?.shown ?? Infinity];
  const owners = at && turns ? ownersAt(view, turns, at.turn, shown) : presentOwners(view);
  const n = at?.turn ?? view.turn;
  titleTab(0, term("turnN", { n: view.turn }), view.name);
  return (
    <main class="galaxy">
      <div class="galaxy-banner">
        <ConnectionBanner campaign={campaign} />
      </div>
      <header>
        <h1 class="eyebrow">{view.name}</h1>
        <p class="numeral">
          {n > 0 ? term("turnN", { n }) : t("start")}{" "}
          {at && <span class="chip tone-warn">{t("replay")}</span>}
        </p>
        <SettingsButton />
      </header>
      <div class="galaxy-chart">
        <Chart {...{ view, owners, selected, onSelect }}>
          {turn && (
            <ChangeMarks
              key={turn.report.turn}
              view={view}
              changes={turn.report.changes.slice(0, shown)}
            />
          )}
        </Chart>
        {selected && <p class="chip">{describeSector(view, selected, owners[selected])}</p>}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="galaxy-side stack" tabIndex={0}>
        {!at && <Ending view={view} />}
        {!view.finished && view.sealed.deadline_ms && (
          <Deadline {...{ campaign, view }} sealed={view.sealed} />
        )}
        <Countdowns {...{ campaign, view }} />
        <Standings {...{ view, owners }} />
        {turn && <News {...{ view, turn, shown }} />}
      </div>
      {last > 0 && <Controls {...playback} />}
    </main>
  );
}

mount(() => <Connected campaign={campaign}>{(view) => <PublicMap view={view} />}</Connected>);
