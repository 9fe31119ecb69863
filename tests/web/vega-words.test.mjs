// What the server tells of an attack, a lost shipment and a refused move reads as a sentence.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { serverFor } from "../support/server.mjs";
import { languagesOf } from "../support/sources.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const FILE = JSON.parse(readFileSync(new URL("../scenarios/vega/campaign.json", import.meta.url)));
const words = await importFromWeb("rules/vega/words/index.ts", "lib/refusals.ts", "lib/i18n.ts");
const plain = (text) => text.replace(/\s/g, " ");

test("an outcome is told to those whom it concerns", async (t) => {
  const campaign = await (await serverFor(t)).create(FILE);
  const place = (army, to) => campaign.do({ type: "place", army, to, reason: "set-up" });
  const lastLine = async (army) => {
    const { lines } = await campaign.get(`log?about=${army}`, army);
    return plain(words.eventText(await campaign.view(army), lines.at(-1), army));
  };
  await place("r1", "5");
  await place("r3", "3");
  await place("b1", "3");
  assert.equal(await lastLine("r3"), "Blue 1 attacked Red 3 on Table 3");

  const order = { army: "r1", out_of_turn: true };
  await campaign.do({ type: "adjust", army: "r1", by: 4, reason: "set-up" });
  await campaign.do({ ...order, type: "ship", to: "r2", px: 4, roll: 1, interceptor: "b2" });
  assert.equal(
    await lastLine("r2"),
    "Blue 2 intercepted 4 PX shipped by Red 1 to Red 2; the die showed 1 (out of turn)",
  );

  const { body } = await campaign.send({ ...order, type: "move", to: "2" });
  words.learn("fr", languagesOf("vega").fr);
  assert.equal(
    plain(words.refusalText(body, await campaign.view())),
    "C’est à plus d’un déplacement. Position de Red 1 : Table 5.",
  );
});
