// The refusals of both variants.
import { dictionary } from "../../../lib/i18n";

export const refusals = dictionary("twilight.words.refusals", {
  wrong_variant: "That belongs to the other variant.",
  not_begun: "The set-up is not over.",
  no_room: "The game can hold no more of these.",
  board_fixed: "Play has begun on this board.",
  hex_taken: "Another system lies there.",
  wrong_place: "That cannot be in that place.",
  not_enough: "There are too few goods, counters or VP for that.",
  deck_empty: "Too few are left in the deck.",
  not_in_hand: "That card is not in this hand.",
  last_objective: "One secret objective must be kept.",
  home_lost: "Objectives need every home planet.",
  cannot_score: "This player cannot score that objective.",
  item_or_system: "Choose either an item or a system.",
  planet_or_fleet: "Choose a planet, or a system and a player.",
  oneself: "It must be another player.",
  force_too_large: "A side has too many units or dice for exact odds.",
});
