// The desk when the hall goes wrong: the wifi, another device, the database, the backup, the clock.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import test, { after, afterEach } from "node:test";
import { LAPTOP, launchBrowser, PHONE, startWifi, timeless } from "../support/browser.mjs";
import {
  battleCard,
  enter,
  entriesOf,
  fill,
  nameOf,
  openCommand,
  openDesk,
  ready,
  tapTable,
  twoBattles,
  typeResult,
  upToDate,
} from "../support/desk.mjs";
import { fakeClock, freezePostgres } from "../support/faults.mjs";
import { scratchFolder, startServer, until } from "../support/server.mjs";
import {
  carry,
  confirm,
  gone,
  HALL_FILE,
  holdAnswers,
  openTab,
  place,
  see,
  tap,
} from "../support/tablet.mjs";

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
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Save the copy")]);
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

test("a result typed offline says who has more, waits in sight, and is offered its original time", async (t) => {
  const { campaign, wifi, page } = await onWifi(t);
  // The socket stays away, so the page's own clock never learns that time has passed.
  await page.evaluate(() => {
    WebSocket.prototype.send = () => {};
  });
  wifi.cut();
  await see(page, "Connection lost");
  await typeResult(page, "13", 1450, 620);
  assert.match(await page.locator(".verdict").textContent(), /Azur 1450.*Rouge 620More VP: Pacte/);
  assert.doesNotMatch(await page.locator("dialog").innerText(), /Victory/);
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

test("two gifts that wait read apart, and hiding secrets hides them and a refusal's figure", async (t) => {
  const { campaign, wifi, page } = await onWifi(t, { viewport: LAPTOP });
  await place(campaign, { r3: "10", r5: "10" });
  await carry(campaign, "r3", 77);
  await upToDate(page, campaign);
  wifi.cut();
  await see(page, "Connection lost");
  for (const PX of [22, 66]) await enter(page, "give", { To: "r5", PX });
  await page.locator(".outbox-bar").click();
  const gifts = [22, 66].map((px) => `Give: ${nameOf("r3")}, to ${nameOf("r5")}, ${px}\u00a0PX`);
  assert.deepEqual(await page.locator(".outbox-list b").allTextContents(), gifts);
  await page.keyboard.press("Escape");
  await tap(page, "Hide secrets");
  await see(page, /^Give$/, ".outbox-bar");
  wifi.restore();
  await page.getByText("1 refused").click();
  await see(page, "There are not enough PX.", "dialog");
  assert.doesNotMatch(await timeless(page, "body"), /\b(22|55|66)\b/);
  await page.keyboard.press("Escape");
  await tap(page, "Hide secrets");
  await page.getByText("1 refused").click();
  await see(page, /55/, "dialog");
});

test("a whole round is entered offline, from its hat to its last turn, each move in its turn", async (t) => {
  const armies = HALL_FILE.armies.filter(({ id }) => /^(r[1-3]|b[1-3])$/.test(id));
  const [campaign, wifi] = await Promise.all([
    server.create({ ...HALL_FILE, armies }),
    startWifi(server.url),
  ]);
  t.after(() => wifi.close());
  await place(campaign, { r2: "13" });
  await campaign.do({ type: "plan", army: "b3", to: "17" });
  const page = await openDesk(browser, campaign, { via: wifi, viewport: LAPTOP });
  wifi.cut();
  await see(page, "Connection lost");
  await tap(page, "New round");
  await fill(page, { "From a hat": true });
  for (const army of ["r1", "b1", "r2", "b3", "b2", "r3"]) {
    await page.locator(".hat").getByText(nameOf(army)).click();
  }
  await confirm(page);
  // r2 is attacked before its turn, b3 has a plan, and b2 attacks r1 where it has just landed.
  for (const [army, to] of Object.entries({ r1: "16", b1: "13", b2: "16" })) {
    await see(page, nameOf(army), ".turn h2");
    await tap(page, "Move");
    await see(page, "Tap a lit place");
    await tapTable(page, to);
  }
  await see(page, nameOf("r3"), ".turn h2");
  await see(page, "Counting the outbox");
  await tap(page, "End the turn");
  await see(page, "Round 1 is over");
  wifi.restore();
  await gone(page, ".outbox-bar");
  const { round, battles } = await campaign.view();
  assert.deepEqual(
    [round.number, round.turn, Object.keys(battles).sort()],
    [1, undefined, ["13", "16"]],
  );
  assert.deepEqual(
    (await entriesOf(campaign, "move"))
      .map(({ command }) => [command.army, command.out_of_turn])
      .reverse(),
    ["r1", "b1", "b3", "b2"].map((army) => [army, undefined]),
  );
});

test("a shipment is acknowledged with its die, as intercepted if it was, even after a wait", async (t) => {
  const { campaign, wifi, page } = await onWifi(t);
  await place(campaign, { r3: "5" });
  await carry(campaign, "r3", 9);
  await upToDate(page, campaign);
  await enter(page, "ship", { To: "to:r5", PX: 2, 4: true });
  await see(page, /shipped 2\sPX to .*; the die showed 4/, ".toasts .tone-good");
  wifi.cut();
  await see(page, "Connection lost");
  await enter(page, "ship", { To: "to:r5", PX: 3, 1: true, Interceptor: "g7" });
  await tap(page, "End the turn");
  wifi.restore();
  await see(
    page,
    RegExp(`${nameOf("g7")} intercepted 3\\sPX.*the die showed 1`),
    ".toasts .tone-warn",
  );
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
