// The desk at the busiest hour: results, moves and sheets, with three referees at once.
import assert from "node:assert/strict";
import test, { after, afterEach } from "node:test";
import { assertTargets, launchBrowser, PHONE, TABLET, timeless } from "../support/browser.mjs";
import {
  battleCard,
  enter,
  entriesOf,
  fill,
  lastEntry,
  NARROW,
  nameOf,
  openCommand,
  openDesk,
  ready,
  tapTable,
  twoBattles,
  typeResult,
  upToDate,
} from "../support/desk.mjs";
import { startServer, until } from "../support/server.mjs";
import { button, carry, confirm, gone, openTab, place, see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));

const lit = (page) =>
  page
    .locator("[data-state=lit]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.place).sort());
const change = (page, army) => page.locator(".changes li", { hasText: nameOf(army) });
const says = (locator, words) => locator.filter({ hasText: words }).waitFor();

test("a result is its figures and four Enters, and is told in words before it is confirmed", async () => {
  const campaign = await twoBattles(server);
  const page = await openDesk(browser, campaign);
  await page.evaluate(() => {
    window.presses = [];
    for (const kind of ["keydown", "pointerdown"]) {
      addEventListener(kind, ({ key }) => window.presses.push(key ?? kind), true);
    }
  });
  await typeResult(page, "13", "1 450", 620);
  const verdict = page.locator(".verdict");
  await says(verdict, /Victory for.*Azur.*over.*Aube Rouge.*margin of 830\sVP/);
  const winner = verdict.locator(".verdict-winner .label");
  assert.equal(await winner.locator(".emblem path").count(), 1);
  assert.match(await winner.getAttribute("style"), /--fill: rgb\(61,\s?155,\s?233\)/);
  await says(change(page, "r1"), /loses 6 of 12\sPX \(50%\) · retreats to Épave/);
  await says(change(page, "b2"), /receives 6\sPX/);
  for (const [row, army] of ["r1", "b1", "b2"].entries()) {
    await says(page.locator(".changes li").nth(row), nameOf(army));
  }
  assert.deepEqual(await entriesOf(campaign, "result"), []);

  await page.keyboard.press("Enter");
  await gone(page, "dialog");
  const presses = await page.evaluate(() => window.presses);
  assert.equal(presses.join(" "), "1 3 Enter 1   4 5 0 Enter 6 2 0 Enter Enter");
  const { vp, retreats } = (await lastEntry(campaign)).command;
  assert.deepEqual([vp, retreats], [{ blue: 1450, red: 620 }, { r1: "11" }]);

  // The next one needs no pointer either, and a table with no battle opens nobody else's.
  await page.keyboard.type("1\n");
  await see(page, "No open battle matches");
  assert.equal(await page.locator("dialog").count(), 0);
  await page.keyboard.press("/");
  await page.locator("[data-command=finish]").click();
  await see(page, "Œil du Cyclone", ".open-tables");
  await page.keyboard.press("Escape");
  await gone(page, "dialog");
  await page.keyboard.type("8\n300\n300\n");
  await says(verdict, /A draw.*Concile de Jade falls back/);
  await page.keyboard.press("Enter");
  await see(page, "No battle is open.");
  await see(page, /drew on Œil du Cyclone/, ".latest");
});

test("with secrets hidden, a player at the desk reads no yield, forecast, plan or PX", async () => {
  const campaign = await twoBattles(server);
  await place(campaign, { r3: "10", r5: "10" });
  await carry(campaign, "r3", 77);
  await campaign.do({ type: "plan", army: "b3", to: "16" });
  await place(campaign, { b4: "11" });
  const page = await openDesk(browser, campaign);
  const plate = page.locator('.chart [data-zone="16"]');
  await says(plate, "+5");
  await see(page, /77\sPX/, ".turn");
  await tap(page, "Hide secrets");
  await page.reload();
  await says(plate, "?");
  assert.doesNotMatch(await page.locator("main").innerText(), /77|table\s16/);

  await typeResult(page, "13", 1450, 620);
  await says(change(page, "r1"), "retreats to");
  assert.doesNotMatch(await page.locator(".outcome").innerText(), /\d\sPX/);
  await page.keyboard.press("Escape");
  await typeResult(page, "11", 300, 200);
  await see(page, /Nobody is credited with any of the \d+\sPX/);
  await page.keyboard.press("Escape");
  await openTab(page, "Round");
  await says(page.locator(".initiative li", { hasText: nameOf("b3") }), "To come");

  const keepsSecrets = async () =>
    assert.doesNotMatch(await timeless(page, "body"), /\b(77|40|37|Miscounted)\b/);
  await tap(page, "Give");
  await fill(page, { To: "r5", PX: 99 });
  await see(page, "There are not enough PX.");
  await keepsSecrets();
  await page.keyboard.press("Escape");
  await enter(page, "adjust", { Army: "r3", Change: -37, Reason: "Miscounted" });
  await tap(page, "Undo");
  await page.locator("dialog [type=submit][aria-disabled=false]").waitFor();
  await keepsSecrets();
  await page.keyboard.press("Escape");
  await openTab(page, "Forces");
  await openTab(page, "Alliances");
  assert.doesNotMatch(await page.locator("main").innerText(), /\d\s(PX\s)?carried/);
  await openTab(page, "Armies");
  await page.locator(".forces-row", { hasText: nameOf("r3") }).click();
  await see(page, "in case a player is looking", "dialog");
  await keepsSecrets();
  await page.keyboard.press("Escape");
  await openTab(page, "History");
  await keepsSecrets();
  await tap(page, "Show secrets");
  await see(page, /−37\sPX/);
});

test("a list of armies names their players, and their sides where these differ", async () => {
  const campaign = await twoBattles(server);
  await place(campaign, { r3: "10", r5: "10" });
  const { name, commander } = (await campaign.view()).armies.r5;
  const page = await openDesk(browser, campaign, { viewport: NARROW });
  const offered = () => page.locator("dialog option[value=r5]").last().textContent();
  await openCommand(page, "give");
  assert.equal(await offered(), `${name} · ${commander}`);
  await page.keyboard.press("Escape");
  await openCommand(page, "reinforce");
  await fill(page, { Table: "13" });
  assert.equal(await offered(), `${name} · ${commander} · ${nameOf("red")}`);
});

test("Enter takes the player whose name was typed, before one whose name contains it", async () => {
  const campaign = await twoBattles(server);
  const players = { r1: "Hugo", r2: "Ugolin", r3: "Ugo" };
  for (const [army, commander] of Object.entries(players)) {
    await campaign.do({ type: "set_army", army, name: `Army ${army}`, commander, reason: "Names" });
  }
  const page = await openDesk(browser, campaign, { viewport: NARROW });
  await page.keyboard.type("/ugo\n");
  await see(page, "Army r3", "dialog h2");
  await page.keyboard.press("Escape");
  await openCommand(page, "round");
  await fill(page, { "From a hat": true });
  for (const [place, army] of ["r3", "r2", "r1"].entries()) {
    await page.getByLabel(`Army drawn in place ${place + 1}`).fill("ugo");
    await page.keyboard.press("Enter");
    await page.locator(".hat-drawn li").nth(place).getByLabel(`Army ${army}`).waitFor();
  }
});

test("retreats are chosen, and spoils shared by amount or by proportion", async () => {
  const campaign = await twoBattles(server);
  const page = await openDesk(browser, campaign, { viewport: NARROW });
  await typeResult(page, "13", 1450, 620);
  await page.getByRole("combobox", { name: nameOf("r1") }).selectOption("12");
  await says(change(page, "r1"), /retreats to Grande Fonderie.*converts 6\sPX/);
  const share = (army) => page.getByRole("spinbutton", { name: nameOf(army) });
  await fill(page, { "By amount": true });
  await share("b1").fill("13");
  await see(page, "The shares must go to the winners");
  await share("b1").fill("11");
  await says(change(page, "b2"), /receives 1\sPX/);
  await fill(page, { "By proportion": true });
  await share("b1").fill("3");
  await says(change(page, "b1"), /receives 9\sPX/);
  await confirm(page);
  const { armies, alliances } = await campaign.view();
  assert.deepEqual([armies.r1.at, alliances.red.pp, armies.b1.px, armies.b2.px], ["12", 6, 9, 3]);
});

test("a tap on several armies lists them, and picks the one chosen", async () => {
  const campaign = await twoBattles(server);
  await place(campaign, { r5: "11" });
  const page = await openDesk(browser, campaign, { viewport: TABLET, hasTouch: true });
  await page.locator('[data-armies="11"]').tap();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: nameOf("r5") })
    .tap();
  await tapTable(page, "12");
  await confirm(page);
  assert.equal((await campaign.view()).armies.r5.at, "12");
});

