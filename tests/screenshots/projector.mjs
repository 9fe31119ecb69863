// The pictures of docs/projector.md, and the README's.
import { launchBrowser, screenshot } from "../support/browser.mjs";
import { example, ROOT, startServer } from "../support/server.mjs";
import { tellStory } from "../support/story.mjs";
import { HALL_FILE, openWall, pacedHall, settled, showScene } from "../support/wall.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);

/** The first seed that gives a moment with a little of everything on the map. */
async function tellingMoment(file, wanted) {
  for (let seed = 1; seed < 200; seed++) {
    const campaign = await server.midGame(file, { seed, hours: 6.2, running: true });
    const view = await campaign.view("public");
    const ranks = Object.values(view.alliances).map(({ pp }) => pp);
    if (view.round.next && Math.min(...ranks) > Math.max(...ranks) / 3 && wanted(view))
      return campaign;
  }
  throw new Error("no seed gives a telling moment");
}

async function shoot(page, name) {
  await page.waitForFunction(
    () => !document.querySelector(".chart-world:not(:has(image)), .wall-horizon:not([style*=url])"),
  );
  await settled(page);
  const options = name.endsWith(".jpg") ? { quality: 82 } : {};
  await screenshot(page, `${ROOT}docs/images/${name}`, options);
}

const screen = (width) => ({ viewport: { width, height: (width * 9) / 16 }, deviceScaleFactor: 1 });
const isStormy = ({ battles }) =>
  Object.values(battles).some(({ weather }) => weather && weather !== "clear");
const hasHolder = ({ planets }) => Object.values(planets).some(({ holder }) => holder);

try {
  const sample = await tellingMoment(example(), (view) => isStormy(view) && hasHolder(view));
  const page = await openWall(browser, sample, screen(1600));
  await shoot(page, "projector.png");

  const hall = await tellingMoment(HALL_FILE, isStormy);
  await hall.do({ type: "display", name: "*", theme: "light" });
  await shoot(
    await openWall(browser, hall, { ...screen(1280), query: "?lang=fr" }),
    "projector-light.jpg",
  );

  const paced = await server.midGame(pacedHall(), { hours: 5.4, running: true });
  const board = await openWall(browser, paced, screen(1280));
  await shoot(board, "projector-paced.jpg");
  await showScene(paced, board, "tables");
  await shoot(board, "projector-tables.jpg");

  const told = await server.midGame(HALL_FILE, { hours: 5.4 });
  await tellStory(told);
  await told.do({ type: "start" });
  await shoot(await openWall(browser, told, screen(1280)), "projector-story.jpg");

  const side = await openWall(browser, sample, screen(1280));
  await showScene(sample, side, "standings");
  await shoot(side, "projector-standings.jpg");

  const over = await openWall(
    browser,
    await server.midGame(example(), { hours: 48 }),
    screen(1280),
  );
  await over.locator(".film[data-frame='30']").waitFor({ timeout: 120_000 });
  await shoot(over, "projector-finale.jpg");
} finally {
  await browser.close().finally(() => server.close());
}
