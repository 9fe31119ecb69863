// The server's address changes in mid-event, between network namespaces.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import test from "node:test";
import { launchBrowser, PHONE } from "../support/browser.mjs";
import { openDesk, twoBattles } from "../support/desk.mjs";
import { enterLan, Laptop, relayTo, resolve } from "../support/lan.mjs";
import { assertWellMade, openAsOrganiser } from "../support/organiser.mjs";
import { ORGANISER, SANITIZED, until } from "../support/server.mjs";
import { confirm, gone, openTab, see, tap } from "../support/tablet.mjs";
import { openWall } from "../support/wall.mjs";

const skip = !enterLan() && "this user may make no network namespace: run this file under sudo";
const NAMED = "http://vega.local:8080";
const NUMBERS = ["10.77.0.10", "10.77.0.20"];

const venueOf = (server) => server.must("GET", "/venue", { key: ORGANISER });
const answersTo = (name, { address }) =>
  until(async () => (await resolve(name)) === address, `${name} to be ${address}`);
const waitingOn = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes(".outbox.")));

function plugIn(t, address, options) {
  const laptop = new Laptop(address, options);
  t.after(() => laptop.close());
  return laptop.plugIn();
}

async function goTo(page, typed) {
  await tap(page, "New address");
  if (typed) await page.getByLabel("Address", { exact: true }).fill(typed);
  const [tab] = await Promise.all([page.waitForEvent("popup"), tap(page, "Go there")]);
  return tab;
}

await test("cut-off pages follow the server with their keys, and their entries count once", {
  skip,
}, async (t) => {
  const browser = await launchBrowser({ names: ["vega.local"], numbers: NUMBERS });
  t.after(() => browser.close());
  const [laptop, relay] = [await plugIn(t, NUMBERS[0]), await relayTo("vega.local")];
  t.after(() => relay.close());
  const campaign = await twoBattles(laptop);
  await answersTo("vega.local", laptop);
  const organise = () => openAsOrganiser(browser, { url: NAMED }, `/?campaign=${campaign.id}`);
  const home = await organise();
  await tap(home, "Change the address or the wifi");
  await tap(home, "10.77.0.10:8080");
  await confirm(home);
  // Its idle connections would lead to the old number, and a reload on one of them would hang.
  await home.context().close();
  const desk = await openDesk(browser, campaign);
  const phone = await browser.open(campaign.page("play", "b3"), { viewport: PHONE });
  await phone.locator(".play").waitFor();
  const wall = await openWall(browser, campaign, { query: "?display=Bar", deviceScaleFactor: 1 });
  await tap(desk, "Hide secrets");
  const { seq } = await campaign.view();

  // The first entry is stored, and its answer is lost with the address. The second never leaves.
  await desk.route("**/commands", async (route) => {
    if (laptop.address === NUMBERS[0]) await route.fetch();
    await route.abort();
  });
  await tap(desk, "End the turn");
  await until(async () => (await campaign.view()).seq === seq + 1);
  laptop.moveTo(undefined);
  await until(() => laptop.log.includes("has left the network"));
  laptop.moveTo(NUMBERS[1]);
  await see(desk, "Connection lost");
  await tap(desk, "Start the clock");
  await see(desk, "2 waiting to be sent");
  await answersTo("vega.local", laptop);

  const astray = await goTo(desk, "10.77.0.20:9000");
  await astray.close();
  assert.equal((await waitingOn(desk)).length, 2, "a wrong address costs nothing");
  await assertWellMade(desk);
  const moved = await goTo(desk);
  await see(desk, "This page goes on in another tab");
  await see(moved, "changed from 10.77.0.10:8080 to");
  assert.equal(new URL(moved.url()).origin, NAMED);
  assert.equal(await moved.evaluate(() => localStorage["vega.desk.veiled"]), "true");
  await until(async () => (await waitingOn(moved)).length === 0);
  assert.deepEqual(await waitingOn(desk), []);
  const { entries } = await campaign.get("history?limit=3");
  assert.deepEqual(
    entries.map(({ command }) => command.type),
    ["start", "end_turn", "round"],
  );

  const tab = await goTo(phone, "10.77.0.20");
  await tab.locator(".play").waitFor();
  assert.equal(tab.url(), campaign.page("play", "b3"));

  const map = await goTo(wall, "10.77.0.20");
  await map.locator(".wall[data-stale=false]").waitFor();
  assert.equal(map.url(), `${campaign.page("map")}?display=Bar`);
  await wall.context().close();

  await openTab(moved, "Hall");
  await tap(await organise(), "Keep 10.77.0.20:8080 for the cards");
  await gone(moved, ".hall .tone-danger");
  assert.equal((await venueOf(laptop)).address, laptop.url);
});

await test("a change is noticed across a restart, and a spare takes the name once it is free", {
  skip,
}, async (t) => {
  const options = { binary: SANITIZED };
  const first = await plugIn(t, "10.77.0.30", options);
  await answersTo("vega.local", first);
  await first.must("PATCH", "/venue", { key: ORGANISER, body: { address: first.url } });
  await first.stop();
  first.moveTo("10.77.0.31");
  await first.start();
  const { lost, addresses } = await venueOf(first);
  assert.deepEqual([lost, addresses], ["http://10.77.0.30:8080", [first.url]]);
  assert.equal((await first.must("GET", "/server")).addresses[0], first.url);
  await answersTo("vega.local", first);

  const spare = await plugIn(t, "10.77.0.40", options);
  await until(() => spare.log.includes("another machine is vega.local"));
  assert.equal((await venueOf(spare)).named, undefined);
  await answersTo("vega.local", first);
  await first.kill();
  await answersTo("vega.local", spare);
  await until(async () => (await venueOf(spare)).named === NAMED);

  spare.env.VEGA_NAME = "club";
  await spare.restart();
  await answersTo("club.local", spare);
  assert.equal(await resolve("vega.local"), undefined);

  // Another program has the port to itself.
  await spare.stop();
  const hold = `dgram.createSocket("udp4").bind(5353, () => console.log("bound"))`;
  const holder = spawn(spare.enter[0], [...spare.enter.slice(1), process.execPath, "-e", hold]);
  t.after(() => holder.kill());
  await once(holder.stdout, "data");
  await spare.start();
  await until(() => spare.log.includes("club.local cannot be announced"));
  assert.equal((await venueOf(spare)).named, undefined);
  await spare.create();
  holder.kill();
  await answersTo("club.local", spare);
});

await test("where multicast does not work, the name is not offered until it does", {
  skip,
}, async (t) => {
  const laptop = await plugIn(t, "10.77.0.50");
  await until(async () => (await venueOf(laptop)).named === NAMED);
  await laptop.stop();
  laptop.setMulticast("off");
  await laptop.start();
  await until(async () => {
    assert.equal((await venueOf(laptop)).named, undefined);
    return laptop.log.includes("vega.local is not offered");
  });
  laptop.setMulticast("on");
  await until(async () => (await venueOf(laptop)).named === NAMED);
});
