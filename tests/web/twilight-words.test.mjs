// All that Twilight's server can say has words in each language that its pages offer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { example, ROOT, startServer } from "../support/server.mjs";
import { languagesOf } from "../support/sources.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const words = await importFromWeb(
  "lib/i18n",
  "lib/refusals",
  "rules/common/engine-words",
  "rules/common/report",
  "rules/common/sealed-words",
  "rules/twilight/view",
  "rules/twilight/forum/view",
  "rules/twilight/mail/view",
  "rules/twilight/words/index",
  "rules/twilight/words/events",
  "rules/twilight/mail/words/events",
  "rules/twilight/mail/words/stages",
);
const forum = await importFromWeb("rules/twilight/forum/words/event-texts");
const VARIANTS = [{ variant: "mail" }, { variant: "forum" }];
const names = (terms) => terms.map(({ name }) => name);

/** A command's fields and choices, however deep. */
function termsOf(schema = {}) {
  const members = Object.entries(schema.properties ?? {}).filter(
    ([name]) => !/^(type|if_\w+)$/.test(name),
  );
  return [
    ...(schema.enum ?? []),
    ...(schema["x-choices"] ?? []),
    ...members.flatMap(([name, member]) => [name, ...termsOf(member)]),
    ...[schema.items, schema.additionalProperties]
      .filter(Boolean)
      .flatMap((inner) => termsOf(inner)),
  ];
}

test("Twilight's words", async (t) => {
  const server = await startServer();
  t.after(() => server.close());
  const declared = await server.must("GET", "/rulesets/twilight");
  const campaign = await server.midGame(example("twilight-mail"), { hours: 100 });
  const view = await campaign.view();
  const assertNone = (faulty) => assert.deepEqual([...new Set(faulty)], []);

  await t.test("the pages' lists are the server's, in its order", () => {
    const fields = (type) => declared.commands.find(({ name }) => name === type).schema.properties;
    assert.deepEqual(words.UNITS, Object.keys(fields("set_units").units.properties));
    assert.deepEqual(
      words.STATS,
      Object.keys(fields("set_values").changes.properties.tank.properties),
    );
    assert.deepEqual(words.ITEM_KINDS, fields("deal").kind.enum);
    assert.deepEqual(
      words.STRATEGIES,
      fields("orders").orders.items.properties.strategies.items.enum,
    );
    assert.deepEqual(Object.values(words.STAGES).flat(), fields("proceed").if_stage.enum);
  });

  await t.test("the public map carries no form and no schema", () => {
    const script = (page) => readFileSync(join(ROOT, `build/web/twilight-${page}.js`), "utf8");
    for (const mark of ["order-sheet", "step-foot", "additionalProperties"])
      assert.deepEqual(
        [script("play").includes(mark), script("map").includes(mark)],
        [true, false],
        mark,
      );
  });

  await t.test("every refusal has its words", () => {
    assertNone(names(declared.refusals).filter((code) => !words.refusalText({ code, detail: "" })));
  });

  await t.test("every command has its name, and those of a game by mail their fields", () => {
    const corrections = ["void", "amend", "insert", "skip", "correct"];
    const commands = declared.commands.filter(
      ({ name }) => !corrections.includes(name) && !words.engineCommands.find(name),
    );
    assertNone(
      names(commands).filter((name) => !VARIANTS.some((each) => words.commandName(each, name))),
    );
    const terms = commands
      .filter(({ name }) => words.commandName(view, name))
      .flatMap(({ schema }) => termsOf(schema));
    assert.ok(terms.includes("war_sun") && terms.includes("exhaust"));
    assertNone(terms.filter((term) => !words.word(view, term) && !words.engineFields.find(term)));
  });

  await t.test(
    "every stage, and every event of the board or of a game by mail, has its words",
    () => {
      assertNone(
        Object.values(words.STAGES)
          .flat()
          .filter((stage) => !words.stageName.find(stage)),
      );
      const events = names(declared.events).filter(
        (type) => !forum.eventTexts.find(type) && !words.sealedEventText({ type }, String),
      );
      assert.ok(events.includes("rolled") && events.includes("news"));
      assertNone(
        events.filter(
          (type) =>
            ![words.eventTexts, words.mailEvents, words.engineEvents].some((table) =>
              table.find(type),
            ),
        ),
      );
    },
  );

  await t.test("a whole game reads with no gap and no code, in four languages", async () => {
    const lines = [];
    for (const type of names(declared.events))
      lines.push(...(await campaign.get(`log?type=${type}`)).lines);
    assert.ok(view.over && lines.length > 200);
    const languages = languagesOf("twilight");
    assert.deepEqual(Object.keys(languages), ["en", "de", "fr", "ru"]);
    const broken =
      /^$|^\s|\s$|\s\s|\(\s*\)|[_{}]|undefined|NaN|\[object|\b(ada|bruno|clara|gm|p\d+)\b/;
    for (const [language, translated] of Object.entries(languages)) {
      words.learn(language, translated);
      const texts = lines.map((line) => words.plainText(words.eventText(view, line)));
      assertNone(texts.filter((text) => broken.test(text)));
    }
  });
});
