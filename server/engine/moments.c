// Questions about time itself: what the clock read at a real moment, and a forgotten night.
#include "questions.h"

static int64_t campaign_time(const History *history, int64_t wall_ms) {
  const Entry *entry = history->timeline->last;
  if (wall_ms >= entry->wall_ms)
    return state_now_ms(history->state, wall_ms < history->wall_ms ? wall_ms : history->wall_ms);
  while (entry->previous && entry->wall_ms > wall_ms) entry = entry->previous;
  if (entry->wall_ms > wall_ms) return 0;
  int64_t at_ms = entry->at_ms + (wall_ms - entry->wall_ms) * history->timeline->speed;
  return at_ms < entry->next->at_ms ? at_ms : entry->next->at_ms;
}

// Time that a referee added took none, and so lies at the moment when it was added.
static int64_t wall_time(const History *history, int64_t at_ms) {
  const Entry *entry = timeline_row(history->timeline, timeline_row_at(history->timeline, at_ms));
  while (entry->next && entry->next->at_ms <= at_ms) entry = entry->next;
  int64_t wall_ms = entry->wall_ms + (at_ms - entry->at_ms) / history->timeline->speed;
  int64_t latest_ms = entry->next ? entry->next->wall_ms : history->wall_ms;
  return wall_ms < latest_ms ? wall_ms : latest_ms;
}

Value *answer_clock(const History *history, const Value *parameters, Problem *problem) {
  int64_t wall_ms = get_int(parameters, "wall_ms", -1), at_ms = get_int(parameters, "at_ms", -1);
  if ((wall_ms < 0) == (at_ms < 0)) {
    problem_invalid(problem, "wall_ms", "Give either \"wall_ms\" or \"at_ms\".");
    return NULL;
  }
  Value *reading = value_map(history->arena);
  put_int(reading, "at_ms", at_ms < 0 ? campaign_time(history, wall_ms) : at_ms);
  put_int(reading, "wall_ms", wall_ms < 0 ? wall_time(history, at_ms) : wall_ms);
  return reading;
}

typedef struct {
  int64_t at_ms, wall_ms;
} Instant;

static bool shows_life(const Entry *entry) {
  return entry->row && entry->live && entry->row->by.role != ROLE_SYSTEM && !entry_is_aside(entry);
}

Value *answer_lull(const History *history, const Value *parameters, Problem *problem) {
  (void)parameters;
  (void)problem;
  Instant to = {state_now_ms(history->state, history->wall_ms), history->wall_ms};
  Instant from = to, later = to;
  for (const Entry *entry = history->timeline->last; entry; entry = entry->previous) {
    if (!shows_life(entry)) continue;
    Instant instant = {entry->at_ms, entry->wall_ms};
    if (later.at_ms - instant.at_ms > to.at_ms - from.at_ms) {
      from = instant;
      to = later;
    }
    later = instant;
  }
  Value *lull = value_map(history->arena);
  put_int(lull, "from_ms", from.at_ms);
  put_int(lull, "to_ms", to.at_ms);
  put_int(lull, "from_wall_ms", from.wall_ms);
  put_int(lull, "to_wall_ms", to.wall_ms);
  return lull;
}
