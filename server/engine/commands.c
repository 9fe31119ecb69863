// The table of all commands, and the one place that checks who may send which.
#include "correction.h"

const Term engine_refusals[] = {
    {"stale", NULL, "What the command was meant for has passed: look again, then send it anew."},
    {"finished", "V1", "The campaign is over."},
    {"not_finished", NULL, "The campaign is not over yet."},
    {"history_conflict", NULL, "The correction would make later commands illegal."},
    {"already_void", NULL, "That entry has been voided."},
    {"indelible", NULL, "The correction would add, change or remove what must stand for good."},
    {"unsound", NULL, "A fault in the rules would have broken an invariant, such as the books."},
    {0},
};

const Term engine_events[] = {
    {"clock_started", "V1", "The clock runs."},
    {"clock_paused", "V1", "The clock stops."},
    {"clock_advanced", "V1", "A referee moved the clock forward."},
    {"clock_outage", "V1", "The clock stopped at the last known moment."},
    {"hours_set", "V1", "The opening hours changed."},
    {"corrected", NULL, "A referee corrected the history."},
    {"disclosed", NULL, "A referee lifted secrecy."},
    {0},
};

bool problem_conflict(Problem *problem, const char *code, const char *field, const char *format,
                      ...) {
  *problem = (Problem){409, code};
  text_set(problem->field, sizeof problem->field, field);
  va_list arguments;
  va_start(arguments, format);
  text_vformat(problem->detail, sizeof problem->detail, format, arguments);
  va_end(arguments);
  return false;
}

static const Command *named_in(const Command *const *table, const char *name) {
  while (*table && !text_is((*table)->name, name)) table++;
  return *table;
}

// Games of sealed orders have a `schedule` of their own, for the deadline.
static bool is_shadowed(const Ruleset *rules, const Command *const *table, const Command *command) {
  return table == timetable_commands && named_in(rules->commands, command->name);
}

const Command *command_at(const Ruleset *rules, size_t index) {
  const Command *const *tables[] = {rules->commands,    clock_commands,   hall_commands,
                                    timetable_commands, prepare_commands, correction_commands};
  for (size_t i = 0; i < COUNT_OF(tables); i++)
    for (const Command *const *command = tables[i]; *command; command++)
      if (!is_shadowed(rules, tables[i], *command) && index-- == 0) return *command;
  return NULL;
}

const Command *command_named(const Ruleset *rules, const char *name) {
  const Command *command = named_in(rules->commands, name);
  if (!command) command = named_in(clock_commands, name);
  if (!command) command = named_in(hall_commands, name);
  if (!command) command = named_in(timetable_commands, name);
  if (!command) command = named_in(prepare_commands, name);
  return command ? command : named_in(correction_commands, name);
}

Value *command_new(Arena *arena, const char *type) {
  Value *command = value_map(arena);
  put_text(command, "type", type);
  return command;
}

bool is_correction(const Value *command) {
  return named_in(correction_commands, get_text(command, "type"));
}

bool needs_journal(const Value *command, Viewer by) {
  return by.role >= ROLE_REFEREE && is_correction(command);
}

static bool known_type(const Command *declared, const Value *command, Problem *problem) {
  const char *type = get_text(command, "type");
  if (!type) return problem_invalid(problem, "type", "A command is an object with a \"type\".");
  return declared || problem_invalid(problem, "type", "There is no command \"%.60s\".", type);
}

static bool may_send(const Command *declared, const Value *command, Viewer by, Problem *problem) {
  if (declared->system_only && by.role != ROLE_SYSTEM)
    return problem_set(problem, PROBLEM_FORBIDDEN, "Only the server sends %s.", declared->name);
  if (by.role != ROLE_PLAYER) return true;
  if (!declared->actor)
    return problem_forbidden(problem, "referee_only", "Only a referee may send %s.",
                             declared->name);
  for (const Field *field = declared->fields; field->name; field++) {
    if (!field->referee_only || !get(command, field->name)) continue;
    problem_forbidden(problem, "referee_only", "Only a referee may give \"%s\".", field->name);
    text_set(problem->field, sizeof problem->field, field->name);
    return false;
  }
  return true;
}

static bool acts_for_self(const Command *declared, const Value *command, Viewer by,
                          Problem *problem) {
  if (by.role != ROLE_PLAYER || text_is(get_text(command, declared->actor), by.id)) return true;
  problem_forbidden(problem, "not_yours", "This key acts for \"%s\" alone.", by.id);
  text_set(problem->field, sizeof problem->field, declared->actor);
  return false;
}

typedef struct {
  const State *state;
  Viewer viewer;
} Sight;

static bool exists_in_sight(const void *context, const char *kind, const char *id) {
  const Sight *sight = context;
  const Ruleset *rules = sight->state->rules;
  const void *game = sight->state->game;
  bool veiled = rules->hides && sight->viewer.role == ROLE_PLAYER;
  return rules->exists(game, kind, id) && !(veiled && rules->hides(game, sight->viewer, kind, id));
}

static bool fields_fit(Arena *arena, const Sight *sight, const Command *declared,
                       const Value *command, Problem *problem) {
  Value fields = *command;
  fields.members = arena_copy(arena, command->members, command->count * sizeof(Member));
  value_remove(&fields, "type");
  value_remove(&fields, IF_SEEN);
  return fields_accept(arena, declared->fields, &fields, (Lookup){exists_in_sight, sight}, problem);
}

const Command *command_admit(Arena *arena, const State *state, const Value *command, Viewer by,
                             bool past, Problem *problem) {
  if (by.role == ROLE_PUBLIC) {
    problem_set(problem, PROBLEM_UNAUTHORIZED, "A command needs a referee's or a player's key.");
    return NULL;
  }
  const Command *declared = command_named(state->rules, get_text(command, "type"));
  Sight sight = {state, past ? (Viewer){ROLE_REFEREE} : by};
  bool admitted = known_type(declared, command, problem) &&
                  may_send(declared, command, by, problem) &&
                  fields_fit(arena, &sight, declared, command, problem) &&
                  acts_for_self(declared, command, by, problem);
  return admitted ? declared : NULL;
}
