// An organiser may pick any colour: these variants of it stay legible on both themes.

export type Rgb = number[];

export function parse(colour: string): Rgb {
  const short = /^#[\da-f]{3}$/i.test(colour) ? colour.replace(/\w/g, "$&$&") : colour;
  const digits = /^#[\da-f]{6}$/i.test(short) ? short : "#8895a7";
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

function luminance(rgb: Rgb): number {
  const [r = 0, g = 0, b = 0] = rgb.map((byte) =>
    byte <= 10 ? byte / 3295 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** The colour, mixed with no more black (0) or white (255) than it takes to be `enough`. */
function toward(rgb: Rgb, end: number, enough: (luminance: number) => boolean): Rgb {
  let mixed = rgb;
  for (let share = 0.04; !enough(luminance(mixed)); share += 0.04) {
    mixed = rgb.map((byte) => Math.round(byte + (end - byte) * share));
  }
  return mixed;
}

/** "#rrggbb", legible on white and on black alike, for text whose background is unknown. */
export function midTone(colour: string): string {
  const dimmed = toward(parse(colour), 0, (light) => light <= 0.24);
  const bytes = toward(dimmed, 255, (light) => light >= 0.13);
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

const css = (rgb: Rgb) => `rgb(${rgb.join(",")})`;

/** The style of an element of class `tinted`, which gives it --tint, --fill, --fill-rgb and --ink. */
export function tint(colour = ""): Record<string, string> {
  const rgb = parse(colour);
  return {
    "--on-dark": css(toward(rgb, 255, (light) => light >= 0.29)),
    "--on-light": css(toward(rgb, 0, (light) => light <= 0.125)),
    "--fill": css(rgb),
    "--fill-rgb": rgb.join(),
    "--ink": luminance(rgb) > 0.179 ? "#000" : "#fff",
  };
}
