// Each command of a game by mail, through its form: sent as shown, and stale across a change.
import { after, before } from "node:test";
import { LAPTOP, launchBrowser, PHONE } from "../support/browser.mjs";
import { everyForm } from "../support/forms.mjs";
import { example, startServer } from "../support/server.mjs";
import { button, hurry, setScene, withoutSettling } from "../support/twilight.mjs";

// The forum and the timetable have their own tests, and the engine's other commands have no form.
const ELSEWHERE = [
  ...[
    "orders",
    "withdraw",
    "resolve",
    "schedule",
    "redirect_lazax",
    "post_person",
    "set_forum_rules",
  ],
  ...["start", "pause", "advance", "hours", "resume", "display", "disclose"],
  ...["timetable", "time_zone"],
];

const pages = {};
let posts = 0;
let server, browser, campaign;
/** Who enters the step, what they see as it begins, and where Ada attacks. */
let player, view, scene;

before(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  campaign = await server.create(example("twilight-mail"));
});
after(() => browser.close().finally(() => server.close()));

/** Once it shows a new post, it shows all that was done before. */
async function page() {
  const isGm = player === "referee";
  const options = { prepare: withoutSettling, viewport: isGm ? LAPTOP : PHONE };
  pages[player] ??= await browser.open(campaign.page(isGm ? "referee" : "play", player), options);
  const title = `Step ${++posts}`;
  await campaign.do({ type: "post_news", title });
  await pages[player].getByRole("tab", { name: "Game" }).dispatchEvent("click");
  await pages[player].getByText(title).waitFor({ state: "attached" });
  view = await campaign.view(player);
  return pages[player];
}

async function fillIn(form, fields = {}) {
  for (const [label, value] of Object.entries(fields)) {
    const field = form.getByLabel(label, { exact: true });
    if (value === true) await field.check();
    else if (await field.evaluate((box) => box.matches("select"))) await field.selectOption(value);
    else await field.fill(value);
  }
}

/** On `tab`, after any `first` taps, opens the dialog `name`, fills it in and confirms. */
const dialog = (tab, name, fields, first) => async (page) => {
  if (tab !== "Game") await page.getByRole("tab", { name: tab }).click();
  await button((await first?.(page)) ?? page, name)
    .first()
    .click();
  await fillIn(page.getByRole("dialog"), fields);
  await button(page.getByRole("dialog"), "Confirm").click();
};

const press =
  (name, first, tab = "Game") =>
  async (page) => {
    if (tab !== "Game") await page.getByRole("tab", { name: tab }).click();
    await first?.(page);
    await button(page, name).click();
  };

const system = (id) => async (page) => {
  if ((await page.locator(".system-card").count()) === 0)
    await page.locator(`[data-cell="${id}"]`).click();
};
const within = (selector, hasText) => (page) => page.locator(selector, { hasText });
const onTor = async (page) => (await system("1")(page)) ?? within("li", "Tor")(page);
const ofAda = within(".standing li", "Ada");
const flare = within(".item", "Flare");
const card = (id) => (page) => page.getByLabel(view.items[id()].name, { exact: true }).check();
const kind = (name, then) => async (page) => {
  await page.getByRole("radio", { name }).check();
  await then?.(page);
};

/** A step that `who` enters, once `prepare` has set the scene. */
const by = (who, step, prepare) => ({
  ...step,
  async before() {
    await prepare?.();
    player = who;
  },
});
const gm = (step, prepare) => by("referee", step, prepare);

/** A step for whoever is awaited at `stage`. By default, the GM does the same for them meanwhile. */
function awaited(stage, type, fields, enter, { prepare, who, ...more } = {}) {
  const sends = () => ({ type, player, ...fields(view.legal[type]) });
  const isDue = (now) => now.stage === stage && (!who || now.waiting[0] === who);
  const before = async () => {
    await prepare?.();
    [player] = (await hurry(campaign, isDue)).waiting;
  };
  return { type, sends, enter, before, across: sends, says: /is now at|on offer/, ...more };
}

