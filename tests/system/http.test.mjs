// Encodings, problem documents, previews, idempotency, pages, and HTTP itself.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { decode, encode } from "@msgpack/msgpack";
import { applyPatch } from "../support/live.mjs";
import { example, ORGANISER, SANITIZED, Server, startServer } from "../support/server.mjs";
import { exchange, head, refused, Wire } from "../support/wire.mjs";

const server = await startServer({ binary: SANITIZED });
after(() => server.close());
const campaign = await server.create();

const PACK = "application/msgpack";
const adjust = (by, reason = "Prime à l'œuvre 🚀") => ({ type: "adjust", army: "r1", by, reason });
const COMMANDS = `POST /api/v1${campaign.path}/commands`;
const REFEREE = `Authorization: Bearer ${campaign.keys.referee}`;
const page = (path, ...headers) => exchange(server, head(`GET ${path}`, ...headers));
const chunked = (text) => `${text.length.toString(16)}\r\n${text}\r\n0\r\n\r\n`;

test("a body and its answer are each JSON or MessagePack, in all four ways", async () => {
  for (const type of ["application/json", PACK, "application/x-msgpack; v=1"]) {
    for (const accept of ["application/json", PACK]) {
      const body = type === "application/json" ? adjust(1) : encode(adjust(1));
      const answer = await campaign.send(body, "referee", { "content-type": type, accept });
      assert.equal(answer.headers["content-type"], accept);
      const { seq } = accept === PACK ? decode(answer.body) : answer.body;
      const [entry] = (await campaign.get("history?limit=1")).entries;
      assert.deepEqual([entry.seq, entry.command], [seq, adjust(1)]);
    }
  }
});

test("views, campaign files and refusals are the same in both encodings", async () => {
  const headers = { accept: PACK, "content-type": PACK };
  const created = await server.call("POST", "/campaigns", {
    body: encode(example()),
    key: ORGANISER,
    headers,
  });
  assert.equal(created.status, 201);
  const packed = server.adopt(decode(created.body));
  assert.deepEqual(await packed.get("file"), example());
  assert.deepEqual(
    decode((await packed.call("GET", "view", { headers })).body),
    await packed.view(),
  );
  const refusal = await packed.send(encode({ type: "fly" }), "referee", headers);
  assert.deepEqual(decode(refusal.body), (await packed.send({ type: "fly" })).body);
});

test("Accept's weights choose the encoding", async () => {
  for (const [accept, chosen] of [
    ["*/*", "application/json"],
    [`${PACK};q=0`, "application/json"],
    [`application/json, ${PACK};q=0.1`, "application/json"],
    [`application/json;q=0.5, ${PACK}`, PACK],
  ]) {
    const { headers } = await server.call("GET", "/health", { headers: { accept } });
    assert.equal(headers["content-type"], chosen, accept);
  }
});

test("a refusal names its field or rule, and changes nothing", async () => {
  const before = await campaign.view();
  for (const [command, field] of [
    [{}, "type"],
    [{ type: "fly" }, "type"],
    [{ ...adjust(1), colour: "red" }, "colour"],
    [{ ...adjust(1), army: "nobody" }, "army"],
    [{ type: "advance" }, "seconds"],
  ])
    assert.equal(refused(await campaign.send(command), 400, "invalid").field, field);
  const gift = { type: "give", army: "r1", to: "b1", px: 1, out_of_turn: true };
  assert.equal(refused(await campaign.send(gift), 409, "not_allied").rule, "V5");
  refused(await server.call("GET", "/campaigns/nowhere/view"), 404, "not_found");
  refused(await server.call("GET", "/nowhere"), 404, "not_found");
  assert.match(refused(await campaign.call("GET", "commands"), 404, "not_found").detail, /POST/);
  assert.deepEqual(await campaign.view(), before);
});

test("a campaign file's faults are all listed, each with its place", async () => {
  const file = example();
  file.zones[3].adjacent[0] = "nowhere";
  file.armies[2].points = -1;
  const answer = await server.call("POST", "/campaigns", { body: file, key: ORGANISER });
  const places = refused(answer, 400, "invalid").faults.map((fault) => fault.place);
  assert.deepEqual(places.sort(), ["armies[2].points", "zones[3].adjacent[0]"]);
});

