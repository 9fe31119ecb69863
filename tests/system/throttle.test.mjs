// Floods and guesses, from an address that the whole hall shares. Each test takes its own address
// on loopback, so that it starts with a full allowance.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent } from "node:http";
import { after, test } from "node:test";
import { watch, watchAs } from "../support/live.mjs";
import { example, startServer, until } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";
import { head, refused, Wire } from "../support/wire.mjs";

const SHORT_KEY = "open-sesame";
const server = await startServer({ env: { VEGA_ORGANISER_KEY: SHORT_KEY } });
const create = async (body) =>
  server.adopt(await server.must("POST", "/campaigns", { body, key: SHORT_KEY }));
const campaign = await create(sizedCampaign());

const agents = [];
after(() => {
  for (const agent of agents) agent.destroy();
  return server.close();
});

function newAddress() {
  agents.push(new Agent({ keepAlive: true, localAddress: `127.0.0.${agents.length + 2}` }));
  return agents.at(-1);
}

/** Repeats a request, several at a time, until it is `too_fast`. Gives how many were not. */
async function exhaust(request, { most = 100_000, together = 8 } = {}) {
  for (let sent = 0; sent < most; sent += together) {
    const answers = await Promise.all(
      Array.from({ length: together }, (_, n) => request(sent + n)),
    );
    const slowed = answers.filter(({ status }) => status === 429);
    if (slowed.length === 0) continue;
    if (slowed[0].body.length !== 0) refused(slowed[0], 429, "too_fast");
    assert.equal(slowed[0].headers["retry-after"], "1");
    return sent + together - slowed.length;
  }
  assert.fail(`${most} requests went through`);
}

async function hallIsServed(agent) {
  const reveal = { type: "reveal", army: "a1", to: "nobody" };
  for (const who of ["referee", "a1"]) {
    assert.equal(
      (await campaign.call("POST", "commands", { who, body: reveal, agent })).status,
      200,
    );
    const screen = await watchAs(campaign, who, {}, { localAddress: agent.options.localAddress });
    assert.ok(screen.view);
    screen.close();
  }
  assert.equal((await server.call("GET", "/health", { agent })).status, 200);
}

test("guessed keys are throttled, by HTTP and by hello, and right ones still work", async () => {
  const agent = newAddress();
  const guess = (n) => server.call("GET", `${campaign.path}/view`, { key: `guess-${n}`, agent });
  assert.ok((await exhaust(guess)) >= 60);
  const hello = async (n) => {
    const url = `${server.url}/api/v1${campaign.path}/live`;
    const screen = await watch(
      url,
      { key: `hello-${n}` },
      { localAddress: agent.options.localAddress },
    );
    return screen.messages[0].problem.code;
  };
  assert.ok((await Promise.all([...Array(40).keys()].map(hello))).includes("too_fast"));
  await hallIsServed(agent);
});

test("a tablet that keeps sending its one dead key is not guessing", async () => {
  const options = { key: "x".repeat(24), agent: newAddress() };
  for (let i = 0; i < 100; i++)
    refused(await server.call("GET", `${campaign.path}/view`, options), 401, "unauthorized");
});

test("a short organiser's key cannot be found by trying many", async () => {
  const agent = newAddress();
  const isOrganiser = async (key, from = agent) =>
    (await server.must("GET", "/server", { key, agent: from })).organiser;
  for (let i = 0; i < 100; i++) assert.ok(await isOrganiser(SHORT_KEY));
  // Each wrong key leaves the allowance empty for the right one, unless it is just then refilled.
  let hidden = 0;
  for (let i = 0; i < 1000 && !hidden; i++) {
    await isOrganiser(`guess-${i}`);
    hidden += !(await isOrganiser(SHORT_KEY));
  }
  assert.ok(hidden);
  assert.ok(await isOrganiser(SHORT_KEY, newAddress()));
});

test("guessed codes are throttled, and a right one still gets in", async () => {
  const agent = newAddress();
  const join = (code) => server.call("POST", "/join", { body: { code }, agent });
  const everyone = await Promise.all(campaign.cards.map(({ code }) => join(code)));
  assert.deepEqual(new Set(everyone.map(({ status }) => status)), new Set([200]));
  assert.ok((await exhaust((n) => join(`2222${1000 + n}`), { most: 800 })) >= 30);
  assert.equal((await join(campaign.cards[1].code)).body.id, campaign.cards[1].id);
  await hallIsServed(agent);
});

