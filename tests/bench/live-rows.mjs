// The rows about watchers.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { example, ROOT } from "../support/server.mjs";
import { drive, startPeer, startVega } from "./contenders.mjs";
import { interleave, median, megabytes, ms, p99, ratio, short, whole } from "./figures.mjs";
import { bareCommits } from "./pgbench.mjs";

const RIVALS = ["nchan", "ws", "socket.io"];

async function withField(file, peers, work) {
  const field = [await startVega(file)];
  for (const name of peers) field.push(await startPeer(name, field[0].sizes));
  await work(field);
  for (const contender of field) await contender.close();
}

/** Each contender's times from one command to its last watcher, after a warm-up. */
async function broadcasts(field, rounds) {
  const trial = async (contender) => {
    await sleep(10);
    return (await contender.send()).deliveries;
  };
  await interleave(Math.ceil(rounds / 10), field, trial);
  return interleave(rounds, field, trial);
}

function fanOut(report, watchers, rounds, allowed) {
  return withField(example(), ["floor", ...RIVALS], async (field) => {
    for (const contender of field) await contender.watch(watchers);
    const samples = await broadcasts(field, rounds);
    const [vega, floor, ...rivals] = samples.map(median);
    const [work, best] = [`One command to ${whole(watchers)} watchers`, Math.min(...rivals)];
    report.target(
      work,
      `at most ${allowed} × the floor`,
      ratio(vega / floor),
      vega <= allowed * floor,
    );
    const rival = RIVALS[rivals.indexOf(best)];
    report.target(
      "",
      "at most 0.85 × the best peer",
      `${ratio(vega / best)} ${rival}`,
      vega <= 0.85 * best,
    );
    report.detail(
      `${work}: ${field[0].sizes.patch} bytes, ${samples[0].length} times`,
      ["Server", "Median", "p99", "To the floor"],
      samples.map((times, n) => [
        field[n].name,
        ms(median(times)),
        ms(p99(times)),
        ratio(median(times) / floor),
      ]),
    );
  });
}

export const crowd = (report, scale) => fanOut(report, scale(10_000), 40, 1.05);
export const thousand = (report, scale) => fanOut(report, scale(1000), 150, 1.15);

export function hall(report) {
  const file = JSON.parse(readFileSync(`${ROOT}/tests/fixtures/hall.json`));
  return withField(file, ["floor"], async ([vega, floor]) => {
    const { campaign } = vega;
    for (const name of ["Second", "Third"]) await campaign.issue("referee", name);
    for (const key of Object.values(campaign.keys)) await vega.watch(1, key);
    await vega.watch(60);
    await floor.watch(60 + Object.keys(campaign.keys).length);
    const bare = await bareCommits(campaign.server);
    const pace = { count: 30, rate: 50 };
    const deliveries = (contender) => async () => (await contender.send(pace)).deliveries;
    const trials = [deliveries(vega), deliveries(floor), () => bare.times(pace.count, pace.rate)];
    const samples = await interleave(8, trials, (trial) => trial());
    const [ours, relayed, commit] = samples.map(median);
    const [work, allowed] = [
      "A hall: 36 players, 3 referees, 60 public screens",
      relayed + 2 * commit,
    ];
    report.target(work, `the floor plus two commits: ${ms(allowed)}`, ms(ours), ours <= allowed);
    report.detail(
      work,
      ["Work", "Median", "p99"],
      ["vega", "floor", "a bare commit"].map((name, n) => [
        name,
        ms(median(samples[n])),
        ms(p99(samples[n])),
      ]),
    );
  });
}

export function stream(report, scale) {
  const watchers = scale(10_000);
  const burst = { count: 600, rate: 200, senders: 64 };
  return withField(example(), ["floor"], async ([vega, floor]) => {
    const idle = await drive(await vega.campaign.server.midGame(example(), { running: true }));
    for (const contender of [vega, floor]) await contender.watch(watchers);
    await vega.send(burst);
    const before = vega.residentBytes;
    const seen = { unloaded: [], answers: [], deliveries: [], floor: [] };
    for (let round = 0; round < 4; round++) {
      seen.unloaded.push(...(await idle.send(burst)).answers);
      seen.floor.push(...(await broadcasts([floor], 5))[0]);
      const { answers, deliveries } = await vega.send(burst);
      seen.answers.push(...answers);
      seen.deliveries.push(...deliveries);
    }
    await idle.close();
    const work = `200 commands a second, ${whole(watchers)} watchers`;
    const lag = p99(seen.deliveries) / median(seen.floor);
    const slowing = p99(seen.answers) / p99(seen.unloaded);
    const after = vega.residentBytes;
    report.target(work, "at most 3 floor broadcasts behind at p99", ratio(lag), lag <= 3);
    report.target(
      "",
      "memory flat, within 10%",
      `${megabytes(before)} to ${megabytes(after)}`,
      after <= 1.1 * before,
    );
    report.target("", "answers at p99 within 5 × the unloaded ones", ratio(slowing), slowing <= 5);
    report.detail(
      work,
      ["Time", "Median", "p99"],
      [
        ["to the last watcher", seen.deliveries],
        ["one floor broadcast", seen.floor],
        ["to the answer", seen.answers],
        ["to the answer, with no watcher", seen.unloaded],
      ].map(([name, times]) => [name, ms(median(times)), ms(p99(times))]),
    );
  });
}

export function memory(report, scale) {
  const watchers = scale(10_000);
  return withField(example(), ["floor", ...RIVALS], async (field) => {
    const uses = [];
    for (const contender of field) {
      const before = contender.residentBytes;
      await contender.watch(watchers);
      await contender.send();
      await sleep(1000);
      const total = contender.residentBytes;
      uses.push({ name: contender.name, total, each: (total - before) / watchers });
    }
    const [vega, , ...rivals] = uses;
    const [best] = rivals.sort((a, b) => a.total - b.total);
    const [work, share] = [`Memory with ${whole(watchers)} idle watchers`, vega.total / best.total];
    report.target(work, "at most 3 KB for each", `${whole(vega.each)} bytes`, vega.each <= 3000);
    report.target(
      "",
      "in all under a quarter of the best peer's",
      `${ratio(share)} ${best.name}`,
      share < 0.25,
    );
    report.detail(
      work,
      ["Server", "Resident", "Bytes a watcher"],
      uses.map(({ name, total, each }) => [name, megabytes(total), whole(each)]),
    );
  });
}

export function reconnect(report, scale) {
  const watchers = scale(10_000);
  return withField(example(), ["ws"], async (field) => {
    const samples = await interleave(5, field, async (contender) => {
      const { ms: took } = await contender.watch(watchers);
      await contender.send();
      await contender.drop();
      return took;
    });
    const [vega, ws] = samples.map(median);
    const work = `${whole(watchers)} watchers reconnecting at once`;
    report.target(work, "all current, sooner than with ws", `${ratio(vega / ws)} ws`, vega < ws);
    report.detail(
      `${work}: a view of ${short(field[0].sizes.view)} bytes`,
      ["Server", "Median", "Slowest"],
      samples.map((times, n) => [field[n].name, ms(median(times)), ms(Math.max(...times))]),
    );
  });
}
