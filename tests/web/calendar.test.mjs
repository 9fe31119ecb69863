// A season's campaign times, read as dates and typed as dates.
import assert from "node:assert/strict";
import test from "node:test";
import { importFromWeb } from "../support/web-modules.mjs";

process.env.TZ = "Europe/Paris";
const web = await importFromWeb("lib/time", "lib/zone", "lib/i18n");

const [HOUR, DAY] = [3_600_000, 86_400_000];
const START = Date.parse("2027-03-18T20:00+01:00");
// It was paused for two days after a week, and moved on by a day after two.
const dates = [
  { at_ms: 0, wall_ms: START },
  { at_ms: 7 * DAY, wall_ms: START + 9 * DAY },
  { at_ms: 15 * DAY, wall_ms: START + 16 * DAY },
];
const clock = { now_ms: 20 * DAY, running: true, speed: 1, dates };
const plain = (text) => text.replace(/\s/g, " ");

test("a moment keeps its date through pauses, and a date finds its moment", () => {
  web.setCalendar(clock);
  const days = [0, 6, 7, 13, 14.5, 15, 30];
  const shown = days.map((day) => (web.dateOf(day * DAY) - START) / DAY);
  assert.deepEqual(shown, [0, 6, 9, 15, 16, 16, 31]);
  const typed = [3, 8, 10, 31].map((day) => web.momentOf(START + day * DAY) / DAY);
  assert.deepEqual(typed, [3, 7, 8, 30]);
});

test("a stopped clock is taken to start again now", () => {
  web.setCalendar({ ...clock, running: false }, () => START + 40 * DAY);
  assert.equal(web.dateOf(21 * DAY), START + 41 * DAY);
  assert.equal(web.momentOf(START + 41 * DAY), 21 * DAY);
  assert.equal(web.dateOf(20 * DAY), START + 21 * DAY);
});

test("a season reads in dates and days, and a weekend in hours", () => {
  const t = web.dictionary("test", { due: "((at|on)) {at}" });
  const read = () =>
    [t("due", { at: web.campaignTime(DAY) }), web.countdown(52 * HOUR), web.unitOf("period_s")].map(
      plain,
    );
  web.setCalendar(clock);
  assert.deepEqual(read(), ["on Mar 19, 20:00", "2 days 4 h", "day"]);
  web.setCalendar({ ...clock, dates: undefined });
  assert.deepEqual(read(), ["at T+24:00", "52:00:00", "minute"]);
});
