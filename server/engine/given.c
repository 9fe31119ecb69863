// The timetable under corrections. A row that the timetable gave lapses if its entry is gone, has
// changed, is dropped later, or falls at another point of the corrected history. The correction
// itself then gives whatever falls due on its way. A row that a referee voids or amends has still
// spent its entry.
#include "correction.h"

static const Value *recorded(Arena *arena, const Entry *entry, const char *key) {
  return get(get(unpack(arena, entry->dice), "outcome"), key);
}

static bool same_terms(Arena *arena, const Value *a, const Value *b) {
  return value_equal(timetable_terms(arena, a), timetable_terms(arena, b));
}

static bool was_given_for(Arena *arena, const Entry *given, const Value *waiting) {
  return text_is(given->scheduled, get_text(waiting, "id")) &&
         same_terms(arena, recorded(arena, given, "entry"), waiting);
}

// It is in the history, if only as a row that was voided or amended.
static bool spends(const Entry *given) {
  return given->scheduled && given->present && !(given->voided_by && given->lapsed);
}

static bool stands(Arena *arena, const Entry *given, const Frame *frame) {
  const Value *waiting = timetable_entry(frame, given->scheduled);
  return waiting && !get(waiting, "refusal") && was_given_for(arena, given, waiting);
}

// By a later row. What that put in its place must not come on top of it.
static bool is_dropped(Arena *arena, const Ruleset *rules, const Entry *from,
                       const Value *waiting) {
  const Command *change = command_named(rules, "timetable");
  const char *id = get_text(waiting, "id");
  for (; from; from = from->next)
    if (from->live && from->declared == change &&
        value_has_text(get(entry_command(arena, from), "drop"), id) &&
        same_terms(arena, get(recorded(arena, from, "dropped"), id), waiting))
      return true;
  return false;
}

// One that was missed is dropped to acknowledge it.
bool given_lapses(Arena *arena, const Entry *given, const State *state) {
  if (!stands(arena, given, &state->frame)) return true;
  return given->declared != command_named(state->rules, "missed") &&
         is_dropped(arena, state->rules, given, timetable_entry(&state->frame, given->scheduled));
}

void given_pass(Arena *arena, const Entry *entry, Frame *frame) {
  if (spends(entry) && stands(arena, entry, frame)) timetable_remove(frame, entry->scheduled);
}

// A pause or a public roll of dice happened in the hall when it did, and at no other time.
static bool can_move(const Ruleset *rules, const Value *command) {
  const Command *declared = command_named(rules, get_text(command, "type"));
  ClockEffect effect = clock_effect(command);
  return declared && !declared->indelible && !effect.starts && !effect.stops && !effect.adds_ms;
}

size_t given_lapse_displaced(Timeline *timeline, Entry *correction) {
  size_t count = 0;
  for (Entry *entry = timeline_row(timeline, correction->reach)->next; entry; entry = entry->next) {
    if (!entry->scheduled || !entry->live) continue;
    const Value *record = recorded(timeline->arena, entry, "entry");
    if (!get(record, "at_ms") || get_int(record, "given_ms", 0) == entry->at_ms) continue;
    if (!can_move(timeline->rules, get(record, "command"))) continue;
    timeline_lapse(timeline, correction, entry);
    count++;
  }
  return count;
}

// ── What a correction gives ──

static int64_t moment_after(const Entry *previous, const Frame *frame, const Value *waiting) {
  int64_t at_ms = timetable_at_ms(waiting), instant = timetable_instant(waiting);
  if (at_ms != NEVER) return at_ms;
  if (frame->outage || instant > previous->next->wall_ms) return NEVER;
  return least(previous->at_ms + most(instant - previous->wall_ms, 0) * frame->speed,
               previous->next->at_ms);
}

static bool has_row(Arena *arena, const Entry *from, const Value *waiting) {
  for (; from; from = from->next)
    if (spends(from) && was_given_for(arena, from, waiting)) return true;
  return false;
}

// Its parts are numbered on from those of the correction's own commands.
static int next_part(const Entry *correction) {
  Bytes several = pack_items(pack_get(correction->command, "corrections"));
  int part = !several.size;
  while (pack_take(&several).size) part++;
  for (const Edit *edit = correction->edits; edit; edit = edit->next)
    if (edit->made && edit->made->part > part) part = edit->made->part;
  return part + 1;
}

