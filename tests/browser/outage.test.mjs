// The game master of a game played at a distance, after the server's date has jumped.
import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible, assertNoOverflow, launchBrowser, PHONE } from "../support/browser.mjs";
import { fakeClock } from "../support/faults.mjs";
import { example, serverFor, until } from "../support/server.mjs";
import { see, tap } from "../support/tablet.mjs";

test("each desk says why its clock has stopped, and resumes with none of the jump", async (t) => {
  const clock = fakeClock();
  const [server, browser] = await Promise.all([serverFor(t, { env: clock.env }), launchBrowser()]);
  t.after(() => browser.close());
  const campaigns = [];
  for (const name of ["galaxy", "twilight-forum"]) {
    campaigns.push(await server.create(example(name)));
    await campaigns.at(-1).do({ type: "start" });
  }
  clock.set(30 * 24 * 3600);
  for (const campaign of campaigns) {
    const desk = await browser.open(campaign.page("referee", "referee"), { viewport: PHONE });
    await see(desk, "The server’s date has jumped");
    await assertNoOverflow(desk);
    await assertAccessible(desk);
    await tap(desk, "Resume where it stopped");
    await until(async () => (await campaign.view()).clock.running);
    assert.ok((await campaign.view()).clock.now_ms < 3600_000);
  }
});
