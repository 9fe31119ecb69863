// The tablet on the hall's wifi, and with a clock of its own that is wrong.
import assert from "node:assert/strict";
import test from "node:test";
import { inHall, startWifi, TABLET, timeless } from "../support/browser.mjs";
import { freezePostgres } from "../support/faults.mjs";
import { until } from "../support/server.mjs";
import {
  button,
  carry,
  confirm,
  enterScore,
  gone,
  holdAnswers,
  openHall,
  pick,
  place,
  see,
  startRound,
  tap,
} from "../support/tablet.mjs";

const { server, tablet, scene, close } = await openHall();
const HOUR_MS = 3_600_000;

/** It is r1's turn, with 12 PX and an ally to give them to. */
const onWifi = (body) =>
  scene(async (campaign, t) => {
    const wifi = await startWifi(server.url);
    t.after(() => wifi.close());
    await place(campaign, { r1: "2", r2: "2" });
    await carry(campaign, "r1", 12);
    await startRound(campaign, ["r1"]);
    const open = (options) => tablet(campaign, "r1", { through: wifi, ...options });
    await body({ campaign, wifi, open }, t);
  });

const given = async (campaign) => (await campaign.view()).armies.r2.px;

async function prepareGift(page, px) {
  await tap(page, "Give PX");
  await page.getByLabel("PX, out of 12").fill(`${px}`);
}

/** Commands get no answer, while the page itself can still be loaded. */
const loseCommands = (page) => page.route("**/commands", (route) => route.abort());

await test(
  "a language chosen while the wifi is down says that it waits, and then comes by itself",
  onWifi(async ({ wifi, open }) => {
    const page = await open();
    wifi.cut();
    await tap(page, "Help and settings");
    await page.getByRole("radio", { name: "Français" }).click();
    await see(page, "Français: the page will change as soon as the connection is back.", "dialog");
    wifi.restore();
    await see(page, "Comment gagner", "dialog");
    assert.doesNotMatch(await page.locator("dialog").innerText(), /connexion/);
  }),
);

await test(
  "a stuck connection shows within 5 s, and mends itself",
  onWifi(async ({ campaign, wifi, open }) => {
    let answered = false;
    const count = (socket) => {
      let [sent, received] = [0, 0];
      socket.on("framesent", () => {
        sent++;
        answered = false;
      });
      socket.on("framereceived", () => {
        // The first frames are the hello and the view.
        answered = ++received === sent && sent > 1;
      });
    };
    const prepare = (context) => {
      context.on("page", (page) => page.on("websocket", count));
      return context.clock.install({ time: 0 });
    };
    const page = await open({ prepare });
    await page.clock.pauseAt(HOUR_MS);
    // The worst moment to get stuck is just after a heartbeat has been answered.
    answered = false;
    await until(async () => {
      await page.clock.runFor(100);
      return answered;
    });
    await gone(page, ".connection");
    wifi.stall();
    await page.clock.runFor(4999);
    await see(page, "Connection lost");

    await campaign.do({ type: "end_turn", army: "r1" });
    wifi.restore();
    await page.clock.resume();
    await see(page, "Your turn has passed");
    await gone(page, ".connection");
  }),
);

await test(
  "a half-filled form outlasts a restart of the router and of the server",
  onWifi(async ({ campaign, wifi, open }) => {
    const page = await open({ viewport: TABLET });
    const chart = await page.locator(".play-chart").boundingBox();
    await prepareGift(page, 5);
    wifi.cut();
    await see(page, "Connection lost");
    assert.deepEqual(await page.locator(".play-chart").boundingBox(), chart);
    await server.restart();
    wifi.restore();
    await gone(page, ".connection");
    await see(page, "You will carry 7 PX.");
    await confirm(page);
    assert.equal(await until(() => given(campaign)), 5);
  }),
);

