// Twilight's odds tool, with its input read from flags.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli.h"
#include "vega/engine.h"

static bool read_number(const char *text, const char *option, Value *map, const char *key,
                        Problem *problem) {
  char *end;
  errno = 0;
  long number = strtol(text, &end, 10);
  if (end == text || *end || errno)
    return problem_invalid(problem, option, "--%s: \"%.40s\" is not a whole number.", option, text);
  if (get(map, key))
    return problem_invalid(problem, option, "--%s names %.40s twice.", option, key);
  put_int(map, key, number);
  return true;
}

// One of `cruiser=2`, `damaged:dreadnought=1` and `modifier=-1`.
static bool read_term(char *term, const char *option, Value *force, Problem *problem) {
  static const char damaged[] = "damaged:";
  const char *name = strsep(&term, "=");
  if (!term)
    return problem_invalid(problem, option, "--%s reads like carrier=1,cruiser=2.", option);
  if (text_is(name, "modifier")) return read_number(term, option, force, name, problem);
  bool hurt = strncmp(name, damaged, strlen(damaged)) == 0;
  return read_number(term, option, value_branch(force, hurt ? "damaged" : "units"),
                     hurt ? name + strlen(damaged) : name, problem);
}

static bool read_side(const Invocation *call, const char *side, Value *input, Problem *problem) {
  if (!flag(call, side))
    return problem_invalid(problem, side, "--%s is needed, such as carrier=1,cruiser=2.", side);
  Value *force = put_map(input, side);
  for (char *rest = arena_text(call->arena, flag(call, side)); rest;)
    if (!read_term(strsep(&rest, ","), side, force, problem)) return false;
  char *rest = arena_text(call->arena, flag(call, arena_format(call->arena, "%s-loses", side)));
  for (Value *order = rest ? put_list(force, "order") : NULL; rest;)
    push_text(order, strsep(&rest, ","));
  return true;
}

static bool print_odds(Invocation *call, Problem *problem) {
  Value *input = value_map(call->arena);
  if (!read_side(call, "attacker", input, problem) || !read_side(call, "defender", input, problem))
    return false;
  put_flag(input, "ground", flag(call, "ground"));
  const Value *odds =
      ruleset_tool(call->arena, ruleset_named("twilight"), "odds", input, (Dice){0}, problem);
  if (!odds) return false;
  if (flag(call, "json")) {
    print_json(odds, false);
    return true;
  }
  static const char *const lines[][2] = {{"attacker", "Attacker wins"},
                                         {"draw", "Both destroyed"},
                                         {"defender", "Defender wins"},
                                         {"stalemate", "Nobody can hit"}};
  for (size_t i = 0; i < COUNT_OF(lines); i++)
    if (get(odds, lines[i][0]))
      printf("%-15s%8.3f%%\n", lines[i][1], 100 * get_real(odds, lines[i][0], 0));
  return true;
}

const Subcommand odds_command = {
    "odds",
    NULL,
    "Gives the exact odds of a battle in Twilight.",
    {{"attacker", "UNITS", "Such as carrier=1,cruiser=2."},
     {"defender", "UNITS", "The same for the other side."},
     {"attacker-loses", "LIST", "What it gives up first, such as fighter,armour."},
     {"defender-loses", "LIST", "The same for the other side."},
     {"ground", NULL, "A ground battle, as it is anyway with no ship or fighter."},
     {"json", NULL, "Prints JSON."}},
    "UNITS may also hold modifier=N, for every die, and damaged:KIND=N, for spent armour.\n",
    print_odds};
