// The one dialog that is open over the desk or a tablet.
import { useState } from "preact/hooks";

/**
 * With no task, `open` closes the one that was open when it was handed out, and no other: a slow
 * answer must not close the form that has been opened since.
 */
export function useTask<Task>(): [Task | undefined, open: (task?: Task) => void] {
  const [task, set] = useState<Task | undefined>(undefined);
  return [task, (next) => set((current) => next ?? (current === task ? undefined : current))];
}
