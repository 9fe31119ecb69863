// The table of tools, and those that only carry a roster to its reader.
#include <sodium.h>

#include "roster.h"
#include "tools.h"

static bool decode_file(Arena *arena, const Value *input, Bytes *file, Problem *problem) {
  const char *text = get_text(input, "base64");
  size_t size = strlen(text);
  unsigned char *data = arena_alloc(arena, size + 1);
  file->data = data;
  if (sodium_base642bin(data, size, text, size, "\r\n", &file->size, NULL,
                        sodium_base64_VARIANT_ORIGINAL) == 0)
    return true;
  problem_fault(problem, "base64", "not_base64", "This is not base64.");
  return false;
}

static Value *read_roster(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  (void)dice;
  Bytes file;
  return decode_file(arena, input, &file, problem) ? roster_read(arena, file, input, problem)
                                                   : NULL;
}

static Value *list_columns(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  (void)dice;
  Bytes file;
  return decode_file(arena, input, &file, problem) ? roster_columns(arena, file, input, problem)
                                                   : NULL;
}

const Tool vega_tools[] = {
    {"check", "Lists a campaign file's faults and warnings.", check_fields, check_map},
    {"generate", "Makes a campaign file with a new map.", generate_fields, generate_map},
    {"deal_yields", "Deals a campaign file's yields again, at random.", deal_fields, deal_yields},
    {"rehearse", "Has bots play a campaign file a few times.", rehearse_fields, rehearse_map},
    {"verdict", "Says whether rehearsals show a map to be fair.", verdict_fields, judge_runs},
    {"paces", "Lists the named paces and their settings.", (const Field[]){{0}}, list_paces,
     .for_anyone = true},
    {"pace", "Gives a campaign file a named pace.", pace_fields, set_pace},
    {"roster", "Reads alliances and armies from a spreadsheet's CSV.", roster_fields, read_roster},
    {"roster_columns", "Lists a CSV's columns, and those that `roster` would read.", roster_fields,
     list_columns},
    {"practice", "Makes a campaign file into one to practise on.", practice_fields, practice_copy},
    {0}};
