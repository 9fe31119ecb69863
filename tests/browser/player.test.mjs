// A player's day on a phone: joining, orders, plans and battles.
import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, TABLET, timeless } from "../support/browser.mjs";
import { until } from "../support/server.mjs";
import {
  button,
  carry,
  choose,
  confirm,
  gone,
  openHall,
  openTab,
  pick,
  place,
  see,
  startRound,
  tap,
} from "../support/tablet.mjs";

const { server, browser, tablet, scene, close } = await openHall();

const army = async (campaign, id) => (await campaign.view()).armies[id];
const status = (page, words) => see(page, words, ".play-status");
const orders = (page) => page.locator(".play-turn button").allInnerTexts();

await test(
  "a short code, typed carelessly, opens its army; a revoked card closes it",
  scene(async (campaign) => {
    const { code } = campaign.cards.find(({ id }) => id === "r6");
    const page = await browser.open(`${server.url}/join`, { viewport: PHONE, locale: "fr-FR" });
    const type = async (text) => {
      await page.getByLabel("Code de votre carte").fill(text);
      await page.keyboard.press("Enter");
    };
    await type("ABC");
    await see(page, "Aucune carte ne porte ce code");
    await type(` ${code.slice(0, 4)}-${code.slice(4)} `.toLowerCase());
    await see(page, "Lames d'Aurore", "h1");
    await status(page, "En attente de la première manche");

    const card = await campaign.issue("player", "r6", { revoke_others: true });
    await see(page, "a été révoquée");
    assert.equal(await page.locator(".play").count(), 0);
    await page.getByRole("link", { name: "Taper un code" }).click();
    await type(card.code);
    await see(page, "Lames d'Aurore", "h1");
  }),
);

await test(
  "a key opens one campaign only, and one kind of page",
  scene(async (campaign) => {
    const other = await server.create();
    const page = await browser.open(`${campaign.page("play")}#${other.keys.r1}`);
    await see(page, "This key is not valid here");
    for (const [key, words] of [
      [campaign.keys.referee, "This page needs another key"],
      [campaign.keys.r6, "Lames d'Aurore"],
    ]) {
      await page.evaluate((hash) => Object.assign(location, { hash }) && 0, key);
      await see(page, words);
    }
  }),
);

await test(
  "the statement explains the PX, and a tap hides every trace of them",
  scene(async (campaign) => {
    await place(campaign, { r1: "4", r2: "3", b1: "3" });
    await carry(campaign, "r2", 75);
    await campaign.do({ type: "result", zone: "3", vp: { red: 100, blue: 400 } });
    const page = await tablet(campaign, "r2");
    await see(page, "Your army retreated to Relais Alpha", ".play-aftermath.tone-danger");
    await see(page, "−37", ".play-aftermath.tone-danger");
    await openTab(page, "My PX");
    await see(page, "Why do I have 38 PX?");
    await see(page, "margin of 300 VP: 50% of 75 PX, rounded down");
    await see(page, "Rule V10");

    const seq = await campaign.do({ type: "adjust", army: "r2", by: 9, reason: "Miscounted" });
    await see(page, "Miscounted", ".statement");
    await campaign.do({ type: "void", seq, reason: "Wrong army" });
    await gone(page, ".statement >> text=Miscounted");
    await see(page, "A referee has corrected an earlier entry");
    await page.reload();
    await page.locator(".play-corrected button").click();
    await gone(page, ".play-corrected");
    // The next finds the page closed, and has left the latest lines when it opens again.
    const address = page.url();
    await page.goto("about:blank");
    const late = { type: "adjust", army: "r2", by: 1, reason: "Forgotten" };
    await campaign.do({ type: "insert", at_ms: 0, command: late, reason: "Late" });
    while (JSON.stringify((await campaign.view("r2")).log).includes("corrected")) {
      await place(campaign, { g5: "20", g6: "20" });
      await place(campaign, { g5: "space", g6: "space" });
    }
    await page.goto(address);
    await see(page, "A referee has corrected an earlier entry");
    await carry(campaign, "r2", 38);
    await page.locator(".play-corrected button").click();
    await gone(page, ".play-corrected");

    await page.getByTitle("Hide my PX").click();
    await page.reload();
    for (const tab of ["Orders", "My PX", "Log"]) {
      await openTab(page, tab);
      await see(page, /Hidden/);
      assert.doesNotMatch(await timeless(page, "body"), /\b(38|37|75)\b/);
    }
    await page.getByTitle("Show my PX").click();
    await see(page, "38", ".play-purse");
  }),
);

