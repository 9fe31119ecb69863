// The pages of Twilight on a forum, as their tests and screenshots drive them.
import { confirm, see, tap } from "./tablet.mjs";

/** The map offers what the server's plan of the list does, so a tap waits for that. */
export async function tapSystem(page, id) {
  await page.locator(".order-sheet[aria-busy=true]").waitFor({ state: "detached" });
  await page.locator(`[data-cell="${id}"]`).click();
}

export const addOrder = (page, name) =>
  page.locator(".order-deeds").getByRole("button", { name, exact: true }).click();

/** Sets the steppers under a legend of the open order, or the first ones that have these names. */
export async function setUnits(scope, units) {
  for (const [name, n] of Object.entries(units))
    await scope.getByRole("spinbutton", { name }).first().fill(`${n}`);
}

/** The part of the open order that has this title, and one of its groups of steppers. */
export function partOf(page, title, legend) {
  const part = page.locator(".order-group", { has: page.getByRole("heading", { name: title }) });
  return legend ? part.getByRole("group", { name: legend }).first() : part;
}

export async function seal(page) {
  await tap(page, "Send orders");
  await see(page, "Sealed", ".order-sheet > header");
}

export async function resolve(desk, next) {
  await tap(desk, "Resolve now");
  await confirm(desk);
  await see(desk, next, ".waiting");
}
