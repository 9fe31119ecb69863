// The tree that commands, views, patches and saved states are made of. Keys and texts are copied
// into the arena; a Value handed to `put` or `push` is not, and must live as long as its parent.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "vega/arena.h"
#include "vega/problem.h"

typedef enum {
  VALUE_NULL,
  VALUE_BOOL,
  VALUE_INT,
  VALUE_REAL,
  VALUE_TEXT,
  VALUE_LIST,
  VALUE_MAP
} ValueKind;

typedef struct {
  const char *key; // NULL in a list
  Value *value;
} Member;

struct Value {
  ValueKind kind;
  uint32_t count, capacity;
  Arena *arena;
  union {
    bool boolean;
    int64_t integer;
    double real;
    const char *text;
    Member *members;
  };
};

// Visits a list's items or a map's members, as `member->key` and `member->value`. NULL has none.
#define FOR_EACH(member, parent)                                                                   \
  for (const Member *member##_end, *(member) = value_members(parent, &member##_end);               \
       (member) != member##_end; (member)++)

Value *value_null(Arena *arena);
Value *value_bool(Arena *arena, bool boolean);
Value *value_int(Arena *arena, int64_t integer);
Value *value_real(Arena *arena, double real);
Value *value_text(Arena *arena, const char *text);
Value *value_list(Arena *arena);
Value *value_map(Arena *arena);
Value *value_copy(Arena *arena, const Value *value);
// Lasts as long as `arena`: a copy or, from a large arena, the value itself. Its owner must add
// nothing more to that one.
const Value *value_keep(Arena *arena, const Value *value);
// The order of a map's members does not count.
bool value_equal(const Value *a, const Value *b);

// Building. `put` adds a key that the map does not have yet; `value_set` searches first. A NULL
// value or text adds nothing, and neither does a false flag: what does not exist is absent.
Value *put(Value *map, const char *key, Value *value);
void put_int(Value *map, const char *key, int64_t integer);
void put_real(Value *map, const char *key, double real);
void put_bool(Value *map, const char *key, bool boolean);
void put_flag(Value *map, const char *key, bool flag);
void put_text(Value *map, const char *key, const char *text);
Value *put_list(Value *map, const char *key);
Value *put_map(Value *map, const char *key);
Value *push(Value *list, Value *value);
void push_int(Value *list, int64_t integer);
void push_text(Value *list, const char *text);
Value *push_map(Value *list);
void value_set(Value *map, const char *key, Value *value);
void value_remove(Value *map, const char *key);
// The map under `key`, added if it is not there.
Value *value_branch(Value *map, const char *key);

// Reading. NULL, an absent key and a value of another kind all give NULL or the fallback.
Value *get(const Value *map, const char *key);
// Searches on from where `cursor` last stopped: linear, for keys asked in the map's own order.
Value *get_near(const Value *map, const char *key, uint32_t *cursor);
int64_t get_int(const Value *map, const char *key, int64_t fallback);
double get_real(const Value *map, const char *key, double fallback);
bool get_bool(const Value *map, const char *key, bool fallback);
const char *get_text(const Value *map, const char *key);
Value *value_at(const Value *list, size_t index);
// 0 for what is not there, or no integer.
int64_t int_at(const Value *list, size_t index);
bool value_has_text(const Value *list, const char *text);

static inline size_t value_count(const Value *value) {
  return value && value->kind >= VALUE_LIST ? value->count : 0;
}
static inline const Member *value_members(const Value *parent, const Member **end) {
  *end = value_count(parent) ? parent->members + parent->count : NULL;
  return *end ? parent->members : NULL;
}

// Both decoders refuse duplicate keys, NUL bytes, invalid UTF-8 and deeper nesting than this.
enum { VALUE_MAX_DEPTH = 24 };
Value *json_decode(Arena *arena, Bytes bytes, Problem *problem);
Value *pack_decode(Arena *arena, Bytes bytes, Problem *problem);
// A NUL follows the JSON, outside its size.
Bytes json_encode(Arena *arena, const Value *value, bool indented);
Bytes pack_encode(Arena *arena, const Value *value);

// Decodes what this program encoded. NULL if there are no bytes, or they are damaged.
Value *unpack(Arena *arena, Bytes bytes);

// For what is too large to decode at once: the parts of packed bytes, still packed. A part that
// is absent or damaged is empty. `pack_take` takes the next from what `pack_items` gives of a list.
Bytes pack_get(Bytes map, const char *key);
Bytes pack_items(Bytes list);
Bytes pack_take(Bytes *items);
// A map of such parts, or with no `keys` a list. Empty parts are left out; of none it is empty.
Bytes pack_join(Arena *arena, const char *const *keys, const Bytes *parts, size_t count);

// RFC 7386. The difference is NULL if there is none, and may share values with `after`. A patch
// does not keep the order of a map, so nothing saved or shown may depend on it.
Value *patch_diff(Arena *arena, const Value *before, const Value *after);
// Changes `target` in place, copying from `patch`, and returns the result.
Value *patch_apply(Arena *arena, Value *target, const Value *patch);
