// The organiser's pages, as their tests and screenshots drive them.
import { readFileSync } from "node:fs";
import { assertAccessible, assertNoOverflow, assertTargets } from "./browser.mjs";
import { ORGANISER } from "./server.mjs";
import { HALL_FILE } from "./tablet.mjs";

const allianceNames = Object.fromEntries(HALL_FILE.alliances.map(({ id, name }) => [id, name]));

/** The hall's 36 players, as a French spreadsheet puts them on the clipboard. */
export const PASTED_ROSTER = [
  ["Joueur", "Armée", "Alliance", "Points"],
  ...HALL_FILE.armies.map((army) => [
    army.commander,
    army.name,
    allianceNames[army.alliance],
    army.points,
  ]),
]
  .map((row) => row.join("\t"))
  .join("\n");

/** Follows the link that the server prints, to `path`. */
export const openAsOrganiser = (browser, server, path = "/", options = {}) =>
  browser.open(`${server.url}${path}#${ORGANISER}`, options);

export const field = (page, label) => page.getByLabel(label, { exact: true });
export const offer = (page, title) =>
  page.locator(".offer", { has: page.getByText(title, { exact: true }) }).click();
export const goToStep = (page, name) => page.getByRole("tab", { name }).click();
export const pickTable = (page, id) => page.locator(`[data-place="${id}"]`).press("Enter");

export function giveFile(page, name, contents) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
  return page.locator("input[type=file]").setInputFiles(file);
}

export async function takeFile(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).first().click(),
  ]);
  return readFileSync(await download.path());
}

export async function assertWellMade(page) {
  await assertAccessible(page);
  await assertTargets(page);
  await assertNoOverflow(page);
}

export const everyOrder = (steps) =>
  steps.length < 2
    ? [steps]
    : steps.flatMap((step, n) =>
        everyOrder(steps.filter((_, at) => at !== n)).map((rest) => [step, ...rest]),
      );
