// The report itself. It is saved as it is drawn, so nothing in it may need a script.
import "./report.css";
import "./records.css";
import type { ComponentChildren } from "preact";
import { campaignTime } from "../../../lib/time";
import { Notice } from "../../../lib/ui/notice";
import { Chart } from "../chart/chart";
import { ranked } from "../chart/model";
import { PpChart } from "../chart/pp-chart";
import { AllianceRecords, Battles } from "./records";
import { Heading, Honours, Ranking, type Told } from "./summary";
import { Tenures } from "./tenures";
import { Territory } from "./territory";
import { t } from "./words";

const PLOT_SIZE = { width: 460, height: 320 };
const MAP_SIZE = { width: 1400, height: 900 };

function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="report-part">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Report({ chronicle }: Told) {
  const { view, secrets, pp, battles, commanders } = chronicle;
  const now = view.clock.now_ms;
  const honoured = battles.some(({ winner }) => winner) || commanders.some(({ picked }) => picked);
  return (
    <main class="report">
      {secrets && !view.disclosed && (
        <Notice tone="warn" icon="lock">
          {t("secret")}
        </Notice>
      )}
      <Heading chronicle={chronicle} />
      <Part title={t("ranking")}>
        <Ranking chronicle={chronicle} />
      </Part>
      <div class="report-plots">
        <Part title={t("ppOverTime")}>
          <PpChart alliances={view.alliances} history={pp} until_ms={now} size={PLOT_SIZE} />
        </Part>
        <Part title={t("territoryOverTime")}>
          <Territory chronicle={chronicle} size={PLOT_SIZE} />
        </Part>
      </div>
      {honoured && (
        <Part title={t("honours")}>
          <Honours chronicle={chronicle} />
        </Part>
      )}
      <Part title={t("map", { at: campaignTime(now) })}>
        <Chart view={view} now={now} size={MAP_SIZE} />
      </Part>
      <Part title={t("tenures")}>
        <Tenures chronicle={chronicle} />
      </Part>
      <Part title={t("commanders")}>
        <p class="muted">{t("commandersHow")}</p>
        {ranked(view).map(({ id }) => (
          <AllianceRecords key={id} chronicle={chronicle} alliance={id} />
        ))}
      </Part>
      <Part title={t("battles")}>
        <Battles chronicle={chronicle} />
      </Part>
      <p class="muted">{view.disclosed ? t("lifted") : !secrets && t("withheld")}</p>
    </main>
  );
}
