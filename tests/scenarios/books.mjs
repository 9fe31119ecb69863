// What must add up in any Vega III campaign, checked from outside through its statements.
import assert from "node:assert/strict";

const ACCOUNTS = [
  ["army", "armies", "px"],
  ["zone", "zones", "stock"],
  ["alliance", "alliances", "pp"],
];

function assertArithmetic(line) {
  const { cause, by, bonus = 0, times = 1, carried, percent } = line;
  if (cause === "production") assert.equal(by, (line.yield + bonus) * times);
  if (cause === "zones") assert.equal(by, line.zones * line.each);
  if (cause === "loss") assert.equal(-by, Math.max(1, Math.floor((carried * percent) / 100)));
}

function assertAddsUp(account, lines, held) {
  let balance = 0;
  let time = 0;
  for (const line of lines) {
    balance += line.by;
    const sound = line.balance === balance && balance >= 0 && line.at_ms >= time;
    assert.ok(sound && line.cause && /^V\d+$/.test(line.rule), JSON.stringify(line));
    assertArithmetic(line);
    time = line.at_ms;
  }
  assert.equal(balance, held, `the statement of ${account}`);
}

/** A column's statement adds up to its marks, and ends with each holder's own. */
async function assertMarksAddUp(campaign, view) {
  for (const [column, { of }] of Object.entries(view.columns ?? {})) {
    const { lines } = await campaign.get(`statement?account=column:${column}&limit=20000`);
    const since = lines.slice(lines.findLastIndex(({ cause }) => cause === "dropped") + 1);
    let sum = 0;
    for (const [id, { marks }] of Object.entries(of === "army" ? view.armies : view.alliances)) {
      assert.equal(since.findLast((line) => line[of] === id)?.mark, marks?.[column]);
      sum += marks?.[column] ?? 0;
    }
    assertAddsUp(`column:${column}`, lines, sum);
  }
}

const BOOKED_AS = { objective: "adjustment", win: "earned", draw: "earned", zones: "earned" };

/** Every statement runs from 0 to what its account holds, and V15's books agree with them. */
export async function assertBooksBalance(campaign) {
  const view = await campaign.view();
  const byCause = { production: 0, recovery: 0, adjustment: 0, earned: 0, retirement: 0 };
  for (const [kind, list, field] of ACCOUNTS) {
    for (const [id, thing] of Object.entries(view[list])) {
      const { lines } = await campaign.get(`statement?account=${kind}:${id}&limit=20000`);
      assertAddsUp(`${kind}:${id}`, lines, thing[field]);
      for (const { cause, by } of lines) {
        const counted = BOOKED_AS[cause] ?? cause;
        if (counted in byCause) byCause[counted] += by;
      }
    }
  }
  await assertMarksAddUp(campaign, view);
  const { produced, recovered, adjusted, earned = 0, written_off, stock, carried, pp } = view.books;
  assert.deepEqual(byCause, {
    production: produced,
    recovery: recovered,
    adjustment: adjusted,
    earned,
    retirement: 0 - written_off,
  });
  assert.equal(produced + recovered + adjusted + earned - written_off, stock + carried + pp);
}
