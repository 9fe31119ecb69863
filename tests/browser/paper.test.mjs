// The print page, read back from the PDF that a printer would get.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { assertAccessible, assertTargets, inHall, launchBrowser } from "../support/browser.mjs";
import { NARROW, nameOf, openDesk } from "../support/desk.mjs";
import { assertWellMade, field, openAsOrganiser } from "../support/organiser.mjs";
import { ORGANISER, until } from "../support/server.mjs";
import {
  confirm,
  gone,
  HALL_FILE,
  openHall,
  openTab,
  place,
  see,
  tap,
} from "../support/tablet.mjs";

const { server, browser, scene, close } = await openHall();
const setVenue = (body) => server.must("PATCH", "/venue", { key: ORGANISER, body });
const clearVenue = () => setVenue({ address: "", wifi: { name: "" } });
const CODE = /\b[2-9A-Z]{4}-[2-9A-Z]{4}\b/g;

/** The text of each page, with words in the order in which they were drawn. */
async function printed(page, format) {
  const input = await page.pdf({ format });
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" });
  return text
    .split("\f")
    .slice(0, -1)
    .map((side) => side.replace(/\s+/g, " "));
}

/** With the cards that the first page leaves in the browser. `links` gathers what QR codes hold. */
async function openPrint(campaign, query, cards = campaign.cards) {
  const links = [];
  const prepare = (context) => {
    context.on(
      "request",
      (sent) => sent.url().endsWith("/qr") && links.push(sent.postDataJSON().text),
    );
  };
  const localStorage = [{ name: `vega.cards.${campaign.id}`, value: JSON.stringify(cards) }];
  const storageState = { origins: [{ origin: inHall(server.url).slice(0, -1), localStorage }] };
  const page = await browser.open(campaign.page(`print${query}`, "referee"), {
    prepare,
    storageState,
  });
  await page.locator(".print-controls").waitFor();
  return { page, links };
}

const cardsDrawn = (page, count) =>
  until(
    async () => (await page.locator(".qr[aria-busy=false]").count()) === count,
    `${count} cards`,
  );
const join = (code) => server.call("POST", "/join", { body: { code } });

