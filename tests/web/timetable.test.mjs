// What the pages work out around the timetable: the clock's runs, and entries that name an objective.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importFromWeb } from "../support/web-modules.mjs";

const { dropLooseStory, runBy, runsAhead, whenRun } = await importFromWeb(
  "lib/timetable/running",
  "rules/vega/prepare/file",
);
const HOUR = 3_600_000;
const instant = (hour) => new Date(hour * HOUR).toISOString();
const hours = [9, 33].map((hour) => ({ opens: instant(hour), closes: instant(hour + 10) }));
const entry = (hour, type, more) => ({ at: instant(hour), command: { type }, ...more });
const LUNCH = [entry(13, "start"), entry(12, "pause"), entry(11, "pause", { missed: true })];

const runsFrom = (hour, clock, timetable) =>
  runsAhead({ clock: { hours, ...clock }, timetable }, hour * HOUR);

test("a time of day and a span of play agree across lunch and the night", () => {
  const runs = runsFrom(10, { running: true }, LUNCH);
  for (const [hour, played] of Object.entries({ 11: 1, 12: 2, 15: 4, 19: 8, 35: 10 })) {
    assert.equal(runBy(runs, hour * HOUR), played * HOUR);
    assert.equal(whenRun(runs, played * HOUR), hour * HOUR);
  }
  assert.equal(runBy(runs, 12.5 * HOUR), 2 * HOUR);
  assert.equal(whenRun(runs, 19 * HOUR), undefined, "after the last closing");
  assert.equal(whenRun(runsFrom(44, { running: true }), HOUR), 45 * HOUR);
});

test("an opening runs a clock that closing time stopped, and no other", () => {
  assert.deepEqual(runsFrom(20, { running: false }), []);
  assert.equal(whenRun(runsFrom(20, { running: false, closed: true }), HOUR), 34 * HOUR);
  assert.equal(whenRun(runsFrom(12.5, { running: false }, LUNCH), HOUR), 14 * HOUR);
});

test("in the editor, entries follow their objective when an earlier one goes, or go with it", () => {
  const raise = (objective, pp) => ({
    at_ms: 1,
    command: { type: "set_objective", objective, pp },
  });
  const file = {
    zones: [{ id: "2" }],
    objectives: ["1", "2"].map((zone) => ({ zone, title: `Hold ${zone}` })),
    timetable: [raise("1", 10), raise("2", 20)],
  };
  assert.deepEqual(
    dropLooseStory(file).map(({ list }) => list),
    ["objectives", "timetable"],
  );
  assert.deepEqual(file.timetable, [raise("1", 20)]);
});
