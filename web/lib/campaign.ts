// One campaign as a page knows it: its live view, its clock, and the way to send it commands.
import { type Api, apiOf, type Call, newKey, offline } from "./api";
import { Editions } from "./editions";
import { fingerprint } from "./fingerprint";
import { keyOfThisPage } from "./keys";
import { forgetThisPage, keepThisPage } from "./last-page";
import { Live } from "./live";
import { preference, recall, remember, Store } from "./memory";
import { type Entry, Outbox } from "./outbox";
import type {
  Answer,
  Answers,
  Command,
  GameEvent,
  Hello,
  Message,
  Pong,
  Preview,
  Question,
  View,
  You,
} from "./protocol";
import { RemoteClock, setCalendar, setTimeZone } from "./time";

export type EventOf<V> = V extends View<infer Event> ? Event : GameEvent;

const LATE_MS = 30_000;
const COMMAND_TIMEOUT_MS = 8000;

function deviceId(): string {
  const id = recall<string>("device") ?? newKey().slice(0, 12);
  remember("device", id);
  return id;
}

interface Options {
  /** Fixes the device's name. */
  name?: string;
  /** For a referee's page that players may see: while it is on, `shown` and previews hold no secret. */
  veil?: Store<boolean>;
}

export class Campaign<V extends View = View> {
  /** All that its key may know. It changes at most once a frame. */
  readonly view: Store<V | undefined>;
  /** The same, or the veiled view of the same moment while the `veil` is on. */
  readonly shown: Store<V | undefined>;
  readonly veil: Store<boolean>;
  readonly you = new Store<You | undefined>(undefined);
  readonly pong = new Store<Pong | undefined>(undefined);
  /** What the desk calls this device. */
  readonly deviceName: Store<string>;
  readonly live: Live<V>;
  readonly outbox: Outbox;
  /** Any route, with this campaign's id and this page's key. */
  readonly api: Api<Answers<V>>;
  private readonly editions: Editions<V>;
  private readonly clock = new RemoteClock();
  private readonly wallClock = new RemoteClock();
  /** Applied while the socket was down, so that the view does not show them yet. */
  private unseen: Entry[] = [];

  constructor(
    readonly id: string,
    readonly key: string | undefined,
    page: string,
    { name, veil }: Options = {},
  ) {
    this.api = apiOf<Answers<V>>({ id, key });
    this.deviceName = name ? new Store(name) : preference(`name.${page}`, "");
    // Two pages in one browser, or two named displays, are two devices to the desk. Another key is not.
    const device = `${deviceId()}-${fingerprint([page, name])}`;
    this.veil = veil ?? new Store(false);
    this.editions = new Editions(this.veil);
    this.view = this.editions.view;
    this.shown = this.editions.shown;
    const hello = (): Hello => ({
      key,
      edition: veil && "both",
      device: { id: device, page, name: this.deviceName.value || undefined },
    });
    this.live = new Live<V>(`/campaigns/${id}/live`, hello, (message) => this.receive(message));
    this.outbox = new Outbox(id, (entry) => this.deliver(entry));
    this.deviceName.listen(() => this.live.connect());
    this.live.link.listen(() => this.live.link.value === "live" && this.outbox.flush());
  }

  /** Campaign time. */
  now(): number {
    return this.clock.now() ?? 0;
  }

  /** The server's wall time, once it has been heard. */
  wall(): number | undefined {
    return this.wallClock.now();
  }

  /** The same, for which the device's own date stands in until then. */
  wallNow(): number {
    return this.wall() ?? Date.now();
  }

  /** What this device has entered and its view does not show yet, in order. */
  ahead(): Entry[] {
    const waiting = this.outbox.entries.value.filter(({ state }) => state === "waiting");
    return [
      ...this.unseen.filter(({ key }) => !waiting.some((each) => each.key === key)),
      ...waiting,
    ];
  }

  /** The query that makes a question's answer agree with `shown`. */
  edition(): { edition?: "veiled" } {
    return this.veil.value ? { edition: "veiled" } : {};
  }