await test(
  "orders typed with no connection wait in sight, survive a reload, and go in order",
  onWifi(async ({ campaign, wifi, open }) => {
    const page = await open();
    wifi.cut();
    await prepareGift(page, 5);
    await see(page, "It will wait in the outbox.");
    await confirm(page);
    await prepareGift(page, 5);
    await see(page, "The same entry is in the outbox already.");
    await tap(page, "Cancel");
    await tap(page, "End my turn");
    await confirm(page);
    await see(page, "2 waiting to be sent");

    await loseCommands(page);
    wifi.restore();
    await page.reload();
    await see(page, "2 waiting to be sent");
    assert.equal(await given(campaign), 0);
    // A router that answers in the server's place has not stored anything.
    const answers = ["", "{}"];
    await page.route("**/commands", (route) =>
      answers.length ? route.fulfill({ body: answers.shift() }) : route.continue(),
    );
    await see(page, "Your turn has passed");
    await gone(page, ".outbox-bar");
    assert.equal(await given(campaign), 5);
  }),
);

await test(
  "two waiting gifts read apart, but neither they nor their refusal tell a secret while it is hidden",
  onWifi(async ({ campaign, wifi, open }) => {
    const page = await open();
    wifi.cut();
    for (const px of [5, 3]) await prepareGift(page, px).then(() => confirm(page));
    await page.getByText("2 waiting to be sent").click();
    const [first, second] = await page.locator(".outbox-list b").allInnerTexts();
    const { name } = (await campaign.view()).armies.r2;
    assert.deepEqual(
      [first, second],
      [5, 3].map((px) => `Give: to ${name}, ${px}\u00a0PX`),
    );
    await page.keyboard.press("Escape");

    await page.getByTitle("Hide my PX").click();
    await see(page, /^Give$/, ".outbox-bar");
    await carry(campaign, "r1", 4);
    wifi.restore();
    await page.getByText("2 refused").click();
    await see(page, /The PX of .* have changed/, "dialog");
    assert.doesNotMatch(await timeless(page, "dialog"), new RegExp(`\\b[345]\\b|${name}`));
  }),
);

/** Gives an order with no connection, which comes back after `meanwhile`. Reads its refusal. */
async function refusedLate({ wifi }, page, enter, meanwhile, words) {
  wifi.cut();
  await see(page, "Connection lost");
  await enter();
  await see(page, "1 waiting to be sent");
  await meanwhile();
  wifi.restore();
  await gone(page, ".connection");
  await page.getByText("1 refused").click();
  await see(page, words, "dialog");
  await tap(page, "Understood");
}

await test(
  "a plan, or its dropping, that comes too late changes nothing, and can be made anew",
  onWifi(async (hall) => {
    const { campaign } = hall;
    await startRound(campaign, ["b1", "r1"]);
    const page = await hall.open();
    const late = (...story) => refusedLate(hall, page, ...story);
    const mine = async () => (await campaign.view()).armies.r1;
    const plan = async () => {
      await tap(page, "Plan my move");
      await pick(page, "4");
      await confirm(page);
    };
    await late(plan, () => startRound(campaign, ["b1", "r1"]), "It is now round 3.");
    const skip = async () => {
      for (const army of ["b1", "r1"]) await campaign.do({ type: "end_turn", army });
    };
    await late(plan, skip, /The turn of .* has gone by./);
    await late(plan, () => startRound(campaign, ["b1", "r1"]), "It is now round 4.");
    assert.deepEqual([(await mine()).at, (await mine()).plan], ["2", undefined]);

    await plan();
    const play = async () => {
      await campaign.do({ type: "end_turn", army: "b1" });
      await until(async () => (await mine()).at === "4");
    };
    await late(() => tap(page, "Drop the plan"), play, /has been changed or carried out./);
  }),
);

await test(
  "a score that waited does not replace its side's newer sheet",
  onWifi(async (hall) => {
    const { campaign } = hall;
    await place(campaign, { b1: "2" });
    const page = await hall.open();
    const vp = { blue: 900, red: 600 };
    await refusedLate(
      hall,
      page,
      () => enterScore(page, "Enter the score", 100, 200).then(() => confirm(page)),
      () => campaign.do({ type: "submit", army: "r2", zone: "2", vp }, "r2"),
      /The sheets of .* have changed./,
    );
    assert.deepEqual((await campaign.view()).battles[2].sheet.vp, vp);
  }),
);

