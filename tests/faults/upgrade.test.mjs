// A system upgrade takes away the PostgreSQL that made the data folder. Here the folder claims a
// version that is not installed; `make prove-upgrade` goes from a real 15 to a real 17.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { describe, test } from "node:test";
import {
  ORGANISER,
  ROOT,
  SANITIZED,
  Server,
  scratchFolder,
  serverFor,
  signal,
  until,
  vega,
} from "../support/server.mjs";

const gift = { type: "adjust", alliance: "blue", by: 1, reason: "Best painted" };
const OLD_EXPORT = `${ROOT}/tests/journals/galaxy-1.0.vega`;
const laptop = (t, options) => serverFor(t, { binary: SANITIZED, ...options });

const loseVersion = (server) => writeFileSync(`${server.data}/postgres/PG_VERSION`, "13\n");
const exportOf = (server, { id }) => `${server.data}/exports/${id}.vega`;
const listed = (server) => vega(["list", ...server.storage]);

function fingerprint(folder) {
  return execFileSync("sh", ["-c", "tar --sort=name -c postgres | cksum"], {
    cwd: folder,
  }).toString();
}

async function exported(server, campaign, rows) {
  const check = () => vega(["verify", "--file", exportOf(server, campaign)]).stdout;
  await until(() => check().includes(`: ${rows} rows`), `an export of ${rows} rows`);
}

async function cutPower(server) {
  const { postmaster } = server;
  await server.kill();
  signal(postmaster, "SIGQUIT");
  await until(() => !server.postmaster, "PostgreSQL to end");
}

