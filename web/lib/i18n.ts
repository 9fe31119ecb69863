// Translation. Each part keeps its own dictionary beside it:
//
//   const t = dictionary({
//     en: { left: "{name} has {n} {n|army|armies}" },
//     fr: { left: "{name} a {n} {n|armée|armées}" },
//   });
//   t("left", { name, n });                     // a string
//   t.rich("left", { name: <b>{name}</b>, n }); // children
//
// A key missing from a language, or a parameter missing from a call, fails the type check.
// Every page offers English and French, and one more language for each lib/languages/CODE that it
// imports. Its dictionaries then hold that language too.
import type { ComponentChild } from "preact";
import { preference, recall } from "./store";

export type Language = "en" | "fr" | "ru" | "de";

/** Those that this page offers, each under its own name. */
export const LANGUAGES: Partial<Record<Language, string>> = { en: "English", fr: "Français" };

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${infer Count}|${string}` ? Count : Name) | Names<Rest>
  : never;
type Arguments<Text, Value> = [Names<Text>] extends [never]
  ? []
  : [values: Record<Names<Text>, Value>];
type Texts = Record<string, string>;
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
  /** Adds a language that is kept apart, so that the pages which do not offer it stay light. */
  learn(language: Language, texts: Record<keyof English, string>): void;
}

export type KeyOf<T> = T extends Translate<infer English> ? keyof English : never;

/** The reader's choice, or else the browser's, among what this page offers. */
function bestLanguage(): Language {
  const wanted = globalThis.navigator?.languages?.map((tag) => tag.slice(0, 2)) ?? [];
  return [recall<string>("language"), ...wanted, "en"].find(
    (code) => code && code in LANGUAGES,
  ) as Language;
}

/** `mount` redraws the whole page when this changes. */
export const language = preference<Language>("language", "en");
language.value = bestLanguage();

export function offerLanguage(code: Language, name: string): void {
  LANGUAGES[code] = name;
  language.value = bestLanguage();
}

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];
const pluralRules: Partial<Record<Language, Intl.PluralRules>> = {};

/** Forms are listed in CLDR's order; the last one stands for all that are left out. */
function plural(count: number, forms: string[]): string | undefined {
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
    .replace(/^ (?=[A-Z]{2}\b)/, "\u00a0");
}

function fill(text: string, values: Values = {}): ComponentChild[] {
  return text.split(/\{(.*?)\}/).map((part, index) => {
    if (index % 2 === 0) return typeset(part);
    const [name = "", ...forms] = part.split("|");
    return forms.length > 0 ? plural(Number(values[name]), forms) : values[name];
  });
}

export function dictionary<const English extends Texts>(
  texts: { en: English; fr: Record<keyof NoInfer<English>, string> } & Partial<
    Record<Exclude<Language, "en" | "fr">, Record<keyof NoInfer<English>, string>>
  >,
): Translate<English> {
  const current = (): Texts => texts[language.value] ?? texts.en;
  const rich = (key: string, values?: Values) => fill(current()[key] ?? key, values);
  const plain = (key: string, values?: Values) => rich(key, values).join("");
  const find = (key: string, values?: Values) =>
    Object.keys(texts.en).includes(key) ? plain(key, values) : undefined;
  const learn = (code: Language, more: Texts) => Object.assign(texts, { [code]: more });
  return Object.assign(plain, { rich, find, learn }) as unknown as Translate<English>;
}

/** "A, B and C". */
export function listOf(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

/** "+3" or "−3", with a true minus sign. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
