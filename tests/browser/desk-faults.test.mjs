// The desk when the hall goes wrong: the wifi, another device, the database, the backup, the clock.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import test, { after, afterEach } from "node:test";
import { LAPTOP, launchBrowser, PHONE, startWifi, timeless } from "../support/browser.mjs";
import {
  battleCard,
  entriesOf,
  fill,
  nameOf,
  openCommand,
  openDesk,
  ready,
  twoBattles,
  typeResult,
} from "../support/desk.mjs";
import { fakeClock, freezePostgres } from "../support/faults.mjs";
import { scratchFolder, startServer, until } from "../support/server.mjs";
import { carry, confirm, gone, holdAnswers, openTab, place, see, tap } from "../support/tablet.mjs";

const clock = fakeClock();
const stick = join(scratchFolder(), "stick");
mkdirSync(stick);
const [server, browser] = await Promise.all([
  startServer({ env: clock.env, args: ["--backup", stick] }),
  launchBrowser(),
]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));

async function onWifi(t, options) {
  const [campaign, wifi] = await Promise.all([twoBattles(server), startWifi(server.url)]);
  t.after(() => wifi.close());
  const page = await openDesk(browser, campaign, { via: wifi, viewport: PHONE, ...options });
  return { campaign, wifi, page };
}

test("the backup's age is shown, and its failure until it is mended", async () => {
  const campaign = await twoBattles(server);
  const page = await openDesk(browser, campaign, { viewport: PHONE });
  await see(page, /Backed up \d+\ss ago/);
  renameSync(stick, `${stick}.out`);
  await tap(page, "End the turn");
  await see(page, "The backup is failing.");
  await openTab(page, "Hall");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    tap(page, "Download a copy"),
  ]);
  assert.ok(readFileSync(await download.path()).length > 1000);
  renameSync(`${stick}.out`, stick);
  await gone(page, ".tone-danger");
});

test("a stuck phone says so, the other desks name it, and it recovers with its form half filled", async (t) => {
  const { campaign, wifi, page } = await onWifi(t, { who: "Ana" });
  const head = await openDesk(browser, campaign, { viewport: PHONE });
  await typeResult(page, "13", 1450);
  wifi.stall();
  await see(page, "The server cannot check this now");
  await see(head, /Desk of Ana: silent for \d+\ss/);
  wifi.restore();
  await gone(head, ".alerts .notice");
  await page.keyboard.type("620\n");
  await see(page, "by a margin of 830");
  await confirm(page);
  assert.deepEqual((await entriesOf(campaign, "result"))[0].command.vp, { blue: 1450, red: 620 });
});

test("a result whose answer is lost outlasts a reload, and counts once", async (t) => {
  const { campaign, wifi, page } = await onWifi(t);
  await typeResult(page, "13", 1450, 620);
  await ready(page);
  wifi.deafen();
  await page.keyboard.type("\n\n\n");
  await see(page, "1 waiting to be sent");
  await until(async () => (await entriesOf(campaign, "result")).length > 0);
  // From the next attempt on, the page loads but its commands do not get through.
  const held = [];
  await page.route("**/commands", (route) => held.push(route.abort()));
  wifi.cut();
  await until(() => held.length > 0);
  wifi.restore();
  await page.reload();
  await see(page, "1 waiting to be sent");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await gone(page, ".outbox-bar");
  assert.equal((await entriesOf(campaign, "result")).length, 1);
});

for (const slow of ["commands", "previews"]) {
  test(`results typed one after another are all entered while ${slow} go unanswered`, async () => {
    const campaign = await twoBattles(server);
    const page = await openDesk(browser, campaign, { viewport: PHONE });
    const release = await holdAnswers(page, { previews: slow === "previews" });
    await typeResult(page, "13", 1450, 620);
    if (slow === "commands") await see(page, "by a margin of 830");
    await page.keyboard.type("\n8\n300\n200\n");
    await see(page, nameOf("green"), ".victor");
    await page.keyboard.type("\n/");
    release();
    await see(page, "No battle is open.");
    await gone(page, ".outbox-bar");
    await page.locator("[data-command=finish]").waitFor();
    assert.deepEqual(
      (await entriesOf(campaign, "result")).map(({ command }) => command.vp),
      [
        { green: 300, red: 200 },
        { blue: 1450, red: 620 },
      ],
    );
  });
}

