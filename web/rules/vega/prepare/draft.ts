// The file being edited. Other organisers may be editing it too, so Undo takes back one's own edits.

import type { VegaFile } from "wire/vega";
import { newDraftId, takeOverDrafts } from "../../../lib/organiser/drafts";
import { SharedDraft } from "../../../lib/organiser/shared-draft";
import type { Id } from "../../../lib/protocol";
import { copyOf, type FileSettings, type Zone } from "./file";
import { settlePictures } from "./pictures/file";
import { chosenZone, setInAddress } from "./place";
import { reconcile } from "./reconcile";

const UNDO_DEPTH = 200;

/** Absent on the way to a new draft. */
export const wanted = new URLSearchParams(location.search).get("draft") ?? takeOverDrafts()[0];
export const shared = new SharedDraft(wanted ?? newDraftId(), reconcile);
export const draft = shared.file;

type Edit = { before: VegaFile; after: VegaFile };
export const past: Edit[] = [];
export const future: Edit[] = [];
let typingIn: Element | null = null;
let shown: VegaFile | undefined;

// Somebody else's edit may add or remove a table before the one that is chosen.
draft.listen(() => {
  const [before, index = -1] = [shown, chosenZone.value];
  shown = draft.value;
  if (!before) setInAddress("draft", shared.id);
  const chosen = before?.zones[index];
  if (!chosen || !shown || shown === past.at(-1)?.after) return;
  const now = shown.zones.findIndex(({ id }) => id === chosen.id);
  if (now >= 0 || shown.zones.length !== before.zones.length) chosenZone.set(now);
});

/** All that is typed into one field is undone as one, and so are one pin's moves. */
export function replace(after: VegaFile): void {
  const field = document.activeElement?.closest(
    "input:not([type=checkbox], [type=radio], [type=file]), textarea, .board-pin",
  );
  const [before, last] = [draft.value, past.at(-1)];
  if (last && last.after === before && field && field === typingIn) last.after = after;
  else if (before) past.push({ before, after });
  if (past.length > UNDO_DEPTH) past.shift();
  future.length = 0;
  typingIn = field ?? null;
  shared.set(after);
}

export function edit(change: (file: VegaFile) => void): void {
  if (!draft.value) return;
  const file = copyOf(draft.value);
  change(file);
  settlePictures(file, [draft.value]);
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

function travel(from: Edit[], to: Edit[]): void {
  const [step, before] = [from.pop(), draft.value];
  if (!step || !before) return;
  const after = shared.replay(step.after, step.before, before);
  to.push({ before, after });
  typingIn = null;
  shared.set(after);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
