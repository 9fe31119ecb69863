// The editor, and the whole way from an empty server to a hall that is playing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { launchBrowser, TABLET } from "../support/browser.mjs";
import { fill } from "../support/desk.mjs";
import {
  assertWellMade,
  everyOrder,
  field,
  giveFile,
  goToStep,
  offer,
  openAsOrganiser,
  PASTED_ROSTER,
  pickTable,
  takeFile,
} from "../support/organiser.mjs";
import { example, ROOT, startServer } from "../support/server.mjs";
import { button, HALL_FILE, see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const scene = (name, run) => test(name, () => run().finally(browser.closePages));
const openEditor = (options) => openAsOrganiser(browser, server, "/vega-prepare", options);
const draftOf = async (page) =>
  JSON.parse(await takeFile(page, /campaign file|fichier de campagne/));
const finding = (page, words) => see(page, words, ".findings[aria-busy=false]");

async function follow(page, name) {
  const [opened] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name, exact: true }).click(),
  ]);
  return opened;
}

await scene("from nothing to a hall that is playing", async () => {
  const page = await openAsOrganiser(browser, server, "/", { timezoneId: "Europe/Paris" });
  await offer(page, "Prepare my event");
  await offer(page, "A new map");
  await field(page, "Tables").fill("14");
  await field(page, "Planets").fill("3");
  await tap(page, "Draw the map");
  await see(page, "14 tables on 3 planets");
  await tap(page, "Next: Players");
  await tap(page, "Import the roster");
  await page.locator("textarea").fill(PASTED_ROSTER);
  await see(page, HALL_FILE.armies[35].commander, ".preview");
  await tap(page, "Replace the list with 36 armies");
  await tap(page, "Next: Rules");
  await field(page, "Turn timer").fill("1.5");
  await tap(page, "Add a day");
  await field(page, "Opens").fill("2031-03-29T09:00");
  await field(page, "Closes").fill("2031-03-29T19:30");
  await tap(page, "Add a day");
  await goToStep(page, "Create");
  await field(page, "Name of the campaign").fill("Open <b>de Brest</b>");
  await tap(page, "Create the campaign");

  await field(page, "New referee’s name").fill("Camille");
  await tap(page, "Add the referee");
  await page.locator(".tile", { hasText: "Camille" }).click();
  const code = await page.locator("dialog .short-code").textContent();
  await tap(page, "Close");
  const asked = page.waitForRequest("**/qr");
  await page.locator(".tile", { hasText: HALL_FILE.armies[0].name }).click();
  const scanned = (await asked).postDataJSON().text;
  await tap(page, "Close");
  const print = await follow(page, "Print the cards");
  await see(print, code);
  assert.equal(await print.locator(".key-card-code").count(), 36 + 2);
  await print.close();
  await see(await follow(page, "Desk"), "organiser");

  const { campaign, key, id } = await server.must("POST", "/join", { body: { code } });
  const desk = server.adopt({ id: campaign, keys: { referee: key } });
  const { name, settings, clock } = await desk.view();
  assert.deepEqual([id, name, settings.turn_s], ["Camille", "Open <b>de Brest</b>", 90]);
  // Summer time begins in the night.
  assert.deepEqual(clock.hours, [
    { opens: "2031-03-29T09:00+01:00", closes: "2031-03-29T19:30+01:00" },
    { opens: "2031-03-30T09:00+02:00", closes: "2031-03-30T19:30+02:00" },
  ]);
  const tablet = await browser.open(scanned, { viewport: TABLET });
  await see(tablet, HALL_FILE.armies[0].name, "h1");
  await desk.do({ type: "start" });
  await desk.do({ type: "round" });
  await see(tablet, "Round 1");
});

