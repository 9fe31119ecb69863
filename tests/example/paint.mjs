// The island as a painted chart. Regions, roads and names are left to the page that shows it.
import {
  AROUND,
  CELL,
  COLUMNS,
  clamp,
  field,
  HEIGHT,
  inPixels,
  seeded,
  survey,
  WIDTH,
} from "./terrain.mjs";

const LAND = [
  [0, 214, 200, 150],
  [0.02, 168, 178, 112],
  [0.12, 146, 163, 98],
  [0.25, 170, 160, 106],
  [0.45, 156, 132, 102],
  [0.78, 146, 134, 122],
  [1.04, 236, 236, 232],
];
const SEA = [
  [0, 128, 180, 176],
  [10, 86, 146, 154],
  [40, 48, 104, 124],
  [130, 27, 66, 92],
  [300, 20, 48, 72],
];
const [INK, GOLD] = ["#2c2a22", "#e2cf9a"];
const RIVER_FLOW = 900;

const mix = (from, to, part) => from.map((value, at) => value + (to[at] - value) * clamp(part));

function tint(ramp, value) {
  const above = Math.max(1, ramp.findLastIndex(([step]) => step < value) + 1);
  const [[low, ...from], [high, ...to] = [low + 1, ...from]] = ramp.slice(above - 1);
  return mix(from, to, (value - low) / (high - low));
}

function sample(values, x, y) {
  const [u, v] = [(x % CELL) / CELL, (y % CELL) / CELL];
  const cell = Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL);
  const row = (at) => (values[at] ?? values[cell]) * (1 - u) + (values[at + 1] ?? values[cell]) * u;
  return row(cell) * (1 - v) + row(cell + COLUMNS) * v;
}

/** Pixels from the land: each cell learns the nearest shore from its neighbours. */
function offing(shore) {
  const far = shore.map((value) => (value > 0 ? 0 : 9999));
  const nearest = Int32Array.from(far.keys());
  const place = (cell) => [cell % COLUMNS, Math.floor(cell / COLUMNS)];
  for (const cell of [...far.keys(), ...[...far.keys()].reverse(), ...far.keys()])
    for (const step of far[cell] ? AROUND : []) {
      if (!(far[cell + step] < 9999)) continue;
      const [[x, y], [u, v]] = [place(cell), place(nearest[cell + step])];
      const way = CELL * Math.hypot(x - u, y - v);
      if (way < far[cell]) [far[cell], nearest[cell]] = [way, nearest[cell + step]];
    }
  return far;
}

function paintGround(pen, { noise, shore, height }) {
  const far = offing(shore);
  const light = field(
    (_x, _y, cell) => (height[cell + COLUMNS + 1] ?? 0) - (height[cell - COLUMNS - 1] ?? 0),
  );
  const wash = field((x, y) => noise(x + 50, y + 50, 210, 4));
  const land = (x, y) => {
    const ground = mix(
      tint(LAND, sample(height, x, y)),
      [206, 184, 116],
      sample(wash, x, y) * 0.8 - sample(height, x, y),
    );
    const lit = Math.tanh(sample(light, x, y) * 12);
    return lit > 0
      ? mix(ground, [255, 244, 208], lit * 0.55)
      : mix(ground, [44, 52, 72], -lit * 0.72);
  };
  const sea = (x, y) => {
    const way = sample(far, x, y);
    const ripple = Math.max(0, Math.cos(Math.sqrt(way) * 5.2)) ** 6 * clamp(1 - way / 52);
    return mix(tint(SEA, way * (1 + 0.6 * sample(wash, x, y))), [206, 230, 220], ripple * 0.3);
  };
  const image = pen.createImageData(WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y++)
    for (let x = 0; x < WIDTH; x++) {
      const here = sample(shore, x, y);
      const steep = Math.hypot(sample(shore, x + 1, y) - here, sample(shore, x, y + 1) - here);
      const coast = 1.25 - Math.abs(here) / (steep + 1e-6);
      const colour = mix(here > 0 ? land(x, y) : sea(x, y), [44, 48, 44], coast * 0.8);
      image.data.set([...colour, 255], 4 * (y * WIDTH + x));
    }
  pen.putImageData(image, 0, 0);
}

