// The copy that a desk's browser keeps, and the spare server that it is handed to.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { inHall, startWifi } from "../support/browser.mjs";
import { NARROW, openDesk, twoBattles } from "../support/desk.mjs";
import { assertWellMade, field, takeFile } from "../support/organiser.mjs";
import { emptyDatabase, ORGANISER, serverFor, until, vega } from "../support/server.mjs";
import {
  carry,
  confirm,
  gone,
  HALL_FILE,
  openHall,
  openTab,
  see,
  tap,
} from "../support/tablet.mjs";

const { server, browser, close } = await openHall();

const newServer = async (t, options) =>
  serverFor(t, { database: await emptyDatabase(server), ...options });

/** The count of rows in each copy, and of all records. It must be a page of the desk's own origin. */
const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return { copies: [], records: 0 };
    const all = await done(
      (await done(indexedDB.open("vega"))).transaction("copies").objectStore("copies").getAll(),
    );
    return {
      copies: all.flatMap(({ taken_ms, rows }) => (taken_ms ? rows : [])),
      records: all.length,
    };
  });

async function copied(page, campaign) {
  const { seq } = await campaign.view();
  await until(async () => (await stored(page)).copies.at(-1) === seq + 1, "the copy to be current");
}

await test("a desk saves a whole export with no server, having fetched each row once", async (t) => {
  t.after(browser.closePages);
  const [campaign, wifi] = [await server.midGame(HALL_FILE), await startWifi(server.url)];
  t.after(() => wifi.close());
  const answers = [];
  const prepare = (context) =>
    context.on(
      "response",
      (answer) =>
        answer.url().includes("/copy") && answers.push(answer.json().catch(() => ({ rows: [] }))),
    );
  const desk = await openDesk(browser, campaign, { viewport: NARROW, via: wifi, prepare });
  await see(desk, /Copy on this device: \d+\ss old/);
  await Promise.all(answers);
  await desk.reload();
  const late = await campaign.issue("referee", "Late");
  await carry(campaign, "r1", 99);
  await copied(desk, campaign);
  const { seq } = await campaign.view();
  assert.equal((await Promise.all(answers)).flatMap(({ rows }) => rows).length, seq + 1);

  wifi.cut();
  await openTab(desk, "Hall");
  const file = await takeFile(desk, "Save the copy");
  const path = join(server.folder, "saved.vega");
  writeFileSync(path, file);
  assert.match(vega(["verify", "--file", path]).stdout, new RegExp(`${seq + 1} rows, 0 faults`));
  const spare = await newServer(t);
  await spare.import(file);
  assert.deepEqual(await campaign.on(spare).view("Late"), await campaign.view());
  assert.equal((await spare.must("POST", "/join", { body: { code: late.code } })).id, "Late");

  wifi.restore();
  await desk.getByRole("button", { name: /name, language and help/ }).click();
  await tap(desk, "Sign out on this device");
  await desk.getByRole("button", { name: "Confirm" }).click();
  await desk.waitForURL("**/join");
  assert.equal((await stored(desk)).records, 0);
});

await test("a desk hands its copy to a spare, and goes on there with its outbox", async (t) => {
  t.after(browser.closePages);
  const [laptop, spare] = [await newServer(t), await newServer(t)];
  const campaign = await twoBattles(laptop);
  const desk = await openDesk(browser, campaign);
  await copied(desk, campaign);
  const { seq } = await campaign.view();
  await laptop.kill();
  await tap(desk, "End the turn");
  await tap(desk, "Is the server gone for good?");
  await tap(desk, "Hand it to a spare server");
  await field(desk, "Address").fill(inHall(spare.url));
  await assertWellMade(desk);
  const [tab] = await Promise.all([
    desk.waitForEvent("popup"),
    field(desk, "Address").press("Enter"),
  ]);
  await field(tab, "Organiser’s key").fill(ORGANISER);
  await confirm(tab);
  await tap(tab, "Restore it here");
  await tab.locator(`.desk[data-seq="${seq + 1}"]`).waitFor();
  await see(desk, "This page goes on in another tab");
  await gone(desk, ".outbox-bar");
  assert.equal((await campaign.on(spare).view()).round.turn, "b3");
  assert.equal((await stored(desk)).records, 0, "nobody could sign out at the old address");

  await tap(tab, "Hide secrets");
  await tab.reload();
  await tap(desk, "Start the clock");
  await see(desk, "Connection lost");
  await tab.locator(".desk").waitFor();
  assert.equal(await tab.evaluate(() => localStorage["vega.desk.veiled"]), "true");
});

