// The row about a phone's first load: no cache, poor wifi and a slow processor.
import { inHall, launchBrowser, PHONE } from "../support/browser.mjs";
import { startServer } from "../support/server.mjs";
import { HALL_FILE } from "../support/tablet.mjs";
import { median, ms } from "./figures.mjs";

const LOADS = 9;
const TARGET = { bytes: 120_000, ms: 1300 };
const BYTES_A_SECOND = 1_600_000 / 8;
const WIFI = { latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };
const SLOWDOWN = 4;

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** In the page: notes the first frame after the orders are there. */
function watchForOrders() {
  const check = () => {
    if (document.querySelector(".play-card"))
      setTimeout(() => (window.usableMs = performance.now()));
    else requestAnimationFrame(check);
  };
  check();
}

async function load(browser, address, locale) {
  const page = await browser.open("about:blank", { viewport: PHONE, locale });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...WIFI });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(watchForOrders);
  await page.goto(address);
  await page.waitForFunction(() => window.usableMs);
  // The chart comes after the orders, and may want a font of its own.
  await page.locator(".play-tabs [role=tab]").nth(1).click();
  await page.locator(".chart-plate").first().waitFor();
  await page.waitForFunction(() => document.fonts.status === "loaded");
  const sample = await page.evaluate(() => ({
    ms: window.usableMs,
    bytes: performance
      .getEntries()
      .filter(({ name }) => !name.includes("/api/"))
      .reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0),
  }));
  await browser.closePages();
  return sample;
}

export async function phone(report) {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const address = inHall((await server.midGame(HALL_FILE)).page("play", "r1"));
  for (const [language, locale] of Object.entries({ English: "en-GB", French: "fr-FR" })) {
    const samples = [];
    while (samples.length < LOADS) samples.push(await load(browser, address, locale));
    const [bytes, time] = ["bytes", "ms"].map((name) => median(samples.map((each) => each[name])));
    const work = `A phone's first load, in ${language}`;
    report.target(work, "at most 120 KB", kilobytes(bytes), bytes <= TARGET.bytes);
    report.target("", "usable in 1.3 s", ms(time), time <= TARGET.ms);
  }
  await browser.close();
  await server.close();
}
