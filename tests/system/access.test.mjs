// Every route and command of the server's tables, tried with every kind of key.
import assert from "node:assert/strict";
import { Agent } from "node:http";
import { after, test } from "node:test";
import { routesOf } from "../docs/reference.mjs";
import { watch, watchAs } from "../support/live.mjs";
import { ORGANISER, SANITIZED, sql, startServer } from "../support/server.mjs";
import { exchange, HANDSHAKE, head, refused } from "../support/wire.mjs";

const server = await startServer({ binary: SANITIZED });
const agent = new Agent({ keepAlive: true });
after(() => {
  agent.destroy();
  return server.close();
});
const [campaign, elsewhere] = [await server.create(), await server.create()];
const routes = routesOf(await server.must("GET", "/openapi.json"));
const { commands } = await server.must("GET", "/rulesets/vega");

const revoke = ({ card }) =>
  server.must("DELETE", `${campaign.path}/keys/${card}`, { key: ORGANISER });
const lost = await campaign.issue("referee", "Lost phone");
await revoke(lost);

const STRANGERS = { foreign: elsewhere.keys.referee, revoked: lost.key, unknown: "x".repeat(24) };
const KEYS = {
  nobody: undefined,
  player: campaign.keys.r1,
  referee: campaign.keys.referee,
  organiser: ORGANISER,
  ...STRANGERS,
};

// Written out, so that neither a new route nor a slip in the table is open to all unnoticed.
const OPEN = `health server openapi.json qr rulesets rulesets/{name} rulesets/{name}/schema
  rulesets/{name}/aids/{tool} examples/{name} campaigns join`.split(/\s+/);
const OPEN_IN_CAMPAIGN = [
  "view",
  "live",
  "log",
  "statement",
  "past",
  "timelapse",
  "pictures/{digest}",
];
const PLAYERS_SEND = `move take give ship end_turn plan unplan retreat extract comms submit agree
  dispute reveal ready here ask offer unask read call uncall report_game confirm_game drop_game story`.split(
  /\s+/,
);

function expectedRefusal({ path, "x-who": who }, sender) {
  if (who.includes(sender) && (path.includes("{id}") || sender === "organiser")) return undefined;
  const known = path.includes("{id}") ? !(sender in STRANGERS) : sender === "organiser";
  if (who === "anyone") return known || !path.includes("{id}") ? undefined : 401;
  return known && sender !== "nobody" ? 403 : 401;
}

test("only the intended routes are open to all, and commands to players", () => {
  const open = routes.filter((route) => route["x-who"] === "anyone").map(({ path }) => path);
  const intended = [...OPEN, ...OPEN_IN_CAMPAIGN.map((name) => `campaigns/{id}/${name}`)];
  assert.deepEqual(open.sort(), intended.map((path) => `/${path}`).sort());
  const players = commands.filter(({ who }) => who === "player").map(({ name }) => name);
  assert.deepEqual(players.sort(), PLAYERS_SEND.sort());
});

test("each route lets in whom its table says, and nobody else", async () => {
  const parts = { id: campaign.id, name: "vega", tool: "check", card: "none", draft: "nonesuch" };
  for (const route of routes) {
    const path = route.path.replace(/{(\w+)}/g, (_, name) => parts[name]);
    for (const [sender, key] of Object.entries(KEYS)) {
      const body = ["POST", "PATCH", "PUT"].includes(route.method) ? {} : undefined;
      const answer = await server.call(route.method, path, { key, body, agent });
      const status = expectedRefusal(route, sender);
      const what = `${route.method} ${route.path} as ${sender}`;
      if (status) refused(answer, status, status === 401 ? "unauthorized" : "forbidden", what);
      else assert.ok([200, 400, 404].includes(answer.status), `${what}: ${answer.status}`);
      if (status === 401) assert.equal(answer.headers["www-authenticate"], "Bearer");
    }
  }
});

/** A value that fits the schema, so that only access or the rules can refuse it. */
function sample(schema) {
  const required = (schema.required ?? []).map((name) => [name, sample(schema.properties[name])]);
  const named = { army: "r1", zone: "8", alliance: "red" }[schema["x-of"]];
  return {
    boolean: true,
    integer: Math.max(schema.minimum, 1),
    string: schema.enum?.[0] ?? named ?? "x",
    array: Array.from({ length: schema.minItems ?? 0 }, () => sample(schema.items)),
    object: Object.fromEntries(required),
  }[schema.type];
}

