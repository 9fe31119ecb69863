// A value that components can follow, and the device's own small memory.
import { useLayoutEffect, useReducer } from "preact/hooks";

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

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const drawn = store.value;
  useLayoutEffect(() => {
    if (store.value !== drawn) redraw(0);
    return store.listen(() => redraw(0));
  }, [store]);
  return drawn;
}

/** What this browser saved under `name`. Storage may be forbidden, full or damaged. */
export function recall<T>(name: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(`vega.${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Saves `value`, or forgets it if undefined. Tells whether that worked. */
export function remember(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(`vega.${name}`);
    else localStorage.setItem(`vega.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A store that outlives a reload. */
export function preference<T>(name: string, initial: T): Store<T> {
  const store = new Store(recall<T>(name) ?? initial);
  store.listen(() => remember(name, store.value));
  return store;
}

/** Everything saved under a name that starts with `prefix`. */
export function recallAll<T>(prefix: string): T[] {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(`vega.${prefix}`))
      .flatMap((name) => recall<T>(name.slice("vega.".length)) ?? []);
  } catch {
    return [];
  }
}
