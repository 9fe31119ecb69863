// The laptop dies. Pages that are open carry on against a spare, with no reload and no new card.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchBrowser, PHONE } from "../support/browser.mjs";
import { scratchFolder, serverFor, until, vega } from "../support/server.mjs";
import { confirm, see, tap } from "../support/tablet.mjs";

test("an order given while no server has the campaign lands once it is restored", async (t) => {
  const laptop = await serverFor(t);
  const campaign = await laptop.create();
  await campaign.do({ type: "round" });
  const { turn, next } = (await campaign.view()).round;
  const file = `${scratchFolder()}/event.vega`;
  assert.equal(vega(["export", "--output", file, ...laptop.storage]).status, 0);

  const browser = await launchBrowser();
  t.after(() => browser.close());
  const first = await browser.open(campaign.page("play", turn), { viewport: PHONE });
  const second = await browser.open(campaign.page("play", next), { viewport: PHONE });
  await tap(first, "End my turn");
  await laptop.kill();
  await confirm(first);
  await see(first, "1 waiting to be sent");

  const knock = first.waitForResponse((answer) => answer.url().endsWith("/commands"));
  const spare = await serverFor(t, { port: laptop.port });
  assert.equal((await knock).status(), 404);
  assert.equal(vega(["import", file, ...spare.storage]).status, 0);
  await until(async () => (await campaign.view()).round.turn === next, "the order to land");
  await tap(second, "End my turn");
  await confirm(second);
  await until(async () => (await campaign.view()).seq === 3, "the next player's order");
});
