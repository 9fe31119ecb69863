// What the editor asks of the server: the schema, and the tools that work on a campaign file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { example, ORGANISER, ROOT, startServer, vega } from "../support/server.mjs";

const server = await startServer();
const call = (name, body) =>
  server.call("POST", `/rulesets/vega/tools/${name}`, { body, key: ORGANISER });
const tool = (name, body) =>
  server.must("POST", `/rulesets/vega/tools/${name}`, { body, key: ORGANISER });
const places = (findings) => findings.map(({ place, code }) => `${place} ${code}`);
const yieldsOf = (file) => file.zones.map((zone) => zone.yield);
const HOURS = [{ opens: "2031-03-15T09:00+01:00", closes: "2031-03-15T19:00+01:00" }];

const dealt = (await tool("deal_yields", { file: example(), seed: 1 })).file;
function altered(change) {
  const file = structuredClone(dealt);
  change(file);
  return file;
}

await test("the JSON Schema and the server agree on good files and misshapen ones", async () => {
  const schema = await server.must("GET", "/rulesets/vega/schema");
  const keywords = ["x-of", "x-choices", "x-instant", "x-referee-only"];
  const validate = new Ajv({ keywords }).compile(schema);
  const manual = readFileSync(`${ROOT}docs/campaign-file.md`, "utf8");
  const good = [
    example(),
    JSON.parse(readFileSync(`${ROOT}tests/fixtures/hall.json`, "utf8")),
    JSON.parse(manual.match(/```json\n(.*?)```/s)[1]),
    altered((file) => Object.assign(file, { $schema: "schema.json", settings: { hours: HOURS } })),
  ];
  const bad = [
    (file) => delete file.zones[0].planet,
    (file) => file.planets.splice(0),
    (file) => Object.assign(file.zones[0], { yield: -1 }),
    (file) => Object.assign(file.zones[0], { features: ["castle"] }),
    (file) => Object.assign(file.armies[0], { points: "1500" }),
    (file) => Object.assign(file.armies[0], { name: "é".repeat(81) }),
    (file) => Object.assign(file, { setings: {} }),
    (file) => Object.assign(file, { settings: { hours: [{ ...HOURS[0], opens: "Saturday" }] } }),
  ].map(altered);
  for (const file of [...good, ...bad]) {
    const { faults } = await tool("check", { file });
    assert.deepEqual([validate(file), faults.length === 0], Array(2).fill(good.includes(file)));
  }
});

await test("a map that is legal but would play badly gets warnings", async () => {
  const warnings = async (file) => places((await tool("check", { file })).warnings);
  const each = (list, fields) => list.map((item) => Object.assign(item, fields));
  assert.deepEqual(await warnings(dealt), []);
  assert.deepEqual(await warnings(example()), ["zones public_yields"]);
  for (const [change, ...expected] of [
    [(file) => each([file.zones[6]], { adjacent: [] }), "zones[6] zone_cut_off"],
    [(file) => file.planets.push({ id: "x", name: "X" }), "planets[5] empty_planet"],
    [(file) => each(file.zones, { features: [] }), "zones no_ct"],
    [(file) => each(file.zones, { yield: 0, recovery: 0 }), "zones no_yield"],
    [(file) => file.armies.splice(0, 2), "armies uneven_alliances"],
    [(file) => file.armies.splice(0, 6), "alliances[0] alliance_without_army"],
  ]) {
    assert.deepEqual(await warnings(altered(change)), expected);
  }
});

await test("a generated map has the size asked for, and nothing to warn of", async () => {
  const sizes = [
    [1, 1, 2],
    [2, 2, 2],
    [7, 1, 3],
    [20, 5, 3],
    [23, 14, 5],
    [500, 9, 16],
  ];
  for (const [seed, [tables, planets, alliances]] of sizes.entries()) {
    const { file } = await tool("generate", { tables, planets, alliances, seed });
    const { faults, warnings } = await tool("check", { file });
    assert.deepEqual(
      [file.zones.length, file.planets.length, file.alliances.length, ...faults, ...warnings],
      [tables, planets, alliances],
    );
  }
  const { status, body } = await call("generate", { tables: 2, planets: 3, alliances: 2 });
  assert.deepEqual([status, body.field], [400, "planets"]);
});

await test("dealing moves the yields and nothing else", () => {
  const sample = example();
  const rest = (file) => ({ ...file, zones: file.zones.map((zone) => ({ ...zone, yield: 0 })) });
  const cts = ({ zones }) => zones.filter(({ features }) => features?.includes("ct"));
  assert.notDeepEqual(yieldsOf(dealt), yieldsOf(sample));
  assert.deepEqual(yieldsOf(dealt).sort(), yieldsOf(sample).sort());
  assert.deepEqual([rest(dealt), cts(dealt)], [rest(sample), cts(sample)]);
});

