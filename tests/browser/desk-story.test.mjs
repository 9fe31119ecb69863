// The organiser's story as the desk tells it: messages, calls, the timetable, the map and the time zone.
import assert from "node:assert/strict";
import test, { after, afterEach } from "node:test";
import { launchBrowser } from "../support/browser.mjs";
import {
  battleCard,
  entriesOf,
  fill,
  NARROW,
  openCommand,
  openDesk,
  ready,
  tapTable,
  twoBattles,
  upToDate,
} from "../support/desk.mjs";
import { startServer } from "../support/server.mjs";
import { confirm, gone, HALL_FILE, openTab, see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));

const Reason = "As it is in the hall";
const PLAYERS = { r1: "Ana", r2: "Bruno" };
const ORKS = {
  ...HALL_FILE,
  armies: HALL_FILE.armies.map((army) =>
    PLAYERS[army.id] ? { ...army, name: "Orks", commander: PLAYERS[army.id] } : army,
  ),
};

async function send(page, fields) {
  await fill(page, fields);
  await ready(page);
  await confirm(page);
}

const callers = (page) =>
  page.locator(".call").evaluateAll((all) => all.map((it) => it.dataset.army));

test("a message reaches the one player meant, is seen to be read, and hides under the veil", async () => {
  const campaign = await twoBattles(server, ORKS);
  const page = await openDesk(browser, campaign, { viewport: NARROW });
  await openTab(page, "Story");
  await tap(page, "Send a message");
  await fill(page, { Message: "Dig under the wreck", "A player": true });
  await page.locator("dialog [type=submit][aria-disabled=true]").waitFor();
  const player = page.getByLabel("Player", { exact: true });
  await player.selectOption(await player.getByText(/^Bruno · Orks/).getAttribute("value"));
  await send(page, {});
  await see(page, "Not read yet");
  const [[message, { army }]] = Object.entries((await campaign.view()).messages);
  assert.equal(army, "r2");
  await campaign.do({ type: "read", army, message });
  await see(page, /^\s*Read$/, ".message");

  await tap(page, "Send a message");
  await send(page, { Message: "A ship crashes" });
  await see(page, "On the wall: “A ship crashes”");
  await campaign.do({ type: "read", army: "r1", message: (await campaign.view()).banner.id });
  await page.getByText("Read by 1 of 36").click();
  assert.equal(await page.locator(".message-unread li", { hasText: "Orks" }).count(), 1);
  await tap(page, "Take it down");
  await gone(page, ".story .alert-line");
  assert.equal((await campaign.view("public")).banner, undefined);

  await page.setViewportSize({ width: 1366, height: 768 });
  await tap(page, "Hide secrets");
  await page.getByText("Dig under the wreck").first().waitFor({ state: "detached" });
  assert.doesNotMatch(await page.locator("body").innerText(), /Dig under/);
  assert.equal(await page.locator(".message").count(), 1);
});

test("calls are told on any tab, longest first, and one of two desks has each", async () => {
  const campaign = await twoBattles(server, ORKS);
  const [one, other] = await Promise.all(
    ["Amélie", "Bastien"].map((who) => openDesk(browser, campaign, { viewport: NARROW, who })),
  );
  await openTab(one, "Hall");
  await campaign.do({ type: "call", army: "r2" });
  await see(one, /Table\s8: Bruno calls a referee/, ".toasts");
  await tap(one, "Show");
  await campaign.do({ type: "advance", seconds: 180 });
  await campaign.do({ type: "call", army: "r1" });
  await see(one, /Calling for 3\smin/, ".call[data-army=r2]");
  await Promise.all([one, other].map((page) => upToDate(page, campaign)));
  assert.deepEqual(await callers(one), ["r2", "r1"]);

  const answer = (page) => page.locator(".call[data-army=r2] button").click();
  const slow = new Promise((held) => other.route("**/commands", held, { times: 1 }));
  await answer(other);
  const route = await slow;
  await answer(one);
  await gone(one, ".call[data-army=r2]");
  await route.continue();
  await other.locator(".outbox-bar.tone-danger").waitFor();
  assert.deepEqual(await callers(other), ["r1"]);
  assert.equal((await entriesOf(campaign, "answer")).length, 1);
});

