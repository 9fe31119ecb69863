// Brief animations over the map, one for each fresh line of the log. CSS plays them.

import { useRef } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { tint } from "../../common/colour";
import { Shape } from "../../common/emblem";
import type { Arrangement } from "../chart/arrange";
import { between, clamp, type Placement, type Point, sum } from "../chart/geometry";
import type { Layout } from "../chart/layout";
import { SPACE } from "../chart/model";
import { ems } from "../chart/names";
import { cellPath } from "../chart/world";
import type { Alliance, Place, VegaView } from "../view";
import type { Line, LogEvent } from "../words";
import { amount } from "../words/own";
import { actorOf } from "./log";
import { t } from "./words";
import "./effects.css";

interface Stage {
  view: VegaView;
  layout: Layout;
  arranged: Arrangement;
  lines: Line[];
  /** Where each army last stood in orbit. */
  berths: Map<Id, Point>;
}

const chipOf = ({ arranged }: Stage, army?: Id) =>
  arranged.chips.find((chip) => chip.armies.includes(army ?? ""));
const plateOf = ({ arranged }: Stage, zone: Place) => arranged.plates.find(({ id }) => id === zone);
/** Effects keep one size, however crowded their zone. */
const unitOf = ({ layout }: Stage) => Math.sqrt(layout.width * layout.height) / 1200;

function Ripples({ stage, at }: { stage: Stage; at?: Point }) {
  if (!at) return null;
  return (
    <g class="fx-ripples" transform={`translate(${at.x} ${at.y}) scale(${unitOf(stage)})`}>
      <circle r={130} />
      <circle r={130} />
    </g>
  );
}

interface Call {
  stage: Stage;
  at?: Placement;
  text: string;
  size: number;
  alliance?: Alliance;
  /** Under the plate, clear of what the same moment puts above it. */
  below?: boolean;
}

function Callout({ stage, at, text, alliance, below, size }: Call) {
  if (!at) return null;
  const [unit, emblem] = [unitOf(stage), alliance ? size : 0];
  const width = (ems(text) + 0.7) * size + emblem;
  const x = clamp(at.x, (width * unit) / 2, stage.layout.width - (width * unit) / 2);
  const offset = (below ? 1 : -1) * (26 * at.scale + size * unit * 0.65);
  const y = Math.max(at.y + offset, (size + 16) * unit);
  return (
    <g transform={`translate(${x} ${y}) scale(${unit})`}>
      <g class="fx-callout">
        <rect x={-width / 2} y={-size * 0.62} width={width} height={size * 1.24} rx={size * 0.3} />
        <Shape of={alliance} x={size * 0.7 - width / 2} size={size * 0.7} />
        <text x={emblem / 2} y={size * 0.345} font-size={size}>
          {text}
        </text>
      </g>
    </g>
  );
}

function Trail({ stage, army, from }: { stage: Stage; army: Id; from: Place }) {
  const [start, to] = [plateOf(stage, from) ?? stage.berths.get(army), chipOf(stage, army)];
  if (!start || !to) return null;
  const middle = between(start, to);
  const bend = `${middle.x + (to.y - start.y) * 0.12} ${middle.y - (to.x - start.x) * 0.12}`;
  const path = `M${start.x} ${start.y}Q${bend} ${to.x} ${to.y}`;
  return <path class="fx-trail" d={path} pathLength={1} stroke-width={7 * unitOf(stage)} />;
}

function Flash({ stage, zones }: { stage: Stage; zones: (id: Id) => boolean }) {
  const paths = stage.layout.worlds.flatMap((world) =>
    world.cells.filter(({ id }) => zones(id)).map((cell) => cellPath(world, cell)),
  );
  return <path class="fx-flash" d={paths.join("")} />;
}

/** Allies who convert together are cheered as one. */
function convertedWith({ lines }: Stage, { zone, at_ms }: { zone: Id; at_ms: number }): number {
  const together = ({ event }: Line) =>
    event.type === "converted" && event.zone === zone && event.at_ms === at_ms ? event.pp : 0;
  return sum(lines.map(together));
}

function effectOf(stage: Stage, event: LogEvent) {
  const burst = (at: Placement | undefined, text: string, below = false) => (
    <>
      <Ripples stage={stage} at={at} />
      <Callout {...{ stage, at, text, below }} alliance={actorOf(stage.view, event)} size={50} />
    </>
  );
  const plate = "zone" in event && event.zone ? plateOf(stage, event.zone) : undefined;
  switch (event.type) {
    case "moved":
    case "retreated":
    case "extracted":
    case "placed":
      return <Trail stage={stage} army={event.army} from={event.from} />;
    case "claimed":
      return <Flash stage={stage} zones={(id) => id === event.zone} />;
    case "planet_held":
      return <Flash stage={stage} zones={(id) => stage.view.zones[id]?.planet === event.planet} />;
    case "produced":
      return (
        event.px > 0 && (
          <Callout stage={stage} at={plate} text={`+${amount("px", event.px)}`} size={32} />
        )
      );
    case "converted":
      return burst(plate, `+${amount("pp", convertedWith(stage, event))}`);
    case "objective_set":
    case "zone_added":
      return <Ripples stage={stage} at={plate} />;
    case "objective_ended":
      return !!event.alliance && burst(plate, `+${amount("pp", event.pp)}`);
    case "intercepted":
      return burst(chipOf(stage, event.by), t("intercepted"));
    case "battle_opened":
    case "battle_begun":
      return <Ripples stage={stage} at={plate} />;
    case "battle_ended":
      return event.margin !== undefined && burst(plate, t(event.winner ? "victory" : "draw"), true);
    default:
      return false;
  }
}

export function Effects(props: Omit<Stage, "berths">) {
  const stage = { ...props, berths: useRef(new Map<Id, Point>()).current };
  for (const chip of stage.arranged.chips) {
    if (chip.place === SPACE) stage.berths.set(chip.armies[0] ?? "", chip);
  }
  const { turn, number } = stage.view.round;
  return (
    <g class="fx">
      <g key={`${number} ${turn}`} class="fx-turn">
        <Ripples stage={stage} at={chipOf(stage, turn)} />
      </g>
      {stage.lines.map(({ number, event }) => {
        const [effect, style] = [effectOf(stage, event), tint(actorOf(stage.view, event)?.colour)];
        return (
          effect && (
            <g key={number} class="tinted" data-effect={event.type} style={style}>
              {effect}
            </g>
          )
        );
      })}
    </g>
  );
}
