// A club's own pictures, from the campaign file to the route that serves them.
import assert from "node:assert/strict";
import { createCipheriv } from "node:crypto";
import { after, test } from "node:test";
import { JPEG, plainPng, png, withPictures } from "../support/pictures.mjs";
import { emptyDatabase, ORGANISER, serverFor, sql, until } from "../support/server.mjs";

const server = await serverFor({ after });
const organiser = (method, path, body) => server.must(method, path, { key: ORGANISER, body });

const noise = (size) =>
  createCipheriv("aes-128-ctr", Buffer.alloc(16), Buffer.alloc(16)).update(Buffer.alloc(size));
/** Just under the limit. */
const HEAVY = png(720, 720, noise(720 * 720 * 4));

const mapOf = async (campaign) => Object.values((await campaign.view()).planets)[0].picture;
const fetched = (campaign, { digest }) =>
  campaign.call("GET", `pictures/${digest}`, { who: "public" });
const assertServes = async (campaign, bytes) =>
  assert.ok((await fetched(campaign, await mapOf(campaign))).body.equals(bytes));

test("the view names each picture, and anyone gets it as a picture and nothing else", async () => {
  const file = withPictures();
  const campaign = await server.create(file);
  const view = await campaign.view("public");
  const { emblem } = view.alliances[file.alliances[0].id];
  assert.deepEqual([emblem.width, emblem.height], [8, 6]);
  const { x, y } = view.zones[file.zones[0].id];
  assert.deepEqual([x, y], [0, 500]);
  assert.equal("x" in view.zones[file.zones.at(-1).id], false);

  const crowd = Array.from({ length: 40 }, () => fetched(campaign, emblem));
  for (const { body } of await Promise.all(crowd)) assert.deepEqual(body, plainPng(8, 6));
  // All the file's pictures are in memory by now.
  await sql(server, "alter table journal rename column command to hidden");
  const { headers, body } = await fetched(campaign, Object.values(view.planets)[0].picture);
  const unknown = await fetched(campaign, { digest: "0".repeat(32) });
  await sql(server, "alter table journal rename column hidden to command");
  assert.ok(body.equals(JPEG));
  assert.equal(unknown.status, 404);
  assert.equal(headers["content-type"], "image/jpeg");
  assert.equal(headers["x-content-type-options"], "nosniff");
  assert.match(headers["content-security-policy"], /sandbox/);
  assert.match(headers["cache-control"], /immutable/);
  assert.equal((await fetched(await server.create(), emblem)).status, 404);
  assert.deepEqual(await campaign.get("file"), file);
});

