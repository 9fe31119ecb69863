// Every command that a referee may send has a form on the desk, which sends what it shows and relies
// on what its author saw.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import { launchBrowser } from "../support/browser.mjs";
import {
  entriesOf,
  fill,
  NARROW,
  nameOf,
  openCommand,
  openDesk,
  ready,
  twoBattles,
  upToDate,
} from "../support/desk.mjs";
import { fakeClock } from "../support/faults.mjs";
import { everyForm, SEASON_COMMANDS } from "../support/forms.mjs";
import { startServer } from "../support/server.mjs";
import { carry, HALL_FILE, openTab, place, see, tap } from "../support/tablet.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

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

const doing = (command) => () => campaign.do(command);
const placed = (army, to) => ({ type: "place", army, to, take: false, reason });
const paid = (army) => ({ type: "adjust", army, by: 1, reason });
const sheet = (army, blue) => ({ type: "submit", zone: "13", army, vp: { blue, red: 7 } });
const HOUR = 3_600_000;
const PLANET = HALL_FILE.zones.at(-1).planet;
/** Stands for the id of the one objective, of the wall's banner, or else of the one message. */
const FIRST = "first";
const ids = {};

async function chooseObjective(fields) {
  await fill(page, { Objective: ids.objective, ...fields });
}

const moveObjective = () => ({ type: "set_objective", objective: ids.objective, zone: "18" });
const TWICE = Symbol();
const PX = /The PX of .* have changed/;
const SHEETS = /The sheets of .* have changed/;

