// `if_seen`: a command is stale once its sender's view differs from what they say they saw.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SANITIZED, startServer } from "../support/server.mjs";
import { carry, HALL_FILE, place } from "../support/tablet.mjs";

const server = await startServer({ binary: SANITIZED });
after(() => server.close());
const campaign = await server.create(HALL_FILE);
await carry(campaign, "b1", 7);

const reveal = (...if_seen) => ({ type: "reveal", army: "r1", to: "nobody", if_seen });
const PLACE = ["armies", "r1", "at"];
const PLAN = ["armies", "r1", "plan"];

test("it is applied while all holds, and stale with the places that have changed", async () => {
  const command = reveal(
    { at: PLACE, was: "space" },
    { at: PLAN },
    { at: ["finished"], was: false },
  );
  await campaign.do(command, "r1");
  await place(campaign, { r1: "12" });
  await campaign.do({ type: "plan", army: "r1", to: "space" });
  const { seq } = await campaign.view();
  for (const way of ["send", "preview"]) {
    const { status, body } = await campaign[way](command, "r1");
    assert.deepEqual([status, body.code, body.changed], [409, "stale", [PLACE, PLAN]]);
  }
  assert.equal((await campaign.view()).seq, seq);
});

test("a whole part is compared, whatever the order of its keys", async () => {
  const was = Object.fromEntries(Object.entries((await campaign.view("r1")).armies.r1).reverse());
  await campaign.do(reveal({ at: ["armies", "r1"], was }), "r1");
});

test("a retry gets its first answer, though the command has changed what it relied on", async () => {
  const if_seen = [{ at: ["armies", "r2", "at"], was: "space" }];
  const command = { type: "place", army: "r2", to: "8", reason: "Seen there", if_seen };
  const send = () => campaign.send(command, "referee", { "idempotency-key": "twice" });
  const [first, second] = [await send(), await send()];
  assert.deepEqual([first.status, second.status, second.body], [200, 200, first.body]);
});

test("a secret cannot be guessed by it", async () => {
  const at = ["armies", "b1", "px"];
  const [right, wrong] = await Promise.all(
    [7, 8].map((was) => campaign.send(reveal({ at, was }), "r1")),
  );
  assert.deepEqual([right.status, right.body], [409, wrong.body]);
  await campaign.do(reveal({ at }), "r1");
});

test("the history holds none, and a correction is not held up by it", async () => {
  const { entries } = await campaign.get("history");
  assert.doesNotMatch(JSON.stringify(entries), /if_seen/);
  const placed = entries.find(({ command }) => command.type === "place" && command.army === "r1");
  await campaign.do({ type: "void", seq: placed.seq, reason: "Not so" });
  assert.equal((await campaign.view()).armies.r1.at, "space");
});

test("a misshapen one is invalid, and a stranger is refused as ever", async () => {
  const many = Array(201).fill({ at: PLAN });
  for (const if_seen of [
    1,
    {},
    [1],
    [{}],
    [{ at: [] }],
    [{ at: [1] }],
    [{ at: PLAN, is: 1 }],
    many,
  ]) {
    const { status, body } = await campaign.send({ ...reveal(), if_seen }, "r1");
    assert.deepEqual([status, body.field], [400, "if_seen"], JSON.stringify(if_seen));
  }
  assert.equal((await campaign.send(reveal({ at: PLACE }), "public")).status, 401);
});
