// The file being edited. It is kept in this browser, and every edit can be undone.
import { recall, remember, Store } from "../../../lib/store";
import { type CampaignFile, RULESET } from "./file";

const NAME = `draft.${RULESET}`;
const UNDO_DEPTH = 200;

export const draft = new Store(recall<CampaignFile>(NAME));
/** False if the browser refused to keep the last edit. */
export const kept = new Store(true);

export const past: CampaignFile[] = [];
export const future: CampaignFile[] = [];
let typingIn: Element | null = null;

function show(file: CampaignFile): void {
  kept.set(remember(NAME, file));
  draft.set(file);
}

/** All that is typed into one field is undone as one. */
export function replace(file: CampaignFile): void {
  const field = document.activeElement?.closest(
    "input:not([type=checkbox], [type=radio], [type=file]), textarea",
  );
  if (draft.value && !(field && field === typingIn)) past.push(draft.value);
  if (past.length > UNDO_DEPTH) past.shift();
  typingIn = field ?? null;
  future.length = 0;
  show(file);
}

export function edit(change: (file: CampaignFile) => void): void {
  const file = JSON.parse(JSON.stringify(draft.value));
  change(file);
  replace(file);
}

type Lists = "alliances" | "planets" | "zones" | "armies";

/** Edits one item of a list. */
export function editor<List extends Lists>(list: List, index: number) {
  return (change: (item: CampaignFile[List][number], file: CampaignFile) => unknown) =>
    edit((file) => {
      const item = file[list][index];
      if (item) change(item, file);
    });
}

function travel(from: CampaignFile[], to: CampaignFile[]): void {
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
  if (key === `vega.${NAME}`) draft.set(recall<CampaignFile>(NAME));
});