async function tryBothWays(body, key, status, what) {
  for (const query of ["?preview=1", ""]) {
    const answer = await server.call("POST", `${campaign.path}/commands${query}`, {
      key,
      body,
      agent,
    });
    if (status) refused(answer, status, status === 401 ? "unauthorized" : "forbidden", what);
    else assert.ok([200, 400, 409].includes(answer.status), `${what}: ${answer.status}`);
  }
}

test("a player sends no referee's field, and nothing for another army", async () => {
  for (const { name, actor, schema } of commands.filter(({ who }) => who === "player")) {
    const own = { type: name, ...sample(schema) };
    await tryBothWays({ ...own, [actor]: "r2" }, KEYS.player, 403, `${name} for an ally`);
    for (const [field, shape] of Object.entries(schema.properties)) {
      const reserved = ["out_of_turn", "roll", "interceptor", "shares", "planned"];
      // On a sheet, `weights` are only a proposal.
      if (!["submit", "agree"].includes(name)) reserved.push("weights");
      if (shape["x-referee-only"] || reserved.includes(field))
        await tryBothWays({ ...own, [field]: sample(shape) }, KEYS.player, 403, `${name}.${field}`);
    }
  }
  assert.equal((await campaign.view()).seq, 0);
});

test("each command is refused to all but those whom its table names", async () => {
  const allowed = { player: ["player", "referee"], referee: ["referee"], system: [] };
  const attempts = commands.flatMap(({ name, who, schema }) =>
    Object.keys(KEYS).map((sender) => ({
      name,
      schema,
      sender,
      may: allowed[who].includes(sender),
    })),
  );
  for (const { name, schema, sender } of attempts.filter(({ may }) => !may)) {
    const status = sender === "nobody" || sender in STRANGERS ? 401 : 403;
    await tryBothWays(
      { type: name, ...sample(schema) },
      KEYS[sender],
      status,
      `${name} as ${sender}`,
    );
  }
  assert.equal((await campaign.view()).seq, 0);
  for (const { name, schema, sender } of attempts.filter(({ may }) => may))
    await tryBothWays({ type: name, ...sample(schema) }, KEYS[sender], 0, `${name} as ${sender}`);
});

test("in every game, no key sends a command above its role", async () => {
  for (const { name, examples } of (await server.must("GET", "/rulesets")).rulesets) {
    const game = await server.create(await server.must("GET", `/examples/${examples[0]}`));
    const [player] = Object.keys(game.keys);
    for (const { name: type, who } of (await server.must("GET", `/rulesets/${name}`)).commands) {
      const send = (key) =>
        server.call("POST", `${game.path}/commands`, { key, body: { type }, agent });
      for (const key of [undefined, KEYS.referee])
        refused(await send(key), 401, "unauthorized", type);
      const below = { player: [], referee: [player], system: [player, "referee"] }[who];
      for (const key of [ORGANISER, ...below.map((holder) => game.keys[holder])])
        refused(await send(key), 403, "forbidden", `${name} ${type}`);
    }
  }
});

test("the route for players' aids runs none of the organiser's tools", async () => {
  const { tools } = await server.must("GET", "/rulesets/vega");
  for (const { name } of tools.filter((tool) => tool.name !== "paces"))
    refused(
      await server.call("POST", `/rulesets/vega/aids/${name}`, { body: {} }),
      404,
      "not_found",
      name,
    );
});

test("only a referee looks through a player's eyes, and the organiser sees no secret", async () => {
  assert.deepEqual(await elsewhere.get("view?as=r1"), await elsewhere.view("r1"));
  refused(await elsewhere.call("GET", "view?as=r1", { who: "r2" }), 403, "forbidden");
  refused(await elsewhere.call("GET", "view?as=r1", { who: "public" }), 401, "unauthorized");
  const organisers = await server.must("GET", `${elsewhere.path}/view`, { key: ORGANISER });
  assert.deepEqual(organisers, await elsewhere.view("public"));
});

test("a hello with a stranger's key is refused, and shown nothing", async () => {
  for (const key of [...Object.values(STRANGERS), ""]) {
    const screen = await watch(`${server.url}/api/v1${campaign.path}/live`, { key });
    assert.equal(await screen.until(({ closeCode }) => closeCode), 1008);
    assert.deepEqual(
      screen.messages.map(({ problem }) => problem?.code),
      ["unauthorized"],
    );
  }
});

