// Clients that stop reading, vanish or trickle.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { watchAs } from "../support/live.mjs";
import { ORGANISER, SANITIZED, sql, startServer, until } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";
import { frame, HANDSHAKE, head, metrics, Wire } from "../support/wire.mjs";

const [server, plain] = await Promise.all([startServer({ binary: SANITIZED }), startServer()]);
after(() => Promise.all([server.close(), plain.close()]));
const campaign = await server.create();

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const gauge = (on, name, value) => until(async () => (await metrics(on))[name] === value, name);

// These use up their ten seconds while the other tests run.
const laggards = {
  silent: await Wire.open(server),
  head: (await Wire.open(server)).send("GET /api/v1/health HTTP/1.1\r\nA: "),
  body: (await Wire.open(server)).send(head("POST /api/v1/qr", "Content-Length: 5000")),
  hello: (await Wire.live(campaign)).send(frame(0x82, Buffer.alloc(2000)).subarray(0, 8)),
};
const drip = setInterval(() => {
  for (const name of ["head", "body", "hello"]) laggards[name].send("a");
}, 200).unref();

/** Changes 15 KB of every view. */
function redecorate(target, round) {
  return target.do({ type: "display", name: "*", text: `${round}`.padEnd(500, "-") });
}

async function noisyCampaign(on) {
  const noisy = await on.create();
  for (let n = 0; n < 30; n++) await noisy.do({ type: "display", name: `screen-${n}` });
  return noisy;
}

async function stall(noisy, count) {
  const screens = await times(count, (n) => watchAs(noisy, ["public", "r1", "referee"][n % 3]));
  for (const screen of screens) screen.socket.pause();
  for (let round = 0; (await metrics(noisy.server)).vega_watchers_stalled < count; round++) {
    assert.ok(round < 5000, "the screens never stalled");
    await redecorate(noisy, round);
  }
  return screens;
}

test("stalled screens delay nobody, and have a right view on resuming", async () => {
  const noisy = await noisyCampaign(server);
  // More than the server keeps pictures for, so that some resume by a patch and some by a view.
  const screens = await stall(noisy, 36);
  const reader = await watchAs(noisy);
  const sent = async () => (await metrics(server)).vega_live_patches_total;
  const before = await sent();
  for (let pp = 1; pp <= 20; pp++) {
    await noisy.do({ type: "adjust", alliance: "red", by: 1, reason: "Test" });
    await reader.until(({ view }) => view.alliances.red.pp === pp);
  }
  assert.ok((await sent()) - before < 20 + 2 * screens.length);

  for (const screen of screens) screen.socket.resume();
  for (const [n, screen] of screens.entries()) {
    await screen.until(({ view }) => view.alliances.red.pp === 20);
    assert.deepEqual(screen.view, await noisy.view(["public", "r1", "referee"][n % 3]));
  }
  assert.deepEqual(new Set(screens.map((screen) => screen.ofType("view").length)), new Set([1, 2]));
  assert.equal((await metrics(server)).vega_watchers_stalled, 0);
  for (const screen of [...screens, reader]) screen.close();
});

test("stalled screens cost no memory for what they miss", async () => {
  const noisy = await noisyCampaign(plain);
  const screens = await stall(noisy, 60);
  const residentAfter = async (rounds) => {
    for (let round = 0; round < rounds; round++) await redecorate(noisy, round);
    return (await metrics(plain)).process_resident_memory_bytes;
  };
  const before = await residentAfter(300);
  // They miss 9 MB each.
  const growth = (await residentAfter(600)) - before;
  assert.ok(growth < 4 << 20, `grew by ${growth} bytes`);
  for (const screen of screens) screen.close();
  await gauge(plain, "vega_watchers", 0);
});

