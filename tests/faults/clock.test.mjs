// V1: the machine's clock jumps, the laptop sleeps, or the server stays off.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Screen } from "../support/crowd.mjs";
import { fakeClock } from "../support/faults.mjs";
import { emptyDatabase, example, serverFor, sql, startServer, until } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";

const MINUTE = 60;
const HOUR = 3600;
const DAY = 24 * HOUR;

let home;
before(async () => {
  home = await startServer();
});
after(() => home.close());

/** A running campaign on a server whose clock is the test's, and every view that a screen gets. */
async function underClock(t, options) {
  const clock = fakeClock(options);
  const server = await serverFor(t, { database: await emptyDatabase(home), env: clock.env });
  const campaign = await server.create(sizedCampaign());
  const seen = [];
  const screen = new Screen(campaign, "referee", [server], (view) => seen.push(view));
  t.after(() => screen.close());
  await campaign.do({ type: "advance", seconds: 30 * MINUTE });
  const began = performance.now();
  await campaign.do({ type: "start" });
  await until(() => screen.view?.clock.running);
  const playedMs = () => 30 * MINUTE * 1000 + performance.now() - began;
  return { clock, server, campaign, screen, seen, playedMs };
}

/** The clock stands where it was, and no screen has glimpsed what the gap would have produced. */
async function asksAbout(gapSeconds, { screen, seen, playedMs }) {
  const { clock } = await until(() => screen.view?.clock.outage && screen.view, "the question");
  assert.equal(clock.running, false);
  assert.ok(clock.now_ms >= 30 * MINUTE * 1000 && clock.now_ms <= playedMs(), `${clock.now_ms}`);
  assert.ok(Math.abs(clock.outage.gap_ms / 1000 - gapSeconds) < 2 * MINUTE);
  assert.deepEqual(new Set(seen.map((view) => view.zones.z2.stock)), new Set([0]));
}

test("a jump forward pauses the clock, and the referee can count the gap", async (t) => {
  const hall = await underClock(t);
  hall.clock.set(3 * HOUR);
  assert.equal((await hall.campaign.view()).zones.z2.stock, 0);
  await asksAbout(3 * HOUR, hall);
  await hall.server.restart();
  await hall.campaign.do({ type: "resume", seconds: 3 * HOUR });
  const { clock, zones } = await hall.campaign.view();
  assert.ok(clock.running && !clock.outage);
  assert.equal(zones.z2.stock, 3 * zones.z2.yield);
});

test("a jump back pauses it too, and it runs on from where it stood", async (t) => {
  const hall = await underClock(t);
  hall.clock.set(-24 * HOUR);
  // A command that comes at once is stored after the outage.
  const seq = await hall.campaign.do({ type: "adjust", alliance: "red", by: 1, reason: "Late" });
  assert.equal(seq, 4);
  await asksAbout(-24 * HOUR, hall);
  const stood = hall.screen.view.clock.now_ms;
  await hall.campaign.do({ type: "resume", seconds: 0 });
  await until(async () => (await hall.campaign.view()).clock.now_ms > stood);
  await hall.campaign.do({ type: "void", seq, reason: "Corrections cross the jump" });
  const { clock } = await hall.campaign.view();
  assert.ok(clock.running && clock.now_ms > stood && clock.now_ms <= hall.playedMs());
});

test("a jump that is put right leaves only the time that has passed to be counted", async (t) => {
  const hall = await underClock(t);
  hall.clock.set(HOUR);
  await asksAbout(HOUR, hall);
  hall.clock.set(0);
  await until(() => hall.screen.view.clock.outage.gap_ms <= hall.playedMs() - 29 * MINUTE * 1000);
  const { status, body } = await hall.campaign.send({ type: "resume", seconds: HOUR });
  assert.deepEqual([status, body.cause], [400, "over_gap"]);
});

test("a wrong date resolves no turn of a game played at a distance", async (t) => {
  const clock = fakeClock();
  const server = await serverFor(t, { database: await emptyDatabase(home), env: clock.env });
  const weekly = async () => {
    const campaign = await server.create(example("galaxy"));
    await campaign.do({ type: "schedule", every_s: 7 * DAY });
    await campaign.do({ type: "start" });
    return campaign;
  };
  const earlier = await weekly();
  await server.stop();
  clock.set(-30 * DAY);
  await server.start();
  await until(async () => (await earlier.view()).clock.outage);
  const later = await weekly();
  clock.set(0);
  for (const campaign of [earlier, later]) {
    await until(async () => (await campaign.view()).clock.outage?.gap_ms >= 0);
    await campaign.do({ type: "resume", seconds: 0 });
  }

  // Neither a step of seconds nor a week off stops it.
  const jumps = await server.metric("vega_clock_jumps_total");
  clock.set(30);
  await until(async () => (await server.metric("vega_clock_jumps_total")) > jumps);
  for (const campaign of [earlier, later]) assert.equal((await campaign.view()).turn, 1);
  await server.stop();
  clock.set(8 * DAY);
  await server.start();
  for (const campaign of [earlier, later])
    await until(async () => (await campaign.view()).turn === 2);
});

test("a small step back is no outage, and campaign time never goes back", async (t) => {
  const { clock, campaign } = await underClock(t);
  const earlier = (await campaign.view()).clock.now_ms;
  clock.set(-1);
  await until(async () => {
    const now = (await campaign.view()).clock;
    assert.ok(now.running && now.now_ms >= earlier);
    return now.now_ms > earlier + 100;
  });
});

test("a short sleep counts as play", async (t) => {
  const { clock, campaign } = await underClock(t, { sleeps: true });
  clock.set(5 * MINUTE);
  const view = await until(() => campaign.view().catch(() => {}));
  assert.ok(view.clock.running && view.clock.now_ms >= 35 * MINUTE * 1000);
});

test("a night's sleep does not", async (t) => {
  const hall = await underClock(t, { sleeps: true });
  hall.clock.set(9 * HOUR);
  await asksAbout(9 * HOUR, hall);
});

test("after more than ten minutes off, the clock stands at the last heartbeat", async (t) => {
  const hall = await underClock(t);
  const beaten = `select seen_wall_ms - wall_ms from vega.campaigns, vega.journal
    where seq = 2 and seen_seq = 2 and seen_wall_ms > wall_ms + 100`;
  const [ranMs] = await until(async () => (await sql(hall.server, beaten))[0], "a heartbeat");
  await hall.server.kill();
  hall.clock.set(45 * MINUTE);
  await hall.server.start();
  await asksAbout(45 * MINUTE, hall);
  assert.ok(hall.screen.view.clock.now_ms >= 30 * MINUTE * 1000 + Number(ranMs));
});

test("a paused campaign takes no notice", async (t) => {
  const { clock, campaign, server } = await underClock(t);
  await campaign.do({ type: "pause" });
  const earlier = await campaign.view();
  clock.set(12 * HOUR);
  await until(() => server.log.includes("its clock jumped"));
  await server.restart();
  assert.deepEqual(await campaign.view(), earlier);
});
