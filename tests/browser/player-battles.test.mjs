// A player at the table: the battle's card, each side's sheet, and how the battle ended.
import assert from "node:assert/strict";
import test from "node:test";
import {
  button,
  carry,
  confirm,
  enterScore,
  gone,
  openHall,
  place,
  see,
  startRound,
  tap,
} from "../support/tablet.mjs";

const { tablet, scene, close } = await openHall();

const army = async (campaign, id) => (await campaign.view()).armies[id];
const sheet = async (campaign) => (await campaign.view()).battles[3].sheet;
const status = (page, words) => see(page, words, ".play-status");
const texts = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

await test(
  "a defender is told of the attack, and retreats or is warned of what an extraction costs",
  scene(async (campaign) => {
    await place(campaign, { r2: "7", r1: "8", b1: "4" });
    await carry(campaign, "r1", 12);
    const page = await tablet(campaign, "r1");
    await see(page, "A referee placed", ".play-log");
    await place(campaign, { b1: "8" });
    for (const within of [".toasts", ".play-log"]) await see(page, /attacked your army/, within);
    await see(page, "You can still refuse this battle for 15:00.");
    await tap(page, "Retreat");
    await see(page, "The enemy will take Œil du Cyclone (table 8) and its stock.");
    await confirm(page);
    await see(page, "Your PX have not changed.");

    await place(campaign, { b2: "7" });
    await tap(page, "Extract to space");
    await see(page, "You will lose all 12 PX.");
    await tap(page, "Cancel");
    assert.equal((await army(campaign, "r1")).px, 12);
    await tap(page, "Extract to space");
    await confirm(page);
    await see(page, "Your position");
    const { at, px } = await army(campaign, "r1");
    assert.deepEqual({ at, px }, { at: "space", px: 0 });
  }),
);

await test(
  "the battle's sheet has the weather, the shelter and the contingents",
  scene(async (campaign) => {
    await place(campaign, { b2: "9", r1: "7", b1: "7" });
    await startRound(campaign, [], { weather: { 7: "acid_rain" } });
    await campaign.do({ type: "reinforce", army: "r6", zone: "7", points: 500 });
    const page = await tablet(campaign, "r1");
    await campaign.do({ type: "advance", seconds: 901 });
    await gone(page, "text=You can still refuse");
    await campaign.do({ type: "begin", zone: "7" });
    for (const words of [
      "Acid rain",
      "Sheltered: Pacte des Étoiles d'Azur",
      "Contingent · 500 pts",
    ]) {
      await see(page, words, ".play-battle");
    }
  }),
);

await test(
  "sheets that differ are shown side by side, until one side comes round",
  scene(async (campaign) => {
    await place(campaign, { r2: "4", r1: "3", b1: "3" });
    await campaign.do({ type: "begin", zone: "3" });
    const [red, blue] = [await tablet(campaign, "r1"), await tablet(campaign, "b1")];
    assert.equal(await button(blue, "Re-roll or jam a die").count(), 0);
    await enterScore(red, "Enter the score", 12.5, 450);
    await see(red, /whole number/, "dialog");
    assert.ok(await button(red, "Send the score").isDisabled());
    await tap(red, "Cancel");

    // Both type at once, and each gives the win to their own side.
    await enterScore(red, "Enter the score", 700, "1 200");
    await enterScore(blue, "Enter the score", 1200, 700);
    await see(red, "Victory for your side: Coalition de l'Aube Rouge wins by 500 VP.");
    await confirm(red);
    await see(blue, "A referee will see that the score is disputed.");
    await confirm(blue);
    for (const page of [red, blue]) await see(page, "The two sheets differ.");
    const scores = (page) => texts(page, ".play-score .numeral");
    assert.deepEqual(await scores(red), ["700 VP", "1200 VP", "1200 VP", "700 VP"]);
    assert.deepEqual(await scores(blue), ["1200 VP", "700 VP", "700 VP", "1200 VP"]);

    await tap(blue, "Enter another score");
    await confirm(blue);
    assert.equal((await sheet(campaign)).status, "disputed");
    await tap(red, "Accept their score");
    await see(red, "Defeat for your side: Pacte des Étoiles d'Azur wins by 500 VP.", "dialog");
    await confirm(red);
    await see(blue, "Both sides agree.");
    assert.deepEqual((await sheet(campaign)).result.vp, { blue: 1200, red: 700 });
  }),
);