describe("when PostgreSQL's version has gone", { concurrency: 3 }, () => {
  test("everything is rebuilt to the last entry, and the old cluster is untouched", async (t) => {
    const server = await laptop(t);
    const [event, shelved] = [await server.midGame(), await server.create()];
    const [kept, lost] = [
      await event.issue("referee", "Camille"),
      await event.issue("referee", "Sacha"),
    ];
    await event.call("DELETE", `keys/${lost.card}`);
    const key = vega(["organiser-key", ...server.storage]).stdout.trim();
    await server.must("PATCH", shelved.path, { key: ORGANISER, body: { put_away: true } });
    const once = { "idempotency-key": "sheet 12" };
    const answer = await event.send(gift, "referee", once);
    const view = await event.view();
    const file = { ruleset: "vega", name: "Next year" };
    await server.must("PUT", "/drafts/nextyear", { key: ORGANISER, body: { version: 0, file } });
    await server.stop();
    assert.equal(vega(["import", OLD_EXPORT, ...server.storage]).status, 0);
    const list = listed(server).stdout;
    assert.equal(list.match(/rows/g).length, 3);
    assert.match(list, /put away/);

    loseVersion(server);
    const old = fingerprint(server.data);
    Object.assign(server, { env: { VEGA_ORGANISER_KEY: "" }, log: "" });
    await server.start();
    assert.match(server.log, /PostgreSQL 13 has gone.*old-13/);
    assert.doesNotMatch(server.log, / error /);
    assert.equal(listed(server).stdout, list);
    assert.deepEqual(await event.view(), view);
    assert.deepEqual((await event.send(gift, "referee", once)).body, answer.body);
    assert.ok((await server.must("GET", "/server", { key })).organiser);
    assert.deepEqual((await server.must("GET", "/drafts/nextyear", { key })).file, file);
    assert.equal((await server.must("POST", "/join", { body: { code: kept.code } })).id, "Camille");
    assert.equal((await event.call("GET", "view", { who: "Sacha" })).status, 401);

    // And again, by a command other than `serve`.
    await event.do(gift);
    await server.stop();
    const later = listed(server).stdout;
    loseVersion(server);
    assert.equal(listed(server).stdout, later);
    assert.ok(existsSync(`${server.data}/old-13-2/postgres`));
    assert.equal(fingerprint(`${server.data}/old-13`), old);
    assert.equal(vega(["verify", ...server.storage]).status, 0);
  });

  test("after a power cut, the running exports serve, with a warning", async (t) => {
    const server = await laptop(t);
    const campaign = await server.create();
    await server.restart();
    await campaign.do(gift);
    await exported(server, campaign, 2);
    await cutPower(server);
    loseVersion(server);
    await server.start();
    assert.match(server.log, /error the old database was not stopped cleanly.*old-13/);
    assert.match(server.log, new RegExp(`${campaign.id} is restored to row 1:`));
  });

  test("a cluster that still runs gives up its last entry first", async (t) => {
    const server = await laptop(t);
    const campaign = await server.create();
    await campaign.do(gift);
    const [view, { postmaster }] = [await campaign.view(), server];
    await server.kill();
    rmSync(`${server.data}/exports`, { recursive: true });
    loseVersion(server);
    await server.start();
    assert.deepEqual(await campaign.view(), view);
    assert.ok(!signal(postmaster, 0));
    assert.doesNotMatch(server.log, /not stopped cleanly/);
  });

  test("a folder with no exports is left as it is, with advice that works", async (t) => {
    const folder = scratchFolder();
    const server = await laptop(t, { data: `${folder}/l'été` });
    const { id } = await server.create();
    await server.stop();
    rmSync(`${server.data}/exports`, { recursive: true });
    const version = readFileSync(`${server.data}/postgres/PG_VERSION`);
    loseVersion(server);
    const old = fingerprint(server.data);
    const refused = new Server({ data: server.data });
    await assert.rejects(refused.start(), /needs PostgreSQL 13.*1\.0\.0.*postgresql-13/);
    assert.ok(refused.log.includes(`\n  vega list --data '${folder}/l'\\''été'\n`), refused.log);
    assert.equal(fingerprint(server.data), old);

    writeFileSync(`${server.data}/postgres/PG_VERSION`, version);
    listed(server);
    loseVersion(server);
    assert.match(listed(server).stdout, new RegExp(`^${id} `));
  });

  test("a damaged export or index is named, and costs no other campaign", async (t) => {
    const server = await laptop(t);
    const [damaged, sound] = [await server.create(), await server.create()];
    await server.stop();
    writeFileSync(exportOf(server, damaged), "vega campaign\n");
    writeFileSync(`${server.data}/exports/index.json`, "{");
    loseVersion(server);
    const { stdout, stderr } = listed(server);
    assert.match(stdout, new RegExp(`^${sound.id} .*\n$`));
    assert.match(stderr, new RegExp(`${damaged.id} is NOT restored.*truncated`));
    assert.match(stderr, /index.json is damaged/);
  });

  test("a rebuild that is killed at any step is taken up again", async (t) => {
    const server = await laptop(t);
    for (const seed of [1, 2, 3]) await server.midGame(undefined, { seed });
    await server.stop();
    const list = listed(server).stdout;
    loseVersion(server);
    const steps = [
      () => existsSync(`${server.data}/old-13/postgres`),
      () => existsSync(`${server.data}/postgres`),
      () => server.log.includes("is restored"),
    ];
    for (const reached of steps) {
      await server.launch();
      await until(reached);
      await server.kill();
    }
    await server.start();
    assert.equal(listed(server).stdout, list);
    assert.deepEqual(
      readdirSync(server.data).filter((name) => /^old/.test(name)),
      ["old-13"],
    );
  });
});

test("a cluster that was moved away is replaced from the exports", async (t) => {
  const server = await laptop(t);
  const campaign = await server.create();
  await campaign.do(gift);
  const view = await campaign.view();
  await server.stop();
  renameSync(`${server.data}/postgres`, `${server.data}/broken`);
  const written = new Date(Date.now() - 3.1 * 3600_000);
  utimesSync(exportOf(server, campaign), written, written);
  await server.start();
  assert.match(server.log, /error .*postgres has gone.* lack whatever was entered after/);
  assert.match(server.log, /restored to row 1: .* written at \S+Z \(3 h ago\), and ends with/);
  assert.deepEqual(await campaign.view(), view);
});

test("VEGA_POSTGRES_BIN is asked for its version, and a wrong one moves nothing", async (t) => {
  const programs = `/usr/lib/postgresql/${readdirSync("/usr/lib/postgresql").sort().at(-1)}/bin`;
  const server = await laptop(t, { env: { VEGA_POSTGRES_BIN: programs } });
  await server.create();
  await server.restart();
  await server.stop();
  loseVersion(server);
  const wrong = new Server({ data: server.data, env: { VEGA_POSTGRES_BIN: server.folder } });
  await assert.rejects(wrong.start(), /PostgreSQL is not at/);
  assert.ok(!readdirSync(server.data).some((name) => /^old/.test(name)));
  await server.start();
  assert.match(server.log, /PostgreSQL 13 has gone/);
});
