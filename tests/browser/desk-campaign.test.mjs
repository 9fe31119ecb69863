// The desk, the tablets and the projector together, through the real server.
import assert from "node:assert/strict";
import test, { after, afterEach } from "node:test";
import { launchBrowser, PHONE } from "../support/browser.mjs";
import {
  battleCard,
  enter,
  fill,
  nameOf,
  openDesk,
  tapTable,
  typeResult,
} from "../support/desk.mjs";
import { startServer } from "../support/server.mjs";
import {
  carry,
  confirm,
  gone,
  HALL_FILE,
  openTab,
  place,
  see,
  startRound,
  tap,
} from "../support/tablet.mjs";
import { openWall } from "../support/wall.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));

const openTablet = (campaign, army) =>
  browser.open(campaign.page("play", army), { viewport: PHONE });

async function playerMoves(tablet, to) {
  await tap(tablet, /^Move/);
  await tablet.locator(`[data-to="${to}"]`).click();
  await confirm(tablet);
}

test("a player moves, a referee enters the result, the map changes, and all three outlast a restart", async () => {
  const campaign = await server.create(HALL_FILE);
  await place(campaign, { r1: "13" });
  await carry(campaign, "r1", 12);
  await startRound(campaign, ["b1", "r2"]);
  await campaign.do({ type: "start" });
  const pages = await Promise.all([
    openTablet(campaign, "b1"),
    openDesk(browser, campaign),
    openWall(browser, campaign),
  ]);
  const [tablet, desk, wall] = pages;
  for (const page of pages) await page.evaluate(() => Object.assign(window, { kept: true }) && 0);
  const plate = wall.locator(".chart [data-zone='13']");
  const colour = () => plate.evaluate((zone) => zone.outerHTML.match(/--fill: [^;]*/)[0]);
  const red = await colour();

  await playerMoves(tablet, "13");
  await plate.locator("[data-phase=pending]").waitFor();
  await typeResult(desk, "13", 1450, 620);
  await confirm(desk);
  await plate.locator("[data-phase]").waitFor({ state: "detached" });
  assert.notEqual(await colour(), red);
  await see(wall, /Azur.* took Table\s13/, ".ticker");
  await see(tablet, /^12/, ".play-header");

  const chart = () => desk.locator(".now-chart").boundingBox();
  const laidOut = await chart();
  await server.kill();
  for (const page of pages) await see(page, "Connection lost");
  await tap(desk, "End the turn");
  await see(desk, "1 waiting to be sent");
  assert.deepEqual(await chart(), laidOut, "the banners leave the map where it was");
  await server.start();
  for (const page of pages) await gone(page, "text=Connection lost");
  await gone(desk, ".outbox-bar");
  await see(desk, nameOf("r1"), ".turn h2");
  await see(wall, nameOf("r1"), ".turn-now");
  await enter(desk, "adjust", { Army: "b1", Change: 5, Reason: "Best painted army" });
  await see(tablet, /^17/, ".play-header");
  for (const page of pages)
    assert.ok(await page.evaluate(() => window.kept), "it was not reloaded");
});

const SKIRMISH = {
  ...HALL_FILE,
  alliances: HALL_FILE.alliances.slice(0, 2),
  planets: HALL_FILE.planets.filter(({ id }) => id === "sulafat"),
  zones: HALL_FILE.zones.filter(({ planet }) => planet === "sulafat"),
  armies: HALL_FILE.armies.filter(({ id }) => ["r1", "b1"].includes(id)),
};

async function drawRound(desk, number, order) {
  await tap(desk, "New round");
  await fill(desk, { "From a hat": true });
  for (const army of order) await desk.locator(".hat").getByText(nameOf(army)).click();
  await confirm(desk);
  await see(desk, `Round ${number} · 1 of 2`);
}

async function refereeMoves(desk, army, to) {
  await see(desk, nameOf(army), ".turn h2");
  await tap(desk, "Move");
  await see(desk, "Tap a lit place");
  await tapTable(desk, to);
}

test("a whole campaign is played through the pages, from the first round to the lifting of secrecy", async () => {
  const campaign = await server.create(SKIRMISH);
  const [desk, wall, tablet] = await Promise.all([
    openDesk(browser, campaign),
    openWall(browser, campaign, { query: "?display=Stage" }),
    openTablet(campaign, "b1"),
  ]);
  await tap(desk, "Start the clock");
  await drawRound(desk, 1, ["r1", "b1"]);
  await refereeMoves(desk, "r1", "13");
  await playerMoves(tablet, "11");
  await enter(desk, "advance", { "Minutes to add": 120 });

  // Red picks up 10 PX; Blue attacks, wins them all, and its sheet, which Red leaves unanswered, is read first.
  await drawRound(desk, 2, ["r1", "b1"]);
  await tap(desk, "Pick up");
  await confirm(desk);
  await tap(desk, "End the turn");
  await playerMoves(tablet, "13");
  await battleCard(desk, "13").getByRole("button", { name: "Begin" }).click();
  await battleCard(desk, "13").getByRole("button", { name: "Result" }).waitFor();
  await tap(tablet, /score/i);
  await tablet.locator("dialog [role=spinbutton]").nth(0).fill("900");
  await tablet.locator("dialog [role=spinbutton]").nth(1).fill("400");
  await confirm(tablet);
  await tap(desk, "Review");
  await confirm(desk);
  await see(desk, "No battle is open.");

  await drawRound(desk, 3, ["b1", "r1"]);
  await playerMoves(tablet, "12");
  await refereeMoves(desk, "r1", "11");
  await see(wall, /^10$/, "[data-alliance=blue]");

  await openTab(desk, "Story");
  await tap(desk, "Send a message");
  await desk.getByRole("textbox", { name: "Message" }).fill("Back at two");
  await confirm(desk);
  await see(wall, "Back at two");
  await openTab(desk, "Hall");
  await desk.getByRole("radio", { name: "Stage" }).check();
  await tap(desk, "Pause");
  await see(wall, "collectors go on producing");
  await see(wall, "Back at two");
  await desk.locator(".notice").getByRole("button", { name: "Pause the clock" }).click();
  await see(desk, "Paused", ".desk-clock");
  await tap(desk, "Finish the campaign");
  await see(desk, /The 4\sPX not yet converted/);
  await confirm(desk);
  await openTab(desk, "Desk");
  await tap(desk, "Show the finale");
  await wall.locator("[data-scene=finale]").waitFor();
  assert.match(await desk.locator(".forces-ranking li").first().innerText(), /Azur\s+10\sPP/);
  assert.equal((await campaign.view("public")).armies.r1.px, undefined);
  await tap(desk, "Lift all secrecy");
  await see(desk, "become public, on every screen", "dialog");
  assert.equal((await campaign.view()).disclosed, undefined);
  await confirm(desk);
  assert.equal((await campaign.view("public")).armies.r1.px, 4);

  const [report] = await Promise.all([
    desk.context().waitForEvent("page"),
    desk.getByRole("link", { name: "Report" }).click(),
  ]);
  await report.getByText(nameOf("blue")).filter({ visible: true }).first().waitFor();
});
