// Each alliance's PP over time, read from its statement.
import type { Campaign } from "../../../lib/campaign";
import type { Id } from "../../../lib/protocol";
import type { LedgerLine, VegaView } from "../view";

export type Balance = Pick<LedgerLine, "at_ms" | "balance">;
export type PpHistory = Record<Id, Balance[]>;

type Page<Line> = Promise<{ total: number; lines: Line[] }>;

/** Every line of a log or a statement, the oldest first. */
export async function allPages<Line>(pageAt: (offset: number) => Page<Line>): Promise<Line[]> {
  let read: Line[] = [];
  let expected: number | undefined;
  for (;;) {
    const { total, lines } = await pageAt(read.length);
    // Pages count back from the end: if that has moved, they overlap.
    read = total === (expected ?? total) ? [...lines, ...read] : [];
    expected = total;
    if (read.length >= total) return read;
  }
}

export async function loadPpHistory(
  campaign: Campaign<VegaView>,
  alliances: Id[],
): Promise<PpHistory> {
  const entries = alliances.map(async (id) => {
    const query = { account: `alliance:${id}`, limit: 5000 };
    return [id, await allPages((offset) => campaign.ask("statement", { ...query, offset }))];
  });
  return Object.fromEntries(await Promise.all(entries));
}
