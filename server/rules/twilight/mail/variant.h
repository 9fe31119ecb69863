// What the mail variant adds to the ruleset's tables.
#pragma once

#include "../game.h"

extern const Variant tw_mail;
extern const Field tw_mail_fields[], mail_check_roll_fields[];
Value *mail_check_roll(Arena *arena, const Value *input, Dice dice, Problem *problem);

extern const Command mail_open_game, mail_request_roll, mail_withdraw_request, mail_roll,
    mail_reveal_seed, mail_pick_seat, mail_pick_race, mail_keep_race, mail_bid_position,
    mail_bid_speaker, mail_pick_strategy, mail_play_strategy, mail_secondary, mail_card_action,
    mail_pass, mail_activate, mail_transfer, mail_move_units, mail_announce_retreat,
    mail_take_losses, mail_land, mail_produce, mail_claim, mail_redistribute, mail_proceed,
    mail_end_action, mail_set_rules;

// clang-format off
#define MAIL_COMMANDS \
  &mail_open_game, &mail_request_roll, &mail_withdraw_request, &mail_roll, &mail_reveal_seed, \
  &mail_pick_seat, &mail_pick_race, &mail_keep_race, &mail_bid_position, &mail_bid_speaker, \
  &mail_pick_strategy, &mail_play_strategy, &mail_secondary, &mail_card_action, &mail_pass, \
  &mail_activate, &mail_transfer, &mail_move_units, &mail_announce_retreat, &mail_take_losses, \
  &mail_land, &mail_produce, &mail_claim, &mail_redistribute, &mail_proceed, &mail_end_action, \
  &mail_set_rules

#define MAIL_REFUSALS \
  {"wrong_stage", NULL, "The game is at another step."}, \
  {"not_awaited", NULL, "The game is waiting for somebody else."}, \
  {"not_ready", "M2", "The board or the decks cannot serve this many players."}, \
  {"not_asked", "M1", "No open request asks this player to roll."}, \
  {"already_rolled", "M1", "Each rolls exactly once for a request."}, \
  {"roll_stands", "M1", "A roll would end up under another request."}, \
  {"roll_awaited", "M1", "A roll that the GM asked for is still missing."}, \
  {"effect_order", "M1", "Pre-combat effects go race, technology, then cards."}, \
  {"not_on_offer", NULL, "That race or strategy cannot be picked."}, \
  {"must_keep", "M2", "The third race drawn must be kept."}, \
  {"not_a_position", "M2", "That system is no start position."}, \
  {"bid_too_low", "M2", "The bid must be higher."}, \
  {"strategy_unplayed", "M3", "Nobody passes before playing their strategy."}, \
  {"strategy_played", "M3", "The strategy has been played this round."}, \
  {"no_counter", "M3", "The player lacks the counters."}, \
  {"already_activated", "M3", "The player's counter lies in that system."}, \
  {"cannot_enter", "M3", "That system is closed to this action."}, \
  {"units_missing", "M3", "Those units are not there."}, \
  {"out_of_range", "M3", "A ship cannot get that far."}, \
  {"no_hold", "T1", "There would be more cargo than places for it."}, \
  {"over_fleet_limit", "M3", "There would be more ships than the fleet limit."}, \
  {"no_retreat", "M3", "The fleet cannot retreat there."}, \
  {"wrong_losses", "M3", "The losses do not match the hits."}, \
  {"cannot_land", "M3", "Those units cannot land there."}, \
  {"cannot_build", "T1", "That cannot be built there."}, \
  {"over_capacity", "T1", "The docks cannot build that many."}, \
  {"over_unit_limit", "T1", "The player would have more of that unit than its limit."}, \
  {"cannot_pay", "T1", "The planets and goods do not cover the price."}, \
  {"wrong_total", "M3", "Redistributing keeps the number of counters."}

#define MAIL_EVENTS \
  {"seed_committed", "M1", "The hash of the dice's seed was published."}, \
  {"seed_revealed", "M1", "The dice's seed was published."}, \
  {"roll_requested", "M1", "Players were asked to roll."}, \
  {"request_withdrawn", "M1", "The GM no longer waits for a roll."}, \
  {"rolled", "M1", "A player rolled."}, \
  {"seated", "M2", "The players took their seats."}, \
  {"race_passed", "M2", "A player chose to draw a race blind."}, \
  {"race_kept", "M2", "A player kept a race drawn blind."}, \
  {"race_shown", "M2", "A player picked or showed a race."}, \
  {"position_bid", "M2", "A player put a flag on a start position."}, \
  {"positions_settled", "M2", "Every player has a start position."}, \
  {"speaker_bid", "M2", "A player bid for the speaker."}, \
  {"speaker_passed", "M2", "A player left the speaker's auction."}, \
  {"speaker_won", "M2", "A player bought the speaker."}, \
  {"goods_levelled", "M2", "Goods shifted so that the poorest has 1."}, \
  {"phase_began", "M3", "A phase began."}, \
  {"strategy_picked", "M3", "A player picked a strategy."}, \
  {"strategy_played", "M3", "A player played their strategy."}, \
  {"secondary_answered", "M3", "A player used or declined a secondary ability."}, \
  {"passed", "M3", "A player passed for the round."}, \
  {"activated", "M3", "A player began a tactical or a transfer action."}, \
  {"moved", "M3", "Units moved."}, \
  {"battle_began", "M3", "A space battle or an invasion began."}, \
  {"retreat_announced", "M3", "A fleet will retreat after this round."}, \
  {"retreated", "M3", "A fleet retreated."}, \
  {"losses", "M3", "Units were damaged or destroyed."}, \
  {"battle_ended", "M3", "A space battle or an invasion ended."}, \
  {"landed", "M3", "Units landed on a planet."}, \
  {"produced", "M3", "A player built units."}, \
  {"action_ended", "M3", "The GM cut an action short."}, \
  {"claimed", "M3", "A player told the GM which objectives they claim."}, \
  {"redistributed", "M3", "A player redistributed their counters."}
// clang-format on
