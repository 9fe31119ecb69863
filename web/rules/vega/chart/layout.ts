// Where everything that never moves is drawn: worlds, their zones, and space.
import type { Id } from "../../../lib/protocol";
import {
  type Box,
  type Circle,
  measure,
  nth,
  type Point,
  type Polygon,
  range,
  type Size,
} from "./geometry";
import { type ChartView, inOrder } from "./model";
import { pack } from "./packing";
import type { Pictured } from "./pictured";
import { divide, type Regions } from "./regions";
import { arch, type Route } from "./routes";
import type { Graph } from "./seating";
import type { Sheet } from "./sheet";

export interface Cell extends Point {
  id: Id;
  room: number;
  polygon: Polygon;
  /** On a picture: where its plate belongs. */
  anchor?: Point;
  /** Its outline, once that has been traced. */
  path?: string;
}

export interface World extends Circle {
  id: Id;
  index: number;
  /** The height of the lettering around it. */
  lettering: number;
  cells: Cell[];
  borders: { zones: Id[]; from: Point; to: Point; open: boolean }[];
  links: Route[];
}

export interface Layout extends Size {
  worlds: (World | Sheet)[];
  space: Box;
}

export interface Plan {
  id: Id;
  index: number;
  zones: Id[];
  neighbours: number[][];
  /** Its width over its height, and each zone's place on it, from 0 to 1. */
  picture?: { aspect: number; places: (Point | undefined)[] };
}

/** All that a layout depends on, small enough to be compared as text. */
export interface Outline {
  planets: Plan[];
  zones: number;
  armies: number;
}

const placeOf = ({ x, y }: Partial<Point>) =>
  x === undefined || y === undefined ? undefined : { x: x / 1000, y: y / 1000 };

export function outline(view: ChartView, only?: Id): Outline {
  const zones = inOrder(view.zones);
  const planets = inOrder(view.planets).map(({ id, index, picture }): Plan => {
    const own = zones.filter((zone) => zone.planet === id);
    const ids = own.map((zone) => zone.id);
    const neighbours = own.map((zone) => zone.adjacent.map((other) => ids.indexOf(other)));
    const plan = { id, index, zones: ids, neighbours };
    if (!picture) return plan;
    return {
      ...plan,
      picture: { aspect: picture.width / picture.height, places: own.map(placeOf) },
    };
  });
  const shown = planets.filter(({ id }) => id === only);
  return {
    planets: shown.length ? shown : planets,
    zones: zones.length,
    armies: Object.keys(view.armies).length,
  };
}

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
  const links = regions.links.map(([a, b]) => arch(nth(cells, a), nth(cells, b), cells));
  return { ...world, id: planet.id, index: planet.index, lettering, cells, borders, links };
}

/** Space is a band along the bottom, with room for every army at once. */
function spaceFor({ width, height }: Size, armies: number): Box {
  const wanted = Math.sqrt(width * height) * (armies > 16 ? 0.074 : 0.06);
  const depth = Math.min(Math.max(wanted, 48), height * 0.3);
  return { x: 1, y: height - depth - 1, width: width - 2, height: depth };
}

/** More than an equal area for each zone: the more a planet has, the less round they are. */
const radiusOf = (planet: Plan) => (planet.zones.length + 0.5) ** 0.65;

/** `layPictures` is needed if a planet has a picture. */
export function layOut(
  { planets, zones, armies }: Outline,
  size: Size,
  layPictures?: Pictured["layPictures"],
): Layout {
  const space = spaceFor(size, armies);
  const sky = { x: 0, y: 0, width: size.width, height: space.y };
  const round = planets.filter(({ picture }) => !picture);
  const flat = planets.flatMap(({ picture, ...plan }) =>
    picture ? { ...plan, picture, graph: graphOf(plan.neighbours) } : [],
  );
  const radii = round.map(radiusOf);
  const { sheets = [], rest = sky } = (flat[0] && layPictures?.(flat, radii, sky)) ?? {};
  const berths = pack(radii, rest);
  const largest = Math.max(...berths.map(({ r }) => r));
  const worlds = planets.flatMap((planet): (World | Sheet)[] =>
    planet.picture
      ? sheets.filter(({ id }) => id === planet.id)
      : [settle(planet, regionsOf(planet, zones), nth(berths, round.indexOf(planet)), largest)],
  );
  return { ...size, worlds, space };
}
