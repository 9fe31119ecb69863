// Scores as pages write them.
import assert from "node:assert/strict";
import test from "node:test";
import { importFromWeb } from "../support/web-modules.mjs";

const { scoreParts } = await importFromWeb("rules/vega/score/figures");

test("a column that has given nothing is left out, whatever its id", () => {
  const columns = { constructor: { index: 0, name: "Best built", of: "alliance" } };
  assert.equal(scoreParts({ columns }, { pp: 3 }), "3 PP");
});
