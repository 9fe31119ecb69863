// Twilight through the binary: the odds, the bots, and the dice bot checked from outside.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Campaign, example, serverFor, vega } from "../support/server.mjs";
import { hurry, setScene } from "../support/twilight.mjs";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const face = (...parts) => 1 + (Number.parseInt(sha256(parts.join(":")).slice(0, 12), 16) % 10);
const odds = (attacker, defender, ...more) =>
  vega(["odds", "--attacker", attacker, "--defender", defender, ...more]);

test("vega odds gives the exact figures, and names what is wrong", () => {
  const { stdout } = odds("carrier=1,cruiser=2,fighter=3", "dreadnought=2", "--json");
  assert.deepEqual(
    Object.entries(JSON.parse(stdout)).map(([side, chance]) => `${side} ${chance.toFixed(9)}`),
    ["attacker 0.824231477", "draw 0.031050804", "defender 0.144717720"],
  );
  const even = odds("dreadnought=1,damaged:dreadnought=1", "cruiser=1,modifier=2");
  assert.match(String(even.stdout), /Attacker wins +28\.571%/);
  for (const [units, cause] of [
    ["frigate=1", /frigate/],
    ["cruiser", /reads like/],
    ["cruiser=two", /whole number/],
    ["fighter=41", /limit is 40 units/],
  ]) {
    const { status, stderr } = odds(units, "cruiser=1");
    assert.equal(status, 1);
    assert.match(String(stderr), cause);
  }
});

test("bots play the sample to a winner, the same for the same seed", () => {
  const input = JSON.stringify(example("twilight-mail"));
  const [first, second] = [1, 2].map(
    () => vega(["simulate", "-", "--seed", "3"], { input }).stdout,
  );
  assert.equal(String(first), String(second));
  const { finished, players, winner, goal, dice } = JSON.parse(first);
  assert.ok(finished && players[winner].vp >= goal);
  assert.equal(sha256(dice.seed), dice.commitment);
});

test("anybody can ask for odds, and check every roll once the seed is out", async (t) => {
  const server = await serverFor(t);
  const side = { units: { cruiser: 1 } };
  const body = { attacker: side, defender: side };
  const { draw } = await server.must("POST", "/rulesets/twilight/aids/odds", { body });
  assert.ok(Math.abs(draw - 0.25) < 1e-9);
  await assert.rejects(
    server.must("POST", "/rulesets/twilight/aids/generate", { body: { players: 3 } }),
    /not_found|404/,
  );

  const campaign = await server.create(example("twilight-mail"));
  const publicly = (path) => server.must("GET", `/campaigns/${campaign.id}/${path}`);
  await campaign.do({ type: "open_game" });
  const { commitment } = (await publicly("view")).dice;
  for (const player of ["ada", "bruno", "clara"])
    await campaign.do({ type: "roll", player, request: 1, count: 20 }, player);
  await campaign.do({ type: "end_game" });
  assert.equal((await campaign.view()).dice.seed, undefined);
  await campaign.do({ type: "reveal_seed" });

  const { seed } = (await publicly("view")).dice;
  assert.equal(sha256(seed), commitment);
  const { lines } = await publicly("log?type=rolled");
  assert.equal(lines.length, 3);
  for (const { request, player, faces, salt } of lines)
    assert.deepEqual(
      faces,
      Array.from({ length: 20 }, (_, die) => face(seed, request, player, die + 1, salt)),
    );
});

async function imported(server, archive) {
  const campaign = new Campaign(server, (await server.import(archive)).id, {}, []);
  await campaign.issue("referee", "referee");
  return campaign;
}

const rolls = async (campaign) => (await campaign.get("log?type=rolled&limit=1000")).lines;

test("a GM who rolls ahead in a copy of the game learns nothing", async (t) => {
  const campaign = await (await serverFor(t)).create(example("twilight-mail"));
  await campaign.do({ type: "open_game" });
  const copy = await imported(await serverFor(t), await campaign.get("export"));
  for (const each of [copy, campaign])
    await each.do({ type: "roll", player: "ada", request: 1, count: 30 });
  assert.notDeepEqual((await rolls(copy))[0].faces, (await rolls(campaign))[0].faces);
});

test("a game of 1.0 keeps its faces through a correction, and rolls with a salt from then on", async (t) => {
  const archive = readFileSync(new URL("../journals/twilight-mail-1.0.vega", import.meta.url));
  const campaign = await imported(await serverFor(t), archive);
  await campaign.do({ type: "request_roll", players: ["ada"], reason: "Storm" });
  const request = Number(Object.keys((await campaign.view()).dice.requests).at(-1));
  await campaign.do({ type: "roll", player: "ada", request, count: 20 });
  const before = await rolls(campaign);
  const command = { type: "post_news", title: "Welcome" };
  await campaign.do({ type: "insert", at_ms: 0, command, reason: "Forgotten" });
  await campaign.do({ type: "end_game" });
  await campaign.do({ type: "reveal_seed" });

  const [{ dice }, after] = [await campaign.view(), await rolls(campaign)];
  const shown = (lines) => lines.map(({ faces, salt }) => [faces, salt]);
  assert.deepEqual(shown(after), shown(before));
  assert.deepEqual(
    after.filter(({ salt }) => salt),
    after.slice(-1),
  );
  assert.ok(after.length > 6);
  for (const { request, player, faces, salt } of after)
    assert.deepEqual(
      faces,
      faces.map((_, die) => face(dice.seed, request, player, die + 1, ...(salt ? [salt] : []))),
    );
});

test("the offers to move and to land say which battle would follow", async (t) => {
  const campaign = await (await serverFor(t)).create(example("twilight-mail"));
  await campaign.do({ type: "open_game" });
  const [player] = (await hurry(campaign, ({ stage }) => stage === "action")).waiting;
  const enemy = player === "ada" ? "bruno" : "ada";
  const { home, target, planet } = await setScene(campaign, player, enemy, { cruiser: 2 });
  const modifier = { type: "add_modifier", player, lasts: "game", reason: "Drill" };
  await campaign.do({ ...modifier, by: 2, unit: "dreadnought", theatre: "space" });
  await campaign.do({ ...modifier, by: 1, unit: "infantry", system: target });
  await campaign.do({ ...modifier, by: 3, system: home });
  await campaign.do({ type: "activate", player, system: target });

  const { defender, odds } = (await campaign.view(player)).legal.move_units.battle;
  assert.deepEqual([defender, odds.defender.units], [enemy, { cruiser: 2 }]);
  assert.deepEqual([odds.attacker.units, odds.attacker.modifiers], [{}, { dreadnought: 2 }]);

  await campaign.do({ type: "set_units", system: target, player: enemy, units: {} });
  await campaign.do({ type: "set_units", planet, units: { tank: 1 } });
  assert.equal((await campaign.view(player)).legal.move_units.battle, undefined);
  const moves = [{ from: home, units: { war_sun: 1, carrier: 1, fighter: 3, infantry: 5 } }];
  await campaign.do({ type: "move_units", player, moves });
  const { legal_of } = await hurry(campaign, ({ stage }) => stage === "landing");
  const ground = legal_of[player].land.battles[planet].odds;
  assert.deepEqual(
    [ground.defender.units, ground.attacker.modifiers],
    [{ tank: 1 }, { infantry: 1 }],
  );
});
