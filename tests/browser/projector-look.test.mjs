// What the projector shows: every scene fits every screen, and says what the server says.
import assert from "node:assert/strict";
import test, { after, afterEach } from "node:test";
import { assertAccessible, launchBrowser } from "../support/browser.mjs";
import { ORGANISER, startServer } from "../support/server.mjs";
import {
  assertLaidOut,
  FULL_HD,
  HALL_FILE,
  openWall,
  SCENES,
  SMALL,
  showScene,
} from "../support/wall.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));

const hall = await server.midGame(HALL_FILE);
// The longest names play first.
const length = ({ name, commander }) => name.length + commander.length;
const order = [...HALL_FILE.armies].sort((a, b) => length(b) - length(a)).map(({ id }) => id);
await hall.do({ type: "round", order });
const NOTICE = "Déjeuner à 12 h 30. Rendez vos feuilles de bataille à la table des arbitres.";

/** The least font size, as a share of the screen's width: 18 px in full HD. */
const LEAST = 18 / 1920;
const SCREENS = [
  { ...FULL_HD, lang: "fr" },
  { width: 1280, height: 720, lang: "en" },
  { ...SMALL, lang: "fr" },
  { width: 3840, height: 2160, lang: "en" },
];

for (const { lang, ...viewport } of SCREENS) {
  test(`each scene of a full hall fits ${viewport.width}×${viewport.height}`, async (t) => {
    const page = await openWall(browser, hall, { viewport, query: `?lang=${lang}` });
    for (const scene of Object.keys(SCENES)) {
      await showScene(hall, page, scene, { text: NOTICE });
      const { text, size } = await assertLaidOut(page, scene);
      t.diagnostic(`${scene}: the smallest text is "${text}", at ${size.toFixed(1)} px`);
      if (scene !== "finale") assert.ok(size >= LEAST * viewport.width, `${text} ${size}`);
    }
  });
}

test("and on a screen that stands upright", async () => {
  const page = await openWall(browser, hall, { viewport: { width: 720, height: 1280 } });
  for (const scene of Object.keys(SCENES)) {
    await showScene(hall, page, scene);
    await assertLaidOut(page, scene);
  }
});

test("each page of the directory fits, and together they name every army", async () => {
  const hall = await server.create(HALL_FILE);
  const prepare = (context) => context.clock.install();
  const page = await openWall(browser, hall, { query: "?lang=fr", prepare });
  const folio = page.locator(".directory h2 > :last-child");
  const pages = Number((await folio.innerText()).split("/")[1]);
  const read = new Map();
  while (read.size < pages) {
    await assertLaidOut(page, "the directory");
    const text = await page.textContent(".directory");
    read.set(/\d+ \/ \d+/.exec(text)[0], text);
    await page.clock.fastForward(8000);
  }
  const all = [...read.values()].join();
  for (const { name } of HALL_FILE.armies) assert.ok(all.includes(name), name);
});

test("maps from 2 tables and 2 alliances to 100 and 16 fit too", async () => {
  for (const [tables, planets, alliances] of [
    [2, 1, 2],
    [100, 11, 16],
  ]) {
    const body = { tables, planets, alliances };
    const made = await server.must("POST", "/rulesets/vega/tools/generate", {
      key: ORGANISER,
      body,
    });
    const campaign = await server.midGame(made.file, { hours: 1.2 });
    const page = await openWall(browser, campaign);
    for (const scene of Object.keys(SCENES)) {
      await showScene(campaign, page, scene);
      await assertLaidOut(page, `${scene} of ${tables} tables`);
    }
    await page.close();
  }
});

test("no scene has a serious axe finding, dark or light", async () => {
  const page = await openWall(browser, hall);
  for (const theme of ["light", "dark"]) {
    for (const scene of Object.keys(SCENES)) {
      await showScene(hall, page, scene, { theme });
      assert.equal(await page.getAttribute(".wall", "data-theme"), theme);
      await assertAccessible(page);
    }
  }
});

