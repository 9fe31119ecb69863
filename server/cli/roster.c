#include "../rules/vega/roster.h"

#include <stdio.h>

#include "cli.h"

// Above the reader's own limit, so that a large workbook is still named as one.
enum { MAX_FILE_SIZE = 16 << 20 };

static bool put_number(const Invocation *call, const char *name, Value *choices, const char *field,
                       Problem *problem) {
  uint64_t number = 0;
  if (!flag_number(call, name, INT32_MAX, &number, problem)) return false;
  if (flag(call, name)) put_int(choices, field, (int64_t)number);
  return true;
}

static void push_names(Value *list, const char *names) {
  while (*(names += strspn(names, ", "))) {
    size_t size = strcspn(names, ",");
    while (names[size - 1] == ' ') size--;
    push_text(list, arena_slice(list->arena, names, size));
    names += size;
  }
}

static bool read_choices(const Invocation *call, Value *choices, Problem *problem) {
  static const char *const texts[] = {"player", "army", "alliance", "points", "encoding"};
  for (size_t i = 0; i < COUNT_OF(texts); i++) put_text(choices, texts[i], flag(call, texts[i]));
  if (flag(call, "deal")) push_names(put_list(choices, "deal"), flag(call, "deal"));
  return put_number(call, "headings", choices, "headings", problem) &&
         put_number(call, "default-points", choices, "default_points", problem) &&
         fields_accept(call->arena, ROSTER_CHOICES, choices, (Lookup){0}, problem);
}

// After a fault of the headings, the columns are listed, with the flags that would mend it.
static void offer_columns(Value *faults, const Value *survey) {
  static const char *const codes[] = {"no_header", "missing_column", "two_columns",
                                      "unknown_column", NULL};
  const Value *columns = get(survey, "columns");
  if (text_index(codes, get_text(value_at(faults, 0), "code")) < 0 || !value_count(columns)) return;
  int number = 0;
  FOR_EACH (column, columns)
    fault_add(faults, arena_format(faults->arena, "column %d", ++number), "column", "%s",
              get_text(column->value, "heading"));
  fault_add(faults, "to go on", "column",
            "Choose columns with --player, --army, --alliance and --points. Where the sheet has "
            "none, give --default-points N or --deal ALLIANCE,ALLIANCE.");
}

static void tell_supplied(const Value *roster, const char *list, const char *what) {
  size_t count = value_count(get(roster, list));
  if (count)
    fprintf(stderr, "vega: %s for %zu of %zu armies.\n", what, count,
            value_count(get(roster, "armies")));
}

static bool print_roster(Invocation *call, Problem *problem) {
  Bytes bytes;
  Value *choices = value_map(call->arena);
  if (!read_choices(call, choices, problem) ||
      !read_file(call->arena, call->operand, MAX_FILE_SIZE, &bytes, problem))
    return false;
  const Value *roster = roster_read(call->arena, bytes, choices, problem);
  if (!roster) {
    offer_columns(get(problem->more, "faults"),
                  roster_columns(call->arena, bytes, choices, &(Problem){0}));
    text_set(problem->detail, sizeof problem->detail,
             arena_format(call->arena, "%s cannot be read as a roster.", call->operand));
    return false;
  }
  tell_supplied(roster, "dealt", "an alliance was dealt");
  tell_supplied(roster, "assumed", "the default points stand");
  Value *lists = value_map(call->arena);
  put(lists, "alliances", get(roster, "alliances"));
  put(lists, "armies", get(roster, "armies"));
  print_json(lists, true);
  return true;
}

const Subcommand roster_command = {
    "roster",
    "FILE",
    "Reads a spreadsheet's CSV, and prints its alliances and armies.",
    {{"player", "COLUMN", "The players' names. Join two columns with +, as in 4+3."},
     {"army", "COLUMN", "The armies' names."},
     {"alliance", "COLUMN", "The alliances."},
     {"points", "COLUMN", "The armies' points."},
     {"default-points", "N", "The points of armies that have none."},
     {"deal", "NAME,NAME", "Deals armies with no alliance evenly among these and the sheet's."},
     {"headings", "ROW", "The row of the headings; 0 if there is none."},
     {"encoding", "NAME", "The file's encoding, as iconv names it."}},
    .notes =
        "Headings that plainly name their column, in English or French, need no flag. A COLUMN\n"
        "is a heading, a number from 1, or none. FILE may be - for standard input.\n",
    .run = print_roster};
