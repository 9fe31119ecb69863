// The picture of docs/season.md.
import { launchBrowser, screenshot } from "../support/browser.mjs";
import { example, ROOT, startServer } from "../support/server.mjs";
import { openWall, settled } from "../support/wall.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);

async function weekWithGames() {
  for (let seed = 1; seed < 50; seed++) {
    const options = { seed, hours: 4.01 * 168, running: true };
    const campaign = await server.midGame(example("morvane"), options);
    if (Object.keys((await campaign.view()).battles).length >= 2) return campaign;
  }
  throw new Error("no seed gives a week with two games");
}

try {
  const campaign = await weekWithGames();
  const wall = await openWall(browser, campaign, {
    viewport: { width: 1600, height: 900 },
    deviceScaleFactor: 1,
  });
  await wall.waitForLoadState("networkidle");
  await settled(wall);
  await screenshot(wall, `${ROOT}docs/images/season.jpg`, { quality: 80 });
} finally {
  await browser.close();
  await server.close();
}
