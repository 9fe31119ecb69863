// The tables that each alliance held over time, stacked: lines would cross at every conquest.

import { tint } from "../../common/colour";
import { Shape } from "../../common/emblem";
import { Axes, plotOf } from "../chart/axes";
import type { Size } from "../chart/geometry";
import { frame } from "../chart/geometry";
import { ranked, zonesOf } from "../chart/model";
import type { Tenure } from "./chronicle";
import type { Told } from "./summary";
import { t } from "./words";

const EM = 12;

const heldAt = (tenures: Tenure[], ms: number) =>
  tenures.filter(({ from_ms, to_ms = Infinity }) => from_ms <= ms && ms < to_ms).length;

export function Territory({ chronicle: { view, tenures }, size }: Told & { size: Size }) {
  const all = Object.values(tenures).flat();
  const times = [...new Set(all.flatMap(({ from_ms, to_ms = 0 }) => [from_ms, to_ms]))];
  times.sort((a, b) => a - b);
  const plot = plotOf(size, EM, 4, view.clock.now_ms, Object.keys(view.zones).length);
  const { y, steps, right, floor } = plot;
  // Each band is drawn from the floor, over the taller ones: the leader comes last, and lowest.
  const bands = ranked(view).map((alliance, place, alliances) => {
    const below = alliances.slice(0, place + 1).map(({ id }) => id);
    const stacked = all.filter((tenure) => below.includes(tenure.alliance));
    const edge = steps(times.map((ms) => [ms, heldAt(stacked, ms)]));
    const held = zonesOf(view, alliance.id);
    const middle = y(heldAt(stacked, view.clock.now_ms) - held / 2);
    return (
      <g key={alliance.id} class="pp-series tinted" style={tint(alliance.colour)}>
        <path class="report-band" d={`${edge}V${floor}Z`} />
        {held > 0 && <Shape of={alliance} x={right + EM} y={middle} size={EM} />}
        <text x={right + EM * 1.9} y={middle + EM * 0.5} font-size={EM * 1.4}>
          {held || ""}
        </text>
      </g>
    );
  });
  return (
    <div class="pp-chart" style={frame(size)}>
      <Axes {...plot} label={t("territoryOverTime")}>
        {bands.reverse()}
      </Axes>
    </div>
  );
}
