import type { Id } from "../../../lib/protocol";

/** An id that nothing in `taken` has. */
export function freshId(prefix: string, taken: object, from = Object.keys(taken).length + 1): Id {
  let number = from;
  while (`${prefix}${number}` in taken) number++;
  return `${prefix}${number}`;
}
