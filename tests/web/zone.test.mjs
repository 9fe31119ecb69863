// Times of day in the event's zone, on a device that is set to another.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importFromWeb } from "../support/web-modules.mjs";

process.env.TZ = "UTC";
const { instantOf, localMinute, setTimeZone, timeOfDay, wallOf } = await importFromWeb(
  "lib/time",
  "lib/zone",
);
const CLOSING = Date.parse("2027-07-10T17:00Z");

test("the zone is named only where its clocks differ from the device's", () => {
  const readIn = (zone) => {
    setTimeZone(zone);
    return timeOfDay(CLOSING);
  };
  assert.equal(readIn("Europe/Paris"), "19:00 (Paris)");
  assert.equal(readIn("America/Argentina/Buenos_Aires"), "14:00 (Buenos Aires)");
  for (const zone of ["Africa/Accra", undefined]) assert.equal(readIn(zone), "17:00");
  assert.equal(readIn("Europe/Nowhere"), "17:00 (UTC)", "a device too old to know the event's");
});

test("daylight saving skips some times, and gives others twice", () => {
  setTimeZone("Europe/Paris");
  assert.equal(wallOf("2027-07-10T19:00"), CLOSING);
  assert.equal(wallOf("2027-03-28T02:30"), Number.NaN);
  assert.equal(instantOf(wallOf("2027-10-31T02:30")), "2027-10-31T02:30+02:00");
  for (const text of ["", "0002-03-13T09:00"]) assert.equal(wallOf(text), Number.NaN);
});

test("every moment of a year reads back as it was written", () => {
  for (const zone of ["America/St_Johns", "Australia/Lord_Howe", "Pacific/Kiritimati"]) {
    for (let ms = CLOSING; ms < CLOSING + 366 * 86_400_000; ms += 4999 * 60_000) {
      assert.equal(Date.parse(instantOf(ms, zone)), ms);
      assert.equal(localMinute(wallOf(localMinute(ms, zone), zone), zone), localMinute(ms, zone));
    }
  }
});
