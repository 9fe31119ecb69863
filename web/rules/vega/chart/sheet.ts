// Lays out a planet that has a picture: a region around each zone's place, and roads between them.
// Lengths are first in sides of a square of the picture's area, so that every screen agrees.
import type { Id } from "../../../lib/protocol";
import {
  at,
  type Box,
  between,
  clamp,
  clip,
  disc,
  distance,
  measure,
  nth,
  type Point,
  type Polygon,
  rectangle,
  type Size,
} from "./geometry";
import type { Cell, Plan } from "./layout";
import { type Route, road } from "./routes";
import type { Graph } from "./seating";
import { share } from "./shelves";

export interface Sheet {
  id: Id;
  /** The picture's. */
  frame: Box;
  /** The height of the lettering above it. */
  lettering: number;
  /** About the width of a zone. */
  grain: number;
  cells: Cell[];
  /** `far` if it is long enough to pass other zones by. */
  roads: (Route & { far: boolean })[];
  /** From the place of a zone that a crowd has pushed aside, to where it is drawn. */
  pins: { from: Point; to: Point }[];
  /** Under the picture, for zones that have no place on it. */
  tray?: Box;
}

type Drawn = NonNullable<Plan["picture"]>;
type FlatPlan = Plan & { picture: Drawn; graph: Graph };

const MARGIN = 0.012;
/** In grains: how near two zones are drawn at most, how far a region reaches, and the gap between two. */
const [APART, REACH, GAP] = [0.76, 0.7, 0.035];
/** With more in the tray, as in the editor, their roads would hide the picture. */
const MOST_TRAY_ROADS = 3;

const sizeOf = ({ aspect }: Drawn) => ({ width: aspect ** 0.5, height: aspect ** -0.5 });

/** About the width of a zone. */
export function grainOf(picture: Drawn): number {
  const { width, height } = sizeOf(picture);
  return Math.min(1 / Math.sqrt(picture.places.length + 4), width, height);
}

const headingOf = (picture: Drawn) => Math.max(0.04, grainOf(picture) * 0.2);
const trayOf = (picture: Drawn) => Math.max(0.11, grainOf(picture) * 0.6);

/** The picture with its heading, its margins and any tray. */
export function extentOf(picture: Drawn): Size {
  const { width, height } = sizeOf(picture);
  const tray = picture.places.includes(undefined) ? headingOf(picture) + trayOf(picture) : 0;
  return { width: width + 2 * MARGIN, height: headingOf(picture) + height + tray + MARGIN };
}

/** Moves places from each other and from the edge, until each has room for its plate. */
function spread(places: Point[], { width, height }: Size, apart: number): Point[] {
  const edge = Math.min(apart, width, height) * 0.45;
  const within = ({ x, y }: Point, index: number) => {
    // Two zones at one place must be told which way to part.
    const [dx, dy] = [Math.cos(index * 2.4) * edge * 1e-3, Math.sin(index * 2.4) * edge * 1e-3];
    return { x: clamp(x, edge, width - edge) + dx, y: clamp(y, edge, height - edge) + dy };
  };
  let sites = places.map(within);
  for (let round = 0, crowded = true; crowded && round < 80; round++) {
    crowded = false;
    for (let i = 0; i < sites.length; i++) {
      for (let j = 0; j < i; j++) {
        const [a, b] = [nth(sites, i), nth(sites, j)];
        const gap = distance(a, b) + 1e-9;
        if (gap > apart * 0.98) continue;
        const push = (-0.3 * (apart - gap)) / gap;
        [sites[i], sites[j], crowded] = [between(a, b, push), between(b, a, push), true];
      }
    }
    sites = sites.map(within);
  }
  return sites;
}

/** What is on the picture, within reach of a site, and nearer to it than to any other. */
function regionOf(site: Point, sites: Point[], frame: Box, grain: number): Polygon {
  const [reach, gap] = [grain * REACH, grain * GAP];
  let region = disc(16).map((corner) => ({
    ...corner,
    x: site.x + corner.x * reach,
    y: site.y + corner.y * reach,
  }));
  region = clip(clip(region, -1, 0, -frame.x - gap), 1, 0, frame.x + frame.width - gap);
  region = clip(clip(region, 0, -1, -frame.y - gap), 0, 1, frame.y + frame.height - gap);
  return sites.reduce((left, other) => {
    const apart = distance(site, other);
    if (other === site || apart > 2 * (reach + gap)) return left;
    const [nx, ny] = [(other.x - site.x) / apart, (other.y - site.y) / apart];
    const half = Math.max(apart / 2 - gap, apart / 4);
    return clip(left, nx, ny, nx * site.x + ny * site.y + half);
  }, region);
}