test("the map is mended on the map, and a battle's card leads to its scenario", async () => {
  const campaign = await twoBattles(server);
  const page = await openDesk(browser, campaign);
  await openTab(page, "Story");
  await tap(page, "Edit a table");
  await page.locator("dialog .chart-place").first().waitFor();
  await tapTable(page, "16");
  await tap(page, "Spaceport");
  // With a change entered, a stray tap keeps it.
  await tapTable(page, "2");
  await fill(page, { Reason });
  await see(page, /Spaceport/i, ".slip-outcome");
  await send(page, {});
  const [{ command }] = await entriesOf(campaign, "set_zone");
  const { if_seen, ...sent } = command;
  assert.deepEqual(Object.keys(sent).sort(), ["features", "reason", "type", "zone"]);
  assert.equal(sent.zone, "16");

  await tap(page, "Write a scenario");
  await send(page, { Table: "13", Scenario: "Night fighting.\nHold the bridge." });
  await openTab(page, "Desk");
  await battleCard(page, "13").getByText("Scenario").click();
  await see(page, "Hold the bridge.", ".scenario");
  await tap(page, "Take out of service");
  await fill(page, { Reason });
  await page.locator("dialog .notice.tone-danger").waitFor();
  await campaign.do({ type: "cancel_battle", zone: "13", reason: Reason });
  await campaign.do({ type: "place", army: "r1", to: "space", reason: Reason });
  await send(page, {});
  assert.equal((await campaign.view()).zones[13].closed, true);
});

test("a doubled yield, a truce and any form are set for later, and a refused entry is told", async () => {
  const campaign = await twoBattles(server);
  await campaign.do({ type: "time_zone", time_zone: "Europe/Paris" });
  const page = await openDesk(browser, campaign, { timezoneId: "UTC" });
  const usual = (await campaign.view()).zones[2].yield;
  const entries = async () => (await campaign.view()).timetable;
  await openTab(page, "Story");
  await tap(page, "Set for later");
  await send(page, { Table: "2", From: "2099-07-04T14:00", Until: "2099-07-04T15:00" });
  assert.deepEqual(
    (await entries()).map(({ at, command }) => [new Date(at).getUTCHours(), command.yield]),
    [
      [12, 2 * usual],
      [13, usual],
    ],
  );
  // The way back names the yield as it is now, which must outlive a change of its reason.
  await page.locator(".timetable-row").last().getByRole("button", { name: "Change" }).click();
  await send(page, { Reason: "The storm is over" });
  assert.deepEqual((await entries())[1].command, {
    type: "set_zone",
    zone: "2",
    yield: usual,
    reason: "The storm is over",
  });
  await tap(page, "Set for later");
  const kinds = page.getByLabel("What happens");
  await kinds.locator('optgroup[label="Clock"] [value=pause]').waitFor({ state: "attached" });
  const foreign = kinds.locator("[value=close_round], [value=report_game], [value=award]");
  assert.equal(await foreign.count(), 0, "a season's or a column's commands are listed");
  await send(page, { "What happens": "No new battles", "Campaign time": true, At: "1:00" });

  await tap(page, "Edit a table");
  await fill(page, { Table: "13", "Out of service": true, Reason });
  await tap(page, "Set for later");
  await send(page, { "Campaign time": true, At: "0:30" });
  await campaign.do({ type: "advance", seconds: 3600 });
  await page.getByRole("tab", { name: "Desk 1" }).click();
  await see(page, "Truce: no move opens a battle.");
  await see(page, /Out of service/, ".alerts");
  await tap(page, "Hide secrets");
  await see(page, "Hidden with the secrets", ".alerts");
  await tap(page, "Got it");
  await gone(page, ".alerts .timetable-what");
  await openTab(page, "Story");
  assert.doesNotMatch(await page.locator("main").innerText(), /Yield|14:00/);
});

