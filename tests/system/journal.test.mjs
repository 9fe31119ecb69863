// What the journal keeps across restarts, and what `vega verify` finds when it has been tampered with.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { encode } from "@msgpack/msgpack";
import { Screen } from "../support/crowd.mjs";
import { example, ORGANISER, sql, startServer, until, vega } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";

let server;
before(async () => {
  server = await startServer();
});
after(() => server.close());

const gift = (by) => ({ type: "adjust", alliance: "red", by, reason: "Best painted" });

async function crash() {
  await server.kill();
  await server.start();
}

test("an idempotency key gets its first answer, across restarts too", async () => {
  const campaign = await server.create();
  const send = async (command, who) => {
    const { status, body } = await campaign.send(command, who, { "idempotency-key": "sheet 12" });
    return [status, body.code ?? body];
  };
  const rush = await Promise.all(Array.from({ length: 20 }, () => send(gift(5))));
  assert.deepEqual(rush, Array(20).fill([200, { seq: 1 }]));
  await campaign.do(gift(1));
  await campaign.issue("referee", "Camille");
  for (const interrupt of [crash, () => server.restart()]) {
    await interrupt();
    const reordered = Object.fromEntries(Object.entries(gift(5)).reverse());
    assert.deepEqual(await send(reordered), [200, { seq: 1 }]);
    assert.deepEqual(await send(gift(6)), [409, "key_reused"]);
    assert.deepEqual(await send(gift(5), "Camille"), [409, "key_reused"]);
  }
  await campaign.do({ type: "void", seq: 1, reason: "Wrong side" });
  assert.deepEqual(await send(gift(5)), [200, { seq: 1 }], "a late retry does not undo the void");
  assert.equal((await campaign.view()).alliances.red.pp, 1);

  const other = await server.create();
  assert.equal(
    (await other.send(gift(9), "referee", { "idempotency-key": "sheet 12" })).status,
    200,
  );
});

test("retries among new commands count once, whether or not the rules would allow them again", async () => {
  const campaign = await server.create();
  const send = async ([key, command]) =>
    (await campaign.send(command, "referee", { "idempotency-key": key })).body;
  const sent = [["spend", gift(-10)]];
  await campaign.do(gift(10));
  const answers = [await send(sent[0])];
  assert.equal((await campaign.send(gift(-10))).status, 409);
  for (let wave = 1; wave <= 5; wave++) {
    const fresh = Array.from({ length: 8 }, (_, n) => [`${wave}.${n}`, gift(1)]);
    const [again, first] = await Promise.all(
      [sent, fresh].map((list) => Promise.all(list.map(send))),
    );
    assert.deepEqual(again, answers);
    sent.push(...fresh);
    answers.push(...first);
  }
  const { seq, alliances } = await campaign.view();
  assert.deepEqual([seq, alliances.red.pp], [42, 40]);
  assert.equal(new Set(answers.map((answer) => answer.seq)).size, 41);
});

test("a restart gives every viewer the same view, with or without a snapshot", async () => {
  const campaign = await server.midGame(example(), { hours: 12 });
  await Promise.all(Array.from({ length: 300 }, () => campaign.do(gift(1))));
  await campaign.do({ type: "void", seq: (await campaign.view()).seq - 280, reason: "Twice" });
  const viewers = ["public", ...Object.keys(campaign.keys)];
  const views = () => Promise.all(viewers.map((who) => campaign.view(who)));
  const earlier = await views();
  const recent = `select 1 from vega.snapshots join vega.campaigns on campaign = number
    where id = '${campaign.id}' and seq > ${earlier.at(-1).seq - 250}`;
  await until(async () => (await sql(server, recent)).length > 0, "a snapshot");
  for (const harm of [
    "",
    "update vega.snapshots set state = 'junk'",
    "delete from vega.snapshots",
  ]) {
    await sql(server, harm);
    await crash();
    assert.deepEqual(await views(), earlier, harm);
  }
});

