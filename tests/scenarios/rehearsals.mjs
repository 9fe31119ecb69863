// Many campaigns played by bots, and what they add up to.
import { ORGANISER } from "../support/server.mjs";

const BATCH = 25;

/** One run for each seed from 1 to `count`. */
export async function rehearse(server, file, count) {
  const runs = [];
  while (runs.length < count) {
    const body = { file, seed: 1 + runs.length, runs: Math.min(BATCH, count - runs.length) };
    const options = { body, key: ORGANISER };
    runs.push(...(await server.must("POST", "/rulesets/vega/tools/rehearse", options)).runs);
  }
  return runs;
}

export function mean(runs, measure) {
  return runs.reduce((sum, run) => sum + measure(run), 0) / runs.length;
}

/** A shared first place is a share of a win. */
export function shareOfWins(runs, alliance) {
  return mean(runs, ({ winners }) => (winners.includes(alliance) ? 1 / winners.length : 0));
}
