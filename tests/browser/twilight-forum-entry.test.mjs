// Twilight on a forum, off the straight path: late, twice, offline, from two devices, and amended.
import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible, launchBrowser, startWifi } from "../support/browser.mjs";
import { everyForm } from "../support/forms.mjs";
import { copiedBy } from "../support/galaxy.mjs";
import { example, startServer } from "../support/server.mjs";
import { confirm, openTab, see, tap } from "../support/tablet.mjs";
import { addOrder, partOf, seal, setUnits, tapSystem } from "../support/twilight-forum.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const wifi = await startWifi(server.url);
// With a strategy phase in every turn.
const campaign = await server.create({ ...example("twilight-forum"), forum: {} });
await campaign.do({ type: "schedule", when_all_in: false, every_s: 0, deadline_ms: 0 });
const [vera, desk, map] = await Promise.all([
  browser.open(campaign.page("play", "vera").replace(server.url, wifi.url)),
  browser.open(campaign.page("referee", "referee")),
  browser.open(campaign.page("map?tab=reports")),
]);

const wish = (player, ...strategies) => ({
  type: "orders",
  player,
  orders: [{ do: "wish", strategies }],
});
const pick = (name) => vera.locator(".strategy").getByText(name, { exact: true }).click();
const seat = async () => (await campaign.view()).sealed.seats.vera;
const submit = (page) => page.locator("dialog [type=submit]").click();
const fleet = (system, units) => campaign.do({ type: "set_units", system, player: "vera", units });

async function resolveTo(phase) {
  while ((await campaign.view()).forum.phase !== phase) await campaign.do({ type: "resolve" });
}

async function offline(act) {
  wifi.cut();
  await vera.locator(".connection[data-trouble=lost]").waitFor();
  await act();
  wifi.restore();
}

await test("a list queued offline does not replace a newer one, and its draft is kept", async () => {
  await pick("War");
  await offline(async () => {
    await tap(vera, "Send orders");
    await campaign.do(wish("vera", "trade"), "vera");
  });
  await vera.locator(".outbox-bar.tone-danger").click();
  await see(vera, "New orders have been sealed for Vera", ".outbox-list");
  assert.deepEqual((await seat()).orders, wish("vera", "trade").orders);
  await vera.locator(".outbox-list [data-state=refused] button").last().click();
  await vera.keyboard.press("Escape");
  await see(vera, "Other orders have been sent from elsewhere", ".order-sending");
  await see(vera, "War", ".strategy[aria-pressed=true]");
  await tap(vera, "Back to what was sent");
  await see(vera, "Trade", ".strategy[aria-pressed=true]");
  await campaign.do(wish("vera", "espionage"), "vera");
  await see(vera, "Espionage", ".strategy[aria-pressed=true]");
  await see(vera, "Sealed", ".order-sheet > header");
});

await test("the last player's double click seals nothing for the next round", async () => {
  await campaign.do({ type: "withdraw", player: "vera" });
  await see(vera, "Not sent");
  for (const command of [wish("oleg", "trade"), wish("mila", "war")]) await campaign.do(command);
  await campaign.do({ type: "schedule", when_all_in: true });
  await tap(vera, "Send orders");
  const pass = vera.getByRole("button", { name: "Send no orders" });
  await pass.and(vera.locator("[aria-disabled=false]")).dispatchEvent("click", { detail: 2 });
  // Whatever that click had sent would be ahead of this in the outbox.
  await campaign.do({ type: "schedule", when_all_in: false });
  await addOrder(vera, "Spy");
  await tapSystem(vera, "19");
  await seal(vera);
  const { lines } = await campaign.get("log?type=orders_sent", "vera");
  assert.deepEqual(
    lines.filter(({ round }) => round === 2).map(({ count }) => count),
    [1],
  );
  await resolveTo("movement");
});

