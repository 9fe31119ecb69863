import { useRef, useState } from "preact/hooks";
import { problemOf } from "../api";
import type { Problem } from "../protocol";

/** Runs one request at a time, so that two presses count once, and keeps the last refusal. */
export function useWork() {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; problem?: Problem }>({ busy: false });
  const run = async (work: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, problem: problemOf(error) });
    } finally {
      running.current = false;
    }
  };
  return { run, ...state };
}

/** Settles only if the Back button returns here: work that leaves the page stays busy until then. */
export function leaveFor(address: string): Promise<unknown> {
  location.assign(address);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}
