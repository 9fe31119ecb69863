// V18 in the saved state: each column under its id, with its marks. A game with none saves nothing.
#include "columns.h"
#include "saved.h"

// The twin has the same alliances and armies.
static bool same_column(const Game *game, const Game *twin, int index) {
  const Column *ours = &game->columns[index], *theirs = &twin->columns[index];
  if (!bytes_equal((Bytes){(void *)ours, sizeof *ours}, (Bytes){(void *)theirs, sizeof *theirs}))
    return false;
  for (int holder = 0; holder < count_holders(game, ours); holder++)
    if (mark_of(game, ours, holder) != mark_of(twin, theirs, holder)) return false;
  return true;
}

void save_columns(Arena *arena, const Game *game, const Game *twin, Value *saved) {
  EACH_COLUMN (column, game) {
    Value *all = value_branch(saved, "columns");
    int index = (int)(column - game->columns);
    if (twin && same_column(game, twin, index)) continue;
    Value *one = put(all, column->id, column_value(arena, game, column));
    put_int(one, "index", index);
    Value *marks = put_map(one, "marks");
    for (int holder = 0; holder < count_holders(game, column); holder++) {
      int mark = mark_of(game, column, holder);
      if (mark != NONE) put_int(marks, id_of(game, holder_kind(column), holder), mark);
    }
  }
}

static bool load_marks(Game *game, const Column *column, const Value *marks) {
  FOR_EACH (one, marks) {
    int holder = index_of(game, holder_kind(column), one->key);
    if (holder == NONE) return false;
    int64_t mark = one->value->kind == VALUE_INT ? one->value->integer : NONE;
    if (mark < 0 || mark > highest_mark(column)) return false;
    set_mark(game, column, holder, mark);
  }
  return true;
}

// It is checked as a campaign file's is.
static bool load_column(Arena *home, Game *game, const Member *saved) {
  if (!saved->key || saved->value->kind != VALUE_MAP) return false;
  Value *given = value_map(home), *faults = value_list(home);
  put_text(given, "id", saved->key);
  for (const Field *field = a_column.fields + 1; field->name; field++)
    put(given, field->name, get(saved->value, field->name));
  fields_check(a_column.fields, given, "", (Lookup){0}, faults);
  add_column(home, game, saved->key, given, "", faults);
  return value_count(faults) == 0 &&
         load_marks(game, &game->columns[game->column_count - 1], get(saved->value, "marks"));
}

bool load_columns(Arena *home, Game *game, const Value *all) {
  for (int index = 0; index < MAX_COLUMNS; index++) {
    FOR_EACH (one, all) {
      if (get_int(one->value, "index", NONE) != index) continue;
      if (game->column_count != index || !load_column(home, game, one)) return false;
    }
  }
  return (size_t)game->column_count == value_count(all);
}