await test(
  "PX are shown to allies once they are revealed",
  scene(async (campaign) => {
    await place(campaign, { r1: "2", r2: "2" });
    await carry(campaign, "r1", 17);
    const [mine, ally] = [await tablet(campaign, "r1"), await tablet(campaign, "r2")];
    assert.doesNotMatch(await timeless(ally, "body"), /17/);
    await openTab(mine, "My PX");
    await tap(mine, "Change");
    await choose(mine, "The alliance");
    await confirm(mine);
    await see(mine, "Your alliance can see your PX.");
    await see(ally, "carries 17 PX");
    assert.equal((await campaign.view("b1")).armies.r1.px, undefined);
  }),
);

await test(
  "a turn offers only legal orders, and says what each will do",
  scene(async (campaign) => {
    await place(campaign, { b1: "2", g1: "2", r2: "1", r1: "6" });
    await place(campaign, { r2: "5" });
    await campaign.do({ type: "advance", seconds: 3600 });
    await startRound(campaign, ["g2", "b1", "g4", "g3", "r1"]);
    await campaign.do({ type: "retire", army: "g4" });
    const page = await tablet(campaign, "r1");
    await status(page, "2 armies play before you");
    await campaign.do({ type: "end_turn", army: "g2" });
    await status(page, "You play next");
    await campaign.do({ type: "end_turn", army: "g3" });
    await status(page, "Your turn");
    assert.deepEqual(await orders(page), ["Move", "Pick up the stock", "End my turn"]);

    await tap(page, "Pick up the stock");
    await see(page, "You will carry 4 PX.");
    await confirm(page);
    await tap(page, "Move");
    const offered = await page
      .locator("[data-to]")
      .evaluateAll((all) => all.map((to) => to.dataset.to));
    assert.deepEqual(offered, ["3", "4", "5", "space"]);
    await pick(page, "5");
    await see(page, "Your turn will end.");
    await page.getByLabel("End my turn on arrival").uncheck();
    await confirm(page);
    await button(page, "Ship PX").waitFor();
    assert.deepEqual(await orders(page), ["Give PX", "Ship PX", "End my turn"]);

    await tap(page, "Give PX");
    await page.getByLabel("PX, out of 5").fill("9");
    await see(page, "There are not enough PX.");
    assert.ok(await button(page, "Give").isDisabled());
    await page.getByLabel("PX, out of 5").fill("2");
    await confirm(page);
    await tap(page, "Ship PX");
    await see(page, "On a 1, the whole cargo goes to an enemy in space");
    await choose(page, /Citadelle/);
    await see(page, "If the cargo arrives, your alliance gains 3 PP.");
    await confirm(page);
    await see(page, /shipped/, ".toasts");
    await tap(page, "End my turn");
    await confirm(page);
    await status(page, "Your turn has passed");
    assert.equal((await army(campaign, "r1")).px, 0);
    assert.equal((await army(campaign, "r2")).px, 2);
  }),
);

await test(
  "on a tablet a move is made on the map, and the standings follow",
  scene(async (campaign) => {
    await place(campaign, { r1: "2" });
    await carry(campaign, "r1", 12);
    await startRound(campaign, ["r1"]);
    const page = await tablet(campaign, "r1", { viewport: TABLET });
    await page.locator("[data-state=lit]").first().waitFor();
    const lit = await page
      .locator("[data-state=lit]")
      .evaluateAll((all) => all.map((zone) => zone.dataset.place));
    assert.deepEqual(lit.sort(), ["1", "3", "4", "space"]);
    await page.locator('[data-place="1"]').press("Enter");
    await see(page, "Your alliance gains 12 PP, for good.");
    await confirm(page);
    await openTab(page, "Standings");
    await see(page, "12 PP", ".play-ranking li:first-child");
    await campaign.do({ type: "finish" });
    await status(page, "Your alliance ranks no. 1 with 12 PP");
  }),
);

