// What a device remembers of a key, and what it forgets when it is handed back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inHall, launchBrowser, TABLET } from "../support/browser.mjs";
import { watchAs } from "../support/live.mjs";
import { openAsOrganiser } from "../support/organiser.mjs";
import { example, startServer, until } from "../support/server.mjs";
import { see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const scene = (name, run) => test(name, (t) => run(t).finally(browser.closePages));
const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));
const SHUT = "This page needs another key";

async function anotherTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(inHall(address));
  return tab;
}

await scene("a player's page without its key uses that campaign's, in every game", async () => {
  const page = await browser.open(`${server.url}/join`);
  const seats = [];
  for (const name of ["vega-iii", "galaxy", "twilight-forum"]) {
    const campaign = await server.create(example(name));
    const [player] = (await campaign.get("keys")).players;
    await page.goto(inHall(campaign.page("play")));
    await see(page, SHUT);
    await page.goto(inHall(campaign.page("play", player.id)));
    await see(page, player.name, "h1");
    seats.push([campaign, player]);
  }
  for (const [campaign, player] of seats) {
    await page.goto(inHall(campaign.page("play")));
    await see(page, player.name, "h1");
  }
});

await scene("a lent tablet signs out: in every tab, behind Back, and of its entries", async () => {
  const campaign = await server.create();
  const address = campaign.page("play", "r1");
  const { name } = (await campaign.view()).armies.r1;
  const page = await browser.open(address, { viewport: TABLET });
  await see(page, name, "h1");
  const twin = await anotherTab(page, address);
  await see(twin, name, "h1");

  // Pages still load, and commands do not arrive.
  await page.context().route("**/commands", (route) => route.abort());
  const entry = { key: "k", command: { type: "unplan", army: "r1" }, order: 1, state: "waiting" };
  await twin.evaluate(
    ([id, entry]) => {
      localStorage[`vega.outbox.${id}."player r1".k`] = JSON.stringify({ ...entry, label: "Plan" });
      localStorage[`vega.draft.${id}.notes`] = '"A secret"';
      localStorage["vega.draft.elsewhere.notes"] = '"Another campaign"';
    },
    [campaign.id, entry],
  );
  await tap(page, "Help and settings");
  await tap(page, "Sign out on this device");
  await see(page, "Entries not sent yet: 1.");
  await tap(page, "Sign out and lose them");
  await see(page, "Code on your card");
  await see(twin, SHUT);
  assert.doesNotMatch(await stored(page), new RegExp(`${campaign.id}|${campaign.keys.r1}`));
  assert.match(await stored(page), /Another campaign/);
  await page.goBack();
  await see(page, SHUT);
  // The menu and its question each left an entry with the key in the browser's history.
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => history.back())]);
  await page.close();
  assert.doesNotMatch(await stored(twin), /"in\\"/);

  await twin.evaluate((address) => location.assign(address), inHall(address));
  await see(twin, name, "h1");
});

await scene("forgetting the organiser's key shuts the pages that it opened", async () => {
  const campaign = await server.create();
  const page = await openAsOrganiser(browser, server, `/?campaign=${campaign.id}`);
  const follow = async (name) => {
    const link = page.getByRole("link", { name, exact: true });
    return (await Promise.all([page.context().waitForEvent("page"), link.click()]))[0];
  };
  const [desk, paper, report] = [
    await follow("Desk"),
    await follow("Print"),
    await follow("Report"),
  ];
  await desk.getByRole("button", { name: "Hide secrets" }).waitFor();
  await paper.locator(".papers").waitFor();
  await report.getByLabel("Include secrets").check();
  await see(report, "For referees only");
  const key = new URL(desk.url()).hash.slice(1);
  await desk.goto(inHall(campaign.page("map")));

  await page.goto(inHall(server.url));
  await tap(page, "Forget my key on this computer");
  await tap(page, "Confirm");
  await see(paper, SHUT);
  await see(report, "stays secret until");
  assert.equal(await report.getByLabel("Include secrets").count(), 0);
  await desk.goBack();
  await see(desk, SHUT);
  assert.ok(!desk.url().includes(key) && !(await stored(desk)).includes(key));
});

await scene("a desk that takes another key is still one device", async () => {
  const campaign = await server.create();
  await campaign.issue("referee", "Ana");
  const head = await watchAs(campaign, "referee");
  const listed = async () => (await head.ping()).devices.map(({ id }) => id);
  const desk = await browser.open(campaign.page("referee", "referee"));
  await until(async () => (await listed()).includes("referee"));
  await desk.goto(inHall(campaign.page("referee", "Ana")));
  await until(async () => `${await listed()}` === "Ana");
  head.close();
});

await browser.close();
await server.close();
