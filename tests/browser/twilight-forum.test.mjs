// A full turn of Twilight on a forum, and then the Lazax, played through the pages.
import assert from "node:assert/strict";
import test from "node:test";
import {
  assertAccessible,
  assertNoOverflow,
  assertTargets,
  launchBrowser,
  PHONE,
} from "../support/browser.mjs";
import { copiedBy } from "../support/galaxy.mjs";
import { example, startServer } from "../support/server.mjs";
import { confirm, gone, openTab, see, tap } from "../support/tablet.mjs";
import {
  addOrder,
  partOf,
  resolve,
  seal,
  setUnits,
  tapSystem,
} from "../support/twilight-forum.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const campaign = await server.create(example("twilight-forum"));
await campaign.do({ type: "schedule", when_all_in: false, every_s: 0, deadline_ms: 0 });
const [vera, oleg, desk] = await Promise.all([
  browser.open(campaign.page("play", "vera")),
  browser.open(campaign.page("play", "oleg"), { viewport: PHONE, locale: "ru-RU", theme: "light" }),
  browser.open(campaign.page("referee", "referee")),
]);

const sent = async (player) => (await campaign.view()).sealed.seats[player].orders;
const logged = async (type, who) => (await campaign.get(`log?type=${type}`, who)).lines;
const strategy = (page, name) =>
  page.locator(".strategy", { has: page.getByText(name, { exact: true }) });

let card;
const played = () => `plays “${card.name}” (at dawn) — ${card.text}`;

async function assertSound(page) {
  await assertAccessible(page);
  await assertTargets(page);
  await assertNoOverflow(page);
}

await test("wishes are ranked, kept over a reload, sealed, and served by the GM's press", async () => {
  await strategy(vera, "War").click();
  await strategy(vera, "Assembly").click();
  await vera.reload();
  await seal(vera);
  assert.deepEqual(await sent("vera"), [{ do: "wish", strategies: ["war", "assembly"] }]);
  await tap(vera, "Withdraw");
  await see(vera, "Not sent");
  await seal(vera);
  await strategy(oleg, "Торговля").click();
  await assertSound(oleg);
  await tap(oleg, "Отправить заявку");
  await see(oleg, "Заявка принята", ".order-sending");
  await see(desk, "Orders in: 2 of 3");
  await desk.locator(".sealed-seat", { hasText: "Mila" }).click();
  await strategy(desk, "Assembly").click();
  await seal(desk);
  await tap(desk, "Back to the desk");
  await see(desk, "All orders are in", ".waiting");
  await resolve(desk, "Use the strategies");
  await see(desk, /Vera takes War/, ".bulletin");
  await see(desk, /Oleg takes Trade/, ".bulletin");
});

await test("the strategies' choices are made on the map and from the hand", async () => {
  await addOrder(vera, "Place the readiness token");
  await tapSystem(vera, "20");
  await seal(vera);
  await desk.locator(".sealed-seat", { hasText: "Mila" }).click();
  await addOrder(desk, "Propose a bill");
  await seal(desk);
  await tap(desk, "Back to the desk");
  await resolve(desk, "Move the fleets");
  const { forum } = await campaign.view();
  assert.equal(forum.readiness, "20");
  assert.ok(forum.bill);
  await see(oleg, "Вы не отправили заявку", ".notice");
});

await test("on a phone the map folds away, and the sheet has its room", async () => {
  const room = async () => (await oleg.locator(".frame-panel").boundingBox()).height;
  const before = await room();
  await tap(oleg, "Скрыть карту");
  assert.ok((await room()) > 1.5 * before);
  await tap(oleg, "Показать карту");
  assert.equal(await room(), before);
});

await test("a card is shown before it is played, and then waits at the desk with its text", async () => {
  await campaign.do({ type: "deal", player: "vera", kind: "action_card" });
  const { items, playable } = await campaign.view("vera");
  card = items[playable.find((id) => items[id].kind === "action_card")];
  await openTab(vera, "Private");
  await vera.locator(".item", { hasText: card.text }).getByRole("button", { name: "Play" }).click();
  await see(vera, card.text, "dialog");
  await vera.getByLabel("Note", { exact: true }).last().fill("at dawn");
  await confirm(vera);
  await see(desk, played(), ".notice");
  await openTab(vera, /Game/);
});

