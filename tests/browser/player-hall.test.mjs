// The player in the hall: waiting, asking, being paired, the clocks, the truce, coming and going.
import assert from "node:assert/strict";
import test from "node:test";
import { startWifi } from "../support/browser.mjs";
import {
  button,
  carry,
  choose,
  confirm,
  enterScore,
  gone,
  HALL_FILE,
  openHall,
  pick,
  place,
  see,
  startRound,
  tap,
} from "../support/tablet.mjs";

const { server, tablet, scene, close } = await openHall();

const reason = "For the hall";
const player = (id) => HALL_FILE.armies.find((army) => army.id === id).commander;
const army = async (campaign, id) => (await campaign.view()).armies[id];
const status = (page, words) => see(page, words, ".play-status");
const pass = (campaign, minutes) => campaign.do({ type: "advance", seconds: minutes * 60 });
const set = (campaign, settings) => campaign.do({ type: "settings", ...settings, reason });
const texts = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

await test(
  "a player waits, asks for a game, is paired, gets ready and runs over time",
  scene(async (campaign) => {
    await set(campaign, { round_every_s: 1800, battle_s: 7200 });
    await place(campaign, { r1: "7", b1: "8", g1: "17" });
    await startRound(campaign, ["g2"]);
    await pass(campaign, 12);
    const page = await tablet(campaign, "r1");
    await status(page, "18:00 next round");
    assert.deepEqual(await texts(page, ".play-hall dd"), ["12 min", "1 / 36", "0"]);
    assert.deepEqual(await texts(page, ".play-near button b"), [player("b1")]);
    await page.locator(".play-near button").click();
    await see(page, "Enemy armies are there: this means battle.");
    await tap(page, "Cancel");

    await tap(page, "Ask for a game");
    await choose(page, player("b2"));
    await confirm(page);
    await see(page, `You have asked for a game against ${player("b2")}.`);
    await campaign.do({ type: "pair", attacker: "b2", defender: "r1", zone: "12" });
    await status(page, `Table 12 · against ${player("b2")}`);
    await see(page, `Against ${player("b2")}`, ".play-venue");
    await gone(page, ".play-request");

    await tap(page, "Ready to begin");
    await see(page, `Ready: ${player("r1")}.`);
    await campaign.do({ type: "ready", army: "b2" }, "b2");
    await status(page, "2:00:00 left");
    await pass(campaign, 127);
    await status(page, /^\+7\smin overdue$/);
    await campaign.do({ type: "result", zone: "12", vp: { red: 900, blue: 100 } });
    await page.locator(".play-hall dd").first().waitFor();
    assert.deepEqual(await texts(page, ".play-hall dd"), ["0 min", "35 / 36", "1"]);
  }),
);

await test(
  "a player answers the roll call, steps out, comes back and changes sides",
  scene(async (campaign) => {
    const page = await tablet(campaign, "r1");
    await tap(page, "I am here");
    await gone(page, ".play-presence");
    await place(campaign, { r1: "7", b1: "7" });
    await startRound(campaign, []);
    await tap(page, "Step out after this game");
    await confirm(page);
    await campaign.do({ type: "result", zone: "7", vp: { red: 900, blue: 100 } });
    const [request] = (await campaign.view()).choices.requests;
    await campaign.do(request.command);
    await status(page, "You are marked away");
    await tap(page, "I am back");
    await see(page, "The referees know that you are back");
    await campaign.do({ type: "back", army: "r1" });
    await see(page, "Your next game");

    await campaign.do({ type: "set_army", army: "r1", alliance: "blue", reason });
    await see(page, "Pacte des Étoiles d'Azur", ".play-header");
    await see(page, "Your army went over to Pacte des Étoiles d'Azur", ".play-log");
    await see(page, "Victory", ".play-aftermath");
    await campaign.do({ type: "roll_call" });
    await tap(page, "I am here");
    await gone(page, ".play-presence");
    assert.equal((await army(campaign, "r1")).here, true);
  }),
);

