// The projector through an event: it follows play, the desk and the clock, and outlasts faults.
import assert from "node:assert/strict";
import test, { after, afterEach } from "node:test";
import { launchBrowser, startWifi } from "../support/browser.mjs";
import { freezePostgres } from "../support/faults.mjs";
import { startServer, until } from "../support/server.mjs";
import { assertLaidOut, HALL_FILE, openWall, SCENES, showScene } from "../support/wall.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));

const ORDER = HALL_FILE.armies.map(({ id }) => id);
const move = (campaign, army, to) => campaign.do({ type: "move", army, to, out_of_turn: true });
const adjust = (campaign, whose, by) =>
  campaign.do({ type: "adjust", ...whose, by, reason: "Test" });
const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** Effects are brief: the page keeps a list of them, and of whether anything in them moved. */
function recordEffects() {
  window.effects = {};
  new MutationObserver(() => {
    for (const effect of document.querySelectorAll("[data-effect]")) {
      window.effects[effect.dataset.effect] ||= effect.getAnimations({ subtree: true }).length > 0;
    }
  }).observe(document.body, { childList: true, subtree: true });
}

test("moves, captures, production, interceptions and conversions are animated, unless motion is reduced", async () => {
  const campaign = await server.create(HALL_FILE);
  const lively = await openWall(browser, campaign, { reducedMotion: "no-preference" });
  const still = await openWall(browser, campaign);
  for (const page of [lively, still]) await page.evaluate(recordEffects);
  await move(campaign, "r1", "5");
  await campaign.do({ type: "advance", seconds: 3600 });
  await adjust(campaign, { army: "r1" }, 9);
  const cargo = { army: "r1", to: "r2", px: 2, roll: 1, interceptor: "b1", out_of_turn: true };
  await campaign.do({ type: "ship", ...cargo });
  await move(campaign, "r1", "12");
  for (const page of [lively, still]) {
    await page.waitForFunction(() => "converted" in window.effects);
    const moves = page === lively;
    const kinds = ["moved", "claimed", "produced", "intercepted", "converted"];
    assert.deepEqual(
      await page.evaluate(() => window.effects),
      Object.fromEntries(kinds.map((kind) => [kind, moves])),
    );
    await sees(page, "[data-alliance=red] .ranking-pp b", /^7$/);
    await sees(page, ".ticker li:first-child", "7 PX");
  }
  await lively.waitForSelector("[data-effect]", { state: "detached" });
});

test("it follows the turn, a planet's bonus and a battle's weather, and tells no secret", async () => {
  const campaign = await server.create(HALL_FILE);
  // A referee's key in the address must make no difference.
  const page = await openWall(browser, campaign, { query: `#${campaign.keys.referee}` });
  await adjust(campaign, { army: "r1" }, 7391);
  await campaign.do({ type: "reveal", army: "r1", to: "alliance" });
  await campaign.do({ type: "give", army: "r1", to: "r2", px: 5173, out_of_turn: true });
  for (const zone of ["7", "8", "9"]) await move(campaign, "g1", zone);
  await campaign.do({
    type: "round",
    order: ORDER,
    weather: { 7: "acid_rain", 8: "em_storm", 9: "solar_bombardment" },
  });
  await sees(page, ".turn-now", HALL_FILE.armies[0].commander);
  await sees(page, ".turn-next", HALL_FILE.armies[1].name);
  await sees(page, "[data-planet=tempest] .chart-bonus", "+2 PX");
  assert.equal(await page.textContent("[data-zone='8'] .chart-yield"), "+8");
  assert.equal(await page.textContent("[data-zone='3'] .chart-yield"), "?");
  assert.equal(await page.locator("[data-kind=forecast]").count(), 0);

  await move(campaign, "b1", "9");
  await page.waitForSelector("[data-zone='9'] [data-phase=pending]");
  assert.doesNotMatch(await page.textContent(".wall"), /solar/i);
  await campaign.do({ type: "begin", zone: "9" });
  await page.waitForSelector(
    "[data-zone='9'] [data-phase=fighting][data-weather=solar_bombardment]",
  );
  for (const scene of Object.keys(SCENES)) {
    await showScene(campaign, page, scene);
    assert.doesNotMatch(await page.textContent(".wall"), /7391|5173|2218|acid|electromagnetic/i);
  }
});

