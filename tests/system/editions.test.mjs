// What a referee is told when they ask as another reader: a player, the public, or under the veil.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { watchAs } from "../support/live.mjs";
import { example, SANITIZED, startServer } from "../support/server.mjs";
import { refused } from "../support/wire.mjs";

const server = await startServer({ binary: SANITIZED });
after(() => server.close());

const timeless = (answer) =>
  JSON.parse(JSON.stringify(answer, (key, value) => (key === "now_ms" ? 0 : value)));
const withQuery = (route, query) => `${route}${route.includes("?") ? "&" : "?"}${query}`;
const veiledCommand = (campaign, body, more = "") =>
  campaign.call("POST", `commands?edition=veiled${more}`, { body });

/** Campaigns that differ in secrets alone: r1's purse and plan, and the yield of table 8. */
async function twins() {
  const made = [];
  for (const [px, yielded, to] of [
    [5701, 7, "8"],
    [9302, 11, "9"],
  ]) {
    const file = example();
    const zones = file.zones.map((zone) => (zone.id === "8" ? { ...zone, yield: yielded } : zone));
    const campaign = await server.create({ ...file, zones });
    await campaign.do({ type: "adjust", army: "r1", by: px, reason: "Test" });
    await campaign.do({ type: "plan", army: "r1", to });
    made.push(campaign);
  }
  return made;
}

for (const name of ["vega-iii", "galaxy", "twilight-mail", "twilight-forum"]) {
  test(`in ${name}, an edition is what that reader gets with their own key`, async () => {
    const campaign = await server.midGame(example(name), { hours: name === "vega-iii" ? 2 : 200 });
    const [player] = Object.keys(campaign.keys);
    const routes = ["view", "log?limit=20000", "past?at_ms=0", `statement?account=army:${player}`];
    for (const route of [...routes, "timelapse?frames=2"]) {
      for (const [query, who] of [
        [`as=${player}`, player],
        ["edition=public", "public"],
      ]) {
        if (route.startsWith("timelapse") && name !== "vega-iii") continue;
        const edition = await campaign.get(withQuery(route, query));
        assert.deepEqual(timeless(edition), timeless(await campaign.get(route, who)), route);
      }
    }
    const log = await campaign.get("log?limit=20000&edition=veiled");
    assert.deepEqual(log, await campaign.get("log?limit=20000", "public"));
    assert.ok((await campaign.get("log")).total > log.total, "there are secrets to keep");
    if (name === "vega-iii") return;
    const { seq, ...veiled } = await campaign.get("view?edition=veiled");
    assert.equal(seq, (await campaign.view()).seq);
    assert.deepEqual(timeless(veiled), timeless(await campaign.view("public")));
  });
}

test("under the veil, campaigns that differ in their secrets read alike", async () => {
  const both = await twins();
  const alike = async (ask) => {
    const [one, other] = await Promise.all(both.map(ask));
    assert.deepEqual(one.body, other.body);
    return one;
  };
  assert.notDeepEqual(await both[0].view(), await both[1].view());
  for (const route of ["view", "log?type=ledger", "statement?account=army:r1", "past?seq=2"]) {
    const { status } = await alike((each) => each.call("GET", withQuery(route, "edition=veiled")));
    assert.equal(status, 200, route);
  }
  const preview = (command) => alike((each) => veiledCommand(each, command, "&preview=1"));
  const claim = await preview({ type: "place", army: "r1", to: "8", reason: "Test" });
  assert.equal(claim.body.seq, 2);
  assert.equal(claim.body.patch.armies?.r1.at, "8");
  const idle = await preview({ type: "move", army: "r1", to: "space", out_of_turn: true });
  assert.deepEqual(idle.body.whereabouts, { id: "r1", at: "space" }, "what is public is told");
  const loss = (by) => ({ type: "adjust", army: "r1", by, reason: "Test" });
  assert.equal((await preview(loss(-5000))).status, 200, "the real purse decides");
  assert.equal((await preview(loss(-20_000))).status, 409);
  assert.equal((await alike((each) => veiledCommand(each, loss(-20_000)))).status, 409);
  assert.equal((await preview({ type: "void", seq: 1, reason: "Test" })).status, 200);

  for (const [index, each] of both.entries()) await each.do(loss(-1000 - index));
  const conflict = await preview({ type: "void", seq: 1, reason: "Test" });
  assert.deepEqual(conflict.body.conflicts[0].command, { type: "adjust" });
  const cascade = await preview({ type: "void", seq: 1, cascade: true, reason: "Test" });
  assert.equal(cascade.body.cascaded[0].seq, 3);
});

