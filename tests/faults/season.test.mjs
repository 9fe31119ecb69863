// V19: a season on a laptop that is mostly off.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeClock } from "../support/faults.mjs";
import { startChannels } from "../support/notices.mjs";
import { example, serverFor, until, vega } from "../support/server.mjs";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

test("deadlines keep their dates while the server is off or the clock paused", async (t) => {
  const [clock, channels] = [fakeClock(), await startChannels()];
  t.after(channels.close);
  const server = await serverFor(t, { env: { ...clock.env, ...channels.env } });
  const today = Math.floor(Date.now() / 1000) * 1000;
  // From the second on they are an hour earlier, as they are once summer time begins.
  const dates = [1, 2, 3, 4, 5, 6, 7].map((week) => today + week * 7 * DAY - (week > 1) * HOUR);
  const deadlines = dates.map((date) => `${new Date(date).toJSON().slice(0, 19)}Z`);
  const campaign = await server.create({ ...example(), settings: { season: { deadlines } } });

  const switchOnAt = async (date) => {
    await server.kill();
    clock.set(Math.round((date - Date.now()) / 1000));
    await server.start();
  };
  const viewOnce = (holds) =>
    until(async () => {
      const view = await campaign.view();
      return holds(view) && view;
    });
  const dateOf = ({ clock }, at) => {
    const { at_ms, wall_ms } = clock.dates.findLast(({ at_ms }) => at_ms <= at);
    return wall_ms + at - at_ms;
  };
  const told = (sentence) =>
    until(() => channels.calls.some(({ content }) => sentence.test(content)), `${sentence}`);

  assert.deepEqual((await campaign.view()).clock.dates, []);
  const wish = { address: `${channels.prefix}club`, language: "en" };
  const body = { ...wish, topics: ["move", "report", "deadline"] };
  assert.equal((await campaign.call("PUT", "notices/webhook", { body })).status, 200);
  await campaign.do({ type: "place", army: "b1", to: "7", reason: "Set-up" });
  await campaign.do({ type: "start" });
  await campaign.do({ type: "plan", army: "r1", to: "7" }, "r1");
  const game = { type: "report_game", army: "r2", opponent: "b2", outcome: "won" };
  const early = await campaign.send({ ...game, on: deadlines[0].slice(0, 10) }, "r2");
  assert.equal(early.body.field, "on");
  await campaign.do(game, "r2");
  await told(/A game with .* awaits your confirmation/);

  await switchOnAt(dates[0] - 5 * HOUR);
  await told(/The deadline is in 5 h/);

  await switchOnAt(dates[2] + DAY);
  const back = await viewOnce((view) => dateOf(view, view.round.deadline_ms) === dates[3]);
  assert.deepEqual([back.clock.running, back.clock.outage], [true, undefined]);
  assert.deepEqual([back.round.number, dateOf(back, back.battles[7].play_by_ms)], [2, dates[3]]);
  const { entries } = await campaign.get("history");
  const own = entries.filter(({ by, seq }) => by.role === "system" && seq > 3);
  assert.deepEqual(
    own
      .sort((a, b) => a.seq - b.seq)
      .map(({ command, wall_ms, at_ms }) => [command.type, wall_ms, dateOf(back, at_ms)]),
    [
      ["close_round", dates[0], dates[0]],
      ["move", dates[0], dates[0]],
      ["round", dates[0], dates[0]],
      ["put_off", dates[1], dates[1]],
      ["put_off", dates[2], dates[2]],
    ],
  );
  await told(/moves are out/);
  await told(/You have a battle/);

  await campaign.do({ type: "pause" });
  await switchOnAt(dates[3] + 2 * DAY);
  const on = new Date(dates[3] + 2 * DAY).toJSON().slice(0, 10);
  await campaign.do({ ...game, opponent: "g1", on }, "r2");
  await campaign.do({ type: "start" });
  const later = await campaign.view();
  assert.deepEqual([later.round.number, dateOf(later, later.round.deadline_ms)], [2, dates[4]]);
  assert.equal(dateOf(later, later.battles[7].opened_ms), dates[0]);

  // The date that a referee has just played is not used again.
  await switchOnAt(dates[4] - HOUR);
  await campaign.do({ type: "close_round" });
  const last = await campaign.view();
  assert.deepEqual([last.battles, dateOf(last, last.round.deadline_ms)], [{}, dates[5]]);
  assert.match(vega(["verify", ...server.storage]).stdout, /0 faults, 0 that/);
});
