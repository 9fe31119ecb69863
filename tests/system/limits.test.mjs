// Each limit of docs/security.md, met from both sides.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { encode } from "@msgpack/msgpack";
import { ORGANISER, SANITIZED, startServer } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";
import { exchange, head, refused } from "../support/wire.mjs";

// An allocation that followed a message's claim would end the sanitized server.
const env = { ASAN_OPTIONS: "max_allocation_size_mb=200" };
const server = await startServer({ binary: SANITIZED, env });
after(() => server.close());
const campaign = await server.create();

const KIB = 1024;
const PACKED = { "content-type": "application/msgpack" };
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, "latin1")));
const adjust = (more) => ({ type: "adjust", army: "r1", by: 1, reason: "Test", ...more });

async function eachIsInvalid(cases, headers) {
  const { seq } = await campaign.view();
  for (const [body, cause] of cases) {
    const problem = refused(await campaign.send(body, "referee", headers), 400, "invalid", cause);
    assert.match(`${problem.field} ${problem.detail}`, cause);
  }
  assert.equal((await campaign.view()).seq, seq);
}

test("a body's limit follows its key, and is refused from the head alone", async () => {
  const reveal = JSON.stringify({ type: "reveal", army: "r1", to: "nobody" });
  const tool = JSON.stringify({ tables: 4, planets: 1, alliances: 2 });
  for (const [path, key, body, limit] of [
    ["/qr", "", '{"text":"x"}', 64 * KIB],
    [`${campaign.path}/commands`, campaign.keys.r1, reveal, 64 * KIB],
    [`${campaign.path}/commands`, campaign.keys.referee, reveal, KIB * KIB],
    ["/rulesets/vega/tools/generate", ORGANISER, tool, 4 * KIB * KIB],
    ["/import", ORGANISER, undefined, 256 * KIB * KIB],
    ["/import", campaign.keys.referee, undefined, 64 * KIB],
  ]) {
    if (body) await server.must("POST", path, { key, body: bytes(body.padEnd(limit)) });
    const over = head(
      `POST /api/v1${path}`,
      `Authorization: Bearer ${key}`,
      `Content-Length: ${limit + 1}`,
    );
    const { detail } = refused(await exchange(server, over), 413, "too_large", path);
    assert.ok(detail.includes(`${limit / KIB} KiB`), detail);
  }
});

test("a short code's body is small, since nobody is charged for it", async () => {
  const body = bytes('{"code":"x"}'.padEnd(2 * KIB + 1));
  refused(await server.call("POST", "/join", { body }), 413, "too_large");
});

test("a client that sends a large body regardless can still read why not", async () => {
  const large = Buffer.alloc(2 * KIB * KIB, " ");
  const request = head("POST /api/v1/qr", `Content-Length: ${large.length}`);
  refused(await exchange(server, request, large), 413, "too_large");
  const chunks = `1000\r\n${" ".repeat(0x1000)}\r\n`.repeat(100);
  const endless = head("POST /api/v1/qr", "Transfer-Encoding: chunked");
  refused(await exchange(server, endless, chunks), 413, "too_large");
});

test("a head is at most 16 KiB", async () => {
  const sized = (size) =>
    head("GET /api/v1/health", "A: ").replace("A: ", "A: ".padEnd(size - 33, "a"));
  assert.equal(sized(16 * KIB).length, 16 * KIB);
  assert.equal((await exchange(server, sized(16 * KIB))).status, 200);
  refused(await exchange(server, sized(16 * KIB + 1)), 413, "too_large");
  refused(await exchange(server, `GET /${"a".repeat(20 * KIB)}`), 413, "too_large");
});

test("malformed JSON is invalid, with its cause", async () => {
  const reason = (text) => bytes(`{"type":"adjust","army":"r1","by":1,"reason":"${text}"}`);
  const nested = (depth) =>
    bytes(`{"type":"start","x":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`);
  await eachIsInvalid([
    [bytes('{"type":"start"'), /line 1/],
    [bytes('{"type":"start"} {}'), /line 1/],
    [bytes("[]"), /object/],
    [bytes('{"type":"pause","type":"start"}'), /duplicate/],
    [bytes('{"type":"pause","\\u0074ype":"start"}'), /duplicate/],
    [reason("a\0b"), /NUL/],
    [reason("a\\u0000b"), /NUL/],
    [bytes('{"type":"start","\\u0000":1}'), /NUL/],
    ...["\xff", "\xc0\xaf", "\xed\xa0\x80", "\xe2\x82"].map((text) => [reason(text), /UTF-8/]),
    [reason("\\ud800"), /Unicode/],
    [nested(24), /no such field/],
    [nested(25), /nests/],
    [nested(100_000), /depth/],
  ]);
});

