// From a campaign file or a command to the next State and its row.
#include "correction.h"

static const Ruleset *rules_for(const Value *file, Value *faults) {
  const Ruleset *rules = ruleset_named(get_text(file, "ruleset"));
  if (rules) return rules;
  const char *names = rulesets[0]->name;
  for (size_t i = 1; rulesets[i]; i++)
    names = arena_format(faults->arena, "%s, %s", names, rulesets[i]->name);
  fault_add(faults, "ruleset", "bad_choice",
            "A campaign file is an object whose \"ruleset\" is one of: %s.", names);
  return NULL;
}

State *state_set_up(const Value *file, int64_t wall_ms, Value *faults) {
  const Ruleset *rules = rules_for(file, faults);
  if (!rules) return NULL;
  fields_check(rules->file, file, "", (Lookup){0}, faults);
  State *state = state_new(rules);
  state->frame.name = arena_text(state->arena, get_text(file, "name"));
  clock_setup(&state->frame, get(file, "settings"), faults);
  state->game = rules->setup(state->arena, file, faults);
  state->frame.wall_ms = wall_ms;
  dates_setup(state);
  timetable_setup(state, get(file, "timetable"), faults);
  return state;
}

// Only a file that is new here needs this. One that a correction runs again has passed it before.
static void decode_pictures(const Value *file, Value *faults) {
  Arena *scratch = arena_new();
  Images images = images_read(file, value_list(scratch));
  for (size_t i = 0; i < images.count; i++) image_decode(&images.files[i], faults);
  arena_free(scratch);
}

State *state_create(Arena *arena, const Value *file, int64_t wall_ms, Row *row, Problem *problem) {
  Value *faults = value_list(arena);
  State *state = state_set_up(file, wall_ms, faults);
  if (state) decode_pictures(file, faults);
  if (!state || value_count(faults)) {
    state_release(state);
    faults_refuse(faults, problem);
    return NULL;
  }
  Value *command = command_new(arena, "create");
  put(command, "file", (Value *)file);
  put_flag(command, "running", state->rules->at_a_distance);
  state->frame.running = state->rules->at_a_distance;
  clock_set_closing(&state->frame, &state->frame);
  *row = (Row){.by = {ROLE_SYSTEM}, .wall_ms = wall_ms, .command = pack_encode(arena, command)};
  state_seal(arena, state, NULL, row);
  return state;
}

bool state_play(Arena *arena, State *state, const Request *request, Step *step, Problem *problem) {
  const Command *declared =
      command_admit(arena, state, request->command, request->by, false, problem);
  if (!declared) return false;
  clock_run_to(&state->frame, request->wall_ms);
  *step = step_on(arena, state, problem);
  step->now_ms -= request->behind_ms;
  state->frame.played_ms = step->now_ms;
  step_elapse(step);
  step->seq = state->seq + 1;
  step->declared = declared;
  step->command = request->command;
  step->by = request->by;
  step->dice = request->dice;
  step->preview = request->preview;
  const char *scheduled = scheduled_id(request->by);
  return scheduled ? timetable_give(step, scheduled) : step_run(step);
}

State *state_try(Arena *arena, const State *state, const Request *request, Step *step,
                 Problem *problem) {
  State *next = state_fork(state);
  if (state_play(arena, next, request, step, problem)) return next;
  state_release(next);
  return NULL;
}

static State *play(Arena *arena, const State *state, const Request *request, Row *row,
                   Problem *problem) {
  Step step;
  State *next = state_try(arena, state, request, &step, problem);
  if (!next) return NULL;
  log_append(next, step.events);
  row->dice = pack_unless_empty(arena, step_dice(&step));
  row->events = pack_unless_empty(arena, step.events);
  return next;
}

Row row_begin(Arena *arena, const State *state, const Request *request) {
  return (Row){.seq = state->seq + 1,
               .by = {request->by.role, arena_text(arena, request->by.id)},
               .idempotency_key = arena_text(arena, request->idempotency_key),
               .at_ms = state_now_ms(state, request->wall_ms) - request->behind_ms,
               .wall_ms = request->wall_ms,
               .command = pack_encode(arena, request->command)};
}

// A fault in the rules costs one command, and never reaches the journal. Only a referee is told
// what broke, since that may be a secret.
static bool stays_sound(Arena *arena, const State *state, const State *next, Viewer by,
                        Problem *problem) {
  const char *broken = next->rules->check(arena, next->game);
  if (!broken || state->rules->check(arena, state->game)) return true;
  return problem_conflict(problem, "unsound", NULL,
                          "A fault in vega would leave the campaign inconsistent. %s",
                          by.role == ROLE_PLAYER ? "Ask a referee." : broken);
}

static State *decide(Arena *arena, const State *state, const Request *request, Row *row,
                     Problem *problem) {
  if (!require_seen(arena, state, request, problem)) return NULL;
  *row = row_begin(arena, state, request);
  State *next = needs_journal(request->command, request->by)
                    ? correct(arena, state, request, row, NULL, problem)
                    : play(arena, state, request, row, problem);
  if (!next || !stays_sound(arena, state, next, request->by, problem)) {
    state_release(next);
    return NULL;
  }
  clock_set_closing(&next->frame, &state->frame);
  state_seal(arena, next, state, row);
  return next;
}

State *state_decide(Arena *arena, const State *state, const Request *request, Row *row,
                    Problem *problem) {
  if (request->by.role != ROLE_SYSTEM) return decide(arena, state, request, row, problem);
  Request due = due_request(arena, state, *request);
  State *next = decide(arena, state, &due, row, problem);
  if (next || !due.by.id) return next;
  due.command = timetable_missed(arena, due.command, problem);
  return decide(arena, state, &due, row, problem);
}

BotMove state_bot(Arena *arena, const State *state, int64_t wall_ms, Dice dice) {
  State *now = state_elapsed(arena, state, wall_ms, NULL);
  BotMove move = state->rules->bot(arena, now->game, now->frame.now_ms, dice);
  move.by.id = arena_text(arena, move.by.id);
  state_release(now);
  return move;
}
