// Sets the scene for a player's tablet by the referee's hand, and finds things as a player does.
import { readFileSync } from "node:fs";
import { launchBrowser, PHONE } from "./browser.mjs";
import { startServer } from "./server.mjs";

export const HALL_FILE = JSON.parse(
  readFileSync(new URL("../fixtures/hall.json", import.meta.url)),
);

const reason = "Setting the scene";

/** Puts armies on zones, in the order given, and leaves the stock where it is. */
export async function place(campaign, places) {
  for (const [army, to] of Object.entries(places)) {
    await campaign.do({ type: "place", army, to, take: false, reason });
  }
}

export async function carry(campaign, army, px) {
  const by = px - (await campaign.view()).armies[army].px;
  if (by !== 0) await campaign.do({ type: "adjust", army, by, reason });
}

/** A round that begins with the armies `first`. */
export async function startRound(campaign, first, more) {
  const rest = HALL_FILE.armies.map(({ id }) => id).filter((id) => !first.includes(id));
  await campaign.do({ type: "round", order: [...first, ...rest], ...more });
}

/** Ends the battles on these zones, and sends whoever is there into space. */
export async function vacate(campaign, zones) {
  const { battles } = await campaign.view();
  for (const zone of zones.filter((id) => battles[id])) {
    await campaign.do({ type: "cancel_battle", zone, reason });
  }
  for (const [army, { at }] of Object.entries((await campaign.view()).armies)) {
    if (zones.includes(at)) await place(campaign, { [army]: "space" });
  }
}

/** The open dialog if there is one, since nothing behind it can be touched. */
const foreground = (page) => page.locator("dialog[open], body:not(:has(dialog[open]))");

export const button = (page, name) =>
  foreground(page).getByRole("button", { name, exact: true }).first();

export const tap = (page, name) => button(page, name).click();

export const openTab = (page, name) => page.getByRole("tab", { name, exact: true }).click();

/** Waits for words to show in `within`. */
export const see = (page, words, within = "body") =>
  page.locator(within).getByText(words).first().waitFor();

export const gone = (page, selector) => page.locator(selector).waitFor({ state: "detached" });

/** Chooses where to go, in the list of destinations. */
export const pick = (page, to) => page.locator(`[data-to="${to}"]`).click();

export const choose = (page, name) => page.getByRole("radio", { name }).check();

/** Opens the form of a battle between blue and red with the button `opener`, and types the VP. */
export async function enterScore(page, opener, blue, red) {
  await tap(page, opener);
  await page.getByLabel("VP of Pacte des Étoiles d'Azur").fill(`${blue}`);
  await page.getByLabel("VP of Coalition de l'Aube Rouge").fill(`${red}`);
}

/** Presses a dialog's last button, and waits for it to close. */
export async function confirm(page) {
  await page.locator("dialog [type=submit]").click();
  await gone(page, "dialog");
}

/**
 * One server and one browser for a file of tests. Each test gets a new campaign of the full hall,
 * and fails if one of its pages threw.
 */
export async function openHall() {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const close = () => browser.close().finally(() => server.close());
  /** The page of `army`, once it shows the campaign. `through` is the wifi, if it matters. */
  const tablet = async (campaign, army, { through = server, ...options } = {}) => {
    const url = campaign.page("play", army).replace(server.url, through.url);
    const page = await browser.open(url, { viewport: PHONE, ...options });
    await page.locator(".play").waitFor();
    return page;
  };
  const scene = (body) => async (t) => {
    t.after(() => browser.closePages());
    await body(await server.create(HALL_FILE), t);
  };
  return { server, browser, tablet, scene, close };
}

/** Keeps back the answers to a page's commands, or to its `previews`. Gives the way to release them. */
export async function holdAnswers(page, { previews = false } = {}) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.exposeFunction("released", () => released);
  await page.evaluate(
    (ending) => {
      const { fetch } = window;
      window.fetch = async (address, options) => {
        const answer = await fetch(address, options);
        if (`${address}`.endsWith(ending)) await window.released();
        return answer;
      };
    },
    previews ? "/commands?preview=1" : "/commands",
  );
  return release;
}
