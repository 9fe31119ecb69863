// Galaxy from the first page on: three players and a game master play three turns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { launchBrowser, PHONE } from "../support/browser.mjs";
import {
  addOrder,
  copiedBy,
  fill,
  openPlayer,
  ownersOnMap,
  pickSector,
  sendWave,
} from "../support/galaxy.mjs";
import { assertWellMade, field, giveFile, openAsOrganiser } from "../support/organiser.mjs";
import { ORGANISER, startServer, until } from "../support/server.mjs";
import { button, confirm, openTab, see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const NAMES = ["*Ants* [b]<i>", "Les Vifs", "Рой"];
const TALENTS = [/^Growth/, /^Combat/, /^Шпионаж/];
const DEVICES = [{}, { theme: "light" }, { viewport: PHONE, locale: "ru-RU", hasTouch: true }];
let [campaign, ids, players, master] = [];

const ownersIn = ({ sectors }) =>
  Object.fromEntries(
    Object.entries(sectors).flatMap(([id, { owner }]) => (owner ? [[id, owner]] : [])),
  );
const shows = (page, owners) =>
  until(async () => isDeepStrictEqual(await ownersOnMap(page), owners));
const sealedBy = async (id) => (await campaign.view()).sealed.seats[id].orders;

async function emptySectorNear(id) {
  const { races, sectors } = await campaign.view(id);
  return races[id].options.sectors.reach.find((sector) => !sectors[sector].owner);
}

async function seal(page) {
  await page.locator(".order-sending > button:not(.button-icon)").click();
  await page.locator(".order-sheet > header .tone-good").waitFor();
}

await test("the first page makes a map for three, and gives a link for each", async () => {
  const page = await openAsOrganiser(browser, server);
  const offers = page.getByRole("group", { name: "galaxy" });
  await offers.locator("summary").click();
  await offers.getByText("Start from a file").click();
  await giveFile(page.locator("dialog"), "notes.json", "races: 3");
  await see(page, "This file is not JSON");
  await tap(page, "Close");
  await offers.getByText("Start on a new map").click();
  await fill(page, { "Races, from 2 to 12": 3, "Campaign’s name": "Three suns" });
  await tap(page, "Create the campaign");
  await see(page, "Hand out the links");
  assert.deepEqual(await page.locator("main a").allTextContents(), [
    "Live map",
    "Game master’s page",
  ]);
  const links = [
    ...(await copiedBy(page, "Copy the players’ links")).matchAll(/\/c\/(.+)\/play#(.+)/g),
  ];
  assert.equal(links.length, 3);
  const id = links[0][1];
  const referee = await server.must("POST", `/campaigns/${id}/keys`, {
    key: ORGANISER,
    body: { role: "referee", id: "Mara" },
  });
  const keys = {};
  for (const [, , key] of links) {
    const { sealed } = await server.must("GET", `/campaigns/${id}/view`, { key });
    keys[Object.keys(sealed.seats)[0]] = key;
  }
  ids = Object.keys(keys);
  campaign = server.adopt({ id, keys: { referee: referee.key, players: keys } });
  await page.goto(new URL(`/c/${id}/referee#${referee.key}`, page.url()).href);
  master = page;
});

await test("each player creates a race, and a name that is taken is refused", async () => {
  players = await Promise.all(ids.map((id, at) => openPlayer(browser, campaign, id, DEVICES[at])));
  for (const [at, page] of players.entries()) {
    const create = async (name) => {
      await page.locator("form").getByRole("textbox").fill(name);
      await page.getByRole("radio", { name: TALENTS[at] }).check();
      await page.locator("[type=submit]").click();
    };
    if (at === 2) {
      await create(NAMES[1]);
      await see(page, "Такое название или цвет уже у другой расы.");
    }
    await create(NAMES[at]);
    await see(page, NAMES[at], "h1");
  }
});

await test("turn 1: a draft has a budget, outlives a reload, and can be changed once sealed", async () => {
  const [page] = players;
  const sector = await emptySectorNear(ids[0]);
  await sendWave(page, sector);
  await addOrder(page, "Research", { Technology: "economy", "How much R": 14 });
  await see(page, "There is not enough R for this.", ".order-faulty");
  assert.ok(await button(page, "Send orders").isDisabled());
  await page.locator(".order-faulty button").first().click();
  await tap(page, "Less");
  await see(page, "12 R", ".order-cost");
  await page.reload();
  await see(page, "0/16", ".order-sending");
  await seal(page);
  await see(master, "Orders in: 1 of 3");
  await tap(page, "Remove order 2");
  await see(page, "Changes not sent");
  assert.equal((await sealedBy(ids[0])).length, 2);
  await seal(page);
  await tap(page, "Withdraw");
  await see(master, "Orders in: 0 of 3");
  await see(page, "Not sent");
  await seal(page);
  assert.deepEqual(await sealedBy(ids[0]), [{ do: "expand", sector, waves: 1 }]);

  await sendWave(players[2], await emptySectorNear(ids[2]));
  await seal(players[2]);
  await assertWellMade(players[2]);
  await tap(master, "Resolve now");
  await see(master, "No orders yet from: Les Vifs.");
  // The second half of a double click confirms nothing, or this dialog would be gone.
  await button(master, "Confirm").hover();
  await master.mouse.down({ clickCount: 2 });
  await master.mouse.up({ clickCount: 2 });
  assert.equal(await master.locator("dialog[aria-busy=false]").count(), 1);
  await fill(master, { Narrative: "# Dawn\n[url]x[/url]" });
  await confirm(master);

  await tap(page, "Read your report of turn 1");
  await see(page, "You began with 16 R and end with 18 R.");
  await see(page, "Income: (2 sectors + capital 1) × 2 R.");
  await openTab(page, "Orders");
});

await test("the public report is copied over plain HTTP, with users' text as text", async () => {
  await see(master, "[url]x[/url]", "blockquote");
  const markdown = await copiedBy(master, "Copy as Markdown");
  assert.ok(markdown.startsWith("# Three suns: turn 1\n\n> \\# Dawn  \n> \\[url\\]x\\[/url\\]\n"));
  assert.ok(markdown.includes("- **\\*Ants\\* \\[b\\]\\<i\\>** colonised "));
  assert.match(
    await copiedBy(master, "Copy as BBCode"),
    /\[color=#\w+\]\[b\]Рой\[\/b\]\[\/color\] colonised/,
  );
  await openTab(master, "Turn");
});

await test("turn 2: an attack shows its odds, resolves once all are in, and both sides read the roll", async () => {
  const sector = await emptySectorNear(ids[1]);
  await pickSector(master, sector);
  await tap(master, "Change the sector");
  await fill(master, { Owner: ids[2], Reason: "A lost colony" });
  await confirm(master);
  await tap(master, "Deadline");
  await fill(master, { "Resolve at": "2001-01-01T12:00" });
  await see(master, "That moment has passed.");
  const soon = new Date(Date.now() + 5.5 * 86_400_000)
    .toLocaleString("sv")
    .slice(0, 16)
    .replace(" ", "T");
  await fill(master, { "Resolve at": soon, "Time allowed for each later round of orders": 72 });
  await field(master, "Resolve as soon as all orders are in").check();
  await confirm(master);
  await see(players[1], `${soon.slice(11)}, in 5 days, or once all orders are in`);

  await sendWave(players[1], sector);
  await tap(players[1], "One more wave · 4 R");
  await see(players[1], /%: 4 against 1/, ".sealed-order");
  await assertWellMade(players[1]);
  await seal(players[1]);
  await seal(players[2]);
  await tap(players[0], "Send no orders");
  await tap(players[1], "Read your report of turn 2");
  await see(players[1], /2 waves × combat 2\. Chance 4 ÷ \(4 \+ 1\) = 80%\. The draw, [\d.]+, was/);
  await tap(players[2], "Читать отчёт за ход 2");
  await see(players[2], /Les Vifs атакует .*Ваша оборона: боевая сила 1\. Шанс 4 ÷ \(4 \+ 1\)/);
});

await test("turn 3: the game master enters a race's orders, resolves, and takes that back", async () => {
  const before = ownersIn(await campaign.view());
  const sector = await emptySectorNear(ids[0]);
  await master.locator(".sealed-seat", { hasText: "Ants" }).click();
  await sendWave(master, sector);
  await seal(master);
  await see(players[0], `1 wave on ${sector}`, ".orders");
  await tap(master, "Back to all races");
  await tap(master, "Resolve now");
  await confirm(master);
  await shows(players[0], { ...before, [sector]: ids[0] });
  await tap(master, "Undo the last entry");
  await see(master, `Sector ${sector}: ${NAMES[0]} becomes Empty space`);
  await confirm(master);
  await shows(players[0], before);
  await openTab(master, "History");
  await see(master, `Orders of ${NAMES[0]}: 1 wave on ${sector}`);
  await assertWellMade(master);
});

await test("a race's form opens filled in, and sends only what was changed", async () => {
  await openTab(master, "Races");
  await tap(master, "Change the race");
  assert.equal(await field(master, "Name").inputValue(), NAMES[0]);
  assert.equal(await field(master, "Talent").inputValue(), "growth");
  await fill(master, { "Weaponry: level": 2, Reason: "A relic" });
  await assertWellMade(master);
  await confirm(master);
  const { last } = await campaign.get("history?limit=1");
  const change = { race: ids[0], technologies: { combat: 2 }, reason: "A relic" };
  assert.deepEqual(last.command, { type: "set_race", ...change });
});

await test("on a phone, choosing a sector brings its card into sight", async () => {
  const page = players[2];
  await openTab(page, "Приказы");
  const panel = page.locator(".frame-panel");
  await panel.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  assert.ok((await panel.evaluate((element) => element.scrollTop)) > 0);
  await pickSector(page, (await campaign.view()).races[ids[2]].capital);
  await until(() => panel.evaluate((element) => element.scrollTop === 0));
});

await test("the public map plays each turn back, and moves by keyboard, mouse and touch", async () => {
  const view = await campaign.view();
  await browser.closePages();
  const page = await browser.open(campaign.page("map"), { locale: "fr-FR", hasTouch: true });
  await page.getByRole("slider").fill("0");
  await shows(page, Object.fromEntries(ids.map((id) => [view.races[id].capital, id])));
  await tap(page, "Tour suivant");
  await see(page, "# Dawn");
  await tap(page, "Rejouer les tours");
  await see(page, "Tour 3", "header");
  await shows(page, ownersIn(view));

  const map = page.getByRole("application");
  // The left and top of what is in sight, and its width.
  const box = () =>
    map.evaluate((svg) => {
      const { a, e, f } = svg.firstElementChild.transform.baseVal.consolidate().matrix;
      return [-e / a, -f / a, svg.clientWidth / a].map(Math.round);
    });
  const whole = await box();
  for (const key of ["ArrowUp", "ArrowRight", "Enter", "+"]) await map.press(key);
  await see(page, /^Secteur \w+ · /, ".galaxy-chart");
  assert.ok((await box())[2] < whole[2]);
  await map.press("0");
  assert.deepEqual(await box(), whole);
  const touch = await page.context().newCDPSession(page);
  for (const [type, ...xs] of [["touchStart", 450, 500], ["touchMove", 400, 550], ["touchEnd"]]) {
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: xs.map((x, id) => ({ x, y: 380, id })),
    });
  }
  await until(async () => (await box())[2] < whole[2] / 2);
  const [left] = await box();
  // For a moment after a touch, the mouse is taken for that touch's echo.
  await until(async () => {
    await map.dragTo(map, {
      sourcePosition: { x: 500, y: 300 },
      targetPosition: { x: 400, y: 300 },
    });
    return (await box())[0] > left;
  });
  const width = (await box())[2];
  await page.mouse.wheel(0, 200);
  await until(async () => (await box())[2] > width);
  await assertWellMade(page);
});

await test("no page threw or reached outside", () => browser.close().finally(() => server.close()));
