// The organiser's story on a phone: messages, calls, countdowns, objectives, scenarios and changes.
import assert from "node:assert/strict";
import test from "node:test";
import {
  assertAccessible,
  assertNoOverflow,
  assertTargets,
  startWifi,
} from "../support/browser.mjs";
import { until } from "../support/server.mjs";
import {
  button,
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

const { server, tablet, scene, close } = await openHall();

const SMALLEST = { width: 320, height: 568 };
const LONG =
  `<b>Alerte</b> ${"W".repeat(60)} ${"Un vaisseau s’écrase sur la table 17. ".repeat(11)}`.trim();
const HOUR_MS = 3_600_000;
const reason = "A ship has crashed";

const say = (campaign, text, to) => campaign.do({ type: "message", text, ...to });
const openMessages = (page) => page.locator(".play-message").click();

async function inspect(page) {
  await assertAccessible(page);
  await assertTargets(page);
  await assertNoOverflow(page);
}

const countNotes = (context) =>
  context.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.stop = () => window.notes++;
  });

await test(
  "a message chimes, stays on each device until it is read on one, and is then in the log",
  scene(async (campaign) => {
    const phone = await tablet(campaign, "r1", { prepare: countNotes });
    await openTab(phone, "Standings");
    await say(campaign, "For blue", { alliance: "blue" });
    await say(campaign, "Your spy is at table 4", { army: "r1" });
    await see(phone, "To you alone · Your spy is at table 4", ".play-message");
    await phone.waitForFunction(() => window.notes === 2 && document.title.startsWith("(1) "));

    const other = await tablet(campaign, "r1");
    await other.locator(".play-purse").click();
    await see(other, "To you alone · Hidden", ".play-message");
    await openMessages(other);
    assert.ok(await button(other, "Understood").isDisabled());
    assert.doesNotMatch(await other.locator("body").innerText(), /spy|For blue/);
    await other.keyboard.press("Escape");

    await openMessages(phone);
    await say(campaign, "Lunch is served");
    await see(phone, "2 messages", ".play-message");
    await confirm(phone);
    for (const page of [phone, other]) await see(page, "To everyone · Lunch", ".play-message");
    await openMessages(other);
    await confirm(other);
    await gone(phone, ".play-message");
    await openTab(phone, "Log");
    for (const text of [/Your spy/, /Lunch is served/]) await see(phone, text, ".play-log");
    assert.equal(await phone.evaluate(() => window.notes), 4);
  }),
);

await test(
  "frozen and without wifi, a player reads a message, calls a referee and takes it back",
  scene(async (campaign, t) => {
    const wifi = await startWifi(server.url);
    t.after(() => wifi.close());
    await place(campaign, { r1: "7" });
    await campaign.do({ type: "settings", player_orders: false, reason });
    await say(campaign, "Hands off the dice");
    const page = await tablet(campaign, "r1", { through: wifi });
    wifi.cut();
    await openMessages(page);
    await confirm(page);
    await gone(page, ".play-message");
    for (const name of ["Call a referee", "Take back the call", "Call a referee"])
      await tap(page, name);
    await see(page, "Your call has not gone through yet");
    await see(page, "4 waiting to be sent");
    wifi.restore();
    await gone(page, ".outbox-bar");
    await see(page, /The referees see your call.*Table 7/);
    const { calls, messages } = await campaign.view();
    assert.equal(calls.r1.zone, "7");
    assert.ok(!Object.values(messages)[0].unread.includes("r1"));

    await campaign.do({ type: "answer", army: "r1" });
    await see(page, "A referee answered the call of your army", ".toasts");
    await button(page, "Call a referee").dblclick();
    await see(page, "The referees see your call");
    await tap(page, "Take back the call");
    await until(async () => !(await campaign.view()).calls);
  }),
);

