// A move on a phone and its result at the desk, in one of the browsers of engines.mjs.
import assert from "node:assert/strict";
import { LAPTOP } from "./browser.mjs";
import { carry, HALL_FILE, place, startRound } from "./tablet.mjs";

export const SMALL_PHONE = { width: 360, height: 640 };

/** `look(name)` is called at each screen. */
export async function playMoveAndResult(server, tab, look = () => {}) {
  const campaign = await server.create(HALL_FILE);
  await place(campaign, { b1: "2" });
  await carry(campaign, "b1", 12);
  await startRound(campaign, ["r1"]);

  await tab.open(campaign.page("play", "r1"), SMALL_PHONE);
  assert.equal(await tab.run(() => isSecureContext), false);
  await tab.tap(".play-turn button", "Move");
  await tab.see("[data-to]");
  await look("destinations");
  await tab.tap('[data-to="2"]');
  await tab.see("dialog", "You start a battle");
  await look("attack");
  await tab.tap("[type=submit]");
  await tab.see(".play-status", "Table 2");
  await tab.gone("dialog");
  await look("battle");
  await campaign.do({ type: "ready", army: "b1" }, "b1");
  await tab.tap(".play-battle button", "Ready to begin");
  await tab.see(".play-battle", "Under way");
  assert.deepEqual(await tab.faults(), []);

  await tab.open(campaign.page("referee", "referee"), LAPTOP);
  await tab.tap('.battle[data-zone="2"] button', "Result");
  await tab.see("dialog input");
  for (const [side, vp] of ["900", "400"].entries()) {
    await tab.tap(`.side:nth-child(${side + 1}) input`);
    await tab.type(vp);
  }
  await tab.see("dialog", "500");
  await look("result");
  await tab.tap("[type=submit]");
  await tab.gone("dialog");
  assert.deepEqual(await tab.faults(), []);

  const { armies, zones } = await campaign.view();
  assert.deepEqual([zones[2].owner, armies.r1.at, armies.r1.px, armies.b1.px], ["red", "2", 12, 0]);
}
