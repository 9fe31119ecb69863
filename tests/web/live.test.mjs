// A page never shows a view that is wrong, or no longer its holder's, as if it were live.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/tabs.mjs";

const PLAYER = { role: "player", id: "r1" };
const refusal = (status, code) => ({ type: "refused", problem: { status, code } });

async function opened() {
  const device = new Device();
  const tab = await device.open(PLAYER);
  return { device, tab, link: tab.campaign.live.link, view: tab.campaign.view };
}

test("a revoked screen forgets its secrets and its key, and stays shut when the wifi fails", async () => {
  const { device, tab, link, view } = await opened();
  const kept = JSON.stringify(device.stored);
  tab.hear({ type: "patch", patch: { secret: 8 } });
  tab.hear(refusal(401, "unauthorized"));
  await device.pass(35_000);
  assert.deepEqual([link.value, view.value], ["refused", undefined]);
  tab.socket.onclose();
  assert.deepEqual([link.value, view.value], ["refused", undefined]);
  assert.match(kept, /#KEY/);
  assert.doesNotMatch(JSON.stringify(device.stored), /KEY/);
});

test("a spare server that has not imported the campaign yet is only a lost connection", async () => {
  const { device, tab, link, view } = await opened();
  tab.hear(refusal(404, "not_found"));
  await device.pass(2000);
  assert.deepEqual([link.value, view.value.secret], ["lost", 7]);
  tab.welcome();
  assert.equal(link.value, "live");
});

test("a frame that cannot be read is followed by a whole view, not by more patches", async () => {
  const { device, tab, link } = await opened();
  tab.socket.onmessage({ data: new Uint8Array([0x82, 0xc1]) });
  assert.equal(link.value, "lost");
  await device.pass(2000);
  assert.equal(tab.sockets.length, 2);
});

test("a link on which the view takes 12 s gets it in the end", async () => {
  const { device, tab, link } = await opened();
  tab.socket.onclose();
  for (let tries = 0; tries < 4 && link.value !== "live"; tries++) {
    while (tab.socket.readyState !== 0) await device.pass(100);
    const slow = tab.socket;
    tab.accept();
    for (let s = 0; s < 12 && slow.onmessage; s++) await device.pass(1000);
    if (slow.onmessage) tab.welcome();
  }
  assert.equal(link.value, "live");
});

test("a form is handed its refusal only once the view that explains it is drawn", async () => {
  const { tab, device, view } = await opened();
  const seenThen = tab.send({ type: "move" }).then(({ state }) => [state, view.value.secret]);
  await device.pass(0);
  tab.hear({ type: "patch", patch: { secret: 8 } });
  assert.equal(view.value.secret, 7);
  await device.requests[0].refuse(409, "stale");
  assert.deepEqual(await seenThen, ["refused", 8]);
});
