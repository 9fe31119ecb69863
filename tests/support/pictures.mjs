// Pictures for tests, and the sample with some of its own.
import { readFileSync } from "node:fs";
import { deflateSync, gzipSync } from "node:zlib";
import { example, ROOT } from "./server.mjs";

export const JPEG = readFileSync(`${ROOT}/docs/images/galaxy.jpg`);

function chunk(name, data) {
  const named = Buffer.concat([Buffer.from(name), data]);
  const size = Buffer.alloc(4);
  size.writeUInt32BE(data.length);
  // A gzip file ends with the same checksum, and then the size.
  return Buffer.concat([size, named, gzipSync(named).subarray(-8, -4).reverse()]);
}

/** `pixels` are RGBA, row by row. Without them it is a header with nothing behind. */
export function png(width, height, pixels) {
  const head = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  head.writeUInt32BE(width, 0);
  head.writeUInt32BE(height, 4);
  const rows = Array.from({ length: pixels ? height : 0 }, (_, y) => [
    Buffer.of(0),
    pixels.subarray(y * width * 4, (y + 1) * width * 4),
  ]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", head),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flat()), { level: 1 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export const plainPng = (width, height, rgba = [200, 60, 40, 255]) =>
  png(width, height, Buffer.alloc(width * height * 4, Buffer.from(rgba)));

/** Its first planet has `map`, with its zones in a row, and its first alliance `emblem`. */
export function withPictures({ map = JPEG, emblem = plainPng(8, 6) } = {}, file = example()) {
  const [planet] = file.planets;
  planet.picture = "map";
  file.alliances[0].emblem = "emblem";
  const zones = file.zones.filter((zone) => zone.planet === planet.id);
  for (const [index, zone] of zones.entries())
    Object.assign(zone, { x: Math.round((index * 1000) / zones.length), y: 500 });
  return { ...file, pictures: { map: map.toString("base64"), emblem: emblem.toString("base64") } };
}