test("malformed MessagePack is invalid, whatever size it claims", async () => {
  const start = bytes("\xa4type\xa5start");
  const withValue = (value) => bytes("\x82", start, "\xa1x", value);
  const claims = ["\xdd", "\xdf", "\xdb", "\xc6", "\xc9"].map((tag) => `${tag}\xff\xff\xff\xff`);
  await eachIsInvalid(
    [
      ...claims.flatMap((claim) => [bytes(claim), withValue(claim)]).map((body) => [body, /whole/]),
      [withValue("\xdc\xff\xff".repeat(20_000)), /whole/],
      [bytes("\x81", start, "\x80"), /whole/],
      [bytes("\x82", start, start), /duplicate/],
      [bytes("\x82", start, "\x01\x01"), /key/],
      [withValue("\xa1\0"), /NUL/],
      [withValue("\xa1\xff"), /UTF-8/],
      [withValue("\xc1"), /tag/],
      [withValue("\xc4\x01a"), /binary/],
      [withValue("\xcf\xff\xff\xff\xff\xff\xff\xff\xff"), /integer/],
      [encode({ type: "advance", seconds: Number.NaN }), /finite/],
      [withValue(`${"\x91".repeat(22)}\x90`), /no such field/],
      [withValue(`${"\x91".repeat(23)}\x90`), /nesting/],
      [withValue(`${"\x91".repeat(100_000)}\x90`), /nesting/],
    ],
    PACKED,
  );
});

test("text is counted in characters, and a long one is never echoed whole or cut inside one", async () => {
  await campaign.do(adjust({ reason: "🚀".repeat(300) }));
  await campaign.do({ type: "set_army", army: "r1", name: "é".repeat(80), reason: "Test" });
  await eachIsInvalid([
    [adjust({ reason: "a".repeat(301) }), /^reason .*300/],
    [adjust({ reason: "\x1b[2J" }), /^reason .*control/],
    [{ type: "set_army", army: "r1", name: "é".repeat(81), reason: "Test" }, /^name .*80/],
    [adjust({ army: "a".repeat(41) }), /^army .*40/],
    [{ type: `a${"🚀".repeat(5000)}` }, /^type There is no command "a🚀{1,15}/u],
    [adjust({ [`a${"🚀".repeat(5000)}`]: 1 }), /^a🚀{1,32}\S* .*no such field/u],
  ]);
});

test("numbers out of range are refused, and the largest in range overflow nothing", async () => {
  const advance = (seconds) => bytes(`{"type":"advance","seconds":${seconds}}`);
  const tenYears = 3650 * 24 * 3600;
  await eachIsInvalid([
    ...[-1, 1.5, '"1"', "null", tenYears + 1, 2n ** 63n - 1n].map((n) => [advance(n), /^seconds/]),
    [advance(2n ** 64n), /too big/],
    [advance("1e999"), /overflow/],
    [adjust({ by: 1e9 + 1 }), /^by/],
  ]);
  const file = sizedCampaign({ settings: { period_s: 1 } });
  for (const zone of file.zones) zone.yield = 10_000;
  const rich = await server.create(file);
  await rich.do({ type: "advance", seconds: tenYears });
  const { zones, books } = await rich.view();
  assert.equal(zones.z2.stock, tenYears * 10_000);
  assert.ok(Number.isSafeInteger(books.produced));
  assert.equal((await rich.send({ type: "advance", seconds: 1 })).status, 400);
});

test("a campaign has up to 1,000 zones, 2,000 armies and 32 alliances", async () => {
  const file = sizedCampaign({ zones: 1000, armies: 2000 });
  while (file.alliances.length < 32)
    file.alliances.push({ id: `x${file.alliances.length}`, name: "X", colour: "#808080" });
  const large = await server.create(file);
  await large.do({ type: "round" });
  assert.equal((await large.view("a1999")).round.order.length, 2000);
  for (const list of ["zones", "armies", "alliances"]) {
    const body = { ...file, [list]: [...file[list], { ...file[list][0], id: "one-more" }] };
    const answer = await server.call("POST", "/campaigns", { body, key: ORGANISER });
    assert.equal(refused(answer, 400, "invalid").field, list);
  }
});
