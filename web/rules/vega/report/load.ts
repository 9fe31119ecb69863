import type { Campaign } from "../../../lib/campaign";
import type { LogLine } from "../../../lib/protocol";
import type { VegaView } from "../view";
import { type Chronicle, chronicleOf, EVENTS_READ } from "./chronicle";

const PAGE = 20_000;

async function wholeLog(campaign: Campaign<VegaView>, edition?: string) {
  let read: LogLine<VegaView>[] = [];
  let expected: number | undefined;
  for (;;) {
    const query = { edition, type: EVENTS_READ.join(), offset: read.length, limit: PAGE };
    const { total, lines } = await campaign.ask("log", query);
    // Pages count back from the end: if that has moved, they overlap.
    read = total === (expected ?? total) ? [...lines, ...read] : [];
    expected = total;
    if (read.length >= total) return read;
  }
}

/** Without `secrets`, it is made from what the server tells the public, whoever is reading. */
export async function loadChronicle(
  campaign: Campaign<VegaView>,
  secrets: boolean,
): Promise<Chronicle> {
  const edition = secrets ? undefined : "public";
  const [view, events] = await Promise.all([
    campaign.ask("view", { edition }),
    wholeLog(campaign, edition),
  ]);
  return chronicleOf(view, events);
}
