// Who waits for whom: slow work beside quick work, work whose asker has gone, and a card that meets
// a correction. Locks in PostgreSQL hold each piece of work where the test wants it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { example, ORGANISER, SANITIZED, sql, startServer, until } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";
import { exchange, head, refused, Wire } from "../support/wire.mjs";

const server = await startServer({ binary: SANITIZED });
after(() => server.close());
const campaign = await server.create(sizedCampaign());

/** Returns the way to let go. */
async function lock(t, what) {
  const locker = spawn("psql", ["-XqAt", "-d", server.connection]);
  locker.stdin.write(`begin; lock ${what}; select 1;\n`);
  await once(locker.stdout, "data");
  t.after(() => locker.kill());
  return () => locker.stdin.end();
}

const blocked = async () =>
  Number((await sql(server, "select count(*) from pg_locks where not granted"))[0]);

/** Sends a request, and leaves its answer unread. */
async function begin(line, key, body = "") {
  const headers = [`Content-Length: ${body.length}`];
  if (key) headers.push(`Authorization: Bearer ${key}`);
  return (await Wire.open(server)).send(head(line, ...headers), body);
}

/** It would take far longer than its test. */
function beginRehearsal() {
  const file = sizedCampaign({ zones: 400, armies: 800 });
  const body = JSON.stringify({ file, runs: 20, seed: 1 });
  return begin("POST /api/v1/rulesets/vega/tools/rehearse", ORGANISER, body);
}

const generate = () =>
  server.call("POST", "/rulesets/galaxy/tools/generate", { key: ORGANISER, body: { races: 2 } });

test("a rehearsal holds up nobody's odds or log, and ends when its asker goes", async () => {
  const rehearsal = await beginRehearsal();
  const fleet = { units: { cruiser: 2 } };
  const body = { attacker: fleet, defender: fleet };
  for (let round = 0; round < 20; round++) {
    await server.must("POST", "/rulesets/twilight/aids/odds", { body });
    await campaign.get("log", "a0");
  }
  assert.equal(rehearsal.input.toString(), "");
  rehearsal.socket.end();
  assert.match(refused(await rehearsal.answer(), 503, "unavailable").detail, /was closed/);
  assert.equal((await generate()).status, 200);
});

test("questions that nobody waits for are dropped, whoever asked", async (t) => {
  const campaign = await server.create(sizedCampaign());
  const release = await lock(t, "vega.journal");
  const path = `/api/v1${campaign.path}/timelapse?frames=400`;
  const wires = [];
  for (const who of ["public", "a0", "referee"])
    for (let n = 0; n < 4; n++) wires.push(await begin(`GET ${path}`, campaign.keys[who]));
  for (const wire of wires) wire.socket.end();
  for (const wire of wires) refused(await wire.answer(), 503, "unavailable");
  // What needs no database is served meanwhile.
  await campaign.view("public");
  assert.equal(
    (await campaign.preview({ type: "reveal", army: "a0", to: "everyone" }, "a0")).status,
    200,
  );
  release();
  await campaign.get("timelapse", "public");
});

test("a command is carried out though its sender has gone", async (t) => {
  const release = await lock(t, "vega.journal in share mode");
  const body = JSON.stringify({ type: "adjust", alliance: "red", by: 7, reason: "Gone" });
  const wire = await begin(`POST /api/v1${campaign.path}/commands`, campaign.keys.referee, body);
  wire.socket.end();
  await until(blocked);
  await sleep(800);
  release();
  assert.equal((await wire.answer()).status, 200);
});

test("a whole hall's screens may wait for the log behind one address", async (t) => {
  const campaign = await server.create(sizedCampaign());
  const release = await lock(t, "vega.journal");
  const before = await server.metric("vega_connections");
  const answers = Array.from({ length: 300 }, () => campaign.get("log?limit=1", "public"));
  await until(async () => (await server.metric("vega_connections")) >= before + 290);
  release();
  await Promise.all(answers);
});

test("a card asked for while its player is being voided does not outlive them", async (t) => {
  const army = { army: "late", name: "Late", commander: "Late", alliance: "red", points: 1000 };
  const seq = await campaign.do({ type: "enlist", ...army });
  const early = await campaign.issue("player", "late");
  const release = await lock(t, "vega.journal in share mode");
  const voided = campaign.do({ type: "void", seq, reason: "Not coming" });
  await until(blocked);
  let answer;
  const issued = campaign.call("POST", "keys", { body: { role: "player", id: "late" } });
  issued.then((given) => {
    answer = given;
  });
  await until(async () => answer || (await blocked()) > 1);
  release();
  await voided;
  assert.match(refused(await issued, 400, "invalid").detail, /no player late/);
  const { keys } = await campaign.get("keys");
  const cards = keys.filter(({ id }) => id === "late").map(({ card, revoked }) => [card, revoked]);
  assert.deepEqual(cards, [[early.card, true]]);
});

test("large bodies and answers, which leave the loop, come through whole", async () => {
  const file = example();
  const padded = Buffer.from(JSON.stringify(file).padEnd(3 << 20));
  const { id } = await server.must("POST", "/campaigns", { body: padded, key: ORGANISER });
  assert.equal((await server.must("GET", `/campaigns/${id}/view`)).name, file.name);
  const large = sizedCampaign({ zones: 1000, armies: 100 });
  assert.deepEqual(await (await server.create(large)).get("file"), large);
  for (const zone of large.zones) zone.planet = "nowhere";
  const faulty = await server.call("POST", "/campaigns", { body: large, key: ORGANISER });
  assert.match(refused(faulty, 400, "invalid").faults.at(-1).detail, /nowhere/);
  const broken = { body: Buffer.from("{".padEnd(60_000)), who: "a0" };
  for (const { status } of await Promise.all(
    Array.from({ length: 8 }, () => campaign.call("POST", "commands", broken)),
  ))
    assert.equal(status, 400);
});

test("a target in absolute form is served, and its host counts in place of Host", async () => {
  const ask = (line, ...more) => exchange(server, head(line, "Host: other.test"), ...more);
  assert.equal((await ask("GET http://hall.test:8080/api/v1/health")).status, 200);
  assert.equal((await ask(`GET HTTPS://hall.test/api/v1${campaign.path}/log?limit=0`)).status, 400);
  for (const target of ["http://hall.test", "http://hall.test?x"])
    assert.match((await ask(`GET ${target}`)).headers["content-security-policy"], /ws:\/\/hall/);
  const body = '{"type":"pause"}'.padEnd(100_000);
  const request = head(
    `POST http://hall.test/api/v1${campaign.path}/commands`,
    "Host: other.test",
    "Origin: http://hall.test",
    `Authorization: Bearer ${campaign.keys.referee}`,
    `Content-Length: ${body.length}`,
  );
  assert.equal((await exchange(server, request, body)).status, 200);
});
