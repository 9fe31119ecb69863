import { api } from "../api";
import { useAnswer } from "../hooks";

const QUIET_ZONE = 4;

/** Black on white in every theme, as wide as its parent. `apiKey` lifts the limit on rate. */
export function Qr({ text, label, apiKey }: { text: string; label: string; apiKey?: string }) {
  const { value, loading } = useAnswer(
    () => api("POST /qr", { body: { text }, key: apiKey }),
    [text],
  );
  const rows = (!loading && value?.rows) || [];
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/1+/g), ({ index, 0: { length } }) => {
      return `M${index + QUIET_ZONE} ${y + QUIET_ZONE}h${length}v1h-${length}z`;
    }),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      aria-busy={rows.length === 0}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={runs.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
