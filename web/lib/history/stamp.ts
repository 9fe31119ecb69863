import type { View } from "../protocol";

/** Changes with each correction, after which anything read from the history may be out of date. */
export function lastCorrection({ log }: View): string {
  // A correction renumbers the log, so the last one's number alone may stay the same.
  return Object.entries(log)
    .flatMap(([key, { type, at_ms }]) => (type === "corrected" ? `${key}@${at_ms}` : []))
    .join();
}
