// Galaxy's reports and history in each language, and any game's report in a forum's markup.
import assert from "node:assert/strict";
import test from "node:test";
import { example, serverFor } from "../support/server.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const web = await importFromWeb(
  "lib/i18n",
  "lib/refusals",
  "rules/common/report",
  "rules/common/engine-words",
  ...["events", "private-report", "public-report"].map((name) => `rules/galaxy/words/${name}`),
);

const HOSTILE = {
  title: "<b>A & B</b>",
  blocks: [
    { text: "1. [x](y)\n# z" },
    { quote: "- a\n[/quote]" },
    { list: [[{ strong: "[/b] ", colour: "red][img" }, "_won_"]] },
    { head: ["Race", "R"], rows: [[{ strong: "a|b", colour: "#ff0000" }, 0]] },
  ],
};

test("users' text is never Markdown", () => {
  assert.deepEqual(web.toMarkdown(HOSTILE).split("\n\n"), [
    "# \\<b\\>A \\& B\\</b\\>",
    "1\\. \\[x\\](y) \\# z",
    "> \\- a  \n> \\[/quote\\]",
    "- **\\[/b\\]**\\_won\\_",
    "| Race | R |\n| --- | --- |\n| **a\\|b** | 0 |\n",
  ]);
});

test("users' text is never BBCode", () => {
  assert.deepEqual(web.toBBCode(HOSTILE).replaceAll("\u200b", "~").split("\n\n"), [
    "[b]<b>A & B</b>[/b]",
    "1. [~x](y) # z",
    "[quote]- a\n[~/quote][/quote]",
    "[list]\n[*][b][~/b] [/b]_won_\n[/list]",
    "[list]\n[*][color=#ff0000][b]a|b[/b][/color] · R 0\n[/list]\n",
  ]);
});

test("a forum's colours are neither too pale for a light page nor too dark for a dark one", () => {
  const toned = (colour) =>
    web.toBBCode({ title: { strong: "A", colour }, blocks: [] }).match(/color=(#\w+)/)[1];
  assert.match(toned("#ffff00"), /^#([78]\w)\1(00)$/);
  assert.match(toned("#000"), /^#([67]\w)\1\1$/);
});

test("all that Galaxy's server says reads with no gap and no code, in three languages", async (t) => {
  const server = await serverFor(t);
  const declared = await server.must("GET", "/rulesets/galaxy");
  const campaign = await server.midGame(example("galaxy"), { hours: 5 });
  const view = await campaign.view();
  const types = declared.events.map(({ name }) => name);
  const { lines } = await campaign.get(`log?type=${types}&limit=20000`);
  const reports = (type) => lines.filter((line) => line.type === type);
  const kinds = new Set(
    reports("private_report").flatMap((report) => report.lines.map(({ kind }) => kind)),
  );
  assert.ok(kinds.size >= 15, [...kinds].join());
  assert.deepEqual(Object.keys(web.LANGUAGES), ["en", "fr", "ru"]);
  for (const language of Object.keys(web.LANGUAGES)) {
    web.language.set(language);
    const mute = declared.refusals.filter(
      ({ name }) => !web.refusalText({ code: name, detail: "" }),
    );
    assert.deepEqual(mute, []);
    const texts = [
      ...lines.map((line) => web.engineEvents.find(line.type) ?? web.eventText(view, line)),
      ...reports("private_report").map((line) => web.toBBCode(web.privateReport(view, line))),
      ...reports("turn_resolved").map((line) => web.toBBCode(web.publicReport(view, line))),
    ].flatMap((text) => text.split("\n"));
    const broken =
      /^ | $| {2}| [.,]|\(\s*\)|[_{}]|undefined|NaN|object|\b(swarm|legion|guild|choir)\b/;
    assert.deepEqual([...new Set(texts.filter((text) => broken.test(text)))], []);
  }
});