const adjust = (account, by, player = "ada") => ({ type: "adjust", player, account, by });
const rename = () => ({ type: "set_system", system: "1", name: "Elsewhere" });
const fleet = (units) => ({ type: "set_units", system: "1", player: "clara", units });
const give = (item, player) => ({ type: "move_item", item, to: "hand", player });
const idOf = (name) => Object.keys(view.items).find((id) => view.items[id].name === name);
const skipTurn = () => ({ type: "end_action" });
const lastRequest = () => Number(Object.keys(view.dice.requests).at(-1));
const objective = () =>
  Object.keys(view.items).find((id) => view.items[id].kind === "public_objective");
const boardChanges = { who: "ada", across: () => fleet({ mine: 2 }), says: /board has changed/ };
const UNFLAGGED = { face_down: false, blocked: false, start: false, centre: false };

const EDITING = [
  gm({
    sends: { type: "generate_board", rings: 4 },
    enter: dialog("Board", "Generate a board", { Rings: "4" }),
    across: rename,
    says: /board has changed/,
    stays: true,
  }),
  gm(
    {
      type: "set_system",
      sends: () => {
        const { q, r } = view.systems[1];
        return { type: "set_system", system: "1", q, r, name: "", wormhole: "z", ...UNFLAGGED };
      },
      enter: dialog("Board", "Edit a system", { Name: "", Wormhole: "z" }, system("1")),
      across: () => ({ type: "set_system", system: "1", name: "Reach" }),
      says: /Reach\s\(1\) has been changed/,
    },
    () => campaign.do({ ...rename(), ...UNFLAGGED }),
  ),
  gm(
    {
      sends: {
        ...{ type: "set_planet", planet: "tor", name: "Tor", resources: 2, influence: 4 },
        ...{ owner: "nobody", exhausted: false, station: true, removed: false },
      },
      enter: dialog(
        "Board",
        "Edit a planet",
        { Influence: "4", Owner: "—", "Trade station": true },
        onTor,
      ),
      across: () => ({ type: "set_units", planet: "tor", units: { tank: 1 } }),
      says: /Tor is now held by Bruno, with 1\stank/,
    },
    () =>
      campaign.do({
        type: "set_planet",
        planet: "tor",
        system: "1",
        name: "Tor",
        resources: 2,
        owner: "bruno",
      }),
  ),
  gm({
    sends: { type: "set_units", planet: "tor", units: { infantry: 2 }, reason: "Natives" },
    enter: dialog("Board", "Set units", { Infantry: "2", Reason: "Natives" }, onTor),
    across: () => ({ type: "set_planet", planet: "tor", owner: "ada" }),
    says: /Tor is now held by Ada/,
  }),
  gm({
    sends: { type: "set_activation", system: "1", player: "clara", activated: true },
    enter: dialog("Board", "Lay or lift a counter", { Player: "Clara" }, system("1")),
    across: () => ({ type: "set_activation", system: "1", player: "ada", activated: true }),
    says: /Counters at .*: Ada/,
  }),
  gm({
    sends: { type: "set_values", changes: { infantry: { combat: 6 } } },
    enter: dialog("Players", "Change unit values", { Combat: "6" }),
    across: () => ({ type: "set_values", changes: { infantry: { combat: 9 } } }),
    says: /unit values have changed/,
  }),
  gm({
    sends: { type: "set_player", player: "ada", name: "Ada", colour: "#ffaa00" },
    enter: dialog("Players", "Name and colour", { Colour: "#ffaa00" }, ofAda),
    across: () => ({ type: "set_player", player: "ada", name: "Augusta" }),
    says: /Augusta has been changed/,
  }),
  gm({
    type: "define_item",
    sends: ({ item }) => ({
      type: "define_item",
      item,
      kind: "action_card",
      name: "Flare",
      text: "Boom.",
    }),
    enter: dialog("Items", "Define an item", { Name: "Flare", Text: "Boom." }),
    across: () => {
      const item = `item${Object.keys(view.items).length + 1}`;
      return { type: "define_item", item, kind: "other", name: "Rival" };
    },
    says: /Rival has been changed/,
  }),
  gm({
    type: "show",
    sends: () => ({ type: "show", player: "bruno", item: idOf("Flare") }),
    enter: dialog("Items", "Show to a player", { Player: "Bruno", Item: "Flare" }),
    across: () => give(idOf("Flare"), "clara"),
    says: /Flare is now with: Clara/,
  }),
  gm({
    type: "move_item",
    sends: () => give(idOf("Flare"), "ada"),
    enter: dialog("Items", "Move an item", { Player: "Ada" }, flare),
    across: () => give(idOf("Flare"), "clara"),
    says: /Flare is now with: Clara/,
  }),
  gm({
    sends: { type: "deal", kind: "action_card", player: "ada", count: 2 },
    enter: dialog("Items", "Deal", { Player: "Ada", "How many": "2" }),
    across: () => ({ type: "deal", kind: "action_card", player: "ada" }),
    says: /Ada holds other cards/,
  }),
  gm({
    sends: { type: "post_news", title: "Welcome", text: "To all." },
    enter: dialog("News", "Post news", { Title: "Welcome", Text: "To all." }),
    free: "it replaces nothing",
  }),
];