await test("an attack is drawn on the map, with the exact odds in space and on the ground", async () => {
  const ships = { carrier: 1, cruiser: 2, destroyer: 1, fighter: 3 };
  await campaign.do({ type: "set_units", system: "20", player: "vera", units: ships });
  await campaign.do({ type: "set_units", system: "8", player: "mila", units: { dreadnought: 2 } });
  await campaign.do({ type: "set_planet", planet: "eskar", owner: "mila" });
  await campaign.do({ type: "set_units", planet: "eskar", units: { infantry: 2 } });
  await addOrder(vera, "Activate a system");
  await tapSystem(vera, "8");
  await see(vera, "Order 1: No ship moves", ".order-sending");
  await tapSystem(vera, "20");
  await see(vera, "Order 1: Nobody lands", ".order-sending");
  await setUnits(partOf(vera, "Fleet from"), { Destroyers: 0 });
  await see(vera, "82.4%", "[aria-label='Odds in space']");
  await setUnits(partOf(vera, "Fleet from", "Load · Sable"), { Infantry: 3 });
  await setUnits(partOf(vera, "Eskar", "Land"), { Infantry: 3 });
  await see(vera, "Order 1: The readiness token stays behind", ".order-sending");
  // A loaded carrier is lost after the cruisers.
  await see(vera, "80.0%", "[aria-label='Odds in space']");
  await see(vera, "81.1%", "[aria-label='Odds on the ground']");
  await see(vera, "Holds: 6 of 8");
  await assertSound(vera);
  await tap(vera, "Done");
});

await test("a broken route is refused at its order with its rule, until it is drawn again", async () => {
  await addOrder(vera, "Activate a system");
  await tapSystem(vera, "9");
  await tapSystem(vera, "20");
  await tap(vera, "Draw the route");
  for (const system of ["1", "9"]) await tapSystem(vera, system);
  await see(vera, /The route is broken.*Rule\sF2/, ".sealed-order:nth-child(2) [role=alert]");
  assert.ok(await vera.getByRole("button", { name: "Send orders" }).isDisabled());
  await tap(vera, "Draw the route");
  for (const system of ["21", "9"]) await tapSystem(vera, system);
  await gone(vera, ".order-faulty");
  await addOrder(vera, "Order of losses");
  await tap(vera, "Cruisers");
  await seal(vera);
  const load = [{ planet: "sable", units: { infantry: 3 } }];
  assert.deepEqual(await sent("vera"), [
    {
      do: "activate",
      system: "8",
      fleets: [{ from: "20", units: { carrier: 1, fighter: 3, cruiser: 2 }, load }],
      land: [{ planet: "eskar", units: { infantry: 3 } }],
    },
    {
      do: "activate",
      system: "9",
      fleets: [{ from: "20", units: { destroyer: 1 }, route: ["21", "9"] }],
    },
    { do: "losses", order: ["cruiser"] },
  ]);
});

await test("the GM stops after one activation, steps in, and goes on", async () => {
  await tap(desk, "Resolve up to 1, then stop");
  await confirm(desk);
  await see(vera, "orders are locked");
  await desk.locator(".fight").first().waitFor();
  await see(desk, played(), ".notice");
  await assertSound(desk);
  assert.equal((await campaign.view()).systems["9"].space, undefined);
  await campaign.do({ type: "adjust", player: "vera", account: "goods", by: 1, reason: "*Loot*" });
  await tap(desk, "Resolve all the rest");
  await confirm(desk);
  await see(desk, /Vera flies .*\(20\) → .*\(21\) → .*\(9\) with 1\sdestroyer/, ".bulletin");
});

await test("the report shows every die, on the page and as Markdown and BBCode", async () => {
  const volleys = (await logged("battle"))
    .flatMap(({ rounds }) => rounds)
    .flatMap(({ attacker, defender }) => [attacker, defender]);
  const dice = volleys.flatMap((volley) => volley.dice);
  const faces = dice.flatMap((each) => each.faces.map(String));
  assert.ok(faces.length >= 8);
  const unread = oleg.getByRole("tab", { name: "Отчёты" }).locator(".badge");
  await unread.click();
  await see(oleg, "Космический бой");
  assert.equal(await unread.count(), 0);
  assert.deepEqual(await oleg.locator(".fight-dice > :not(small)").allTextContents(), faces);
  await assertSound(oleg);
  const written = (bold) =>
    dice.map(
      (each) =>
        `(${each.hits_on}+) ${each.faces.map((face) => (face >= each.hits_on ? bold(face) : face)).join(" ")}`,
    );
  const markdown = await copiedBy(desk, "Copy as Markdown");
  assert.ok(markdown.startsWith("# The Return of the Lazax · Turn 1 · Movement\n"));
  assert.ok(markdown.split("\n")[2].endsWith(played()));
  assert.equal(await desk.locator(".notice", { hasText: card.name }).count(), 0);
  assert.ok(markdown.includes("(\\*Loot\\*)"));
  for (const row of written((face) => `**${face}**`)) assert.ok(markdown.includes(row), row);
  const bbcode = await copiedBy(desk, "Copy as BBCode");
  for (const row of written((face) => `[b]${face}[/b]`)) assert.ok(bbcode.includes(row), row);
});

await test("a build beyond the dock is refused, and a smaller one is made", async () => {
  await openTab(oleg, /Игра/);
  await addOrder(oleg, "Построить");
  const spilled = await oleg
    .locator(".unit-steppers label")
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
  assert.equal(spilled, 0);
  await addOrder(vera, "Build");
  await setUnits(vera, { Infantry: 8 });
  await see(vera, /cannot build that many.*Rule\sT1/, ".order-faulty [role=alert]");
  await setUnits(vera, { Infantry: 2, Cruisers: 1 });
  await see(vera, /Price: 3Planets and goods: \d/, ".order-form");
  await seal(vera);
  await resolve(desk, "Treaties, vote and objectives");
  await see(desk, /Vera builds 2\sinfantry and 1\scruiser in .* for 3/, ".bulletin");
});

