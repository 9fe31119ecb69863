// Paints a world: fractal noise on a lit sphere, coloured by one of a few climates.
import { useRef } from "preact/hooks";
import { Store, useStore } from "../../../lib/store";
import { parse, type Rgb } from "./colour";
import { clamp, dice, nth, range } from "./geometry";

interface Climate {
  air: string;
  /** From the lowest ground to the highest. */
  ground: string;
  /** Below this height lies a smooth sea. */
  sea: number;
  clouds: number;
  /** Stretches the land into belts. */
  belts: number;
  grain: number;
}

// biome-ignore format: a table
const CLIMATES: Climate[] = [
  { air: "#7cc4ff", ground: "#071a36 #081f3e #0a2345 #0c2c52 #0f3760 #12436c #1d5c80 #4a6b45 #56734a #6f7a4c #857d5c #8d8468 #dfe6e6", sea: 0.56, clouds: 0.7, belts: 1, grain: 2.1 },
  { air: "#ffc48a", ground: "#3d2418 #6b4026 #96653a #b98c55 #d0ac78 #e8d3a8", sea: 0, clouds: 0.1, belts: 1.7, grain: 2.4 },
  { air: "#c3a6ff", ground: "#221a45 #54468a #2f2a5e #8a78b5 #473b78 #c0b2d8", sea: 1, clouds: 0.35, belts: 5, grain: 1 },
  { air: "#c4f1ff", ground: "#0f2a3d #1f4a60 #4f7c90 #7fa0ae #9db4be #c3d0d6", sea: 0.3, clouds: 0.2, belts: 1, grain: 2.8 },
  { air: "#ff9b73", ground: "#ffb347 #b8401c #35201f #2c2629 #463e41 #6d6465 #8f8685", sea: 0.2, clouds: 0, belts: 1, grain: 3 },
  { air: "#9ff0c8", ground: "#0b3338 #15595a #27573a #3f6e3c #6c8a4a #b0b585", sea: 0.32, clouds: 0.55, belts: 1, grain: 2.6 },
  { air: "#d5dbe8", ground: "#262932 #434752 #666a75 #8a8d96 #b4b6bc", sea: 0, clouds: 0, belts: 1, grain: 3.4 },
  { air: "#ffe9a6", ground: "#4d3a22 #b3955c #7a5c36 #dcc796 #96744a #efe3c2", sea: 1, clouds: 0.15, belts: 7, grain: 0.9 },
];

export const airOf = (planet: number) => nth(CLIMATES, planet).air;

const LATTICE = Float32Array.from(range(4096), dice(7));
const mix = (a: number, b: number, share: number) => a + (b - a) * share;
const ease = (t: number) => t * t * (3 - 2 * t);
const knot = (at: number) => LATTICE[at & 4095] as number;

function noise(x: number, y: number, z: number): number {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const k = Math.floor(z);
  const u = ease(x - i);
  const v = ease(y - j);
  const at = i + j * 57 + k * 571;
  const near = mix(mix(knot(at), knot(at + 1), u), mix(knot(at + 57), knot(at + 58), u), v);
  const far = mix(
    mix(knot(at + 571), knot(at + 572), u),
    mix(knot(at + 628), knot(at + 629), u),
    v,
  );
  return mix(near, far, ease(z - k)) - 0.5;
}

/** Each octave is turned, which hides the lattice. */
function fractal(x: number, y: number, z: number, octaves: number): number {
  if (!octaves) return 0;
  const finer = fractal(
    1.6 * y + 1.2 * z + 5,
    0.72 * y - 1.6 * x - 0.96 * z,
    1.28 * z - 1.2 * x - 0.96 * y,
    octaves - 1,
  );
  return noise(x, y, z) + 0.52 * finer;
}

/** The height of the land from 0 to 1, and the cover of clouds, at a point of the sphere. */
function terrain(
  { grain, belts, clouds }: Climate,
  seed: number,
  x: number,
  y: number,
  z: number,
  octaves: number,
) {
  const swirl = fractal(x * 2.5, y * 2.5 + seed, z * 2.5, 2) * 0.45;
  const latitude = (y + x * 0.25) * belts;
  const land = fractal(x * grain + seed, latitude * grain + swirl, z * grain, octaves);
  const cloud = clouds && fractal(x * 2 + swirl * 2, y * 5 + x + swirl, z * 2 + seed, octaves - 1);
  return {
    height: clamp(0.5 + land * 0.95, 0, 0.999),
    cover: clamp(cloud * 2.6 - 0.2, 0, 1) * clouds,
  };
}

interface Easel {
  climate: Climate;
  seed: number;
  ground: Rgb[];
  air: Rgb;
  image: ImageData;
  /** The heights of the last row painted: the slope from them gives the relief. */
  above: Float32Array;
}

function paintPixel(
  { climate, seed, ground, air, image, above }: Easel,
  column: number,
  row: number,
) {
  const side = image.width;
  const x = (2 * column + 1) / side - 1;
  const y = (2 * row + 1) / side - 1;
  if (x * x + y * y > 1 + 8 / side) return;
  const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
  const { height, cover } = terrain(climate, seed, x, y, z, side > 500 ? 7 : 6);
  const slope = height > climate.sea ? (height - (above[column] || height)) * side * z : 0;
  above[column] = height;
  const sun = clamp(0.62 * z - 0.55 * x - 0.56 * y + slope * 0.022 * (1 - cover), 0, 1.2);
  const haze = (1 - z) ** 2.5 * (0.25 + sun * 0.9);
  const level = height * (ground.length - 1);
  const low = nth(ground, Math.floor(level));
  const high = nth(ground, Math.floor(level) + 1);
  const at = (row * side + column) * 4;
  for (let channel = 0; channel < 3; channel++) {
    const colour = mix(mix(nth(low, channel), nth(high, channel), level % 1), 240, cover);
    image.data[at + channel] = mix(colour * (0.4 + sun * 0.75), nth(air, channel), haze);
  }
  image.data[at + 3] = 255;
}

/** Paints in slices, so that the page goes on answering meanwhile. */
async function paint(planet: number, side: number): Promise<string> {
  const climate = nth(CLIMATES, planet);
  const easel = {
    climate,
    seed: planet * 13.7,
    ground: climate.ground.split(" ").map(parse),
    air: parse(climate.air),
    image: new ImageData(side, side),
    above: new Float32Array(side),
  };
  for (let row = 0; row < side; row++) {
    if (row % Math.ceil(40_000 / side) === 0) await new Promise((resume) => setTimeout(resume));
    for (let column = 0; column < side; column++) paintPixel(easel, column, row);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(easel.image, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.9);
}

const pictures = new Map<string, Store<string | undefined>>();

/** The picture of a planet, once it is painted. After a resize the last one serves meanwhile. */
export function useSurface(index: number, radius: number): string | undefined {
  const planet = index % (CLIMATES.length * 3);
  const side = [96, 256, 480].find((side) => side >= radius * 1.8) ?? 880;
  const key = `${planet} ${side}`;
  const picture = pictures.get(key) ?? new Store<string | undefined>(undefined);
  if (!pictures.has(key)) paint(planet, side).then((painted) => picture.set(painted));
  pictures.set(key, picture);
  const last = useRef<string>();
  last.current = useStore(picture) ?? last.current;
  return last.current;
}
