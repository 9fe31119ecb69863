// The pictures of docs/twilight-forum.md: an attack being drawn, and its report at the desk.
import { join } from "node:path";
import { launchBrowser, screenshot } from "../support/browser.mjs";
import { example, ROOT, startServer } from "../support/server.mjs";
import { addOrder, seal, tapSystem } from "../support/twilight-forum.mjs";

const size = (stack) => Object.values(stack).reduce((all, n) => all + n, 0);

/** The largest attack on a fleet that any player could order. */
function bestAttack({ legal_of, systems }) {
  const attacks = Object.entries(legal_of).flatMap(([player, { activate }]) =>
    Object.entries(activate?.systems ?? {})
      .filter(([id]) => Object.keys(systems[id].space ?? {}).some((owner) => owner !== player))
      .map(([target, sources]) => ({ player, target, sources })),
  );
  const weight = ({ sources }) => size(Object.values(sources).map(size));
  return attacks.sort((a, b) => weight(b) - weight(a))[0];
}

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const campaign = await server.midGame(example("twilight-forum"), { hours: 0.9 });
  while ((await campaign.view()).forum.phase !== "movement") await campaign.do({ type: "resolve" });
  const view = await campaign.view();
  const { player, target, sources } = bestAttack(view);
  if (view.sealed.seats[player].sent) await campaign.do({ type: "withdraw", player });
  const page = await browser.open(campaign.page("play", player));
  await addOrder(page, "Activate a system");
  for (const system of [target, ...Object.keys(sources)]) await tapSystem(page, system);
  const odds = page.locator("[aria-label='Odds in space']").first();
  await odds.locator("[aria-busy=false]").waitFor();
  await odds.evaluate((bar) => {
    bar.scrollIntoView({ block: "end" });
    bar.closest(".frame-panel").scrollBy(0, 80);
  });
  await screenshot(page, join(ROOT, "docs/images/twilight-forum.jpg"), { quality: 85 });
  await seal(page);
  await campaign.do({ type: "resolve" });
  const desk = await browser.open(campaign.page("referee", "referee"));
  await desk.getByRole("tab", { name: "Reports" }).click();
  const battle = desk.locator(".fight:has(.fight-outcome)").first();
  await battle.evaluate((fight) => fight.scrollIntoView({ block: "start" }));
  await screenshot(desk, join(ROOT, "docs/images/twilight-forum-report.jpg"), { quality: 80 });
} finally {
  await browser.close().finally(() => server.close());
}
