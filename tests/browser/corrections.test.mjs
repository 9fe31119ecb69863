// A referee mends the history from the desk, and every screen follows.
import assert from "node:assert/strict";
import test from "node:test";
import {
  assertAccessible,
  assertNoOverflow,
  assertTargets,
  launchBrowser,
  PHONE,
} from "../support/browser.mjs";
import { example, startServer, until } from "../support/server.mjs";
import {
  button,
  carry,
  confirm,
  gone,
  HALL_FILE,
  place,
  see,
  startRound,
  tap,
} from "../support/tablet.mjs";
import { openWall } from "../support/wall.mjs";

const [RED, BLUE, GREEN] = HALL_FILE.alliances.map(({ name }) => name);
const nameOf = (id) => HALL_FILE.armies.find((army) => army.id === id).name;
const [MINUTE, HOUR] = [60_000, 3_600_000];
const reason = "Setting the scene";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const played = [];

function scene(play, make = () => server.create(HALL_FILE)) {
  return async () => {
    const campaign = await make();
    played.push(campaign);
    await play(campaign).finally(browser.closePages);
  };
}

async function openHistory(campaign, options, who = "referee") {
  const page = await browser.open(campaign.page("referee?tab=history", who), options);
  await page.locator(".journal-entry").first().waitFor();
  return page;
}

const row = (page, seq) => page.locator(`.journal-entries > [data-seq="${seq}"]`);
const act = (page, seq, name) => row(page, seq).getByRole("button", { name }).first().click();
const foresee = (page, words) => see(page, words, ".consequences");
const listed = (page) =>
  page
    .locator(".journal-entries > li")
    .evaluateAll((rows) => rows.map((each) => +each.dataset.seq));
const advance = (campaign, minutes) => campaign.do({ type: "advance", seconds: minutes * 60 });

async function confirmWhenPreviewed(page) {
  await page.locator(".confirm-correction[aria-disabled=false]").waitFor();
  await page.locator(".consequences").scrollIntoViewIfNeeded();
  await confirm(page);
}

async function assertWellMade(page) {
  await assertNoOverflow(page);
  await assertTargets(page);
  await assertAccessible(page);
}

/** The game alone: a corrected campaign has another journal and log than one played rightly. */
async function stateOf(campaign) {
  const { seq, log, ...state } = await campaign.view();
  return state;
}

/** Red attacks Blue's CT with 24 PX and loses. What is stolen becomes PP at once. */
async function loseOnCentre(campaign, vp) {
  await place(campaign, { b1: "1", r2: "2" });
  await campaign.do({ type: "adjust", alliance: "blue", by: 13, reason });
  await carry(campaign, "r1", 24);
  await place(campaign, { r1: "1" });
  return campaign.do({ type: "result", zone: "1", vp });
}

