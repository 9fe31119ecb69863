// A rehearsal's charts. Every bar has its figure beside it.
import { scaleLinear } from "d3-scale";
import { language, listOf } from "../../../lib/i18n";
import { Panel } from "../../../lib/organiser/frame";
import { duration } from "../../../lib/time";
import { Notice } from "../../../lib/ui/notice";
import { tint } from "../../common/colour";
import { Emblem } from "../chart/emblem";
import type { Tally } from "./tally";
import { t } from "./words";
import "./results.css";

type Props = { tally: Tally };
type Side = Tally["alliances"][number];

const COLUMNS_IN_HALF = 16;

const percent = (share: number) => share.toLocaleString(language.value, { style: "percent" });
const tenths = (figure: number) =>
  figure.toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const scaleTo = (...ends: number[]) => scaleLinear([0, Math.max(...ends) || 1], ["0%", "100%"]);

interface Bar {
  side: Side;
  from: number;
  to: number;
  mark: number;
  figure: string | number;
  more?: string;
}

function Bars({ bars, reach = 0 }: { bars: Bar[]; reach?: number }) {
  const along = scaleTo(reach, ...bars.map(({ to }) => to));
  return (
    <ul class="plain-list bars">
      {bars.map(({ side, from, to, mark, figure, more }) => (
        <li key={side.id} class="tinted" style={tint(side.colour)}>
          <span>
            <Emblem alliance={side} /> {side.name}
          </span>
          <span class="track">
            <span class="bar" style={{ left: along(from), width: along(to - from) }} />
            <span class="mark" style={{ left: along(mark) }} />
          </span>
          <span class="amount">
            <b class="numeral">{figure}</b> {more && <small class="muted">{more}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Columns({
  columns,
}: {
  columns: { id: string; name: string; battles: number; idle?: boolean }[];
}) {
  const along = scaleTo(...columns.map(({ battles }) => battles));
  return (
    <ul class="plain-list columns">
      {columns.map(({ id, name, battles, idle }) => (
        <li key={id} title={name} class={idle ? "idle" : undefined}>
          <span class="well">
            <span class="column" style={{ height: along(battles) }}>
              <small>{tenths(battles)}</small>
            </span>
          </span>
          <span class="foot">{id}</span>
        </li>
      ))}
    </ul>
  );
}

function Verdict({ tally: { alliances, tables } }: Props) {
  const names = (sides: Side[]) => listOf(sides.map(({ name }) => name));
  const favoured = names(alliances.filter((side) => side.favoured));
  const hindered = names(alliances.filter((side) => side.hindered));
  const idle = tables.filter((table) => table.idle).map(({ id }) => id);
  return (
    <div class="panels">
      {favoured || hindered ? (
        <Notice tone="warn">
          {favoured && t("favoured", { names: favoured })}{" "}
          {hindered && t("hindered", { names: hindered })} {t("unfairWhy")}
        </Notice>
      ) : (
        <Notice tone="good">{t("fair")}</Notice>
      )}
      <Notice tone={idle.length ? "warn" : "good"}>
        {idle.length ? t("idle", { n: idle.length, tables: listOf(idle) }) : t("noIdle")}
      </Notice>
    </div>
  );
}

export function Results({ tally, settled }: Props & { settled: boolean }) {
  const { alliances, fair, tables } = tally;
  const wins = alliances.map((side) => ({
    side,
    from: 0,
    to: side.wins,
    mark: fair,
    figure: percent(side.wins),
  }));
  const points = alliances.map((side) => {
    const { low, median, high } = side.pp;
    return { side, from: low, to: high, mark: median, figure: median, more: `${low}–${high}` };
  });
  const rounds = tally.rounds.map((battles, index) => ({
    id: `${index + 1}`,
    name: t("round", { n: index + 1 }),
    battles,
  }));
  const whole = t("roundsHow", { n: Math.round(tally.battles), span: duration(tally.duration_ms) });
  const wide = Math.max(rounds.length, tables.length) > COLUMNS_IN_HALF;
  return (
    <>
      {settled && <Verdict tally={tally} />}
      <div class="panels">
        <Panel title={t("wins")} how={t("winsHow", { fair: percent(fair) })}>
          <Bars bars={wins} reach={Math.min(1, 1.5 * fair)} />
        </Panel>
        <Panel title={t("pp")} how={t("ppHow")}>
          <Bars bars={points} />
        </Panel>
      </div>
      <div class={wide ? "stack" : "panels"}>
        <Panel title={t("rounds")} how={whole}>
          <Columns columns={rounds} />
        </Panel>
        <Panel title={t("tableUse")} how={t("tableUseHow")}>
          <Columns columns={tables} />
        </Panel>
      </div>
    </>
  );
}
