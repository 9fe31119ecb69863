// The row about resolving a turn of Galaxy.
import assert from "node:assert/strict";
import { ORGANISER, startServer } from "../support/server.mjs";
import { median, ms, whole } from "./figures.mjs";

const RACES = 12;
const TURNS = 15;
const TARGET_MS = 50;

/** Every wave, every operation and each other kind of order that the race can aim. */
function busyOrders({ sectors, in_reach, operations }, effects) {
  const [target] = in_reach;
  const spies = Object.entries(operations).map(([operation, takes], n) => ({
    do: "spy",
    operation,
    r: 4,
    target: takes.target && target,
    sector: takes.sector && sectors[takes.sector][n],
    trait: takes.trait && "research",
  }));
  return [
    ...sectors.reach.slice(0, effects.waves).map((sector) => ({ do: "expand", sector })),
    ...spies,
    ...sectors.fortify.slice(0, 5).map((sector) => ({ do: "fortify", sector })),
    ...in_reach.map((to) => ({ do: "open_border", to, duty: 20 })),
    ...in_reach.map((host) => ({ do: "trade", with: host, r: 100 })),
    { do: "send", to: target, r: 5 },
    { do: "counter_espionage", r: 4 },
    { do: "research", trait: "research", r: 2 },
  ];
}

/** A generated map in which each race owns its whole home. */
async function settledGalaxy(server, each) {
  const body = { races: RACES, sectors_each: each, seed: 1 };
  const { file } = await server.must("POST", "/rulesets/galaxy/tools/generate", {
    body,
    key: ORGANISER,
  });
  const campaign = await server.create(file);
  const apart = (a, b) => Math.max(...[a.q - b.q, a.r - b.r, a.q + a.r - b.q - b.r].map(Math.abs));
  const capitals = file.races.map(({ capital }) => file.sectors.find(({ id }) => id === capital));
  for (const sector of file.sectors) {
    const distances = capitals.map((capital) => apart(capital, sector));
    const owner = file.races[distances.indexOf(Math.min(...distances))].id;
    await campaign.do({ type: "set_sector", sector: sector.id, owner, reason: "Set-up" });
  }
  return campaign;
}

/** Levels for every operation, R to pay for them, and something left to research. */
async function equip(campaign, race) {
  const technologies = { growth: 3, combat: 2, economy: 2, research: 0, espionage: 2, mobility: 2 };
  const reason = "Set-up";
  await campaign.do({ type: "set_race", race, talent: "research", technologies, reason });
  await campaign.do({ type: "adjust", race, by: 200, reason });
}

export async function galaxy(report, scale) {
  const each = Math.max(40, scale(84));
  const server = await startServer();
  const campaign = await settledGalaxy(server, each);
  const times = [];
  let count = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    for (let race = 1; race <= RACES; race++) await equip(campaign, `race${race}`);
    for (const [race, { options, effects }] of Object.entries((await campaign.view()).races)) {
      const orders = busyOrders(options, effects);
      count += orders.length;
      await campaign.do({ type: "orders", race, orders }, race);
    }
    const began = performance.now();
    await campaign.do({ type: "resolve" });
    times.push(performance.now() - began);
  }
  assert.equal((await campaign.view()).turn, TURNS + 1);
  await server.close();
  const work = `Resolving a turn of Galaxy: ${RACES} races, ${whole(RACES * each)} sectors`;
  report.target(work, `under ${TARGET_MS} ms`, ms(median(times)), median(times) < TARGET_MS);
  report.detail(
    work,
    ["Orders a turn", "Median", "Slowest"],
    [[whole(count / TURNS), ms(median(times)), ms(Math.max(...times))]],
  );
}
