// Every word table of every page is complete, and all that the server can say has its words.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { ROOT, startServer } from "../support/server.mjs";
import {
  captures,
  dictionaries,
  languagesOf,
  sources,
  translationsIn,
} from "../support/sources.mjs";
import { HALL_FILE } from "../support/tablet.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const TABLES = dictionaries();
const GAMES = readdirSync(join(ROOT, "web/rules")).filter((name) => name !== "common");
const TRANSLATED = ["lib", ...GAMES.map((game) => `rules/${game}`)].flatMap((area) =>
  Object.entries(translationsIn(area)).map(([code, sections]) => ({ area, code, sections })),
);
const areaOf = ({ path }) =>
  GAMES.map((game) => `rules/${game}`).find((area) => path.includes(area)) ?? "lib";
// Other games have their own codes, and their own words for them.
const C_CODE = sources("server", /\.c$/)
  .filter(({ path }) => !/^server\/rules\/(?!vega\/)/.test(path))
  .map(({ text }) => text)
  .join("\n");

const words = await importFromWeb(
  "lib/i18n",
  "lib/refusals",
  "rules/vega/player-traits",
  "rules/vega/words/index",
  "rules/vega/referee/refusals",
  "rules/vega/words/event-texts",
  "rules/vega/words/ledger",
);