static Entry *give(Timeline *timeline, Entry *correction, Entry *after, const Value *given) {
  Entry *made = timeline_cut(timeline, after, get_int(given, "at_ms", 0));
  made->row = correction->row;
  made->part = next_part(correction);
  timeline_fill(timeline, made, get(given, "command"),
                pack_encode(timeline->arena, get(given, "command")));
  made->scheduled = arena_text(timeline->arena, get_text(given, "id"));
  made->dice = made->first_dice = pack_unless_empty(timeline->arena, get(given, "dice"));
  made->live = made->present = true;
  timeline_insert(timeline, correction, made);
  return made;
}

// An entry that has only moved keeps what it drew.
static Value *earlier_dice(Arena *arena, const Entry *correction, const Value *waiting) {
  for (const Edit *edit = correction->edits; edit; edit = edit->next)
    if (edit->lapses && was_given_for(arena, edit->target, waiting))
      return unpack(arena, edit->target->dice);
  return NULL;
}

Entry *given_before(Arena *arena, Timeline *timeline, Entry *next, const State *state) {
  if (entry_prepares(next)) return NULL; // the timetable is that of a file which has been replaced
  const Value *first = NULL;
  int64_t first_ms = next->at_ms + 1;
  FOR_EACH (entry, state->frame.finished ? NULL : state->frame.timetable) {
    int64_t at_ms = moment_after(next->previous, &state->frame, entry->value);
    if (at_ms >= first_ms || get(entry->value, "refusal")) continue;
    if (!can_move(state->rules, get(entry->value, "command"))) continue;
    if (has_row(arena, next, entry->value) || is_dropped(arena, state->rules, next, entry->value))
      continue;
    first = entry->value;
    first_ms = at_ms;
  }
  if (!first) return NULL;
  Value *given = value_map(arena);
  put(given, "id", get(first, "id"));
  put(given, "command", get(first, "command"));
  put_int(given, "at_ms", most(first_ms, next->previous->at_ms));
  put(given, "dice", earlier_dice(arena, timeline->last_correction, first));
  return give(timeline, timeline->last_correction, next->previous, given);
}

void given_forget(Entry *correction) {
  for (Edit **edit = &correction->edits; *edit;) {
    Entry *made = (*edit)->made;
    if (!made || !made->scheduled) {
      edit = &(*edit)->next;
      continue;
    }
    made->row = NULL;
    made->declared = NULL;
    made->scheduled = NULL;
    *edit = (*edit)->next;
  }
}

// ── In the correction's row ──

void given_record(const Timeline *timeline, const Entry *correction, Value *revisions) {
  Arena *arena = revisions->arena;
  Value *lapsed = value_list(arena), *given = value_list(arena);
  for (const Edit *edit = correction->edits; edit; edit = edit->next)
    if (edit->lapses) push(lapsed, entry_name(arena, edit->target));
  const Entry *after = timeline->first;
  for (const Entry *entry = after; entry; entry = entry->next) {
    if (entry->scheduled && entry->row == correction->row) {
      Value *one = push_map(given);
      put_text(one, "id", entry->scheduled);
      put(one, "after", entry_name(arena, after));
      put_int(one, "at_ms", entry->at_ms);
      put(one, "command", entry_command(arena, entry));
      put(one, "dice", unpack(arena, entry->first_dice));
    }
    if (entry->row) after = entry;
  }
  if (value_count(lapsed)) put(revisions, "lapsed", lapsed);
  if (value_count(given)) put(revisions, "given", given);
}

void given_revise(Timeline *timeline, Entry *correction, Bytes revisions) {
  Arena *arena = arena_new();
  FOR_EACH (name, unpack(arena, pack_get(revisions, "lapsed"))) {
    Entry *target = entry_named(timeline, name->value);
    if (target) timeline_lapse(timeline, correction, target);
  }
  const Value *all = unpack(arena, pack_get(revisions, "given"));
  if (all) timeline_settle(timeline, timeline_row(timeline, correction->reach));
  FOR_EACH (given, all) {
    Entry *after = entry_named(timeline, get(given->value, "after"));
    if (!after) after = timeline->first;
    int64_t at_ms = get_int(given->value, "at_ms", -1);
    while (after->next && !after->next->row && after->next->at_ms < at_ms) after = after->next;
    bool fits = after->next && after->at_ms <= at_ms && at_ms <= after->next->at_ms;
    if (fits && get_text(given->value, "id") && get_text(get(given->value, "command"), "type"))
      give(timeline, correction, after, given->value);
  }
  arena_free(arena);
}
