// Axial hex coordinates, laid out with a corner at the top. Lengths are the map's own units.

export interface Hex {
  q: number;
  r: number;
}

export interface Point {
  x: number;
  y: number;
}

/** From a cell's centre to its corners. Its sides are at 0.866 of that. */
export const RADIUS = 50;
const WIDTH = Math.sqrt(3) * RADIUS;

/** Clockwise from the east. Side N runs from corner N to corner N + 1. */
export const SIDES: Hex[] = [
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
];

export const hexKey = ({ q, r }: Hex) => `${q},${r}`;
export const shifted = (hex: Hex, by: Hex): Hex => ({ q: hex.q + by.q, r: hex.r + by.r });
export const centreOf = ({ q, r }: Hex): Point => ({ x: WIDTH * (q + r / 2), y: 1.5 * RADIUS * r });

export function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function corner(index: number, radius: number, { x, y }: Point): string {
  const angle = ((index - 0.5) * Math.PI) / 3;
  return `${(x + radius * Math.cos(angle)).toFixed(1)} ${(y + radius * Math.sin(angle)).toFixed(1)}`;
}

/** The `d` of a hexagon. */
export function hexPath(radius = RADIUS, centre: Point = { x: 0, y: 0 }): string {
  return `M${SIDES.map((_, index) => corner(index, radius, centre)).join("L")}Z`;
}

/** The `d` of the line around a group of cells, to stroke with round caps. */
export function outlinePath(cells: Hex[]): string {
  const inside = new Set(cells.map(hexKey));
  const edge = (cell: Hex, side: number) =>
    `M${corner(side, RADIUS, centreOf(cell))}L${corner(side + 1, RADIUS, centreOf(cell))}`;
  return cells
    .flatMap((cell) =>
      SIDES.map((by, side) => (inside.has(hexKey(shifted(cell, by))) ? "" : edge(cell, side))),
    )
    .join("");
}
