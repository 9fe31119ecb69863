// `node tour.mjs [ENGINE…]` opens every page of every game, and leaves pictures in build/browsers/.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { LAPTOP } from "../support/browser.mjs";
import { busiestHour, tellStory } from "../support/desk.mjs";
import { openEngine } from "../support/engines.mjs";
import { playMoveAndResult, SMALL_PHONE } from "../support/move-and-result.mjs";
import { example, ORGANISER, ROOT, startServer, until } from "../support/server.mjs";

const ENGINES = process.argv[2] ? process.argv.slice(2) : ["webkit", "firefox", "chromium102"];
const FOLDER = join(ROOT, "build/browsers");
const SETTLE_MS = 700;
const SCENES = ["map", "tables", "standings", "initiative", "pause", "finale"];
const STORY_FORMS = ["Send a message", "Set for later", "Set an objective", "Add a table"];

const server = await startServer();
after(() => server.close());
mkdirSync(FOLDER, { recursive: true });

const campaigns = { vega: await busiestHour(server) };
await tellStory(campaigns.vega);
for (const name of ["galaxy", "twilight-forum", "twilight-mail"]) {
  campaigns[name] = await server.midGame(example(name));
}

const pagesOf = (game) =>
  readdirSync(join(ROOT, "build/web")).flatMap(
    (file) => file.match(`^${game.split("-")[0]}-(.+)\\.html$`)?.[1] ?? [],
  );

function addressOf(campaign, page) {
  const player = campaign.cards.find(({ role }) => role === "player").id;
  if (page === "prepare") return `${campaign.page(page)}#${ORGANISER}`;
  return campaign.page(page, { play: player, referee: "referee", print: "referee" }[page]);
}

/** In the page: what a person could not reach or read. */
function flaws() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const box = document.querySelector("dialog[open]")?.getBoundingClientRect();
  return [
    document.querySelector(".outdated") && "is refused as too old",
    document.body.textContent.trim().length < 20 && "is blank",
    scrollWidth > clientWidth + 1 && "scrolls sideways",
    box && (box.top < -1 || box.bottom > innerHeight + 1) && "has a dialog off the screen",
  ].filter(Boolean);
}

async function tourPage(tab, look, name, address, size) {
  await tab.open(address, size);
  await tab.see("h1, h2");
  await tab.gone(".splash");
  await look(name);
  const tabs = await tab.run(() =>
    [...document.querySelectorAll(":is(.play-tabs, .frame-tabs, .desk-tabs) [role=tab]")].map(
      (each) => each.textContent,
    ),
  );
  for (const [index, words] of [...tabs.entries()].slice(1)) {
    await tab.tap("[role=tab]", words);
    await look(`${name}-${index}`);
  }
}

async function tourWall(tab, look) {
  const { vega } = campaigns;
  await tab.open(vega.page("map"), { width: 1280, height: 720 });
  for (const scene of SCENES) {
    await vega.do({ type: "display", name: "*", scene });
    await tab.see(`.wall[data-scene=${scene}]`);
    if (scene === "finale") await sleep(4000);
    await look(`vega-wall-${scene}`);
  }
  const steps = await tab.run(() =>
    [...document.querySelectorAll(".podium-step")].map((step) => step.offsetHeight),
  );
  assert.ok(steps[0] > 1.5 * steps[2], `the podium is flat: ${steps}`);
  const opacity = () => getComputedStyle(document.querySelector(".wall-controls")).opacity;
  await until(async () => (await tab.run(opacity)) === "0", "the wall's settings to hide");
  await vega.do({ type: "display", name: "*", scene: "map" });
}

async function tourStory(tab, look) {
  const { vega } = campaigns;
  await tab.open(vega.page("referee", "referee"), LAPTOP);
  await tab.see(".chart");
  await look("vega-story-calls");
  await tab.tap("[role=tab]", "Story");
  for (const [index, form] of STORY_FORMS.entries()) {
    await tab.tap("main button", form);
    await look(`vega-story-${index}`);
    await tab.tap("button", "Cancel");
    await tab.gone("dialog[open]");
  }
  await tab.open(vega.page("play", "b3"), SMALL_PHONE);
  await tab.tap("main button", "black box");
  await look("vega-story-messages");
}

async function tourEditor(tab, look) {
  await tab.open(addressOf(campaigns.vega, "prepare"), LAPTOP);
  await tab.tap(".offer", "The sample");
  await tab.see(".chart");
  await look("vega-editor-map");
  await tab.tap("[role=tab]", "Rules");
  await tab.see("button", "Add a day");
  await look("vega-editor-rules");
  await tab.tap("button", "Add a day");
  await tab.see("input[type=datetime-local]");
  await tab.tap("summary", "Make it your own");
  await tab.tap("summary", "Tell a story");
  await tab.tap("button", "Add an objective");
  await look("vega-editor-story");
  await tab.tap("button", "Set for later");
  await look("vega-editor-timetable");
}

async function printPapers(tab) {
  await tab.open(addressOf(campaigns.vega, "print"), LAPTOP);
  await tab.run(() => {
    window.print = () => document.body.classList.add("printed");
  });
  await tab.tap(".button-primary", "Print");
  await tab.see("body.printed");
}

for (const engine of ENGINES) {
  test(engine, async (t) => {
    const tab = await openEngine(t, engine);
    const look = async (name) => {
      await sleep(SETTLE_MS);
      writeFileSync(join(FOLDER, `${engine}-${name}.png`), await tab.picture());
      assert.deepEqual([...(await tab.run(flaws)), ...(await tab.faults())], [], name);
    };
    const visit = (name, ...where) => t.test(name, () => tourPage(tab, look, name, ...where));
    await t.test("a move and a result", () => playMoveAndResult(server, tab, look));
    await t.test("the wall's scenes", () => tourWall(tab, look));
    await visit("home", `${server.url}/#${ORGANISER}`, LAPTOP);
    await visit("join", `${server.url}/join`, SMALL_PHONE);
    for (const [game, campaign] of Object.entries(campaigns)) {
      for (const page of pagesOf(game)) {
        await visit(
          `${game}-${page}`,
          addressOf(campaign, page),
          page === "play" ? SMALL_PHONE : LAPTOP,
        );
      }
    }
    await t.test("the story", () => tourStory(tab, look));
    await t.test("the editor", () => tourEditor(tab, look));
    await t.test("printing", () => printPapers(tab));
  });
}
