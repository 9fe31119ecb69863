// A very long campaign still does everything, and a screen is served meanwhile.
import assert from "node:assert/strict";
import { Agent } from "node:http";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Screen } from "../support/crowd.mjs";
import { sized, spread } from "../support/faults.mjs";
import { emptyDatabase, serverFor, until, vegaAsync } from "../support/server.mjs";

const COMMANDS = sized(1000, 100_000);
const SENDERS = 32;
const PING_MS = 50;

async function fill(campaign) {
  const agent = new Agent({ keepAlive: true });
  const body = { type: "adjust", alliance: "red", by: 1, reason: "Best painted" };
  let sent = 0;
  const sender = async () => {
    while (sent++ < COMMANDS) {
      assert.equal((await campaign.call("POST", "commands", { body, agent })).status, 200);
    }
  };
  await Promise.all(Array.from({ length: SENDERS }, sender)).finally(() => agent.destroy());
}

test(`a campaign of ${COMMANDS} commands`, async (t) => {
  const server = await serverFor(t);
  const campaign = await server.create();
  await fill(campaign);
  const screen = new Screen(campaign, "referee");
  t.after(() => screen.close());
  await until(() => screen.view);

  const timed = async (what, work) => {
    const began = performance.now();
    const result = await work();
    t.diagnostic(`${what}: ${Math.round(performance.now() - began)} ms`);
    return result;
  };
  const pongs = [];
  let working = true;
  const pinging = (async () => {
    for (; working; await sleep(PING_MS)) {
      const asked = performance.now();
      await screen.watcher.ping();
      pongs.push(performance.now() - asked);
    }
  })();

  const undo = { type: "void", seq: 1, reason: "The very first was wrong" };
  const send = () => campaign.send(undo, "referee", { "idempotency-key": "undo" });
  await timed("voiding the first", () => until(async () => (await send()).status === 200));
  const history = await timed("a page of history", () => campaign.get("history?limit=20"));
  assert.equal(history.entries[0].seq, COMMANDS + 1);
  const file = await timed("export", () => campaign.get("export"));
  const verdict = await timed("verify", () => vegaAsync(["verify", ...server.storage]));
  assert.equal(verdict.status, 0, verdict.stdout);
  working = false;
  await pinging;
  t.diagnostic(`a screen's pings meanwhile: ${spread(pongs)}`);

  const spare = await serverFor(t, { database: await emptyDatabase(server) });
  await timed(`import of ${(file.length / 1e6).toFixed(1)} MB`, () => spare.import(file));
  await spare.kill();
  await timed("restart", () => spare.start());
  await screen.agreesWith(spare);
  assert.equal(screen.view.alliances.red.pp, COMMANDS - 1);
  await spare.stop();
});
