// The file's pictures, and its zones' places on them. Each edit changes the file in place.

import type { VegaFile } from "wire/vega";
import type { Id } from "../../../../lib/protocol";
import { addZone, newId, toggleBorder, type Zone } from "../file";

/** In thousandths of the picture. */
export type Spot = { x: number; y: number };
export const SCALE = 1000;

export const isPlaced = <Z extends Partial<Spot>>(zone: Z): zone is Z & Spot =>
  zone.x !== undefined && zone.y !== undefined;

export const zonesOn = ({ zones }: VegaFile, id: Id) => zones.filter(({ planet }) => planet === id);

/** Each planet and alliance, with the id of its picture. */
export const bearersOf = ({ planets, alliances }: VegaFile) => [
  ...planets.map(({ name, picture }) => ({ name, picture })),
  ...alliances.map(({ name, emblem }) => ({ name, picture: emblem })),
];

const usedIn = (file: VegaFile) => bearersOf(file).flatMap(({ picture }) => picture ?? []);

/** Other bytes get another id, so that a merge never has two pictures under one. */
export function addPicture(file: VegaFile, bytes: string): Id {
  const id = newId("picture");
  file.pictures = { ...file.pictures, [id]: bytes };
  return id;
}

/** A picture goes with its last use, and comes back from one of `earlier` if it is used again. */
export function settlePictures(file: VegaFile, earlier: VegaFile[]): void {
  const [pictures, used] = [{ ...file.pictures }, usedIn(file)];
  for (const id of earlier.flatMap(usedIn)) if (!used.includes(id)) delete pictures[id];
  for (const id of used) {
    const bytes = [file, ...earlier].map((side) => side.pictures?.[id]).find(Boolean);
    if (bytes) pictures[id] = bytes;
  }
  if (Object.keys(pictures).length > 0) file.pictures = pictures;
  else delete file.pictures;
}

const ONE_PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";

/** For the server's tools, which are asked often and look at no picture. */
export const lightened = (file: VegaFile): VegaFile => ({
  ...file,
  pictures:
    file.pictures && Object.fromEntries(Object.keys(file.pictures).map((id) => [id, ONE_PIXEL])),
});

/** `shape` is the picture's width over its height. */
const squareOfGap = (a: Spot, b: Spot, shape: number) =>
  ((a.x - b.x) * shape) ** 2 + (a.y - b.y) ** 2;

/** It borders the nearest zone, so that it is not born cut off. */
export function addZoneAt(file: VegaFile, planet: Id, spot: Spot, shape: number): void {
  const [nearest] = zonesOn(file, planet)
    .filter(isPlaced)
    .sort((a, b) => squareOfGap(a, spot, shape) - squareOfGap(b, spot, shape));
  Object.assign(addZone(file, planet), spot, nearest && { adjacent: [nearest.id] });
}

/**
 * Two placed zones border each other if no third lies in the circle between them (a Gabriel graph).
 * No two such borders cross, and no zone is cut off.
 */
export function guessBorders(file: VegaFile, planet: Id, shape: number): void {
  const placed = zonesOn(file, planet).filter(isPlaced);
  const gap = (a: Spot, b: Spot) => squareOfGap(a, b, shape);
  const near = (a: Zone & Spot, b: Zone & Spot) =>
    !placed.some(
      (c) => c !== a && c !== b && gap(a, c) + gap(c, b) <= gap(a, b) && gap(a, c) * gap(c, b) > 0,
    );
  for (const [index, zone] of placed.entries()) {
    const unplaced = zone.adjacent?.filter((id) => !placed.some((other) => other.id === id)) ?? [];
    const guessed = placed.slice(0, index).filter((other) => near(zone, other));
    zone.adjacent = [...unplaced, ...guessed.map(({ id }) => id)];
  }
}

/** Into the first that has a picture. Each of the others gets a border with it, and loses its places. */
export function joinPlanets(file: VegaFile): void {
  const whole = file.planets.find(({ picture }) => picture) ?? file.planets[0];
  if (!whole) return;
  for (const { id } of file.planets.filter((planet) => planet !== whole)) {
    const [joining, last] = [zonesOn(file, id), zonesOn(file, whole.id).at(-1)];
    if (joining[0] && last) toggleBorder(file, joining[0], last.id);
    for (const zone of joining)
      Object.assign(zone, { planet: whole.id, x: undefined, y: undefined });
  }
  file.planets = [whole];
}
