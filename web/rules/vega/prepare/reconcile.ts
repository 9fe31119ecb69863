// Two organisers' edits of one campaign file, put together so that it names nothing that is not there.

import type { VegaFile } from "wire/vega";
import { type Clash, type Merged, merge, same } from "../../../lib/organiser/three-way";
import type { Id } from "../../../lib/protocol";
import { copyOf, dropLooseStory, freeId, type Named, renumberZone, type Zone } from "./file";
import { settlePictures } from "./pictures/file";

const withId = <T extends Named>(list: T[], id?: Id) => list.find((item) => item.id === id);

function renumber(file: VegaFile, from: Id, to: Id): void {
  const zone = withId(file.zones, from);
  if (zone) renumberZone(file, zone, to);
}

/** A table's id is its number, so one that `side` has renumbered would pass for another table. */
function followNumbers(base: VegaFile, side: VegaFile, other: VegaFile): void {
  const gone = base.zones.filter(({ id }) => !withId(side.zones, id));
  for (const zone of side.zones.filter(({ id }) => !withId(base.zones, id))) {
    const alike = (old: Zone) =>
      [old.planet === zone.planet, old.yield === zone.yield, old.name === zone.name].concat(
        same(old.adjacent, zone.adjacent),
        base.zones.indexOf(old) === side.zones.indexOf(zone),
      );
    const place = gone.findIndex((old) => alike(old).filter(Boolean).length >= 3);
    if (place < 0 || withId(other.zones, zone.id)) continue;
    for (const { id } of gone.splice(place, 1)) {
      renumber(base, id, zone.id);
      renumber(other, id, zone.id);
    }
  }
}

/** Both have added a table, and given it the same number. */
function partNewTables(base: VegaFile, mine: VegaFile, theirs: VegaFile): Clash[] {
  return mine.zones.flatMap((zone) => {
    const { id } = zone;
    const twin = !withId(base.zones, id) && withId(theirs.zones, id);
    if (!twin || same(twin, zone)) return [];
    renumberZone(mine, zone, freeId([...base.zones, ...mine.zones, ...theirs.zones], ""));
    return { path: ["zones", zone.id, "id"], mine: id, theirs: zone.id };
  });
}

/** A planet or an alliance that one has removed stays, if the other has put something in it. */
function keepWhatIsUsed(file: VegaFile, sides: VegaFile[]): Clash[] {
  const keep = (list: "planets" | "alliances", id?: Id) => {
    const things: Named[] = file[list];
    const lost = withId(things, id)
      ? undefined
      : withId(
          sides.flatMap((it): Named[] => it[list]),
          id,
        );
    if (!lost) return [];
    things.push(lost);
    return [{ path: [list, lost.id], theirs: lost }];
  };
  return [
    ...file.zones.flatMap(({ planet }) => keep("planets", planet)),
    ...file.zones.flatMap(({ owner }) => keep("alliances", owner)),
    ...file.armies.flatMap(({ alliance }) => keep("alliances", alliance)),
  ];
}

/** What one has tied to a table that the other has removed, or moved to another planet. */
function cutLooseEnds(file: VegaFile): Clash[] {
  const clashes: Clash[] = [];
  for (const zone of file.zones) {
    const loose = zone.adjacent?.filter((id) => withId(file.zones, id)?.planet !== zone.planet);
    for (const id of loose ?? []) clashes.push({ path: ["zones", zone.id, "adjacent"], mine: id });
    zone.adjacent &&= zone.adjacent.filter((id) => !loose?.includes(id));
  }
  for (const army of file.armies) {
    if (!army.at || army.at === "space" || withId(file.zones, army.at)) continue;
    clashes.push({ path: ["armies", army.id, "at"], mine: army.at });
    delete army.at;
  }
  for (const { list, name } of dropLooseStory(file)) clashes.push({ path: [list], mine: name });
  return clashes;
}

export function reconcile(...sides: [VegaFile, VegaFile, VegaFile]): Merged<VegaFile> {
  if (same(sides[0], sides[1])) return { value: sides[2], clashes: [] };
  if (same(sides[0], sides[2])) return { value: sides[1], clashes: [] };
  const [base, mine, theirs] = [copyOf(sides[0]), copyOf(sides[1]), copyOf(sides[2])];
  followNumbers(base, theirs, mine);
  followNumbers(base, mine, theirs);
  const parted = partNewTables(base, mine, theirs);
  // Removing the last picture is no clash with adding another.
  for (const side of [base, mine, theirs]) side.pictures ??= {};
  const merged = merge(base, mine, theirs);
  const { value } = merged;
  const kept = keepWhatIsUsed(value, [theirs, mine]);
  settlePictures(value, [theirs, mine, base]);
  // A picture's bytes say nothing to a reader, and storage has no room for them.
  const clashes = merged.clashes.flatMap((clash) => {
    if (clash.path[0] !== "pictures") return clash;
    return clash.mine && clash.theirs ? { path: ["pictures"], mine: "", theirs: "" } : [];
  });
  return { value, clashes: [...parted, ...clashes, ...kept, ...cutLooseEnds(value)] };
}
