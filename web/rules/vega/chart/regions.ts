// Divides a unit disc into one convex cell for each zone (a power diagram), searching for roomy
// cells whose borders match adjacency. What the search cannot match is returned as walls and links.
import {
  clip,
  dice,
  disc,
  distance,
  least,
  measure,
  nth,
  OUTSIDE,
  type Point,
  type Polygon,
} from "./geometry";

import { type Graph, seatZones } from "./seating";

export interface Border {
  zones: [number, number];
  from: Point;
  to: Point;
  /** False for a wall: the cells touch, but no army crosses. */
  open: boolean;
}

export interface Regions {
  cells: Polygon[];
  borders: Border[];
  /** Neighbours with no border, or with one too short to be seen. */
  links: [number, number][];
}

interface Site extends Point {
  weight: number;
}

/** The cost, for each zone, of round cells with no link: no other start would do much better. */
const GOOD_ENOUGH = 2.7;
const ROUGH_DISC = disc(16);
const FINE_DISC = disc(72);
/** The shortest border that reads as one, on a planet of `count` zones. */
const shortest = (count: number) => 0.36 / Math.sqrt(count);

function cellsOf(sites: Site[], outline: Polygon): Polygon[] {
  const power = (site: Site) => (site.x ** 2 + site.y ** 2 - site.weight) / 2;
  return sites.map((site) =>
    sites.reduce(
      (cell, other, index) =>
        other === site
          ? cell
          : clip(cell, other.x - site.x, other.y - site.y, power(other) - power(site), index),
      outline,
    ),
  );
}

function survey(graph: Graph, cells: Polygon[]): Regions {
  const borders: Border[] = [];
  const links: [number, number][] = [];
  cells.forEach((cell, zone) => {
    const met = new Set<number>();
    cell.forEach((from, corner) => {
      const to = nth(cell, corner + 1);
      if (from.across < zone || distance(from, to) < 1e-6) return;
      const open = nth(graph, zone).has(from.across);
      borders.push({ zones: [zone, from.across], from, to, open });
      if (distance(from, to) >= shortest(cells.length)) met.add(from.across);
    });
    for (const other of nth(graph, zone)) {
      if (other > zone && !met.has(other)) links.push([zone, other]);
    }
  });
  return { cells, borders, links };
}

/** How near two cells come, corner to corner: the search can feel a border about to form. */
function gap(a: Polygon, b: Polygon): number {
  return a.reduce(
    (near, from) => b.reduce((near, to) => Math.min(near, distance(from, to)), near),
    2,
  );
}

/** A link is worse than a wall, and a cramped cell worse than either. */
function cost(graph: Graph, sites: Site[]): number {
  const { cells, borders, links } = survey(graph, cellsOf(sites, ROUGH_DISC));
  const unit = Math.sqrt(cells.length);

  let total = 0;
  for (const { room } of cells.map(measure)) total += 1.1 / (room * unit + 1e-3) ** 4;
  for (const [a, b] of links) total += 7 + gap(nth(cells, a), nth(cells, b)) * unit * 6;
  for (const { open, from, to } of borders) {
    const length = distance(from, to);
    total += open ? Math.max(0, 0.6 - length * unit) * 5 : 0.1 + length * unit * 0.2;
  }
  return total;
}

/** Sites spread evenly over the disc (a shaken sunflower, relaxed), in the zones' order. */
function sow(graph: Graph, roll: () => number): Site[] {
  const turn = roll() * 7;
  let seats = graph.map((_, seat) => {
    const radius = 0.9 * Math.sqrt((seat + roll()) / graph.length);
    const angle = turn + seat * 2.4 + (roll() * 8) / graph.length;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle), weight: 0 };
  });
  for (let round = 0; round < Math.min(10, 1000 / graph.length); round++) {
    seats = cellsOf(seats, ROUGH_DISC)
      .map(measure)
      .map(({ x, y }) => ({ x, y, weight: 0 }));
  }
  const touching = cellsOf(seats, ROUGH_DISC).map(
    (cell) => new Set(cell.map(({ across }) => across).filter((across) => across !== OUTSIDE)),
  );
  return seatZones(graph, seats, touching, roll).map((seat) => nth(seats, seat));
}

/** Swaps two sites, or nudges one. */
function vary(sites: Site[], roll: () => number, heat: number): Site[] {
  const varied = [...sites];
  const [i, j] = [Math.floor(roll() * sites.length), Math.floor(roll() * sites.length)];
  const site = nth(sites, i);
  const nudge = () => ((roll() - 0.5) * (0.15 + heat)) / Math.sqrt(sites.length);
  if (roll() < 0.2) [varied[i], varied[j]] = [nth(sites, j), site];
  else varied[i] = { x: site.x + nudge(), y: site.y + nudge(), weight: site.weight + nudge() / 3 };
  return varied;
}

function improve(graph: Graph, start: Site[], roll: () => number, steps: number): Site[] {
  let [sites, best] = [start, cost(graph, start)];
  for (let step = 0; step < steps; step++) {
    const tried = vary(sites, roll, 1 - step / steps);
    const price = cost(graph, tried);
    if (price < best) [sites, best] = [tried, price];
  }
  return sites;
}

/** `effort`, up to 1, shortens the search on a map with many planets. */
export function divide(graph: Graph, seed: number, effort: number): Regions {
  const count = graph.length;
  if (count < 2) return { cells: graph.map(() => FINE_DISC), borders: [], links: [] };
  const roll = dice(seed);

  const steps = Math.floor(effort * Math.min(count * 16, 20000 / count ** 2));
  const starts: Site[][] = [];
  while (starts.length < effort * Math.min(count * 2 - 3, 10, 150 / count)) {
    const start = improve(graph, sow(graph, roll), roll, steps);
    starts.push(start);
    if (cost(graph, start) < GOOD_ENOUGH * count) break;
  }
  const best = least(starts, (sites) => cost(graph, sites));
  return survey(graph, cellsOf(improve(graph, best, roll, steps * 3), FINE_DISC));
}