await scene("edits keep the map whole, warn as they go, undo, and outlive a reload", async () => {
  const page = await openEditor();
  await offer(page, "The sample");
  await finding(page, "Anyone can read the sample’s yields");
  await tap(page, "Deal the yields at random");
  await finding(page, "Nothing to mend");

  // Table 8 lists table 9, which does not list it back.
  await pickTable(page, "9");
  await tap(page, "Border with table 8");
  await finding(page, "Table 9 · Observatoire This zone is cut off");
  await tap(page, "On the map");
  await pickTable(page, "7");
  await tap(page, "Done");
  await field(page, "Number").fill("");
  await field(page, "Number").pressSequentially("21");
  await field(page, "Yield (PX)").fill("20000");
  await tap(page, "Spaceport");
  await field(page, "Held at the start by").selectOption("red");
  await goToStep(page, "Players");
  await field(page, "Start 1").selectOption("21");
  await goToStep(page, "Create");
  await finding(page, "Table 21 · Observatoire · Yield (PX) It must be from 0 to 10,000");
  assert.ok(await button(page, "Create the campaign").isDisabled());
  await tap(page, "Français");
  await page.getByRole("button", { name: /La valeur doit aller de 0 à 10\s000/ }).click();
  await field(page, "Rendement (PX)").fill("7");
  await tap(page, "English");
  await finding(page, "Nothing to mend");
  const edited = await draftOf(page);
  assert.deepEqual(edited.zones[8], {
    ...example().zones[8],
    id: "21",
    yield: 7,
    adjacent: ["7"],
    features: ["weather", "spaceport"],
    owner: "red",
  });
  assert.equal(edited.armies[0].at, "21");

  await tap(page, "Back to the planets");
  await tap(page, "Remove Tempête");
  await tap(page, "Add a planet");
  await tap(page, "Add a table to Planet 5");
  await field(page, "Planet").selectOption("vega");
  await finding(page, "Nothing to mend");
  const { zones, armies } = await draftOf(page);
  assert.deepEqual([zones.length, zones.at(-1).adjacent, armies[0].at], [19, ["6"], undefined]);
  for (let edits = 4; edits > 0; edits--) await page.locator(".tools").getByLabel("Undo").click();
  await page.reload();
  await see(page, "20 tables on 5 planets");
  assert.deepEqual(await draftOf(page), edited);
});

/** The headings, and one army of each alliance. */
const FEW = PASTED_ROSTER.split("\n")
  .filter(
    (row, n, rows) => rows.findIndex((one) => one.split("\t")[2] === row.split("\t")[2]) === n,
  )
  .join("\n");

async function importRoster(page) {
  await goToStep(page, "Players");
  await tap(page, "Import the roster");
  await page.locator("textarea").fill(FEW);
  await tap(page, "Replace the list with 3 armies");
}

await scene("Map, Players and Rules give one file in every order", async () => {
  const page = await openEditor();
  const given = { ...example(), armies: [] };
  for (const alliance of given.alliances) alliance.name = alliance.id;
  const map = async () => {
    await goToStep(page, "Map");
    await pickTable(page, "9");
    await field(page, "Held at the start by").selectOption({ index: 1 });
  };
  const rules = async () => {
    await goToStep(page, "Rules");
    await field(page, "Turn timer").fill("3");
  };
  for (const order of everyOrder([map, () => importRoster(page), rules])) {
    await giveFile(page, "a.json", JSON.stringify(given));
    await see(page, "20 tables on 5 planets");
    for (const step of order) await step();
    const { zones, alliances, armies, settings } = await draftOf(page);
    assert.deepEqual(
      [zones[8].owner, alliances[0].name, alliances.length, armies.length, settings.turn_s],
      [alliances[0].id, HALL_FILE.alliances[0].name, 3, 3, 180],
    );
    await goToStep(page, "Start");
  }
});

