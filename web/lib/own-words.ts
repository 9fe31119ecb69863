// A campaign's own words for its game's terms. A text marks each term, with what agrees with it:
//
//   [de la table]               Articles agree by themselves.
//   [table fermée/fermé]        After a slash, the other gender's form.
//   [Your PX have~has]          After a tilde, the singular.
//   [table:Elle/Il]             Before a colon, a term that is meant and not said.
//   [PX:CPX>collector]          After an arrow, what to say once the term has another word.
//   [un PX#1]                   The number, where neither the spelling nor a figure before gives it.
//
// Without a word for its term, a mark reads as its first forms.
import { capital, dictionary, language, plural, type Reword } from "./i18n";

export interface OwnWord {
  one: string;
  /** Absent if it cannot be counted. */
  many?: string;
  feminine?: boolean;
  /** Whether it begins with a vowel sound, if its first letter does not tell. */
  vowel?: boolean;
  /** Whole phrases, such as "at sea". */
  in?: string;
  to?: string;
  from?: string;
}

/** By language, then by term. */
export type OwnWords = Record<string, Record<string, OwnWord>>;

export const PHRASES = ["in", "to", "from"] as const;

const grammar = dictionary("lib.own-words", {
  // Each is masculine|feminine|the same two before a vowel|plural. The first that fits is taken.
  articles: "a|a|an|an",
  // What a word that has both genders loses in the singular.
  pluralEnding: "s",
});

/**
 * A game's terms in the language in use. Under its name, each has its singulars and plurals by
 * turns, between bars; under `NAME.in` and so on, its phrases. `feminine` lists those that are.
 */
type Terms = (key: string) => string | undefined;

interface Agreement {
  feminine: boolean;
  /** Its gender is not that of the game's term. */
  crossed: boolean;
  many: boolean;
}

export const startsWithVowel = (text: string) => /^[aeiouœæ]/i.test(text.normalize("NFD"));

/** A word that this language lacks is borrowed, as names are, but not another language's phrases. */
export function wordFor(words: OwnWords, term: string): OwnWord | undefined {
  const [own, other] = [
    words[language.value],
    Object.values(words).find((each) => each[term]?.one),
  ].map((each) => each?.[term]);
  return own?.one ? own : other && { one: other.one, many: other.many, feminine: other.feminine };
}

function chooseForms(text: string, { crossed, many }: Agreement): string {
  return text.replace(/\S*[/~]\S*/g, (forms) => {
    const [usual = "", singular] = forms.split("~");
    const genders = (many ? usual : (singular ?? usual)).split("/");
    const form = genders[+crossed] ?? `${genders[0]}`;
    return many || singular ? form : form.replace(RegExp(`${grammar("pluralEnding")}$`), "");
  });
}

/** `text` ends where the term begins. */
function agreeArticles(text: string, { feminine, many }: Agreement, vowel: boolean): string {
  const articles = grammar("articles")
    .split(", ")
    .map((forms) => forms.split("|").map((form) => form.replace(/[^’]$/, "$& ")));
  const words = RegExp(`${articles.flat().join("|")}|[^ ’]+.`, "gi");
  return text.replace(words, (word, at) => {
    const forms = articles.find((each) => each.includes(word.toLowerCase()));
    const rest = text.slice(at + word.length);
    const elides = rest ? startsWithVowel(rest) : vowel;
    return (many && forms?.[4]) || (forms?.[+feminine + 2 * +elides] ?? word);
  });
}

/** Where a text says a term, and whether in the plural. */
function findTerm(text: string, spellings = "") {
  const forms = spellings.toLowerCase().split("|");
  const pattern = `^(|.*[ ’])(${forms.filter(Boolean).join("|")})(?:#(\\d))?( .*|)$`;
  const [, before = "", said, count, after = ""] = text.match(RegExp(pattern, "i")) ?? [];
  return said && { before, after, count, many: forms.indexOf(said.toLowerCase()) % 2 === 1 };
}

function reword(words: OwnWords, terms: Terms, text: string, meant: string, figure?: number) {
  const term = Object.values(words)
    .flatMap(Object.keys)
    .find((name) => findTerm(meant, terms(name)));
  const word = term && wordFor(words, term);
  const found = term && findTerm(meant, terms(term));
  if (!word || !found) return;
  const phrase = PHRASES.find((kind) => terms(`${term}.${kind}`) === text.toLowerCase());
  if (phrase && word[phrase]) return word[phrase].trim();

  const count = Number(found.count ?? (found.before ? undefined : figure));
  const many = count >= 0 ? plural(count, ["", "many"]) === "many" : found.many && !!word.many;
  const feminine = !!word.feminine;
  const crossed = feminine !== `${terms("feminine")}`.split(" ").includes(term);
  const agreement = { feminine, crossed, many };
  const formed = chooseForms(text, agreement);
  const said = findTerm(formed, terms(term));
  if (!said) return agreeArticles(`${formed} `, agreement, false).trim();
  const noun = ((many && word.many) || word.one).trim();
  const vowel = word.vowel ?? startsWithVowel(noun);
  return agreeArticles(said.before, agreement, vowel) + noun + said.after;
}

export const rewording =
  (words: OwnWords, terms: Terms): Reword =>
  (mark, count, opensSentence) => {
    const [, meant, usual = "", instead] = mark.match(/^(?:(\S+):)?(.*?)(?:>(.*))?$/) ?? [];
    const text = instead ?? usual;
    const own = reword(words, terms, text, meant ?? text, count);
    // An abbreviation's capitals do not tell whether it opens its sentence.
    const opens = /^[A-Z]{2}/.test(usual)
      ? opensSentence && !usual.includes("#")
      : usual === capital(usual);
    return own && opens ? capital(own) : own;
  };
