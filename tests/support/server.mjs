// Starts the built server on loopback with a database of its own, and talks to it as a client does.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const VEGA = process.env.VEGA ?? join(ROOT, "build/vega");
export const SANITIZED = process.env.VEGA_SANITIZED ?? join(ROOT, "build/asan/vega");
// A data folder with no campaign: copying it takes a tenth of the work of making a cluster.
const BLANK = process.env.VEGA_BLANK;
export const ORGANISER = "organiser-key-for-tests";

/** Waits until `condition` gives something truthy, and returns it. */
export async function until(condition, what = String(condition), timeoutMs = 60_000) {
  const deadline = performance.now() + timeoutMs;
  for (let pause = 5; ; pause = Math.min(pause + 5, 50)) {
    const result = await condition();
    if (result) return result;
    assert.ok(performance.now() < deadline, `gave up waiting for ${what}`);
    await sleep(pause);
  }
}

/** Runs a subcommand to its end: {status, stdout, stderr}. */
export function vega(args, options = {}) {
  return spawnSync(VEGA, args, { encoding: "utf8", maxBuffer: 1 << 29, ...options });
}

function run(program, args) {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 1 << 29 }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** The same while the test's own clients carry on. */
export function vegaAsync(args) {
  return run(VEGA, args);
}

/** Runs statements on a server's database, and returns the rows as lists of texts. */
export async function sql(server, statements) {
  const flags = ["-XqAt", "-v", "ON_ERROR_STOP=1", "-F", "\t", "-d", server.connection];
  const { status, stdout, stderr } = await run("psql", [...flags, "-c", statements]);
  assert.equal(status, 0, stderr);
  const lines = stdout.split("\n").slice(0, -1);
  return lines.map((line) => line.split("\t"));
}

export function example(name = "vega-iii") {
  return JSON.parse(vega(["example", name]).stdout);
}