test("production is pushed when it falls due, with no command and no ping", async (t) => {
  const campaign = await server.create(sizedCampaign({ settings: { period_s: 1 } }));
  const seen = [];
  const screen = new Screen(campaign, "referee", [server], (view) => seen.push(view));
  t.after(() => screen.close());
  await until(() => screen.view);
  const seq = await campaign.do({ type: "start" });
  await until(() => screen.view.zones.z2.stock >= 2 * screen.view.zones.z2.yield);
  for (const { zones, clock } of seen) {
    const periods = Math.floor(clock.now_ms / 1000);
    assert.equal(zones.z2.stock, periods * zones.z2.yield);
    assert.equal(zones.z2.next_ms, (periods + 1) * 1000);
  }
  assert.equal(screen.view.seq, seq);
  await campaign.do({ type: "pause" });
});

test("the clock runs on through a restart, and each collector keeps its own hour", async () => {
  const campaign = await server.create(sizedCampaign({ settings: { speed: 3600 } }));
  await campaign.do({ type: "advance", seconds: 1234 });
  await campaign.do({ type: "set_zone", zone: "z1", owner: "red", reason: "Planted by hand" });
  await campaign.do({ type: "start" });
  const earlier = await campaign.view();
  await server.kill();
  const killed = Date.now();
  await until(() => Date.now() > killed + 1000, "a campaign hour to pass with no server");
  await server.start();
  const { clock, zones } = await campaign.view();
  assert.ok(clock.running && clock.now_ms > earlier.clock.now_ms + 3_600_000);
  for (const [id, plantedMs] of Object.entries({ z1: 1_234_000, z2: 0 })) {
    const hours = Math.floor((clock.now_ms - plantedMs) / 3_600_000);
    assert.equal(zones[id].stock, hours * zones[id].yield, id);
    assert.equal(zones[id].next_ms, plantedMs + (hours + 1) * 3_600_000, id);
  }
  await campaign.do({ type: "pause" });
});

test("bots play by themselves, and carry on after a crash", async () => {
  const file = { ...example(), settings: { speed: 3600 } };
  const campaign = await server.create(file, { bots: true });
  for (const interrupt of [crash, () => campaign.do({ type: "pause" })]) {
    const { seq } = await campaign.view();
    await until(async () => (await campaign.view()).seq > seq + 4);
    await interrupt();
  }
  assert.doesNotMatch(server.log, /was refused/);
});

test("a campaign that is put away stays so across a crash, works on, and comes back", async () => {
  const [campaign, other] = [await server.create(), await server.create()];
  const mark = (put_away) =>
    server.must("PATCH", campaign.path, { key: ORGANISER, body: { put_away } });
  const listed = async ({ id }) =>
    (await server.must("GET", "/campaigns")).campaigns.find((entry) => entry.id === id);
  const before = await listed(campaign);
  assert.deepEqual(await mark(true), { ...before, put_away: true });
  assert.deepEqual(await listed(campaign), { ...before, put_away: true });
  await crash();
  assert.deepEqual(
    [(await listed(campaign)).put_away, (await listed(other)).put_away],
    [true, undefined],
  );
  assert.equal(await campaign.do(gift(1)), 1);
  assert.match(vega(["list", ...server.storage]).stdout, RegExp(`^${campaign.id}.*put away`, "m"));
  assert.deepEqual(await mark(false), before);
  assert.deepEqual(await listed(campaign), before);
});

test("the database refuses to change, lose or double a row", async () => {
  await (await server.create()).do(gift(1));
  const changes = [
    "update vega.journal set at_ms = 1",
    "delete from vega.journal",
    "truncate vega.journal",
  ];
  for (const change of changes) await assert.rejects(sql(server, change), /only grows/);
  const copy = (seq, key) =>
    `insert into vega.journal select campaign, ${seq}, at_ms, wall_ms, role, sender, ${key},
     command, dice, events, revisions, patch, hash from vega.journal where seq = 1`;
  await assert.rejects(sql(server, copy("seq", "null")), /journal_pkey/);
  await assert.rejects(sql(server, copy("1e9", "idempotency_key")), /journal_idempotency_key/);
});

