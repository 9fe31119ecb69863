// The row about the longest that one request keeps the server's loop from everybody else.
import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { watchAs } from "../support/live.mjs";
import { ORGANISER, startServer } from "../support/server.mjs";
import { sizedCampaign } from "../support/sized-campaign.mjs";
import { megabytes, ms, whole } from "./figures.mjs";
import { longCampaign } from "./long-campaign.mjs";

const TARGET_MS = 10;
const HALL = { zones: 200, armies: 360 };
const REASON = { reason: "Benchmark" };
// What is freed after an answer counts too.
const AFTERMATH_MS = 60;

/** The most values that a body of that size can hold. */
const zeros = (size) => Buffer.from(`{"type":"x","all":[${"0,".repeat(size / 2 - 16)}0]}`);

async function startProbe({ port, process: { pid } }) {
  const probe = new Worker(new URL("probe.mjs", import.meta.url), { workerData: { port, pid } });
  const read = async () => {
    probe.postMessage("read");
    return (await once(probe, "message"))[0];
  };
  await read();
  return { read, stop: () => probe.terminate() };
}

/** Each is a name, and what to do. Answers are not decoded, which would take a core. */
function trials(server, hall, long) {
  const call = (method, path, key, body, status) => async () => {
    const answer = await server.call(method, path, { key, body, raw: true });
    assert.ok(status ? answer.status === status : answer.status < 300, `${path}: ${answer.body}`);
    return answer.body;
  };
  const get = ({ path, keys }, route, who) => call("GET", `${path}/${route}`, keys[who]);
  const send = (route, who, body, status) =>
    call("POST", `${hall.path}/${route}`, hall.keys[who], body, status);
  const create = (body, status) => call("POST", "/campaigns", ORGANISER, body, status);
  const adjust = { type: "adjust", zone: "z2", by: 10, ...REASON };
  const desk = {};
  const exported = {};
  return [
    ["`/openapi.json`, with no key", call("GET", "/openapi.json")],
    ["`/rulesets/vega`, with no key", call("GET", "/rulesets/vega")],
    ["`/timelapse?frames=400`, with no key", get(hall, "timelapse?frames=400", "public")],
    ["`/log?limit=20000`, with no key", get(long, "log?limit=20000", "public")],
    ["`/history?limit=20000`", get(long, "history?limit=20000", "referee")],
    ["A referee's `/view`", get(hall, "view", "referee")],
    ["`/keys`", get(hall, "keys", "referee")],
    ["`/copy`", get(long, "copy", "referee")],
    ["A player's body of 64 KiB", send("commands", "a0", zeros(64 << 10), 400)],
    ["A referee's of 1 MiB", send("commands", "referee", zeros(1 << 20), 400)],
    ["The organiser's of 4 MiB", create(zeros(4 << 20), 400)],
    ["Creating a campaign of that hall's size", create(sizedCampaign(HALL))],
    [
      "A desk's hello, for both editions",
      async () => {
        desk.screen = await watchAs(hall, "referee", { edition: "both" });
      },
    ],
    ["A preview", send("commands?preview=1", "referee", { type: "round" })],
    ["A new round, sent to that desk", send("commands", "referee", { type: "round" })],
    [
      "A correction at the start, sent to it too",
      async () => {
        await hall.do({ type: "insert", at_ms: 0, command: adjust, ...REASON });
        await desk.screen.ping();
        desk.screen.close();
      },
    ],
    [
      "An export",
      async () => {
        exported.file = await get(long, "export", "referee")();
        return exported.file;
      },
    ],
    [
      "Deleting that campaign",
      call("DELETE", `${long.path}?name=${encodeURIComponent(sizedCampaign().name)}`, ORGANISER),
    ],
    ["Importing it again", () => call("POST", "/import", ORGANISER, exported.file)()],
  ];
}

export async function stall(report, scale) {
  const server = await startServer();
  const counts = [scale(12_500), scale(100_000)];
  const hall = await longCampaign(server, counts[0], HALL);
  const long = await longCampaign(server, counts[1]);
  const probe = await startProbe(server);
  const lines = [];
  for (const [name, trial] of trials(server, hall, long)) {
    await probe.read();
    const answer = await trial();
    await sleep(AFTERMATH_MS);
    lines.push({ name, size: answer?.length ?? 0, ...(await probe.read()) });
  }
  await probe.stop();
  await server.close();
  const longest = Math.max(...lines.map(({ held }) => held));
  const work = "The loop's longest stall from one request";
  report.target(work, `at most ${TARGET_MS} ms`, ms(longest), longest <= TARGET_MS);
  report.detail(
    `${work}: a hall of ${HALL.armies} armies, and a journal of ${whole(counts[1])} rows`,
    ["Request", "Answer", "Longest stall", "With waits for a core"],
    lines.map(({ name, size, held, waited }) => [
      name,
      size >= 1e5 ? megabytes(size) : "",
      ms(held),
      ms(waited),
    ]),
  );
}