await test("offline, an attack is written from the board alone, and outlasts a change of tab", async () => {
  await fleet("20", { carrier: 1 });
  await see(vera, "Move the fleets", ".waiting");
  await vera.locator(".order-deeds").waitFor();
  await offline(async () => {
    await addOrder(vera, "Activate a system");
    for (const system of ["21", "20"]) await tapSystem(vera, system);
    await setUnits(partOf(vera, "Fleet from", "Load · Sable"), { Infantry: 2 });
    // A box that cannot be read keeps the list from being sent without it.
    await setUnits(partOf(vera, "Umber", "Land"), { Infantry: "two" });
    await tap(vera, "Send orders");
    await setUnits(partOf(vera, "Umber", "Land"), { Infantry: 2 });
    for (const tab of ["Council", /Game/]) await openTab(vera, tab);
    await tap(vera, "Send orders");
  });
  await see(vera, "Sealed", ".order-sheet > header");
  const { lines } = await campaign.get("log?type=orders_sent", "vera");
  assert.equal(lines.filter(({ round }) => round === 3).length, 1);
  const units = { infantry: 2 };
  assert.deepEqual((await seat()).orders, [
    {
      do: "activate",
      system: "21",
      fleets: [{ from: "20", units: { carrier: 1 }, load: [{ planet: "sable", units }] }],
      land: [{ planet: "umber", units }],
    },
  ]);
});

await test("an order of a past phase is amended in the player's own form", async () => {
  const { entries } = await campaign.get("history?type=orders");
  const seq = Math.max(...entries.map((entry) => entry.seq));
  await campaign.do({ type: "orders", player: "oleg", orders: [{ do: "activate", system: "19" }] });
  await resolveTo("production");
  await openTab(desk, "History");
  await desk.locator(`[data-seq="${seq}"]`).getByRole("button", { name: "Amend" }).click();
  await desk.locator("dialog button.order-head").click();
  await setUnits(partOf(desk, "Umber", "Land"), { Infantry: 1 });
  assert.ok((await desk.locator("dialog :is(input, select)").count()) < 20);
  await assertAccessible(desk);
  await desk.locator("dialog").getByLabel("Reason").fill("One stayed aboard");
  await desk.locator(".confirm-correction[aria-disabled=false]").waitFor();
  await desk.locator(".consequences").scrollIntoViewIfNeeded();
  await confirm(desk);
  assert.deepEqual((await campaign.view()).planets.umber.units, { infantry: 1 });
});

await test("each edition is the one that its reader gets, and names no face-down system to the public", async () => {
  const copied = async (page) => {
    await see(page, /Oleg activates/, ".bulletin");
    return [await copiedBy(page, "Copy as Markdown"), await copiedBy(page, "Copy as BBCode")];
  };
  const edition = async (label, title) => {
    await desk.getByLabel("Edition").selectOption({ label });
    await see(desk, title, ".bulletin h2");
    return copied(desk);
  };
  await see(map, /Landing on Umber.*1\sinfantry/, ".bulletin");
  const keyless = await copied(map);
  assert.match(keyless[0], /activates System\s19/);
  await openTab(desk, /Game/);
  assert.deepEqual(await copied(desk), keyless);
  await Promise.all([desk, vera].map((page) => openTab(page, /Reports/)));
  assert.match((await edition("With every secret", /secret/))[0], /activates Rook\s\(19\)/);
  assert.deepEqual(await edition("Public", /Movement$/), keyless);
  // Vera's spies have seen it.
  const own = await copied(vera);
  assert.match(own[0], /Rook/);
  assert.deepEqual(await edition("Vera", /Vera/), own);
  assert.doesNotMatch((await edition("Mila", /Mila/))[0], /Rook/);
  await vera.getByRole("radio", { name: "Public" }).check();
  await see(vera, /Movement$/, ".bulletin h2");
  assert.deepEqual(await copied(vera), keyless);
  await Promise.all([desk, vera].map((page) => openTab(page, /Game/)));
});

await test("offline, a build has the bill that the server gives it", async () => {
  await addOrder(vera, "Build");
  await setUnits(vera.locator(".order-form"), { Infantry: 1, Fighters: 2, Destroyers: 1 });
  await see(vera, "Price: 3", ".order-bill");
  const bill = await vera.locator(".order-bill").textContent();
  await offline(async () => {
    assert.equal(await vera.locator(".order-bill").textContent(), bill);
    await setUnits(vera.locator(".order-form"), { Destroyers: 0 });
    await see(vera, /Price: 2.*Units: 3 of/, ".order-bill");
  });
});