test("a preview stores nothing, and its patches lead there and back", async () => {
  const move = { type: "place", army: "b1", to: "2", reason: "Late" };
  const { log, seq, ...before } = await campaign.view();
  const preview = (await campaign.preview(move)).body;
  assert.deepEqual(await campaign.view(), { ...before, log, seq });
  assert.equal(preview.seq, seq);

  await campaign.do(move);
  const { log: _, seq: next, ...done } = await campaign.view();
  assert.equal(next, seq + 1);
  assert.deepEqual(applyPatch(before, preview.patch), done);
  assert.deepEqual(applyPatch(done, preview.before), before);
  assert.equal((await campaign.preview({ type: "round" })).body.random, true);
  refused(await campaign.preview(adjust(1), "r1"), 403, "forbidden");
});

test("a doubtful query is refused, never taken for a real command", async () => {
  const { seq } = await campaign.view();
  for (const query of ["preveiw=1", "preview=yes", "preview=1&preview=0", "preview=%", "%00=1"]) {
    const answer = await campaign.call("POST", `commands?${query}`, { body: adjust(1) });
    refused(answer, 400, "invalid", query);
  }
  assert.equal((await campaign.view()).seq, seq);
});

test("an idempotency key gives the first answer, whatever the encoding", async () => {
  const once = { "idempotency-key": "form-1" };
  const answers = await Promise.all([1, 2, 3].map(() => campaign.send(adjust(2), "referee", once)));
  const reordered = encode({ by: 2, ...adjust(2) });
  answers.push(await campaign.send(reordered, "referee", { ...once, "content-type": PACK }));
  const { seq } = await campaign.view();
  for (const { body } of answers) assert.deepEqual(body, { seq });
  refused(await campaign.send(adjust(3), "referee", once), 409, "key_reused");
  const body = Buffer.from(JSON.stringify(adjust(3)));
  for (const key of ["", "k".repeat(201), "\xff"])
    refused(await campaign.send(body, "referee", { "idempotency-key": key }), 400, "invalid");
});

test("every page has a strict content security policy, and nothing inline", async () => {
  const paths = ["map", "referee", "play"].map((name) => `/c/${campaign.id}/${name}`);
  for (const path of ["/", "/join", "/nowhere", ...paths]) {
    const { headers, body } = await page(path, "Host: vega.test:8080");
    const policy = headers["content-security-policy"];
    for (const rule of ["default-src 'self'", "script-src 'self'", "object-src 'none'"])
      assert.ok(policy.includes(`${rule};`), `${path}: ${policy}`);
    assert.match(policy, /connect-src 'self' ws:\/\/vega.test:8080 /);
    assert.doesNotMatch(policy, /unsafe|\*/);
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.doesNotMatch(String(body), /<style|<script(?![^>]* src=)| style=|https?:/);
  }
  const { headers } = await page("/", "Host: a; script-src *");
  assert.doesNotMatch(headers["content-security-policy"], /\*/);
});

test("assets are compressed and revalidated, and nothing else can be fetched", async () => {
  const path = "/assets/vega-map.js";
  const plain = await page(path);
  const small = await page(path, "Accept-Encoding: br, gzip");
  assert.ok(gunzipSync(small.body).equals(plain.body));
  assert.notEqual(small.headers.etag, plain.headers.etag);
  const wire = await Wire.open(server);
  wire.send(head(`GET ${path}`, `If-None-Match: ${plain.headers.etag}`, "Connection: close"));
  await wire.ended();
  assert.match(String(wire.input), /^HTTP\/1.1 304 .*\r\n\r\n$/s);
  for (const stray of ["/assets/../sql/001-journal.sql", "/assets/%2e%2e/x", "/c/x/map", "/c/"])
    assert.equal((await page(stray)).status, 404, stray);
});