test("a client that asks and never reads has one answer held for it, and no more when it goes", async () => {
  const large = await plain.create(sizedCampaign({ zones: 500, armies: 1000 }));
  const answered = async () => (await metrics(plain))['vega_http_answers_total{status="2xx"}'];
  const before = await answered();
  const wire = await Wire.open(plain);
  wire.socket.pause();
  const view = head(`GET /api/v1${large.path}/view`, `Authorization: Bearer ${large.keys.referee}`);
  wire.send(view.repeat(1000));
  // Unhindered, it would have an answer for each of the loop's turns, and a command takes several.
  for (let i = 0; i < 100; i++) await large.do({ type: "display", name: "*", text: `${i}` });
  assert.ok((await answered()) - before < 100 + 100);

  const held = await answered();
  wire.socket.resetAndDestroy();
  let polls = 0;
  await until(async () => ++polls && (await metrics(plain)).vega_connections === 1);
  assert.ok((await answered()) - held - polls < 10, "it went on answering a client that had gone");
});

test("clients that vanish at any point leave nothing behind", async () => {
  const key = `Authorization: Bearer ${campaign.keys.referee}`;
  const command = JSON.stringify({ type: "adjust", army: "r1", by: 1, reason: "Test" });
  const live = head(`GET /api/v1${campaign.path}/live`, ...HANDSHAKE);
  const requests = [
    [
      head(`POST /api/v1${campaign.path}/commands`, key, `Content-Length: ${command.length}`),
      command,
    ],
    [head(`GET /api/v1${campaign.path}/timelapse`)],
    [head(`GET /api/v1${campaign.path}/export`, key)],
    [head("GET /api/v1/campaigns/unknown/view")],
    [head("POST /api/v1/qr", "Expect: 100-continue", "Content-Length: 2"), "{}"],
    [live, frame(0x82, [0x80])],
    [live, frame(0x82, Buffer.from("\x81\xa3key\xa1x", "latin1"))],
  ].map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))));
  for (const request of requests) {
    await times(16, async (n) => {
      const { socket } = await Wire.open(server);
      const size = n < 8 ? request.length : Math.ceil((request.length * (n - 7)) / 9);
      socket.write(request.subarray(0, size), () =>
        n % 2 ? socket.destroy() : socket.resetAndDestroy(),
      );
    });
  }
  await gauge(server, "vega_watchers", 0);
  assert.ok(await server.healthy());
});

test("a server out of descriptors serves those it has, and new ones once there is room", async () => {
  const small = await plain.create();
  const screen = await watchAs(small);
  const limit = (soft) =>
    execFileSync("prlimit", [`--pid=${plain.process.pid}`, `--nofile=${soft}:`]);
  limit(100);
  const crowd = await times(150, () => Wire.open(plain));
  await until(() => crowd.some(({ closed }) => closed));
  assert.equal((await screen.ping()).storing, true);
  for (const wire of crowd) wire.close();
  await until(() => plain.healthy());
  await small.do({ type: "start" });
  await screen.until(({ view }) => view.clock.running);
  screen.close();
});

test("a request or a hello that trickles is cut off, and every connection is let go", async () => {
  for (const wire of Object.values(laggards)) await wire.ended();
  clearInterval(drip);
  await gauge(server, "vega_connections", 1);
  assert.equal((await metrics(server)).vega_timeouts_total, Object.keys(laggards).length);
});

test("the server stops cleanly with clients stalled, half-way and waiting", async (t) => {
  const screens = await stall(await noisyCampaign(server), 3);
  const wires = [await Wire.live(campaign), (await Wire.open(server)).send("GET /")];
  // An import that is kept from storing, with an export and another import behind it.
  const file = await campaign.get("export");
  const locker = spawn("psql", ["-XqAt", "-d", server.connection]);
  t.after(() => locker.kill());
  locker.stdin.write("begin; lock vega.campaigns in share mode; select 1;\n");
  await once(locker.stdout, "data");
  const key = `Authorization: Bearer ${ORGANISER}`;
  const upload = [head("POST /api/v1/import", key, `Content-Length: ${file.length}`), file];
  wires.push((await Wire.open(server)).send(...upload));
  const blocked = `select 1 from pg_stat_activity
    where wait_event_type = 'Lock' and query like 'insert into campaigns%'`;
  await until(async () => (await sql(server, blocked)).length > 0);
  for (const request of [[head(`GET /api/v1${campaign.path}/export`, key)], upload])
    wires.push((await Wire.open(server)).send(...request));
  await server.call("GET", "/server");
  await server.stop();
  for (const wire of wires) await wire.ended();
  for (const screen of screens) screen.close();
});
