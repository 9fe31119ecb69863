// What the server really answers, held to the OpenAPI document and so to the pages' types.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Contract, eventsOf, gameOf, named, tagsOf } from "../support/contract.mjs";
import { applyPatch, watchAs } from "../support/live.mjs";
import { startChannels } from "../support/notices.mjs";
import { withPictures } from "../support/pictures.mjs";
import { example, ORGANISER, ROOT, startServer } from "../support/server.mjs";

const channels = await startChannels();
const server = await startServer({ env: channels.env });
after(() => server.close().finally(channels.close));
const contract = await Contract.bind(server);
const { schemas, openapi } = contract;
const { rulesets } = await server.must("GET", "/rulesets");
const descriptions = await Promise.all(
  rulesets.map(({ name }) => server.must("GET", `/rulesets/${name}`)),
);
const LIVE = openapi.paths["/campaigns/{id}/live"].get.responses[101]["x-messages"];

/** Hours of bots' play that lead to the middle of each example, and past its end. */
const HOURS = {
  "vega-iii": [5, 48],
  morvane: [4.1 * 168, 20 * 168],
  galaxy: [1.25, 48],
  "twilight-mail": [0.6, 48],
  "twilight-forum": [0.5, 48],
};
const reason = "A slip";

const organiser = (method, path, body) => server.must(method, path, { key: ORGANISER, body });
const playersOf = (campaign) => Object.keys(campaign.keys).filter((who) => who !== "referee");
const readersOf = (campaign) => ["public", playersOf(campaign)[0], "referee"];

/** Every view, and the whole log and history. */
async function readAll(campaign) {
  for (const player of playersOf(campaign)) await campaign.get(`view?as=${player}`);
  await campaign.get("view?edition=veiled");
  for (const who of readersOf(campaign)) {
    await campaign.view(who);
    await campaign.get("log?limit=20000", who);
  }
  await campaign.get("log?type=ledger&limit=20000");
  const { entries } = await campaign.get("history?limit=20000");
  for (const { command, seq } of entries)
    contract.check(named("Command"), command, undefined, `the command of row ${seq}`);
}

/** The views at many moments of the game, which show every phase. */
async function readFilm(campaign, game) {
  for (const who of readersOf(campaign)) {
    let { view, patches } = await campaign.get("timelapse?frames=100", who);
    for (const [frame, patch] of patches.entries()) {
      view = applyPatch(view, patch);
      contract.check(named("View"), view, game, `frame ${frame} for ${who}`);
    }
  }
}

/**
 * A value for a field, with the `turn`th of any choices or of the things in the view. Of a record's
 * optional members it has only `also`.
 */
function sample(schema, { view, turn, also }, name) {
  const part = (inner, field) => sample(inner, { view, turn, also }, field);
  const pick = (choices) => choices[turn % choices.length];
  const things = view[`${schema["x-of"] ?? name}s`.replace(/ys$/, "ies")];
  const text = () => (schema.pattern ? "#336699" : pick(schema.enum ?? Object.keys(things ?? {})));
  const isWanted = ([field]) => schema.required.includes(field) || field === also;
  const members = () =>
    schema.propertyNames
      ? [[part(schema.propertyNames), part(schema.additionalProperties)]]
      : Object.entries(schema.properties ?? {})
          .filter(isWanted)
          .map(([field, member]) => [field, part(member, field)]);
  return {
    boolean: () => turn % 2 === 0,
    integer: () => Math.min(Math.max(schema.minimum, 1), schema.maximum),
    number: () => schema.minimum,
    string: () => text() ?? "x",
    array: () => Array.from({ length: schema.minItems || 1 }, () => part(schema.items)),
    object: () => Object.fromEntries(members()),
  }[schema.type]();
}

/** Bots never set things by hand, so each command is previewed, with each optional field in turn. */
async function previewAll(campaign, { commands }, game) {
  const view = await campaign.view();
  let accepted = 0;
  for (const { name, schema } of commands) {
    const optional = Object.keys(schema.properties).filter((key) => !schema.required.includes(key));
    for (const [turn, also] of [undefined, ...optional].entries()) {
      const command = { ...sample(schema, { view, turn, also }), type: name };
      const { status, body } = await campaign.preview(command);
      if (status !== 200) continue;
      accepted++;
      contract.check(named("View"), applyPatch(view, body.patch), game, `the view after ${name}`);
    }
  }
  assert.ok(accepted >= 20, `only ${accepted} commands were accepted`);
}

