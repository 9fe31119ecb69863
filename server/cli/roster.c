#include "../rules/vega/roster.h"

#include "cli.h"

// Above the reader's own limit, so that a large workbook is still named as one.
enum { MAX_FILE_SIZE = 16 << 20 };

static bool print_roster(Invocation *call, Problem *problem) {
  Bytes bytes;
  if (!read_file(call->arena, call->operand, MAX_FILE_SIZE, &bytes, problem)) return false;
  const Value *roster = roster_read(call->arena, bytes, problem);
  if (roster)
    print_json(roster, true);
  else
    text_set(problem->detail, sizeof problem->detail,
             arena_format(call->arena, "%s cannot be read as a roster.", call->operand));
  return roster;
}

const Subcommand roster_command = {
    "roster", "FILE", "Reads a spreadsheet's CSV, and prints its alliances and armies.",
    .notes = "Its columns are Player, Army, Alliance and Points, in English or French and in any\n"
             "order. FILE may be - for standard input.\n",
    .run = print_roster};
