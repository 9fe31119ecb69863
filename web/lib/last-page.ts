// A player's page with its key, which /join offers to a tablet that has lost its tab.
import { recall, remember } from "./store";

export const LAST_PAGE = "joined";

const here = () => location.pathname + location.hash;

export const lastPage = () => recall<string>(LAST_PAGE);

export function keepThisPage(): void {
  remember(LAST_PAGE, here());
}

export function forgetThisPage(): void {
  if (lastPage() === here()) remember(LAST_PAGE, undefined);
}