/** Runs in the page. An emblem is told by its outline, so that no colour is read. */
function readMap() {
  const all = (parent, selector) => [...parent.querySelectorAll(selector)];
  const outlines = all(document, ".ranking li").map((row) => [
    row.querySelector(".emblem path").getAttribute("d"),
    row.dataset.alliance,
  ]);
  const emblems = (parent, selector = "") =>
    all(parent, `${selector} path`).flatMap(
      (path) => new Map(outlines).get(path.getAttribute("d")) ?? [],
    );
  const regions = all(document, ".chart-wash");
  const plates = all(document, ".chart-plate");
  const regionAt = (x, y) => regions.find((region) => region.isPointInFill({ x, y }));
  const regionOf = (piece) => regionAt(piece.getCTM().e, piece.getCTM().f);
  const tableIn = (region) => plates.find((plate) => regionOf(plate) === region)?.dataset.zone;
  const zones = plates.map((plate) => [
    plate.dataset.zone,
    {
      figures: all(plate, ".chart-dial text, .chart-stock text").map((text) => text.textContent),
      owner: emblems(plate, ".chart-stock"),
      sides: emblems(plate, "[data-kind=battle]"),
      signs: all(plate, ".chart-sign").map((sign) => sign.dataset.kind),
      ring: plate.querySelector(".chart-ring") !== null,
    },
  ]);
  const armies = all(document, ".chart-chip").map((chip) => [
    chip.dataset.army,
    [regionOf(chip) ? tableIn(regionOf(chip)) : "space", ...emblems(chip)],
  ]);
  // The tables on either side of the middle of each border that can be crossed.
  const borders = all(document, ".chart-border")
    .flatMap((path) => path.getAttribute("d").split("M").slice(1))
    .map((border) => {
      const points = border.split("L").map((point) => point.split(" ").map(Number));
      const [[x, y], [nextX, nextY]] = points.slice((points.length - 1) >> 1);
      const beside = (side) => regionAt(x + side * (nextY - y), y - side * (nextX - x));
      return [1, -1].map(beside).map(tableIn).sort().join();
    });
  return { zones: Object.fromEntries(zones), armies: Object.fromEntries(armies), borders };
}

test("the map says what the server says, by figures and shapes and not by colour", async () => {
  const page = await openWall(browser, hall, { viewport: FULL_HD });
  await showScene(hall, page, "map");
  const [view, map] = [await hall.view("public"), await page.evaluate(readMap)];
  for (const [id, zone] of Object.entries(view.zones)) {
    const battle = view.battles[id];
    assert.deepEqual(map.zones[id], {
      figures: [id, `${zone.stock}`, `+${zone.yield + (zone.bonus ?? 0)}`],
      owner: [zone.owner],
      sides: battle ? [battle.attacker, battle.defender] : [],
      signs: [battle && "battle", ...zone.features, zone.recovery && "recovery"].filter(Boolean),
      ring: zone.yield > 0,
    });
  }
  for (const [id, { at, alliance }] of Object.entries(view.armies)) {
    assert.deepEqual(map.armies[id], [at, alliance]);
  }
  const adjacent = HALL_FILE.zones.flatMap(({ id, adjacent = [] }) =>
    adjacent.map((other) => [id, other].sort().join()),
  );
  assert.deepEqual(map.borders.sort(), adjacent.sort());
});

test("hostile and endless names stay text, and stay in their place", async () => {
  const hostile = '<img src=x onerror="throw 1">';
  const file = structuredClone(HALL_FILE);
  for (const [index, item] of [
    file,
    ...file.alliances,
    ...file.planets,
    ...file.zones,
    ...file.armies,
  ].entries()) {
    item.name = `${hostile} ${index} `.padEnd(80, "W");
    if (item.commander) item.commander = item.name;
  }
  const campaign = await server.midGame(file, { hours: 0.3 });
  const page = await openWall(browser, campaign);
  for (const scene of Object.keys(SCENES)) {
    await showScene(campaign, page, scene, { text: hostile.padEnd(500, " W") });
    await assertLaidOut(page, scene, { mayCut: true });
    assert.ok((await page.textContent(".wall")).includes(hostile));
    assert.equal(await page.locator("img").count(), 0);
  }
});
