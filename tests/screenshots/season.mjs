// The picture of docs/season.md.
import { launchBrowser, screenshot } from "../support/browser.mjs";
import { example, ROOT, startServer } from "../support/server.mjs";
import { openWall, settled } from "../support/wall.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);

try {
  const campaign = await server.midGame(example("morvane"), { hours: 4.1 * 168, running: true });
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
