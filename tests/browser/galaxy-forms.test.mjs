// Galaxy off the straight path: every command through its form and late, a double click, an amendment.
import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible, launchBrowser } from "../support/browser.mjs";
import { everyForm } from "../support/forms.mjs";
import { addOrder, copiedBy, fill, openPlayer, pickSector, sendWave } from "../support/galaxy.mjs";
import { example, startServer } from "../support/server.mjs";
import { button, choose, confirm, openTab, see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const campaign = await server.create({
  ruleset: "galaxy",
  name: "A line of stars",
  sectors: [..."abcdefghijkl"].map((id, q) => ({ id, q, r: 0 })),
  races: [
    { id: "ants", capital: "b", colour: "#0072b2" },
    { id: "bees", capital: "k", name: "Bees", talent: "combat" },
  ],
});
if (!(await campaign.view()).clock.running) await campaign.do({ type: "start" });
const [ants, desk] = await Promise.all([
  openPlayer(browser, campaign, "ants"),
  browser.open(campaign.page("referee", "referee")),
]);

const reason = "A ruling";
const wave = { do: "expand", sector: "c", waves: 1 };
const research = { do: "research", trait: "economy", r: 4 };
const orders = (race, ...list) => ({ type: "orders", race, orders: list });
const submit = () => desk.locator("dialog [type=submit]").click();

/** Enters a command in the dialog that a button of that tab opens. */
const form =
  (tab, name, fields = {}) =>
  async () => {
    await openTab(desk, tab);
    await tap(desk, name);
    await fill(desk, fields);
    await submit();
  };

const grave = (name, warning) => async () => {
  await tap(desk, name);
  await see(desk, warning, "dialog");
  await submit();
};

const steps = [
  {
    page: () => ants,
    sends: { type: "create_race", race: "ants", name: "Ants", colour: "#0072b2", talent: "growth" },
    async enter() {
      await choose(ants, /^Growth/);
      await fill(ants, { Name: "Ants" }, "form");
      await tap(ants, "Enter the galaxy");
    },
    across: () => ({ type: "set_race", race: "ants", name: "Emmets", reason }),
    says: /Emmets has been changed meanwhile/,
  },
  {
    page: () => ants,
    sends: orders("ants", wave, research),
    async enter() {
      await sendWave(ants, "c");
      await addOrder(ants, "Research", { "How much R": 4 });
      await see(ants, "Order 2 must be mended first.");
      assert.ok(await button(ants, "Send orders").isDisabled());
      await ants.locator(".order-head").last().click();
      await fill(ants, { Technology: "economy" }, ".order-form");
      await tap(ants, "Send orders");
    },
    across: () => orders("ants"),
    says: /New orders have been sealed for Ants/,
  },
  {
    page: () => ants,
    sends: { type: "withdraw", race: "ants" },
    enter: () => tap(ants, "Withdraw"),
    across: () => ({ type: "resolve" }),
    says: /resolved meanwhile|No orders are sealed/,
  },
  {
    sends: { type: "schedule", every_s: 7200, when_all_in: false },
    enter: form("Turn", "Deadline", { "Time allowed for each later round of orders": 2 }),
    across: () => ({ type: "schedule", when_all_in: true }),
    says: /deadline has been changed/,
  },
  {
    before: () => campaign.do(orders("ants", wave, research)).then(() => see(desk, "1 of 2")),
    sends: { type: "resolve", narrative: "Dawn" },
    async enter() {
      await tap(desk, "Resolve now");
      await fill(desk, { Narrative: "Dawn" });
      await tap(desk, "Cancel");
      await openTab(desk, "Races");
      await form("Turn", "Resolve now")();
    },
    across: () => orders("bees"),
    says: /Orders have been sent or withdrawn/,
  },
  {
    sends: { type: "narrate", turn: 1, text: "Dusk" },
    enter: form("Reports", "Write the narrative", { Narrative: "Dusk" }),
    free: "it names its turn, and the log keeps each text",
  },
  {
    sends: { type: "adjust", race: "ants", by: -3, reason },
    enter: form("Races", "Adjust R", { "R to add, or below zero to take": -3, Reason: reason }),
    across: () => ({ type: "adjust", race: "ants", by: 100, reason }),
    says: /Ants now has 1\d\d R/,
  },
  {
    sends: { type: "set_race", race: "ants", technologies: { combat: 2 }, reason },
    enter: form("Races", "Change the race", { "Weaponry: level": 2, Reason: reason }),
    across: () => ({ type: "set_race", race: "ants", technologies: { combat: 1 }, reason }),
    says: /Ants has been changed meanwhile/,
  },
  {
    sends: { type: "set_border", race: "ants", to: "bees", open: false, reason },
    enter: form("Races", "Change a border", { To: "bees", Reason: reason }),
    across: () => ({ type: "set_border", race: "ants", to: "bees", open: true, reason }),
    says: /That border of Ants has changed/,
  },
  {
    before: () => openTab(desk, "Turn").then(() => pickSector(desk, "f")),
    sends: { type: "set_sector", sector: "f", owner: "independent", defence: 2, reason },
    enter: form("Turn", "Change the sector", { Owner: "independent", Defence: 2, Reason: reason }),
    across: () => ({ type: "set_sector", sector: "f", owner: "bees", reason }),
    says: /Sector f · Bees/,
  },
  ...Object.entries({ pause: "Pause the clock", start: "Start the clock" }).map(([type, name]) => ({
    sends: { type },
    enter: form("Turn", name),
    across: () => ({ type }),
    says: /moved on/,
    stays: true,
  })),
  {
    before: () => openTab(desk, "Timetable"),
    sends: { type: "time_zone", time_zone: "Europe/Paris" },
    enter: form("Timetable", "Time zone", { "Time zone": "Europe/Paris" }),
    across: () => ({ type: "time_zone", time_zone: "Asia/Tokyo" }),
    says: /moved on/,
  },
  {
    before: () => openTab(desk, "Turn"),
    sends: { type: "finish" },
    enter: grave("End the game", "No more turns can be played."),
    across: () => ({ type: "resolve" }),
    says: /resolved meanwhile/,
  },
  {
    sends: { type: "disclose" },
    enter: grave("Lift secrecy", "become public"),
    across: async () => {
      const { entries } = await campaign.get("history?type=finish");
      return { type: "void", seq: entries[0].seq, reason };
    },
    says: /moved on/,
    stays: true,
  },
];

everyForm({
  ruleset: "galaxy",
  // The timetable has its own test. The rest are for an event in a hall, and have no button here.
  elsewhere: ({ name }) => ["timetable", "advance", "hours", "resume", "display"].includes(name),
  campaign: () => campaign,
  page: () => desk,
  steps,
});

test("orders of a past turn are amended in the player's own form", async () => {
  const { entries } = await campaign.get("history?type=orders");
  const sent = entries.filter(({ command }) => command.orders.length > 0);
  const seq = Math.max(...sent.map((entry) => entry.seq));
  await openTab(desk, "History");
  await desk.locator(`[data-seq="${seq}"]`).getByRole("button", { name: "Amend" }).click();
  await desk.locator("dialog .order-head").first().click();
  await fill(desk, { Sector: "a" });
  await desk.locator("dialog").getByLabel("Reason").fill(reason);
  await addOrder(desk, "Research", {});
  await see(desk, "This must be filled in.", ".sealed-order");
  await tap(desk, "Remove order 3");
  await assertAccessible(desk);
  await desk.locator(".confirm-correction[aria-disabled=false]").waitFor();
  await desk.locator(".consequences").scrollIntoViewIfNeeded();
  await confirm(desk);
  const { sectors } = await campaign.view();
  assert.deepEqual([sectors.a.owner, sectors.c.owner], ["ants", undefined]);
});

test("a refusal names its field and its cause", async () => {
  await form("Races", "Adjust R", { "R to add, or below zero to take": 0, Reason: reason })();
  await see(desk, /R to add.*It must not be 0\./, "dialog");
  await tap(desk, "Cancel");
});

test("the last player's double click seals nothing for the next turn", async () => {
  await campaign.do({ type: "schedule", when_all_in: true });
  await campaign.do(orders("bees"));
  await sendWave(ants, "c");
  await tap(ants, "Send orders");
  const pass = button(ants, "Send no orders").and(ants.locator("[aria-disabled=false]"));
  await pass.dispatchEvent("click", { detail: 2 });
  // Whatever that click had sent would be ahead of this in the outbox.
  await addOrder(ants, "Counter-espionage", {});
  await tap(ants, "Send orders");
  await see(ants, "Sealed", ".order-sheet > header");
  const { lines } = await campaign.get("log?type=orders_sent", "ants");
  assert.deepEqual(
    lines.filter(({ round }) => round === 3).map(({ count }) => count),
    [1],
  );
});

test("a player reads what the game master did, who was silent, and that the clock is stopped", async () => {
  const game = await server.create(example("galaxy"));
  await game.do({ type: "schedule", every_s: 3600, grace_s: 1800 });
  await game.do({ type: "orders", race: "guild", orders: [] });
  await game.do({ type: "resolve" });
  const page = await openPlayer(browser, game, "guild");
  await game.do({ type: "adjust", race: "guild", by: -5, reason: "A late fee" });
  await game.do({ type: "adjust", race: "swarm", by: 7, reason: "A secret prize" });
  await game.do({ type: "set_sector", sector: "A8", owner: "swarm", reason: "A misread order" });
  await see(page, "R. Reason: A late fee");
  await game.do({ type: "advance", seconds: 3700 });
  await see(page, "The deadline has passed. Late orders count until");
  await game.do({ type: "pause" });
  await see(page, "Paused, with");
  await game.do({ type: "resolve" });
  await tap(page, "Read your report of turn 2");
  await see(page, "secret report, turn 2");
  const secret = await copiedBy(page, "Copy as Markdown");
  assert.match(secret, /A late fee[\s\S]*A misread order[\s\S]*You began with/);
  assert.doesNotMatch(secret, /secret prize/);
  await choose(page, "Public");
  const open = await copiedBy(page, "Copy as Markdown");
  assert.match(open, /A misread order[\s\S]*No orders came from \*\*The Amber Swarm/);
  assert.doesNotMatch(open, /late fee|secret prize/);
});

test("no page threw or reached outside", () => browser.close().finally(() => server.close()));