await test(
  "the smallest phone, in French, shows the whole story and still its Move button",
  scene(async (campaign) => {
    const title = LONG.slice(0, 80).trim();
    const command = { type: "pause" };
    const at = new Date(Math.ceil(Date.now() / HOUR_MS + 2) * HOUR_MS);
    await campaign.do({ type: "time_zone", time_zone: "Asia/Kolkata" });
    await campaign.do({ type: "schedule", at_ms: HOUR_MS / 2, title, command });
    await campaign.do({
      type: "schedule",
      at: `${at.toISOString().slice(0, 16)}Z`,
      title: "Déjeuner",
      command,
    });
    await campaign.do({ type: "objective", zone: "8", title, pp: 20, at_ms: HOUR_MS });
    await campaign.do({ type: "set_zone", zone: "8", brief: `Première ligne\n${LONG}`, reason });
    await say(campaign, LONG);
    await place(campaign, { r1: "7" });
    await startRound(campaign, ["r1"]);
    const page = await tablet(campaign, "r1", { viewport: SMALLEST, locale: "fr-FR" });
    await see(page, "30:00", ".play-next");
    const hour = at.toLocaleTimeString("en-GB", { timeZone: "Asia/Kolkata", timeStyle: "short" });
    await see(page, new RegExp(`${hour} \\(Kolkata\\)`), ".play-card");
    const move = await button(page, "Se déplacer").boundingBox();
    assert.ok(move.y + move.height <= (await page.locator(".play-wake").boundingBox()).y);
    await inspect(page);
    await openMessages(page);
    await see(page, LONG, "dialog");
    await inspect(page);
    await confirm(page);

    await tap(page, "Se déplacer");
    await see(page, /\+20\sPP.*dans 1:00:00/, '[data-to="8"]');
    await assertNoOverflow(page);
    await pick(page, "8");
    await page.locator("dialog summary").click();
    await see(page, /^Première ligne/, "dialog");
    await assertNoOverflow(page);
  }),
);

await test(
  "changes are told with their reason, and a battle has its scenario and its weather's effect",
  scene(async (campaign) => {
    await place(campaign, { r1: "7" });
    const page = await tablet(campaign, "r1");
    await tap(page, "Plan my move");
    await pick(page, "8");
    await campaign.do({ type: "set_zone", zone: "8", closed: true, reason });
    await see(page, "Out of service", "dialog");
    assert.equal(await page.locator("dialog [type=submit]").count(), 0);
    await page.keyboard.press("Escape");
    const { planet } = (await campaign.view()).zones[7];
    const added = { zone: "21", name: "The Wreck", planet, yield: 9, adjacent: ["7"] };
    await campaign.do({ type: "add_zone", ...added, reason });
    await tap(page, "Plan my move");
    await see(page, "The Wreck", '[data-to="21"]');
    assert.equal(await page.locator('[data-to="8"]').count(), 0);
    await page.keyboard.press("Escape");
    await campaign.do({ type: "set_zone", zone: "7", yield: 18, reason: "A rich seam" });
    await see(page, /Marais Acides.*yield 18 instead of \d.*A rich seam/, ".toasts");

    const zones = Object.entries((await campaign.view()).zones);
    const [zone] = zones.find(([, { features }]) => features.includes("weather"));
    const weather_briefs = { acid_rain: "Saves are one worse" };
    await campaign.do({ type: "settings", weather_briefs, reason });
    await campaign.do({ type: "set_zone", zone, brief: "Hold the bridge", reason });
    await startRound(campaign, ["g1"], { weather: { [zone]: "acid_rain" } });
    await place(campaign, { b1: zone, r1: zone });
    await see(page, "Hold the bridge", ".play-battle");
    await campaign.do({ type: "begin", zone });
    await see(page, "Saves are one worse", ".play-battle");
    await openTab(page, "Log");
    await see(page, /A rich seam/, ".play-card:first-child");
    await tap(page, "Earlier (1)");
    await see(page, /table closed.*A ship has crashed/, ".play-card:first-child");
  }),
);

await close();
