// Chromium as a tablet in the hall has it: plain HTTP, under a name that is not localhost.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import net from "node:net";
import { dirname } from "node:path";
import { chromium } from "playwright-core";

export const HALL = "hall.test";
export const PHONE = { width: 360, height: 740 };
export const TABLET = { width: 820, height: 1180 };
export const LAPTOP = { width: 1366, height: 768 };

// Only the last such list counts, so this one repeats what tests need of Playwright's. The first
// are pages of Chromium's own toolbar, which cost each device a process.
const FEATURES_OFF = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "PreloadTopChromeWebUI"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
  ...["AcceptCHFrame", "HttpsUpgrades", "ThirdPartyStoragePartitioning", "RenderDocument"],
  ...["DialMediaRouteProvider", "GlobalMediaControls", "MediaRouter", "LensOverlay", "Translate"],
  "AutoDeElevate",
];
const FLAGS = [
  `--disable-features=${FEATURES_OFF}`,
  "--no-proxy-server",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
// Chromium logs each refusal and each lost connection, both of which pages handle.
const HANDLED = /^(Failed to load resource|WebSocket connection to)/;

export function inHall(address) {
  const url = new URL(address);
  if (url.hostname === "127.0.0.1") url.hostname = HALL;
  return url.href;
}

function watch(page, faults, hosts) {
  page.on("pageerror", (error) => faults.push(`uncaught: ${error.stack}`));
  // Breaches of the content security policy are logged as errors too.
  page.on("console", (line) => {
    if (line.type() === "error" && !HANDLED.test(line.text())) faults.push(line.text());
  });
  const checkAddress = (source) => {
    const { protocol, hostname } = new URL(source.url());
    if (!/^(data|blob):/.test(protocol) && !hosts.includes(hostname))
      faults.push(`outside request: ${source.url()}`);
  };
  page.on("request", checkAddress);
  page.on("websocket", checkAddress);
  page.on("response", (answer) => {
    if (answer.status() === 404 && answer.url().includes("/assets/")) {
      faults.push(`missing: ${answer.url()}`);
    }
  });
}

// The blank page that a context starts on has no storage.
function startInTheme(theme) {
  if (location.host) localStorage["vega.theme"] ??= JSON.stringify(theme);
}

/**
 * `open(url, options)` gives a page on a device of its own; `url` may name 127.0.0.1. The options
 * are those of Playwright's `newContext`, with a `theme`, and `prepare(context)` to run before the
 * page loads.
 * `closePages` and `close` fail if any page threw, logged an error or reached outside the server.
 * In a network namespace, further `names` lead to loopback, and `numbers` to themselves.
 */
export async function launchBrowser({ names = [], numbers = [], flags = [] } = {}) {
  const rules = [
    ...[HALL, ...names].map((name) => `MAP ${name} 127.0.0.1`),
    "MAP * ~NOTFOUND",
    ...numbers.map((number) => `EXCLUDE ${number}`),
  ];
  // The shell is Chromium without its windows and toolbars, and takes a quarter less time.
  const executablePath = execSync("command -v chromium-headless-shell || command -v chromium");
  const browser = await chromium.launch({
    executablePath: `${executablePath}`.trim(),
    args: [...FLAGS, ...flags, `--host-resolver-rules=${rules}`],
  });
  const faults = [];
  const closePages = async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  };
  return {
    async open(url, { prepare, theme, ...options } = {}) {
      const defaults = { viewport: LAPTOP, locale: "en-GB", reducedMotion: "reduce" };
      const context = await browser.newContext({ ...defaults, ...options });
      context.setDefaultTimeout(30_000);
      context.on("page", (page) => watch(page, faults, [HALL, ...names, ...numbers]));
      if (theme) await context.addInitScript(startInTheme, theme);
      await prepare?.(context);
      const page = await context.newPage();
      await page.goto(inHall(url));
      return page;
    },
    closePages,
    close: () => closePages().finally(() => browser.close()),
  };
}

/** Fails on any serious or critical finding of axe-core. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) {
    const axe = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
    await page.evaluate(readFileSync(axe, "utf8"));
  }
  const findings = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
  });
  assert.deepEqual(findings, []);
}

/** Fails if a visible control is under 44 px either way. A tick box is as large as its label. */
export async function assertTargets(page) {
  const small = await page.evaluate(() => {
    const controls = "button, a[href], input, select, textarea, summary, [role=button], [role=tab]";
    return [...document.querySelectorAll(controls)]
      .map((control) => control.closest("label") ?? control)
      .filter((control) => control.checkVisibility() && !control.matches("p a, .visually-hidden"))
      .map((control) => ({ control, box: control.getBoundingClientRect() }))
      .filter(({ box }) => Math.min(box.width, box.height) < 43.5)
      .map(({ control, box }) => `${box.width}×${box.height} ${control.outerHTML.slice(0, 120)}`);
  });
  assert.deepEqual(small, []);
}

/** Fails if the page or a dialog scrolls sideways, or text spills out of its box. */
export async function assertNoOverflow(page) {
  const spills = await page.evaluate(() => {
    const wide = (element) => element.scrollWidth > element.clientWidth + 1;
    const spilling = (element) =>
      element.clientWidth > 0 && getComputedStyle(element).overflowX === "visible" && wide(element);
    return [
      ...[...document.querySelectorAll("html, main, .dialog-body")].filter(wide),
      ...[...document.querySelectorAll("h1, h2, h3, p, li, td, th, button")].filter(spilling),
    ].map((element) => element.outerHTML.slice(0, 160));
  });
  assert.deepEqual(spills, []);
}

export async function screenshot(page, path, options = {}) {
  mkdirSync(dirname(path), { recursive: true });
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path, animations: "disabled", ...options });
}

/**
 * The hall's wifi, between a page and the server at `serverUrl` on loopback. Open pages at `url`.
 * `cut` drops every connection and refuses new ones. `stall` leaves them open and passes nothing.
 * `deafen` lets requests through and loses the answers. `restore` is a router that has restarted:
 * old connections are dropped and new ones work.
 */
export async function startWifi(serverUrl) {
  const sockets = new Set();
  let mode = "up";
  const carry = (from, to, passes) => {
    sockets.add(from);
    from.on("data", (bytes) => passes.includes(mode) && to.write(bytes));
    from.on("error", () => to.destroy());
    from.on("close", () => {
      sockets.delete(from);
      if (passes.includes(mode)) to.end();
    });
  };
  const listener = net.createServer({ noDelay: true }, (client) => {
    if (mode === "cut") return client.destroy();
    const server = net.connect({ port: new URL(serverUrl).port, host: "127.0.0.1", noDelay: true });
    carry(client, server, ["up", "deaf"]);
    carry(server, client, ["up"]);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const enter = (next, drop) => {
    mode = next;
    if (drop) for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${listener.address().port}`,
    cut: () => enter("cut", true),
    stall: () => enter("stalled"),
    deafen: () => enter("deaf"),
    restore: () => enter("up", true),
    close() {
      enter("cut", true);
      listener.close();
    },
  };
}

const MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)";
const MOMENT = new RegExp(
  String.raw`\d+(:\d\d)+|\b\d\d?\s${MONTH}\b|\b${MONTH}\s\d\d?\b(?!:)`,
  "g",
);

/** A part's text without its times and dates, which now and then have a secret figure's digits. */
export async function timeless(page, selector) {
  return (await page.locator(selector).innerText()).replace(MOMENT, "");
}
