// Going on at another address, where a browser has nothing of what it stored for this one.
//
// The new address opens in another tab, since a wrong one would leave no way back to this page. The
// entries go from tab to tab, with their idempotency keys, and are dropped here once they are there.
import type { Campaign } from "./campaign";
import { language, speak } from "./i18n";
import type { Entry } from "./outbox";
import { theme } from "./page";
import { Store } from "./store";

export type Traveller = Pick<Campaign, "key" | "outbox" | "veil" | "you">;

interface Luggage {
  /** Any site can open a page and talk to it, but only the page that it replaces knows its key. */
  key?: string;
  entries: Entry[];
  veiled: boolean;
  language: string;
  theme: typeof theme.value;
}

/** Where this page has gone on. */
export const movedTo = new Store<string | undefined>(undefined);

/** Follows what `tab` says while it is at `origin`. */
export function hear<T>(
  tab: Window,
  origin: string,
  listener: (message: Partial<T>) => void,
): void {
  addEventListener("message", (event) => {
    if (event.source === tab && event.origin === origin) listener(event.data ?? {});
  });
}

/** Sends `tab` to this page at `origin`. */
export function handOver({ key, outbox, veil }: Traveller, origin: string, tab: Window): void {
  hear<{ arrived: true; taken: string[] }>(tab, origin, ({ arrived, taken }) => {
    // At this page's own address, the two tabs share one outbox.
    const entries = origin === location.origin ? [] : outbox.entries.value;
    const habits = { veiled: veil.value, language: language.value, theme: theme.value };
    if (arrived) tab.postMessage({ key, entries, ...habits } satisfies Luggage, origin);
    if (!taken) return;
    for (const each of taken) outbox.forget(each);
    movedTo.set(origin);
  });
  tab.location.href = `${origin}${location.pathname}${location.search}${key ? `#${key}` : ""}`;
}

/** The far end of `handOver`. */
export function takeOver({ key, outbox, veil, you }: Traveller): void {
  const from: Window | null = window.opener;
  if (!from || !key) return;
  addEventListener("message", ({ source, origin, data }: MessageEvent<Luggage | undefined>) => {
    if (source !== from || data?.key !== key) return;
    veil.set(data.veiled);
    theme.set(data.theme);
    speak(data.language);
    // An outbox is its holder's, whom only the server can name.
    const adopt = () => {
      if (!you.value) return;
      stop();
      from.postMessage({ taken: outbox.adopt(data.entries) }, origin);
    };
    const stop = you.listen(adopt);
    adopt();
  });
  from.postMessage({ arrived: true }, "*");
}