await test(
  "a move left open while an enemy comes waits until its player has looked again",
  onWifi(async ({ campaign, open }) => {
    const page = await open();
    await tap(page, "Move");
    await pick(page, "4");
    await see(page, "You plant your alliance’s CPX.");
    await place(campaign, { b1: "4" });
    await see(page, /now stands on Relais Alpha/, "dialog");
    assert.ok(await button(page, "Go into battle").isDisabled());
    await tap(page, "Look again");
    await see(page, "You start a battle");
    await confirm(page);
    await see(page, "You are in battle");
  }),
);

await test(
  "an order whose answer was lost is applied once",
  onWifi(async ({ campaign, wifi, open }) => {
    const page = await open();
    await prepareGift(page, 5);
    await see(page, "You will carry 7 PX.");
    wifi.deafen();
    await confirm(page);
    await until(() => given(campaign));
    await see(page, "1 waiting to be sent");
    wifi.restore();
    await gone(page, ".outbox-bar");
    await see(page, "7", ".play-purse");
    assert.equal(await given(campaign), 5);
  }),
);

await test(
  "a form sends one command however often it is pressed, and the next form another",
  onWifi(async ({ campaign, open }) => {
    const page = await open();
    const keys = new Set();
    page.on("request", (request) => {
      if (request.url().endsWith("/commands")) keys.add(request.headers()["idempotency-key"]);
    });
    await prepareGift(page, 5);
    await see(page, "You will carry 7 PX.");
    await page.locator("dialog form").evaluate((form) => {
      for (let press = 0; press < 3; press++) form.requestSubmit();
    });
    await gone(page, "dialog");
    await see(page, "7", ".play-purse");
    await tap(page, "Give PX");
    await page.getByLabel("PX, out of 7").fill("5");
    await confirm(page);
    await see(page, "2", ".play-purse");
    assert.equal(keys.size, 2);
    assert.equal(await given(campaign), 10);
  }),
);

await test(
  "a form stays as it was sent until its answer, which closes no other",
  onWifi(async ({ campaign, open }) => {
    const page = await open({ prepare: (context) => context.clock.install() });
    await tap(page, "Move");
    await page.locator("[data-to=space]").click();
    await see(page, "Your turn will end.");
    const release = await holdAnswers(page);
    // With its clock stopped, the form waits for as long as it takes.
    const stop = async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 500);
    await until(() =>
      stop().then(
        () => true,
        () => false,
      ),
    );
    await tap(page, "Move here");
    await until(async () => (await campaign.view()).armies.r1.at === "space");
    await until(async () => {
      await page.clock.runFor(20);
      return page.getByText("Your turn has passed").isVisible();
    });
    assert.equal(await page.locator("dialog [type=submit]").innerText(), "Sending…");
    await page.keyboard.press("Escape");
    await tap(page, "Help and settings");
    release();
    await until(() => page.evaluate(() => !Object.keys(localStorage).join().includes("outbox")));
    assert.ok(await page.getByText("How to win").isVisible());
  }),
);

await test(
  "an order that comes a round late is shown as refused until it is read",
  onWifi(async ({ campaign, wifi, open }) => {
    const page = await open({ locale: "fr-FR" });
    wifi.cut();
    await tap(page, "Finir mon tour");
    await confirm(page);
    await startRound(campaign, ["r1"]);
    wifi.restore();
    await see(page, "1 envoi refusé");
    await page.reload();
    await page.locator(".outbox-bar").click();
    await see(page, "La partie a avancé depuis cette saisie.");
    await tap(page, "Compris");
    await gone(page, ".outbox-bar");
    assert.equal((await campaign.view()).round.turn, "r1");
  }),
);

