// The projector's page, as the hall sees it.
import assert from "node:assert/strict";
import { HALL_FILE } from "./tablet.mjs";

export { HALL_FILE };
export const FULL_HD = { width: 1920, height: 1080 };
export const SMALL = { width: 1024, height: 768 };

const PLAYERS =
  `Ana Ferreira, Bastien Roux, Camille Noël, David Okafor, Élodie Marchand, Farid Benali,
  Gaëlle Le Goff, Hugo Lambert, Inès Carvalho, Jean-Marc Vidal, Karim Haddad, Léa Fontaine, Mathis Perrin,
  Nadia Kowalski, Olivier Brun, Pauline Girard, Quentin Morel, Romane Leclerc, Samuel Weiss, Théo Nguyen,
  Ulysse Garnier, Victoire Aubry, William Hart, Xavier Dumas, Yasmine Saïdi, Zoé Chevalier, Adrien Colin,
  Bérénice Royer, Cédric Masson, Diane Picard, Émile Renaud, Fanny Leroux, Grégoire Petit, Hélène Barbier,
  Ivan Petrov, Julie Mercier`.split(/,\s+/);

/** The full hall at a brisk pace, with its players under everyday names. */
export const pacedHall = () => ({
  ...HALL_FILE,
  settings: { ...HALL_FILE.settings, round_every_s: 600, battle_s: 8100, wait_s: 1200 },
  armies: HALL_FILE.armies.map((army, index) => ({ ...army, commander: PLAYERS[index] })),
});

/** What tells that each scene has all that it needs. */
export const SCENES = {
  map: ".chart-plate",
  tables: ":is(.lobby, .register li)",
  standings: ".pp-series",
  initiative: ".order li",
  pause: ".wall-notice",
  finale: ".film .chart-plate",
};

/** Unless `deviceScaleFactor` is given, it is laid out at full size but painted small and fast. */
export async function openWall(browser, campaign, { query = "", via, ...options } = {}) {
  const address = campaign.page("map").replace(campaign.server.url, via?.url ?? "$&");
  const screen = { viewport: SMALL, deviceScaleFactor: 0.125 };
  const page = await browser.open(address + query, { ...screen, ...options });
  await page.locator(".wall").waitFor();
  return page;
}

export async function showScene(campaign, page, scene, more = {}) {
  await campaign.do({ type: "display", name: "*", scene, ...more });
  const theme = more.theme ? `[data-theme=${more.theme}]` : "";
  // Not waitForSelector, whose handle would keep the whole scene in the page's memory.
  await page.locator(`.wall[data-scene=${scene}]${theme} ${SCENES[scene]}`).first().waitFor();
}

/** Fonts are in, and two frames have passed with no text fitted again and no chart resized. */
export function settled(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const styles = () =>
      [...document.querySelectorAll(".snug > span, .chart > svg, .pp-chart svg")]
        .map((element) => element.getAttribute("style") ?? element.getAttribute("viewBox"))
        .join();
    for (let last; last !== styles(); ) {
      last = styles();
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }
  });
}

/** Runs in the page: every line of text on show, with the box of its capitals and of its frame. */
function readLines() {
  const lines = [];
  const texts = document.createTreeWalker(document.querySelector(".wall"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [node, parent] = [texts.currentNode, texts.currentNode.parentElement];
    const style = getComputedStyle(parent);
    if (!node.data.trim() || style.visibility === "hidden") continue;
    if (parent.closest(".wall-controls, .fx")) continue;
    const frame = parent.closest(
      ".ticker, .directory, .roll, .game, .lobby, .turn, .order li, .wall-alert, .wall-banner, .coming li, .wall",
    );
    const matrix = parent.getScreenCTM?.();
    const size = Number.parseFloat(style.fontSize) * (matrix?.a ?? 1);
    const range = document.createRange();
    range.selectNode(node);
    const curved = parent.matches("textPath");
    const within = frame.getBoundingClientRect().toJSON();
    const item = parent.closest(".ticker li")?.getBoundingClientRect();
    if (item && item.top >= within.bottom - 1) continue;
    const cut = parent.closest("[data-cut]") !== null || node.data.endsWith("…");
    for (const { left, right, top, height } of range.getClientRects()) {
      const middle = top + height / 2;
      const box = { left, right, top: middle - size * 0.36, bottom: middle + size * 0.36 };
      lines.push({ text: node.data, size, curved, cut, box, within });
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  return { lines, scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight };
}

const common = (a, b) =>
  Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  );
const spills = ({ box, within }) =>
  Math.max(
    within.left - box.left,
    within.top - box.top,
    box.right - within.right,
    box.bottom - within.bottom,
  ) > 1;

/** Fails if the page scrolls, or any text is cut, spills or overlaps. Gives the smallest line. */
export async function assertLaidOut(page, what, { mayCut = false } = {}) {
  await settled(page);
  const { lines, scrolls } = await page.evaluate(readLines);
  const whole = lines.filter(({ cut }) => !cut);
  const straight = whole.filter(({ curved }) => !curved);
  const faults = [
    ...(scrolls ? ["it scrolls"] : []),
    ...lines.filter(({ cut }) => cut && !mayCut).map(({ text }) => `cut: ${text}`),
    ...whole.filter(spills).map(({ text }) => `spills: ${text}`),
    ...straight.flatMap((a, index) =>
      straight
        .slice(0, index)
        .filter((b) => common(a.box, b.box) > 1.5)
        .map((b) => `overlap: ${a.text} and ${b.text}`),
    ),
  ];
  assert.ok(lines.length > 5, what);
  assert.deepEqual(faults, [], `${what}: ${faults.join("; ")}`);
  return lines.reduce((smallest, line) => (line.size < smallest.size ? line : smallest));
}
