// The address and the wifi that the server keeps for the cards, and an export given in parts.
import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { after, test } from "node:test";
import {
  ORGANISER,
  SANITIZED,
  Server,
  serverFor,
  sql,
  startServer,
  until,
} from "../support/server.mjs";
import { HALL_FILE } from "../support/tablet.mjs";
import { refused } from "../support/wire.mjs";

const server = await startServer({ binary: SANITIZED });
after(() => server.close());

const change = (body, on = server) => on.call("PATCH", "/venue", { key: ORGANISER, body });
const venueOf = (on) => on.must("GET", "/venue", { key: ORGANISER });
const wifi = { name: "Salle des fêtes", password: 'a;b"c' };

test("the venue reaches other servers, and outlasts a restart and a new cluster", async (t) => {
  const own = await serverFor(t);
  const other = await serverFor(t, { database: own.connection });
  await change({ address: "HTTP://Hall.test:8080/" }, own);
  const venue = { address: "http://hall.test:8080", addresses: [], wifi };
  assert.deepEqual((await change({ wifi }, own)).body, venue);
  await until(async () => (await venueOf(other)).wifi);
  assert.deepEqual((await other.must("GET", "/server")).addresses, [venue.address, other.url]);
  await other.stop();
  await own.stop();
  renameSync(`${own.data}/postgres`, `${own.data}/damaged`);
  assert.deepEqual(await venueOf(await own.start()), venue);
  assert.deepEqual((await change({ address: "", wifi: { name: "" } }, own)).body, {
    addresses: [],
  });
});

test("no address is kept that a tablet would take for itself, or that is none", async () => {
  const own = ["localhost:8080", "a.localhost", "127.0.0.1", "127.1", "0.0.0.0:80", "[::1]:8080"];
  for (const address of [
    ...own.map((host) => `http://${host}`),
    "hall.test",
    "http://hall.test/c",
    "javascript:print()",
  ])
    refused(await change({ address, wifi }), 400, "invalid", address);
  assert.deepEqual(await venueOf(server), { addresses: [] });
});

test("VEGA_URL fixes the address, and a wrong VEGA_NAME stops the start", async (t) => {
  const database = server.connection;
  const fixed = await serverFor(t, { database, env: { VEGA_URL: "https://vega.test" } });
  refused(await change({ address: "http://hall.test" }, fixed), 400, "invalid");
  assert.deepEqual(await venueOf(fixed), {
    address: "https://vega.test",
    fixed: true,
    addresses: [],
  });
  for (const VEGA_NAME of ["vega.local", "-a", "a".repeat(64)])
    await assert.rejects(new Server({ database, env: { VEGA_NAME } }).start(), /VEGA_NAME must be/);
});

test("a copy is given only what it lacks, and nothing that is damaged", async () => {
  const campaign = await server.midGame(HALL_FILE);
  const ask = (held) => campaign.get(`copy?${new URLSearchParams(held)}`);
  const pages = [await ask({})];
  const held = () => {
    const { from, rows, rows_hash, keyring_hash } = pages.at(-1);
    return { rows: from + rows.length, rows_hash, keyring_hash };
  };
  while (pages.at(-1).more) pages.push(await ask(held()));
  assert.ok(pages.length > 1 && pages.slice(1).every(({ keyring }) => !keyring));
  const bytes = (texts) => Buffer.concat(texts.map((text) => Buffer.from(text, "base64")));
  const rows = bytes(pages.flatMap((page) => page.rows));
  assert.deepEqual((await campaign.get("export")).subarray(-32 - rows.length, -32), rows);
  assert.ok(JSON.stringify(await ask(held())).length < 400);
  for (const other of [{ rows_hash: "0" }, { rows: held().rows + 1 }])
    assert.equal((await ask({ ...held(), ...other })).from, 0);

  const seq = await campaign.do({ type: "start" });
  await campaign.issue("referee", "Ana");
  const next = await ask(held());
  assert.deepEqual([next.from, next.rows.length, !!next.keyring], [seq, 1, true]);
  await sql(
    server,
    `set session_replication_role = replica; update vega.journal set wall_ms = 1 where seq = ${seq}`,
  );
  refused(await campaign.call("GET", `copy?${new URLSearchParams(held())}`), 503, "unavailable");
});
