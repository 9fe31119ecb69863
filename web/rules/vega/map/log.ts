// The view's log, and the lines of it that have only just come.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Alliance, VegaView } from "../view";
import type { LogEvent } from "../words";

export interface Line {
  number: number;
  event: LogEvent;
}

/** As long as the longest animation in effects.css. */
const FRESH_MS = 3600;
const MOST_AT_ONCE = 40;

export function linesOf(view: VegaView): Line[] {
  return Object.entries(view.log)
    .map(([number, event]) => ({ number: Number(number), event }))
    .sort((a, b) => a.number - b.number);
}

/** Changes when the story of the PP may have: a correction can move them and keep the totals. */
export function historyStamp(view: VegaView): string {
  const corrections = linesOf(view).filter(({ event }) => event.type === "corrected");
  return JSON.stringify([
    Object.values(view.alliances).map(({ pp }) => pp),
    corrections.pop()?.number,
  ]);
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
  const seen = useRef<number>();
  useEffect(() => {
    const lines = linesOf(view);
    const come = lines.filter(({ number }) => number > (seen.current ?? Number.POSITIVE_INFINITY));
    seen.current = lines[lines.length - 1]?.number ?? -1;
    if (come.some(({ event }) => event.type === "corrected")) setFresh([]);
    else if (come.length) {
      setFresh((shown) => [...shown, ...come].slice(-MOST_AT_ONCE));
      setTimeout(() => setFresh((shown) => shown.filter((line) => !come.includes(line))), FRESH_MS);
    }
  }, [view.log]);
  return fresh;
}
