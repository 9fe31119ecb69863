// The file of the next campaign.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { example, startServer } from "../support/server.mjs";

const server = await startServer();
after(() => server.close());

const reason = "As agreed";
const withId = (list, id) => list.find((thing) => thing.id === id);

test("a season that was only played gives its own file again, without its dates", async () => {
  const file = example("morvane");
  const season = { ...file.settings.season, deadlines: ["2091-01-09T20:00:00+01:00"] };
  const played = await server.midGame(file, { hours: 20 * 168 });
  assert.equal((await played.view()).finished, true);
  assert.deepEqual(await played.get("file?next=1"), file);
  const dated = await server.create({ ...file, settings: { ...file.settings, season } });
  assert.deepEqual(await dated.get("file?next=1"), file);
});

test("what referees changed stays; conquests, the story, a truce and the retired do not", async () => {
  const plain = example();
  const hours = [{ opens: "2091-03-10T09:00:00Z", closes: "2091-03-10T19:00:00Z" }];
  withId(plain.zones, "2").owner = "red";
  for (const id of ["r1", "r2"]) withId(plain.armies, id).at = "2";
  const last = await server.create({
    ...plain,
    settings: { hours, speed: 12, win_pp: 2, turn_s: 60, time_zone: "Europe/Paris" },
    columns: [{ id: "paint", name: "Painting", of: "army" }],
    objectives: [{ zone: "3", title: "The mine", pp: 5, at_ms: 3_600_000 }],
    timetable: [{ at_ms: 7_200_000, command: { type: "pause" } }],
  });
  const late = { name: "Les Tardifs", commander: "Zoé", points: 900, alliance: "blue" };
  const added = { name: "Annexe", planet: "vega", yield: 7, adjacent: ["6"] };
  for (const command of [
    { type: "enlist", army: "late", ...late },
    { type: "set_army", army: "r1", name: "Les Renommés" },
    { type: "set_army", army: "r2", alliance: "green" },
    { type: "retire", army: "g1" },
    { type: "add_zone", zone: "21", ...added },
    { type: "set_zone", zone: "6", yield: 9, recovery: 0, owner: "blue" },
    { type: "set_zone", zone: "7", closed: true },
    { type: "settings", win_pp: 0, planet_bonus: 5, truce: true, player_orders: false },
    { type: "drop_column", column: "paint" },
    { type: "add_column", column: "fair", name: "Fair play", of: "alliance", weight: 0.5 },
    { type: "award", column: "fair", alliance: "red", mark: 4 },
  ])
    await last.do({ ...command, reason });
  await last.do({ type: "time_zone", time_zone: "America/Toronto" });

  const next = await last.get("file?next=1");
  const expected = structuredClone(plain);
  expected.settings = { turn_s: 60, planet_bonus: 5, time_zone: "America/Toronto" };
  expected.columns = [{ id: "fair", name: "Fair play", of: "alliance", weight: 0.5 }];
  expected.armies = [...expected.armies.filter(({ id }) => id !== "g1"), { id: "late", ...late }];
  withId(expected.armies, "r1").name = "Les Renommés";
  withId(expected.armies, "r2").alliance = "green";
  delete withId(expected.armies, "r2").at;
  expected.zones.push({ id: "21", ...added, features: [] });
  Object.assign(withId(expected.zones, "6"), { yield: 9, adjacent: ["3", "4", "5", "21"] });
  delete withId(expected.zones, "6").recovery;
  assert.deepEqual(next, expected);

  const campaign = await server.create(next);
  for (const key of [last.keys.r1, last.keys.referee])
    assert.equal((await server.call("GET", `${campaign.path}/view`, { key })).status, 401);
  assert.equal((await last.get("file")).objectives.length, 1);
});

test("a game with no editor says that it has no next campaign", async () => {
  const { status, body } = await (await server.create(example("galaxy"))).call(
    "GET",
    "file?next=1",
  );
  assert.deepEqual([status, body.field], [400, "next"]);
});
