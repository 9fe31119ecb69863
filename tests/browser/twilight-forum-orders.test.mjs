// Every kind of order of Twilight on a forum is written in its form, sealed, and found in a report.
import assert from "node:assert/strict";
import test from "node:test";
import { launchBrowser } from "../support/browser.mjs";
import { example, startServer } from "../support/server.mjs";
import { confirm, see, tap } from "../support/tablet.mjs";
import { addOrder, partOf, seal, setUnits, tapSystem } from "../support/twilight-forum.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const campaign = await server.create(example("twilight-forum"));
await campaign.do({ type: "schedule", when_all_in: false, every_s: 0, deadline_ms: 0 });
const desk = await browser.open(campaign.page("referee", "referee"));
const written = new Set();

async function byHand(...commands) {
  for (const command of commands) await campaign.do(command);
}

/** Enters a player's orders at the desk. Each is its button's name, then the steps that fill it in. */
async function give(player, ...orders) {
  await desk.locator(".sealed-seat", { hasText: new RegExp(player, "i") }).click();
  for (const [name, ...steps] of orders) {
    if (name) await addOrder(desk, name);
    for (const step of steps) await step();
  }
  await seal(desk);
  await tap(desk, "Back to the desk");
  const sent = (await campaign.view()).sealed.seats[player].orders;
  for (const order of sent) written.add(order.do);
  return sent;
}

const onMap = (system) => () => tapSystem(desk, system);
const press = (name) => () => tap(desk, name);
const choose = (label, id) => () => desk.getByLabel(label, { exact: true }).selectOption(id);
const count =
  (units, ...part) =>
  () =>
    setUnits(part.length ? partOf(desk, ...part) : desk, units);
const tick =
  (name, ...part) =>
  () =>
    (part.length ? partOf(desk, ...part) : desk).getByRole("checkbox", { name }).check();
const pick = (name) => () => desk.getByRole("radio", { name }).check();
const wish = (name) => [
  "Strategy wishes",
  () => desk.locator(".strategy").getByText(name, { exact: true }).click(),
];
const read = (words) => () => see(desk, words, ".orders");
/** Of two uses of one strategy, the second takes the place of the first. */
const instead = [undefined, press("Remove order 1")];

async function reported(...lines) {
  for (const line of lines) await see(desk, line, ".bulletin");
}

/** Resolves until `phase` is open. */
async function resolveTo(phase) {
  let view;
  do {
    await campaign.do({ type: "resolve" });
    view = await campaign.view();
  } while (view.forum.phase !== phase);
  await see(desk, `Next: turn ${view.round}, ${phase.slice(0, 5)}`, ".bulletin");
}

async function beginTurn(wishes) {
  for (const [player, strategy] of Object.entries(wishes))
    await campaign.do({ type: "orders", player, orders: [{ do: "wish", strategies: [strategy] }] });
  await resolveTo("council");
}

await test("the council: closing, annexing, spying, stealing and the public objective", async () => {
  await desk.getByRole("tab", { name: "Players" }).click();
  await tap(desk, "Rules of this game");
  await desk.getByLabel("Influence to annex").fill("2");
  await confirm(desk);
  await desk.getByRole("tab", { name: "Game" }).click();
  await byHand({ type: "move_item", item: "long-burn", to: "hand", player: "vera" });
  await give("vera", [undefined, () => desk.getByText("Diplomacy", { exact: true }).click()]);
  await beginTurn({ oleg: "espionage", mila: "bureaucracy" });
  await give("vera", ["Close systems", onMap("20")]);
  // The second tap goes on to the system's other planet.
  await give("vera", instead, ["Annex a colony", onMap("21"), onMap("21")]);
  await give("oleg", ["Steal a technology"]);
  await give(
    "mila",
    ["Choose the public objective"],
    ["Annex a colony", read("a command counter and 2 influence"), choose("Planet", "gale")],
  );
  await resolveTo("movement");
  await reported(
    "Vera annexes Vesper",
    "Oleg steals “Long Burn”",
    "is laid on the table",
    "Mila annexes Gale (for a command counter and 2 influence)",
  );
  await byHand({ type: "void", seq: (await campaign.view()).seq, reason: "Oleg meant to spy" });
  await see(desk, "Next: turn 1, counc", ".bulletin");
  assert.deepEqual(await give("oleg", instead, ["Spy", press("Brume"), onMap("11")]), [
    { do: "spy", planets: ["brume"], systems: ["11"] },
  ]);
  await resolveTo("movement");
});

