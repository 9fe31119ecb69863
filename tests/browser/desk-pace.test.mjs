// V15 and V16 at the desk: who waits, requests, the pace, absences, and the end of the weekend.
import assert from "node:assert/strict";
import test, { after, afterEach } from "node:test";
import {
  assertAccessible,
  assertNoOverflow,
  assertTargets,
  LAPTOP,
  launchBrowser,
  PHONE,
  startWifi,
} from "../support/browser.mjs";
import {
  battleCard,
  entriesOf,
  fill,
  NARROW,
  openCommand,
  openDesk,
  PACED_FILE,
  ready,
  typeResult,
  upToDate,
} from "../support/desk.mjs";
import { startServer } from "../support/server.mjs";
import { confirm, gone, openTab, place, see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));

const minutes = (campaign, n) => campaign.do({ type: "advance", seconds: n * 60 });
const texts = async (found) =>
  (await found.allInnerTexts()).map((it) => it.replace(/\s+/g, " ").trim());
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const accept = (page) => ready(page).then(() => confirm(page));
const desk = (campaign, options) => openDesk(browser, campaign, { viewport: NARROW, ...options });

/**
 * At T+0:35. Ana (r1) and Marc (b1) have waited 35 minutes, Bruno (r2) and Nadia (b2) 5 since their
 * game, and Chloé (r3) and Oscar (b3) are about to play on table 13. All others are away.
 */
async function smallHall() {
  const campaign = await server.create(PACED_FILE);
  await campaign.do({ type: "check_in", present: ["r1", "r2", "r3", "b1", "b2", "b3"] });
  await campaign.do({ type: "pair", attacker: "r2", defender: "b2", zone: "8" });
  await minutes(campaign, 30);
  await campaign.do({ type: "result", zone: "8", vp: { red: 900, blue: 100 } });
  await minutes(campaign, 5);
  await campaign.do({ type: "pair", attacker: "r3", defender: "b3", zone: "13" });
  return campaign;
}

test("the longest waits come first and are called out, and a suggestion takes two taps", async () => {
  const campaign = await smallHall();
  const page = await desk(campaign, { viewport: PHONE });
  await tap(page, "Show all");
  assert.deepEqual(await texts(page.locator(".waiter .desk-row > small")), [
    ...Array(2).fill("35 min · 0 games"),
    ...Array(2).fill("5 min · 1 game"),
  ]);
  assert.deepEqual(await texts(page.locator(".waiter[data-late] .label b")), ["Ana", "Marc"]);
  await see(page, /2 over 20\smin/, ".waiting-head");
  await assertNoOverflow(page);
  await assertTargets(page);
  await assertAccessible(page);

  const [{ command }] = (await campaign.view()).choices.suggestions;
  await page.locator(".waiter .button-primary").first().click();
  await accept(page);
  const { armies, hall } = await campaign.view();
  assert.deepEqual(
    [armies[command.attacker].at, armies[command.defender].at],
    [command.zone, command.zone],
  );
  assert.equal(hall.waiting.length, 2);

  await page.setViewportSize(LAPTOP);
  await tap(page, "Undo");
  await accept(page);
  await see(page, "Waiting 4", ".waiting-head");
});

test("the odd one out is suggested a contingent", async () => {
  const campaign = await smallHall();
  for (const army of ["r2", "b1", "b2"]) await campaign.do({ type: "away", army });
  const page = await desk(campaign);
  await press(page, "Contingent Table 13");
  await fill(page, { Points: 400 });
  await accept(page);
  assert.deepEqual((await campaign.view()).battles[13].contingents, { r1: 400 });
});

test("requests are granted or declined at a tap, and an oversized offer is warned of", async () => {
  const campaign = await smallHall();
  await campaign.do({ type: "offer", army: "r1", zone: "13", points: 2000 });
  await campaign.do({ type: "ask", army: "r2", for: "break" });
  await campaign.do({ type: "ask", army: "b1", for: "game", opponent: "r1" });
  for (const army of ["g1", "g2"]) await campaign.do({ type: "here", army });
  const page = await desk(campaign);
  const request = (army) => page.locator(`.request[data-army=${army}]`);
  await see(page, "Asks to play Ana", ".waiter[data-army=b1]");
  await see(page, /More than its army’s 1,?500 points/, ".request[data-army=r1]");
  for (const [army, answer] of Object.entries({ r2: "Confirm", g1: "Confirm", g2: "Decline" })) {
    await press(request(army), answer);
    await request(army).waitFor({ state: "detached" });
  }
  await press(request("r1"), "Confirm");
  await see(page, "larger than its army", "dialog");
  await accept(page);
  await see(page, "Oversized", ".battle");
  const { armies, choices } = await campaign.view();
  assert.deepEqual([armies.r2.away, armies.g1.away, armies.g2.away], [true, undefined, true]);
  assert.deepEqual(choices.requests, []);
});

