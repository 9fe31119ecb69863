#include "timeline.h"

#include <inttypes.h>

#include "correction.h"

Entry *timeline_link(Timeline *timeline, Entry *after, Entry entry) {
  Entry *linked = arena_copy(timeline->arena, &entry, sizeof entry);
  if (!linked->origin) linked->origin = linked;
  linked->previous = after;
  if (after) linked->anchor = after->row && !after->part ? (int32_t)after->row->seq : after->anchor;
  linked->next = after ? after->next : NULL;
  linked->skipped = linked->next && linked->next->skipped;
  *(after ? &after->next : &timeline->first) = linked;
  *(linked->next ? &linked->next->previous : &timeline->last) = linked;
  return linked;
}

Entry *timeline_cut(Timeline *timeline, Entry *after, int64_t at_ms) {
  Entry *next = after->next;
  Entry mark = {.wall_ms = after->wall_ms, .at_ms = at_ms, .gap_by = next->gap_by};
  mark.gap_ms = at_ms - after->at_ms;
  next->gap_ms -= mark.gap_ms;
  if (!mark.gap_by) mark.wall_ms += mark.gap_ms / timeline->speed;
  return timeline_link(timeline, after, mark);
}

static int64_t capped(int64_t ms) {
  return ms < 0 ? 0 : ms > MAX_CAMPAIGN_MS ? MAX_CAMPAIGN_MS : ms;
}

void timeline_fill(Timeline *timeline, Entry *entry, const Value *command, Bytes packed) {
  entry->command = packed;
  entry->declared = command_named(timeline->rules, get_text(command, "type"));
  entry->clock = clock_effect(command);
  int64_t adds_ms = entry->clock.adds_ms;
  if (!adds_ms) return;
  Entry end = {.wall_ms = entry->wall_ms, .gap_ms = adds_ms, .gap_by = entry};
  // The times in one row of corrections all refer to the timeline as it stood before that row.
  end.at_ms = entry->part ? entry->at_ms : capped(entry->at_ms + adds_ms);
  Entry *later = timeline_link(timeline, entry, end)->next;
  for (; later && !entry->part; later = later->next) later->at_ms = capped(later->at_ms + adds_ms);
}

static bool runs_after(const Entry *entry, bool running) {
  if (!entry->live) return running;
  return entry->clock.starts || (running && !entry->clock.stops);
}

// A gap in a pause keeps its real length, which counts if that pause is ever voided.
static Entry gap_before(const Timeline *timeline, const Row *row) {
  const Entry *last = timeline->last;
  Entry entry = {.wall_ms = row->wall_ms};
  if (!last) return entry;
  entry.gap_ms = timeline->running ? capped(row->at_ms - last->at_ms)
                                   : capped(capped(row->wall_ms - last->wall_ms) * timeline->speed);
  entry.at_ms = capped(last->at_ms + (timeline->running ? entry.gap_ms : 0));
  return entry;
}

// What the system gives for a moment that an `advance` has passed over stands within that span.
static Entry *place_of(Timeline *timeline, const Row *row) {
  Entry *after = timeline->last;
  while (after && row->by.role == ROLE_SYSTEM && !after->row && after->gap_by &&
         after->at_ms > row->at_ms)
    after = after->previous;
  if (after != timeline->last && after->at_ms <= row->at_ms)
    return timeline_cut(timeline, after, row->at_ms);
  return timeline_link(timeline, timeline->last, gap_before(timeline, row));
}

// Makes a mark a row's own entry.
static Entry *append(Timeline *timeline, Entry *linked, const Row *row, const Value *command) {
  linked->row = row;
  linked->scheduled = scheduled_id(row->by);
  linked->dice = linked->first_dice = row->dice;
  linked->events = row->events;
  linked->live = linked->present = true;
  for (Entry *later = linked->next; later; later = later->next) later->anchor = (int32_t)row->seq;
  size_t count = timeline->rows++ - timeline->base;
  timeline->by_seq =
      arena_extend(timeline->arena, timeline->by_seq, count, &timeline->capacity, sizeof linked);
  timeline->by_seq[count] = linked;
  timeline_fill(timeline, linked, command, row->command);
  linked->running = timeline->running = runs_after(linked, timeline->running);
  return linked;
}

