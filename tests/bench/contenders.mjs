// vega and its peers, each with a load generator of its own: one process cannot hold them all open.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { encode } from "@msgpack/msgpack";
import { freePort, ROOT, scratchFolder, startServer, until } from "../support/server.mjs";
import { frame } from "../support/wire.mjs";

const BUILT = join(ROOT, "build/bench");
const HERE = join(ROOT, "tests/bench");
const MARK = "~0000000";

const children = new Set();
process.on("exit", () => {
  for (const child of children) child.kill();
});

function launch(program, args) {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  children.add(child);
  child.on("exit", () => children.delete(child));
  return child;
}

async function end(child) {
  if (children.has(child) && child.kill()) await once(child, "exit");
}

const proc = (pid, file) => readFileSync(`/proc/${pid}/${file}`, "utf8");
const helloFrame = (key, more) => frame(0x82, encode({ ...(key && { key }), ...more }));

class Contender {
  /** `pid` is the process that holds the sockets; `stop` ends the server. */
  constructor({ port, live = "/live", post = "/post", key = "none", ...rest }) {
    Object.assign(this, { greetings: 0 }, rest);
    this.generator = launch(join(BUILT, "load"), [port, live, post, key]);
    this.lines = createInterface(this.generator.stdout)[Symbol.asyncIterator]();
  }

  async #order(...words) {
    this.generator.stdin.write(`${words.join(" ")}\n`);
    const { value } = await this.lines.next();
    assert.ok(value, `the load generator of ${this.name} gave up`);
    return JSON.parse(value);
  }

  /** {ms, size}: the time until all are current, and the size of what made them so. */
  watch(count, key, more) {
    const hello = key || more ? helloFrame(key, more) : this.hello;
    return this.#order("watch", count, this.greetings, hello?.toString("hex") ?? "-");
  }

  /** From now on each watcher pings that often, as a page does, while commands are being sent. */
  ping(everyMs) {
    return this.#order("ping", everyMs, frame(0x82, encode({ type: "ping" })).toString("hex"));
  }

  /** Closes every watcher, and waits until the server has too. */
  async drop() {
    await this.#order("drop");
    await until(() => readdirSync(`/proc/${this.pid}/fd`).length < 100);
  }

  /** {ms, size, answers, deliveries}, the last two in ms for each command. */
  send({ count = 1, senders = 1, rate = 0 } = {}) {
    return this.#order("send", count, senders, rate, this.body);
  }

  get residentBytes() {
    return 1024 * proc(this.pid, "status").match(/VmRSS:\s*(\d+)/)[1];
  }

  /** Of all its threads. */
  get cpuMs() {
    const ofThread = (id) => Number.parseInt(proc(this.pid, `task/${id}/schedstat`), 10) / 1e6;
    return readdirSync(`/proc/${this.pid}/task`).reduce((sum, id) => sum + ofThread(id), 0);
  }

  async close() {
    await end(this.generator);
    await this.stop?.();
  }
}

/** A generator for a campaign. Its command changes a score, or another `account` that all see. */
export async function drive(campaign, stop, account) {
  const [alliance] = Object.keys((await campaign.view()).alliances);
  return new Contender({
    name: "vega",
    campaign,
    pid: campaign.server.process.pid,
    port: campaign.server.port,
    live: `/api/v1${campaign.path}/live`,
    post: `/api/v1${campaign.path}/commands`,
    key: campaign.keys.referee,
    hello: helloFrame(),
    greetings: 1,
    body: JSON.stringify({ type: "adjust", ...(account ?? { alliance }), by: 1, reason: MARK }),
    stop,
  });
}

/** A new server with a campaign in mid-game, its clock running. `sizes` are for its peers. */
export async function startVega(file) {
  const server = await startServer();
  const campaign = await server.midGame(file, { running: true });
  const vega = await drive(campaign, () => server.close());
  await vega.send({ count: 100 });
  const view = (await vega.watch(1)).size;
  vega.sizes = { view, patch: (await vega.send()).size };
  await vega.drop();
  return vega;
}

function relay(kind, port, sizes) {
  return launch(process.execPath, [join(HERE, "relay.mjs"), kind, port, sizes.view]);
}

function nginx(port) {
  const folder = scratchFolder();
  const text = readFileSync(join(HERE, "nchan.conf"), "utf8").replaceAll("{port}", port);
  writeFileSync(join(folder, "nginx.conf"), text);
  const flags = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  return launch("/usr/sbin/nginx", flags);
}

const PEERS = {
  floor: (port) => ({ child: launch(join(BUILT, "floor"), [port]) }),
  nchan: (port) => ({ child: nginx(port), forks: true }),
  ws: (port, sizes) => ({ child: relay("ws", port, sizes), hello: helloFrame(), greetings: 1 }),
  "socket.io": (port, sizes) => ({
    child: relay("socket.io", port, sizes),
    live: "/socket.io/?EIO=4&transport=websocket",
    hello: frame(0x81, Buffer.from("40")),
    greetings: 2,
  }),
};

function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(
    () => socket.destroy(),
    () => false,
  );
}

export async function startPeer(name, sizes) {
  const port = await freePort();
  const { child, forks, ...manners } = PEERS[name](port, sizes);
  await until(() => isListening(port), `${name} to listen`, 20_000);
  const worker = () => Number.parseInt(proc(child.pid, `task/${child.pid}/children`), 10);
  const pid = forks ? await until(worker) : child.pid;
  const body = MARK.padEnd(sizes.patch, "p");
  return new Contender({ name, pid, port, body, stop: () => end(child), ...manners });
}
