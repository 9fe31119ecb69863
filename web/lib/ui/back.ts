// Back closes the topmost dialog, and leaves the page only when none is open.
//
// Each open dialog has a spare entry in the browser's history, over one that is marked as covered.
// A dialog that closes otherwise leaves its entry for the next: going back by script would race
// with whatever the page does then, such as following a link.
import { useLayoutEffect, useRef } from "preact/hooks";

const COVERED = "covered";

const open: { close(): void }[] = [];
let spare = 0;
let address = "";

function cover(): void {
  address = location.href;
  for (; spare < open.length; spare++) {
    history.replaceState(COVERED, "");
    history.pushState(null, "");
  }
}

function wentBack(): void {
  if (history.state !== COVERED) return;
  spare = Math.max(0, spare - 1);
  const top = open.at(-1);
  // The page may have changed its address since this entry was covered.
  history.replaceState(null, "", top && address);
  if (!top) {
    history.back();
    return;
  }
  top.close();
  // It may stay, or give way to another.
  setTimeout(cover);
}

globalThis.addEventListener?.("popstate", wentBack);

/** While the component is drawn, Back calls `close`. */
export function useBack(close: () => void): void {
  const own = useRef({ close }).current;
  own.close = close;
  useLayoutEffect(() => {
    open.push(own);
    return () => open.splice(open.indexOf(own), 1);
  }, []);
  useLayoutEffect(cover);
}
