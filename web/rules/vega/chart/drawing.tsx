// Lays the campaign map out for the size that it is given, and draws its layers.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { language, wording } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { useSize } from "../../../lib/ui/size";
import type { Place } from "../view";
import { term } from "../words/terms";
import { type Arrangement, arrange, spaceHeading } from "./arrange";
import type { Box, Size } from "./geometry";
import { frame } from "./geometry";
import { Stroke } from "./icons";
import { type Layout, layOut, outline } from "./layout";
import type { ChartView } from "./model";
import { ems } from "./names";
import type { Pictured } from "./pictured";
import { ArmyChip, ArmyMark, ZonePlate } from "./plate";
import { Armies, ArmyList, type Picking, Places } from "./targets";
import { t } from "./words";
import { Planet } from "./world";
import "./chart.css";

export interface ChartProps extends Picking {
  view: ChartView;
  /** Campaign time, for the collectors' rings. */
  now?: number;
  /** Armies to ring: one's own, or the one whose turn it is. */
  marked?: Id[];
  /** Table numbers and counts of armies only. A chart too small for more turns compact itself. */
  compact?: boolean;
  /** If it is compact, only marked armies stand on the tables, whose numbers get the room. */
  sparse?: boolean;
  /** Shows this planet alone, with space. */
  planet?: Id;
  /** Draws for this size and scales to the parent's width, as paper needs. */
  size?: Size;
  /** Draws over the chart, in its coordinates. */
  overlay?: (layout: Layout, arranged: Arrangement) => ComponentChildren;
}

/** A map that is all pictures may be of anywhere, so its band is `plain`, with no orbits. */
function Space({ space, plain }: { space: Box; plain: boolean }) {
  const heading = spaceHeading(space);
  const [x, y, unit] = [space.x + heading / 2, space.y + space.height / 2, heading / 5.2];
  const span = space.width - heading - space.height * 0.15;
  const orbits = [0.42, 0.64, 0.86].map(
    (depth) =>
      `M${space.x + heading} ${space.y + space.height * depth}q${span / 2} ${-space.height * 0.56} ${span} 0`,
  );
  const word = term("space").toUpperCase();
  const size = Math.min(unit * 0.9, (heading * 0.9) / ems(word, 0.11));
  return (
    <g class="chart-space">
      <rect {...space} rx={12} />
      {!plain && <path class="chart-orbits" d={orbits.join("")} />}
      {!plain && <Stroke name="space" x={x} y={y - unit * 0.5} size={unit * 1.35} />}
      <text
        x={x}
        y={y + (plain ? size * 0.345 : unit * 1.08)}
        font-size={size}
        letter-spacing={size / 9}
      >
        {word}
      </text>
    </g>
  );
}

type Props = ChartProps & { pictured?: Pictured };

function Layers(props: Props & Size & { onList: (place: Place) => void }) {
  const { view, width, height, marked = [], now = 0, pictured } = props;
  const shape = useMemo(() => outline(view, props.planet), [view, props.planet]);
  const layout = useMemo(
    () => layOut(shape, { width, height }, pictured?.layPictures),
    [JSON.stringify(shape), width, height],
  );
  const arranged = useMemo(
    () => arrange(view, layout, props.compact, marked, props.sparse),
    [view, layout, props.compact, props.sparse, marked.join(), language.value, wording.value],
  );
  const ground = useMemo(
    () => layout.worlds.map((world) => <Planet key={world.id} {...{ world, view, pictured }} />),
    [view, layout, language.value, wording.value],
  );
  // Chips keep one order whatever their place: an element that is moved loses its transition.
  const chips = useMemo(() => {
    const sorted = [...arranged.chips].sort((a, b) => (a.key < b.key ? -1 : 1));
    return sorted.map((chip) => <ArmyChip key={chip.key} view={view} chip={chip} />);
  }, [arranged]);
  const viewBox = `0 0 ${width} ${height}`;
  const role = props.onPick || props.onPickArmy ? "group" : "img";
  const ringed = arranged.chips.filter(({ armies: [id = ""] }) => marked.includes(id));
  return (
    <>
      <svg class="chart-ground" viewBox={viewBox} aria-hidden="true">
        {ground}
        <Space
          space={layout.space}
          plain={Object.values(view.planets).every(({ picture }) => picture)}
        />
      </svg>
      <svg class="chart-pieces" viewBox={viewBox} role={role} aria-label={t("map")}>
        {(props.onPick || props.lit || props.selected) && <Places {...props} layout={layout} />}
        <g key={viewBox + props.planet} class="chart-standing">
          {ringed.map((chip) => (
            <ArmyMark key={chip.key} chip={chip} />
          ))}
          {arranged.plates.map((plate) => (
            <ZonePlate key={plate.id} compact={arranged.compact} {...{ view, plate, now }} />
          ))}
          {chips}
        </g>
        {props.onPickArmy && <Armies {...props} chips={arranged.chips} />}
        {props.overlay?.(layout, arranged)}
      </svg>
    </>
  );
}

export function Drawing(props: Props) {
  const [ref, measured] = useSize<HTMLDivElement>();
  const [listed, setListed] = useState<Place>();
  const { width, height } = props.size ?? measured;
  const done = (army?: Id) => {
    setListed(undefined);
    if (army) props.onPickArmy?.(army);
  };
  return (
    <div class="chart" ref={ref} style={frame(props.size)}>
      {width > 40 && height > 40 && (
        <Layers {...props} width={width} height={height} onList={setListed} />
      )}
      {listed !== undefined && <ArmyList view={props.view} place={listed} onDone={done} />}
    </div>
  );
}