const SETUP = [
  gm({
    sends: { type: "set_mail_rules", support_fire: true },
    enter: dialog("Players", "Rules of this game"),
    across: () => ({ type: "set_mail_rules", support_fire: false }),
    says: /settings have been changed/,
  }),
  gm({
    sends: { type: "open_game" },
    enter: dialog("Game", "Open the game"),
    across: rename,
    says: /board has changed/,
  }),
  awaited("seat_roll", "roll", () => ({ request: lastRequest(), count: 1 }), press("Roll 1 die"), {
    says: /dice have been rolled/,
    stays: true,
  }),
  awaited("seat_pick", "pick_seat", () => ({ seat: 2 }), press("Take this seat", kind("2"))),
  awaited("race_pick", "pick_race", () => ({}), press("Draw blind")),
  awaited("race_draw", "keep_race", () => ({ keep: true }), press("Keep this race")),
  awaited(
    "position_auction",
    "bid_position",
    ({ systems }) => ({ system: Object.keys(systems)[0], bid: 2 }),
    press("Place the flag", async (page) => {
      await page.getByRole("radio").first().check();
      await fillIn(page, { Bid: "2" });
    }),
  ),
  awaited(
    "speaker_auction",
    "bid_speaker",
    ({ min }) => ({ bid: min }),
    press("Bid for the speaker"),
  ),
  awaited(
    "objective_discard",
    "discard_item",
    ({ items }) => ({ item: items[1] }),
    press(
      "Discard",
      card(() => view.legal.discard_item.items[1]),
    ),
    { says: /holds other cards/ },
  ),
  awaited(
    "strategy_pick",
    "pick_strategy",
    ({ items }) => ({ item: items[1], counters: 0 }),
    press(
      "Pick a strategy",
      card(() => view.legal.pick_strategy.items[1]),
    ),
  ),
];

