// Every word table of every page is complete, and all that the server can say has its words.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { runInNewContext } from "node:vm";
import { ROOT, startServer } from "../support/server.mjs";
import { captures, sources, TABLE } from "../support/sources.mjs";
import { HALL_FILE } from "../support/tablet.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const PAGES = sources("web", /\.tsx?$/).filter(({ path }) => path !== "web/lib/i18n.ts");
const TABLES = PAGES.flatMap(({ path, text }) => {
  const literals = captures(text, TABLE);
  assert.equal(literals.length, text.split("dictionary(").length - 1, `${path}: not a plain table`);
  return literals.map((literal) => ({ path, ...runInNewContext(`(${literal})`) }));
});
const ENTRIES = TABLES.flatMap(({ path, en, fr }) =>
  Object.keys({ ...en, ...fr }).map((key) => ({
    place: `${path} ${key}`,
    en: en[key],
    fr: fr[key],
  })),
);
// web/lib keeps its further languages apart, and a table's own are those that have its keys.
const LEARNT = PAGES.flatMap(({ text }) =>
  [...text.matchAll(/\.learn\("(\w+)", (\{[\s\S]*?\n\})\);/g)].map(([, code, literal]) => ({
    code,
    texts: runInNewContext(`(${literal})`),
  })),
);
const keysOf = (texts) => Object.keys(texts).sort().join();
const textsIn = (code, table) =>
  table[code] ??
  LEARNT.find((more) => more.code === code && keysOf(more.texts) === keysOf(table.en))?.texts;
const SPOKEN_IN = {
  ru: /^web\/(lib|join|rules\/(common|galaxy|twilight))\//,
  de: /^web\/(lib|join|rules\/(common|twilight))\//,
};
// Other games have their own codes, and their own words for them.
const C_CODE = sources("server", /\.c$/)
  .filter(({ path }) => !/^server\/rules\/(?!vega\/)/.test(path))
  .map(({ text }) => text)
  .join("\n");

const words = await importFromWeb(
  "lib/i18n",
  "lib/refusals",
  "rules/vega/words/index",
  "rules/vega/words/event-texts",
  "rules/vega/words/ledger",
);

