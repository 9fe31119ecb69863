// V17: an entry is given once and at its own moment, whatever becomes of the servers.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fakeClock } from "../support/faults.mjs";
import { emptyDatabase, serverFor, startServer, until } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";

const MINUTE = 60;
const prize = { type: "adjust", alliance: "red", by: 5, reason: "A prize" };
const inSeconds = (seconds) => `${new Date(Date.now() + seconds * 1000).toJSON().slice(0, 19)}Z`;

let home;
before(async () => {
  home = await startServer();
});
after(() => home.close());

const viewOnce = (campaign, holds) =>
  until(async () => {
    const view = await campaign.view();
    return holds(view) && view;
  });

test("two servers give an entry once", async (t) => {
  const database = await emptyDatabase(home);
  const servers = [await serverFor(t, { database }), await serverFor(t, { database })];
  const file = { ...sizedCampaign(), timetable: [{ at_ms: 200, command: prize }] };
  const campaign = await servers[0].create(file);
  await until(async () => (await campaign.on(servers[1]).call("GET", "view")).status === 200);
  await campaign.do({ type: "start" });
  for (const server of servers) await viewOnce(campaign.on(server), (view) => !view.timetable);
  await servers[0].kill();
  assert.equal(await campaign.on(servers[1]).do({ type: "pause" }), 3);
  assert.equal((await campaign.on(servers[1]).view()).alliances.red.pp, 5);
});

test("a restart gives what it passed over, and asks about a start that is long past", async (t) => {
  const clock = fakeClock();
  const server = await serverFor(t, { database: await emptyDatabase(home), env: clock.env });
  const campaign = await server.create(sizedCampaign());
  const add = [
    { at: inSeconds(10 * MINUTE), command: { type: "start" } },
    { at: inSeconds(40 * MINUTE), command: prize },
  ];
  await campaign.do({ type: "timetable", add });
  await server.kill();
  clock.set(60 * MINUTE);
  await server.start();
  const asking = await viewOnce(campaign, (view) => view.clock.outage);
  assert.equal(asking.clock.outage.since_wall_ms, Date.parse(add[0].at));
  assert.deepEqual([asking.clock.now_ms, asking.alliances.red.pp], [0, 0]);
  await campaign.do({ type: "resume", seconds: 50 * MINUTE });
  await server.restart();
  const { entries } = await campaign.get("history?type=adjust");
  assert.deepEqual(
    entries.map(({ at_ms, by }) => [at_ms, by]),
    [[Date.parse(add[1].at) - Date.parse(add[0].at), { role: "system", id: "1-2" }]],
  );
});