/** Fails if anything is drawn outside its side of paper, its card or its slip. */
async function assertContained(page) {
  const spilling = await page.evaluate(() =>
    [
      ...document.querySelectorAll(
        ".one-side, .key-card, .key-card-who, .result-slip, .table-facts",
      ),
    ]
      .filter(
        (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2,
      )
      .map((box) => `${box.className}: ${box.textContent.slice(0, 80)}`),
  );
  assert.deepEqual(spilling, []);
}

await test("a full hall prints on the same pages in A4 and Letter, in either language", async (t) => {
  t.after(browser.closePages);
  const campaign = await server.midGame(HALL_FILE);
  const view = await campaign.view();
  const { page, links } = await openPrint(campaign, "", []);
  await tap(page, "Issue 36 cards");
  await cardsDrawn(page, 36);
  assert.equal(new URL(page.url()).hash, "", "a printed address must not hold the key");

  for (const [format, other, result, snapshot] of [
    ["A4", "Français", /Battle result.*PX collected PX stolen/, /For referees only/],
    ["Letter", "English", /Résultat de bataille.*PX collectés PX volés/, /Réservé aux arbitres/],
  ]) {
    await assertContained(page);
    const sides = await printed(page, format);
    const [cards, tables, results, state] = [[0, 5], [5, 25], [25, 26], [26]].map((span) =>
      sides.slice(...span),
    );
    assert.deepEqual(
      cards.map((side) => side.match(CODE).length),
      [8, 8, 8, 8, 4],
    );
    for (const [index, { name }] of HALL_FILE.zones.entries())
      assert.ok(tables[index].includes(name), name);
    assert.match(results[0], result);
    assert.equal(state.length, 4);
    for (const side of state) assert.match(side, snapshot);
    await tap(page, other);
    await page.getByRole("button", { name: other }).waitFor({ state: "detached" });
  }

  const rows = (list) =>
    page
      .locator(`.snapshot-${list} tbody tr`)
      .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  const armies = await rows("armies");
  for (const [place, id] of view.round.order.entries()) {
    const { name, at, px } = view.armies[id];
    assert.ok(armies[place][1].includes(name));
    assert.deepEqual(armies[place].slice(3, 5), [at === "space" ? "Space" : at, `${px}`]);
  }
  assert.deepEqual(
    (await rows("zones")).map((cells) => [Number.parseInt(cells[3], 10), Number(cells[4])]),
    HALL_FILE.zones.map(({ id }) => [view.zones[id].yield, view.zones[id].stock]),
  );
  assert.deepEqual(
    (await rows("battles")).map(([table]) => table),
    Object.keys(view.battles),
  );

  const codes = await page.locator(".key-card-code").allInnerTexts();
  for (const index of [0, 35])
    assert.equal((await join(codes[index])).body.id, HALL_FILE.armies[index].id);
  const prefix = `${inHall(campaign.page("play"))}#`;
  assert.equal(new Set(links.filter((link) => link.startsWith(prefix))).size, 36);
  assert.equal((await campaign.call("GET", "view", { who: "r1" })).status, 200, "old cards stand");
});

await test("a table's sheet is the same whatever its yield", async (t) => {
  t.after(browser.closePages);
  const sheets = [];
  for (const secret of [1, 7]) {
    const zones = HALL_FILE.zones.map((zone) => ({ ...zone, yield: secret }));
    const campaign = await server.create({ ...HALL_FILE, zones });
    const { page } = await openPrint(campaign, "?sheets=tables&only=3");
    await see(page, "6 PX can be collected here");
    await page.locator(".chart-plate").first().waitFor();
    sheets.push(await printed(page, "A4"));
  }
  assert.equal(sheets[0].length, 1);
  assert.deepEqual(sheets[0], sheets[1]);
});

await test(
  "one card is printed again, or replaced; a referee's has a page of its own",
  scene(async (campaign) => {
    const { page, links } = await openPrint(campaign, "?sheets=cards&only=r6");
    const old = campaign.cards.find(({ id }) => id === "r6");
    await cardsDrawn(page, 1);
    assert.deepEqual(links, [inHall(campaign.page("play", "r6"))]);
    await assertTargets(page);
    await assertAccessible(page);

    await tap(page, "Replace a lost card");
    await confirm(page);
    await until(() => links.length === 2);
    await page.reload();
    await cardsDrawn(page, 1);
    const [side, ...others] = await printed(page, "Letter");
    assert.deepEqual(others, []);
    assert.equal((await join(side.match(CODE)[0])).body.id, "r6");
    assert.equal((await join(old.code)).status, 401);

    await page.getByLabel("Whose card").selectOption("");
    await cardsDrawn(page, 37);
    assert.equal(await page.locator(".paper").last().locator(".key-card").count(), 1);
    await tap(page, "Forget the cards on this device");
    await confirm(page);
    await cardsDrawn(page, 0);
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /"code/);
  }),
);

await test(
  "the address and the wifi that the organiser chooses go on every card, in pages already open",
  scene(async (campaign, t) => {
    t.after(clearVenue);
    const { page, links } = await openPrint(campaign, "?sheets=cards&only=b1");
    const home = await openAsOrganiser(browser, server, `/?campaign=${campaign.id}`);
    await until(
      async () => (await server.must("GET", "/server")).addresses.length === 2,
      "the first address to be kept",
    );
    await tap(home, "Change the address or the wifi");
    for (const typed of ["http://127.0.0.1:8080", "[::1]", "javascript:print()"]) {
      await field(home, "Address of the server").fill(typed);
      await see(home, "Tablets cannot reach this address");
      assert.ok(await home.getByRole("button", { name: "Save" }).isDisabled());
    }
    await field(home, "Address of the server").fill("192.168.1.10:8080/");
    await field(home, "Wifi’s name").fill("Salle; B");
    await field(home, "Wifi’s password").fill("exodus:3");
    await assertWellMade(home);
    await confirm(home);
    await see(home, "192.168.1.10:8080/join");
    await see(page, "192.168.1.10:8080/join");
    await cardsDrawn(page, 2);
    assert.deepEqual(links.slice(-2).sort(), [
      String.raw`WIFI:S:Salle\; B;T:WPA;P:exodus\:3;;`,
      `http://192.168.1.10:8080/c/${campaign.id}/play#${campaign.keys.b1}`,
    ]);
    assert.match((await printed(page, "A4"))[0], /Salle; B Password exodus:3/);

    const desk = await openDesk(browser, campaign, { viewport: NARROW });
    await openTab(desk, "Hall");
    await field(desk, "Another referee’s name").fill("Ana");
    await tap(desk, "Invite");
    await see(desk, "at 192.168.1.10:8080/join");
    await campaign.issue("referee", "Ana", { revoke_others: true });
    await gone(desk, ".hall-invitation");

    await see(await browser.open(campaign.page("print", "r1")), "This page needs another key");
  }),
);

await test("no QR code is drawn for an address that only this computer can reach", async (t) => {
  const own = await launchBrowser({ names: ["localhost"] });
  t.after(() => own.close());
  const campaign = await server.create(HALL_FILE);
  const local = (name) => campaign.page(name, "referee").replace("127.0.0.1", "localhost");
  const [page, desk] = [
    await own.open(local("print?sheets=cards&only=b1")),
    await own.open(local("referee"), { viewport: NARROW }),
  ];
  await tap(page, "Issue 1 card");
  await see(page, "Forget the cards on this device");
  await openTab(desk, "Hall");
  await field(desk, "Another referee’s name").fill("Ana");
  await tap(desk, "Invite");
  await see(desk, "The code for Ana is");
  for (const each of [page, desk]) {
    await see(each, "No other device can reach this address");
    assert.equal(await each.locator(".qr").count(), 0);
  }
  assert.ok(await page.getByRole("button", { name: "Print" }).isDisabled());
});

await test(
  "open pages drop a card that is replaced elsewhere, list a latecomer, and can print both",
  scene(async (campaign, t) => {
    t.after(clearVenue);
    const { page } = await openPrint(campaign, "?sheets=cards&only=r6");
    const home = await openAsOrganiser(browser, server, `/?campaign=${campaign.id}`);
    await home.locator(".tile", { hasText: nameOf("r6") }).click();
    await tap(home, "Issue a second card");
    await see(home, "Scan this");
    await cardsDrawn(page, 1);

    await campaign.issue("player", "r6", { revoke_others: true });
    await campaign.issue("referee", "Ana");
    await campaign.do({
      type: "enlist",
      army: "r99",
      name: "Latecomers",
      alliance: "red",
      commander: "Zoé",
      points: 1500,
      reason: "Late",
    });
    await see(home, "only the browser that issued it can show it");
    await see(home, "Latecomers");
    await cardsDrawn(page, 0);
    await page.getByLabel("Whose card").selectOption("");
    await see(page, "Issue 2 cards");
    const listing = new Promise((resolve) => page.route("**/keys", resolve, { times: 1 }));
    await campaign.issue("player", "r1");
    const held = await listing;
    await tap(page, "Issue 2 cards");
    await held.continue();
    await tap(page, "Issue a card for Ana");
    await cardsDrawn(page, 39);
    assert.equal((await campaign.call("GET", "view", { who: "Ana" })).status, 200);
  }),
);

await test("the snapshot gives both sides' claims of a score in dispute", async (t) => {
  t.after(browser.closePages);
  const campaign = await server.create(HALL_FILE);
  await place(campaign, { b1: "1", r1: "1" });
  await campaign.do({ type: "submit", army: "r1", zone: "1", vp: { red: 1200, blue: 700 } }, "r1");
  await campaign.do({ type: "submit", army: "b1", zone: "1", vp: { red: 700, blue: 1200 } }, "b1");
  const { page } = await openPrint(campaign, "?sheets=snapshot");
  await see(page, /submitted: 1200–700.*submitted: 700–1200.*in dispute/, ".snapshot-battles");
});

await test("the snapshot tells who waits, is away or has left, what is due, and the truce", async (t) => {
  t.after(browser.closePages);
  const armies = HALL_FILE.armies.slice(10, 16).map((army, n) => ({
    ...army,
    ...{ name: "Orks", commander: `P${n}` },
  }));
  const campaign = await server.create({ ...HALL_FILE, armies, settings: { battle_s: 8100 } });
  for (const command of [
    { type: "away", army: "b2" },
    { type: "away", army: "b4" },
    { type: "retire", army: "b3" },
    { type: "advance", seconds: 600 },
    { type: "back", army: "b4" },
    { type: "pair", attacker: "r11", defender: "b1", zone: "1" },
    { type: "begin", zone: "1" },
    { type: "settings", truce: true, reason: "The end is near" },
  ])
    await campaign.do(command);
  const { page } = await openPrint(campaign, "?sheets=snapshot");
  await see(page, "A truce is on");
  await see(page, "due at T+2:25", ".snapshot-battles");
  const states = { P1: "waiting since T+0:00", P3: "Away", P4: "Has left", P5: "since T+0:10" };
  for (const [player, state] of Object.entries(states))
    await see(page, state, `tr:has(b:text-is("Orks (${player})"))`);
});

await test("the longest names and the busiest table stay on their paper", async (t) => {
  t.after(browser.closePages);
  const name =
    "Très Honorable Confrérie des Chevaliers Hospitaliers de Bételgeuse et d'Outre-Ciel".slice(
      0,
      80,
    );
  const named = (items) => items.map((item) => ({ ...item, name }));
  const zones = named(HALL_FILE.zones.slice(0, 6)).map((zone) => ({
    ...zone,
    ...(zone.id === "3" && { features: ["ct", "spaceport", "comms", "weather"] }),
  }));
  const campaign = await server.create({
    ...{ ruleset: "vega", name, zones, planets: named(HALL_FILE.planets.slice(0, 1)) },
    alliances: named([...HALL_FILE.alliances, { id: "gold", colour: "#ffee00" }]),
    armies: named(HALL_FILE.armies.slice(0, 1)).map((army) => ({ ...army, commander: name })),
  });
  t.after(clearVenue);
  await setVenue({ address: "http://vega-laptop.club-du-valdemor.example:8080" });
  const { page } = await openPrint(campaign, "");
  await cardsDrawn(page, 2);
  await tap(page, "Français");
  await page.locator("html[lang=fr]").waitFor();
  await assertContained(page);
  await setVenue({ wifi: { name: name.slice(0, 32), password: name.slice(0, 63) } });
  await cardsDrawn(page, 4);
  await assertContained(page);
});

await close();