await test("a desk says what its copy lacks, and what a spare at another address lacks", async (t) => {
  t.after(browser.closePages);
  const [laptop, spare] = [await newServer(t), await newServer(t)];
  const campaign = await twoBattles(laptop);
  await spare.import(await campaign.get("export"));
  await carry(campaign, "r1", 77);
  const desk = await openDesk(browser, campaign, { viewport: NARROW });
  await copied(desk, campaign);
  await desk.route(/\/copy\b/, (route) => route.abort());
  const { seq } = await campaign.view();
  await carry(campaign, "r1", 78);
  await desk.locator(`.desk[data-seq="${seq + 1}"]`).waitFor();
  await laptop.kill();
  await tap(desk, "Is the server gone for good?");
  await see(desk, "Entries stored since this copy was taken: 1.", "dialog");
  await desk.keyboard.press("Escape");

  await tap(desk, "New address");
  await field(desk, "Address").fill(inHall(spare.url));
  await tap(desk, "Go there");
  await see(desk, "The server lacks entries");
  assert.deepEqual((await stored(desk)).copies, [seq + 1]);
});

await test("at the dead laptop's address, a spare is offered the copy, and an older journal does not erase it", async (t) => {
  t.after(browser.closePages);
  const laptop = await newServer(t);
  const campaign = await twoBattles(laptop);
  const stick = await campaign.get("export");
  await carry(campaign, "r1", 77);
  const desk = await openDesk(browser, campaign, { viewport: NARROW });
  await copied(desk, campaign);
  await laptop.kill();

  const spare = await newServer(t, { port: laptop.port });
  const home = await desk.context().newPage();
  await home.goto(inHall(`${spare.url}/#${ORGANISER}`));
  await tap(home, "Restore it here");
  await gone(home, "text=A desk’s copy");
  assert.equal((await campaign.view()).armies.r1.px, 77);
  await spare.kill();

  await (await newServer(t, { port: laptop.port })).import(stick);
  await see(desk, "The server lacks entries");
  const another = await newServer(t);
  await another.import(await takeFile(desk, "Save the copy"));
  assert.equal((await campaign.on(another).view()).armies.r1.px, 77);
  await tap(desk, "Discard it");
  await confirm(desk);
  assert.deepEqual((await stored(desk)).copies, [(await campaign.view()).seq + 1]);

  await campaign.issue("referee", "referee", { revoke_others: true });
  await until(async () => (await stored(desk)).records === 0, "a revoked desk to lose its copy");
});

await test("a page takes no entries from one that does not know its key", async (t) => {
  t.after(browser.closePages);
  const campaign = await twoBattles(server);
  // The entries come before the server has said whose key it is.
  const holdHello = () => {
    const { send } = WebSocket.prototype;
    const handed = new Promise((resolve) =>
      addEventListener("message", () => setTimeout(resolve, 100)),
    );
    WebSocket.prototype.send = function (data) {
      handed.then(() => send.call(this, data));
    };
  };
  const other = await browser.open(`${server.url}/join`, {
    prepare: (context) => context.addInitScript(holdHello),
  });
  const entry = (key, by) => ({
    key,
    state: "waiting",
    command: { type: "adjust", army: "r1", by, reason: key },
  });
  const taken = await other.evaluate(
    ([address, sendings]) =>
      new Promise((resolve) => {
        const tab = open(address);
        addEventListener("message", ({ data }) => {
          if (data.taken) resolve(data.taken);
          else
            for (const each of sendings)
              tab.postMessage({ ...each, language: "en", theme: "dark", veiled: false }, "*");
        });
      }),
    [
      inHall(campaign.page("referee", "referee")),
      [
        { key: campaign.keys.r1, entries: [entry("stranger", 100)] },
        { key: campaign.keys.referee, entries: [entry("own", 1)] },
      ],
    ],
  );
  assert.deepEqual(taken, ["own"]);
  await until(async () => (await campaign.view()).armies.r1.px === 13);
});

await close();
