// Every order that a player may give: sent as the phone shows it, and stale across a change.
import { after } from "node:test";
import { everyForm, SEASON_COMMANDS } from "../support/forms.mjs";
import {
  button,
  choose,
  enterScore,
  gone,
  HALL_FILE,
  openHall,
  openTab,
  pick,
  place,
  see,
  startRound,
  tap,
} from "../support/tablet.mjs";

const { server, tablet, close } = await openHall();
after(close);
const campaign = await server.create(HALL_FILE);
const page = await tablet(campaign, "r1");

const [army, zone, reason] = ["r1", "3", "Meanwhile"];
const arrives = (who, to) => ({ type: "place", army: who, to, take: false, reason });
const newRound = () => ({ type: "round" });
const theirSheet = (blue) => ({ type: "submit", army: "b1", zone, vp: { blue, red: 450 } });

/** Presses a button, does each of `filling`, and confirms. */
const form =
  (opener, ...filling) =>
  async () => {
    await tap(page, opener);
    for (const fill of filling) await fill();
    await page.locator("dialog [type=submit]").click();
  };
const type = (label, figure) => () => page.getByLabel(label).fill(`${figure}`);
const amount = (px) => type(/^PX, out of/, px);
const untick = (label) => () => page.getByLabel(label).uncheck();

