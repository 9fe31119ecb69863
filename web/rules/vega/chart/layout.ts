// Where everything that never moves is drawn: worlds, their zones, and space.
import type { Id } from "../../../lib/protocol";
import {
  type Box,
  between,
  type Circle,
  distance,
  least,
  measure,
  nth,
  type Point,
  type Polygon,
  range,
  type Size,
  sum,
} from "./geometry";
import { type ChartView, inOrder } from "./model";
import { pack } from "./packing";
import { divide, type Regions } from "./regions";
import type { Graph } from "./seating";

export interface Cell extends Point {
  id: Id;
  room: number;
  polygon: Polygon;
}

export interface World extends Circle {
  id: Id;
  index: number;
  /** The height of the lettering around it. */
  lettering: number;
  cells: Cell[];
  borders: { zones: Id[]; from: Point; to: Point; open: boolean }[];
  links: { zones: Id[]; from: Point; bend: Point; to: Point }[];
}

export interface Layout extends Size {
  worlds: World[];
  space: Box;
}

/** All that a layout depends on, small enough to be compared as text. */
export interface Outline {
  planets: { id: Id; index: number; zones: Id[]; neighbours: number[][] }[];
  zones: number;
  armies: number;
}

export function outline(view: ChartView, only?: Id): Outline {
  const zones = inOrder(view.zones);
  const planets = inOrder(view.planets).map(({ id, index }) => {
    const own = zones.filter((zone) => zone.planet === id);
    const ids = own.map((zone) => zone.id);
    const neighbours = own.map((zone) => zone.adjacent.map((other) => ids.indexOf(other)));
    return { id, index, zones: ids, neighbours };
  });
  const shown = planets.filter(({ id }) => id === only);
  return {
    planets: shown.length ? shown : planets,
    zones: zones.length,
    armies: Object.keys(view.armies).length,
  };
}

type Plan = Outline["planets"][number];

function graphOf(neighbours: number[][]): Graph {
  const listed = (a: number, b: number) => a !== b && nth(neighbours, a).includes(b);
  const all = range(neighbours.length);
  return all.map((a) => new Set(all.filter((b) => listed(a, b) || listed(b, a))));
}

const divided = new Map<string, Regions>();

/** Remembered, so that resizing a window, or editing another planet, searches nothing again. */
function regionsOf(planet: Plan, zonesInAll: number): Regions {
  const graph = graphOf(planet.neighbours);
  const effort = zonesInAll > 120 ? 0.2 : 1;
  const key = JSON.stringify([planet.index, effort, graph.map((set) => [...set])]);
  const regions = divided.get(key) ?? divide(graph, planet.index + 1, effort);
  if (divided.size > 1000) divided.clear();
  divided.set(key, regions);
  return regions;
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

/** The shortest arch from one cell to another that keeps clear of the plates on its way. */
function route(a: Cell, b: Cell, cells: Cell[]) {
  const arches = landings(a, b).flatMap((from) =>
    landings(b, a).flatMap((to) =>
      [0.25, -0.25, 0.5, -0.5].map((bow) => {
        const { x, y } = between(from, to);
        return { from, to, bend: { x: x + (to.y - from.y) * bow, y: y - (to.x - from.x) * bow } };
      }),
    ),
  );
  const near = cells.filter((cell) => distance(cell, between(a, b)) < distance(a, b)).slice(0, 20);
  const hidden = (point: Point) =>
    sum(near.map((cell) => Math.max(0, cell.room * 1.1 - distance(cell, point))));
  return least(arches, ({ from, bend, to }) => {
    const along = (share: number) =>
      between(between(from, bend, share), between(bend, to, share), share);
    return distance(from, bend) + 2 * sum([0.15, 0.3, 0.5, 0.7, 0.85].map(along).map(hidden));
  });
}

function settle(planet: Plan, regions: Regions, berth: Circle, largest: number): World {
  const lettering = Math.min(Math.max(11, largest * 0.1), berth.r * 0.2, 14 + largest * 0.055);
  const world = { ...berth, r: berth.r - lettering * 1.3 };
  const place = <P extends Point>(point: P) => ({
    ...point,
    x: world.x + point.x * world.r,
    y: world.y + point.y * world.r,
  });
  const named = (pair: number[]) => pair.map((zone) => nth(planet.zones, zone));
  const cells = regions.cells.map((cell, zone) => {
    const polygon = cell.map(place);
    return { id: nth(planet.zones, zone), polygon, ...measure(polygon) };
  });
  const borders = regions.borders.map(({ zones, from, to, open }) => ({
    zones: named(zones),
    from: place(from),
    to: place(to),
    open,
  }));
  const links = regions.links.map(([a, b]) => ({
    zones: named([a, b]),
    ...route(nth(cells, a), nth(cells, b), cells),
  }));
  return { ...world, id: planet.id, index: planet.index, lettering, cells, borders, links };
}

/** Space is a band along the bottom, with room for every army at once. */
function spaceFor({ width, height }: Size, armies: number): Box {
  const wanted = Math.sqrt(width * height) * (armies > 16 ? 0.074 : 0.06);
  const depth = Math.min(Math.max(wanted, 48), height * 0.3);
  return { x: 1, y: height - depth - 1, width: width - 2, height: depth };
}

export function layOut({ planets, zones, armies }: Outline, size: Size): Layout {
  const space = spaceFor(size, armies);
  const sky = { x: 0, y: 0, width: size.width, height: space.y };
  // More than an equal area for each zone: the more a planet has, the less round they are.
  const berths = pack(
    planets.map((planet) => (planet.zones.length + 0.5) ** 0.65),
    sky,
  );
  const largest = Math.max(...berths.map(({ r }) => r));
  const worlds = planets.map((planet, index) =>
    settle(planet, regionsOf(planet, zones), nth(berths, index), largest),
  );
  return { ...size, worlds, space };
}
