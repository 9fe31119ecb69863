// A part of a page that is fetched only if it is wanted. Its file imports the page's `main`, which
// keeps all that the two share in the page's own script.
import { Store } from "./memory";

const RETRY_MS = 3000;

/** `fetchPart` is `() => import("./name")`. On poor wifi it is tried until it comes. */
export function later<Part>(fetchPart: () => Promise<Part>) {
  const part = new Store<Part | undefined>(undefined);
  let tries = 0;
  // A browser remembers a failed import for as long as the page lives, so each try has its own
  // address. Only the call knows what the build named the file.
  const again = async (): Promise<Part> => {
    const address = `/assets/${/[\w.-]+\.js/.exec(`${fetchPart}`)}?try=${tries}`;
    // The server has been upgraded under this page.
    if ((await fetch(address, { method: "HEAD" })).status === 404) location.reload();
    return import(address);
  };
  const attempt = () =>
    (tries++ ? again() : fetchPart()).then(
      (loaded) => part.set(loaded),
      () => void setTimeout(attempt, RETRY_MS),
    );
  const load = () => {
    if (!tries) void attempt();
  };
  return Object.assign(part, { load });
}
