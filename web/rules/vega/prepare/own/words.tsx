// The club's words for the rulebook's terms.

import type { OwnProps } from "./own";

export function OwnWords(_: OwnProps) {
  return null;
}
