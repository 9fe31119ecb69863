// A rehearsal's charts. Every bar has its figure beside it.
import { scaleLinear } from "d3-scale";
import type { ComponentChildren } from "preact";
import { language, listOf } from "../../../lib/i18n";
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

function Figure(props: {
  title: string;
  note: string;
  wide?: boolean;
  children: ComponentChildren;
}) {
  return (
    <section class={props.wide ? "card stack figure figure-wide" : "card stack figure"}>
      <div>
        <h2>{props.title}</h2>
        <p class="muted">{props.note}</p>
      </div>
      {props.children}
    </section>
  );
}

function SideRow(props: { side: Side; figure: ComponentChildren; children: ComponentChildren }) {
  return (
    <li class="tinted" style={tint(props.side.colour)}>
      <span>
        <Emblem alliance={props.side} /> {props.side.name}
      </span>
      <span class="track">{props.children}</span>
      <span class="amount">{props.figure}</span>
    </li>
  );
}

function Wins({ tally: { alliances, fair } }: Props) {
  const along = scaleTo(Math.min(1, 1.5 * fair), ...alliances.map(({ wins }) => wins));
  return (
    <Figure title={t("wins")} note={t("winsHow", { fair: percent(fair) })}>
      <ul class="plain-list bars">
        {alliances.map((side) => (
          <SideRow key={side.id} side={side} figure={<b class="numeral">{percent(side.wins)}</b>}>
            <span class="bar" style={{ width: along(side.wins) }} />
            <span class="mark" style={{ left: along(fair) }} />
          </SideRow>
        ))}
      </ul>
    </Figure>
  );
}

function Points({ tally: { alliances } }: Props) {
  const along = scaleTo(...alliances.map(({ pp }) => pp.high));
  const figure = ({ pp }: Side) => (
    <>
      <b class="numeral">{pp.median}</b> <small class="muted">{`${pp.low}–${pp.high}`}</small>
    </>
  );
  return (
    <Figure title={t("pp")} note={t("ppHow")}>
      <ul class="plain-list bars">
        {alliances.map((side) => (
          <SideRow key={side.id} side={side} figure={figure(side)}>
            <span
              class="bar"
              style={{
                left: along(side.pp.low),
                width: along(side.pp.high - side.pp.low),
              }}
            />
            <span class="mark" style={{ left: along(side.pp.median) }} />
          </SideRow>
        ))}
      </ul>
    </Figure>
  );
}

function Columns({
  columns,
}: {
  columns: { label: string; title: string; figure: number; idle?: boolean }[];
}) {
  const along = scaleTo(...columns.map(({ figure }) => figure));
  return (
    <ul class="plain-list columns">
      {columns.map(({ label, title, figure, idle }) => (
        <li key={label} title={title} class={idle ? "idle" : undefined}>
          <span class="well">
            <span class="column" style={{ height: along(figure) }}>
              <small>{tenths(figure)}</small>
            </span>
          </span>
          <span class="foot">{label}</span>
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
  const rounds = tally.rounds.map((figure, index) => ({
    label: `${index + 1}`,
    title: t("round", { n: index + 1 }),
    figure,
  }));
  const tables = tally.tables.map(({ id, name, battles, idle }) => ({
    label: id,
    title: name,
    figure: battles,
    idle,
  }));
  const whole = t("roundsHow", { n: Math.round(tally.battles), span: duration(tally.duration_ms) });
  const wide = Math.max(rounds.length, tables.length) > COLUMNS_IN_HALF;
  return (
    <>
      {settled && <Verdict tally={tally} />}
      <div class="panels">
        <Wins tally={tally} />
        <Points tally={tally} />
        <Figure title={t("rounds")} note={whole} wide={wide}>
          <Columns columns={rounds} />
        </Figure>
        <Figure title={t("tableUse")} note={t("tableUseHow")} wide={wide}>
          <Columns columns={tables} />
        </Figure>
      </div>
    </>
  );
}
