// The pictures of docs/referee.md and docs/referee.fr.md: the desk, and a result to confirm.
import { join } from "node:path";
import { launchBrowser, screenshot } from "../support/browser.mjs";
import { busiestHour, openDesk, typeResult } from "../support/desk.mjs";
import { ROOT, scratchFolder, startServer } from "../support/server.mjs";

const [server, browser] = await Promise.all([
  startServer({ args: ["--backup", scratchFolder()] }),
  launchBrowser(),
]);

/** The battle without a sheet in which the defenders carry the most. */
function richest({ battles, armies }) {
  const stake = ({ armies: present, defender }) =>
    Object.keys(present).reduce(
      (px, id) => px + (armies[id].alliance === defender ? armies[id].px : 0),
      0,
    );
  return Object.entries(battles)
    .filter(([, { sheet }]) => !sheet)
    .sort(([, a], [, b]) => stake(b) - stake(a))[0][0];
}

try {
  for (const [locale, suffix] of [
    ["en-GB", ""],
    ["fr-FR", ".fr"],
  ]) {
    const campaign = await busiestHour(server);
    const page = await openDesk(browser, campaign, { locale, who: "Amélie" });
    const picture = (name) => join(ROOT, `docs/images/${name}${suffix}.jpg`);
    await page.locator(".alert-quiet .icon").waitFor();
    await page.locator(".chart-place").first().waitFor();
    await page.waitForFunction(() => !document.querySelector("[aria-disabled=true]"));
    await screenshot(page, picture("referee"), { quality: 80 });
    await typeResult(page, richest(await campaign.view()), 1450, 620);
    await page.locator(".changes li").first().waitFor();
    const clip = await page.locator("dialog").boundingBox();
    await screenshot(page, picture("referee-result"), { quality: 80, clip });
    await browser.closePages();
  }
} finally {
  await browser.close().finally(() => server.close());
}