test("a move is two taps, only legal places are lit, and one out of turn is confirmed first", async () => {
  const campaign = await twoBattles(server);
  await place(campaign, { r5: "12" });
  const page = await openDesk(browser, campaign, { viewport: TABLET, hasTouch: true });
  const handle = page.locator(".now-handle");
  await handle.tap();
  await see(page, "Tap a lit place");
  assert.deepEqual(await lit(page), ["10", "11", "13", "space"]);
  await tapTable(page, "17");
  await tapTable(page, "10");
  await see(page, nameOf("b3"), ".turn h2");
  assert.equal((await campaign.view()).armies.r3.at, "10");

  await handle.tap();
  await see(page, "Tap a lit place");
  assert.ok(!(await lit(page)).includes("8"), "two other alliances are fighting there");
  await page.keyboard.press("Escape");

  await page.locator('[data-armies="11"]').tap();
  await see(page, "Out of turn");
  await tapTable(page, "12");
  await see(page, "the log will say so");
  await confirm(page);
  assert.deepEqual((await lastEntry(campaign)).command, {
    type: "move",
    army: "r4",
    to: "12",
    out_of_turn: true,
    if_round: 1,
  });
});

test("on a phone a move is two taps too, to any planet, and its undo takes back that entry alone", async () => {
  const campaign = await twoBattles(server);
  const page = await openDesk(browser, campaign, { viewport: PHONE, hasTouch: true });
  await tap(page, "Move");
  await page.getByLabel("Pick up the stock").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.ok(await page.getByLabel("Pick up the stock").isChecked(), "a double tap's second");
  await tapTable(page, "10");
  await button(page, "Undo").waitFor();
  await carry(campaign, "g5", 4);
  await tap(page, "Undo");
  await confirm(page);
  const { armies, round } = await campaign.view();
  assert.deepEqual([armies.r3.at, round.turn, armies.g5.px], ["12", "r3", 4]);

  await tap(page, "End the turn");
  await see(page, nameOf("b3"), ".turn h2");
  await tap(page, "Move");
  await assertTargets(page);
  await page
    .locator(".now-beyond")
    .getByRole("button", { name: /Geysers Bleus/ })
    .tap();
  await see(page, nameOf("g2"), ".turn h2");
  assert.equal((await campaign.view()).armies.b3.at, "16");
});

