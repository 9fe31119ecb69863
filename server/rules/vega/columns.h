// V18's columns, as the files that keep, award, rank and save them share them.
#pragma once

#include "rules.h"

// Weights, means and scores are counted in hundredths, so that sums and ties are exact.
enum { HUNDREDTHS = 100, MAX_WEIGHT = 1000, MAX_MARK = 1000000 };

extern const Field a_column;
// clang-format off
#define THE_COLUMN {"column", FIELD_ID, "The column.", .of = "column"}
// clang-format on

#define EACH_COLUMN(column, game)                                                                  \
  for (const Column *(column) = (game)->columns;                                                   \
       (column) < (game)->columns + (game)->column_count; (column)++)

// A column's holders are the alliances or the armies, by index.
static inline Kind holder_kind(const Column *column) {
  return column->of_armies ? ARMY : ALLIANCE;
}
static inline int count_holders(const Game *game, const Column *column) {
  return column->of_armies ? game->army_count : game->alliance_count;
}
static inline int64_t highest_mark(const Column *column) {
  return column->max ? column->max : MAX_MARK;
}
static inline int *mark_slot(const Game *game, const Column *column, int holder) {
  int *marks = column->of_armies ? game->armies[holder].marks : game->alliances[holder].marks;
  return &marks[column - game->columns];
}
// NONE where none has been given, which is not a 0.
static inline int mark_of(const Game *game, const Column *column, int holder) {
  return *mark_slot(game, column, holder) - 1;
}
static inline void set_mark(Game *game, const Column *column, int holder, int64_t mark) {
  *mark_slot(game, column, holder) = (int)mark + 1;
}
static inline void put_hundredths(Value *map, const char *key, int64_t hundredths) {
  put_real(map, key, (double)hundredths / HUNDREDTHS);
}

// NULL if there is none.
Column *find_column(const Game *game, const char *id);
// As a campaign file gives it, but for its id.
Value *column_value(Arena *arena, const Game *game, const Column *column);
// Adds the one that `given` describes, and its faults, whose places begin with `place`.
void add_column(Arena *home, Game *game, const char *id, const Value *given, const char *place,
                Value *faults);
void read_columns(Arena *home, Game *game, const Value *all, Value *faults);
// Takes all its marks off a column's statement (marks.c).
void close_column(Step *step, const Column *column);