await test(
  "an answer shows each side's recovered PX, and a new sheet keeps the shares that it cannot see",
  scene(async (campaign) => {
    await campaign.do({ type: "set_zone", zone: "3", recovery: 20, reason: "A rich scenario" });
    await place(campaign, { r1: "3", b6: "3" });
    await campaign.do({ type: "begin", zone: "3" });
    const [red, blue] = [await tablet(campaign, "r1"), await tablet(campaign, "b6")];
    const { armies } = await campaign.view();
    const share = (page, id) => page.getByRole("spinbutton", { name: armies[id].name });
    await enterScore(red, "Enter the score", 700, 1200);
    await share(red, "r1").fill("9");
    await share(red, "b6").fill("5");
    await confirm(red);
    await status(blue, "A score awaits your answer");
    await tap(blue, "I agree");
    assert.deepEqual(await texts(blue, "dialog .play-score td"), [
      "700 VP 5 PX recovered",
      "1200 VP 9 PX recovered",
    ]);
    await tap(blue, "Cancel");
    await tap(blue, "I dispute it");
    await confirm(blue);
    await see(red, "Disputed.");

    await enterScore(blue, "Enter another score", 800, 1200);
    await see(blue, /It gives Coalition de l'Aube Rouge 9.PX in all./);
    assert.equal(await share(blue, "r1").count(), 0);
    await share(blue, "b6").fill("12");
    await see(blue, /That makes 21.PX, and there are only 20/);
    assert.ok(await button(blue, "Send the score").isDisabled());
    await share(blue, "b6").fill("5");
    await confirm(blue);
    const claimed = async () => (await sheet(campaign)).claims.blue.result;
    assert.deepEqual((await claimed()).recovered, { r1: 9, b6: 5 });

    await tap(blue, "Enter another score");
    await blue.getByLabel(/Keep the sheet’s figure/).uncheck();
    await share(blue, "r1").fill("3");
    await confirm(blue);
    assert.deepEqual((await claimed()).recovered, { r1: 3, b6: 5 });
    assert.deepEqual((await sheet(campaign)).claims.red.recovered, { r1: 9, b6: 5 });
  }),
);

await test(
  "each battle has its own card, with all that it cost, until that is read",
  scene(async (campaign) => {
    // The clock stands still, so that all of this happens at one time and on one table.
    await place(campaign, { r1: "8", r2: "8", b1: "8" });
    await carry(campaign, "r1", 57);
    const page = await tablet(campaign, "r1");
    await campaign.do({ type: "extract", army: "r1" });
    await see(page, "−57", ".play-aftermath");
    await campaign.do({ type: "result", zone: "8", vp: { red: 400, blue: 100 } });

    await place(campaign, { r3: "1", r1: "2", b2: "2" });
    await carry(campaign, "r1", 40);
    await campaign.do({ type: "result", zone: "2", vp: { red: 100, blue: 400 } });
    await see(page, "Defeat");
    await place(campaign, { r1: "space" });
    await page.reload();
    await see(page, "Defeat");
    const cards = await texts(page, ".play-aftermath");
    assert.equal(cards.length, 2);
    assert.match(
      cards[0],
      /by 300 VP. Your army retreated to Citadelle.* 50% of 40 PX −20 PX PX converted into PP 1 PX = 1 PP −20 PX Understood$/,
    );
    assert.match(cards[1], /into space. Left behind in an extraction −57 PX Understood$/);

    await tap(page, "Understood");
    await page.reload();
    await see(page, "−57", ".play-aftermath");
    assert.equal(await page.locator(".play-aftermath").count(), 1);
  }),
);

await test(
  "a winner's card has what was recovered and the spoils, and comes back if the result is amended",
  scene(async (campaign) => {
    await place(campaign, { r2: "4", r1: "3", b1: "3" });
    await carry(campaign, "r1", 12);
    const page = await tablet(campaign, "b1");
    const result = {
      type: "result",
      zone: "3",
      vp: { red: 450, blue: 1300 },
      recovered: { b1: 4 },
    };
    const seq = await campaign.do(result);
    await see(page, "stock of 0 + the enemy’s losses", ".play-aftermath.tone-good");
    assert.deepEqual(await texts(page, ".play-aftermath.tone-good .numeral"), ["+4 PX", "+6 PX"]);
    await tap(page, "Understood");
    await gone(page, ".play-aftermath.tone-good");
    const command = { ...result, vp: { red: 1300, blue: 450 } };
    await campaign.do({ type: "amend", seq, command, reason: "The wrong way round" });
    await see(page, "−2", ".play-aftermath.tone-danger");
  }),
);

await close();