// In the order of play: the command that must be sent, what is typed, the change that makes it stale
// and what the desk then says, and what comes before.
const STEPS = [
  [{ type: "start" }, {}, TWICE, /clock is now running/],
  [
    { type: "resume", seconds: 1230 },
    { "Minutes of the outage that count as play": "20,5" },
    async () => {
      await campaign.do({ type: "resume", seconds: 1200 });
      await upToDate(page, campaign);
      return [];
    },
    /outage has been answered/,
    { before: sleepThrough, stays: true },
  ],
  [{ type: "pause" }, {}, TWICE, /clock is now paused/],
  [{ type: "advance", seconds: 5400 }, { "Minutes to add": 90 }, "time passes in any state"],
  [
    { type: "move", army: "r3", to: "10", take: false },
    { To: "10", "Pick up the stock": false },
    placed("b9", "10"),
    RegExp(`${nameOf("b9")} now stands on`),
  ],
  [{ type: "end_turn", army: "r3" }, {}, TWICE, RegExp(`now the turn of ${nameOf("b3")}`)],
  [{ type: "take", army: "r4", px: 1, out_of_turn: true }, { Army: "r4", PX: 1 }, TWICE, PX],
  [{ type: "adjust", army: "b3", by: 9, reason }, { Army: "b3", Change: 9, Reason }, TWICE, PX],
  [{ type: "give", army: "b3", to: "b4", px: 2 }, { To: "b4", PX: 2 }, TWICE, PX],
  [
    { type: "place", army: "b3", to: "5", reason },
    { Army: "b3", To: "5", Reason },
    placed("b3", "16"),
    /is now at: Geysers Bleus/,
  ],
  [
    { type: "ship", army: "b3", to: "b5", px: 3, roll: 1, interceptor: "g7" },
    { To: "to:b5", PX: 3, 1: true, Interceptor: "g7" },
    TWICE,
    PX,
  ],
  [
    { type: "plan", army: "g9", to: "17" },
    { Army: "g9", To: "17" },
    placed("r9", "17"),
    /now stands on/,
  ],
  [
    { type: "unplan", army: "g9" },
    { Army: "g9" },
    { type: "plan", army: "g9", to: "16" },
    /changed or carried out/,
  ],
  [
    { type: "reveal", army: "b4", to: "everyone" },
    { Army: "b4", To: "everyone" },
    { type: "reveal", army: "b4", to: "alliance" },
    /now shown to: The alliance/,
  ],
  [
    { type: "reinforce", zone: "13", army: "r6", points: 500 },
    { Table: "13", Army: "r6", Points: 500 },
    TWICE,
    /has been sent or recalled/,
  ],
  [{ type: "recall", army: "r6" }, { Army: "r6" }, TWICE, /has been sent or recalled/],
  [{ type: "extract", army: "r2" }, { Army: "r2" }, paid("r2"), PX],
  [
    { type: "retreat", army: "r3", to: "12" },
    { Army: "r3", To: "12" },
    placed("r9", "10"),
    /now stand on/,
    { before: doing(placed("g3", "10")) },
  ],
  [
    { type: "begin", zone: "13", spectators: ["b2"] },
    async () => {
      await fill(page, { Table: "13" });
      await page.getByRole("checkbox", { name: nameOf("b2") }).check();
    },
    { type: "begin", zone: "13" },
    /has begun/,
  ],
  [
    sheet("b1", 5),
    { Table: "13", Army: "b1", ...vp("blue", 5), ...vp("red", 7) },
    sheet("b2", 9),
    SHEETS,
  ],
  [
    { type: "dispute", zone: "13", army: "r1" },
    { Table: "13", Army: "r1" },
    sheet("b1", 6),
    SHEETS,
  ],
  [
    { type: "agree", zone: "13", army: "r1" },
    { Table: "13", Army: "r1" },
    sheet("b1", 900),
    SHEETS,
  ],
  [
    { type: "concede", zone: "13", alliance: "red", objectives: 300, retreats: { r1: "11" } },
    async () => {
      await fill(page, { Table: "13", "VP of all objectives": 300 });
      await page.getByRole("radio", { name: nameOf("red") }).check();
    },
    placed("r9", "13"),
    /The armies in the battle on .* have changed/,
  ],
  [
    { type: "comms", army: "g5", use: "jam_reserve" },
    { Army: "g5", Use: "jam_reserve" },
    TWICE,
    /Communications have been used/,
    {
      async before() {
        await place(campaign, { g4: "4", g5: "3", b6: "3" });
        await campaign.do({ type: "begin", zone: "3" });
      },
    },
  ],
  [
    { type: "result", zone: "3", vp: { blue: 0, green: 40 }, recovered: { g5: 4 } },
    async () => {
      await fill(page, { Table: "3", ...vp("blue", 0), ...vp("green", 40) });
      await page.getByRole("spinbutton", { name: nameOf("g5") }).fill("4");
    },
    { type: "submit", zone: "3", army: "b6", vp: { blue: 40, green: 0 } },
    SHEETS,
  ],
  [
    { type: "cancel_battle", zone: "4", reason },
    { Table: "4", Reason },
    { type: "result", zone: "4", vp: { red: 0, green: 1 } },
    /The battle on .* is over/,
    { before: doing(placed("r7", "4")) },
  ],
  [
    { type: "ask", army: "g8", for: "game" },
    { Army: "g8", Request: "game" },
    { type: "ask", army: "g8", for: "break" },
    /The request of .* has changed/,
  ],
  [{ type: "unask", army: "g8" }, { Army: "g8" }, TWICE, /The request of .* has changed/],
  [
    { type: "pair", attacker: "g8", defender: "b8", zone: "20" },
    { Attacker: "g8", Defender: "b8", Table: "20" },
    placed("g8", "18"),
    /is now at: Raffinerie Sud/,
  ],
  [
    { type: "offer", zone: "20", army: "b7", points: 300 },
    { Table: "20", Army: "b7", Points: 300 },
    TWICE,
    /The request of .* has changed/,
  ],
  [{ type: "ready", army: "g8" }, { Army: "g8" }, { type: "begin", zone: "20" }, /has begun/],
  [
    { type: "away", army: "b7" },
    { Army: "b7" },
    TWICE,
    /stepped out or come back/,
    { before: doing({ type: "cancel_battle", zone: "20", reason }) },
  ],
  [{ type: "roll_call" }, {}, "a second call only asks again"],
  [{ type: "here", army: "b7" }, { Army: "b7" }, "saying it twice changes nothing"],
  [{ type: "back", army: "b7" }, { Army: "b7" }, TWICE, /stepped out or come back/],
  [
    { type: "round", order: ORDER, weather: { 8: "em_storm" } },
    drawFromHat,
    { type: "round" },
    /now round 2/,
  ],
  [
    { type: "set_zone", zone: "16", owner: "blue", yield: 7, next_in_s: 600, reason },
    { Table: "16", Owner: "blue", "Yield (PX)": 7, "Next production in": 10, Reason },
    { type: "set_zone", zone: "16", yield: 2, reason },
    /“Yield” has been changed/,
  ],
  [
    {
      type: "add_zone",
      zone: "21",
      name: "Table 21",
      planet: PLANET,
      adjacent: ["20"],
      yield: 4,
      reason,
    },
    { Planet: PLANET, "Yield (PX)": 4, Reason },
    "a number that is taken is refused",
  ],
  [
    { type: "message", alliance: "red", text: "Hold on" },
    async () => {
      await fill(page, { "An alliance": true, Message: "Hold on" });
      await page.getByRole("radio", { name: nameOf("red") }).check();
    },
    "it replaces nothing",
  ],
  [
    { type: "read", army: "r4", message: FIRST },
    async () => {
      await fill(page, { Army: "r4" });
      await page.getByLabel("Message", { exact: true }).selectOption({ label: "Hold on" });
    },
    "reading twice changes nothing",
  ],
  [
    { type: "take_down", message: FIRST },
    {},
    "it names the banner that was seen",
    undefined,
    { before: doing({ type: "message", text: "Lunch" }) },
  ],
  [{ type: "call", army: "g2" }, { Army: "g2" }, "calling twice keeps the first call"],
  [{ type: "answer", army: "g2" }, { Army: "g2" }, TWICE, /call of/],
  [
    { type: "uncall", army: "g2" },
    { Army: "g2" },
    "taking it back twice changes nothing",
    undefined,
    { before: doing({ type: "call", army: "g2" }) },
  ],
  [
    { type: "objective", zone: "17", title: "The wreck", pp: 20, at_ms: 9 * HOUR },
    { Title: "The wreck", Table: "17", PP: 20, "Deadline, in campaign time": "9:00" },
    "it replaces nothing",
  ],
  [
    { type: "set_objective", objective: FIRST, pp: 30 },
    () => chooseObjective({ PP: 30 }),
    moveObjective,
    /objective/,
  ],
  [
    { type: "drop_objective", objective: FIRST },
    () => chooseObjective({}),
    moveObjective,
    /objective/,
  ],
  [
    { type: "add_column", name: "Fair play", of: "alliance", weight: 2.5 },
    { Name: "Fair play", "Each alliance": true, Weight: "2,5" },
    { type: "add_column", column: "fair", name: "Fair play", of: "alliance" },
    /columns have been changed/,
    { before: doing({ type: "add_column", column: "paint", name: "Painting", of: "army" }) },
  ],
  [
    { type: "award", column: "paint", army: "b4", by: 2 },
    { Column: "paint", Army: "b4", Change: 2 },
    TWICE,
    /for Painting is now 2/,
  ],
  [
    { type: "set_column", column: "paint", weight: 0.5 },
    { Column: "paint", Weight: "0.5" },
    { type: "set_column", column: "paint", weight: 3 },
    /columns have been changed/,
  ],
  [
    { type: "drop_column", column: "paint" },
    { Column: "paint" },
    { type: "set_column", column: "paint", name: "Modelling" },
    /columns have been changed/,
  ],
  [
    { type: "time_zone", time_zone: "Europe/Paris" },
    { "Time zone": "Europe/Paris" },
    { type: "time_zone", time_zone: "Asia/Tokyo" },
    /Time zone/,
  ],
  [
    { type: "timetable", add: [{ at_ms: 9 * HOUR, command: { type: "roll_call" } }] },
    async () => {
      await fill(page, { "What happens": "roll_call", "Campaign time": true, At: "9:00" });
    },
    "a new entry replaces nothing",
    undefined,
    { opens: "schedule" },
  ],
  [
    { type: "set_army", army: "g2", points: 1750, reason },
    { Army: "g2", Points: 1750, Reason },
    { type: "set_army", army: "g2", points: 1, reason },
    /“Points” has been changed/,
  ],
  [
    { type: "enlist", name: "Les Tardifs", commander: "Zoé", points: 1000, alliance: "green" },
    { Name: "Les Tardifs", Commander: "Zoé", Points: 1000, Alliance: "green" },
    "a newcomer replaces nothing",
  ],
  [
    { type: "retire", army: "r8" },
    { Army: "r8" },
    paid("r8"),
    PX,
    { before: () => carry(campaign, "r8", 2) },
  ],
  [
    { type: "settings", turn_s: 90, player_orders: false, reason },
    { "Turn timer": "1,5", "Players may give orders from their devices": false, Reason },
    { type: "settings", turn_s: 600, reason },
    /“Turn timer” has been changed/,
  ],
  [
    {
      type: "hours",
      hours: [{ opens: "2099-07-04T09:00+02:00", closes: "2099-07-04T19:30+02:00" }],
    },
    setHours,
    TWICE,
    /“Openings” has been changed/,
  ],
  [
    { type: "display", name: "*", scene: "standings", theme: "light" },
    { Standings: true, Theme: "light" },
    "the last word wins, and the wall shows it",
  ],
  [
    { type: "check_in", present: ["b7"] },
    () => page.getByRole("checkbox", { name: nameOf("b7") }).check(),
    { type: "here", army: "g8" },
    /to the roll call has changed/,
  ],
  [{ type: "finish" }, {}, { type: "round" }, /now round 3/],
  [
    { type: "disclose" },
    {},
    async () => ({ type: "void", seq: (await entriesOf(campaign, "finish"))[0].seq, reason }),
    /The campaign is under way again/,
  ],
];

