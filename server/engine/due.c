// What the system does by itself, and when. For the system, time does not pass an entry of the
// timetable until it has been given: each takes effect at its own moment, after what was due
// before it, even if an `advance` or a restart has passed over them all.
#include "correction.h"

#define SCHEDULED "scheduled"

int64_t timetable_instant(const Value *entry) {
  int64_t wall_ms = NEVER;
  const char *text = get_text(entry, "at");
  if (text) text_instant(text, &wall_ms);
  return wall_ms;
}

int64_t timetable_at_ms(const Value *entry) {
  return get_int(entry, "at_ms", get_int(entry, "due_ms", NEVER));
}

// Whether the gap was play is not known until a referee says so, and its entries wait for that.
void timetable_count_gap(Frame *frame, int64_t counted_ms) {
  int64_t since_ms = get_int(frame->outage, "since_wall_ms", frame->wall_ms);
  const Value *entries = frame->timetable;
  FOR_EACH (entry, entries) {
    int64_t instant = timetable_instant(entry->value);
    if (instant > frame->wall_ms || instant < since_ms) continue;
    int64_t due_ms = frame->now_ms + least((instant - since_ms) * frame->speed, counted_ms);
    timetable_note(frame, get_text(entry->value, "id"), "due_ms", value_int(frame->arena, due_ms));
  }
}

typedef struct {
  const Value *entry;
  int64_t wall_ms, at_ms;
} Due;

static int64_t wall_at(const Frame *frame, int64_t at_ms) {
  if (at_ms <= frame->now_ms) return frame->wall_ms;
  if (!frame->running || at_ms > MAX_CAMPAIGN_MS) return NEVER;
  int64_t wall_ms = frame->wall_ms + (at_ms - frame->now_ms + frame->speed - 1) / frame->speed;
  return wall_ms <= frame->closes_wall_ms ? wall_ms : NEVER;
}

static Due due_of(const State *state, const Value *entry) {
  const Frame *frame = &state->frame;
  int64_t at_ms = timetable_at_ms(entry);
  if (at_ms != NEVER) return (Due){entry, wall_at(frame, at_ms), at_ms};
  if (frame->outage) return (Due){entry, NEVER, NEVER};
  int64_t wall_ms = most(timetable_instant(entry), frame->wall_ms);
  return (Due){entry, wall_ms, state_now_ms(state, wall_ms)};
}

static bool comes_before(Due a, Due b) {
  if (a.wall_ms != b.wall_ms) return a.wall_ms < b.wall_ms;
  if (a.at_ms != b.at_ms) return a.at_ms < b.at_ms;
  int64_t instant = timetable_instant(b.entry);
  return instant != NEVER && timetable_instant(a.entry) < instant;
}

static bool waits(const State *state, const Value *entry) {
  if (get(entry, "refusal")) return false;
  if (!state->frame.finished) return true;
  const Command *declared = command_named(state->rules, get_text(get(entry, "command"), "type"));
  return declared && declared->after_finish;
}

// Entries of one moment are given in the order in which they were made. The game's own deadline is
// due in the same way, with no entry.
static Due first_due(const State *state) {
  const Ruleset *rules = state->rules;
  int64_t at_ms = rules->deadline && !state->frame.finished ? rules->deadline(state->game) : NEVER;
  int64_t wall_ms = wall_at(&state->frame, at_ms);
  Due first = {NULL, wall_ms, wall_ms == NEVER ? NEVER : at_ms};
  FOR_EACH (entry, state->frame.timetable) {
    if (!waits(state, entry->value)) continue;
    Due due = due_of(state, entry->value);
    if (comes_before(due, first)) first = due;
  }
  return first;
}

bool timetable_is_due(const State *state, int64_t wall_ms) {
  return first_due(state).wall_ms <= wall_ms;
}

// How far an `advance` has carried the clock past it. What has been played cannot be gone behind.
static int64_t behind_ms(const Frame *frame, Due due) {
  return most(frame->now_ms - most(due.at_ms, frame->played_ms), 0);
}

static Value *own_due(Arena *arena, const State *state, int64_t wall_ms, int64_t behind) {
  if (state->frame.finished) return NULL;
  Value *command = clock_due(arena, &state->frame, wall_ms);
  if (command || !state->rules->due) return command;
  return state->rules->due(arena, state->game, state_now_ms(state, wall_ms) - behind);
}

Value *state_due(Arena *arena, const State *state, int64_t wall_ms) {
  Due due = first_due(state);
  if (due.wall_ms > wall_ms) {
    Value *remeasured = outage_due(arena, &state->frame, wall_ms);
    return remeasured ? remeasured : own_due(arena, state, wall_ms, 0);
  }
  Value *command = own_due(arena, state, due.wall_ms, behind_ms(&state->frame, due));
  if (command || !due.entry) return command;
  command = value_copy(arena, get(due.entry, "command"));
  value_set(command, SCHEDULED, get(due.entry, "id"));
  return command;
}

Request due_request(Arena *arena, const State *state, Request request) {
  const char *id = get_text(request.command, SCHEDULED);
  if (id) {
    Value *command = value_copy(arena, request.command);
    value_remove(command, SCHEDULED);
    request.command = command;
    request.by.id = id;
  }
  Due due = first_due(state);
  if (due.wall_ms > request.wall_ms) return request;
  request.wall_ms = due.wall_ms;
  request.behind_ms = behind_ms(&state->frame, due);
  return request;
}

static int64_t next_due_ms(const State *state, int64_t wall_ms) {
  if (!state->rules->next_due) return NEVER;
  int64_t due_ms = state->rules->next_due(state->game);
  if (due_ms > state_now_ms(state, wall_ms)) return due_ms;
  Arena *arena = arena_new();
  State *later = state_elapsed(arena, state, wall_ms, NULL);
  due_ms = state->rules->next_due(later->game);
  state_release(later);
  arena_free(arena);
  return due_ms;
}

int64_t state_next_wall_ms(const State *state, int64_t wall_ms) {
  const Frame *frame = &state->frame;
  int64_t next_ms = least(first_due(state).wall_ms, clock_next_edge(frame, wall_ms));
  if (frame->running) next_ms = least(next_ms, wall_at(frame, next_due_ms(state, wall_ms)));
  return most(next_ms, wall_ms + 1);
}
