// Which events a correction takes back and which it brings, for its preview.
#include <sodium.h>
#include <stdlib.h>

#include "correction.h"

enum { MAX_LISTED = 60 };

// There may be as many as the journal has events, so each is only a digest and a place.
typedef struct {
  uint64_t gist;
  uint32_t bundle, place;
} Telling;

typedef struct {
  Telling *items;
  size_t count;
} Tellings;

void bundles_add(Arena *arena, Bundles *bundles, Bytes item) {
  if (!item.size) return;
  bundles->items =
      arena_extend(arena, bundles->items, bundles->count, &bundles->capacity, sizeof item);
  bundles->items[bundles->count++] = item;
}

// An event that only moves in time, or on top of another balance, is still the same event.
static uint64_t gist_of(Arena *arena, Value *event) {
  static const unsigned char key[crypto_shorthash_KEYBYTES];
  if (event->kind == VALUE_MAP) {
    value_remove(event, "at_ms");
    value_remove(event, "balance");
  }
  Bytes packed = pack_encode(arena, event);
  uint64_t gist;
  crypto_shorthash((unsigned char *)&gist, packed.data, packed.size, key);
  return gist;
}

static int compare(uint64_t a, uint64_t b) {
  return (a > b) - (a < b);
}

static int by_order(const void *first, const void *second) {
  const Telling *a = first, *b = second;
  return a->bundle != b->bundle ? compare(a->bundle, b->bundle) : compare(a->place, b->place);
}

static int by_gist_and_order(const void *a, const void *b) {
  int difference = compare(((const Telling *)a)->gist, ((const Telling *)b)->gist);
  return difference ? difference : by_order(a, b);
}

static Tellings tellings_of(Arena *arena, Bundles bundles, Viewer viewer) {
  size_t most = 0;
  for (size_t i = 0; i < bundles.count; i++)
    for (Bytes rest = pack_items(bundles.items[i]); pack_take(&rest).size;) most++;
  Tellings tellings = {arena_array(arena, most, sizeof(Telling))};
  Arena *scratch = arena_new();
  for (uint32_t bundle = 0; bundle < bundles.count; bundle++, arena_reset(scratch)) {
    const Value *events = unpack(scratch, bundles.items[bundle]);
    for (uint32_t place = 0; value_at(events, place); place++)
      if (event_known_to(value_at(events, place), viewer, false))
        tellings.items[tellings.count++] =
            (Telling){gist_of(scratch, value_at(events, place)), bundle, place};
  }
  arena_free(scratch);
  qsort(tellings.items, tellings.count, sizeof(Telling), by_gist_and_order);
  return tellings;
}

// Of several alike, the earliest are paired.
static void drop_pairs(Tellings *was, Tellings *is) {
  size_t i = 0, j = 0, old_count = was->count, new_count = is->count;
  was->count = is->count = 0;
  while (i < old_count || j < new_count) {
    int difference = i == old_count   ? 1
                     : j == new_count ? -1
                                      : compare(was->items[i].gist, is->items[j].gist);
    if (difference < 0) was->items[was->count++] = was->items[i];
    if (difference > 0) is->items[is->count++] = is->items[j];
    i += difference <= 0;
    j += difference >= 0;
  }
}

// A public statement's line only repeats a line of the log.
static bool players_saw(const Value *event) {
  return event_is_line(event) || value_count(get(event, "seen_by")) > 0;
}

static bool worth_telling(const Value *event) {
  return !text_is(get_text(event, "type"), "corrected");
}

static void list_events(Value *list, Bundles bundles, Tellings tellings,
                        bool (*wanted)(const Value *event)) {
  qsort(tellings.items, tellings.count, sizeof(Telling), by_order);
  Arena *scratch = arena_new();
  const Value *events = NULL;
  for (size_t i = 0; i < tellings.count && list->count < MAX_LISTED; i++) {
    const Telling *telling = &tellings.items[i];
    if (i == 0 || telling[-1].bundle != telling->bundle) {
      arena_reset(scratch);
      events = unpack(scratch, bundles.items[telling->bundle]);
    }
    const Value *event = value_at(events, telling->place);
    if (wanted(event)) push(list, event_shown(list->arena, event));
  }
  arena_free(scratch);
}

void preview_events(Value *preview, Bundles old_events, Bundles new_events, Viewer by) {
  Arena *arena = arena_new();
  Tellings was = tellings_of(arena, old_events, by), is = tellings_of(arena, new_events, by);
  drop_pairs(&was, &is);
  list_events(put_list(preview, "events"), new_events, is, worth_telling);
  list_events(put_list(preview, "taken_back"), old_events, was, players_saw);
  arena_free(arena);
}
