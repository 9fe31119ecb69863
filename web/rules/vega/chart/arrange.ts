// Fits what changes (each zone's plate, its signs and its armies) inside the zone's own cell, so
// that nothing ever overlaps. Sizes are in plate units; a placement scales them to pixels.

import type { Id } from "../../../lib/protocol";
import { campaignTime, DAY } from "../../../lib/time";
import type { Objective } from "../view";
import { amount, heading, renamed } from "../words/own";
import { type Box, fit, least, nth, type Placement, range, rectangle, sum } from "./geometry";
import type { Cell, Layout } from "./layout";
import { armyName, type ChartView, type ChartZone, objectiveOn, present, SPACE } from "./model";
import { ems, ownName } from "./names";

export const CHIP = { width: 58, height: 28, gap: 3 };
/** An army's name beside its chip: its size, and the most ems that it may take. */
export const NAME = { size: 21, most: 24, margin: 8 };
export const PLATE = { width: 124, height: 62 };
export const SIGN = { height: 30, gap: 3 };
export const STAKE_SIZE = 23;
/** A zone's name on a picture: its size, and the width beyond which it is set smaller. */
export const TITLE = { size: 24, most: 150, margin: 8 };
/** Under this scale a full plate cannot be read, and the chart turns compact. */
const SMALLEST_PLATE = 0.46;
/** Under this scale the names of a picture's zones would cost their figures too much. */
const SMALLEST_NAMED = 0.54;
/** More armies in space than this are counted by alliance. */
const MOST_IN_ORBIT = 60;

/** One army, or in a compact chart all those of one alliance. */
export interface Chip extends Placement {
  key: string;
  place: Id;
  alliance: Id;
  armies: Id[];
  counted: boolean;
  width: number;
}

export interface Sign {
  kind:
    | "battle"
    | "recovery"
    | "forecast"
    | "closed"
    | "objective"
    | "name"
    | ChartZone["features"][number];
  width: number;
  x: number;
  /** Of its top. */
  y: number;
}

export interface Plate extends Placement {
  id: Id;
  signs: Sign[];
}

export type Arrangement = ReturnType<typeof arrange>;

type Party = Pick<Chip, "key" | "place" | "alliance" | "armies" | "counted">;

/** A row of things of these widths, centred on 0. */
function abreast(widths: number[], gap: number) {
  let next = (gap - sum(widths.map((width) => width + gap))) / 2;
  return widths.map((width) => {
    next += width + gap;
    return { x: next - width - gap, width };
  });
}

/** An objective's reward and deadline. A club's word would shrink the whole plate. */
export function stakeText({ pp, at_ms, contested }: Objective, compact: boolean): string {
  if (compact) return `${pp}`;
  const reward = renamed.has("pp") ? `+${pp}` : amount("pp", pp);
  return contested ? reward : `${reward} · ${campaignTime(at_ms, DAY)}`;
}

function signsOf(view: ChartView, id: Id, compact: boolean, named: boolean): Sign[] {
  const [zone, battle] = [view.zones[id], view.battles[id]];
  const signs: Omit<Sign, "x" | "y">[] = [];
  const add = (kind: Sign["kind"], width = SIGN.height) => signs.push({ kind, width });
  const stormy = battle?.weather && battle.weather !== "clear";
  if (zone?.closed) add("closed");
  if (battle) add("battle", (compact ? 34 : 80) + (stormy ? 26 : 0));
  // A club's word for the CT is left to the key, unless it is as short.
  const lettered = !compact && heading("ct").length <= 2;
  for (const feature of zone?.features ?? []) add(feature, feature === "ct" && lettered ? 60 : 30);
  if (zone?.recovery && !compact) add("recovery");
  if (zone?.forecast && zone.forecast !== "clear" && !battle?.weather) add("forecast");
  const widths = signs.map(({ width }) => width);
  const row = abreast(widths, SIGN.gap);
  const above = (rows: number) => -PLATE.height / 2 - rows * (SIGN.gap + SIGN.height);
  // These have rows of their own, so that the zone's figures keep their size.
  const alone = (kind: Sign["kind"], width: number) => [{ kind, width, x: -width / 2 }];
  const [name, objective] = [named && zone && ownName(id, zone), objectiveOn(view, id)];
  const rows = [
    name ? alone("name", Math.min(ems(name) * TITLE.size, TITLE.most) + 2 * TITLE.margin) : [],
    signs.map((sign, index) => ({ ...sign, ...nth(row, index) })),
    objective
      ? alone("objective", Math.ceil(36 + ems(stakeText(objective, compact)) * STAKE_SIZE))
      : [],
  ].filter(({ length }) => length);
  return rows.flatMap((each, index) => each.map((sign) => ({ ...sign, y: above(index + 1) })));
}

