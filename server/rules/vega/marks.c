// V18 A mark in a column. Each column has one statement, whose balance is the sum of its marks.
#include "columns.h"

static int64_t sum_marks(const Game *game, const Column *column) {
  int64_t sum = 0;
  for (int holder = 0; holder < count_holders(game, column); holder++)
    sum += larger(mark_of(game, column, holder), 0);
  return sum;
}

static Value *write_mark(Step *step, const Column *column, int64_t by, int64_t balance, Why why) {
  Value *line = write_line(announce(step, "ledger"), "column", column->id, by, balance, why);
  put_text(line, "title", label(step->game, column->name));
  put_text(line, "reason", get_text(step->command, "reason"));
  return line;
}

void close_column(Step *step, const Column *column) {
  write_mark(step, column, -sum_marks(step->game, column), 0, (Why){"dropped", "V18"});
}

static bool find_holder(Step *step, const Column *column, int *holder) {
  const char *kind = kind_names[holder_kind(column)];
  *holder = index_of(step->game, holder_kind(column), get_text(step->command, kind));
  if (*holder != NONE && !get(step->command, column->of_armies ? "alliance" : "army")) return true;
  return problem_fault(step->problem, kind, "one_holder", "%s takes an `%s`, and nothing else.",
                       label(step->game, column->name), kind);
}

// What the command makes of a mark; NONE if it takes it away.
static bool read_mark(Step *step, const Column *column, int64_t was, int64_t *mark) {
  const Value *given = get(step->command, "mark"), *by = get(step->command, "by");
  bool unmark = get_bool(step->command, "unmark", false);
  if ((given != NULL) + (by != NULL) + unmark != 1)
    return problem_fault(step->problem, "mark", "one_mark",
                         "Give one of `mark`, `by` and `unmark`.");
  *mark = given ? given->integer : by ? larger(was, 0) + by->integer : NONE;
  if (unmark || (*mark >= 0 && *mark <= highest_mark(column))) return true;
  return refuse(step, "bad_mark", "A mark for %s is from 0 to %lld, not %lld.",
                label(step->game, column->name), (long long)highest_mark(column), (long long)*mark);
}

// Dozens come at once, so they stay out of the log, and off the wall's ticker.
static bool run_award(Step *step) {
  Game *game = step->game;
  const Column *column = find_column(game, get_text(step->command, "column"));
  int holder;
  if (!find_holder(step, column, &holder)) return false;
  int64_t was = mark_of(game, column, holder), mark = NONE;
  if (!read_mark(step, column, was, &mark)) return false;
  set_mark(game, column, holder, mark);
  Value *line = write_mark(step, column, larger(mark, 0) - larger(was, 0), sum_marks(game, column),
                           (Why){"mark", "V18"});
  put_text(line, kind_names[holder_kind(column)], id_of(game, holder_kind(column), holder));
  if (mark != NONE) put_int(line, "mark", mark);
  if (was != NONE) put_int(line, "replaces", was);
  return true;
}

static const Field award_fields[] = {
    THE_COLUMN,
    {"army", FIELD_ID, "The army, in a column of armies.", .optional = true, .of = "army"},
    {"alliance", FIELD_ID, "Or the alliance.", .optional = true, .of = "alliance"},
    {"mark", FIELD_INT, "Its mark, in place of any that it had.", .optional = true,
     .max = MAX_MARK},
    {"by", FIELD_INT, "Or how much is added to that.", .optional = true, .min = -MAX_MARK,
     .max = MAX_MARK},
    {"unmark", FIELD_BOOL, "Or takes its mark away.", .optional = true},
    REASON(true),
    {0}};
static const Command commands[] = {{"award", "Gives an army or an alliance its mark in a column.",
                                    "V18", .after_finish = true, .fields = award_fields,
                                    .run = run_award},
                                   {0}};
static const Term refusals[] = {{"bad_mark", "V18", "The mark is below 0 or above the highest."},
                                {0}};
const Mechanic vega_marks = {commands, refusals};
