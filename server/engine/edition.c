// Editions: a referee may ask for what another reader would be told. Each is made for that reader
// from nothing, as their own answer is, so there is no secret to take out of it.
#include "correction.h"

const char *const edition_names[] = {"public", "veiled", NULL};

static bool may_ask(Viewer asker, Problem *problem) {
  return asker.role == ROLE_REFEREE ||
         problem_set(problem, asker.role == ROLE_PUBLIC ? PROBLEM_UNAUTHORIZED : PROBLEM_FORBIDDEN,
                     "Only a referee may read as somebody else.");
}

bool edition_reader(Arena *arena, const State *state, const Value *parameters, Viewer *viewer,
                    Problem *problem) {
  const char *player = get_text(parameters, "as"), *edition = get_text(parameters, "edition");
  if (player && edition)
    return problem_invalid(problem, "edition", "Give either \"as\" or \"edition\".");
  if (text_is(edition, "public")) {
    *viewer = (Viewer){ROLE_PUBLIC};
    return true;
  }
  if (!player && !edition) return true;
  if (!may_ask(*viewer, problem)) return false;
  if (player && !value_has_text(state_players(arena, state), player))
    return problem_invalid(problem, "as", "There is no player \"%s\".", player);
  *viewer = player ? (Viewer){ROLE_PLAYER, player} : (Viewer){ROLE_REFEREE, viewer->id, true};
  return true;
}

// Any field of a game's command may be a secret. A correction keeps the entries and times it names.
Value *command_veiled(Arena *arena, const Value *command) {
  static const char *const plain[] = {"seq", "part", "at_ms", "from_ms", "to_ms"};
  Value *kept = command_new(arena, get_text(command, "type"));
  if (!is_correction(command)) return kept;
  for (size_t i = 0; i < COUNT_OF(plain); i++) put(kept, plain[i], get(command, plain[i]));
  const Value *inner = get(command, "command"), *parts = get(command, "corrections");
  if (inner) put(kept, "command", command_veiled(arena, inner));
  if (parts) put_list(kept, "corrections");
  FOR_EACH (part, parts) push(get(kept, "corrections"), command_veiled(arena, part->value));
  return kept;
}

// ── A veiled referee's refusals ──

static const char *summary_among(const Term *terms, const char *code) {
  while (terms->name && !text_is(terms->name, code)) terms++;
  return terms->summary;
}

static const char *summary_of(const Ruleset *rules, const char *code) {
  const char *summary = summary_among(rules->refusals, code);
  if (!summary) summary = summary_among(engine_refusals, code);
  return summary ? summary : "The command is refused.";
}

// A member that is not named here may hold a secret.
static Value *plain_members(Arena *arena, const Value *refusal) {
  static const char *const plain[] = {"seq",   "part", "at_ms", "view",    "code",
                                      "cause", "rule", "field", "changed", "whereabouts"};
  Value *kept = value_map(arena);
  for (size_t i = 0; i < COUNT_OF(plain); i++) put(kept, plain[i], get(refusal, plain[i]));
  return kept;
}

Value *conflicts_veiled(Arena *arena, const Ruleset *rules, const Value *conflicts) {
  if (!conflicts) return NULL;
  Value *veiled = value_list(arena);
  FOR_EACH (each, conflicts) {
    Value *conflict = push(veiled, plain_members(arena, each->value));
    put_text(conflict, "detail", summary_of(rules, get_text(each->value, "code")));
    put(conflict, "command", command_veiled(arena, get(each->value, "command")));
  }
  return veiled;
}

// Only the rules' own refusals can tell of the game: the others tell of the request.
Problem problem_veiled(Arena *arena, const Ruleset *rules, const Problem *problem) {
  Problem veiled = *problem;
  if (problem->status != 409) return veiled;
  text_set(veiled.detail, sizeof veiled.detail, summary_of(rules, problem->code));
  veiled.more = plain_members(arena, problem->more);
  put(veiled.more, "conflicts", conflicts_veiled(arena, rules, get(problem->more, "conflicts")));
  return veiled;
}
