// The map's layout, on generated campaigns: what is drawn is true, and nothing overlaps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { picturedCampaign } from "../support/pictured.mjs";
import { importFromWeb } from "../support/web-modules.mjs";

const modules = ["geometry", "layout", "arrange", "model", "names", "sheet"];
const chart = await importFromWeb(
  "rules/common/colour",
  ...modules.map((name) => `rules/vega/chart/${name}`),
);
const { arrange, CHIP, dice, distance, fromFile, outline, PLATE, range, SIGN } = chart;
const layOut = (shape, size) => chart.layOut(shape, size, chart.layPictures);

const HALL = JSON.parse(readFileSync(new URL("../fixtures/hall.json", import.meta.url), "utf8"));
const WALL = { width: 1450, height: 1000 };
const SIZES = [
  WALL,
  { width: 360, height: 480 },
  { width: 3000, height: 500 },
  { width: 700, height: 1500 },
];

/** Adjacency is random, listed one way only, and often not planar or not connected. */
function generate(seed, sizes) {
  const roll = dice(seed);
  const pick = (count) => Math.floor(roll() * count);
  const zones = sizes.flatMap((size, planet) =>
    range(size).map((zone) => ({
      id: `${planet}.${zone}`,
      planet: `p${planet}`,
      adjacent: range(zone ? pick(4) : 0).map(() => `${planet}.${Math.max(0, zone - 1 - pick(6))}`),
      features: ["ct", "spaceport", "comms", "weather"].filter(() => roll() < 0.15),
    })),
  );
  const somewhere = () => zones[pick(zones.length)]?.id ?? "space";
  const crowded = somewhere();
  const place = () => [crowded, "space", somewhere(), somewhere()][pick(4)];
  const view = fromFile({
    alliances: range(4).map((index) => ({ id: `a${index}` })),
    planets: sizes.map((_, index) => ({ id: `p${index}` })),
    zones,
    armies: range(pick(60)).map((index) => ({
      id: `x${index}`,
      alliance: `a${pick(4)}`,
      at: place(),
    })),
  });
  view.battles[crowded] = {
    phase: "fighting",
    attacker: "a0",
    defender: "a1",
    weather: "em_storm",
  };
  return view;
}

const sides = (polygon) =>
  polygon.map((from, index) => [from, polygon[(index + 1) % polygon.length]]);
const depth = ([a, b], { x, y }) =>
  ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / distance(a, b);
const holds = (polygon, point) =>
  sides(polygon).every((side) => distance(...side) < 1e-6 || depth(side, point) > -1e-4);
const pair = (ids) => [...ids].sort().join(" ");
const pairsOf = (items) => items.flatMap((a, index) => items.slice(0, index).map((b) => [a, b]));
const area = (polygon) => chart.sum(sides(polygon).map(([a, b]) => a.x * b.y - b.x * a.y)) / 2;

function assertTruthful(view, world) {
  const cells = new Map(world.cells.map((cell) => [cell.id, cell.polygon]));
  const adjacent = [...cells.keys()].flatMap((id) =>
    view.zones[id].adjacent.map((other) => pair([id, other])),
  );
  const ways = [...world.borders.filter(({ open }) => open), ...world.links];
  assert.deepEqual(new Set(ways.map(({ zones }) => pair(zones))), new Set(adjacent));
  for (const { zones, open, from, to } of world.borders) {
    assert.equal(open, adjacent.includes(pair(zones)));
    assert.ok(zones.every((id) => holds(cells.get(id), from) && holds(cells.get(id), to)));
  }
  for (const { zones, from, to } of world.links) {
    assert.ok(holds(cells.get(zones[0]), from) && holds(cells.get(zones[1]), to), `link ${zones}`);
  }
  // Every edge that is not on the rim is drawn, as a border or as a wall, for both its cells.
  const length = (edges) => chart.sum(edges.map((edge) => distance(...edge)));
  const inland = [...cells.values()].flatMap(sides).filter(([from]) => from.across >= 0);
  assert.ok(
    Math.abs(length(inland) - 2 * length(world.borders.map(({ from, to }) => [from, to]))) < 0.1,
  );
  const covered = chart.sum([...cells.values()].map(area)) / (Math.PI * world.r ** 2);
  assert.ok(!cells.size || Math.abs(covered - 1) < 0.005, "the cells tile the disc");
}

function assertPacked({ worlds, width, space }) {
  const reach = (world) => world.r + world.lettering - 1e-6;
  for (const [a, b] of pairsOf(worlds)) assert.ok(distance(a, b) >= reach(a) + reach(b));
  for (const world of worlds) {
    assert.ok(world.r > 0);
    assert.ok(Math.min(world.x, world.y, width - world.x, space.y - world.y) >= reach(world));
  }
}

