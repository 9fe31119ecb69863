// Words. Each part keeps its English beside it, under an id that starts with its folder:
//
//   const t = dictionary("vega.forces", { left: "{name} has {n} {n|army|armies}" });
//   t("left", { name, n });                     // a string
//   t.rich("left", { name: <b>{name}</b>, n }); // children
//
// An unknown key, or a parameter missing from a call, fails the type check. Translations are under
// the same id in languages/CODE.json, and only the one in use is loaded. Square brackets mark what
// a campaign may say in its own words: see own-words.ts. "((at|on)) {at}" has the words for a
// campaign time, then those for a season's date.
import type { ComponentChild } from "preact";
import { recall, remember, Store } from "./memory";

const { page, languages = "{}" } = globalThis.document?.documentElement.dataset ?? {};

/** Those that have a file. English does on the phone, whose script the build has rid of it. */
const FILED: Record<string, string> = JSON.parse(decodeURIComponent(languages));

/** Those that this page offers, each under its own name. */
export const LANGUAGES: Record<string, string> = { en: "English", ...FILED };

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${infer Count}|${string}` ? Count : Name) | Names<Rest>
  : never;
type Arguments<Text, Value> = [Names<Text>] extends [never]
  ? []
  : [values: Record<Names<Text>, Value>];
type Texts = Record<string, string>;
/** By the id of their dictionary. */
type Sections = Record<string, Texts>;
type Values = Record<string, ComponentChild>;

export interface Translate<English extends Texts> {
  <Key extends keyof English>(
    key: Key,
    ...values: Arguments<English[Key], string | number>
  ): string;
  rich<Key extends keyof English>(
    key: Key,
    ...values: Arguments<English[Key], ComponentChild>
  ): ComponentChild[];
  /** For a key that comes from the server: undefined if this dictionary lacks it. */
  find(key: string, values?: Record<string, string | number>): string | undefined;
}

export type KeyOf<T> = T extends Translate<infer English> ? keyof English : never;

/** The one on the screen. `mount` redraws the whole page when it changes. */
export const language = new Store("en");
/** Whether the page has words in any language yet. */
export const worded = new Store(!FILED.en);

/** A mark in a campaign's own words, or undefined if it has none for that term. */
export type Reword = (mark: string, count?: number, opensSentence?: boolean) => string | undefined;
/** Set while a campaign has words of its own. `mount` redraws the whole page when it changes. */
export const wording = new Store<Reword | undefined>(undefined);

/** Whether moments are dates. `setCalendar` sets it. */
export const dated = new Store(false);

const RETRY_MS = 3000;
const translations: Record<string, Sections> = FILED.en ? {} : { en: {} };
let wanted: string | undefined;
/** Only the last one counts. */
let loads = 0;

/** Shows a language whose words are at hand. */
export function learn(code: string, words: Sections): void {
  translations[code] = words;
  language.set(code);
  worded.set(true);
}

/**
 * Spread into a dictionary, texts that a player's phone has no use for in most campaigns. The build
 * files them apart, with those of the page's late parts, and the phone asks with `loadRareWords`.
 */
export const rare = <const Some extends Texts>(texts: Some) => texts;

const rareWords: Record<string, Sections> = {};
let wantsRare = false;
/** Whether the language on the screen has its rare texts. */
export const fluent = new Store(false);

const fetchWords = (file: string): Promise<Sections | undefined> =>
  fetch(`/assets/${page}.${file}.json`)
    .then((answer) => (answer.ok ? answer.json() : undefined))
    .catch(() => undefined);

/** Without the wifi, the page stays as it is until the words have come. */
async function load(code: string): Promise<boolean> {
  const turn = ++loads;
  wanted = code;
  const [words, more] = await Promise.all([
    translations[code] ?? fetchWords(code),
    wantsRare && (rareWords[code] ?? fetchWords(`rare.${code}`)),
  ]);
  if (turn !== loads) return true;
  if (!words || more === undefined) {
    setTimeout(() => turn === loads && load(code), RETRY_MS);
    return false;
  }
  if (more) rareWords[code] = more;
  learn(code, words);
  fluent.set(!!more);
  return true;
}

export function loadRareWords(): void {
  if (wantsRare) return;
  wantsRare = true;
  if (wanted) void load(wanted);
}

/** False if it has to wait for the connection. */
export function speak(code: string): Promise<boolean> {
  remember("language", code);
  return load(code);
}

let best: Promise<boolean> | undefined;

/** The reader's choice, or else the browser's, among what this page offers. It is asked for once. */
export function loadBestLanguage(): Promise<boolean> {
  const liked = [recall<string>("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  best ??= load(liked.find((code) => code && Object.keys(LANGUAGES).includes(code)) ?? "en");
  return best;
}

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];
const pluralRules: Record<string, Intl.PluralRules> = {};

/** Forms are listed in CLDR's order; the last one stands for all that are left out. */
export function plural(count: number, forms: string[]): string | undefined {
  pluralRules[language.value] ??= new Intl.PluralRules(language.value);
  const rules = pluralRules[language.value] as Intl.PluralRules;
  const used: string[] = rules.resolvedOptions().pluralCategories;
  const place = PLURAL_ORDER.filter((kind) => used.includes(kind)).indexOf(rules.select(count));
  return forms[Math.min(place, forms.length - 1)];
}

/** Keeps French punctuation, and a figure's unit, from starting a line. */
function typeset(text: string): string {
  return text
    .replace(/ ([:;?!»%])/g, "\u00a0$1")
    .replace(/« /g, "«\u00a0")
    .replace(/^ (?=[A-Z]{2}\b|\[[A-Z]{2}[^:])/, "\u00a0");
}

/** French drops a letter before a name that opens with a vowel: "victoire d’Anaïs". */
const elided = (text: string, next: unknown) =>
  /^[AEIOUŒ]/.test(`${next}`.normalize("NFD")) ? text.replace(/(^| )(d)e $/i, "$1$2’") : text;

/** What stands between a pair of square brackets, as it is read. */
export const marked = (...[mark, ...context]: Parameters<Reword>): string =>
  wording.value?.(mark, ...context) ?? mark.replace(/^\S+:|[/~#]\S*|>.*/g, "");

/** Values and a campaign's own words go in last, so nothing in them is taken for markup. */
function fill(text: string, values: Values = {}): ComponentChild[] {
  const timed = text.replace(/\(\((.*?)\|(.*?)\)\)/g, dated.value ? "$2" : "$1");
  const counted = timed.replace(
    /\{([^{}|]*)\|(.*?)\}/g,
    (_, name, forms) => plural(Number(values[name]), forms.split("|")) ?? "",
  );
  return counted.split(/\{(.*?)\}/).map((part, index, parts) => {
    if (index % 2) return values[part];
    return typeset(elided(part, values[`${parts[index + 1]}`] ?? "")).replace(
      /\[(.*?)\]/g,
      (_, mark, at, all) => {
        const count = index && at === 1 ? Number(values[`${parts[index - 1]}`]) : undefined;
        return marked(mark, count, index + at === 0 || all.endsWith(". ", at));
      },
    );
  });
}

export function dictionary<const English extends Texts>(
  id: string,
  english: English,
): Translate<English> {
  const text = (key: string) =>
    [translations[language.value]?.[id], rareWords[language.value]?.[id], english].find(
      (it) => it && Object.hasOwn(it, key),
    )?.[key];
  const rich = (key: string, values?: Values) => fill(text(key) ?? key, values);
  const plain = (key: string, values?: Values) => rich(key, values).join("");
  const find = (key: string, values?: Values) =>
    text(key) === undefined ? undefined : plain(key, values);
  return Object.assign(plain, { rich, find }) as unknown as Translate<English>;
}

export const capital = (text: string) => text.replace(/^./u, (letter) => letter.toUpperCase());

/** "A, B and C". */
export function listOf(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

/** "+3" or "−3", with a true minus sign. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