await test("movement: lifting, razing, scouting, shared bombardment, a jump, a transfer and PDS", async () => {
  const fleet = (system, player, units) => ({ type: "set_units", system, player, units });
  await byHand(
    { type: "adjust", player: "vera", account: "counters", by: 5 },
    { type: "move_item", item: "old-halloran", to: "hand", player: "vera", open: true },
    { type: "post_person", item: "old-halloran", system: "5" },
    fleet("21", "vera", { dreadnought: 3, carrier: 1, infantry: 4, fighter: 1 }),
    fleet("22", "vera", { cruiser: 1 }),
    fleet("3", "vera", { dreadnought: 1 }),
    fleet("7", "vera", { carrier: 1, fighter: 1 }),
    ...["dunmere", "eskar"].map((planet) => ({
      type: "set_units",
      planet,
      units: { infantry: 1 },
    })),
  );
  const bombarding = (planet, Dreadnoughts) => [
    count({ Infantry: 2 }, planet, "Land"),
    tick("Choose the ships that bombard", planet),
    count({ Dreadnoughts }, planet, "Bombard with"),
  ];
  const [attack] = await give(
    "vera",
    [
      "Activate a system",
      onMap("8"),
      onMap("21"),
      onMap("3"),
      read("The fleet limit there is 4: 1 ship would be destroyed"),
      () => partOf(desk, "Fleet from System 3").getByRole("button", { name: "Remove" }).click(),
      ...bombarding("Dunmere", 1),
      ...bombarding("Eskar", 2),
    ],
    ["Activate a system", onMap("9"), onMap("3"), tick("Raze the marker")],
    ["Activate a system", onMap("2"), onMap("7"), tick("Scout")],
    ["Activate a system", onMap("4"), onMap("5")],
    ["Wormhole jump", onMap("22"), onMap("22")],
    [
      "Activate a system",
      choose("Target", "20"),
      count({ Infantry: 2 }, "Sable", "Lift"),
      count({ Infantry: 2 }, "Tarn", "Land"),
    ],
    ["Order of losses", press("Cruisers")],
  );
  assert.deepEqual(
    attack.land.map(({ bombard }) => bombard),
    [{ dreadnought: 1 }, { dreadnought: 2 }],
  );
  await give("oleg", ["Transfer", onMap("26"), onMap("25"), onMap("26")], ["Discard a marker"]);
  await give("mila", ["Fire PDS", onMap("32")], ["Activate a system", onMap("31"), onMap("32")]);
  await tap(desk, "Resolve up to 8, then stop");
  await confirm(desk);
  await tap(desk, "Cancel the next activation");
  await see(desk, "Cairn", "dialog");
  await confirm(desk);
  await reported(/Mila loses an activation.*Cairn/);
  await resolveTo("production");
  await reported(
    "Oleg has the marker on Brume discarded",
    /Bombardment, Dunmere/,
    /Bombardment, Eskar/,
    "Vera razes the marker on Fallow",
    "Vera scouts Ansel",
  );
  await reported(
    "comes out in System 30",
    "Vera lifts 2 infantry from Sable",
    "Oleg transfers",
    "Mila fires PDS",
    "Brume (4) with Old Halloran",
  );
});

await test("production: the price of a build is that of the report", async () => {
  await give(
    "vera",
    ["Build", count({ Infantry: 1, Fighters: 1 }), read("Price: 1")],
    ["Research", pick("Drop Armour")],
  );
  await resolveTo("trade");
  await reported(
    /Vera builds 1\sinfantry and 1\sfighter in .* for 1/,
    "Vera researches “Drop Armour”",
  );
});