const scaled = (at, x, y, width, height) => ({
  x: at.x + x * at.scale,
  y: at.y + y * at.scale,
  width: width * at.scale,
  height: height * at.scale,
});
const chipBox = (chip) => scaled(chip, -chip.width / 2, -CHIP.height / 2, chip.width, CHIP.height);
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The plate without its round ends, and its signs. */
function plateBoxes(plate, compact) {
  const width = (compact ? PLATE.height : PLATE.width) - PLATE.height / 2;
  const top = -PLATE.height / 2;
  const signs = plate.signs.map((sign) => scaled(plate, sign.x, sign.y, sign.width, SIGN.height));
  return [scaled(plate, -width / 2, top, width, PLATE.height), ...signs];
}

function assertArranged(view, layout, small) {
  const { plates, chips, compact } = arrange(view, layout, small, ["x0"]);
  const space = { id: "space", polygon: chart.rectangle(layout.space) };
  for (const { id, polygon } of [space, ...layout.worlds.flatMap((world) => world.cells)]) {
    const here = chips.filter((chip) => chip.place === id);
    const armies = Object.keys(view.armies).filter((army) => view.armies[army].at === id);
    assert.deepEqual(here.flatMap((chip) => chip.armies).sort(), armies.sort());
    const plate =
      id === "space"
        ? []
        : plateBoxes(
            plates.find((plate) => plate.id === id),
            compact,
          );
    const boxes = [...plate, ...here.map(chipBox)];
    for (const box of boxes) {
      assert.ok(
        box.width > 0 && chart.rectangle(box).every((corner) => holds(polygon, corner)),
        id,
      );
    }
    for (const [a, b] of pairsOf(boxes)) assert.ok(!overlap(a, b), `overlap on ${id}`);
  }
}

function check(view, size) {
  const layout = layOut(outline(view), size);
  const drawn = layout.worlds.flatMap((world) => world.cells.map(({ id }) => id));
  assert.deepEqual(drawn.sort(), Object.keys(view.zones).sort());
  assertPacked(layout);
  for (const world of layout.worlds) assertTruthful(view, world);
  for (const small of [false, true]) assertArranged(view, layout, small);
  return layout;
}

test("borders and links are the adjacency, and nothing overlaps, on generated maps", () => {
  for (const seed of range(20)) {
    const roll = dice(seed);
    const sizes = range(1 + (seed % 13)).map(() => 1 + Math.floor(roll() ** 2 * 10));
    assert.doesNotThrow(
      () => check(generate(seed, sizes), SIZES[seed % SIZES.length]),
      `seed ${seed}`,
    );
  }
});

test("the same holds from no planet to 500 zones", () => {
  for (const sizes of [[], [0], [1], [2, 0], [100], [500], range(125).map(() => 4)]) {
    check(generate(1, sizes), WALL);
  }
});

test("a full hall is drawn large, with no link and with every army's own chip", () => {
  const view = fromFile(HALL);
  const layout = check(view, WALL);
  assert.deepEqual(
    layout.worlds.flatMap(({ links }) => links),
    [],
  );
  const { plates, chips, compact } = arrange(view, layout);
  assert.equal(compact, false);
  assert.equal(chips.length, 36);
  assert.ok([...plates, ...chips].every(({ scale }) => scale > 0.85));
});

/** Gives planets pictures of any shape, with zones scattered, heaped, on the edge or not placed. */
function paint(view, seed) {
  const roll = dice(seed);
  const shapes = [[3, 2], undefined, [1, 1], [1, 3], [40, 1]];
  for (const planet of Object.values(view.planets)) {
    const [width, height] = shapes[(seed + planet.index) % shapes.length] ?? [];
    if (width) planet.picture = { digest: "d", width, height };
  }
  for (const zone of Object.values(view.zones)) {
    const scattered = { x: roll() * 1000, y: roll() * 1000 };
    const places = [scattered, scattered, { x: 500, y: 500 }, { x: 0, y: 1000 }, {}];
    Object.assign(zone, places[Math.floor(roll() * (4 + (seed % 2)))]);
  }
  return view;
}

function boundsOf({ frame, tray = frame, x, y, r }) {
  return frame
    ? { ...frame, height: tray.y + tray.height - frame.y }
    : chart.centred(r * 1.4, r * 1.4, x, y);
}

function assertUnrolled(view, { frame, tray, cells, roads }) {
  const waiting = cells.filter(({ id }) => view.zones[id].x === undefined);
  for (const cell of cells) {
    const home = chart.rectangle(waiting.includes(cell) ? tray : frame);
    assert.ok(
      cell.polygon.every((corner) => holds(home, corner)),
      cell.id,
    );
  }
  for (const [a, b] of pairsOf(cells)) assert.ok(!a.polygon.some((at) => holds(b.polygon, at)));
  const joined = cells.filter((cell) => waiting.length <= 3 || !waiting.includes(cell));
  const adjacent = joined.flatMap(({ id }) =>
    joined.flatMap((other) =>
      view.zones[id].adjacent.includes(other.id) ? pair([id, other.id]) : [],
    ),
  );
  assert.deepEqual(roads.map(({ zones }) => pair(zones)).sort(), [...new Set(adjacent)].sort());
}