const submit = (campaign, army, zone, vp, recovered) =>
  campaign.do({ type: "submit", army, zone, vp, recovered }, army);
const oneTap = (page, zone) => battleCard(page, zone).getByRole("button", { name: "Confirm" });

test("only an agreed sheet takes one tap, and a double tap counts once", async () => {
  const campaign = await twoBattles(server);
  const page = await openDesk(browser, campaign, { viewport: NARROW });
  await see(page, /May retreat for 15:00/);
  await submit(campaign, "b1", "13", { blue: 900, red: 100 });
  await campaign.do({ type: "agree", army: "r1", zone: "13" }, "r1");
  await submit(campaign, "g1", "8", { green: 70, red: 500 });
  await says(battleCard(page, "13"), /Sheet agreed.*Victory: Pacte/);
  await says(battleCard(page, "8"), /Sheet unanswered.*Aube Rouge has not answered/);
  assert.equal(await oneTap(page, "8").count(), 0);
  await campaign.do({ type: "agree", army: "r2", zone: "8" }, "r2");
  await typeResult(page, "13", 100, 19000);
  await see(page, /Check the figure: 19000\sVP/);
  await see(page, /not the score that both sides agreed on: .*Azur 900/);
  await page.keyboard.press("Escape");
  // The second sheet slides under the finger between the two taps.
  await oneTap(page, "13").click();
  await gone(page, '.battle[data-zone="13"]');
  await battleCard(page, "8").getByRole("button", { name: "Confirm", disabled: false }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  // This one is held on its way while a side goes back on its word.
  await page.route("**/commands", async (route) => {
    await campaign.do({ type: "dispute", army: "r2", zone: "8" }, "r2");
    await route.continue();
  });
  await oneTap(page, "8").click();
  await page.getByText("1 refused").click();
  await see(page, /The sheets of Œil du Cyclone.* have changed/, "dialog");
  const results = await entriesOf(campaign, "result");
  assert.deepEqual(
    results.map(({ command }) => command.vp),
    [{ blue: 900, red: 100 }],
  );
});

test("two sheets that disagree stand side by side, and neither is taken for the referee", async () => {
  const campaign = await twoBattles(server);
  await submit(campaign, "b1", "13", { blue: 1200, red: 700 });
  await submit(campaign, "r1", "13", { blue: 700, red: 1200 });
  const page = await openDesk(browser, campaign, { viewport: PHONE });
  const claims = battleCard(page, "13").locator(".claim");
  await says(claims.first(), RegExp(`${nameOf("b1")}.*Azur 1200.*Rouge 700Victory: Pacte`));
  await says(claims.last(), RegExp(`${nameOf("r1")}.*Azur 700.*Rouge 1200Victory: Coalition`));
  const [left, right] = await Promise.all([
    claims.first().boundingBox(),
    claims.last().boundingBox(),
  ]);
  assert.ok(left.y === right.y && left.x + left.width <= right.x);
  assert.equal(await oneTap(page, "13").count(), 0);

  await tap(page, "Settle");
  assert.equal(await page.getByLabel(`VP of ${nameOf("red")}`).inputValue(), "");
  await tap(page, "Take this score");
  await see(page, "by a margin of 500");
  await submit(campaign, "r1", "13", { blue: 700, red: 1300 });
  await see(page, /The sheets of .* have changed/, "dialog");
  await see(page, "1300", "dialog .claims");
  await tap(page, "Look again");
  await confirm(page);
  assert.deepEqual((await lastEntry(campaign)).command.vp, { blue: 1200, red: 700 });
});

test("with secrets hidden, a sheet's recovered PX are not shown, and are credited all the same", async () => {
  const campaign = await twoBattles(server);
  await place(campaign, { b4: "11" });
  await submit(campaign, "b4", "11", { blue: 900, red: 100 }, { b4: 7 });
  const page = await openDesk(browser, campaign);
  await says(battleCard(page, "11"), /recovers 7\sPX/);
  await tap(page, "Hide secrets");
  await gone(page, "text=recovers");
  await battleCard(page, "11").getByRole("button", { name: "Review" }).click();
  await see(page, "by a margin of 800");
  assert.equal(await page.getByRole("spinbutton", { name: nameOf("b4") }).inputValue(), "");
  await confirm(page);
  await see(page, /900\sVP/, ".toasts");
  assert.doesNotMatch(await timeless(page, "body"), /recover|\b7\sPX/);
  assert.equal((await campaign.view()).armies.b4.px, 7);
});

test("what an edit shows is what is there, and a field that was not touched is not sent", async () => {
  const campaign = await twoBattles(server);
  const page = await openDesk(browser, campaign, { viewport: NARROW });
  await openCommand(page, "set_zone");
  await fill(page, { Table: "12", Owner: "", Reason: "No flag on it" });
  await campaign.do({ type: "set_zone", zone: "12", name: "Renamed", reason: "A new sign" });
  await upToDate(page, campaign);
  assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "Renamed");
  await fill(page, { Owner: "red", "Recovery (PX)": 3 });
  await confirm(page);
  const sent = { type: "set_zone", zone: "12", recovery: 3, reason: "No flag on it" };
  assert.deepEqual((await lastEntry(campaign)).command, sent);
});

