// `vega serve`: its data folder, its database, and what it prints.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  chownSync,
  constants,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  statSync,
} from "node:fs";
import { Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { dirname } from "node:path";
import { after, before, test } from "node:test";
import {
  emptyDatabase,
  ORGANISER,
  Server,
  scratchFolder,
  serverFor,
  signal,
  sql,
  startServer,
  until,
  VEGA,
  vega,
} from "../support/server.mjs";

const NOBODY = { uid: 65534, gid: 65534 };
const isRoot = process.getuid() === 0;

let home;
before(async () => {
  home = await startServer();
});
after(() => home.close());

async function findsItsDataAgain(server) {
  const campaign = await server.create();
  await campaign.do({ type: "adjust", alliance: "red", by: 3, reason: "Best painted" });
  const [view, { postmaster }] = [await campaign.view(), server];
  await server.stop();
  assert.ok(!signal(postmaster, 0), "its cluster has ended with it");
  await server.start();
  assert.deepEqual(await campaign.view(), view);
  assert.equal(statSync(server.data).mode & 0o777, 0o700);
}

/** Runs a server that must give up, and returns what it said. */
async function refusal(options) {
  const server = new Server(options);
  await server.launch();
  assert.deepEqual(await server.exited, [1, null], server.log);
  return server.log;
}

test("run again, it finds its data", () => findsItsDataAgain(home));

test("so it does as an ordinary user, in a deep folder with an odd name", async (t) => {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  copyFileSync(VEGA, `${folder}/vega`);
  const h2o = `${dirname(VEGA)}/h2o`;
  if (existsSync(h2o)) cpSync(h2o, `${folder}/h2o`, { recursive: true });
  mkdirSync(`${folder}/home`);
  if (isRoot) chownSync(`${folder}/home`, NOBODY.uid, NOBODY.gid);
  const data = `${folder}/home/l'été à "Vega", 100%/${"far/".repeat(40)}data`;
  const user = isRoot ? NOBODY : {};
  await findsItsDataAgain(await serverFor(t, { binary: `${folder}/vega`, data, user }));
});

test("a second server on the same folder or port is refused, and harms nothing", async () => {
  assert.match(await refusal({ data: home.data }), /Another vega is using/);
  const database = await emptyDatabase(home);
  assert.match(await refusal({ database, port: home.port }), /already in use/);
  assert.ok(await home.healthy());
});

test("--database takes a URL, and starts no cluster", async (t) => {
  const name = (await emptyDatabase(home)).split("=").at(-1);
  const database = `postgresql://vega@/${name}?host=${home.data}/postgres`;
  const server = await serverFor(t, { database });
  const { id } = await server.create();
  assert.deepEqual(await sql(server, "select id from vega.campaigns"), [[id]]);
  assert.equal(server.postmaster, undefined);
  const listed = vega(["list"], { env: { VEGA_DATABASE: database } }).stdout;
  assert.match(listed, new RegExp(`^${id} +vega +paused +1 rows +Vega III`));
});

test("commits wait for the disk, whatever the database's default", async (t) => {
  const database = await emptyDatabase(home);
  await sql(home, `alter database ${database.split("=").at(-1)} set synchronous_commit = off`);
  const server = await serverFor(t, { database });
  await sql(
    server,
    "alter table vega.journal add durability text default current_setting('synchronous_commit')",
  );
  const campaign = await server.create();
  await campaign.do({ type: "start" });
  // A heartbeat does not wait for it, and must not pass that on.
  await until(async () => (await sql(server, "select seen_seq from vega.campaigns"))[0][0] === "1");
  await campaign.do({ type: "pause" });
  const rows = await sql(server, "select durability from vega.journal");
  assert.deepEqual(rows.flat(), ["on", "on", "on"]);
});

test("a database with the first release's tables is migrated, and keeps its campaigns", async (t) => {
  const database = await emptyDatabase(home);
  const server = await serverFor(t, { database });
  const campaign = await server.create();
  const view = await campaign.view();
  await server.stop();
  await sql(
    server,
    "drop table vega.venue, vega.deleted, vega.drafts, vega.notices, vega.subscriptions;" +
      "drop function vega.refuse_loss, vega.end_subscriptions cascade",
  );
  await sql(server, "delete from vega.migrations where version > 1");
  await server.start();
  assert.deepEqual(await campaign.view(), view);
  const body = { address: "http://192.168.1.10:8080" };
  assert.equal(
    (await server.must("PATCH", "/venue", { key: ORGANISER, body })).address,
    body.address,
  );
});

test("a database from a newer version is refused untouched", async () => {
  const server = await startServer({ database: await emptyDatabase(home) });
  await (await server.create()).do({ type: "start" });
  await server.close();
  await sql(server, "insert into vega.migrations values (999, 'from the future')");
  // Any write would change a row's transaction id, or add one.
  const fingerprint = () =>
    sql(
      server,
      `select relname, xmin, query_to_xml('select xmin, * from vega.' || relname, true, true, '')
       from pg_class where relnamespace = 'vega'::regnamespace and relkind = 'r' order by 1`,
    );
  const earlier = await fingerprint();
  assert.match(await refusal({ database: server.database }), /newer vega.*version 999.*untouched/);
  assert.equal(vega(["organiser-key", ...server.storage]).status, 1);
  assert.deepEqual(await fingerprint(), earlier);
});

test("a database that cannot hold every name is refused", async () => {
  const database = await emptyDatabase(home, "template template0 encoding 'LATIN1'");
  assert.match(await refusal({ database }), /encoding is LATIN1/);
});

test("the organiser's key is printed once, and can be replaced", async (t) => {
  const env = { VEGA_ORGANISER_KEY: "" };
  const server = await serverFor(t, { database: await emptyDatabase(home), env });
  const opens = async (key) => (await server.call("GET", "/server", { key })).body.organiser;
  const [, first] = await until(() => new RegExp(`${server.url}/#(\\w{24})\n`).exec(server.log));
  await until(() => opens(first));
  await server.restart();
  assert.ok((await opens(first)) && !(await opens(ORGANISER)));
  assert.equal(server.log.split(first).length, 2);

  const second = vega(["organiser-key", ...server.storage]).stdout.trim();
  await until(() => opens(second));
  assert.ok(!(await opens(first)));
});

/** The rows of 0 and 1 that the terminal's half blocks stand for, without the margin. */
function readQr(text) {
  const lines = text.split("\n").filter((line) => /[▄▀█]/.test(line));
  const half = (line, dark) => [...line.slice(4, -2)].map((c) => +dark.includes(c)).join("");
  return lines.flatMap((line) => [half(line, "▀█"), half(line, "▄█")]).slice(0, -1);
}

test("it prints its addresses, and the LAN's as a QR code", async (t) => {
  const server = await serverFor(t, { database: await emptyDatabase(home), host: "0.0.0.0" });
  await until(() => server.log.includes("Ctrl-C"));
  const printed = [...server.log.matchAll(/^ {2}(http:\S+)$/gm)].map((match) => match[1]);
  assert.deepEqual(printed, (await server.must("GET", "/server")).addresses);
  assert.equal(printed.at(-1), server.url);
  if (printed.length === 1) return t.skip("this machine is on no network");
  const own = Object.values(networkInterfaces()).flat();
  assert.ok(own.some((one) => !one.internal && printed[0].includes(`//${one.address}:`)));
  const { rows } = await server.must("POST", "/qr", { body: { text: printed[0] } });
  assert.deepEqual(readQr(server.log), rows);
});

test("a container gives out no address of its own, and asks for the hall's", async (t) => {
  const outward = Object.values(networkInterfaces())
    .flat()
    .filter((one) => !one.internal);
  const options = { database: await emptyDatabase(home), host: "0.0.0.0" };
  const asking = await serverFor(t, { ...options, env: { container: "docker" } });
  await until(() => asking.log.includes("Ctrl-C"));
  assert.deepEqual((await asking.must("GET", "/server")).addresses, [asking.url]);
  for (const { address } of outward) assert.ok(!asking.log.includes(address), asking.log);
  assert.equal(
    asking.log.includes("VEGA_URL="),
    outward.some((one) => one.family === "IPv4"),
  );

  const told = await serverFor(t, {
    ...options,
    env: { container: "docker", VEGA_URL: "http://hall.test" },
  });
  await until(() => told.log.includes("Ctrl-C"));
  assert.match(told.log, /can scan http:\/\/hall.test/);
  assert.doesNotMatch(told.log, /VEGA_URL=/);
});

test("WSL's own 172 address is left out, and one that it shares with Windows is kept", (t) => {
  if (spawnSync("unshare", ["--map-root-user", "--net", "true"]).status !== 0) {
    return t.skip("this machine allows no network namespace");
  }
  const welcome = (address) => {
    const script = `ip link add eth0 type veth peer name veth0 && ip address add ${address}/20 dev eth0
      ip link set eth0 up && ip link set veth0 up
      until ip link show eth0 | grep -q "state UP"; do sleep 0.05; done
      coproc server { exec "$0" serve --database "$1"; }
      sed /Ctrl-C/q <&"\${server[0]}" && kill $server_PID && wait`;
    const space = isRoot ? ["--net"] : ["--map-root-user", "--net"];
    const env = { ...process.env, WSL_DISTRO_NAME: "Debian", VEGA_ORGANISER_KEY: ORGANISER };
    const options = { env, encoding: "utf8", stdio: "pipe", timeout: 60_000 };
    return execFileSync(
      "unshare",
      [...space, "bash", "-ec", script, VEGA, home.connection],
      options,
    );
  };
  const hidden = welcome("172.30.98.229");
  assert.ok(hidden.includes("VEGA_URL=") && !hidden.includes("172.30."), hidden);
  const mirrored = welcome("192.168.7.20");
  assert.ok(
    !mirrored.includes("VEGA_URL=") && mirrored.includes("can scan http://192.168.7.20:8080"),
    mirrored,
  );
});

test("a log that nobody reads stops nothing", async (t) => {
  const pipe = `${scratchFolder()}/log`;
  execFileSync("mkfifo", [pipe]);
  const ours = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
  assert.throws(() => appendFileSync(ours, Buffer.alloc(1 << 21)), /EAGAIN/);
  const database = await emptyDatabase(home);
  const server = await serverFor(t, { database, stderr: openSync(pipe, "w") });
  const campaign = await server.create();
  // Each card is one line, and these are more than the server's queue holds.
  await Promise.all(Array.from({ length: 250 }, () => campaign.issue("referee", "𝔙".repeat(80))));
  await campaign.do({ type: "start" });

  let log = "";
  const reader = new Socket({ fd: ours }).on("data", (bytes) => {
    log += bytes;
  });
  t.after(() => reader.destroy());
  await until(() => /is open at row 0.*error \d+ lines were dropped/s.test(log));
});
