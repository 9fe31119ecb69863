// The file being edited. It is kept in this browser, and every edit can be undone.

import type { VegaFile } from "wire/vega";
import { recall, remember, Store } from "../../../lib/store";
import { RULESET } from "./file";

const NAME = `draft.${RULESET}`;
const UNDO_DEPTH = 200;

export const draft = new Store(recall<VegaFile>(NAME));
/** False if the browser refused to keep the last edit. */
export const kept = new Store(true);

export const past: VegaFile[] = [];
export const future: VegaFile[] = [];
let typingIn: Element | null = null;

function show(file: VegaFile): void {
  kept.set(remember(NAME, file));
  draft.set(file);
}

/** All that is typed into one field is undone as one. */
export function replace(file: VegaFile): void {
  const field = document.activeElement?.closest(
    "input:not([type=checkbox], [type=radio], [type=file]), textarea",
  );
  if (draft.value && !(field && field === typingIn)) past.push(draft.value);
  if (past.length > UNDO_DEPTH) past.shift();
  typingIn = field ?? null;
  future.length = 0;
  show(file);
}

export function edit(change: (file: VegaFile) => void): void {
  const file = JSON.parse(JSON.stringify(draft.value));
  change(file);
  replace(file);
}

type Lists = "alliances" | "planets" | "zones" | "armies";

/** Edits one item of a list. */
export function editor<List extends Lists>(list: List, index: number) {
  return (change: (item: VegaFile[List][number], file: VegaFile) => unknown) =>
    edit((file) => {
      const item = file[list][index];
      if (item) change(item, file);
    });
}

function travel(from: VegaFile[], to: VegaFile[]): void {
  const file = from.pop();
  if (!file || !draft.value) return;
  to.push(draft.value);
  typingIn = null;
  show(file);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

// A second tab must not overwrite this one's work with an older draft.
addEventListener("storage", ({ key }) => {
  if (key === `vega.${NAME}`) draft.set(recall<VegaFile>(NAME));
});
