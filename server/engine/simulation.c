// Bots playing a campaign to its end. The wall clock stands still, and waiting is an `advance`.
#include "vega/simulation.h"

#include <inttypes.h>

#include "state.h"

// Far more than the bots need for the largest campaign; it ends a game that is going round.
enum { MAX_STEPS = 2000000 };

typedef struct {
  uint64_t bots, rules; // apart, so that a rule drawing one more die does not change every choice
} Seeds;

static Seeds seeds_from(uint64_t seed) {
  return (Seeds){seed, ~seed * 0xD1342543DE82EF95};
}

BotMove bot_move(Value *command, const char *player) {
  return (BotMove){command, player ? (Viewer){ROLE_PLAYER, player} : (Viewer){ROLE_REFEREE, "bot"}};
}

// The campaign time at an instant, if play begins at the first opening, or else at the first entry,
// and stops for the timetable's pauses.
static int64_t played_by(const Value *entries, const Value *settings, int64_t instant) {
  const Value *hours = get(settings, "hours");
  int64_t played_ms = 0;
  bool running = value_count(hours);
  for (int64_t from_ms = 0, to_ms; from_ms < instant; from_ms = to_ms) {
    to_ms = instant;
    FOR_EACH (entry, entries)
      if (timetable_instant(entry->value) > from_ms)
        to_ms = least(to_ms, timetable_instant(entry->value));
    if (running) played_ms += clock_open_ms(hours, from_ms, to_ms);
    if (from_ms == 0) running = true;
    FOR_EACH (entry, entries) {
      ClockEffect effect = clock_effect(get(entry->value, "command"));
      if (timetable_instant(entry->value) == to_ms)
        running = effect.starts || (running && !effect.stops);
    }
  }
  return least(played_ms * get_int(settings, "speed", 1), MAX_CAMPAIGN_MS);
}

// No time of day ever comes here, so the timetable's are turned into campaign times.
static State *begin(Arena *arena, const Value *file, Problem *problem) {
  State *state = state_create(arena, file, 0, &(Row){0}, problem);
  if (!state || !state->frame.timetable) return state;
  state_release(state);
  Value *timed = value_copy(arena, file);
  FOR_EACH (entry, get(timed, "timetable")) {
    int64_t instant = timetable_instant(entry->value);
    if (instant == NEVER) continue;
    value_remove(entry->value, "at");
    put_int(entry->value, "at_ms",
            played_by(get(file, "timetable"), get(file, "settings"), instant));
  }
  return state_create(arena, timed, 0, &(Row){0}, problem);
}

static Request next_request(Arena *arena, const State *state, Seeds *seeds) {
  Request request = {state_due(arena, state, 0), {ROLE_SYSTEM}, .dice = dice_seeded(&seeds->rules)};
  if (request.command) return request;
  BotMove move = state_bot(arena, state, 0, dice_seeded(&seeds->bots));
  if (!move.command) {
    int64_t seconds = move.wait_ms > 1000 ? (move.wait_ms + 999) / 1000 : 1;
    move = bot_move(command_new(arena, "advance"), NULL);
    put_int(move.command, "seconds", seconds);
  }
  request.command = move.command;
  request.by = move.by;
  return request;
}

static bool stuck(Arena *arena, const Request *request, int64_t step, Problem *problem) {
  return problem_set(problem, PROBLEM_INVALID, "At step %" PRId64 " the bots sent %s: %s", step,
                     json_encode(arena, request->command, false).data, problem->detail);
}

static bool in_time(int64_t step, Problem *problem) {
  if (work_abandoned(problem)) return false;
  return step < MAX_STEPS || problem_set(problem, PROBLEM_INVALID, "The game does not end.");
}

static State *simulate_step(Arena *arena, const State *state, Seeds *seeds, Row *row,
                            Problem *problem) {
  Request request = next_request(arena, state, seeds);
  State *next = state_decide(arena, state, &request, row, problem);
  if (next && in_time(row->seq, problem)) return next;
  state_release(next);
  stuck(arena, &request, row->seq, problem);
  return NULL;
}

State *simulate(Arena *arena, const Value *file, uint64_t seed, StepWatcher watch, void *context,
                Problem *problem) {
  Row row;
  Seeds seeds = seeds_from(seed);
  State *state = begin(arena, file, problem);
  Arena *scratch = arena_new();
  for (bool wanted = true; wanted && state && !state->frame.finished; arena_reset(scratch)) {
    State *next = simulate_step(scratch, state, &seeds, &row, problem);
    if (next && watch) {
      Row kept = row_copy(arena, &row);
      wanted = watch(context, state, next, arena_copy(arena, &kept, sizeof kept));
    }
    state_release(state);
    state = next;
  }
  arena_free(scratch);
  return state;
}

// Gives its events, or NULL. It plays in place, for speed, unless a refusal must leave no trace.
static const Value *rehearse_step(Arena *arena, State **state, const Request *request,
                                  int64_t *at_ms, Problem *problem) {
  if (request->by.role != ROLE_SYSTEM || !(*state)->frame.timetable) {
    Step step;
    if (!state_play(arena, *state, request, &step, problem)) return NULL;
    *at_ms = step.now_ms;
    return step.events;
  }
  Row row;
  State *next = state_decide(arena, *state, request, &row, problem);
  if (!next) return NULL;
  state_release(*state);
  *state = next;
  *at_ms = row.at_ms;
  return row.events.size ? unpack(arena, row.events) : value_list(arena);
}

bool rehearse(Arena *arena, const Value *file, uint64_t seed, GameWatcher watch, void *context,
              Problem *problem) {
  Seeds seeds = seeds_from(seed);
  State *state = begin(arena, file, problem);
  Arena *scratch = arena_new();
  bool going = state;
  for (int64_t steps = 1; going && !state->frame.finished; steps++, arena_reset(scratch)) {
    Request request = next_request(scratch, state, &seeds);
    int64_t at_ms = 0;
    const Value *events = rehearse_step(scratch, &state, &request, &at_ms, problem);
    going = (events && in_time(steps, problem)) || stuck(scratch, &request, steps, problem);
    if (going) watch(context, state->game, events, (Moment){at_ms, state->frame.finished});
  }
  arena_free(scratch);
  state_release(state);
  return going;
}
