// The cards that this browser has been shown. The server keeps only hashes, so a card's key is
// known to the browser that had it issued, and to no other.
import type { Id, IssuedCard, KeyCard, Keys, Player, Role } from "../protocol";
import { recall, remember } from "../store";

/** The referee under whose name the organiser opens a desk or reads a campaign's file. */
export const OWN_NAME = "organiser";

export interface Holder extends Player, Pick<KeyCard, "role"> {
  valid: KeyCard[];
  /** The latest of those that this browser can show. */
  shown?: IssuedCard;
}

const heldCards = (campaign: Id) => recall<IssuedCard[]>(`cards.${campaign}`) ?? [];

export function holdCards(campaign: Id, cards: IssuedCard[]): void {
  remember(`cards.${campaign}`, [...heldCards(campaign), ...cards]);
}

export const forgetCards = (campaign: Id) => remember(`cards.${campaign}`, undefined);

/** Everybody who has had a referee's card, and then the players. */
export function holdersOf(campaign: Id, { keys, players }: Keys): Holder[] {
  const held = heldCards(campaign).reverse();
  const holder = (role: Holder["role"], who: Player): Holder => {
    const valid = keys.filter((card) => card.role === role && card.id === who.id && !card.revoked);
    const shown = held.find(({ card }) => valid.some((other) => other.card === card));
    return { ...who, role, valid, shown };
  };
  const referees = new Set(keys.filter(({ role }) => role === "referee").map(({ id }) => id));
  return [
    ...[...referees].map((id) => holder("referee", { id, name: id })),
    ...players.map((player) => holder("player", player)),
  ];
}

export const cardLink = (
  origin: string,
  campaign: Id,
  { role, key }: { role: Role; key: string },
) => `${origin}/c/${campaign}/${role === "referee" ? "referee" : "play"}#${key}`;

export const shortCode = ({ code }: IssuedCard) => code.replace(/.{4}(?=.)/g, "$&-");
