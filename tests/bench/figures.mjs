// From samples to the cells of a Markdown table.

export function percentile(samples, share) {
  return [...samples].sort((a, b) => a - b)[Math.max(0, Math.ceil(samples.length * share) - 1)];
}

export const median = (samples) => percentile(samples, 0.5);
export const p99 = (samples) => percentile(samples, 0.99);

export const whole = (value) => Math.round(value).toLocaleString("en");
export const short = (value) => (value >= 100 ? whole(value) : value.toPrecision(3));
export const ms = (value) => `${short(value)} ms`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const ratio = (value) => `${value.toFixed(2)} ×`;

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export function table(headings, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

/** Gathers one run's targets, and the tables behind them. */
export class Report {
  targets = [];
  details = [];

  target(work, target, measured, met) {
    this.targets.push({ cells: [work, target, measured], met });
  }

  detail(title, headings, rows) {
    this.details.push({ title, headings, rows });
  }
}

const FIGURE = /\d[\d,]*(?:\.\d+)?/g;

/** One cell of several runs: the median of each of its figures, and the range of any that varies. */
export function mergeCells(cells) {
  const figures = cells.map((cell) => String(cell).match(FIGURE) ?? []);
  const amount = (figure) => Number(figure.replaceAll(",", ""));
  let place = 0;
  return String(cells[0]).replace(FIGURE, () => {
    const all = figures.flatMap((each) => each[place] ?? []).sort((a, b) => amount(a) - amount(b));
    place++;
    const middle = all[Math.ceil(all.length / 2) - 1];
    return all[0] === all.at(-1) ? middle : `${middle} (${all[0]}–${all.at(-1)})`;
  });
}

const mergeRows = (rows) => rows[0].map((_, n) => mergeCells(rows.map((row) => row[n])));

function verdict(results) {
  const [met, runs] = [results.filter(Boolean).length, results.length];
  if (met === runs) return "met";
  if (met === 0) return "**missed**";
  return 2 * met > runs ? `met in ${met} of ${runs}` : `**missed** in ${runs - met} of ${runs}`;
}

/** As docs/performance.md holds it. Each item of `rows` is one row's reports, one for each run. */
export function markdown(rows) {
  const across = (runs, part) => runs[0][part].map((_, n) => runs.map((run) => run[part][n]));
  const targets = rows
    .flatMap((runs) => across(runs, "targets"))
    .map((all) => [
      ...mergeRows(all.map(({ cells }) => cells)),
      verdict(all.map(({ met }) => met)),
    ]);
  const details = rows
    .flatMap((runs) => across(runs, "details"))
    .flatMap((all) => [
      `### ${all[0].title}`,
      table(all[0].headings, across(all, "rows").map(mergeRows)),
    ]);
  return [table(["Work", "Target", "Measured", "Result"], targets), ...details].join("\n\n");
}

/** Of a number of rounds, the share that SAMPLES asks for. */
export const sampled = (rounds) =>
  Math.max(Math.min(rounds, 3), Math.ceil(rounds * Number(process.env.SAMPLES || 1)));

/** Runs each entrant's trial in turn, from a different first one each round: a list for each. */
export async function interleave(rounds, entrants, trial) {
  const samples = entrants.map(() => []);
  for (let round = 0; round < sampled(rounds); round++) {
    for (let turn = 0; turn < entrants.length; turn++) {
      const index = (round + turn) % entrants.length;
      samples[index].push(await trial(entrants[index]));
    }
  }
  return samples.map((list) => list.flat());
}
