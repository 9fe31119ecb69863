// What a command would change, told from what its sender already knows.
#include "correction.h"

static State *try_command(Arena *arena, const State *now, const Request *request, Value *preview,
                          Problem *problem) {
  Step step;
  State *after = state_try(arena, now, request, &step, problem);
  if (!after) return NULL;
  Value *events = put_list(preview, "events");
  FOR_EACH (event, step.events)
    if (event_known_to(event->value, request->by, now->frame.disclosed))
      push(events, event_shown(arena, event->value));
  return after;
}

static State *try_correction(Arena *arena, const State *state, const Request *request,
                             Value *preview, Problem *problem) {
  Row row = row_begin(arena, state, request);
  State *after = correct(arena, state, request, &row, preview, problem);
  if (after) after->seq = state->seq;
  return after;
}

// The log is left out: the preview's events tell the same, and more.
static Value *view_without_log(Arena *arena, const State *state, const Request *request) {
  Value *view = state_view(arena, state, request->wall_ms, request->by);
  value_remove(view, "log");
  return view;
}

static void put_change(Value *preview, const char *key, const Value *from, const Value *to) {
  if (!put(preview, key, patch_diff(preview->arena, from, to))) put_map(preview, key);
}

Value *state_preview(Arena *arena, const State *state, const Request *request, Problem *problem) {
  bool rolled = false;
  Request trial = *request;
  trial.dice = dice_highest(&rolled);
  trial.preview = true;
  Value *preview = value_map(arena);
  State *now = state_elapsed(arena, state, request->wall_ms, NULL);
  if (request->by.role == ROLE_PLAYER) now->rules->forget(now->game, request->by);
  State *after = needs_journal(request->command, request->by)
                     ? try_correction(arena, state, &trial, preview, problem)
                     : try_command(arena, now, &trial, preview, problem);
  if (after) {
    Value *from = view_without_log(arena, now, request);
    Value *to = view_without_log(arena, after, request);
    put_change(preview, "patch", from, to);
    put_change(preview, "before", to, from);
    put_flag(preview, "random", rolled);
    if (request->by.role == ROLE_REFEREE) put_int(preview, "seq", state->seq);
  }
  state_release(now);
  state_release(after);
  return after ? preview : NULL;
}
