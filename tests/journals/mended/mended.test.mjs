// Each game here was played by release 1.0.0, under a rule that has been mended since. Most follow
// the scenario of the same name.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Campaign, startServer } from "../../support/server.mjs";

const server = await startServer();
after(() => server.close());

async function board(campaign) {
  const { seq, clock, log, news, forum, ...rest } = await campaign.view();
  return { ...rest, forum: { ...forum, aboard: undefined } };
}

for (const name of readdirSync(new URL(".", import.meta.url))) {
  if (!name.endsWith(".vega")) continue;
  test(`a correction leaves what was played in ${name}`, async () => {
    const { id } = await server.import(readFileSync(new URL(name, import.meta.url)));
    const campaign = new Campaign(server, id, {}, []);
    await campaign.issue("referee", "referee");
    const before = await board(campaign);
    const command = before.races ? { type: "schedule" } : { type: "post_news", title: "Welcome" };
    // The second runs what the first has recorded.
    for (const reason of ["Forgotten", "Forgotten too"]) {
      await campaign.do({ type: "insert", at_ms: 0, command, reason });
      assert.deepEqual(await board(campaign), before);
    }
  });
}
