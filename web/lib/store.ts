// What components need of the stores and the memory.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "./memory";

export * from "./memory";

/** A count of calls, and the call, which draws the component again. */
export function useRedraw(): [number, () => void] {
  const [count, setCount] = useState(0);
  return [count, () => setCount((last) => last + 1)];
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useRedraw();
  const drawn = store.value;
  useLayoutEffect(() => {
    if (store.value !== drawn) redraw();
    return store.listen(redraw);
  }, [store]);
  return drawn;
}
