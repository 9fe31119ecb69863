// Which events a correction takes back and which it brings, for its preview.
#include <stdlib.h>

#include "correction.h"

enum { MAX_LISTED = 60 };

typedef struct {
  Bytes gist;
  bool matched;
  size_t order;
} Telling;

// An event that only moves in time, or on top of another balance, is still the same event.
static Bytes gist_of(Arena *arena, const Value *event) {
  Value *gist = value_map(arena);
  FOR_EACH (member, event)
    if (!text_is(member->key, "at_ms") && !text_is(member->key, "balance"))
      put(gist, member->key, member->value);
  return pack_encode(arena, gist);
}

static int by_gist(const Telling *a, const Telling *b) {
  if (a->gist.size != b->gist.size) return a->gist.size < b->gist.size ? -1 : 1;
  return memcmp(a->gist.data, b->gist.data, a->gist.size);
}

static int by_order(const void *a, const void *b) {
  size_t first = ((const Telling *)a)->order, second = ((const Telling *)b)->order;
  return (first > second) - (first < second);
}

static int by_gist_and_order(const void *a, const void *b) {
  int difference = by_gist(a, b);
  return difference ? difference : by_order(a, b);
}

static Telling *tellings_of(Arena *arena, const Value *events) {
  Telling *tellings = arena_array(arena, events->count, sizeof *tellings);
  for (size_t i = 0; i < events->count; i++)
    tellings[i] = (Telling){gist_of(arena, value_at(events, i)), false, i};
  qsort(tellings, events->count, sizeof *tellings, by_gist_and_order);
  return tellings;
}

// A public statement's line only repeats a line of the log.
static bool players_saw(const Value *event) {
  return event_is_line(event) || value_count(get(event, "seen_by")) > 0;
}

static bool worth_telling(const Value *event) {
  return !text_is(get_text(event, "type"), "corrected");
}

static void list_unmatched(Value *list, const Value *events, Telling *tellings,
                           bool (*wanted)(const Value *event)) {
  qsort(tellings, events->count, sizeof *tellings, by_order);
  for (size_t i = 0; i < events->count && list->count < MAX_LISTED; i++)
    if (!tellings[i].matched && wanted(value_at(events, i)))
      push(list, event_shown(list->arena, value_at(events, i)));
}

static const Value *known_to(Arena *arena, const Value *events, Viewer viewer) {
  Value *known = value_list(arena);
  FOR_EACH (event, events)
    if (event_known_to(event->value, viewer, false)) push(known, event->value);
  return known;
}

void preview_events(Value *preview, const Value *old_events, const Value *new_events, Viewer by) {
  old_events = known_to(preview->arena, old_events, by);
  new_events = known_to(preview->arena, new_events, by);
  Telling *was = tellings_of(preview->arena, old_events);
  Telling *is = tellings_of(preview->arena, new_events);
  for (size_t i = 0, j = 0; i < old_events->count && j < new_events->count;) {
    int difference = by_gist(&was[i], &is[j]);
    if (difference == 0) was[i].matched = is[j].matched = true;
    i += difference <= 0;
    j += difference >= 0;
  }
  list_unmatched(put_list(preview, "events"), new_events, is, worth_telling);
  list_unmatched(put_list(preview, "taken_back"), old_events, was, players_saw);
}