test("with no wifi, pairs and requests leave the lists, and each is applied once", async (t) => {
  const campaign = await smallHall();
  await campaign.do({ type: "here", army: "g1" });
  const wifi = await startWifi(server.url);
  t.after(() => wifi.close());
  const page = await desk(campaign, { via: wifi });
  await tap(page, "Show all");
  wifi.cut();
  for (const left of [2, 0]) {
    await page.locator(".waiter-game").first().click();
    await accept(page);
    await see(page, `Waiting ${left}`, ".waiting-head");
  }
  await press(page.locator(".request"), "Confirm");
  await gone(page, ".request");
  wifi.restore();
  await see(page, "Waiting 1", ".waiting-head");
  const { hall } = await campaign.view();
  assert.deepEqual([hall.waiting, hall.busy.length], [["g1"], 3]);
  assert.equal((await entriesOf(campaign, "pair")).length, 4);
});

test("a pace is set in play; rounds count down, and tables show who is ready and what is late", async () => {
  const campaign = await server.create({ ...PACED_FILE, settings: {} });
  await campaign.do({ type: "pair", attacker: "r3", defender: "b3", zone: "13" });
  await campaign.do({ type: "round" });
  const page = await desk(campaign);
  assert.equal(await page.locator(".waiter, .turn-next").count(), 0);
  await openTab(page, "Hall");
  await tap(page, "Set the pace");
  await fill(page, { Steady: true, "Turn timer": 0, "Length of a game": 120 });
  await accept(page);
  const { round_every_s, turn_s, battle_s, wait_s } = (await campaign.view()).settings;
  assert.deepEqual([round_every_s, turn_s, battle_s, wait_s], [1800, 0, 7200, 2400]);

  await openTab(page, "Desk");
  await minutes(campaign, 4);
  await campaign.do({ type: "ready", army: "b3" });
  await see(page, "Ready", ".battle-side:last-child");
  await campaign.do({ type: "ready", army: "r3" });
  await minutes(campaign, 100);
  await see(page, /20\smin left/, ".battle");
  await minutes(campaign, 32);
  await see(page, /12\smin over/, ".battle");
  await campaign.do({ type: "start" });
  await see(page, "Round 2 is due", ".desk-header");

  await campaign.do({ type: "round" });
  for (const tab of ["Forces", "History", "Hall"]) {
    await openTab(page, tab);
    await see(page, /Round 3 in (30:00|2\d:\d\d)/, ".desk-header");
  }
  await campaign.do({ type: "pause" });
});

test("on a French phone the pace's boxes stand level, and the hours are told as times", async () => {
  const campaign = await server.create(PACED_FILE);
  const hours = [{ opens: "2099-01-03T09:00:00Z", closes: "2099-01-03T18:00:00Z" }];
  await campaign.do({ type: "hours", hours });
  const page = await desk(campaign, { viewport: PHONE, locale: "fr", timezoneId: "Europe/Paris" });
  await openTab(page, "Historique");
  await see(page, /sam\. 10:00–sam\. 19:00/, ".journal-entries");
  await openTab(page, "Salle");
  await tap(page, "Régler le rythme");
  await see(page, "Soutenu", "dialog");
  const tops = await page
    .getByRole("spinbutton")
    .evaluateAll((boxes) => boxes.map((box) => box.getBoundingClientRect().top));
  assert.deepEqual([tops[0], tops[2]], [tops[1], tops[3]]);
});

test("namesakes are told apart, and the history finds a player by name", async () => {
  const armies = PACED_FILE.armies.map((it) =>
    it.id === "g2" ? { ...it, commander: "Marc" } : it,
  );
  const campaign = await server.create({ ...PACED_FILE, armies });
  await campaign.do({ type: "check_in", present: ["r2", "b1"] });
  const page = await desk(campaign);
  await press(page, "v Marc (Orks) Table 2");
  await accept(page);
  const phone = await browser.open(campaign.page("play", "r2"), { viewport: PHONE });
  await see(phone, "against Marc (Orks)", ".play-status");
  await openTab(page, "History");
  await page.getByLabel("Search").fill("bruno");
  await see(page, /^1 entry$/i, "main");
  await see(page, "Pair two players", ".journal-entries");
});

test("a game that was never begun runs late, and an undone sheet asks to be reviewed", async () => {
  const campaign = await smallHall();
  await minutes(campaign, 140);
  const page = await desk(campaign);
  await see(page, /5\smin over/, ".battle");
  await campaign.do({ type: "settings", sheets_close: true, reason: "Brisk" });
  await campaign.do({ type: "submit", zone: "13", army: "r3", vp: { red: 900, blue: 100 } });
  await campaign.do({ type: "agree", zone: "13", army: "b3" });
  await gone(page, ".battle");
  const [{ seq }] = await entriesOf(campaign, "result");
  await campaign.do({ type: "void", seq, reason: "The wrong table" });
  await see(page, "Result undone", ".battle");
  assert.deepEqual(await texts(page.locator(".battle-actions button")), ["Review"]);
  await press(battleCard(page, "13"), "Review");
  await accept(page);
  await gone(page, ".battle");
});

