import { useEffect, useState } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { type ChartView, inOrder } from "./model";

/** The tabs of a phone, which shows one planet at a time. They follow `army` from one to another. */
export function usePlanetTabs(view: ChartView, army?: Id) {
  const tabs = inOrder(view.planets).map(({ id, name }) => ({ value: id, label: name }));
  const home = view.zones[view.armies[army ?? ""]?.at ?? ""]?.planet;
  const [value, onChange] = useState(home ?? tabs[0]?.value ?? "");
  useEffect(() => {
    if (home) onChange(home);
  }, [home, army]);
  return { tabs, value, onChange };
}
