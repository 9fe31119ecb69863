// For each built-in example, writes EXAMPLE-RELEASE.vega, a sample of today's journal, and a .json
// with the referee's last view of it. Usage: node tests/journals/make.mjs RELEASE [EXAMPLE…]
// Make them for each new format, and keep the earlier ones.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { example, startServer } from "../support/server.mjs";

const reason = "Une erreur de saisie";

async function vegaIII(campaign) {
  const { card } = await campaign.issue("referee", "Sacha");
  await campaign.call("DELETE", `keys/${card}`);
  await campaign.issue("referee", "Camille");
  const give = (command) => campaign.do({ ...command, reason }, "Camille");
  const gift = (by) => ({ type: "adjust", alliance: "red", by, reason });
  await give({ type: "amend", seq: await give(gift(30)), command: gift(3) });
  const undone = await give({ type: "void", seq: await give(gift(5)) });
  await give({ type: "void", seq: undone });
  await give({ type: "insert", at_ms: 3_600_000, command: gift(1) });
  const from_ms = (await campaign.view()).clock.now_ms;
  await campaign.do({ type: "advance", seconds: 10 * 3600 });
  await give({ type: "skip", from_ms, to_ms: from_ms + 9 * 3_600_000 });
}

/** Adjusts by 30, gives the other command, and amends the 30 to 3. */
async function slipBefore(campaign, account, command) {
  const gift = (by) => ({ type: "adjust", ...account, by, reason });
  const seq = await campaign.do(gift(30));
  await campaign.do(command);
  await campaign.do({ type: "amend", seq, command: gift(3), reason });
}

function morvane(campaign) {
  const game = { type: "report_game", army: "t1", opponent: "s1", outcome: "won", another: true };
  return slipBefore(campaign, { alliance: "oak" }, { ...game, story: "À l’aube, sur le gué." });
}

async function galaxy(campaign) {
  await campaign.do({ type: "narrate", text: "Рой проснулся." });
  await slipBefore(campaign, { race: "guild" }, { type: "resolve" });
  await campaign.do({ type: "orders", race: "choir", orders: [{ do: "counter_espionage", r: 2 }] });
}

function twilightByMail(campaign) {
  const message = { type: "message", player: "ada", subject: "Güter", text: "Zu viele!" };
  return slipBefore(campaign, { player: "ada", account: "goods" }, message);
}

/** It ends stopped between two activations. */
async function twilightOnForum(campaign) {
  while ((await campaign.view()).forum.phase !== "movement") await campaign.do({ type: "resolve" });
  const orders = { type: "orders", player: "vera", orders: [{ do: "activate", system: "1" }] };
  await slipBefore(campaign, { player: "vera", account: "counters" }, orders);
  await campaign.do({ type: "resolve", activations: 1 });
}

const SAMPLES = {
  "vega-iii": { hours: 4, finish: vegaIII },
  morvane: { hours: 4.1 * 168, finish: morvane },
  galaxy: { hours: 1.25, finish: galaxy },
  "twilight-mail": { hours: 0.6, finish: twilightByMail },
  "twilight-forum": { hours: 0.5, finish: twilightOnForum },
};

const [release, ...chosen] = process.argv.slice(2);
assert.ok(release, "name the release, such as 1.0");
const server = await startServer();
for (const name of chosen.length > 0 ? chosen : Object.keys(SAMPLES)) {
  const campaign = await server.midGame(example(name), { hours: SAMPLES[name].hours });
  await SAMPLES[name].finish(campaign);
  const path = (suffix) => new URL(`${name}-${release}.${suffix}`, import.meta.url);
  writeFileSync(path("vega"), await campaign.get("export"));
  writeFileSync(path("json"), `${JSON.stringify(await campaign.view())}\n`);
}
await server.close();
