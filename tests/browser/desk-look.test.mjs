// Every tab and dialog of the desk, in a full hall: axe, touch targets, overflow and hostile names.
import assert from "node:assert/strict";
import test, { after, afterEach } from "node:test";
import {
  assertAccessible,
  assertNoOverflow,
  assertTargets,
  LAPTOP,
  launchBrowser,
  PHONE,
  TABLET,
} from "../support/browser.mjs";
import {
  busiestHour,
  openCommand,
  openDesk,
  tellStory,
  twoBattles,
  typeResult,
} from "../support/desk.mjs";
import { startServer } from "../support/server.mjs";
import { confirm, gone, HALL_FILE, see } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));
const hall = await busiestHour(server);
await tellStory(hall);

/** Calls `look` on each tab but the history, which has its own tests, and on each kind of dialog. */
async function tour(page, look) {
  const visit = async (opened, awaited) => {
    await opened;
    await page.locator(awaited).first().waitFor();
    await look(page);
    await page.keyboard.press("Escape");
    await gone(page, "dialog");
  };
  const tab = (fromEnd) => page.locator(".desk-tabs [role=tab]").nth(-fromEnd).click();
  const zone = await page.locator(".battle").last().getAttribute("data-zone");
  await visit(undefined, ".alert-quiet .icon");
  await visit(typeResult(page, zone, 1450, 620), ".changes li");
  await visit(page.locator(".battle-table").last().click(), ".dossier .statement");
  await visit(page.keyboard.press("/"), ".palette");
  await visit(openCommand(page, "ship"), ".die");
  await visit(page.locator(".waiting-head button").click(), ".waiter");
  await page.locator(".waiting-head button").click();
  await visit(openCommand(page, "check_in"), ".roll");
  await visit(openCommand(page, "finish"), ".open-tables li");
  await visit(page.locator(".desk-tools button").last().click(), "dialog .desk-facts");
  await visit(tab(5), ".initiative");
  await visit(tab(4), ".forces-row");
  await visit(page.locator("main [role=tab]").nth(1).click(), ".forces .table-badge");
  await visit(tab(3), ".message");
  await visit(openCommand(page, "add_zone"), ".survey .chart");
  await visit(tab(1), ".hall-rows li");
}

const fits = (page) => assertNoOverflow(page).then(() => assertTargets(page));
const sound = (page) => fits(page).then(() => assertAccessible(page));

test("on a phone, in French and light, every screen is accessible and fits", async () => {
  await tour(
    await openDesk(browser, hall, { viewport: PHONE, locale: "fr-FR", theme: "light" }),
    sound,
  );
});

test("on a tablet and a laptop, in the dark, the map and the result are accessible and fit", async () => {
  const page = await openDesk(browser, hall, { viewport: TABLET, locale: "fr-FR" });
  for (const viewport of [TABLET, LAPTOP]) {
    await page.setViewportSize(viewport);
    await page.locator(".chart-place").first().waitFor();
    await assertNoOverflow(page);
  }
  await sound(page);
  // The map must not shift between the two taps of a move.
  const before = await page.locator(".now-chart").boundingBox();
  await page.locator(".turn .button-primary").click();
  await page.locator("[data-state=lit]").first().waitFor();
  assert.deepEqual(await page.locator(".now-chart").boundingBox(), before);
  await typeResult(page, await page.locator(".battle").first().getAttribute("data-zone"), 9, 0);
  await page.locator(".changes li").first().waitFor();
  await sound(page);
});

test("names that are markup, or one endless word, stay text and stay in their boxes", async () => {
  const MARKUP = '<img src=x onerror="document.title=1">';
  const hostile = (each, index) => ({ ...each, name: index % 2 ? "W".repeat(60) : MARKUP });
  const file = { ...HALL_FILE, name: MARKUP };
  for (const kind of ["alliances", "planets", "zones", "armies"])
    file[kind] = file[kind].map(hostile);
  const campaign = await twoBattles(server, file);
  await campaign.do({ type: "display", name: "<b>wall", scene: "map" });
  for (const text of [MARKUP, "W".repeat(80)]) await tellStory(campaign, text);
  const page = await openDesk(browser, campaign, { viewport: PHONE, who: MARKUP });
  await campaign.do({ type: "adjust", zone: "8", by: 3, reason: MARKUP });
  await tour(page, async () => {
    assert.equal(await page.locator("img").count(), 0);
    await assertNoOverflow(page);
  });
  await page.getByRole("tab").first().click();
  await typeResult(page, "13", 0, 900);
  await see(page, MARKUP, ".verdict-winner");
  await confirm(page);
  await see(page, MARKUP, ".toasts");
  await assertNoOverflow(page);
});
