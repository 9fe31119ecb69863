// Processes die at random moments while referees send, correct and retry.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gather } from "../support/crowd.mjs";
import { sized, spread, stopPostgres } from "../support/faults.mjs";
import { SANITIZED, serverFor, signal, sql, startServer, until } from "../support/server.mjs";

// A new campaign after this many blows keeps each correction, and the audit, short.
const BLOWS_A_CAMPAIGN = 50;

let server;
before(async () => {
  server = await startServer();
});
after(() => server.close());

/** Strikes `count` times, and reports the time from each blow's end to the next stored command. */
async function endure(t, count, strike) {
  const waits = [];
  const total = { commands: 0, corrections: 0, replayed: 0 };
  while (waits.length < count) {
    const crowd = await gather(t, server);
    do {
      await sleep(Math.random() * 60);
      await strike(waits.length);
      waits.push(await crowd.progress());
      total.replayed += await server.metric("vega_commands_replayed_total");
    } while (waits.length < count && waits.length % BLOWS_A_CAMPAIGN);
    await crowd.audit();
    total.commands += crowd.acknowledged.size;
    total.corrections += crowd.corrections;
  }
  t.diagnostic(`${count} times; storing again after: ${spread(waits)}`);
  t.diagnostic(`${total.commands} commands, ${total.corrections} of them corrections`);
  return total;
}

test("kill -9 loses and doubles nothing, and the cluster is taken over", async (t) => {
  const { postmaster } = server;
  const { replayed } = await endure(t, sized(15, 1000), async (blow) => {
    await server.kill();
    await server.launch();
    if (blow % 5 !== 4) return;
    // And once more, in the middle of starting.
    await sleep(Math.random() * 40);
    await server.kill();
    await server.launch();
  });
  t.diagnostic(`${replayed} retries found their command already stored`);
  assert.equal(server.postmaster, postmaster);
});

test("PostgreSQL is started again after an immediate stop", async (t) => {
  const { pid } = server.process;
  await endure(t, sized(3, 100), () => stopPostgres(server));
  assert.equal(server.process.pid, pid);
  assert.match(server.log, /error PostgreSQL has stopped; starting it again/);
});

test("and after kill -9 of its postmaster, or of one of its sessions", (t) =>
  endure(t, sized(2, 20), async (blow) => {
    if (blow % 2) return stopPostgres(server, "SIGKILL");
    const [[pid]] = await sql(server, "select pid from pg_locks where locktype = 'advisory'");
    signal(Number(pid), "SIGKILL");
    await until(() => !signal(Number(pid), 0));
  }));

test("both die at once", (t) =>
  endure(t, sized(2, 20), async () => {
    await Promise.all([server.kill(), stopPostgres(server, "SIGKILL")]);
    await server.launch();
  }));

test("SIGTERM at the busiest moment is clean under the sanitizers", async (t) => {
  const args = ["--backup", `${server.folder}/stick`];
  const checked = await serverFor(t, { binary: SANITIZED, args });
  const crowd = await gather(t, checked);
  for (let round = 0; round < sized(2, 20); round++) {
    if (round % 2) await stopPostgres(checked);
    const { corrections } = crowd;
    await until(() => crowd.corrections > corrections);
    const { postmaster } = checked;
    const asked = ["history", "export", "timelapse"].map((route) =>
      crowd.campaign.call("GET", route).catch(() => {}),
    );
    await Promise.race(asked);
    await checked.stop();
    assert.ok(!signal(postmaster, 0), "its cluster has ended with it");
    await checked.start();
  }
  await crowd.audit();
  assert.doesNotMatch(checked.log, /Sanitizer|runtime error/);
});
