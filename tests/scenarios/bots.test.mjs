// Bots use every mechanic on the sample event, and bring odd campaigns to an end too.
import assert from "node:assert/strict";
import { test } from "node:test";
import { example, vega } from "../support/server.mjs";

function simulate(file, ...flags) {
  const { status, stdout, stderr } = vega(["simulate", "-", ...flags], {
    input: JSON.stringify(file),
  });
  assert.equal(status, 0, stderr);
  return stdout;
}

test("bots collect, fight, ship and convert most of what the sample event yields", () => {
  const rows = simulate(example(), "--commands").trimEnd().split("\n");
  const used = new Set(rows.map((row) => JSON.parse(row).command.type));
  for (const type of ["take", "give", "ship", "plan", "retreat", "reinforce", "comms", "result"]) {
    assert.ok(used.has(type), type);
  }
  const { books } = JSON.parse(simulate(example()));
  assert.ok(books.pp > 0.75 * (books.produced + books.recovered), JSON.stringify(books));
});

const ODD = {
  "one army": (file) => file.armies.splice(1),
  "one zone": (file) => file.zones.splice(0, Infinity, { ...file.zones[5], adjacent: [] }),
  "no installation and no border": (file) => {
    for (const zone of file.zones) Object.assign(zone, { features: [], adjacent: [] });
  },
  "frozen orders": (file) => Object.assign(file, { settings: { player_orders: false } }),
  "a one-second timer": (file) => Object.assign(file, { settings: { turn_s: 1 } }),
  "a one-second period": (file) => Object.assign(file, { settings: { period_s: 1 } }),
};

for (const [name, change] of Object.entries(ODD)) {
  test(`bots finish a campaign with ${name}`, () => {
    const file = example();
    change(file);
    const { finished, books } = JSON.parse(simulate(file));
    assert.ok(finished && books.produced > 0);
  });
}
