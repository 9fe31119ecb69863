// Commands on their way to the server: sent in order, until each is applied or refused.
//
// Each is its own item of localStorage, so that it survives a reload and two tabs never overwrite
// each other. Both may send the same one: its idempotency key makes that harmless.
import { isPassing, problemOf } from "./api";
import type { Command, Problem } from "./protocol";
import { recall, recallAll, remember, Store } from "./store";

export interface Entry {
  key: string;
  command: Command;
  /** The command in words. */
  label: string;
  order: number;
  /** The campaign time at which it was typed. */
  typed_ms?: number;
  /** A `late` one was applied, as row `seq`, well after it was typed. */
  state: "waiting" | "refused" | "late";
  problem?: Problem;
  seq?: number;
}

export type Outcome =
  { state: "applied"; seq: number } | { state: "refused"; problem: Problem } | { state: "waiting" };

interface Courier {
  deliver(entry: Entry): Promise<{ seq: number }>;
  /** Whether an entry applied just now should be kept as `late`. */
  isLate(entry: Entry): boolean;
}

const RETRY_MS = 1500;
const PATIENCE_MS = 2500;

export class Outbox {
  readonly entries = new Store<Entry[]>([]);
  /** Those that the browser would not store. */
  private readonly unsaved = new Map<string, Entry>();
  private readonly watchers = new Set<(key: string, outcome: Outcome) => void>();
  private sending = false;
  private retry?: number;
  private prefix: string;

  constructor(
    private readonly campaign: string,
    private readonly courier: Courier,
  ) {
    this.prefix = `outbox.${campaign}.nobody.`;
    addEventListener("storage", () => this.read());
    addEventListener("beforeunload", (event) => {
      if (this.unsaved.size > 0) event.preventDefault();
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
  add(draft: Omit<Entry, "order" | "state">): Promise<Outcome> {
    const entries = this.read();
    if (!entries.some(({ key, state }) => key === draft.key && state === "waiting")) {
      const order = Math.max(0, ...entries.map((entry) => entry.order)) + 1;
      this.write({ ...draft, order, state: "waiting" });
    }
    const outcome = this.watch(draft.key);
    void this.flush();
    return outcome;
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    remember(this.prefix + key, undefined);
    this.read();
  }

  async flush(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    let entry = this.next();
    while (entry && (await this.attempt(entry))) entry = this.next();
    this.sending = false;
    if (entry) this.flushSoon();
  }

  private flushSoon(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.flush(), RETRY_MS);
  }

  private next(): Entry | undefined {
    return this.read().find(({ state }) => state === "waiting");
  }

  /** Tells whether the server decided. */
  private async attempt(entry: Entry): Promise<boolean> {
    let outcome: Outcome;
    try {
      const { seq } = await this.courier.deliver(entry);
      if (this.courier.isLate(entry)) this.write({ ...entry, state: "late", seq });
      else this.remove(entry.key);
      outcome = { state: "applied", seq };
    } catch (error) {
      const problem = problemOf(error);
      // Neither a spare server before the import nor a card that has been replaced is a verdict on
      // the command, which may even have been stored already.
      const passing = isPassing(problem) || problem.status === 404 || problem.status === 401;
      outcome = passing ? { state: "waiting" } : { state: "refused", problem };
      if (!passing && this.isWaiting(entry)) {
        this.write({ ...entry, state: "refused", problem });
      }
    }
    for (const watcher of [...this.watchers]) watcher(entry.key, outcome);
    return outcome.state !== "waiting";
  }

  /** It may have been withdrawn meanwhile, or settled by another tab. */
  private isWaiting({ key }: Entry): boolean {
    return (this.unsaved.get(key) ?? recall<Entry>(this.prefix + key))?.state === "waiting";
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
    if (remember(this.prefix + entry.key, entry)) this.unsaved.delete(entry.key);
    else this.unsaved.set(entry.key, entry);
    this.read();
  }

  private read(): Entry[] {
    const saved = recallAll<Entry>(this.prefix).filter(({ key }) => key && !this.unsaved.has(key));
    const entries = [...saved, ...this.unsaved.values()].sort(
      (a, b) => a.order - b.order || (a.key < b.key ? -1 : 1),
    );
    if (JSON.stringify(entries) !== JSON.stringify(this.entries.value)) this.entries.set(entries);
    return entries;
  }
}
