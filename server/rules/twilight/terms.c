// Every refusal and event of Twilight.
#include "forum/variant.h"
#include "mail/variant.h"
#include "ruleset.h"

const Term tw_refusals[] = {
    {"wrong_variant", NULL, "The command belongs to the other variant."},
    {"not_begun", NULL, "The set-up is not over."},
    {"no_room", NULL, "The game holds no more things of that kind."},
    {"board_fixed", "T1", "Play has begun on this board."},
    {"hex_taken", "T1", "Another system lies there."},
    {"wrong_place", "T1", "Those units cannot be in that place."},
    {"not_enough", NULL, "The player has too few goods, counters or VP."},
    {"deck_empty", NULL, "The deck has too few items left."},
    {"not_in_hand", NULL, "The player holds no such card."},
    {"last_objective", "M2", "A player keeps one secret objective."},
    {"home_lost", "M3", "Objectives need every home planet."},
    {"cannot_score", "M3", "The objective is not on offer to this player."},
    MAIL_REFUSALS,
    FORUM_REFUSALS,
    {0},
};

const Term tw_events[] = {
    {"board_generated", "T1", "The GM made a new board."},
    {"system_set", "T1", "The GM added or edited a system."},
    {"planet_set", "T1", "The GM added or edited a planet."},
    {"units_set", "T1", "The GM replaced the units in one place."},
    {"activation_set", "T1", "The GM laid or lifted a command counter."},
    {"values_set", "T1", "The GM changed the values of units."},
    {"adjusted", "T1", "The GM changed a player's goods, VP, counters or fleet limit."},
    {"player_set", "T1", "The GM changed a player's name or colour."},
    {"table_set", "M3", "The GM named the speaker, the direction of picks or the goal."},
    {"rules_set", "T1", "The GM changed the variant's settings."},
    {"turned_up", "T1", "A face-down system was turned up."},
    {"planet_taken", "T1", "A planet changed hands."},
    {"item_defined", "T1", "The GM added or rewrote an item."},
    {"item_given", "T1", "A player received an item."},
    {"item_moved", "T1", "An item went to the table, a pile or out of the game."},
    {"item_played", "T1", "A player played a card."},
    {"item_discarded", "T1", "A player discarded an item."},
    {"shown", "T1", "A player was shown a hidden item or system."},
    {"scored", "M3", "A player scored an objective."},
    {"goods_given", "T1", "A player gave goods to another."},
    {"modifier_added", "T1", "The GM added a battle modifier."},
    {"modifier_dropped", "T1", "The GM ended a battle modifier."},
    {"news", "M3", "The GM posted to the news feed."},
    {"message", "M3", "A private message between a player and the GM."},
    {"game_over", "T1", "The game has ended."},
    MAIL_EVENTS,
    FORUM_EVENTS,
    {0},
};
