// A campaign summed up from its view and its log. Both come filtered for the reader, and as
// corrections have left them, so nothing here knows of secrets or of corrections.

import type { Id, LogLine } from "../../../lib/protocol";
import { sum } from "../chart/geometry";
import { inOrder } from "../chart/model";
import type { PpHistory } from "../chart/pp-history";
import { gamesIn, type Listed } from "../season/model";
import type { Army, Cause, GameSide, LedgerLine, VegaView } from "../view";

type VegaEvent = LogLine<VegaView>;
type EventOf<Type> = Extract<VegaEvent, { type: Type }>;

/** A change is part of the story if it is spelled out. */
const CHANGES = ["zone_set", "army_set", "settings_set"];
export const STORY = [
  ...["message", "zone_added", ...CHANGES],
  ...["objective_set", "objective_changed", "objective_dropped", "objective_ended"],
];

export const EVENTS_READ = [
  ...STORY,
  "ledger",
  "claimed",
  "battle_opened",
  "battle_ended",
  "spoils",
  "took",
];

/** `spoils` is 0 for a reader who may not know them. */
export type Battle = EventOf<"battle_ended"> & { spoils: number };

export interface Score {
  won: number;
  drawn: number;
  lost: number;
}

export interface Commander extends Army, Score {
  id: Id;
  picked: number;
  /** These five are 0 for a reader who may not know them. */
  converted: number;
  recovered: number;
  spoils: number;
  losses: number;
  carried: number;
}

/** The hall sees only a part of what an army brings home, so that is counted with the secrets. */
export const figuresOf = ({ secrets }: Chronicle) => [
  ...(["won", "drawn", "lost", "picked"] as const),
  ...(secrets ? (["converted", "recovered", "spoils", "losses", "carried"] as const) : []),
];

/** An alliance holds a zone from one time to another. */
export interface Tenure {
  alliance: Id;
  from_ms: number;
  to_ms?: number;
}

export interface Chronicle {
  view: VegaView;
  /** It holds what only referees know, or knew until secrecy was lifted. */
  secrets: boolean;
  ledger: LedgerLine[];
  battles: Battle[];
  /** A season's confirmed games off the map. */
  offMap: Listed[];
  story: VegaEvent[];
  commanders: Commander[];
  tenures: Record<Id, Tenure[]>;
  pp: PpHistory;
}

const total = <T>(items: T[], amount: (item: T) => number) => sum(items.map(amount));

const only = <Type extends VegaEvent["type"]>(events: VegaEvent[], type: Type) =>
  events.filter((event): event is EventOf<Type> => event.type === type);

const mapped = <T>(record: Record<Id, unknown>, make: (id: Id) => T): Record<Id, T> =>
  Object.fromEntries(Object.keys(record).map((id) => [id, make(id)]));

/** A battle that was refused, cancelled or never played is nobody's victory. */
export const wasFought = ({ how }: Battle) => !["refused", "cancelled", "unplayed"].includes(how);

type Contests = Pick<Chronicle, "battles" | "offMap">;

/** `sideOf` tells on which side of a battle someone stood, if any, and `isOn` the same of a game. */
function scoreOf(
  { battles, offMap }: Contests,
  sideOf: (battle: Battle) => Id | undefined,
  isOn: (side: GameSide) => boolean,
): Score {
  const results = [
    ...battles.filter(wasFought).map((battle) => [sideOf(battle), battle.winner]),
    // A game between allies is neither won nor lost by their alliance.
    ...offMap.map(({ sides, winner }) => [
      sides.filter(isOn).length === 1 ? sides.findIndex(isOn) : undefined,
      winner,
    ]),
  ].filter(([side]) => side !== undefined);
  const won = results.filter(([side, winner]) => side === winner).length;
  const drawn = results.filter(([, winner]) => winner === undefined).length;
  return { won, drawn, lost: results.length - won - drawn };
}

