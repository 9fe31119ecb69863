// Writes NAME.vega, a sample of today's journal, and NAME.json, the referee's last view of it.
// Usage: node tests/journals/make.mjs NAME. Make one for each release, and keep the earlier ones.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { example, startServer } from "../support/server.mjs";

const name = process.argv[2];
assert.ok(name, "name the sample, such as vega-iii-1.0");

const server = await startServer();
const campaign = await server.midGame(example(), { hours: 4 });
const { card } = await campaign.issue("referee", "Sacha");
await campaign.call("DELETE", `keys/${card}`);
await campaign.issue("referee", "Camille");

const reason = "Une erreur de saisie";
const give = (command) => campaign.do({ ...command, reason }, "Camille");
const gift = (by) => ({ type: "adjust", alliance: "red", by, reason });
await give({ type: "amend", seq: await give(gift(30)), command: gift(3) });
const undone = await give({ type: "void", seq: await give(gift(5)) });
await give({ type: "void", seq: undone });
await give({ type: "insert", at_ms: 3_600_000, command: gift(1) });
const from_ms = (await campaign.view()).clock.now_ms;
await campaign.do({ type: "advance", seconds: 10 * 3600 });
await give({ type: "skip", from_ms, to_ms: from_ms + 9 * 3_600_000 });

const write = (suffix, contents) => writeFileSync(new URL(name + suffix, import.meta.url), contents);
write(".vega", await campaign.get("export"));
write(".json", `${JSON.stringify(await campaign.view(), null, 1)}\n`);
await server.close();
