// What each file gives the ruleset's table.
#pragma once

#include "orders.h"

extern const Command gx_orders, gx_withdraw, gx_schedule, gx_resolve, gx_narrate, gx_create_race,
    gx_adjust, gx_set_race, gx_set_sector, gx_set_border, gx_finish;
extern const Field gx_file[];
extern const Tool gx_tools[];

void *gx_setup(Arena *home, const Value *file, Value *faults);
void *gx_copy(Arena *home, const void *data);
Value *gx_save(Arena *arena, const void *data);
void *gx_load(Arena *home, const Value *saved);
const char *gx_check(Arena *arena, const void *data);
bool gx_exists(const void *data, const char *kind, const char *id);
void gx_show_public(Value *layer, const void *data, Moment moment);
void gx_show_private(Value *layer, const void *data, Moment moment, Viewer viewer);
void gx_forget(void *data, Viewer viewer);
BotMove gx_bot(Arena *arena, const void *data, int64_t now_ms, Dice dice);

bool gx_may_create(const Game *game, int race);
// Takes the command's `name`, `colour` and `talent`, where it gives them.
bool gx_take_identity(Step *step, int race);
void gx_tell_narrative(Step *step, int turn, const char *text);
void gx_end(Step *step, int winner);

// clang-format off
#define A_RACE {"race", FIELD_ID, "Which race.", .of = "race"}
#define IDENTITY(is_optional) \
  {"name", FIELD_TEXT, "The race's name.", .optional = (is_optional), .min = 1, .max = NAME_LENGTH}, \
  {"colour", FIELD_COLOUR, "Its colour, as #rrggbb.", .optional = (is_optional)}, \
  {"talent", FIELD_CHOICE, "The trait with an extra level.", .optional = (is_optional), \
   .choices = gx_traits}
// clang-format on
