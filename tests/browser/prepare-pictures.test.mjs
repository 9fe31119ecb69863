// A club's own map in the editor: from a phone's photo to a campaign that serves it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, PHONE } from "../support/browser.mjs";
import { enter, openDesk } from "../support/desk.mjs";
import { assertWellMade, field, openAsOrganiser, takeFile } from "../support/organiser.mjs";
import { plainPng, withPictures } from "../support/pictures.mjs";
import { example, ORGANISER, startServer, until } from "../support/server.mjs";
import { button, choose, see, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
after(() => browser.close().finally(() => server.close()));
const scene = (name, run) => test(name, () => run().finally(browser.closePages));
const ask = (method, path, body) => server.must(method, path, { key: ORGANISER, body });

async function editing(id, file, options) {
  if (file) await ask("PUT", `/drafts/${id}`, { version: 0, file });
  return openAsOrganiser(browser, server, `/vega-prepare?draft=${id}&step=rules`, options);
}

/** The server's draft, once it passes the test. */
const draftWhen = (id, passes) =>
  until(async () => {
    const { file } = await ask("GET", `/drafts/${id}`);
    return passes(file) && file;
  }, `${passes}`);

const upload = (page, what, mimeType, buffer) =>
  page
    .locator(".file-button", { hasText: what })
    .locator("input")
    .setInputFiles({ name: "IMG_0042", mimeType, buffer });

/** 4032 × 3024, to be turned upright by its EXIF, behind which lies where it was taken. */
async function photo(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4032, height: 3024 });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    for (let n = 0; n < 3000; n++) {
      context.fillStyle = `hsl(${(n * 37) % 160} 30% ${40 + (n % 30)}%)`;
      context.fillRect((n * 977) % 4032, (n * 613) % 3024, 150, 150);
    }
    return canvas.toDataURL("image/jpeg", 0.95);
  });
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const turned = "4578696600004d4d002a00000008000101120003000000010006000000000000";
  const exif = Buffer.concat([Buffer.from(turned, "hex"), Buffer.from("GPS 48.85N 2.35E")]);
  const marker = Buffer.of(0xff, 0xe1, 0, exif.length + 2);
  return Buffer.concat([jpeg.subarray(0, 2), marker, exif, jpeg.subarray(2)]);
}

async function pointAt(page, x, y) {
  const box = await page.locator(".board-ground").boundingBox();
  return [box.x + (box.width * x) / 1000, box.y + (box.height * y) / 1000];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await pointAt(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, ...to)), { steps: 2 });
  await page.mouse.up();
}

const isAt = (zone, x, y) => Math.abs(zone.x - x) < 6 && Math.abs(zone.y - y) < 6;
const touch = (a, b) => !!(a.adjacent?.includes(b.id) || b.adjacent?.includes(a.id));