/** The chips of each place, allies side by side. A marked army always has its own. */
function muster(view: ChartView, compact: boolean, marked: Id[]): Map<Id, Party[]> {
  const rank = (alliance: Id) => view.alliances[alliance]?.index ?? 0;
  const places = new Map<Id, Party[]>();
  const armies = present(view.armies).sort((a, b) => rank(a.alliance) - rank(b.alliance));
  for (const { id, at, alliance } of armies) {
    const counted = compact && !marked.includes(id);
    const key = JSON.stringify(counted ? [at, alliance] : id);
    const parties = places.get(at) ?? [];
    const party = parties.find((other) => other.key === key);
    if (party) party.armies.push(id);
    else places.set(at, [...parties, { key, place: at, alliance, armies: [id], counted }]);
  }
  return places;
}

/** Centred rows of chips of these widths below `top`, the longer rows first. */
function grid(widths: number[], rows: number, top: number, scale: number): Box[] {
  const edge = (row: number) => Math.ceil((row * widths.length) / rows);
  return range(rows).flatMap((row) => {
    const y = top + row * (CHIP.height + CHIP.gap) * scale;
    return abreast(widths.slice(edge(row), edge(row + 1)), CHIP.gap).map(({ x, width }) => ({
      x: x * scale,
      y,
      width: width * scale,
      height: CHIP.height * scale,
    }));
  });
}

const bare = (count: number) => range(count).map(() => CHIP.width);

function plateBoxes(signs: Sign[], compact: boolean): Box[] {
  const { height } = PLATE;
  const width = compact ? height : PLATE.width;
  // The plate's ends are round: two boxes follow them more closely than one.
  return [
    { x: -width / 2, y: -height / 4, width, height: height / 2 },
    { x: -width / 2 + height / 5, y: -height / 2, width: width - height / 2.5, height },
    ...signs.map(({ x, y, width }) => ({ x, y, width, height: SIGN.height })),
  ];
}

const fitIn = (cell: Cell, boxes: Box[], most: number) =>
  fit(cell.polygon, boxes, cell.room * 0.07, most, cell.anchor);

/** Blocks of chips under the plate, and for several also beside it. */
function blocks(plate: Box[], count: number, scale: number): Box[][] {
  const square = Math.ceil(Math.sqrt(count) / 1.2);
  const shapes = range(4)
    .map((more) => square - 1 + more)
    .filter((rows) => rows > 0 && rows <= count);
  const under = shapes.map((rows) => grid(bare(count), rows, PLATE.height / 2 + CHIP.gap, scale));
  if (count < 2) return under;
  const edge = Math.max(...plate.map(({ x, width }) => x + width)) + CHIP.gap;
  const beside = shapes.slice(-2).map((rows) => {
    const boxes = grid(bare(count), rows, (-rows * (CHIP.height + CHIP.gap) * scale) / 2, scale);
    return boxes.map((box) => ({ ...box, x: box.x - nth(boxes, 0).x + edge }));
  });
  return [...under, ...beside];
}

/** The block that lets everything be largest; a crowd shrinks more than its table's number. */
function furnish(cell: Cell, plate: Box[], count: number, most: number) {
  const options = (count > 4 ? [1, 0.8, 0.6] : [1]).flatMap((scale) =>
    (count ? blocks(plate, count, scale) : [[]]).map((boxes) => {
      const at = fitIn(cell, [...plate, ...boxes], most);
      return { at, boxes, merit: at.scale * scale ** 0.6 };
    }),
  );
  return least(options, ({ merit }) => -merit);
}

const furnished = new WeakMap<Cell, { key: string; result: ReturnType<typeof furnish> }>();

