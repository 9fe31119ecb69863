// The report and its spreadsheets, as a reader receives them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { assertAccessible, assertNoOverflow, PHONE } from "../support/browser.mjs";
import { openAsOrganiser } from "../support/organiser.mjs";
import { carry, HALL_FILE, openHall, place, see, tap } from "../support/tablet.mjs";

const { server, browser, close } = await openHall();
const [RED, BLUE] = HALL_FILE.alliances.map(({ name }) => name);
const reason = "Setting the scene";

async function openReport(campaign, who, options) {
  const page = await browser.open(campaign.page("report", who), options);
  await page.locator(".report").waitFor();
  return page;
}

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, label)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

/** Rows as objects under their headings: what is quoted is text, and the rest are numbers. */
function parse(text, separator) {
  assert.ok(text.startsWith("\ufeff"), "Excel needs the mark to read UTF-8");
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|(-?\\d*))(${separator}|\r\n)`, "gy");
  const rows = [[]];
  let read = 1;
  for (const [whole, quoted, figure, end] of text.slice(1).matchAll(cell)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? (figure ? Number(figure) : undefined));
    if (end === "\r\n") rows.push([]);
    read += whole.length;
  }
  assert.equal(read, text.length);
  const [headings, ...body] = rows.slice(0, -1);
  return body.map((row) => Object.fromEntries(headings.map((name, index) => [name, row[index]])));
}

async function spreadsheets(page, names, { opener = "Spreadsheets", separator = "," } = {}) {
  await tap(page, opener);
  const sheets = [];
  for (const name of names) sheets.push(parse((await download(page, name)).text, separator));
  await page.keyboard.press("Escape");
  return sheets;
}

const sum = (rows, name) => rows.reduce((total, row) => total + (row[name] ?? 0), 0);

await test("a whole campaign adds up, and its report needs nothing but its own file", async (t) => {
  t.after(browser.closePages);
  const campaign = await server.midGame(HALL_FILE, { hours: 48 });
  await campaign.do({ type: "disclose" });
  const view = await campaign.view();
  const page = await openReport(campaign, "public");
  const winner = Object.values(view.alliances).find(({ rank }) => rank === 1);
  await see(page, winner.name, ".report-verdict");

  const all = ["Ranking", "Commanders", "Battles", "Tables", "Statements"];
  const [ranking, commanders, battles, tables, ledger] = await spreadsheets(page, all);
  const count = async (type) => (await campaign.get(`log?type=${type}&limit=1`)).total;
  assert.deepEqual([ranking[0].Alliance, ranking[0].PP], [winner.name, winner.pp]);
  assert.equal(battles.length, await count("battle_ended"));
  assert.equal(sum(ranking, "Won"), battles.filter(({ Winner }) => Winner).length);
  assert.equal(sum(ranking, "Won"), sum(ranking, "Lost"));
  assert.equal(sum(tables, "PX produced"), view.books.produced);
  assert.equal(sum(tables, "Changes of hands") + tables.length, await count("claimed"));
  assert.equal(sum(commanders, "PX recovered"), view.books.recovered);
  assert.equal(sum(commanders, "PP brought"), view.books.pp);
  assert.equal(sum(commanders, "PX carried"), view.books.carried);
  assert.equal(sum(commanders, "PX in spoils"), sum(battles, "PX in spoils"));
  assert.equal(sum(ledger, "Change"), view.books.stock + view.books.carried + view.books.pp);

  const saved = await download(page, "Download the report");
  assert.match(saved.name, /^Vega-III-.*-Campaign-report\.html$/);
  assert.doesNotMatch(saved.text, /<script|<link|hall\.test|\/assets\//);
  const alone = await page.context().newPage();
  await page.context().setOffline(true);
  await alone.setContent(saved.text);
  const look = (shown) =>
    shown.evaluate(async () => {
      const report = document.querySelector(".report");
      const text = report.textContent;
      await document.fonts.ready;
      const fonts = [...document.fonts].filter(({ status }) => status === "loaded").length;
      return {
        text,
        fonts,
        height: report.offsetHeight,
        planets: report.querySelectorAll("image").length,
      };
    });
  assert.deepEqual(await look(alone), { ...(await look(page)), fonts: 3, planets: 5 });
});

await test("two armies of one name stay apart, and the hall's waits are told", async (t) => {
  t.after(browser.closePages);
  const players = { r1: "Ana", b1: "Bob", g1: "Gil" };
  const armies = HALL_FILE.armies
    .filter(({ id }) => id in players)
    .map((army) => ({ ...army, name: "Orks", commander: players[army.id] }));
  const campaign = await server.create({ ...HALL_FILE, armies });
  await carry(campaign, "r1", 5);
  await carry(campaign, "b1", 8);
  await campaign.do({ type: "advance", seconds: 1200 });
  await campaign.do({ type: "pair", attacker: "r1", defender: "b1", zone: "3" });
  await campaign.do({ type: "retire", army: "g1", reason });
  await campaign.do({ type: "advance", seconds: 3600 });
  await campaign.do({ type: "result", zone: "3", vp: { red: 900, blue: 400 } });
  await campaign.do({ type: "finish" });
  await campaign.do({ type: "disclose" });
  const page = await openReport(campaign, "public");
  await see(page, "2 armies", ".report-figures");
  await see(page, "Orks (Ana)", ".report-honours");
  await see(page, "25%", "[data-figure=idle]");
  await see(page, /20\smin/, "[data-figure=longest]");
  await see(page, /Orks \(Gil\)left the campaign/, ".report-records");
  const [commanders, [battle], ledger] = await spreadsheets(page, [
    "Commanders",
    "Battles",
    "Statements",
  ]);
  assert.deepEqual(
    commanders.map((row) => [row.Army, row.Status, row.Games, row["Time idle"]]).sort(),
    [
      ["Orks (Ana)", undefined, 1, "0:20:00"],
      ["Orks (Bob)", undefined, 1, "0:20:00"],
      ["Orks (Gil)", "Has left", 0, "0:20:00"],
    ],
  );
  assert.deepEqual(
    [battle["Attacking players"], battle["Defending armies"]],
    ["Ana", "Orks (Bob)"],
  );
  // Her own, all of Bob's, who had nowhere to retreat, and the table's stock.
  const balance = (account) =>
    sum(
      ledger.filter(({ Account }) => Account === account),
      "Change",
    );
  assert.deepEqual([balance("Orks (Ana)"), balance("Orks (Bob)")], [5 + 8 + 5, 0]);
});

/** Red attacks Blue's CT with 2400 PX. Returns the row of the result. */
async function fight(campaign, vp) {
  await place(campaign, { b1: "1", r2: "2" });
  await campaign.do({ type: "advance", seconds: 600 });
  await carry(campaign, "r1", 2400);
  await carry(campaign, "g1", 7531);
  await place(campaign, { r1: "1" });
  const seq = await campaign.do({ type: "result", zone: "1", vp });
  await campaign.do({ type: "advance", seconds: 600 });
  return seq;
}

await test("a corrected result replaces the old one in every total and export", async (t) => {
  t.after(browser.closePages);
  const [mended, rightly] = [await server.create(HALL_FILE), await server.create(HALL_FILE)];
  const vp = { red: 950, blue: 900 };
  const seq = await fight(mended, { red: 500, blue: 900 });
  await fight(rightly, vp);
  const page = await openReport(mended, "public");
  await see(page, `In the lead: ${BLUE}`);
  await see(page, "500 – 900");
  await mended.do({ type: "amend", seq, command: { type: "result", zone: "1", vp }, reason });
  await see(page, `In the lead: ${RED}`);

  const told = async (shown) => [
    await shown.locator(".report").innerText(),
    await spreadsheets(shown, ["Ranking", "Commanders", "Battles", "Tables", "Statements"]),
  ];
  const corrected = await told(page);
  assert.deepEqual(corrected, await told(await openReport(rightly, "public")));
  const [, [ranking, , battles]] = corrected;
  assert.deepEqual([ranking[0].PP, ranking[0].Won, sum(ranking, "Won")], [2400, 1, 1]);
  assert.deepEqual(
    battles.map((row) => [row["Campaign time"], row.Winner, row.Margin]),
    [["0:10:00", RED, 50]],
  );

  await place(mended, { r2: "space" });
  await mended.do({ type: "set_zone", zone: "2", unclaim: true, reason });
  await mended.do({ type: "advance", seconds: 600 });
  await page.reload();
  const stretches = page.locator(".report-ribbon > span");
  await stretches.first().waitFor();
  assert.deepEqual(await stretches.evaluateAll((all) => all.map(({ title }) => title)), [
    `${BLUE}, from T+0:00 to T+0:10`,
    `${RED}, from T+0:10 to T+0:30`,
    `${RED}, from T+0:00 to T+0:20`,
  ]);
});

await test("secrets are for a referee who asks, until secrecy is lifted", async (t) => {
  t.after(browser.closePages);
  const zones = HALL_FILE.zones.map((zone) => (zone.id === "20" ? { ...zone, yield: 97 } : zone));
  const campaign = await server.create({ ...HALL_FILE, zones });
  await fight(campaign, { red: 500, blue: 900 });
  const secretsIn = async (page) => {
    const { name, text } = await download(page, "Download the report");
    const [commanders, tables, ledger] = await spreadsheets(page, [
      "Commanders",
      "Tables",
      "Statements",
    ]);
    assert.ok(!text.includes(campaign.keys.referee));
    const holds = (rows) => JSON.stringify(rows).includes("7531");
    const found = [
      text.includes(">7531<"),
      text.includes("+97<"),
      holds(commanders),
      holds(ledger),
      tables[19].Yield === 97,
    ];
    // Shipments are secret, so without them the honour might go to the wrong army.
    found.push("PP brought" in commanders[0], text.includes("Most PP brought home"));
    assert.equal(new Set(found).size, 1, `all or none: ${found}`);
    return { secrets: found[0], marked: name.includes("secret") };
  };
  const desk = await openReport(campaign, "referee");
  assert.deepEqual(await secretsIn(desk), { secrets: false, marked: false });
  await desk.getByLabel("Include secrets").check();
  await see(desk, "For referees only");
  assert.deepEqual(await secretsIn(desk), { secrets: true, marked: true });

  const player = await openReport(campaign, "r1");
  await campaign.do({ type: "finish" });
  await see(player, "Final report");
  assert.equal(await player.getByLabel("Include secrets").count(), 0);
  assert.deepEqual(await secretsIn(player), { secrets: false, marked: false });
  await campaign.do({ type: "disclose" });
  await see(player, "Secrecy has been lifted");
  assert.deepEqual(await secretsIn(player), { secrets: true, marked: false });
});

await test("the organiser's report honours the army that shipped most home", async (t) => {
  t.after(browser.closePages);
  const campaign = await server.create(HALL_FILE);
  const having = (feature) =>
    HALL_FILE.zones.find(({ features }) => features?.includes(feature)).id;
  const [ct, port] = [having("ct"), having("spaceport")];
  await carry(campaign, "r1", 30);
  await place(campaign, { r1: ct, r2: port });
  await carry(campaign, "r2", 500);
  await campaign.do({ type: "ship", army: "r2", zone: ct, px: 500, roll: 6, out_of_turn: true });
  await place(campaign, { b1: port });
  await campaign.do({ type: "result", zone: port, vp: { red: 900, blue: 500 } });

  const home = await openAsOrganiser(browser, server, `/?campaign=${campaign.id}`);
  const [page] = await Promise.all([
    home.context().waitForEvent("page"),
    home.getByRole("link", { name: "Report" }).click(),
  ]);
  await see(page, "Most victories");
  const honour = page.locator(".report-honours li", { hasText: "Most PP brought home" });
  assert.equal(await honour.count(), 0);
  await page.getByLabel("Include secrets").check();
  const { name, commander } = HALL_FILE.armies.find(({ id }) => id === "r2");
  assert.match(await honour.innerText(), new RegExp(`500\\sPP.*${name}\n${commander}$`, "s"));
});

await test("names stay text in French and English spreadsheets, and in the saved report", async (t) => {
  t.after(browser.closePages);
  const formulas = ['=HYPERLINK("x";"y")', "+33 Légion", "-2+3", "@SUM(A1)"];
  const plain = ['Œil; "de" Lynx, é', "</style><img src=x>"];
  const names = [...formulas, ...plain];
  const armies = HALL_FILE.armies.map((army, index) => ({
    ...army,
    name: names[index] ?? army.name,
  }));
  const campaign = await server.create({ ...HALL_FILE, name: "</title><i>=A1", armies });
  await fight(campaign, { red: 1, blue: 2 });
  const page = await openReport(campaign, "public", { locale: "fr-FR", viewport: PHONE });
  await assertNoOverflow(page);
  await assertAccessible(page);
  const expected = [...formulas.map((name) => `'${name}`), ...plain];

  const [french] = await spreadsheets(page, ["Commandants"], {
    opener: "Tableurs",
    separator: ";",
  });
  for (const name of expected)
    assert.ok(
      french.some((row) => row.Armée === name),
      name,
    );
  await tap(page, "English");
  const [english] = await spreadsheets(page, ["Commanders"]);
  assert.deepEqual(english.map(Object.values), french.map(Object.values));
  assert.doesNotMatch((await download(page, "Download the report")).text, /<img|<i>/);
});

await close();
