// A planet: its surface and air, who holds what, the borders, and its name around the rim.
import { useId, useMemo } from "preact/hooks";
import { language, wording } from "../../../lib/i18n";
import { tint } from "../../common/colour";
import { at, between, centred, dice, distance, nth, OUTSIDE, type Point, range } from "./geometry";
import type { Cell, World } from "./layout";
import type { ChartView } from "./model";
import { ems, SPACING, shorten } from "./names";
import type { Pictured } from "./pictured";
import type { Sheet } from "./sheet";
import { airOf, useSurface } from "./surface";
import { t } from "./words";

const grain = (world: World) => world.r / Math.sqrt(world.cells.length || 1);

/** Bends straight borders like coasts. It depends on the point alone, so neighbours agree. */
function wander(world: World, point: Point): Point {
  const unit = grain(world);
  const [u, v] = [(point.x - world.x) / unit + world.index, (point.y - world.y) / unit];
  const sway = Math.min(unit * 0.03, (world.r - distance(world, point)) * 0.2);
  return {
    x: point.x + sway * (Math.sin(v * 4.3 + u) + 0.35 * Math.sin(v * 11 + 2)),
    y: point.y + sway * (Math.sin(u * 4.1 - v) + 0.35 * Math.sin(u * 12 + 1)),
  };
}

function coast(world: World, from: Point, to: Point): Point[] {
  const steps = Math.ceil((distance(from, to) / grain(world)) * (world.cells.length > 40 ? 3 : 16));
  return range(steps + 1).map((step) => wander(world, between(from, to, step / (steps || 1))));
}

const line = (points: Point[]) => `M${points.map(at).join("L")}`;

export function cellPath(world: World | Sheet, cell: Cell): string {
  if ("frame" in world) return cell.path ?? "";
  const trace = () =>
    cell.polygon.flatMap((from, index) =>
      from.across === OUTSIDE ? [from] : coast(world, from, nth(cell.polygon, index + 1)),
    );
  cell.path ??= `${line(trace())}Z`;
  return cell.path;
}

/** The owner's colour glows inward from the edge. An attacker's hatches the ground. */
function Territory(props: { world: World; cell: Cell; colour: string; attacker?: string }) {
  const { world, cell, colour, attacker } = props;
  const [id, path] = [useId(), cellPath(world, cell)];
  const unit = Math.min(grain(world), world.lettering * 6);
  const [stripe, reach] = [unit * 0.045, world.r * 0.75];
  return (
    <>
      <path class="chart-wash" d={path} style={tint(colour)} />
      <g class="chart-territory" style={tint(colour)} clip-path={`url(#${id})`}>
        <clipPath id={id}>
          <path d={path} />
        </clipPath>
        <path class="chart-daylight" d={path} />
        {attacker !== undefined && (
          <path
            class="chart-contested"
            style={tint(attacker)}
            d={`M${world.x - reach} ${world.y - reach}l${2 * reach} ${2 * reach}`}
            stroke-width={2 * world.r}
            stroke-dasharray={`${stripe} ${stripe * 2.4}`}
          />
        )}
        {[0.42, 0.35, 0.29, 0.23, 0.18, 0.14, 0.11].map((width) => (
          <path key={width} d={path} stroke-width={unit * width} stroke-opacity={0.08} />
        ))}
        <path d={path} stroke-width={unit * 0.075} />
      </g>
    </>
  );
}

