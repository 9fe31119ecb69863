// No entry is lost or doubled, in whatever order tabs, storage and answers fail.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/tabs.mjs";

const GIFT = { type: "give", px: 5 };
const PLAYER = { role: "player", id: "r1" };
const MINUTE_MS = 60_000;

async function typed(you) {
  const device = new Device();
  const tab = await device.open(you);
  tab.send(GIFT);
  await device.pass(0);
  return { device, tab };
}

/** Every request so far is lost, and the next is answered with that row. */
async function storedAs(device, seq) {
  for (const request of device.requests) await request.fail();
  while (device.requests.length === 0) await device.pass(500);
  await device.requests[0].answer(200, { seq });
}

function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

test("through reloads, a second tab and any fate of a request, entries arrive once and in order", async () => {
  for (let seed = 1; seed <= 25; seed++) {
    const below = seeded(seed);
    const device = new Device();
    const tabs = [await device.open(PLAYER), await device.open(PLAYER)];
    const rows = [];
    const store = ({ key, body }) =>
      rows.findIndex((row) => row.key === key) + 1 || rows.push({ key, n: body.n });
    const deliver = (request) => request.answer(200, { seq: store(request) });
    const fates = [
      deliver,
      (request) => request.fail(),
      (request) => store(request) && request.fail(),
      (request) => store(request) && request.refuse(503, "unavailable"),
      (request) => request.refuse(404, "not_found"),
      (request) => request.answer(200, {}),
      (request) => request.answer(403, { code: "portal", message: "Accept the terms first" }),
    ];
    const sent = [];
    const steps = [
      (at) => void tabs[at].send({ type: "give", n: sent.push(sent.length + 1) }),
      () => device.pass(below(5000)),
      async (at) => {
        tabs[at].close();
        tabs[at] = await device.open(PLAYER);
      },
      ...Array(3).fill(() => {
        const request = device.requests[below(device.requests.length)];
        return request && fates[below(fates.length)](request);
      }),
    ];
    for (let step = 0; step < 60; step++) await steps[below(steps.length)](below(2));
    for (let round = 0; round < 3; round++) {
      while (device.requests.length > 0) await deliver(device.requests[0]);
      await device.pass(2000);
    }
    assert.deepEqual([seed, rows.map(({ n }) => n)], [seed, sent]);
    assert.deepEqual([...tabs[0].states, ...tabs[1].states], []);
  }
});

test("a form that is sent again after a refusal cannot double a copy that was still on its way", async () => {
  const device = new Device();
  const tab = await device.open(PLAYER);
  let closes = false;
  const onSent = () => {
    closes = true;
  };
  const form = tab.use(({ useEntry }) =>
    useEntry({ campaign: tab.campaign, command: GIFT, onSent }),
  );
  const press = async (decide) => {
    const sending = form().send();
    await device.pass(0);
    const [request] = device.requests;
    await decide(request);
    await sending;
    return { key: request.key, closes };
  };
  const first = await press((request) => request.refuse(409, "not_your_turn"));
  const second = await press((request) => request.refuse(409, "key_reused"));
  const third = await press((request) => request.answer(200, { seq: 1 }));
  const fourth = await press((request) => request.answer(200, { seq: 2 }));
  assert.deepEqual([first.closes, second.closes, third.closes], [false, false, true]);
  assert.equal(second.key, first.key);
  assert.equal(new Set([second.key, third.key, fourth.key]).size, 3);
});

test("an entry that arrives as it is being withdrawn says so", async () => {
  const { device, tab } = await typed(PLAYER);
  tab.campaign.outbox.remove(device.requests[0].key);
  await device.requests[0].answer(200, { seq: 1 });
  assert.deepEqual(tab.states, ["arrived"]);
});

for (const [name, appliedMs, states] of [
  ["whose answer alone was late is done with", 500, []],
  ["that was applied late is kept, to be given its own time", 5 * MINUTE_MS, ["late"]],
]) {
  test(`a referee's entry ${name}`, async () => {
    const { device, tab } = await typed();
    await device.pass(5 * MINUTE_MS);
    await storedAs(device, 9);
    const question = device.requests.find(({ path }) => path.endsWith("/past?seq=9"));
    await question?.answer(200, { clock: { now_ms: appliedMs } });
    assert.deepEqual(tab.states, states);
  });
}

test("a slow answer does not bring back what another tab has settled", async () => {
  const { device, tab } = await typed();
  await device.pass(MINUTE_MS);
  const slow = device.requests.at(-1);
  const twin = await device.open();
  twin.campaign.outbox.remove(slow.key);
  await slow.answer(200, { seq: 1 });
  await device.requests.find(({ key }) => !key)?.fail();
  assert.deepEqual([...tab.states, ...twin.states], []);
});

test("an entry typed offline after the phone has slept bears the right time", async () => {
  const device = new Device();
  const tab = await device.open();
  tab.answering = false;
  for (const hidden of [true, false]) {
    if (!hidden) device.sleptMs += 20 * MINUTE_MS;
    tab.document.hidden = hidden;
    tab.fire("visibilitychange");
  }
  tab.send(GIFT);
  assert.equal(tab.campaign.outbox.entries.value[0].typed_ms, device.ms + 20 * MINUTE_MS);
});

test("what full storage refused is marked, and is saved as soon as there is room", async () => {
  const device = new Device();
  const tab = await device.open(PLAYER);
  device.full = true;
  tab.send(GIFT);
  assert.equal(tab.campaign.outbox.fragile?.value, true);
  device.full = false;
  await device.requests[0].fail();
  await device.pass(2000);
  assert.equal(tab.campaign.outbox.fragile.value, false);
  tab.close();
  assert.deepEqual((await device.open(PLAYER)).states, ["waiting"]);
});

test("damaged items of storage hold nothing up", async () => {
  const { device, tab } = await typed();
  const [name] = Object.keys(device.stored).filter((each) => each.includes("outbox"));
  tab.close();
  const damaged = ["{", "7", '{"key":"x","order":0,"state":"waiting"}'];
  for (const [at, text] of damaged.entries()) device.stored[`${name}${at}`] = text;
  const reloaded = await device.open();
  await storedAs(device, 1);
  assert.deepEqual(reloaded.states, []);
});

test("orders written while the last list is on its way outlast its arrival", async () => {
  const device = new Device();
  const tab = await device.open(PLAYER);
  const [wave, spy] = [{ do: "wave", at: "3" }, { do: "spy" }];
  const sealed = { round: 1, seats: { r1: { sent: false } } };
  const draft = tab.use(({ useKeptOrders }) => useKeptOrders(tab.campaign, sealed, "r1"));
  const arrive = (order) => {
    sealed.seats.r1 = { sent: true, orders: [Object.assign(Object.create(null), order)] };
  };
  draft().set([wave]);
  tab.send({ type: "orders", race: "r1", orders: [wave] });
  draft().set([wave, spy]);
  arrive(wave);
  assert.deepEqual([draft().state, draft().orders.length], ["changed", 2]);
  draft().set([{ at: "3", do: "wave" }]);
  assert.equal(draft().state, "sealed");
  // Sent from another device.
  arrive(spy);
  assert.deepEqual([draft().state, draft().orders[0].do], ["sealed", "spy"]);
});
