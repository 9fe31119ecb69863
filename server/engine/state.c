// A State's life: copied, saved, and opened again from the journal.
#include "state.h"

#include <inttypes.h>

State *state_new(const Ruleset *rules) {
  Arena *arena = arena_new();
  State *state = arena_alloc(arena, sizeof *state);
  *state = (State){1, arena, rules, .log = value_map(arena)};
  state->frame = (Frame){arena, .speed = 1, .closes_wall_ms = NEVER, .displays = value_map(arena)};
  return state;
}

State *state_hold(State *state) {
  atomic_fetch_add(&state->references, 1);
  return state;
}

void state_release(State *state) {
  if (!state || atomic_fetch_sub(&state->references, 1) > 1) return;
  log_release(state->log);
  arena_free(state->arena);
}

Frame frame_copy(Arena *arena, Frame frame) {
  frame.arena = arena;
  frame.name = arena_text(arena, frame.name);
  frame.time_zone = arena_text(arena, frame.time_zone);
  frame.timetable = value_copy(arena, frame.timetable);
  frame.dates = value_copy(arena, frame.dates);
  frame.hours = value_copy(arena, frame.hours);
  frame.outage = value_copy(arena, frame.outage);
  frame.displays = value_copy(arena, frame.displays);
  return frame;
}

State *state_fork(const State *state) {
  State *fork = state_new(state->rules);
  fork->seq = state->seq;
  fork->frame = frame_copy(fork->arena, state->frame);
  fork->game = state->rules->copy(fork->arena, state->game);
  fork->log = log_share(fork->arena, state->log);
  fork->lines = state->lines;
  return fork;
}

State *state_elapsed(Arena *arena, const State *state, int64_t wall_ms, Value **events) {
  State *later = state_fork(state);
  clock_run_to(&later->frame, wall_ms);
  Step step = step_on(arena, later, NULL);
  step_elapse(&step);
  log_append(later, step.events);
  if (events) *events = step.events;
  return later;
}

// With an `other`, the game may leave out what the two have in common.
static Value *save(Arena *arena, const State *state, const State *other) {
  const Frame *frame = &state->frame;
  const Ruleset *rules = state->rules;
  Value *saved = value_map(arena);
  put_int(saved, "format", STATE_FORMAT);
  put_text(saved, "ruleset", rules->name);
  put_text(saved, "name", frame->name);
  Value *clock = put(saved, "clock", clock_show(arena, frame));
  put_int(clock, "now_ms", frame->now_ms);
  if (frame->closes_wall_ms != NEVER) put_int(clock, "closes_wall_ms", frame->closes_wall_ms);
  if ((frame->timetable || frame->dates) && frame->played_ms < frame->now_ms)
    put_int(clock, "played_ms", frame->played_ms);
  put(saved, "timetable", (Value *)frame->timetable);
  put_flag(saved, "finished", frame->finished);
  put_flag(saved, "disclosed", frame->disclosed);
  put(saved, "displays", (Value *)frame->displays);
  put(saved, "log", state->log);
  put_int(saved, "lines", state->lines);
  put(saved, "game",
      other ? rules->save_apart(arena, state->game, other->game) : rules->save(arena, state->game));
  return saved;
}

Value *state_saved(Arena *arena, const State *state) {
  return state->saved ? state->saved : save(arena, state, NULL);
}

// A state that was loaded is compared as it was stored, which today's `save` may not repeat.
static Value *change_from(Arena *arena, const State *before, const State *after) {
  if (before && !before->saved && after->rules->save_apart)
    return patch_diff(arena, save(arena, before, after), save(arena, after, before));
  return patch_diff(arena, before ? state_saved(arena, before) : NULL, state_saved(arena, after));
}