  preview(command: Command, edition = this.edition()): Promise<Preview<EventOf<V>>> {
    const preview: Promise<Preview> = this.api("POST /campaigns/{id}/commands?preview=1", {
      body: command,
      query: edition,
      timeoutMs: COMMAND_TIMEOUT_MS,
    });
    return preview as Promise<Preview<EventOf<V>>>;
  }

  /** A GET under this campaign: `ask("statement", {account})`. */
  ask<Q extends Question>(question: Q, query?: Call["query"]): Promise<Answer<V, Q>> {
    return this.api(`GET /campaigns/{id}/${question}`, { query });
  }

  /** Enough campaign time lies between its typing and `atMs` to matter. */
  isLate({ typed_ms }: Entry, atMs = this.now()): boolean {
    return atMs - (typed_ms ?? Infinity) > LATE_MS;
  }

  private async deliver(entry: Entry): Promise<{ seq: number; late: boolean }> {
    const stored = await this.api("POST /campaigns/{id}/commands", {
      body: entry.command,
      idempotencyKey: entry.key,
      timeoutMs: COMMAND_TIMEOUT_MS,
    }).catch((refusal) => {
      // A form that the next frame does away with would take its refusal along, unread.
      this.editions.draw();
      throw refusal;
    });
    // Any other success comes from a router or a proxy, and the command has not arrived.
    if (typeof stored?.seq !== "number") throw offline();
    if (this.live.link.value !== "live") this.unseen.push(entry);
    return { seq: stored.seq, late: await this.wasAppliedLate(entry, stored.seq) };
  }

  /**
   * Only the server knows: the entry may have been stored long before an answer got back, and
   * without the socket this page's clock may be behind.
   */
  private async wasAppliedLate(entry: Entry, seq: number): Promise<boolean> {
    if (this.you.value?.role !== "referee") return false;
    if (this.live.link.value === "live" && !this.isLate(entry)) return false;
    const question = { query: { seq }, timeoutMs: COMMAND_TIMEOUT_MS };
    const then = await this.api("GET /campaigns/{id}/past", question).catch(() => null);
    return this.isLate(entry, then?.clock?.now_ms);
  }

  private receive(message: Message<V>): void {
    if (message.type === "view") {
      // First, so that whoever hears of `you` finds their outbox.
      this.outbox.open(`${message.you.role} ${message.you.id}`);
      this.you.set(message.you);
      if (message.you.role === "player") keepThisPage();
      this.editions.replace(message);
      this.caughtUp();
    } else if (message.type === "patch") {
      this.editions.patch(message);
      this.caughtUp();
    } else if (message.type === "refused") {
      // A lost tablet whose card is revoked must have nothing left to show.
      this.editions.replace({});
      forgetThisPage();
    } else if (message.type === "pong") {
      this.setClock(message.now_ms);
      this.wallClock.set(message.wall_ms, 1);
      this.pong.set(message);
    }
  }

  private setClock(ms: number): void {
    const clock = this.editions.latest.view?.clock;
    this.clock.set(ms, clock?.running ? clock.speed : 0);
  }

  private caughtUp(): void {
    this.unseen = [];
    const clock = this.editions.latest.view?.clock;
    setTimeZone(clock?.time_zone);
    setCalendar(clock, () => this.wallNow());
    this.setClock(clock?.now_ms ?? 0);
  }
}

/** The campaign of this page's address. A page that gets printed has its key `unlisted`. */
export function openCampaign<V extends View>(
  options: Options & { keyless?: boolean; unlisted?: boolean } = {},
): Campaign<V> {
  const [, , id = "", page = ""] = location.pathname.split("/");
  const key = options.keyless ? undefined : keyOfThisPage(options.unlisted);
  return new Campaign<V>(id, key, page, options);
}

/** The correction that puts a late or refused entry at the campaign time when it was typed. */
export function backdated({ command, typed_ms, seq }: Entry, reason: string): Command {
  const insert = { type: "insert", at_ms: typed_ms, command, reason };
  if (seq === undefined) return insert;
  return { type: "correct", corrections: [{ type: "void", seq, reason }, insert], reason };
}
