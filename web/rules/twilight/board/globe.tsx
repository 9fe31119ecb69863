// The board's artwork: planets, stars and patterns, drawn from a few shapes.

/** FNV-1a: the same id always gives the same picture. */
export function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (const letter of text) sum = Math.imul(sum ^ letter.charCodeAt(0), 0x01000193);
  return sum >>> 8;
}

const HUES = [18, 38, 95, 160, 195, 215, 270, 345];
const SURFACES = [
  "M-13-9Q0-5 13-9V-6Q0-2-13-6ZM-13-2Q0 2 13-2V-1Q0 4-13 0ZM-13 4Q0 8 13 4V8Q0 11-13 7Z",
  "M-10-8q4-4 8-2t1 4-4 4-3 5-4-3 2-8ZM4-9q5 0 7 5t-3 3-4-8ZM1 4q4-3 8 0t-2 7-6-7Z",
  "M-6-9a3 3 0 1 0 .1 0ZM5-8a2 2 0 1 0 .1 0ZM-7 3a2 2 0 1 0 .1 0ZM3 4a3.5 3.5 0 1 0 .1 0Z",
  "M-13-7q6-3 9 0t8-1 9 1V-13H-13ZM-13 5q5 4 9 1t8 1 9-2V8q-5 3-9 2t-8-1-9-1Z",
];

export function Globe({ seed, station }: { seed: string; station?: boolean }) {
  if (station) return <path class="station" d="M0-12 12 0 0 12-12 0ZM0-12V12M-12 0H12" />;
  const number = hash(seed);
  const hue = HUES[number % HUES.length] ?? 0;
  return (
    <>
      <circle r={13.5} fill={`hsl(${hue} 80% 65% / 22%)`} />
      <circle r={12.5} fill={`hsl(${hue} 55% 44%)`} />
      <path
        d={SURFACES[(number >> 4) % SURFACES.length]}
        transform={`rotate(${((number >> 8) % 70) - 35})`}
        fill={`hsl(${hue + 22} 62% 68%)`}
        opacity={0.7}
        clip-path="url(#globe)"
      />
      <circle r={12.6} fill="url(#globe-shade)" />
    </>
  );
}

const STARS = Array.from({ length: 16 }, (_, at) => {
  const [angle, far] = [at * 2.4, 10 * Math.sqrt(at + 1)];
  return `M${(far * Math.cos(angle)).toFixed(1)} ${(far * Math.sin(angle)).toFixed(1)}h.01`;
});

const CLOUDS = ["#3c78dc", "#8c46dc", "#1fa5b0"];

/** A tile's stars and its wisp of nebula. */
export function Sky({ seed }: { seed: string }) {
  const number = hash(seed);
  return (
    <g transform={`rotate(${(number % 12) * 30})`}>
      <ellipse cy={9} rx={41} ry={29} fill={`url(#cloud-${(number >> 5) % CLOUDS.length})`} />
      <use href="#stars" />
    </g>
  );
}

export function Artwork() {
  return (
    <defs>
      <clipPath id="globe">
        <circle r={12.5} />
      </clipPath>
      <radialGradient id="globe-shade" cx=".32" cy=".28" r=".85">
        <stop offset="0" stop-color="#fff" stop-opacity=".4" />
        <stop offset=".4" stop-color="#02040a" stop-opacity="0" />
        <stop offset="1" stop-color="#02040a" stop-opacity=".9" />
      </radialGradient>
      <radialGradient id="tile-light" r=".6">
        <stop offset="0" class="tile-light-in" />
        <stop offset="1" class="tile-light-out" />
      </radialGradient>
      {CLOUDS.map((colour, at) => (
        <radialGradient key={colour} id={`cloud-${at}`}>
          <stop offset="0" stop-color={colour} stop-opacity=".26" />
          <stop offset="1" stop-color={colour} stop-opacity="0" />
        </radialGradient>
      ))}
      <radialGradient id="nova-light">
        <stop offset=".1" stop-color="#fff6d8" />
        <stop offset=".3" stop-color="#ffab3d" />
        <stop offset=".55" stop-color="#d8382a" stop-opacity=".55" />
        <stop offset="1" stop-color="#d8382a" stop-opacity="0" />
      </radialGradient>
      <pattern id="tile-back" width="7" height="7" patternUnits="userSpaceOnUse">
        <path class="tile-hatch" d="M-1 8 8-1M-1 1 1-1M6 8 8 6" />
      </pattern>
      <path id="world-arc" d="M-14.5 6.5A16 16 0 1 1 14.5 6.5" />
      <circle id="nova" r={40} fill="url(#nova-light)" />
      <g id="stars" class="stars">
        <path d={STARS.filter((_, at) => at % 3).join("")} stroke-width={0.6} />
        <path d={STARS.filter((_, at) => at % 3 === 0).join("")} stroke-width={1.1} />
      </g>
    </defs>
  );
}
