// A dead laptop: export, backup, import, and carrying on elsewhere.
import assert from "node:assert/strict";
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  watch as watchFolder,
  writeFileSync,
} from "node:fs";
import { after, before, describe, test } from "node:test";
import { Crowd, gather, Screen } from "../support/crowd.mjs";
import { sized, smallDisk } from "../support/faults.mjs";
import {
  emptyDatabase,
  ORGANISER,
  SANITIZED,
  scratchFolder,
  serverFor,
  sql,
  startServer,
  until,
  vega,
} from "../support/server.mjs";

let home;
before(async () => {
  home = await startServer();
});
after(() => home.close());

const gift = { type: "adjust", alliance: "blue", by: 1, reason: "Best painted" };
const spare = async (t, options) =>
  serverFor(t, { database: await emptyDatabase(home), ...options });

/** How many rows a file holds. It must be whole. */
function rowsIn(input) {
  const { status, stdout, stderr } = vega(["verify", "--file", "-"], { input });
  assert.equal(status, 0, stdout + stderr);
  return Number(/: (\d+) rows/.exec(stdout)[1]);
}

/** What the desk is told of the backup, once it meets `condition`. */
async function deskSees(campaign, condition) {
  const desk = new Screen(campaign, "referee");
  try {
    await until(() => desk.view);
    return await until(async () => {
      const { backup } = await desk.watcher.ping();
      return condition(backup) && backup;
    }, `a backup where ${condition}`);
  } finally {
    desk.close();
  }
}

const isCurrent = (backup) => backup.behind === 0 && !backup.error;

test("export and import move a campaign with its history and its cards", async (t) => {
  const campaign = await home.midGame();
  const key = { "idempotency-key": "sheet 12" };
  const answer = await campaign.send(gift, "referee", key);
  const [kept, lost] = [
    await campaign.issue("referee", "Camille"),
    await campaign.issue("referee", "Sacha"),
  ];
  await campaign.call("DELETE", `keys/${lost.card}`);

  const path = `${scratchFolder()}/event.vega`;
  assert.equal(vega(["export", campaign.id, "--output", path, ...home.storage]).status, 0);
  assert.equal(statSync(path).mode & 0o777, 0o600);
  assert.deepEqual(await campaign.get("export"), readFileSync(path));
  const server = await spare(t);
  assert.match(vega(["import", path, ...server.storage]).stdout, /^Imported/);

  const moved = campaign.on(server);
  for (const who of ["public", "r1", "referee", "Camille"]) {
    assert.deepEqual(await moved.view(who), await campaign.view(who));
  }
  assert.deepEqual(await moved.get("history"), await campaign.get("history"));
  assert.deepEqual(
    vega(["export", ...server.storage], { encoding: "buffer" }).stdout,
    readFileSync(path),
  );
  assert.deepEqual((await moved.send(gift, "referee", key)).body, answer.body);
  assert.equal((await moved.send(gift, "Sacha")).status, 401);
  assert.equal((await server.must("POST", "/join", { body: { code: kept.code } })).id, "Camille");

  const again = vega(["import", path, ...server.storage]);
  assert.equal(again.status, 1);
  assert.match(again.stderr, /already here/);
  assert.match(
    vega(["export", "--output", scratchFolder(), ...server.storage]).stderr,
    /not a plain file/,
  );
});

test("a truncated or altered file is refused whole", async (t) => {
  const file = await (await home.midGame()).get("export");
  const server = await spare(t, { binary: SANITIZED });
  const places = Array.from({ length: 40 }, (_, n) =>
    Math.floor((n / 39) ** 3 * (file.length - 1)),
  );
  const flipped = (at) => file.map((byte, index) => (index === at ? byte ^ 1 : byte));
  const spoilt = places.flatMap((at) => [file.subarray(0, at), flipped(at)]);
  const headers = { "content-type": "application/octet-stream" };
  for (const body of [...spoilt, Buffer.concat([file, file])]) {
    const answer = await server.call("POST", "/import", { body, key: ORGANISER, headers });
    assert.deepEqual([answer.status, answer.body.code], [400, "invalid"]);
  }
  const { status, stderr } = vega(["import", "-", ...server.storage], { input: flipped(5000) });
  assert.equal(status, 1);
  assert.match(stderr, /truncated or altered/);
  assert.deepEqual(
    await sql(server, "select from vega.campaigns union select from vega.journal"),
    [],
  );
  await server.import(file);
});

