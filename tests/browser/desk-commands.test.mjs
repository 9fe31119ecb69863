// Every command that a referee may send has a form on the desk, and the form works.
import assert from "node:assert/strict";
import test, { after } from "node:test";
import { launchBrowser } from "../support/browser.mjs";
import {
  fill,
  lastEntry,
  NARROW,
  nameOf,
  openCommand,
  openDesk,
  ready,
  twoBattles,
} from "../support/desk.mjs";
import { fakeClock } from "../support/faults.mjs";
import { startServer } from "../support/server.mjs";
import { carry, confirm, HALL_FILE, openTab, place, see, tap } from "../support/tablet.mjs";

const clock = fakeClock();
const [server, browser] = await Promise.all([startServer({ env: clock.env }), launchBrowser()]);
after(() => browser.close().finally(() => server.close()));
const campaign = await twoBattles(server);
const page = await openDesk(browser, campaign, {
  viewport: NARROW,
  timezoneId: "Europe/Paris",
});

const Reason = "Seen at the table";
const reason = Reason;
const vp = (side, score) => ({ [`VP of ${nameOf(side)}`]: score });
const ORDER = HALL_FILE.armies.map(({ id }) => id).reverse();

async function drawFromHat() {
  await fill(page, { "From a hat": true, "8 · Œil du Cyclone": "em_storm" });
  await page.getByLabel("Army drawn in place 1").fill("equinoxe");
  await page.keyboard.press("Enter");
  for (const id of ORDER.slice(1)) {
    await page.getByLabel(/Army drawn in place/).fill(nameOf(id));
    await page.keyboard.press("Enter");
  }
  await page.locator("dialog [type=submit]:focus").waitFor();
}

async function setHours() {
  await tap(page, "Add");
  await fill(page, { Opens: "2099-07-04T09:00", Closes: "2099-07-04T19:30" });
}

async function sleepThrough() {
  clock.set(3600);
  await see(page, "Was play going on meanwhile?");
}

