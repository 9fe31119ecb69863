// The server's drafts, and what this browser holds of them until the server has it.
import { newKey, problemOf } from "../api";
import type { AnyFile, Id, StoredDraft } from "../protocol";
import { namesUnder, recall, remember } from "../store";
import { asOrganiser } from "./calls";
import type { Clash } from "./three-way";

/** Edits that gave way to somebody else's: with them, `kept` would have been `mine`. */
export interface Dispute<File> {
  clashes: Clash[];
  kept: File;
  mine: File;
}

export interface Unsent<File = AnyFile> {
  id: Id;
  /** The server's version that `file` comes from, or 0, and its contents. */
  version: number;
  base: File;
  file: File;
  /** It went out, and no answer came. */
  sent?: File;
  disputes?: Dispute<File>[];
}

const ID_LENGTH = 8;
export const newDraftId = () => newKey().slice(0, ID_LENGTH);

/** Each page has its own, so that two tabs never overwrite each other's. */
const PAGE = newKey();
const namesFor = (id?: Id) => namesUnder(id ? `unsent.${id}.` : "unsent.");

export const unsentOf = <File>(id?: Id) =>
  namesFor(id).flatMap((name) => recall<Unsent<File>>(name) ?? []);

/** Tells whether it will outlast the page. */
export const holdUnsent = <File>(id: Id, unsent?: Unsent<File>) =>
  remember(`unsent.${id}.${PAGE}`, unsent);

export function forgetUnsent(id: Id): void {
  for (const name of namesFor(id)) remember(name, undefined);
}

/** Release 1.0.0 kept one draft for each game, in the browser alone. Gives their new ids. */
export function takeOverDrafts(): Id[] {
  // A longer name is a player's: orders or a sheet that are being written.
  const ofGames = namesUnder("draft.").filter((name) => name.split(".").length === 2);
  return ofGames.flatMap((name) => {
    const [id, file] = [newDraftId(), recall<AnyFile>(name)];
    if (!file) return [];
    if (!holdUnsent(id, { id, version: 0, base: file, file })) return [];
    remember(name, undefined);
    return id;
  });
}

export interface ListedDraft extends Pick<StoredDraft, "id" | "name" | "ruleset"> {
  /** Absent if the server does not have it. */
  changed_wall_ms?: number;
  /** This browser holds work that its editor has yet to send, or to ask about. */
  unsent: boolean;
}

/** If this fails, its editor will try again. */
async function sendNew(id: Id): Promise<void> {
  const [unsent] = unsentOf<AnyFile>(id);
  const body = { version: 0, file: unsent?.file };
  await asOrganiser("PUT /drafts/{draft}", { draft: id, body }).then(
    () => forgetUnsent(id),
    problemOf,
  );
}

export async function listDrafts(): Promise<ListedDraft[]> {
  await Promise.all(takeOverDrafts().map(sendNew));
  const { drafts } = await asOrganiser("GET /drafts");
  const held = unsentOf<AnyFile>().map(({ id, file: { name, ruleset } }) => ({
    id,
    name,
    ruleset,
  }));
  const all = new Map([...held, ...drafts].map((draft) => [draft.id, draft]));
  return [...all.values()].map((draft) => ({
    ...draft,
    unsent: held.some(({ id }) => id === draft.id),
  }));
}

/** For a call whose subject may be gone. */
export function unlessGone(error: unknown): undefined {
  if (problemOf(error).code !== "not_found") throw error;
}

export async function discardDraft(id: Id): Promise<void> {
  await asOrganiser("DELETE /drafts/{draft}", { draft: id }).catch(unlessGone);
  forgetUnsent(id);
}

/** The editor, on a new draft: of the campaign that comes `after` one, or of an `example`. */
export const newDraftPage = (ruleset: string, from: { after: Id } | { example: string }) =>
  `/${ruleset}-prepare?${new URLSearchParams(from)}`;

export const editorPage = ({ id, ruleset }: Pick<StoredDraft, "id" | "ruleset">, step = "map") =>
  `/${ruleset}-prepare?draft=${id}&step=${step}`;
