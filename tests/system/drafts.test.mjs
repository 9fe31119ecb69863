// Drafts on the server, and another file for a campaign that has not started.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { watchAs } from "../support/live.mjs";
import {
  example,
  ORGANISER,
  SANITIZED,
  serverFor,
  sql,
  startServer,
  until,
  vega,
} from "../support/server.mjs";

const server = await startServer({ binary: SANITIZED });
const second = await startServer({ database: server.connection });
after(() => second.close().then(() => server.close()));

const call = (method, path, body, at = server) => at.call(method, path, { key: ORGANISER, body });
const must = (method, path, body) => server.must(method, path, { key: ORGANISER, body });
const save = (id, version, file, at) => call("PUT", `/drafts/${id}`, { version, file }, at);
const index = () => readFileSync(`${server.data}/exports/index.json`, "utf8");
const refile = (campaign, file, changes, at) =>
  call("PUT", `${campaign.path}/file`, { file, changes }, at);

test("of two saves from one version, on two servers, one is told to read again", async () => {
  const file = { ...example(), zones: [], name: "'); é" };
  const { version } = (await save("twosaves", 0, file)).body;
  assert.equal((await save("twosaves", 0, file)).body.code, "stale");
  const answers = await Promise.all(
    [server, second].map((at, n) => save("twosaves", version, { ...file, name: `${n}` }, at)),
  );
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
  const won = answers.findIndex(({ status }) => status === 200);
  const stored = await must("GET", `/drafts/twosaves?unless=${version}`);
  assert.deepEqual(stored.file, { ...file, name: `${won}` });
  assert.equal((await must("GET", `/drafts/twosaves?unless=${stored.version}`)).file, undefined);
  const made = await call("POST", "/drafts/twosaves/campaign", { version: stored.version });
  assert.equal(made.body.faults[0].place, "zones");
  assert.equal((await call("DELETE", `/drafts/twosaves?version=${version}`)).body.code, "stale");

  await must("DELETE", "/drafts/twosaves");
  await save("twosaves", 0, file);
  for (const old of [version, stored.version])
    assert.equal((await save("twosaves", old, file)).body.code, "stale");
  await must("DELETE", "/drafts/twosaves");
});

test("drafts are bounded, and their ids can name files", async () => {
  const file = { ruleset: "vega" };
  for (const id of ["short", "toolongid", "UPPERCAS", "a.b.c.de"])
    assert.equal((await save(id, 0, file)).status, 404);
  assert.equal((await save("unknowns", 0, { ruleset: "chess" })).body.field, "file.ruleset");
  assert.equal((await save("verylong", 0, { ...file, about: "x".repeat(1 << 20) })).status, 413);
  await sql(
    server,
    `insert into vega.drafts overriding user value
     select 'many' || n, 0, 'vega', '', 0, 0, '{}' from generate_series(1, 100) n`,
  );
  assert.equal((await save("onetoomu", 0, file)).body.cause, "too_many_drafts");
  await sql(server, "delete from vega.drafts");
});

test("however many create it, there is one campaign; a draft's names go with it", async () => {
  const file = { ...example(), name: "Once" };
  const { version } = (await save("onlyonce", 0, file)).body;
  const answers = await Promise.all(
    [server, second, server, second].map((at) =>
      call("POST", "/drafts/onlyonce/campaign", { version }, at),
    ),
  );
  const made = answers.filter(({ status }) => status === 201);
  assert.deepEqual([made.length, made[0].body.id, made[0].body.cards.length], [1, "onlyonce", 19]);
  assert.deepEqual(await must("GET", "/drafts"), { drafts: [] });

  await save("onlyonce", 0, { ...file, about: "Zénobie" });
  await save("discards", 0, { ...file, about: "Xanthippe" });
  await must("PATCH", "/venue", { wifi: { name: "Hall" } });
  assert.match(index(), /Zénobie.*Xanthippe/s);
  await must("DELETE", "/drafts/discards");
  assert.doesNotMatch(index(), /Xanthippe/);
  await must("DELETE", "/campaigns/onlyonce?name=Once");
  assert.doesNotMatch(index(), /Zénobie/);
  assert.deepEqual(await must("GET", "/drafts"), { drafts: [] });
});

