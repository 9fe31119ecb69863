// The state at any point of a timeline. Stored patches lead to it as far as they can, so that a
// rule mended since cannot rewrite what no correction has reached; the rules run only from there.
#include <stdlib.h>

#include "correction.h"

struct Replay {
  Timeline *timeline;
  const Row *fresh;
  Dice dice;
  RerunWatcher watch;
  void *context;

  Entry *next;     // the first entry that has not been passed
  int64_t touched; // the last row that changed the timeline before it
  Arena *patched;
  Value *saved;
  int64_t saved_seq;

  State *state;
  // Each command runs on a copy of the game, made in the arena that the last copy has left.
  Arena *home, *spare, *scratch;
  // Only the latest lines reach the log, so entries wait here until the state is asked for.
  struct {
    Arena *arena; // NULL until it is needed
    Bytes events;
    int64_t lines;
  } waiting[LOG_LINES];
  size_t waited;

  Replay *shadow; // runs every entry from the first, for the figures that an outdated game lacks
  bool rolled;
};

Replay *replay_new(Timeline *timeline, const Row *fresh, Dice dice, RerunWatcher watch,
                   void *context) {
  Replay *replay = must_alloc(sizeof *replay);
  *replay = (Replay){timeline, fresh, dice, watch, context, timeline->first, .saved_seq = -1};
  replay->patched = arena_new();
  replay->home = arena_new();
  replay->spare = arena_new();
  replay->scratch = arena_new();
  replay->saved = value_copy(replay->patched, timeline->saved);
  if (replay->saved) replay->saved_seq = timeline->base;
  return replay;
}

void replay_free(Replay *replay) {
  if (replay->shadow) replay_free(replay->shadow);
  state_release(replay->state);
  for (size_t i = 0; i < LOG_LINES; i++) arena_free(replay->waiting[i].arena);
  arena_free(replay->patched);
  arena_free(replay->home);
  arena_free(replay->spare);
  arena_free(replay->scratch);
  free(replay);
}

// A row's stored state is still true if nothing up to it was changed after it was written.
static Entry *last_stored(const Replay *replay, int64_t at_ms) {
  Entry *found = NULL;
  int64_t touched = replay->touched;
  for (Entry *entry = replay->next; entry && entry->at_ms <= at_ms; entry = entry->next) {
    if (entry->touched > touched) touched = entry->touched;
    bool stored = entry->row && entry->part == 0 && entry->row != replay->fresh;
    if (stored && touched <= entry->row->seq) found = entry;
  }
  return found;
}

static void pass(Replay *replay) {
  if (replay->next->touched > replay->touched) replay->touched = replay->next->touched;
  replay->next = replay->next->next;
}

static bool jump_to(Replay *replay, const Entry *stored, Problem *problem) {
  while (replay->saved_seq < stored->row->seq) {
    const Row *row = timeline_row(replay->timeline, ++replay->saved_seq)->row;
    if (!row_patch(replay->patched, &replay->saved, row, problem)) return false;
  }
  while (replay->next != stored->next) pass(replay);
  state_release(replay->state);
  replay->state = state_load(replay->saved, problem);
  return replay->state && state_check(replay->state, problem);
}

static void wait_for_log(Replay *replay, const Value *events, Bytes packed) {
  int64_t lines = 0;
  FOR_EACH (event, events) lines += event_is_line(event->value);
  if (!lines) return;
  size_t slot = replay->waited++ % LOG_LINES;
  if (replay->waited > LOG_LINES) replay->state->lines += replay->waiting[slot].lines;
  Arena **arena = &replay->waiting[slot].arena;
  if (!*arena) *arena = arena_new();
  arena_reset(*arena);
  replay->waiting[slot].events = bytes_copy(*arena, packed);
  replay->waiting[slot].lines = lines;
}

static void write_log(Replay *replay) {
  size_t first = replay->waited > LOG_LINES ? replay->waited - LOG_LINES : 0;
  for (size_t i = first; i < replay->waited; i++)
    log_append(replay->state, unpack(replay->scratch, replay->waiting[i % LOG_LINES].events));
  replay->waited = 0;
}

// The line in the public log says nothing of what was corrected.
static bool run_correction(Step *step) {
  const Ruleset *rules = step->rules;
  announce(step, "corrected");
  dates_note(step);
  if (rules->postpone && !step->frame->finished &&
      rules->due(step->arena, step->game, step->now_ms))
    rules->postpone(step);
  return true;
}

static bool run_command(Replay *replay, const Entry *entry, Step *step) {
  const Value *recorded = unpack(step->arena, entry->dice);
  step->command = entry_command(step->arena, entry);
  step->by = entry->scheduled ? (Viewer){ROLE_SYSTEM} : entry->row->by;
  step->seq = entry->origin->row->seq;
  step->part = entry->origin->part;
  step->past = true;
  step->rerun = entry->row != replay->fresh;
  step->recorded = get(recorded, "outcome");
  step->recorded_rolls = get(recorded, "rolls");
  step->dice = replay->dice;
  step->declared =
      command_admit(step->arena, replay->state, step->command, step->by, true, step->problem);
  const char *scheduled = entry->origin->scheduled;
  return step->declared && (scheduled ? timetable_give(step, scheduled) : step_run(step));
}

