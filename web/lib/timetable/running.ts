// Between times of day and campaign time, by the stops that are foreseen: breaks and closed hours.
import type { View } from "../protocol";

/** In wall time. The last may never end. */
export type Run = [from: number, to: number];

/** When the clock is to run from `wallNow` on, unless a referee steps in. */
export function runsAhead({ clock, timetable = [] }: View, wallNow: number): Run[] {
  const turns = [
    ...(clock.hours ?? []).flatMap((day) => Object.entries(day)),
    ...timetable.flatMap(({ at, command, missed }) => (missed ? [] : [[command?.type, at]])),
  ]
    .map(([what, at = ""]) => ({ what, wall: Date.parse(at) }))
    .filter(({ wall }) => wall > wallNow)
    .sort((a, b) => a.wall - b.wall);
  const runs: Run[] = [];
  let state = clock.running ? "running" : clock.closed ? "closed" : "paused";
  let from = wallNow;
  for (const { what, wall } of [...turns, { what: "pause", wall: Infinity }]) {
    if (state === "running") runs.push([from, wall]);
    from = wall;
    if (what === "pause") state = "paused";
    if (what === "closes" && state === "running") state = "closed";
    if (what === "start" || (what === "opens" && state === "closed")) state = "running";
  }
  return runs;
}

/** For how long the clock will have run by `wall`. */
export const runBy = (runs: Run[], wall: number) =>
  runs.reduce((sum, [from, to]) => sum + Math.max(0, Math.min(to, wall) - from), 0);

/** When it will have run for `ms`, if ever. */
export function whenRun(runs: Run[], ms: number): number | undefined {
  const last = runs.find(([, to]) => runBy(runs, to) >= ms);
  return last && last[0] + ms - runBy(runs, last[0]);
}
