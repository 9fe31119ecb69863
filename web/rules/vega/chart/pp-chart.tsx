// PP over campaign time: a stepped line for each alliance, ending in its emblem and its total.

import type { Id } from "../../../lib/protocol";
import { useSize } from "../../../lib/ui/size";
import { tint } from "../../common/colour";
import { Shape } from "../../common/emblem";
import { Axes, plotOf } from "./axes";
import type { Size } from "./geometry";
import { frame } from "./geometry";
import { type ChartAlliance, inOrder } from "./model";
import type { Balance, PpHistory } from "./pp-history";
import { t } from "./words";
import "./pp-chart.css";

export interface PpChartProps {
  alliances: Record<Id, ChartAlliance>;
  history: PpHistory;
  /** The campaign time at the right-hand edge. */
  until_ms: number;
  /** Draws for this size and scales to the parent's width; otherwise it fills its parent. */
  size?: Size;
}

/** Moves falling heights apart until each has `gap` to itself, none below `floor`. */
function stagger(heights: number[], gap: number, floor: number): number[] {
  let last = Number.NEGATIVE_INFINITY;
  return heights.map((height, index) => {
    last = Math.min(Math.max(height, last + gap), floor - (heights.length - 1 - index) * gap);
    return last;
  });
}

function Plot({ alliances, history, until_ms, width, height }: PpChartProps & Size) {
  const series = inOrder(alliances)
    .map((alliance) => ({ alliance, points: history[alliance.id] ?? [] }))
    .map((line) => ({ ...line, total: line.points[line.points.length - 1]?.balance ?? 0 }))
    .sort((a, b) => b.total - a.total);
  const all = series.flatMap(({ points }) => points);
  const end = all.reduce((end, { at_ms }) => Math.max(end, at_ms), until_ms);
  const top = all.reduce((top, { balance }) => Math.max(top, balance), 10) * 1.04;
  const em = Math.max(12, Math.sqrt(width * height) / 36);
  const plot = plotOf({ width, height }, em, 5.4, end, top);
  const { y, right, floor } = plot;
  const steps = (points: Balance[]) => plot.steps(points.map((p) => [p.at_ms, p.balance]));
  const gap = Math.min(em * 1.9, (floor - em) / series.length);
  const heights = series.map(({ total }) => y(total));
  const ends = stagger(heights, gap, floor);
  return (
    <Axes {...plot} label={t("pp")}>
      {series.map(({ alliance, points, total }, rank) => (
        <g
          key={alliance.id}
          class="pp-series tinted"
          data-alliance={alliance.id}
          style={tint(alliance.colour)}
        >
          <path class="pp-area" d={`${steps(points)}V${floor}Z`} opacity={0.2 / series.length} />
          <path
            class="pp-line"
            d={`${steps(points)}L${right + em * 0.6} ${ends[rank]}`}
            stroke-width={em / 5}
          />
          <Shape of={alliance} x={right + em * 1.4} y={ends[rank]} size={gap * 0.6} />
          <text
            x={right + em * 2.3}
            y={(ends[rank] ?? 0) + gap * 0.28}
            font-size={Math.min(gap * 0.8, (em * 6) / `${total}`.length)}
          >
            {total}
          </text>
        </g>
      ))}
    </Axes>
  );
}

export function PpChart(props: PpChartProps) {
  const [ref, measured] = useSize<HTMLDivElement>();
  const { width, height } = props.size ?? measured;
  return (
    <div class="pp-chart" ref={ref} style={frame(props.size)}>
      {width > 40 && height > 40 && <Plot {...props} width={width} height={height} />}
    </div>
  );
}
