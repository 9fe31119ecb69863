// The past that each server keeps in memory: it follows the journal whoever writes it, is the same
// after a restart or an import, and stays within its bound.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  emptyDatabase,
  ORGANISER,
  SANITIZED,
  serverFor,
  startServer,
  until,
} from "../support/server.mjs";

const writer = await startServer({ binary: SANITIZED });
after(() => writer.close());

const reason = "A test";
const adjust = (by) => ({ type: "adjust", army: "r1", by, reason });
const ROUTES = [
  ["history?limit=30"],
  ["history?about=r1&offset=3"],
  ["log?limit=1000", "public"],
  ["log?about=r1", "r1"],
  ["statement?account=army:r1", "r1"],
  ["past?at_ms=3600000"],
  ["timelapse?frames=3", "public"],
];
const readAll = (campaign) => Promise.all(ROUTES.map((route) => campaign.get(...route)));
const caughtUp = (campaign, seq) => until(async () => (await campaign.view()).seq === seq);

test("every server tells the same past, whether it has followed or read it afresh", async (t) => {
  const campaign = await writer.midGame(undefined, { hours: 3 });
  const follower = campaign.on(await serverFor(t, { database: writer.connection }));
  await Promise.all([readAll(campaign), readAll(follower)]);

  // Corrections share their commits with other commands, while questions come from all sides.
  const late = await follower.do({ type: "insert", at_ms: 1000, command: adjust(40), reason });
  const undo = async (through, by) =>
    through.do({ type: "void", seq: await through.do(adjust(by)), reason });
  await Promise.all([
    ...[1, 2, 3, 4].flatMap((by) => [
      undo(campaign, by),
      undo(follower, by),
      campaign.do(adjust(by)),
    ]),
    ...[campaign, follower, campaign, follower].map(readAll),
  ]);
  const amended = await campaign.do({ type: "amend", seq: late, command: adjust(70), reason });
  await readAll(campaign);
  await caughtUp(follower, await campaign.do({ type: "void", seq: amended, reason }));

  const told = await readAll(campaign);
  const adjusted = told[4].lines.filter((line) => line.reason === reason).map(({ by }) => by);
  assert.deepEqual(adjusted.sort(), [1, 2, 3, 4, 40]);
  assert.deepEqual(await readAll(follower), told);
  const elsewhere = await serverFor(t, { database: await emptyDatabase(writer) });
  await elsewhere.import(await writer.must("GET", `${campaign.path}/export`, { key: ORGANISER }));
  assert.deepEqual(await readAll(campaign.on(elsewhere)), told);
});

test("work that would pass the memory bound is refused in words, and play goes on", async (t) => {
  const database = await emptyDatabase(writer);
  const server = await serverFor(t, { binary: SANITIZED, database, args: ["--memory", "1"] });
  const [small, large] = [await server.create(), await server.midGame(undefined, { hours: 16 })];
  const undo = { type: "void", seq: await large.do(adjust(1)), reason };
  for (const answer of [large.call("GET", "log"), large.preview(undo), large.send(undo)]) {
    const { status, body } = await answer;
    assert.deepEqual([status, body.code, body.cause], [413, "too_large", "memory"]);
    assert.match(body.detail, /1 MB.*--memory/);
  }
  await large.do(adjust(2));
  await small.do({ type: "void", seq: await small.do(adjust(1)), reason });
  assert.equal((await small.get("history")).total, 2);

  server.args = [];
  await server.restart();
  await large.do(undo);
});
