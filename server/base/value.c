#include "vega/value.h"

#include <math.h>

#include "members.h"

// Most keys are literals, which last for ever: they need no copy, and compare by address. The
// linker puts them between these two symbols.
static const char *keep_text(Arena *arena, const char *text) {
  extern const char code_end[] __asm__("etext"), data_start[];
  uintptr_t at = (uintptr_t)text;
  bool literal = at >= (uintptr_t)code_end && at < (uintptr_t)data_start;
  return literal || !text ? text : arena_text(arena, text);
}

static Value *make(Arena *arena, ValueKind kind) {
  Value *value = arena_alloc(arena, sizeof *value);
  value->kind = kind;
  value->arena = arena;
  return value;
}

Value *value_null(Arena *arena) {
  return make(arena, VALUE_NULL);
}

Value *value_bool(Arena *arena, bool boolean) {
  Value *value = make(arena, VALUE_BOOL);
  value->boolean = boolean;
  return value;
}

Value *value_int(Arena *arena, int64_t integer) {
  Value *value = make(arena, VALUE_INT);
  value->integer = integer;
  return value;
}

// 5.0 is 5, as it is to a browser, so that a number has one form whoever wrote it.
Value *value_real(Arena *arena, double real) {
  if (fabs(real) <= 0x1p53 && real == floor(real)) return value_int(arena, (int64_t)real);
  Value *value = make(arena, VALUE_REAL);
  value->real = real;
  return value;
}

Value *value_text(Arena *arena, const char *text) {
  if (!text) return NULL;
  Value *value = make(arena, VALUE_TEXT);
  value->text = keep_text(arena, text);
  return value;
}

Value *value_list(Arena *arena) {
  return make(arena, VALUE_LIST);
}

Value *value_map(Arena *arena) {
  return make(arena, VALUE_MAP);
}

Value *value_copy(Arena *arena, const Value *value) {
  if (!value) return NULL;
  if (value->kind == VALUE_TEXT) return value_text(arena, value->text);
  Value *copy = arena_copy(arena, value, sizeof *value);
  copy->arena = arena;
  if (value->kind < VALUE_LIST) return copy;
  copy->capacity = value->count;
  copy->members = arena_array(arena, value->count, sizeof(Member));
  for (uint32_t i = 0; i < value->count; i++) {
    const Member *member = &value->members[i];
    copy->members[i] = (Member){keep_text(arena, member->key), value_copy(arena, member->value)};
  }
  return copy;
}

const Value *value_keep(Arena *arena, const Value *value) {
  if (!value || !arena_is_large(value->arena)) return value_copy(arena, value);
  arena_keep(arena, value->arena);
  return value;
}

static bool members_equal(const Value *a, const Value *b) {
  if (a->count != b->count) return false;
  uint32_t cursor = 0;
  for (uint32_t i = 0; i < a->count; i++) {
    const Member *ours = &a->members[i];
    const Member *theirs = ours->key ? member_near(b, ours->key, &cursor) : &b->members[i];
    if (!theirs) return false;
    if (!plainly_equal(ours->value, theirs->value) && !value_equal(ours->value, theirs->value))
      return false;
  }
  return true;
}

bool value_equal(const Value *a, const Value *b) {
  if (a == b) return true;
  if (!a || !b || a->kind != b->kind) return false;
  switch (a->kind) {
  case VALUE_NULL: return true;
  case VALUE_BOOL: return a->boolean == b->boolean;
  case VALUE_INT: return a->integer == b->integer;
  case VALUE_REAL: return a->real == b->real;
  case VALUE_TEXT: return text_is(a->text, b->text);
  default: return members_equal(a, b);
  }
}

Value *put(Value *map, const char *key, Value *value) {
  if (!value) return NULL;
  if (map->count == map->capacity) {
    map->capacity = map->capacity ? 2 * map->capacity : 8;
    Member *members = arena_array(map->arena, map->capacity, sizeof *members);
    if (map->count) memcpy(members, map->members, map->count * sizeof *members);
    map->members = members;
  }
  map->members[map->count++] = (Member){keep_text(map->arena, key), value};
  return value;
}

void put_int(Value *map, const char *key, int64_t integer) {
  put(map, key, value_int(map->arena, integer));
}

void put_real(Value *map, const char *key, double real) {
  put(map, key, value_real(map->arena, real));
}

void put_bool(Value *map, const char *key, bool boolean) {
  put(map, key, value_bool(map->arena, boolean));
}

void put_flag(Value *map, const char *key, bool flag) {
  if (flag) put_bool(map, key, true);
}

void put_text(Value *map, const char *key, const char *text) {
  put(map, key, value_text(map->arena, text));
}

Value *put_list(Value *map, const char *key) {
  return put(map, key, value_list(map->arena));
}

Value *put_map(Value *map, const char *key) {
  return put(map, key, value_map(map->arena));
}

Value *push(Value *list, Value *value) {
  return put(list, NULL, value);
}

void push_int(Value *list, int64_t integer) {
  put_int(list, NULL, integer);
}

void push_text(Value *list, const char *text) {
  put_text(list, NULL, text);
}

Value *push_map(Value *list) {
  return put_map(list, NULL);
}

static Member *member_named(const Value *map, const char *key) {
  return map && map->kind == VALUE_MAP ? member_near(map, key, &(uint32_t){0}) : NULL;
}

void value_set(Value *map, const char *key, Value *value) {
  Member *member = member_named(map, key);
  if (member && value)
    member->value = value;
  else
    put(map, key, value);
}

void value_remove(Value *map, const char *key) {
  Member *member = member_named(map, key);
  if (!member) return;
  map->count--;
  memmove(member, member + 1, (map->members + map->count - member) * sizeof *member);
}

Value *value_branch(Value *map, const char *key) {
  Value *branch = get(map, key);
  return branch ? branch : put_map(map, key);
}

Value *get(const Value *map, const char *key) {
  const Member *member = member_named(map, key);
  return member ? member->value : NULL;
}

Value *get_near(const Value *map, const char *key, uint32_t *cursor) {
  const Member *member = map && map->kind == VALUE_MAP ? member_near(map, key, cursor) : NULL;
  return member ? member->value : NULL;
}

int64_t get_int(const Value *map, const char *key, int64_t fallback) {
  const Value *value = get(map, key);
  return value && value->kind == VALUE_INT ? value->integer : fallback;
}

double get_real(const Value *map, const char *key, double fallback) {
  const Value *value = get(map, key);
  if (value && value->kind == VALUE_INT) return (double)value->integer;
  return value && value->kind == VALUE_REAL ? value->real : fallback;
}

bool get_bool(const Value *map, const char *key, bool fallback) {
  const Value *value = get(map, key);
  return value && value->kind == VALUE_BOOL ? value->boolean : fallback;
}

const char *get_text(const Value *map, const char *key) {
  const Value *value = get(map, key);
  return value && value->kind == VALUE_TEXT ? value->text : NULL;
}

Value *value_at(const Value *list, size_t index) {
  return index < value_count(list) ? list->members[index].value : NULL;
}

int64_t int_at(const Value *list, size_t index) {
  const Value *item = value_at(list, index);
  return item && item->kind == VALUE_INT ? item->integer : 0;
}

bool value_has_text(const Value *list, const char *text) {
  FOR_EACH (item, list)
    if (item->value->kind == VALUE_TEXT && text_is(item->value->text, text)) return true;
  return false;
}