test("a sheet that gives up is confirmed at a tap, with the winners' split", async () => {
  const campaign = await smallHall();
  await place(campaign, { r1: "13" });
  await campaign.do({ type: "adjust", zone: "13", by: 9, reason: "Stock" });
  await campaign.do({ type: "submit", zone: "13", army: "r3", weights: { r1: 1, r3: 2 } });
  const page = await desk(campaign);
  await typeResult(page, "13", 900, 0);
  await see(page, "The winners asked for another split", "dialog");
  await tap(page, "Use it");
  await see(page, "receives 6 PX of the spoils", "dialog");
  await tap(page, "Cancel");

  await campaign.do({ type: "submit", zone: "13", army: "b3", concedes: "blue" });
  await campaign.do({ type: "agree", zone: "13", army: "r3" });
  await see(page, "Sheet agreed", ".battle");
  await see(page, "Pacte des Étoiles d'Azur gives up", ".battle");
  await see(page, /split: Ana\s1, Chloé\s2/, ".battle");
  await page.setViewportSize(LAPTOP);
  await page.locator(".desk-tools .desk-veil").click();
  await see(page, "split: ••", ".battle");
  await press(battleCard(page, "13"), "Review");
  await see(page, "split: ••", "dialog");
  assert.equal(await page.locator("dialog .per-army").count(), 0);
  await tap(page, "Cancel");
  await press(battleCard(page, "13"), "Confirm");
  await gone(page, ".battle");
  const { armies } = await campaign.view();
  assert.deepEqual([armies.r1.px, armies.r3.px], [3, 6]);
  assert.equal((await entriesOf(campaign, "concede")).length, 1);
});

test("after a truce, the finish lists the open tables and comes back after each", async () => {
  const campaign = await smallHall();
  await campaign.do({ type: "pair", attacker: "r1", defender: "b1", zone: "3" });
  const page = await desk(campaign);
  await openTab(page, "Hall");
  await tap(page, "Call a truce");
  await see(page, "Lift the truce");
  assert.equal((await campaign.view()).settings.truce, true);
  await tap(page, "Finish the campaign");
  const table = (zone) => page.locator(`.open-tables [data-zone="${zone}"]`);
  const submit = () => ready(page).then(() => page.locator("dialog [type=submit]").click());
  await see(page, "Ana v Marc", ".open-tables");
  await press(table("3"), "Result");
  await page.locator(".side input:focus").waitFor();
  await page.keyboard.type("700\n200\n");
  await submit();
  await press(table("13"), "Cancel a battle");
  await submit();
  await see(page, "The clock stops for good", "dialog");
  await accept(page);
  const { finished, armies } = await campaign.view();
  assert.deepEqual([finished, armies.r1.games, armies.r3.games], [true, 1, 0]);
});

test("the check-in ticks who has answered or is connected, and marks the rest away", async () => {
  const campaign = await server.create(PACED_FILE);
  await campaign.do({ type: "here", army: "r1" });
  await browser.open(campaign.page("play", "b1"), { viewport: PHONE });
  const page = await desk(campaign);
  await openTab(page, "Hall");
  await see(page, "2 of 36 have joined.");
  await tap(page, "Check players in");
  await page.getByRole("checkbox", { name: "Zoé" }).check();
  await see(page, "33 players will be marked away.", "dialog");
  await accept(page);
  assert.deepEqual((await campaign.view()).hall.waiting.sort(), ["b1", "g2", "r1"]);
});

test("four alliances fit a laptop; a retired army is marked, comes back, and changes sides", async () => {
  const campaign = await server.create(PACED_FILE);
  await campaign.do({ type: "retire", army: "r1" });
  const page = await desk(campaign, { viewport: LAPTOP });
  await openTab(page, "Forces");
  const main = page.locator("main");
  assert.equal(await main.evaluate((it) => it.scrollHeight - it.clientHeight), 0);
  assert.deepEqual(await texts(page.locator(".forces h2 .muted")), ["8", "9", "9", "9"]);
  await page.locator("[data-absent]", { hasText: /Orks \(Ana\).*Has left/ }).click();
  await tap(page, "Bring a player back");
  await accept(page);
  await upToDate(page, campaign);
  await openCommand(page, "set_army");
  await fill(page, { Army: "r1", Alliance: "gold", Reason: "To even the sides" });
  await see(page, "keeps its card", "dialog");
  await accept(page);
  await upToDate(page, campaign);
  assert.deepEqual(await texts(page.locator(".forces h2 .muted")), ["8", "9", "9", "10"]);
});
