// Saving and loading a game. One table for each struct drives both, and what is blank is left out,
// so that a command's patch holds only what it changed.
#pragma once

#include "vega/value.h"

// In place of an index.
enum { NONE = -1 };

typedef enum {
  NUMBER,    // an int or an int64_t; with a `max`, from `min` to that
  FLAG,      // a bool
  TEXT,      // an array of char
  WORD,      // an int that indexes `words`, or NONE
  REFERENCE, // an int that indexes the game's things of one `kind`, or NONE
  PART,      // a struct with `slots`
  ARRAY,     // an array of `item`: all of it, or as many as the int at `count_offset` says
  TREE,      // a `const Value *` that holds no null, or NULL
  CUSTOM,    // whatever `save` and `load` make of it
} SlotType;

// How the game names its things. `index_of` gives NONE, and `id_of` NULL, where there is none.
typedef struct {
  Arena *arena;
  void *game;
  const char *(*id_of)(const void *game, int kind, int index);
  int (*index_of)(const void *game, int kind, const char *id);
} Saving;

typedef struct Slot Slot;
struct Slot {
  const char *key; // NULL ends a table
  size_t offset, size;
  SlotType type;
  bool required; // a WORD or a REFERENCE that is never NONE
  bool counted;
  int kind;
  int64_t min, max;
  const char *const *words;
  const Slot *slots, *item;
  size_t count_offset;
  Value *(*save)(const Saving *saving, const void *at);
  bool (*load)(const Saving *saving, void *at, const Value *value);
};

// clang-format off
#define SLOT(owner, member, ...) \
  {#member, offsetof(owner, member), sizeof(((owner *)0)->member), __VA_ARGS__}
// SLOT(Race, levels, ARRAY, ITEM(int, NUMBER, .max = 3))
#define ITEM(type, ...) .item = &(const Slot){NULL, 0, sizeof(type), __VA_ARGS__}
#define COUNTED_BY(owner, member) .counted = true, .count_offset = offsetof(owner, member)
// clang-format on

// Adds the struct at `base` to `map`, and returns that.
Value *slots_save(const Saving *saving, const Slot *slots, const void *base, Value *map);
// False for what `slots_save` cannot have written. A table is read in order, so it must come to a
// thing's id before any REFERENCE to it. Trees are copied into the arena.
bool slots_load(const Saving *saving, const Slot *slots, void *base, const Value *map);
