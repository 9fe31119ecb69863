// Line icons for installations, weather and the rest, in a box from 0 to 24.

import type { Feature, Weather } from "../view";
import { renamed } from "../words/own";
import "./icons.css";

export type GlyphName =
  Feature | Weather | "battle" | "px" | "recovery" | "space" | "objective" | "closed";

const CLOUD = "M7 14.5a4.2 4.2 0 0 1-.6-8.4 5.6 5.6 0 0 1 10.8.6 3.9 3.9 0 0 1 0 7.8";

const GLYPHS: Record<GlyphName, string> = {
  ct: "M3 20V10l6 4v-4l6 4V4h5v16Z",
  spaceport:
    "M12 2c4 3 4.5 9 3.5 14h-7C7.5 11 8 5 12 2ZM8 12l-3.5 4v3l4-3M16 12l3.5 4v3l-4-3M12 19v3",
  comms:
    "M12 10 8 22M12 10l4 12M12 8v2M8 5a5.5 5.5 0 0 0 0 8M16 5a5.5 5.5 0 0 1 0 8M4.5 2.5a10 10 0 0 0 0 13M19.5 2.5a10 10 0 0 1 0 13",
  weather: "M2 9h11a3 3 0 1 0-3-3M2 13h17a3 3 0 1 0-2.5-4.5M2 17h10a2.6 2.6 0 1 1-2.5 3.3",
  clear: "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10M12 2v1M12 21v1M2 12h1M21 12h1",
  acid_rain: `${CLOUD}ZM8 18l-1 3.5M12.5 18l-1 3.5M17 18l-1 3.5`,
  em_storm: "M14 2 5 13.5h6L10 22l9-11.5h-6Z",
  solar_bombardment:
    "M7 3a5 5 0 0 0 10 0ZM12 12v10M7.5 11 4 19M16.5 11l3.5 8M4 7.5 2 9M20 7.5l2 1.5",
  battle: "M4 4l16 16M20 4 4 20M4 4h2.5M4 4v2.5M20 4h-2.5M20 4v2.5M4 14l6 6M20 14l-6 6",
  px: "M12 2l6 7-6 13L6 9ZM6 9h12",
  recovery: "M12 3l8 4.5v9L12 21l-8-4.5v-9ZM4 7.5l8 4.5 8-4.5M12 12v9",
  objective: "M12 3l2.7 6 6.3.6-4.8 4.4 1.4 6.5L12 17l-5.6 3.5L7.8 14 3 9.6 9.3 9Z",
  closed: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M6 6l12 12",
  space: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M6 12.5C-1 18 3 20 13 14.5S25 5 17 8",
};

/** For a club that calls them otherwise: a hall, a signpost and a compass rose. */
const EARTHLY: Partial<Record<GlyphName, string>> = {
  ct: "M3 9l9-6 9 6ZM6 12v6M12 12v6M18 12v6M3 21h18",
  spaceport: "M12 2v2M12 16v6M5 4h12l3 2.5L17 9H5ZM19 11H7l-3 2.5L7 16h12Z",
  space: "M12 2l2.6 7.4L22 12l-7.4 2.6L12 22l-2.6-7.4L2 12l7.4-2.6Z",
};

/** For use inside a drawing, centred on a point, in the current colour. */
export function Stroke(props: { name: GlyphName; x?: number; y?: number; size: number }) {
  const { name, x = 0, y = 0, size } = props;
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return (
    <path
      class="glyph-stroke"
      d={(renamed.has(name) && EARTHLY[name]) || GLYPHS[name]}
      transform={transform}
    />
  );
}

/** As tall as the text beside it, which should say what it means. */
export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg class="glyph" viewBox="-12 -12 24 24" aria-hidden="true">
      <Stroke name={name} size={24} />
    </svg>
  );
}
