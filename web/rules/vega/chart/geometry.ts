// Convex polygons, and the seeded dice that make every layout the same on every screen.

export interface Point {
  x: number;
  y: number;
}

export interface Circle extends Point {
  r: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** `across` names what lies beyond the edge that starts here. */
export interface Corner extends Point {
  across: number;
}

/** Clockwise on screen. */
export type Polygon = Corner[];
export const OUTSIDE = -1;

export const distance = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const clamp = (n: number, low: number, high: number) => Math.max(low, Math.min(high, n));
export const sum = (numbers: number[]) => numbers.reduce((total, n) => total + n, 0);
export const range = (length: number) => Array.from({ length }, (_, index) => index);

export function centred(width: number, height: number, x = 0, y = 0): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** An item that the caller knows to be there. Indices wrap, as the corners of a polygon do. */
export const nth = <T>(items: T[], index: number) => items[index % items.length] as T;

export function least<T>(items: T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return nth(items, Math.max(0, costs.indexOf(Math.min(...costs))));
}

export function dice(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function disc(sides: number): Polygon {
  return range(sides).map((side) => {
    const angle = (2 * Math.PI * side) / sides;
    return { x: Math.cos(angle), y: Math.sin(angle), across: OUTSIDE };
  });
}

export function rectangle({ x, y, width, height }: Box): Polygon {
  return [
    { x, y, across: OUTSIDE },
    { x: x + width, y, across: OUTSIDE },
    { x: x + width, y: y + height, across: OUTSIDE },
    { x, y: y + height, across: OUTSIDE },
  ];
}

/** The part of a polygon where `nx·x + ny·y ≤ limit`. */
export function clip(polygon: Polygon, nx: number, ny: number, limit: number, across = OUTSIDE) {
  if (polygon.every((corner) => nx * corner.x + ny * corner.y <= limit)) return polygon;
  const kept: Polygon = [];
  polygon.forEach((from, index) => {
    const to = nth(polygon, index + 1);
    const before = nx * from.x + ny * from.y - limit;
    const after = nx * to.x + ny * to.y - limit;
    if (before <= 0) kept.push(from);
    if (before <= 0 === after <= 0) return;
    const { x, y } = between(from, to, before / (before - after));
    kept.push({ x, y, across: before <= 0 ? across : from.across });
  });
  return kept;
}

/** The centre of gravity, and `room`: about the radius of the largest circle inside. */
export function measure(polygon: Polygon): Point & { room: number } {
  let [x, y, twiceArea, perimeter] = [0, 0, 0, 0];
  polygon.forEach((from, index) => {
    const to = nth(polygon, index + 1);
    const cross = from.x * to.y - to.x * from.y;
    x += (from.x + to.x) * cross;
    y += (from.y + to.y) * cross;
    twiceArea += cross;
    perimeter += distance(from, to);
  });
  if (twiceArea < 1e-7) return { x: polygon[0]?.x ?? 0, y: polygon[0]?.y ?? 0, room: 0 };
  return { x: x / (3 * twiceArea), y: y / (3 * twiceArea), room: twiceArea / perimeter };
}

/** Each edge as the limit of a half-plane, and how far the boxes reach toward it. */
function fences(polygon: Polygon, boxes: Box[]) {
  return polygon.flatMap((from, index) => {
    const to = nth(polygon, index + 1);
    const length = distance(from, to);
    if (length < 1e-6) return [];
    const [nx, ny] = [(to.y - from.y) / length, (from.x - to.x) / length];
    const reaches = boxes.map(
      (box) => nx * (box.x + (nx > 0 ? box.width : 0)) + ny * (box.y + (ny > 0 ? box.height : 0)),
    );
    return [{ nx, ny, limit: nx * from.x + ny * from.y, reach: Math.max(...reaches) }];
  });
}

export interface Placement extends Point {
  scale: number;
}

/** The point of a polygon that is nearest to `point`. */
function nearest(polygon: Polygon, point: Point): Point {
  if (fences(polygon, []).every(({ nx, ny, limit }) => nx * point.x + ny * point.y <= limit))
    return point;
  const feet = polygon.map((from, index) => {
    const to = nth(polygon, index + 1);
    const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
    return between(from, to, clamp(along / (distance(from, to) ** 2 || 1), 0, 1));
  });
  return least(feet, (foot) => distance(foot, point));
}

/**
 * The largest scale, up to `most`, and an origin at which all the boxes lie in the polygon: the
 * nearest to `anchor`, or else the middle one.
 */
export function fit(
  polygon: Polygon,
  boxes: Box[],
  margin: number,
  most: number,
  anchor?: Point,
): Placement {
  const edges = fences(polygon, boxes);
  const everywhere = rectangle({ x: -1e5, y: -1e5, width: 2e5, height: 2e5 });
  const origins = (scale: number) =>
    edges.reduce(
      (left, { nx, ny, limit, reach }) => clip(left, nx, ny, limit - margin - reach * scale),
      everywhere,
    );
  let [low, high] = [origins(most).length ? most : 0, most];
  for (let step = 0; step < 11 && low < high; step++) {
    const middle = (low + high) / 2;
    if (origins(middle).length) low = middle;
    else high = middle;
  }
  const free = low ? origins(low) : polygon;
  const { x, y } = anchor && measure(free).room ? nearest(free, anchor) : measure(free);
  return { x, y, scale: low };
}

/** The style of a drawing made for a given size: it keeps its shape at its parent's width. */
export const frame = (size?: Size) =>
  size && { height: "auto", aspectRatio: `${size.width} / ${size.height}` };

/** A point as a path writes it. */
export const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