/** Most changes touch one zone or two: the others keep their last answer. */
function furnishOnce(cell: Cell, plate: Box[], count: number, most: number) {
  const key = JSON.stringify([plate, count, most]);
  const last = furnished.get(cell);
  const result = last?.key === key ? last.result : furnish(cell, plate, count, most);
  furnished.set(cell, { key, result });
  return result;
}

function seat(parties: Party[], boxes: Box[], at: Placement): Chip[] {
  return parties.map((party, index) => {
    const box = nth(boxes, index);
    return {
      ...party,
      x: at.x + (box.x + box.width / 2) * at.scale,
      y: at.y + (box.y + box.height / 2) * at.scale,
      scale: (box.height / CHIP.height) * at.scale,
      width: Math.round((box.width / box.height) * CHIP.height),
    };
  });
}

/** The width that the word "space" takes at the left of its band. */
export const spaceHeading = (space: Box) => Math.min(space.height * 1.7, space.width * 0.22);

/** Armies in orbit show their whole names for as long as there is room. */
function orbit(view: ChartView, space: Box, parties: Party[], most: number): Chip[] {
  if (!parties.length) return [];
  const heading = spaceHeading(space);
  const width = space.width - heading - space.height * 0.15;
  const band = rectangle({ ...space, x: space.x + heading, width });
  const named = parties.map(({ armies: [id = ""] }) => {
    const length = Math.min(ems(armyName(view, id)), NAME.most);
    return Math.ceil(CHIP.width + 2 * NAME.margin + length * NAME.size);
  });
  const plain = bare(parties.length);
  const options = (parties.some(({ counted }) => counted) ? [plain] : [named, plain]).flatMap(
    (widths) =>
      range(Math.min(parties.length, 6)).map((extra) => {
        const boxes = grid(widths, extra + 1, 0, 1);
        const at = fit(band, boxes, space.height * 0.09, Math.max(most, 0.8, space.height / 90));
        return { at, boxes, merit: at.scale * (widths === named ? 1.2 : 1) };
      }),
  );
  const { at, boxes } = least(options, ({ merit }) => -merit);
  return seat(parties, boxes, at);
}

const usual = new WeakMap<Layout, number[]>();

/** One scale for the whole chart, full and compact: what a middling zone with two armies allows. */
function usualScales(layout: Layout): number[] {
  const cells = layout.worlds.flatMap((world) => world.cells);
  const side = Math.sqrt(layout.width * layout.height);
  // Plates may cover a planet, but a picture is there to be seen.
  const pictured = layout.worlds.every((world) => "frame" in world);
  const most = pictured ? Math.max(0.65, side / 1030) : Math.max(1.3, side / 650);
  const median = (boxes: Box[]) =>
    cells.map((cell) => fitIn(cell, boxes, most).scale).sort((a, b) => a - b)[cells.length >> 1];
  const scales =
    usual.get(layout) ??
    [false, true].map(
      (compact) =>
        median([...plateBoxes([], compact), ...grid(bare(compact ? 1 : 2), 1, 34, 1)]) ?? 1,
    );
  usual.set(layout, scales);
  return scales;
}

export function arrange(
  view: ChartView,
  layout: Layout,
  small = false,
  marked: Id[] = [],
  sparse = false,
) {
  const scales = usualScales(layout);
  const compact = small || nth(scales, 0) < SMALLEST_PLATE;
  const most = nth(scales, compact ? 1 : 0);
  const named = !compact && most >= SMALLEST_NAMED;
  const places = muster(view, compact, marked);
  const fleet = present(view.armies).filter(({ at }) => at === SPACE).length;
  const inSpace = muster(view, small || fleet > MOST_IN_ORBIT, marked).get(SPACE) ?? [];
  const plates: Plate[] = [];
  const chips = orbit(view, layout.space, inSpace, most);
  for (const cell of layout.worlds.flatMap((world) => world.cells)) {
    const signs = signsOf(view, cell.id, compact, named && !!cell.anchor);
    const parties = places.get(cell.id)?.filter(({ counted }) => !(sparse && counted)) ?? [];
    const { at, boxes } = furnishOnce(cell, plateBoxes(signs, compact), parties.length, most);
    plates.push({ ...at, id: cell.id, signs });
    chips.push(...seat(parties, boxes, at));
  }
  return { compact, plates, chips };
}
