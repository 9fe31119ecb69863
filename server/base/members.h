// Searching a map whose members are likely to be asked for in their own order.
#pragma once

#include "vega/text.h"
#include "vega/value.h"

// Starts where the last search ended, which makes comparing two like maps linear.
static inline Member *member_near(const Value *map, const char *key, uint32_t *cursor) {
  uint32_t at = *cursor;
  for (uint32_t tried = 0; tried < map->count; tried++, at++) {
    if (at >= map->count) at = 0;
    if (!text_is(map->members[at].key, key)) continue;
    *cursor = at + 1;
    return &map->members[at];
  }
  return NULL;
}

// A quick yes for most of what two like trees hold. False leaves the question open.
static inline bool plainly_equal(const Value *a, const Value *b) {
  if (a == b) return true;
  if (a->kind != b->kind) return false;
  if (a->kind == VALUE_INT) return a->integer == b->integer;
  return a->kind == VALUE_TEXT && text_is(a->text, b->text);
}