static void set_time(Frame *frame, const Entry *entry, int64_t at_ms) {
  if (!frame->finished) frame->now_ms = at_ms;
  frame->played_ms = frame->now_ms;
  frame->wall_ms = entry->wall_ms;
}

static Rerun try_entry(Replay *replay, Entry *entry, Problem *refusal) {
  State *state = replay->state;
  arena_reset(replay->scratch);
  arena_reset(replay->spare);
  set_time(&state->frame, entry, entry->at_ms);
  Frame frame = state->frame;
  Step step = step_on(replay->scratch, state, refusal);
  step.home = replay->spare;
  step.game = state->rules->copy(step.home, state->game);
  step.frame = &frame;
  step_elapse(&step);
  Rerun rerun = {entry, .refusal = refusal, .met = state};
  if (entry->correction ? run_correction(&step) : run_command(replay, entry, &step)) {
    state->game = step.game;
    state->frame = frame;
    replay->spare = replay->home;
    replay->home = step.home;
    rerun = (Rerun){entry, pack_unless_empty(step.arena, step_dice(&step)),
                    pack_unless_empty(step.arena, step.events)};
    wait_for_log(replay, step.events, rerun.events);
  }
  return rerun;
}

static bool tell(const Replay *replay, Rerun rerun) {
  return !replay->watch || replay->watch(replay->context, &rerun);
}

static bool run_entry(Replay *replay, Entry *entry) {
  Frame *frame = &replay->state->frame;
  if (!entry->live) {
    given_pass(replay->scratch, entry, frame);
    return true;
  }
  if (replay->fresh && entry->origin->scheduled &&
      given_lapses(replay->scratch, entry->origin, replay->state))
    return tell(replay, (Rerun){entry, .lapses = true});
  return tell(replay, try_entry(replay, entry, &(Problem){0}));
}

static bool give_what_is_due(Replay *replay) {
  Timeline *timeline = replay->timeline;
  for (Entry *due; (due = given_before(replay->scratch, timeline, replay->next, replay->state));) {
    Problem refusal;
    Rerun rerun = try_entry(replay, due, &refusal);
    if (rerun.refusal) {
      const Value *note =
          timetable_missed(timeline->arena, entry_command(timeline->arena, due), &refusal);
      timeline_fill(timeline, due, note, pack_encode(timeline->arena, note));
      rerun = try_entry(replay, due, &refusal);
    }
    if (!tell(replay, rerun)) return false;
  }
  return true;
}

// If even row 0 cannot be run from, the figures start blank and the campaign still opens.
static void renew(Replay *replay, State *state, const Entry *last) {
  const Ruleset *rules = state->rules;
  if (!replay->shadow) {
    Replay *shadow = replay->shadow =
        replay_new(replay->timeline, NULL, dice_highest(&replay->rolled), NULL, NULL);
    if (jump_to(shadow, shadow->next, &(Problem){0}) && shadow->state->rules == rules) {
      rules->renew(shadow->state->game, shadow->state->game);
    } else {
      state_release(shadow->state);
      shadow->state = NULL;
    }
  }
  Replay *shadow = replay->shadow;
  for (; shadow->state && shadow->next != last->next; pass(shadow)) run_entry(shadow, shadow->next);
  rules->renew(state->game, shadow->state ? shadow->state->game : state->game);
}

void state_renew(State *state, Journal journal) {
  Arena *arena = arena_new();
  Timeline *timeline = timeline_fold(arena, state, journal, &(Problem){0});
  if (timeline) {
    Replay *replay = replay_new(timeline, NULL, (Dice){0}, NULL, NULL);
    renew(replay, state, timeline->last);
    replay_free(replay);
  } else {
    state->rules->renew(state->game, state->game);
  }
  arena_free(arena);
}

State *replay_until(Replay *replay, int64_t at_ms, Problem *problem) {
  const Entry *stored = last_stored(replay, at_ms), *last = replay->timeline->last;
  if (stored && !jump_to(replay, stored, problem)) return NULL;
  if (stored && !replay->timeline->outdated && state_outdated(replay->state))
    renew(replay, replay->state, stored);
  for (; replay->next && replay->next->at_ms <= at_ms; pass(replay))
    if (work_abandoned(problem) || (replay->fresh && !give_what_is_due(replay)) ||
        !run_entry(replay, replay->next))
      return NULL;
  write_log(replay);
  State *state = state_fork(replay->state);
  set_time(&state->frame, last, at_ms == NEVER ? last->at_ms : at_ms);
  return state;
}
