// A season on the pages: from the editor's form to the report's chronicle.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, assertNoOverflow } from "../support/browser.mjs";
import { battleCard, enter, fill, openDesk, ready } from "../support/desk.mjs";
import { field, giveFile, goToStep, openAsOrganiser, takeFile } from "../support/organiser.mjs";
import { until } from "../support/server.mjs";
import {
  button,
  confirm,
  HALL_FILE,
  openHall,
  openTab,
  pick,
  place,
  see,
  tap,
} from "../support/tablet.mjs";
import { openWall } from "../support/wall.mjs";

const { server, browser, tablet, close } = await openHall();
after(close);

const ZONE = "Asia/Tokyo";
const inZone = { timezoneId: ZONE };
const day = (ahead) => new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10);
const deadlines = [3, 10, 17, 24].map((ahead) => `${day(ahead)}T20:00+09:00`);
const dated = (instant, style) =>
  new Intl.DateTimeFormat("en", {
    day: "numeric",
    month: "short",
    timeZone: ZONE,
    ...style,
  }).format(new Date(instant));
const due = (instant) => `${dated(instant, { weekday: "short" })}, 20:00`;
const player = (id) => HALL_FILE.armies.find((army) => army.id === id).commander;
const armies = HALL_FILE.armies.filter(({ id }) => /^.[1-3]$/.test(id));
const STORY = "=1+1 <b>The bridge held</b> until dusk.";

async function assertDated(page) {
  assert.doesNotMatch(await page.locator("body").textContent(), /T\+\d|\d{3}:\d\d|\d{3}\sh\b/);
}

