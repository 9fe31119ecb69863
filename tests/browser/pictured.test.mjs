// A map on the organiser's own picture, with their own emblems, wherever it is drawn.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { assertAccessible, assertNoOverflow, assertTargets } from "../support/browser.mjs";
import { picturedCampaign } from "../support/pictured.mjs";
import { openHall, openTab, see, tap } from "../support/tablet.mjs";
import { assertLaidOut, FULL_HD, openWall } from "../support/wall.mjs";

const { server, browser, tablet, close } = await openHall();
const FILE = picturedCampaign();
const campaign = await server.midGame(FILE, { hours: 3 });
const view = await campaign.view();
const PICTURE = ".chart-picture";

await test("the wall is whole without its pictures, and takes them when they come", async (t) => {
  t.after(browser.closePages);
  const prepare = (context) => context.route("**/pictures/*", (route) => route.abort());
  const page = await openWall(browser, campaign, { viewport: FULL_HD, prepare });
  await assertLaidOut(page, "with no picture");
  const held = Object.values(view.zones).filter(({ owner }) => owner);
  assert.equal(await page.locator(".chart-region[data-held=true]").count(), held.length);
  assert.equal(await page.locator(".ranking .emblem path").count(), FILE.alliances.length);
  const plates = () =>
    page.locator(".chart-plate").evaluateAll((all) => all.map((each) => each.style.transform));
  const before = await plates();

  await page.context().unrouteAll();
  await page.locator(PICTURE).waitFor();
  await page.locator(".ranking .emblem image").nth(1).waitFor();
  assert.deepEqual(await plates(), before);
  const tileOf = (index) => {
    const { digest } = view.alliances[FILE.alliances[index].id].emblem;
    return page
      .locator(`.chart-chip rect:has(+ [href$="${digest}"])`)
      .first()
      .evaluate((tile) => getComputedStyle(tile).fill);
  };
  assert.deepEqual([await tileOf(0), await tileOf(1)], ["rgb(255, 255, 255)", "rgb(0, 0, 0)"]);
});

await test("a phone has its orders before its map, which opens close on its army", async (t) => {
  t.after(browser.closePages);
  const [army, { at }] = Object.entries(view.armies).find(([, each]) => view.zones[each.at]);
  const prepare = (context) => context.route("**/vega-play.chart-*", (route) => route.abort());
  const page = await tablet(campaign, army, { prepare });
  await page.locator(".play-card").first().waitFor();
  await openTab(page, "Map");
  const tabs = await page.locator(".play-tabs").boundingBox();
  await see(page, "The map is on its way…");
  await page.evaluate(() => (window.unreloaded = true));
  await page.context().unrouteAll();
  await page.locator(PICTURE).waitFor();
  assert.deepEqual(await page.locator(".play-tabs").boundingBox(), tabs);
  assert.ok(await page.evaluate(() => window.unreloaded));

  const inSight = async (selector) => {
    const { x, width } = await page.locator(selector).boundingBox();
    return x >= 0 && x + width <= page.viewportSize().width;
  };
  assert.deepEqual([await inSight(`[data-place="${at}"]`), await inSight(PICTURE)], [true, false]);
  await assertTargets(page);
  await assertNoOverflow(page);
  await assertAccessible(page);
  await tap(page, "See the whole map");
  await page.waitForFunction(
    (picture) => document.querySelector(picture).getBoundingClientRect().width < innerWidth,
    PICTURE,
  );
  await page.locator(`[data-place="${at}"]`).click();
  await see(page, view.zones[at].name, "dialog");
});

await test("the saved report holds each picture once, and a table's sheet shows where it is", async (t) => {
  t.after(browser.closePages);
  const page = await browser.open(campaign.page("report", "public"));
  await page.locator(".report").waitFor();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    tap(page, "Download the report"),
  ]);
  const saved = readFileSync(await file.path(), "utf8");
  for (const base64 of Object.values(FILE.pictures)) assert.equal(saved.split(base64).length, 2);
  assert.doesNotMatch(saved, /hall\.test|\/api\//);
  const alone = await page.context().newPage();
  await alone.setContent(saved);
  const [drawn, live] = await Promise.all([
    alone.locator(PICTURE).boundingBox(),
    page.locator(PICTURE).boundingBox(),
  ]);
  assert.equal(Math.round(drawn.width), Math.round(live.width));

  const print = await browser.open(campaign.page("print?sheets=tables&only=7", "referee"));
  await print.locator(`.table-sheet ${PICTURE}`).waitFor();
  assert.equal(await print.locator(".chart-tray").count(), 0);
});

await close();
