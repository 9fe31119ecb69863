// Galaxy's reports and history in each language, and any game's report in a forum's markup.
import assert from "node:assert/strict";
import test from "node:test";
import { example, serverFor } from "../support/server.mjs";
import { languagesOf } from "../support/sources.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const web = await importFromWeb(
  "lib/i18n",
  "lib/refusals",
  "rules/common/report",
  "rules/common/engine-words",
  ...["index", "events", "private-report", "public-report"].map(
    (name) => `rules/galaxy/words/${name}`,
  ),
);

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
  const languages = languagesOf("galaxy");
  assert.deepEqual(Object.keys(languages), ["en", "fr", "ru"]);
  for (const [language, translated] of Object.entries(languages)) {
    web.learn(language, translated);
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
