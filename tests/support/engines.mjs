// The browsers that Playwright does not drive as Debian builds them: WebKit, Firefox and Chromium 102.
// Each gives the same few deeds, with real clicks and keys, on its one tab.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket from "ws";
import { freePort, signal, until } from "./server.mjs";

/** Loopback, in a form that no browser takes for a secure context. */
export const insecure = (url) => url.replace("127.0.0.1", "[::ffff:7f00:1]");

const XVFB = ["xvfb-run", "-a", "-s", "-screen 0 1920x1200x24"];
const ENTER = "\ue007";

/** In a home and a process group of its own. Gives the way to end it. */
function launch(commandFor, env) {
  const home = mkdtempSync(join(tmpdir(), "vega-browser-"));
  const [program, ...args] = commandFor(home);
  const child = spawn(program, args, {
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8", ...env },
  });
  const ended = once(child, "exit");
  const stop = () => signal(-child.pid, "SIGTERM");
  process.once("exit", stop);
  return async () => {
    process.off("exit", stop);
    stop();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 20 });
  };
}

const whenUp = (attempt, name) => until(() => attempt().catch(() => false), `${name} to start`);

/** WebDriver BiDi and the DevTools protocol number their calls alike. */
async function connect(address) {
  const socket = new WebSocket(address);
  await once(socket, "open");
  const calls = [];
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    calls[message.id - 1]?.(message);
  });
  socket.on("error", () => socket.terminate());
  socket.on("close", () => calls.map((answer) => answer({ error: "the browser has gone" })));
  return async (method, params = {}) => {
    const answer = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: calls.push(resolve), method, params }));
    });
    if (answer.error) throw new Error(`${method}: ${JSON.stringify(answer)}`);
    return answer.result;
  };
}

/** Clicks and keys, as both kinds of WebDriver take them. */
function inputs(perform) {
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const stroke = (key) =>
    ["keyDown", "keyUp"].map((type) => ({ type, value: key === "\n" ? ENTER : key }));
  return {
    click: (point) =>
      perform([
        { type: "pointer", id: "mouse", actions: [{ type: "pointerMove", ...point }, ...press] },
      ]),
    type: (text) => perform([{ type: "key", id: "keys", actions: [...text].flatMap(stroke) }]),
  };
}

async function webkit(started) {
  const port = await freePort();
  started(launch(() => [...XVFB, "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"]));
  const call = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await whenUp(() => call("/status"), "WebKit");
  const { sessionId } = await call("/session", { capabilities: {} });
  const send = (path, body) => call(`/session/${sessionId}/${path}`, body);
  const evaluate = (source) => send("execute/sync", { script: `return ${source}`, args: [] });
  return {
    ...inputs((actions) => send("actions", { actions })),
    evaluate,
    go: (url) => send("url", { url }),
    // Its window has a toolbar, and is never under 447 px wide.
    resize: ({ width, height }) =>
      send("window/rect", { width: Math.max(width, 447), height: height + 38 }),
    picture: () => send("screenshot"),
  };
}

const FIREFOX_PREFERENCES = { "network.dns.disabled": true, "network.proxy.type": 0 };

async function firefox(started) {
  const port = await freePort();
  const command = (home) => {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(([k, v]) => `user_pref("${k}", ${v});`);
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return ["firefox", "--headless", "--profile", home, "--remote-debugging-port", `${port}`];
  };
  started(launch(command));
  const call = await whenUp(() => connect(`ws://127.0.0.1:${port}/session`), "Firefox");
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  const send = (method, params) => call(method, { context, ...params });
  return {
    ...inputs((actions) => send("input.performActions", { actions })),
    async evaluate(expression) {
      const answer = await call("script.evaluate", {
        expression,
        target: { context },
        awaitPromise: false,
      });
      assert.equal(answer.exceptionDetails?.text, undefined);
      return answer.result.value;
    },
    go: (url) => send("browsingContext.navigate", { url, wait: "complete" }),
    resize: (viewport) => send("browsingContext.setViewport", { viewport }),
    picture: async () => (await send("browsingContext.captureScreenshot")).data,
  };
}

const QT_WINDOW = `
from PyQt6.QtCore import QUrl
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication
app = QApplication(["vega"])
view = QWebEngineView()
view.resize(1920, 1080)
view.load(QUrl("about:blank"))
view.show()
app.exec()`;

/** Debian 12's Qt WebEngine. */
async function chromium102(started) {
  const address = `127.0.0.1:${await freePort()}`;
  const env = {
    QTWEBENGINE_REMOTE_DEBUGGING: address,
    // Its sandbox does not start for root.
    QTWEBENGINE_DISABLE_SANDBOX: "1",
  };
  started(launch(() => [...XVFB, "/usr/bin/python3", "-c", QT_WINDOW], env));
  const send = await whenUp(async () => {
    const [tab] = await (await fetch(`http://${address}/json`)).json();
    return connect(tab.webSocketDebuggerUrl);
  }, "Chromium 102");
  const evaluate = async (expression) => {
    const { result, exceptionDetails } = await send("Runtime.evaluate", { expression });
    assert.equal(exceptionDetails?.exception.description, undefined);
    return result.value;
  };
  return {
    evaluate,
    async go(url) {
      await send("Page.navigate", { url });
      await until(async () => (await evaluate("document.readyState")) === "complete");
    },
    async click(point) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
      }
    },
    async type(keys) {
      for (const key of keys) {
        const stroke =
          key === "\n"
            ? { key: "Enter", text: "\r", windowsVirtualKeyCode: 13 }
            : { key, text: key };
        for (const type of ["keyDown", "keyUp"])
          await send("Input.dispatchKeyEvent", { type, ...stroke });
      }
    },
    resize: (size) =>
      send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: 1, mobile: false }),
    picture: async () => (await send("Page.captureScreenshot")).data,
  };
}

/** In the page: the middle of a control that is at rest, takes a click and is not covered. */
function aim(selector, words) {
  const within = document.querySelector("dialog[open]") ?? document;
  const control = [...within.querySelectorAll(selector)].find((each) =>
    each.textContent.includes(words),
  );
  if (
    !control ||
    control.matches(":disabled, [aria-disabled=true]") ||
    within.getAnimations?.().some((it) => it.effect.target === within)
  )
    return null;
  control.scrollIntoView({ block: "center" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

function noteFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(`${reason}`));
}

function tabOf(engine) {
  const run = async (deed, ...args) =>
    JSON.parse(
      await engine.evaluate(`JSON.stringify((${deed})(...${JSON.stringify(args)}) ?? null)`),
    );
  const shows = (selector, words) =>
    [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(words));
  return {
    run,
    type: engine.type,
    async open(url, size) {
      await engine.go("about:blank");
      await engine.resize(size);
      await engine.go(insecure(url));
      await run(noteFaults);
    },
    see: (selector, words = "") => until(() => run(shows, selector, words), `${selector} ${words}`),
    gone: (selector) => until(async () => !(await run(shows, selector, "")), `no ${selector}`),
    tap: async (selector, words = "") =>
      engine.click(await until(() => run(aim, selector, words), `${selector} ${words} in reach`)),
    /** What the page has thrown since it loaded. */
    faults: () => run(() => window.faults),
    picture: async () => Buffer.from(await engine.picture(), "base64"),
  };
}

const ENGINES = { webkit, firefox, chromium102 };

/** The tab of a browser that ends with the test `t`. */
export const openEngine = async (t, name) => tabOf(await ENGINES[name]((stop) => t.after(stop)));
