// The map's pictures and the alliances' emblems.

import type { OwnProps } from "./own";

export function OwnPictures(_: OwnProps) {
  return null;
}