await test("trade: the GM makes a prisoner, and people are handed over, executed, dismissed and revived", async () => {
  await desk.getByRole("tab", { name: "Council" }).click();
  await desk
    .locator(".council-facts > div", { hasText: "General Ondine" })
    .getByRole("button")
    .click();
  await desk.getByLabel("Place", { exact: true }).selectOption({ label: "Prisoner of Vera" });
  await confirm(desk);
  await see(desk, "held by Vera");
  await desk.getByRole("tab", { name: "Game" }).click();
  await byHand(
    { type: "post_person", item: "admiral-sorrel", captor: "oleg" },
    { type: "move_item", item: "captain-rue", to: "hand", player: "oleg", open: true },
    { type: "move_item", item: "agent-tinder", to: "discard", open: true },
  );
  await give("vera", ["Execute a prisoner"], wish("War"));
  await give(
    "oleg",
    ["Hand over a prisoner", choose("Player", "vera")],
    ["Dismiss a mercenary"],
    wish("Trade"),
  );
  await give("mila", ["Revive", choose("Planet", "ember")], wish("Assembly"));
  await resolveTo("end");
  await reported(
    "Vera executes General Ondine",
    "Oleg hands Admiral Sorrel over to Vera",
    "Oleg dismisses Captain Rue",
    "Mila revives Agent Tinder · Ember",
  );
});

await test("the end of a turn: scrapping and limits", async () => {
  await give(
    "mila",
    ["Scrap units", count({ Destroyers: 1 })],
    ["Change the fleet limit", count({ "Fleet limit": 5 })],
    ["Raise a unit limit", choose("Unit", "cruiser")],
  );
  await resolveTo("council");
  await reported("Mila scraps 1 destroyer", "fleet limit at 5", "may now have 12 cruisers");
});

await test("a second turn: a bill, the token, treaties and a mercenary", async () => {
  await give("vera", ["Place the readiness token", onMap("20")]);
  await give("mila", ["Propose a bill"]);
  await resolveTo("trade");
  const bill = { item: (await campaign.view()).forum.bill, name: "Flag", kind: "political_card" };
  await byHand({ type: "define_item", ...bill, options: ["Red", "Green", "Blue"] });
  // A second signature starts from the other partner and the other agreement.
  await give(
    "vera",
    ["Sign a treaty"],
    ["Sign a treaty"],
    ["Vote", pick("Green")],
    wish("Production"),
  );
  await give("mila", ["Sign a treaty"], wish("Bureaucracy"));
  await give(
    "oleg",
    ["Sign a treaty"],
    ["Approve treaties"],
    ["Hire a mercenary"],
    ["Vote", pick("Blue")],
    wish("Trade"),
  );
  await resolveTo("end");
  await reported("signed: Mila, Vera", "signed: Oleg, Vera", "Oleg hires", "“Flag” is tied");
  await give("mila", ["Break the tie", pick("Blue")]);
  await resolveTo("council");
  await reported("Mila breaks the tie on “Flag”: Blue");
});

await test("a third turn: a free dock, broken treaties, and a claim that the GM grants", async () => {
  await resolveTo("production");
  await give("vera", ["Free dock", choose("Planet", "tarn")]);
  await resolveTo("trade");
  await reported("Vera builds a free dock on Tarn");
  await byHand({ type: "move_item", item: "old-grudge", to: "hand", player: "vera" });
  await give("oleg", ["Break a treaty"], ["Break others’ treaty"]);
  await give("mila", ["Send for a mercenary"]);
  await give("vera", [
    "Claim an objective",
    () => desk.locator(".order-form select").selectOption("old-grudge"),
  ]);
  await tick("Old Grudge")();
  await byHand({ type: "adjust", player: "vera", account: "vp", by: 5 });
  await tap(desk, "Resolve now");
  await confirm(desk);
  await reported(
    "broken by Oleg",
    "broken by the guild, Oleg receives 1 good",
    "Mila sends for a mercenary",
    "Vera scores “Old Grudge”",
  );
});

await test("the muster is the last kind of order that the server has", async () => {
  await give("vera", ["Muster the fleet", onMap("30")]);
  const { commands } = await server.must("GET", "/rulesets/twilight");
  const { orders } = commands.find(({ name }) => name === "orders").schema.properties;
  assert.deepEqual([...written].sort(), [...orders.items.properties.do.enum].sort());
});

await test("no page threw", () => browser.close().finally(() => server.close()));