Entry *timeline_correct(Timeline *timeline, const Row *row, const Value *command,
                        Problem *problem) {
  timeline_link(timeline, timeline->last, gap_before(timeline, row));
  Entry *correction = append(timeline, place_of(timeline, row), row, command);
  correction->correction = true;
  correction->reach = correction->anchor;
  correction->older = timeline->last_correction;
  timeline->last_correction = correction;
  timeline->corrections++;
  const Value *several = get(command, "corrections");
  for (size_t i = 0; i < (several ? value_count(several) : 1); i++) {
    const Value *one = several ? value_at(several, i) : command;
    if (!timeline_edit(timeline, correction, (int)i + 1, one, problem)) return NULL;
  }
  return correction;
}

static void put_in_force(const Entry *correction, const Edit *edit) {
  Entry *target = edit->target;
  switch (edit->kind) {
  case EDIT_VOID:
    if (target->voided_by) break;
    target->voided_by = (int32_t)correction->row->seq;
    target->lapsed = edit->lapses;
    break;
  case EDIT_AMEND:
    if (!target->version) target->version = edit->made;
    break;
  case EDIT_INSERT: edit->made->present = true; break;
  case EDIT_SKIP:
    while (target != edit->made) (target = target->next)->skipped = true;
    break;
  case EDIT_DICE:
    if (!target->redrawn) target->dice = edit->dice;
    target->redrawn = true;
    break;
  }
}

static bool is_live(const Entry *entry) {
  const Entry *origin = entry->origin;
  // A correction stays in the log even once it is undone.
  if (!entry->row || entry->correction) return entry->correction;
  return origin->present && !origin->voided_by &&
         entry == (origin->version ? origin->version : origin);
}

static void sum_gaps(Timeline *timeline, const Entry *after) {
  int64_t at_ms = after->at_ms;
  timeline->running = after->running;
  for (Entry *entry = after->next; entry; entry = entry->next) {
    bool counts = entry->gap_by ? entry->gap_by->live : timeline->running;
    if (counts && !entry->skipped) at_ms = capped(at_ms + entry->gap_ms);
    entry->at_ms = at_ms;
    entry->live = is_live(entry);
    entry->running = timeline->running = runs_after(entry, timeline->running);
  }
}

// From the latest correction back, so that each is known to be voided or not before it is met.
// Those of its edits that lie earlier than `after` are in force already, and stay as they are.
void timeline_settle(Timeline *timeline, const Entry *after) {
  for (Entry *entry = after->next; entry; entry = entry->next) {
    entry->voided_by = 0;
    entry->version = NULL;
    entry->skipped = entry->redrawn = false;
    entry->present = entry->part == 0;
    entry->dice = entry->first_dice;
  }
  for (const Entry *row = timeline->last_correction; row && row->anchor >= after->row->seq;
       row = row->older)
    for (const Edit *edit = row->edits; edit && !row->voided_by; edit = edit->next)
      put_in_force(row, edit);
  sum_gaps(timeline, after);
}

static bool moves_clock(const Entry *entry) {
  return entry && (entry->clock.starts || entry->clock.stops || entry->clock.adds_ms);
}

// It changes no entry's time, and no other correction's force.
static bool is_local(const Edit *edit) {
  const Entry *target = edit->target;
  if (edit->kind == EDIT_DICE) return true;
  if (edit->kind == EDIT_SKIP || moves_clock(edit->made)) return false;
  return !target || !(target->correction || moves_clock(target) || moves_clock(target->version));
}

// The latest correction wins, so what the earlier ones did to the same entry gives way.
static void give_way(const Edit *edit) {
  Entry *target = edit->target;
  if (edit->made) edit->made->dice = edit->made->first_dice;
  if (edit->kind == EDIT_VOID) target->voided_by = 0;
  if (edit->kind == EDIT_DICE) target->redrawn = false;
  if (edit->kind != EDIT_AMEND || !target->version) return;
  target->version->live = false;
  target->version = NULL;
}

