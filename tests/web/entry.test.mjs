// A command carries what its author saw, alone or behind others that wait.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/tabs.mjs";

const GAME = {
  schemas: { move: { properties: { if_round: {} } } },
  traits: { move: { relies: ({ to }) => [["tables", to]] } },
  preconditions: { if_round: () => ["round"] },
};
const move = (to) => ({ type: "move", to });

async function opened() {
  const device = new Device();
  const tab = await device.open({ role: "player", id: "r1" });
  tab.lib.defineCommands(GAME);
  const change = async (patch) => {
    tab.hear({ type: "patch", patch });
    await device.pass(20);
  };
  await change({ round: 1, tables: { 7: "empty", 8: "empty" } });
  const props = { campaign: tab.campaign };
  const form = tab.use(({ useEntry }) => useEntry({ ...props }));
  const pins = () => {
    const { if_round, if_seen } = JSON.parse(JSON.stringify(form().pinned));
    return [if_round, if_seen?.[0].was];
  };
  return { device, tab, change, props, form, pins };
}

test("a form left open keeps what it saw as it opened, until its user looks again", async () => {
  const { change, props, form, pins } = await opened();
  form();
  await change({ round: 2, tables: { 7: "enemy" } });
  props.command = move("7");
  assert.deepEqual(pins(), [1, "empty"]);
  form().lookAgain();
  assert.deepEqual(pins(), [2, "enemy"]);
});

test("a subject that is chosen later is pinned as it then stands, and for good", async () => {
  const { change, props, pins } = await opened();
  props.command = move("7");
  pins();
  await change({ tables: { 8: "ally" } });
  props.command = move("8");
  assert.deepEqual(pins(), [1, "ally"]);
  await change({ tables: { 8: "enemy" } });
  assert.deepEqual(pins(), [1, "ally"]);
});

test("a button that stands on the page follows the view", async () => {
  const { change, props, pins } = await opened();
  Object.assign(props, { command: move("7"), live: true });
  pins();
  await change({ round: 2, tables: { 7: "enemy" } });
  assert.deepEqual(pins(), [2, "enemy"]);
});

async function queued() {
  const { device, tab } = await opened();
  for (const to of ["7", "7", "8", "7"]) void tab.send(move(to));
  await device.pass(0);
  const bodies = [];
  const deliver = async () => {
    while (device.requests[0]) {
      bodies.push(device.requests[0].body);
      await device.requests[0].answer(200, { seq: bodies.length });
    }
    return bodies.splice(0).map(({ to, if_round, if_seen }) => [to, if_round, !!if_seen]);
  };
  return { device, tab, deliver };
}

test("an entry is not made stale by its author's own earlier one", async () => {
  const { deliver } = await queued();
  assert.deepEqual(await deliver(), [
    ["7", 1, true],
    ["7", 1, false],
    ["8", 1, true],
    ["7", 1, false],
  ]);
});

test("those that counted on a refused entry are held, until their author sends them", async () => {
  const { device, tab, deliver } = await queued();
  await device.requests[0].refuse(409, "stale");
  assert.deepEqual(await deliver(), [["8", 1, true]]);
  const { outbox } = tab.campaign;
  assert.deepEqual(
    Array.from(outbox.entries.value, ({ problem }) => problem.code),
    ["stale", "held", "held"],
  );
  outbox.release(outbox.entries.value[1].key);
  await device.pass(0);
  assert.deepEqual((await deliver()).length, 2);
  assert.deepEqual(tab.states, ["refused"]);
});

test("withdrawing an entry holds those that counted on it", async () => {
  const { tab } = await queued();
  const { outbox } = tab.campaign;
  outbox.withdraw(outbox.entries.value[1].key);
  assert.deepEqual(tab.states, ["waiting", "waiting", "refused"]);
});
