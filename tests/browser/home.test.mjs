// The first page: the organiser's key, cards, practice, and moving a campaign to another laptop.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchBrowser, PHONE } from "../support/browser.mjs";
import {
  assertWellMade,
  field,
  giveFile,
  offer,
  openAsOrganiser,
  takeFile,
} from "../support/organiser.mjs";
import {
  emptyDatabase,
  example,
  ORGANISER,
  serverFor,
  startServer,
  until,
} from "../support/server.mjs";
import { see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const scene = (name, run) => test(name, (t) => run(t).finally(browser.closePages));
const listed = async () => (await server.must("GET", "/campaigns")).campaigns;
const join = (code, at = server) => at.call("POST", "/join", { body: { code } });
const tile = (page, name) => page.locator(".tile", { hasText: name }).click();
const shownCode = (page) => page.locator("dialog .short-code").textContent();

await scene(
  "the sample starts once the right key is typed, and the key can be forgotten",
  async () => {
    const page = await browser.open(`${server.url}/#stale`, { viewport: PHONE, locale: "fr-FR" });
    await see(page, "La clé de ce lien n’est pas celle de l’organisateur");
    await assertWellMade(page);
    await offer(page, "Lancer l’événement d’exemple");
    await field(page, "Clé de l’organisateur").fill("é");
    await tap(page, "Continuer");
    await see(page, "Ce n’est pas la clé");
    assert.deepEqual(await listed(), []);
    await field(page, "Clé de l’organisateur").fill(` ${server.url}/#${ORGANISER} `);
    await tap(page, "Continuer");
    await see(page, "Maréchal Orsk");
    await assertWellMade(page);
    const { settings } = await server.must("GET", `/campaigns/${(await listed())[0].id}/view`);
    assert.deepEqual([settings.round_every_s, settings.battle_s], [600, 8100]);

    await page.getByRole("link", { name: "page d’accueil" }).click();
    await page.getByRole("link", { name: "Organiser" }).waitFor();
    const twin = await page.context().newPage();
    await twin.goto(page.url());
    await twin.getByRole("link", { name: "Organiser" }).waitFor();
    await page.evaluate(() => localStorage.setItem("vega.joined", '"/c/any/play#KEY"'));
    await tap(page, "Oublier ma clé sur cet ordinateur");
    await tap(page, "Confirmer");
    await see(page, "Je suis l’organisateur");
    await see(twin, "Je suis l’organisateur");
    await see(page, example().name, "h3");
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
    assert.deepEqual(await page.locator("main .card a").allTextContents(), [
      "Carte en direct",
      "Rapport",
    ]);
    await page.getByRole("link", { name: "rejoindre" }).click();
    await see(page, "Code de votre carte");
  },
);

await scene("bots play on the map, and a second look finds the same game", async () => {
  const page = await openAsOrganiser(browser, server);
  await see(page, "Import a campaign");
  assert.equal(new URL(page.url()).hash, "");
  for (const _ of [1, 2]) {
    await page.goto(new URL("/", page.url()).href);
    await offer(page, "Watch bots play it");
    await page.waitForURL(/\/map$/, { waitUntil: "commit" });
    const id = page.url().split("/").at(-2);
    await until(async () => (await server.must("GET", `/campaigns/${id}/view`)).round.number > 0);
  }
  assert.equal((await listed()).filter(({ bots }) => bots).length, 1);
});

await scene(
  "a new map is of the variant under which it is offered, and takes its name",
  async () => {
    const page = await openAsOrganiser(browser, server);
    await page.getByText("Twilight on a forum").click();
    await offer(page, "Start on a new map");
    await field(page, "Campaign’s name").fill("Winter game");
    await field(page, "Players, from 2 to 8").fill("5");
    await field(page, "Player 2").fill(" Zoé ");
    await assertWellMade(page);
    await tap(page, "Create the campaign");
    await see(page, "Winter game", "h1");
    const view = await server.must("GET", `/campaigns/${(await listed())[0].id}/view`);
    const names = Object.values(view.players).map(({ name }) => name);
    assert.equal(view.variant, "forum");
    assert.deepEqual(names.sort(), ["Player 1", "Player 3", "Player 4", "Player 5", "Zoé"]);
    assert.doesNotMatch(
      await page.locator("main").innerText(),
      /referee|card|laptop|hall\b(?!\.)/i,
    );
  },
);

await scene("a card issued elsewhere can be doubled, replaced and revoked", async () => {
  const campaign = await server.create();
  const first = campaign.cards.find(({ id }) => id === "r1").code;
  const statuses = (...codes) => Promise.all(codes.map(async (code) => (await join(code)).status));
  const page = await openAsOrganiser(browser, server, `/?campaign=${campaign.id}`);
  await tile(page, "Lames d'Aurore");
  await tap(page, "Issue a second card");
  const second = await shownCode(page);
  assert.deepEqual(await statuses(first, second), [200, 200]);
  await assertWellMade(page);

  await tap(page, "Replace");
  await tap(page, "Confirm");
  const third = await until(async () => [await shownCode(page)].find((code) => code !== second));
  assert.deepEqual(await statuses(first, second, third), [401, 401, 200]);

  const { key } = (await join(third)).body;
  const tablet = await browser.open(`${campaign.page("play")}#${key}`);
  await see(tablet, "Lames d'Aurore", "h1");
  await tap(page, "Revoke");
  await tap(page, "Confirm");
  await see(tablet, "revoked");
  await see(page, "No card is valid");
});

await scene("armies numbered like the tables keep their own names on their cards", async () => {
  const file = example();
  const armies = file.zones.map(({ id }, index) => ({
    ...file.armies[0],
    id,
    name: `Host ${index + 1}`,
    commander: `Marshal ${index + 1}`,
  }));
  const campaign = await server.create({ ...file, armies });
  const page = await openAsOrganiser(browser, server, `/?campaign=${campaign.id}`);
  await see(page, "Host 20");
  const tiles = await page.locator(".tiles").last().locator(".tile").allTextContents();
  assert.deepEqual(
    tiles,
    armies.map(({ name, commander }) => name + commander),
  );
});

await scene("a practice copy runs fast, and leaves the real campaign alone", async () => {
  const real = await server.create();
  const page = await openAsOrganiser(browser, server, `/?campaign=${real.id}`);
  await tap(page, "Make a practice copy");
  await field(page, "2 min").check();
  await page.getByRole("button", { name: "Create the copy" }).dblclick();
  await see(page, `Practice · ${example().name}`, "h1");
  const copies = (await listed()).filter(({ name }) => name.startsWith("Practice"));
  assert.equal(copies.length, 1);
  assert.equal((await server.must("GET", `/campaigns/${copies[0].id}/view`)).clock.speed, 30);
  assert.equal((await real.view()).seq, 0);

  const copy = page.getByRole("heading", { name: copies[0].name, exact: true });
  await page.goto(new URL("/", page.url()).href);
  await tap(page, `Put away: ${copies[0].name}`);
  await see(page, "1 put away");
  assert.equal((await listed()).find(({ put_away }) => put_away).id, copies[0].id);
  assert.equal(await copy.isVisible(), false);
  await page.getByText("1 put away").click();
  await tap(page, `Bring back: ${copies[0].name}`);
  await page.locator(".shelf").waitFor({ state: "detached" });
  await copy.waitFor();

  const map = await browser.open(`${server.url}/c/${copies[0].id}/map`);
  await see(map, copies[0].name);
  await tap(page, `Delete: ${copies[0].name}`);
  assert.ok((await takeFile(page, "Export the campaign")).length > 0);
  await field(page, "Type its name to confirm").fill(example().name);
  assert.ok(await page.getByRole("button", { name: "Delete for good" }).isDisabled());
  await field(page, "Type its name to confirm").fill(`practice ${example().name}`);
  await assertWellMade(page);
  await tap(page, "Delete for good");
  await copy.waitFor({ state: "detached" });
  await see(map, "The organiser has deleted this campaign");
  assert.equal((await real.view()).seq, 0);
});

await scene(
  "an export moves to an empty server with its history and cards, or not at all",
  async (t) => {
    const campaign = await server.midGame(example(), { hours: 2 });
    const page = await openAsOrganiser(browser, server, `/?campaign=${campaign.id}`);
    const file = await takeFile(page, "Export the campaign");

    const spare = await serverFor(t, { database: await emptyDatabase(server) });
    const there = await openAsOrganiser(browser, spare, "/", { locale: "fr-FR" });
    await giveFile(there, "cut.vega", file.subarray(0, -1));
    await see(there, "rien n’a été importé");
    assert.deepEqual((await spare.must("GET", "/campaigns")).campaigns, []);
    await giveFile(there, "whole.vega", file);
    await see(there, example().name, "h3");
    assert.deepEqual(await campaign.on(spare).view(), await campaign.view());
    assert.equal((await join(campaign.cards[1].code, spare)).status, 200);
    await giveFile(there, "whole.vega", file);
    await see(there, "déjà sur ce serveur");
  },
);

await browser.close();
await server.close();