await test(
  "a result whose spoils have become PP is mended, and the projector and a tablet follow",
  scene(async (campaign) => {
    const seq = await loseOnCentre(campaign, { red: 500, blue: 900 });
    await advance(campaign, 90);
    const mistaken = await stateOf(campaign);
    const wall = await openWall(browser, campaign);
    const tablet = await browser.open(campaign.page("play", "r1"), { viewport: PHONE });
    const desk = await openHistory(campaign);
    const everyScreenShows = async (pp, px) => {
      await see(wall, new RegExp(`^${pp}`), `.ranking li:has-text("${BLUE}") .ranking-pp`);
      await see(tablet, new RegExp(`^${px}$`), ".play-purse");
    };
    await everyScreenShows(25, 12);

    await act(desk, seq, "Amend");
    assert.equal(await desk.getByLabel(`VP of ${RED}`).inputValue(), "500");
    assert.equal(await desk.getByLabel(`VP of ${BLUE}`).inputValue(), "900");
    await desk.getByLabel(`VP of ${RED}`).fill("800");
    await desk.getByLabel("Reason for the correction").fill("An 8 read as a 5");
    await foresee(desk, `${BLUE}: 25 PP becomes 19`);
    await foresee(desk, `${nameOf("r1")}: 12 PX becomes 18`);
    await foresee(desk, "Players have already seen things that will be taken back");
    await foresee(desk, /beat .* by 400\sVP/);
    await tap(desk, /^Show \d more/);
    await foresee(desk, /−12\sPX · Lost in a defeat/);
    await assertWellMade(desk);
    assert.deepEqual(await stateOf(campaign), mistaken, "a preview changes nothing");
    await desk.locator(".confirm-correction").dblclick();
    await gone(desk, "dialog");

    await everyScreenShows(19, 18);
    await see(wall, "A referee made a correction");
    assert.doesNotMatch(JSON.stringify(await campaign.view("public")), /read as a 5/);
    const { seq: correction } = await campaign.view();
    assert.equal(correction, seq + 2, "two presses make one correction");
    await row(desk, seq).getByText(`Amended by no. ${correction}`).waitFor();
    await row(desk, correction).getByText("Reason: An 8 read as a 5").waitFor();
    const rightly = await server.create(HALL_FILE);
    await loseOnCentre(rightly, { red: 800, blue: 900 });
    await advance(rightly, 90);
    assert.deepEqual(await stateOf(campaign), await stateOf(rightly));

    await act(desk, correction, "Undo");
    await foresee(desk, `${BLUE}: 19 PP becomes 25`);
    await confirmWhenPreviewed(desk);
    await everyScreenShows(25, 12);
    assert.deepEqual(await stateOf(campaign), mistaken);
  }),
);

await test(
  "undo goes back entry by entry, and a void across a collector's hour restores that hour",
  scene(async (campaign) => {
    await place(campaign, { r1: "3" });
    await place(campaign, { r1: "space" });
    await advance(campaign, 50);
    const capture = await campaign.do({ type: "place", army: "b1", to: "3", reason });
    await advance(campaign, 20);
    const captured = await stateOf(campaign);
    await carry(campaign, "g1", 4);
    await carry(campaign, "g2", 7);
    const desk = await openHistory(campaign);
    for (const words of ["7 PX becomes 0", "4 PX becomes 0"]) {
      await tap(desk, "Undo the last entry");
      await foresee(desk, words);
      await desk.keyboard.press("Enter");
      await gone(desk, "dialog");
    }
    assert.deepEqual(await stateOf(campaign), captured);

    await act(desk, capture, "Void");
    await foresee(desk, `held by ${RED} instead of ${BLUE}`);
    await foresee(desk, "stock of 0 PX becomes 5");
    await foresee(desk, "next production in 50 min instead of 40 min");
    await confirmWhenPreviewed(desk);
    const { owner, stock, next_ms } = (await campaign.view()).zones[3];
    assert.deepEqual({ owner, stock, next_ms }, { owner: "red", stock: 5, next_ms: 2 * HOUR });

    await act(desk, capture, "Restore");
    await confirmWhenPreviewed(desk);
    assert.deepEqual(await stateOf(campaign), captured);
  }),
);

/** 10 PX go from r1 to r2, which hands 6 to r3 and 4 to r4. Returns the first gift's row. */
async function chainOfGifts(campaign) {
  const give = (army, to, px) => campaign.do({ type: "give", army, to, px, out_of_turn: true });
  await carry(campaign, "r1", 10);
  const first = await give("r1", "r2", 10);
  await give("r2", "r3", 6);
  await give("r2", "r4", 4);
  return first;
}

async function purses(campaign) {
  const { armies } = await campaign.view();
  return ["r1", "r2", "r3", "r4"].map((id) => armies[id].px);
}

