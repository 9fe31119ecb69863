// Three players take a game by mail from the first roll to the second round; then the GM's desk.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import test from "node:test";
import {
  assertAccessible,
  assertNoOverflow,
  assertTargets,
  launchBrowser,
  PHONE,
} from "../support/browser.mjs";
import { example, startServer } from "../support/server.mjs";
import {
  button,
  finish,
  mainButton,
  playUntil,
  setScene,
  withoutSettling,
} from "../support/twilight.mjs";

const PLAYERS = ["ada", "bruno", "clara"];
const tab = (page, name) => page.getByRole("tab", { name }).click();
const cell = (page, id) => page.locator(`[data-cell="${id}"]`);

async function confirm(page, fields = {}) {
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(fields))
    await dialog.getByLabel(label, { exact: true }).fill(value);
  await finish(button(dialog, "Confirm"));
}

async function assertFit(page) {
  await assertNoOverflow(page);
  await assertTargets(page);
}

test("Twilight by mail in Chromium", async (t) => {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  t.after(() => browser.close().finally(() => server.close()));
  const campaign = await server.create(example("twilight-mail"));
  const pages = {};
  for (const id of PLAYERS)
    pages[id] = await browser.open(campaign.page("play", id), {
      viewport: PHONE,
      prepare: withoutSettling,
    });
  const { ada, bruno } = pages;
  const seen = new Set();
  const each = async (page, { stage }) => {
    if (!seen.has(stage)) await assertFit(page);
    seen.add(stage);
  };
  const play = (done, own) => playUntil(campaign, pages, done, { each, ...own });
  const logged = async (type) => (await campaign.get(`log?type=${type}`)).lines;

  await t.test("the set-up, with a race drawn blind and a position bought", async () => {
    const drawn = [];
    await play(({ phase }) => phase === "strategy", {
      race_pick: (page, _, who) => who === "ada" && finish(button(page, "Draw blind")),
      async race_draw(page, { legal, items }) {
        const { name } = items[legal.keep_race.item];
        drawn.push(name);
        await page.getByRole("heading", { name }).waitFor();
        await bruno.getByText("A secret race").waitFor();
        assert.equal(await bruno.getByText(name).count(), 0);
        await finish(
          legal.keep_race.redraws
            ? page.getByRole("button", { name: "Put it back" })
            : mainButton(page),
        );
      },
      async position_auction(page, { legal }, who) {
        const positions = Object.keys(legal.bid_position.systems).sort();
        await cell(page, positions[PLAYERS.indexOf(who)]).click();
        await page.getByLabel("Bid", { exact: true }).fill(who === "ada" ? "3" : "0");
        await finish(mainButton(page));
      },
    });
    const { players, items } = await campaign.view("public");
    assert.equal(drawn.length, 3);
    assert.equal(items[players.ada.race].name, drawn[2]);
    assert.deepEqual((await logged("positions_settled"))[0].goods, { ada: 0, bruno: 3, clara: 3 });
  });

  await t.test("a round with a battle, whose odds are shown before the attack", async () => {
    const { home, target } = await setScene(campaign, "ada", "bruno", { cruiser: 2 });
    const targets = [target, home];
    // Races are drawn at random, and the rulebook's odds are for plain units.
    for (const player of PLAYERS)
      await campaign.do({ type: "set_values", player, changes: {}, reset: true });
    await play(({ round }) => round === 2, {
      async action(page, _, who) {
        if (who !== "ada" || targets.length === 0) return false;
        await cell(page, targets.shift()).click();
        await finish(button(page, "Activate the system"));
      },
      async movement(page, { action }) {
        if (action.systems[0] === home) return false;
        await page.getByLabel("Dreadnoughts").fill("1");
        await page.locator(".tag", { hasText: "41.1%" }).waitFor();
        await page.getByLabel("Fighters").fill("1");
        await page.getByText("There would be more cargo than places for it.").waitFor();
        await button(page.getByRole("group", { name: "Fleet at" }), "All").click();
        await tab(page, "Players");
        await page.reload();
        await tab(page, "Game");
        await page.locator(".odds-attacker", { hasText: ">99.9%" }).waitFor();
        assert.equal(await page.getByLabel("Dreadnoughts").inputValue(), "2");
        await assertAccessible(page);
        await finish(button(page, "Move the units"));
      },
      async landing(page, { action }) {
        if (action.systems[0] === home) return false;
        await button(page.getByRole("group", { name: "Outpost" }), "All").click();
        await page.locator(".odds-attacker", { hasText: "%" }).waitFor();
        await finish(button(page, "Land"));
      },
      async production(page, { action }) {
        if (action.systems[0] !== home) return false;
        await page.getByLabel("Infantry").fill("2");
        await page.getByText("Price 1:").waitFor();
        await finish(button(page, "Build"));
      },
    });

    const [battle] = await logged("battle_began");
    assert.deepEqual([battle.attacker, battle.defender, battle.system], ["ada", "bruno", target]);
    assert.deepEqual((await logged("produced"))[0].units, { infantry: 2 });
    for (const stage of ["pds_fire", "battle_roll", "secondary", "claims", "redistribution"])
      assert.ok(seen.has(stage), stage);
  });

  await pages.clara.close();
  const gm = await browser.open(campaign.page("referee", "referee"));

  await t.test("a message reaches the GM alone, as text, and is answered", async () => {
    await tab(ada, "Messages");
    await button(ada, "Write to the GM").click();
    await ada.getByLabel("Text").fill("May I?");
    await ada.reload();
    await button(ada, "Write to the GM").click();
    await confirm(ada, { Subject: "<b>Ruling</b>" });
    await button(ada, "Write to the GM").click();
    assert.equal(await ada.getByLabel("Text").inputValue(), "");
    await ada.keyboard.press("Escape");
    await gm.getByRole("tab", { name: "Messages 1" }).click();
    await gm.getByRole("heading", { name: "<b>Ruling</b>" }).waitFor();
    await gm.getByText("May I?").waitFor();
    await button(gm, "Answer").click();
    await confirm(gm, { Text: "You may." });
    await ada.getByText("You may.").waitFor();
    assert.equal((await campaign.get("log?type=message", "bruno")).total, 0);
  });

  await t.test("goods are given to another player, never to oneself", async () => {
    await campaign.do({ type: "adjust", player: "ada", account: "goods", by: 1 });
    await tab(ada, "Private");
    await button(ada, "Give goods").click();
    const receiver = ada.getByLabel("Receiver");
    await receiver.selectOption("Bruno");
    assert.deepEqual(await receiver.locator("option").allTextContents(), ["—", "Bruno", "Clara"]);
    await confirm(ada, { "Trade goods": "1" });
    assert.equal((await logged("goods_given"))[0].to, "bruno");
  });

  await t.test("notes outlast a change of tab and a reload, and hide no newer ones", async () => {
    const notes = ada.getByLabel("Notes");
    await notes.fill("Trust nobody.");
    await tab(ada, "News");
    await ada.reload();
    await tab(ada, "Private");
    assert.equal(await notes.inputValue(), "Trust nobody.");
    await campaign.do({ type: "write_notes", player: "ada", text: "From my laptop" }, "ada");
    await ada.getByText("From my laptop").waitFor();
    assert.equal(await notes.inputValue(), "Trust nobody.");
  });

  const dialog = gm.getByRole("dialog");
  const fleetAt = async (id) => (await campaign.view()).systems[id].space?.clara?.units;
  const place = (system, units) =>
    campaign.do({ type: "set_units", system, player: "clara", units });

  await t.test("a fleet is added to the one that is there", async () => {
    await place("1", { cruiser: 2 });
    await tab(gm, "Board");
    await cell(gm, "1").click();
    await gm.getByText("2 cruisers").waitFor();
    await button(gm, "Add a fleet").click();
    await dialog.getByLabel("Player").selectOption("Clara");
    await assertAccessible(gm);
    await confirm(gm, { Destroyers: "1" });
    assert.deepEqual(await fleetAt("1"), { cruiser: 2, destroyer: 1 });
  });

  await t.test("a ship that leaves while its fleet's form is open is not put back", async () => {
    await button(gm.locator("li", { hasText: "1 destroyer" }), "Set units").click();
    await place("1", { cruiser: 1, destroyer: 1 });
    await dialog.getByLabel("Fighters").fill("3");
    await button(dialog, "Confirm").click();
    await dialog.getByText("Clara now has 1 destroyer and 1 cruiser").waitFor();
    await button(dialog, "Look again").click();
    await confirm(gm, { Fighters: "3" });
    assert.deepEqual(await fleetAt("1"), { cruiser: 1, destroyer: 1, fighter: 3 });
  });

  await t.test("a planet changes hands with its troops only by choice", async () => {
    const planet = "keep";
    await campaign.do({ type: "set_planet", planet, system: "1", name: "Keep", owner: "ada" });
    await campaign.do({ type: "set_units", planet, units: { infantry: 2 } });
    const give = async (from, to, fate) => {
      const row = gm.locator("li", { hasText: new RegExp(`Keep.*${from}.*2\\sinfantry`) });
      await button(row, "Edit a planet").click();
      await dialog.getByLabel("Owner").selectOption(to);
      await dialog.getByText("On the planet: 2 infantry").waitFor();
      if (fate) await dialog.getByLabel(fate).check();
      await confirm(gm);
      const { owner, units } = (await campaign.view()).planets[planet];
      return [owner, units];
    };
    assert.deepEqual(await give("Ada", "—", "They go to"), [undefined, { infantry: 2 }]);
    assert.deepEqual(await give("Neutral", "Bruno"), ["bruno", undefined]);
  });

  await t.test("a refusal names its field in the reader's language", async () => {
    const page = await browser.open(campaign.page("referee", "referee"), { locale: "de-DE" });
    await page.locator(".frame-panel .row button", { hasText: "Anpassen" }).click();
    for (const list of await page.locator("dialog select").all())
      await list.selectOption({ index: 1 });
    await page.getByRole("spinbutton").fill("0");
    await page.locator("dialog [type=submit]").click();
    assert.match(await page.locator("dialog .notice").innerText(), /^Um wie viel: .*nicht 0/);
    await page.close();
  });

  await t.test("the calculator gives the rulebook's odds", async () => {
    await button(gm, "Battle odds").click();
    const [attacker, defender] = ["Attacker", "Defender"].map((name) =>
      gm.getByRole("group", { name }),
    );
    await attacker.getByLabel("Cruisers 7+").fill("0");
    await attacker.getByLabel("Dreadnoughts 5+").fill("1");
    await defender.getByLabel("Cruisers 7+").fill("2");
    await gm.locator(".odds", { hasText: /41\.1%.*14\.1%.*44\.9%/ }).waitFor();
    await gm.keyboard.press("Escape");
  });

  await t.test("once the seed is revealed, the page's own lines check the dice", async () => {
    await campaign.do({ type: "end_game", winner: "ada" });
    await tab(gm, "Game");
    const reveal = button(gm, "Reveal the seed");
    await reveal.dispatchEvent("click", { detail: 2 });
    const warning = gm.getByRole("dialog").getByText("This cannot be undone");
    assert.equal(await warning.count(), 0, "the second half of a double click does nothing");
    await reveal.click();
    await warning.waitFor();
    assert.equal((await campaign.view("public")).dice.seed, undefined);
    await confirm(gm);
    await tab(bruno, "Dice");
    const { dice } = await campaign.view("public");
    const run = async (line) => `${execSync(await line.textContent())}`.trim().split(/\s+/);
    assert.equal((await run(bruno.locator(".proof", { hasText: /^printf/ })))[0], dice.commitment);
    const { faces } = (await logged("rolled")).at(-1);
    assert.deepEqual((await run(bruno.locator("details .proof").first())).map(Number), faces);
  });
});
