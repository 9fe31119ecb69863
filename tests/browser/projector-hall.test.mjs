// The wall: who plays where, who waits, and how long.
import assert from "node:assert/strict";
import test, { after, afterEach } from "node:test";
import { assertAccessible, launchBrowser } from "../support/browser.mjs";
import { startServer } from "../support/server.mjs";
import { see } from "../support/tablet.mjs";
import { assertLaidOut, FULL_HD, openWall, pacedHall, showScene } from "../support/wall.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
afterEach(() => browser.closePages());
after(() => browser.close().finally(() => server.close()));

const reason = "Setting the scene";
const texts = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

test("the map and the tables name all 36 players at once, each at their table", async (t) => {
  const hall = await server.midGame(pacedHall(), { hours: 5.4 });
  await hall.do({ type: "settings", truce: true, reason });
  await hall.do({ type: "round" });
  const view = await hall.view("public");
  const names = (ids) => ids.map((id) => view.armies[id].commander);
  const games = Object.entries(view.battles).map(([zone, battle]) => {
    const players = [battle.attacker, battle.defender].flatMap((side) => battle.commanders[side]);
    return [zone, ...names(players.filter((id) => !view.hall.waiting.includes(id)))];
  });
  assert.equal(games.flat().length - games.length + view.hall.waiting.length, 36);
  for (const [viewport, lang, theme] of [
    [FULL_HD, "en", "dark"],
    [{ width: 1280, height: 720 }, "fr", "light"],
  ]) {
    const page = await openWall(browser, hall, { viewport, query: `?lang=${lang}` });
    for (const scene of ["map", "tables"]) {
      await showScene(hall, page, scene, { theme });
      const { text, size } = await assertLaidOut(page, scene);
      t.diagnostic(`${scene}: the smallest text is "${text}", at ${size.toFixed(1)} px`);
      assert.ok(size >= (18 / 1920) * viewport.width, `${text} ${size}`);
      assert.deepEqual(await texts(page, ".game-table, .game .player > .snug"), games.flat());
      assert.deepEqual(await texts(page, ".waiter .player"), names(view.hall.waiting));
      await assertAccessible(page);
    }
  }
});

test("the map names every game at once with two long names, and with no pace", async () => {
  const file = pacedHall();
  for (const army of [file.armies[1], file.armies[13]])
    Object.assign(army, { commander: "Marc", name: `Enfants de la Sève ${army.id}` });
  const hall = await server.create(file);
  await hall.do({ type: "round" });
  for (const { command } of (await hall.view()).choices.suggestions.slice(0, 15))
    await hall.do(command);
  const page = await openWall(browser, hall, { viewport: FULL_HD });
  await showScene(hall, page, "map");
  const rows = () => Promise.all([".game", ".waiter"].map((row) => page.locator(row).count()));
  await assertLaidOut(page, "a paced hall");
  assert.deepEqual(await rows(), [15, 6]);

  await hall.do({ type: "advance", seconds: 8100 + 90 });
  await see(page, /^\+1\smin$/, ".roll [data-state=overdue]");
  await hall.do({ type: "settings", round_every_s: 0, battle_s: 0, wait_s: 0, reason });
  await page.locator(".roll-waiting").waitFor({ state: "detached" });
  await assertLaidOut(page, "a hall with no pace");
  assert.deepEqual(await rows(), [15, 0]);
});

test("a game runs out, a wait grows too long, a player leaves, and the finale comes", async () => {
  const file = pacedHall();
  file.armies = file.armies.filter(({ id }) => /^[rbg][12]$/.test(id));
  const players = { r1: "Ana", r2: "Sam", b1: "Bob", b2: "Sam", g1: "Gil", g2: "Gus" };
  for (const army of file.armies)
    Object.assign(army, { name: army.id, commander: players[army.id] });
  const hall = await server.create(file);
  const page = await openWall(browser, hall, { viewport: FULL_HD });
  await showScene(hall, page, "tables");
  await see(page, "No battle is under way");
  await hall.do({ type: "round" });
  await hall.do({ type: "pair", attacker: "r1", defender: "b1", zone: "7" });
  await see(page, "To start", ".game[data-zone='7'][data-state=pending]");
  await hall.do({ type: "begin", zone: "7" });
  await hall.do({ type: "reinforce", army: "r2", zone: "7", points: 500 });
  await hall.do({ type: "away", army: "g1" });
  await hall.do({ type: "retire", army: "g2", reason });
  await hall.do({ type: "advance", seconds: 240 });
  await see(page, "6:00", ".next-round");
  assert.deepEqual(await texts(page, ".game, .lobby h2, .absent .snug"), [
    "7 Ana r1 Sam (r2) Contingent Bob b1 2 h 11 left",
    "1 WAITING",
    "19 FREE TABLES",
    "1 AWAY",
    "Gil",
  ]);
  await see(page, /Sam \(b2\)4\smin/, ".waiter[data-long=false]");

  await hall.do({ type: "advance", seconds: 8100 });
  await see(page, /\+4\sminoverdue/, ".game[data-state=overdue]");
  await see(page, /2\sh\s19/, ".waiter[data-long=true]");
  await hall.do({ type: "settings", truce: true, reason });
  await see(page, "No new battles", ".wall-truce");
  await showScene(hall, page, "map");
  await see(page, /\+4\smin/, ".roll [data-state=overdue]");
  assert.equal(await page.locator(".chart-chip").count(), 4);

  await hall.do({ type: "display", name: "Bar", scene: "pause", theme: "light" });
  await hall.do({ type: "result", zone: "7", vp: { red: 2, blue: 1 } });
  const seq = await hall.do({ type: "finish" });
  await page.locator("[data-scene=finale]").waitFor();
  const bar = await openWall(browser, hall, { query: "?display=Bar" });
  await bar.locator("[data-scene=finale][data-theme=light]").waitFor();
  await hall.do({ type: "void", seq, reason });
  await bar.locator("[data-scene=pause]").waitFor();
});

test("before the first game, the tables scene holds all 36 who wait", async () => {
  const hall = await server.create(pacedHall());
  const page = await openWall(browser, hall, { viewport: FULL_HD });
  await showScene(hall, page, "tables");
  await assertLaidOut(page, "the morning");
  assert.equal(await page.locator(".waiter").count(), 36);
});