const placesWhere = (faulty) => ENTRIES.filter(faulty).map(({ place }) => place);
const placeholders = (text = "") => [...new Set(captures(text, /\{([^{}|]*)\}/g))].sort().join();
const counts = (text = "") => captures(text, /\{([^{}|]*)\|/g);

function inEachLanguage(check) {
  for (const language of Object.keys(words.LANGUAGES)) {
    words.language.set(language);
    check(language);
  }
}

test("every string is in English and in French", () => {
  assert.ok(ENTRIES.length > 300);
  assert.deepEqual(
    placesWhere(({ en, fr }) => !en?.trim() || !fr?.trim()),
    [],
  );
});

test("both languages have the same placeholders", () => {
  // Calls are type-checked against the English, so French can only count what English names.
  const unnamed = ({ en, fr }) => counts(fr).some((name) => !en.includes(`{${name}`));
  const unbalanced = (text) => /[{}]/.test(text?.replace(/\{[^{}]*\}/g, ""));
  const faulty = ({ en, fr }) =>
    placeholders(en) !== placeholders(fr) || unnamed({ en, fr }) || [en, fr].some(unbalanced);
  assert.deepEqual(placesWhere(faulty), []);
});

for (const [code, folders] of Object.entries(SPOKEN_IN)) {
  test(`the pages that offer "${code}" have every string in it, with the same placeholders`, () => {
    const faults = TABLES.filter(({ path }) => folders.test(path)).flatMap((table) =>
      Object.entries(table.en).flatMap(([key, en]) => {
        const text = textsIn(code, table)?.[key];
        const sound =
          text?.trim() &&
          placeholders(text) === placeholders(en) &&
          counts(text).every((name) => en.includes(`{${name}`));
        return sound ? [] : `${table.path} ${key}`;
      }),
    );
    assert.deepEqual(faults, []);
  });
}

test("Vega III's pages carry no Russian or German, and no font for them", () => {
  const built = sources("build/web", /vega-\w+\.(js|css)$/);
  const foreign = /\\u04[0-5]\w|[а-я]|Abbrechen|-ru\.woff2/;
  assert.ok(built.length >= 10);
  assert.deepEqual(
    built.filter(({ text }) => foreign.test(text)).map(({ path }) => path),
    [],
  );
  assert.match(readFileSync(join(ROOT, "build/web/join.js"), "utf8"), foreign);
});

test("French has its own typography, and the event's terms", () => {
  const faults = {
    "a straight quote or three dots": /['"“”]|\.\.\./,
    "no space before a double sign": /[^\s?!(][;?!»%]|\S:(\s|$)|«\S/,
    "a term that is not the event's": /\bVP\b|spaceport|astroport/i,
  };
  for (const [fault, pattern] of Object.entries(faults)) {
    const found = placesWhere(({ fr }) => pattern.test(fr?.replace(/\{[^{}|]*\}/g, "x")));
    assert.deepEqual(found, [], `${fault}: ${found.join(", ")}`);
  }
});

test("French punctuation never starts a line, and zero is singular", () => {
  const t = words.dictionary({
    en: { left: "{n} {n|army|armies}: {px} PX?" },
    fr: { left: "{n} {n|armée|armées} : {px} PX ?" },
  });
  const expected = {
    en: ["0 armies: 2\u00a0PX?", "2 armies: 2\u00a0PX?"],
    fr: ["0 armée\u00a0: 2\u00a0PX\u00a0?", "2 armées\u00a0: 2\u00a0PX\u00a0?"],
  };
  inEachLanguage((language) => {
    assert.deepEqual(
      [0, 2].map((n) => t("left", { n, px: 2 })),
      expected[language],
    );
  });
});

test("what the server can say of Vega III", async (t) => {
  const server = await startServer();
  t.after(() => server.close());
  const declared = await server.must("GET", "/rulesets/vega");
  const names = (terms) => terms.map(({ name }) => name);

  await t.test("every refusal code has its words", () => {
    const kinds = readFileSync(join(ROOT, "include/vega/problem.h"), "utf8");
    const general = captures(kinds, /X\(\w+, \d+, "(\w+)"/g);
    assert.ok(general.includes("unauthorized"));
    const written = captures(C_CODE, /(?:refuse\(step,|\(Problem\)\{\d+,)\s+"(\w+)"/g);
    const codes = new Set([...general, ...names(declared.refusals), ...written]);
    const mute = [...codes].filter((code) => !words.refusalText({ code, detail: "" }));
    assert.deepEqual(mute, []);
  });

  await t.test("every kind of event has its words", () => {
    const written = captures(C_CODE, /(?:announce|tell_)\w*\(step,\s+"(\w+)"/g);
    const kinds = new Set([...names(declared.events), ...written]);
    const mute = [...kinds].filter((kind) => kind !== "ledger" && !words.eventTexts.find(kind));
    assert.deepEqual(mute, []);
  });

  await t.test("every cause of a statement's line has its words", () => {
    const whys = captures(C_CODE, /\bWhy(?:\)| \w+ = )\{(.*?)\}/g);
    const causes = captures(whys.join(), /"([a-z_]+)"/g);
    assert.ok(causes.includes("production") && causes.includes("interception"));
    assert.deepEqual(
      causes.filter((cause) => words.causeText({ cause, by: 1 }) === cause),
      [],
    );
  });

  await t.test("the lines of a played campaign read with no gap and no code", async () => {
    const campaign = await server.midGame(HALL_FILE, { hours: 12 });
    const view = await campaign.view();
    const accounts = ["alliance:red", "zone:3", ...HALL_FILE.armies.map(({ id }) => `army:${id}`)];
    const routes = [
      ...names(declared.events).map((type) => `log?type=${type}`),
      ...accounts.map((account) => `statement?account=${account}`),
    ];
    const lines = [];
    for (const route of routes) lines.push(...(await campaign.get(route)).lines);
    assert.ok(lines.length > 500);
    inEachLanguage(() => {
      const texts = lines.map((line) => words.eventText(view, line));
      const broken = /^\s|\s$|\s\s|\(\s*\)|[_{}]|undefined|NaN|\b[rbg]\d+\b/;
      assert.deepEqual([...new Set(texts.filter((text) => broken.test(text)))], []);
    });
  });
});
