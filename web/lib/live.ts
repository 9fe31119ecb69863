// The WebSocket of one campaign. It notices silence and reconnects by itself, for ever.
import { encode } from "@msgpack/msgpack";
import { isPassing } from "./api";
import { Store } from "./memory";
import { parseMessagePack } from "./patch";
import type { Hello, Message, Problem } from "./protocol";

export type Link = "connecting" | "live" | "lost" | "refused";

const TICK_MS = 500;
const PING_TICKS = 3;
// At worst 1.5 s to the next ping, this wait and one more tick: under 5 s in all.
const LOST_AFTER_MS = 2400;
// A slow link gets longer to answer before it is given up for a new one.
const ABANDON_AFTER_MS = 7000;
const MOST_FOR_VIEW_MS = 30_000;
const RETRY_MS = 2000;
const RETRY_REFUSED_MS = 30_000;

export class Live<V> {
  readonly link = new Store<Link>("connecting");
  /** Why the link is `refused`. */
  problem?: Problem;
  private socket?: WebSocket;
  private ticks = 0;
  private failures = 0;
  private patience = ABANDON_AFTER_MS;
  /** How long a whole view may take. It grows while open sockets are given up before theirs. */
  private viewPatience = ABANDON_AFTER_MS;
  private awaitsView = false;
  private wasLive = false;
  private retry?: number;
  // Silence counts from a question, not from the last answer: a hidden tab's timers run slowly.
  private askedAt?: number;

  constructor(
    private readonly path: string,
    private readonly hello: () => Hello,
    private readonly receive: (message: Message<V>) => void,
  ) {
    this.connect();
    setInterval(() => this.tick(), TICK_MS);
    const wake = () => this.wake();
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  /** Starts afresh, with a new hello. */
  connect(): void {
    this.close();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1${this.path}`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.awaitsView = true;
      this.patience = this.viewPatience;
      socket.send(encode(this.hello(), { ignoreUndefined: true }));
    };
    socket.onmessage = ({ data }) => {
      try {
        this.hear(parseMessagePack(data) as Message<V>);
      } catch (error) {
        // Later patches would build on a view that has missed this one.
        console.error(error);
        this.fail();
      }
    };
    socket.onclose = () => this.fail();
    this.socket = socket;
    this.askedAt = performance.now();
  }

  /** A socket seldom outlives a phone's sleep or a change of network, so it gets less patience. */
  private wake(): void {
    if (!this.socket) this.connect();
    else if (this.socket.readyState === WebSocket.OPEN && !this.awaitsView)
      this.patience = LOST_AFTER_MS;
    this.ping();
  }

  private close(): void {
    clearTimeout(this.retry);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.askedAt = undefined;
    this.awaitsView = false;
    this.patience = ABANDON_AFTER_MS;
  }

  private hear(message: Message<V>): void {
    this.askedAt = undefined;
    this.patience = this.viewPatience = ABANDON_AFTER_MS;
    if (message.type === "refused") {
      this.hearRefusal(message);
      return;
    }
    this.receive(message);
    this.failures = 0;
    this.awaitsView = false;
    this.wasLive = true;
    this.problem = undefined;
    if (message.type === "view") this.ping();
    this.link.set("live");
  }

  private hearRefusal(message: Message<V> & { type: "refused" }): void {
    // A campaign that was there and is gone for no cause is about to be imported on a spare server.
    const moving = this.wasLive && message.problem.status === 404 && !message.problem.cause;
    if (!moving && !isPassing(message.problem)) {
      this.problem = message.problem;
      this.receive(message);
    }
    this.fail();
  }

  /** A refusal stands until the server takes it back, whatever the wifi does meanwhile. */
  private lose(): void {
    this.link.set(this.problem ? "refused" : "lost");
  }

  private fail(): void {
    this.close();
    this.lose();
    // The random part keeps a whole hall from coming back in the same instant.
    const wait = Math.min(RETRY_MS, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect(), this.problem ? RETRY_REFUSED_MS : wait);
  }

  private abandon(): void {
    if (this.awaitsView) this.viewPatience = Math.min(MOST_FOR_VIEW_MS, 2 * this.viewPatience);
    this.fail();
  }

  private ping(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.askedAt ??= performance.now();
    this.socket.send(encode({ type: "ping" }));
  }

  private tick(): void {
    const silence = performance.now() - (this.askedAt ?? Infinity);
    if (silence > this.patience) this.abandon();
    else if (silence > LOST_AFTER_MS) this.lose();
    else if (++this.ticks % PING_TICKS === 0) this.ping();
  }
}
