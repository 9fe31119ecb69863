// A club's own score: set in the editor, marked from two desks at once, and read on every page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, assertNoOverflow, PHONE } from "../support/browser.mjs";
import { fill, NARROW, openDesk, ready, upToDate } from "../support/desk.mjs";
import { field, goToStep, offer, openAsOrganiser, takeFile } from "../support/organiser.mjs";
import { until } from "../support/server.mjs";
import { openHall, openTab, see, tap } from "../support/tablet.mjs";
import { assertLaidOut, FULL_HD, openWall, pacedHall, showScene } from "../support/wall.mjs";

const { server, browser, close } = await openHall();
after(close);
const campaign = await server.create({ ...pacedHall(), settings: { win_pp: 3 } });
const PLAYERS = pacedHall().armies.sort((a, b) => a.commander.localeCompare(b.commander, "en"));
const box = (page, { commander }) => field(page, `Painting · ${commander}`);
let column;
const markOf = async ({ id }) => (await campaign.view()).armies[id].marks?.[column];
const stored = (player, mark) => until(async () => (await markOf(player)) === mark);

async function type(page, text) {
  await page.keyboard.type(`${text}`);
  await page.keyboard.press("Enter");
}

async function openMarks(page) {
  await openTab(page, "Forces");
  await openTab(page, "Marks");
}

test("two desks mark 36 players, and nothing is doubled or lost", async (t) => {
  t.after(browser.closePages);
  const one = await openDesk(browser, campaign, { viewport: NARROW });
  const two = await openDesk(browser, campaign, { viewport: NARROW, who: "second" });
  await one.keyboard.press("/");
  await one.locator("[data-command=round]").waitFor();
  assert.equal(await one.locator("[data-command*=column], [data-command=award]").count(), 0);
  await type(one, "column");
  await fill(one, { Name: "Painting", Weight: "0.25", "Highest mark": 10 });
  await ready(one);
  await one.locator("dialog [type=submit]").click();
  await Promise.all([one, two].map(openMarks));
  [column] = Object.keys((await campaign.view()).columns);

  const markFrom = async (page, first) => {
    await box(page, PLAYERS[first]).focus();
    for (let row = first; row < first + 18; row++) await type(page, row % 10);
  };
  await Promise.all([markFrom(one, 0), markFrom(two, 18)]);
  await Promise.all([one, two].map((page) => see(page, "36 of 36 marked")));
  const { armies } = await campaign.view();
  assert.deepEqual(
    PLAYERS.map(({ id }) => armies[id].marks[column]),
    PLAYERS.map((_, row) => row % 10),
  );
  assert.equal((await campaign.get(`statement?account=column:${column}`)).total, 36);
  await assertAccessible(one);

  // A slip stays in its box. So does a mark that another desk has overtaken, until it is insisted on.
  const [ana, next, third] = PLAYERS;
  await box(one, ana).focus();
  await type(one, 88);
  await see(one, "At most 10.");
  await box(one, ana).fill("7");
  await box(two, ana).focus();
  await type(two, 5);
  await stored(ana, 5);
  await upToDate(one, campaign);
  await one.keyboard.press("Enter");
  await see(one, "Another desk has just entered 5.");
  assert.equal(await markOf(ana), 5);
  await one.keyboard.press("Enter");
  await stored(ana, 7);

  // By name, then twice on one box before the server has heard of the first.
  await field(one, "Search").focus();
  await type(one, next.commander);
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await one.route("**/commands", (route) => held.then(() => route.continue()));
  await type(one, "+2");
  await type(one, next.commander);
  await type(one, "+7");
  assert.equal(await box(one, next).inputValue(), "10");
  release();
  await stored(next, 10);
  await box(two, third).fill("");
  await two.keyboard.press("Tab");
  await stored(third, undefined);
});

test("the wall, the phone, the paper and the report show the server's scores", async (t) => {
  t.after(browser.closePages);
  await campaign.do({ type: "pair", attacker: "b1", defender: "r1", zone: "13" });
  await campaign.do({ type: "result", zone: "13", vp: { red: 0, blue: 9 } });
  await campaign.do({ type: "award", column, army: "b1", mark: 10 });
  await campaign.do({ type: "set_column", column, weight: 0.27 });
  await campaign.do({ type: "finish" });
  const { score, worth, rank } = (await campaign.view()).alliances.blue;
  assert.ok(!Number.isInteger(score));
  const parts = RegExp(`3\\sPP · Painting\\s\\+${worth[column]}`);

  const wall = await openWall(browser, campaign, { viewport: FULL_HD });
  await showScene(campaign, wall, "standings");
  await see(wall, parts, "[data-alliance=blue]");
  await assertLaidOut(wall, "the standings");
  await showScene(campaign, wall, "finale");
  await see(wall, `${score}`, ".podium");
  await see(wall, PLAYERS[1].commander, ".laureates");
  await assertLaidOut(wall, "the finale");

  const phone = await browser.open(campaign.page("play", "b1"), { viewport: PHONE });
  await see(phone, RegExp(`no. ${rank} with ${score}\\spts`));
  await openTab(phone, "Standings");
  await see(phone, /Painting\s10/, "li[aria-current=true]");
  await assertNoOverflow(phone);

  const paper = await browser.open(
    campaign.page("print", "referee").replace("#", "?sheets=snapshot#"),
  );
  await see(paper, /0 adjusted \+ 3 earned − 0/);
  await see(paper, `${score}`, ".scores");

  const report = await browser.open(campaign.page("report"), { locale: "fr" });
  const french = `${score}`.replace(".", ",");
  await see(report, french, ".scores");
  await tap(report, "Tableurs");
  const [headings, ...rows] = `${await takeFile(report, "Classement")}`.split("\r\n");
  assert.match(headings, /"Pour les victoires";"Painting";"Painting \(somme · ×\s0,27\)";"Score"$/);
  assert.ok(rows.some((row) => row.endsWith(`;${french}`)));
});

test("the editor writes columns and rewards, and names a weight that is too fine", async (t) => {
  t.after(browser.closePages);
  const page = await openAsOrganiser(browser, server, "/vega-prepare");
  await offer(page, "The sample");
  await goToStep(page, "Rules");
  await page.getByText("Make it your own").click();
  await field(page, "PP for a win").fill("3");
  await tap(page, "Add a score column");
  await field(page, "Weight").fill("0,125");
  await see(page, "A weight has two decimals at most.");
  await field(page, "Weight").fill("0,5");
  await page.getByLabel("players’ mean").check();
  const { columns, settings } = JSON.parse(await takeFile(page, /campaign file/));
  const { id, ...terms } = columns[0];
  assert.deepEqual(terms, { name: "Painting", of: "army", weight: 0.5, mean: true });
  assert.equal(settings.win_pp, 3);
});
