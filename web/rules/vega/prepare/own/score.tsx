// Extra columns, and PP for games and zones.

import type { OwnProps } from "./own";

export function OwnScore(_: OwnProps) {
  return null;
}
