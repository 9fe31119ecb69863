// docs/season.md, step by step, as a new organiser with one laptop follows it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, PHONE } from "../support/browser.mjs";
import { fill, ready } from "../support/desk.mjs";
import {
  assertWellMade,
  field,
  goToStep,
  offer,
  openAsOrganiser,
  takeFile,
} from "../support/organiser.mjs";
import { example, startServer, until } from "../support/server.mjs";
import { confirm, see, tap } from "../support/tablet.mjs";
import { openWall } from "../support/wall.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
after(() => browser.close().finally(() => server.close()));
const scene = (name, run) => test(name, () => run().finally(browser.closePages));

const FOLD = "A season at the club";
const STORY = "The ford was ours by dusk.";

async function follow(page, name) {
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name, exact: true }).click();
  return opened;
}

async function openCard(cards, player) {
  await cards.locator(".tile", { hasText: player }).click();
  const page = await follow(cards, "Open here");
  await cards.keyboard.press("Escape");
  return page;
}

async function send(page, fields) {
  await fill(page, fields);
  await ready(page);
  await confirm(page);
}

scene("a first game in ten minutes", async () => {
  const cards = await openAsOrganiser(browser, server);
  await see(cards, FOLD);
  const fetched = await cards.evaluate(() => performance.getEntries().map(({ name }) => name));
  assert.doesNotMatch(fetched.join(), /morvane/);
  await cards.getByText(FOLD).click();
  await cards.waitForFunction(() => document.querySelector(".further img")?.naturalWidth);
  await assertWellMade(cards);
  await offer(cards, "Start the example season");

  const desk = await follow(cards, "Desk");
  await desk.locator("button:not([aria-disabled=true])", { hasText: "Start the season" }).click();
  await see(desk, "Round 1 of 8");

  const astrid = await openCard(cards, "Astrid");
  await tap(astrid, "Record a game");
  await send(astrid, { "Against whom?": "s1", Won: true });
  const dara = await openCard(cards, "Dara");
  await tap(dara, "Yes, confirm it");
  await send(dara, { "A few lines of story": STORY });

  await see(astrid, STORY);
  await see(await follow(cards, "Report"), STORY);
  const id = new URL(cards.url()).searchParams.get("campaign");
  assert.equal((await server.must("GET", `/campaigns/${id}/view`)).alliances.tower.pp, 3);
});

scene("the wall names a region, and a phone names a partner", async () => {
  const campaign = await server.create(example("morvane"));
  await campaign.do({ type: "start" });
  for (const army of ["s1", "t1", "t2"])
    await campaign.do({ type: "place", army, to: "3", reason: "Set-up" });
  const wall = await openWall(browser, campaign);
  await see(wall, "Norrow", ".ticker");
  await wall.locator(".directory h2").nth(1).waitFor();
  const phone = await browser.open(campaign.page("play", "t1"), { viewport: PHONE });
  await see(phone, "On your side: Bruno");
});

scene("the example opens in the editor once, and bots play it", async () => {
  const page = await openAsOrganiser(browser, server, "/", { viewport: PHONE });
  await page.getByText(FOLD).click();
  await see(page, "Watch bots play the season");
  await assertWellMade(page);
  await offer(page, "Make it your own");
  await see(page, "Anyone can read the sample’s yields");
  assert.doesNotMatch(page.url(), /example=/);
  await goToStep(page, "Rules");
  await field(page, "First deadline").waitFor();

  await page.goto(new URL("/", page.url()).href);
  await page.getByText(FOLD).click();
  await offer(page, "Watch bots play the season");
  await page.waitForURL(/\/map$/, { waitUntil: "commit" });
  const id = page.url().split("/").at(-2);
  await until(async () => (await server.must("GET", `/campaigns/${id}/view`)).round.number > 0);
});

scene("the next campaign, from a finished one in another time zone", async () => {
  const file = { ...example("morvane"), name: "Winter 2027" };
  file.settings.time_zone = "Asia/Tokyo";
  const last = await server.create(file);
  const late = { army: "late", name: "Latecomers", commander: "Zoé", points: 1, alliance: "oak" };
  for (const command of [{ type: "enlist", ...late }, { type: "finish" }, { type: "disclose" }])
    await last.do(command);
  const { campaigns } = await server.must("GET", "/campaigns");
  const created = campaigns.find(({ id }) => id === last.id).created_wall_ms;
  const there = new Date(created + 9 * 3_600_000).toISOString().slice(11, 16);

  const page = await openAsOrganiser(browser, server, "/", { timezoneId: "Europe/Paris" });
  await see(page, `${there} (Tokyo)`, ".campaigns");
  await page.getByRole("link", { name: "Next campaign" }).click();
  await see(page, "Its players know 12 of its 12 yields");
  await page.getByLabel("Deal the yields at random").check();
  await assertWellMade(page);
  await tap(page, "Start from it");
  await goToStep(page, "Create");
  const next = JSON.parse(await takeFile(page, "Download"));
  const yields = ({ zones }) => zones.map((zone) => zone.yield).sort();
  assert.deepEqual(
    [next.name, next.pictures, yields(next)],
    ["Winter 2028", file.pictures, yields(file)],
  );
  await tap(page, "Create the campaign");
  await see(page, "Zoé", ".tile");
});