function stepOf([command, typed, change, says, { before, stays, opens = command.type } = {}]) {
  const { type } = command;
  const other = change === TWICE ? command : change;
  return {
    ...{ type, says, stays },
    ...(says ? { across: typeof other === "function" ? other : () => other } : { free: change }),
    sends({ army, column }) {
      const named = Object.keys(ids).filter((name) => command[name] === FIRST);
      const own = { enlist: { army }, add_column: { column } }[type];
      return { ...command, ...own, ...Object.fromEntries(named.map((name) => [name, ids[name]])) };
    },
    async before() {
      await before?.();
      const { objectives = {}, messages = {}, banner } = await campaign.view();
      ids.objective = Object.keys(objectives)[0];
      ids.message = banner?.id ?? Object.keys(messages)[0];
      await upToDate(page, campaign);
    },
    async enter() {
      await openCommand(page, opens);
      await (typeof typed === "function" ? typed() : fill(page, typed));
      await ready(page);
      await page.locator("dialog [type=submit]").click();
    },
  };
}

everyForm({
  ruleset: "vega",
  // The desk sets its entries with `timetable`, which takes both ends of a while at once.
  elsewhere: ({ name }) => name === "schedule" || SEASON_COMMANDS.includes(name),
  campaign: () => campaign,
  page: () => page,
  steps: STEPS.map(stepOf),
});