await test(
  "the outbox follows its player to a new card, and is no other player's",
  onWifi(async ({ campaign, wifi, open }) => {
    const page = await open();
    const scan = (army) =>
      page.goto(inHall(campaign.page("play", army).replace(server.url, wifi.url)));
    await loseCommands(page);
    await prepareGift(page, 5);
    await confirm(page);
    await see(page, "1 waiting to be sent");
    await scan("r6");
    await see(page, "Lames d'Aurore", "h1");
    await page.unrouteAll();
    await tap(page, "Plan my move");
    await page.locator('[data-to="7"]').click();
    await confirm(page);
    await see(page, "Planned, in secret");
    assert.equal(await given(campaign), 0);
    assert.equal(await page.locator(".outbox-bar").count(), 0);

    // The old card is still in use when it is replaced, and the order meets its refusal.
    await loseCommands(page);
    await scan("r1");
    await see(page, "1 waiting to be sent");
    await campaign.issue("player", "r1", { revoke_others: true });
    const denied = page.waitForResponse((answer) => answer.status() === 401);
    await page.unrouteAll();
    await (await denied).finished();
    await scan("r1");
    assert.equal(await until(() => given(campaign)), 5);
  }),
);

await test(
  "two tabs that both send a waiting order apply it once",
  onWifi(async ({ campaign, wifi, open }) => {
    const page = await open();
    const twin = await page.context().newPage();
    await twin.goto(page.url());
    await see(twin, "Your turn");
    wifi.cut();
    await prepareGift(twin, 5);
    await confirm(twin);
    await see(page, "1 waiting to be sent");
    wifi.restore();
    for (const tab of [page, twin]) await gone(tab, ".outbox-bar");
    assert.equal(await given(campaign), 5);
  }),
);

await test(
  "an order waits while the server cannot store it",
  onWifi(async ({ campaign, open }, t) => {
    const page = await open();
    const thaw = freezePostgres(t, server);
    await prepareGift(page, 5);
    await confirm(page);
    await see(page, "1 waiting to be sent");
    await see(page, "The server cannot store entries");
    thaw();
    await gone(page, ".outbox-bar");
    await gone(page, ".connection");
    assert.equal(await given(campaign), 5);
  }),
);

await test(
  "a browser that stores nothing still sends what waits",
  onWifi(async ({ campaign, wifi, open }) => {
    const forbid = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    };
    const page = await open({ prepare: (context) => context.addInitScript(forbid) });
    wifi.cut();
    await prepareGift(page, 5);
    await confirm(page);
    await see(page, "1 waiting to be sent");
    wifi.restore();
    await gone(page, ".outbox-bar");
    assert.equal(await given(campaign), 5);
  }),
);

await test(
  "countdowns follow the server, on a device 3 hours off and across summer time",
  onWifi(async ({ campaign, wifi, open }) => {
    await campaign.do({ type: "advance", seconds: 1230 });
    await campaign.do({ type: "start" });
    const prepare = (context) => context.clock.install({ time: Date.now() + 3 * HOUR_MS });
    const page = await open({ prepare, timezoneId: "Europe/Paris" });
    // A clock that leaked in would put it out by an hour or more.
    const assertOnTime = async () => {
      const [minutes, seconds] = (await page.getByRole("timer").innerText()).split(":").map(Number);
      const { zones, clock } = await campaign.view();
      const error = (minutes * 60 + seconds) * 1000 - (zones[2].next_ms - clock.now_ms);
      assert.ok(Math.abs(error) < HOUR_MS / 12, `${minutes}:${seconds} is out by ${error} ms`);
    };
    await assertOnTime();

    // With no connection, nothing puts the page right again.
    wifi.cut();
    await see(page, "Connection lost");
    await page.clock.setSystemTime(new Date("2027-03-28T01:59:59+01:00"));
    const shown = await page.getByRole("timer").innerText();
    await page.clock.runFor(2000);
    assert.equal(await page.evaluate(() => new Date().getHours()), 3);
    assert.notEqual(await page.getByRole("timer").innerText(), shown);
    await assertOnTime();
    assert.ok(await button(page, "Move").isEnabled());
  }),
);

await close();
