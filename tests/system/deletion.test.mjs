// Deleting a campaign: nothing of it is left, on any server, and nothing else is touched.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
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
} from "../support/server.mjs";

const server = await startServer({ binary: SANITIZED });
after(() => server.close());

const gift = { type: "adjust", alliance: "red", by: 1, reason: "Best painted" };
const remove = (at, { path }, name = example().name, key = ORGANISER) =>
  at.call("DELETE", `${path}?name=${encodeURIComponent(name)}`, { key });
const exportOf = ({ id }) => `${server.data}/exports/${id}.vega`;
const filesOf = ({ id }) =>
  readdirSync(`${server.data}/exports`).filter((name) => name.includes(id));

async function strayRows() {
  const counts = ["journal", "snapshots", "cards", "keys", "relay"].map(
    (table) =>
      `(select count(*) from vega.${table} where campaign not in (select number from vega.campaigns))`,
  );
  return Number((await sql(server, `select ${counts.join(" + ")}`))[0][0]);
}

test("it takes the organiser and the name, and goes whole; its export brings it back", async () => {
  const [campaign, other] = [await server.create(), await server.create()];
  await campaign.do(gift);
  await server.restart();
  const file = readFileSync(exportOf(campaign));
  writeFileSync(exportOf(campaign).replace(/vega$/, "kept-000001.vega"), file);
  assert.equal((await remove(server, campaign, "Another")).body.field, "name");
  assert.equal((await server.call("DELETE", campaign.path, { key: ORGANISER })).status, 400);
  assert.equal((await remove(server, campaign, undefined, campaign.keys.referee)).status, 403);

  assert.equal((await remove(server, campaign)).status, 200);
  for (const restart of [false, true]) {
    if (restart) await server.restart();
    assert.equal((await campaign.send(gift)).status, 404);
    assert.deepEqual([filesOf(campaign), await strayRows()], [[], 0]);
    assert.ok(!readFileSync(`${server.data}/exports/index.json`, "utf8").includes(campaign.id));
  }
  assert.equal(await other.do(gift), 1);
  assert.ok(existsSync(exportOf(other)));
  await server.must("POST", "/import", { key: ORGANISER, body: file });
  assert.equal(await campaign.do(gift), 2);
});

test("another server that is busy writing it lets go, and tells its screens", async (t) => {
  const second = await serverFor(t, { database: server.connection, binary: SANITIZED });
  const [campaign, other] = [await server.create(), await server.create()];
  await campaign.on(second).do(gift);
  const screens = await Promise.all([watchAs(campaign, "r1"), watchAs(campaign.on(second))]);
  const senders = [campaign, campaign, campaign.on(second)].map(async (at) => {
    for (;;) {
      const { status } = await at.send(gift);
      if (status !== 200 && status !== 503) return status;
    }
  });
  assert.equal((await remove(second, campaign)).status, 200);
  assert.deepEqual(await Promise.all(senders), [404, 404, 404]);
  for (const { messages } of screens)
    await until(() => messages.at(-1).problem?.cause === "deleted");
  await until(async () => filesOf(campaign).length + (await strayRows()) === 0);
  assert.deepEqual([await other.do(gift), await other.on(second).do(gift)], [1, 2]);
});

test("a campaign that the database has merely lost keeps its export", async () => {
  const campaign = await server.create();
  await until(() => existsSync(exportOf(campaign)));
  const number = `(select number from vega.campaigns where id = '${campaign.id}')`;
  const lose = (table) => `delete from vega.${table} where campaign = ${number};`;
  await sql(
    server,
    `${["keys", "cards", "snapshots"].map(lose).join("")} delete from vega.campaigns where number = ${number}`,
  );
  // A creation is answered after a survey.
  await server.create();
  assert.equal((await server.call("GET", `${campaign.path}/view`)).status, 200);
  assert.ok(existsSync(exportOf(campaign)));
});
