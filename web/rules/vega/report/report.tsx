// The report itself. It is saved as it is drawn, so nothing in it may need a script.
import "./report.css";
import "./records.css";
import type { ComponentChildren } from "preact";
import { campaignTime } from "../../../lib/time";
import { Notice } from "../../../lib/ui/notice";
import { Chart } from "../chart/chart";
import { ranked } from "../chart/model";
import { PpChart } from "../chart/pp-chart";
import { rankedPlayers } from "../score/players";
import { AllianceScores, PlayerScores } from "../score/tables";
import { rewardsText, t as scoring } from "../score/words";
import { waitWord } from "../waits";
import { AllianceRecords, Battles, Waits } from "./records";
import { Annals, OffMap, toldGames } from "./season";
import { sourcesOf } from "./sources";
import { Story } from "./story";
import { Heading, Honours, Ranking, type Told } from "./summary";
import { Tenures } from "./tenures";
import { Territory } from "./territory";
import { t } from "./words";

const PLOT_SIZE = { width: 460, height: 320 };
const MAP_SIZE = { width: 1400, height: 900 };

const part = (title: string, body: ComponentChildren, note?: string) => (
  <section class="report-part">
    <h2>{title}</h2>
    {note && <p class="muted">{note}</p>}
    {body}
  </section>
);

export function Report({ chronicle }: Told) {
  const { view, secrets, pp, battles, offMap, commanders, story } = chronicle;
  const now = view.clock.now_ms;
  const figures = !view.settings.season && view.hall.figures;
  const told = toldGames(view);
  const curves = { alliances: view.alliances, history: pp, until_ms: now };
  const records = ranked(view).map(({ id }) => (
    <AllianceRecords key={id} chronicle={chronicle} alliance={id} />
  ));
  const sources = sourcesOf(chronicle);
  const honoured = battles.some(({ winner }) => winner) || commanders.some(({ picked }) => picked);
  return (
    <main class="report">
      {secrets && !view.disclosed && (
        <Notice tone="warn" icon="lock">
          {t("secret")}
        </Notice>
      )}
      <Heading chronicle={chronicle} />
      {part(t("ranking"), <Ranking chronicle={chronicle} />)}
      {(view.columns || sources[0]) &&
        part(
          scoring("score"),
          <AllianceScores {...{ view, sources }} />,
          rewardsText(view.settings),
        )}
      {rankedPlayers(view)[0] && part(scoring("players"), <PlayerScores view={view} />)}
      <div class="auto-grid report-plots">
        {part(t("ppOverTime"), <PpChart {...curves} size={PLOT_SIZE} />)}
        {part(t("territoryOverTime"), <Territory chronicle={chronicle} size={PLOT_SIZE} />)}
      </div>
      {honoured && part(t("honours"), <Honours chronicle={chronicle} />)}
      {part(t("map", { at: campaignTime(now) }), <Chart view={view} now={now} size={MAP_SIZE} />)}
      {told.length > 0 && part(t("annals"), <Annals view={view} games={told} />)}
      {story.length > 0 && part(t("story"), <Story chronicle={chronicle} />)}
      {part(t("tenures"), <Tenures chronicle={chronicle} />)}
      {part(t("commanders"), records, t("commandersHow"))}
      {figures && part(waitWord("title"), <Waits {...{ view, figures }} />, waitWord("how"))}
      {part(t("battles"), <Battles chronicle={chronicle} />)}
      {offMap.length > 0 && part(t("offMap"), <OffMap view={view} games={offMap} />)}
      <p class="muted">{view.disclosed ? t("lifted") : !secrets && t("withheld")}</p>
    </main>
  );
}
