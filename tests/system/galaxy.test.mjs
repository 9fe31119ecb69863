// What Galaxy needs of the real server: its deadlines, and its bots from the command line.
import assert from "node:assert/strict";
import { test } from "node:test";
import { example, serverFor, until, vega } from "../support/server.mjs";

const SPEED = 3600;
const reports = async (campaign) => (await campaign.get("log?type=turn_resolved", "public")).lines;

test("a deadline that passes while the server is down is met once it is back", async (t) => {
  const server = await serverFor(t);
  const campaign = await server.create({ ...example("galaxy"), settings: { speed: SPEED } });
  await campaign.do({ type: "pause" });
  const { clock, races } = await campaign.view();
  const [sector] = races.swarm.options.sectors.reach;
  await campaign.do({ type: "orders", race: "swarm", orders: [{ do: "expand", sector }] }, "swarm");

  // On a slow machine the deadline may come before the kill: the wait is then doubled.
  for (let waitMs = 500; ; waitMs *= 2) {
    const { now_ms } = (await campaign.view()).clock;
    await campaign.do({ type: "schedule", deadline_ms: now_ms + waitMs * SPEED });
    const began = Date.now();
    await campaign.do({ type: "start" });
    const started = Date.now();
    await server.kill();
    const inTime = Date.now() < began + waitMs;
    await until(() => Date.now() > started + waitMs);
    const restarted = Date.now();
    await server.start();
    await until(async () => (await reports(campaign)).length > 0);
    const [resolution] = (await campaign.get("history?type=resolve")).entries;
    if (inTime) {
      assert.ok(resolution.wall_ms >= restarted);
      break;
    }
    await campaign.do({ type: "pause" });
    await campaign.do({ type: "void", seq: resolution.seq, reason: "Too early" });
  }

  const view = await campaign.view("public");
  assert.deepEqual(
    (await reports(campaign)).map(({ turn, trigger }) => [turn, trigger]),
    [[1, "deadline"]],
  );
  assert.equal(view.sectors[sector].owner, "swarm");
  assert.deepEqual(view.sealed, { round: 2 });
  assert.ok(view.clock.running && !view.clock.outage && view.clock.now_ms > clock.now_ms);
});

test("bots play the example to a win, the same for the same seed", () => {
  const input = JSON.stringify(example("galaxy"));
  const [first, again, other] = ["1", "1", "2"].map(
    (seed) => vega(["simulate", "-", "--seed", seed], { input }).stdout,
  );
  assert.equal(first, again);
  assert.notEqual(first, other);
  const { finished, winner, races, goal } = JSON.parse(first);
  assert.ok(finished && races[winner].sectors >= goal);
});
