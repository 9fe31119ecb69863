// Playing at a distance: choosing notices, the tab's title, a substitute, and the map as a picture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launchBrowser, PHONE } from "../support/browser.mjs";
import { addOrder, openPlayer, sendWave } from "../support/galaxy.mjs";
import { startChannels, startMailServer } from "../support/notices.mjs";
import { assertWellMade, field, openAsOrganiser, takeFile } from "../support/organiser.mjs";
import { example, ROOT, startServer, until } from "../support/server.mjs";
import { confirm, see, tap } from "../support/tablet.mjs";

const [mail, channels] = await Promise.all([startMailServer(), startChannels()]);
const env = { ...mail.env, ...channels.env };
const [server, browser] = await Promise.all([startServer({ env }), launchBrowser()]);
after(() => {
  mail.close();
  channels.close();
  return Promise.all([browser.close(), server.close()]);
});
const scene = (name, run) => test(name, () => run().finally(browser.closePages));
const titled = (page, pattern) => until(async () => pattern.test(await page.title()), `${pattern}`);

scene("a player chooses notices in their own language, and stops them", async () => {
  const campaign = await server.create(example("galaxy"));
  const page = await browser.open(campaign.page("play", "swarm"), {
    viewport: PHONE,
    locale: "fr",
  });
  await titled(page, /^À vous de jouer · Tour 1 · /);
  await page.locator(".frame-status").getByRole("button").last().click();
  await tap(page, "Notifications par e-mail");
  await field(page, "Adresse e-mail").fill("swarm");
  await tap(page, "Enregistrer");
  await see(page, "Donnez une seule adresse");
  await field(page, "Adresse e-mail").fill("swarm@vega.test");
  await page.getByLabel("À moi de jouer").uncheck();
  await tap(page, "Enregistrer");
  const [code] = (await mail.next("swarm@vega.test")).text.match(/\d{8}/);
  await page.getByLabel("Le code").fill(code);
  await assertWellMade(page);
  await tap(page, "Enregistrer");
  await see(page, "Notifications par e-mail · actives");

  await campaign.do({ type: "resolve" });
  const { headers } = await mail.next("swarm@vega.test");
  assert.match(headers.Subject, /Tour 2 — Un nouveau rapport est paru\.$/);
  await titled(page, /^\(1\) À vous de jouer · Tour 2/);
  await campaign.do({ type: "orders", race: "swarm", orders: [] }, "swarm");
  await titled(page, /^\(1\) Tour 2/);
  await tap(page, "Notifications par e-mail · actives");
  await tap(page, "Arrêter");
  await see(page, "Notifications arrêtées");
  assert.deepEqual((await campaign.get("notices", "swarm")).mail, {});
});

async function replaceCard(campaign, name) {
  const page = await openAsOrganiser(browser, server, `/?campaign=${campaign.id}`);
  await page.locator(".tile", { hasText: name }).click();
  await tap(page, "Replace");
  return page;
}

scene("a substitute's seat shows its sealed orders, and offers to drop them", async () => {
  const campaign = await server.create(example("galaxy"));
  const { races } = await campaign.view();
  const [sector] = races.swarm.options.sectors.reach;
  await campaign.do({ type: "orders", race: "swarm", orders: [{ do: "expand", sector }] }, "swarm");
  const page = await replaceCard(campaign, races.swarm.name);
  await see(page, "This seat has sealed 1 order");
  await see(page, `${races.swarm.name} — A new link`);
  await assertWellMade(page);
  const [desk] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Read the orders" }).click(),
  ]);
  await see(desk, sector, ".sealed-order");
  await page.getByLabel("Drop these orders").check();
  await tap(page, "Confirm");
  await until(async () => !(await campaign.view()).sealed.seats.swarm.sent);
  assert.equal((await campaign.call("GET", "view", { who: "swarm" })).status, 401);

  const forum = await server.create(example("twilight-forum"));
  const [player, { name }] = Object.entries((await forum.view()).players)[0];
  await forum.do({ type: "orders", player, orders: [] }, player);
  const other = await replaceCard(forum, name);
  await other.getByLabel("Drop these orders").check();
  await tap(other, "Confirm");
  await until(async () => !(await forum.view()).sealed.seats[player].sent);

  while ((await forum.view()).forum.phase !== "trade") await forum.do({ type: "resolve" });
  await forum.do({ type: "orders", player, orders: [{ do: "wish", strategies: ["war"] }] });
  await forum.do({ type: "resolve" });
  const third = await replaceCard(forum, name);
  await see(third, "This seat has sent its strategy wishes");
  await third.getByLabel("Drop these wishes").check();
  await tap(third, "Confirm");
  await until(async () => !(await forum.view()).wishes);
});