void state_seal(Arena *arena, State *state, const State *before, Row *row) {
  state->seq = row->seq;
  if (!state->rules->save_apart) state->saved = save(state->arena, state, NULL);
  row->patch = pack_unless_empty(arena, change_from(arena, before, state));
  row_hash(row, before ? before->hash : NULL, row->hash);
  memcpy(state->hash, row->hash, HASH_SIZE);
}

static bool load_frame(Frame *frame, const Value *saved) {
  const Value *clock = get(saved, "clock");
  frame->name = get_text(saved, "name");
  frame->now_ms = get_int(clock, "now_ms", -1);
  frame->played_ms = get_int(clock, "played_ms", frame->now_ms);
  frame->time_zone = get_text(clock, "time_zone");
  frame->timetable = get(saved, "timetable");
  frame->speed = get_int(clock, "speed", 0);
  frame->running = get_bool(clock, "running", false);
  frame->closed = get_bool(clock, "closed", false);
  frame->closes_wall_ms = get_int(clock, "closes_wall_ms", NEVER);
  frame->dates = get(clock, "dates");
  frame->hours = get(clock, "hours");
  frame->outage = get(clock, "outage");
  frame->finished = get_bool(saved, "finished", false);
  frame->disclosed = get_bool(saved, "disclosed", false);
  frame->displays = get(saved, "displays");
  return frame->name && frame->now_ms >= 0 && frame->now_ms <= MAX_CAMPAIGN_MS &&
         frame->speed >= 1 && frame->speed <= MAX_SPEED && frame->closes_wall_ms >= 0 &&
         frame->displays && frame->displays->kind == VALUE_MAP && dates_are_sound(frame->dates);
}

static bool load_parts(State *state, const Value *saved) {
  const Value *log = get(saved, "log");
  if (!log || log->kind != VALUE_MAP || !load_frame(&state->frame, saved)) return false;
  if (!timetable_is_sound(state->rules, state->frame.timetable)) return false;
  state->log = log_share(state->arena, log);
  state->lines = get_int(saved, "lines", -1);
  if (state->lines < 0 || state->lines > INT64_MAX / 2) return false;
  state->game = state->rules->load(state->arena, get(saved, "game"));
  return state->game;
}

State *state_load(const Value *saved, Problem *problem) {
  const Ruleset *rules = ruleset_named(get_text(saved, "ruleset"));
  int64_t format = get_int(saved, "format", 0);
  if (format > STATE_FORMAT || (format > 0 && !rules)) {
    problem_set(problem, PROBLEM_INVALID, "The campaign was written by a newer version of vega.");
    return NULL;
  }
  State *state = state_new(rules);
  state->saved = value_copy(state->arena, saved);
  if (format > 0 && load_parts(state, state->saved)) return state;
  state_release(state);
  problem_set(problem, PROBLEM_INVALID, "The campaign's saved state is damaged.");
  return NULL;
}

bool row_patch(Arena *arena, Value **saved, const Row *row, Problem *problem) {
  if (!row->patch.size) return true;
  Arena *scratch = arena_new();
  const Value *patch = unpack(scratch, row->patch);
  bool whole = patch && patch->kind == VALUE_MAP;
  if (whole) *saved = patch_apply(arena, *saved, patch);
  arena_free(scratch);
  return whole || problem_set(problem, PROBLEM_INVALID, "Row %" PRId64 " is damaged.", row->seq);
}

// A state's place in its journal.
typedef struct {
  int64_t seq, wall_ms;
  const unsigned char *hash;
} Head;

static bool row_follows(const Row *row, int64_t seq, Problem *problem) {
  if (row->seq != seq + 1)
    return problem_set(problem, PROBLEM_INVALID, "Row %" PRId64 " is missing.", seq + 1);
  if (row->wall_ms < 0 || row->wall_ms > MAX_WALL_MS || row->at_ms < 0 ||
      row->at_ms > MAX_CAMPAIGN_MS)
    return problem_set(problem, PROBLEM_INVALID, "Row %" PRId64 " has no real time.", row->seq);
  return true;
}

