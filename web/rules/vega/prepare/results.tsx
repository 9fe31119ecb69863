// A rehearsal's charts. Every bar has its figure beside it.
import { scaleLinear } from "d3-scale";
import { useAnswer } from "../../../lib/hooks";
import { language, listOf } from "../../../lib/i18n";
import { Panel } from "../../../lib/organiser/frame";
import type { Id } from "../../../lib/protocol";
import { calendar, duration } from "../../../lib/time";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { tint } from "../../common/colour";
import { HallWaits, PlayerWaits, percent, waitWord } from "../waits";
import { DraftEmblem } from "./pictures/emblem";
import type { Tally } from "./tally";
import { askServer } from "./tools";
import { t } from "./words";
import "./results.css";

type Props = { tally: Tally };
type Side = Tally["alliances"][number];

const COLUMNS_IN_HALF = 16;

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
            <DraftEmblem of={side} /> {side.name}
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

function Judgement({ tally: { alliances, scores } }: Props) {
  const judge = () => askServer("POST /rulesets/vega/tools/verdict", { body: { scores } });
  const { value, problem } = useAnswer(judge, []);
  if (!value) return <ProblemNotice problem={problem} />;
  const { verdict, favoured, hindered, runs_needed } = value;
  const named = (key: "favoured" | "hindered", ids: Id[]) => {
    const names = alliances.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
    return names.length > 0 && t(key, { names: listOf(names) });
  };
  if (verdict === "fair") return <Notice tone="good">{t("fair")}</Notice>;
  if (verdict === "no_contest") return <Notice tone="warn">{t("noContest")}</Notice>;
  if (verdict === "unsure")
    return (
      <Notice>
        {t("unsure")} {runs_needed ? t("runsNeeded", { n: runs_needed }) : t("playMore")}
      </Notice>
    );
  return (
    <Notice tone="warn">
      {named("favoured", favoured)} {named("hindered", hindered)} {t("unfairWhy")}
    </Notice>
  );
}

function Verdict({ tally }: Props) {
  const idle = tally.tables.filter((table) => table.idle).map(({ id }) => id);
  return (
    <div class="panels verdict">
      <Judgement tally={tally} />
      <Notice tone={idle.length ? "warn" : "good"}>
        {idle.length ? t("idle", { n: idle.length, tables: listOf(idle) }) : t("noIdle")}
      </Notice>
    </div>
  );
}

function Waits({ tally: { hall, players, truce_ms, carried } }: Props) {
  const truce = truce_ms > 0 ? t("truceOf", { span: duration(truce_ms) }) : "";
  const how = `${t("waitsHow")} ${truce} ${t("carried", { n: Math.round(carried) })}`;
  return (
    <Panel title={waitWord("title")} how={how}>
      <HallWaits figures={hall} />
      <details>
        <summary>{t("eachPlayer")}</summary>
        <PlayerWaits rows={players} />
      </details>
    </Panel>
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
  const rounds = tally.rounds.map(({ first, last, battles }) => ({
    id: `${first}`,
    name: first === last ? t("round", { n: first }) : t("roundsFrom", { first, last }),
    battles,
  }));
  const whole = t("roundsHow", { n: Math.round(tally.battles), span: duration(tally.duration_ms) });
  const wide = Math.max(rounds.length, tables.length) > COLUMNS_IN_HALF;
  return (
    <>
      {settled && <Verdict tally={tally} />}
      {!calendar && <Waits tally={tally} />}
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