await test("a card played while the GM is about to resolve is shown first", async () => {
  const [item, player] = ["flare", "oleg"];
  await campaign.do({ type: "define_item", item, kind: "action_card", name: "Flare" });
  await campaign.do({ type: "move_item", item, to: "hand", player, open: true });
  await tap(desk, "Resolve now");
  await campaign.do({ type: "play_item", player, item }, player);
  await see(desk, /Oleg plays “Flare”/, "dialog");
  await submit(desk);
  await see(desk, "A card has been played or discarded meanwhile", "dialog");
  assert.equal((await campaign.view()).forum.phase, "production");
  await tap(desk, "Look again");
  await confirm(desk);
  assert.equal((await campaign.view()).forum.phase, "trade");
});

await test("the claims that the GM has ticked outlast a change of tab", async () => {
  await resolveTo("trade");
  await campaign.do({ type: "move_item", item: "old-grudge", to: "hand", player: "vera" });
  await campaign.do({
    type: "orders",
    player: "vera",
    orders: [{ do: "claim", item: "old-grudge" }],
  });
  const claim = desk.getByRole("checkbox", { name: "Old Grudge" });
  await claim.check();
  for (const tab of ["Council", /Game/]) await openTab(desk, tab);
  assert.ok(await claim.isChecked());
  await campaign.do({ type: "set_table", goal: 12 });
  await campaign.do({ type: "adjust", player: "vera", account: "vp", by: 10 });
  await resolveTo("strategy");
});

const OWN = [
  "orders",
  "withdraw",
  "resolve",
  "schedule",
  "redirect_lazax",
  "post_person",
  "set_forum_rules",
];

const steps = [
  {
    sends: wish("vera", "war"),
    page: () => vera,
    before: () => see(vera, "Turn 2", ".waiting"),
    enter: () => pick("War").then(() => tap(vera, "Send orders")),
    across: () => ({ type: "resolve" }),
    says: /have been resolved meanwhile/,
  },
  {
    sends: { type: "withdraw", player: "vera" },
    page: () => vera,
    enter: () => tap(vera, "Withdraw"),
    across: () => wish("vera", "trade"),
    says: /New orders have been sealed for Vera/,
  },
  {
    sends: { type: "schedule", every_s: 5400, when_all_in: false },
    async enter() {
      await tap(desk, "Deadline");
      await desk.getByLabel("Time allowed for each later round of orders").fill("1,5");
      await submit(desk);
    },
    across: () => ({ type: "schedule", when_all_in: true }),
    says: /deadline has been changed/,
  },
  {
    sends: { type: "redirect_lazax", from: "vera", to: "mila" },
    async enter() {
      await tap(desk, "Redirect the Lazax");
      await desk.locator("dialog select").selectOption("mila");
      await submit(desk);
    },
    across: () => ({ type: "redirect_lazax", from: "vera", to: "oleg" }),
    says: /target against Vera is now/,
  },
  {
    sends: { type: "resolve" },
    before: () => see(desk, "Orders in: 0 of 3"),
    enter: () => tap(desk, "Resolve now").then(() => submit(desk)),
    across: () => wish("oleg", "war"),
    says: /Orders have been sent or withdrawn meanwhile/,
  },
  {
    sends: { type: "post_person", item: "general-ondine", captor: "vera" },
    async enter() {
      await openTab(desk, "Council");
      await desk.locator(".council-facts > div", { hasText: "Ondine" }).getByRole("button").click();
      await desk.getByLabel("Place", { exact: true }).selectOption({ label: "Prisoner of Vera" });
      await submit(desk);
    },
    across: () => ({ type: "post_person", item: "general-ondine", system: "25" }),
    says: /General Ondine is now here: .*25/,
  },
  {
    sends: { type: "set_forum_rules", early_wishes: false, annex_influence: 4, steal_influence: 5 },
    async enter() {
      await openTab(desk, "Players");
      await tap(desk, "Rules of this game");
      await desk.getByLabel("Influence to steal").fill("5");
      await submit(desk);
    },
    across: () => ({ type: "set_forum_rules", annex_influence: 1 }),
    says: /settings have been changed/,
  },
];

everyForm({
  ...{ ruleset: "twilight", steps, campaign: () => campaign, page: () => desk },
  elsewhere: ({ name }) => !OWN.includes(name),
});

test("no page threw", () => {
  wifi.close();
  return browser.close().finally(() => server.close());
});
