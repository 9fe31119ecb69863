// The turns that have been played, and the map as it stood at any point of them.
import type { Campaign } from "../../../lib/campaign";
import { lastCorrection } from "../../../lib/history/stamp";
import { useAnswer } from "../../../lib/hooks";
import type { Id } from "../../../lib/protocol";
import type { GalaxyView, Handover, PrivateReport, PublicReport, Sector } from "../view";

export interface AtGalaxy {
  campaign: Campaign<GalaxyView>;
  view: GalaxyView;
}

/** By sector: a race, "independent", or nothing. */
export type Owners = Record<Id, Id | undefined>;

export interface Turn {
  report: PublicReport;
  narrative?: string;
  /** Those that this reader may see. */
  secrets: PrivateReport[];
  /** What the game master changed between this turn and the next. */
  afterwards: Handover[];
}

const MOST_LINES = 20_000;

async function loadTurns(campaign: AtGalaxy["campaign"], secrets: boolean): Promise<Turn[]> {
  const type = `turn_resolved,narrated,sector_set${secrets ? ",private_report" : ""}`;
  const { lines: events } = await campaign.ask("log", { type, limit: MOST_LINES });
  const turns = new Map<number, Turn>();
  for (const report of events) {
    if (report.type === "turn_resolved")
      turns.set(report.turn, { report, secrets: [], afterwards: [] });
  }
  for (const event of events) {
    if (event.type === "private_report") turns.get(event.turn)?.secrets.push(event);
    if (event.type === "sector_set") turns.get(event.turn - 1)?.afterwards.push(event);
    if (event.type === "narrated")
      Object.assign(turns.get(event.turn) ?? {}, { narrative: event.text });
  }
  return [...turns.values()];
}

/** First to last. Undefined until the server has answered. */
export function useTurns({ campaign, view }: AtGalaxy, secrets: boolean): Turn[] | undefined {
  const stamp = [view.turn, Object.keys(view.log).at(-1), lastCorrection(view)];
  return useAnswer(() => loadTurns(campaign, secrets), stamp).value;
}

export const holderOf = (sector?: Sector) => (sector?.independent ? "independent" : sector?.owner);

export function presentOwners({ sectors }: GalaxyView): Owners {
  return Object.fromEntries(Object.entries(sectors).map(([id, each]) => [id, holderOf(each)]));
}

/** Once `shown` of that turn's changes have happened. */
export function ownersAt(view: GalaxyView, turns: Turn[], turn: number, shown = Infinity): Owners {
  const later = turns
    .filter(({ report }) => report.turn >= turn)
    .flatMap(({ report, afterwards }) => [
      ...report.changes.slice(report.turn === turn ? shown : 0),
      ...afterwards,
    ]);
  const owners = presentOwners(view);
  for (const { sector, from } of later.reverse()) owners[sector] = from;
  return owners;
}

export const sectorsOf = (owners: Owners, race: Id) =>
  Object.keys(owners).filter((id) => owners[id] === race);
