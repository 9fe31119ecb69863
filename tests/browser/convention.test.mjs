// Ten times the hall: 360 armies on 200 tables, on the wall, the desk and a phone.
import assert from "node:assert/strict";
import test, { after, afterEach } from "node:test";
import { assertNoOverflow, launchBrowser, PHONE } from "../support/browser.mjs";
import { entriesOf, openDesk, ready } from "../support/desk.mjs";
import { startServer, until } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";
import { choose, confirm, gone, openTab, tap } from "../support/tablet.mjs";
import { FULL_HD, openWall } from "../support/wall.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));

const settings = { round_every_s: 600, battle_s: 8100, wait_s: 1200 };
const file = sizedCampaign({ zones: 200, armies: 360, settings });
const hall = await server.midGame(file, { hours: 1.1 });
const view = await hall.view();
const tableOf = (zone) => view.zones[zone].name.replace("Table ", "");

test("the wall lists every player by name, with table and opponent, in three pages", async () => {
  await hall.do({ type: "display", name: "*", scene: "tables" });
  const prepare = (context) => context.clock.install();
  const page = await openWall(browser, hall, { viewport: FULL_HD, prepare });
  const rows = [];
  await page.locator(".register li").first().waitFor();
  assert.equal(await page.locator(".register-page").count(), 3);
  for (const first of ["a0", "a120", "a240"]) {
    const read = (items) => items.map((item) => [...item.children].map((cell) => cell.textContent));
    rows.push(
      ...(await until(async () => {
        const shown = await page
          .locator(`.register ul:has([data-army=${first}]) li`)
          .evaluateAll(read);
        return shown.length ? shown : page.clock.fastForward(8000);
      })),
    );
  }
  const nameOf = (id) => view.armies[id].commander;
  const expected = file.armies.map(({ id }) => {
    const { at } = view.armies[id];
    const foe = Object.keys(view.battles[at].armies).find((other) => other !== id);
    return [nameOf(id), tableOf(at), nameOf(foe)];
  });
  assert.deepEqual(rows, expected);
});

test("a phone's initiative keeps to the turn and its own army", async () => {
  const last = view.round.order.at(-1);
  const page = await browser.open(hall.page("play", last), { viewport: PHONE });
  await openTab(page, "Standings");
  const rows = page.locator(".play-initiative li");
  assert.match(await rows.last().innerText(), /^360\s.*You$/s);
  assert.equal(await rows.count(), 33);
  await assertNoOverflow(page);
});

test("a phone finds one of 200 destinations by its number", async () => {
  const fresh = await server.create(file);
  await fresh.do({ type: "start" });
  await fresh.do({ type: "round", order: file.armies.map(({ id }) => id) });
  const page = await browser.open(fresh.page("play", "a0"), { viewport: PHONE });
  const box = page.getByLabel("Search by name or number");
  await page.locator(".play-main").first().click();
  await box.fill("187");
  await gone(page, "dialog [data-to=z0]");
  assert.deepEqual(await page.locator("dialog [data-to] b").allInnerTexts(), ["Table 187"]);
});

test("the desk draws one planet and the urgent battles, and takes any table's result", async () => {
  const page = await openDesk(browser, hall);
  await page.locator(".chart-world").first().waitFor();
  assert.equal(await page.locator(".chart-world").count(), 1);
  const listed = await page
    .locator(".battle")
    .evaluateAll((all) => all.map((li) => li.dataset.zone));
  assert.equal(listed.length, 24);
  const zone = Object.keys(view.battles).findLast((id) => !listed.includes(id));
  await page.keyboard.type([tableOf(zone), 900, 900, ""].join("\n"));
  await ready(page);
  await confirm(page);
  const [{ command }] = await entriesOf(hall, "result");
  assert.equal(command.zone, zone);
  const left = Object.keys(view.battles).length - 1;
  await tap(page, `Show all (${left})`);
  await page
    .locator(".battle")
    .nth(left - 1)
    .waitFor();
});

test("a phone finds an ally's battle, and a further search keeps the choice", async () => {
  await hall.do({ type: "cancel_battle", zone: "z0", reason: "Setting the scene" });
  const { battles, armies } = await hall.view();
  const id = Object.keys(armies).find((army) => !armies[army].engaged);
  const [zone, { commanders }] = Object.entries(battles).findLast(
    ([, battle]) => battle.commanders[armies[id].alliance],
  );
  const ally = armies[commanders[armies[id].alliance][0]].commander;
  const page = await browser.open(hall.page("play", id), { viewport: PHONE });
  const box = page.getByLabel("Search by name or number");
  await tap(page, "Offer a contingent");
  await box.fill(ally);
  await box.press("Enter");
  await choose(page, RegExp(`${ally}$`));
  await box.fill("nobody");
  await page.locator("dialog input").first().fill("500");
  assert.equal(await page.getByRole("radio").count(), 1);
  await confirm(page);
  assert.equal((await hall.view()).armies[id].asks.zone, zone);
});
