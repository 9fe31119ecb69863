// Numbered items, filed under headings and there by their type. A page of any choice of these is
// found, and the choice counted, without going through the items.
#pragma once

#include <stdint.h>

#include "vega/arena.h"

typedef struct Catalogue Catalogue;
typedef struct Shelf Shelf;

typedef struct {
  char kind;
  const char *subject, *reader; // either may be NULL
  bool is_private;
} Heading;

Catalogue *catalogue_new(Arena *arena);
// Items come in the order of their numbers. Filing one twice under a heading changes nothing.
void catalogue_file(Catalogue *catalogue, Heading heading, const char *type, uint32_t item);
// Forgets the items from that number on.
void catalogue_cut(Catalogue *catalogue, uint32_t count);

// Headings that share no item.
typedef struct {
  Arena *arena;
  const Shelf **shelves;
  size_t count, capacity;
  int64_t total;
} Choice;

// `types` has commas between them, and is NULL for all.
bool type_among(const char *type, const char *types);
void catalogue_choose(const Catalogue *catalogue, Heading heading, const char *types,
                      Choice *choice);

typedef struct {
  uint32_t *items; // earliest first
  size_t count;
} Items;

// `offset` counts from the latest.
Items choice_page(const Choice *choice, int64_t offset, int64_t limit);
