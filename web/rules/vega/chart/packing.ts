// Packs circles of given proportions into a box, as large as they will go.
import { type Box, type Circle, clamp, dice, distance, least, range, sum } from "./geometry";

/** The factor by which every radius can grow before two circles, or one and the box, touch. */
function slack(circles: Circle[], { width, height }: Box): number {
  let scale = Number.POSITIVE_INFINITY;
  for (const a of circles) {
    scale = Math.min(scale, Math.min(a.x, a.y, width - a.x, height - a.y) / a.r);
    for (const b of circles) if (a !== b) scale = Math.min(scale, distance(a, b) / (a.r + b.r));
  }
  return scale;
}

/** Pushes apart the circles that overlap at this scale, and tells the deepest overlap. */
function jostle(circles: Circle[], { width, height }: Box, scale: number): number {
  let deepest = 0;
  for (const a of circles) {
    for (const b of circles) {
      if (a === b) break;
      const apart = distance(a, b) + 1e-6;
      const overlap = (a.r + b.r) * scale - apart;
      if (overlap <= 0) continue;
      deepest = Math.max(deepest, overlap);
      const [dx, dy] = [((a.x - b.x) * overlap) / apart / 2, ((a.y - b.y) * overlap) / apart / 2];
      a.x += dx;
      a.y += dy;
      b.x -= dx;
      b.y -= dy;
    }
  }
  for (const circle of circles) {
    const r = Math.min(circle.r * scale, width / 2, height / 2);
    [circle.x, circle.y] = [clamp(circle.x, r, width - r), clamp(circle.y, r, height - r)];
  }
  return deepest;
}

/** Inflates the circles while they have room, and lets them down when they jam. */
function inflate(circles: Circle[], box: Box, rounds: number): Circle[] {
  const widest = Math.max(...circles.map(({ r }) => r));
  const most = Math.min(box.width, box.height) / 2 / widest;
  let scale = Math.sqrt((box.width * box.height) / sum(circles.map(({ r }) => r * r)) / 5);
  for (let round = 0; round < rounds; round++) {
    const cooling = 1 - round / rounds;
    scale = Math.min(scale, most);
    const jammed = jostle(circles, box, scale) > scale * (0.005 + 0.15 * cooling ** 2);
    scale *= 1 + (jammed ? -0.02 : 0.02) * (cooling + 0.05);
  }
  return circles;
}

/** Rows in reading order, each spread over the whole width. */
function rows(radii: number[], box: Box, count: number, shake: () => number): Circle[] {
  const perRow = radii.length / count;
  return radii.map((r, index) => {
    const row = Math.floor(index / perRow);
    const [first, next] = [Math.ceil(row * perRow), Math.ceil((row + 1) * perRow)];
    return {
      x: ((index - first + 0.5 + shake()) / (next - first)) * box.width,
      y: ((row + 0.5 + shake()) / count) * box.height,
      r,
    };
  });
}

/** Lets each circle creep into the gap beside it and grow a little, as its neighbours allow. */
function fillGaps(circles: Circle[], box: Box, roll: () => number): void {
  for (const circle of circles) {
    const most = circle.r * 1.14;
    for (let step = 0; step < 1000 / circles.length && circle.r < most; step++) {
      const near = (figure: number) => figure + (roll() - 0.5) * most * 0.1;
      const [x, y] = [near(circle.x), near(circle.y)];
      const gaps = circles.map((other) =>
        other === circle ? most : distance(other, { x, y }) - other.r,
      );
      const r = Math.min(x, y, box.width - x, box.height - y, ...gaps);
      if (r > circle.r) Object.assign(circle, { x, y, r });
    }
  }
}

/** Circles of one size trade places to stand in the file's order, whatever the screen's shape. */
function inReadingOrder(circles: Circle[]): Circle[] {
  const places = [...circles].sort((a, b) => a.x + 2 * a.y - (b.x + 2 * b.y));
  const firstOf = (r: number) => places.findIndex((place) => place.r === r);
  return circles.flatMap(({ r }) => places.splice(firstOf(r), 1));
}

export function pack(radii: number[], box: Box): Circle[] {
  if (!radii.length) return [];
  const roll = dice(1);
  const natural = Math.round(Math.sqrt((radii.length * box.height) / box.width));
  const rounds = clamp(Math.floor(4e6 / radii.length ** 2), 30, 160);
  const tries = range(clamp(Math.floor(2400 / radii.length ** 2), 1, 60)).map((attempt) => {
    const count = clamp(natural + ((attempt + 1) % 3) - 1, 1, radii.length);
    const shake = () => (roll() - 0.5) * (0.1 + attempt / 8);
    return inflate(rows(radii, box, count, shake), box, rounds);
  });
  const best = inReadingOrder(least(tries, (circles) => -slack(circles, box)));
  const scale = slack(best, box);
  for (const circle of best) circle.r *= scale;
  fillGaps(best, box, roll);
  const middle = (axis: "x" | "y") =>
    (Math.min(...best.map((circle) => circle[axis] - circle.r)) +
      Math.max(...best.map((circle) => circle[axis] + circle.r))) /
    2;
  const [dx, dy] = [box.x + box.width / 2 - middle("x"), box.y + box.height / 2 - middle("y")];
  return best.map(({ x, y, r }) => ({ x: x + dx, y: y + dy, r }));
}