const steps = [
  {
    enter: () => tap(page, "I am here"),
    sends: { type: "here", army },
    free: "it is true whatever has happened",
  },
  {
    before: () => campaign.do({ type: "message", text: "Lunch is served" }),
    enter: form(/Lunch is served/),
    type: "read",
    sends: ({ message }) => ({ type: "read", army, message }),
    free: "it names its message",
  },
  {
    before: () => gone(page, ".play-message"),
    enter: () => tap(page, "Call a referee"),
    sends: { type: "call", army },
    free: "a referee is wanted whatever has happened",
  },
  {
    enter: () => tap(page, "Take back the call"),
    sends: { type: "uncall", army },
    free: "it is harmless once the call has been answered",
  },
  {
    enter: form("Ask for a game", () => choose(page, "Maréchale Éléonore Brisefer")),
    sends: { type: "ask", army, for: "game", opponent: "b1" },
    across: () => ({ type: "ask", army, for: "break" }),
    says: /The request of .* has changed/,
  },
  {
    before: () => see(page, "You have asked for a game against"),
    enter: form("Step out"),
    sends: { type: "ask", army, for: "break" },
    across: () => ({ type: "unask", army }),
    says: /The request of .* has changed/,
  },
  {
    async before() {
      await place(campaign, { r12: "17", g12: "17" });
      await see(page, "You have asked to step out");
    },
    enter: form("Offer a contingent", type(/^Points/, 500)),
    sends: { type: "offer", army, zone: "17", points: 500 },
    across: () => ({ type: "cancel_battle", zone: "17", reason }),
    says: /The battle on .* is over/,
  },
  {
    before: () => see(page, "You have offered 500 points"),
    enter: () => tap(page, "Withdraw"),
    sends: { type: "unask", army },
    across: () => ({ type: "ask", army, for: "game" }),
    says: /The request of .* has changed/,
  },
  {
    before: () => openTab(page, "My PX"),
    enter: form("Change", () => choose(page, "The alliance")),
    sends: { type: "reveal", army, to: "alliance" },
    across: () => ({ type: "reveal", army, to: "everyone" }),
    says: /are now shown to: Everyone/,
  },
  {
    before: () => openTab(page, "Orders"),
    enter: form("Plan my move", () => pick(page, "7"), untick("Pick up the stock")),
    sends: { type: "plan", army, to: "7", take: false },
    across: () => arrives("b1", "7"),
    says: /now stands on Marais Acides/,
  },
  {
    enter: () => tap(page, "Drop the plan"),
    sends: { type: "unplan", army },
    across: () => ({ type: "plan", army, to: "8" }),
    says: /has been changed or carried out/,
  },
  {
    async before() {
      await place(campaign, { r3: "1", r2: "5" });
      await campaign.do({ type: "adjust", zone: "5", by: 20, reason });
      await startRound(campaign, [army]);
    },
    enter: form(
      "Move",
      () => pick(page, "5"),
      untick("Pick up the stock"),
      untick("End my turn on arrival"),
    ),
    sends: { type: "move", army, to: "5", take: false, end_turn: false },
    across: () => arrives("b1", "5"),
    says: /now stand on/,
  },
  {
    enter: form("Pick up the stock", amount(12)),
    sends: { type: "take", army, px: 12 },
    across: newRound,
    says: /It is now/,
  },
  {
    enter: form("Give PX", amount(5)),
    sends: { type: "give", army, to: "r2", px: 5 },
    across: () => ({ type: "give", army, to: "r2", px: 5 }),
    says: /The PX of .* have changed/,
  },
  {
    before: () => see(page, /^7$/, ".play-purse"),
    enter: form("Ship PX", amount(3), () => choose(page, /^CT · Citadelle/)),
    sends: { type: "ship", army, zone: "1", px: 3 },
    across: () => arrives("b1", "8"),
    says: /who could intercept/,
  },
  {
    enter: form("End my turn"),
    sends: { type: "end_turn", army },
    across: () => ({ type: "end_turn", army }),
    says: /It is now the turn of/,
  },
  {
    before: () => place(campaign, { r4: "7", r1: "8", b1: "8" }),
    enter: form("Retreat"),
    sends: { type: "retreat", army, to: "7" },
    across: () => ({ type: "cancel_battle", zone: "8", reason }),
    says: /Œil du Cyclone/,
  },
  {
    async before() {
      await place(campaign, { b2: "7", r4: "space" });
      await button(page, "Extract to space").waitFor();
    },
    enter: form("Extract to space"),
    sends: { type: "extract", army },
    across: () => ({ type: "adjust", army, by: 50, reason }),
    says: /The PX of .* have changed/,
  },
  {
    before: () => place(campaign, { r5: "4", r1: zone, r4: zone, b1: zone }),
    enter: () => tap(page, "Ready to begin"),
    sends: { type: "ready", army },
    across: () => ({ type: "begin", zone }),
    says: /has begun/,
  },
  {
    before: () => campaign.do({ type: "begin", zone }),
    enter: form("Split the spoils", type("Maréchale Éléonore de Hautefeuille", 2)),
    sends: { type: "submit", army, zone, weights: { r1: 2, r4: 1 } },
    across: () => ({ type: "submit", army: "r4", zone, weights: { r4: 3 } }),
    says: /The split of the spoils of .* has changed/,
  },
  {
    enter: form("Re-roll or jam a die", () => choose(page, "Jam an enemy reserve die")),
    sends: { type: "comms", army, use: "jam_reserve" },
    across: () => ({ type: "comms", army: "r4", use: "reroll_scatter" }),
    says: /Communications have been used/,
  },
  {
    async before() {
      await see(page, "jam an enemy reserve die", ".play-battle");
      await campaign.do(theirSheet(1200));
    },
    enter: form("I dispute it"),
    sends: { type: "dispute", army, zone, vp: { blue: 1200, red: 450 } },
    across: () => theirSheet(1000),
    says: /The sheets of .* have changed/,
  },
  {
    async enter() {
      await enterScore(page, "Enter another score", 1100, 450);
      await tap(page, "Send the score");
    },
    sends: {
      type: "submit",
      army,
      zone,
      vp: { blue: 1100, red: 450 },
      recovered: { r1: 0, r4: 0, b1: 0 },
    },
    across: () => ({ ...theirSheet(900), army: "r4" }),
    says: /The sheets of .* have changed/,
  },
  {
    enter: form("Accept their score"),
    sends: { type: "agree", army, zone, vp: { blue: 1200, red: 450 } },
    across: () => ({ ...theirSheet(1200), recovered: { b1: 4 } }),
    says: /The sheets of .* have changed/,
  },
  {
    before: () => see(page, "Both sides agree"),
    enter: form("Give up", type("VP of all objectives", 300), type("VP that they had scored", 50)),
    sends: {
      ...{ type: "submit", army, zone, concedes: "red", objectives: 300, scored: 50 },
      recovered: { r1: 0, r4: 0, b1: 0 },
    },
    across: () => ({ ...theirSheet(900), army: "r4" }),
    says: /The sheets of .* have changed/,
  },
];

everyForm({
  ruleset: "vega",
  elsewhere: ({ who, name }) => who === "referee" || SEASON_COMMANDS.includes(name),
  campaign: () => campaign,
  page: () => page,
  steps,
});