function draw(pen, path, { fill, stroke, width = 1 }) {
  Object.assign(pen, {
    fillStyle: fill,
    strokeStyle: stroke,
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  if (fill) pen.fill(new Path2D(path));
  if (stroke) pen.stroke(new Path2D(path));
}

function at(pen, [x, y], scale, paint) {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  paint();
  pen.restore();
}

const disc = (r, x = 0, y = 0) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

function paintRivers(pen, { order, below, flow, noise }) {
  // The mean of a few cells downstream hides the grid.
  const point = (from) => {
    let [x, y] = [0, 0];
    for (let n = 0, cell = from; n < 5; n++, cell = below[cell] < 0 ? cell : below[cell])
      [x, y] = [x + ((cell % COLUMNS) * CELL) / 5, y + (Math.floor(cell / COLUMNS) * CELL) / 5];
    return `${x + 4 * noise(x, y, 22, 1)} ${y + 4 * noise(y, x, 22, 1)}`;
  };
  for (const cell of order.filter((cell) => flow[cell] > RIVER_FLOW)) {
    const width = Math.min(4.5, Math.sqrt(flow[cell] - RIVER_FLOW) / 36 + 0.4);
    draw(pen, `M${point(cell)}L${point(below[cell])}`, { stroke: "#4a8496", width });
  }
}

function paintWoods(pen, { noise, shore, height, flow }, zones, random) {
  const clearings = zones.map(({ x, y }) => inPixels(x, y));
  for (let row = 20; row < HEIGHT - 20; row += 7)
    for (let column = 20 + (row % 2) * 4; column < WIDTH - 20; column += 9) {
      const [x, y] = [column + random() * 6, row + random() * 5];
      const cell = Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL);
      const open = Math.min(...clearings.map(([u, v]) => Math.hypot(x - u, y - v)));
      const thick = noise(x + 2000, y, 150, 3) - clamp(1 - open / 70) - 0.25 * random() ** 0.4;
      const wet = [0, ...AROUND].some((step) => flow[cell + 2 * step] > RIVER_FLOW);
      if (thick < -0.06 || wet || shore[cell] < 0.09 || height[cell] > 0.34) continue;
      const fir = height[cell] > 0.2 || y < 300 * random() + 100;
      const fill = `hsl(${(fir ? 135 : 88) + random() * 22} 30% ${(fir ? 27 : 33) + random() * 7}%)`;
      at(pen, [x, y], 0.85 + random() * 0.4, () => {
        draw(pen, disc(4.5, 2, 0), { fill: "#1d2c2440" });
        draw(pen, fir ? "M0-11L4.5 1H-4.5Z" : disc(4.6, 0, -3), { fill });
        draw(pen, fir ? "M0-11L-1 1H-4.5Z" : disc(2.6, -1.2, -4.4), { fill: "#e8f0a038" });
      });
    }
}

function paintRose(pen) {
  for (const radius of [62, 56, 34]) draw(pen, disc(radius), { stroke: `${GOLD}b0` });
  for (const [length, first] of [
    [52, 1],
    [84, 0],
  ])
    for (let point = first; point < 8; point += 2) {
      pen.save();
      pen.rotate((point * Math.PI) / 4);
      draw(pen, `M0 0L-10-10L0 ${-length}Z`, { fill: point ? GOLD : "#d8734a" });
      draw(pen, `M0 0L10-10L0 ${-length}Z`, { fill: "#1a3a52", stroke: GOLD });
      pen.restore();
    }
}

function paintShip(pen) {
  draw(pen, "M-34 12q8-4 16 0t16 0t16 0t16 0M-20 18q8-4 16 0t16 0", { stroke: "#cee6dc70" });
  draw(pen, "M0 0V-46", { stroke: GOLD, width: 1.5 });
  draw(pen, "M-26-7Q-4 3 27-9Q22 9 12 10H-16Q-24 6-26-7Z", { fill: "#8a5a36", stroke: INK });
  draw(pen, "M-14-38H14Q22-22 14-7Q0-11-14-7Q-7-22-14-38Z", { fill: "#f0e6c8", stroke: INK });
  draw(pen, "M0-47L14-44L0-41Z", { fill: "#d8734a" });
}

function paintFrame(pen) {
  const box = (inset) => `M${inset} ${inset}H${WIDTH - inset}V${HEIGHT - inset}H${inset}Z`;
  draw(pen, box(0), { stroke: "#14283a", width: 32 });
  for (const inset of [10, 16]) draw(pen, box(inset), { stroke: `${GOLD}c0`, width: 1.2 });
  pen.setLineDash([48, 54]);
  draw(pen, box(13), { stroke: `${GOLD}a0`, width: 5 });
}

function penFor(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
}

export function paintMap(zones, seed) {
  const [pen, random] = [penFor(WIDTH, HEIGHT), seeded(seed)];
  const island = survey(zones, random);
  paintGround(pen, island);
  paintRivers(pen, island);
  paintWoods(pen, island, zones, random);
  at(pen, inPixels(915, 868), 1.1, () => paintRose(pen));
  at(pen, inPixels(62, 905), 1.1, () => paintShip(pen));
  at(pen, inPixels(205, 95), 0.75, () => paintShip(pen));
  paintFrame(pen);
  return pen.canvas.toDataURL("image/jpeg", 0.55);
}

/** A square, a triangle and a round, so that they differ when small and in black and white. */
const CHARGES = {
  tower:
    "M12 6H36V26H52V6H76V26H92V6H116V46L104 56L110 122H80V96A16 16 0 0 0 48 96V122H18L24 56L12 46Z",
  sail: "M58 4Q40 56 6 88H58ZM70 14Q92 56 122 88H70ZM4 98H124Q112 122 94 124H34Q16 122 4 98Z",
  oak: "M64 4A26 26 0 0 1 90 20A25 25 0 0 1 114 54A25 25 0 0 1 73 80Q71 112 88 124H40Q57 112 55 80A25 25 0 0 1 14 54A25 25 0 0 1 38 20A26 26 0 0 1 64 4Z",
};

export function paintEmblem({ id, colour }) {
  const pen = penFor(128, 128);
  draw(pen, CHARGES[id], { fill: colour });
  return pen.canvas.toDataURL("image/png");
}
