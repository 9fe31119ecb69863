// The view's log, and the lines of it that have only just come.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Alliance, VegaView } from "../view";
import { type Line, type LogEvent, linesOf } from "../words";

/** As long as the longest animation in effects.css. */
const FRESH_MS = 3600;
const MOST_AT_ONCE = 40;

/** A correction numbers the log again, so its line may come below the last one seen. */
const correctionsIn = (view: VegaView) =>
  linesOf(view)
    .filter(({ event }) => event.type === "corrected")
    .map(({ number, event }) => `${number} ${event.at_ms}`);

/** How many times the past has been told anew since the page opened. */
export function useCorrections(view: VegaView): number {
  const lines = correctionsIn(view);
  const known = useRef({ lines, count: 0 }).current;
  if (lines.some((line) => !known.lines.includes(line))) known.count++;
  known.lines = lines;
  return known.count;
}

/** Changes when the story of the PP may have: a correction can move them and keep the totals. */
export function useHistoryStamp(view: VegaView): string {
  return [useCorrections(view), ...Object.values(view.alliances).map(({ pp }) => pp)].join();
}

/** The alliance that a line is about. */
export function actorOf(view: VegaView, event: LogEvent): Alliance | undefined {
  const { alliance, winner, attacker, army, by } = event as unknown as Record<string, string>;
  const side = event.type === "battle_ended" ? winner : (alliance ?? attacker);
  return view.alliances[side ?? view.armies[army ?? by ?? ""]?.alliance ?? ""];
}

/** Nothing is fresh in the first view, nor in a correction, which tells the past again. */
export function useFreshLines(view: VegaView): Line[] {
  const [fresh, setFresh] = useState<Line[]>([]);
  const corrections = useCorrections(view);
  const seen = useRef({ number: Number.POSITIVE_INFINITY, corrections });
  useEffect(() => {
    const [lines, last] = [linesOf(view), seen.current];
    const come = lines.filter(({ number }) => number > last.number);
    seen.current = { number: lines[lines.length - 1]?.number ?? -1, corrections };
    if (corrections !== last.corrections) setFresh([]);
    else if (come.length) {
      setFresh((shown) => [...shown, ...come].slice(-MOST_AT_ONCE));
      setTimeout(() => setFresh((shown) => shown.filter((line) => !come.includes(line))), FRESH_MS);
    }
  }, [view.log]);
  return fresh;
}
