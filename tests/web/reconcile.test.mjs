// Two organisers edit one draft at once, and their saves arrive in every order.
import assert from "node:assert/strict";
import { test } from "node:test";
import { everyOrder } from "../support/organiser.mjs";
import { example, ROOT, vega } from "../support/server.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const edits = await importFromWeb(
  "rules/vega/prepare/file",
  "rules/vega/prepare/merge",
  "rules/vega/prepare/reconcile",
);
const ROSTER = JSON.parse(vega(["roster", `${ROOT}tests/fixtures/roster.csv`]).stdout);
const day = (n) => ({ opens: `2091-03-0${n}T09:00+00:00`, closes: `2091-03-0${n}T19:00+00:00` });
const BASE = { ...example(), settings: { hours: [day(1), day(2)] } };
const zone = (file, id) => file.zones.find((one) => one.id === id);
const army = (file, id) => file.armies.find((one) => one.id === id);

function edited(step, base = BASE) {
  const file = structuredClone(base);
  step(file);
  return file;
}

const cross = (mine, theirs) => edits.reconcile(BASE, edited(mine), edited(theirs));

test("edits that began from one version all stand, in whatever order they arrive", () => {
  const steps = [
    (file) => edits.renumberZone(file, zone(file, "1"), "A3"),
    (file) => {
      Object.assign(zone(file, "1"), { owner: "red", brief: "Ruins" });
      file.objectives = [{ zone: "1", title: "Wreck", pp: 20, at_ms: 60_000 }];
    },
    (file) => edits.takeRoster(file, structuredClone(ROSTER)),
    (file) => {
      file.alliances[0].colour = "#112233";
      file.settings.hours[1].closes = "2091-03-02T16:00+00:00";
    },
    (file) => file.settings.hours.push(day(3)),
  ];
  const expected = edited((file) => {
    for (const step of steps.toReversed()) step(file);
  });
  for (const order of everyOrder(steps.map((step) => edited(step)))) {
    const merged = order.reduce((theirs, mine) => {
      const { value, clashes } = edits.reconcile(BASE, mine, theirs);
      assert.deepEqual(clashes, []);
      return value;
    });
    assert.deepEqual(JSON.parse(JSON.stringify(merged)), JSON.parse(JSON.stringify(expected)));
  }
});

test("an edit that cannot stand is named, and the rest of that save does", () => {
  const points = (n) => (file) => Object.assign(army(file, "r1"), { points: n, [`of${n}`]: true });
  const { value, clashes } = cross(points(1), points(2));
  assert.deepEqual(clashes, [{ path: ["armies", "r1", "points"], mine: 1, theirs: 2 }]);
  assert.deepEqual(army(value, "r1"), { ...army(BASE, "r1"), points: 2, of1: true, of2: true });

  const removal = (file) => file.armies.shift();
  for (const [mine, theirs] of everyOrder([removal, points(1)]))
    assert.deepEqual(
      cross(mine, theirs).clashes.map(({ path }) => path),
      [["armies", "r1"]],
    );
});

test("two new tables of one number both stay", () => {
  const add = (planet) => (file) => edits.addZone(file, BASE.planets[planet].id);
  const { value, clashes } = cross(add(0), add(1));
  assert.deepEqual(
    [zone(value, "22").planet, zone(value, "21").planet, clashes.length],
    [BASE.planets[0].id, BASE.planets[1].id, 1],
  );
});

test("whatever two organisers do, the file names nothing that is not there", () => {
  let seed = 5;
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const steps = [
    (file) => edits.addZone(file, pick(file.planets).id),
    (file) => edits.removePlanet(file, pick(file.planets).id),
    (file) => edits.removeZones(file, ({ id }) => id === pick(file.zones).id),
    (file) => edits.moveZone(file, pick(file.zones), pick(file.planets).id),
    (file) => edits.renumberZone(file, pick(file.zones), edits.freeId(file.zones, "B")),
    (file) => edits.removeAlliance(file, file.alliances[pick([0, file.alliances.length - 1])]?.id),
    (file) => file.armies[0] && Object.assign(pick(file.armies), { at: pick(file.zones).id }),
    (file) => Object.assign(pick(file.zones), { owner: file.alliances.at(-1)?.id }),
    (file) => Object.assign(file, { objectives: [{ zone: pick(file.zones).id, title: "Wreck" }] }),
  ];
  const some = (file) => {
    for (let n = 0; n < 3; n++) pick(steps)(file);
    for (const one of file.armies) if (one.at && !zone(file, one.at)) delete one.at;
    edits.dropLooseStory(file);
  };
  let clashed = 0;
  for (let round = 0; round < 400; round++) {
    const { value: file, clashes } = cross(some, some);
    const has = (list, id) => id === undefined || file[list].some((one) => one.id === id);
    clashed += clashes.length > 0;
    assert.equal(new Set(file.zones.map(({ id }) => id)).size, file.zones.length);
    for (const { planet, owner, adjacent = [] } of file.zones) {
      assert.ok(has("planets", planet) && has("alliances", owner));
      assert.ok(adjacent.every((id) => zone(file, id)?.planet === planet));
    }
    assert.ok(file.armies.every((one) => has("alliances", one.alliance) && has("zones", one.at)));
    assert.ok((file.objectives ?? []).every((one) => has("zones", one.zone)));
  }
  assert.ok(clashed > 40 && clashed < 360, `${clashed}`);
});
