// Every screen of the player's page: accessible, large enough to touch, light, and safe with names.
import assert from "node:assert/strict";
import test from "node:test";
import {
  assertAccessible,
  assertNoOverflow,
  assertTargets,
  PHONE,
  TABLET,
} from "../support/browser.mjs";
import {
  button,
  carry,
  confirm,
  gone,
  HALL_FILE,
  openHall,
  place,
  see,
  startRound,
  tap,
  vacate,
} from "../support/tablet.mjs";

const { server, browser, tablet, scene, close } = await openHall();

async function inspect(page) {
  await gone(page, "[aria-busy=true]");
  await assertAccessible(page);
  await assertTargets(page);
  await assertNoOverflow(page);
}

/** Calls `look` at each tab, form and stage of a battle. Controls are found in either language. */
async function tour(campaign, page, look) {
  const form = async (name) => {
    await tap(page, name);
    await page.locator("dialog").waitFor();
    await look(page);
  };
  const leave = () => page.keyboard.press("Escape");
  const tabs = page.locator(".play-tabs").getByRole("tab");
  for (let index = (await tabs.count()) - 1; index >= 0; index--) {
    await tabs.nth(index).click();
    await gone(page, "text=/^(Loading|Chargement)/");
    await look(page);
  }
  for (const name of [/^(Help|Aide)/, /^(Ship|Expédier)/, /^(Ask for|Demander une)/])
    await form(name).then(leave);
  await form(/^(Move|Se déplacer)$/);
  await page.locator('[data-to="4"]').click();
  await look(page);
  await confirm(page);

  await place(campaign, { r9: "3", b1: "3" });
  await form(/^(Retreat|Se replier)$/).then(leave);
  await campaign.do({ type: "begin", zone: "3" });
  await form(/^(Enter the|Saisir le) score$/).then(leave);
  await form(/^(Give up|Abandonner)$/).then(leave);
  const vp = { red: 450, blue: 1200 };
  await campaign.do({ type: "submit", army: "b1", zone: "3", vp }, "b1");
  await button(page, /^(I agree|J’accepte)$/).waitFor();
  await look(page);
  await campaign.do({ type: "result", zone: "3", vp });
  await page.locator(".play-aftermath.tone-danger li").waitFor();
  await look(page);
}

/** It is r9's turn, on a spaceport. */
async function stage(campaign) {
  await vacate(campaign, Object.keys((await campaign.view()).battles));
  await vacate(campaign, ["3", "4", "5"]);
  await place(campaign, { r9: "5", r1: "5" });
  await carry(campaign, "r9", 17);
  await campaign.do({ type: "settings", turn_s: 90, reason: "Faster rounds" });
  await startRound(campaign, ["r9"]);
  return campaign;
}

const LOOKS = [
  ["a phone, in French and dark", { viewport: PHONE, locale: "fr-FR" }, "dark", 1],
  ["a tablet, in English and light", { viewport: TABLET }, "light", 2],
];
for (const [name, options, theme, seed] of LOOKS) {
  await test(
    `${name}: no serious axe finding, 44 px targets, nothing spills`,
    scene(async () => {
      const campaign = await stage(await server.midGame(HALL_FILE, { seed }));
      await tour(campaign, await tablet(campaign, "r9", { ...options, theme }), inspect);
      const join = await browser.open(`${server.url}/join`, { ...options, theme });
      await join.getByRole("textbox").waitFor();
      await inspect(join);
    }),
  );
}

await test(
  "names made of markup show as text",
  scene(async () => {
    const markup = `<img src=x onerror="throw 1">{px}$&`;
    const rename = (entry) => ({
      ...entry,
      name: markup,
      ...(entry.commander && { commander: markup }),
    });
    const file = rename(HALL_FILE);
    for (const list of ["alliances", "planets", "zones", "armies"])
      file[list] = file[list].map(rename);
    const campaign = await stage(await server.create(file));
    await campaign.do({ type: "adjust", army: "r9", by: 1, reason: markup });
    const page = await tablet(campaign, "r9");
    await tour(campaign, page, async () => {
      assert.equal(await page.locator("img").count(), 0);
      assert.equal(await page.locator("h1").innerText(), `${markup} (${markup}) #9`);
    });
    await see(page, `${markup} beat ${markup} on ${markup} (table 3) by 750 VP`);
  }),
);

await test(
  "a turn can be played by keyboard alone",
  scene(async (campaign) => {
    await startRound(campaign, ["r1"]);
    const page = await tablet(campaign, "r1");
    const press = async (control) => {
      await control.click({ trial: true });
      for (let tabs = 0; !(await control.evaluate((it) => it === document.activeElement)); tabs++) {
        assert.ok(tabs < 20, `Tab does not reach ${control}`);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    };
    await press(button(page, "Move"));
    await press(page.locator('[data-to="2"]'));
    await press(button(page, "Move here"));
    await see(page, "Faubourgs de Cendre (table 2)", ".play-title");
  }),
);

await test(
  "the language and the theme change at once, and are kept",
  scene(async (campaign) => {
    const page = await tablet(campaign, "r1");
    await tap(page, "Help and settings");
    await page.getByRole("radio", { name: "Light" }).check();
    await page.getByRole("radio", { name: "Français" }).check();
    await see(page, "Comment gagner");
    await page.reload();
    await see(page, "En attente de la première manche");
    assert.equal(await page.locator("html[lang=fr][data-theme=light]").count(), 1);
  }),
);

for (const locale of ["en-GB", "fr-FR"]) {
  await test(
    `the whole page in ${locale}, chart and fonts included, is under 120 KB as it is sent`,
    scene(async (campaign, t) => {
      const files = [];
      const prepare = (context) =>
        context.on("request", (request) => request.url().includes("/api/") || files.push(request));
      const page = await tablet(campaign, "r1", { viewport: TABLET, prepare, locale });
      await page.locator(".chart-plate").first().waitFor();
      await page.evaluate(() =>
        Promise.all([...document.fonts].map((font) => font.load())).then(() => 0),
      );
      const sizes = await Promise.all(files.map((request) => request.sizes()));
      const total = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
      t.diagnostic(`${total} bytes in ${files.length} files`);
      assert.equal(files.filter((request) => request.resourceType() === "font").length, 3);
      const words = files.map((request) => request.url()).filter((url) => url.endsWith(".json"));
      assert.deepEqual(
        words.map((url) => url.slice(-7, -5)),
        [locale.slice(0, 2)],
      );
      assert.ok(sizes.every(({ responseBodySize }) => responseBodySize > 0));
      assert.ok(total < 120_000, `${total} bytes`);
    }),
  );
}

await test(
  "a page whose words were lost on the way shows nothing wordless, and starts once they come",
  scene(async (campaign) => {
    const prepare = (context) => context.route("**/*.json", (route) => route.abort(), { times: 1 });
    const page = await tablet(campaign, "r1", { prepare });
    assert.equal(await page.getByRole("tab").first().innerText(), "Orders");
  }),
);

await close();
