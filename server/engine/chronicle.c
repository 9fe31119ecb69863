// A journal in memory, with a saved state every so often to start reading from.
#include "chronicle.h"

// A checkpoint follows this many times its own size in patches, which bounds both the memory that
// checkpoints take and the work of reaching any row's state.
enum { CHECKPOINT_RATIO = 4 };

Chronicle *chronicle_new(const State *state) {
  Arena *arena = arena_new();
  return arena_copy(arena, &(Chronicle){arena, timeline_new(arena, state)}, sizeof(Chronicle));
}

void chronicle_free(Chronicle *chronicle) {
  if (!chronicle) return;
  if (chronicle->index) arena_free(chronicle->index->arena);
  arena_free(chronicle->arena);
}

int64_t chronicle_rows(const Chronicle *chronicle) {
  return chronicle->timeline->rows;
}

size_t chronicle_size(const Chronicle *chronicle) {
  return arena_size(chronicle->arena) +
         (chronicle->index ? arena_size(chronicle->index->arena) : 0);
}

bool memory_allows(size_t bound, size_t size, Problem *problem) {
  if (!bound || size <= bound) return true;
  problem_set(problem, PROBLEM_TOO_LARGE,
              "This would take more than the %zu MB that the server may use for a campaign's past. "
              "Play goes on. The organiser can start the server with a larger --memory.",
              bound >> 20);
  problem->cause = "memory";
  return false;
}

void loan_release(Loan loan) {
  if (loan.release) loan.release(loan.lender);
}

static const Kept *kept_row(const Chronicle *chronicle, int64_t seq) {
  return (const Kept *)timeline_row(chronicle->timeline, seq)->row;
}

// `start` is row 0.
static Value *saved_after(Arena *arena, const Kept *start, const Kept *wanted, Problem *problem) {
  const Kept *kept = wanted->checkpoint ? wanted->checkpoint : start;
  Value *saved = unpack(arena, kept->saved);
  if (!saved && !row_patch(arena, &saved, &kept->row, problem)) return NULL;
  while (kept != wanted)
    if (!row_patch(arena, &saved, &(kept = kept->next)->row, problem)) return NULL;
  if (!saved) problem_set(problem, PROBLEM_INVALID, "Row 0 is damaged.");
  return saved;
}

// A damaged patch makes no checkpoint, and is reported to whoever needs a state that follows it.
static void consider_checkpoint(Chronicle *chronicle, Kept *kept) {
  chronicle->unsaved += kept->row.patch.size;
  if (kept->checkpoint && chronicle->unsaved < CHECKPOINT_RATIO * kept->checkpoint->saved.size)
    return;
  chronicle->unsaved = 0;
  Arena *scratch = arena_new();
  const Value *saved = saved_after(scratch, kept_row(chronicle, 0), kept, &(Problem){0});
  if (saved) {
    kept->saved = pack_encode(chronicle->arena, saved);
    kept->checkpoint = kept;
  }
  arena_free(scratch);
}

bool chronicle_add(Chronicle *chronicle, const Row *row, Problem *problem) {
  Kept *kept = arena_alloc(chronicle->arena, sizeof *kept);
  kept->row = row_copy(chronicle->arena, row);
  if (!timeline_add(chronicle->timeline, &kept->row, problem)) return false;
  if (chronicle->last) {
    chronicle->last->next = kept;
    kept->checkpoint = chronicle->last->checkpoint;
  }
  chronicle->last = kept;
  consider_checkpoint(chronicle, kept);
  return true;
}

void chronicle_suit(Chronicle *chronicle, const State *state) {
  if (chronicle->timeline->speed == state->frame.speed) return;
  Timeline *timeline = timeline_new(chronicle->arena, state);
  for (const Kept *kept = kept_row(chronicle, 0); kept; kept = kept->next)
    if (!timeline_add(timeline, &kept->row, &(Problem){0})) return;
  if (chronicle->index) arena_free(chronicle->index->arena);
  chronicle->index = NULL;
  chronicle->timeline = timeline;
}

Excerpt chronicle_excerpt(const Chronicle *chronicle, int64_t seq) {
  const Timeline *timeline = chronicle->timeline;
  int64_t first = seq, end = timeline->rows - 1, last = seq < end ? seq + 1 : end;
  for (const Entry *row = timeline->last_correction; row && row->anchor >= first;
       row = row->older) {
    if (row->reach <= seq && row->row->seq > last) last = row->row->seq;
    if (row->reach < first) first = row->reach;
  }
  const Entry *entry = timeline_row(timeline, first);
  // A row that stands within the span of an `advance` is followed by the rest of that span.
  while (entry->gap_by) entry = entry->gap_by;
  return (Excerpt){(const Kept *)entry->row, entry->at_ms, entry->running, last,
                   kept_row(chronicle, 0),   end};
}

// The figures that such a state lacks come only from playing the campaign from its start.
static bool needs_renewal(const Timeline *timeline) {
  if (!timeline->rules->outdated || timeline->outdated) return false;
  State *state = state_load(timeline->saved, &(Problem){0});
  bool outdated = state && state_outdated(state);
  state_release(state);
  return outdated;
}

Timeline *excerpt_fold(Arena *arena, const State *state, Excerpt excerpt, Problem *problem) {
  Timeline *timeline = timeline_new(arena, state);
  const Kept *kept = excerpt.first;
  if (kept != excerpt.start) {
    timeline->saved = saved_after(arena, excerpt.start, kept, problem);
    if (!timeline->saved) return NULL;
    if (needs_renewal(timeline)) {
      timeline->saved = NULL;
      kept = excerpt.start;
      excerpt.last = excerpt.end;
    }
  }
  if (timeline->saved)
    timeline_begin(timeline, &kept->row, excerpt.at_ms, excerpt.running);
  else if (!timeline_add(timeline, &kept->row, problem))
    return NULL;
  while (kept->row.seq < excerpt.last)
    if (work_abandoned(problem) || !timeline_add(timeline, &(kept = kept->next)->row, problem))
      return NULL;
  return timeline;
}
