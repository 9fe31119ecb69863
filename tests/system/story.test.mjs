// Messages reach their readers and nobody else, objectives can be changed, and a referee's change
// reads as a sentence.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test, { after } from "node:test";
import { ORGANISER, startServer } from "../support/server.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const FILE = JSON.parse(readFileSync(new URL("../scenarios/vega/campaign.json", import.meta.url)));
const { eventText } = await importFromWeb("rules/vega/words/index.ts");
const server = await startServer();
after(() => server.close());

const reason = "the storm";
const idOf = (all, text) => Object.keys(all).find((id) => all[id].text === text);
const inbox = async (campaign, who) =>
  Object.values((await campaign.view(who)).messages ?? {})
    .sort((a, b) => a.index - b.index)
    .map(({ text }) => text);

test("a message stays on a phone until it is read, and on the wall until it is taken down", async () => {
  const campaign = await server.create(FILE);
  const first = await campaign.do({ type: "message", text: "Lunch" });
  await campaign.do({ type: "message", text: "A ship crashes" });
  await campaign.do({ type: "settings", player_orders: false, reason });
  const { banner, messages } = await campaign.view();
  assert.equal((await campaign.view("public")).banner.text, "A ship crashes");

  const lunch = idOf(messages, "Lunch");
  for (const army of ["r1", "r1", "b1"])
    await campaign.do({ type: "read", army, message: lunch }, army);
  await campaign.do({ type: "read", army: "b1", message: banner.id }, "b1");
  assert.deepEqual((await campaign.view()).messages[lunch].unread, ["r2", "r3", "b2", "b3", "g1"]);
  await campaign.do({ type: "take_down", message: lunch });
  assert.deepEqual((await campaign.view()).banner, banner);
  await campaign.do({ type: "take_down" });
  assert.equal((await campaign.view()).banner, undefined);
  assert.equal((await campaign.get("history")).last.command.type, "settings");

  await campaign.do({ type: "void", seq: first, reason });
  assert.deepEqual(await inbox(campaign, "r1"), ["A ship crashes"]);
  assert.deepEqual(await inbox(campaign, "b1"), []);
});

test("readers and callers do not make a correction stale, and any other entry does", async () => {
  const campaign = await server.create(FILE);
  const seq = await campaign.do({ type: "adjust", alliance: "red", by: 5, reason });
  const if_seq = await campaign.do({ type: "message", text: "Lunch" });
  const { banner } = await campaign.view();
  await campaign.do({ type: "read", army: "r1", message: banner.id }, "r1");
  const call = await campaign.do({ type: "call", army: "b1" }, "b1");
  await campaign.do({ type: "answer", army: "b1" });
  const undo = { type: "void", seq, reason, if_seq };
  for (const other of [0, if_seq - 1, 99])
    assert.equal((await campaign.send({ ...undo, if_seq: other })).body.code, "stale");
  await campaign.do({ ...undo, seq: call });
  assert.equal((await campaign.send(undo)).body.code, "stale");
});

test("an unread message outlasts the desk's list", async () => {
  const campaign = await server.create(FILE);
  await campaign.do({ type: "message", army: "g1", text: "Your mission" });
  for (let n = 0; n < 55; n++) await campaign.do({ type: "message", army: "r1", text: "Again" });
  assert.equal((await inbox(campaign, "referee")).length, 50);
  assert.equal((await inbox(campaign, "r1")).length, 55);
  assert.deepEqual(await inbox(campaign, "g1"), ["Your mission"]);
});