// Each of these mostly waits for the next backup.
describe("--backup", { concurrency: true }, () => {
  test("the desk sees the backup's age, a stick pulled out, and its return", async (t) => {
    const stick = `${scratchFolder()}/stick`;
    const server = await spare(t, { args: ["--backup", stick] });
    const campaign = await server.create();
    const path = `${stick}/${campaign.id}.vega`;
    assert.ok((await deskSees(campaign, isCurrent)).age_ms >= 0);

    renameSync(stick, `${stick}.out`);
    await campaign.do(gift);
    const { behind, error } = await deskSees(campaign, (backup) => backup.error);
    assert.equal(behind, 1);
    assert.match(error, /No such file or directory/);
    assert.ok((await server.metric("vega_backup_failures_total")) > 0);
    renameSync(`${stick}.out`, stick);
    await deskSees(campaign, isCurrent);
    assert.equal(rowsIn(readFileSync(path)), 2);

    await campaign.do(gift);
    await server.stop();
    assert.equal(rowsIn(readFileSync(path)), 3, "a clean stop writes the last rows");
    assert.deepEqual(readdirSync(stick), [`${campaign.id}.vega`]);
  });

  test("a full stick keeps its last whole file", async (t) => {
    const disk = await smallDisk(1);
    if (!disk) return t.skip("this machine does not allow mounts");
    const campaign = await (await spare(t, { args: ["--backup", disk.folder] })).create();
    await deskSees(campaign, isCurrent);
    disk.fill();
    await campaign.do(gift);
    assert.match((await deskSees(campaign, (backup) => backup.error)).error, /No space left/);
    assert.equal(rowsIn(readFileSync(`${disk.folder}/${campaign.id}.vega`)), 1);
  });

  test("restoring an older file does not overwrite a later backup", async (t) => {
    const campaign = await home.create();
    const older = await campaign.get("export");
    await campaign.do(gift);
    const later = await campaign.get("export");
    const stick = scratchFolder();
    writeFileSync(`${stick}/${campaign.id}.vega`, later);
    const server = await spare(t, { args: ["--backup", stick] });
    await server.import(older);
    await deskSees(campaign.on(server), isCurrent);
    const [kept] = readdirSync(stick).filter((name) => name.includes(".kept-"));
    assert.deepEqual(readFileSync(`${stick}/${kept}`), later);
    assert.equal(rowsIn(readFileSync(`${stick}/${campaign.id}.vega`)), 1);
  });

  test("a backup is whole whenever the server is killed", async (t) => {
    const stick = scratchFolder();
    const server = await spare(t, { args: ["--backup", stick] });
    const crowd = await gather(t, server);
    const path = `${stick}/${crowd.campaign.id}.vega`;
    await until(() => existsSync(path));
    let rows = 0;
    for (let blow = 0; blow < sized(2, 50); blow++) {
      // The draft's first sign of life is the worst moment.
      const watcher = watchFolder(stick, () => server.process.kill("SIGKILL"));
      await server.exited;
      watcher.close();
      const now = rowsIn(readFileSync(path));
      assert.ok(now >= rows);
      rows = now;
      await server.launch();
    }
    await crowd.audit();
  });

  test("the drill: a spare takes the stick and the address, and open screens carry on", async (t) => {
    const stick = scratchFolder();
    const laptop = await spare(t, { args: ["--backup", stick] });
    const campaign = await laptop.create();
    await campaign.do({ type: "start" });
    const crowd = new Crowd(campaign, { pauseMs: 50 });
    t.after(() => crowd.abandon());
    await until(() => crowd.acknowledged.size > 20);
    const release = await crowd.hold();
    await deskSees(campaign, isCurrent);
    await laptop.kill();
    release();

    // The spare is up and empty for a while, and the tablets knock at it.
    crowd.patient = true;
    const second = await serverFor(t, { port: laptop.port, args: ["--backup", stick] });
    const knocks = crowd.screens[0].connections;
    await until(() => crowd.screens[0].connections > knocks + 1);
    const restored = vega(["import", `${stick}/${campaign.id}.vega`, ...second.storage]);
    assert.equal(restored.status, 0, restored.stderr);
    await crowd.progress();
    assert.ok((await campaign.view()).clock.running);
    await crowd.audit(second);
    await deskSees(campaign, isCurrent);
    assert.deepEqual(readdirSync(stick), [`${campaign.id}.vega`]);
  });
});
