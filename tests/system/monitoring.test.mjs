// What the organiser sees of a running server: its metrics and its log.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { watchAs } from "../support/live.mjs";
import { example, ORGANISER, startServer, until } from "../support/server.mjs";
import { metrics } from "../support/wire.mjs";

const server = await startServer();
after(() => server.close());
const campaign = await server.create({ ...example(), name: "Two\nlines" });
const secret = { type: "adjust", army: "r1", by: 424_242, reason: "A secret reason" };

test("metrics are in Prometheus's text format", async () => {
  const { headers, body } = await server.call("GET", "/metrics", { key: ORGANISER });
  assert.match(headers["content-type"], /^text\/plain; version=0\.0\.4/);
  const families = String(body).split(/^(?=# HELP)/m);
  const names = families.map((family) => {
    const [, name, type, samples] = family.match(/^# HELP (\w+) .+\n# TYPE \1 (\w+)\n(.+)\n$/s);
    assert.equal(type === "counter", name.endsWith("_total"), name);
    const sample = new RegExp(`^${name}(_bucket|_sum|_count)?({\\w+="[^"]+"})? [\\d.]+$`);
    for (const line of samples.split("\n")) assert.match(line, sample);
    return name;
  });
  assert.equal(new Set(names).size, names.length);
});

test("metrics count what happens", async () => {
  const before = await metrics(server);
  const screen = await watchAs(campaign, "r1");
  await campaign.do(secret);
  await screen.ping();
  await campaign.send({ ...secret, army: "nobody" });
  await server.call("GET", `${campaign.path}/view`, { key: "a-mistyped-key" });
  const now = await metrics(server);
  for (const name of [
    "vega_watchers",
    "vega_live_views_total",
    "vega_live_patches_total",
    "vega_rows_stored_total",
    "vega_commands_refused_total",
    "vega_wrong_keys_total",
    "vega_command_seconds_count",
    'vega_command_seconds_bucket{le="+Inf"}',
  ])
    assert.equal(now[name] - before[name], 1, name);
  assert.equal(
    now.vega_live_bytes_total,
    screen.frames[0].length + 4 + screen.frames[1].length + (screen.frames[1].length < 126 ? 2 : 4),
  );
  screen.close();
});

test("the log has one line an event, sums up refusals, and holds no secret", async () => {
  const card = await campaign.issue("referee", "Zoé\n2030-01-01T00:00:00Z error forged");
  const joined = await server.must("POST", "/join", { body: { code: card.code } });
  await campaign.call("DELETE", `keys/${card.card}`);
  for (let i = 0; i < 50; i++) await server.call("GET", `${campaign.path}/view`, { key: card.key });
  await until(() => server.log.includes("refused: wrong keys"));
  await server.stop();

  const lines = server.log
    .slice(server.log.search(/^\d{4}-/m))
    .trimEnd()
    .split("\n");
  for (const line of lines) assert.match(line, /^\d{4}-\d\d-\d\dT[\d:]{8}Z info \S/);
  assert.ok(lines.some((line) => line.endsWith(`card ${card.card} is revoked`)));
  assert.ok(lines.length < 15, server.log);
  const cards = campaign.cards.flatMap(({ key, code }) => [key, code]);
  for (const text of [...cards, joined.key, ORGANISER, "a-mistyped-key", secret.reason, "424242"])
    assert.ok(!server.log.includes(text), text);
});
