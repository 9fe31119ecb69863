// The turns that have been played, and the map as it stood at any point of them.
import type { Campaign } from "../../../lib/campaign";
import { lastCorrection } from "../../../lib/history/stamp";
import { useAnswer } from "../../../lib/hooks";
import type { Id } from "../../../lib/protocol";
import type { GalaxyView, PrivateReport, PublicReport, Sector } from "../view";
import { HAND, type LogLine } from "../words/hand";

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
  /** What the game master did between this turn and the one before, and between it and the next. */
  before: LogLine[];
  afterwards: LogLine[];
}

const MOST_LINES = 20_000;
const MOST_CHANGES = 200;

export async function loadTurns(
  api: AtGalaxy["campaign"]["api"],
  secrets: boolean,
): Promise<Turn[]> {
  const type = `turn_resolved,narrated,${HAND.public}${secrets ? `,private_report,${HAND.secret}` : ""}`;
  const { lines: events } = await api("GET /campaigns/{id}/log", {
    query: { type, limit: MOST_LINES },
  });
  const turns = new Map<number, Turn>();
  let between: LogLine[] = [];
  for (const event of events) {
    if (event.type === "turn_resolved") {
      const before = between;
      between = [];
      turns.set(event.turn, { report: event, secrets: [], before, afterwards: between });
    } else between.push(event);
  }
  for (const event of events) {
    if (event.type === "private_report") turns.get(event.turn)?.secrets.push(event);
    if (event.type === "narrated")
      Object.assign(turns.get(event.turn) ?? {}, { narrative: event.text });
  }
  return [...turns.values()];
}

/** First to last. Undefined until the server has answered. */
export function useTurns({ campaign, view }: AtGalaxy, secrets: boolean): Turn[] | undefined {
  const stamp = [view.turn, Object.keys(view.log).at(-1), lastCorrection(view)];
  return useAnswer(() => loadTurns(campaign.api, secrets), stamp).value;
}

/** What the game master has done since the last resolution, as far as this race's player knows. */
export function useHand({ campaign, view }: AtGalaxy, race: Id): LogLine[] {
  const load = async () => {
    const type = `turn_resolved,${HAND.public},${HAND.secret}`;
    const { lines } = await campaign.ask("log", { type, limit: MOST_CHANGES });
    return lines.slice(lines.map((line) => line.type).lastIndexOf("turn_resolved") + 1);
  };
  // A secret change is in no line of the view's log, and shows only in what it changed.
  const stamp = [view.races[race], view.sectors, view.sealed, Object.keys(view.log).at(-1)];
  return useAnswer(load, [JSON.stringify(stamp)]).value ?? [];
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
      ...afterwards.flatMap((event) => (event.type === "sector_set" ? event : [])),
    ]);
  const owners = presentOwners(view);
  for (const { sector, from } of later.reverse()) owners[sector] = from;
  return owners;
}

export const sectorsOf = (owners: Owners, race: Id) =>
  Object.keys(owners).filter((id) => owners[id] === race);