test("a move out of turn is stale once its army's turn has come", async () => {
  const campaign = await twoBattles(server);
  const page = await openDesk(browser, campaign, { viewport: NARROW });
  await openCommand(page, "move");
  await fill(page, { Army: "b3", To: "16" });
  await see(page, "This is out of turn");
  await campaign.do({ type: "end_turn", army: "r3" });
  await see(page, `It is now the turn of ${nameOf("b3")}`);
  await tap(page, "Look again");
  await fill(page, { "Out of turn": false });
  await confirm(page);
  const { round, armies } = await campaign.view();
  assert.deepEqual([armies.b3.at, round.moved], ["16", true]);
});

test("a tap that comes just as the turn passes, or the battles shift, is not taken for the next", async () => {
  const campaign = await twoBattles(server);
  const page = await openDesk(browser, campaign, { viewport: PHONE });
  await page.getByRole("button", { name: "End the turn", disabled: false }).evaluate((end) => {
    const watch = new MutationObserver(() => {
      watch.disconnect();
      end.click();
    });
    watch.observe(document.querySelector(".turn h2"), { characterData: true, subtree: true });
  });
  await campaign.do({ type: "end_turn", army: "r3" }, "r3");
  await see(page, nameOf("b3"), ".turn h2");
  const begin = battleCard(page, "13").getByRole("button", { name: "Begin", disabled: false });
  await begin.evaluate((shifted) => {
    const watch = new MutationObserver(() => {
      watch.disconnect();
      shifted.click();
    });
    watch.observe(document.querySelector(".battles ul"), { childList: true });
  });
  await campaign.do({ type: "submit", army: "g1", zone: "8", vp: { green: 70, red: 500 } }, "g1");
  await see(page, "Sheet unanswered");
  // The outbox keeps its order: whatever those taps had sent would be in before this.
  await tap(page, "Start the clock");
  await see(page, "Running", ".desk-clock");
  const { round, battles } = await campaign.view();
  assert.deepEqual([round.turn, battles[13].phase], ["b3", "pending"]);
});

