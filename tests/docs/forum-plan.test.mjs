// The plans of Twilight on a forum in a crowded game, held to the OpenAPI document and to the rules.
import assert from "node:assert/strict";
import test from "node:test";
import { Contract } from "../support/contract.mjs";
import { example, serverFor } from "../support/server.mjs";

test("a plan offers the fleets that the view has in range, and each of them can fly", async (t) => {
  const server = await serverFor(t);
  await Contract.bind(server);
  const campaign = await server.midGame(example("twilight-forum"), { hours: 0.9 });
  while ((await campaign.view()).forum.phase !== "movement") await campaign.do({ type: "resolve" });
  const { legal_of } = await campaign.view();
  let [flown, battles] = [0, 0];
  for (const [player, { activate }] of Object.entries(legal_of)) {
    for (const [system, reach] of Object.entries(activate.systems)) {
      const tried = async (fleets) => {
        const orders = [{ do: "activate", system, fleets }];
        const { body } = await campaign.preview({ type: "orders", player, orders }, player);
        return { ...(body.events?.[0] ?? body).plan.lines[0], refused: body.code };
      };
      const { sources } = await tried();
      assert.deepEqual(
        sources.map(({ from }) => from),
        Object.keys(reach),
      );
      for (const fleet of sources) {
        const { refused, arrivals } = await tried([fleet]);
        // The ships that are out of range may be unable to hold what stays behind.
        assert.ok([undefined, "holds_full"].includes(refused), refused);
        flown += !refused;
        battles += arrivals[0].battles?.length ?? 0;
      }
    }
  }
  assert.ok(flown > 50 && battles > 0, `${flown} fleets and ${battles} battles`);
});
