// The rows about commands and the journal.
import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { watchAs } from "../support/live.mjs";
import { example, Server, startServer } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";
import { drive, startVega } from "./contenders.mjs";
import { interleave, median, ms, p99, ratio, timed, whole } from "./figures.mjs";
import { longCampaign } from "./long-campaign.mjs";
import { bareCommits } from "./pgbench.mjs";

export async function durable(report, scale) {
  const vega = await startVega(example());
  const bare = await bareCommits(vega.campaign.server);
  const count = scale(15_000);
  const commands = async () => (1000 * count) / (await vega.send({ count, senders: 32 })).ms;
  const samples = await interleave(5, [commands, () => bare.perSecond(1)], (trial) => trial());
  await vega.close();
  const [ours, theirs] = samples.map(median);
  const work = "Durable commands, 32 senders on one campaign";
  report.target(
    work,
    "at least 3 × pgbench on one connection",
    ratio(ours / theirs),
    ours >= 3 * theirs,
  );
  report.detail(
    work,
    ["Work", "Median a second", "Slowest run"],
    ["vega", "pgbench"].map((name, n) => [
      name,
      whole(median(samples[n])),
      whole(Math.min(...samples[n])),
    ]),
  );
}

/** A database of its own with one campaign that long. Its cluster outlives the killed server. */
async function storedCampaign(count) {
  const server = await startServer();
  const vega = await drive(await server.create());
  await vega.send({ count, senders: 64 });
  await vega.close();
  await sleep(1000);
  await server.kill();
  return server;
}

async function timeOpening(stored) {
  const server = new Server({ database: stored.connection });
  const took = await timed(async () => {
    await server.launch();
    const signal = AbortSignal.timeout(60_000);
    while (!server.log.includes("is running at"))
      await once(server.process.stdout, "data", { signal });
  });
  assert.equal((await server.must("GET", "/campaigns")).campaigns.length, 1);
  await server.close();
  return took;
}

export async function opening(report, scale) {
  const counts = [scale(10_000), scale(100_000)];
  const stored = [await storedCampaign(counts[0]), await storedCampaign(counts[1])];
  const samples = await interleave(9, stored, timeOpening);
  for (const server of stored) await server.close();
  const [small, large] = samples.map(median);
  const work = `Opening a campaign of ${whole(counts[1])} commands`;
  report.target(
    work,
    `at most 2 × the time for ${whole(counts[0])}`,
    ratio(large / small),
    large <= 2 * small,
  );
  report.detail(
    "From starting the process to listening",
    ["Commands", "Median", "Slowest"],
    samples.map((times, n) => [whole(counts[n]), ms(median(times)), ms(Math.max(...times))]),
  );
}

export async function tenfold(report) {
  const sizes = [1, 10].map((factor) => ({ zones: 20 * factor, armies: 18 * factor }));
  const field = [];
  for (const size of sizes) {
    const vega = await startVega(sizedCampaign(size));
    for (const who of ["public", "referee", "a0"]) await vega.watch(1, vega.campaign.keys[who]);
    field.push(vega);
  }
  const samples = await interleave(7, field, async (vega) => {
    const before = vega.cpuMs;
    const { deliveries } = await vega.send({ count: 50, rate: 100 });
    return { cpu: (vega.cpuMs - before) / deliveries.length, deliveries };
  });
  for (const vega of field) await vega.close();
  const costs = samples.map((runs) => median(runs.map(({ cpu }) => cpu)));
  const times = samples.map((runs) => runs.flatMap(({ deliveries }) => deliveries));
  const work = "Ten times the zones and armies";
  report.target(
    work,
    "at most 10 × the processor time of a command",
    ratio(costs[1] / costs[0]),
    costs[1] <= 10 * costs[0],
  );
  report.detail(
    work,
    ["Zones", "Armies", "Processor time", "To the last screen, median", "p99"],
    sizes.map(({ zones, armies }, n) => [
      zones,
      armies,
      ms(costs[n]),
      ms(median(times[n])),
      ms(p99(times[n])),
    ]),
  );
}

/** Adds PX to a zone before the first command. They are fought over and converted ever after. */
async function timeCorrection(campaign) {
  const command = { type: "adjust", zone: "z2", by: 10, reason: "Benchmark" };
  const screen = await watchAs(campaign);
  const pongs = [];
  let took;
  const pinging = async () => {
    for (; !took; await sleep(25)) pongs.push(await timed(() => screen.ping()));
  };
  const correcting = async () => {
    took = await timed(() =>
      campaign.do({ type: "insert", at_ms: 0, command, reason: "Benchmark" }),
    );
  };
  await Promise.all([correcting(), pinging()]);
  screen.close();
  return { took, pong: Math.max(...pongs) };
}

export async function corrections(report, scale) {
  const server = await startServer();
  const counts = [scale(5000), scale(50_000)];
  const campaigns = [await longCampaign(server, counts[0]), await longCampaign(server, counts[1])];
  const samples = await interleave(5, campaigns, timeCorrection);
  await server.close();
  const times = samples.map((runs) => runs.map(({ took }) => took));
  const pongs = samples.map((runs) => Math.max(...runs.map(({ pong }) => pong)));
  const [small, large] = times.map(median);
  report.target(
    `A correction at the start of ${whole(counts[0])} commands`,
    "under 100 ms",
    ms(small),
    small < 100,
  );
  report.target(
    `Of ${whole(counts[1])}`,
    "at most 12 × as long",
    ratio(large / small),
    large <= 12 * small,
  );
  report.target("", "screens stay live: every pong within 50 ms", ms(pongs[1]), pongs[1] <= 50);
  report.detail(
    "A correction at the start of the journal",
    ["Commands", "Median", "Slowest", "Slowest pong meanwhile"],
    times.map((runs, n) => [
      whole(counts[n]),
      ms(median(runs)),
      ms(Math.max(...runs)),
      ms(pongs[n]),
    ]),
  );
}
