// What the files of this folder give to the table in ruleset.c.
#pragma once

#include "game.h"

extern const Ruleset vega_ruleset;
extern const Field vega_file[];
extern const Example vega_examples[];
extern const Term vega_refusals[], vega_events[];

extern const Command vega_finish, vega_round, vega_end_turn, vega_time_out, vega_move, vega_take,
    vega_plan, vega_unplan, vega_stay, vega_hold_plan, vega_give, vega_ship, vega_retreat,
    vega_extract, vega_reinforce, vega_recall, vega_begin, vega_result, vega_concede, vega_submit,
    vega_agree, vega_dispute, vega_comms, vega_reveal, vega_adjust, vega_place, vega_set_zone,
    vega_set_army, vega_cancel_battle, vega_enlist, vega_retire, vega_settings;

void *vega_setup(Arena *home, const Value *file, Value *faults);
void *vega_copy(Arena *home, const void *original);
Value *vega_save(Arena *arena, const void *data);
Value *vega_save_apart(Arena *arena, const void *data, const void *other);
void *vega_load(Arena *home, const Value *saved);
bool vega_exists(const void *game, const char *kind, const char *id);
Value *vega_players(Arena *arena, const void *data);
bool vega_admit(Step *step);
void vega_show_public(Value *layer, const void *data, Moment moment);
void vega_show_private(Value *layer, const void *data, Moment moment, Viewer viewer);
void vega_forget(void *data, Viewer viewer);
const char *vega_check(Arena *arena, const void *data);
BotMove vega_bot(Arena *arena, const void *data, int64_t now_ms, Dice dice);