await test(
  "conflicts are told in words, and each is amended or voided within the one correction",
  scene(async (campaign) => {
    const first = await chainOfGifts(campaign);
    const desk = await openHistory(campaign);
    const conflict = (id) =>
      desk.locator(".conflict", {
        has: desk.locator(".journal-entry-title", { hasText: nameOf(id) }),
      });
    const decide = (id, name) => conflict(id).getByRole("button", { name }).click();
    const amount = desk.getByLabel("PX", { exact: true });

    await act(desk, first, "Amend");
    await amount.fill("3");
    await foresee(desk, "2 later entries would no longer be legal");
    await conflict("r3").getByText("There are not enough PX.").waitFor();
    await desk.locator(".confirm-correction").click({ force: true });
    await decide("r4", "Void");
    await foresee(desk, "1 later entry would no longer be legal");

    await amount.fill("9");
    await gone(desk, ".conflict[data-settled=true]");
    await amount.fill("2");
    await foresee(desk, "2 later entries would no longer be legal");
    await decide("r3", "Amend");
    await conflict("r3").getByRole("alert").getByText("There are not enough PX.").waitFor();
    await assertWellMade(desk);
    // What the giver would carry after the correction, not the 10 PX that it had.
    await decide("r3", "All (2)");
    await decide("r4", "Void");
    await foresee(desk, `${nameOf("r3")}: 6 PX becomes 2`);
    await confirmWhenPreviewed(desk);
    assert.deepEqual(await purses(campaign), [8, 0, 2, 0]);
    assert.equal((await campaign.view()).seq, first + 3);

    await tap(desk, "Undo the last entry");
    await confirmWhenPreviewed(desk);
    assert.deepEqual(await purses(campaign), [0, 0, 6, 4]);

    await act(desk, first, "Void");
    await desk.getByLabel("Void them all").check();
    await foresee(desk, "2 later entries will be voided too");
    await confirmWhenPreviewed(desk);
    assert.deepEqual(await purses(campaign), [10, 0, 0, 0]);
  }),
);

/** Gives the amendments of the correction that the desk sends. */
async function confirmAmendments(desk) {
  const sent = desk.waitForRequest((request) => request.url().endsWith("/commands"));
  await confirmWhenPreviewed(desk);
  return (await sent).postDataJSON().corrections.map(({ command }) => command);
}

await test(
  "a conflict's form sends what it shows, says what it leaves out, and keeps it all across kinds",
  scene(async (campaign) => {
    await place(campaign, { r1: "7", g1: "7" });
    const first = await campaign.do({ type: "result", zone: "7", vp: { green: 600, red: 1000 } });
    await place(campaign, { b1: "7" });
    const { number } = (await campaign.view()).battles[7];
    await campaign.do({
      type: "result",
      zone: "7",
      vp: { blue: 900, red: 500 },
      if_battle: number,
    });
    const desk = await openHistory(campaign);
    await act(desk, first, "Amend");
    await desk.getByLabel(`VP of ${GREEN}`).fill("1 200");
    const conflict = desk.locator(".conflict");
    await conflict.getByRole("button", { name: "Amend" }).click();
    await see(desk, `Left out, as it does not apply here: VP of ${RED}.`, ".conflict");
    await conflict.getByLabel(`VP of ${GREEN}`).fill("500");

    await conflict.getByLabel("Kind").selectOption("concede");
    assert.equal(await conflict.getByLabel("Table").inputValue(), "7");
    await conflict.getByLabel("Kind").selectOption("result");
    assert.equal(await conflict.getByLabel(`VP of ${BLUE}`).inputValue(), "900");
    assert.deepEqual(await confirmAmendments(desk), [
      { type: "result", zone: "7", vp: { green: 1200, red: 1000 } },
      { type: "result", zone: "7", vp: { blue: 900, green: 500 } },
    ]);
    assert.equal((await campaign.view()).zones[7].owner, "blue");
  }),
);

