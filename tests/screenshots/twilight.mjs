// The picture of docs/twilight.md: the public board of six players, in the middle of a battle.
import { join } from "node:path";
import { launchBrowser, screenshot } from "../support/browser.mjs";
import { ORGANISER, ROOT, startServer } from "../support/server.mjs";
import { setScene } from "../support/twilight.mjs";

const NAMES = ["Ada", "Bruno", "Clara", "Dietrich", "Éléonore", "Falk"];

/** For each command that may be legal, the plainest fields to send with it. */
const PLAIN = {
  roll: ({ requests }) => {
    const [[request, count]] = Object.entries(requests);
    return { request: Number(request), count };
  },
  proceed: () => ({}),
  take_losses: () => ({}),
  announce_retreat: () => ({}),
  land: () => ({ planets: {} }),
  produce: () => ({ units: {} }),
  move_units: () => ({ moves: [] }),
  secondary: () => ({ use: false }),
  claim: () => ({ items: [] }),
  discard_item: ({ items }) => ({ item: items[0] }),
  pick_strategy: ({ items }) => ({ item: items[0] }),
  redistribute: ({ total }, { fleet_limit }) => ({
    counters: total - fleet_limit,
    strategy_counters: 0,
    fleet_limit,
  }),
  play_strategy: () => ({}),
  pass: () => ({}),
};

async function hurry(campaign, done) {
  for (;;) {
    const view = await campaign.view();
    if (done(view)) return view;
    const [player] = view.waiting;
    const legal = view.legal_of[player] ?? view.legal;
    const type = Object.keys(PLAIN).find((each) => legal[each]);
    const command = { type, ...PLAIN[type](legal[type], view.players[player]) };
    if (type === "proceed") await campaign.do(command);
    else await campaign.do({ ...command, player }, player === "gm" ? "referee" : player);
  }
}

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