await test("a practice copy keeps no real yield, no hours, and its timer's real length", async () => {
  const real = altered((file) => {
    file.settings = { hours: HOURS, turn_s: 90 };
    for (const zone of file.zones) zone.yield = 77;
  });
  const { file } = await tool("practice", { file: real, speed: 12 });
  assert.deepEqual(file.settings, { turn_s: 1080, speed: 12 });
  assert.ok(!yieldsOf(file).includes(77));
});

await test("a rehearsal is the game that `vega simulate` plays from the same seed", async () => {
  const { runs } = await tool("rehearse", { file: dealt, runs: 2, seed: 7 });
  const view = JSON.parse(
    vega(["simulate", "-", "--seed", "8"], { input: JSON.stringify(dealt) }).stdout,
  );
  const sum = (figures) => figures.reduce((a, b) => a + b);
  const { pp, battles, battles_by_round, tables } = runs[1];
  for (const [id, alliance] of Object.entries(view.alliances)) assert.equal(pp[id], alliance.pp);
  assert.equal(battles_by_round.length, view.round.number);
  assert.equal(sum(battles_by_round), battles);
  assert.equal(sum(Object.values(tables).map((table) => table.battles)), battles);
});

const verdictOn = async (runs) => tool("verdict", { scores: runs.map(({ pp }) => pp) });
const wins = (counts) =>
  Object.entries(counts).flatMap(([winner, count]) =>
    Array(count).fill({ pp: { red: 1, blue: 1, green: 1, [winner]: 2 } }),
  );

await test("a map is called fair only when the runs show it", async () => {
  const verdict = async (counts) => (await verdictOn(wins(counts))).verdict;
  assert.equal(await verdict({ red: 44, blue: 29, green: 27 }), "unsure");
  assert.equal(await verdict({ red: 440, blue: 290, green: 270 }), "unfair");
  assert.equal(await verdict({ red: 140, blue: 130, green: 130 }), "fair");
  const few = await verdictOn(wins({ red: 4, blue: 4, green: 4 }));
  assert.deepEqual([few.verdict, few.runs_needed], ["unsure", 89]);

  const barren = altered((file) => file.zones.map((zone) => delete zone.features));
  const { runs } = await tool("rehearse", { file: barren, runs: 5, seed: 1 });
  assert.equal((await verdictOn(Array(80).fill(runs).flat())).verdict, "no_contest");
});

await test("army points count in a rehearsal", async () => {
  const file = altered(({ armies }) => {
    for (const army of armies) army.points = army.alliance === "red" ? 3000 : 500;
  });
  const { verdict, favoured } = await verdictOn(
    (await tool("rehearse", { file, runs: 25, seed: 1 })).runs,
  );
  assert.deepEqual([verdict, favoured], ["unfair", ["red"]]);
});

await test("a rehearsal takes a pace, and reports the figures that the real event would", async () => {
  const { paces } = await server.must("POST", "/rulesets/vega/aids/paces", { body: {} });
  const { file } = await tool("pace", { file: dealt });
  assert.deepEqual(file, { ...dealt, settings: paces[0].settings });
  const [run] = (await tool("rehearse", { file, runs: 1, seed: 3 })).runs;
  const view = JSON.parse(
    vega(["simulate", "-", "--seed", "3"], { input: JSON.stringify(file) }).stdout,
  );
  assert.deepEqual(run.figures, view.hall.figures);
  assert.deepEqual(run.players.r1, view.armies.r1.figures);
  const { idle_ms, played_ms, players } = run.figures;
  assert.equal(idle_ms + played_ms, players * (run.duration_ms - run.truce_ms));

  const [short] = (await tool("rehearse", { file, runs: 1, seed: 3, battle_s: 2700 })).runs;
  assert.ok(short.figures.games.median > 2 * run.figures.games.median);
});

await test("the roster tool is the command line's reader, with rows to translate", async () => {
  const path = `${ROOT}tests/fixtures/roster.csv`;
  const read = (text) => call("roster", { base64: Buffer.from(text).toString("base64") });
  const clean = readFileSync(path, "utf8");
  assert.deepEqual((await read(clean)).body, JSON.parse(vega(["roster", path]).stdout));
  const [{ row, column, value, code }] = (await read(clean.replace("1750", "x"))).body.faults;
  assert.deepEqual([row, column, value, code], [5, "points", "x", "bad_points"]);
  assert.equal((await call("roster", { base64: "é" })).body.field, "base64");
});

await test("every tool survives a misshapen file, and names the fault", async () => {
  for (const file of [{}, { ruleset: "vega", zones: [1, null], settings: 3 }]) {
    assert.notDeepEqual((await tool("check", { file })).faults, []);
    assert.equal((await call("rehearse", { file, runs: 1, seed: 1 })).status, 400);
    assert.equal((await call("practice", { file, speed: 2 })).status, 400);
    assert.ok((await call("deal_yields", { file })).status <= 400);
  }
});

await server.close();
