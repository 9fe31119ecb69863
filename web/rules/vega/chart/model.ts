// What the chart needs to know. Any VegaView fits, and `fromFile` makes one from a campaign file.
import type { VegaFile } from "wire/vega";
import type { Picture } from "../../../lib/pictures";
import type { Id } from "../../../lib/protocol";
import type {
  Alliance,
  Army,
  Battle,
  Feature,
  Objective,
  Planet,
  Settings,
  VegaView,
  Zone,
} from "../view";

export const SPACE = "space";
export const FEATURES: Feature[] = ["ct", "spaceport", "comms", "weather"];

export type ChartAlliance = Pick<Alliance, "index" | "name" | "colour"> & { emblem?: Picture };
export type ChartPlanet = Omit<Planet, "picture"> & { picture?: Picture };
export type ChartZone = Omit<Zone, "reach" | "armies">;
export type ChartArmy = Pick<
  Army,
  "index" | "name" | "title" | "alliance" | "at" | "retired" | "away"
>;
export type ChartBattle = Pick<Battle, "phase" | "attacker" | "defender" | "weather">;

export interface ChartView {
  alliances: Record<Id, ChartAlliance>;
  planets: Record<Id, ChartPlanet>;
  zones: Record<Id, ChartZone>;
  armies: Record<Id, ChartArmy>;
  battles: Record<Id, ChartBattle>;
  objectives?: Record<Id, Objective>;
  settings: { period_s: number; planet_bonus: number };
}

/** A record's members in the campaign file's order. */
export function inOrder<T extends { index: number }>(record: Record<Id, T>): (T & { id: Id })[] {
  return Object.entries(record)
    .map(([id, item]) => ({ ...item, id }))
    .sort((a, b) => a.index - b.index);
}

/** The alliances, the best first. */
export const ranked = ({ alliances }: Pick<VegaView, "alliances">) =>
  inOrder(alliances).sort((a, b) => a.rank - b.rank);

export const zonesOf = ({ zones }: VegaView, alliance: Id) =>
  Object.values(zones).filter(({ owner }) => owner === alliance).length;

/** Those of `ids` whose turn will not be skipped, as things stand. */
export const playing = ({ armies }: Pick<VegaView, "armies">, ids: Id[]) =>
  ids.filter((id) => !armies[id]?.engaged && !armies[id]?.retired && !armies[id]?.away);

/** The round's order with each army's place in it. A long one keeps to those about to play, and `own`. */
export function aroundTurn({ order, turn = "" }: VegaView["round"], own?: Id) {
  const first = Math.max(0, order.indexOf(turn) - 2);
  const near = (place: number) => order.length <= 60 || (place >= first && place < first + 32);
  return [...order.entries()].filter(([place, id]) => near(place) || id === own);
}

/** The zone's next one. */
export const objectiveOn = ({ objectives = {} }: Pick<ChartView, "objectives">, id: Id) =>
  inOrder(objectives)
    .sort((a, b) => a.at_ms - b.at_ms)
    .find(({ zone }) => zone === id);

/** With so many tables, the whole map has no room for armies or for a finger. */
export const isVast = ({ zones }: Pick<ChartView, "zones">) => Object.keys(zones).length > 60;

export const isPaced = ({ round_every_s, battle_s, wait_s, season }: Settings) =>
  !season && round_every_s + battle_s + wait_s > 0;

export const afield = <T extends ChartArmy>(armies: Record<Id, T>) =>
  inOrder(armies).filter((army) => !army.retired);

/** Those whose players are in the hall. */
export const present = <T extends ChartArmy>(armies: Record<Id, T>) =>
  afield(armies).filter((army) => !army.away);

// A correction can take away what an old line speaks of; its id then stands for it.
export const armyName = ({ armies }: Pick<ChartView, "armies">, id: Id) =>
  armies[id]?.title ?? armies[id]?.name ?? id;

function byId<T extends { id: Id }, Defaults>(items: T[], defaults: Defaults) {
  return Object.fromEntries(
    items.map((item, index) => [item.id, { ...defaults, name: item.id, ...item, index }]),
  );
}

/** The file may be half written: what refers to nothing is left out of the drawing. */
export function fromFile(file: VegaFile): ChartView {
  return {
    alliances: byId(
      file.alliances.map((each) => ({ ...each, emblem: undefined })),
      {},
    ),
    planets: byId(
      file.planets.map((each) => ({ ...each, picture: undefined })),
      {},
    ),
    zones: byId(file.zones, { adjacent: [], features: [], stock: 0 }),
    armies: byId(file.armies, { at: SPACE }),
    battles: {},
    objectives: Object.fromEntries(
      (file.objectives ?? []).map((each, index) => [index, { ...each, index }]),
    ),
    settings: { period_s: 0, planet_bonus: 0, ...file.settings },
  };
}