test("an objective's deadline is given as a time of day, by way of a past one", async () => {
  const campaign = await twoBattles(server);
  await campaign.do({ type: "start" });
  const page = await openDesk(browser, campaign, { viewport: NARROW, timezoneId: "UTC" });
  await openCommand(page, "objective");
  const day = page.getByLabel("Or as a time of day");
  await day.fill("2001-01-01T12:00");
  await day.blur();
  await see(page, "That moment has passed.");
  assert.equal(await day.inputValue(), "2001-01-01T12:00");
  await day.fill(new Date(Date.now() + 120.5 * 60_000).toISOString().slice(0, 16));
  await send(page, { Title: "The wreck", PP: 20, Table: "17" });
  const [{ at_ms, zone }] = Object.values((await campaign.view()).objectives);
  assert.equal(zone, "17");
  assert.equal(Math.round(at_ms / 600_000), 12);
});

test("at lunch, a deadline as a time of day counts from the break's end", async () => {
  const campaign = await twoBattles(server);
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString().slice(0, 16);
  await campaign.do({ type: "schedule", at: `${inHours(1)}+00:00`, command: { type: "start" } });
  const page = await openDesk(browser, campaign, { timezoneId: "UTC" });
  await tap(page, "Hide secrets");
  await openTab(page, "Story");
  await see(page, "Entries with no title are hidden");
  await tap(page, "Set an objective");
  await send(page, { Title: "The wreck", PP: 20, Table: "17", "Or as a time of day": inHours(3) });
  const [{ at_ms }] = Object.values((await campaign.view()).objectives);
  assert.equal(Math.round(at_ms / 600_000), 12);
});

test("an entry that is dropped can be undone, and a form left open on it says so", async () => {
  const campaign = await twoBattles(server);
  const command = { type: "settings", truce: true, reason: Reason };
  await campaign.do({ type: "schedule", at_ms: 3_600_000, title: "Last games", command });
  const page = await openDesk(browser, campaign);
  await openTab(page, "Story");
  await page.getByRole("button", { name: "Drop" }).click();
  await page.locator(".toasts").getByRole("button", { name: "Undo" }).click();
  await see(page, "gains Last games (T+1:00)", "dialog");
  await confirm(page);

  await page.getByRole("button", { name: "Change" }).click();
  assert.equal(await page.getByLabel("What happens").inputValue(), "No new battles");
  await campaign.do({ type: "timetable", drop: [(await campaign.view()).timetable[0].id] });
  await see(page, "carried out, changed or dropped", "dialog");
  await fill(page, { At: "2:00" });
  await page.locator("dialog [type=submit]").click();
  await tap(page, "Look again");
  await send(page, {});
  const entries = (await campaign.view()).timetable;
  assert.deepEqual(
    entries.map((entry) => [entry.at_ms, entry.command]),
    [[7_200_000, command]],
  );
});

test("on a laptop set to UTC, the hours of an event in Paris are read and typed as in Paris", async () => {
  const campaign = await twoBattles(server);
  const hours = [{ opens: "2099-07-04T09:00+02:00", closes: "2099-07-04T19:00+02:00" }];
  await campaign.do({ type: "hours", hours });
  const page = await openDesk(browser, campaign, { viewport: NARROW, timezoneId: "UTC" });
  await openTab(page, "Hall");
  await see(page, /07:00.*17:00/);
  await tap(page, "Time zone");
  await send(page, { "Time zone": "Europe/Paris" });
  await see(page, /09:00.*19:00/);
  await see(page, "Times of day are those of Europe/Paris.");
  await tap(page, "Opening hours");
  assert.equal(await page.getByLabel("Opens").inputValue(), "2099-07-04T09:00");
  await page.getByLabel("Closes").fill("2099-07-04T19:30");
  await send(page, {});
  const [{ opens, closes }] = (await campaign.view()).clock.hours;
  assert.deepEqual(
    [opens, closes].map((instant) => new Date(instant).toISOString()),
    ["2099-07-04T07:00:00.000Z", "2099-07-04T17:30:00.000Z"],
  );
});
