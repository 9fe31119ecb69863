// The database is away, hung, full, or leaves a commit unanswered.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, describe, test } from "node:test";
import { gather } from "../support/crowd.mjs";
import { freezePostgres, limitFiles, smallDisk, stopPostgres, wireTo } from "../support/faults.mjs";
import { watch } from "../support/live.mjs";
import { emptyDatabase, serverFor, sql, startServer, until } from "../support/server.mjs";

let home;
before(async () => {
  home = await startServer();
});
after(() => home.close());

const gift = (reason) => ({ type: "adjust", alliance: "blue", by: 1, reason });

/** Screens stay up and say so, even new ones; commands get 503; and `mend` is all the help given. */
async function sitOut(crowd, mend) {
  const { campaign, screens } = crowd;
  const { server } = campaign;
  const { watcher } = screens[0];
  await until(async () => crowd.unavailable > 0 && !(await server.healthy()), "503");
  await until(async () => !(await watcher.ping()).storing, "the screen to be told");
  assert.equal((await server.call("GET", `${campaign.path}/view`)).status, 200);
  const late = await watch(`${server.url}/api/v1${campaign.path}/live`, {
    key: campaign.keys.referee,
  });
  assert.equal(late.messages[0].type, "view");
  late.close();

  await mend();
  await crowd.progress();
  await until(async () => (await server.healthy()) && (await watcher.ping()).storing);
  assert.equal(screens[0].watcher, watcher, "the screen never lost its connection");
}

/** A server that writes through a wire, on a database where `home` is out of its way. */
async function wired(t) {
  const database = await emptyDatabase(home);
  const wire = await wireTo(t, home);
  const name = database.split(" ").at(-1);
  return { wire, server: await serverFor(t, { database: `${wire.database} ${name}` }) };
}

// Each of these mostly waits.
describe("the database fails", { concurrency: true }, () => {
  test("while the database is away, screens say so and production goes on", async (t) => {
    const { wire, server } = await wired(t);
    const crowd = await gather(t, server);
    wire.cut();
    await sitOut(crowd, async () => {
      const { status, body } = await crowd.campaign.send(gift("too early"));
      assert.deepEqual([status, body.code], [503, "unavailable"]);
      assert.equal((await crowd.campaign.call("GET", "history")).status, 503);
      const { watcher } = crowd.screens[0];
      const { stock } = watcher.view.zones.z2;
      await watcher.until(({ view }) => view.zones.z2.stock > stock);
      await wire.mend();
    });
    await crowd.audit();
    assert.equal((await crowd.campaign.view()).alliances.blue.pp, 0);
    assert.match(
      server.log,
      /error commands cannot be stored.*\n[\s\S]*info commands are stored again/,
    );
  });

  test("a database that hangs gets its commands 503 as well", async (t) => {
    const server = await serverFor(t);
    const crowd = await gather(t, server);
    await sitOut(crowd, freezePostgres(t, server));
    await crowd.audit();
  });

  test("a commit with no answer is settled from the journal", async (t) => {
    const { wire, server } = await wired(t);
    const campaign = await server.create();
    const fates = {
      "never arrived": ({ client, postgres }) => {
        postgres.destroy();
        client.destroy();
      },
      "was committed": async ({ bytes, client, postgres }) => {
        postgres.write(bytes);
        await once(postgres, "data");
        postgres.destroy();
        client.destroy();
      },
      "arrived after the server had come back": async ({ bytes, client, postgres }) => {
        client.destroy();
        const passed = "select 1 from vega.relay union select 1 from vega.journal where seq = 3";
        await until(async () => (await sql(server, passed)).length > 0);
        postgres.end(bytes);
      },
    };
    let seq = 0;
    for (const [fate, act] of Object.entries(fates)) {
      const sprung = wire.trap(fate, act);
      // It has no idempotency key, so it is the server alone that finds out.
      const { status, body } = await campaign.send(gift(fate));
      await sprung;
      assert.deepEqual([status, body], [200, { seq: ++seq }], fate);
      assert.equal((await campaign.view()).alliances.blue.pp, seq, fate);
    }
    assert.deepEqual(await sql(server, "select max(seq) from vega.journal"), [["3"]]);
  });

  test("a disk that is really full", async (t) => {
    const disk = await smallDisk(96);
    if (!disk) return t.skip("this machine does not allow mounts");
    const server = await serverFor(t, { data: `${disk.folder}/data` });
    const crowd = await gather(t, server);
    disk.fill();
    await sitOut(crowd, disk.free);
    assert.match(server.log, /No space left on device/);

    // With no room for its write-ahead log, PostgreSQL cannot even start.
    crowd.unavailable = 0;
    disk.fill();
    await stopPostgres(server);
    await sitOut(crowd, disk.free);
    await crowd.audit();
  });

  test("a disk that refuses every write, so that PostgreSQL cannot start", async (t) => {
    const server = await serverFor(t);
    const crowd = await gather(t, server);
    limitFiles(server, 0);
    await stopPostgres(server);
    await until(() => server.log.includes("PostgreSQL does not start"));
    await sitOut(crowd, () => limitFiles(server, "unlimited"));
    await crowd.audit();
  });

  test("a host that is silent gives way to the next in the database's address", async (t) => {
    const silent = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
    await once(silent, "listening");
    t.after(() => silent.close());
    const hosts = `host=127.0.0.1,${home.data}/postgres port=${silent.address().port},5432`;
    const database = `${await emptyDatabase(home)} ${hosts} connect_timeout=2`;
    const campaign = await (await serverFor(t, { database })).create();
    await until(async () => (await campaign.send(gift("second host"))).status === 200);
  });

  test("a server cut off inside a transaction does not hold the others up", async (t) => {
    const { wire, server } = await wired(t);
    const campaign = await server.create();
    const other = await serverFor(t, {
      database: `${home.connection} ${server.database.split(" ").at(-1)}`,
    });
    const sprung = wire.trap("Camille", ({ client }) => client.destroy());
    await assert.rejects(campaign.issue("referee", "Camille"), /503/);
    await sprung;
    await until(() =>
      campaign
        .on(other)
        .issue("referee", "Sacha")
        .catch(() => {}),
    );
    const { keys } = await campaign.on(other).get("keys");
    assert.ok(!keys.some((card) => card.id === "Camille"));
  });
});
