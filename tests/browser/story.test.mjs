// The organiser's story on the wall, on paper and in the report.
import assert from "node:assert/strict";
import test, { after, afterEach } from "node:test";
import { assertAccessible, launchBrowser } from "../support/browser.mjs";
import { startServer } from "../support/server.mjs";
import { CRASH, tellStory } from "../support/story.mjs";
import {
  assertLaidOut,
  FULL_HD,
  openWall,
  pacedHall,
  SCENES,
  SMALL,
  showScene,
} from "../support/wall.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));

const hall = await server.midGame(pacedHall(), { hours: 2 });
const { closed } = await tellStory(hall);
await hall.do({ type: "message", alliance: "red", text: "Ambush at dawn" });
const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

test("the banner and the countdowns leave every scene whole", async () => {
  for (const viewport of [FULL_HD, SMALL, { width: 720, height: 1280 }]) {
    const page = await openWall(browser, hall, { viewport, query: "?lang=fr" });
    for (const scene of Object.keys(SCENES).reverse()) {
      await showScene(hall, page, scene);
      await assertLaidOut(page, `${scene} at ${viewport.width}`);
    }
    const [head, chart] = await Promise.all(
      [".bulletin", ".chart"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(head.y + head.height <= chart.y);
    await page.close();
  }
});

test("the wall shows the message, the objective, the timetable and the mended map", async () => {
  const page = await openWall(browser, hall, { viewport: FULL_HD });
  await sees(page, ".wall-banner", CRASH);
  await sees(page, ".coming li", /Xion storm.*20:00/);
  await sees(page, ".coming li", /The wreck · Table 17 · 20\sPP.*1:00:00/);
  await sees(page, "[data-zone='17'] [data-kind=objective]", /20 PP · T\+3:0\d/);
  await sees(page, `[data-zone='${closed}'] [data-kind=closed]`);
  await sees(page, ".chart-plate[data-zone='21']");
  assert.doesNotMatch(await page.textContent(".wall"), /Ambush/);
  await assertAccessible(page);

  await hall.do({ type: "take_down" });
  await page.locator(".wall-banner").waitFor({ state: "detached" });
  await hall.do({ type: "settings", planet_bonus: 4, reason: "a rich seam" });
  await sees(page, ".ticker li", "planet bonus 4 instead of 2 (a rich seam)");
});

test("a table's sheet has its scenario and its weather, however long", async () => {
  const longest = "Night falls on the field. ".repeat(39).slice(0, 1000);
  const briefs = { 1: longest, 2: "A rule\n".repeat(30), 8: longest };
  for (const [zone, brief] of Object.entries(briefs))
    await hall.do({ type: "set_zone", zone, brief, reason: "for the test" });
  const page = await browser.open(hall.page("print", "referee"));
  await sees(page, ".table-sheet", /Scenario.*The wreck burns/);
  await sees(page, ".table-sheet", /Acid rain.*Armour saves/);
  await sees(page, ".table-overleaf", /A rule/);
  await sees(page, ".snapshot-rules", /Objective “The wreck”: 20\sPP/);
  await sees(page, ".snapshot-rules", /Set for T\+.*Xion storm.*Planet bonus: 5/);
  assert.equal(await page.locator(".table-passage", { hasText: longest }).count(), 2);
  const overlaps = await page.$$eval(".table-sheet", (sheets) =>
    sheets.flatMap((sheet) => {
      const [chart, notes] = [".chart", ".table-notes"].map((part) =>
        sheet.querySelector(part).getBoundingClientRect(),
      );
      const spills = chart.bottom > notes.top + 1 || sheet.scrollHeight > sheet.clientHeight + 2;
      return spills ? sheet.querySelector("h2").textContent : [];
    }),
  );
  assert.deepEqual(overlaps, []);
});

test("the report tells the story, and a private message only among its secrets", async () => {
  const page = await browser.open(hall.page("report", "referee"));
  await sees(page, ".report-story", CRASH);
  await sees(page, ".report-story", "table closed (A leg of the table broke)");
  assert.doesNotMatch(await page.textContent(".report"), /Ambush/);
  await page.getByLabel("Include secrets").check();
  await sees(page, ".report-story", "Ambush at dawn");
});