test("a player's flood slows that player alone, and a referee is never slowed", async () => {
  const agent = newAddress();
  const ask = (who) => campaign.call("POST", "commands?preview=1", { who, body: {}, agent });
  assert.ok((await exhaust(() => ask("a0"))) >= 300);
  await hallIsServed(agent);
  for (let i = 0; i < 1000; i++) assert.equal((await ask("referee")).status, 400);
});

test("a further key from the same card brings no further allowance", async () => {
  const agent = newAddress();
  const { code } = campaign.cards.find(({ id }) => id === "a2");
  const join = async () => (await server.must("POST", "/join", { body: { code }, agent })).key;
  const keys = await Promise.all(Array.from({ length: 20 }, join));
  const ask = (n) => server.call("GET", `${campaign.path}/view?x`, { key: keys[n % 20], agent });
  await exhaust(ask, { most: 20 * 300, together: 40 });
});

test("one sender's questions do not crowd out another's", async () => {
  const ask = (who, agent) => campaign.call("GET", "log", { who, agent });
  // No question is answered while the journal is locked.
  const locker = spawn("psql", ["-XqAt", "-d", server.connection]);
  locker.stdin.write("begin; lock vega.journal; select 1;\n");
  await once(locker.stdout, "data");
  const agent = newAddress();
  const flood = Array.from({ length: 132 }, () => ask("a3", agent));
  refused(await Promise.race(flood), 429, "too_fast");
  const other = ask("a1", newAddress());
  refused(await ask("a3", newAddress()), 429, "too_fast");
  locker.stdin.end();
  assert.equal((await other).status, 200);
  await Promise.all(flood);
});

test("costly requests with no key are charged by their cost", async () => {
  const agent = newAddress();
  const large = await create(sizedCampaign({ zones: 1000, armies: 2000 }));
  const view = () => large.call("HEAD", "view", { who: "public", agent });
  await exhaust(view, { most: 4000 });
  await hallIsServed(agent);
});

test("a card that connects over and over is slowed alone, and may still send commands", async () => {
  const refusal = async (who) => {
    const screen = await watchAs(campaign, who);
    screen.close();
    return screen.messages[0].problem?.code;
  };
  const together = (who) => Promise.all(Array.from({ length: 50 }, () => refusal(who)));
  await until(async () => (await together("a4")).includes("too_fast"));
  await campaign.do({ type: "reveal", army: "a4", to: "nobody" }, "a4");
  for (const who of ["public", "referee", "a1"]) assert.equal(await refusal(who), undefined);
});

test("a player who leaves 32 MiB of answers unread gets no more until they are gone", async () => {
  const saga = await create(example("galaxy"));
  const [reader, other] = Object.keys(saga.keys);
  await saga.do({ type: "resolve" });
  // A log of 7.2 MB, which is more than the kernel takes off the server's hands.
  const text = "語".repeat(4000);
  await Promise.all(Array.from({ length: 600 }, () => saga.do({ type: "narrate", text })));
  const key = `Authorization: Bearer ${saga.keys[reader]}`;
  const ask = (who) => saga.call("GET", "log?limit=1", { who });
  const wires = [];
  while (wires.length < 5) {
    assert.equal((await ask(reader)).status, 200);
    wires.push(await Wire.open(server));
    const { socket } = wires.at(-1).send(head(`GET /api/v1${saga.path}/log?limit=1000`, key));
    await new Promise((resolve) => socket.once("data", () => resolve(socket.pause())));
  }
  assert.match(refused(await ask(reader), 429, "too_fast").detail, /32 MiB .* unread/);
  assert.equal((await ask(other)).status, 200);
  wires.pop().socket.resetAndDestroy();
  await until(async () => (await ask(reader)).status === 200);
  for (const wire of wires) wire.close();
});

test("a screen that floods is told so and closed", async () => {
  const screen = await watchAs(campaign);
  for (let i = 0; i < 5000; i++) screen.socket.ping();
  assert.equal(await screen.until(({ closeCode }) => closeCode), 1008);
  assert.equal(screen.ofType("refused")[0].problem.code, "too_fast");
});
