// A value that others can follow, and the device's own small memory. It needs no Preact, so that
// a page's early script stays small.

export class Store<T> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    if (value === this.value) return;
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

const PREFIX = "vega.";

/** What storage refused, being forbidden or full. It lasts as long as the page. */
const unsaved = new Map<string, string>();

/** What this browser saved under `name`, unless it is damaged. */
export function recall<T>(name: string): T | undefined {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
    return JSON.parse(text ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Saves `value`, or forgets it if undefined. Tells whether that will outlast the page. */
export function remember(name: string, value: unknown): boolean {
  unsaved.delete(name);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    if (value !== undefined) unsaved.set(name, JSON.stringify(value));
    return false;
  }
}

export const isUnsaved = (name: string) => unsaved.has(name);

function savedNames(): string[] {
  try {
    const own = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return own.map((name) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** All that `recall` knows, among the names that start with `prefix`. */
export function namesUnder(prefix: string): string[] {
  return [...new Set([...savedNames(), ...unsaved.keys()])].filter((name) =>
    name.startsWith(prefix),
  );
}

/** A store that outlives a reload. */
export function preference<T>(name: string, initial: T): Store<T> {
  const store = new Store(recall<T>(name) ?? initial);
  store.listen(() => remember(name, store.value));
  return store;
}
