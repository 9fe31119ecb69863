// What the files of this folder give to the table in ruleset.c.
#pragma once

#include "game.h"

extern const Ruleset vega_ruleset;
extern const Field vega_file[];
extern const Example vega_examples[];

// All that one file adds to the game. Each table ends with {0}, and any member may be NULL.
typedef struct Offers Offers;
typedef struct {
  const Command *commands;
  const Term *refusals, *events;
  // Names those of its commands that are worth a button for one army.
  void (*offer)(const Offers *offers);
} Mechanic;
// NULL-ended.
extern const Mechanic *const vega_mechanics[];

void *vega_setup(Arena *home, const Value *file, Value *faults);
void vega_sequel(Value *file, const void *first, const void *game);
void *vega_copy(Arena *home, const void *original);
Value *vega_save(Arena *arena, const void *data);
Value *vega_save_apart(Arena *arena, const void *data, const void *other);
void *vega_load(Arena *home, const Value *saved);
bool vega_outdated(const void *data);
void vega_renew(void *data, const void *replayed);
bool vega_exists(const void *game, const char *kind, const char *id);
Value *vega_players(Arena *arena, const void *data);
bool vega_in_season(const void *game);
int64_t vega_deadline(const void *data);
bool vega_admit(Step *step);
void vega_show_public(Value *layer, const void *data, Moment moment);
void vega_show_private(Value *layer, const void *data, Moment moment, Viewer viewer);
void vega_forget(void *data, Viewer viewer);
void vega_summonses(Herald *herald, const void *data);
const char *vega_check(Arena *arena, const void *data);
BotMove vega_bot(Arena *arena, const void *data, int64_t now_ms, Dice dice);
