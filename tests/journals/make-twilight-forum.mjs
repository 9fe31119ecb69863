// As make.mjs, for Twilight on a forum. Usage: node tests/journals/make-twilight-forum.mjs NAME
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { example, startServer } from "../support/server.mjs";

const name = process.argv[2];
assert.ok(name, "name the sample, such as twilight-forum-1.0");

const server = await startServer();
const campaign = await server.midGame(example("twilight-forum"), { hours: 0.5 });
while ((await campaign.view()).forum.phase !== "movement") await campaign.do({ type: "resolve" });
const orders = [{ do: "activate", system: "1" }];
const grant = { type: "adjust", player: "vera", account: "counters", by: 1 };
const slip = await campaign.do({ ...grant, by: 10 });
await campaign.do({ type: "amend", seq: slip, command: grant, reason: "One, not ten" });
await campaign.do({ type: "orders", race: "vera", orders });
await campaign.do({ type: "resolve", activations: 1 });

const save = (suffix, contents) => writeFileSync(new URL(name + suffix, import.meta.url), contents);
save(".json", `${JSON.stringify(await campaign.view())}\n`);
save(".vega", await campaign.get("export"));
await server.close();
