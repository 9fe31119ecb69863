// The tabs of one browser, running web/lib on a clock and a network that the test turns by hand.
// It reaches the orders of events that Chromium cannot be made to repeat.
import { webcrypto } from "node:crypto";
import { createContext, Script } from "node:vm";
import { bundle } from "./web-modules.mjs";

const EXPORTS = `
  export * from "./lib/campaign";
  export * from "./lib/entry";
  export * from "./lib/entry/use-entry";
  export * from "./rules/common/kept-orders";
  export { encode } from "@msgpack/msgpack";
  export { h, render } from "preact";`;
const LIB = new Script(bundle(EXPORTS, { format: "iife", globalName: "lib" }));

const settle = () => new Promise(setImmediate);

export class Device {
  /** What its timers have counted. The date is ahead of that by `sleptMs`. */
  ms = 0;
  sleptMs = 0;
  stored = {};
  full = false;
  tabs = new Set();
  timers = new Set();
  /** Those not answered yet, each `{path, key, body, answer(status, body), fail()}`. */
  requests = [];

  async pass(ms) {
    const end = this.ms + ms;
    for (await settle(); ; await settle()) {
      const [timer] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      this.ms = timer?.at ?? end;
      if (!timer) return;
      if (timer.every) timer.at += timer.every;
      else this.timers.delete(timer);
      timer.run();
    }
  }

  /** A page whose socket has been given its view. */
  async open(you = { role: "referee", id: "Ana" }) {
    const tab = new Tab(this, you);
    tab.welcome();
    await this.pass(20);
    return tab;
  }
}

class Tab {
  listeners = [];
  sockets = [];
  /** Whether pings are answered. */
  answering = true;

  constructor(device, you) {
    Object.assign(this, { device, you });
    device.tabs.add(this);
    const addEventListener = (type, run) => this.listeners.push({ type, run });
    this.document = { addEventListener, hidden: false, documentElement: { dataset: {} } };
    const window = createContext({
      ...{ AbortController, Blob, TextDecoder, TextEncoder, URLSearchParams, addEventListener },
      ...this.timing(),
      console: { error() {} },
      crypto: webcrypto,
      document: this.document,
      location: { origin: "http://hall.test", pathname: "/c/c1/play", search: "", hash: "#KEY" },
      history: { replaceState() {} },
      localStorage: this.storage(),
      fetch: (path, call) => this.fetch(path, call),
      WebSocket: this.socketClass(),
    });
    LIB.runInContext(window);
    this.lib = window.lib;
    this.campaign = this.lib.openCampaign();
  }

  timing() {
    const { device } = this;
    const start = (run, ms = 0, every = 0) => {
      const timer = { run, every, at: device.ms + ms, tab: this };
      if (device.tabs.has(this)) device.timers.add(timer);
      return timer;
    };
    const stop = (timer) => device.timers.delete(timer);
    return {
      ...{ setTimeout: start, clearTimeout: stop, cancelAnimationFrame: stop },
      setInterval: (run, ms) => start(run, ms, ms),
      requestAnimationFrame: (run) => start(run, 16),
      performance: { now: () => device.ms, getEntriesByType: () => [] },
      PerformanceNavigationTiming: class {},
      Date: Object.assign(class {}, { now: () => device.ms + device.sleptMs }),
    };
  }

  storage() {
    const { stored, tabs } = this.device;
    const tell = (key) => {
      for (const tab of tabs) if (tab !== this) queueMicrotask(() => tab.fire("storage", { key }));
    };
    const methods = {
      getItem: (key) => stored[key] ?? null,
      setItem: (key, text) => {
        if (this.device.full) throw new Error("QuotaExceededError");
        stored[key] = text;
        tell(key);
      },
      removeItem: (key) => delete stored[key] && tell(key),
    };
    return new Proxy(stored, { get: (_, name) => methods[name] });
  }

  fetch(path, { headers, body, signal }) {
    const { device } = this;
    return new Promise((resolve, reject) => {
      const end = (outcome) => {
        device.requests = device.requests.filter((other) => other !== request);
        if (device.tabs.has(this)) outcome();
        return settle();
      };
      const answer = (status, value) => {
        const text = async () => JSON.stringify(value);
        return end(() => resolve({ ok: status < 300, status, text }));
      };
      const request = {
        ...{ path, answer, key: headers["Idempotency-Key"], body: body && JSON.parse(body) },
        refuse: (status, code) => answer(status, { type: `urn:vega:${code}`, code, detail: "" }),
        fail: () => end(() => reject(new TypeError("Failed to fetch"))),
      };
      // The page gives up, but what it sent may still be on its way.
      signal.addEventListener("abort", () => reject(new Error("Aborted")));
      device.requests.push(request);
    });
  }

  socketClass() {
    const tab = this;
    return class {
      static OPEN = 1;
      readyState = 0;
      constructor() {
        tab.sockets.push(this);
      }
      send() {
        const pong = { type: "pong", now_ms: tab.device.ms, wall_ms: 0, storing: true };
        if (this.welcomed && tab.answering) queueMicrotask(() => tab.hear(pong));
      }
      close() {
        this.readyState = 3;
      }
    };
  }

  get socket() {
    return this.sockets.at(-1);
  }

  accept() {
    this.socket.readyState = 1;
    this.socket.onopen();
  }

  welcome() {
    this.accept();
    this.socket.welcomed = true;
    const clock = { now_ms: this.device.ms, running: true, speed: 1 };
    this.hear({ type: "view", you: this.you, view: { clock, secret: 7 } });
  }

  hear(message) {
    this.socket.onmessage?.({ data: this.lib.encode(message) });
  }

  fire(type, event = {}) {
    for (const listener of this.listeners) if (listener.type === type) listener.run(event);
  }

  /** Runs `hook` in a component. Gives the way to read what it last returned. */
  use(hook) {
    let latest;
    const Probe = () => {
      latest = hook(this.lib);
      return null;
    };
    const root = {};
    return () => {
      this.lib.render(this.lib.h(Probe), root);
      return latest;
    };
  }

  send(command) {
    return this.lib.sendNow(this.campaign, command);
  }

  get states() {
    return Array.from(this.campaign.outbox.entries.value, ({ state }) => state);
  }

  close() {
    this.device.tabs.delete(this);
    for (const timer of this.device.timers)
      if (timer.tab === this) this.device.timers.delete(timer);
  }
}
