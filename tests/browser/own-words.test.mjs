// A club's own words: typed in the editor, read on every page, and mended at the desk.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNoOverflow, launchBrowser, PHONE } from "../support/browser.mjs";
import { fill, openCommand, openDesk, ready } from "../support/desk.mjs";
import {
  assertWellMade,
  giveFile,
  goToStep,
  openAsOrganiser,
  takeFile,
} from "../support/organiser.mjs";
import { startServer } from "../support/server.mjs";
import { confirm, HALL_FILE, see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const scene = (name, run) => test(name, () => run().finally(browser.closePages));
const box = (page, term, label) =>
  page.getByRole("group", { name: term, exact: true }).getByLabel(label, { exact: true });

async function assertOwnWords(page) {
  const text = await page.locator("body").textContent();
  assert.doesNotMatch(text, /\b(C?PX|PP|CT|[Ss]paceport|[Tt]able)s?\b/);
  await assertNoOverflow(page);
}

const WORDS = {
  en: {
    px: { one: "crown", many: "crwons" },
    pp: { one: "=<b>{n}" },
    ct: { one: "treasury", many: "treasuries" },
    spaceport: { one: "harbour", many: "harbours" },
    space: { one: "the sea", in: "at sea" },
    place: { one: "island", many: "islands" },
    planet: { one: "realm", many: "realms" },
  },
};

await scene("the editor takes each language's words, and shows them in use", async () => {
  const page = await openAsOrganiser(browser, server, "/vega-prepare");
  await giveFile(page, "hall.json", JSON.stringify(HALL_FILE));
  await goToStep(page, "Rules");
  await page.getByText("Make it your own").click();
  await tap(page, "Choose your words");
  await box(page, "PX", "Singular").pressSequentially("gold");
  await see(page, "Your gold has changed: you had 1 gold, and now have 3 gold.");
  await box(page, "Table or zone", "Singular").fill("island");
  await see(page, "Your words", ".findings[aria-busy=false]");
  await box(page, "Table or zone", "Plural").fill("islands");
  await see(page, "You take an island, and hold three islands.");
  await box(page, "CT", "Singular").fill("forge");
  await box(page, "CT", "Singular").fill("");

  await page.locator(".own-words").getByRole("button", { name: "Français" }).click();
  await see(page, "Du gold vous est donné");
  await box(page, "Table ou zone", "Singulier").fill("halle");
  await box(page, "Table ou zone", "Pluriel").fill("halles");
  await box(page, "Table ou zone", "Article").selectOption("la");
  await see(page, "Vous prenez cette halle, la plus grande des trois halles.");
  await assertWellMade(page);
  assert.deepEqual(JSON.parse(await takeFile(page, /fichier de campagne/)).settings.words, {
    en: { px: { one: "gold" }, place: { one: "island", many: "islands" } },
    fr: { place: { one: "halle", many: "halles", feminine: true } },
  });
});

await scene("a phone waits for the club's words, but not for those given during play", async () => {
  const zones = HALL_FILE.zones.map((zone) => ({ ...zone, name: `Skerry ${zone.id}` }));
  const campaign = await server.create({ ...HALL_FILE, zones });
  const lose = (context) => context.route(/\.rare\./, (route) => route.abort());
  const phone = await browser.open(campaign.page("play", "r1"), { viewport: PHONE, prepare: lose });
  await tap(phone, "Help and settings");
  await Promise.all([
    phone.waitForEvent("requestfailed"),
    campaign.do({ type: "settings", words: WORDS, reason: "Ours" }),
  ]);
  assert.ok(await phone.getByRole("dialog").isVisible());

  await Promise.all([phone.reload(), phone.waitForResponse(/own-words/)]);
  await see(phone, "Loading");
  assert.equal(await phone.locator(".play").count(), 0);
  await phone.context().unrouteAll();
  await see(phone, "Crwons");
  await assertOwnWords(phone);
});

await scene("a campaign that began without words is given one at the desk", async () => {
  const campaign = await server.create(HALL_FILE);
  const desk = await openDesk(browser, campaign);
  await desk.keyboard.press("/");
  await desk.getByLabel("A command, an army").fill("words");
  await tap(desk, "The club’s words");
  await box(desk, "PX", "Singular").fill("gold");
  await ready(desk);
  await confirm(desk);
  assert.deepEqual((await campaign.view()).settings.words, { en: { px: { one: "gold" } } });
  await see(await browser.open(campaign.page("report")), "0 gold produced", ".report-figures");
});

await scene("every page speaks the club's words, and a referee mends one", async () => {
  const zones = HALL_FILE.zones.map((zone) => ({ ...zone, name: `Skerry ${zone.id}` }));
  const settings = { ...HALL_FILE.settings, words: WORDS };
  const campaign = await server.midGame({ ...HALL_FILE, zones, settings }, { hours: 3 });
  const phone = await browser.open(campaign.page("play", "r1"), { viewport: PHONE });
  const desk = await openDesk(browser, campaign);
  await see(phone, "Crwons");
  await openCommand(desk, "settings");
  await desk.getByText("The club’s words").click();
  await box(desk, "PX", "Plural").fill("crowns");
  await fill(desk, { Reason: "A typo" });
  await confirm(desk);
  await see(phone, "Crowns");
  await assertOwnWords(phone);
  await assertOwnWords(desk);

  const read = async (name, words) => {
    await browser.closePages();
    const page = await browser.open(campaign.page(name, "referee"));
    await see(page, words);
    await assertOwnWords(page);
    return page;
  };
  await read("map", "=<b>{n}");
  await read("print", "Island sheets");
  const report = await read("report", "Most crowns picked up");
  await tap(report, "Spreadsheets");
  assert.match(`${await takeFile(report, /^Ranking$/)}`, /"'=<b>\{n\}","Islands held"/);
});

await browser.close();
await server.close();