static State *open_from(Arena *arena, Value *saved, Head head, Journal tail, Problem *problem) {
  for (const Row *row = tail.rows; tail.count-- > 0; row++) {
    if (!row_follows(row, head.seq, problem) || !row_patch(arena, &saved, row, problem))
      return NULL;
    head = (Head){row->seq, row->wall_ms, row->hash};
  }
  State *state = state_load(saved, problem);
  if (!state) return NULL;
  state->seq = head.seq;
  state->frame.wall_ms = head.wall_ms;
  if (head.hash) memcpy(state->hash, head.hash, HASH_SIZE);
  return state;
}

// A snapshot is the hash of its row, and then {seq, wall_ms, saved}.
Bytes state_snapshot(Arena *arena, const State *state) {
  Value *snapshot = value_map(arena);
  put_int(snapshot, "seq", state->seq);
  put_int(snapshot, "wall_ms", state->frame.wall_ms);
  put(snapshot, "saved", state_saved(arena, state));
  Bytes packed = pack_encode(arena, snapshot);
  unsigned char *data = arena_alloc(arena, HASH_SIZE + packed.size);
  memcpy(mempcpy(data, state->hash, HASH_SIZE), packed.data, packed.size);
  return (Bytes){data, HASH_SIZE + packed.size};
}

State *state_stored(Bytes snapshot, Journal rows, Problem *problem) {
  Arena *arena = arena_new();
  const Value *cached = NULL;
  if (snapshot.size > HASH_SIZE)
    cached = unpack(arena, (Bytes){snapshot.data + HASH_SIZE, snapshot.size - HASH_SIZE});
  Head head = {get_int(cached, "seq", -1), get_int(cached, "wall_ms", 0),
               cached ? snapshot.data : NULL};
  State *state = open_from(arena, get(cached, "saved"), head, rows, problem);
  arena_free(arena);
  return state;
}

bool state_outdated(const State *state) {
  return state->rules->outdated && state->rules->outdated(state->game);
}

State *state_open(Bytes snapshot, const Row *rows, size_t count, Problem *problem) {
  State *state = state_stored(snapshot, (Journal){rows, count}, problem);
  if (!state || !state_outdated(state)) return state;
  if (!snapshot.size) {
    state_renew(state, (Journal){rows, count});
    return state;
  }
  state_release(state);
  problem_set(problem, PROBLEM_INVALID, "The snapshot is of an earlier release.");
  return NULL;
}

State *state_follow(const State *state, const Row *rows, size_t count, Problem *problem) {
  Arena *arena = arena_new();
  Head head = {state->seq, state->frame.wall_ms, state->hash};
  Value *saved = value_copy(arena, state_saved(arena, state));
  State *later = open_from(arena, saved, head, (Journal){rows, count}, problem);
  arena_free(arena);
  return later;
}

bool state_check(const State *state, Problem *problem) {
  Arena *arena = arena_new();
  const char *broken = state->rules->check(arena, state->game);
  if (broken) problem_set(problem, PROBLEM_INVALID, "The saved state is damaged. %s", broken);
  arena_free(arena);
  return !broken;
}

const Ruleset *state_rules(const State *state) {
  return state->rules;
}

const char *state_name(const State *state) {
  return state->frame.name;
}

int64_t state_seq(const State *state) {
  return state->seq;
}

const unsigned char *state_hash(const State *state) {
  return state->hash;
}

int64_t state_wall_ms(const State *state) {
  return state->frame.wall_ms;
}

bool state_running(const State *state) {
  return state->frame.running;
}

const char *state_time_zone(const State *state) {
  return state->frame.time_zone;
}

bool state_finished(const State *state) {
  return state->frame.finished;
}

bool state_shows_picture(const State *state, const char *digest) {
  return state->rules->exists(state->game, IMAGE_KIND, digest);
}

Value *state_players(Arena *arena, const State *state) {
  return state->rules->players(arena, state->game);
}