test("a week of a season", async (t) => {
  t.after(() => browser.closePages());
  const season = { rounds: 3, deadlines, unplayed: "defender" };
  const campaign = await server.create({
    ...HALL_FILE,
    armies,
    settings: { season, time_zone: ZONE },
  });
  await place(campaign, { r1: "13", b1: "11", g1: "8", r2: "7" });
  const desk = await openDesk(browser, campaign, inZone);
  const [blue, red] = [await tablet(campaign, "b1", inZone), await tablet(campaign, "r1", inZone)];
  const games = async () => Object.values((await campaign.view()).games ?? {});
  const press = (page, name) =>
    button(page, name).and(page.locator(":not([aria-disabled=true])")).click();

  await t.test(
    "a player plans by a date, and the veiled desk knows no more than that",
    async () => {
      await press(desk, "Start the season");
      await see(blue, `Plan by ${due(deadlines[0])}`, ".play-status");
      assert.equal(await button(blue, "Call a referee").count(), 0);
      await tap(blue, "Plan my move");
      await pick(blue, "13");
      await see(blue, "Secret until the deadline");
      await ready(blue);
      await confirm(blue);
      await see(blue, "Your plan is in", ".play-status");
      await see(desk, `Deadline: ${due(deadlines[0])}`);
      await desk.getByRole("button", { name: /secrets/i }).click();
      await openTab(desk, "Round");
      await see(desk, "Has planned", ".initiative");
      assert.doesNotMatch(await desk.locator(".initiative").textContent(), /Plans:/);
      await desk.getByRole("button", { name: /secrets/i }).click();
      await desk.getByRole("tab", { name: "Desk" }).click();
      await see(desk, "1 of 9 have planned");
    },
  );

  await t.test("a game has its date and its ruling on every screen", async () => {
    await campaign.do({ type: "plan", army: "g1", to: "7" });
    await enter(desk, "close_round");
    const { play_by_ms } = await until(async () => (await campaign.view()).battles["13"]);
    const { at_ms, wall_ms } = (await campaign.view()).clock.dates.at(-1);
    const date = wall_ms + play_by_ms - at_ms;
    await see(red, `Play ${player("b1")}`, ".play-status");
    await see(red, `To be played by ${due(date)}. If not, the defender wins.`);
    await see(desk, `by ${dated(date)}`, '.battle[data-zone="13"]');
    const wall = await openWall(browser, campaign, inZone);
    await see(wall, dated(date), '.game[data-zone="13"]');
    await see(wall, "Plan by", ".deadline");
    for (const page of [red, desk, wall]) await assertDated(page);
    await assertNoOverflow(red);
    await assertAccessible(red);
    await wall.close();
  });

  const record = async (outcome, more) => {
    await tap(blue, "Record a game");
    await fill(blue, { "Against whom?": "r1", [outcome]: true, ...more });
    await ready(blue);
    await confirm(blue);
    await see(red, "A game awaits your answer", ".play-status");
  };

  await t.test("a game off the map is disputed, recorded again and confirmed", async () => {
    await record("Lost");
    await tap(red, "I dispute it");
    await ready(red);
    await confirm(red);
    await blue.getByText("has yet to confirm").waitFor({ state: "detached" });
    await record("Won", { "Your VP": 12, "Opponent’s VP": 7 });
    await see(desk, `${player("r1")} has yet to confirm`);
    await tap(red, "Yes, confirm it");
    await fill(red, { "A few lines of story": STORY });
    await ready(red);
    await confirm(red);
    await see(blue, STORY, ".play-games");
    const played = (await games()).filter(({ status }) => status === "played");
    assert.deepEqual(
      played.map(({ sides, winner }) => [sides.map(({ vp }) => vp), winner]),
      [[[12, 7], 0]],
    );
    await tap(blue, "Tell its story");
    await fill(blue, { "A few lines of story": "We crossed at night." });
    await ready(blue);
    await confirm(blue);
  });

  await t.test("the desk records a game, mends a story and rules on a battle", async () => {
    await tap(desk, "Record a game");
    await fill(desk, { Army: "g2" });
    await fill(desk, { "Against whom?": "b2", Drew: true });
    await ready(desk);
    await confirm(desk);
    await campaign.do({ type: "report_game", army: "g3", opponent: "b3", outcome: "won" }, "g3");
    await press(desk, "Confirm");
    await until(async () => (await games()).filter(({ status }) => status === "played")[2]);
    await enter(desk, "extend", { Table: "13" });
    await enter(desk, "unplayed", { Table: "7", Ruling: "draw" });
    await battleCard(desk, "7").waitFor({ state: "detached" });
    await enter(desk, "put_off");
    await openTab(desk, "Round");
    await tap(desk, `Story of ${player("b1")}`);
    await fill(desk, { "A few lines of story": "" });
    await ready(desk);
    await confirm(desk);
    await red.getByText("We crossed at night.").waitFor({ state: "detached" });
    await enter(desk, "set_season", { Rounds: 5 });
    await see(desk, "Round 2 of 5");
  });

  await t.test("a moment is typed as a date", async () => {
    await enter(desk, "objective", {
      Table: "3",
      Title: "The mine",
      PP: 5,
      Deadline: `${day(40)}T18:30`,
    });
    await openTab(desk, "Story");
    await see(desk, `${dated(`${day(40)}T18:30+09:00`)}, 18:30`, "main");
    for (const tab of ["History", "Hall"]) {
      await openTab(desk, tab);
      await desk.locator(".journal-entry, .hall-card").first().waitFor();
      await assertDated(desk);
    }
  });

  await t.test("the report tells the stories, and lists the games off the map", async () => {
    const report = await browser.open(campaign.page("report"), inZone);
    await see(report, STORY, ".report-annal");
    await see(report, "12–7", ".report-battles");
    await assertDated(report);
    await tap(report, "Spreadsheets");
    const games = `${await takeFile(report, "Games and stories")}`;
    assert.match(games, /2,"\d{4}-\d\d-\d\d","Off the map",.*,12,"",.*,7,"'=1\+1 <b>/);
    assert.match(`${await takeFile(report, "Battles")}`, /\n"\d{4}-\d\d-\d\d \d\d:\d\d",/);
    const commanders = `${await takeFile(report, "Commanders")}`.split("\n");
    assert.match(
      commanders.find((row) => row.includes(player("b1"))),
      /,1,0,0,/,
    );
  });
});

test("the editor's deadlines keep their hour across summer time and a holiday", async (t) => {
  t.after(() => browser.closePages());
  const page = await openAsOrganiser(browser, server, "/vega-prepare", {
    timezoneId: "Europe/Paris",
  });
  await giveFile(page, "hall.json", JSON.stringify({ ...HALL_FILE, settings: { period_s: 600 } }));
  await goToStep(page, "Rules");
  await page.getByText("Make it your own").click();
  await page.getByLabel("Play over weeks").check();
  await field(page, "First deadline").fill("2098-03-20T20:00");
  await field(page, "Rounds").fill("2");
  await tap(page, "Leave out Thu, Mar 27, 20:00");
  const ofAHall = page.getByRole("heading", { name: /^(Pace|Opening hours)$/ });
  await until(async () => (await ofAHall.count()) === 0, "the hall's settings to go");
  const { settings } = JSON.parse(await takeFile(page, "Download"));
  assert.deepEqual(settings.season.deadlines.slice(0, 2), [
    "2098-03-20T20:00+01:00",
    "2098-04-03T20:00+02:00",
  ]);
  assert.deepEqual([settings.time_zone, settings.period_s], ["Europe/Paris", undefined]);
});

test("the phone of plain Vega III fetches nothing of the season", async (t) => {
  t.after(() => browser.closePages());
  const page = await tablet(await server.create(HALL_FILE), "r1");
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(
    fetched.filter((name) => /\.js$/.test(name) && /season|chunk/.test(name)),
    [],
  );
  assert.ok(fetched.some((name) => name.endsWith("vega-play.js")));
});
