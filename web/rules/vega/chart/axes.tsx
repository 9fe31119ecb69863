// What the plots over campaign time share: their scales, their axes and their stepped lines.

import { scaleLinear } from "d3-scale";
import type { ComponentChildren } from "preact";
import { calendar, campaignTime, DAY, DAY_MS, duration } from "../../../lib/time";
import type { Size } from "./geometry";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** `em` is the size of the type, and `margin` how many of it are kept free on the right. */
export function plotOf(size: Size, em: number, margin: number, until_ms: number, top: number) {
  const [left, right, floor] = [em * 2.6, size.width - em * margin, size.height - em * 2];
  const end_ms = Math.max(until_ms, MINUTE);
  const x = scaleLinear([0, end_ms], [left, right]);
  const y = scaleLinear([0, top], [floor, em]);
  /** A path from the origin to the right-hand edge, which changes height at each point. */
  const steps = (points: [ms: number, height: number][]) =>
    `M${left} ${floor}${points.map(([ms, height]) => `H${x(ms).toFixed(1)}V${y(height).toFixed(1)}`).join("")}H${right}`;
  return { size, x, y, steps, em, left, right, floor, end_ms };
}

type Props = ReturnType<typeof plotOf> & { label: string; children: ComponentChildren };

export function Axes({ size, x, y, em, left, right, floor, end_ms, label, children }: Props) {
  const unit = calendar ? DAY_MS : end_ms > 2 * HOUR ? HOUR : MINUTE;
  const ticks = scaleLinear([0, end_ms / unit], [left, right]).ticks((right - left) / em / 6);
  const times = ticks.filter(Number.isInteger).slice(1);
  const heights = y.ticks(4).filter(Number.isInteger);
  return (
    <svg viewBox={`0 0 ${size.width} ${size.height}`} role="img" aria-label={label} font-size={em}>
      {heights.map((height) => (
        <g key={height} class="pp-axis" text-anchor="end">
          <path d={`M${left} ${y(height)}H${right}`} />
          <text x={left - em / 2} y={y(height) + em / 3}>
            {height}
          </text>
        </g>
      ))}
      {times.map((time) => (
        <g key={time} class="pp-axis" text-anchor="middle">
          <path d={`M${x(time * unit)} ${floor}v${em * 0.4}`} />
          <text x={x(time * unit)} y={floor + em * 1.5}>
            {calendar ? campaignTime(time * unit, DAY) : duration(time * unit).replace(/\s00$/, "")}
          </text>
        </g>
      ))}
      {children}
    </svg>
  );
}
