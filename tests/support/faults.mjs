// What can go wrong around a server: its database, its disk, its clock and the wire between.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { scratchFolder, signal, until } from "./server.mjs";

/** `make torture` runs the same tests at their full size. */
export const sized = (quick, long) => (process.env.VEGA_TORTURE ? long : quick);

export function spread(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return `median ${at(0.5)} ms, p99 ${at(0.99)} ms, longest ${at(1)} ms`;
}

function isAlive(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** SIGQUIT is PostgreSQL's immediate stop: no checkpoint, and crash recovery at the next start. */
export async function stopPostgres(server, how = "SIGQUIT") {
  const pid = await until(() => server.postmaster, "PostgreSQL to be running");
  signal(pid, how);
  await until(() => !isAlive(pid), "PostgreSQL to end");
}

/** Stops every process of a server's PostgreSQL in its tracks, and returns the way to thaw them. */
export function freezePostgres(test, { postmaster }) {
  signal(postmaster, "SIGSTOP");
  const children = execFileSync("pgrep", ["--parent", `${postmaster}`], { encoding: "utf8" });
  const all = [postmaster, ...children.trim().split("\n").map(Number)];
  for (const pid of all) signal(pid, "SIGSTOP");
  const thaw = () => {
    for (const pid of all.splice(0)) signal(pid, "SIGCONT");
  };
  test.after(thaw);
  return thaw;
}

/**
 * A small file system that only this test sees, and that goes with it; or undefined where the
 * machine does not allow mounts.
 */
export async function smallDisk(megabytes) {
  const point = scratchFolder();
  const script = `mount -t tmpfs -o size=${megabytes}m disk "$0" && echo mounted && read -r _`;
  const spaces = process.getuid() === 0 ? ["--mount"] : ["--map-root-user", "--mount"];
  const holder = spawn("unshare", [...spaces, "sh", "-c", script, point]);
  const [said] = await Promise.race([once(holder.stdout, "data"), once(holder, "close")]);
  if (`${said}`.trim() !== "mounted") return undefined;
  for (const handle of [holder, holder.stdin, holder.stdout, holder.stderr]) handle.unref();
  const folder = `/proc/${holder.pid}/root${point}`;
  const ballast = join(folder, "ballast");
  return {
    folder,
    fill: () =>
      assert.throws(() => writeFileSync(ballast, Buffer.alloc(megabytes << 20)), /ENOSPC/),
    free: () => rmSync(ballast),
  };
}

/** From now on no file that the server, or a PostgreSQL that it starts, writes may pass `bytes`. */
export function limitFiles(server, bytes) {
  execFileSync("prlimit", ["--pid", `${server.process.pid}`, `--fsize=${bytes}:`]);
}

/**
 * The machine's clock, as the server given `env` sees it. With `sleeps`, time since boot moves with
 * it, as it does across a laptop's sleep.
 */
export function fakeClock({ sleeps = false } = {}) {
  const file = join(scratchFolder(), "offset");
  const set = (seconds) => {
    writeFileSync(`${file}.new`, `${seconds < 0 ? "" : "+"}${seconds}\n`);
    renameSync(`${file}.new`, file);
  };
  set(0);
  const env = {
    LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
    FAKETIME_TIMESTAMP_FILE: file,
    FAKETIME_NO_CACHE: "1",
    FAKETIME_DONT_FAKE_MONOTONIC: sleeps ? "0" : "1",
    // Left to itself, libfaketime ends timed waits at once, and the server's watchdog spins.
    FAKETIME_FORCE_MONOTONIC_FIX: sleeps ? "1" : "0",
  };
  return { env, set };
}

/**
 * A wire to a server's PostgreSQL. `database` leads through it. `trap(text, act)` calls
 * `act({bytes, client, postgres})` in place of carrying the next bytes that hold `text`.
 */
export async function wireTo(test, server) {
  const sockets = new Set();
  let trap;
  const listener = createServer((client) => {
    const postgres = connect(`${server.data}/postgres/.s.PGSQL.5432`);
    let trapped = false;
    client.on("data", (bytes) => {
      if (!trap || !bytes.includes(trap.text)) return trapped || postgres.write(bytes);
      trapped = true;
      trap.act({ bytes, client, postgres });
      trap = undefined;
    });
    postgres.on("data", (bytes) => trapped || client.write(bytes));
    for (const [one, other] of [
      [client, postgres],
      [postgres, client],
    ]) {
      sockets.add(one.on("error", () => one.destroy()));
      one.on("close", () => trapped || other.end());
    }
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const cut = () => {
    listener.close();
    for (const socket of sockets) socket.destroy();
  };
  test.after(cut);
  const { port } = listener.address();
  return {
    database: `host=127.0.0.1 port=${port} user=vega dbname=postgres sslmode=disable`,
    trap: (text, act) =>
      new Promise((sprung) => {
        trap = { text, act: (parts) => sprung(act(parts)) };
      }),
    cut,
    mend: () => once(listener.listen(port, "127.0.0.1"), "listening"),
  };
}
