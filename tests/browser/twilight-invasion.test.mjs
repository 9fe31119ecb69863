// An invasion by mail through the pages: cargo on the way, mines, bombardment and PDS fire.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import test from "node:test";
import { assertAccessible, assertNoOverflow, launchBrowser, PHONE } from "../support/browser.mjs";
import { copiedBy } from "../support/galaxy.mjs";
import { example, startServer } from "../support/server.mjs";
import { button, finish, hurry, withoutSettling } from "../support/twilight.mjs";

test("an invasion by mail", async (t) => {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  t.after(() => browser.close().finally(() => server.close()));
  const campaign = await server.create(example("twilight-mail"));
  await campaign.do({ type: "open_game" });
  await hurry(campaign, ({ stage, waiting }) => stage === "action" && waiting[0] === "ada");
  const fleet = (system, player, units) => ({ type: "set_units", system, player, units });
  const hold = (planet, owner, units) => [
    { type: "set_planet", planet, owner },
    { type: "set_units", planet, units },
  ];
  const scene = [
    ...["ada", "bruno"].flatMap((player) => [
      { type: "set_values", player, changes: {}, reset: true },
      { type: "add_modifier", player, by: 10, lasts: "game", reason: "Sure" },
    ]),
    fleet("1", "ada", { war_sun: 1 }),
    fleet("9", "bruno", { mine: 1 }),
    ...hold("p130", "ada", { infantry: 5 }),
    ...hold("p96", "bruno", { infantry: 2, pds: 1 }),
    { type: "activate", player: "ada", system: "9" },
  ];
  for (const command of scene) await campaign.do(command);
  const [ada, bruno, gm] = await Promise.all([
    ...["ada", "bruno"].map((id) =>
      browser.open(campaign.page("play", id), { viewport: PHONE, prepare: withoutSettling }),
    ),
    browser.open(campaign.page("referee", "referee")),
  ]);
  await gm.getByRole("tab", { name: "News" }).click();
  await gm.getByText("Bruno: the GM changed the values of units").waitFor();
  await gm.getByRole("tab", { name: "Game" }).click();
  const group = (name) => ada.getByRole("group", { name });
  const roll = async (page, stage, name) => {
    await page.locator(".waiting h2").getByText(stage, { exact: true }).waitFor();
    await finish(button(page, name));
  };

  await button(group("Fleet at Dovova"), "All").click();
  await button(group(/On the way from Dovova.*Joris/), "All").click();
  await assertNoOverflow(ada);
  await finish(button(ada, "Move the units"));
  await bruno.getByRole("spinbutton").fill("0");
  await bruno.getByText("To hold fire, set the dice to 0.").waitFor();
  await button(bruno, "Hold fire").waitFor();
  assert.equal(await bruno.getByText("your loss").count(), 0);
  await roll(bruno, "PDS fire", "Hold fire");
  await roll(bruno, "Mines", "Roll 1 die");
  await group("Zephova").getByLabel("Infantry").fill("4");
  await group("Haldis").getByLabel("Infantry").fill("1");
  await ada.getByText("These odds leave out bombardment and PDS fire.").waitFor();
  await finish(button(ada, "Land"));
  await bruno.getByText("These odds leave out bombardment and PDS fire.").waitFor();
  await bruno.getByText("Landed on Haldis").waitFor();
  await assertAccessible(bruno);
  await button(gm.locator(".inset", { hasText: "Landed on Haldis" }), "Set units").click();
  await gm.getByRole("dialog").getByLabel("Infantry").fill("2");
  await finish(button(gm.getByRole("dialog"), "Confirm"));
  await roll(ada, "Bombardment", "Roll 1 die");
  await roll(bruno, "PDS fire at the landing", "Roll 1 die");
  await roll(ada, "Invasion dice", "Roll 3 dice");
  await roll(bruno, "Invasion dice", "Roll 1 die");
  await gm.getByText(/Ada takes Zephova from Bruno \(destroyed:\s1\sPDS\)/).waitFor();

  const { planets, systems } = await campaign.view();
  assert.deepEqual([planets.p96.units, planets.p128.units], [{ infantry: 2 }, { infantry: 2 }]);
  assert.deepEqual(systems[9].space, { ada: { units: { war_sun: 1 }, damaged: { war_sun: 1 } } });

  await campaign.do({ type: "end_game", winner: "ada" });
  await campaign.do({ type: "reveal_seed" });
  await ada.getByRole("tab", { name: "Dice" }).click();
  await ada.getByText("Check this roll").first().click();
  const line = await copiedBy(ada, "Copy the line");
  const { lines } = await campaign.get("log?type=rolled");
  assert.equal(`${execSync(line)}`, `${lines.at(-1).faces.join("\n")}\n`);
});
