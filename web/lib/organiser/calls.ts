// The organiser's key, and what is asked of the server with it.
import { api, apiOf } from "../api";
import { language } from "../i18n";
import type { Answers, AnyFile, CampaignSummary, Id, IssuedCard, KeyCard } from "../protocol";
import { preference, recall } from "../store";
import { cityOf, isTimeZone } from "../time";
import { type Holder, holdCards, holdersOf, OWN_NAME } from "./cards";

export const organiserKey = preference("organiser", "");

// Signing out holds for other tabs, and for a page that the Back button brings back.
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => organiserKey.value && !recall("organiser") && location.replace("/"));
}

/** `api` with the organiser's key, for the routes of `Table`. */
export const organiserApi = <Table extends Answers>(timeoutMs?: number) =>
  apiOf<Table>({
    timeoutMs,
    get key() {
      return organiserKey.value;
    },
  });

/** A tool may have bots play whole campaigns. */
export const TOOL_MS = 120_000;

export const asOrganiser = organiserApi();

/** Takes the key, or the whole link that the server printed. Tells whether it is the right one. */
export async function signIn(typed: string): Promise<boolean> {
  const key = typed.trim().replace(/^https?:[^#]*#/, "");
  const { organiser } = await api("GET /server", { key });
  if (organiser) organiserKey.set(key);
  return organiser;
}

export const listCampaigns = async () => (await api("GET /campaigns")).campaigns;

/** By the campaign's own clocks, since a list has campaigns of several zones. */
export function createdOn({ created_wall_ms, time_zone }: CampaignSummary): string {
  const style = { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" } as const;
  const timeZone = time_zone && isTimeZone(time_zone) ? time_zone : undefined;
  const [there, here] = [timeZone, undefined].map((timeZone) =>
    new Intl.DateTimeFormat(language.value, { ...style, timeZone }).format(created_wall_ms),
  );
  return timeZone && there !== here ? `${there} (${cityOf(timeZone)})` : `${here}`;
}

export async function createCampaign(file: AnyFile, bots = false): Promise<Id> {
  const query = { bots: bots ? 1 : undefined };
  const { id, cards } = await asOrganiser("POST /campaigns", { body: file, query });
  holdCards(id, cards);
  return id;
}

export async function listHolders(id: Id): Promise<Holder[]> {
  return holdersOf(id, await asOrganiser("GET /campaigns/{id}/keys", { id }));
}

export async function issueCard(
  id: Id,
  body: Pick<KeyCard, "role" | "id"> & { revoke_others?: boolean },
): Promise<IssuedCard> {
  const card = await asOrganiser("POST /campaigns/{id}/keys", { id, body });
  holdCards(id, [card]);
  return card;
}

export async function refereeKey(campaign: Id): Promise<string> {
  const holders = await listHolders(campaign);
  const own = holders.find(({ role, id }) => role === "referee" && id === OWN_NAME)?.shown;
  return (own ?? (await issueCard(campaign, { role: "referee", id: OWN_NAME }))).key;
}

export const cardsPage = (campaign: Id) => `/?campaign=${campaign}`;

/** A link that finds a referee's key on its way, and so holds none itself. */
export function keyedPage(campaign: Id, page: string, query: Record<string, string> = {}): string {
  return `/?${new URLSearchParams({ campaign, open: page, ...query })}`;
}
