// Playing turns back, one change at a time. A turn that resolves while the page is open plays by itself.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Turn } from "../chart/turns";

const TURN_MS = 3000;
const STEP_MS = 450;
const REST_MS = 1100;

/** `shown` counts the changes of that turn that have happened. Turn 0 is the start. */
interface Position {
  turn: number;
  shown: number;
  playing: boolean;
}

export function usePlayback(turns: Turn[] | undefined) {
  const last = turns?.length ?? 0;
  const [position, setPosition] = useState<Position>();
  const known = useRef<number>();
  const at = position && position.turn <= last ? position : undefined;
  const count = turns?.[(at?.turn ?? 0) - 1]?.report.changes.length ?? 0;
  useEffect(() => {
    const fresh = known.current !== undefined && last > known.current;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (fresh && !still && !at) setPosition({ turn: last, shown: 0, playing: true });
    known.current = turns?.length;
  }, [turns?.length]);
  useEffect(() => {
    if (!at?.playing) return;
    const within = at.shown < count;
    const next = within ? { ...at, shown: at.shown + 1 } : { ...at, turn: at.turn + 1, shown: 0 };
    const wait = within ? Math.min(STEP_MS, TURN_MS / count) : REST_MS;
    const timer = setTimeout(() => setPosition(next.turn > last ? undefined : next), wait);
    return () => clearTimeout(timer);
  }, [at, last]);
  return {
    /** Absent in the present. */
    at,
    last,
    goTo: (turn: number) =>
      setPosition(turn < last ? { turn, shown: Infinity, playing: false } : undefined),
    toggle: () =>
      setPosition(at ? { ...at, playing: !at.playing } : { turn: 1, shown: 0, playing: true }),
  };
}