test("a revocation is not confirmed while the key still works", async () => {
  const campaign = await server.create();
  const { card } = campaign.cards.find(({ id }) => id === "r1");
  const revoke = async () => (await campaign.call("DELETE", `keys/${card}`)).status;
  // It can be stored, but the keys cannot be read back.
  await sql(server, "alter table vega.organiser rename to away");
  const status = await revoke();
  await sql(server, "alter table vega.away rename to organiser");
  assert.equal(status, 503);
  assert.equal(await revoke(), 200);
  assert.equal((await campaign.call("GET", "view", { who: "r1" })).status, 401);
});

test("no key or short code reaches a log, the database or an export", async () => {
  const campaign = await server.create();
  const card = await campaign.issue("referee", "Camille");
  const joined = await server.must("POST", "/join", { body: { code: card.code } });
  await server.must("POST", `${campaign.path}/commands`, { key: joined.key, body: gift(1) });
  await campaign.call("DELETE", `keys/${card.card}`);
  assert.equal((await campaign.send(gift(1), card.id)).status, 401);
  const file = await campaign.get("export");
  await server.restart();

  const tables = await sql(
    server,
    `set xmlbinary = hex; select schema_to_xml('vega', true, true, '')`,
  );
  const places = [server.log, readFileSync(`${server.data}/postgres.log`), tables.join(), file];
  const secrets = campaign.cards.flatMap(({ key, code }) => [key, code]);
  for (const secret of [ORGANISER, joined.key, ...secrets]) {
    const hex = Buffer.from(secret).toString("hex").toUpperCase();
    assert.ok(!places.some((place) => place.includes(secret) || place.includes(hex)));
  }
  assert.match(server.log, new RegExp(`^[\\dT:-]+Z info .* card ${card.card} is revoked$`, "m"));
});

/** What `vega verify` says of a short campaign once a superuser has got round the trigger. */
async function verifyAfter(statement) {
  const campaign = await server.create();
  await campaign.do({ type: "start" });
  for (const by of [1, 2, 3]) await campaign.do(gift(by));
  const number = `(select number from vega.campaigns where id = '${campaign.id}')`;
  const heard = `select 1 from vega.campaigns where number = ${number} and seen_seq = 4`;
  if (statement.endsWith("seq = 4")) await until(async () => (await sql(server, heard)).length);
  assert.equal(vega(["verify", campaign.id, ...server.storage]).status, 0);
  await sql(
    server,
    `set session_replication_role = replica; ${statement} and campaign = ${number}`,
  );
  const { status, stdout } = vega(["verify", campaign.id, ...server.storage]);
  assert.equal(status, 1, stdout);
  return { stdout, campaign };
}

test("verify finds a gap, and export refuses to pass it on", async () => {
  const { stdout, campaign } = await verifyAfter("delete from vega.journal where seq = 2");
  assert.match(stdout, /fault: Row 2 is missing/);
  assert.match((await campaign.call("GET", "export")).body.detail, /damaged at row 2/);
});

test("verify finds a lost end", async () => {
  const { stdout } = await verifyAfter("delete from vega.journal where seq = 4");
  assert.match(stdout, /once reached row 4, and its end is missing/);
});

test("verify finds an altered row", async () => {
  const { stdout } = await verifyAfter("update vega.journal set sender = 'Camille' where seq = 3");
  assert.match(stdout, /row 3, fault: It does not match its hash/);
});

test("verify finds books that do not balance", async () => {
  const patch = Buffer.from(encode({ game: { alliances: { red: { pp: 99 } } } })).toString("hex");
  const { stdout } = await verifyAfter(
    `update vega.journal set patch = '\\x${patch}' where seq = 3`,
  );
  assert.match(stdout, /row 3, fault: .*(balance|books)/i);
});

test("a damaged campaign is left as it is, and the others are served", async () => {
  const sound = await server.create();
  await server.restart();
  assert.match(server.log, /cannot be opened, and is left as it is: Row 2 is missing/);
  assert.match(server.log, /once reached row 4: the database has lost its end/);
  assert.equal(await sound.do(gift(1)), 1);
  assert.equal(vega(["verify", ...server.storage]).status, 1);
  assert.match(vega(["list", ...server.storage]).stdout, /cannot be opened: Row 2 is missing/);
});