test("each has a text with no id or code in it, which hides what is secret under the veil", async () => {
  const { textOf, timetableText } = await importFromWeb(
    "lib/timetable/words",
    "rules/vega/traits",
    "rules/vega/referee/commands/editor",
  );
  const view = await campaign.view();
  const tell = (command, veiled) => timetableText(command, tell) ?? textOf(view, command, veiled);
  const text = (type, veiled) => tell(STEPS.find(([it]) => it.type === type)[0], veiled);
  const raw = /_|undefined|NaN|\[object|\b[rgb]\d+\b/;
  assert.deepEqual(
    STEPS.map(([{ type }]) => text(type)).filter((it) => raw.test(it)),
    [],
  );
  assert.equal(text("give"), `Give: ${nameOf("b3")}, to ${nameOf("b4")}, 2\u00a0PX`);
  assert.deepEqual(
    ["give", "ship", "plan", "unplan", "adjust"].map((type) => text(type, true)),
    ["Give", "Ship", "Plan a move", "Drop a plan", "Adjust PX or PP"],
  );
  assert.match(text("result"), /40\sVP.* recovered 4\sPX/);
  assert.match(text("result", true), /40\sVP$/);
  assert.match(text("set_zone", true), /^Edit a table: Geysers Bleus \(table\s16\), Owner: [^,]*$/);
});

test("after the end, the hall shows its hours with their dates, and offers nothing that is refused", async () => {
  await openTab(page, "Hall");
  await see(page, /Jul 4.*09:00.*19:30/);
  const offered = await page.locator(".hall").getByRole("button").allInnerTexts();
  assert.doesNotMatch(offered.join(), /orders|Change|hours|clock/);
});
