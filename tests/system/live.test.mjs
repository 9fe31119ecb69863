// The live protocol, and RFC 6455 beneath it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { decode, encode } from "@msgpack/msgpack";
import { watchAs } from "../support/live.mjs";
import { example, SANITIZED, sql, startServer, until } from "../support/server.mjs";
import { exchange, frame, HANDSHAKE, head, refused, Wire } from "../support/wire.mjs";

const server = await startServer({ binary: SANITIZED });
after(() => server.close());
const campaign = await server.create();

const adjust = (target, by = 1) => ({ type: "adjust", ...target, by, reason: "Test" });
const timeless = (view) => ({ ...view, clock: { ...view.clock, now_ms: 0 } });
const LIVE = `GET /api/v1${campaign.path}/live`;

test("patches rebuild each viewer's view, through play, a battle and a correction", async () => {
  const played = await server.create();
  const viewers = ["public", "referee", "r1", "r2", "b1"];
  const screens = await Promise.all(viewers.map((who) => watchAs(played, who)));
  assert.deepEqual(screens[0].messages[0].you, { role: "public" });
  assert.deepEqual(screens[2].messages[0].you, { role: "player", id: "r1" });
  for (const command of [
    { type: "round" },
    { type: "place", army: "r1", to: "8", reason: "Test" },
    { type: "advance", seconds: 7200 },
    { type: "take", army: "r1", out_of_turn: true },
    { type: "reveal", army: "r1", to: "alliance" },
    { type: "reveal", army: "r1", to: "everyone" },
    { type: "reveal", army: "r1", to: "nobody" },
    { type: "place", army: "b1", to: "8", reason: "Test" },
    { type: "begin", zone: "8" },
    { type: "result", zone: "8", vp: { red: 2, blue: 9 } },
    { type: "void", seq: 10, reason: "Test" },
  ]) {
    await played.do(command);
    for (const [index, screen] of screens.entries()) {
      await screen.ping();
      assert.deepEqual(screen.view, await played.view(viewers[index]), JSON.stringify(command));
    }
  }
  for (const screen of screens) {
    assert.equal(screen.ofType("view").length, 1);
    assert.ok(screen.ofType("patch").every(({ patch }) => patch.clock.now_ms >= 0));
    assert.doesNotMatch(JSON.stringify(screen.view), /null/);
    screen.close();
  }
});

test("a screen is sent nothing for a change that it may not see", async () => {
  const screens = await Promise.all(["r1", "b1", "public"].map((who) => watchAs(campaign, who)));
  await campaign.do({ type: "plan", army: "r1", to: "2" }, "r1");
  await screens[0].until(({ view }) => view.armies.r1.plan);
  for (const screen of screens.slice(1)) {
    await screen.ping();
    assert.deepEqual(screen.ofType("patch"), []);
  }
  for (const screen of screens) screen.close();
});

test("production is pushed when it falls due, with no command and no ping", async () => {
  const fast = await server.create({ ...example(), settings: { speed: 3600, period_s: 600 } });
  await fast.do({ type: "place", army: "r1", to: "8", reason: "Test" });
  const screen = await watchAs(fast);
  await fast.do({ type: "start" });
  await screen.until(({ view }) => view.zones[8].stock >= 2 * view.zones[8].yield);
  await fast.do({ type: "pause" });
  await screen.until(({ view }) => !view.clock.running);
  assert.deepEqual(screen.view, await fast.view("public"));
  screen.close();
});

test("screens that come and go during a burst of commands all end current", async () => {
  const busy = await server.create();
  await busy.do({ type: "start" });
  const viewers = Array.from({ length: 60 }, (_, n) => ["public", "referee", "r1"][n % 3]);
  const arrivals = viewers.map(async (who, n) => {
    (await watchAs(busy, who)).close();
    await busy.do(adjust(n % 2 ? { army: "r1" } : { alliance: "red" }));
    return watchAs(busy, who);
  });
  for (const [index, screen] of (await Promise.all(arrivals)).entries()) {
    await screen.until(({ view }) => view.alliances.red.pp === 30);
    await screen.ping();
    assert.deepEqual(timeless(screen.view), timeless(await busy.view(viewers[index])));
    screen.close();
  }
});

test("views are prepared during a commit, and never shown if it fails", async () => {
  const unlucky = await server.create();
  const screen = await watchAs(unlucky, "r1");
  await sql(server, "alter table vega.journal add constraint refusing check (false) not valid");
  refused(await unlucky.send(adjust({ army: "r1" }, 100)), 503, "unavailable");
  const late = await watchAs(unlucky, "r1");
  await screen.ping();
  assert.deepEqual([screen.ofType("patch"), late.view.armies.r1.px], [[], 0]);

  await sql(server, "alter table vega.journal drop constraint refusing");
  await unlucky.do(adjust({ army: "r1" }, 1));
  await screen.ping();
  assert.deepEqual(
    screen.ofType("patch").map(({ patch }) => patch.armies.r1.px),
    [1],
  );
  assert.deepEqual(screen.view, await unlucky.view("r1"));
  for (const each of [screen, late]) each.close();
  await until(() => server.healthy());
});

