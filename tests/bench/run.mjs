// `node run.mjs [ROW…]` measures the named rows, or all, and prints Markdown. SCALE=0.1 takes a
// tenth of the watchers and commands. docs/performance.md gives the method.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus, loadavg, release } from "node:os";
import { Report } from "./figures.mjs";
import { galaxy } from "./galaxy-row.mjs";
import { corrections, durable, opening, tenfold } from "./journal-rows.mjs";
import { crowd, hall, memory, reconnect, stream, thousand } from "./live-rows.mjs";
import { odds } from "./odds-row.mjs";
import { pace } from "./pace-row.mjs";
import { aftershock, pages, preview } from "./past-rows.mjs";
import { phone } from "./phone-row.mjs";

const ROWS = {
  crowd,
  thousand,
  hall,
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
if (!chosen.every((name) => name in ROWS) || !(share >= 0.001 && share <= 1)) {
  console.error(`The rows are: ${Object.keys(ROWS).join(", ")}. SCALE is from 0.001 to 1.`);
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

const heading = setting();
const report = new Report();
for (const name of chosen) {
  const began = performance.now();
  await ROWS[name](report, (size) => Math.round(size * share));
  console.error(`${name}: ${Math.round((performance.now() - began) / 1000)} s`);
}
console.log(`\n${heading}\n\n${report}`);
