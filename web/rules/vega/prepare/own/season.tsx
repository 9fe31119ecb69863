// A season: dated rounds, played on club nights.

import type { OwnProps } from "./own";

export function OwnSeason(_: OwnProps) {
  return null;
}
