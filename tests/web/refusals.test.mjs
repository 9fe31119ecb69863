// A refusal is in its reader's language, and names each field as its form does.
import assert from "node:assert/strict";
import test, { after } from "node:test";
import { example, ORGANISER, startServer } from "../support/server.mjs";
import { captures, languagesOf, sources } from "../support/sources.mjs";
import { HALL_FILE } from "../support/tablet.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const server = await startServer();
after(() => server.close());

const GAMES = ["vega", "galaxy", "twilight"];
const wordsOf = (game) =>
  importFromWeb(
    "lib/i18n",
    "lib/refusals",
    "lib/entry/traits",
    "home/words",
    game === "vega" ? "rules/vega/referee/commands/editor" : `rules/${game}/commands`,
    `rules/${game}/words/index`,
  );

test("the server's refusals name the field, the thing and the bound or cause", async () => {
  const words = await wordsOf("vega");
  const campaign = await server.create(HALL_FILE);
  const reason = "Testing";
  await campaign.do({ type: "settings", player_orders: false, reason });
  const view = await campaign.view();
  const blue = view.alliances.blue.name;
  const result = { type: "result", zone: "7", vp: { red: 1, blue: -1 } };
  const cases = [
    [
      result,
      `VP of ${blue}: It must be from 0 to 1,000,000,000.`,
      `PV de ${blue} : La valeur doit aller de 0 à 1 000 000 000.`,
    ],
    [{ type: "insert", at_ms: 0, command: result, reason }, /^VP of .* from 0/, /^PV de .* de 0 à/],
    [
      { type: "settings", turn_s: -1, reason },
      /^\w.*: It must be from 0 min to 43,200 min\.$/,
      /^\w.* : .* de 0 min à 43 200 min\.$/,
    ],
    [
      { type: "adjust", army: "r1", by: 0, reason },
      /^\w.*: It must not be 0\.$/,
      /^\w.* : La valeur ne peut pas être 0\.$/,
    ],
    [
      { type: "plan", army: "r1", to: "7" },
      /orders are frozen/,
      /ordres des joueurs sont gelés/,
      "r1",
    ],
    [{ type: "pause" }, "Only a referee may do that.", "Seul un arbitre peut le faire.", "r1"],
  ];
  for (const [command, en, fr, who] of cases) {
    const { body } = await campaign.send(command, who);
    for (const [language, expected] of Object.entries({ en, fr })) {
      words.learn(language, languagesOf("vega")[language]);
      const text = words.refusalText(body, view).replace(/\s/g, " ");
      (expected instanceof RegExp ? assert.match : assert.equal)(text, expected);
    }
  }
});

test("the organiser's tools refuse in French too", async () => {
  const words = await wordsOf("vega");
  words.learn("fr", languagesOf("vega").fr);
  const cases = [
    ["generate", { tables: 2, planets: 3, alliances: 2 }, /au moins une table/],
    ["deal_yields", { file: { ...example(), zones: [] } }, /aucune table/],
    [
      "rehearse",
      { file: { ...example(), ruleset: "galaxy" }, seed: 1, runs: 1 },
      /pas destiné à Vega III/,
    ],
    ["roster", { base64: "?" }, /abîmé/],
  ];
  for (const [tool, body, expected] of cases) {
    const path = `/rulesets/vega/tools/${tool}`;
    const answer = await server.call("POST", path, { body, key: ORGANISER });
    assert.match(words.refusalText(answer.body), expected);
  }
});

test("the first page words each refusal of Galaxy's and Twilight's generators", async () => {
  const words = await importFromWeb("lib/i18n", "lib/refusals", "home/words");
  words.learn("fr", languagesOf("vega").fr);
  const generators = ["galaxy", "twilight"].flatMap((game) =>
    sources(`server/rules/${game}`, /generate\w*\.c$/),
  );
  const text = generators.map((file) => file.text).join("\n");
  assert.doesNotMatch(text, /problem_(invalid|set)\(/);
  const told = captures(text, /problem_fault\([^;]*?"(\w+)",\s*"[^"]* /g).map((cause) =>
    words.refusalText({ code: "invalid", field: "seed", cause, detail: "English" }),
  );
  assert.deepEqual(told, ["Ce tirage n’a pas donné de carte équitable. Réessayez."]);
});

/** The names of a schema's fields, at any depth, that a person fills in. */
function fieldsIn({ properties = {}, items, additionalProperties: item }) {
  const own = Object.entries(properties).filter(([name]) => !/^(type$|if_)/.test(name));
  const inner = [...own.map(([, field]) => field), items, item].filter((each) => each?.type);
  return [...own.map(([name]) => name), ...inner.flatMap(fieldsIn)];
}

for (const game of GAMES) {
  test(`each field of ${game}'s commands has a label, and each cause of a refusal its words`, async () => {
    const { commands, correctionTraits, faultText } = await wordsOf(game);
    const fields = Object.entries(commands.schemas).flatMap(([type, schema]) =>
      type in correctionTraits ? [] : fieldsIn(schema),
    );
    assert.ok(fields.length > 30);
    assert.deepEqual([...new Set(fields.filter((name) => !commands.label?.(name)))], []);

    const code = ["engine", "rules/common", `rules/${game}`].flatMap((folder) =>
      sources(`server/${folder}`, /\.c$/),
    );
    const text = code.map((file) => file.text).join("\n");
    const causes = captures(text, /problem_(?:fault|forbidden)\([^;]*?"(\w+)",\s*"[^"]*[ %]/g);
    assert.ok(causes.includes("referee_only") && causes.includes("backwards"));
    const told = (cause) => faultText({ place: "", code: cause, detail: "mute" });
    assert.deepEqual(
      causes.filter((cause) => told(cause) === "mute"),
      [],
    );
    // A command's handler is reached from a form, so it must give a cause.
    const bare = code.filter((file) => /problem_(invalid|set)\(\S*step->problem/.test(file.text));
    assert.deepEqual(
      bare.map(({ path }) => path),
      [],
    );
  });
}
