// UTF-8 text.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "vega/arena.h"

// False if either is NULL, so that an absent field equals nothing.
static inline bool text_is(const char *a, const char *b) {
  return a && b && (a == b || (a[0] == b[0] && strcmp(a, b) == 0));
}

// Well-formed UTF-8 with no NUL byte.
bool text_valid(const char *text, size_t size);
// In code points.
size_t text_length(const char *text);
// Copies what fits, never half a character.
void text_set(char *buffer, size_t capacity, const char *text);
void text_vformat(char *buffer, size_t capacity, const char *format, va_list arguments);
const char *text_base64(Arena *arena, Bytes bytes);
// The place of `text` in a NULL-ended list, or -1.
int text_index(const char *const *list, const char *text);
// Reads "2027-03-13T09:00+01:00" (seconds optional, or Z) as milliseconds since 1970.
bool text_instant(const char *text, int64_t *wall_ms);
