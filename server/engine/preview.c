// What a command would change, told from what its sender already knows.
#include "correction.h"

// The log is left out: the preview's events tell the same, and more.
static Value *view_without_log(Arena *arena, const State *state, const Request *request) {
  Value *view = state_view(arena, state, request->wall_ms, request->by);
  value_remove(view, "log");
  return view;
}

static void put_change(Value *preview, const char *key, const Value *from, const Value *to) {
  if (!put(preview, key, patch_diff(preview->arena, from, to))) put_map(preview, key);
}

static void put_changes(Value *preview, const State *now, const State *after,
                        const Request *request) {
  Value *from = view_without_log(preview->arena, now, request);
  Value *to = view_without_log(preview->arena, after, request);
  put_change(preview, "patch", from, to);
  put_change(preview, "before", to, from);
}

static void put_events(Value *preview, const Value *events, const State *now, Viewer by) {
  FOR_EACH (event, events)
    if (event_known_to(event->value, by, now->frame.disclosed))
      push(get(preview, "events"), event_shown(preview->arena, event->value));
}

// What the system would give at once, up to the last entry of the timetable that has fallen due.
static State *give_due(Value *preview, State *state, const Request *request) {
  enum { MAX_GIVEN = 4 * MAX_ENTRIES };
  Arena *arena = preview->arena;
  int64_t seq = state->seq;
  for (int i = 0; i < MAX_GIVEN && timetable_is_due(state, request->wall_ms); i++) {
    Request due = {state_due(arena, state, request->wall_ms),
                   {ROLE_SYSTEM},
                   NULL,
                   request->wall_ms,
                   request->dice,
                   .preview = true};
    Row row;
    State *next = state_decide(arena, state, &due, &row, &(Problem){0});
    if (!next) break;
    put_events(preview, unpack(arena, row.events), next, request->by);
    state_release(state);
    state = next;
  }
  state->seq = seq;
  return state;
}

static bool try_command(Value *preview, const State *now, const Request *request,
                        Problem *problem) {
  Step step;
  State *after = state_try(preview->arena, now, request, &step, problem);
  if (!after) return false;
  put_list(preview, "events");
  put_events(preview, step.events, now, request->by);
  if (knows_secrets(request->by)) after = give_due(preview, after, request);
  put_changes(preview, now, after, request);
  state_release(after);
  return true;
}

// The real game says whether the command would be accepted. What it would do is told from the
// public's game, since even a public outcome may give a secret away before it has happened.
static bool try_veiled(Value *preview, State *now, const Request *request, Problem *problem) {
  Request real = *request, blind = *request;
  real.by.veiled = false;
  State *after = state_try(preview->arena, now, &real, &(Step){0}, problem);
  if (!after) return false;
  state_release(after);
  if (now->rules->veils) {
    Value *command = value_copy(preview->arena, request->command);
    value_remove(command, "if_seen");
    blind.command = command;
    if (!now->frame.disclosed) now->rules->forget(now->game, (Viewer){ROLE_PUBLIC});
    if (try_command(preview, now, &blind, &(Problem){0})) return true;
  }
  put_list(preview, "events");
  put_map(preview, "patch");
  put_map(preview, "before");
  return true;
}

static bool try_correction(Value *preview, const State *state, const State *now,
                           const Request *request, Problem *problem) {
  Row row = row_begin(preview->arena, state, request);
  row.by.veiled = request->by.veiled;
  State *after = correct(preview->arena, state, request, &row, preview, problem);
  if (!after) return false;
  after->seq = state->seq;
  put_changes(preview, now, after, request);
  state_release(after);
  if (request->by.veiled && get(preview, "cascaded"))
    value_set(preview, "cascaded",
              conflicts_veiled(preview->arena, state->rules, get(preview, "cascaded")));
  return true;
}

static bool try_any(Value *preview, const State *state, State *now, const Request *request,
                    Problem *problem) {
  if (needs_journal(request->command, request->by))
    return try_correction(preview, state, now, request, problem);
  if (request->by.veiled) return try_veiled(preview, now, request, problem);
  if (request->by.role == ROLE_PLAYER) now->rules->forget(now->game, request->by);
  return try_command(preview, now, request, problem);
}

Value *state_preview(Arena *arena, const State *state, const Request *request, Problem *problem) {
  if (!require_seen(arena, state, request, problem)) return NULL;
  bool rolled = false;
  Request trial = *request;
  trial.dice = dice_highest(&rolled);
  trial.preview = true;
  Value *preview = value_map(arena);
  State *now = state_elapsed(arena, state, request->wall_ms, NULL);
  bool accepted = try_any(preview, state, now, &trial, problem);
  state_release(now);
  if (!accepted) return NULL;
  put_flag(preview, "random", rolled);
  if (request->by.role == ROLE_REFEREE) put_int(preview, "seq", state->seq);
  return preview;
}
