// Scenery: a spiral of stars behind the board, and a sun or a world in each sector. It tells nothing.
import { useMemo } from "preact/hooks";
import type { Hex } from "../../common/hex";

/** From 0 to 1, and always the same for the same figures. */
function noise(a: number, b: number): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + 0.5) * 43758.5453;
  return wave - Math.floor(wave);
}

const ARMS = 3;
const STARS = [
  { count: 1500, width: 1.1, opacity: 0.35 },
  { count: 300, width: 1.8, opacity: 0.45 },
  { count: 40, width: 2.8, opacity: 0.6 },
];
const SUNS = ["#ffe9b8", "#bfdcff", "#ffc59a", "#f3f6ff"];

function spiral(count: number, radius: number): string {
  const dots = Array.from({ length: count }, (_, star) => {
    const out = noise(star, count) ** 0.8;
    const stray = (noise(star, count + 1) - 0.5) ** 3 * 12;
    const angle = (2 * Math.PI * star) / ARMS + out * 5 + stray;
    const [x, y] = [Math.cos(angle) * 1.25, Math.sin(angle) * 0.9].map((way) =>
      (way * out * radius).toFixed(),
    );
    return `M${x} ${y}h0`;
  });
  return dots.join("");
}

export function Sky({ radius }: { radius: number }) {
  return useMemo(
    () => (
      <g class="sky">
        <radialGradient id="core">
          <stop stop-color="#9db8ff" stop-opacity="0.26" />
          <stop offset="0.45" stop-color="#6a55d8" stop-opacity="0.12" />
          <stop offset="1" stop-color="#6a55d8" stop-opacity="0" />
        </radialGradient>
        {SUNS.map((colour, at) => (
          <radialGradient key={colour} id={`sun${at}`}>
            <stop offset="0.16" stop-color="#fff" />
            <stop offset="0.3" stop-color={colour} stop-opacity="0.55" />
            <stop offset="1" stop-color={colour} stop-opacity="0" />
          </radialGradient>
        ))}
        <radialGradient id="daylight" cx="0.3" cy="0.25" r="0.85">
          <stop stop-color="#fff" stop-opacity="0.55" />
          <stop offset="0.4" stop-color="#fff" stop-opacity="0" />
          <stop offset="0.6" stop-color="#02040a" stop-opacity="0.1" />
          <stop offset="1" stop-color="#02040a" stop-opacity="0.75" />
        </radialGradient>
        <ellipse rx={radius * 1.7} ry={radius * 1.2} fill="url(#core)" />
        {STARS.map(({ count, width, opacity }) => (
          <path
            key={count}
            d={spiral(count, radius * 1.6)}
            stroke-width={width}
            opacity={opacity}
          />
        ))}
      </g>
    ),
    [radius],
  );
}

export function Sun({ q, r }: Hex) {
  const [size, kind, tilt] = [noise(q, r), noise(r, q + 9), noise(q + 5, r)];
  return (
    <g class="sun" transform={`translate(0 -6) rotate(${(tilt * 80 - 40).toFixed()})`}>
      <ellipse class="hex-detail" rx={17 + size * 8} ry={7 + size * 3} />
      <circle
        class="sun-disc"
        r={10 + size * 9}
        fill={`url(#sun${Math.floor(kind * SUNS.length)})`}
      />
    </g>
  );
}

/** A settled world, in the sector's colour. Some have a ring, and some a moon. */
export function World({ q, r, radius }: Hex & { radius: number }) {
  const [kind, tilt] = [noise(r, q + 9), noise(q + 5, r)];
  const turned = `rotate(${(tilt * 70 - 35).toFixed()})`;
  return (
    <g class="globe">
      <circle class="globe-air hex-detail" r={radius + 3.5} />
      {kind < 0.3 && <ellipse class="hex-detail" rx={radius + 13} ry={7} transform={turned} />}
      {kind > 0.65 && (
        <circle
          class="hex-detail"
          cx={(radius + 10) * (kind > 0.82 ? 1 : -1)}
          r={3}
          transform={turned}
        />
      )}
      <circle class="globe-ground" r={radius} />
      <circle class="hex-detail" r={radius} fill="url(#daylight)" />
    </g>
  );
}
