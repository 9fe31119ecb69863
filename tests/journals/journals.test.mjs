// Journals written by earlier builds still open, and still say what they said. See make.mjs.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Campaign, serverFor, vega } from "../support/server.mjs";

const read = (name) => readFileSync(new URL(name, import.meta.url));
const samples = readdirSync(new URL(".", import.meta.url)).filter((name) => name.endsWith(".vega"));

test("every built-in example has a sample", async (t) => {
  const { rulesets } = await (await serverFor(t)).must("GET", "/rulesets");
  const sampled = new Set(samples.map((name) => name.replace(/-[\d.]+\.vega$/, "")));
  assert.deepEqual(sampled, new Set(rulesets.flatMap(({ examples }) => examples)));
});

/** A later version may show more than was recorded, but nothing different. */
function within(recorded, view) {
  if (recorded?.constructor !== Object || view?.constructor !== Object) return view;
  return Object.fromEntries(
    Object.keys(recorded).map((key) => [key, within(recorded[key], view[key])]),
  );
}

for (const sample of samples) {
  test(`${sample} verifies, opens as it was recorded, and goes on`, async (t) => {
    const { status, stdout, stderr } = vega(["verify", "--file", "-"], { input: read(sample) });
    assert.equal(status, 0, stdout + stderr);

    const server = await serverFor(t);
    const campaign = new Campaign(server, (await server.import(read(sample))).id, {}, []);
    await campaign.issue("referee", "referee");
    const recorded = JSON.parse(read(sample.replace(/vega$/, "json")));
    assert.deepEqual(within(recorded, await campaign.view()), recorded);
    assert.ok((await campaign.get("history")).entries.some((entry) => entry.correction));
    assert.equal(await campaign.do({ type: "start" }), recorded.seq + 1);
  });
}
