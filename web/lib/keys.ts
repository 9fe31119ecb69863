// The key that opens this page, and signing out.
//
// A key stays in the addresses of other tabs and of the Back button, which no page can erase. So
// the browser notes, by its fingerprint, that a key is signed out until its card is opened anew.
import { eraseCopies } from "./copies";
import { fingerprint } from "./fingerprint";
import { forgetThisPage, lastKey } from "./last-page";
import { namesUnder, recall, remember } from "./memory";

const STANDING = "key.";
/** What tells nothing of anybody's game. */
const HARMLESS = /^(language|theme|device|name|display-theme|key)(\.|$)/;

const standingOf = (key: string) => STANDING + fingerprint([key]);
export const isOut = (key: string) => recall(standingOf(key)) === "out";

function admit(): void {
  if (location.hash) remember(standingOf(location.hash.slice(1)), "in");
}

/** Not by a reload or the Back button. */
function isOpenedAnew(): boolean {
  const [arrival] = performance.getEntriesByType("navigation");
  return !(arrival instanceof PerformanceNavigationTiming) || arrival.type === "navigate";
}

function keptInTab(given: string): string {
  const name = `vega.key.${location.pathname}`;
  try {
    if (given) sessionStorage.setItem(name, given);
    return sessionStorage.getItem(name) ?? "";
  } catch {
    return given;
  }
}

function shutOnSignOut(key: string): void {
  for (const type of ["storage", "pageshow"]) {
    addEventListener(type, () => isOut(key) && location.replace(location.pathname));
  }
}

/**
 * From `/c/{id}/{page}#KEY`, or else the one that the device remembers. Browsers print the address
 * in the margin, so an `unlisted` key moves from there to this tab's own storage.
 */
export function keyOfThisPage(unlisted = false): string | undefined {
  if (isOpenedAnew()) admit();
  // Scanning a card changes only the fragment. So may Back, but to an entry that has a state.
  addEventListener("popstate", ({ state }) => state === null && admit());
  addEventListener("hashchange", () => location.reload());
  const given = location.hash.slice(1);
  const key = [unlisted ? keptInTab(given) : given, lastKey()].find((each) => each && !isOut(each));
  const fragment = key && !unlisted ? `#${key}` : "";
  history.replaceState(
    history.state ?? "opened",
    "",
    location.pathname + location.search + fragment,
  );
  if (!key) return undefined;
  remember(standingOf(key), "in");
  shutOnSignOut(key);
  return key;
}

function erase(doomed: (name: string) => boolean): void {
  for (const name of namesUnder("").filter(doomed)) remember(name, undefined);
}

/**
 * Forgets a card, its campaign's copy, and all that is remembered under that id. Other holders'
 * unsent entries and the organiser's cards are not this holder's to throw away.
 */
export async function signOut(campaign: string, key: string): Promise<void> {
  remember(standingOf(key), "out");
  forgetThisPage();
  erase((name) => name.split(".").includes(campaign) && !/^(outbox|cards)\./.test(name));
  await eraseCopies(campaign);
  location.replace("/join");
}

/** For a borrowed computer: no key, no card, no draft, no copy and no open tab is left. */
export async function signEverybodyOut(): Promise<void> {
  for (const name of namesUnder(STANDING)) remember(name, "out");
  erase((name) => !HARMLESS.test(name));
  await eraseCopies();
  location.assign("/");
}
