// The pictures of docs/referee.md and docs/referee.fr.md: the desk, a result, the story and who waits.
import { join } from "node:path";
import { launchBrowser, screenshot } from "../support/browser.mjs";
import { busiestHour, openDesk, PACED_FILE, tellStory, typeResult } from "../support/desk.mjs";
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

/** Two games have just ended, one runs late, and a player offers a contingent. */
async function pacedHour() {
  const campaign = await server.midGame(PACED_FILE, { hours: 3.2, running: true });
  const { hall, battles } = await campaign.view();
  for (const [zone, seconds] of [
    [hall.busy[1], 900],
    [hall.busy[2], 420],
  ]) {
    const { attacker, defender } = battles[zone];
    await campaign.do({ type: "result", zone, vp: { [attacker]: 900, [defender]: 450 } });
    await campaign.do({ type: "advance", seconds });
  }
  const { choices, armies } = await campaign.view();
  const zone = hall.busy.at(-1);
  const army = choices.alliances[battles[zone].defender].lenders.find((id) => !armies[id].engaged);
  if (army) await campaign.do({ type: "offer", army, zone, points: 500 });
  return campaign;
}

try {
  for (const [locale, suffix] of [
    ["en-GB", ""],
    ["fr-FR", ".fr"],
  ]) {
    const campaign = await busiestHour(server);
    const page = await openDesk(browser, campaign, { locale, who: "Amélie" });
    const picture = (name) => join(ROOT, `docs/images/${name}${suffix}.jpg`);
    await page.locator(".alert-quiet .icon").first().waitFor();
    await page.locator(".chart-place").first().waitFor();
    await page.waitForFunction(() => !document.querySelector("[aria-disabled=true]"));
    await screenshot(page, picture("referee"), { quality: 80 });
    await typeResult(page, richest(await campaign.view()), 1450, 620);
    await page.locator(".changes li").first().waitFor();
    const clip = await page.locator("dialog").boundingBox();
    await screenshot(page, picture("referee-result"), { quality: 80, clip });
    await page.keyboard.press("Escape");
    await tellStory(campaign);
    await page.goto(page.url().replace("tab=now", "tab=story"));
    await page.locator(".objective").waitFor();
    await page.waitForFunction(() => !document.querySelector("[aria-disabled=true]"));
    await screenshot(page, picture("referee-story"), { quality: 80 });
    const paced = await openDesk(browser, await pacedHour(), { locale, who: "Amélie" });
    await paced.locator(".chart-place").first().waitFor();
    await paced.waitForFunction(() => !document.querySelector("[aria-disabled=true]"));
    await screenshot(paced, picture("referee-waiting"), { quality: 80 });
    await browser.closePages();
  }
} finally {
  await browser.close().finally(() => server.close());
}