test("only its readers and referees ever see a message", async () => {
  const campaign = await server.create(FILE);
  const sides = (army, alliance) => campaign.do({ type: "set_army", army, alliance, reason });
  await sides("r3", "green");
  const command = { type: "message", alliance: "red", text: "Ambush at dawn" };
  await campaign.do(command);
  await campaign.do({ type: "message", army: "r2", text: "Ambush your ally" });
  await sides("b1", "red");
  assert.deepEqual(await inbox(campaign, "r1"), ["Ambush at dawn"]);
  assert.deepEqual(await inbox(campaign, "r2"), ["Ambush at dawn", "Ambush your ally"]);
  assert.equal((await campaign.get("log?type=message", "r1")).total, 1);

  const asked = ["view?", "log?", "past?at_ms=0&"];
  const overheard = async () => {
    const all = [];
    for (const route of asked) {
      for (const who of ["public", "r3", "b1"]) all.push(await campaign.get(route, who));
      all.push(await campaign.get(`${route}edition=veiled`));
    }
    all.push(await campaign.get("history?edition=veiled"));
    const body = { body: command };
    all.push((await campaign.call("POST", "commands?preview=1&edition=veiled", body)).body);
    return JSON.stringify(all);
  };
  assert.doesNotMatch(await overheard(), /Ambush/);
  await campaign.do({ type: "finish" });
  await campaign.do({ type: "disclose" });
  assert.doesNotMatch(await overheard(), /Ambush/);
  assert.equal((await campaign.get("log?type=message")).total, 2);
});

test("objectives and briefs come from the file, and change in play", async () => {
  const wreck = { zone: "2", title: "The wreck", pp: 20, at_ms: 60_000 };
  const settings = { weather_briefs: { acid_rain: "Armour fails", em_storm: "No radio" } };
  const body = { ...FILE, objectives: [{ ...wreck, zone: "99" }] };
  const refusal = await server.call("POST", "/campaigns", { key: ORGANISER, body });
  assert.equal(refusal.body.field, "objectives[0].zone");

  const objectives = [wreck, { ...wreck, zone: "7", at_ms: 1000 }];
  const campaign = await server.create({ ...FILE, settings, objectives });
  await campaign.do({ type: "pair", attacker: "b1", defender: "r1", zone: "7" });
  await campaign.do({ type: "advance", seconds: 1 });
  await campaign.do({ type: "set_objective", objective: "1", pp: 30, zone: "3" });
  await campaign.do({ type: "settings", weather_briefs: { em_storm: "" }, reason });
  const view = await campaign.view("public");
  assert.deepEqual(view.settings.weather_briefs, { acid_rain: "Armour fails" });
  assert.deepEqual(view.objectives, {
    1: { ...wreck, index: 1, pp: 30, zone: "3" },
    2: { ...objectives[1], index: 0, contested: true },
  });
  const drop = { type: "drop_objective", objective: "2" };
  await campaign.do(drop);
  assert.equal((await campaign.send(drop)).body.code, "no_objective");
  await campaign.do({ type: "cancel_battle", zone: "7", reason });
  assert.equal((await campaign.view()).alliances.red.pp, 0);
});

test("a change is spelled out, as far as its reader may know it", async () => {
  const campaign = await server.create(FILE);
  const told = async (command, who = "public") => {
    const before = (await campaign.get("log", who)).total;
    await campaign.do({ ...command, reason });
    const [view, { lines }] = [await campaign.view(who), await campaign.get("log", who)];
    return lines.slice(before).map((line) => eventText(view, line).replace(/\s/g, " "));
  };
  const zone = { type: "set_zone", zone: "2" };
  assert.deepEqual(await told({ ...zone, yield: 4 }), []);
  assert.deepEqual(await told({ ...zone, yield: 5 }, "referee"), [
    "A referee updated Table 2: yield 5 instead of 4 (the storm)",
  ]);
  assert.deepEqual(await told({ ...zone, yield: 3, features: ["spaceport"] }), [
    "A referee updated Table 2: Spaceport added",
  ]);
  assert.equal(
    (await told({ type: "place", army: "r1", to: "2" }))[0],
    "A referee placed Red 1: Table 2 (the storm)",
  );
  assert.deepEqual(await told({ ...zone, yield: 6, brief: "Night." }), [
    "A referee updated Table 2: yield 6 instead of 3; scenario “Night.” (the storm)",
  ]);
  assert.deepEqual(await told({ type: "set_army", army: "r1", points: 2000, name: "Red 1" }), [
    "A referee updated Red 1: points 2000 instead of 1500 (the storm)",
  ]);
  assert.deepEqual(await told({ type: "settings", turn_s: 90, player_orders: false }), [
    "A referee changed the settings: players’ orders frozen; turn timer 1 min 30 s instead of none (the storm)",
  ]);
  const stored = { type: "zone_set", zone: "2", at_ms: 0 };
  assert.equal(eventText(await campaign.view(), stored), "A referee updated Table 2");
});
