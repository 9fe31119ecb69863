// The picture of docs/twilight.md: the public board of six players, in the middle of a battle.
import { join } from "node:path";
import { launchBrowser, screenshot } from "../support/browser.mjs";
import { ORGANISER, ROOT, startServer } from "../support/server.mjs";
import { hurry, setScene } from "../support/twilight.mjs";

const NAMES = ["Ada", "Bruno", "Clara", "Dietrich", "Éléonore", "Falk"];

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const body = { players: NAMES.length, face_down: 6 };
  const { file } = await server.must("POST", "/rulesets/twilight/tools/generate", {
    body,
    key: ORGANISER,
  });
  for (const [at, name] of NAMES.entries()) file.players[at].name = name;
  file.settings.goal = 14;
  const campaign = await server.midGame(file, { hours: 0.4, running: true });
  const { waiting, seats } = await hurry(
    campaign,
    ({ stage, turns }) => stage === "action" && !turns.some(({ played }) => played),
  );
  const [player] = waiting;
  const { home, target } = await setScene(
    campaign,
    player,
    seats.find((id) => id !== player),
    { cruiser: 2, dreadnought: 2, carrier: 1, fighter: 4 },
  );
  await campaign.do({ type: "activate", player, system: target }, player);
  const { units } = (await campaign.view(player)).legal.move_units.sources[home];
  await campaign.do({ type: "move_units", player, moves: [{ from: home, units }] }, player);
  await hurry(campaign, ({ stage, waiting }) => stage === "battle_roll" && waiting.length === 1);
  const page = await browser.open(campaign.page("map"), { viewport: { width: 1600, height: 900 } });
  await page.locator(".odds-attacker", { hasText: "%" }).waitFor();
  await screenshot(page, join(ROOT, "docs/images/twilight.jpg"), { quality: 88 });
} finally {
  await browser.close().finally(() => server.close());
}