await test(
  "a planned move is secret and plays itself, unless the armies there have changed",
  scene(async (campaign) => {
    const feel = () =>
      Object.assign(navigator, { vibrate: () => Object.assign(window, { called: true }) });
    const page = await tablet(campaign, "r1", {
      prepare: (context) => context.addInitScript(feel),
    });
    const plan = async (to) => {
      await tap(page, "Plan my move");
      await pick(page, to);
      await confirm(page);
      await see(page, "Planned, in secret");
    };
    await plan("7");
    assert.equal((await campaign.view("r2")).armies.r1.plan, undefined);
    await startRound(campaign, ["r1"]);
    await see(page, "Your army landed on Marais Acides", ".toasts");
    await status(page, "Your turn has passed");

    await plan("8");
    await place(campaign, { b1: "8" });
    await carry(campaign, "r1", 12);
    await see(page, "Enemy armies are there now.");
    await startRound(campaign, ["r1"]);
    await see(page, "the armies at your destination have changed");
    await until(() => page.evaluate(() => window.called));
    assert.match(await page.title(), /^Your turn/);
    assert.equal((await army(campaign, "r1")).at, "7");
    await tap(page, /^See Œil du Cyclone/);
    await see(
      page,
      "You start a battle against Pacte des Étoiles d'Azur. Your 12 PX will be at stake.",
    );
    await confirm(page);
    await status(page, "You are in battle");
    assert.equal(await button(page, "Retreat").count(), 0);
  }),
);

await test(
  "the turn's timer stays in sight over a form, and ends the turn",
  scene(async (campaign) => {
    await campaign.do({ type: "settings", turn_s: 90, reason: "Faster rounds" });
    await startRound(campaign, ["r1"]);
    const page = await tablet(campaign, "r1");
    await status(page, "1:30");
    await tap(page, "End my turn");
    await campaign.do({ type: "advance", seconds: 80 });
    await see(page, "0:10", "dialog");
    await campaign.do({ type: "advance", seconds: 10 });
    await see(page, "It is now the turn of", "dialog");
    await see(page, "Your army ran out of time", ".toasts");
  }),
);

await test(
  "frozen orders leave nothing to press but the call for a referee",
  scene(async (campaign) => {
    await startRound(campaign, ["r1"]);
    const page = await tablet(campaign, "r1");
    await campaign.do({ type: "settings", player_orders: false, reason: "Lunch" });
    await see(page, "Orders go through the referees for now.");
    assert.deepEqual(await page.locator(".play-panel button").allInnerTexts(), ["Call a referee"]);
  }),
);

await test(
  "the weather centre's forecast leaves the map with the player's other secrets",
  scene(async (campaign) => {
    await place(campaign, { b2: "9" });
    await startRound(campaign, [], { weather: { 7: "acid_rain" } });
    const page = await tablet(campaign, "b2");
    await openTab(page, "Map");
    await page.locator("[data-kind=forecast]").first().waitFor();
    await page.getByTitle("Hide my PX").click();
    await page.locator("[data-kind=forecast]").first().waitFor({ state: "detached" });
  }),
);

await test(
  "an intercepted shipment is told at once to its receiver, and with the die to its sender",
  scene(async (campaign) => {
    await place(campaign, { r1: "5", r2: "2" });
    await carry(campaign, "r1", 12);
    await startRound(campaign, ["r1"]);
    const [sender, receiver] = [await tablet(campaign, "r1"), await tablet(campaign, "r2")];
    for (const page of [sender, receiver]) await see(page, "A referee placed", ".play-log");
    await campaign.do({ type: "ship", army: "r1", to: "r2", px: 7, roll: 1, interceptor: "b1" });
    for (const within of [".toasts", ".play-log"]) {
      await see(receiver, /intercepted 7.PX/, within);
      await see(sender, /intercepted 7.PX.*die showed 1/, within);
    }
  }),
);

await test(
  "Back closes a dialog, the page opens without its key, and signing out leaves nothing",
  scene(async (campaign) => {
    await place(campaign, { r1: "3", b1: "3" });
    await campaign.do({ type: "result", zone: "3", vp: { red: 100, blue: 400 } });
    const page = await tablet(campaign, "r1");
    const [address] = page.url().split("#");
    await tap(page, "Plan my move");
    await pick(page, "7");
    await page.goBack();
    await gone(page, "dialog");
    await tap(page, "Understood");
    await page.goto("about:blank");
    await page.goto(address);
    await button(page, "Plan my move").waitFor();

    await page.getByTitle("Hide my PX").click();
    await tap(page, "Help and settings");
    await tap(page, "Sign out on this device");
    await page.getByRole("button", { name: "Confirm" }).click();
    await page.getByLabel("Code on your card").waitFor();
    const left = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    for (const trace of [campaign.keys.r1, campaign.id, "r1", "veiled"]) {
      assert.doesNotMatch(left, new RegExp(`\\b${trace}\\b`));
    }
    await page.goBack();
    await see(page, "No access");
    await page.goto(address);
    await see(page, "No access");
  }),
);

await close();
