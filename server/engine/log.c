// Who may know an event, and the public log that every view carries.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "state.h"

bool event_is_line(const Value *event) {
  return !get(event, "seen_by") && !get(event, "account");
}

// A `private` event stays secret when a referee lifts secrecy.
bool event_known_to(const Value *event, Viewer viewer, bool disclosed) {
  const Value *seen_by = get(event, "seen_by");
  if (!seen_by || (disclosed && !get(event, "private")) || knows_secrets(viewer)) return true;
  return viewer.role == ROLE_PLAYER && value_has_text(seen_by, viewer.id);
}

Value *event_shown(Arena *arena, const Value *event) {
  Value *shown = value_map(arena);
  FOR_EACH (member, event)
    if (!text_is(member->key, "seen_by") && !text_is(member->key, "timed"))
      put(shown, member->key, value_copy(arena, member->value));
  put_flag(shown, "secret", get(event, "seen_by"));
  return shown;
}

static void hold_line(Value *log, const char *number, Value *line) {
  arena_hold(line->arena);
  put(log, number, line);
}

Value *log_share(Arena *arena, const Value *log) {
  Value *shared = value_map(arena);
  FOR_EACH (line, log) hold_line(shared, line->key, line->value);
  return shared;
}

void log_release(const Value *log) {
  FOR_EACH (line, log) arena_free(line->value->arena);
}

static void drop_old_lines(Value *log, int64_t lines) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < log->count; i++) {
    if (strtoll(log->members[i].key, NULL, 10) > lines - LOG_LINES)
      log->members[kept++] = log->members[i];
    else
      arena_free(log->members[i].value->arena);
  }
  log->count = kept;
}

// Only public lines are numbered, so a gap cannot tell that something secret happened.
void log_append(State *state, const Value *events) {
  int64_t before = state->lines;
  Arena *arena = arena_new();
  FOR_EACH (event, events) {
    if (!event_is_line(event->value)) continue;
    char number[24];
    snprintf(number, sizeof number, "%" PRId64, ++state->lines);
    hold_line(state->log, number, event_shown(arena, event->value));
  }
  arena_free(arena);
  if (state->lines > before) drop_old_lines(state->log, state->lines);
}
