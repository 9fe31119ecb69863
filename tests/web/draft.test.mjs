// The editor's edits in every order: none undoes what another has done.
import assert from "node:assert/strict";
import { test } from "node:test";
import { everyOrder } from "../support/organiser.mjs";
import { example, ROOT, vega } from "../support/server.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const edits = await importFromWeb("rules/vega/prepare/file", "rules/vega/prepare/merge");
const ROSTER = JSON.parse(vega(["roster", `${ROOT}tests/fixtures/roster.csv`]).stdout);
const SAMPLE = example();
const LATE = { ...ROSTER.armies[0], id: "late", name: "Late", commander: "Zoé" };
const take = (file, roster = ROSTER) => edits.takeRoster(file, structuredClone(roster));

/** A map as it is generated, whose alliances are not yet the club's. One army is typed in. */
function draft() {
  const file = structuredClone(SAMPLE);
  for (const [n, alliance] of file.alliances.entries()) alliance.name = `Alliance ${n + 1}`;
  file.armies = [{ ...ROSTER.armies[0], id: "typed", alliance: "red" }];
  file.zones[0].owner = "red";
  return file;
}

test("the draft is the same whatever the order of its edits", () => {
  const steps = [
    (file) => Object.assign(file.zones[1], { owner: file.alliances[0].id }),
    (file) => Object.assign(file.armies[0], { at: file.zones[0].id }),
    (file) => Object.assign(file.alliances[0], { colour: "#112233" }),
    (file) => edits.renumberZone(file, file.zones[0], "A3"),
    take,
    take,
  ];
  for (const order of everyOrder(steps)) {
    const file = draft();
    for (const step of order) step(file);
    const { zones, armies, alliances } = file;
    assert.deepEqual(
      [zones[0].owner, zones[1].owner, armies.length, armies[0].at, alliances[0]],
      ["red", "red", 6, "A3", { id: "red", name: "Aube Rouge", colour: "#112233" }],
    );
  }
});

test("whatever roster comes, no collector goes, and an army that loses its start is named", () => {
  let seed = 17;
  const below = (n) => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  const pick = (list) => list[below(list.length)];
  const file = draft();
  const told = { gone: 0, displaced: 0, kept: 0 };
  for (let round = 0; round < 300; round++) {
    const [zone, army] = [pick(file.zones), pick(file.armies)];
    Object.assign(zone, { owner: army.alliance });
    army.at = zone.id;
    edits.settleStarts(file);
    const alliances = ROSTER.alliances.map((one) =>
      below(6) ? one : { ...one, name: `N${round}` },
    );
    const armies = [...ROSTER.armies.filter(() => below(8)), LATE].map((one) =>
      below(8) ? one : { ...one, alliance: pick(alliances).id },
    );
    const before = structuredClone(file);
    take(file, { alliances, armies });

    assert.deepEqual(file.zones, before.zones);
    const ids = file.alliances.map(({ id }) => id);
    for (const list of [file.alliances, file.armies])
      assert.equal(new Set(list.map(({ id }) => id)).size, list.length);
    assert.ok(file.zones.every(({ owner }) => !owner || ids.includes(owner)));
    assert.ok(file.armies.every(({ alliance }) => ids.includes(alliance)));
    const { gone, displaced } = edits.tollOf(before, file);
    for (const old of before.armies.filter(({ at }) => at)) {
      const now = file.armies.find(({ commander }) => commander === old.commander);
      const fate = now ? (now.alliance === old.alliance ? "kept" : "displaced") : "gone";
      assert.deepEqual(
        [now?.at === old.at, displaced.includes(old), gone.includes(old)],
        [fate === "kept", fate === "displaced", fate === "gone"],
      );
      told[fate]++;
    }
  }
  assert.ok(Math.min(...Object.values(told)) > 10, JSON.stringify(told));
});