await test(
  "spectators, retreats, shares and recovered PX of armies that are no longer there are not sent",
  scene(async (campaign) => {
    const zone = "3";
    await place(campaign, { r3: "4", r1: zone, r2: zone, g1: zone });
    const first = await campaign.do({ type: "result", zone, vp: { green: 600, red: 1000 } });
    await place(campaign, { b1: zone });
    const begin = await campaign.do({ type: "begin", zone, spectators: ["r2"] });
    const result = await campaign.do({
      ...{ type: "result", zone, vp: { blue: 400, red: 500 }, recovered: { r1: 2, b1: 3 } },
      shares: { r1: 0 },
    });
    await place(campaign, { b2: zone });
    const last = await campaign.do({
      type: "result",
      zone,
      vp: { blue: 900, red: 100 },
      retreats: { r1: "4" },
    });
    const desk = await openHistory(campaign);
    await act(desk, first, "Amend");
    await desk.getByLabel(`VP of ${GREEN}`).fill("1200");
    const amend = async (seq, vp) => {
      const conflict = desk.locator(".conflict", { hasText: `no. ${seq} ` });
      await conflict.getByRole("button", { name: "Amend" }).click();
      await conflict.getByText(/^Left out/).waitFor();
      if (vp) await conflict.getByLabel(`VP of ${GREEN}`).fill(vp);
      await desk.locator(".consequences > [aria-busy=false]").waitFor();
    };
    await amend(begin);
    await amend(result, "500");
    await amend(last, "100");
    const [, begun, ...results] = await confirmAmendments(desk);
    assert.deepEqual(begun.spectators ?? [], []);
    assert.deepEqual(results, [
      { type: "result", zone, vp: { blue: 400, green: 500 }, recovered: { b1: 3 } },
      { type: "result", zone, vp: { blue: 900, green: 100 } },
    ]);
  }),
);

await test(
  "a move's conflict says where the army now stands, and can become a placing",
  scene(async (campaign) => {
    const landing = await campaign.do({ type: "place", army: "r1", to: "3", reason });
    await campaign.do({ type: "move", army: "r1", to: "6", out_of_turn: true });
    const desk = await openHistory(campaign);
    await act(desk, landing, "Amend");
    await desk.getByLabel("To", { exact: true }).selectOption("7");
    await see(desk, /Position of .*Marais Acides/, ".conflict");
    const conflict = desk.locator(".conflict");
    await conflict.getByRole("button", { name: "Amend" }).click();
    await conflict.getByLabel("Kind").selectOption("place");
    await conflict.getByLabel("Reason").fill("Airlift");
    const [, placing] = await confirmAmendments(desk);
    assert.deepEqual(placing, { type: "place", army: "r1", to: "6", reason: "Airlift" });
  }),
);

await test(
  "a preview that the journal has overtaken is shown again, and never confirmed blind",
  scene(async (campaign) => {
    const award = (by) => campaign.do({ type: "adjust", alliance: "blue", by, reason });
    const seq = await award(6);
    const desk = await openHistory(campaign);
    await act(desk, seq, "Void");
    await foresee(desk, "6 PP becomes 0");
    await award(10);
    await foresee(desk, "16 PP becomes 10");
    await foresee(desk, "The campaign has moved on");

    // Another referee's entry reaches the server while the confirmation is on its way.
    const overtake = async (route) => {
      await award(9);
      await route.continue();
    };
    await desk.route("**/commands", overtake, { times: 1 });
    const refusal = desk.waitForResponse((answer) => answer.status() === 409);
    await desk.locator(".confirm-correction").click();
    assert.equal((await (await refusal).json()).code, "stale");
    await foresee(desk, "25 PP becomes 19");
    assert.equal((await campaign.view()).alliances.blue.pp, 25);
    await confirmWhenPreviewed(desk);
    assert.equal((await campaign.view()).alliances.blue.pp, 19);
  }),
);

await test(
  "a forgotten night is found and taken off the clock, in French on a phone",
  scene(async (campaign) => {
    await place(campaign, { r1: "3" });
    await advance(campaign, 90);
    await advance(campaign, 600);
    await campaign.do({ type: "take", army: "r1", out_of_turn: true });
    const desk = await openHistory(campaign, { viewport: PHONE, locale: "fr-FR" });
    await assertWellMade(desk);
    await tap(desk, "L’horloge a tourné la nuit");
    await see(desk, "L’horloge reculera de 10 h 00.");
    await foresee(desk, "T+11:30 devient T+1:30");
    await foresee(desk, "55 PX devient 5");
    await assertWellMade(desk);

    await desk.getByRole("radio", { name: "Temps de campagne" }).check();
    await desk.getByLabel("Reprise du jeu").fill("1:00");
    await foresee(desk, "La reprise doit suivre l’arrêt.");
    await desk.getByLabel("Reprise du jeu").fill("10h30");
    await foresee(desk, "T+11:30 devient T+2:30");

    await desk.locator(".dialog-body").evaluate((body) => body.scrollTo(0, 0));
    await button(desk, "Confirmer").click();
    await until(() => desk.locator(".dialog-body").evaluate((body) => body.scrollTop > 0));
    assert.equal(
      (await campaign.view()).armies.r1.px,
      55,
      "the first press shows the consequences",
    );
    await confirm(desk);
    const { clock, armies, zones } = await campaign.view();
    assert.deepEqual([clock.now_ms, armies.r1.px, zones[3].next_ms], [150 * MINUTE, 10, 3 * HOUR]);
  }),
);