const placeholders = (text) => [...new Set(captures(text, /\{([^{}|]*)\}/g))].sort().join();
const counts = (text) => captures(text, /\{([^{}|]*)\|/g);
const balanced = (text) => !/[{}]/.test(text.replace(/\{[^{}]*\}/g, ""));

function inEachLanguage(check) {
  for (const [language, texts] of Object.entries(languagesOf("vega"))) {
    words.learn(language, texts);
    check(language);
  }
}

/** Calls are type-checked against the English, so a translation can only use what that names. */
const translates = (text, en) =>
  text?.trim() &&
  [en, text].every(balanced) &&
  placeholders(text) === placeholders(en) &&
  counts(text).every((name) => en.includes(`{${name}`));

test("each table of words has its own id, which starts with its folder", () => {
  assert.ok(TABLES.length > 100);
  assert.equal(new Set(TABLES.map(({ id }) => id)).size, TABLES.length);
  const astray = TABLES.filter(
    ({ path, id }) => path.match(/^web\/(?:rules\/)?(\w+)/)[1] !== id.split(".")[0],
  );
  assert.deepEqual(
    astray.map(({ id }) => id),
    [],
  );
});

for (const { area, code, sections } of TRANSLATED) {
  test(`web/${area}/languages/${code}.json has what its pages say, and nothing else`, () => {
    const tables = TABLES.filter((table) => areaOf(table) === area);
    // The shared file may leave out what no page that offers its language says.
    const pages = sources("build/web", new RegExp(`\\.${code}\\.json$`));
    const scripts = pages.map(({ path }) => readFileSync(join(ROOT, path.replace(/\..*/, ".js"))));
    const said = ({ id }) => id in sections || scripts.some((script) => script.includes(`"${id}"`));
    assert.ok(tables.some(said));
    const faulty = tables.filter(said).flatMap(({ id, english }) =>
      Object.keys(english)
        .filter((key) => !translates(sections[id]?.[key], english[key]))
        .map((key) => `${id} ${key}`),
    );
    assert.deepEqual(faulty, []);
    // A game may also reword what the games share.
    const known = TABLES.filter(
      (table) => tables.includes(table) || table.id.startsWith("common."),
    );
    const englishOf = (id) => known.find((table) => table.id === id)?.english ?? {};
    const spare = Object.entries(sections).flatMap(([id, texts]) =>
      Object.keys(texts)
        .filter(
          (key) =>
            id !== "language" &&
            !(key in englishOf(id) && translates(texts[key], englishOf(id)[key])),
        )
        .map((key) => `${id} ${key}`),
    );
    assert.deepEqual(spare, []);
  });
}

test("every page is in French too, and carries no language but English in its script", () => {
  const pages = sources("build/web", /\.html$/).map(({ path }) => path.replace(".html", ""));
  assert.ok(pages.length > 10);
  assert.deepEqual(
    pages.filter((page) => !existsSync(join(ROOT, `${page}.fr.json`))),
    [],
  );
  const foreign = /\\u04[0-5]\w|[а-я]{2}|Abbrechen|Annuler/;
  const carrying = sources("build/web", /\.js$/).filter(({ text }) => foreign.test(text));
  assert.deepEqual(
    carrying.map(({ path }) => path),
    [],
  );
});

const built = (name) => readFileSync(join(ROOT, `build/web/vega-play.${name}`), "utf8");

test("the phone's English is all in a file of its own", () => {
  const said = TABLES.filter(({ id }) => `${built("early.js")}${built("js")}`.includes(`"${id}"`));
  const english = Object.fromEntries(said.map(({ id, english }) => [id, { ...english }]));
  const [usual, rare] = ["en.json", "rare.en.json"].map((name) => JSON.parse(built(name)));
  const filed = Object.keys(usual).map((id) => [id, { ...usual[id], ...rare[id] }]);
  assert.deepEqual(Object.fromEntries(filed), english);
  assert.doesNotMatch(built("js"), /Your turn/);
});

test("no text that the phone of plain Vega III says is among the rare ones", async () => {
  const { playerSchemas } = await importFromWeb("../build/wire/vega");
  const [usual, rare] = ["fr", "rare.fr"].map((name) => JSON.parse(built(`${name}.json`)));
  const keys = (sections) =>
    Object.entries(sections).map(([id, texts]) => [id, Object.keys(texts).sort()]);
  assert.deepEqual(
    Object.fromEntries(keys(usual)),
    Object.fromEntries(keys(JSON.parse(built("en.json")))),
  );
  const [chart] = sources("build/web", /vega-play\.chart-\w+\.js$/);
  assert.ok(!TABLES.some(({ id }) => chart.text.includes(`"${id}"`)));

  const orders = Object.entries(playerSchemas).filter(([type]) => !words.playerTraits[type].season);
  const fields = orders.flatMap(([, { properties }]) =>
    Object.entries(properties).flatMap(([name, schema]) => [name, ...(schema.enum ?? [])]),
  );
  const pages = sources("web/rules/vega/play", /\.tsx?$/).filter(
    ({ path }) => !/season/.test(path),
  );
  const labels = pages.flatMap(({ text }) => captures(text, /(?<![.\w])field\("(\w+)"/g));
  assert.ok(orders.length > 20 && labels.includes("map"));
  const lacking = (id, said) => said.filter((key) => key in rare[`vega.words.commands.${id}`]);
  assert.deepEqual(lacking("field", [...fields, ...labels]), []);
  assert.deepEqual(
    lacking(
      "names",
      orders.map(([type]) => type),
    ),
    [],
  );
});

test("only the pages that offer Russian link its fonts", () => {
  const html = (page) => readFileSync(join(ROOT, `build/web/${page}.html`), "utf8");
  assert.match(html("join"), /ru\.css/);
  assert.doesNotMatch(html("vega-play"), /ru\.css/);
});

test("French has its own typography, and the event's terms", () => {
  const entries = TRANSLATED.filter(({ code }) => code === "fr")
    .flatMap(({ sections }) => Object.entries(sections))
    .flatMap(([id, texts]) => Object.entries(texts).map(([key, fr]) => [`${id} ${key}`, fr]));
  assert.ok(entries.length > 300);
  const faults = {
    "a straight quote or three dots": /['"“”]|\.\.\./,
    "no space before a double sign": /[^\s?!(][;?!»%]|\S:(\s|$)|«\S/,
    "a term that is not the event's": /\bVP\b|spaceport|astroport/i,
  };
  for (const [fault, pattern] of Object.entries(faults)) {
    const found = entries.filter(([, fr]) => pattern.test(fr.replace(/\{[^{}|]*\}/g, "x")));
    assert.deepEqual(found, [], `${fault}: ${found.join(", ")}`);
  }
});

test("French punctuation never starts a line, and zero is singular", () => {
  const t = words.dictionary("test", { left: "{n} {n|army|armies}: {px} PX?" });
  const left = () => [0, 2].map((n) => t("left", { n, px: 2 }));
  words.learn("en", {});
  assert.deepEqual(left(), ["0 armies: 2\u00a0PX?", "2 armies: 2\u00a0PX?"]);
  words.learn("fr", { test: { left: "{n} {n|armée|armées} : {px} PX ?" } });
  assert.deepEqual(left(), ["0 armée\u00a0: 2\u00a0PX\u00a0?", "2 armées\u00a0: 2\u00a0PX\u00a0?"]);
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