test("a result typed offline names its winner, waits in sight, and is offered its original time", async (t) => {
  const { campaign, wifi, page } = await onWifi(t);
  // The socket stays away, so the page's own clock never learns that time has passed.
  await page.evaluate(() => {
    WebSocket.prototype.send = () => {};
  });
  wifi.cut();
  await see(page, "Connection lost");
  await typeResult(page, "13", 1450, 620);
  await see(page, nameOf("blue"), ".verdict-winner");
  await tap(page, "Put in the outbox");
  await battleCard(page, "13").getByText("Result in the outbox").waitFor();
  await campaign.do({ type: "advance", seconds: 1800 });
  wifi.restore();
  await see(page, "1 arrived late");
  assert.equal((await campaign.view()).zones[13].next_ms, 5_400_000);
  await page.reload();
  await page.locator(".outbox-bar").click();
  await tap(page, "Enter it at T+0:00");
  // On a phone, a correction is confirmed only once its consequences are in sight.
  await see(page, /no\.\s\d+/, "dialog");
  await see(page, "next production in", ".consequences");
  await page.locator(".consequences").evaluate((section) => section.scrollIntoView());
  await page.locator("dialog [type=submit]").click();
  await gone(page, ".outbox-bar");
  assert.equal((await campaign.view()).zones[13].next_ms, 3_600_000);
  assert.equal((await entriesOf(campaign, "result")).length, 1);
});

test("hiding secrets also hides those of a gift in the outbox, and of its refusal", async (t) => {
  const { campaign, wifi, page } = await onWifi(t, { viewport: LAPTOP });
  await place(campaign, { r3: "10", r5: "10" });
  await carry(campaign, "r3", 77);
  await tap(page, "Give");
  await fill(page, { To: "r5", PX: 66 });
  wifi.cut();
  await tap(page, "Put in the outbox");
  await see(page, /66\sPX/, ".outbox-bar");
  await tap(page, "Hide secrets");
  await see(page, /^Give$/, ".outbox-bar");
  await carry(campaign, "r3", 55);
  wifi.restore();
  await page.getByText("1 refused").click();
  await see(page, "There are not enough PX.", "dialog");
  assert.doesNotMatch(await timeless(page, "dialog"), /55|66/);
  await page.keyboard.press("Escape");
  await tap(page, "Hide secrets");
  await page.getByText("1 refused").click();
  await see(page, /55/, "dialog");
});

test("a round and a result that waited offline are refused as stale, and land on nothing", async (t) => {
  const { campaign, wifi, page } = await onWifi(t);
  wifi.cut();
  await see(page, "Connection lost");
  await typeResult(page, "13", 1450, 620);
  await confirm(page);
  await openCommand(page, "round");
  await confirm(page);
  await campaign.do({ type: "round" });
  await campaign.do({ type: "result", zone: "13", vp: { blue: 0, red: 1 } });
  await place(campaign, { b4: "13" });
  const before = await campaign.view();
  wifi.restore();
  await see(page, "2 refused");
  await page.locator(".outbox-bar").click();
  await page.getByText("The game has moved on").nth(1).waitFor();
  assert.deepEqual(await campaign.view(), before);
});

test("while the database is down the desk says so, and its commands wait", async (t) => {
  const campaign = await twoBattles(server);
  const page = await openDesk(browser, campaign, { viewport: PHONE });
  const thaw = freezePostgres(t, server);
  await tap(page, "End the turn");
  await see(page, "The server cannot store entries");
  await see(page, "1 waiting to be sent");
  thaw();
  await see(page, nameOf("b3"), ".turn h2");
  await gone(page, ".outbox-bar");
  assert.equal((await entriesOf(campaign, "end_turn")).length, 1);
});

test("a device three hours off keeps the server's time, and an outage's question is asked", async () => {
  const campaign = await twoBattles(server);
  const prepare = (device) => device.clock.setFixedTime(Date.now() + 3 * 3_600_000);
  const page = await openDesk(browser, campaign, { viewport: PHONE, prepare });
  await campaign.do({ type: "advance", seconds: 420 });
  await see(page, "T+0:07:00", ".desk-clock");
  await see(page, "May retreat for 8:00");
  await see(page, /^7\smin$/, ".battle-age");
  await tap(page, "Start the clock");
  await until(async () => (await campaign.view()).clock.running);

  clock.set(2 * 3600 + 20);
  await see(page, "Was play going on meanwhile?");
  await tap(page, /Yes, count 2\sh\s00/);
  await see(page, /T\+2:0[7-9]/, ".desk-clock");
  const { clock: resumed, zones } = await campaign.view();
  assert.deepEqual([resumed.running, resumed.outage, zones[13].stock], [true, undefined, 16]);
});
