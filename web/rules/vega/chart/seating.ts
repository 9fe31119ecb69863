// Decides which zone takes which of a planet's evenly spread cells, so that neighbours touch.
import { between, distance, nth, type Point, range } from "./geometry";

/** For each zone, its neighbours. Symmetric. */
export type Graph = Set<number>[];

/** The number of moves from one zone to each other; those cut off count as far away. */
function hops(graph: Graph, start: number): number[] {
  const found = new Map([[start, 0]]);
  for (const [zone, moves] of found) {
    for (const next of nth(graph, zone)) if (!found.has(next)) found.set(next, moves + 1);
  }
  return graph.map((_, zone) => found.get(zone) ?? Math.sqrt(graph.length) + 1);
}

/** Points whose distances follow the graph's, by stress descent with a shrinking step. */
function unfold(graph: Graph, roll: () => number): Point[] {
  const moves = graph.map((_, zone) => hops(graph, zone));
  const points = graph.map(() => ({ x: roll(), y: roll() }));
  for (let step = graph.length; step > 0.05; step *= 0.6) {
    for (let pair = 0; pair < graph.length * Math.min(graph.length, 30); pair++) {
      const [i, j] = [Math.floor(roll() * graph.length), Math.floor(roll() * graph.length)];
      const [a, b, wanted] = [nth(points, i), nth(points, j), nth(nth(moves, i), j)];
      if (i === j) continue;
      const pull = (Math.min(1, step / wanted ** 2) * (1 - wanted / (distance(a, b) + 1e-9))) / 2;
      [points[i], points[j]] = [between(a, b, pull), between(b, a, pull)];
    }
  }
  return points;
}

/** Orders points by halving them across and down in turn: two sets so ordered pair up well. */
function halve(points: Point[], among = range(points.length), axis: "x" | "y" = "x"): number[] {
  if (among.length < 2) return among;
  const sorted = [...among].sort((a, b) => nth(points, a)[axis] - nth(points, b)[axis]);
  const halves = [sorted.slice(0, among.length >> 1), sorted.slice(among.length >> 1)];
  return halves.flatMap((half) => halve(points, half, axis === "x" ? "y" : "x"));
}

/** The seat of each zone, by annealing. `touching` is the graph of the seats themselves. */
export function seatZones(graph: Graph, seats: Point[], touching: Graph, roll: () => number) {
  const [zones, order] = [halve(unfold(graph, roll)), halve(seats)];
  const seatOf = graph.map((_, zone) => nth(order, zones.indexOf(zone)));
  const unit = Math.sqrt(graph.length);
  const strain = (zone: number) => {
    const here = nth(seatOf, zone);
    let total = 0;
    for (const other of nth(graph, zone)) {
      const there = nth(seatOf, other);
      if (nth(touching, here).has(there)) continue;
      total += 1 + (distance(nth(seats, here), nth(seats, there)) * unit) / 3;
    }
    return total;
  };
  const swap = (a: number, b: number) => {
    [seatOf[a], seatOf[b]] = [nth(seatOf, b), nth(seatOf, a)];
  };
  const around = touching.map((set) => [...set]);
  const steps = Math.min(graph.length ** 2 * 12, 80000);
  for (let step = 0; step < steps; step++) {
    const a = Math.floor(roll() * graph.length);
    const b = seatOf.indexOf(nth(nth(around, nth(seatOf, a)), Math.floor(roll() * 60)));
    const before = strain(a) + strain(b);
    const heat = (graph.length > 150 ? 0.5 : 1.3) * (1 - step / steps);
    swap(a, b);
    if (strain(a) + strain(b) > before - heat * Math.log(roll())) swap(a, b);
  }
  return seatOf;
}
