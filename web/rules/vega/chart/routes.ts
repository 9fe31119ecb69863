// The curves that join two zones, bowed to keep clear of the plates on their way.
import type { Id } from "../../../lib/protocol";
import { between, distance, least, nth, type Point, sum } from "./geometry";
import type { Cell } from "./layout";

export interface Route {
  zones: Id[];
  from: Point;
  bend: Point;
  to: Point;
}

function bowed(from: Point, to: Point, bow: number) {
  const { x, y } = between(from, to);
  return { from, to, bend: { x: x + (to.y - from.y) * bow, y: y - (to.x - from.x) * bow } };
}

/** The shortest and least hidden of the curves from `a` to `b`. */
function clearest(a: Cell, b: Cell, curves: Omit<Route, "zones">[], cells: Cell[]): Route {
  const near = cells.filter((cell) => distance(cell, between(a, b)) < distance(a, b)).slice(0, 20);
  const hidden = (point: Point) =>
    sum(near.map((cell) => Math.max(0, cell.room * 1.1 - distance(cell, point))));
  const best = least(curves, ({ from, bend, to }) => {
    const along = (share: number) =>
      between(between(from, bend, share), between(bend, to, share), share);
    return distance(from, bend) + 2 * sum([0.15, 0.3, 0.5, 0.7, 0.85].map(along).map(hidden));
  });
  return { zones: [a.id, b.id], ...best };
}

/** Points just inside a cell's corners, where its plate never reaches. */
function landings(cell: Cell, toward: Point): Point[] {
  return cell.polygon
    .filter(
      (corner, index) =>
        corner.across !== nth(cell.polygon, index + cell.polygon.length - 1).across,
    )
    .map((corner) => between(corner, cell, (cell.room * 0.3) / distance(corner, cell)))
    .sort((a, b) => distance(a, toward) - distance(b, toward))
    .slice(0, 3);
}

/** On a planet: from a corner of one cell to a corner of the other. */
export function arch(a: Cell, b: Cell, cells: Cell[]): Route {
  const curves = landings(a, b).flatMap((from) =>
    landings(b, a).flatMap((to) => [0.25, -0.25, 0.5, -0.5].map((bow) => bowed(from, to, bow))),
  );
  return clearest(a, b, curves, cells);
}

/** On a picture: from one zone's place to the other's. */
export function road(a: Cell, b: Cell, cells: Cell[]): Route {
  const [from, to] = [a.anchor ?? a, b.anchor ?? b];
  const curves = [0.06, -0.06, 0.2, -0.2, 0.36, -0.36].map((bow) => bowed(from, to, bow));
  const others = cells.filter((cell) => cell !== a && cell !== b);
  return clearest(a, b, curves, others);
}