await test("a treaty is signed, a mercenary hired and the bill voted; a failure is told in private", async () => {
  await addOrder(vera, "Sign a treaty");
  await vera.getByLabel("Player", { exact: true }).selectOption("oleg");
  await addOrder(vera, "Sign a treaty");
  await vera.getByLabel("Player", { exact: true }).selectOption("mila");
  await vera.getByRole("radio", { name: "Lantern Licence" }).check();
  await addOrder(vera, "Vote");
  await addOrder(vera, "Claim an objective");
  const { legal, items } = await campaign.view("vera");
  const unmet = legal.claim.items.find((id) => items[id].traits && !legal.claim.met.includes(id));
  await vera.getByRole("radio", { name: items[unmet].name }).check();
  await see(vera, "Order 4: This objective is not met", ".order-sending");
  await tap(vera, "Remove order 4");
  await see(vera, "No strategy wishes yet", ".order-sending");
  await addOrder(vera, "Strategy wishes");
  await strategy(vera, "Technology").click();
  await assertSound(vera);
  await seal(vera);
  await openTab(oleg, /Игра/);
  await addOrder(oleg, "Заключить договор");
  await oleg.getByLabel("Игрок", { exact: true }).selectOption("vera");
  for (const order of ["Одобрить договоры", "Нанять наёмника"]) await addOrder(oleg, order);
  await tap(oleg, "Отправить заявку");
  await see(oleg, "Запечатана");
  await resolve(desk, "Scrap units, change limits");
  for (const line of [/A treaty is signed/, /Oleg hires/, /is passed/])
    await see(desk, line, ".bulletin");
  await see(vera, /order 2 \(Sign a treaty\) fails/, ".notice");
  await openTab(vera, /Reports/);
  await see(vera, /order 2 \(Sign a treaty\) fails\. The partner did not sign/, ".bulletin");
  await vera.getByRole("radio", { name: "Public" }).check();
  assert.doesNotMatch(await copiedBy(vera, "Copy as Markdown"), /fails/);
  assert.doesNotMatch(await copiedBy(desk, "Copy as Markdown"), /fails/);
  await vera.getByLabel("Report", { exact: true }).selectOption({ label: "Turn 1 · Movement" });
  await see(vera, "(*Loot*)", ".bulletin");
  await openTab(oleg, "Совет");
  await see(oleg, "получает 3");
  await assertSound(oleg);
});

await test("the turn ends, and the Lazax announce their target, which the GM redirects", async () => {
  await campaign.do({ type: "set_table", goal: 12 });
  await campaign.do({ type: "adjust", player: "vera", account: "vp", by: 10 });
  await openTab(vera, /Game/);
  await see(vera, "Wishes for the next turn: Technology");
  await addOrder(vera, "Change the fleet limit");
  await setUnits(vera, { "Fleet limit": 5 });
  await seal(vera);
  await resolve(desk, "Turn 2");
  await see(desk, /Vera takes Technology/, ".bulletin");
  assert.equal((await campaign.view()).players.vera.fleet_limit, 5);
  await see(vera, /The Lazax will strike Vera at Sable/, ".lazax");
  await assertSound(vera);
  await tap(desk, "Redirect the Lazax");
  await desk.locator("dialog select").selectOption("mila");
  await confirm(desk);
  await see(vera, /The Lazax will strike Mila/, ".lazax");
});

await test("the GM mends a player's name", async () => {
  const { colour } = (await campaign.view()).players.oleg;
  await openTab(desk, "Players");
  await desk.getByRole("button", { name: "Name and colour" }).nth(1).click();
  const name = desk.locator("dialog").getByLabel("Name");
  assert.equal(await name.inputValue(), "Oleg");
  await name.fill("Олег");
  await confirm(desk);
  await see(desk, "Олег");
  assert.equal((await campaign.view()).players.oleg.colour, colour);
  await openTab(desk, /Game/);
});

await test("a claimant musters the fleet and meets the Lazax", async () => {
  await campaign.do({ type: "adjust", player: "vera", account: "vp", by: 2 });
  await resolve(desk, "Face the Lazax");
  await see(vera, "The Lazax fleet", ".lazax");
  await addOrder(vera, "Muster the fleet");
  await tapSystem(vera, "9");
  await see(vera, "%", "[aria-label='Odds in space']");
  await seal(vera);
  await tap(desk, "Resolve now");
  await confirm(desk);
  await see(desk, /Vera faces the Lazax/, ".bulletin");
  await see(desk, /PDS fire, the Lazax’s system/, ".fight");
});

await test("no page threw", () => browser.close().finally(() => server.close()));
