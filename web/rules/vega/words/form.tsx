// A club's words, in the page's language: for the editor, and for the desk to mend them.
import { schemas } from "wire/vega";
import { merged } from "../../../lib/entry/bind";
import { dictionary, type KeyOf, LANGUAGES, language, marked } from "../../../lib/i18n";
import {
  type OwnWord,
  type OwnWords,
  PHRASES,
  startsWithVowel,
  wordFor,
} from "../../../lib/own-words";
import { Button } from "../../../lib/ui/button";
import { SelectField, TextField } from "../../../lib/ui/fields";
import { speakOrTell } from "../../../lib/ui/preferences";
import "./form.css";
import { inWords, terms } from "./adopt";
import { field } from "./commands";

const t = dictionary("vega.words.form", {
  "term.px": "PX",
  "term.pp": "PP",
  "term.ct": "CT",
  "term.spaceport": "Spaceport",
  "term.space": "Space",
  "term.place": "Table or zone",
  "term.planet": "Planet",
  "sample.px": "[Your PX have~has] changed: you had 1 [PX#1], and now have 3 [PX#3].",
  "sample.pp": "The [PP] of your alliance [PP:go~goes] from 1 [PP#1] to 3 [PP#3].",
  "sample.ct": "You reach [a CT], one of two [CTs].",
  "sample.spaceport": "You leave from [a spaceport], one of two [spaceports].",
  "sample.space": "[Space]: an army goes [to space], waits [in space], and returns [from space].",
  "sample.place": "You take [a zone], and hold three [zones].",
  "sample.planet": "You hold [a planet], one of five [planets].",
  uncounted: "none, like gold",
  phrase: "“{phrase}”",
  article: "Article",
  // Masculine, feminine, and the same two before a vowel.
  articles: "a||an|",
  lent: "Pages in another language show these same words, unless it is given its own:",
});

type Term =
  KeyOf<typeof t> extends infer Key ? (Key extends `term.${infer Name}` ? Name : never) : never;

const FIELDS = schemas.settings.properties?.words?.properties?.en?.properties ?? {};

/** A word that begins with a plain consonant leaves only its gender to choose. */
function Article({ word, onChange }: { word: OwnWord; onChange(changes: Partial<OwnWord>): void }) {
  const guess = startsWithVowel(word.one);
  const mayElide = guess || word.vowel || /^[hy]/i.test(word.one);
  const options = t("articles")
    .split("|")
    .map((label, form) => ({ value: `${form}`, label }))
    .filter(({ label }, form) => label && (form < 2 || mayElide));
  if (options.length < 2) return null;
  const choose = (form: number) =>
    onChange({
      feminine: form % 2 === 1 || undefined,
      vowel: form > 1 === guess ? undefined : form > 1,
    });
  return (
    <SelectField
      label={t("article")}
      value={`${+!!word.feminine + 2 * +(word.vowel ?? guess)}`}
      options={options}
      onChange={(form) => choose(+form)}
    />
  );
}

interface Props {
  words: OwnWords;
  onChange(words: OwnWords): void;
}

const unlessEmpty = <T extends object>(record: T) =>
  Object.keys(record).length > 0 ? record : undefined;

function Row({ term, words, onChange }: Props & { term: Term }) {
  const { properties = {}, required = [] } = FIELDS[term] ?? {};
  const own = words[language.value] ?? {};
  const word = own[term];
  const set = (changes: Partial<OwnWord>) => {
    const next = merged(word ?? { one: "" }, changes);
    const typed = Object.values(next).some((value) => value && typeof value === "string");
    const all = merged(own, { [term]: typed ? next : undefined });
    onChange(merged(words, { [language.value]: unlessEmpty(all) }));
  };
  const box = (
    name: "one" | "many" | (typeof PHRASES)[number],
    label: string,
    placeholder?: string,
  ) =>
    name in properties && (
      <TextField
        key={name}
        {...{ label, placeholder }}
        value={word?.[name] ?? ""}
        maxLength={properties[name]?.maxLength}
        required={word && required.includes(name)}
        autocapitalize="off"
        onChange={(text) => set({ [name]: text || (name === "one" ? "" : undefined) })}
      />
    );
  const [one, many = one] = terms(term).split("|");
  const shown = wordFor(words, term) ?? { one: one || many, many };
  return (
    <fieldset class="own-word">
      <legend>{t(`term.${term}`)}</legend>
      <div class="own-word-boxes">
        {box("one", field("one"), shown.one)}
        {box(
          "many",
          field("many"),
          shown.many ?? (required.includes("many") ? "" : t("uncounted")),
        )}
        {word?.one && <Article word={word} onChange={set} />}
        {word &&
          term === "space" &&
          PHRASES.map((name) => {
            const phrase = terms(`space.${name}`);
            return box(
              name,
              t("phrase", { phrase }),
              inWords(words, () => marked(phrase)),
            );
          })}
      </div>
      <p class="own-word-sample">{inWords(words, () => t(`sample.${term}`))}</p>
    </fieldset>
  );
}

export function WordsForm(props: Props) {
  const others = Object.entries(LANGUAGES).filter(([code]) => code !== language.value);
  return (
    <div class="own-words">
      {(Object.keys(FIELDS) as Term[]).map((term) => (
        <Row key={`${language.value} ${term}`} term={term} {...props} />
      ))}
      <p class="row muted">
        {t("lent")}
        {others.map(([code, name]) => (
          <Button key={code} lang={code} onClick={() => speakOrTell(code)}>
            {name}
          </Button>
        ))}
      </p>
    </div>
  );
}
