// Several servers on one database.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gather, Screen } from "../support/crowd.mjs";
import { sized, spread, stopPostgres } from "../support/faults.mjs";
import { watch } from "../support/live.mjs";
import {
  emptyDatabase,
  SANITIZED,
  serverFor,
  sql,
  startServer,
  until,
} from "../support/server.mjs";

let home;
before(async () => {
  home = await startServer();
});
after(() => home.close());

const gift = (by) => ({ type: "adjust", alliance: "blue", by, reason: "Best painted" });

/** They start at the same moment on an empty database. */
async function fleet(t, count, options) {
  const database = await emptyDatabase(home);
  return Promise.all(Array.from({ length: count }, () => serverFor(t, { database, ...options })));
}

/** Waits until exactly one of them writes the campaign, and returns it first. */
function writerFirst(servers) {
  return until(async () => {
    const written = await Promise.all(servers.map((one) => one.metric("vega_campaigns_written")));
    const writers = servers.filter((_, index) => written[index]);
    return writers.length === 1 && [...writers, ...servers.filter((one) => one !== writers[0])];
  }, "one writer");
}

test("a follower serves views and screens, and passes commands on", async (t) => {
  const servers = await fleet(t, 2, { binary: SANITIZED });
  const created = await servers[0].create();
  assert.equal(await created.on(servers[1]).do(gift(1)), 1, "the other knows its keys at once");
  const [writer, follower] = await writerFirst(servers);
  const [near, far] = [created.on(writer), created.on(follower)];
  const screen = new Screen(far, "r1");
  t.after(() => screen.close());

  const key = { "idempotency-key": "sheet 12" };
  const twice = await Promise.all([near, far].map((one) => one.send(gift(2), "referee", key)));
  assert.deepEqual([twice[0].body, twice[1].body], [{ seq: 2 }, { seq: 2 }]);
  assert.equal((await far.send(gift(3), "referee", key)).body.code, "key_reused");
  await far.do({ type: "void", seq: 1, reason: "Wrong side" });
  assert.equal((await far.view()).alliances.blue.pp, 2, "an answer is seen in the next view");
  await near.do(gift(5));
  await until(() => screen.view?.alliances.blue.pp === 7);

  await near.do(gift(-7));
  const refused = [
    [gift(-1)],
    [{ type: "move", army: "nobody" }],
    [{ type: "void", seq: 4, reason: "Its PP are spent" }],
    [gift(1), "r1"],
  ];
  for (const [command, who] of refused) {
    const [direct, passed] = [await near.send(command, who), await far.send(command, who)];
    assert.ok(direct.status >= 400);
    assert.deepEqual([passed.status, passed.body], [direct.status, direct.body]);
  }

  const commits = await writer.metric("vega_commits_total");
  const late = { type: "insert", at_ms: 0, command: gift(1), reason: "Found on a table" };
  await Promise.all([near, far, near, far, near, far].map((one) => one.do(late)));
  assert.equal((await near.view()).alliances.blue.pp, 6);
  const made = (await writer.metric("vega_commits_total")) - commits;
  assert.equal(made, 6, "a correction is answered without waiting for the next");
});

test("a revoked key is cut off on every server", async (t) => {
  const servers = await fleet(t, 3);
  const campaign = await servers[0].create();
  const card = await campaign.on(servers[1]).issue("referee", "Camille");
  // Unlike a key, a code that is typed by hand is looked up only among the cards heard of so far.
  const heard = async () =>
    (await campaign.on(servers[2]).get("keys")).keys.at(-1).card === card.card;
  await until(heard);
  const { key } = await servers[2].must("POST", "/join", { body: { code: card.code } });
  const watchers = await Promise.all(
    servers.map(({ url }) => watch(`${url}/api/v1${campaign.path}/live`, { key })),
  );
  for (const watcher of watchers) assert.equal(watcher.messages[0].you.id, "Camille");
  await campaign.call("DELETE", `keys/${card.card}`);
  await until(() => watchers.every((watcher) => watcher.closeCode === 1008));
  for (const server of servers) {
    assert.equal((await campaign.on(server).send(gift(1), "Camille")).status, 401);
  }
});

/** Fells the writer `count` times, and reports how long the others took to store a command. */
async function takeOver(t, count, fell, raise) {
  const servers = await fleet(t, 3);
  const crowd = await gather(t, servers[0], { servers, pauseMs: 40 });
  const waits = [];
  while (waits.length < count) {
    await sleep(Math.random() * 200);
    const [writer, follower] = await writerFirst(servers);
    await fell(writer);
    const began = performance.now();
    const headers = { "idempotency-key": `blow ${waits.length}` };
    const send = () => crowd.campaign.on(follower).send(gift(1), "referee", headers);
    await until(async () => (await send()).status === 200, "another server to write");
    waits.push(performance.now() - began);
    await raise(writer);
    await crowd.progress();
  }
  await crowd.audit();
  for (const server of servers) {
    await until(async () => (await crowd.campaign.on(server).view()).alliances.blue.pp === count);
  }
  t.diagnostic(`${count} times, ${crowd.acknowledged.size} commands; takeover: ${spread(waits)}`);
}

test("when the writer is killed another takes over", (t) =>
  takeOver(
    t,
    sized(4, 100),
    (writer) => writer.kill(),
    (writer) => writer.start(),
  ));

test("so it does when the writer freezes, and the thawed one writes nothing stale", (t) =>
  takeOver(
    t,
    sized(1, 20),
    (writer) => writer.process.kill("SIGSTOP"),
    (writer) => writer.process.kill("SIGCONT"),
  ));

test("they agree on one writer again after the database crashes", async (t) => {
  const servers = await fleet(t, 3);
  const crowd = await gather(t, servers[0], { servers });
  const waits = [];
  while (waits.length < sized(1, 20)) {
    await stopPostgres(home);
    waits.push(await crowd.progress());
    await writerFirst(servers);
  }
  t.diagnostic(`${waits.length} times; storing again after: ${spread(waits)}`);
  await crowd.audit();
});

test("a server does not write on a journal that was replaced under it", async (t) => {
  const [server] = await fleet(t, 1);
  const campaign = await server.create();
  await campaign.do(gift(1));
  await sql(
    server,
    "set session_replication_role = replica; update vega.journal set hash = sha256(hash)",
  );
  await sql(
    server,
    `select pg_terminate_backend(pid, 60000) from pg_stat_activity
     where datname = current_database() and pid <> pg_backend_pid()`,
  );
  const { status, body } = await campaign.send(gift(1));
  assert.equal(status, 503);
  assert.match(body.detail, /was it replaced/);
});