test("each fault of a picture has its cause and its place", async () => {
  const faultsOf = async (file) => {
    const { status, body } = await server.call("POST", "/campaigns", {
      key: ORGANISER,
      body: file,
    });
    assert.equal(status, 400);
    return body.faults.map(({ place, code }) => `${place} ${code}`);
  };
  const flipped = plainPng(64, 64);
  flipped[60] ^= 1;
  for (const [code, map] of [
    ["bad_picture", Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')],
    ["bad_picture", Buffer.alloc(0)],
    ["damaged_picture", JPEG.subarray(0, 20)],
    ["damaged_picture", JPEG.subarray(0, -2000)],
    ["damaged_picture", png(10, 10)],
    ["damaged_picture", flipped],
    ["picture_too_large", plainPng(4097, 1)],
    ["picture_too_large", png(100_000, 100_000)],
  ])
    assert.deepEqual(await faultsOf(withPictures({ map })), [`pictures.map ${code}`]);
  assert.deepEqual(await faultsOf(withPictures({ map: HEAVY, emblem: JPEG })), [
    "pictures pictures_too_heavy",
  ]);

  const file = withPictures();
  file.pictures = { map: `data:image/jpeg;base64,${file.pictures.map}`, other: 3 };
  delete file.zones[0].y;
  file.zones[1].x = 1001;
  assert.deepEqual((await faultsOf(file)).sort(), [
    "alliances[0].emblem unknown_id",
    "pictures.map bad_picture",
    "pictures.other wrong_type",
    "zones[0].y missing",
    "zones[1].x out_of_range",
  ]);
});

test("a referee moves a zone on its picture, and one that changes planet loses its place", async () => {
  const file = withPictures();
  const campaign = await server.create(file);
  const [{ id: zone }, other] = [file.zones[0], file.planets[1].id];
  const set = (fields) => campaign.send({ type: "set_zone", zone, reason: "Mended", ...fields });
  const spot = async () => {
    const { x, y } = (await campaign.view()).zones[zone];
    return [x, y];
  };
  await set({ y: 0 });
  assert.deepEqual(await spot(), [0, 0]);
  const { seq } = (await set({ planet: other })).body;
  assert.deepEqual(await spot(), [undefined, undefined]);
  const { field, cause } = (await set({ x: 5 })).body;
  assert.deepEqual([field, cause], ["y", "missing"]);
  await campaign.do({ type: "void", seq, reason: "A slip" });
  assert.deepEqual(await spot(), [0, 0]);
});

test("another picture from the editor reaches a second server, a copy and an import", async (t) => {
  const second = await serverFor(t, { database: server.connection });
  const campaign = await server.create(withPictures());
  const old = await mapOf(campaign);
  await assertServes(campaign.on(second), JPEG);
  const file = withPictures({ map: HEAVY });
  const { seq } = await second.must("PUT", `${campaign.path}/file`, {
    key: ORGANISER,
    body: { file },
  });
  for (const each of [campaign, campaign.on(second)]) {
    await until(async () => (await mapOf(each)).width === 720);
    await assertServes(each, HEAVY);
    assert.equal((await fetched(each, old)).status, 404);
  }
  assert.equal((await campaign.get("file")).pictures.map, file.pictures.map);
  const history = await campaign.get("history");
  assert.equal(history.seq, seq);
  assert.ok(JSON.stringify(history).length < 40_000);
  const { rows, rows_hash } = await campaign.get("copy");
  const rest = await campaign.get(`copy?rows=${rows.length}&rows_hash=${rows_hash}`);
  const again = await campaign.get(`copy?rows=${seq + 1}&rows_hash=${rest.rows_hash}`);
  assert.deepEqual([again.from, again.rows], [seq + 1, []]);

  await campaign.do({ type: "start" });
  const spare = await serverFor(t, { database: await emptyDatabase(server) });
  await spare.import(await campaign.get("export"));
  await assertServes(campaign.on(spare), HEAVY);
});

test("a journal whose picture is forged opens, and that picture is not served", async () => {
  const file = withPictures();
  const campaign = await server.create(file);
  const hex = (text) => `'\\x${Buffer.from(text).toString("hex")}'::bytea`;
  const real = hex(file.pictures.map.slice(0, 8));
  await sql(
    server,
    `set session_replication_role = replica;
     update journal set command = overlay(command placing ${hex(btoa("<html>"))}
       from position(${real} in command))
     where seq = 0 and campaign = (select number from campaigns where id = '${campaign.id}')`,
  );
  assert.equal((await fetched(campaign, await mapOf(campaign))).status, 404);
  await campaign.do({ type: "start" });
});

test("a draft holds the heaviest pictures, and is saved again without sending them", async () => {
  const file = withPictures({ map: HEAVY });
  const first = await organiser("PUT", "/drafts/pictured", { version: 0, file });
  const lean = { ...file, name: "Renamed", pictures: { map: "", emblem: "" } };
  const { version } = await organiser("PUT", "/drafts/pictured", { ...first, file: lean });
  const created = await organiser("POST", "/drafts/pictured/campaign", { version });
  const campaign = server.adopt(created);
  assert.equal((await campaign.view()).name, "Renamed");
  await assertServes(campaign, HEAVY);
});
