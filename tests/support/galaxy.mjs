// Galaxy's pages, as their tests and screenshots drive them.
import { tap } from "./tablet.mjs";

export async function openPlayer(browser, campaign, race, options) {
  const page = await browser.open(campaign.page("play", race), options);
  await page.locator(".frame").waitFor();
  return page;
}

export const pickSector = (page, id) => page.locator(`[data-cell="${id}"]`).click();

export async function sendWave(page, sector) {
  await pickSector(page, sector);
  await page.locator(".sector-card", { hasText: sector }).locator(".button-primary").click();
}

/** Fills fields by their labels. */
export async function fill(page, fields, within = "dialog") {
  for (const [label, value] of Object.entries(fields)) {
    const control = page.locator(within).getByLabel(label, { exact: true });
    if (await control.evaluate((element) => element.tagName === "SELECT"))
      await control.selectOption(value);
    else await control.fill(`${value}`);
  }
}

export async function addOrder(page, name, fields) {
  await page.locator(".order-deeds").getByRole("button", { name, exact: true }).click();
  await fill(page, fields, ".order-form");
  await tap(page, "Done");
}

export const ownersOnMap = (page) =>
  page
    .locator("[data-owner]")
    .evaluateAll((cells) =>
      Object.fromEntries(
        cells.map((cell) => [cell.closest("[data-cell]").dataset.cell, cell.dataset.owner]),
      ),
    );

/** What that button copies. */
export async function copiedBy(page, name) {
  await page.evaluate(() => {
    const keep = (event) => {
      window.copied = event.clipboardData.getData("text/plain");
    };
    addEventListener("copy", keep, { once: true });
  });
  await tap(page, name);
  return page.evaluate(() => window.copied);
}
