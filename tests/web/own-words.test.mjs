// A club's own words: every text marks its terms, and reads well with other words in their place.
import assert from "node:assert/strict";
import test from "node:test";
import { dictionaries, languagesOf, sources, TABLE } from "../support/sources.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const web = await importFromWeb("lib/i18n", "rules/vega/words/adopt", "rules/vega/words/own");
const LANGUAGES = languagesOf("vega");
const TABLES = dictionaries().filter(({ id }) => /^vega\.(?!words\.adopt$)/.test(id));

/** Each `[name, its markup, a call that reads it]` in a language. */
const textsIn = (code) =>
  TABLES.flatMap(({ id, english }) =>
    Object.keys(english).map((key) => [
      `${id} ${key}`,
      LANGUAGES[code][id]?.[key] ?? english[key],
      (n) => web.dictionary(id, english)(key, new Proxy({}, { get: () => n })),
    ]),
  );

function speak(code, words) {
  web.learn(code, LANGUAGES[code]);
  web.adoptWords(words && { [code]: words });
}

const noun = (one, more) => ({ one, many: `${one}s`, ...more });
const ALL_RENAMED = Object.fromEntries(
  ["px", "pp", "ct", "spaceport", "space", "place", "planet"].map((term) => [term, noun("word")]),
);
const TERM =
  /\b(C?PX|PP|CTs?|spaceports?|spatioports?|e?space|tables?|zones?|planets?|planètes?)\b/i;
const NO_TERM =
  /\{\w+[}|]|time zone|loss table|table (des pertes|d’arbitrage|des arbitres)|[“«]\s?space/gi;
// These speak of Vega III itself, or of the hall's furniture.
const OF_VEGA = /^vega\.(prepare\.words (sampleHow|generateHow)|words\.form term\.)/;

for (const code of Object.keys(LANGUAGES)) {
  test(`no term is left in a text in "${code}" once a club has words for all`, () => {
    speak(code, ALL_RENAMED);
    const bare = textsIn(code).filter(
      ([name, , read]) =>
        !OF_VEGA.test(name) && [1, 2].some((n) => TERM.test(read(n).replace(NO_TERM, ""))),
    );
    assert.deepEqual(
      bare.map(([name, text]) => `${name}: ${text}`),
      [],
    );
  });

  test(`each mark in "${code}" is of a term, and holds the article before it`, () => {
    speak(code, ALL_RENAMED);
    const article = {
      en: /\ban? \[(?![^\]]*[:>])/i,
      fr: /(?:(?:^|[ ’])(?:l[ea]|les|d[eu]|des|aux?|une?|ce|ces|cette|ses|mes|vos) |’)\[(?![^\]]*:)/i,
    }[code];
    const isFaulty = (text) =>
      article?.test(text) ||
      /[[\]]/.test(text.replace(/\[[^[\]{},.]*\]/g, "")) ||
      [...text.matchAll(/\[(.*?)\]/g)].some(([, mark]) => !web.wording.value(mark));
    const faulty = textsIn(code).filter(([, text]) => isFaulty(text));
    assert.deepEqual(
      faulty.map(([name, text]) => `${name}: ${text}`),
      [],
    );
  });
}

test("notices, which the server words, name no term", () => {
  const [{ text }] = sources("server/host", /letter\.json$/);
  const sentences = Object.keys(LANGUAGES).flatMap((code) => Object.values(JSON.parse(text)[code]));
  assert.ok(sentences.length > 30);
  assert.deepEqual(
    sentences.filter((sentence) => TERM.test(sentence)),
    [],
  );
});

test("no page spells a term in its code", () => {
  const spelled = sources("web/rules/vega", /\.tsx?$/).flatMap(({ path, text }) =>
    text
      .replace(TABLE, "")
      .replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "")
      .split("\n")
      .filter((line) => /\b(C?PX|PP|CT)\b/.test(line))
      .map((line) => `${path}: ${line.trim()}`),
  );
  assert.deepEqual(spelled, []);
});

const say = (text, values) =>
  web.dictionary("test", { text })("text", values).replaceAll("\u00a0", " ");

test("French agrees in gender and number, elides and contracts", () => {
  const text =
    "[Cette table est fermée/fermé]. Stock [de la table], [à la zone], [de table], [d’une autre table] ; [table:la] voir.";
  const read = (place) => {
    speak("fr", place && { place });
    return say(text);
  };
  assert.deepEqual(
    [
      undefined,
      noun("port"),
      noun("île", { feminine: true }),
      noun("hameau"),
      noun("hôtel", { vowel: true }),
    ].map(read),
    [
      "Cette table est fermée. Stock de la table, à la zone, de table, d’une autre table ; la voir.",
      "Ce port est fermé. Stock du port, au port, de port, d’un autre port ; le voir.",
      "Cette île est fermée. Stock de l’île, à l’île, d’île, d’une autre île ; la voir.",
      "Ce hameau est fermé. Stock du hameau, au hameau, de hameau, d’un autre hameau ; le voir.",
      "Cet hôtel est fermé. Stock de l’hôtel, à l’hôtel, d’hôtel, d’un autre hôtel ; le voir.",
    ],
  );
});

test("a figure gives the number, and what cannot be counted is singular", () => {
  const text = "[PX perdus/perdues] : {n} [PX]. [Vos PX ont~a] changé, donnez [des PX].";
  speak("fr", { px: noun("couronne", { feminine: true }) });
  assert.deepEqual(
    [1, 3].map((n) => say(text, { n })),
    [
      "Couronnes perdues : 1 couronne. Vos couronnes ont changé, donnez des couronnes.",
      "Couronnes perdues : 3 couronnes. Vos couronnes ont changé, donnez des couronnes.",
    ],
  );
  speak("fr", { px: { one: "or" } });
  assert.equal(say(text, { n: 3 }), "Or perdu : 3 or. Votre or a changé, donnez de l’or.");
  speak("en", { px: noun("crown"), pp: { one: "glory" } });
  assert.deepEqual(
    [web.amount("px", 0), web.amount("px", -1), web.amount("pp", 2), web.heading("px")],
    ["0 crowns", "-1 crown", "2 glory", "Crowns"],
  );
});

test("a phrase replaces the preposition too, and is not lent to another language", () => {
  const text = "[In space], [to space]: [a table], [a lit table].";
  speak("en", { space: { one: "the sea", in: "at sea" }, place: noun("island") });
  assert.equal(say(text), "At sea, to the sea: an island, a lit island.");
  web.learn("fr", LANGUAGES.fr);
  web.adoptWords({ en: { space: { one: "Warp", in: "in the Warp" }, px: noun("crown") } });
  assert.equal(
    say("[dans l’espace], {n} [PX], [des PP]", { n: 2 }),
    "dans le Warp, 2 crowns, des PP",
  );
});

test("a club's word and a user's text both stay as they were typed", () => {
  const word = "{n} [PP] $& a/b~c";
  speak("en", { px: { one: word }, pp: noun("star") });
  assert.equal(say("{name}: {n} [PX]", { name: "[PX] PP", n: 2 }), `[PX] PP: 2 ${word}`);
});

test("French drops the vowel of “de” before a name that opens with one", () => {
  speak("fr");
  const t = web.dictionary("test", { won: "Victoire de {who}", gives: "Il cède {who}" });
  assert.deepEqual(
    [
      ...["Anaïs", "Émile", "Hugo", 11].map((who) => t("won", { who })),
      t("gives", { who: "Albi" }),
    ],
    ["Victoire d’Anaïs", "Victoire d’Émile", "Victoire de Hugo", "Victoire de 11", "Il cède Albi"],
  );
});