test("a pong tells the time, and shows referees which devices have gone", async () => {
  const device = { id: "tablet-1", page: "play", name: "Table d'Éloïse" };
  const [tablet, desk] = [
    await watchAs(campaign, "r1", { device }),
    await watchAs(campaign, "referee"),
  ];
  const { wall_ms, ...pong } = await tablet.ping();
  assert.deepEqual(pong, { type: "pong", now_ms: 0, storing: true });
  assert.ok(Math.abs(wall_ms - Date.now()) < 600_000);

  const listed = async () => (await desk.ping()).devices;
  const [{ silent_ms, ...seen }] = await listed();
  assert.ok(silent_ms >= 0);
  assert.deepEqual(seen, {
    device: "tablet-1",
    page: "play",
    name: device.name,
    role: "player",
    id: "r1",
  });
  tablet.close();
  await until(async () => (await listed())[0].gone);
  const back = await watchAs(campaign, "r1", { device });
  assert.deepEqual(
    (await listed()).map(({ gone }) => gone),
    [undefined],
  );
  back.close();
  await until(async () => (await listed())[0].gone);
  const lent = await watchAs(campaign, "r2", { device });
  assert.deepEqual(
    (await listed()).map(({ id, gone }) => [id, gone]),
    [["r2", undefined]],
    "under another key it is the same device",
  );
  for (const screen of [lent, desk]) screen.close();
});

test("the handshake is RFC 6455's, and anything else is refused", async () => {
  const { status, headers } = await exchange(server, head(LIVE, ...HANDSHAKE));
  assert.deepEqual(
    [status, headers["sec-websocket-accept"]],
    [101, "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="],
  );
  const firefox = HANDSHAKE.map((line) => line.replace(": Upgrade", ": keep-alive, Upgrade"));
  assert.equal((await exchange(server, head(LIVE, ...firefox))).status, 101);
  for (const [from, to] of [
    [": 13", ": 8"],
    ["ZQ==", ""],
    [": websocket", ": h2c"],
    [": Upgrade", ": keep-alive"],
  ]) {
    const answer = await exchange(server, head(LIVE, ...HANDSHAKE).replace(from, to));
    refused(answer, 400, "invalid", from);
    assert.equal(answer.headers["sec-websocket-version"], "13");
  }
});

test("a hello may come with the handshake, or in fragments around a ping", async () => {
  const hello = encode({ key: campaign.keys.r1 });
  const eager = (await Wire.open(server)).send(head(LIVE, ...HANDSHAKE), frame(0x82, hello));
  assert.equal((await eager.answer()).status, 101);
  assert.equal(decode((await eager.frame()).payload).you.id, "r1");

  const slow = await Wire.live(campaign);
  const last = frame(0x80, hello.subarray(9));
  slow.send(frame(0x02, hello.subarray(0, 9)), frame(0x89, [1, 2]), last.subarray(0, 3));
  assert.deepEqual(await slow.frame(), { opcode: 10, payload: Buffer.from([1, 2]) });
  assert.equal(decode((await slow.send(last.subarray(3)).frame()).payload).you.id, "r1");
  for (const wire of [eager, slow]) wire.close();
});

test("a broken frame or message closes the socket with its code", async () => {
  const fragment = (first) => frame(first, Buffer.alloc(1500));
  for (const [what, code, ...bytes] of [
    ["a close", 1000, frame(0x88, [3, 232])],
    ["no mask", 1002, [0x82, 1, 0x80]],
    ["a reserved bit", 1002, frame(0xc2, [0x80])],
    ["an unknown opcode", 1002, frame(0x83)],
    ["a stray continuation", 1002, frame(0x80, [0x80])],
    ["a long ping", 1002, frame(0x89, Buffer.alloc(126))],
    ["text", 1003, frame(0x81, Buffer.from("{}"))],
    ["a claim of 4 GiB", 1009, [0x82, 0xff, 0, 0, 0, 1, ...Buffer.alloc(20)]],
    ["fragments over the limit", 1009, fragment(0x02), fragment(0x80)],
    ["an empty message", 1008, frame(0x82)],
    ["a list", 1008, frame(0x82, [0x90])],
    ["a huge array", 1008, frame(0x82, [0xdd, 0xff, 0xff, 0xff, 0xff])],
    ["an unknown field", 1008, frame(0x82, encode({ kye: "x" }))],
  ]) {
    const wire = await Wire.live(campaign);
    assert.equal(await wire.send(...bytes).closeCode(), code, what);
    await wire.ended();
  }
});

test("later messages of unknown types are ignored, and a second hello changes nothing", async () => {
  const screen = await watchAs(campaign);
  screen.send({ type: "telemetry" });
  screen.send({ key: campaign.keys.referee });
  await screen.ping();
  assert.deepEqual(
    screen.messages.map(({ type }) => type),
    ["view", "pong"],
  );
  screen.close();
});

test("a stopping server says so, and a screen resumes after the restart", async () => {
  const screen = await watchAs(campaign, "r1");
  await campaign.do(adjust({ army: "r1" }, 7));
  await screen.ping();
  await server.restart();
  assert.equal(await screen.until(({ closeCode }) => closeCode), 1001);
  const again = await watchAs(campaign, "r1");
  assert.deepEqual(again.view, screen.view);
  again.close();
});
