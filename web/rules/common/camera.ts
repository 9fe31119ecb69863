// Which part of a map is in sight. It moves the map's layer itself, so that no cell is redrawn.
import { pointer, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomTransform } from "d3-zoom";
import { type Point, RADIUS } from "./hex";

/** In pixels: a cell's largest radius, and those below which it loses its details and is hard to hit. */
const NEAREST = 170;
const FAR = 19;
const TINY = 13;
const DRAG_PX = 6;
const MARGIN = RADIUS * 1.25;

type Pair = [number, number];

function boundsOf(points: Point[]): [Pair, Pair] {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const least: Pair = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return [least, [Math.max(...xs) + MARGIN, Math.max(...ys) + MARGIN]];
}

/** `first` is what to show until the reader moves the map. */
export function cameraOn(svg: SVGSVGElement, layer: Element, centres: Point[], first: Point[]) {
  const [frame, board] = [select(svg), boundsOf(centres)];
  const size = { width: 0, height: 0 };
  let framed: Point[] | undefined = first;
  const lens = zoom<SVGSVGElement, unknown>()
    .clickDistance(DRAG_PX)
    .translateExtent(board)
    .on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      framed = undefined;
      layer.setAttribute("transform", `${transform}`);
      svg.dataset.distance = transform.k * RADIUS < FAR ? "far" : "near";
    });
  frame.call(lens).on("dblclick.zoom", null);

  const scaleFor = ([[left, top], [right, bottom]]: [Pair, Pair]) =>
    Math.min(size.width / (right - left), size.height / (bottom - top), NEAREST / RADIUS);

  /** Frames those cells, or else keeps what is in the middle there. */
  function fit(cells = framed) {
    const { width, height } = svg.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    const [now, box] = [zoomTransform(svg), cells?.length ? boundsOf(cells) : undefined];
    const middle: Pair = box
      ? [(box[0][0] + box[1][0]) / 2, (box[0][1] + box[1][1]) / 2]
      : now.invert([size.width / 2, size.height / 2]);
    Object.assign(size, { width, height });
    lens
      .extent([
        [0, 0],
        [width, height],
      ])
      .scaleExtent([scaleFor(board), NEAREST / RADIUS]);
    frame.call(lens.scaleTo, box ? scaleFor(box) : now.k).call(lens.translateTo, ...middle);
    framed = cells;
  }

  return {
    fit,
    zoom: (factor: number) => lens.scaleBy(frame, factor),
    /** Where on the map a tap is. From afar, a finger covers several cells, so it comes nearer. */
    tapped(event: MouseEvent): Point {
      const [x, y] = pointer(event, layer);
      const afar = zoomTransform(svg).k * RADIUS < TINY;
      if (afar) lens.scaleTo(frame, (2 * TINY) / RADIUS, pointer(event, svg));
      return { x, y };
    },
    /** Moves no more than it takes to have that cell in sight. */
    reveal({ x, y }: Point): void {
      const now = zoomTransform(svg);
      const shift = (at: number, length: number) =>
        Math.max(0, RADIUS - at / now.k) + Math.min(0, (length - at) / now.k - RADIUS);
      const [dx, dy] = [shift(now.applyX(x), size.width), shift(now.applyY(y), size.height)];
      if (size.width > 0 && (dx || dy)) lens.translateBy(frame, dx, dy);
    },
  };
}