export const allianceScore = (contests: Contests, id: Id) =>
  scoreOf(
    contests,
    ({ attacker, defender }) => [attacker, defender].find((side) => side === id),
    ({ alliance }) => alliance === id,
  );

/** A battle can yield spoils several times, before and just after the line that ends it. */
function battlesOf(events: VegaEvent[]): Battle[] {
  const latest = new Map<Id, { spoils: number }>();
  const battles: Battle[] = [];
  for (const event of events) {
    if (event.type === "battle_opened") latest.set(event.zone, { spoils: 0 });
    if (event.type !== "spoils" && event.type !== "battle_ended") continue;
    const battle = latest.get(event.zone) ?? { spoils: 0 };
    if (event.type === "spoils") battle.spoils += event.px;
    else battles.push(Object.assign(battle, event));
  }
  return battles;
}

/** Of an army's line: PX that it converted, or that it shipped to a CT. */
const becamePp = ({ cause, zone }: LedgerLine) =>
  cause === "conversion" || (cause === "shipment" && zone !== undefined);

function commandersOf(view: VegaView, events: VegaEvent[], contests: Contests): Commander[] {
  const [ledger, took] = [only(events, "ledger"), only(events, "took")];
  const commanders = inOrder(view.armies).map((army) => {
    const lines = ledger.filter(({ account }) => account === `army:${army.id}`);
    const moved = (sign: number, ...causes: Cause[]) =>
      total(lines, ({ cause, by }) => (causes.includes(cause) ? Math.max(0, sign * by) : 0));
    return {
      ...army,
      ...scoreOf(
        contests,
        ({ commanders }) => commanders[army.id],
        ({ armies }) => armies.includes(army.id),
      ),
      picked: total(took, (event) => (event.army === army.id ? event.px : 0)),
      converted: total(lines.filter(becamePp), ({ by }) => -by),
      recovered: moved(1, "recovery"),
      spoils: moved(1, "spoils"),
      losses: moved(-1, "loss", "extraction"),
      carried: army.px ?? 0,
    };
  });
  return commanders.sort((a, b) => b.won - a.won || b.converted - a.converted || a.lost - b.lost);
}

function tenuresOf(view: VegaView, events: VegaEvent[], zone: Id): Tenure[] {
  const changes = events.flatMap((event): { at_ms: number; from?: Id; to?: Id }[] => {
    if (!("zone" in event) || event.zone !== zone) return [];
    const { at_ms } = event;
    if (event.type === "claimed") return [{ at_ms, from: event.from, to: event.alliance }];
    return event.type === "zone_set" && event.lost_by ? [{ at_ms, from: event.lost_by }] : [];
  });
  const first = changes[0] ? changes[0].from : view.zones[zone]?.owner;
  return [{ at_ms: 0, to: first }, ...changes].flatMap(({ at_ms, to }, index) =>
    to ? { alliance: to, from_ms: at_ms, to_ms: changes[index]?.at_ms } : [],
  );
}

export function chronicleOf(view: VegaView, events: VegaEvent[]): Chronicle {
  const secrets = !!(view.books || view.disclosed);
  const ledger = only(events, "ledger");
  const battles = battlesOf(events);
  const offMap = gamesIn(view).filter(({ zone, status }) => !zone && status === "played");
  const tenures = mapped(view.zones, (zone) => tenuresOf(view, events, zone));
  return {
    ...{ view, secrets, ledger, battles, offMap, tenures },
    story: events.filter((event) =>
      CHANGES.includes(event.type) ? "set" in event : STORY.includes(event.type),
    ),
    commanders: commandersOf(view, events, { battles, offMap }),
    pp: mapped(view.alliances, (id) =>
      ledger.filter(({ account }) => account === `alliance:${id}`),
    ),
  };
}

/** What all collectors produced, or one zone's. */
export function produced({ ledger }: Chronicle, zone?: Id): number {
  const counts = ({ cause, account }: LedgerLine) =>
    cause === "production" && (!zone || account === `zone:${zone}`);
  return total(ledger.filter(counts), ({ by }) => by);
}
