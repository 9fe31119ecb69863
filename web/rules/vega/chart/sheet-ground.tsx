// A planet that has a picture: the picture, who holds what on it, its roads, and its name above.
// Any picture may lie beneath, so every line has a casing of the opposite tone.
import { useId } from "preact/hooks";
import { imageOf, useArrivals } from "../../../lib/pictures";
import { tint } from "../../common/colour";
import { Shape } from "../../common/emblem";
import { at } from "./geometry";
import type { Cell } from "./layout";
import type { ChartAlliance, ChartView } from "./model";
import { ems, SPACING, shorten } from "./names";
import type { Sheet } from "./sheet";
import { t } from "./words";

interface Props {
  sheet: Sheet;
  view: ChartView;
}

/** What the widths of lines are shares of. A large zone gets none heavier. */
const unitOf = ({ grain }: Sheet) => Math.min(grain, 170);

function Backdrop({ sheet: { id, frame, lettering }, view }: Props) {
  useArrivals();
  const [clip, image] = [useId(), imageOf(view.planets[id]?.picture)];
  const shape = { ...frame, rx: lettering * 0.35 };
  return (
    <>
      <clipPath id={clip}>
        <rect {...shape} />
      </clipPath>
      <rect class="chart-canvas" {...shape} />
      <g clip-path={`url(#${clip})`}>
        {image && <image class="chart-picture" href={image.src} {...frame} />}
      </g>
      <rect class="chart-fade" {...shape} />
      <rect class="chart-glaze" {...shape} />
    </>
  );
}

/** Paper may have no colour: there, an owner's ground is strewn with its emblem. */
function Liveries({ sheet, view, id }: Props & { id: string }) {
  const step = unitOf(sheet) * 0.5;
  const tile = { width: step, height: step, patternUnits: "userSpaceOnUse" };
  const livery = (alliance: ChartAlliance) => (
    <pattern key={alliance.index} id={`${id}-${alliance.index}`} {...tile}>
      <Shape of={alliance} x={step * 0.25} y={step * 0.25} size={step * 0.38} />
      <Shape of={alliance} x={step * 0.75} y={step * 0.75} size={step * 0.38} />
    </pattern>
  );
  return <defs>{Object.values(view.alliances).map(livery)}</defs>;
}

/** The owner's colour washes the ground and glows inward from the edge. An attacker's hatches it. */
function Region({ sheet, view, cell, liveries }: Props & { cell: Cell; liveries: string }) {
  const [id, path, zone] = [useId(), cell.path, view.zones[cell.id]];
  const owner = view.alliances[zone?.owner ?? ""];
  const attacker = view.alliances[view.battles[cell.id]?.attacker ?? ""];
  const [{ grain }, unit] = [sheet, unitOf(sheet)];
  return (
    <g class="chart-region" data-held={!!owner} style={tint(owner?.colour)}>
      <clipPath id={id}>
        <path d={path} />
      </clipPath>
      {owner && <path class="chart-wash" d={path} />}
      <g clip-path={`url(#${id})`}>
        <path class="chart-land" d={path} />
        {owner && <path class="chart-livery" d={path} fill={`url(#${liveries}-${owner.index})`} />}
        {attacker && (
          <path
            class="chart-contested"
            style={tint(attacker.colour)}
            d={`M${cell.x - grain} ${cell.y - grain}l${2 * grain} ${2 * grain}`}
            stroke-width={2 * grain}
            stroke-dasharray={`${unit * 0.045} ${unit * 0.11}`}
          />
        )}
        {owner &&
          [0.3, 0.25, 0.2, 0.16, 0.12, 0.08].map((width) => (
            <path key={width} d={path} stroke-width={unit * width} stroke-opacity={0.11} />
          ))}
      </g>
      {zone?.closed && <path class="chart-closed" d={path} />}
      <path class="chart-casing" d={path} stroke-width={unit * (owner ? 0.042 : 0.02)} />
      <path class="chart-rim" d={path} stroke-width={unit * (owner ? 0.028 : 0.008)} />
    </g>
  );
}

function Roads({ sheet }: { sheet: Sheet }) {
  const [{ roads, pins, cells }, unit] = [sheet, unitOf(sheet)];
  const curves = (far: boolean) =>
    roads
      .filter((road) => road.far === far)
      .map(({ from, bend, to }) => `M${at(from)}Q${at(bend)} ${at(to)}`)
      .join("");
  const dashes = `${unit * 0.04} ${unit * 0.06}`;
  const stops = cells.map(({ anchor }) => (anchor ? `M${at(anchor)}h0` : "")).join("");
  const leads = pins.map(({ from, to }) => `M${at(from)}L${at(to)}`).join("");
  const heads = pins.map(({ from }) => `M${at(from)}h0`).join("");
  return (
    <g class="chart-borders chart-link">
      <g class="chart-casing">
        <path d={curves(false)} stroke-width={unit * 0.042} />
        <path d={curves(true)} stroke-width={unit * 0.042} stroke-dasharray={dashes} />
        <path d={stops} stroke-width={unit * 0.11} />
        <path d={leads} stroke-width={unit * 0.02} />
        <path d={heads} stroke-width={unit * 0.08} />
      </g>
      <path d={curves(false)} stroke-width={unit * 0.022} />
      <path d={curves(true)} stroke-width={unit * 0.022} stroke-dasharray={dashes} />
      <path d={stops} stroke-width={unit * 0.08} />
      <path class="chart-pin" d={heads} stroke-width={unit * 0.05} />
    </g>
  );
}

/** The planet's name on the left, and on the right what its holder gains. */
function Heading({ sheet: { id, frame, lettering }, view }: Props) {
  const planet = view.planets[id];
  const [holder, n] = [view.alliances[planet?.holder ?? ""], view.settings.planet_bonus];
  const bonus = holder && n > 0 ? t("bonus", { n }).toUpperCase() : "";
  const name = (planet?.name ?? "").toUpperCase();
  const wanted = frame.width / ems(`${name}   ${bonus}`, SPACING);
  const size = Math.min(lettering, Math.max(wanted, lettering * 0.6));
  const line = {
    y: frame.y - lettering * 0.3,
    "font-size": size,
    "letter-spacing": size * SPACING,
  };
  return (
    <g class={holder && "tinted"} style={holder && tint(holder.colour)}>
      <text class="chart-name" x={frame.x} text-anchor="start" {...line}>
        {shorten(name, frame.width / size - ems(bonus, SPACING), SPACING)}
      </text>
      <text class="chart-bonus" x={frame.x + frame.width} text-anchor="end" {...line}>
        {bonus}
      </text>
    </g>
  );
}

export function PicturedLands({ sheet, view }: Props) {
  const [{ tray, lettering }, liveries] = [sheet, useId()];
  return (
    <g class="chart-sheet" data-planet={sheet.id}>
      <Backdrop {...{ sheet, view }} />
      <Liveries id={liveries} {...{ sheet, view }} />
      {sheet.cells.map((cell) => (
        <Region key={cell.id} {...{ sheet, view, cell, liveries }} />
      ))}
      <Roads sheet={sheet} />
      <Heading {...{ sheet, view }} />
      {tray && (
        <text
          class="chart-tray"
          x={tray.x}
          y={tray.y - lettering * 0.3}
          font-size={lettering * 0.8}
        >
          {t("unplaced")}
        </text>
      )}
    </g>
  );
}