const BESIDE_THE_TURN = [
  gm(
    {
      sends: adjust("counters", 4),
      enter: dialog("Game", "Adjust", {
        Player: "Ada",
        What: "Command counters",
        "By how much": "4",
      }),
      across: () => adjust("counters", 1),
      says: /Ada, Command counters: now \d/,
    },
    () => hurry(campaign, ({ stage, waiting }) => stage === "action" && waiting[0] === "ada"),
  ),
  gm({
    type: "set_table",
    sends: () => ({ type: "set_table", speaker: view.speaker, reversed: false, goal: 12 }),
    enter: dialog("Players", "Speaker, direction and goal", { "VP to win": "12" }),
    across: () => ({ type: "set_table", goal: 8 }),
    says: /goal 8\sVP/,
  }),
  gm({
    sends: { type: "add_modifier", player: "ada", by: -1, lasts: "battle", reason: "Fog" },
    enter: dialog(
      "Players",
      "Add a battle modifier",
      { "By how much": "-1", Lasts: "One battle", Reason: "Fog" },
      ofAda,
    ),
    across: () => ({ type: "play_strategy", player: "ada" }),
    says: /is now at: Round 1/,
  }),
  gm({
    sends: { type: "drop_modifier", modifier: 1 },
    enter: press("End a battle modifier", undefined, "Players"),
    across: () => ({ type: "drop_modifier", modifier: 1 }),
    says: /modifier has ended/,
  }),
  gm({
    sends: { type: "request_roll", players: ["bruno", "clara"], reason: "Storm", hits_on: 7 },
    enter: dialog("Game", "Ask for a roll", {
      Bruno: true,
      Clara: true,
      Reason: "Storm",
      "Hits on": "7",
    }),
    across: () => ({ type: "play_strategy", player: "ada" }),
    says: /is now at: Round 1/,
  }),
  gm({
    type: "withdraw_request",
    sends: () => ({ type: "withdraw_request", request: lastRequest() }),
    enter: press("Withdraw the request"),
    across: () => ({ type: "withdraw_request", request: lastRequest() }),
    says: /no longer asked for/,
  }),
  by("ada", {
    sends: { type: "message", player: "ada", subject: "Fog", text: "Why?" },
    enter: dialog("Messages", "Write to the GM", { Subject: "Fog", Text: "Why?" }),
    free: "it replaces nothing",
  }),
  by("ada", {
    sends: { type: "write_notes", player: "ada", text: "Attack." },
    enter: press("Save the notes", (page) => fillIn(page, { Notes: "Attack." }), "Private"),
    across: () => ({ type: "write_notes", player: "ada", text: "Wait." }),
    says: /saved elsewhere/,
  }),
  by("ada", {
    type: "play_item",
    sends: () => ({ type: "play_item", player: "ada", item: idOf("Flare"), note: "On Bruno" }),
    enter: dialog("Private", "Play", { Note: "On Bruno" }, flare),
    across: () => ({ type: "play_strategy", player: "ada" }),
    says: /is now at: Round 1/,
  }),
];

async function prepareAttack() {
  scene = await setScene(campaign, "ada", "bruno", { cruiser: 1 });
  // Every die hits, whatever the races.
  for (const id of ["ada", "bruno"]) {
    await campaign.do({ type: "set_values", player: id, changes: {}, reset: true });
    await campaign.do({ type: "add_modifier", player: id, by: 10, lasts: "game", reason: "Sure" });
  }
}

/** Ada can build in both systems, and the Mint alone can pay. */
async function prepareYards() {
  const { planets } = await campaign.view();
  for (const planet of Object.keys(planets).filter((id) => planets[id].owner === "ada"))
    await campaign.do({ type: "set_planet", planet, exhausted: true });
  await campaign.do({
    type: "set_planet",
    planet: "mint",
    system: scene.target,
    name: "Mint",
    resources: 9,
    owner: "ada",
  });
}

const cardInHand = () => view.legal.card_action.items[0];