await scene("the story is written beforehand, in the event's time zone", async () => {
  const page = await openEditor({ timezoneId: "UTC" });
  await offer(page, "The sample");
  await goToStep(page, "Rules");
  assert.equal(await field(page, "Time zone").count(), 0);
  await tap(page, "Add a day");
  assert.equal(await field(page, "Time zone").inputValue(), "UTC");
  await field(page, "Opens").fill("2031-03-29T09:00");
  await field(page, "Time zone").selectOption("Europe/Paris");
  await field(page, "Closes").fill("2031-03-29T19:00");
  await tap(page, "Add a day");

  await page.getByText("Make it your own").click();
  await page.getByText("Tell a story").click();
  await field(page, "Acid rain").fill("Armour saves are 1 worse.");
  for (const table of ["17", "18"]) {
    await tap(page, "Add an objective");
    await field(page, "Table").last().selectOption(table);
  }
  await field(page, "Title").first().fill("The wreck");
  await tap(page, "Set for later");
  await field(page, "What happens").selectOption("A break, such as lunch");
  await field(page, "From").fill("2031-03-29T12:30");
  await field(page, "Until").fill("2031-03-29T13:30");
  await tap(page, "Confirm");
  await tap(page, "Set for later");
  await fill(page, { Table: "17", From: "2031-03-29T14:00", Until: "2031-03-29T15:00" });
  await tap(page, "Confirm");
  await assertWellMade(page);

  await goToStep(page, "Map");
  await pickTable(page, "17");
  await field(page, "Number").fill("W");
  await field(page, "Scenario").fill("Hold the hull.");
  await field(page, "Yield (PX)").fill("1");
  await finding(page, "puts it back to another figure");
  await pickTable(page, "18");
  await tap(page, "Remove Table 18");
  await see(page, "1 part of the story goes too: Objective 2", ".toasts");
  assert.deepEqual(
    (await draftOf(page)).timetable.map(
      ({ at, command }) => `${command.zone ?? command.type} ${at.slice(11)}`,
    ),
    ["pause 12:30+01:00", "start 13:30+01:00", "W 14:00+01:00", "W 15:00+01:00"],
  );
  await goToStep(page, "Create");
  await field(page, "Name of the campaign").fill("Told");
  await tap(page, "Create the campaign");
  await page.waitForURL(/campaign=/);
  const id = new URL(page.url()).searchParams.get("campaign");
  const { clock, objectives, settings, zones } = await server.must("GET", `/campaigns/${id}/view`);
  assert.equal(zones.W.brief, "Hold the hull.");
  assert.deepEqual(
    [clock.time_zone, ...clock.hours.map(({ opens }) => opens), clock.hours[0].closes],
    ["Europe/Paris", "2031-03-29T09:00+01:00", "2031-03-30T09:00+02:00", "2031-03-29T19:00+01:00"],
  );
  assert.deepEqual(
    [Object.values(objectives).map(({ zone, title }) => [zone, title]), settings.weather_briefs],
    [[["W", "The wreck"]], { acid_rain: "Armour saves are 1 worse." }],
  );
});

await scene("nothing typed or chosen is lost, changed or doubled without a word", async () => {
  const page = await openEditor({ locale: "en-US", timezoneId: "UTC" });
  const toast = (words) => see(page, words, ".toasts");
  await offer(page, "The sample");
  await pickTable(page, "1");
  await field(page, "Number").fill("A3");
  await pickTable(page, "9");
  await field(page, "Held at the start by").selectOption("red");
  await field(page, "Number").fill("");
  await field(page, "Number").pressSequentially("12");
  await field(page, "Number").blur();
  await toast("Number 12 is taken, so this table is still 9");
  await see(page, "A3", ".survey-chart");

  await goToStep(page, "Rules");
  await tap(page, "Add a day");
  await field(page, "Closes").pressSequentially("03132091", { delay: 150 });
  await field(page, "Opens").pressSequentially("03132091", { delay: 250 });
  assert.deepEqual((await draftOf(page)).settings.hours, [
    { opens: "2091-03-13T09:00+00:00", closes: "2091-03-13T19:00+00:00" },
  ]);
  await field(page, "Opens").fill("2020-03-13T09:00");
  await field(page, "Closes").fill("2020-03-13T19:00");
  await finding(page, "A day is already past");

  await importRoster(page);
  await field(page, "Start 1").selectOption("9");
  // The import's Undo would now take that back too.
  await page.locator(".toasts button").waitFor({ state: "detached", timeout: 3000 });
  await importRoster(page);
  assert.equal(await field(page, "Start 1").inputValue(), "9");
  await field(page, "Alliance 1").selectOption("blue");
  await toast("1 army loses its table and starts in space");
  await page.locator(".toasts button").click();
  await tap(page, `Remove ${HALL_FILE.alliances[0].name}`);
  await see(page, "It has 1 army, and holds 1 table");
  await field(page, "Give them to").selectOption("blue");
  await assertWellMade(page);
  await tap(page, "Remove the alliance");
  const { armies, zones } = await draftOf(page);
  assert.deepEqual([armies.length, armies[0].at, zones[8].owner], [3, "9", "blue"]);

  await goToStep(page, "Create");
  await field(page, "Name of the campaign").fill("Once");
  await tap(page, "Create the campaign");
  await page.waitForURL(/campaign=/);
  await page.goBack();
  await page.getByRole("heading", { name: "This draft has become a campaign" }).waitFor();
  await page.goto(new URL("/vega-prepare", page.url()).href);
  await offer(page, "The sample");
  await goToStep(page, "Create");
  await field(page, "Name of the campaign").fill("Once");
  await tap(page, "Create the campaign");
  await see(page, "This campaign already exists");
  const { campaigns } = await server.must("GET", "/campaigns");
  assert.equal(campaigns.filter(({ name }) => name === "Once").length, 1);
});

