// Any picture that the browser can show, drawn afresh: upright, small enough for poor wifi, and
// with nothing of what its camera wrote in it.

import type { VegaFile } from "wire/vega";
import { base64Of } from "../../../../lib/files";
import type { Id } from "../../../../lib/protocol";

const KB = 1024;
/** The server's limits. */
const MOST = { weight: 2048 * KB, count: 64 };

/** The most pixels a side and bytes, and how few pixels are still of use. */
const USES = {
  map: { side: 2560, weight: 800 * KB, least: 640 },
  emblem: { side: 256, weight: 48 * KB, least: 48 },
};
export type Use = keyof typeof USES;

export interface Measures {
  width: number;
  height: number;
  size: number;
}

export interface Fitted {
  base64: string;
  was: Measures;
  now: Measures;
}

/** A map leaves as much for the next few planets, and something for each emblem. */
export function roomFor(file: VegaFile, use: Use, replaced?: Id): number {
  const others = Object.entries(file.pictures ?? {}).filter(([id]) => id !== replaced);
  if (others.length >= MOST.count) return 0;
  const free = MOST.weight - others.reduce((sum, [, base64]) => sum + base64.length * 0.75, 0);
  if (use === "emblem") return free;
  const emblems = file.alliances.filter(({ emblem }) => !emblem).length * USES.emblem.weight;
  const maps = file.planets.filter(({ picture }) => !picture || picture === replaced).length;
  return (free - Math.min(emblems, free / 4)) / Math.min(Math.max(maps, 1), 5);
}

async function opened(upload: Blob): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(upload);
  await new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle }));
  URL.revokeObjectURL(image.src);
  return image.naturalWidth > 0 ? image : undefined;
}

function encoded(image: HTMLImageElement, scale: number, type: string, quality?: number) {
  const canvas = document.createElement("canvas");
  const width = Math.max(1, Math.round(image.naturalWidth * scale));
  const height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = Object.assign(canvas, { width, height }).getContext("2d");
  if (context) {
    context.imageSmoothingQuality = "high";
    // A JPEG would turn what is transparent black.
    context.fillStyle = type === "image/jpeg" ? "white" : "transparent";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
  }
  return new Promise<Blob | null>((done) => canvas.toBlob(done, type, quality)).then(
    (blob) => blob && { blob, now: { width, height, size: blob.size } },
  );
}

type Encoding = [type: string, quality?: number];
const LOSSLESS: Encoding[] = [["image/png"]];
const LOSSY: Encoding[] = [0.85, 0.7].map((quality) => ["image/jpeg", quality]);

/** A drawing stays sharp as a PNG, if that is light enough. An emblem keeps its transparency. */
export async function fit(upload: Blob, use: Use, room: number) {
  const image = await opened(upload);
  if (!image) return "unreadable";
  const was = { width: image.naturalWidth, height: image.naturalHeight, size: upload.size };
  const [{ side, weight, least }, longest] = [USES[use], Math.max(was.width, was.height)];
  const photo = upload.type === "image/jpeg";
  const encodings = photo ? LOSSY : use === "emblem" ? LOSSLESS : [...LOSSLESS, ...LOSSY];
  // One that is made of lines has no size of its own.
  const first = upload.type === "image/svg+xml" ? side : Math.min(side, longest);
  for (let pixels = first; pixels >= Math.min(least, first); pixels *= 0.8) {
    for (const encoding of encodings) {
      const made = await encoded(image, pixels / longest, ...encoding).catch(() => null);
      if (!made) return "unreadable";
      if (made.blob.size > Math.min(weight, room)) continue;
      return { base64: await base64Of(made.blob), was, now: made.now } satisfies Fitted;
    }
  }
  return "full";
}