/** Previews of voiding, of which some conflict; then one real correction. */
async function correct(campaign) {
  const { entries, last } = await campaign.get("history?limit=40");
  const answers = [];
  for (const { seq } of entries.filter((_, index) => index % 8 === 7)) {
    answers.push(await campaign.preview({ type: "void", seq, reason }));
    answers.push(await campaign.preview({ type: "void", seq, reason, cascade: true }));
    const body = { type: "void", seq, reason };
    await campaign.call("POST", "commands?preview=1&edition=veiled", { body });
  }
  assert.ok(answers.some(({ status }) => status === 200));
  await campaign.do({ type: "void", seq: last.seq, reason, cascade: true });
}

/** The messages that each reader's screen gets while `act` runs, and the views they lead to. */
async function watchAll(campaign, game, act) {
  const hello = { device: { id: "screen", page: "map", name: "Hall" } };
  contract.check(LIVE.client, hello, game, "the hello");
  const watchers = await Promise.all(
    readersOf(campaign).map((who) => watchAs(campaign, who, hello)),
  );
  watchers.push(await watchAs(campaign, "referee", { edition: "both" }));
  await act();
  for (const watcher of watchers) {
    await watcher.ping();
    for (const message of watcher.messages) contract.check(LIVE.server, message, game, "a message");
    contract.check(named("View"), watcher.view, game, "the patched view");
  }
  assert.ok(watchers.some((watcher) => watcher.ofType("patch").length > 0));
  for (const watcher of watchers) watcher.close();
}

for (const description of descriptions) {
  const { name: ruleset, examples } = description;
  const games = examples.map((name) => gameOf(example(name)));

  test(`${ruleset}: the server's table of events and the event types agree`, () => {
    const typed = new Set(games.flatMap((game) => tagsOf(schemas, eventsOf(schemas, game))));
    const listed = new Set(description.events.map(({ name }) => name));
    const lacking = (from, all) => [...all].filter((type) => !from.has(type));
    assert.deepEqual(
      { withoutType: lacking(typed, listed), withoutTerm: lacking(listed, typed) },
      { withoutType: [], withoutTerm: [] },
    );
  });

  for (const name of examples) {
    const file = example(name);
    const [game, [middle, end]] = [gameOf(file), HOURS[name]];

    test(`${name}: at the start`, async () => {
      const campaign = await server.create(file);
      await readAll(campaign);
      await previewAll(campaign, description, game);
      assert.deepEqual(await campaign.get("file"), await server.must("GET", `/examples/${name}`));
    });

    test(`${name}: in the middle, and corrected`, async () => {
      const campaign = await server.midGame(file, { hours: middle });
      await previewAll(campaign, description, game);
      await watchAll(campaign, game, () => correct(campaign));
      await readAll(campaign);
    });

    test(`${name}: as its first release stored it`, async () => {
      const journals = join(ROOT, "tests/journals");
      const oldest = readdirSync(journals)
        .sort()
        .find((it) => it.startsWith(name) && it.endsWith(".vega"));
      const { id } = await server.import(readFileSync(join(journals, oldest)));
      const campaign = server.adopt({ id, keys: {}, cards: [] });
      const { players } = await organiser("GET", `${campaign.path}/keys`);
      await campaign.issue("referee", "referee");
      await campaign.issue("player", players[0].id);
      await readAll(campaign);
    });

    test(`${name}: from start to end, and disclosed`, async () => {
      const campaign = await server.midGame(file, { hours: end });
      if (!(await campaign.view()).finished) await campaign.do({ type: "finish" });
      await readFilm(campaign, game);
      await campaign.do({ type: "disclose" });
      await readAll(campaign);
    });
  }
}

test("the tools take and answer what the document says", async () => {
  const file = example();
  const base64 = readFileSync(join(ROOT, "tests/fixtures/roster.csv")).toString("base64");
  const fleet = { units: { cruiser: 2 } };
  for (const [path, body] of [
    ["vega/tools/check", { file }],
    ["vega/tools/check", { file: { ...file, zones: [], name: 1 } }],
    ["vega/tools/generate", { tables: 6, planets: 2, alliances: 2 }],
    ["vega/tools/deal_yields", { file }],
    ["vega/tools/rehearse", { file, runs: 1, seed: 1 }],
    ["vega/tools/verdict", { scores: [{ red: 2, blue: 1 }] }],
    ["vega/aids/paces", {}],
    ["vega/tools/pace", { file }],
    ["vega/tools/roster", { base64 }],
    [
      "vega/tools/roster",
      { base64, alliance: "none", points: "none", deal: ["A"], default_points: 1 },
    ],
    ["vega/tools/roster_columns", { base64 }],
    ["vega/tools/practice", { file, speed: 10 }],
    ["galaxy/tools/generate", { races: 4 }],
    ["twilight/tools/generate", { players: 4, variant: "mail" }],
    ["twilight/tools/generate", { players: 4, variant: "forum" }],
    ["twilight/aids/odds", { attacker: fleet, defender: fleet }],
    ["twilight/aids/check_roll", { seed: "0".repeat(64), request: 1, player: "ada", count: 3 }],
  ]) {
    const { requestBody } = openapi.paths[`/rulesets/${path}`].post;
    contract.check(requestBody.content["application/json"].schema, body, undefined, path);
    await organiser("POST", `/rulesets/${path}`, body);
  }
  const body = { base64: btoa("player,army,alliance,points\nAda,First,Red,many\n") };
  const refusal = await server.call("POST", "/rulesets/vega/tools/roster", {
    key: ORGANISER,
    body,
  });
  assert.equal(refusal.body.faults[0].column, "points");
});

