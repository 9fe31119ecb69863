// As make.mjs, for Twilight by mail. Usage: node tests/journals/make-twilight-mail.mjs NAME
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { example, startServer } from "../support/server.mjs";

const name = process.argv[2];
assert.ok(name, "name the sample, such as twilight-mail-1.0");

const server = await startServer();
const campaign = await server.midGame(example("twilight-mail"), { hours: 0.6 });
const gift = (by) => ({ type: "adjust", player: "ada", account: "goods", by });
const seq = await campaign.do(gift(30));
await campaign.do({ type: "message", player: "ada", subject: "Güter", text: "Zu viele!" });
await campaign.do({ type: "amend", seq, command: gift(3), reason: "A slip" });

const write = (suffix, contents) => writeFileSync(new URL(name + suffix, import.meta.url), contents);
write(".vega", await campaign.get("export"));
write(".json", `${JSON.stringify(await campaign.view())}\n`);
await server.close();