test("HTTP/2 is off, by upgrade and by prior knowledge", async () => {
  const upgrade = [
    "Connection: Upgrade, HTTP2-Settings",
    "Upgrade: h2c",
    "HTTP2-Settings: AAMAAABk",
  ];
  assert.equal((await page("/api/v1/health", ...upgrade)).status, 200);
  assert.equal((await exchange(server, "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n")).status, 400);
});

test("odd requests get an answer", async () => {
  for (const [request, status] of [
    ["GET /api/v1/health HTTP/1.0\r\n\r\n", 200],
    ["\r\nGET /api/v1/health HTTP/1.1\n\n", 200],
    [head("GET /api/v1/health", "A: b", " folded"), 200],
    [head("GET /api/v1/health", ...Array(200).fill("A: b")), 400],
    [head("GET /api/v1/%00"), 400],
    [head("GET /api/v1/%ff"), 400],
    [head("OPTIONS *"), 404],
    [head(COMMANDS, "Transfer-Encoding: gzip"), 400],
    [head(COMMANDS, "Content-Length: -1"), 400],
    [`${head(COMMANDS, "Transfer-Encoding: chunked")}zz\r\n`, 400],
    [head(COMMANDS, REFEREE), 400],
    ["\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03", 400],
  ])
    assert.equal((await exchange(server, request)).status, status, JSON.stringify(request));
});

test("a body has one length, in a pipelined request too", async () => {
  const body = JSON.stringify(adjust(1, "x"));
  const length = `Content-Length: ${body.length}`;
  const { seq } = await campaign.view();
  for (const second of ["Content-Length: 0", "Transfer-Encoding: chunked"]) {
    const sent = second.endsWith("chunked") ? chunked(body) : body;
    const request = head(COMMANDS, REFEREE, length, second) + sent;
    refused(await exchange(server, request), 400, "invalid", second);
    const wire = (await Wire.open(server)).send(head("GET /api/v1/health"), request);
    assert.equal((await wire.answer()).status, 200);
    refused(await wire.answer(), 400, "invalid", `pipelined, ${second}`);
    await wire.ended();
  }
  const spaced = head(COMMANDS, REFEREE, length, "Transfer-Encoding : chunked") + body;
  assert.equal((await exchange(server, spaced)).status, 400);
  assert.equal((await campaign.view()).seq, seq);
});

test("pipelined requests are answered in order", async () => {
  const body = JSON.stringify(adjust(1, "x"));
  const { seq } = await campaign.view();
  const wire = (await Wire.open(server)).send(
    head(COMMANDS, REFEREE, `Content-Length: ${body.length}`) + body,
    head(COMMANDS, REFEREE, "Transfer-Encoding: chunked") + chunked(body),
    head(`GET /api/v1${campaign.path}/view`, REFEREE),
  );
  for (const ahead of [1, 2, 2]) assert.equal((await wire.answer()).body.seq, seq + ahead);
  wire.close();
});

test("a body that waits for 100 Continue has its key's limit", async () => {
  for (const [key, size, status] of [
    [REFEREE, 200_000, 200],
    ["A: b", 200_000, 413],
  ]) {
    const wire = await Wire.open(server);
    wire.send(head(COMMANDS, key, "Expect: 100-continue", "Transfer-Encoding: chunked"));
    assert.equal((await wire.answer()).status, 100);
    const answer = await wire.send(chunked(JSON.stringify(adjust(1, "x")).padEnd(size))).answer();
    assert.equal(answer.status, status);
    if (status === 413) refused(answer, 413, "too_large");
    wire.close();
  }
});

test("VEGA_URL is the first address given out, and a wrong one stops the start", async () => {
  const database = server.connection;
  const proxied = await startServer({ database, env: { VEGA_URL: "https://Vega.test:8443/" } });
  const { addresses } = await proxied.must("GET", "/server");
  assert.deepEqual(addresses, ["https://vega.test:8443", proxied.url]);
  await proxied.close();
  for (const url of ["vega.test", "http://", "http://a/b", "http://a b", "http://a:99999", "/"]) {
    const wrong = new Server({ database, env: { VEGA_URL: url } });
    await assert.rejects(wrong.start(), /VEGA_URL must be/, url);
  }
});
