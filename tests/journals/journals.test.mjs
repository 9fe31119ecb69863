// Journals written by earlier builds still open, and still say what they said. See make.mjs.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Campaign, serverFor, vega } from "../support/server.mjs";

const read = (name) => readFileSync(new URL(name, import.meta.url));
const samples = readdirSync(new URL(".", import.meta.url)).filter((name) => name.endsWith(".vega"));

test("every built-in example has a sample", async (t) => {
  const { rulesets } = await (await serverFor(t)).must("GET", "/rulesets");
  const sampled = new Set(samples.map((name) => name.replace(/-[\d.]+\.vega$/, "")));
  assert.deepEqual(sampled, new Set(rulesets.flatMap(({ examples }) => examples)));
});

test("every format of export has a sample", async (t) => {
  const formatOf = (file) => file.readUInt32LE("vega campaign\n".length);
  const latest = formatOf(await (await (await serverFor(t)).create()).get("export"));
  const all = Array.from({ length: latest }, (_, index) => index + 1);
  assert.deepEqual(new Set(samples.map(read).map(formatOf)), new Set(all));
});

/** A later version may show more than was recorded, but nothing different. */
function within(recorded, view) {
  if (recorded?.constructor !== Object || view?.constructor !== Object) return view;
  return Object.fromEntries(
    Object.keys(recorded).map((key) => [key, within(recorded[key], view[key])]),
  );
}

/** Galaxy 1.0 offered spies every sector of a race in reach. G6 gives them only those in reach. */
function mended(recorded) {
  for (const { options } of Object.values(recorded.races ?? {})) {
    const { enemy, reach } = options.sectors;
    options.sectors.enemy = enemy.filter((sector) => reach.includes(sector));
  }
  return recorded;
}

for (const sample of samples) {
  test(`${sample} verifies, opens as it was recorded, and goes on`, async (t) => {
    const { status, stdout, stderr } = vega(["verify", "--file", "-"], { input: read(sample) });
    assert.equal(status, 0, stdout + stderr);
    assert.match(stdout, /^\w+: \d+ rows, 0 faults, 0 that [^\n]*\n$/);

    const server = await serverFor(t);
    const campaign = new Campaign(server, (await server.import(read(sample))).id, {}, []);
    await campaign.issue("referee", "referee");
    const recorded = mended(JSON.parse(read(sample.replace(/vega$/, "json"))));
    assert.deepEqual(within(recorded, await campaign.view()), recorded);
    assert.ok((await campaign.get("history")).entries.some((entry) => entry.correction));
    assert.equal(await campaign.do({ type: "start" }), recorded.seq + 1);
  });
}

/** Each army's games and the end of its last, from the log alone. The sample has no spectator. */
async function assertGamesAsLogged(campaign, route = "view", until_ms = Infinity) {
  const { lines } = await campaign.get("log?type=battle_ended");
  const games = lines.filter((line) => "margin" in line && line.at_ms <= until_ms);
  assert.ok(games.length > 0);
  for (const [id, army] of Object.entries((await campaign.get(route)).armies)) {
    const own = games.filter(({ commanders }) => id in commanders);
    const waits = !army.engaged && !army.contingent && !army.retired;
    assert.equal(army.games, own.length, id);
    assert.equal(army.waiting_since_ms, waits ? (own.at(-1)?.at_ms ?? 0) : undefined, id);
  }
  return games;
}

test("a Vega III campaign of 1.0 has its games and waits, through restarts and corrections", async (t) => {
  const server = await serverFor(t);
  const { id } = await server.import(read("vega-iii-1.0.vega"));
  const campaign = new Campaign(server, id, {}, []);
  await campaign.issue("referee", "referee");
  const [{ at_ms }] = await assertGamesAsLogged(campaign);
  await server.restart();
  await assertGamesAsLogged(campaign);
  await assertGamesAsLogged(campaign, `past?at_ms=${at_ms}`, at_ms);

  const reason = "Left out";
  const command = { type: "adjust", alliance: "red", by: 1, reason };
  await campaign.do({ type: "insert", at_ms, command, reason });
  await assertGamesAsLogged(campaign);
  await campaign.do({ type: "advance", seconds: 60 });
  await server.restart();
  await assertGamesAsLogged(campaign);
  const { stdout } = vega(["verify", ...server.storage]);
  assert.match(stdout, /0 faults/);
  assert.doesNotMatch(stdout, /record/);
});