test("on pictures of any shape, roads are the adjacency and nothing overlaps", () => {
  for (const seed of range(12)) {
    const sizes = [[37], [9, 4, 0, 1, 6], [2, 12]][seed % 3];
    const view = paint(generate(seed, sizes), seed);
    const layout = layOut(outline(view), SIZES[Math.floor(seed / 3)]);
    const sky = chart.rectangle({ x: 0, y: 0, width: layout.width, height: layout.space.y });
    const bounds = layout.worlds.map(boundsOf);
    assert.ok(bounds.flatMap(chart.rectangle).every((corner) => holds(sky, corner)));
    assert.ok(!pairsOf(bounds).some(([a, b]) => overlap(a, b)), `seed ${seed}`);
    assert.equal(layout.worlds.flatMap(({ cells }) => cells).length, chart.sum(sizes));
    for (const sheet of layout.worlds.filter(({ frame }) => frame)) assertUnrolled(view, sheet);
    assertArranged(view, layout, false);
  }
});

test("37 territories stand at their places in full, and a heap of them is spread out", () => {
  const view = fromFile(picturedCampaign());
  view.planets.marches.picture = { digest: "d", width: 3, height: 2 };
  const draw = () => {
    const layout = layOut(outline(view), WALL);
    return { ...layout.worlds[0], ...arrange(view, layout) };
  };
  const { frame, plates, compact, pins } = draw();
  assert.deepEqual([compact, pins], [false, []]);
  for (const plate of plates) {
    const { x, y } = view.zones[plate.id];
    const place = { x: frame.x + (frame.width * x) / 1000, y: frame.y + (frame.height * y) / 1000 };
    assert.ok(distance(plate, place) < (PLATE.height / 2) * plate.scale, plate.id);
  }
  view.zones[20].name = "Saltmarsh";
  const named = draw().plates.filter(({ signs }) => signs.some(({ kind }) => kind === "name"));
  assert.deepEqual(
    named.map(({ id }) => id),
    ["20"],
  );
  for (const id of range(6)) Object.assign(view.zones[id + 1], { x: 500, y: 500 });
  const heaped = draw();
  assert.ok(heaped.pins.length >= 5 && heaped.plates.every(({ scale }) => scale > 0.55));
});

test("one planet alone fills a phone", () => {
  const { worlds } = layOut(outline(fromFile(HALL), HALL.planets[2].id), SIZES[1]);
  assert.deepEqual(
    worlds.map(({ id }) => id),
    [HALL.planets[2].id],
  );
  assert.ok(worlds[0].r > 150);
});

test("a half-written file is drawn without what refers to nothing", () => {
  const view = fromFile({
    alliances: [],
    planets: [{ id: "p" }],
    zones: [
      { id: "1", planet: "p", adjacent: ["1", "2", "gone"], owner: "nobody" },
      { id: "2", planet: "lost" },
    ],
    armies: [{ id: "x", alliance: "nobody", at: "gone" }],
  });
  const { plates, chips } = arrange(view, layOut(outline(view), WALL));
  assert.deepEqual([plates.map(({ id }) => id), chips], [["1"], []]);
});

test("armies get their initials, all different, and a latecomer changes none", () => {
  const names = [
    "Légion d'Émeraude",
    "Les Lames de l'Est",
    "Garde",
    "Garde",
    "龍",
    ...range(300).map(() => "Ost"),
  ];
  const tagsOf = (names) =>
    Object.values(chart.armyTags({ ...names.map((name, index) => ({ name, index })) }));
  const tags = tagsOf(names);
  assert.deepEqual(tags.slice(0, 4), ["LE", "LA", "GA", "GR"]);
  assert.equal(new Set(tags).size, names.length);
  assert.ok(tags.every((tag) => tag.length === 2));
  assert.deepEqual(tagsOf([...names, "Lune Éteinte"]).slice(0, -1), tags);
});

test("a table's number comes from its id, its name or its place in the file", () => {
  const number = (id, name) => chart.tableNumber(id, { name, index: 4 });
  assert.deepEqual(
    [
      number("z0", "Table 1"),
      number("12", "Mines"),
      number("7", "Zone 51"),
      number("zone-17", "Mines"),
      number("mines", "Mines"),
      number("A3", "Table A3"),
      number("B3", "Zone 51"),
      number("b-3", "Table b-3"),
      number("north", "Table C3"),
      number("south", "Table n° 8"),
    ],
    ["1", "12", "7", "17", "5", "A3", "B3", "b-3", "C3", "8"],
  );
});

test("any colour gives text that can be read on both themes and on itself", () => {
  const linear = (byte) =>
    byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
  const luminance = (colour) => {
    const [r, g, b] = (colour[0] === "#" ? chart.parse(colour) : colour.match(/\d+/g)).map(linear);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
  for (const colour of [
    "nonsense",
    ...range(4096).map((n) => `#${n.toString(16).padStart(3, "0")}`),
  ]) {
    const style = chart.tint(colour);
    const pairs = [
      ["--on-dark", "#162138"],
      ["--on-light", "#e6ecf6"],
      ["--fill", style["--ink"]],
    ];
    for (const [name, behind] of pairs)
      assert.ok(contrast(style[name], behind) >= 4.5, `${colour} ${name}`);
  }
});
