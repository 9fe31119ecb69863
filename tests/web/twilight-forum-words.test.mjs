// All that the server can say of Twilight on a forum has its words, in each language.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { HOSTILE, readBBCode, readMarkdown, squeezed } from "../support/markup.mjs";
import { example, ROOT, startServer } from "../support/server.mjs";
import { languagesOf } from "../support/sources.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const FORUM = "rules/twilight/forum";
const web = await importFromWeb(
  ...["lib/i18n", "lib/refusals", "rules/common/report"],
  ...["rules/common/engine-words", `${FORUM}/orders/summary`],
  ...["rules/twilight/words/index", `${FORUM}/reports/bulletin`],
  ...[`${FORUM}/words/event-texts`, `${FORUM}/words/deeds`],
);

const server = await startServer();
const declared = await server.must("GET", "/rulesets/twilight");
const games = [];
for (const seed of [1, 2, 3]) {
  const campaign = await server.midGame(example("twilight-forum"), { seed, hours: 12 });
  const { lines } = await campaign.get("log?limit=20000");
  const { entries } = await campaign.get("history?type=orders&limit=20000");
  games.push({ view: await campaign.view(), lines, entries });
}
await server.close();

function inEachLanguage(check) {
  const languages = languagesOf("twilight");
  assert.deepEqual(Object.keys(languages), ["en", "de", "fr", "ru"]);
  for (const [language, texts] of Object.entries(languages)) {
    web.learn(language, texts);
    check(language);
  }
}

/** The names in one of the variant's tables, each of which the server must declare. */
function namesIn(table, terms) {
  const header = readFileSync(join(ROOT, "server/rules/twilight/forum/variant.h"), "utf8");
  const [rows] = header.split(`#define ${table}`)[1].split("\n\n");
  const names = [...rows.matchAll(/\{"(\w+)"/g)].map(([, name]) => name);
  assert.ok(names.length > 15 && names.every((name) => terms.some((term) => term.name === name)));
  return names;
}

test("every refusal, event, command and order has its words", () => {
  const sent = JSON.stringify(declared.commands.find(({ name }) => name === "orders"));
  const deeds = JSON.parse(/\["wish",.*?\]/.exec(sent)[0]);
  inEachLanguage(() => {
    const mute = [
      ...namesIn("FORUM_REFUSALS", declared.refusals).filter(
        (code) => !web.refusalText({ code, detail: "" }),
      ),
      ...namesIn("FORUM_EVENTS", declared.events).filter((type) => !web.eventTexts.find(type)),
      ...["redirect_lazax", "post_person"].filter((type) => !web.commandName(games[0].view, type)),
      ...deeds.filter((deed) => !web.deedName.find(deed)),
    ];
    assert.deepEqual(mute, []);
  });
});

const fieldsOf = ({ properties = {}, items }) => [
  ...Object.entries(properties).flatMap(([name, field]) => [name, ...fieldsOf(field)]),
  ...(items ? fieldsOf(items) : []),
];

test("every field of the variant's commands has its word, for the form that corrects one", () => {
  const fields = declared.commands
    .filter(({ name }) =>
      ["orders", "resolve", "redirect_lazax", "post_person", "generate_board"].includes(name),
    )
    .flatMap(({ schema }) => fieldsOf(schema))
    .filter((name) => name !== "type" && !name.startsWith("if_"));
  const mute = fields.filter(
    (name) => !web.word(games[0].view, name) && !web.engineFields.find(name),
  );
  assert.deepEqual([...new Set(mute)], []);
});

test("the lines of games played to their end read with no gap and no code", () => {
  const kinds = new Set(games.flatMap(({ lines }) => lines.map(({ type }) => type)));
  for (const kind of ["battle", "volley", "order_failed", "voted", "lazax_arrived", "final_began"])
    assert.ok(kinds.has(kind), kind);
  const broken =
    /^\s*$|^ | $| {2}|\(\s*\)|[_{}]|\w\.[a-z]|undefined|NaN|object Object|nobody|lazax/;
  inEachLanguage(() => {
    const texts = games.flatMap(({ view, lines, entries }) => [
      ...entries.map(({ command }) => web.ordersText(view, command.player, command.orders)),
      ...lines.map((line) => web.plainText(web.eventText(view, line))),
      ...web.bulletinsOf(lines).flatMap((bulletin) =>
        web
          .toBBCode(web.reportOf(view, bulletin, web.EVERYTHING))
          .split("\n")
          .filter(Boolean),
      ),
    ]);
    assert.deepEqual([...new Set(texts.filter((text) => broken.test(text)))], []);
  });
});

test("a report leaves out a barrage with no fighters to hit, and tells what fell with a planet", () => {
  web.learn("en", {});
  const fire = (faces) => ({ dice: [{ unit: "destroyer", hits_on: 9, faces, hits: 0 }], hits: 0 });
  const side = (id, units) => ({ side: id, units: { destroyer: 1, ...units }, left: {} });
  const events = [
    {
      type: "battle",
      system: "1",
      attacker: side("vera", { fighter: 1 }),
      defender: side("oleg"),
      rounds: [{ barrage: true, attacker: fire([1, 2]), defender: fire([3, 4]) }],
    },
    { type: "planet_taken", planet: "throne", player: "vera", destroyed: { pds: 1 } },
  ];
  const bulletin = { turn: 1, phase: "movement", played: [], events };
  const report = web.toMarkdown(web.reportOf(games[0].view, bulletin, web.EVERYTHING));
  assert.match(report, /Barrage.*Oleg.*3 4/);
  assert.doesNotMatch(report, /Barrage.*Vera/);
  assert.match(report, /destroyed:\s1\sPDS/);
});

test("a whole game's reports, with names full of markup, read on a forum as they do on the page", () => {
  const { lines, view: plain } = games[0];
  const view = structuredClone(plain);
  const things = ["players", "planets", "items"].flatMap((kind) => Object.values(view[kind]));
  for (const [at, thing] of [view, ...things].entries()) {
    thing.name = HOSTILE[at % HOSTILE.length];
    thing.text &&= HOSTILE.join("\n");
  }
  for (const bulletin of web.bulletinsOf(lines)) {
    const report = web.reportOf(view, bulletin, web.EVERYTHING);
    const parts = report.blocks.map((block) => block.heading ?? block.text ?? block.list);
    const words = squeezed(web.plainText([report.title, parts]));
    const [markdown, bbcode] = [
      readMarkdown(web.toMarkdown(report)),
      readBBCode(web.toBBCode(report)),
    ];
    assert.equal(markdown.text, words);
    assert.equal(bbcode.text, words);
    const lists = ({ tags }) => tags.filter((tag) => tag === "ul" || tag === "li");
    const listed = report.blocks.flatMap(({ list }) =>
      list ? ["ul", ...list.map(() => "li")] : [],
    );
    assert.deepEqual([lists(markdown), lists(bbcode)], [listed, listed]);
  }
});
