// As make.mjs, for Galaxy. Usage: node tests/journals/make-galaxy.mjs galaxy-1.0
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { example, startServer } from "../support/server.mjs";

const name = process.argv[2];
assert.ok(name, "name the sample, such as galaxy-1.0");

const server = await startServer();
const campaign = await server.midGame(example("galaxy"), { hours: 1.25 });
await campaign.do({ type: "narrate", text: "Рой проснулся." });
const prize = (by) => ({ type: "adjust", race: "guild", by, reason: "A prize" });
const seq = await campaign.do(prize(30));
await campaign.do({ type: "resolve" });
await campaign.do({ type: "amend", seq, command: prize(3), reason: "A slip" });
await campaign.do({ type: "orders", race: "choir", orders: [{ do: "counter_espionage", r: 2 }] });

const write = (suffix, contents) => writeFileSync(new URL(name + suffix, import.meta.url), contents);
write(".vega", await campaign.get("export"));
write(".json", `${JSON.stringify(await campaign.view())}\n`);
await server.close();
