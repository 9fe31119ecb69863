// The forum variant's refusals. They also say why an order failed when its moment came.
import { dictionary } from "../../../../lib/i18n";

export const refusals = dictionary("twilight.forum.words.refusals", {
  wrong_phase: "That belongs to another phase.",
  orders_locked: "The movement is being carried out.",
  not_playing: "The player is dead, or has no part in this phase.",
  no_strategy: "The player lacks that strategy, or has used it.",
  not_allowed: "The order cannot name that.",
  too_few_counters: "The player lacks the command counters.",
  too_poor: "The price is not covered. Goods can stand in for resources, but not for influence.",
  activated_twice: "A player activates a system once a turn.",
  system_closed: "Diplomacy has closed that system.",
  fleet_held: "Nothing leaves an activated system.",
  not_there: "Those units or people are not there.",
  no_ship: "It takes a ship that the player does not have there.",
  bad_route: "The route is broken, or ends elsewhere.",
  beyond_move: "A ship cannot get that far.",
  holds_full: "Cargo or a leader would have no ship.",
  blockaded: "An enemy fleet is in the system.",
  beyond_capacity: "The docks cannot build that many.",
  beyond_limit: "That is above a unit limit or the fleet limit.",
  not_agreed: "The partner did not sign, or the guild’s head did not approve.",
  not_met: "The objective is not met, or one too many is claimed.",
  too_many_secrets: "A player holds up to three secret objectives.",
  no_action_cards: "The final battle is fought with no action cards.",
  no_invasion: "No invasion aims at that player, or none can.",
});
