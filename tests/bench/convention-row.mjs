// The row about a whole hall at ten times the event's size, with all that its pages send.
import { Agent } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { watchAs } from "../support/live.mjs";
import { startServer } from "../support/server.mjs";
import { drive, startPeer } from "./contenders.mjs";
import { median, ms, p99, whole } from "./figures.mjs";
import { longCampaign, war } from "./long-campaign.mjs";
import { bareCommits } from "./pgbench.mjs";

const HALL = { zones: 200, armies: 360 };
const DESKS = 10;
const DESKS_ON_HISTORY = 2;
const SCREENS_A_CHART = 50;
// Commands. The rates differ, so that the two kinds meet at every phase.
const PLAYED_A_SECOND = 3;
const TIMED_A_SECOND = 4;
const PING_MS = 1500;
const COPY_MS = 3000;
const REASON = { reason: "Benchmark" };

/** Every page's requests, which are timed by their kind. */
class Traffic {
  agent = new Agent({ keepAlive: true, maxFreeSockets: 2000, timeout: 30_000 });
  times = new Map();
  pending = new Set();
  refused = 0;

  constructor(campaign) {
    this.campaign = campaign;
  }

  send(kind, who, route, body) {
    const options = { who, body, agent: this.agent, raw: true };
    const began = performance.now();
    const request = this.campaign.call(body ? "POST" : "GET", route, options).then((answer) => {
      if (answer.status !== 200 && !this.refused++) console.error(`${route}: ${answer.body}`);
      if (!this.times.has(kind)) this.times.set(kind, []);
      this.times.get(kind).push(performance.now() - began);
      this.pending.delete(request);
      return answer.body;
    });
    this.pending.add(request);
    return request;
  }

  async settle() {
    while (this.pending.size) await Promise.all(this.pending);
  }
}

/** Asks what each page would, by following the referee's view, which holds all of theirs. */
class Pages {
  shown = new Map();
  corrections = 0;

  constructor(traffic, desks, charts) {
    Object.assign(this, { traffic, desks, charts });
  }

