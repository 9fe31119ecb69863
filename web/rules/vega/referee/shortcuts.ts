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
  if (typing) return;
  if (event.key === "/") {
    event.preventDefault();
    desk.open({ kind: "palette" });
  } else if (/^\d$/.test(event.key)) {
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