const leftovers = new Set();
process.on("exit", () => {
  for (const cleanUp of [...leftovers].reverse()) cleanUp();
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

/** A folder that is removed when the test ends, however it ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "vega-"));
  leftovers.add(() => rmSync(folder, { recursive: true, force: true, maxRetries: 20 }));
  return folder;
}

/** False if the process has gone. */
export function signal(pid, name) {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

/** Below the ports that the kernel hands out, so that no connection takes it before its server. */
export async function freePort() {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    const probe = createServer().listen(port, "127.0.0.1");
    try {
      await once(probe, "listening");
    } catch (error) {
      if (error.code === "EADDRINUSE") continue;
      throw error;
    }
    await new Promise((resolve) => probe.close(resolve));
    return port;
  }
}

function decode(response, bytes, raw) {
  const json = !raw && /json/.test(response.headers["content-type"] ?? "") && bytes.length > 0;
  const body = json ? JSON.parse(bytes) : bytes;
  return { status: response.statusCode, headers: response.headers, body };
}

export class Server {
  /**
   * Options: `binary`; `args` and `env` for `vega serve`; `database`, a connection string in place
   * of its own cluster; `data`, a folder; `host` and `port`; `user`, as {uid, gid};
   * `stderr`, a descriptor. `log` gathers all that the server prints.
   */
  constructor(options = {}) {
    Object.assign(this, { binary: VEGA, host: "127.0.0.1", args: [], env: {}, log: "" }, options);
    this.folder = scratchFolder();
    this.data ??= join(this.folder, "data");
    if (BLANK && !options.database && !options.data && !options.user)
      execFileSync("cp", ["-a", BLANK, this.data]);
    this.abandon = () => {
      this.process?.kill("SIGKILL");
      if (!options.database && !options.data && this.postmaster) {
        for (const name of ["SIGQUIT", "SIGCONT"]) signal(this.postmaster, name);
      }
    };
    leftovers.add(this.abandon);
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** The flags that lead any subcommand to this server's database. */
  get storage() {
    return this.database ? ["--database", this.database] : ["--data", this.data];
  }

  /** How another server, or psql, reaches the same database. */
  get connection() {
    return this.database ?? `host=${this.data}/postgres port=5432 user=vega dbname=postgres`;
  }

  /** The process id of its own PostgreSQL, while that runs. */
  get postmaster() {
    try {
      return Number.parseInt(readFileSync(`${this.data}/postgres/postmaster.pid`, "utf8"), 10);
    } catch {
      return undefined;
    }
  }

  get running() {
    return this.process?.exitCode === null && this.process.signalCode === null;
  }

  /** Starts the process without waiting for it to serve. It keeps its port across restarts. */
  async launch() {
    assert.ok(existsSync(this.binary), `${this.binary} is not built`);
    this.port ??= await freePort();
    const args = ["serve", ...this.storage, "--listen", `${this.host}:${this.port}`, ...this.args];
    // No test may announce a name on the network of the machine that runs it.
    const env = { ...process.env, VEGA_ORGANISER_KEY: ORGANISER, VEGA_NAME: "none", ...this.env };
    this.process = spawn(this.binary, args, {
      env,
      ...this.user,
      stdio: ["ignore", "pipe", this.stderr ?? "pipe"],
    });
    this.exited = once(this.process, "close");
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream?.setEncoding("utf8").on("data", (text) => {
        this.log += text;
      });
    }
  }

  async start() {
    await this.launch();
    await until(async () => {
      assert.ok(this.running, `the server ended:\n${this.log}`);
      return this.healthy();
    }, "the server to be healthy");
    return this;
  }

  async healthy() {
    return (await this.call("GET", "/health").catch(() => ({}))).status === 200;
  }

  /** One of its Prometheus metrics, as a number. */
  async metric(name) {
    const text = await this.must("GET", "/metrics", { key: ORGANISER });
    return Number(new RegExp(`^${name} (.*)$`, "m").exec(text)[1]);
  }

  /** SIGTERM, which must end it cleanly. */
  async stop() {
    if (!this.running) return;
    this.process.kill("SIGTERM");
    const [status] = await this.exited;
    assert.equal(status, 0, `the server did not stop cleanly:\n${this.log.slice(-6000)}`);
  }

  /** kill -9, which leaves its cluster running. */
  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  async restart() {
    await this.stop();
    return this.start();
  }

  /** Stops it for good. It fails if the server has crashed meanwhile. */
  async close() {
    const { exitCode, signalCode } = this.process ?? {};
    try {
      assert.ok(!exitCode && [null, undefined, "SIGKILL"].includes(signalCode), this.log);
      await this.stop();
    } finally {
      this.abandon();
      leftovers.delete(this.abandon);
    }
  }

  /**
   * A request under /api/v1: {status, headers, body}. A body that is not a Buffer goes as JSON, and
   * an answer that is not JSON, or is wanted `raw`, comes as a Buffer. It rejects if the connection fails.
   */
  call(method, path, { body, key, headers, agent = false, raw } = {}) {
    const sent = body === undefined || body instanceof Uint8Array ? body : JSON.stringify(body);
    const all = { "content-type": "application/json", ...headers };
    if (key) all.authorization = `Bearer ${key}`;
    return new Promise((resolve, reject) => {
      request(`${this.url}/api/v1${path}`, { method, headers: all, agent }, (response) => {
        const chunks = [];
        response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
        response.on("end", () => resolve(decode(response, Buffer.concat(chunks), raw)));
      })
        .on("error", reject)
        .end(sent);
    });
  }

  /** The same, for a call that must succeed. Returns the body. */
  async must(method, path, options) {
    const { status, body } = await this.call(method, path, options);
    if (status >= 300) assert.fail(`${method} ${path} answered ${status} ${JSON.stringify(body)}`);
    return body;
  }

  async create(file = example(), { bots = false } = {}) {
    const path = `/campaigns${bots ? "?bots=1" : ""}`;
    return this.adopt(await this.must("POST", path, { body: file, key: ORGANISER }));
  }

  adopt({ id, keys, cards }) {
    return new Campaign(this, id, { ...keys.players, referee: keys.referee }, cards);
  }

  /** Imports an exported file, and returns the campaign's summary. */
  import(bytes) {
    const headers = { "content-type": "application/octet-stream" };
    return this.must("POST", "/import", { body: bytes, key: ORGANISER, headers });
  }

  /**
   * A campaign that bots have played for `hours` of campaign time, the same for the same seed, with
   * its whole history. Its clock is paused unless `running` is set.
   */
  async midGame(file = example(), { seed = 1, hours = 6, running = false } = {}) {
    const path = join(this.folder, "mid-game.vega");
    const flags = ["--seed", `${seed}`, "--until", `${Math.round(hours * 3600)}`, "--output", path];
    const played = vega(["practice", "-", ...flags], { input: JSON.stringify(file) });
    assert.equal(played.status, 0, played.stderr);
    await this.import(readFileSync(path));
    const campaign = this.adopt(JSON.parse(played.stdout));
    if (running) await campaign.do({ type: "start" });
    return campaign;
  }
}

export function startServer(options) {
  return new Server(options).start();
}

/** A server that is closed when `test` ends. */
export function serverFor(test, options) {
  const server = new Server(options);
  test.after(() => server.close());
  return server.start();
}

let databases = 0;

/** A connection string for an empty database in `server`'s cluster: quicker than a new cluster. */
export async function emptyDatabase(server, options = "") {
  const name = `spare_${++databases}`;
  await sql(server, `create database ${name} ${options}`);
  return `${server.connection} dbname=${name}`;
}

/** One campaign on a server. `who` is "referee", "public" or a player's id. */
export class Campaign {
  constructor(server, id, keys, cards) {
    Object.assign(this, { server, id, keys, cards, path: `/campaigns/${id}` });
  }

  /** The same campaign through another server. */
  on(server) {
    return new Campaign(server, this.id, this.keys, this.cards);
  }

  /** The address of a page, such as "map", "referee" or "play", with the key of `who`. */
  page(name, who) {
    return `${this.server.url}/c/${this.id}/${name}${this.keys[who] ? `#${this.keys[who]}` : ""}`;
  }

  call(method, route, { who = "referee", ...options } = {}) {
    return this.server.call(method, `${this.path}/${route}`, { key: this.keys[who], ...options });
  }

  /** {status, headers, body} */
  send(command, who = "referee", headers = {}) {
    return this.call("POST", "commands", { who, body: command, headers });
  }

  preview(command, who = "referee") {
    return this.call("POST", "commands?preview=1", { who, body: command });
  }

  /** Sends a command that must be accepted, and returns its `seq`. */
  async do(command, who = "referee") {
    const options = { key: this.keys[who], body: command };
    return (await this.server.must("POST", `${this.path}/commands`, options)).seq;
  }

  /** The body of a route such as "history?limit=5". */
  get(route, who = "referee") {
    return this.server.must("GET", `${this.path}/${route}`, { key: this.keys[who] });
  }

  view(who = "referee") {
    return this.get("view", who);
  }

  /** Issues a card, whose key then goes by the holder's id. */
  async issue(role, id, more = {}) {
    const options = { key: ORGANISER, body: { role, id, ...more } };
    const card = await this.server.must("POST", `${this.path}/keys`, options);
    this.keys[id] = card.key;
    this.cards.push(card);
    return card;
  }
}
