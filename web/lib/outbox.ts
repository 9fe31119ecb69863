// Commands on their way to the server: sent in order, until each is applied or refused.
//
// Each is its own item of localStorage, so that it survives a reload and two tabs never overwrite
// each other. Both may send the same one: its idempotency key makes that harmless.
import { isPassing, problemOf } from "./api";
import { isUnsaved, namesUnder, recall, remember, Store } from "./memory";
import type { Command, Problem } from "./protocol";

export interface Entry {
  key: string;
  command: Command;
  /** The command in words. */
  label: string;
  order: number;
  /** The campaign time at which it was typed, unless no earlier time is worth offering. */
  typed_ms?: number;
  /** The places of the view that it will change. */
  changes?: string[][];
  /** The keys of earlier entries on whose outcome its author counted. */
  after?: string[];
  /**
   * A `late` one was applied, as row `seq`, well after it was typed. One that has `arrived` was
   * applied as it was being withdrawn.
   */
  state: "waiting" | "refused" | "late" | "arrived";
  problem?: Problem;
  seq?: number;
}

export type NewEntry = Omit<Entry, "order" | "state">;

export type Outcome =
  { state: "applied"; seq: number } | { state: "refused"; problem: Problem } | { state: "waiting" };

/** Throws a `Refusal` unless the entry is stored. */
type Deliver = (entry: Entry) => Promise<{ seq: number; late: boolean }>;

/** The page's own refusal of an entry that counted on one which was not applied. */
export const HELD: Problem = { status: 409, code: "held", detail: "" };

const RETRY_MS = 1500;
const PATIENCE_MS = 2500;

/**
 * Neither a spare server before the import nor a card that has been replaced is a verdict on the
 * command, which may even have been stored already.
 */
const isVerdict = (problem: Problem) => !isPassing(problem) && ![401, 404].includes(problem.status);

export class Outbox {
  readonly entries = new Store<Entry[]>([]);
  /** The browser would not store one that waits: it would be lost with the page. */
  readonly fragile = new Store(false);
  /** The last that this page saw stored, promptly or not, so that its outcome can be told. */
  readonly stored = new Store<(Entry & { seq: number }) | undefined>(undefined);
  private readonly watchers = new Set<(key: string, outcome: Outcome) => void>();
  private onItsWay?: { key: string; withdrawn?: boolean };
  private retry?: number;
  private prefix: string;

  constructor(
    private readonly campaign: string,
    private readonly deliver: Deliver,
  ) {
    this.prefix = `outbox.${campaign}.nobody.`;
    addEventListener("storage", () => this.read());
    addEventListener("beforeunload", (event) => {
      if (this.fragile.value) event.preventDefault();
    });
    // Another tab may close with its entries unsent.
    this.entries.listen(() => this.flushSoon());
  }

  /**
   * Takes up what `holder` left on this device. Entries follow the person and not the key: a short
   * code gives a new key each time it is typed, and a lost card is replaced.
   */
  open(holder: string): void {
    this.prefix = `outbox.${this.campaign}.${JSON.stringify(holder)}.`;
    this.read();
  }

  /** Answers `waiting` if the server is slow or away; the entry then goes on by itself. */
  add(draft: NewEntry): Promise<Outcome> {
    if (!this.read().some(({ key, state }) => key === draft.key && state === "waiting")) {
      this.write({ ...draft, order: this.nextOrder(), state: "waiting" });
    }
    const outcome = this.watch(draft.key);
    void this.flush();
    return outcome;
  }

  remove(key: string): void {
    if (this.onItsWay?.key === key) this.onItsWay.withdrawn = true;
    this.forget(key);
  }

  /** For one that another address's outbox has adopted. */
  forget(key: string): void {
    remember(this.prefix + key, undefined);
    this.read();
  }

  /** Takes another outbox's entries, after its own. Returns the keys of those that are safe here. */
  adopt(entries: Entry[]): string[] {
    for (const entry of entries)
      if (!this.stateOf(entry)) this.write({ ...entry, order: this.nextOrder() });
    void this.flush();
    return entries.map(({ key }) => key).filter((key) => !isUnsaved(this.prefix + key));
  }

