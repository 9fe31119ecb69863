// Paints a world: fractal noise on a lit sphere, coloured by one of a few climates.
import { useRef } from "preact/hooks";
import { Store, useStore } from "../../../lib/store";
import { parse, type Rgb } from "../../common/colour";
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
const along = (at: number, share: number) =>
  mix(LATTICE[at & 4095] as number, LATTICE[(at + 1) & 4095] as number, share);

/** Each octave is turned, which hides the lattice. One loop: it runs for every pixel of a world. */
function fractal(x: number, y: number, z: number, octaves: number): number {
  let total = 0;
  for (let octave = 0, weight = 1; octave < octaves; octave++, weight *= 0.52) {
    const i = Math.floor(x);
    const j = Math.floor(y);
    const k = Math.floor(z);
    const u = ease(x - i);
    const v = ease(y - j);
    const at = (i + j * 57 + k * 571) | 0;
    const near = mix(along(at, u), along(at + 57, u), v);
    const far = mix(along(at + 571, u), along(at + 628, u), v);
    total += weight * (mix(near, far, ease(z - k)) - 0.5);
    const turnedX = 1.6 * y + 1.2 * z + 5;
    const turnedY = 0.72 * y - 1.6 * x - 0.96 * z;
    z = 1.28 * z - 1.2 * x - 0.96 * y;
    x = turnedX;
    y = turnedY;
  }
  return total;
}

/** The height of the land from 0 to 1, and the cover of clouds, at a point of the sphere. */
function terrain(easel: Easel, x: number, y: number, z: number) {
  const { climate, seed, image } = easel;
  const { grain, belts, clouds } = climate;
  const octaves = image.width > 500 ? 7 : 6;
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

function paintPixel(easel: Easel, column: number, row: number) {
  const { climate, ground, air, image, above } = easel;
  const side = image.width;
  const x = (2 * column + 1) / side - 1;
  const y = (2 * row + 1) / side - 1;
  if (x * x + y * y > 1 + 8 / side) return;
  const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
  const { height, cover } = terrain(easel, x, y, z);
  const slope = height > climate.sea ? (height - (above[column] || height)) * side * z : 0;
  above[column] = height;
  const sun = clamp(0.62 * z - 0.55 * x - 0.56 * y + slope * 0.022 * (1 - cover), 0, 1.2);
  const haze = (1 - z) * (1 - z) * Math.sqrt(1 - z) * (0.25 + sun * 0.9);
  const level = height * (ground.length - 1);
  const step = Math.floor(level);
  const low = ground[step] as Rgb;
  const high = ground[step + 1] as Rgb;
  const at = (row * side + column) * 4;
  for (let channel = 0; channel < 3; channel++) {
    const land = mix(low[channel] as number, high[channel] as number, level - step);
    const colour = mix(land, 240, cover);
    image.data[at + channel] = mix(colour * (0.4 + sun * 0.75), air[channel] as number, haze);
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
  // No finer than the screen shows, nor than a CSS pixel: a phone has many more, and little time.
  const wanted = radius * 1.7 * Math.min(devicePixelRatio, 1);
  const side = [96, 256, 480].find((side) => side >= wanted) ?? 880;
  const key = `${planet} ${side}`;
  const picture = pictures.get(key) ?? new Store<string | undefined>(undefined);
  if (!pictures.has(key)) paint(planet, side).then((painted) => picture.set(painted));
  pictures.set(key, picture);
  const last = useRef<string>();
  last.current = useStore(picture) ?? last.current;
  return last.current;
}