/** Rows of slots. The tray keeps its size as it empties, so the picture stays under the pointer. */
function slotsOf(ids: Id[], tray: Box): Cell[] {
  const rows = Math.max(1, Math.round(Math.sqrt((ids.length * tray.height) / tray.width)));
  const [columns, height] = [Math.ceil(ids.length / rows), tray.height / rows];
  const width = Math.min(tray.width / columns, height * 1.4);
  const gap = Math.min(width, height) * 0.08;
  return ids.map((id, slot) => {
    const [x, y] = [
      tray.x + (slot % columns) * width,
      tray.y + Math.floor(slot / columns) * height,
    ];
    const polygon = rectangle({ x, y, width: width - gap, height: height - gap });
    return { id, polygon, ...measure(polygon) };
  });
}

/** A cell's outline, with its corners rounded. */
function regionPath({ polygon, room }: Cell): string {
  const corners = polygon.map((corner, index) => {
    const toward = (step: number) => {
      const next = nth(polygon, index + step);
      return at(between(corner, next, Math.min(0.5, (room * 0.4) / distance(corner, next))));
    };
    return `${toward(polygon.length - 1)}Q${at(corner)} ${toward(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

function roadsOf(ids: Id[], graph: Graph, cells: Cell[], grain: number): Sheet["roads"] {
  const seats = ids.map((id) => cells.findIndex((cell) => cell.id === id));
  return graph.flatMap((neighbours, zone) =>
    [...neighbours].flatMap((other) => {
      const [a, b] = [cells[nth(seats, zone)], cells[nth(seats, other)]];
      if (other < zone || !a || !b) return [];
      const far = distance(a, b) > grain * 1.9;
      return { ...road(a, b, cells), far };
    }),
  );
}

function unroll({ id, zones, picture, graph }: FlatPlan, berth: Box): Sheet {
  const [size, scale] = [sizeOf(picture), berth.width / extentOf(picture).width];
  const heading = headingOf(picture) * scale;
  const [x, y] = [berth.x + MARGIN * scale, berth.y + heading];
  const frame = { x, y, width: size.width * scale, height: size.height * scale };
  const onScreen = (point: Point) => ({ x: x + point.x * scale, y: y + point.y * scale });
  const grain = grainOf(picture) * scale;

  const places = picture.places.flatMap((place) =>
    place ? { x: place.x * size.width, y: place.y * size.height } : [],
  );
  const sites = spread(places, size, grainOf(picture) * APART).map(onScreen);
  const placed = zones.filter((_, zone) => picture.places[zone]);
  // A few large regions would cover the whole picture.
  const breadth = grain * clamp(0.6 + zones.length / 80, 0.75, 1);
  const regions = sites.map((anchor, index): Cell => {
    const polygon = regionOf(anchor, sites, frame, breadth);
    return { id: nth(placed, index), polygon, anchor, ...measure(polygon) };
  });
  const pins = places
    .map((place, index) => ({ from: onScreen(place), to: nth(sites, index) }))
    .filter(({ from, to }) => distance(from, to) > grain * 0.35);

  const waiting = zones.filter((_, zone) => !picture.places[zone]);
  const tray = { ...frame, y: y + frame.height + heading, height: trayOf(picture) * scale };
  const cells = [...regions, ...slotsOf(waiting, tray)].map((cell) => ({
    ...cell,
    path: regionPath(cell),
  }));
  const roads = roadsOf(zones, graph, waiting.length > MOST_TRAY_ROADS ? regions : cells, grain);
  const lettering = heading * 0.78;
  return { id, frame, lettering, grain, cells, roads, pins, ...(waiting[0] && { tray }) };
}

/** The room that a picture asks for. Its zones do not fill it, so it asks for more than a planet. */
function needOf({ picture, zones }: FlatPlan): Size {
  const [{ width, height }, side] = [extentOf(picture), 3 * Math.sqrt(zones.length + 2)];
  return { width: width * side, height: height * side };
}

/** The `rest` of the sky is left to planets of these radii. */
export function layPictures(plans: FlatPlan[], radii: number[], sky: Box) {
  const planets = radii.map((r) => ({ width: 2 * r, height: 2 * r }));
  const { boxes, rest } = share(plans.map(needOf), planets, sky);
  return { sheets: plans.map((plan, index) => unroll(plan, nth(boxes, index))), rest };
}
