// What pages ask of a device: a recent browser, sound, a screen that stays on, room above a keyboard.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import test from "node:test";
import tls from "node:tls";
import { HALL, launchBrowser, PHONE } from "../support/browser.mjs";
import { withPictures } from "../support/pictures.mjs";
import { until } from "../support/server.mjs";
import {
  button,
  enterScore,
  gone,
  HALL_FILE,
  openHall,
  place,
  see,
  startRound,
  tap,
} from "../support/tablet.mjs";

const { server, browser, tablet, scene, close } = await openHall();
const starting = (script) => ({ prepare: (context) => context.addInitScript(script) });

await test(
  "a browser that is too old is told so, on every page",
  scene(async (campaign) => {
    const old = starting(() => delete window.HTMLDialogElement);
    for (const address of [server.url, campaign.page("play", "r1"), campaign.page("map")]) {
      const page = await browser.open(address, old);
      await see(page, "This browser is too old for vega");
      assert.equal(await page.locator("button").count(), 0);
    }
  }),
);

await test(
  "the phone asks for a tap, chimes on its turn past the silent switch, and can be tested",
  scene(async (campaign) => {
    const listening = starting(() => {
      navigator.audioSession = { type: "auto" };
      window.notes = 0;
      OscillatorNode.prototype.stop = () => window.notes++;
    });
    const page = await tablet(campaign, "r1", listening);
    const heard = (notes) => page.waitForFunction((n) => window.notes === n, notes);
    await tap(page, "Tap to hear a chime on your turn");
    await heard(2);
    await gone(page, ".play-wake");
    assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback");
    await startRound(campaign, ["b1", "r1"]);
    await page.waitForFunction(() => document.title.startsWith("You play next"));
    await campaign.do({ type: "end_turn", army: "b1" });
    await heard(4);
    await tap(page, "Help and settings");
    await tap(page, "Test the chime");
    await heard(6);
  }),
);

await test(
  "the wall and the desk play a silent video to stay awake over plain HTTP, until told not to",
  scene(async (campaign) => {
    const watching = starting(() => {
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        window.video = this;
        return play.call(this);
      };
    });
    const wall = await browser.open(campaign.page("map"), watching);
    const desk = await browser.open(campaign.page("referee", "referee"), watching);
    await desk.locator(".desk header button").last().click();
    await wall.locator(".wall").hover();
    await wall.getByRole("textbox").focus();
    for (const page of [wall, desk]) {
      await page.getByLabel("Keep this screen awake").press("Space");
      await page.waitForFunction(() => window.video?.currentTime > 0 && !window.video.paused);
      await page.getByLabel("Keep this screen awake").press("Space");
      await page.waitForFunction(() => window.video.paused);
    }
  }),
);

await test(
  "a keyboard covers neither the button that confirms nor the box being typed in",
  scene(async (campaign) => {
    await place(campaign, { r1: "3", b1: "3" });
    const page = await tablet(campaign, "r1");
    await enterScore(page, "Enter the score", 900, 400);
    const box = page.getByRole("spinbutton").last();
    await box.focus();
    // As on an iPhone: the page keeps its size, and is seen through a smaller window.
    const [top, height] = [90, 330];
    await page.evaluate(
      ([offsetTop, height]) => {
        for (const [name, value] of Object.entries({ offsetTop, height })) {
          Object.defineProperty(visualViewport, name, { value });
        }
        visualViewport.dispatchEvent(new Event("resize"));
      },
      [top, height],
    );
    const [send, typed] = [
      await button(page, "Send the score").boundingBox(),
      await box.boundingBox(),
    ];
    assert.ok(send.y + send.height <= top + height, `the button ends at ${send.y + send.height}`);
    assert.ok(typed.y >= top && typed.y + typed.height <= send.y, `the box is at ${typed.y}`);
  }),
);

/** TLS in front of the server, on loopback. */
async function startProxy() {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=${HALL}`;
  const pem = execFileSync("openssl", request.split(" "), { stdio: ["ignore", "pipe", "ignore"] });
  const sockets = new Set();
  const proxy = tls.createServer({ key: pem, cert: pem }, (client) => {
    if (front.down) return client.destroy();
    const behind = net.connect(new URL(server.url).port, "127.0.0.1");
    for (const socket of [client, behind]) sockets.add(socket.on("error", () => socket.destroy()));
    client.pipe(behind).pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const front = {
    url: `https://127.0.0.1:${proxy.address().port}`,
    cut() {
      front.down = true;
      for (const socket of sockets) socket.destroy();
    },
    close: () => proxy.close().unref() && front.cut(),
  };
  return front;
}

await test(
  "behind HTTPS, a page can go on the home screen, and reloads without its server",
  scene(async (_, t) => {
    const campaign = await server.create(withPictures({}, structuredClone(HALL_FILE)));
    const [proxy, trusting] = [
      await startProxy(),
      await launchBrowser({ flags: ["--ignore-certificate-errors"] }),
    ];
    t.after(() => trusting.close().finally(proxy.close));
    const address = campaign.page("play", "r1").replace(server.url, proxy.url);
    const page = await trusting.open(address, { viewport: PHONE });
    await page.locator(".play").waitFor();
    const devtools = await page.context().newCDPSession(page);
    const { errors, manifest } = await devtools.send("Page.getAppManifest");
    assert.deepEqual([errors, manifest.startUrl], [[], page.url()]);

    const kept = () =>
      page.evaluate(async () => {
        await navigator.serviceWorker.ready;
        return (await (await caches.open("pages")).keys()).map(({ url }) => url).join();
      });
    for (const file of [
      /play\.js\b/,
      /play\.early\.js/,
      /play\.chart-/,
      /play\.css/,
      /play\.en\.json/,
    ])
      await until(async () => file.test(await kept()));
    const { digest } = (await campaign.view()).planets[HALL_FILE.planets[0].id].picture;
    await until(async () => (await kept()).includes(digest));
    proxy.cut();
    await page.reload();
    await see(page, "Connecting…");
    const picture = `/api/v1/campaigns/${campaign.id}/pictures/${digest}`;
    assert.ok(
      await page.evaluate(async (at) => (await fetch(at, { cache: "no-store" })).ok, picture),
    );
    proxy.down = false;
    await see(page, "Waiting for the first round");
    assert.doesNotMatch(await kept(), /\/api\/(?!v1\/campaigns\/\w+\/pictures\/)|#/);
  }),
);

await close();
