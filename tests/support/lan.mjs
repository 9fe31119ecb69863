// A hall's network made of namespaces: this process is the tablets, and each laptop has its own.
// Nothing that is sent on it, multicast included, can reach the machine's own network.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Server, scratchFolder, VEGA } from "./server.mjs";

export const PORT = 8080;

// An ordinary user keeps their own id there, since PostgreSQL refuses to be root.
const UNSHARE = ["--net", ...(process.getuid() === 0 ? [] : ["--map-current-user", "--keep-caps"])];

const ip = (line, ...before) => {
  const [program, ...args] = [...before, "ip", ...line.split(" ")];
  execFileSync(program, args);
};

/** Runs this test file again in a namespace, where it returns true. False if there can be none. */
export function enterLan() {
  if (process.argv[2] !== "enclosed") {
    if (spawnSync("unshare", [...UNSHARE, "ip", "link", "set", "lo", "up"]).status !== 0)
      return false;
    const again = [...UNSHARE, process.execPath, ...process.execArgv, process.argv[1], "enclosed"];
    process.exit(spawnSync("unshare", again, { stdio: "inherit" }).status ?? 1);
  }
  assert.deepEqual(networkInterfaces(), {}, "this is not a new namespace");
  ip("link set lo up");
  ip("link add hall type bridge");
  ip("address add 10.77.0.2/24 dev hall");
  ip("link set hall up");
  ip("route add 224.0.0.0/4 dev hall");
  return true;
}

/** A server on a machine of its own, at `address`. */
export class Laptop extends Server {
  constructor(address, { binary = VEGA, env, ...options } = {}) {
    super({ ...options, host: "0.0.0.0", port: PORT, env: { VEGA_NAME: "", ...env } });
    Object.assign(this, { address, program: binary });
  }

  get url() {
    return `http://${this.address}:${PORT}`;
  }

  async plugIn() {
    // It holds the namespace until its input closes.
    this.machine = spawn("unshare", ["--net", "sh", "-c", "echo; exec cat"]);
    await once(this.machine.stdout, "data");
    this.enter = ["nsenter", `--net=/proc/${this.machine.pid}/ns/net`];
    const cable = `cable${this.machine.pid}`;
    ip(`link add ${cable} type veth peer name wlan0 netns ${this.machine.pid}`);
    ip(`link set ${cable} master hall up`);
    for (const name of ["lo", "wlan0"]) ip(`link set ${name} up`, ...this.enter);
    this.moveTo(this.address);
    this.binary = join(scratchFolder(), "vega");
    const script = `#!/bin/sh\nexec ${this.enter.join(" ")} "${this.program}" "$@"\n`;
    writeFileSync(this.binary, script, { mode: 0o755 });
    return this.start();
  }

  /** As after a router's restart. With no `address`, it has yet to be given one. */
  moveTo(address) {
    ip("address flush dev wlan0", ...this.enter);
    if (address) ip(`address add ${address}/24 dev wlan0`, ...this.enter);
    this.address = address;
  }

  /** "on" or "off". */
  setMulticast(state) {
    ip(`link set wlan0 multicast ${state}`, ...this.enter);
  }

  close() {
    return super.close().finally(() => this.machine?.stdin.end());
  }
}

/** The address that answers to `name` by multicast DNS, if one does at once. */
export async function resolve(name) {
  const labels = name.split(".").flatMap((label) => [label.length, ...Buffer.from(label)]);
  const question = Buffer.from([0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, ...labels, 0, 0, 1, 0, 1]);
  const socket = createSocket("udp4");
  socket.send(question, 5353, "224.0.0.251");
  const [answer] = await Promise.race([once(socket, "message"), sleep(300, [])]);
  socket.close();
  return answer?.subarray(-4).join(".");
}

/** Does for Chromium what a phone's resolver would: each connection goes to whoever is `name` now. */
export async function relayTo(name) {
  const relay = createServer(async (client) => {
    client.on("error", () => {});
    const host = await resolve(name);
    if (!host) return client.destroy();
    const server = connect({ host, port: PORT }).on("error", () => client.destroy());
    client.on("close", () => server.destroy());
    client.pipe(server).pipe(client);
  });
  await once(relay.listen(PORT, "127.0.0.1"), "listening");
  return relay;
}