/** A wall is a chasm with ragged sides, barred with crosses. */
function Chasm({ world, from, to }: { world: World; from: Point; to: Point }) {
  const [unit, length, roll] = [grain(world), distance(from, to), dice(world.index)];
  const [nx, ny] = [((to.y - from.y) / length) * unit, ((from.x - to.x) / length) * unit];
  const bank = (side: number) =>
    coast(world, from, to).map(({ x, y }) => {
      const width = side * (0.06 + roll() * 0.04);
      return { x: x + nx * width, y: y + ny * width };
    });
  const [count, arm] = [Math.round((length / unit) * 3.5), unit * 0.028];
  const crosses = range(count).map((cross) => {
    const { x, y } = wander(world, between(from, to, (cross + 0.5) / count));
    return `M${at({ x: x - arm, y: y - arm })}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  });
  return (
    <g class="chart-wall" stroke-width={unit * 0.016}>
      <path d={`${line([...bank(1), ...bank(-1).reverse()])}Z`} stroke="none" />
      <path d={crosses.join("")} />
    </g>
  );
}

function Borders({ world }: { world: World }) {
  const unit = grain(world);
  const crossings = world.borders
    .filter(({ open }) => open)
    .map(({ from, to }) => line(coast(world, from, to)));
  return (
    <g class="chart-borders">
      <path class="chart-border" d={crossings.join("")} stroke-width={Math.max(1, unit * 0.018)} />
      {world.borders.map(
        ({ zones, open, from, to }) =>
          !open && <Chasm key={zones.join()} world={world} from={from} to={to} />,
      )}
      {world.links.map(({ zones, from, bend, to }) => {
        const path = `M${at(from)}Q${at(bend)} ${at(to)}`;
        const ends = `M${at(from)}h0M${at(to)}h0`;
        return (
          <g key={zones.join()} class="chart-link">
            <path class="chart-casing" d={path} stroke-width={unit * 0.07} />
            <path class="chart-casing" d={ends} stroke-width={unit * 0.16} />
            <path d={path} stroke-width={unit * 0.032} />
            <path d={ends} stroke-width={unit * 0.11} />
          </g>
        );
      })}
    </g>
  );
}

/** Text that follows the rim, over the top or under the bottom, and is upright on both. */
function RimText({ world, text, under }: { world: World; text: string; under?: boolean }) {
  const id = useId();
  const radius = world.r + world.lettering * (under ? 0.98 : 0.34);
  const [capitals, arc] = [text.toUpperCase(), radius * 2.5];
  const wanted = Math.min(world.lettering * (under ? 0.86 : 1), arc / ems(capitals, SPACING));
  const size = Math.max(wanted, world.lettering * 0.7);
  const path = `M${world.x - radius} ${world.y}a${radius} ${radius} 0 0 ${under ? 0 : 1} ${2 * radius} 0`;
  return (
    <>
      <path id={id} d={path} fill="none" />
      <text
        class={under ? "chart-bonus" : "chart-name"}
        font-size={size}
        letter-spacing={size * SPACING}
      >
        <textPath href={`#${id}`} startOffset="50%">
          {shorten(capitals, arc / size + 0.01, SPACING)}
        </textPath>
      </text>
    </>
  );
}

function Globe({ world }: { world: World }) {
  const [id, air, surface] = [useId(), airOf(world.index), useSurface(world.index, world.r)];
  const { x, y, r } = world;
  return (
    <>
      <radialGradient id={`${id}air`}>
        <stop offset="0.8" stop-color={air} stop-opacity="0.75" />
        <stop offset="0.86" stop-color={air} stop-opacity="0.2" />
        <stop offset="0.93" stop-color={air} stop-opacity="0.05" />
        <stop offset="1" stop-color={air} stop-opacity="0" />
      </radialGradient>
      <clipPath id={id}>
        <circle cx={x} cy={y} r={r} />
      </clipPath>
      <circle cx={x - r * 0.02} cy={y - r * 0.02} r={r * 1.2} fill={`url(#${id}air)`} />
      {surface && (
        <image href={surface} {...centred(2 * r, 2 * r, x, y)} clip-path={`url(#${id})`} />
      )}
      <circle class="chart-veil" cx={x} cy={y} r={r} />
    </>
  );
}

/** The night side, laid over the alliances' colours so that the world stays round. */
function Dusk({ world: { x, y, r } }: { world: World }) {
  const id = useId();
  return (
    <>
      <radialGradient id={id} cx="0.36" cy="0.33" r="0.74">
        <stop offset="0.55" stop-color="#02040c" stop-opacity="0" />
        <stop offset="1" stop-color="#02040c" stop-opacity="0.36" />
      </radialGradient>
      <circle class="chart-dusk" cx={x} cy={y} r={r} fill={`url(#${id})`} />
    </>
  );
}

function Lands({ world, view }: { world: World; view: ChartView }) {
  const planet = view.planets[world.id];
  const holder = view.alliances[planet?.holder ?? ""];
  const bonus = view.settings.planet_bonus;
  return (
    <g class="chart-world" data-planet={world.id}>
      <Globe world={world} />
      {world.cells.map((cell) => {
        const owner = view.alliances[view.zones[cell.id]?.owner ?? ""];
        const attacker = view.alliances[view.battles[cell.id]?.attacker ?? ""]?.colour;
        return (
          owner && <Territory key={cell.id} colour={owner.colour} {...{ world, cell, attacker }} />
        );
      })}
      {world.cells.map(
        (cell) =>
          view.zones[cell.id]?.closed && (
            <path key={cell.id} class="chart-closed" d={cellPath(world, cell)} />
          ),
      )}
      <Dusk world={world} />
      <Borders world={world} />
      <g class={holder && "tinted"} style={holder && tint(holder.colour)}>
        <RimText world={world} text={planet?.name ?? ""} />
        {holder && bonus > 0 && <RimText world={world} text={t("bonus", { n: bonus })} under />}
      </g>
    </g>
  );
}

/** It is drawn again only when something on its own ground has changed. */
export function Planet(props: { world: World | Sheet; view: ChartView; pictured?: Pictured }) {
  const { world, view, pictured } = props;
  const { picture, name, holder } = view.planets[world.id] ?? {};
  const look = JSON.stringify([
    [name, holder],
    view.settings.planet_bonus,
    Object.entries(view.alliances).map(([id, { colour, emblem }]) => [id, colour, emblem]),
    world.cells.map(({ id }) => {
      const { owner, closed } = view.zones[id] ?? {};
      return [owner, closed, view.battles[id]?.attacker];
    }),
  ]);
  const draw = () =>
    "frame" in world ? (
      pictured && <pictured.PicturedLands sheet={world} view={view} />
    ) : (
      <Lands world={world} view={view} />
    );
  return useMemo(draw, [world, look, picture?.digest, picture?.url, language.value, wording.value]);
}