await test(
  "after the end a result can still be amended, or voided along with the end",
  scene(async (campaign) => {
    const seq = await loseOnCentre(campaign, { red: 500, blue: 900 });
    await campaign.do({ type: "finish" });
    const desk = await openHistory(campaign);
    await act(desk, seq, "Amend");
    await desk.getByLabel(`VP of ${RED}`).fill("1000");
    await foresee(desk, `${RED}: 0 PP becomes 24 · rank 2 becomes 1`);
    await confirmWhenPreviewed(desk);
    const { finished, alliances } = await campaign.view();
    assert.deepEqual([finished, alliances.red.rank, alliances.blue.pp], [true, 1, 13]);

    await act(desk, seq, "Void");
    await see(desk, "A battle is still open.", ".conflict");
    await desk.locator(".conflict").getByRole("button", { name: "Void" }).click();
    await foresee(desk, "Campaign: is no longer over");
    await confirmWhenPreviewed(desk);
    const reopened = await campaign.view();
    assert.deepEqual([reopened.finished, reopened.battles[1].attacker], [false, "red"]);
  }),
);

/** As `datetime-local` takes it in India, which is 5:30 ahead all year. */
const inIndia = (wall_ms) => new Date(wall_ms + 5.5 * HOUR).toISOString().slice(0, 16);

