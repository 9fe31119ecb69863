// A part of a page that is fetched only if it is wanted. Its file imports the page's `main`, which
// keeps all that the two share in the page's own script.
import { Store } from "./memory";

const RETRY_MS = 3000;

export function later<Part>(fetchPart: () => Promise<Part>) {
  const part = new Store<Part | undefined>(undefined);
  let asked = false;
  // A browser may remember a failed import for as long as the page lives.
  const reloadOnceReachable = () =>
    setTimeout(
      () =>
        fetch("/api/v1/health").then(
          ({ ok }) => (ok ? location.reload() : reloadOnceReachable()),
          reloadOnceReachable,
        ),
      RETRY_MS,
    );
  const load = () => {
    if (!asked) fetchPart().then((loaded) => part.set(loaded), reloadOnceReachable);
    asked = true;
  };
  return Object.assign(part, { load });
}
