// A worker that asks a server for its health every millisecond. Each message gets the longest wait
// since the last, and the longest that the loop was `held`: that wait less the time that either side
// stood in line for a core, or the processor time that the loop took between two answers.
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

function read() {
  const text = (file) => line.toString("latin1", 0, readSync(file, line, 0, line.length, 0));
  const [loop, own] = files.map((file) => text(file).split(" "));
  return { ran: loop[0] / 1e6, queued: loop[1] / 1e6 + own[1] / 1e6, at: performance.now() };
}

let longest = { held: 0, waited: 0 };
parentPort.on("message", () => {
  parentPort.postMessage(longest);
  longest = { held: 0, waited: 0 };
});

const socket = connect({ host: "127.0.0.1", port, noDelay: true });
for (let last = read(); ; await sleep(1)) {
  const asked = read();
  socket.write(REQUEST);
  await once(socket, "data");
  const now = read();
  const waited = now.at - asked.at;
  longest.held = Math.max(longest.held, waited - (now.queued - asked.queued), now.ran - last.ran);
  longest.waited = Math.max(longest.waited, waited);
  last = now;
}