static void settle_entry(Entry *entry) {
  if (entry) entry->live = is_live(entry);
}

// As `timeline_settle` after one more correction, but most need no walk along the timeline.
static void settle_latest(Timeline *timeline) {
  const Entry *correction = timeline->last_correction;
  const Edit *edit = correction->edits;
  while (edit && is_local(edit)) edit = edit->next;
  if (edit) {
    timeline_settle(timeline, timeline_row(timeline, correction->reach));
    return;
  }
  for (edit = correction->edits; edit; edit = edit->next) give_way(edit);
  for (edit = correction->edits; edit; edit = edit->next) put_in_force(correction, edit);
  for (edit = correction->edits; edit; edit = edit->next) {
    settle_entry(edit->made);
    settle_entry(edit->target);
    if (edit->target) settle_entry(edit->target->version);
  }
}

Timeline *timeline_new(Arena *arena, const State *state) {
  Timeline timeline = {arena, state->rules, .speed = state->frame.speed,
                       .outdated = state_outdated(state)};
  return arena_copy(arena, &timeline, sizeof timeline);
}

void timeline_begin(Timeline *timeline, const Row *row, int64_t at_ms, bool running) {
  timeline->base = timeline->rows = row->seq;
  timeline->running = running;
  Entry *mark = timeline_link(timeline, NULL, (Entry){.wall_ms = row->wall_ms, .at_ms = at_ms});
  append(timeline, mark, row, unpack(timeline->arena, row->command));
}

static bool fold_row(Timeline *timeline, const Row *row, const Value *command, Problem *problem) {
  if (row->seq != timeline->rows || !get_text(command, "type")) return false;
  if (row->seq == 0 || !is_correction(command))
    return append(timeline, place_of(timeline, row), row, command);
  Entry *correction = timeline_correct(timeline, row, command, problem);
  if (!correction) return false;
  timeline_revise(timeline, correction);
  settle_latest(timeline);
  return true;
}

bool timeline_add(Timeline *timeline, const Row *row, Problem *problem) {
  int64_t seq = timeline->rows;
  Arena *scratch = arena_new();
  bool folded = fold_row(timeline, row, unpack(scratch, row->command), problem);
  arena_free(scratch);
  return folded || problem_set(problem, PROBLEM_UNAVAILABLE,
                               "Row %" PRId64 " of the journal is damaged.", seq);
}

Timeline *timeline_fold(Arena *arena, const State *state, Journal journal, Problem *problem) {
  if ((int64_t)journal.count != state->seq + 1) {
    problem_set(problem, PROBLEM_UNAVAILABLE, "The journal could not be read whole.");
    return NULL;
  }
  Timeline *timeline = timeline_new(arena, state);
  for (size_t i = 0; i < journal.count; i++)
    if (!timeline_add(timeline, &journal.rows[i], problem)) return NULL;
  return timeline;
}

Entry *timeline_row(const Timeline *timeline, int64_t seq) {
  return seq >= timeline->base && seq < timeline->rows ? timeline->by_seq[seq - timeline->base]
                                                       : NULL;
}

int64_t timeline_row_at(const Timeline *timeline, int64_t at_ms) {
  int64_t low = timeline->base, high = timeline->rows;
  while (low + 1 < high) {
    int64_t middle = low + (high - low) / 2;
    *(timeline_row(timeline, middle)->at_ms <= at_ms ? &low : &high) = middle;
  }
  return low;
}

Value *entry_command(Arena *arena, const Entry *entry) {
  Value *command = unpack(arena, entry->command);
  // It was for its moment, and is no part of the history.
  if (command && !entry->part) value_remove(command, IF_SEEN);
  return command;
}

Value *entry_name(Arena *arena, const Entry *entry) {
  Value *name = value_map(arena);
  put_int(name, "seq", entry->row->seq);
  if (entry->part) put_int(name, "part", entry->part);
  return name;
}
