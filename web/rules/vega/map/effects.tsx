// Brief animations over the map, one for each fresh line of the log. CSS plays them.
import type { Id } from "../../../lib/protocol";
import type { Arrangement } from "../chart/arrange";
import { tint } from "../chart/colour";
import { between, clamp, type Placement, type Point } from "../chart/geometry";
import type { Layout } from "../chart/layout";
import { ems } from "../chart/names";
import { cellPath } from "../chart/world";
import type { Place, VegaView } from "../view";
import type { LogEvent } from "../words";
import { actorOf, type Line } from "./log";
import { t } from "./words";
import "./effects.css";

interface Stage {
  view: VegaView;
  layout: Layout;
  arranged: Arrangement;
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

function Callout({
  stage,
  at,
  text,
  size,
}: {
  stage: Stage;
  at?: Placement;
  text: string;
  size: number;
}) {
  if (!at) return null;
  const [unit, width] = [unitOf(stage), (ems(text) + 0.7) * size];
  const x = clamp(at.x, (width * unit) / 2, stage.layout.width - (width * unit) / 2);
  const y = Math.max(at.y - 26 * at.scale - size * unit * 0.65, (size + 16) * unit);
  return (
    <g transform={`translate(${x} ${y}) scale(${unit})`}>
      <g class="fx-callout">
        <rect x={-width / 2} y={-size * 0.62} width={width} height={size * 1.24} rx={size * 0.3} />
        <text y={size * 0.345} font-size={size}>
          {text}
        </text>
      </g>
    </g>
  );
}

function Trail({ stage, from, to }: { stage: Stage; from: Place; to?: Point }) {
  if (!to) return null;
  const { x, y, width, height } = stage.layout.space;
  const start = plateOf(stage, from) ?? { x: x + width / 2, y: y + height / 2 };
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

function Burst(props: { stage: Stage; at?: Placement; text: string }) {
  return (
    <>
      <Ripples {...props} />
      <Callout {...props} size={50} />
    </>
  );
}

function effectOf(stage: Stage, event: LogEvent) {
  switch (event.type) {
    case "moved":
    case "retreated":
    case "extracted":
    case "placed":
      return <Trail stage={stage} from={event.from} to={chipOf(stage, event.army)} />;
    case "claimed":
      return <Flash stage={stage} zones={(id) => id === event.zone} />;
    case "planet_held":
      return <Flash stage={stage} zones={(id) => stage.view.zones[id]?.planet === event.planet} />;
    case "produced":
      return (
        event.px > 0 && (
          <Callout
            stage={stage}
            at={plateOf(stage, event.zone)}
            text={`+${event.px} PX`}
            size={32}
          />
        )
      );
    case "converted":
      return <Burst stage={stage} at={plateOf(stage, event.zone)} text={`+${event.pp} PP`} />;
    case "intercepted":
      return <Burst stage={stage} at={chipOf(stage, event.by)} text={t("intercepted")} />;
    case "battle_opened":
    case "battle_begun":
      return <Ripples stage={stage} at={plateOf(stage, event.zone)} />;
    case "battle_ended":
      return (
        event.margin !== undefined && (
          <Burst
            stage={stage}
            at={plateOf(stage, event.zone)}
            text={t(event.winner ? "victory" : "draw")}
          />
        )
      );
    default:
      return false;
  }
}

export function Effects({ lines, ...stage }: Stage & { lines: Line[] }) {
  const { turn, number } = stage.view.round;
  return (
    <g class="fx">
      <g key={`${number} ${turn}`} class="fx-turn">
        <Ripples stage={stage} at={chipOf(stage, turn)} />
      </g>
      {lines.map(({ number, event }) => {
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
