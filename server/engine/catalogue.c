#include "catalogue.h"

#include <stdlib.h>
#include <sys/queue.h>

#include "vega/text.h"

// The items of one type under one heading.
struct Shelf {
  Shelf *other; // of the same heading
  LIST_ENTRY(Shelf) by_use;
  const char *type;
  uint32_t *items;
  size_t capacity;
  uint32_t count;
  uint32_t bound; // above its items, and no higher than that of a shelf used later
};

typedef struct Drawer Drawer;
struct Drawer {
  Drawer *children[4];
  Heading heading;
  Shelf *shelves;
};

// The drawers are a hash trie, which grows in an arena without ever moving.
struct Catalogue {
  Arena *arena;
  Drawer *root;
  LIST_HEAD(, Shelf) used; // the latest first
};

Catalogue *catalogue_new(Arena *arena) {
  return arena_copy(arena, &(Catalogue){arena}, sizeof(Catalogue));
}

// FNV-1a, with the text's end.
static uint64_t hash_on(uint64_t hash, const char *text) {
  do hash = (hash ^ (unsigned char)*text) * 0x100000001B3;
  while (*text++);
  return hash;
}

static Heading whole(Heading heading) {
  if (!heading.subject) heading.subject = "";
  if (!heading.reader) heading.reader = "";
  return heading;
}

static bool same_heading(Heading a, Heading b) {
  return a.kind == b.kind && a.is_private == b.is_private && text_is(a.subject, b.subject) &&
         text_is(a.reader, b.reader);
}

// Where the heading's drawer is, or would be.
static Drawer **place_of(Drawer **place, Heading heading) {
  uint64_t hash =
      hash_on(hash_on(0xCBF29CE484222325 ^ heading.kind, heading.subject), heading.reader);
  for (hash *= 0x9E3779B97F4A7C15; *place && !same_heading((*place)->heading, heading); hash <<= 2)
    place = &(*place)->children[hash >> 62];
  return place;
}

static Shelf *shelf_for(Catalogue *catalogue, Heading heading, const char *type) {
  Arena *arena = catalogue->arena;
  Drawer **drawer = place_of(&catalogue->root, heading);
  if (!*drawer) {
    *drawer = arena_alloc(arena, sizeof **drawer);
    heading.subject = arena_text(arena, heading.subject);
    heading.reader = arena_text(arena, heading.reader);
    (*drawer)->heading = heading;
  }
  Shelf **shelf = &(*drawer)->shelves;
  while (*shelf && !text_is((*shelf)->type, type)) shelf = &(*shelf)->other;
  if (*shelf) return *shelf;
  *shelf = arena_copy(arena, &(Shelf){.type = arena_text(arena, type)}, sizeof **shelf);
  LIST_INSERT_HEAD(&catalogue->used, *shelf, by_use);
  return *shelf;
}

void catalogue_file(Catalogue *catalogue, Heading heading, const char *type, uint32_t item) {
  Shelf *shelf = shelf_for(catalogue, whole(heading), type ? type : "");
  if (shelf->count && shelf->items[shelf->count - 1] == item) return;
  shelf->items =
      arena_extend(catalogue->arena, shelf->items, shelf->count, &shelf->capacity, sizeof item);
  shelf->items[shelf->count++] = item;
  shelf->bound = item + 1;
  LIST_REMOVE(shelf, by_use);
  LIST_INSERT_HEAD(&catalogue->used, shelf, by_use);
}

// How many of its items are below that number.
static uint32_t count_below(const Shelf *shelf, uint32_t number) {
  uint32_t low = 0, high = shelf->count;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if (shelf->items[middle] < number)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void catalogue_cut(Catalogue *catalogue, uint32_t count) {
  Shelf *shelf = LIST_FIRST(&catalogue->used);
  for (; shelf && shelf->bound > count; shelf = LIST_NEXT(shelf, by_use)) {
    shelf->count = count_below(shelf, count);
    shelf->bound = count;
  }
}

bool type_among(const char *type, const char *types) {
  if (!types) return true;
  for (size_t size; type && *types; types += size + (types[size] == ',')) {
    size = strcspn(types, ",");
    if (size == strlen(type) && strncmp(types, type, size) == 0) return true;
  }
  return false;
}

void catalogue_choose(const Catalogue *catalogue, Heading heading, const char *types,
                      Choice *choice) {
  Drawer *root = catalogue->root;
  const Drawer *drawer = *place_of(&root, whole(heading));
  for (const Shelf *shelf = drawer ? drawer->shelves : NULL; shelf; shelf = shelf->other) {
    if (!shelf->count || !type_among(shelf->type, types)) continue;
    choice->shelves = arena_extend(choice->arena, choice->shelves, choice->count, &choice->capacity,
                                   sizeof(Shelf *));
    choice->shelves[choice->count++] = shelf;
    choice->total += shelf->count;
  }
}

// The lowest number below which `wanted` of the chosen items lie.
static uint32_t number_after(const Choice *choice, int64_t wanted) {
  uint32_t low = 0, high = 0;
  for (size_t i = 0; i < choice->count; i++)
    if (choice->shelves[i]->bound > high) high = choice->shelves[i]->bound;
  if (wanted == choice->total) return high;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    int64_t below = 0;
    for (size_t i = 0; i < choice->count; i++) below += count_below(choice->shelves[i], middle);
    if (below < wanted)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static int by_number(const void *first, const void *second) {
  uint32_t a = *(const uint32_t *)first, b = *(const uint32_t *)second;
  return (a > b) - (a < b);
}

Items choice_page(const Choice *choice, int64_t offset, int64_t limit) {
  int64_t end = choice->total - offset, start = end > limit ? end - limit : 0;
  if (end <= start) return (Items){0};
  uint32_t from = number_after(choice, start), to = number_after(choice, end);
  Items page = {arena_array(choice->arena, end - start, sizeof *page.items)};
  for (size_t i = 0; i < choice->count; i++) {
    const Shelf *shelf = choice->shelves[i];
    for (uint32_t at = count_below(shelf, from); at < shelf->count && shelf->items[at] < to; at++)
      page.items[page.count++] = shelf->items[at];
  }
  qsort(page.items, page.count, sizeof *page.items, by_number);
  return page;
}
