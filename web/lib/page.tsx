// How every page starts.
import "./theme.css";
import { type FunctionComponent, render } from "preact";
import { language, loadBestLanguage, worded, wording } from "./i18n";
import { followScreen } from "./screen";
import { preference, useStore } from "./store";
import { Toasts } from "./ui/toast";

export const theme = preference<"dark" | "light">("theme", "dark");

/** On slow wifi, a page whose script holds its English starts in that sooner than not at all. */
const LANGUAGE_WAIT_MS = 3000;

/** The last of what pages need to have come to Safari (15.4), Chrome and Firefox (98). */
const isRecent = () => "HTMLDialogElement" in window && "structuredClone" in window;

/** Lets the page reload without its server. The worker was not there to see the first load. */
async function install(): Promise<void> {
  const link = { rel: "manifest", href: "/assets/manifest.json" };
  document.head.append(Object.assign(document.createElement("link"), link));
  await navigator.serviceWorker.register("/worker.js");
  if (navigator.serviceWorker.controller) return;
  const cache = await caches.open("pages");
  await cache.add(location.pathname);
  new PerformanceObserver((loaded) => {
    for (const { name } of loaded.getEntries()) {
      if (/^\/assets\/|\/pictures\//.test(new URL(name).pathname))
        cache.add(name).catch(() => undefined);
    }
  }).observe({ type: "resource", buffered: true });
}

export function mount(Page: FunctionComponent): void {
  if (!isRecent()) {
    document.querySelector<HTMLElement>(".outdated")?.style.setProperty("display", "block");
    return;
  }
  document.body.replaceChildren();
  followScreen();
  // A private window, or a certificate that is not trusted, leaves the page as it is over HTTP.
  if (location.protocol === "https:") install().catch(() => undefined);
  const Root = () => {
    document.documentElement.lang = useStore(language);
    document.documentElement.dataset.theme = useStore(theme);
    useStore(wording);
    if (!useStore(worded)) return null;
    return (
      <>
        <Page />
        <Toasts />
      </>
    );
  };
  const impatience = new Promise((resolve) => setTimeout(resolve, LANGUAGE_WAIT_MS));
  void Promise.race([loadBestLanguage(), impatience]).then(() => render(<Root />, document.body));
}
