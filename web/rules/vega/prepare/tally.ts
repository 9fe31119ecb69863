// What many games by bots add up to.

import type { VegaFile } from "wire/vega";
import { sum } from "../chart/geometry";
import type { Run } from "../tools";

/** A table is idle with no more than this share of the average table's battles. */
const IDLE_SHARE = 0.25;
/** A lead that is certain but smaller than this is not worth redrawing a map for. */
const SLIGHT_LEAD = 0.05;

/** What a chart shows as 0.0. */
const NO_BATTLES = 0.05;

const mean = (figures: number[]) => sum(figures) / figures.length;

function spread(figures: number[]) {
  const sorted = [...figures].sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  return { low: at(0.1), median: at(0.5), high: at(0.9) };
}

export function tally(file: VegaFile, runs: Run[]) {
  const fair = 1 / file.alliances.length;
  // Three standard errors: chance alone very seldom takes a share this far from the fair one.
  const margin = Math.max(SLIGHT_LEAD, 3 * Math.sqrt((fair * (1 - fair)) / runs.length));
  const alliances = file.alliances.map((alliance, index) => {
    const wins = mean(
      runs.map(({ winners }) => (winners.includes(alliance.id) ? 1 / winners.length : 0)),
    );
    const pp = spread(runs.map((run) => run.pp[alliance.id] ?? 0));
    const [favoured, hindered] = [wins > fair + margin, wins < fair - margin];
    return { ...alliance, index, wins, pp, favoured, hindered };
  });
  const longest = Math.max(...runs.map((run) => run.battles_by_round.length));
  const rounds = Array.from({ length: longest }, (_, round) =>
    mean(runs.map((run) => run.battles_by_round[round] ?? 0)),
  );
  // Bots spend their last rounds carrying PX home.
  while (rounds.length > 1 && (rounds.at(-1) ?? 0) < NO_BATTLES) rounds.pop();
  const battles = mean(runs.map((run) => run.battles));
  const tables = file.zones.map(({ id, name }) => {
    const own = mean(runs.map((run) => run.tables[id]?.battles ?? 0));
    return { id, name, battles: own, idle: own <= (IDLE_SHARE * battles) / file.zones.length };
  });
  const duration_ms = mean(runs.map((run) => run.duration_ms));
  return { fair, alliances, rounds, tables, battles, duration_ms };
}

export type Tally = ReturnType<typeof tally>;