await test(
  "a contingent is offered, a side gives up, and the agreed sheet closes the battle",
  scene(async (campaign) => {
    await set(campaign, { sheets_close: true });
    await place(campaign, { b1: "7", r2: "7" });
    await carry(campaign, "b1", 12);
    const [red, blue] = [await tablet(campaign, "r1"), await tablet(campaign, "b1")];
    await tap(red, "Offer a contingent");
    await red.getByLabel(/^Points/).fill("1600");
    await see(red, "That is more than your whole army");
    await red.getByLabel(/^Points/).fill("500");
    await gone(red, "text=That is more than");
    await confirm(red);
    await see(red, /You have offered 500 points for .*\(table\s7\)/);
    await campaign.do((await campaign.view()).choices.requests[0].command);
    await status(red, `Table 7 · against ${player("b1")}`);
    await status(blue, `against ${player("r1")} and ${player("r2")}`);

    await tap(blue, "Give up");
    await blue.getByLabel("VP of all objectives").fill("300");
    await blue.getByLabel("VP that they had scored").fill("200");
    await see(blue, /Defeat for your side: .* wins by 1600\sVP/);
    await see(blue, "If the winners propose a split, it waits for a referee.");
    await confirm(blue);
    await see(red, "Given up by Pacte des Étoiles d'Azur");
    await tap(red, "I agree");
    await see(red, "which ends the battle. The spoils are split evenly");
    await confirm(red);
    await see(red, "Victory", ".play-aftermath");
    await see(blue, "Defeat", ".play-aftermath");
    const { armies } = await campaign.view();
    assert.deepEqual([armies.r1.px, armies.r2.px, armies.b1.px], [6, 6, 0]);
  }),
);

await test(
  "the winners' split is shown to their side, and waits for a referee",
  scene(async (campaign) => {
    await set(campaign, { sheets_close: true });
    await place(campaign, { b1: "7", r1: "7", r2: "7" });
    await carry(campaign, "b1", 12);
    await campaign.do({ type: "begin", zone: "7" });
    const page = await tablet(campaign, "r1");
    await tap(page, "Split the spoils");
    await page.getByLabel(player("r1")).fill("3");
    await confirm(page);
    await page.locator(".play-split").waitFor();
    assert.deepEqual(await texts(page, ".play-split b"), ["75%", "25%"]);
    await enterScore(page, "Enter the score", 0, 1500);
    await see(page, "then a referee confirms");
    await confirm(page);
    await campaign.do({ type: "agree", army: "b1", zone: "7" }, "b1");
    await see(page, "A referee will confirm it.");
    await campaign.do({ type: "result", ...(await campaign.view()).battles[7].sheet.result });
    await see(page, /^9$/, ".play-purse");
  }),
);

await test(
  "a spectator is against nobody",
  scene(async (campaign) => {
    await place(campaign, { b1: "7", r1: "7", r2: "7" });
    await campaign.do({ type: "begin", zone: "7", spectators: ["r2"] });
    const page = await tablet(campaign, "r2");
    await status(page, "Table 7 · Spectator");
    assert.doesNotMatch(await page.locator(".play").innerText(), /against/i);
  }),
);

await test(
  "a truce is told, and leaves no attack and no game to ask for",
  scene(async (campaign) => {
    await place(campaign, { r1: "7", b1: "8" });
    await startRound(campaign, ["r1"]);
    const page = await tablet(campaign, "r1");
    await page.locator(".play-near").waitFor();
    await set(campaign, { truce: true });
    await see(page, "Truce: no move may start a battle.");
    assert.deepEqual(await texts(page, ".play-hall button"), ["Step out"]);
  }),
);

await test(
  "two armies of one name are told apart by their players",
  scene(async (campaign) => {
    for (const [army, commander] of Object.entries({ r1: "Ana", b1: "Bo" })) {
      await campaign.do({ type: "set_army", army, name: "Orks", commander, reason });
    }
    await place(campaign, { r1: "7", b1: "7" });
    const page = await tablet(campaign, "r1");
    await status(page, "Table 7 · against Bo");
    await see(page, "Orks (Ana)", "h1");
    await see(page, "Orks (Bo) attacked your army", ".play-log");
  }),
);

await test(
  "orders that went stale in the outbox are looked at again in one tap, as they were typed",
  scene(async (campaign, t) => {
    const wifi = await startWifi(server.url);
    t.after(() => wifi.close());
    await place(campaign, { r1: "7", r2: "7" });
    await carry(campaign, "r1", 9);
    await startRound(campaign, ["r1"]);
    const page = await tablet(campaign, "r1", { through: wifi });
    const goStale = async (fill, meanwhile) => {
      wifi.cut();
      await see(page, "Connection lost");
      await fill();
      await confirm(page);
      await meanwhile();
      wifi.restore();
      await page.locator(".outbox-bar.tone-danger").click();
      await gone(page, "text=Connection lost");
      await tap(page, "Look again");
    };
    await goStale(
      () => tap(page, "Give PX").then(() => page.getByLabel(/^PX, out of/).fill("4")),
      () => carry(campaign, "r1", 7),
    );
    await see(page, "You will carry 3 PX.");
    await confirm(page);
    await goStale(
      () => tap(page, "Move").then(() => pick(page, "8")),
      () => place(campaign, { b1: "8" }),
    );
    await button(page, "Go into battle").waitFor();
    await see(page, "Your 3 PX will be at stake.");
    await confirm(page);
    await status(page, "Table 8");
    await gone(page, ".outbox-bar");
  }),
);

await close();
