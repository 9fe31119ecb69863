// A live screen without a browser: it keeps its view by the patches that it is sent.
import { EventEmitter, once } from "node:events";
import { decode, encode } from "@msgpack/msgpack";
import WebSocket from "ws";

/** RFC 7386. */
export function applyPatch(target, patch) {
  if (patch === null || typeof patch !== "object" || Array.isArray(patch)) return patch;
  const result = target?.constructor === Object ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = applyPatch(result[key], value);
  }
  return result;
}

export class Watcher extends EventEmitter {
  view;
  /** Beside it, for a hello that asks for both editions. */
  veiled;
  /** Every message so far, and the bytes of each. */
  messages = [];
  frames = [];
  /** Set once the socket has closed. */
  closeCode;

  constructor(url, options) {
    super();
    this.socket = new WebSocket(url.replace(/^http/, "ws"), options);
    this.socket.on("message", (frame) => this.#receive(frame));
    this.socket.on("error", () => this.socket.terminate());
    this.socket.on("close", (code) => {
      this.closeCode = code;
      this.emit("change");
    });
  }

  #receive(frame) {
    const message = decode(frame);
    if (message.type === "view") this.view = message.view;
    if (message.type === "patch") this.view = applyPatch(this.view, message.patch);
    if (message.veiled)
      this.veiled = applyPatch(message.type === "patch" ? this.veiled : {}, message.veiled);
    this.messages.push(message);
    this.frames.push(frame);
    this.emit("change");
  }

  send(message) {
    this.socket.send(encode(message));
  }

  ofType(type) {
    return this.messages.filter((message) => message.type === type);
  }

  /** Resolves with the first truthy result; rejects if the socket closes before there is one. */
  async until(condition) {
    for (;;) {
      const result = condition(this);
      if (result) return result;
      if (this.closeCode) throw new Error(`closed with ${this.closeCode}, awaiting ${condition}`);
      await once(this, "change", { signal: AbortSignal.timeout(60_000) });
    }
  }

  /** Resolves with the pong, by which time the view is current. */
  ping() {
    const count = this.ofType("pong").length;
    this.send({ type: "ping" });
    return this.until(() => this.ofType("pong")[count]);
  }

  close() {
    this.socket.terminate();
  }
}

/** Connects to a campaign's `/live` address, says hello, and waits for the view or the refusal. */
export async function watch(url, hello = {}, options = {}) {
  const watcher = new Watcher(url, options);
  await once(watcher.socket, "open");
  watcher.send(hello);
  await watcher.until(() => watcher.messages.length > 0);
  return watcher;
}

/** The same for a `Campaign` of server.mjs, with the key of `who`. */
export function watchAs(campaign, who = "public", hello = {}, options = {}) {
  const key = campaign.keys[who];
  const url = `${campaign.server.url}/api/v1${campaign.path}/live`;
  return watch(url, { ...hello, ...(key && { key }) }, options);
}