/** Without r2, with a newcomer, and with a CT on table 2. */
function otherFile() {
  const file = { ...example(), name: "Second thoughts" };
  file.armies = file.armies.map((army) => (army.id === "r2" ? { ...army, id: "new" } : army));
  file.zones[1].features = ["ct"];
  return file;
}

test("another file keeps the address, the cards and the entries, and drops none unasked", async (t) => {
  const campaign = await server.create();
  const late = { name: "Late", commander: "Zoé", alliance: "red", points: 1000 };
  await campaign.do({ type: "enlist", army: "late", ...late });
  await campaign.do({ type: "here", army: "r1" }, "r1");
  const seq = await campaign.do({ type: "here", army: "r2" }, "r2");
  const before = await campaign.view();
  const screen = await watchAs(campaign.on(second), "r1");
  const file = otherFile();

  assert.equal((await refile(campaign, { ...file, zones: [] })).body.faults[0].place, "zones");
  assert.equal((await refile(campaign, example("galaxy"))).status, 400);
  const forged = { type: "insert", at_ms: 0, command: { type: "prepare", file }, reason: "Mine" };
  for (const command of [forged, forged.command])
    assert.equal((await campaign.send(command)).status, 403);
  const { code, conflicts } = (await refile(campaign, file)).body;
  assert.deepEqual([code, conflicts.map((it) => it.seq)], ["history_conflict", [seq]]);
  assert.deepEqual(await campaign.view(), before);

  await until(async () => (await campaign.on(second).view()).seq === seq);
  const saved = await refile(campaign, file, [{ seq }], second);
  assert.equal(saved.status, 200);
  // Either server may be the writer, and the other follows.
  await until(async () => (await campaign.view()).seq === saved.body.seq);
  await until(() => screen.view.name === file.name && screen.view.armies.new);
  const { armies, zones } = await campaign.view();
  assert.deepEqual(
    [armies.r1.here, armies.late.commander, armies.r2, zones[2].features],
    [true, "Zoé", undefined, ["ct"]],
  );
  await until(async () => (await campaign.send({ type: "here", army: "r2" }, "r2")).status === 401);
  assert.deepEqual(await campaign.get("file"), file);

  const third = { ...file, name: "Third thoughts" };
  const last = (await refile(campaign, third)).body.seq;
  assert.deepEqual([await campaign.get("file"), (await campaign.view()).name], [third, third.name]);
  await campaign.do({ type: "start" });
  assert.equal((await refile(campaign, file)).body.cause, "started");
  await campaign.do({ type: "advance", seconds: 7200 });
  await campaign.do({ type: "pause" });
  assert.equal((await refile(campaign, file)).body.cause, "started");
  await campaign.do({ type: "void", seq: 1, reason: "Never came" });
  assert.equal((await campaign.get("past?at_ms=0")).name, third.name);
  await campaign.do({ type: "void", seq: last, reason: "The second was better" });
  assert.deepEqual([await campaign.get("file"), (await campaign.view()).name], [file, file.name]);

  const verified = vega(["verify", ...server.storage]);
  assert.equal(verified.status, 0, verified.stdout);
  assert.doesNotMatch(verified.stdout, /Today's rules/);
  const spare = await serverFor(t);
  await spare.must("POST", "/import", { key: ORGANISER, body: await campaign.get("export") });
  assert.deepEqual(await campaign.on(spare).view("r1"), await campaign.view("r1"));
});

test("an entry that was dropped at the desk stays dropped, wherever the new file has it", async () => {
  const entry = (title) => ({ at_ms: 60_000, title, command: { type: "pause" } });
  const campaign = await server.create({ ...example(), timetable: [entry("Lunch")] });
  await campaign.do({ type: "timetable", drop: [(await campaign.view()).timetable[0].id] });
  const timetable = [entry("Tea"), entry("Lunch")];
  assert.equal((await refile(campaign, { ...example(), timetable })).status, 200);
  assert.deepEqual(
    (await campaign.view()).timetable.map(({ title }) => title),
    ["Tea"],
  );
});
