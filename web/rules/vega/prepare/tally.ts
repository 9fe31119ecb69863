// What many games by bots add up to.

import type { VegaFile } from "wire/vega";
import { range, sum } from "../chart/geometry";
import type { Run } from "../tools";
import type { HallFigures, Spread } from "../view";

/** A table is idle with no more than this share of the average table's battles. */
const IDLE_SHARE = 0.25;
const MOST_COLUMNS = 32;

/** What a chart shows as 0.0. */
const NO_BATTLES = 0.05;

const mean = (figures: number[]) => sum(figures) / figures.length;

function means<Name extends string>(items: Record<NoInfer<Name>, number>[], names: Name[]) {
  const entries = names.map((name) => [name, mean(items.map((item) => item[name]))]);
  return Object.fromEntries(entries) as Record<Name, number>;
}

function spread(figures: number[]) {
  const sorted = [...figures].sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  return { low: at(0.1), median: at(0.5), high: at(0.9) };
}

/** Battles per round. With many rounds, each column is the mean of several. */
function roundsOf(runs: Run[]) {
  const longest = Math.max(...runs.map((run) => run.battles_by_round.length));
  const rounds = range(longest).map((round) =>
    mean(runs.map((run) => run.battles_by_round[round] ?? 0)),
  );
  // Bots spend their last rounds carrying PX home.
  while (rounds.length > 1 && (rounds.at(-1) ?? 0) < NO_BATTLES) rounds.pop();
  const each = Math.ceil(rounds.length / MOST_COLUMNS) || 1;
  return range(Math.ceil(rounds.length / each)).map((column) => {
    const own = rounds.slice(column * each, (column + 1) * each);
    return { first: column * each + 1, last: column * each + own.length, battles: mean(own) };
  });
}

/** The mean of each figure, but the worst of those that are extremes. */
function hallOf(halls: HallFigures[]): HallFigures {
  const over = (spreads: Spread[]) => ({
    least: Math.min(...spreads.map(({ least }) => least)),
    median: mean(spreads.map(({ median }) => median)),
    most: Math.max(...spreads.map(({ most }) => most)),
  });
  return {
    ...means(halls, ["players", "idle_ms", "played_ms", "rematches"]),
    longest_wait_ms: over(halls.map(({ longest_wait_ms }) => longest_wait_ms)),
    games: over(halls.map(({ games }) => games)),
    most_meetings: Math.max(...halls.map(({ most_meetings }) => most_meetings)),
  };
}

function playersOf(file: VegaFile, runs: Run[]) {
  return file.armies.map(({ id, name, commander }) => ({
    label: [commander, name].filter(Boolean).join(" · "),
    ...means(
      runs.flatMap(({ players }) => players[id] ?? []),
      ["games", "idle_ms", "played_ms", "longest_wait_ms", "rematches", "most_meetings"],
    ),
  }));
}

export function tally(file: VegaFile, runs: Run[]) {
  const alliances = file.alliances.map((alliance, index) => {
    const wins = mean(
      runs.map(({ winners }) => (winners.includes(alliance.id) ? 1 / winners.length : 0)),
    );
    return { ...alliance, index, wins, pp: spread(runs.map((run) => run.pp[alliance.id] ?? 0)) };
  });
  const battles = mean(runs.map((run) => run.battles));
  const tables = file.zones.map(({ id, name }) => {
    const own = mean(runs.map((run) => run.tables[id]?.battles ?? 0));
    return { id, name, battles: own, idle: own <= (IDLE_SHARE * battles) / file.zones.length };
  });
  return {
    ...{ alliances, tables, battles },
    ...means(runs, ["duration_ms", "truce_ms", "carried"]),
    fair: 1 / file.alliances.length,
    scores: runs.map(({ pp }) => pp),
    rounds: roundsOf(runs),
    hall: hallOf(runs.map(({ figures }) => figures)),
    players: playersOf(file, runs),
  };
}

export type Tally = ReturnType<typeof tally>;
