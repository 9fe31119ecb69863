// Finding entries. The server filters by one subject, type and sender; words are sought here,
// since only the page knows them.
import { useMemo } from "preact/hooks";
import { useAnswer } from "../hooks";
import { language, wording } from "../i18n";
import type { HistoryEntry, Id, View } from "../protocol";
import type { Scope } from "./game";
import { lastCorrection } from "./stamp";
import { entryLines, keyOf, senderName } from "./telling";
import { t } from "./words";

export interface Filter {
  text: string;
  /** One id, or "", for each of the game's subjects. */
  about: Id[];
  type: string;
  by: string;
}

export const NO_FILTER: Filter = { text: "", about: [], type: "", by: "" };
export const PAGE = 40;
const MOST_ENTRIES = 20_000;

const plain = (text: string) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/œ/g, "oe")
    .replace(/[^\p{L}\p{N}]+/gu, " ");

/** A number must stand whole, so that "table 1" does not find table 12. */
function holds(text: string, sought: string): boolean {
  return plain(sought)
    .split(" ")
    .every((word) => text.includes(/^\d+$/.test(word) ? ` ${word} ` : word));
}

function wordsOf<V extends View>(scope: Scope<V>, entry: HistoryEntry): string {
  const more = [entry.command.reason ?? "", senderName(scope, entry.by), t("number", entry)];
  const keywords = scope.game.keywords?.(scope.view, entry) ?? [];
  return plain(` ${[...entryLines(scope, entry), ...more, ...keywords].join(" ")} `);
}

const names = ({ command, events }: HistoryEntry, id: Id) =>
  JSON.stringify([command, events]).includes(JSON.stringify(id));

/** The first `count` entries that pass the filter, latest first, kept up to date. */
export function useEntries<V extends View>(scope: Scope<V>, filter: Filter, count: number) {
  const { campaign, view } = scope;
  const [about, ...others] = filter.about.filter(Boolean);
  const query = { about, type: filter.type || undefined, by: filter.by || undefined };
  const sifted = others.length > 0 || filter.text.trim() !== "";
  const load = (limit: number) => campaign.ask("history", { ...query, limit });
  const asked = JSON.stringify(query);

  // Only the latest page follows every entry. The rest is read again when it may have changed,
  // and before the two could drift apart.
  const latest = useAnswer(() => load(PAGE), [asked, view.seq]);
  const depth = sifted ? MOST_ENTRIES : count;
  const deep = useAnswer(
    async () => (depth > PAGE ? { asked, ...(await load(depth)) } : undefined),
    [asked, depth, lastCorrection(view), Math.floor((view.seq ?? 0) / PAGE)],
  );
  const words = useMemo(() => new WeakMap<HistoryEntry, string>(), [language.value, wording.value]);
  const passes = (entry: HistoryEntry) => {
    if (!words.has(entry)) words.set(entry, wordsOf(scope, entry));
    return others.every((id) => names(entry, id)) && holds(words.get(entry) ?? "", filter.text);
  };

  const fresh = latest.value?.entries ?? [];
  const known = new Set(fresh.map(keyOf));
  const older = deep.value?.asked === asked ? deep.value.entries : [];
  const all = [...fresh, ...older.filter((entry) => !known.has(keyOf(entry)))];
  const found = sifted ? all.filter(passes) : all;
  return {
    entries: found.slice(0, count),
    total: sifted ? found.length : (latest.value?.total ?? 0),
    loading: !latest.value || (depth > PAGE && deep.value?.asked !== asked),
    problem: latest.problem ?? deep.problem,
  };
}
