// A board of hexes that can be moved and zoomed by touch, mouse and keyboard. The game draws each cell.
import "./hex-map.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dictionary } from "../../lib/i18n";
import type { Id } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { cameraOn } from "./camera";
import { apart, centreOf, type Hex, hexPath, type Point, RADIUS } from "./hex";

const t = dictionary("common.hex-map", {
  closer: "Zoom in",
  further: "Zoom out",
  whole: "Show the whole map",
  keys: "{map}. Arrows move, Enter chooses, plus and minus zoom.",
});

const ZOOM = 1.4;
const CELL = hexPath();
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  label: string;
  cells: Record<Id, Hex>;
  /** SVG about (0, 0), within `hexPath()`. What has the class `hex-detail` is hidden from afar. */
  draw(id: Id): ComponentChildren;
  /** A cell in words, for those who use the keyboard or cannot see it. */
  describe(id: Id): string;
  selected?: Id;
  /** With nothing when the tap is off the board. */
  onSelect?(id?: Id): void;
  /** The cells to frame at first, if not all. */
  start?: Id[];
  /** SVG in the map's units (`centreOf`), below the cells and above them. */
  under?: ComponentChildren;
  over?: ComponentChildren;
}

function least(ids: Id[], cost: (id: Id) => number): Id | undefined {
  const costs = ids.map(cost);
  const lowest = Math.min(...costs);
  return lowest < Infinity ? ids[costs.indexOf(lowest)] : undefined;
}

/** What it costs to go from one cell to another by an arrow. Up and down zigzag along a column. */
function stepCost(from: Point, to: Point, way: Point): number {
  const ahead = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
  const lean = Math.round(from.y / (1.5 * RADIUS)) % 2 === 0 ? 1 : -1;
  const aside = way.x ? to.y - from.y : to.x - from.x - lean;
  return ahead > 1 ? ahead + 2 * Math.abs(aside) : Infinity;
}

function useCamera(centres: Point[], first: Point[]) {
  const svg = useRef<SVGSVGElement>(null);
  const camera = useRef<ReturnType<typeof cameraOn>>();
  useLayoutEffect(() => {
    if (!svg.current?.firstElementChild) return;
    camera.current = cameraOn(svg.current, svg.current.firstElementChild, centres, first);
    camera.current.fit();
    const observer = new ResizeObserver(() => camera.current?.fit());
    observer.observe(svg.current);
    return () => observer.disconnect();
  }, [centres.length]);
  return { svg, camera };
}

/** It fills its parent, which must have a height. */
export function HexMap(props: Props) {
  const { cells, selected, onSelect } = props;
  const ids = Object.keys(cells);
  const centre = (id: Id) => centreOf(cells[id] ?? { q: 0, r: 0 });
  const { svg, camera } = useCamera(ids.map(centre), (props.start ?? ids).map(centre));
  const [cursor, setCursor] = useState<Id>();
  const fit = () => camera.current?.fit(ids.map(centre));
  useEffect(() => {
    if (selected) camera.current?.reveal(centre(selected));
    setCursor(undefined);
  }, [selected]);

  const onClick = (event: MouseEvent) => {
    const point = camera.current?.tapped(event);
    if (!point) return;
    const id = least(ids, (each) => apart(centre(each), point));
    onSelect?.(id && apart(centre(id), point) <= RADIUS ? id : undefined);
  };
  const step = (way: Point) => {
    const from = cursor ?? selected;
    const to = from
      ? (least(ids, (id) => stepCost(centre(from), centre(id), way)) ?? from)
      : (props.start?.[0] ?? least(ids, (id) => apart(centre(id), { x: 0, y: 0 })));
    setCursor(to);
    if (to) camera.current?.reveal(centre(to));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) step(way);
    else if (["Enter", " "].includes(event.key)) onSelect?.(cursor ?? selected);
    else if (["+", "=", "-"].includes(event.key))
      camera.current?.zoom(event.key === "-" ? 1 / ZOOM : ZOOM);
    else if (event.key === "0") fit();
    else return;
    event.preventDefault();
  };
  const ring = (id: Id | undefined, name: string) =>
    id && cells[id] && <path class={name} d={hexPath(RADIUS - 1, centre(id))} />;
  return (
    <div class="hex-map">
      <svg
        ref={svg}
        role="application"
        aria-label={t("keys", { map: props.label })}
        tabindex={0}
        {...{ onClick, onKeyDown }}
        onBlur={() => setCursor(undefined)}
      >
        <g>
          <g class="hex-layer">{props.under}</g>
          {ids.map((id) => (
            <g key={id} data-cell={id} transform={`translate(${centre(id).x} ${centre(id).y})`}>
              <path class="hex-target" d={CELL} />
              <g class="hex-layer">{props.draw(id)}</g>
            </g>
          ))}
          <g class="hex-layer">
            {props.over}
            {ring(selected, "hex-selected")}
            {ring(cursor, "hex-cursor")}
          </g>
        </g>
      </svg>
      <p class="hex-caption" role="status">
        {cursor && props.describe(cursor)}
      </p>
      <div class="hex-zoom">
        <Button icon="plus" label={t("closer")} onClick={() => camera.current?.zoom(ZOOM)} />
        <Button icon="minus" label={t("further")} onClick={() => camera.current?.zoom(1 / ZOOM)} />
        <Button icon="map" label={t("whole")} onClick={fit} />
      </div>
    </div>
  );
}
