// The row about Twilight's exact odds.
import assert from "node:assert/strict";
import { startServer } from "../support/server.mjs";
import { median, ms } from "./figures.mjs";

const RUNS = 15;
const TARGET_MS = 100;

const MIXED = { war_sun: 2, dreadnought: 5, carrier: 2, cruiser: 4, destroyer: 5, fighter: 12 };
/** Fighters lost last keep every result of the barrage apart, which is more work. */
const hardest = (units) => ({ units, order: ["armour", "destroyer", "dreadnought"] });
const FLEETS = [
  ["30 mixed units", { units: MIXED }],
  ["30 units, fighters lost last", hardest({ dreadnought: 11, destroyer: 6, fighter: 13 })],
  ["40 units, fighters lost last", hardest({ dreadnought: 15, destroyer: 8, fighter: 17 })],
];

async function timesOf(server, fleet) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now();
    const odds = await server.must("POST", "/rulesets/twilight/aids/odds", {
      body: { attacker: fleet, defender: fleet },
    });
    times.push(performance.now() - began);
    assert.ok(Math.abs(2 * odds.attacker + odds.draw - 1) < 1e-9);
  }
  return times;
}

export async function odds(report) {
  const server = await startServer();
  const rows = [];
  for (const [name, fleet] of FLEETS) rows.push([name, await timesOf(server, fleet)]);
  await server.close();
  const work = "Twilight's exact odds, 30 units against 30";
  const slower = Math.max(median(rows[0][1]), median(rows[1][1]));
  report.target(work, `under ${TARGET_MS} ms`, ms(slower), slower < TARGET_MS);
  report.detail(
    work,
    ["Each side", "Median", "Slowest"],
    rows.map(([name, times]) => [name, ms(median(times)), ms(Math.max(...times))]),
  );
}
