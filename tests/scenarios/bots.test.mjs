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

test("with a pace, games last about battle_s, and the referee draws only the first round", () => {
  const file = { ...example(), settings: { round_every_s: 600, battle_s: 9000 } };
  const rows = simulate(file, "--commands").trimEnd().split("\n").map(JSON.parse);
  const of = (type) => rows.filter(({ command }) => command.type === type);
  assert.ok(of("round").length > 50 && of("pair").length > 10);
  assert.equal(of("round").filter((row) => row.role !== "system").length, 1);
  assert.equal(of("begin").length, 0);
  const lengths = of("submit").map(({ command, at_ms }) => {
    const ready = of("ready").findLast(
      (row) => row.command.army === command.army && row.at_ms < at_ms,
    );
    return (at_ms - ready.at_ms) / 1000;
  });
  assert.ok(Math.min(...lengths) >= 6000 && Math.min(...lengths) < 7000, `${lengths}`);
  assert.ok(Math.max(...lengths) <= 12000 && Math.max(...lengths) > 11000, `${lengths}`);
});

test("bots play a season's rounds, on the map and off it, and leave some games unplayed", () => {
  const season = { rounds: 8, deadlines: ["2099-01-06T20:00+01:00"] };
  const lines = simulate({ ...example(), settings: { season } }, "--commands");
  const rows = lines.trimEnd().split("\n").map(JSON.parse);
  const of = (type) => rows.filter(({ command }) => command.type === type);
  assert.deepEqual(
    of("close_round").map(({ at_ms }) => at_ms / 604_800_000),
    [1, 2, 3, 4, 5, 6, 7, 8, 9],
  );
  assert.ok(of("move").every(({ role }) => role === "system"));
  for (const type of ["move", "take", "result", "unplayed", "confirm_game", "story"])
    assert.ok(of(type).length > 0, type);
});

const asSeason = (season, more) => (file) => Object.assign(file, { settings: { season, ...more } });

const ODD = {
  "a season that waits for its referee": asSeason({ rounds: 3, unplayed: "referee" }),
  "a season of minutes, and frozen orders": asSeason(
    { rounds: 3, round_s: 60, play_rounds: 10 },
    { player_orders: false, battle_s: 9000, sheets_close: false },
  ),
  "one army": (file) => file.armies.splice(1),
  "one zone": (file) => file.zones.splice(0, Infinity, { ...file.zones[5], adjacent: [] }),
  "no installation and no border": (file) => {
    for (const zone of file.zones) Object.assign(zone, { features: [], adjacent: [] });
  },
  "frozen orders": (file) => Object.assign(file, { settings: { player_orders: false } }),
  "a one-second timer": (file) => Object.assign(file, { settings: { turn_s: 1 } }),
  "a pace and frozen orders": (file) =>
    Object.assign(file, { settings: { round_every_s: 600, player_orders: false } }),
  "a round every second": (file) => Object.assign(file, { settings: { round_every_s: 1 } }),
  "one-second games": (file) => Object.assign(file, { settings: { battle_s: 1 } }),
  "games of a day": (file) => Object.assign(file, { settings: { battle_s: 86400 } }),
  "a truce from the start": (file) => Object.assign(file, { settings: { truce: true } }),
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
