// A draft on the server: two organisers at once, through faults, to a campaign and back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchBrowser } from "../support/browser.mjs";
import {
  assertWellMade,
  field,
  goToStep,
  offer,
  openAsOrganiser,
  pickTable,
} from "../support/organiser.mjs";
import { example, ORGANISER, startServer, until } from "../support/server.mjs";
import { button, see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const scene = (name, run) => test(name, () => run().finally(browser.closePages));
const ask = (path) => server.must("GET", path, { key: ORGANISER });
const saved = (page) => see(page, "Draft saved", ".saving");
const holds = (page, label, value) =>
  until(async () => (await field(page, label).inputValue()) === value);
const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));
const DRAFTS = "**/api/v1/drafts/**";

await scene("two organisers lose nothing, whatever fails, and make one campaign", async () => {
  const ana = await openAsOrganiser(browser, server, "/");
  await see(ana, "There is none on this server yet");
  await ana.evaluate(
    (file) => localStorage.setItem("vega.draft.vega", file),
    JSON.stringify(example()),
  );
  // She also plays in this browser, and has orders half written.
  await ana.evaluate(() => localStorage.setItem("vega.draft.c1.orders.red", '{"round":3}'));
  await ana.reload();
  await ana.getByRole("link", { name: "Go on preparing" }).click();
  assert.equal(await ana.evaluate(() => localStorage["vega.draft.c1.orders.red"]), '{"round":3}');
  const ben = await openAsOrganiser(browser, server, "/");
  await ben.getByRole("link", { name: "Go on preparing" }).click();
  const [{ id }] = (await ask("/drafts")).drafts;
  for (const page of [ana, ben]) await goToStep(page, "Players");

  // Ben's wifi drops, and his page is reloaded before it has sent anything.
  await ben.route(DRAFTS, (route) => route.abort());
  await field(ben, "Player 1").fill("Ben’s");
  await field(ben, "Points 2").fill("2222");
  await tap(ben, "Add an army");
  await see(ben, "this browser holds your edits");
  await field(ana, "Player 1").fill("Ana’s");
  await field(ana, "Player 2").fill("Second");
  await tap(ana, "Add an army");
  await saved(ana);
  await server.restart();
  await ben.reload();
  await holds(ben, "Points 2", "2222");
  await ben.unroute(DRAFTS);
  await see(ben, "it is now “Ana’s”, and not your “Ben’s”");
  await assertWellMade(ben);
  await tap(ben, "Use mine");
  await holds(ana, "Player 1", "Ben’s");

  // Ana's save arrives but its answer does not, and she types on.
  let lost = false;
  await ana.route(DRAFTS, async (route) => {
    if (lost || route.request().method() !== "PUT") return route.continue();
    await server.must("PUT", `/drafts/${id}`, {
      key: ORGANISER,
      body: route.request().postDataJSON(),
    });
    await route.abort();
    lost = true;
  });
  await field(ana, "Player 3").fill("Thi");
  await until(() => lost);
  await field(ana, "Player 3").fill("Third");
  await field(ben, "Player 4").fill("Fourth");
  await holds(ben, "Player 3", "Third");
  await holds(ana, "Player 4", "Fourth");
  assert.equal(await ana.locator(".dispute").count(), 0);
  await ana.locator(".tools").getByLabel("Undo").click();
  await saved(ana);
  const { armies } = (await ask(`/drafts/${id}`)).file;
  assert.deepEqual(
    [armies.length, armies[1].points, ...armies.slice(0, 4).map((army) => army.commander)],
    [20, 2222, "Ben’s", "Second", example().armies[2].commander, "Fourth"],
  );

  for (const page of [ana, ben]) await goToStep(page, "Create");
  for (const page of [ana, ben]) await button(page, "Create the campaign").click({ trial: true });
  const [first, other] = await Promise.all(
    [ana, ben].map((page) => button(page, "Create the campaign").elementHandle()),
  );
  await Promise.all([first, other].map((press) => press.dispatchEvent("click")));
  for (const page of [ana, ben])
    await page.getByRole("heading", { name: /^Vega III|has become a campaign/ }).waitFor();
  assert.deepEqual(
    (await ask("/campaigns")).campaigns.map((campaign) => campaign.id),
    [id],
  );
  for (const page of [ana, ben]) assert.doesNotMatch(await stored(page), /Fourth|draft\.vega/);
});

await scene("a campaign goes back to the editor, and comes out with its cards", async () => {
  const campaign = await server.create({ ...example(), name: "Again" });
  const [stays, leaves] = example().armies;
  const late = { army: "late", name: "Late", commander: "Zoé", alliance: "red", points: 1000 };
  await campaign.do({ type: "enlist", ...late });
  const { key: lateKey } = await campaign.issue("player", "late");
  await campaign.do({ type: "check_in", present: [stays.id, leaves.id, "late"] });
  await campaign.do({ type: "message", text: "Bring dice", army: leaves.id });
  await campaign.do({ type: "message", text: "Welcome, all" });
  const phone = await browser.open(
    `${server.url}/c/${campaign.id}/play#${campaign.keys[stays.id]}`,
  );
  await see(phone, stays.name);

  const page = await openAsOrganiser(browser, server, `/?campaign=${campaign.id}`);
  await page.getByRole("link", { name: "Back to the editor" }).click();
  await pickTable(page, "2");
  await field(page, "Yield (PX)").fill("9");
  await goToStep(page, "Players");
  await holds(page, "Player 19", "Zoé");
  await field(page, "Points 19").fill("1250");
  await field(page, "Army 1").fill("Renamed Host");
  await tap(page, `Remove ${leaves.name}`);
  await tap(page, "Add an army");
  await field(page, "Player 19").fill("Noé");
  await goToStep(page, "Save");
  await see(page, `This card stops working: ${leaves.commander}`);
  await see(page, "A new card is made, for you to print: Noé");
  await tap(page, "Save the campaign");
  await see(page, "Bring dice", ".notice");
  await assertWellMade(page);
  await tap(page, "Save the campaign");
  await page.waitForURL(/campaign=/);

  await see(phone, "Renamed Host");
  const desk = await browser.open(campaign.page("referee?tab=history", "referee"));
  await see(desk, "T+0:00: Prepared again in the editor");
  const { armies, zones, banner } = await campaign.view();
  assert.deepEqual(
    [zones[2].yield, armies.late.points, armies.late.here, armies[stays.id].here, banner.text],
    [9, 1250, true, true, "Welcome, all"],
  );
  const look = async (key) => (await server.call("GET", `${campaign.path}/view`, { key })).status;
  assert.deepEqual([await look(lateKey), await look(campaign.keys[leaves.id])], [200, 401]);
  const { keys } = await campaign.get("keys");
  assert.equal(keys.filter(({ role, revoked }) => role === "player" && !revoked).length, 19);
  assert.deepEqual((await ask("/drafts")).drafts, []);
});

await scene("a draft that is discarded under an open editor says so, and can be kept", async () => {
  const editor = await openAsOrganiser(browser, server, "/vega-prepare");
  await offer(editor, "The sample");
  await saved(editor);
  const home = await openAsOrganiser(browser, server, "/");
  await tap(home, `Discard the draft ${example().name}`);
  await assertWellMade(home);
  await tap(home, "Discard it");
  await see(editor, "This draft is no longer on the server");
  assert.deepEqual((await ask("/drafts")).drafts, []);
  await tap(editor, "Keep the draft after all");
  await saved(editor);
  assert.equal((await ask("/drafts")).drafts.length, 1);
});

await browser.close();
await server.close();
