// Folders that change under vega, and several of its commands on one.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { limitFiles, smallDisk } from "../support/faults.mjs";
import { watchAs } from "../support/live.mjs";
import {
  emptyDatabase,
  example,
  scratchFolder,
  serverFor,
  sql,
  startServer,
  until,
  VEGA,
  vega,
  vegaAsync,
} from "../support/server.mjs";

const home = await startServer();
after(() => home.close());

const gift = { type: "adjust", alliance: "blue", by: 1, reason: "Best painted" };

async function backingUp(t, stick) {
  const database = await emptyDatabase(home);
  const server = await serverFor(t, { database, args: ["--backup", stick] });
  const campaign = await server.create();
  const desk = await watchAs(campaign, "referee");
  t.after(() => desk.close());
  const deskSees = (condition) => until(async () => condition((await desk.ping()).backup));
  return { server, campaign, deskSees, path: `${stick}/${campaign.id}.vega` };
}

const isCurrent = ({ behind, error }) => behind === 0 && !error;

/** An export into a pipe that nobody reads, which uses the folder until `finish`. */
async function stuckExport(server) {
  const child = spawn(VEGA, ["export", ...server.storage]);
  await once(child.stdout, "readable");
  return () => {
    child.stdout.resume();
    return once(child, "close");
  };
}

// Each of these mostly waits.
describe("folders", { concurrency: true }, () => {
  test("a finished campaign is written again to an emptied or a swapped stick", async (t) => {
    const stick = scratchFolder();
    const { campaign, deskSees, path } = await backingUp(t, stick);
    await campaign.do({ type: "finish" });
    await deskSees(isCurrent);
    const whole = readFileSync(path);
    rmSync(path);
    await until(() => existsSync(path));
    assert.deepEqual(readFileSync(path), whole);

    writeFileSync(path, "another laptop's");
    const kept = await until(() => readdirSync(stick).find((name) => name.includes(".kept-")));
    assert.equal(readFileSync(`${stick}/${kept}`, "utf8"), "another laptop's");
    await until(() => existsSync(path));
    rmSync(stick, { recursive: true });
    await deskSees(({ behind, error }) => error && behind > 0);
  });

  test("the backup's folder is made again on a disk that is mounted", async (t) => {
    const disk = await smallDisk(1);
    if (!disk) return t.skip("this machine does not allow mounts");
    const { campaign, deskSees, path } = await backingUp(t, `${disk.folder}/vega/`);
    await campaign.do({ type: "finish" });
    await deskSees(isCurrent);
    rmSync(`${disk.folder}/vega`, { recursive: true });
    await until(() => existsSync(path));
  });

  test("a limit on the size of files fails the backup, and play goes on", async (t) => {
    const stick = scratchFolder();
    const { server, campaign, deskSees, path } = await backingUp(t, stick);
    await deskSees(isCurrent);
    const whole = readFileSync(path);
    limitFiles(server, whole.length);
    await campaign.do(gift);
    await deskSees(({ error }) => /File too large/.test(error));
    await until(() => /backup failed.*File too large/.test(server.log));
    await campaign.do(gift);
    await server.stop();
    assert.deepEqual(readdirSync(stick), [`${campaign.id}.vega`]);
    assert.deepEqual(readFileSync(path), whole);
  });

  test("commands and a server share a data folder, and the last stops its database", async (t) => {
    const server = await serverFor(t);
    const saga = await server.create(example("galaxy"));
    await saga.do({ type: "resolve" });
    for (let n = 0; n < 40; n++) await saga.do({ type: "narrate", text: "語".repeat(4000) });
    let finish = await stuckExport(server);
    await server.stop();
    assert.equal(vega(["verify", ...server.storage]).status, 0);
    await server.start();
    await server.stop();
    assert.deepEqual(await sql(server, "select 1"), [["1"]]);
    assert.deepEqual(await finish(), [0, null]);
    assert.equal(server.postmaster, undefined);

    const together = [1, 2, 3, 4].map(() => vegaAsync(["verify", ...server.storage]));
    for (const { status, stdout, stderr } of await Promise.all(together))
      assert.deepEqual([status, / 0 faults/.test(stdout)], [0, true], stdout + stderr);
    assert.equal(server.postmaster, undefined);

    finish = await stuckExport(server);
    await server.start();
    const { postmaster } = server;
    await finish();
    assert.equal(server.postmaster, postmaster);
  });

  test("a query that fails is no fault of the data", async (t) => {
    const server = await serverFor(t, { database: await emptyDatabase(home) });
    await server.create();
    await server.stop();
    await sql(server, "alter table vega.snapshots rename to elsewhere");
    for (const command of ["verify", "list"]) {
      const { status, stdout, stderr } = await vegaAsync([command, ...server.storage]);
      assert.equal(status, 1);
      assert.doesNotMatch(stdout, /fault:|cannot be opened/);
      assert.match(stderr, /The database is unavailable/);
    }
  });
});