test("the desk switches one named display, or all; the end brings the podium and the film", async () => {
  const campaign = await server.create(HALL_FILE);
  const bar = await openWall(browser, campaign, { query: "?display=Caf%C3%A9" });
  const hall = await openWall(browser, campaign);
  await campaign.do({
    type: "display",
    name: "Café",
    scene: "announcement",
    text: "Lunch",
    theme: "light",
  });
  await sees(bar, "[data-scene=map][data-theme=light] .wall-banner", "Lunch");
  await move(campaign, "b1", "1");
  await campaign.do({ type: "advance", seconds: 600 });
  await adjust(campaign, { alliance: "blue" }, 12);
  await sees(hall, "[data-scene=map][data-theme=dark] [data-alliance=blue] b", "12");

  await campaign.do({ type: "finish" });
  await sees(hall, ".podium [data-rank='1']", HALL_FILE.alliances[1].name);
  assert.equal(await hall.locator(".podium [data-rank='2']").count(), 2);
  await hall.waitForSelector(".film [data-army=b1][data-at='1']");
  await showScene(campaign, hall, "standings");
  await sees(bar, ".pp-series[data-alliance=blue]", "12");
});

test("a correction is announced, and what it struck out leaves the map and the ticker", async () => {
  const campaign = await server.create(HALL_FILE);
  const page = await openWall(browser, campaign, { prepare: (context) => context.clock.install() });
  const moves = [await move(campaign, "r1", "3"), await move(campaign, "b1", "14")];
  await sees(page, ".ticker", "Table 14");
  // Each takes more lines out of the log than it adds, at the same campaign time.
  for (const [seq, table] of [
    [moves[1], 14],
    [moves[0], 3],
  ]) {
    await campaign.do({ type: "void", seq, reason: "Wrong table" });
    await sees(page, ".wall-alert", "Correction");
    await page.waitForSelector(`[data-zone='${table}']:not([data-owner])`);
    assert.doesNotMatch(await page.textContent(".ticker"), new RegExp(`Table\\s${table}`));
    await until(async () => {
      await page.clock.fastForward(16_000);
      return (await page.locator(".wall-alert").count()) === 0;
    });
  }
});

test("it says that the link is lost, and catches up alone when the router is back", async (t) => {
  const [campaign, wifi] = [await server.create(HALL_FILE), await startWifi(server.url)];
  t.after(wifi.close);
  const page = await openWall(browser, campaign, { via: wifi, query: "?lang=fr" });
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
  for (const [fault, to] of [
    [wifi.cut, "2"],
    [wifi.stall, "3"],
  ]) {
    fault();
    await move(campaign, "r1", to);
    await sees(page, ".wall-alert", "Connexion perdue");
    await assertLaidOut(page, "a lost link");
    wifi.restore();
    await page.waitForSelector(`[data-army=r1][data-at='${to}']`);
    await page.waitForSelector(".wall-alert", { state: "detached" });
  }
  assert.ok(await page.evaluate(() => window.neverReloaded));
});

test("it says that the database is lost, until it is back", async (t) => {
  const page = await openWall(browser, await server.create(HALL_FILE));
  const thaw = freezePostgres(t, server);
  await sees(page, ".wall-alert", "Entries on hold");
  thaw();
  await page.waitForSelector(".wall-alert", { state: "detached" });
});

test("the clock, the rings and the turn's timer follow the server on a device 3 hours off", async () => {
  const campaign = await server.create({ ...HALL_FILE, settings: { turn_s: 3000 } });
  await move(campaign, "r1", "2");
  await campaign.do({ type: "round", order: ORDER });
  await campaign.do({ type: "advance", seconds: 900 });
  const prepare = (context) => context.clock.install({ time: Date.now() + 3 * 3600_000 });
  const page = await openWall(browser, campaign, { prepare, timezoneId: "Europe/Paris" });
  assert.equal(await page.textContent(".wall-time"), "T+0:15:00");
  assert.equal(await page.textContent(".turn-timer"), "35:00");
  assert.equal(await page.getAttribute(".chart-ring", "stroke-dasharray"), "90 120");

  await campaign.do({ type: "start" });
  // The device then jumps to the very second when summer time begins.
  await page.clock.setSystemTime(new Date("2027-03-28T00:59:59Z"));
  await sees(page, ".wall-time", /^T\+0:(15:(?!0[01])|1[6-9]:)/);
  await campaign.do({ type: "pause" });
  const { now_ms } = (await campaign.view()).clock;
  await sees(page, ".wall-time", `T+${new Date(now_ms).toISOString().slice(12, 19)}`);
});
