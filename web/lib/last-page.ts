// A player's page with its key, for a tablet that has lost its tab or the end of its address.
import { recall, remember } from "./memory";

const LATEST = "joined";

const here = () => location.pathname + location.hash;
/** A device may play in several campaigns. */
const ownName = () => `${LATEST}.${location.pathname}`;

/** In whichever campaign, for /join to offer. */
export const lastPage = () => recall<string>(LATEST);

/** The key with which a player last opened this very page. */
export const lastKey = () => recall<string>(ownName())?.split("#")[1];

export function keepThisPage(): void {
  for (const name of [LATEST, ownName()]) remember(name, here());
}

export function forgetThisPage(): void {
  for (const name of [LATEST, ownName()]) if (recall(name) === here()) remember(name, undefined);
}