test("one socket keeps a desk's two views in step, and counts as one device", async () => {
  const [campaign] = await twins();
  const device = { id: "a", page: "referee" };
  const desk = await watchAs(campaign, "referee", { edition: "both", device });
  const screen = await watchAs(campaign, "referee", { edition: "veiled" });
  const plain = await watchAs(campaign, "referee");
  for (const command of [
    { type: "place", army: "r1", to: "8", reason: "Test" },
    { type: "advance", seconds: 7200 },
    { type: "take", army: "r1", out_of_turn: true },
    { type: "void", seq: 5, reason: "Test" },
  ]) {
    await campaign.do(command);
    await Promise.all([desk.ping(), screen.ping(), plain.ping()]);
    const [whole, veiled] = [await campaign.view(), await campaign.get("view?edition=veiled")];
    assert.deepEqual([desk.view, plain.view, plain.veiled], [whole, whole, undefined]);
    assert.deepEqual([desk.veiled, screen.view], [veiled, veiled]);
    assert.deepEqual([veiled.seq, veiled.armies.r1.px], [whole.seq, undefined]);
  }
  assert.equal((await desk.ping()).devices.length, 1);
  for (const each of [desk, screen, plain]) each.close();
});

test("the veiled history tells of no secret command, even within a correction", async () => {
  const both = await twins();
  for (const [index, campaign] of both.entries()) {
    const army = `r${index + 2}`;
    await campaign.do({ type: "plan", army, to: "8" }, army);
    await campaign.do({ type: "set_zone", zone: "8", yield: 20 + index, reason: army });
    const command = { type: "adjust", army, by: 40 + index, reason: army };
    const corrections = [
      { type: "amend", seq: 1, command },
      { type: "void", seq: 3 },
    ];
    await campaign.do({ type: "correct", corrections, reason: army });
    await campaign.do({ type: "place", army: "b1", to: "3", reason: "Told to all" });
  }
  const read = async (campaign, query) =>
    JSON.stringify(await campaign.get(`history?edition=veiled${query}`), (key, value) =>
      key === "wall_ms" ? 0 : value,
    );
  for (const query of ["", "&about=r2", "&by=r2", "&text=r2"])
    assert.equal(await read(both[0], query), await read(both[1], query), query);
  const { last, entries } = JSON.parse(await read(both[0], ""));
  assert.deepEqual([last.command, last.events[0].army], [{ type: "place" }, "b1"]);
  assert.equal(last.events[0].reason, "Told to all");
  assert.deepEqual(entries[1].command.corrections, [
    { type: "amend", seq: 1, command: { type: "adjust" } },
    { type: "void", seq: 3 },
  ]);
});

test("only a referee reads as somebody else, and as one reader at a time", async () => {
  const campaign = await server.create();
  const ask = (route, who) => campaign.call("GET", route, { who });
  for (const route of ["log?as=r1", "past?at_ms=0&as=r1", "view?edition=veiled"]) {
    refused(await ask(route, "r2"), 403, "forbidden");
    refused(await ask(route, "public"), 401, "unauthorized");
  }
  for (const route of ["log?as=nobody", "log?as=r1&edition=public", "history?edition=public"])
    refused(await ask(route), 400, "invalid");
  const body = { type: "unplan", army: "r1" };
  const sent = await campaign.call("POST", "commands?edition=veiled", { who: "r1", body });
  refused(sent, 403, "forbidden");
  for (const who of ["r1", "public"]) {
    const screen = await watchAs(campaign, who, { edition: "both" });
    assert.deepEqual([screen.view, screen.veiled], [await campaign.view(who), undefined]);
    screen.close();
  }
});
