// `node run.mjs [ROW…]` measures the named rows, or all, and prints Markdown. RUNS=5 does so five
// times, SAMPLES=0.5 takes half of the samples in each, and SCALE=0.1 a tenth of the watchers and
// commands. docs/performance.md gives the method.
import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus, loadavg, release } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "../support/server.mjs";
import { convention } from "./convention-row.mjs";
import { markdown, Report } from "./figures.mjs";
import { galaxy } from "./galaxy-row.mjs";
import { corrections, durable, opening, tenfold } from "./journal-rows.mjs";
import { crowd, hall, memory, reconnect, stream, thousand } from "./live-rows.mjs";
import { odds } from "./odds-row.mjs";
import { pace } from "./pace-row.mjs";
import { aftershock, pages, preview } from "./past-rows.mjs";
import { phone } from "./phone-row.mjs";
import { stall } from "./stall-row.mjs";

const ROWS = {
  crowd,
  thousand,
  hall,
  convention,
  stall,
  stream,
  memory,
  durable,
  reconnect,
  opening,
  tenfold,
  corrections,
  pages,
  aftershock,
  preview,
  galaxy,
  odds,
  pace,
  phone,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
const share = Number(process.env.SCALE || 1);
const runs = Number(process.env.RUNS || 1);
const shares = [share, Number(process.env.SAMPLES || 1)];
const sound =
  shares.every((each) => each >= 0.001 && each <= 1) && Number.isInteger(runs) && runs > 0;
if (!chosen.every((name) => name in ROWS) || !sound) {
  console.error(`The rows are: ${Object.keys(ROWS).join(", ")}.`);
  console.error("RUNS is a whole number. SCALE and SAMPLES are from 0.001 to 1.");
  process.exit(2);
}

function setting() {
  const { devDependencies: peers } = JSON.parse(
    readFileSync(new URL("package.json", import.meta.url)),
  );
  const postgres = String(execFileSync("pgbench", ["--version"])).match(/[\d.]+/)[0];
  const machine = `${cpus().length} × ${cpus()[0].model}, Linux ${release().split("-")[0]}`;
  const node = `Node.js ${process.versions.node}, ws ${peers.ws}, socket.io ${peers["socket.io"]}`;
  return `${machine}, load ${loadavg()[0].toFixed(1)} at the start.\nPostgreSQL ${postgres}, ${node}.`;
}

// Its figures are campaign time, and the same in every run.
const STEADY = ["pace"];
const SAVED = join(ROOT, "build/bench/figures.md");

/** In a process of its own, so that a row which fails leaves nothing running, and ends no other. */
async function measureApart(name) {
  const child = fork(process.argv[1], [name]);
  let report;
  child.on("message", (message) => {
    report = message;
  });
  await once(child, "close");
  return report;
}

async function measureAll() {
  const [heading, reports] = [setting(), new Map()];
  const text = () => `${heading}\n\n${markdown([...reports.values()])}\n`;
  mkdirSync(dirname(SAVED), { recursive: true });
  for (let run = 1; run <= runs; run++) {
    for (const name of chosen.filter((each) => run === 1 || !STEADY.includes(each))) {
      const began = performance.now();
      const report = await measureApart(name);
      if (report) reports.set(name, [...(reports.get(name) ?? []), report]);
      else process.exitCode = 1;
      const seconds = Math.round((performance.now() - began) / 1000);
      console.error(`${name}, run ${run}: ${report ? `${seconds} s` : "failed"}`);
      writeFileSync(SAVED, text());
    }
  }
  console.log(`\n${text()}`);
}

if (process.send) {
  const report = new Report();
  await ROWS[chosen[0]](report, (size) => Math.round(size * share));
  process.send(report, () => process.exit());
} else {
  await measureAll();
}