const ACTIONS = [
  awaited(
    "action",
    "activate",
    () => ({ system: scene.target }),
    press("Activate the system", (page) => system(scene.target)(page)),
    { ...boardChanges, prepare: prepareAttack },
  ),
  awaited(
    "movement",
    "move_units",
    () => ({ moves: [{ from: scene.home, units: { dreadnought: 2, carrier: 1, infantry: 3 } }] }),
    press("Move the units", async (page) => {
      const group = page.getByRole("group", { name: "Fleet at" });
      for (const [unit, n] of Object.entries({ Dreadnoughts: "2", Carriers: "1", Infantry: "3" }))
        await group.getByLabel(unit).fill(n);
    }),
    { ...boardChanges, across: rename },
  ),
  awaited(
    "pds_losses",
    "take_losses",
    () => ({ lose: {}, damage: { dreadnought: 1 } }),
    press("Take the losses"),
  ),
  awaited("retreats", "announce_retreat", () => ({}), press("Stay and fight"), {
    across: () => ({
      type: "set_units",
      system: scene.target,
      player: "bruno",
      units: { cruiser: 4 },
    }),
    says: /forces in the battle have changed/,
  }),
  awaited(
    "landing",
    "land",
    () => ({ planets: { [scene.planet]: { infantry: 3 } } }),
    press("Land", (page) => button(page.getByRole("group", { name: "Outpost" }), "All").click()),
    {
      across: () => ({ type: "set_units", planet: scene.planet, units: { tank: 5 } }),
      says: /Outpost is now held by Bruno, with 5\stanks/,
    },
  ),
  awaited(
    "action",
    "transfer",
    () => ({ systems: [scene.home, scene.target] }),
    press(
      "Begin the transfer",
      kind("Transfer", (page) => fillIn(page, { From: scene.home, To: scene.target })),
    ),
    {
      ...boardChanges,
      prepare: () =>
        campaign.do({
          type: "set_activation",
          system: scene.target,
          player: "ada",
          activated: false,
        }),
    },
  ),
  awaited(
    "production",
    "produce",
    () => ({ system: scene.home, units: { infantry: 2 }, exhaust: ["mint"] }),
    press("Build", async (page) => {
      await page.getByRole("radio", { name: `(${scene.home})` }).check();
      await page.getByLabel("Infantry").fill("2");
      await page.getByText("Price 1:").waitFor();
    }),
    { who: "ada", prepare: prepareYards },
  ),
  awaited(
    "action",
    "card_action",
    () => ({ item: cardInHand(), note: "At once" }),
    press(
      "Play a card as an action",
      kind("Card", async (page) => {
        await page.locator(".pick input").first().check();
        await fillIn(page, { Note: "At once" });
      }),
    ),
    boardChanges,
  ),
  gm({ sends: { type: "proceed" }, enter: press("Go on"), across: skipTurn, says: /is now at/ }),
  gm(
    {
      sends: { type: "end_action", reason: "Away" },
      enter: dialog("Game", "Cut the action short", { Reason: "Away" }),
      across: () => ({ type: "play_strategy", player: "ada" }),
      says: /is now at/,
    },
    () => hurry(campaign, ({ stage, waiting }) => stage === "action" && waiting[0] === "ada"),
  ),
  awaited(
    "action",
    "play_strategy",
    () => ({}),
    press("Play the strategy", kind("Strategy")),
    boardChanges,
  ),
  awaited("secondary", "secondary", () => ({ use: false }), press("Decline")),
  awaited("action", "pass", () => ({}), press("Pass", kind("Pass")), boardChanges),
];

const STATUS = [
  awaited("claims", "claim", () => ({ items: [] }), press("Claim nothing")),
  gm(
    {
      type: "score",
      sends: () => ({ type: "score", player: "ada", item: objective() }),
      enter: (page) =>
        dialog("Players", "Score an objective", { Player: "Ada", Item: objective() })(page),
      across: () => adjust("vp", 1),
      says: /Ada, VP: now 1/,
    },
    async () => {
      view = await campaign.view();
      await campaign.do({ type: "move_item", item: objective(), to: "table" });
    },
  ),
  awaited(
    "redistribution",
    "redistribute",
    () => {
      const { counters, strategy_counters, fleet_limit } = view.players[player];
      return { counters: counters - 1, strategy_counters, fleet_limit: fleet_limit + 1 };
    },
    press("Share out the counters", async (page) => {
      const { counters, fleet_limit } = view.players[player];
      await fillIn(page.locator(".step"), {
        "Command counters": `${counters - 1}`,
        "Fleet limit": `${fleet_limit + 1}`,
      });
    }),
  ),
  by("ada", {
    sends: { type: "give_goods", player: "ada", to: "bruno", goods: 1 },
    enter: dialog("Private", "Give goods", { Receiver: "Bruno", "Trade goods": "1" }),
    across: async () => {
      await hurry(campaign, ({ round }) => round === 2);
      return [];
    },
    says: /is now at: Round 2/,
    stays: true,
  }),
  gm({
    sends: { type: "end_game", winner: "ada" },
    enter: dialog("Players", "Declare the game over", { Winner: "Ada" }),
    across: () => adjust("vp", 5, "bruno"),
    says: /Bruno, VP: now 5/,
  }),
  gm({
    sends: { type: "reveal_seed" },
    enter: dialog("Game", "Reveal the seed"),
    across: () => {
      const seq = view.seq - 1;
      return {
        type: "amend",
        seq,
        command: { type: "end_game", winner: "bruno" },
        reason: "Recount",
      };
    },
    says: /Bruno wins/,
    stays: true,
  }),
];

everyForm({
  ruleset: "twilight",
  elsewhere: ({ name }) => ELSEWHERE.includes(name),
  campaign: () => campaign,
  page,
  steps: [...EDITING, ...SETUP, ...BESIDE_THE_TURN, ...ACTIONS, ...STATUS],
});
