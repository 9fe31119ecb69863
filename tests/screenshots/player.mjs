// The pictures of docs/player.md and docs/player.fr.md: five phones side by side, in each language.
import { join } from "node:path";
import { PHONE, screenshot } from "../support/browser.mjs";
import { ROOT } from "../support/server.mjs";
import { gone, HALL_FILE, openHall, place, startRound, vacate } from "../support/tablet.mjs";

const GAP = 12;
const PACE = { round_every_s: 600, battle_s: 8100 };
const PICTURES = { "en-GB": "player.jpg", "fr-FR": "player.fr.jpg" };

const { server, browser, tablet, close } = await openHall();

/** The richest red army is about to play, and an enemy waits next door. */
async function stage(campaign) {
  await vacate(campaign, ["3", "4", "6"]);
  const free = Object.entries((await campaign.view()).armies)
    .filter(([, { engaged }]) => !engaged)
    .sort(([, a], [, b]) => b.px - a.px);
  const side = (alliance) =>
    free.filter(([, army]) => army.alliance === alliance).map(([id]) => id);
  const [[me, ally], [enemy]] = [side("red"), side("blue")];
  await place(campaign, { [me]: "6", [enemy]: "4" });
  await campaign.do({ type: "settings", turn_s: 90, ...PACE, reason: "Faster rounds" });
  await campaign.do({ type: "start" });
  return { me, ally, enemy };
}

async function photograph(locale) {
  const campaign = await server.midGame(HALL_FILE);
  const { me, ally, enemy } = await stage(campaign);
  await startRound(campaign, [enemy, ally, me]);
  await campaign.do({ type: "plan", army: me, to: "3" }, me);
  const page = await tablet(campaign, me, { locale });
  const shots = [];
  const shoot = async (tab, awaited) => {
    await page.locator(".play-tabs button").nth(tab).click();
    await page.locator(awaited).first().waitFor();
    await gone(page, ".toasts .notice");
    await page.evaluate(() => document.fonts.ready);
    shots.push((await page.screenshot({ animations: "disabled" })).toString("base64"));
  };
  await page.locator(".play-aftermath button").click();
  await shoot(0, ".play-plan");
  await campaign.do({ type: "unplan", army: me }, me);
  await startRound(campaign, [me]);
  await page.locator(".play-turn").waitFor();
  await shoot(1, "[data-state=lit]");
  await campaign.do({ type: "move", army: me, to: "3", end_turn: true }, me);
  await shoot(2, ".statement");
  await campaign.do({ type: "pair", attacker: enemy, defender: me });
  await shoot(0, ".play-venue");
  await campaign.do({ type: "begin", zone: "3" });
  await campaign.do(
    { type: "submit", army: enemy, zone: "3", vp: { red: 1250, blue: 800 } },
    enemy,
  );
  await shoot(0, ".play-score");
  await browser.closePages();
  return shots;
}

try {
  for (const [locale, name] of Object.entries(PICTURES)) {
    const shots = await photograph(locale);
    const viewport = { ...PHONE, width: shots.length * (PHONE.width + GAP) - GAP };
    const sheet = await browser.open("about:blank", { viewport });
    const images = shots.map((shot) => `<img src="data:image/png;base64,${shot}">`).join("");
    await sheet.setContent(`<body style="margin:0;display:flex;gap:${GAP}px">${images}`);
    await screenshot(sheet, join(ROOT, "docs/images", name), { quality: 85 });
  }
} finally {
  await close();
}
