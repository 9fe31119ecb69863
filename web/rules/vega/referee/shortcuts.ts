// Keys that work anywhere on the desk, outside fields and dialogs.
import { useLayoutEffect } from "preact/hooks";
import { Store } from "../../../lib/store";
import type { Desk } from "./desk";

/** What is typed to find a battle. A digit begins it from anywhere. */
export const battleQuery = new Store("");

function press(desk: Desk, event: KeyboardEvent): void {
  const typing = (event.target as Element).matches("input:not([type=checkbox]), select, textarea");
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
  if (event.key === "Escape") desk.hold();
  // The box that finds a battle keeps the focus after a miss, and no table's number has a slash.
  const finding = (event.target as Element).matches(".battles-head input");
  if (event.key === "/" && (!typing || finding)) {
    event.preventDefault();
    battleQuery.set("");
    // A closing dialog would hand the box its focus back with no caret, and a digit would be lost.
    if (finding) (event.target as HTMLElement).blur();
    desk.open({ kind: "palette" });
  } else if (!typing && /^\d$/.test(event.key)) {
    event.preventDefault();
    desk.show("now");
    battleQuery.set(battleQuery.value + event.key);
  }
}

export function useShortcuts(desk: Desk): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => press(desk, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