await scene("files: a campaign's own, a faulty one, a roster, a workbook", async () => {
  const page = await openEditor({ viewport: TABLET, locale: "fr-FR" });
  await giveFile(page, "a.json", "{");
  await see(page, "Ce n’est pas un fichier de campagne");
  await giveFile(page, "a.json", JSON.stringify({ ...example(), zones: [{ id: 1 }] }));
  await see(page, "zones[0].planet Ce champ doit être rempli");
  await assertWellMade(page);
  const given = { ...example(), name: "" };
  given.zones[0].owner = "blue";
  given.zones[1].owner = "green";
  given.alliances[1].colour = "#112233";
  await giveFile(page, "a.json", `\ufeff${JSON.stringify(given)}`);
  await finding(page, "Nom Il faut de 1 à 80 caractères");
  assert.deepEqual(await draftOf(page), given);
  await assertWellMade(page);
  await pickTable(page, "4");
  await assertWellMade(page);

  await goToStep(page, "Joueurs");
  await tap(page, "Importer les inscrits");
  const roster = readFileSync(`${ROOT}tests/fixtures/roster.csv`, "utf8");
  await giveFile(page, "r.xlsx", `PK\x03\x04${"x".repeat(5 << 20)}`);
  await see(page, "Ce classeur ne peut pas être ouvert");
  await giveFile(page, "r.csv", roster.replace("1750", "1.750"));
  await see(page, "Ligne 5 : dans « 1.750 »");
  await giveFile(page, "r.csv", Buffer.from(`\ufeff${roster}`, "utf16le"));
  await see(page, "Cœur-de-Fer", ".preview");
  await assertWellMade(page);
  await tap(page, "Remplacer la liste par 6 armées");
  await assertWellMade(page);
  const { alliances, zones } = await draftOf(page);
  assert.deepEqual(
    [alliances[1].colour, zones[0].owner, zones[1].owner],
    ["#112233", alliances[1].id, "green"],
  );

  await goToStep(page, "Règles");
  await tap(page, "Ajouter une journée");
  await tap(page, "Ajouter un palier");
  await field(page, "Écart maximal du palier 2").fill("100");
  await finding(page, "Table des pertes Ses écarts doivent croître");
  await assertWellMade(page);
  await tap(page, "Supprimer le palier 2");
  await tap(page, "Supprimer le palier 3");
  assert.deepEqual((await draftOf(page)).settings.losses, [
    { up_to: 150, percent: 25 },
    { percent: 100 },
  ]);
});

