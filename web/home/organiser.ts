// The organiser's key, and the cards that this browser has been shown: the server keeps only hashes.
import { api, type Call } from "../lib/api";
import type { Created, Id, IssuedCard, KeyCard, ServerInfo } from "../lib/protocol";
import { preference, recall, remember } from "../lib/store";

/** A campaign file, as far as every game agrees. */
export interface AnyFile {
  ruleset: string;
  variant?: string;
  name: string;
  settings?: object;
}

/** The referee under whose name this browser opens a desk or reads a campaign's file. */
export const OWN_NAME = "organiser";

export const organiserKey = preference("organiser", "");

// Signing out holds for other tabs, and for a page that the Back button brings back.
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => organiserKey.value && !recall("organiser") && location.replace("/"));
}

export function asOrganiser<T>(path: string, call: Call = {}): Promise<T> {
  return api(path, { key: organiserKey.value, ...call });
}

export function runTool<T>(ruleset: string, tool: string, body: unknown): Promise<T> {
  return asOrganiser(`/rulesets/${ruleset}/tools/${tool}`, { body, timeoutMs: 120_000 });
}

/** Takes the key, or the whole link that the server printed. Tells whether it is the right one. */
export async function signIn(typed: string): Promise<boolean> {
  const key = typed.trim().replace(/^https?:[^#]*#/, "");
  const { organiser } = await api<ServerInfo>("/server", { key });
  if (organiser) organiserKey.set(key);
  return organiser;
}

/** The print page reads the same list. */
export function heldCards(campaign: Id): IssuedCard[] {
  return recall<IssuedCard[]>(`cards.${campaign}`) ?? [];
}

function hold(campaign: Id, cards: IssuedCard[]): void {
  remember(`cards.${campaign}`, [...heldCards(campaign), ...cards]);
}

export async function createCampaign(file: AnyFile, bots = false): Promise<Id> {
  const query = { bots: bots ? 1 : undefined };
  const { id, cards } = await asOrganiser<Created>("/campaigns", { body: file, query });
  hold(id, cards);
  return id;
}

export async function listCards(campaign: Id): Promise<KeyCard[]> {
  return (await asOrganiser<{ keys: KeyCard[] }>(`/campaigns/${campaign}/keys`)).keys;
}

export async function issueCard(
  campaign: Id,
  body: Pick<KeyCard, "role" | "id"> & { revoke_others?: boolean },
): Promise<IssuedCard> {
  const card = await asOrganiser<IssuedCard>(`/campaigns/${campaign}/keys`, { body });
  hold(campaign, [card]);
  return card;
}

export async function refereeKey(campaign: Id): Promise<string> {
  const valid = (await listCards(campaign)).filter(({ revoked }) => !revoked);
  const own = heldCards(campaign).find(
    ({ role, id, card }) =>
      role === "referee" && id === OWN_NAME && valid.some((other) => other.card === card),
  );
  return (own ?? (await issueCard(campaign, { role: "referee", id: OWN_NAME }))).key;
}

export async function fileOf<File extends AnyFile>(campaign: Id): Promise<File> {
  return api(`/campaigns/${campaign}/file`, { key: await refereeKey(campaign) });
}

export const cardsPage = (campaign: Id) => `/?campaign=${campaign}`;

/** A link that finds a referee's key on its way, and so holds none itself. */
export function keyedPage(campaign: Id, page: string, query: Record<string, string> = {}): string {
  return `/?${new URLSearchParams({ campaign, open: page, ...query })}`;
}
