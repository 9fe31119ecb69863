// A season's dates. Campaign time leaves the calendar at a pause, an `advance` or a correction, and
// each such point is kept: a list of {at_ms, wall_ms}, from each of which both clocks run on.
#include <stdlib.h>

#include "state.h"

enum { MAX_DATES = 200, SLACK_MS = 1000 };

void dates_setup(State *state) {
  const Ruleset *rules = state->rules;
  if (state->game && rules->in_season && rules->in_season(state->game))
    state->frame.dates = value_list(state->arena);
}

bool state_at_a_distance(const State *state) {
  return state->rules->at_a_distance || state->frame.dates;
}

bool dates_are_sound(const Value *dates) {
  if (dates && (dates->kind != VALUE_LIST || dates->count > MAX_DATES)) return false;
  FOR_EACH (date, dates) {
    int64_t at_ms = get_int(date->value, "at_ms", -1),
            wall_ms = get_int(date->value, "wall_ms", -1);
    if (at_ms < 0 || at_ms > MAX_CAMPAIGN_MS || wall_ms < 0 || wall_ms > MAX_WALL_MS) return false;
  }
  return true;
}

int64_t time_of_date(const Step *step, int64_t wall_ms) {
  const Frame *frame = step->frame;
  if (!value_count(frame->dates) || wall_ms > MAX_WALL_MS) return NEVER;
  const Value *last = value_at(frame->dates, frame->dates->count - 1);
  int64_t at_ms =
      get_int(last, "at_ms", 0) + (wall_ms - get_int(last, "wall_ms", 0)) * frame->speed;
  return least(at_ms, MAX_CAMPAIGN_MS + 1);
}

bool is_in_future(const Step *step, int64_t wall_ms) {
  return step->frame->wall_ms && wall_ms > step->frame->wall_ms;
}

// The system's commands may stand within an `advance`, where no date is theirs. While the clock is
// paused nothing is noted, or a secret command would show. A simulation has no calendar.
void dates_note(Step *step) {
  Frame *frame = step->frame;
  if (!frame->dates || !frame->wall_ms) return;
  ClockEffect effect = clock_effect(step->command);
  bool moves = effect.starts || effect.adds_ms;
  if (!moves && (!frame->running || (step->command && step->by.role == ROLE_SYSTEM))) return;
  int64_t at_ms = least(step->now_ms + effect.adds_ms, MAX_CAMPAIGN_MS);
  int64_t expected_ms = time_of_date(step, frame->wall_ms);
  if (expected_ms != NEVER && llabs(expected_ms - at_ms) < SLACK_MS * frame->speed) return;
  Value *dates = value_list(frame->arena);
  size_t count = value_count(frame->dates);
  for (size_t i = count == MAX_DATES; i < count; i++) {
    Value *date = value_at(frame->dates, i);
    if (get_int(date, "at_ms", 0) < at_ms) push(dates, date);
  }
  Value *date = push_map(dates);
  put_int(date, "at_ms", at_ms);
  put_int(date, "wall_ms", frame->wall_ms);
  frame->dates = dates;
}
