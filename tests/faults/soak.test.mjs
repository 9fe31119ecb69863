// Two campaign days at ten times the usual size, with screens, corrections, questions and backups.
import assert from "node:assert/strict";
import { Agent } from "node:http";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Screen } from "../support/crowd.mjs";
import { sized } from "../support/faults.mjs";
import { scratchFolder, serverFor, until, vegaAsync } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";

const SECONDS = 48 * 3600;
const ROUNDS = sized(8, 64);
const TURNS = sized(60, 360);
const SCREENS = sized(6, 30);
const SENDERS = 30;
const MB = 1 << 20;

let seed = 1;
function pick(choices) {
  seed = (seed * 48271) % 2147483647;
  return choices[seed % choices.length];
}

/** Armies go where they may, many at a time, and then every battle is fought. */
async function playRound(campaign, give) {
  await give({ type: "round" });
  const { round, zones, armies, space } = await campaign.view();
  const act = async (army) => {
    const to = pick((zones[armies[army].at] ?? space).reach);
    if (await give({ type: "move", army, to, out_of_turn: true })) return;
    await give({ type: "reveal", army, to: pick(["nobody", "alliance", "everyone"]) });
  };
  const fight = async ([zone, { attacker, defender }]) => {
    const vp = { [attacker]: pick([300, 900]), [defender]: pick([300, 700]) };
    await give({ type: "begin", zone });
    assert.ok(await give({ type: "result", zone, vp }));
  };
  await Promise.all(round.order.slice(0, TURNS).map(act));
  await Promise.all(Object.entries((await campaign.view()).battles).map(fight));
  assert.ok(await give({ type: "advance", seconds: SECONDS / ROUNDS }));
}

/** All of these read the past. */
async function lookBack(campaign) {
  const seq = await campaign.do({ type: "adjust", alliance: "red", by: 1, reason: "A slip" });
  await campaign.do({ type: "void", seq, reason: "A slip" });
  await campaign.get("history?limit=20");
  await campaign.get("statement?account=army:a1", "a1");
  await campaign.get("export");
}

test("memory is flat over two campaign days, but for the past in proportion to the journal", async (t) => {
  const server = await serverFor(t, { args: ["--backup", scratchFolder()] });
  const campaign = await server.create(sizedCampaign({ zones: 200, armies: 360 }));
  const viewers = Array.from({ length: SCREENS }, (_, n) => (n % 2 ? `a${n}` : "public"));
  const screens = ["referee", ...viewers].map((who) => new Screen(campaign, who));
  const agent = new Agent({ keepAlive: true, maxSockets: SENDERS });
  t.after(() => {
    for (const screen of screens) screen.close();
    agent.destroy();
  });
  const give = async (body) => {
    const { status } = await campaign.call("POST", "commands", { body, agent });
    assert.ok(status === 200 || status === 409, `${body.type} got ${status}`);
    return status === 200;
  };
  const past = () => server.metric("vega_past_bytes");
  const resident = async () =>
    ((await server.metric("process_resident_memory_bytes")) - (await past())) / MB;
  const atRest = async () => {
    for (const screen of screens) await screen.agreesWith(server);
    await until(async () => (await screens[0].watcher.ping()).backup.behind === 0, "a backup");
    // Freed memory goes back to the system every 3 s, and the long form prints its marks as figures.
    await sleep(sized(0, 4500));
    return resident();
  };

  const marks = [];
  for (let round = 1; round <= ROUNDS; round++) {
    await playRound(campaign, give);
    if (round % sized(2, 8) === 0) await lookBack(campaign);
    if (round % (ROUNDS / sized(2, 4)) === 0) marks.push(await atRest());
    // The wifi drops every screen.
    if (round < ROUNDS) for (const { watcher } of screens) watcher.close();
  }
  const { seq, clock } = await campaign.view();
  t.diagnostic(`${seq} commands; other MB: ${marks.map((mark) => mark.toFixed(1)).join(", ")}`);
  const [held, { length }] = [await past(), await campaign.get("export")];
  t.diagnostic(
    `the past: ${(held / MB).toFixed(1)} MB; the export: ${(length / MB).toFixed(1)} MB`,
  );
  assert.ok(held > length && held < 4 * length, `${held} bytes for an export of ${length}`);
  assert.equal(clock.now_ms, SECONDS * 1000);
  await until(async () => (await resident()) < marks[0] + 4, "memory to be what it was", 10_000);
  assert.equal((await vegaAsync(["verify", ...server.storage])).status, 0);
});