scene("a photo becomes the map, with its tables placed, and then a campaign", async () => {
  const page = await editing("clubsmap", example());
  await page.getByText("Make it your own").click();
  await tap(page, "One map for all the tables");
  await upload(page, "Map of", "image/png", Buffer.from("not a picture"));
  await see(page, "“IMG_0042” is not a picture");
  await upload(page, "Map of", "image/jpeg", await photo(page));
  await see(page, /made to fit, from 3024 × 4032 pixels, .* to 1920 × 2560 pixels/);
  await upload(page, `Emblem of ${example().alliances[0].name}`, "image/png", plainPng(600, 300));
  await see(page, "to 256 × 128 pixels");
  await see(page, "have no place on its picture yet");
  await assertWellMade(page);
  await draftWhen("clubsmap", (file) => file.alliances[0].emblem);
  await see(page, "Draft saved", ".saving");

  let heaviest = 0;
  page.on("request", (request) => {
    heaviest = Math.max(heaviest, request.postData()?.length ?? 0);
  });
  await page.getByRole("button", { name: "Place the tables" }).click();
  const spotOf = (n) => [125 + 250 * (n % 4), 100 + 170 * Math.floor(n / 4)];
  for (const [n, { name }] of example().zones.entries()) {
    await see(page, `Tap where “${name}” goes.`);
    await page.mouse.click(...(await pointAt(page, ...spotOf(n))));
  }
  await draftWhen("clubsmap", ({ zones }) => zones.every((zone, n) => isAt(zone, ...spotOf(n))));
  await drag(page, spotOf(0), [60, 40]);
  await page.keyboard.press("Shift+ArrowDown");
  await draftWhen("clubsmap", ({ zones }) => isAt(zones[0], 60, 90));
  await tap(page, "Undo");

  await choose(page, "Add");
  await page.mouse.click(...(await pointAt(page, 375, 930)));
  await until(() => field(page, "Name").evaluate((name) => name === document.activeElement));
  await page.keyboard.type("Far Isle");
  await page.locator(".board-ground").press("ArrowUp");
  await page.keyboard.press("Enter");
  const { zones } = await draftWhen("clubsmap", (file) => file.zones.length === 22);
  assert.ok(isAt(zones[0], ...spotOf(0)) && isAt(zones[21], 500, 490));
  assert.deepEqual([zones[20].name, zones[20].adjacent], ["Far Isle", [zones[17].id]]);

  await choose(page, "Borders");
  await tap(page, "Guess the borders");
  await drag(page, spotOf(0), spotOf(7));
  for (const n of [3, 2]) await page.locator(`[data-pin="${zones[n].id}"]`).click();
  const file = await draftWhen(
    "clubsmap",
    ({ zones: z }) => touch(z[0], z[7]) && !touch(z[2], z[3]),
  );
  assert.deepEqual(
    [1, 4, 2].map((n) => touch(file.zones[0], file.zones[n])),
    [true, true, false],
  );
  await assertWellMade(page);
  assert.ok(heaviest > 0 && heaviest < 20_000, `an edit sent ${heaviest} bytes`);
  assert.deepEqual(JSON.parse(await takeFile(page, "Download the campaign file")), file);

  const campaign = await server.create(file);
  const [{ picture }] = Object.values((await campaign.view()).planets);
  assert.deepEqual([picture.width, picture.height], [1920, 2560]);
  assert.ok(!(await campaign.get(`pictures/${picture.digest}`)).includes("GPS"));

  const desk = await openDesk(browser, campaign);
  await enter(desk, "set_zone", { Table: "1", "Down the picture (0–1000)": 40, Reason: "A slip" });
  await until(async () => (await campaign.view()).zones[1].y === 40);
  assert.equal((await campaign.view()).zones[1].x, file.zones[0].x);
});

scene("pictures outlast a lost network, another organiser and Undo", async () => {
  const start = withPictures();
  const [planet, [first, second]] = [start.planets[0].name, start.alliances];
  const ana = await editing("together", start);
  const ben = await editing("together", undefined, { viewport: PHONE, hasTouch: true });
  await ben.getByRole("button", { name: "Place the tables" }).waitFor();
  await ben.route("**/api/v1/drafts/**", (route) => route.abort());
  await upload(ben, `Emblem of ${second.name}`, "image/png", plainPng(9, 9));
  await see(ben, "9 × 9 pixels");
  await upload(ben, `Map of ${planet}`, "image/png", plainPng(30, 20));
  await see(ben, "30 × 20 pixels");
  assert.ok((await ben.evaluate(() => JSON.stringify(localStorage).length)) < 30_000);

  await upload(ana, `Map of ${planet}`, "image/png", plainPng(40, 20));
  await see(ana, "40 × 20 pixels");
  await tap(ana, `Remove: Emblem of ${first.name}`);
  await draftWhen("together", (file) => Object.keys(file.pictures).length === 1);
  await ben.reload();
  await ben.unroute("**/api/v1/drafts/**");
  await see(ben, `${planet} · Picture – it is now theirs, and not yours.`);
  await tap(ben, "Use mine");
  await button(ana, "Undo").first().click();
  const widthOf = (file, id) => id && Buffer.from(file.pictures[id], "base64").readUInt32BE(16);
  const widths = (file) =>
    [file.planets[0].picture, ...file.alliances.map(({ emblem }) => emblem)].map((id) =>
      widthOf(file, id),
    );
  const file = await draftWhen("together", (now) => `${widths(now)}` === "30,8,9,");
  assert.equal(Object.keys(file.pictures).length, 3);

  await ben.getByRole("button", { name: "Place the tables" }).click();
  await ben.locator(`[data-pin="${start.zones[1].id}"]`).tap();
  await see(ben, "Tap where");
  await ben.touchscreen.tap(...(await pointAt(ben, 800, 150)));
  await draftWhen("together", ({ zones }) => isAt(zones[1], 800, 150));
  await assertWellMade(ben);
});
