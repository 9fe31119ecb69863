// An island from a seed: land around each zone, ranges between them, and the valleys that rain cuts.

export const [WIDTH, HEIGHT] = [1620, 1080];
/** Pixels to a cell of the relief. */
export const CELL = 2;
export const [COLUMNS, ROWS] = [WIDTH / CELL, HEIGHT / CELL];

// In thousandths of the picture, with a radius in pixels.
const BAYS = [
  [40, 455, 95],
  [130, 465, 42],
  [700, 90, 75],
  [460, 40, 70],
  [905, 690, 85],
  [385, 945, 70],
  [395, 860, 28],
  [960, 370, 70],
  [220, 130, 70],
  [640, 950, 55],
];
const ISLETS = [
  [55, 150, 30],
  [95, 95, 18],
  [905, 105, 26],
  [945, 160, 14],
  [175, 890, 30],
  [125, 850, 14],
  [680, 945, 16],
];
const RANGES = [
  [250, 600, 390, 610, 62],
  [400, 320, 500, 300, 62],
  [500, 300, 495, 470, 70],
  [495, 470, 640, 590, 66],
  [640, 590, 760, 480, 62],
  [700, 280, 745, 380, 44],
  [240, 330, 270, 280, 40],
];

export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value));
export const inPixels = (x, y) => [(x * WIDTH) / 1000, (y * HEIGHT) / 1000];

/** Fractal gradient noise, about -1 to 1, with features of `size` pixels. */
export function noiseFrom(random) {
  const angles = Array.from({ length: 4096 }, () => random() * 2 * Math.PI);
  const [cos, sin] = [angles.map(Math.cos), angles.map(Math.sin)];
  const ease = (t) => t * t * (3 - 2 * t);
  const slope = (i, j, x, y) => {
    const at = (i & 63) * 64 + (j & 63);
    return cos[at] * (x - i) + sin[at] * (y - j);
  };
  const once = (x, y) => {
    const [i, j] = [Math.floor(x), Math.floor(y)];
    const [u, v] = [ease(x - i), ease(y - j)];
    const row = (k) => slope(i, k, x, y) * (1 - u) + slope(i + 1, k, x, y) * u;
    return row(j) * (1 - v) + row(j + 1) * v;
  };
  return (x, y, size, octaves = 5) => {
    let sum = 0;
    for (let n = 0, scale = 1; n < octaves; n++, scale *= 2)
      sum += once((x * scale) / size + n * 7.3, (y * scale) / size + n * 3.1) / scale ** 0.9;
    return sum * 1.3;
  };
}

function blobs(list, x, y) {
  let sum = 0;
  for (const [left, top, radius] of list)
    sum += Math.exp(
      -((x - (left * WIDTH) / 1000) ** 2 + (y - (top * HEIGHT) / 1000) ** 2) / radius ** 2,
    );
  return sum;
}

function rangeAt(x, y) {
  let most = 0;
  for (const [x0, y0, x1, y1, radius] of RANGES) {
    const [[ax, ay], [dx, dy]] = [inPixels(x0, y0), inPixels(x1 - x0, y1 - y0)];
    const along = clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy));
    most = Math.max(
      most,
      Math.exp(-((x - ax - along * dx) ** 2 + (y - ay - along * dy) ** 2) / radius ** 2),
    );
  }
  return most;
}

export const field = (valueAt) =>
  Float32Array.from({ length: COLUMNS * ROWS }, (_, cell) =>
    valueAt((cell % COLUMNS) * CELL, Math.floor(cell / COLUMNS) * CELL, cell),
  );

export const AROUND = [
  -1,
  1,
  -COLUMNS,
  COLUMNS,
  -COLUMNS - 1,
  -COLUMNS + 1,
  COLUMNS - 1,
  COLUMNS + 1,
];

/** Floods the land from its shore, lowest first. Gives that order, and where each cell drains. */
function drain(height, shore) {
  const LEVELS = 20000;
  const levels = Array.from({ length: LEVELS }, () => []);
  const [order, below] = [[], new Int32Array(height.length).fill(-1)];
  for (let cell = 2 * COLUMNS; cell < shore.length - 2 * COLUMNS; cell++)
    if (shore[cell] <= 0 && AROUND.some((step) => shore[cell + step] > 0)) levels[0].push(cell);
  for (const [level, cells] of levels.entries())
    for (const cell of cells)
      for (const step of AROUND) {
        const next = cell + step;
        if (!(shore[next] > 0) || below[next] >= 0) continue;
        below[next] = cell;
        order.push(next);
        levels[clamp(Math.floor(height[next] * 8000), level, LEVELS - 1)].push(next);
      }
  return { order, below };
}

/** Each cell sinks towards the one below it, the faster the more water passes. */
function erode(height, shore, random) {
  const { order, below } = drain(
    height.map((h) => h + random() * 0.008),
    shore,
  );
  const flow = new Float32Array(height.length).fill(1);
  for (const cell of order.toReversed()) flow[below[cell]] += flow[cell];
  for (const cell of order) {
    const pull = 0.021 * Math.sqrt(flow[cell]);
    height[cell] = (height[cell] + pull * height[below[cell]]) / (1 + pull);
  }
  const before = height.slice();
  for (const cell of order)
    for (const step of AROUND.slice(0, 4))
      height[cell] += (before[cell + step] - before[cell]) * 0.012;
  return { order, below, flow };
}

/** `shore` is above 0 on land. */
export function survey(zones, random) {
  const noise = noiseFrom(random);
  const lands = zones.map(({ x, y }) => [x, y, 150]);
  const cores = zones.map(({ x, y }) => [x, y, 55]);
  const warp = (x, y) => [x + 46 * noise(x, y + 900, 170, 4), y + 46 * noise(x + 700, y, 170, 4)];
  const shore = field((x, y) => {
    const at = warp(x, y);
    const edge = Math.min(x, y, WIDTH - x, HEIGHT - y);
    const land =
      Math.min(1.1, blobs(lands, ...at)) + blobs(cores, x, y) * 0.5 + rangeAt(x, y) * 0.4;
    const coast = blobs(ISLETS, ...at) * 0.75 - blobs(BAYS, ...at) * 0.9 + 0.2 * noise(x, y, 80, 6);
    return land + coast - 0.45 - clamp(1 - edge / 60);
  });
  const height = field((x, y, cell) => {
    if (shore[cell] <= 0) return 0;
    const ridges = 1 - Math.abs(noise(x + 300, y, 70));
    const hills = Math.max(0, noise(x, y + 400, 130)) * 0.2 + 0.03 * noise(x, y, 40);
    return (
      clamp(shore[cell] * 3) *
      (0.05 + 0.1 * shore[cell] + hills + rangeAt(...warp(x, y)) * (0.55 + 0.6 * ridges))
    );
  });
  let waters;
  for (let age = 0; age < 16; age++) waters = erode(height, shore, random);
  return { noise, shore, height, ...waters };
}