test("an undeclared member, event or value is a fault, but not in the published schemas", async () => {
  const view = await (await server.create()).view();
  const faults = (change) =>
    contract.faultsOf(named("View"), applyPatch(view, change), "vega").join();
  assert.equal(faults({}), "");
  assert.match(faults({ armies: { r1: { morale: 1 } } }), /\/armies\/r1 .* morale/);
  assert.match(faults({ armies: { r1: { name: null } } }), /\/armies\/r1 .*'name'/);
  assert.match(
    faults({ log: { 1: { type: "narrated", at_ms: 0, turn: 1, text: "" } } }),
    /narrated/,
  );
  assert.match(faults({ log: { 1: { type: "round", at_ms: 0, number: 1, army: "r1" } } }), /army/);
  const answers = Object.entries(schemas).filter(([name]) => /(^|\.)[A-Z]\w*$/.test(name));
  assert.doesNotMatch(JSON.stringify(answers), /"additionalProperties":false/);
});

test("every other route answers what the document says, and none is left untried", async () => {
  for (const path of ["/health", "/server", "/metrics", "/openapi.json", "/rulesets/vega/schema"])
    await organiser("GET", path);
  await organiser("POST", "/qr", { text: "vega" });
  const campaign = await server.midGame(example(), { hours: 1, running: true });
  for (const route of ["statement?account=army:r1", "past?at_ms=0", "past?seq=9", "lull", "export"])
    await campaign.get(route);
  await campaign.get(`clock?wall_ms=${Date.now() - 60_000}`);
  const { card, code } = await campaign.issue("referee", "Sacha");
  await server.must("POST", "/join", { body: { code } });
  await organiser("DELETE", `${campaign.path}/keys/${card}`);
  await campaign.get("keys");
  await campaign.get("copy");
  const wish = { address: `${channels.prefix}1`, language: "fr", topics: ["move"] };
  const asPlayer = { key: campaign.keys.r1 };
  await server.must("PUT", `${campaign.path}/notices/webhook`, { ...asPlayer, body: wish });
  await campaign.get("notices", "r1");
  await server.must("DELETE", `${campaign.path}/notices/webhook`, asPlayer);
  await organiser("PATCH", "/venue", { address: "http://hall.test", wifi: { name: "Hall" } });
  await organiser("GET", "/venue");
  const late = { type: "pause", if_seen: [{ at: ["round", "number"], was: 99 }] };
  contract.check(named("Command"), late, undefined, "a command with if_seen");
  assert.deepEqual((await campaign.send(late)).body.changed, [["round", "number"]]);
  await organiser("PATCH", campaign.path, { put_away: true });
  const trial = await server.create(example(), { bots: true });
  const pictured = await server.create(withPictures());
  const [{ picture }] = Object.values((await pictured.view()).planets);
  await pictured.get(`pictures/${picture.digest}`);
  const file = example();
  await organiser("POST", "/preview", file);
  await organiser("PUT", "/drafts/discards", { version: 0, file });
  await organiser("GET", "/drafts");
  await organiser("DELETE", "/drafts/discards");
  await organiser("PUT", "/drafts/prepared", { version: 0, file });
  const { version } = await organiser("GET", "/drafts/prepared");
  await organiser("POST", "/drafts/prepared/campaign", { version });
  await organiser("PUT", "/campaigns/prepared/file", { file });
  await organiser("GET", "/campaigns");
  await organiser("DELETE", `${trial.path}?name=${encodeURIComponent(example().name)}`);
  const { messages } = await watchAs(campaign, "Sacha");
  assert.equal(messages[0].type, "refused");
  contract.check(LIVE.server, messages[0], "vega", "the refusal");

  const routes = contract.operations.map(({ method, path }) => `${method} ${path}`);
  assert.deepEqual(
    routes.filter((route) => !contract.answered.has(route)),
    ["GET /campaigns/{id}/live"],
  );
});