scene("an army's plan stays with a new card unless it is dropped", async () => {
  const campaign = await server.create();
  await campaign.do({ type: "start" });
  const { me, zones } = await campaign.view("r1");
  await campaign.do({ type: "plan", army: "r1", to: me.moves[0] }, "r1");
  const phone = await browser.open(campaign.page("play", "r1"), { viewport: PHONE });
  await phone.getByRole("button", { name: "Help and settings" }).click();
  await tap(phone, "Notices on Discord");
  await see(phone, "Integrations › Webhooks");
  await phone.getByLabel("webhook URL").fill(new URL("/channels/1/2", channels.prefix).href);
  await tap(phone, "Save");
  await see(phone, "not the channel’s link");
  await phone.getByLabel("webhook URL").fill(`${channels.prefix}r1`);
  await tap(phone, "Save");
  await channels.next("r1");

  const cards = campaign.page("print?sheets=cards&only=r1", "referee");
  const page = await browser.open(cards);
  await tap(page, "Replace a lost card");
  await see(page, `plans to move to ${zones[me.moves[0]].name}`);
  await tap(page, "Confirm");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.ok((await campaign.view()).armies.r1.plan);
  await tap(page, "Replace a lost card");
  await page.getByLabel("Drop this plan").check();
  await tap(page, "Confirm");
  await until(async () => !(await campaign.view()).armies.r1.plan);
});

scene("a phone shows Galaxy's deadline at once, and how a gift can get through", async () => {
  const file = JSON.parse(readFileSync(`${ROOT}/tests/scenarios/galaxy/two-rows.json`));
  const campaign = await server.create({ ...file, settings: { every_s: 3600 } });
  const page = await openPlayer(browser, campaign, "x", { viewport: PHONE });
  const [line, foot] = await Promise.all(
    [".deadline", ".frame-foot"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(line.y + line.height <= foot.y, "the deadline needs no scrolling");
  await campaign.do({ type: "set_sector", sector: "a2", owner: "y", reason: "A colony" });
  await campaign.do({ type: "set_sector", sector: "a0", fortified: true, reason: "A prize" });
  await see(page, "a0 is fortified, with a defence of 3");
  await addOrder(page, "Send R", { To: "y", "How much R": 3 });
  await see(page, "Add waves that bring this race into reach");
  await sendWave(page, "a1");
  await page.locator(".order-faulty").waitFor({ state: "detached" });
  await tap(page, "Send orders");
  await until(async () => (await campaign.view()).sealed.seats.x.orders?.length === 2);
});

scene("a forum's game master pauses, and players learn what waits and for whom", async () => {
  const campaign = await server.create(example("twilight-forum"));
  const give = (player, ...orders) => campaign.do({ type: "orders", player, orders });
  const resolveTo = async (phase) => {
    while ((await campaign.view()).forum.phase !== phase) await campaign.do({ type: "resolve" });
  };
  await campaign.do({ type: "schedule", every_s: 7200 });
  const desk = await browser.open(campaign.page("referee", "referee"));
  const page = await browser.open(campaign.page("play", "vera"), { viewport: PHONE });
  for (const [name, line] of [
    ["Pause the clock", "Paused, with"],
    ["Start the clock", "Resolves"],
  ]) {
    await tap(desk, name);
    await confirm(desk);
    await see(page, line, ".deadline");
  }
  await campaign.do({ type: "define_item", item: "wreck", name: "Wreck", kind: "marker" });
  await campaign.do({ type: "move_item", item: "wreck", to: "table", system: "5" });
  const look = (system) =>
    page
      .locator(`[data-cell="${system}"] .world-badge circle`)
      .evaluate((badge) => getComputedStyle(badge).fill);
  assert.equal(await look("5"), await look("4"), "a marker in space looks like one on a planet");
  await campaign.do({ type: "move_item", item: "hard-burn", to: "hand", player: "oleg" });
  await campaign.do({ type: "play_item", player: "oleg", item: "hard-burn" }, "oleg");
  await see(page, "On hold", ".deadline");

  await give("vera", { do: "wish", strategies: ["assembly"] });
  await resolveTo("council");
  const [item] = (await campaign.view("vera")).legal.propose.items;
  await give("vera", { do: "propose", item });
  await resolveTo("trade");
  await see(page, "No strategy wishes yet", ".order-sending");
  await campaign.do({
    type: "define_item",
    item,
    name: "Flag",
    kind: "political_card",
    options: ["Red", "Blue"],
  });
  await give("oleg", { do: "vote", option: "Red" });
  await give("mila", { do: "vote", option: "Blue" });
  await resolveTo("end");
  await see(page, "Unless you break the tie now, the bill fails.", ".order-sending");
});

for (const [game, tab, hours] of [
  ["galaxy", "reports", 1.2],
  ["twilight-forum", "reports", 0.9],
]) {
  scene(`${game}: the game master's picture is the same as a player's`, async () => {
    const campaign = await server.midGame(example(game), { hours });
    const [player] = Object.keys(campaign.keys);
    const pictures = [];
    for (const [name, who] of [
      ["referee", "referee"],
      ["play", player],
    ]) {
      const page = await browser.open(campaign.page(`${name}?tab=${tab}`, who));
      pictures.push(await takeFile(page, "Save the public map as a picture"));
    }
    assert.ok(pictures[0].equals(pictures[1]));
    assert.equal(pictures[0].readUInt32BE(16), 2000);
    assert.ok(pictures[0].length > 200_000, "a blank picture is far smaller");
  });
}