test("three referees sign their own entries, and what another has done first is stale", async () => {
  const campaign = await twoBattles(server);
  const [ana, ben, head] = await Promise.all(
    ["Ana", "Ben", "referee"].map((who) => openDesk(browser, campaign, { who, viewport: NARROW })),
  );
  await head.getByRole("button", { name: /name, language/ }).click();
  await head.getByLabel("Sign with my own name").fill("Chloé");
  await tap(head, "Sign");
  await head.getByRole("button", { name: /^Chloé/ }).waitFor();

  for (const page of [ana, ben]) await openCommand(page, "round");
  await ready(ben);
  await confirm(ana);
  await see(ben, "Entered by Ana: Round 2 began");
  await ben.keyboard.press("Enter");
  await tap(ben, "Cancel");

  // Ben's paper sheet is for a battle that has ended, and another has opened on the same table.
  await typeResult(ben, "13", 10, 900);
  await ready(ben);
  await typeResult(head, "13", 100, 900);
  await confirm(head);
  await place(campaign, { b4: "13" });
  await battleCard(ben, "13").getByText(nameOf("b4")).waitFor();
  await see(ben, "The game has moved on");
  await see(ben, /Entered by Chloé: Coalition.* by 800\sVP/);
  await ben.keyboard.press("Enter");
  await tap(ben, "Cancel");

  await tap(ben, "End the turn");
  await until(async () => (await lastEntry(campaign)).by.id === "Ben");
  const { round, battles } = await campaign.view();
  assert.deepEqual([round.number, battles[13].phase], [2, "pending"]);
  assert.deepEqual(
    (await entriesOf(campaign, "result")).map(({ by }) => by.id),
    ["Chloé"],
  );
});

test("an army's dossier shows its secret PX and its statement, and is found by a few letters", async () => {
  const campaign = await twoBattles(server);
  const page = await openDesk(browser, campaign, { viewport: NARROW });
  await page.keyboard.type("/ecorcheurs\n");
  await see(page, /^12\sPX$/, ".desk-facts");
  await see(page, "Setting the scene", ".statement");
  await page.keyboard.press("Escape");
  await openTab(page, "Forces");
  await openTab(page, "Tables");
  await says(page.locator(".forces-row", { hasText: "Geysers Bleus" }), /Unclaimed · Yield\s5/);
  await page.reload();
  await page.getByRole("tab", { name: "Forces", selected: true }).waitFor();
});
