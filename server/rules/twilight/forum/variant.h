// What the forum variant adds to the ruleset's tables.
#pragma once

#include "../../common/sealed.h"
#include "../game.h"

extern const Variant tw_forum;
extern const Field tw_forum_fields[];
extern const Command forum_orders, forum_withdraw, forum_resolve, forum_schedule,
    forum_redirect_lazax, forum_post_person, forum_set_rules;

// clang-format off
#define FORUM_COMMANDS \
  &forum_orders, &forum_withdraw, &forum_resolve, &forum_schedule, &forum_redirect_lazax, \
  &forum_post_person, &forum_set_rules

#define FORUM_REFUSALS \
  {"wrong_phase", NULL, "That belongs to another phase."}, \
  {"orders_locked", "F2", "The movement is being carried out."}, \
  {"not_playing", NULL, "The player is dead, or has no part in this phase."}, \
  {"no_strategy", "F1", "The player lacks that strategy, or has used it."}, \
  {"not_allowed", NULL, "The order cannot name that."}, \
  {"too_few_counters", NULL, "The player lacks the command counters."}, \
  {"too_poor", NULL, "The planets and goods do not cover the price."}, \
  {"activated_twice", "F2", "A player activates a system once a turn."}, \
  {"system_closed", "F1", "Diplomacy has closed that system."}, \
  {"fleet_held", "F2", "Nothing leaves an activated system."}, \
  {"not_there", NULL, "Those units or people are not there."}, \
  {"no_ship", NULL, "It takes a ship that the player does not have there."}, \
  {"bad_route", "F2", "The route is broken, or ends elsewhere."}, \
  {"beyond_move", "F2", "A ship cannot get that far."}, \
  {"holds_full", "F2", "Cargo or a leader would have no ship."}, \
  {"blockaded", NULL, "An enemy fleet is in the system."}, \
  {"beyond_capacity", "T1", "The docks cannot build that many."}, \
  {"beyond_limit", NULL, "That is above a unit limit or the fleet limit."}, \
  {"not_agreed", "F6", "The partner did not sign, or the guild's head did not approve."}, \
  {"not_met", "F6", "The objective is not met, or one too many is claimed."}, \
  {"too_many_secrets", "F6", "A player holds up to three secret objectives."}, \
  {"no_action_cards", "F8", "The final battle is fought with no action cards."}, \
  {"no_invasion", "F5", "No invasion aims at that player, or none can."}

#define FORUM_EVENTS \
  SEALED_EVENTS("F2", "player"), \
  {"resolved", "F2", "A phase's orders were opened."}, \
  {"resolution_paused", "F2", "The GM stopped between two activations."}, \
  {"phase_opened", "F2", "Orders are awaited for the next phase."}, \
  {"order_failed", "F2", "An order could not be carried out, or only in part. Secret."}, \
  {"strategy_taken", "F1", "A player received a strategy."}, \
  {"systems_closed", "F1", "Diplomacy closed systems."}, \
  {"bill_proposed", "F1", "A bill was put to the vote."}, \
  {"readiness_placed", "F1", "The readiness token was placed, or travelled."}, \
  {"marker_removed", "F1", "Spies discarded a hidden marker."}, \
  {"activation", "F2", "A player activated systems."}, \
  {"activation_skipped", "F2", "The GM cancelled an activation."}, \
  {"jumped", "F2", "A wormhole led somewhere."}, \
  {"fleet_moved", "F2", "A fleet flew."}, \
  {"volley", "F2", "PDS, mines, minesweepers or bombarding ships fired."}, \
  {"battle", "F3", "A battle in space or on the ground, with every die."}, \
  {"units_lost", "F3", "Units were lost outside a battle."}, \
  {"troops_lifted", "F4", "Units left a planet."}, \
  {"troops_landed", "F4", "Units landed."}, \
  {"marker_found", "F4", "A hidden marker was turned up."}, \
  {"scouted", "F4", "A fighter scouted planets."}, \
  {"razed", "F4", "A hidden marker was razed."}, \
  {"leader_fate", "F4", "A leader was killed, was captured or fled."}, \
  {"built", "T1", "A player built units."}, \
  {"researched", "F1", "A player bought a technology."}, \
  {"treaty_paid", "F6", "A treaty paid a partner."}, \
  {"treaty_signed", "F6", "Two players signed a treaty."}, \
  {"treaty_ended", "F6", "A treaty ended."}, \
  {"mercenary_paid", "F6", "A mercenary was paid."}, \
  {"mercenary_left", "F6", "A mercenary went back to the guild."}, \
  {"wishes_dropped", "F7", "A player's wishes for the next turn were taken back. Secret."}, \
  {"mercenary_seen", "F1", "Bureaucracy's holder sent for a mercenary."}, \
  {"mercenary_hired", "F6", "A mercenary was hired."}, \
  {"revived", "F1", "A leader or a representative came back."}, \
  {"leader_handed", "F6", "A prisoner was handed over."}, \
  {"leader_executed", "F6", "A prisoner was executed."}, \
  {"person_posted", "F4", "The GM moved a leader or a mercenary."}, \
  {"voted", "F6", "The council voted on a bill."}, \
  {"tie_broken", "F6", "The speaker chose among tied options, or let the bill fail."}, \
  {"throne_held", "F1", "Imperial's holder gained 1 VP for the throne world."}, \
  {"limit_changed", "F7", "A player changed the fleet limit or a unit limit."}, \
  {"revolted", "F7", "An independent planet revolted."}, \
  {"race_died", "F6", "A race has no planet left."}, \
  {"lazax_rolled", "F5", "The die was rolled for an invasion."}, \
  {"lazax_announced", "F5", "The Lazax have a target."}, \
  {"lazax_arrived", "F5", "The Lazax fleet arrived."}, \
  {"home_disabled", "F5", "The Lazax disabled a home world for the turn."}, \
  {"final_began", "F8", "A claimant met the Lazax."}, \
  {"final_lost", "F8", "A claimant lost the final battle."}
// clang-format on