// In the order of play: the command that must be stored, what is typed, and what comes before.
const STEPS = [
  [{ type: "start" }],
  [
    { type: "resume", seconds: 1200 },
    { "Minutes of the outage that count as play": 20 },
    sleepThrough,
  ],
  [{ type: "pause" }],
  [{ type: "advance", seconds: 5400 }, { "Minutes to add": 90 }],
  [
    { type: "move", army: "r3", to: "10", take: false },
    { To: "10", "Pick up the stock": false },
  ],
  [{ type: "end_turn", army: "r3" }],
  [
    { type: "take", army: "r4", px: 1, out_of_turn: true },
    { Army: "r4", PX: 1 },
  ],
  [
    { type: "adjust", army: "b3", by: 9, reason },
    { Army: "b3", Change: 9, Reason },
  ],
  [
    { type: "give", army: "b3", to: "b4", px: 2 },
    { To: "b4", PX: 2 },
  ],
  [
    { type: "place", army: "b3", to: "5", reason },
    { Army: "b3", To: "5", Reason },
  ],
  [
    { type: "ship", army: "b3", to: "b5", px: 3, roll: 1, interceptor: "g7" },
    { To: "to:b5", PX: 3, 1: true, Interceptor: "g7" },
  ],
  [
    { type: "plan", army: "g9", to: "17" },
    { Army: "g9", To: "17" },
  ],
  [{ type: "unplan", army: "g9" }, { Army: "g9" }],
  [
    { type: "reveal", army: "b4", to: "everyone" },
    { Army: "b4", To: "everyone" },
  ],
  [
    { type: "reinforce", zone: "13", army: "r6", points: 500 },
    { Table: "13", Army: "r6", "Points of the contingent": 500 },
  ],
  [{ type: "recall", army: "r6" }, { Army: "r6" }],
  [{ type: "extract", army: "r2" }, { Army: "r2" }],
  [
    { type: "retreat", army: "r3", to: "12" },
    { Army: "r3", To: "12" },
    () => place(campaign, { g3: "10" }),
  ],
  [
    { type: "begin", zone: "13", spectators: ["b2"] },
    async () => {
      await fill(page, { Table: "13" });
      await page.getByRole("checkbox", { name: nameOf("b2") }).check();
    },
  ],
  [
    { type: "submit", zone: "13", army: "b1", vp: { blue: 5, red: 7 } },
    { Table: "13", Army: "b1", ...vp("blue", 5), ...vp("red", 7) },
  ],
  [
    { type: "dispute", zone: "13", army: "r1" },
    { Table: "13", Army: "r1" },
  ],
  [
    { type: "agree", zone: "13", army: "r1" },
    { Table: "13", Army: "r1" },
  ],
  [
    { type: "concede", zone: "13", alliance: "red", objectives: 300 },
    async () => {
      await fill(page, { Table: "13", "VP of all objectives": 300 });
      await page.getByRole("radio", { name: nameOf("red") }).check();
    },
  ],
  [
    { type: "comms", army: "g5", use: "jam_reserve" },
    { Army: "g5", Use: "jam_reserve" },
    async () => {
      await place(campaign, { g4: "4", g5: "3", b6: "3" });
      await campaign.do({ type: "begin", zone: "3" });
    },
  ],
  [
    { type: "result", zone: "3", vp: { blue: 0, green: 40 }, recovered: { g5: 4 } },
    async () => {
      await fill(page, { Table: "3", ...vp("blue", 0), ...vp("green", 40) });
      await page.getByRole("spinbutton", { name: nameOf("g5") }).fill("4");
    },
  ],
  [
    { type: "cancel_battle", zone: "4", reason },
    { Table: "4", Reason },
    () => place(campaign, { r7: "4" }),
  ],
  [{ type: "round", order: ORDER, weather: { 8: "em_storm" } }, drawFromHat],
  [
    { type: "set_zone", zone: "16", owner: "blue", yield: 7, next_in_s: 600, reason },
    { Table: "16", Owner: "blue", Yield: 7, "Next production in (min)": 10, Reason },
  ],
  [
    { type: "set_army", army: "g2", points: 1750, reason },
    { Army: "g2", Points: 1750, Reason },
  ],
  [
    { type: "enlist", name: "Les Tardifs", commander: "Zoé", points: 1000, alliance: "green" },
    { Name: "Les Tardifs", Commander: "Zoé", Points: 1000, Alliance: "green" },
  ],
  [{ type: "retire", army: "r8" }, { Army: "r8" }, () => carry(campaign, "r8", 2)],
  [
    { type: "settings", turn_s: 45, player_orders: false, reason },
    { "Turn timer (s)": 45, "Players may give orders from their devices": false, Reason },
  ],
  [
    { type: "hours", hours: [{ opens: "2099-07-04T07:00:00Z", closes: "2099-07-04T17:30:00Z" }] },
    setHours,
  ],
  [
    { type: "display", name: "*", scene: "standings", theme: "light" },
    { Standings: true, Theme: "light" },
  ],
  [{ type: "finish" }],
  [{ type: "disclose" }],
];

test("the steps below are all the commands that the server describes, bar corrections", async () => {
  const { commands } = await server.must("GET", "/rulesets/vega");
  const corrections = ["void", "amend", "insert", "skip", "correct"];
  assert.deepEqual(
    STEPS.map(([{ type }]) => type).sort(),
    commands
      .filter(({ who }) => who !== "system")
      .map(({ name }) => name)
      .filter((name) => !corrections.includes(name))
      .sort(),
  );
});

for (const [expected, typed = {}, before] of STEPS) {
  test(`${expected.type} is entered through its form`, async () => {
    await before?.();
    await openCommand(page, expected.type);
    await (typeof typed === "function" ? typed() : fill(page, typed));
    await ready(page);
    await confirm(page);
    const { if_round, if_battle, ...stored } = (await lastEntry(campaign)).command;
    const fresh = expected.type === "enlist" ? { army: stored.army } : {};
    assert.deepEqual(stored, { ...expected, ...fresh });
    assert.doesNotMatch(await page.locator(".toasts").innerText(), /late-|undefined|\b[rgb]\d+\b/);
  });
}

test("after the end, the hall shows its hours with their dates, and offers nothing that is refused", async () => {
  await openTab(page, "Hall");
  await see(page, /Jul 4.*09:00.*19:30/);
  const offered = await page.locator(".hall").getByRole("button").allInnerTexts();
  assert.doesNotMatch(offered.join(), /orders|Change|hours|clock/);
});
