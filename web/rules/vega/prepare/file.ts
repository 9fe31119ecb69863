// The campaign file, and the edits that touch several parts of it. Each changes the file in place.

import type { VegaFile } from "wire/vega";
import { newKey } from "../../../lib/api";
import { saveFile } from "../../../lib/files";
import type { Id } from "../../../lib/protocol";

export type Zone = VegaFile["zones"][number];
export type Alliance = VegaFile["alliances"][number];
export type Army = VegaFile["armies"][number];
export type Planet = VegaFile["planets"][number];
export type Named = Pick<Planet, "id" | "name">;
export type Objective = NonNullable<VegaFile["objectives"]>[number];
export type FileSettings = NonNullable<VegaFile["settings"]>;

export const RULESET = "vega";

export const sizesOf = ({ zones, planets, armies, alliances }: VegaFile) => ({
  tables: zones.length,
  planets: planets.length,
  armies: armies.length,
  alliances: alliances.length,
});

/** Every copy, and so every step of Undo, shares the pictures' bytes. */
export const copyOf = ({ pictures, ...rest }: VegaFile): VegaFile => ({
  ...JSON.parse(JSON.stringify(rest)),
  ...(pictures && { pictures: { ...pictures } }),
});

export function freeId(things: Named[], prefix: string): Id {
  const taken = new Set(things.map(({ id }) => id));
  let number = 1;
  while (taken.has(`${prefix}${number}`)) number++;
  return `${prefix}${number}`;
}

/** One that no other organiser gives at the same moment, and no removed player's card has. */
export const newId = (prefix: string): Id => `${prefix}-${newKey().slice(0, 6)}`;

export function download(file: VegaFile): void {
  saveFile(file.name, "json", new Blob([`${JSON.stringify(file, null, 2)}\n`]));
}

// ── The map ──

export const tableName = (id: Id) => `Table ${id}`;

/** A border may be listed on either side. */
function borders(a: Zone, b: Zone): boolean {
  return !!(a.adjacent?.includes(b.id) || b.adjacent?.includes(a.id));
}

function unlist(zone: Zone, id: Id): void {
  zone.adjacent &&= zone.adjacent.filter((other) => other !== id);
}

export function toggleBorder(file: VegaFile, zone: Zone, id: Id): void {
  const other = file.zones.find((each) => each.id === id);
  if (!other || other === zone) return;
  if (borders(zone, other)) {
    unlist(zone, id);
    unlist(other, zone.id);
  } else {
    zone.adjacent = [...(zone.adjacent ?? []), id];
  }
}

/** A zone arrives beside the planet's last one, so that it is not born cut off. */
export function moveZone(file: VegaFile, zone: Zone, planet: Id): void {
  const there = file.zones.filter((other) => other.planet === planet && other !== zone);
  for (const other of file.zones) unlist(other, zone.id);
  delete zone.x;
  delete zone.y;
  Object.assign(zone, { planet, adjacent: there.slice(-1).map(({ id }) => id) });
}

export function addZone(file: VegaFile, planet: Id): Zone {
  const id = freeId(file.zones, "");
  const zone = { id, name: tableName(id), planet, yield: 3 };
  moveZone(file, zone, planet);
  file.zones.push(zone);
  return zone;
}

export function renumberZone(file: VegaFile, zone: Zone, id: Id): void {
  for (const other of file.zones) {
    other.adjacent &&= other.adjacent.map((listed) => (listed === zone.id ? id : listed));
  }
  for (const army of file.armies) if (army.at === zone.id) army.at = id;
  for (const { at } of storyOf(file)) if (at.zone === zone.id) at.zone = id;
  if (zone.name === tableName(zone.id)) zone.name = tableName(id);
  zone.id = id;
}

/** Sends back to space the armies whose starting zone is no longer their alliance's. */
export function settleStarts(file: VegaFile): void {
  const owners = new Map(file.zones.map(({ id, owner }) => [id, owner]));
  for (const army of file.armies) if (owners.get(army.at ?? "") !== army.alliance) delete army.at;
}

/** Whatever of the story is tied to a table, each with the record that names it. */
function storyOf({ objectives = [], timetable = [] }: VegaFile) {
  const told = (
    list: "objectives" | "timetable",
    item: { title?: string },
    at: { zone?: unknown },
  ) =>
    typeof at.zone === "string" ? [{ list, item, at, name: item.title ?? tableName(at.zone) }] : [];
  return [
    ...objectives.flatMap((objective) => told("objectives", objective, objective)),
    ...timetable.flatMap((entry) => told("timetable", entry, entry.command)),
  ];
}

/** An entry names an objective by its place in the list. Gives the entries that go with them. */
export function dropObjectives(file: VegaFile, doomed: (one: Objective, index: number) => boolean) {
  const before = file.objectives ?? [];
  const kept = before.filter((one, index) => !doomed(one, index));
  const loose = (file.timetable ?? []).flatMap((entry) => {
    const command: { objective?: unknown } = entry.command;
    const named = before[Number(command.objective) - 1];
    if (named) command.objective = `${kept.indexOf(named) + 1}`;
    if (!named || kept.includes(named)) return [];
    return { list: "timetable", item: entry, name: entry.title ?? named.title };
  });
  file.objectives &&= kept;
  file.timetable &&= file.timetable.filter((entry) => !loose.some(({ item }) => item === entry));
  return loose;
}

/** A table's number may be given to another, which must not inherit its story. */
export function dropLooseStory(file: VegaFile) {
  const loose = storyOf(file).filter(({ at }) => !file.zones.some(({ id }) => id === at.zone));
  const stays = (one: object) => !loose.some(({ item }) => item === one);
  file.timetable &&= file.timetable.filter(stays);
  return [...loose, ...dropObjectives(file, (objective) => !stays(objective))];
}

export function removeZones(file: VegaFile, doomed: (zone: Zone) => boolean): void {
  for (const { id } of file.zones.filter(doomed)) for (const zone of file.zones) unlist(zone, id);
  file.zones = file.zones.filter((zone) => !doomed(zone));
}

export function removePlanet(file: VegaFile, id: Id): void {
  removeZones(file, ({ planet }) => planet === id);
  file.planets = file.planets.filter((planet) => planet.id !== id);
}

// ── The forces ──

/** The first of those that have the fewest armies. There must be one. */
export function smallestOf(alliances: Id[], armies: Army[]): Id {
  const size = (id: Id) => armies.filter(({ alliance }) => alliance === id).length;
  return alliances.reduce((a, b) => (size(b) < size(a) ? b : a));
}

/** Its armies and starting tables go to `heir`. With none, the armies go too. */
export function removeAlliance(file: VegaFile, id: Id, heir?: Id): void {
  file.alliances = file.alliances.filter((alliance) => alliance.id !== id);
  for (const army of file.armies) if (heir && army.alliance === id) army.alliance = heir;
  file.armies = file.armies.filter(({ alliance }) => alliance !== id);
  for (const zone of file.zones) if (zone.owner === id) zone.owner = heir;
}

// ── What an edit costs ──

/** What `after` has lost of the organiser's work in `before`. */
export function tollOf(before: VegaFile, after: VegaFile) {
  const now = <T extends Named>(list: T[], { id }: T) => list.find((other) => other.id === id);
  const landed = (army?: Army) => !!army?.at && army.at !== "space";
  const left = before.armies.filter((army) => now(after.armies, army));
  return {
    gone: before.armies.filter((army) => !left.includes(army)),
    displaced: left.filter((army) => landed(army) && !landed(now(after.armies, army))),
    dissolved: before.alliances.filter((alliance) => !now(after.alliances, alliance)),
  };
}
