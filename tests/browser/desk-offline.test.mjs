// Whole rounds of the full hall, entered with no wifi. A twin of the campaign is given each entry at
// once: the desk must call the same turns as its server does, and end in the same state.
import assert from "node:assert/strict";
import test, { after, afterEach } from "node:test";
import { LAPTOP, launchBrowser, startWifi } from "../support/browser.mjs";
import { nameOf, openDesk, tapTable, typeResult } from "../support/desk.mjs";
import { startServer } from "../support/server.mjs";
import { confirm, HALL_FILE, see, startRound, tap } from "../support/tablet.mjs";

const SEEDS = (process.env.SEEDS ?? "1,2").split(",").map(Number);

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));

function dice(seed) {
  let state = seed;
  const roll = (faces) => {
    state = (state * 48271) % 2147483647;
    return state % faces;
  };
  const draw = (items) => items.splice(roll(items.length), 1)[0];
  return { roll, draw, shuffled: ([...items]) => [...items].map(() => draw(items)) };
}

const movesOf = ({ armies, choices }, id) =>
  choices.alliances[armies[id].alliance].places[armies[id].at].moves;

const state = ({ round, armies, zones, battles }) => ({
  round: [round.number, round.turn],
  armies: Object.entries(armies).map(([id, { at, px, plan }]) => [id, at, px, plan]),
  zones: Object.entries(zones).map(([id, { owner, stock }]) => [id, owner, stock]),
  battles: Object.entries(battles).map(([id, { commanders }]) => [id, commanders]),
});

/** A third of the free armies have planned a move, and a new round has begun. */
async function prepare(seed) {
  const { roll, draw, shuffled } = dice(seed);
  const campaign = await server.midGame(HALL_FILE, { seed, hours: 3 });
  const view = await campaign.view();
  const order = shuffled(HALL_FILE.armies.map(({ id }) => id));
  for (const army of order.filter((id) => !view.armies[id].engaged && id !== view.round.turn)) {
    const to = draw(["stay", ...movesOf(view, army)]);
    if (roll(3) === 0) await campaign.do({ type: "plan", army, to });
  }
  await startRound(campaign, order);
  return campaign;
}

async function enterResult(page, twin, zone, scores) {
  const { attacker, defender } = (await twin.view()).battles[zone];
  await twin.do({ type: "result", zone, vp: { [attacker]: scores[0], [defender]: scores[1] } });
  await typeResult(page, zone, ...scores);
  await confirm(page);
}

async function enterTurn(page, twin, army, to) {
  await see(page, nameOf(army), ".turn h2");
  await twin.do(to ? { type: "move", army, to, end_turn: true } : { type: "end_turn", army });
  await tap(page, to ? "Move" : "End the turn");
  if (!to) return;
  await see(page, "Tap a lit place");
  await tapTable(page, to);
}

for (const seed of SEEDS) {
  test(`a random round with plans and results is stored in turn, seed ${seed}`, async (t) => {
    const { roll, draw } = dice(seed + 100);
    const [campaign, twin] = [await prepare(seed), await prepare(seed)];
    const wifi = await startWifi(server.url);
    t.after(() => wifi.close());
    const page = await openDesk(browser, campaign, { via: wifi, viewport: LAPTOP });
    wifi.cut();
    await see(page, "Connection lost");

    let view = await twin.view();
    const unscored = Object.keys(view.battles).filter((zone) => !view.battles[zone].sheet);
    let entries = 0;
    for (; view.round.turn; view = await twin.view(), entries++) {
      const army = view.round.turn;
      const tables = movesOf(view, army).filter((to) => to !== "space");
      if (unscored.length > 0 && roll(3) === 0) {
        await enterResult(page, twin, draw(unscored), [500 + 100 * roll(5), 700]);
      } else await enterTurn(page, twin, army, roll(8) > 0 && draw(tables));
    }
    await see(page, `Round ${view.round.number} is over`);
    await see(page, `${entries} waiting to be sent`);
    t.diagnostic(`${entries} entries`);
    assert.ok(entries >= 10);

    wifi.restore();
    await page.getByText("waiting to be sent").waitFor({ state: "detached" });
    assert.deepEqual(await page.locator(".outbox-bar").allInnerTexts(), []);
    assert.deepEqual(state(await campaign.view()), state(view));
    const { entries: moves } = await campaign.get(`history?type=move&limit=${entries}`);
    assert.ok(moves.every(({ command }) => !command.out_of_turn));
  });
}