test("revoking a card cuts off its screens, its joined keys and its code, and no other", async () => {
  const fresh = await server.create();
  const { code, card } = fresh.cards.find(({ id }) => id === "r1");
  const typed = { code: `${code.slice(0, 4)}-${code.slice(4)}`.toLowerCase() };
  fresh.keys.joined = (await server.must("POST", "/join", { body: typed })).key;
  fresh.keys.printed = fresh.keys.r1;
  const cut = [await watchAs(fresh, "printed"), await watchAs(fresh, "joined")];
  await fresh.issue("player", "r1");
  const kept = await watchAs(fresh, "r1");

  await fresh.call("DELETE", `keys/${card}`);
  await fresh.do({ type: "adjust", army: "r1", by: 5, reason: "After the revocation" });
  for (const screen of cut) {
    assert.equal(await screen.until(({ closeCode }) => closeCode), 1008);
    assert.deepEqual(
      screen.messages.map(({ type }) => type),
      ["view", "refused"],
    );
  }
  for (const who of ["printed", "joined"])
    refused(await fresh.call("GET", "view", { who }), 401, "unauthorized");
  refused(await server.call("POST", "/join", { body: typed }), 401, "unauthorized");
  await kept.until(({ view }) => view.armies.r1.px === 5);

  await fresh.issue("player", "r1", { revoke_others: true });
  assert.equal(await kept.until(({ closeCode }) => closeCode), 1008);
});

test("another site's page may neither watch nor post", async () => {
  const live = (...more) =>
    exchange(server, head(`GET /api/v1${campaign.path}/live`, ...HANDSHAKE, ...more));
  for (const origin of ["http://vega.test", "https://VEGA.test"])
    assert.equal((await live(`Origin: ${origin}`)).status, 101, origin);
  assert.equal((await live("Origin: https://a.test", "X-Forwarded-Host: a.test")).status, 101);
  for (const origin of [
    "http://other.test",
    "http://vega.test:81",
    "http://vega.test.other.test",
    "null",
    "",
  ]) {
    refused(await live(`Origin: ${origin}`), 403, "forbidden", origin);
    const posted = await server.call("POST", "/join", { body: { code: "x" }, headers: { origin } });
    refused(posted, 403, "forbidden", origin);
  }
  const read = await campaign.call("GET", "view", { headers: { origin: "http://other.test" } });
  assert.equal(read.headers["access-control-allow-origin"], undefined);
});

test("a card does not outlive its army, to open a later one of the same id", async () => {
  const enlist = (army) => ({
    type: "enlist",
    army,
    name: "Late",
    commander: "A",
    alliance: "red",
    points: 1,
  });
  const removals = [
    (seq) => ({ type: "void", seq }),
    (seq) => ({ type: "amend", seq, command: enlist("other") }),
  ];
  for (const removal of removals) {
    const fresh = await server.create();
    const seq = await fresh.do(enlist("late"));
    const { code } = await fresh.issue("player", "late");
    const screen = await watchAs(fresh, "late");
    const correction = { ...removal(seq), reason: "Never came" };
    await fresh.preview(correction);
    await fresh.do({
      type: "amend",
      seq,
      command: { ...enlist("late"), points: 2 },
      reason: "Typo",
    });
    assert.deepEqual(
      (await fresh.get("keys")).keys.filter(({ revoked }) => revoked),
      [],
    );

    await fresh.do(correction);
    assert.equal(await screen.until(({ closeCode }) => closeCode), 1008);
    await fresh.do({ ...enlist("late"), alliance: "blue" });
    refused(await fresh.call("GET", "view", { who: "late" }), 401, "unauthorized");
    refused(await server.call("POST", "/join", { body: { code } }), 401, "unauthorized");
    await fresh.issue("player", "late");
    for (const who of ["late", "r1"]) assert.equal((await fresh.view(who)).armies[who].px, 0);
  }
});

test("only referees and the organiser are told why the database failed", async (t) => {
  // A past that has been read once is in memory.
  const { path, keys } = await server.create();
  await sql(server, "alter table vega.journal rename to mislaid");
  t.after(() => sql(server, "alter table vega.mislaid rename to journal"));
  const detail = async (key) =>
    refused(await server.call("GET", `${path}/log`, { key }), 503, "unavailable").detail;
  for (const key of [keys.referee, ORGANISER]) assert.match(await detail(key), /journal/);
  for (const key of [undefined, keys.r1])
    assert.doesNotMatch(await detail(key), /journal|database/);
});
