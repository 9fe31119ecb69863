import { isMap } from "./patch";

const inOrder = (_: string, part: unknown) =>
  isMap(part)
    ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
    : part;

/** Tells values apart without writing them down (FNV-1a). The order of a map's keys does not count. */
export function fingerprint(value: object): string {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(value, inOrder)) {
    hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}
