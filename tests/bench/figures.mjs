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

/** Gathers the targets, and the tables behind them. */
export class Report {
  targets = [];
  details = [];

  target(work, target, measured, met) {
    this.targets.push([work, target, measured, met ? "met" : "**missed**"]);
  }

  detail(title, headings, rows) {
    this.details.push(`### ${title}`, table(headings, rows));
  }

  toString() {
    const summary = table(["Work", "Target", "Measured", "Result"], this.targets);
    return [summary, ...this.details].join("\n\n");
  }
}

/** Runs each entrant's trial in turn, from a different first one each round: a list for each. */
export async function interleave(rounds, entrants, trial) {
  const samples = entrants.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < entrants.length; turn++) {
      const index = (round + turn) % entrants.length;
      samples[index].push(await trial(entrants[index]));
    }
  }
  return samples.map((list) => list.flat());
}
