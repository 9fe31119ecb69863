// A side is known by its colour and by one of sixteen shapes or its own emblem, never by colour alone.
import { imageOf, type Picture, useArrivals } from "../../lib/pictures";
import { tint } from "./colour";
import "./emblem.css";

/** In a box from -10 to 10. */
const SHAPES = [
  "M0-10 10 9.5 0 4.5-10 9.5Z",
  "M0-9.5a9.5 9.5 0 1 0 .01 0ZM0-6.3a6.3 6.3 0 1 1-.01 0ZM0-4a4 4 0 1 0 .01 0Z",
  "M-8.5-9h4v3.5h2.5V-9h4v3.5h2.5V-9h4v7L6.5 0v5l2 2v2h-17V7l2-2V0l-2-2Z",
  "M0-10 2.9-3.4 10-2.7 4.7 2.2 6.2 9.4 0 5.7-6.2 9.4-4.7 2.2-10-2.7-2.9-3.4Z",
  "M0-10 8 0 0 10-8 0Z",
  "M-3-9.5H3V-3H9.5V3H3V9.5H-3V3H-9.5V-3H-3Z",
  "M7.5-7.5A9.5 9.5 0 1 0 7.5 7.5 7.6 7.6 0 0 1 7.5-7.5",
  "M4-10-8 2H-1L-4 10 8-2.5H1Z",
  "M-9-9 0-1 9-9V1L0 9.5-9 1Z",
  "M-8-9H8L2 0 8 9H-8L-2 0Z",
  "M0-10 8.5-7V1Q8 7 0 10-8 7-8.5 1V-7Z",
  "M-9.5 8V-8L-4.5-1 0-9 4.5-1 9.5-8V8Z",
  "M-9-8H9V-2H-9ZM-9 2H9V8H-9Z",
  "M0-10C3-5 7-1.5 7 3A7 7 0 0 1-7 3C-7-1.5-3-5 0-10",
  "M-9-5-5-9 0-4 5-9 9-5 4 0 9 5 5 9 0 4-5 9-9 5-4 0Z",
  "M-9 9V0A9 9 0 0 1 9 0V9H3.5V0A3.5 3.5 0 0 0-3.5 0V9Z",
];

/** `index` is its place among the sides, from 0. */
export interface Side {
  index: number;
  colour: string;
  emblem?: Picture;
}

/** It is edged in the side's colour, which a picture cannot take. */
const TILE = { x: -9.75, y: -9.75, width: 19.5, height: 19.5, rx: 4, "stroke-width": 1.5 };
const tones = new WeakMap<HTMLImageElement, string>();

/** A pale emblem needs a black tile and a dark one a white, to be seen on anything. */
function toneOf(image: HTMLImageElement): string {
  const judge = () => {
    const easel = document.createElement("canvas").getContext("2d");
    easel?.drawImage(image, 0, 0, 16, 16);
    const pixels = easel?.getImageData(0, 0, 16, 16).data ?? [];
    let [light, ink] = [0, 0];
    for (let at = 0; at < pixels.length; at += 4) {
      const [r = 0, g = 0, b = 0, alpha = 0] = pixels.slice(at, at + 4);
      light += (0.3 * r + 0.6 * g + 0.1 * b) * alpha;
      ink += alpha;
    }
    return light < 85 * ink ? "dark" : light > 190 * ink ? "pale" : "middling";
  };
  const tone = tones.get(image) ?? judge();
  tones.set(image, tone);
  return tone;
}

const builtIn = ({ index }: Side, transform: string) => (
  <path d={SHAPES[index % SHAPES.length]} transform={transform} />
);

function OwnShape({ of, transform }: { of: Side; transform: string }) {
  useArrivals();
  const image = imageOf(of.emblem);
  if (!image) return builtIn(of, transform);
  return (
    <g transform={transform}>
      <rect class="emblem-tile" data-tone={toneOf(image)} {...TILE} stroke={of.colour} />
      <image href={image.src} x={-8.75} y={-8.75} width={17.5} height={17.5} />
    </g>
  );
}

/** For use inside a drawing. A built-in shape is in the current fill. */
export function Shape(props: { of?: Side; x?: number; y?: number; size: number }) {
  const { of, x = 0, y = 0, size } = props;
  if (!of) return null;
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return of.emblem ? <OwnShape {...{ of, transform }} /> : builtIn(of, transform);
}

/** As tall as the text beside it, which should name the side. */
export function Emblem({ of }: { of?: Side }) {
  return (
    <svg class="emblem tinted" style={tint(of?.colour)} viewBox="-10 -10 20 20" aria-hidden="true">
      <Shape of={of} size={20} />
    </svg>
  );
}