  #changed(name, ...inputs) {
    const before = this.shown.get(name);
    const now = [...inputs, this.corrections];
    this.shown.set(name, now);
    return now.some((input, n) => input !== before?.[n]);
  }

  #phone(view, id, army) {
    const ask = (route) => this.traffic.send("A phone's question", id, route);
    const { pp } = view.alliances[army.alliance];
    if (!this.#changed(`news ${id}`, army, pp, view.round.turn === id)) return;
    const news = ask(`log?about=${id}&limit=120`);
    const fighting = army.at in view.battles;
    if (this.#changed(`battle ${id}`, fighting) && !fighting)
      news.then(() => ask(`statement?account=army:${id}&limit=1000`));
  }

  follow(view) {
    const { traffic } = this;
    for (const [id, army] of Object.entries(view.armies)) this.#phone(view, id, army);
    if (this.#changed("history", view.seq))
      for (const desk of this.desks.slice(0, DESKS_ON_HISTORY))
        traffic.send("A desk's history", desk, "history?limit=40");
    if (!this.#changed("chart", ...Object.values(view.alliances).map(({ pp }) => pp))) return;
    for (let screen = 0; screen < this.charts; screen++)
      for (const id of Object.keys(view.alliances))
        traffic.send("A wall's chart", "public", `statement?account=alliance:${id}&limit=5000`);
  }
}

/** Brings a desk's copy up to date. */
async function copy(traffic, desk, held) {
  const route = `copy?${new URLSearchParams(held)}`;
  const parts = JSON.parse(await traffic.send("A desk's copy", desk, route));
  const { from, rows, rows_hash, keyring_hash, more } = parts;
  const now = { rows: from + rows.length, rows_hash, keyring_hash };
  return more ? copy(traffic, desk, now) : now;
}

async function keepCopy(traffic, desk, held, going, delayMs) {
  await sleep(delayMs);
  for (; going(); await sleep(COPY_MS)) held = await copy(traffic, desk, held);
}

/** Desks take turns to preview and send. Each war waits for its own last command. */
async function play(traffic, desks, wars, going) {
  const began = performance.now();
  for (let turn = 0; going(); turn++) {
    const [desk, command] = [desks[turn % desks.length], wars[turn % wars.length].next().value];
    await traffic.send("A preview", desk, "commands?preview=1", command);
    await traffic.send("A command's answer", desk, "commands", command);
    await sleep(began + (1000 * turn) / PLAYED_A_SECOND - performance.now());
  }
}

/** Ends every battle that the journal left open, and sets each war at another of its seven steps. */
async function startWars(campaign) {
  const file = await campaign.get("file");
  const { battles, armies } = await campaign.view();
  for (const zone of Object.keys(battles)) {
    const sides = Object.values(armies).filter(({ at }) => at === zone);
    const vp = Object.fromEntries(sides.map(({ alliance }, n) => [alliance, n]));
    await campaign.do({ type: "result", zone, vp });
  }
  const reserve = { type: "place", to: "space", ...REASON };
  for (const [army, { at }] of Object.entries((await campaign.view()).armies))
    if (at !== "space") await campaign.do({ ...reserve, army });
  const wars = file.planets.slice(0, 7).map((_, planet) => war(planet, file));
  for (const [steps, each] of wars.entries())
    for (let step = 0; step < steps; step++) await campaign.do(each.next().value);
  return wars;
}

async function seat(vega, desks, players, screens) {
  const { keys } = vega.campaign;
  const device = (id, page) => ({ device: { id, page } });
  for (const id of desks)
    await vega.watch(1, keys[id], { ...device(id, "referee"), edition: "both" });
  for (const id of players) await vega.watch(1, keys[id], device(id, "play"));
  for (let n = 0; n < screens; n++) await vega.watch(1, undefined, device(`screen ${n}`, "map"));
}

/** A broadcast of the floor's to as many sockets, and a bare commit. */
async function yardsticks(vega, sockets) {
  const floor = await startPeer("floor", { patch: (await vega.send()).size });
  await floor.watch(sockets);
  const { deliveries } = await floor.send({ count: 30, rate: 15 });
  await floor.close();
  const bare = await bareCommits(vega.campaign.server);
  return { floor: deliveries, commit: await bare.times(50, 50) };
}

export async function convention(report, scale) {
  const [count, screens, seconds] = [scale(12_500), scale(1000), Math.max(scale(60), 6)];
  const server = await startServer();
  const campaign = await longCampaign(server, count, HALL);
  const desks = Array.from({ length: DESKS }, (_, n) => `Desk ${n + 1}`);
  for (const desk of desks) await campaign.issue("referee", desk);
  const wars = await startWars(campaign);
  await campaign.do({ type: "start" });
  const vega = await drive(campaign, () => server.close(), { zone: "z199" });
  const eye = await watchAs(campaign, "referee");
  const players = Object.keys(eye.view.armies);
  await seat(vega, desks, players, screens);
  const { floor, commit } = await yardsticks(vega, DESKS + players.length + screens);

  const traffic = new Traffic(campaign);
  const pages = new Pages(traffic, desks, Math.ceil(screens / SCREENS_A_CHART));
  const held = await copy(traffic, desks[0], {});
  pages.follow(eye.view);
  await traffic.settle();
  traffic.times.clear();
  eye.on("change", () => pages.follow(eye.view));

  const [ends, cpuBefore] = [performance.now() + 1000 * seconds, vega.cpuMs];
  const going = () => performance.now() < ends;
  const correct = async () => {
    const { now_ms } = (await campaign.view()).clock;
    await sleep(500 * seconds);
    const command = { type: "adjust", zone: "z2", by: 10, ...REASON };
    const body = { type: "insert", at_ms: now_ms - 600_000, command, ...REASON };
    await traffic.send("The correction's preview", desks[0], "commands?preview=1", body);
    await traffic.send("The correction", desks[0], "commands", body);
    pages.corrections++;
    pages.follow(eye.view);
  };
  const pace = { count: seconds * TIMED_A_SECOND, rate: TIMED_A_SECOND, senders: 8 };
  await vega.ping(PING_MS);
  const [{ deliveries }] = await Promise.all([
    vega.send(pace),
    play(traffic, desks, wars, going),
    correct(),
    ...desks.map((desk, n) => keepCopy(traffic, desk, held, going, (n * COPY_MS) / DESKS)),
  ]);
  await traffic.settle();
  const cores = (vega.cpuMs - cpuBefore) / (performance.now() - ends + 1000 * seconds);
  eye.close();
  traffic.agent.destroy();
  await vega.close();

  const work = `A whole hall: ${players.length} armies, ${DESKS} desks, ${whole(screens)} public screens`;
  const allowed = 3 * median(floor) + 2 * median(commit);
  report.target(work, "nothing refused", `${traffic.refused} refused`, traffic.refused === 0);
  report.target(
    "",
    `to the last screen at p99 within 3 × the floor plus two commits: ${ms(allowed)}`,
    ms(p99(deliveries)),
    p99(deliveries) <= allowed,
  );
  report.detail(
    `${work}, for ${seconds} s`,
    ["Work", "Times", "Median", "p99"],
    [
      ...[
        ["A command, to the last screen", deliveries],
        ["One floor broadcast", floor],
        ["A bare commit", commit],
        ...[...traffic.times].sort(([a], [b]) => a.localeCompare(b)),
      ].map(([name, times]) => [name, whole(times.length), ms(median(times)), ms(p99(times))]),
      ["The server's share of one core", "", `${whole(100 * cores)}%`, ""],
    ],
  );
}
