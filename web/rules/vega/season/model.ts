// A season's round and games, as every page reads them.
import { listOf } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { campaignTime, DATED, DAY, dateOf, wallFormat } from "../../../lib/time";
import { localMinute, wallOf } from "../../../lib/zone";
import { inOrder } from "../chart/model";
import { dotted } from "../labels";
import type { Game, GameSide, VegaView } from "../view";
import { placeName, playerName } from "../words";
import { t } from "./words";

export type Listed = Game & { id: Id };

/** Oldest first. */
export const gamesIn = (view: VegaView): Listed[] => inOrder(view.games ?? {});

export const playsIn = ({ sides }: Game, army: Id) =>
  sides.some(({ armies }) => armies.includes(army));

export const playersOf = (view: VegaView, { armies }: GameSide) =>
  listOf(armies.map((id) => playerName(view, id)));

export const dueDate = (ms: number) => campaignTime(ms, DATED);

/** "2027-01-12", of a campaign time. */
export const dayOf = (ms: number) => localMinute(dateOf(ms)).slice(0, 10);

/** The day that its players gave, or else that of its entry. */
export const gameDay = ({ on, at_ms }: Game) =>
  wallFormat(DAY).format(wallOf(`${on}T12:00`) || dateOf(at_ms));

export const venueOf = (view: VegaView, { zone }: Game) =>
  zone ? placeName(view, zone) : t("offMap");

export const scoreOf = ({ sides: [first, second] }: Game) =>
  first.vp === undefined || second.vp === undefined ? undefined : `${first.vp}–${second.vp}`;

export function verdictOf(view: VegaView, { status, winner, sides }: Game): string {
  if (status === "open") return t("open");
  const won = winner !== undefined && t("won", { players: playersOf(view, sides[winner]) });
  return status === "unplayed" ? dotted(t("unplayed"), won) : won || t("draw");
}

export const fixtureOf = (view: VegaView, { sides }: Game) =>
  sides.map((side) => playersOf(view, side)).join(` ${t("against")} `);

export function roundName({ round, settings, finished }: VegaView): string {
  if (round.over || finished) return t("over");
  if (round.number === 0) return t("unstarted");
  if (round.last) return t("last");
  return t("round", { number: round.number, rounds: settings.season?.rounds ?? 0 });
}