await test(
  "in a full hall, entries are found, the past is seen, and a late entry lands at its time of day",
  scene(
    async (campaign) => {
      await campaign.issue("referee", "Zoé");
      const hers = await campaign.do(
        { type: "adjust", zone: "6", by: 1, reason: "Dé cassé" },
        "Zoé",
      );
      const prepare = (context) => context.clock.setSystemTime(Date.now() - 3 * HOUR);
      const desk = await openHistory(campaign, { timezoneId: "Asia/Kolkata", prepare });
      const { entries } = await campaign.get("history?limit=20000");
      const expect = async (wanted) => {
        const seqs = wanted.map(({ seq }) => seq).slice(0, 40);
        assert.ok(seqs.length > 0);
        await until(async () => `${await listed(desk)}` === `${seqs}`, `entries ${seqs}`);
        await tap(desk, "Clear the filters");
      };
      await assertNoOverflow(desk);
      await tap(desk, "Show older entries");
      await until(async () => (await listed(desk)).length === 120);

      const results = entries.filter(({ command }) => command.type === "result");
      const oldest = results.at(-1);
      const { zone } = oldest.command;
      const fighters = ({ events }) => events.find(({ commanders }) => commanders).commanders;
      const [army] = Object.keys(fighters(oldest));
      await desk.getByLabel("Kind").selectOption("result");
      await desk.getByLabel("Table").selectOption(zone);
      await desk.getByLabel("Army").selectOption(army);
      await expect(results.filter((each) => each.command.zone === zone && fighters(each)[army]));
      await desk.getByLabel("Entered by").selectOption("Zoé");
      await expect([{ seq: hers }]);
      await desk.getByLabel("Search").fill("DE casse vitrifiees");
      await expect([{ seq: hers }]);

      await desk.getByLabel("Search").fill(`result no. ${oldest.seq}`);
      await act(desk, oldest.seq, "See the campaign just before");
      await see(desk, `Just before no. ${oldest.seq}`);
      await desk.locator(".past .chart-plate").first().waitFor();
      await desk.getByRole("slider").fill("200");
      const then = await campaign.get(`past?at_ms=${200 * MINUTE}`);
      await see(desk, `Round ${then.round.number}`, ".past-accounts");
      await see(desk, `${BLUE} ${then.alliances.blue.pp} PP`, ".past-accounts");
      const { wall_ms } = await campaign.get(`clock?at_ms=${200 * MINUTE}`);
      const around = (later) => entries.filter(({ at_ms }) => at_ms > 200 * MINUTE === later);
      assert.ok(around(false)[0].wall_ms <= wall_ms && wall_ms <= around(true).at(-1).wall_ms);
      const box = desk.getByLabel("Go to a time of day");
      await until(async () => (await box.inputValue()) === inIndia(wall_ms), "one moment shows");
      await tap(desk, "Close");

      await tap(desk, "Late entry");
      const when = desk.getByLabel("When did it happen?");
      await when.fill(inIndia(Date.now() + HOUR));
      await see(desk, "That is in the future.");
      // The device thinks that this is still to come.
      const near = entries.find(({ at_ms }) => at_ms < 5 * HOUR);
      await when.fill(inIndia(near.wall_ms));
      await desk.getByLabel("What happened?").selectOption("adjust");
      await foresee(desk, "Fill in the form");
      await desk.getByRole("radio", { name: "Alliance" }).check();
      await desk.locator("dialog select[required]").selectOption("blue");
      await desk.locator("dialog [role=spinbutton]").fill("5");
      await desk.getByLabel("Reason", { exact: true }).fill("Best painted army");
      const { pp } = (await campaign.view()).alliances.blue;
      await foresee(desk, `${BLUE}: ${pp} PP becomes ${pp + 5}`);
      await confirmWhenPreviewed(desk);
      const late = (await campaign.get("history?text=painted")).entries.find(
        (each) => each.inserted,
      );
      assert.ok(late.at_ms >= near.at_ms && late.at_ms < near.at_ms + MINUTE, `${late.at_ms}`);
      await desk.getByLabel("Search").fill("painted");
      await see(desk, /^Entered late$/, ".journal-entries");
      await campaign.do({ type: "pause" });
    },
    () => server.midGame(HALL_FILE, { running: true }),
  ),
);

await test("each game's history names its own kinds of entry, the server's included", async () => {
  const { rulesets } = await server.must("GET", "/rulesets");
  const foreign = { "twilight-mail": "orders", "twilight-forum": "pick_race" };
  for (const { name: ruleset, examples } of rulesets) {
    const { commands } = await server.must("GET", `/rulesets/${ruleset}`);
    const own = commands.filter(({ who }) => who === "system").map(({ name }) => name);
    for (const name of examples) {
      const campaign = await server.create(example(name));
      const desk = await browser.open(campaign.page("referee", "referee"));
      await desk.getByRole("tab", { name: "History" }).click();
      const kinds = await desk
        .getByLabel("Kind")
        .evaluate(({ options }) => [...options].map(({ value, text }) => [value, text]));
      const types = kinds.map(([type]) => type);
      assert.ok(
        [...own, "outage", "adjust"].every((type) => types.includes(type)),
        name,
      );
      assert.ok(!types.includes(foreign[name]), name);
      assert.deepEqual(
        kinds.filter(([type, text]) => type === text),
        [],
      );
      await browser.closePages();
    }
  }
});

await test(
  "what the server did by itself is told in the reader's language",
  scene(async (campaign) => {
    await campaign.do({ type: "plan", army: "r1", to: "stay" });
    await campaign.do({ type: "start" });
    await startRound(campaign, ["r1"]);
    await until(async () => (await campaign.get("history?type=stay")).entries.length);
    await campaign.do({ type: "pause" });
    const desk = await openHistory(campaign, { locale: "fr" });
    await see(desk, "Reste sur place, comme prévu", ".journal-entries");
  }),
);

await test("every corrected campaign is the same after a restart", async () => {
  await browser.close();
  const views = () => Promise.all(played.map((campaign) => campaign.view()));
  const before = await views();
  await server.restart();
  assert.deepEqual(await views().finally(() => server.close()), before);
});
