// What a command relied on. Its `if_seen` lists places in its sender's view, each `at` a path of
// keys, with the value that `was` there, if any. Only that view is read, so nothing leaks.
#include "correction.h"

enum { MAX_PLACES = 200 };

static bool is_place(const Value *place) {
  const Value *path = get(place, "at");
  if (!path || path->kind != VALUE_LIST || place->count != (get(place, "was") ? 2 : 1))
    return false;
  FOR_EACH (key, path)
    if (key->value->kind != VALUE_TEXT) return false;
  return path->count > 0;
}

static bool are_places(const Value *seen) {
  if (seen->kind != VALUE_LIST || seen->count > MAX_PLACES) return false;
  FOR_EACH (place, seen)
    if (!is_place(place->value)) return false;
  return true;
}

static bool still_holds(const Value *view, const Value *place) {
  FOR_EACH (key, get(place, "at")) view = get(view, key->value->text);
  return value_equal(view, get(place, "was"));
}

static bool refuse_changed(Value *changed, Problem *problem) {
  const char *first = "view";
  FOR_EACH (key, value_at(changed, 0))
    first = arena_format(changed->arena, "%s.%.60s", first, key->value->text);
  problem_conflict(problem, "stale", IF_SEEN, "%s has changed since it was seen.", first);
  problem->more = value_map(changed->arena);
  put(problem->more, "changed", changed);
  return false;
}

bool require_seen(Arena *arena, const State *state, const Request *request, Problem *problem) {
  const Value *seen = get(request->command, IF_SEEN);
  if (!seen || request->by.role == ROLE_PUBLIC) return true;
  if (!are_places(seen))
    return problem_invalid(problem, IF_SEEN,
                           "It must list up to %d of {\"at\": [KEY, ...], \"was\": VALUE}.",
                           MAX_PLACES);
  Viewer sender = {request->by.role, request->by.id};
  const Value *view = state_view(arena, state, request->wall_ms, sender);
  Value *changed = value_list(arena);
  FOR_EACH (place, seen)
    if (!still_holds(view, place->value)) push(changed, get(place->value, "at"));
  return value_count(changed) == 0 || refuse_changed(changed, problem);
}
