// The picture of docs/galaxy.md: a player's orders in the middle of a game.
import { join } from "node:path";
import { launchBrowser, screenshot } from "../support/browser.mjs";
import { addOrder, openPlayer, pickSector, sendWave } from "../support/galaxy.mjs";
import { example, ROOT, startServer } from "../support/server.mjs";
import { openTab } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const campaign = await server.midGame(example("galaxy"), { hours: 1.2, running: true });
  await campaign.do({ type: "schedule", every_s: 4 * 86_400, when_all_in: false });
  await campaign.do({ type: "withdraw", race: "legion" });
  const { races, sectors } = await campaign.view("legion");
  const { reach } = races.legion.options.sectors;
  const [foe, empty] = [true, false].map((held) =>
    reach.find((id) => !!sectors[id].owner === held),
  );
  const page = await openPlayer(browser, campaign, "legion");
  await openTab(page, /Reports/);
  await page.locator(".report-view").waitFor();
  await openTab(page, "Orders");
  await sendWave(page, empty);
  await sendWave(page, foe);
  await addOrder(page, "Spy", { Operation: "subversion", Sector: foe, "How much R": 6 });
  await addOrder(page, "Research", { Technology: "combat", "How much R": 8 });
  await pickSector(page, foe);
  await page.locator(".order-sheet[aria-busy=false]").waitFor();
  await page.locator(".frame-panel").evaluate((panel) => panel.scrollTo(0, 0));
  await screenshot(page, join(ROOT, "docs/images/galaxy.jpg"), { quality: 85 });
} finally {
  await browser.close().finally(() => server.close());
}
