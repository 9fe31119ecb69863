import type { Id } from "../../../lib/protocol";

/** An id that nothing in `taken` has. */
export function freshId(prefix: string, taken: object): Id {
  let number = Object.keys(taken).length + 1;
  while (`${prefix}${number}` in taken) number++;
  return `${prefix}${number}`;
}
