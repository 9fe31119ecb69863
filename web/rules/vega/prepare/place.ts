// Where the organiser is in the editor. The step is in the address, so that a reload keeps it.
import { Store } from "../../../lib/store";

export const STEPS = ["start", "map", "forces", "rules", "rehearse", "create"] as const;
export type Step = (typeof STEPS)[number];

const asked = new URLSearchParams(location.search).get("step");
export const step = new Store<Step>(STEPS.find((name) => name === asked) ?? "start");
step.listen(() => setInAddress("step", step.value));

/** With no `value`, takes `name` out. */
export function setInAddress(name: string, value?: string): void {
  const query = new URLSearchParams(location.search);
  if (value) query.set(name, value);
  else query.delete(name);
  history.replaceState(null, "", `?${query}${location.hash}`);
}

/** The index of the zone being edited. */
export const chosenZone = new Store<number | undefined>(undefined);

/** The planet whose zones are being placed on its picture. */
export const boardOf = new Store<string | undefined>(undefined);
