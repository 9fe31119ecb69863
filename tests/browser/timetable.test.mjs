// The timetable on a game master's laptop that is set to UTC, for a game that keeps Paris time.
import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible, assertNoOverflow, launchBrowser, PHONE } from "../support/browser.mjs";
import { fill } from "../support/galaxy.mjs";
import { example, startServer, until } from "../support/server.mjs";
import { choose, confirm, gone, openTab, see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const inParis = (file) => ({ ...file, settings: { ...file.settings, time_zone: "Europe/Paris" } });
const file = inParis(example("galaxy"));
const campaign = await server.create(file);
const desk = await browser.open(campaign.page("referee", "referee"), { timezoneId: "UTC" });
const entries = async (of = campaign) =>
  ((await of.view()).timetable ?? []).map(({ id: _, ...entry }) => entry);
const submit = () => desk.locator("dialog [type=submit]").click();

test("a break is one form, typed in the event's zone", async () => {
  await openTab(desk, "Timetable");
  await tap(desk, "Set for later");
  await fill(desk, { From: "2099-03-29T01:30" });
  assert.equal(await desk.getByLabel("Until").inputValue(), "2099-03-29T03:30");
  await fill(desk, { From: "2099-03-29T02:30", Until: "2099-03-29T01:00" });
  await submit();
  await see(desk, "this time does not exist", "dialog");
  await fill(desk, { From: "2099-07-10T12:30", "Public countdown": "Lunch" });
  await submit();
  await see(desk, "The end must come after the beginning.", "dialog");
  await fill(desk, { Until: "2099-07-10T13:30" });
  await see(desk, "Time in Paris", "dialog");
  await assertAccessible(desk);
  await confirm(desk);
  assert.deepEqual(await entries(), [
    { at: "2099-07-10T12:30+02:00", title: "Lunch", command: { type: "pause" } },
    { at: "2099-07-10T13:30+02:00", title: "End: Lunch", command: { type: "start" } },
  ]);
  await see(desk, "12:30 (Paris)", ".timetable-list");
});

test("an entry is changed, and another dropped", async () => {
  await tap(desk, "Change");
  await choose(desk, "Campaign time");
  await desk.getByLabel("At", { exact: true }).pressSequentially("12:05", { delay: 80 });
  await confirm(desk);
  await see(desk, "T+12:05", ".timetable-list");
  await desk.getByRole("button", { name: "Drop" }).last().click();
  await until(async () => (await entries()).length === 1);
  assert.deepEqual(await entries(), [
    { at_ms: 725 * 60_000, title: "Lunch", command: { type: "pause" } },
  ]);
  await openTab(desk, "History");
  await see(desk, "Set for T+12:05: Lunch · Pause the clock");
});

test("anybody sees the countdown, and the desk hears of a refusal until it is read", async () => {
  const command = { type: "disclose" };
  await campaign.do({ type: "timetable", add: [{ at_ms: 3_600_000, title: "Dawn", command }] });
  const map = await browser.open(campaign.page("map"));
  await see(map, /Dawn · (59:\d\d|1:00:00)/);
  await campaign.do({ type: "advance", seconds: 3600 });
  await see(desk, "The campaign is not over yet.", ".frame-banners");
  await tap(desk, "Got it");
  await gone(desk, ".frame-banners .timetable-what");
  assert.equal((await entries()).length, 1);
});

test("Twilight lends its own forms, on a phone too", async () => {
  const game = await server.create(inParis(example("twilight-mail")));
  const phone = await browser.open(game.page("referee", "referee"), { viewport: PHONE });
  await openTab(phone, "Timetable");
  await tap(phone, "Set for later");
  await fill(phone, { "What happens": "post_news" });
  await phone.locator("dialog textarea").fill("The council meets.");
  await fill(phone, { Title: "Council", At: "2099-01-10T20:00" });
  await assertNoOverflow(phone);
  await confirm(phone);
  await see(phone, "The council meets.", ".timetable-list");
  await assertNoOverflow(phone);
  assert.equal((await entries(game))[0].at, "2099-01-10T20:00+01:00");
});

test("no page threw or reached outside", () => browser.close().finally(() => server.close()));
