#include <stdio.h>

#include "cli.h"

static const char *example_names(Arena *arena, const char *separator) {
  const char *names = NULL;
  for (const Ruleset *const *rules = rulesets; *rules; rules++)
    for (const Example *example = (*rules)->examples; example->name; example++)
      names =
          names ? arena_format(arena, "%s%s%s", names, separator, example->name) : example->name;
  return names ? names : "";
}

static bool print_example(Invocation *call, Problem *problem) {
  if (!call->operand) {
    puts(example_names(call->arena, "\n"));
    return true;
  }
  const Example *example = example_named(call->operand);
  if (!example)
    return problem_set(problem, PROBLEM_NOT_FOUND, "There is no example %s. There are: %s.",
                       call->operand, example_names(call->arena, ", "));
  if (example->pictures)
    puts((const char *)json_encode(call->arena, example_file(call->arena, example), true).data);
  else
    fputs(example->json, stdout);
  return true;
}

const Subcommand example_command = {
    "example", "[NAME]", "Prints a built-in campaign file, or their names.", .run = print_example};
