// Campaign files at their worst and at their largest, and opening hours on the real clock.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { example, ORGANISER, startServer, until } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";
import { mean, rehearse, shareOfWins } from "./rehearsals.mjs";

const TEN_YEARS_S = 3650 * 24 * 3600;

/** Every zone held, at the highest yield and the shortest period. */
function largest({ zones, armies, alliances }) {
  const file = sizedCampaign({ zones, armies, settings: { period_s: 1, planet_bonus: 10_000 } });
  const side = (index) => `s${index % alliances}`;
  file.alliances = Array.from({ length: alliances }, (_, index) => ({
    id: side(index),
    name: `Alliance ${index}`,
    colour: "#808080",
  }));
  for (const [index, zone] of file.zones.entries()) {
    Object.assign(zone, { yield: 10_000, owner: side(Math.floor(index / 4)) });
  }
  for (const [index, army] of file.armies.entries()) army.alliance = side(index);
  return file;
}

describe("campaign files", () => {
  let server;
  before(async () => {
    server = await startServer();
  });
  after(() => server.close());

  /** "place code" for each fault of a file that must be refused. */
  async function faultsOf(file) {
    const { status, body } = await server.call("POST", "/campaigns", {
      body: file,
      key: ORGANISER,
    });
    assert.deepEqual([status, body.code], [400, "invalid"]);
    assert.ok(body.faults.every(({ detail }) => detail.length > 0));
    return body.faults.map(({ place, code }) => `${place} ${code}`).sort();
  }

  test("a file with many faults is refused with all of them, each with its place", async () => {
    const file = example();
    const { alliances, planets, zones, armies } = file;
    const hours = [{ opens: "2027-03-13T19:00+01:00", closes: "2027-03-13T09:00+01:00" }];
    file.settings = { period_s: 0, losses: [{ up_to: 9, percent: 101 }], hours, lunch: true };
    file.name = "";
    alliances[1].colour = "blue";
    planets.push({ id: "vega", name: "Again" }, 7);
    zones[0].adjacent = ["1", "7", "66", 2];
    zones[1].yield = -1;
    zones[2].features = ["ct", "moat"];
    zones[3].owner = "pink";
    zones[9].planet = "pluto";
    zones.push({ ...zones[5] }, { ...zones[5], id: "space" }, { ...zones[5], id: "stay" });
    delete armies[0].alliance;
    armies[1].at = "6";
    armies[2].points = "1500";
    armies[3].id = "r".repeat(41);
    armies[4].name = "Bell\u0007";
    assert.deepEqual(await faultsOf(file), [
      "alliances[1].colour bad_colour",
      "armies[0].alliance missing",
      "armies[1].at not_owned",
      "armies[2].points wrong_type",
      "armies[3].id bad_id",
      "armies[4].name bad_text",
      "name bad_length",
      "planets[5].id duplicate_id",
      "planets[6] wrong_type",
      "settings.hours[0] bad_hours",
      "settings.losses bad_losses",
      "settings.losses[0].percent out_of_range",
      "settings.lunch unknown_field",
      "settings.period_s out_of_range",
      "zones[0].adjacent[0] self_adjacent",
      "zones[0].adjacent[1] other_planet",
      "zones[0].adjacent[2] unknown_id",
      "zones[0].adjacent[3] wrong_type",
      "zones[1].yield out_of_range",
      "zones[20].id duplicate_id",
      "zones[21].id reserved_id",
      "zones[22].id reserved_id",
      "zones[2].features[1] bad_choice",
      "zones[3].owner unknown_id",
      "zones[9].planet unknown_id",
    ]);
  });

  test("owners start with a collector, armies where they are put, and borders go both ways", async () => {
    const file = example();
    file.zones[5].owner = "red";
    file.armies[0].at = "6";
    const { zones, armies } = await (await server.create(file)).view("public");
    assert.equal(armies.r1.at, "6");
    assert.deepEqual([zones[6].yield, zones[6].next_ms], [file.zones[5].yield, 3_600_000]);
    assert.deepEqual(zones[6].adjacent, ["3", "4", "5"]);
  });

  test("on the sample event no alliance is favoured, and every table sees battles", async () => {
    const file = example();
    const runs = await rehearse(server, file, 200);
    for (const { id } of file.alliances) {
      const share = shareOfWins(runs, id);
      assert.ok(share > 0.25 && share < 0.42, `${id} wins ${share}`);
    }
    for (const { id } of file.zones) {
      assert.ok(mean(runs, ({ tables }) => tables[id].battles) >= 1, `table ${id} is idle`);
    }
  });

  test("the largest campaign plays ten years, and its books are exact", async () => {
    const file = largest({ zones: 1000, armies: 2000, alliances: 32 });
    const campaign = await server.create(file);
    const orders = [
      { type: "round" },
      { type: "advance", seconds: TEN_YEARS_S },
      { type: "move", army: "a0", to: "z0", out_of_turn: true },
      { type: "move", army: "a32", to: "z2", out_of_turn: true },
      { type: "move", army: "a31", to: "z2", out_of_turn: true },
      { type: "result", zone: "z2", vp: { s0: 0, s31: 1200 } },
      { type: "adjust", alliance: "s31", by: 1e9, reason: "the most at once" },
      { type: "finish" },
    ];
    for (const order of orders) await campaign.do(order);
    const { books, armies, alliances } = await campaign.view();
    const each = 20_000 * TEN_YEARS_S;
    assert.deepEqual([alliances.s0.pp, armies.a31.px, armies.a32.px], [each, each / 2, each / 2]);
    assert.equal(books.produced, 1000 * each);
    assert.ok(Number.isSafeInteger(books.produced + books.adjusted));
    assert.equal(books.produced + books.adjusted, books.stock + books.carried + books.pp);
  });

  test("a file past the limits is refused, and says which", async () => {
    const faults = await faultsOf(largest({ zones: 1004, armies: 2001, alliances: 33 }));
    assert.deepEqual(faults, ["alliances bad_count", "armies bad_count", "zones bad_count"]);
  });

  test("the clock pauses at closing time, and runs on at the next opening", async () => {
    const campaign = await server.create();
    const clock = async () => (await campaign.view("public")).clock;
    const instant = (ms) => `${new Date(ms).toISOString().slice(0, 19)}+00:00`;
    const opening = (opens, closes) => ({ opens: instant(opens), closes: instant(closes) });
    await campaign.do({ type: "start" });

    // A closing that has passed by the time it is stored pauses nothing, so it is set again.
    let closes = 0;
    await until(async () => {
      if ((await clock()).closed) return true;
      if (Date.now() < closes + 2000) return false;
      closes = Date.now() + 2000;
      await campaign.do({ type: "hours", hours: [opening(0, closes)] });
    }, "closing time");
    const night = await clock();
    assert.equal(night.running, false);

    const opens = Date.now() + 2000;
    await campaign.do({ type: "hours", hours: [opening(opens, opens + 3_600_000)] });
    await until(async () => (await clock()).running, "the next opening");
    const { lines } = await campaign.get("log?type=clock_paused,clock_started", "public");
    assert.deepEqual(
      lines.slice(1).map(({ type, at_ms }) => [type, at_ms]),
      [
        ["clock_paused", night.now_ms],
        ["clock_started", night.now_ms],
      ],
    );
  });
});
