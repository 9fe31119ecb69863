// Two campaign days on one page that is never reloaded: its memory must stay flat.
import assert from "node:assert/strict";
import test from "node:test";
import { launchBrowser, startWifi } from "../support/browser.mjs";
import { startServer } from "../support/server.mjs";
import { HALL_FILE, openWall, SCENES, showScene } from "../support/wall.mjs";

const [WARM_HOURS, HOURS, MOVES_AN_HOUR] = [16, 48, 5];
const OTHER_SCENES = Object.keys(SCENES).filter((scene) => scene !== "map");

/** The last hour's battles end, a round is called, and some armies move. */
async function playHour(campaign, hour) {
  for (const [zone, { attacker, defender }] of Object.entries((await campaign.view()).battles)) {
    await campaign.do({
      type: "result",
      zone,
      vp: { [attacker]: 400, [defender]: (hour % 3) * 400 },
    });
  }
  await campaign.do({ type: "advance", seconds: 3600 });
  await campaign.do({ type: "round" });
  for (let turn = hour * MOVES_AN_HOUR; turn < (hour + 1) * MOVES_AN_HOUR; turn++) {
    const view = await campaign.view();
    const army = HALL_FILE.armies[(turn * 7) % HALL_FILE.armies.length].id;
    const { at, alliance, engaged } = view.armies[army];
    const { reach } = view.zones[at] ?? view.space;
    const open = reach.filter((place) => !view.alliances[alliance].barred.includes(place));
    if (!engaged)
      await campaign.do({ type: "move", army, to: open[turn % open.length], out_of_turn: true });
  }
}

/** Once the effects are over and the garbage is collected. */
async function weigh(page) {
  await page.waitForSelector("[data-effect]", { state: "detached" });
  const devtools = await page.context().newCDPSession(page);
  for (const _ of [1, 2]) await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  return { nodes, listeners, kilobytes: Math.round(usedSize / 1000) };
}

test("48 hours of play, scenes, corrections and lost links leave the page no heavier", async (t) => {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  t.after(() => browser.close().finally(() => server.close()));
  const [campaign, wifi] = [await server.create(HALL_FILE), await startWifi(server.url)];
  t.after(wifi.close);
  const page = await openWall(browser, campaign, { via: wifi });
  const weights = [];
  for (let hour = 1; hour <= HOURS; hour++) {
    if (hour % 12 === 5) wifi.restore();
    if (hour % 3 === 0) await showScene(campaign, page, OTHER_SCENES[hour % OTHER_SCENES.length]);
    await showScene(campaign, page, "map");
    const seq = await campaign.do({ type: "adjust", alliance: "red", by: 1, reason: "Painting" });
    if (hour % 6 === 1) await campaign.do({ type: "void", seq, reason: "Counted twice" });
    await playHour(campaign, hour);
    await page.locator(".wall-state", { hasText: `Round ${hour}` }).waitFor();
    if (hour === WARM_HOURS || hour === HOURS) weights.push(await weigh(page));
  }
  const [warm, last] = weights;
  t.diagnostic(JSON.stringify({ warm, last }));
  assert.ok(last.nodes < warm.nodes * 1.3, "DOM nodes, detached ones included");
  assert.ok(last.listeners <= warm.listeners + 2, "event listeners");
  assert.ok(last.kilobytes < warm.kilobytes + 1000, "the heap");
});
