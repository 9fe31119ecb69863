// V18 The organiser's own columns, such as painting or fair play.
#include <math.h>

#include "columns.h"

static const char *const column_kinds[] = {"alliance", "army", NULL};

Column *find_column(const Game *game, const char *id) {
  EACH_COLUMN (column, game) {
    if (text_is(column->id, id)) return (Column *)column;
  }
  return NULL;
}

// With what is not set too, so that a change to it can be spelled out.
static Value *column_facts(Arena *arena, const Game *game, const Column *column) {
  Value *facts = value_map(arena);
  put_text(facts, "name", label(game, column->name));
  put_text(facts, "of", column_kinds[column->of_armies]);
  put_hundredths(facts, "weight", column->weight);
  put_bool(facts, "mean", column->mean);
  put_int(facts, "max", column->max);
  return facts;
}

Value *column_value(Arena *arena, const Game *game, const Column *column) {
  Value *value = column_facts(arena, game, column);
  if (!column->mean) value_remove(value, "mean");
  if (!column->max) value_remove(value, "max");
  return value;
}

// Takes what `given` names. A file's may be out of range, which its shape has reported.
static void read_terms(Arena *home, Game *game, Column *column, const Value *given,
                       const char *place, Value *faults) {
  const char *name = get_text(given, "name");
  if (name && !text_is(name, label(game, column->name)))
    column->name = game_label(home, game, name);
  column->mean = get_bool(given, "mean", column->mean);
  column->max = get_int(given, "max", column->max);
  double weight = get_real(given, "weight", (double)column->weight / HUNDREDTHS);
  if (fabs(weight) > MAX_WEIGHT) return;
  column->weight = llround(weight * HUNDREDTHS);
  if (fabs(weight * HUNDREDTHS - (double)column->weight) > 1e-6)
    fault_add(faults, arena_format(faults->arena, "%sweight", place), "too_fine",
              "A weight has two decimals at most.");
  if (column->mean && !column->of_armies)
    fault_add(faults, arena_format(faults->arena, "%smean", place), "no_mean",
              "Only a column of armies has a mean.");
}

void add_column(Arena *home, Game *game, const char *id, const Value *given, const char *place,
                Value *faults) {
  Column *column = &game->columns[game->column_count++];
  text_set(column->id, sizeof column->id, id);
  column->of_armies = text_is(get_text(given, "of"), "army");
  column->weight = HUNDREDTHS;
  read_terms(home, game, column, given, place, faults);
}

void read_columns(Arena *home, Game *game, const Value *all, Value *faults) {
  for (int index = 0; index < smaller(value_count(all), MAX_COLUMNS); index++) {
    const char *id = get_text(value_at(all, index), "id");
    const char *place = arena_format(faults->arena, "columns[%d].", index);
    if (id && find_column(game, id))
      fault_add(faults, arena_format(faults->arena, "%sid", place), "duplicate_id",
                "Another column has the id \"%s\".", id);
    add_column(home, game, id ? id : "", value_at(all, index), place, faults);
  }
}

// The line names the column, which may be gone by the time that it is read.
static Value *announce_column(Step *step, const char *type, const Column *column) {
  Value *event = announce(step, type);
  put_text(event, "column", column->id);
  put_text(event, "title", label(step->game, column->name));
  put_hundredths(event, "weight", column->weight);
  return give_reason(step, event);
}

static bool require_faultless(Step *step, const Value *faults) {
  const Value *first = value_at(faults, 0);
  return !first || problem_fault(step->problem, get_text(first, "place"), get_text(first, "code"),
                                 "%s", get_text(first, "detail"));
}

static bool run_add_column(Step *step) {
  Game *game = step->game;
  const char *id = get_text(step->command, "column");
  if (find_column(game, id))
    return problem_fault(step->problem, "column", "duplicate_id",
                         "The id \"%s\" is taken; choose another.", id);
  if (game->column_count == MAX_COLUMNS)
    return refuse(step, "no_room", "A campaign has at most %d columns.", MAX_COLUMNS);
  Value *faults = value_list(step->arena);
  add_column(step->home, game, id, step->command, "", faults);
  announce_column(step, "column_added", find_column(game, id));
  return require_faultless(step, faults);
}