await scene("a workbook with no alliances, taken twice", async () => {
  const page = await openEditor();
  const take = async () => {
    await tap(page, "Import the roster");
    await giveFile(page, "r.xlsx", readFileSync(`${ROOT}tests/fixtures/roster.xlsx`));
    await see(page, "Row 3: no column is headed “Points”");
    await field(page, "Column: Points").selectOption({ label: "Budget · 1500" });
    await see(page, "Row 5: the cell under “Points” is empty");
    await field(page, "Points, where missing").fill("1000");
    await see(page, "4 armies have no alliance in the sheet");
    await tap(page, "Replace the list with 4 armies");
    const { armies } = await draftOf(page);
    return armies.map(({ commander, name, alliance, points }) => [
      commander,
      name,
      alliance,
      points,
    ]);
  };
  await offer(page, "The sample");
  await goToStep(page, "Players");
  assert.deepEqual(await take(), [
    ["Orsk Rouille", 'Les "Gros", Bras', "red", 1500],
    ["Nyx Givre", "Orks", "blue", 1000],
    ["Vaël Cendre", "Eldars", "green", 1750],
    ["Ishka Brume", "Nécrons", "red", 1500],
  ]);
  await field(page, "Alliance 2").selectOption("green");
  await field(page, "Points 2").fill("1250");
  assert.deepEqual((await take())[1], ["Nyx Givre", "Orks", "green", 1250]);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /example\.org/);
});

await scene("a rehearsal finds the unfairness in an earlier campaign", async () => {
  const file = { ...example(), name: "Last year" };
  file.armies = file.armies.filter(({ id }) => !/^(b[2-6]|g[4-6])$/.test(id));
  await server.create(file);
  const page = await openEditor();
  await offer(page, "An earlier campaign");
  await page.getByLabel("Last year").check();
  await tap(page, "Start from it");
  await goToStep(page, "Rehearse");
  await field(page, "100").check();
  await tap(page, "Let the bots play");
  await see(page, "100 of 100 runs");
  await see(page, /Favoured: Aube Rouge\. At a disadvantage: Pacte d'Azur/);
  const shares = await page.locator(".bars").first().locator(".numeral").allTextContents();
  assert.ok(
    Math.abs(shares.reduce((sum, share) => sum + Number.parseInt(share, 10), 0) - 100) <= 2,
  );
  await assertWellMade(page);
  await goToStep(page, "Players");
  await tap(page, "Add an army");
  await goToStep(page, "Rehearse");
  await see(page, "The draft has changed since these runs");
});

await scene("a pace goes into the file, and the rehearsal gives the server's figures", async () => {
  const page = await openEditor();
  await offer(page, "The sample");
  await goToStep(page, "Rules");
  await see(page, "By hand", ".pace[aria-pressed=true]");
  await offer(page, "Steady");
  await see(page, /A round every 30\smin/, ".pace[aria-pressed=true]");
  await field(page, "Time to refuse a battle").fill("5");
  await assertWellMade(page);
  await goToStep(page, "Rehearse");
  await field(page, "Length of a game").fill("120");
  await field(page, "100").check();
  const file = await draftOf(page);
  const { round_every_s, battle_s, wait_s, refuse_s } = file.settings;
  assert.deepEqual([round_every_s, battle_s, wait_s, refuse_s], [1800, 7200, 2400, 300]);

  const answers = [];
  page.on("response", (answer) => /tools\/rehearse$/.test(answer.url()) && answers.push(answer));
  await tap(page, "Let the bots play");
  await see(page, "These runs cannot tell whether the map is fair");
  const runs = (await Promise.all(answers.map((each) => each.json()))).flatMap(({ runs }) => runs);
  const total = (figure) => runs.reduce((sum, run) => sum + figure(run), 0);
  const [idle, played] = ["idle_ms", "played_ms"].map((name) => total((run) => run.figures[name]));
  assert.equal(runs.length, 100);
  await see(page, `${Math.round((100 * idle) / (idle + played))}%`, "[data-figure=idle]");
  await page.getByText("Each player’s figures").click();
  const games = await page.locator(".player-waits td").nth(1).innerText();
  assert.ok(Math.abs(games - total(({ players }) => players.r1.games) / 100) < 0.051, games);
  await assertWellMade(page);
});

await browser.close();
await server.close();
