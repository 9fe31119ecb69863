// The file being edited. It is kept in this browser, and every edit can be undone.

import type { VegaFile } from "wire/vega";
import type { Id } from "../../../lib/protocol";
import { recall, remember, Store } from "../../../lib/store";
import { copyOf, type FileSettings, RULESET, type Zone } from "./file";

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

function leaveBehind(): void {
  if (draft.value) past.push(draft.value);
  if (past.length > UNDO_DEPTH) past.shift();
  future.length = 0;
}

/** All that is typed into one field is undone as one. */
export function replace(file: VegaFile): void {
  const field = document.activeElement?.closest(
    "input:not([type=checkbox], [type=radio], [type=file]), textarea",
  );
  if (!field || field !== typingIn) leaveBehind();
  typingIn = field ?? null;
  show(file);
}

export function edit(change: (file: VegaFile) => void): void {
  const file = draft.value && copyOf(draft.value);
  if (!file) return;
  change(file);
  replace(file);
}

export function editSettings(settings: FileSettings): void {
  edit((file) => Object.assign(file, { settings: { ...file.settings, ...settings } }));
}

type Lists = "alliances" | "planets" | "zones" | "armies";

/** Sets fields of one item of a list. */
export function setter<List extends Lists>(list: List, index: number) {
  return (fields: Partial<VegaFile[List][number]>) =>
    edit((file) => Object.assign(file[list][index] ?? {}, fields));
}

export const editZone = (
  index: number,
  change: (file: VegaFile, zone: Zone, id: Id) => void,
  id: Id,
) => edit((file) => file.zones[index] && change(file, file.zones[index], id));

function travel(from: VegaFile[], to: VegaFile[]): void {
  const file = from.pop();
  if (!file || !draft.value) return;
  to.push(draft.value);
  typingIn = null;
  show(file);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

// A second tab must not overwrite this one's work with an older draft. Its edit is a step like any
// other, so that Undo does not take it back together with this tab's last.
addEventListener("storage", ({ key }) => {
  if (key !== `vega.${NAME}`) return;
  typingIn = null;
  leaveBehind();
  draft.set(recall<VegaFile>(NAME));
});
