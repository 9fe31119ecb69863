// The timetable's titled entries, which everybody may count down to.
import type { Countdown, Moment, View } from "./protocol";

interface Clocks {
  now(): number;
  wallNow(): number;
}

/** In real time. A campaign time comes no nearer while the clock is paused. */
export function msUntil(clocks: Clocks, view: View, { at, at_ms = 0 }: Moment): number {
  return at ? Date.parse(at) - clocks.wallNow() : (at_ms - clocks.now()) / view.clock.speed;
}

/** Soonest first. */
export function countdowns(clocks: Clocks, view: View): (Countdown & { leftMs: number })[] {
  return (view.countdowns ?? [])
    .map((entry) => ({ ...entry, leftMs: msUntil(clocks, view, entry) }))
    .sort((a, b) => a.leftMs - b.leftMs);
}
