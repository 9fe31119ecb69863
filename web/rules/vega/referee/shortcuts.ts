// Keys that work anywhere on the desk, outside fields and dialogs.
import { useLayoutEffect } from "preact/hooks";
import { Store } from "../../../lib/store";
import type { Desk } from "./desk";

/** What is typed to find a battle. A digit begins it from anywhere. */
export const battleQuery = new Store("");

const FIELDS = "input:not([type=checkbox]), select, textarea";

/**
 * Whether `key` is the desk's. A form that only awaits its answer gives way to the next entry, whose
 * first keys it would swallow: its own is safe in the outbox, where a refusal will show.
 */
function makeWay(key: string): boolean {
  const dialog = document.querySelector("dialog");
  if (!dialog) return true;
  if (dialog.getAttribute("aria-busy") !== "true" || !/^[\d/]$/.test(key)) return false;
  dialog.dispatchEvent(new Event("cancel"));
  return true;
}

function press(desk: Desk, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || !makeWay(event.key)) return;
  const target = event.target as HTMLElement;
  const typing = target.matches(FIELDS) && !target.closest("dialog");
  if (event.key === "Escape") desk.hold();
  // The box that finds a battle keeps the focus after a miss, and no table's number has a slash.
  const finding = target.matches(".battles-head input");
  if (event.key === "/" && (!typing || finding)) {
    event.preventDefault();
    battleQuery.set("");
    // A closing dialog would hand the box its focus back with no caret, and a digit would be lost.
    if (finding) target.blur();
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
