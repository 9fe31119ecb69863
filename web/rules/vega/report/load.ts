import type { Campaign } from "../../../lib/campaign";
import { allPages } from "../chart/pp-history";
import type { VegaView } from "../view";
import { type Chronicle, chronicleOf, EVENTS_READ } from "./chronicle";

const PAGE = 20_000;

/** Without `secrets`, it is made from what the server tells the public, whoever is reading. */
export async function loadChronicle(
  campaign: Campaign<VegaView>,
  secrets: boolean,
): Promise<Chronicle> {
  const edition = secrets ? undefined : "public";
  const query = { edition, type: EVENTS_READ.join(), limit: PAGE };
  const [view, events] = await Promise.all([
    campaign.ask("view", { edition }),
    allPages((offset) => campaign.ask("log", { ...query, offset })),
  ]);
  return chronicleOf(view, events);
}