  withdraw(key: string): void {
    this.holdAfter(key);
    this.remove(key);
  }

  /** Sends a held entry after all, and those that were held for its sake. */
  release(key: string): void {
    const released = [key];
    for (const { problem, ...entry } of this.read()) {
      const follows = entry.key === key || entry.after?.some((each) => released.includes(each));
      if (!follows || problem?.code !== HELD.code) continue;
      released.push(entry.key);
      this.write({ ...entry, state: "waiting" });
    }
    void this.flush();
  }

  async flush(): Promise<void> {
    if (this.onItsWay) return;
    for (const entry of this.read()) if (isUnsaved(this.prefix + entry.key)) this.write(entry);
    try {
      let entry = this.next();
      while (entry && (await this.attempt(entry))) entry = this.next();
    } finally {
      this.onItsWay = undefined;
      if (this.next()) this.flushSoon();
    }
  }

  private flushSoon(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.flush(), RETRY_MS);
  }

  private nextOrder(): number {
    return Math.max(0, ...this.read().map(({ order }) => order)) + 1;
  }

  private next(): Entry | undefined {
    return this.read().find(({ state }) => state === "waiting");
  }

  /** Tells whether the server decided. */
  private async attempt(entry: Entry): Promise<boolean> {
    this.onItsWay = { key: entry.key };
    const outcome = await this.deliver(entry).then(
      ({ seq, late }) => this.applied(entry, seq, late),
      (error) => this.failed(entry, problemOf(error)),
    );
    for (const watcher of [...this.watchers]) watcher(entry.key, outcome);
    return outcome.state !== "waiting";
  }

  private applied(entry: Entry, seq: number, late: boolean): Outcome {
    if (this.onItsWay?.withdrawn) this.write({ ...entry, state: "arrived", seq });
    else if (!late && this.stateOf(entry) !== "arrived") this.remove(entry.key);
    else if (late && this.stateOf(entry)) this.write({ ...entry, state: "late", seq });
    this.stored.set({ ...entry, seq });
    return { state: "applied", seq };
  }

  private failed(entry: Entry, problem: Problem): Outcome {
    if (!isVerdict(problem)) return { state: "waiting" };
    this.refuse(entry, problem);
    return { state: "refused", problem };
  }

  /** Those that counted on it go first, so that no other tab finds one of them next in line. */
  private refuse(entry: Entry, problem: Problem): void {
    if (this.stateOf(entry) !== "waiting") return;
    this.holdAfter(entry.key);
    this.write({ ...entry, state: "refused", problem });
  }

  private holdAfter(key: string): void {
    for (const entry of this.read()) if (entry.after?.includes(key)) this.refuse(entry, HELD);
  }

  /** It may have been withdrawn meanwhile, or settled by another tab. */
  private stateOf({ key }: Entry): Entry["state"] | undefined {
    return recall<Entry>(this.prefix + key)?.state;
  }

  private watch(key: string): Promise<Outcome> {
    return new Promise((resolve) => {
      const watcher = (settled: string, outcome: Outcome) => {
        if (settled !== key && outcome.state !== "waiting") return;
        this.watchers.delete(watcher);
        resolve(outcome);
      };
      this.watchers.add(watcher);
      setTimeout(() => watcher(key, { state: "waiting" }), PATIENCE_MS);
    });
  }

  private write(entry: Entry): void {
    remember(this.prefix + entry.key, entry);
    this.read();
  }

  private read(): Entry[] {
    const entries = namesUnder(this.prefix)
      .flatMap((name) => recall<Entry>(name) ?? [])
      .filter(({ key, command }) => key && command)
      .sort((a, b) => a.order - b.order || (a.key < b.key ? -1 : 1));
    if (JSON.stringify(entries) !== JSON.stringify(this.entries.value)) this.entries.set(entries);
    this.fragile.set(
      entries.some(({ key, state }) => state === "waiting" && isUnsaved(this.prefix + key)),
    );
    return entries;
  }
}
