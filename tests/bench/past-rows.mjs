// The rows about reading and mending a long journal.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { Agent } from "node:http";
import { startServer } from "../support/server.mjs";
import { interleave, median, megabytes, ms, ratio, timed, whole } from "./figures.mjs";
import { longCampaign, longExport } from "./long-campaign.mjs";

const REASON = { reason: "Benchmark" };
const proc = (server, file) => readFileSync(`/proc/${server.process.pid}/${file}`, "utf8");

/** Of all its threads. */
function cpuMs(server) {
  const ofThread = (id) => Number.parseInt(proc(server, `task/${id}/schedstat`), 10) / 1e6;
  return readdirSync(`/proc/${server.process.pid}/task`).reduce((sum, id) => sum + ofThread(id), 0);
}

/** A server that has only ever opened these campaigns, and that writes no exports of them. */
async function freshServer(counts, size) {
  const keeper = await startServer();
  const campaigns = [];
  for (const count of counts) campaigns.push(await longCampaign(keeper, count, size));
  await keeper.kill();
  const server = await startServer({ database: keeper.connection });
  const agent = new Agent({ keepAlive: true });
  const call = async (campaign, method, route, options) => {
    const { status, body } = await campaign.call(method, route, { agent, ...options });
    assert.equal(status, 200, body.detail);
    return body;
  };
  const close = async () => {
    agent.destroy();
    await server.close();
    await keeper.close();
  };
  return { server, campaigns: campaigns.map((each) => each.on(server)), agent, call, close };
}

// Each is a full page at either size, so that the answers are alike.
const PAGES = [
  ["log?limit=100", "public"],
  ["log?limit=100&offset=500", "referee"],
  ["log?about=a0&limit=30", "a0"],
  ["statement?account=alliance:red&limit=20", "public"],
  ["statement?account=army:a0&limit=10", "a0"],
  ["history?limit=40", "referee"],
  ["history?about=z2&type=result&limit=10", "referee"],
];

async function timePages(report, { campaigns, call }, counts) {
  const first = await timed(() => call(campaigns[1], "GET", "log"));
  const search = await timed(() => call(campaigns[1], "GET", "history?text=nowhere"));
  const lines = [];
  for (const [route, who] of PAGES) {
    const ask = (campaign) => timed(() => call(campaign, "GET", route, { who }));
    const [small, large] = (await interleave(101, campaigns, ask)).map(median);
    lines.push({ route, who, small, large });
  }
  const worst = Math.max(...lines.map(({ small, large }) => large / small));
  const work = `A page of the log, a statement or the history at ${whole(counts[1])} rows`;
  report.target(work, `at most 2 × the time at ${whole(counts[0])}`, ratio(worst), worst <= 2);
  report.detail(
    "A page of the past",
    ["Question", "Asked by", ...counts.map((count) => `${whole(count)} rows`)],
    [
      ...lines.map(({ route, who, small, large }) => [`\`${route}\``, who, ms(small), ms(large)]),
      ["The first after a start, which reads the journal", "referee", "", ms(first)],
      ["`history?text=nowhere`, which looks at every entry", "referee", "", ms(search)],
    ],
  );
}

async function timeUndo(report, { campaigns: [, campaign], call }, count) {
  const send = (body) => call(campaign, "POST", "commands", { body });
  const samples = { command: [], undo: [] };
  for (let round = 0; round < 41; round++) {
    const adjust = { type: "adjust", alliance: "red", by: 1, ...REASON };
    samples.command.push(await timed(() => send(adjust)));
    const { last } = await call(campaign, "GET", "history?limit=1");
    samples.undo.push(await timed(() => send({ type: "void", seq: last.seq, ...REASON })));
  }
  const [command, undo] = [median(samples.command), median(samples.undo)];
  report.target(
    `Undo of the last entry at ${whole(count)} rows`,
    "at most 3 × an ordinary command, or under 20 ms",
    `${ms(undo)}, ${ratio(undo / command)}`,
    undo <= 3 * command || undo < 20,
  );
}

export async function pages(report, scale) {
  const counts = [1000, scale(100_000)];
  const bench = await freshServer(counts);
  await timePages(report, bench, counts);
  await timeUndo(report, bench, counts[1]);
  await bench.close();
}

/** What a player's page asks when it opens, and again after each correction. */
async function refresh(campaign, agent, army) {
  const ask = async (route) => (await campaign.call("GET", route, { who: army, agent })).status;
  return [
    await ask(`log?about=${army}&limit=120`),
    await ask(`statement?account=army:${army}&limit=1000`),
  ];
}

export async function aftershock(report, scale) {
  const [count, size] = [scale(12_500), { zones: 200, armies: 360 }];
  const { server, campaigns, agent, close } = await freshServer([count], size);
  const [campaign] = campaigns;
  const armies = Object.keys((await campaign.view()).armies);
  const everybody = async () =>
    (await Promise.all(armies.map((army) => refresh(campaign, agent, army)))).flat();
  await everybody();
  const runs = [];
  for (let round = 0; round < 3; round++) {
    const command = { type: "adjust", zone: "z2", by: 10, ...REASON };
    await campaign.do({ type: "insert", at_ms: 0, command, ...REASON });
    const before = cpuMs(server);
    let statuses;
    const took = await timed(async () => {
      statuses = await everybody();
    });
    const refused = statuses.filter((status) => status !== 200).length;
    runs.push({ took, refused, cpu: cpuMs(server) - before });
  }
  await close();
  const refused = Math.max(...runs.map((run) => run.refused));
  const [took, cpu] = ["took", "cpu"].map((name) => median(runs.map((run) => run[name])));
  const work = `${armies.length} players' pages after a correction, ${whole(count)} rows`;
  report.target(work, "none refused", `${refused} refused`, refused === 0);
  report.target("", "all answered in 1 s", ms(took), took <= 1000);
  report.target("", "for 1 s of the server's processor time", ms(cpu), cpu <= 1000);
}

export async function preview(report, scale) {
  const count = scale(50_000);
  const { server, campaigns, call, close } = await freshServer([count]);
  const [campaign] = campaigns;
  await call(campaign, "GET", "history");
  const { now_ms } = (await campaign.view()).clock;
  const body = { type: "skip", from_ms: 1000, to_ms: Math.floor(now_ms / 2), cascade: true };
  const answer = await call(campaign, "POST", "commands?preview=1", {
    body: { ...body, ...REASON },
  });
  assert.ok(answer.taken_back.length > 0);
  const peak = 1024 * proc(server, "status").match(/VmHWM:\s*(\d+)/)[1];
  await close();
  const { length } = (await longExport(count)).bytes;
  report.target(
    `Peak memory of a previewed \`skip\` with \`cascade\`, ${whole(count)} rows`,
    `at most 5 × the export of ${megabytes(length)}`,
    `${megabytes(peak)}, ${ratio(peak / length)}`,
    peak <= 5 * length,
  );
}
