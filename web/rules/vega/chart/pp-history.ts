// Each alliance's PP over time, read from its statement.
import type { Campaign } from "../../../lib/campaign";
import type { Id } from "../../../lib/protocol";
import type { LedgerLine, VegaView } from "../view";

export type Balance = Pick<LedgerLine, "at_ms" | "balance">;
export type PpHistory = Record<Id, Balance[]>;

async function balances(campaign: Campaign<VegaView>, alliance: Id): Promise<Balance[]> {
  let read: Balance[] = [];
  for (;;) {
    const query = { account: `alliance:${alliance}`, offset: read.length, limit: 5000 };
    const { total, lines } = await campaign.ask("statement", query);
    read = [...lines.map(({ at_ms, balance }) => ({ at_ms, balance })), ...read];
    if (!lines.length || read.length >= total) return read;
  }
}

export async function loadPpHistory(
  campaign: Campaign<VegaView>,
  alliances: Id[],
): Promise<PpHistory> {
  const entries = alliances.map(async (id) => [id, await balances(campaign, id)] as const);
  return Object.fromEntries(await Promise.all(entries));
}
