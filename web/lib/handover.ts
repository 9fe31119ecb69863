// Going on at another address, where a browser has nothing of what it stored for this one.
//
// The new address opens in another tab, since a wrong one would leave no way back to this page. The
// entries go from tab to tab, with their idempotency keys, and are dropped here once they are there.
// So is a desk's copy, if the server there has all of it: nobody could come back here to sign out.
import type { Campaign } from "./campaign";
import { eraseCopies, read } from "./copies";
import { language, speak } from "./i18n";
import type { Entry } from "./outbox";
import { theme } from "./page";
import { Store } from "./store";

export type Traveller = Pick<Campaign, "api" | "id" | "key" | "outbox" | "veil" | "you">;

/** Where a copy ends. */
interface Mark {
  line: number;
  rows: number;
  rows_hash: string;
}

interface Luggage {
  /** Any site can open a page and talk to it, but only the page that it replaces knows its key. */
  key?: string;
  entries: Entry[];
  marks?: Mark[];
  veiled: boolean;
  language: string;
  theme: typeof theme.value;
}

interface Receipt {
  /** The keys of the entries that are safe there. */
  taken: string[];
  /** The lines of the copies whose every row the server has. */
  covered: number[];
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

async function marksOf(campaign: string): Promise<Mark[]> {
  const heads = await read<Mark>("head", campaign).catch(() => []);
  return heads.map(({ line, rows, rows_hash }) => ({ line, rows, rows_hash }));
}

async function coveredLines({ api }: Traveller, marks: Mark[]): Promise<number[]> {
  const lines = [];
  for (const { line, ...query } of marks) {
    const parts = await api("GET /campaigns/{id}/copy", { query }).catch(() => undefined);
    if (parts?.from) lines.push(line);
  }
  return lines;
}

/** Sends `tab` to this page at `origin`. */
export function handOver(traveller: Traveller, origin: string, tab: Window): void {
  const { id, key, outbox, veil, you } = traveller;
  const pack = async (): Promise<Luggage> => {
    const habits = { key, veiled: veil.value, language: language.value, theme: theme.value };
    // At this page's own address, the two tabs share one outbox and one copy.
    if (origin === location.origin) return { ...habits, entries: [] };
    const marks = you.value?.role === "referee" ? await marksOf(id) : [];
    return { ...habits, entries: outbox.entries.value, marks };
  };
  hear<Receipt & { arrived: true }>(tab, origin, async ({ arrived, taken, covered = [] }) => {
    if (arrived) tab.postMessage(await pack(), origin);
    if (!taken) return;
    for (const each of taken) outbox.forget(each);
    for (const line of covered) await eraseCopies(id, line);
    movedTo.set(origin);
  });
  tab.location.href = `${origin}${location.pathname}${location.search}${key ? `#${key}` : ""}`;
}

/** The far end of `handOver`. */
export function takeOver(traveller: Traveller): void {
  const { key, outbox, veil, you } = traveller;
  const from: Window | null = window.opener;
  if (!from || !key) return;
  addEventListener("message", ({ source, origin, data }: MessageEvent<Luggage | undefined>) => {
    if (source !== from || data?.key !== key) return;
    veil.set(data.veiled);
    theme.set(data.theme);
    speak(data.language);
    // An outbox is its holder's, whom only the server can name.
    const adopt = async () => {
      if (!you.value) return;
      stop();
      // Or a reload would ask again, and unveil what has been veiled since.
      window.opener = null;
      const taken = outbox.adopt(data.entries);
      const covered = await coveredLines(traveller, data.marks ?? []);
      from.postMessage({ taken, covered } satisfies Receipt, origin);
    };
    const stop = you.listen(adopt);
    void adopt();
  });
  from.postMessage({ arrived: true }, "*");
}
