// A worker that asks a server for its health every millisecond. Each message gets the slowest answer
// since the last: as `waited`, and as `held`, less the time that either side stood in line for a core.
import { once } from "node:events";
import { openSync, readSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";

const { port, pid } = workerData;
const REQUEST = Buffer.from("GET /api/v1/health HTTP/1.1\r\nHost: bench\r\n\r\n");

const threads = [`/proc/${pid}/task/${pid}`, "/proc/thread-self"];
const files = threads.map((thread) => openSync(`${thread}/schedstat`));
const line = Buffer.alloc(80);
const queuedMs = (file) =>
  line.toString("latin1", 0, readSync(file, line, 0, 80, 0)).split(" ")[1] / 1e6;
const inLineMs = () => queuedMs(files[0]) + queuedMs(files[1]);

let slowest = { held: 0, waited: 0 };
parentPort.on("message", () => {
  parentPort.postMessage(slowest);
  slowest = { held: 0, waited: 0 };
});

const socket = connect({ host: "127.0.0.1", port, noDelay: true });
for (; ; await sleep(1)) {
  const [queued, began] = [inLineMs(), performance.now()];
  socket.write(REQUEST);
  await once(socket, "data");
  const waited = performance.now() - began;
  slowest.held = Math.max(slowest.held, waited - (inLineMs() - queued));
  slowest.waited = Math.max(slowest.waited, waited);
}
