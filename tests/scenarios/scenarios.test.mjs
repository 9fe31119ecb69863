// Every scenario in this folder's subfolders, and a bots' campaign, against the real server.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { example, ROOT, startServer, vega } from "../support/server.mjs";
import { assertBooksBalance } from "./books.mjs";
import { overhear, SECRETS } from "./overhear.mjs";
import { play, readScenario } from "./scenario.mjs";

const HERE = join(ROOT, "tests/scenarios");
const names = readdirSync(HERE, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => readdirSync(join(HERE, name)).map((file) => `${name}/${file}`))
  .filter((name) => name.endsWith(".jsonl"));

describe("scenarios", () => {
  let server;
  const played = [];
  before(async () => {
    server = await startServer();
  });
  after(() => server.close());

  async function conclude(campaign) {
    const { clock, ruleset } = await campaign.view();
    if (clock.running) await campaign.do({ type: "pause" });
    played.push(campaign);
    if (ruleset === "vega") await assertBooksBalance(campaign);
  }

  for (const name of names) {
    const { about, file, steps } = readScenario(join(HERE, name));
    test(`${name}: ${about}`, async () => {
      const campaign = await server.create(file);
      await play(campaign, steps);
      await conclude(campaign);
    });
  }

  test("the statements of a whole campaign played by bots add up", async () => {
    await conclude(await server.midGame(example(), { hours: 16 }));
  });

  test("so do they with PP for games and zones, and the bots mark every column", async () => {
    const columns = [
      { id: "painting", name: "Painting", of: "army", weight: 0.5, max: 3, mean: true },
      { id: "fair", name: "Fair play", of: "alliance" },
    ];
    const settings = { win_pp: 3, draw_pp: 1, zone_pp: 1 };
    const campaign = await server.midGame({ ...example(), columns, settings }, { hours: 3 });
    await conclude(campaign);
    const { armies, alliances, books } = await campaign.view();
    assert.ok(books.earned > 0);
    for (const { marks } of Object.values(armies)) assert.ok(marks.painting <= 3);
    for (const { marks } of Object.values(alliances)) assert.ok(marks.fair >= 0);
  });

  // tests/unit/rules/secrecy_test.c tries far more; this shows that the server adds no leak.
  test("campaigns that differ only in secrets send the same frames and answers to others", async () => {
    const plain = await overhear(await server.create(), []);
    const secretive = await overhear(await server.create(), SECRETS);
    assert.deepEqual(secretive, plain);
  });

  test("every campaign is the same after a restart, to the hall, a player and the referee", async () => {
    const look = async () => {
      const seen = [];
      for (const campaign of played) {
        const player = campaign.keys.r1 ? "r1" : Object.keys(campaign.keys)[0];
        for (const who of ["public", player, "referee"]) seen.push(await campaign.view(who));
        seen.push(await campaign.get("log"));
      }
      return seen;
    };
    const earlier = await look();
    await server.restart();
    assert.deepEqual(await look(), earlier);
  });

  test("every campaign passes vega verify, and today's rules decide each row alike", () => {
    const { status, stdout, stderr } = vega(["verify", ...server.storage]);
    assert.equal(status, 0, stdout + stderr);
    for (const { id } of played) assert.match(stdout, RegExp(`${id}: \\d+ rows, 0 faults, 0 that`));
  });
});
