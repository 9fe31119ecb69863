// Each race's way to half the galaxy.
import "./standings.css";
import { dictionary } from "../../../lib/i18n";
import { Notice } from "../../../lib/ui/notice";
import { tint } from "../../common/colour";
import { Emblem } from "../../common/emblem";
import { RichText } from "../../common/report-view";
import type { GalaxyView } from "../view";
import { winnerText } from "../words/public-report";
import { raceIds } from "../words/terms";
import { type Owners, presentOwners, sectorsOf } from "./turns";

const t = dictionary("galaxy.chart.standings", {
  goal: "{n} of {all} sectors win",
  out: "Out",
  over: "The game is over.",
});

export function Standings(props: { view: GalaxyView; owners?: Owners }) {
  const { view, owners = presentOwners(view) } = props;
  const rows = raceIds(view)
    .map((id) => ({ id, race: view.races[id], count: sectorsOf(owners, id).length }))
    .sort((a, b) => b.count - a.count);
  return (
    <section class={rows.length > 6 ? "standings standings-many" : "standings"}>
      <h2 class="eyebrow">{t("goal", { n: view.goal, all: Object.keys(owners).length })}</h2>
      <ol class="plain-list">
        {rows.map(({ id, race, count }) => (
          <li
            key={id}
            class="tinted"
            style={{ ...tint(race?.colour), "--share": `${Math.min(1, count / view.goal)}` }}
          >
            <Emblem of={race} />
            <span>{race?.name}</span>
            {count > 0 ? (
              <b class="numeral">
                {count}
                <small>/{view.goal}</small>
              </b>
            ) : (
              <span class="chip">{t("out")}</span>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Ending({ view }: { view: GalaxyView }) {
  if (!view.finished) return null;
  return (
    <Notice tone="good" icon="podium">
      {view.winner ? <RichText of={winnerText(view, view.winner)} /> : t("over")}
    </Notice>
  );
}

/** A figure for a page's heading or foot, maybe out `of` another. */
export function Figure({ label, value, of }: { label: string; value?: number; of?: number }) {
  return (
    <p class="figure">
      <span class="eyebrow">{label}</span>{" "}
      <b class="numeral">
        {value ?? "…"}
        {of !== undefined && <small>/{of}</small>}
      </b>
    </p>
  );
}
