// Prints what every game declares, from which the pages' types are made before they are bundled.
#include <stdio.h>

#include "vega/engine.h"

int main(void) {
  Arena *arena = arena_new();
  Value *games = value_list(arena);
  for (const Ruleset *const *rules = rulesets; *rules; rules++)
    push(games, ruleset_describe(arena, *rules));
  bool failed = puts((const char *)json_encode(arena, games, false).data) == EOF;
  arena_free(arena);
  return failed;
}