static bool require_marks_within(Step *step, const Column *column) {
  for (int holder = 0; holder < count_holders(step->game, column); holder++) {
    int mark = mark_of(step->game, column, holder);
    if (mark > highest_mark(column))
      return refuse(step, "mark_above", "A mark of %d has been given: change that first.", mark);
  }
  return true;
}

static bool run_set_column(Step *step) {
  Game *game = step->game;
  Column *column = find_column(game, get_text(step->command, "column"));
  const Value *before = column_facts(step->arena, game, column);
  Value *faults = value_list(step->arena);
  read_terms(step->home, game, column, step->command, "", faults);
  spell_out(step, announce_column(step, "column_set", column), before,
            column_facts(step->arena, game, column));
  return require_faultless(step, faults) && require_marks_within(step, column);
}

// What follows moves up, and the last place is left blank.
static void close_gap(void *items, size_t size, int index) {
  char *gap = (char *)items + index * size, *last = (char *)items + (MAX_COLUMNS - 1) * size;
  memmove(gap, gap + size, last - gap);
  memset(last, 0, size);
}

static bool run_drop_column(Step *step) {
  Game *game = step->game;
  const Column *column = find_column(game, get_text(step->command, "column"));
  int index = (int)(column - game->columns);
  announce_column(step, "column_dropped", column);
  close_column(step, column);
  EACH_ARMY (army, game) close_gap(army->marks, sizeof(int), index);
  EACH_ALLIANCE (alliance, game) close_gap(game->alliances[alliance].marks, sizeof(int), index);
  close_gap(game->columns, sizeof(Column), index);
  game->column_count--;
  return true;
}

// clang-format off
#define COLUMN_NAME(is_optional) \
  {"name", FIELD_TEXT, "What screens call it.", .optional = (is_optional), .min = 1, \
   .max = NAME_LENGTH}
#define HOLDERS {"of", FIELD_CHOICE, "Who gets its marks.", .choices = column_kinds}
#define COLUMN_TERMS \
  {"weight", FIELD_REAL, "What a mark of 1 is worth in PP, to two decimals (1).", \
   .optional = true, .min = -MAX_WEIGHT, .max = MAX_WEIGHT}, \
  {"max", FIELD_INT, "The highest mark; 0 for no limit (0).", .optional = true, .max = MAX_MARK}, \
  {"mean", FIELD_BOOL, "Whether an alliance gets its armies' mean, and not their sum (false).", \
   .optional = true}
// clang-format on

static const Field file_fields[] = {
    {"id", FIELD_ID, "What commands call it."}, COLUMN_NAME(false), HOLDERS, COLUMN_TERMS, {0}};
const Field a_column = {"columns", FIELD_RECORD, "One of them.", .fields = file_fields};

static const Field add_fields[] = {{"column", FIELD_ID, "A new id."},
                                   COLUMN_NAME(false),
                                   HOLDERS,
                                   COLUMN_TERMS,
                                   REASON(true),
                                   {0}};
static const Field set_fields[] = {THE_COLUMN, COLUMN_NAME(true), COLUMN_TERMS, REASON(true), {0}};
static const Field drop_fields[] = {THE_COLUMN, REASON(true), {0}};

static const Command commands[] = {
    {"add_column", "Adds a column of marks to the ranking.", "V18", .after_finish = true,
     .fields = add_fields, .run = run_add_column},
    {"set_column", "Changes a column's name, weight or terms.", "V18", .after_finish = true,
     .fields = set_fields, .run = run_set_column},
    {"drop_column", "Removes a column with its marks.", "V18", .after_finish = true,
     .fields = drop_fields, .run = run_drop_column},
    {0}};
static const Term refusals[] = {{"no_room", "V18", "There is no room for another column."},
                                {"mark_above", "V18", "A higher mark than that has been given."},
                                {0}};
static const Term events[] = {{"column_added", "V18", "A referee has added a column."},
                              {"column_set", "V18", "A referee has changed a column."},
                              {"column_dropped", "V18", "A referee has removed a column."},
                              {0}};
const Mechanic vega_columns = {commands, refusals, events};
