// The referee's desk, worked as a referee works it.
import { carry, confirm, HALL_FILE, place, startRound } from "./tablet.mjs";

export const nameOf = (id) =>
  [...HALL_FILE.armies, ...HALL_FILE.alliances].find((each) => each.id === id).name;

/** Too narrow for the map to be drawn beside the battles, which spares the tests that need none. */
export const NARROW = { width: 700, height: 900 };

/** Options: `who`, whose card is issued if need be; `via`, a wifi; and those of `open`. */
export async function openDesk(browser, campaign, options = {}) {
  const { who = "referee", via, ...context } = options;
  if (!campaign.keys[who]) await campaign.issue("referee", who);
  const address = campaign.page("referee", who).replace(campaign.server.url, via?.url ?? "$&");
  const page = await browser.open(address, context);
  await page.locator(".desk").waitFor();
  return page;
}

/**
 * Round 1, with r3 to play. On table 13, b1 and b2 attack r1, who carries 12 PX and can retreat to
 * 11 or 12. On table 8, g1 attacks r2, who has nowhere to go.
 */
export async function twoBattles(server, file = HALL_FILE) {
  const campaign = await server.create(file);
  await place(campaign, { r3: "12", r4: "11", r1: "13", r2: "8" });
  await carry(campaign, "r1", 12);
  await campaign.do({ type: "adjust", zone: "13", by: 6, reason: "Setting the scene" });
  await place(campaign, { b1: "13", b2: "13", g1: "8" });
  await startRound(campaign, ["r3", "b3", "g2"]);
  return campaign;
}

/** The hall at its busiest: a new round, and sheets that are agreed, disputed and unanswered. */
export async function busiestHour(server) {
  const campaign = await server.midGame(HALL_FILE, { running: true });
  const { battles, armies } = await campaign.view();
  for (const [index, [zone, battle]] of Object.entries(battles).slice(0, 3).entries()) {
    const [attacker, defender] = [battle.attacker, battle.defender].map((side) =>
      Object.keys(battle.armies).find((id) => armies[id].alliance === side),
    );
    const vp = { [battle.attacker]: 1250, [battle.defender]: 640 + 400 * index };
    await campaign.do({ type: "submit", zone, army: attacker, vp });
    const answer = [{ type: "agree" }, { type: "submit", vp: { ...vp, [battle.defender]: 1400 } }][
      index
    ];
    if (answer) await campaign.do({ ...answer, zone, army: defender });
  }
  const ashore = HALL_FILE.armies.filter(({ id }) => armies[id].at !== "space" && armies[id].px);
  await startRound(campaign, [ashore.find(({ id }) => !armies[id].engaged).id]);
  return campaign;
}

/** Some of all that the Story tab shows, and two calls. With `text`, every text is that one. */
export async function tellStory(campaign, text) {
  const { clock, battles } = await campaign.view();
  const [zone, { armies }] = Object.entries(battles).at(-1);
  const reason = text ?? "As briefed";
  const later = (minutes) => clock.now_ms - (clock.now_ms % 60_000) + minutes * 60_000;
  const storm = { type: "set_zone", zone: "2", yield: 8, reason };
  const brief = text ?? "Night fighting.\nHold the bridge at the end of turn 5.";
  const weather_briefs = { acid_rain: text ?? "Armour saves are at −1 in the open." };
  for (const command of [
    { type: "message", army: "b3", text: text ?? "Your scouts have found the black box." },
    { type: "message", alliance: "red", text: text ?? "Hold table 13 until lunch." },
    { type: "message", text: text ?? "A ship has crashed on table 17: 20 PP to whoever holds it." },
    { type: "objective", zone: "17", title: text ?? "The wreck", pp: 20, at_ms: later(95) },
    { type: "set_zone", zone, brief, reason },
    { type: "settings", weather_briefs, reason },
    { type: "schedule", at_ms: later(40), title: text ?? "Xion storm", command: storm },
    { type: "schedule", at_ms: later(100), command: { ...storm, yield: 4 } },
    ...[Object.keys(armies)[0], "g7"].map((army) => ({ type: "call", army })),
  ]) {
    await campaign.do(command);
  }
  const { banner } = await campaign.view();
  for (const { id } of HALL_FILE.armies.slice(5)) {
    await campaign.do({ type: "read", army: id, message: banner.id });
  }
}

const PLAYERS = `Ana Bruno Chloé David Elsa Farid Gaëlle Hugo Inès Jules Karim Léa Marc Nadia Oscar
  Paula Quentin Rosa Samir Théo Ugo Vera William Xavier Yasmine Zoé Alice Boris Clara Denis Eva
  Félix Greta Hector Iris Joël`.split(/\s+/);

/** A club's roster at a brisk pace: four alliances of nine, and three armies called Orks. */
export const PACED_FILE = {
  ...HALL_FILE,
  settings: { round_every_s: 600, battle_s: 8100, wait_s: 1200 },
  alliances: [...HALL_FILE.alliances, { id: "gold", name: "Ligue Dorée", colour: "#d9b93b" }],
  armies: HALL_FILE.armies.map((army, index) => ({
    ...army,
    commander: PLAYERS[index],
    name: index % 12 ? army.name : "Orks",
    alliance: index % 12 < 9 ? army.alliance : "gold",
  })),
};

/** Waits for the desk to show all that has been entered. */
export async function upToDate(page, campaign) {
  await page.locator(`.desk[data-seq="${(await campaign.view()).seq}"]`).waitFor();
}

export const battleCard = (page, zone) => page.locator(`.battle[data-zone="${zone}"]`);

/** A tap on the table's number. */
export async function tapTable(page, zone) {
  const plate = page.locator(`.chart [data-zone="${zone}"] text`, { hasText: RegExp(`^${zone}$`) });
  const { x, y, width, height } = await plate.first().boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

export async function openCommand(page, type) {
  await page.keyboard.press("/");
  await page.locator(`[data-command=${type}]`).click();
  await page.locator(".slip").waitFor({ state: "attached" });
}

/** By label: a list is given its option's value, a tick or a choice `true`, and a box its text. */
export async function fill(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const control = page.locator("dialog").getByLabel(label, { exact: true });
    if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate(({ tagName }) => tagName === "SELECT")) {
      await control.selectOption(value);
    } else await control.fill(`${value}`);
  }
}

export const ready = (page) => page.locator("dialog [type=submit][aria-disabled=false]").waitFor();

export async function enter(page, type, fields = {}) {
  await openCommand(page, type);
  await fill(page, fields);
  await ready(page);
  await confirm(page);
}

/** Types a table and its scores, the attacker's first, and stops before the confirmation. */
export async function typeResult(page, zone, ...scores) {
  await battleCard(page, zone).waitFor();
  await page.keyboard.type([zone, ...scores, ""].join("\n"));
}

export const lastEntry = async (campaign) => (await campaign.get("history?limit=1")).entries[0];

export const entriesOf = async (campaign, type) =>
  (await campaign.get(`history?type=${type}`)).entries.filter(({ voided_by }) => !voided_by);
