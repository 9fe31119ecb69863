// The rulesets in this build, and what each declares.
#include "state.h"

const Ruleset *ruleset_named(const char *name) {
  const Ruleset *const *rules = rulesets;
  while (*rules && !text_is((*rules)->name, name)) rules++;
  return *rules;
}

const Example *example_named(const char *name) {
  for (const Ruleset *const *rules = rulesets; *rules; rules++)
    for (const Example *example = (*rules)->examples; example->name; example++)
      if (text_is(example->name, name)) return example;
  return NULL;
}

Value *example_file(Arena *arena, const Example *example) {
  Bytes json = {(const unsigned char *)example->json, strlen(example->json)};
  Value *file = json_decode(arena, json, &(Problem){0});
  for (const ExamplePicture *one = example->pictures; one && one->id; one++) {
    Bytes bytes = {(const unsigned char *)one->start, (uintptr_t)one->end - (uintptr_t)one->start};
    put_text(value_branch(file, "pictures"), one->id, text_base64(arena, bytes));
  }
  return file;
}

static void describe_command(Value *entry, const Command *command) {
  Role least = command->actor ? ROLE_PLAYER : ROLE_REFEREE;
  put_text(entry, "name", command->name);
  put_text(entry, "summary", command->summary);
  put_text(entry, "rule", command->rule);
  put_text(entry, "who", role_name(command->system_only ? ROLE_SYSTEM : least));
  put_text(entry, "actor", command->actor);
  put_flag(entry, "after_finish", command->after_finish);
  put(entry, "schema", fields_schema(entry->arena, command->fields));
}

static void describe_terms(Value *list, const Term *terms) {
  for (; terms->name; terms++) {
    Value *entry = push_map(list);
    put_text(entry, "name", terms->name);
    put_text(entry, "rule", terms->rule);
    put_text(entry, "summary", terms->summary);
  }
}

static void describe_tools(Value *list, const Tool *tools) {
  for (; tools && tools->name; tools++) {
    Value *entry = push_map(list);
    put_text(entry, "name", tools->name);
    put_text(entry, "summary", tools->summary);
    put_flag(entry, "for_anyone", tools->for_anyone);
    put(entry, "schema", fields_schema(list->arena, tools->fields));
  }
}

Value *ruleset_describe(Arena *arena, const Ruleset *rules) {
  Value *description = value_map(arena);
  put_text(description, "name", rules->name);
  Value *commands = put_list(description, "commands");
  for (size_t i = 0; command_at(rules, i); i++)
    describe_command(push_map(commands), command_at(rules, i));
  describe_terms(put_list(description, "refusals"), rules->refusals);
  describe_terms(get(description, "refusals"), engine_refusals);
  describe_terms(put_list(description, "events"), rules->events);
  describe_terms(get(description, "events"), engine_events);
  describe_tools(put_list(description, "tools"), rules->tools);
  Value *examples = put_list(description, "examples");
  for (const Example *example = rules->examples; example->name; example++)
    push_text(examples, example->name);
  put(description, "file", fields_schema(arena, rules->file));
  return description;
}

Value *ruleset_tool(Arena *arena, const Ruleset *rules, const char *name, const Value *input,
                    Dice dice, Problem *problem) {
  for (const Tool *tool = rules->tools; tool && tool->name; tool++) {
    if (!text_is(tool->name, name)) continue;
    if (!fields_accept(arena, tool->fields, input, (Lookup){0}, problem)) return NULL;
    return tool->run(arena, input, dice, problem);
  }
  problem_set(problem, PROBLEM_NOT_FOUND, "The ruleset %s has no such tool.", rules->name);
  return NULL;
}
