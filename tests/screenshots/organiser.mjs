// The pictures of docs/organiser.md.
import { launchBrowser, screenshot } from "../support/browser.mjs";
import {
  field,
  goToStep,
  offer,
  openAsOrganiser,
  PASTED_ROSTER,
  pickTable,
} from "../support/organiser.mjs";
import { ROOT, startServer } from "../support/server.mjs";
import { gone, see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);

try {
  const page = await openAsOrganiser(browser, server, "/vega-prepare", {
    viewport: { width: 1280, height: 760 },
  });
  page.setDefaultTimeout(180_000);
  const shoot = async (name) => {
    await gone(page, ".toasts .notice");
    await screenshot(page, `${ROOT}docs/images/organiser-${name}.jpg`, { quality: 80 });
  };

  await offer(page, "The sample");
  await tap(page, "Deal the yields at random");
  await see(page, "Nothing to mend");
  await pickTable(page, "9");
  await tap(page, "Border with table 8");
  await see(page, "cut off");
  await page.waitForFunction(() => !document.querySelector(".chart-world:not(:has(image))"));
  await shoot("map");
  await tap(page, "Border with table 8");

  await goToStep(page, "Players");
  await tap(page, "Import the roster");
  await page.locator("textarea").fill(PASTED_ROSTER);
  await tap(page, "Replace the list with 36 armies");
  await goToStep(page, "Rules");
  await offer(page, "Brisk");
  await shoot("pace");
  await goToStep(page, "Rehearse");
  await tap(page, "Let the bots play");
  await see(page, "400 of 400 runs");
  await page.locator(".verdict > :nth-child(2)").waitFor();
  await page.setViewportSize({ width: 1280, height: 1560 });
  await shoot("rehearsal");

  await goToStep(page, "Create");
  await tap(page, "Create the campaign");
  await field(page, "New referee’s name").fill("Camille");
  await tap(page, "Add the referee");
  await see(page, "Camille");
  await field(page, "Show every code").check();
  await page.waitForFunction(() => document.querySelectorAll(".qr[aria-busy=false]").length === 38);
  await page.setViewportSize({ width: 1280, height: 970 });
  await shoot("cards");
} finally {
  await browser.close();
  await server.close();
}
