// The organiser's tools, which work on a campaign file and need no campaign.
#pragma once

#include "rules.h"

extern const Tool vega_tools[];
extern const Field check_fields[], generate_fields[], deal_fields[], practice_fields[],
    rehearse_fields[], verdict_fields[], pace_fields[];
Value *check_map(Arena *arena, const Value *input, Dice dice, Problem *problem);
Value *generate_map(Arena *arena, const Value *input, Dice dice, Problem *problem);
Value *deal_yields(Arena *arena, const Value *input, Dice dice, Problem *problem);
Value *practice_copy(Arena *arena, const Value *input, Dice dice, Problem *problem);
Value *rehearse_map(Arena *arena, const Value *input, Dice dice, Problem *problem);
Value *judge_runs(Arena *arena, const Value *input, Dice dice, Problem *problem);
Value *list_paces(Arena *arena, const Value *input, Dice dice, Problem *problem);
Value *set_pace(Arena *arena, const Value *input, Dice dice, Problem *problem);
// A copy of a campaign file, with each of `settings` in place of its own.
Value *file_with(Arena *arena, const Value *file, const Value *settings);
// Colours that differ most at the start, and come round again after sixteen.
const char *alliance_colour(size_t index);

// clang-format off
#define THE_FILE {"file", FIELD_RECORD, "A campaign file."}
#define SEED(is_optional) {"seed", FIELD_INT, "The same seed gives the same answer.", \
  .optional = (is_optional), .max = INT64_C(1) << 52}
// clang-format on
