// Campaigns with long journals. Each is played once, and its export kept under build/bench.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Agent } from "node:http";
import { dirname, join } from "node:path";
import { Campaign, ORGANISER, ROOT, startServer } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";

const ALLIANCES = ["red", "blue", "green"];

/** One planet's endless war: a battle, its spoils converted at a CT, and a few minutes. */
export function* war(planet, { planets, armies }) {
  const [ct, zone] = [`z${4 * planet}`, `z${4 * planet + 2}`];
  const own = armies.filter((_, index) => Math.floor(index / 3) % planets.length === planet);
  const place = ({ id }, to) => ({ type: "place", army: id, to, reason: "Benchmark" });
  for (let turn = 0; ; turn++) {
    const pair = [turn, turn + 1].map((index) => own[index % own.length]);
    const [winner, loser] = Math.floor(turn / 4) % 2 ? pair.toReversed() : pair;
    for (const army of pair) yield place(army, zone);
    yield { type: "begin", zone };
    yield { type: "result", zone, vp: { [winner.alliance]: 9, [loser.alliance]: 3 } };
    yield place(winner, ct);
    yield place(winner, "space");
    yield { type: "advance", seconds: Math.ceil(600 / planets.length) };
  }
}

async function play(count, size) {
  const server = await startServer();
  const file = sizedCampaign({ ...size, settings: { period_s: 600 } });
  for (const zone of file.zones) zone.owner = undefined;
  const campaign = await server.create(file);
  const agent = new Agent({ keepAlive: true });
  let left = count;
  const fight = async (_, planet) => {
    for (const body of war(planet, file)) {
      if (left-- <= 0) return;
      const { status, body: answer } = await campaign.call("POST", "commands", { body, agent });
      assert.equal(status, 200, answer.detail);
    }
  };
  await Promise.all(file.planets.map(fight));
  agent.destroy();
  const { alliances } = await campaign.view();
  assert.ok(count < 1000 || ALLIANCES.some((id) => alliances[id].pp > 0));
  const bytes = await server.must("GET", `${campaign.path}/export`, { key: ORGANISER });
  await server.close();
  return { bytes, id: campaign.id, keys: campaign.keys };
}

/** {bytes, id, keys}: the export of `count` commands, in a hall of that size. */
export async function longExport(count, { zones = 20, armies = 18 } = {}) {
  const path = join(ROOT, `build/bench/war-${count}-${zones}-${armies}`);
  if (!existsSync(`${path}.json`)) {
    const { bytes, ...access } = await play(count, { zones, armies });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.vega`, bytes);
    writeFileSync(`${path}.json`, JSON.stringify(access));
  }
  return { bytes: readFileSync(`${path}.vega`), ...JSON.parse(readFileSync(`${path}.json`)) };
}

export async function longCampaign(server, count, size) {
  const { bytes, id, keys } = await longExport(count, size);
  await server.import(bytes);
  return new Campaign(server, id, keys, []);
}
