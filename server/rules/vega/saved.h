// What saved.c shares with the files that save the rest.
#pragma once

#include "rules.h"

Value *save_label(const Saving *saving, const void *at);
bool load_label(const Saving *saving, void *at, const Value *value);
#define LABEL CUSTOM, .save = save_label, .load = load_label
#define SPAN NUMBER, .max = MAX_CAMPAIGN_MS

// Leaves out the messages that have the same bytes in `twin`, if there is one.
void save_story(const Saving *saving, const Game *twin, Value *saved);
bool load_story(const Saving *saving, const Value *saved);
// The same for columns.
void save_columns(Arena *arena, const Game *game, const Game *twin, Value *saved);
bool load_columns(Arena *home, Game *game, const Value *all);
