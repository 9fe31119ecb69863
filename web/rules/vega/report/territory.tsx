// The tables that each alliance held over time, stacked: lines would cross at every conquest.
import { duration } from "../../../lib/time";
import { tint } from "../../common/colour";
import { Shape } from "../chart/emblem";
import { range, type Size } from "../chart/geometry";
import { ranked } from "../chart/model";
import { frame } from "../chart/size";
import { type Tenure, zonesOf } from "./chronicle";
import type { Told } from "./summary";
import { t } from "./words";

const EM = 12;
const HOUR = 3_600_000;

const heldAt = (tenures: Tenure[], ms: number) =>
  tenures.filter(({ from_ms, to_ms = Infinity }) => from_ms <= ms && ms < to_ms).length;

/** Round steps from 0 to `end`, six at most. */
function marks(end: number, unit: number): number[] {
  const step = Math.ceil(end / unit / 5) * unit;
  return range(Math.floor(end / step) + 1).map((index) => index * step);
}

export function Territory({ chronicle: { view, tenures }, size }: Told & { size: Size }) {
  const all = Object.values(tenures).flat();
  const times = [...new Set(all.flatMap(({ from_ms, to_ms = 0 }) => [from_ms, to_ms]))];
  times.sort((a, b) => a - b);
  const [end, top] = [Math.max(view.clock.now_ms, 60_000), Object.keys(view.zones).length];
  const [left, right, floor] = [EM * 2.6, size.width - EM * 4, size.height - EM * 2];
  const x = (ms: number) => (left + (ms / end) * (right - left)).toFixed(1);
  const y = (zones: number) => floor - (zones / top) * (floor - EM);
  // Each band is drawn from the floor, over the taller ones: the leader comes last, and lowest.
  const bands = ranked(view).map((alliance, place, alliances) => {
    const below = alliances.slice(0, place + 1).map(({ id }) => id);
    const stacked = all.filter((tenure) => below.includes(tenure.alliance));
    const steps = times.map((ms) => `H${x(ms)}V${y(heldAt(stacked, ms)).toFixed(1)}`).join("");
    const held = zonesOf(view, alliance.id);
    const middle = y(heldAt(stacked, view.clock.now_ms) - held / 2);
    return (
      <g key={alliance.id} class="pp-series tinted" style={tint(alliance.colour)}>
        <path class="report-band" d={`M${left} ${floor}${steps}H${right}V${floor}Z`} />
        {held > 0 && <Shape alliance={alliance} x={right + EM} y={middle} size={EM} />}
        <text x={right + EM * 1.9} y={middle + EM * 0.5} font-size={EM * 1.4}>
          {held || ""}
        </text>
      </g>
    );
  });
  return (
    <div class="pp-chart" style={frame(size)}>
      <svg
        viewBox={`0 0 ${size.width} ${size.height}`}
        role="img"
        aria-label={t("territoryOverTime")}
        font-size={EM}
      >
        {marks(top, top > 10 ? 5 : 1).map((zones) => (
          <g key={zones} class="pp-axis" text-anchor="end">
            <path d={`M${left} ${y(zones)}H${right}`} />
            <text x={left - EM / 2} y={y(zones) + EM / 3}>
              {zones}
            </text>
          </g>
        ))}
        {marks(end, end > 2 * HOUR ? HOUR : HOUR / 12)
          .slice(1)
          .map((ms) => (
            <text key={ms} class="pp-axis" text-anchor="middle" x={x(ms)} y={floor + EM * 1.5}>
              {duration(ms).replace(/\s00$/, "")}
            </text>
          ))}
        {bands.reverse()}
      </svg>
    </div>
  );
}
