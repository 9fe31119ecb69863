#include "vega/text.h"

#include <sodium.h>
#include <stdio.h>
#include <time.h>
#include <utf8proc.h>

static bool continues(char byte) {
  return (byte & 0xC0) == 0x80;
}

// The size of the longest start of `text` that is well formed.
static size_t valid_size(const char *text, size_t size) {
  const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
  size_t at = 0;
  while (at < size && bytes[at]) {
    utf8proc_int32_t point;
    utf8proc_ssize_t width = bytes[at] < 0x80 ? 1 : utf8proc_iterate(bytes + at, size - at, &point);
    if (width < 0) break;
    at += width;
  }
  return at;
}

bool text_valid(const char *text, size_t size) {
  return valid_size(text, size) == size;
}

size_t text_length(const char *text) {
  size_t length = 0;
  for (; *text; text++) length += !continues(*text);
  return length;
}

void text_set(char *buffer, size_t capacity, const char *text) {
  if (!text) text = "";
  size_t size = strnlen(text, capacity - 1);
  while (size > 0 && continues(text[size])) size--;
  memmove(buffer, text, size);
  buffer[size] = '\0';
}

void text_vformat(char *buffer, size_t capacity, const char *format, va_list arguments) {
  vsnprintf(buffer, capacity, format, arguments);
  buffer[valid_size(buffer, strlen(buffer))] = '\0';
}

int text_index(const char *const *list, const char *text) {
  for (int i = 0; list && list[i]; i++)
    if (text_is(list[i], text)) return i;
  return -1;
}

// strptime and timegm between them accept the 31st of February, and make it March.
static bool calendar_seconds(struct tm written, int64_t *seconds) {
  struct tm normal = written;
  *seconds = timegm(&normal);
  return normal.tm_mday == written.tm_mday && written.tm_year >= 70;
}

bool text_instant(const char *text, int64_t *wall_ms) {
  static const char *const formats[] = {"%Y-%m-%dT%H:%M%z", "%Y-%m-%dT%H:%M:%S%z"};
  for (size_t i = 0; i < COUNT_OF(formats); i++) {
    struct tm written = {0};
    const char *rest = strptime(text, formats[i], &written);
    int64_t seconds;
    if (!rest || *rest || !calendar_seconds(written, &seconds)) continue;
    *wall_ms = (seconds - written.tm_gmtoff) * 1000;
    return true;
  }
  return false;
}

const char *text_base64(Arena *arena, Bytes bytes) {
  size_t size = sodium_base64_ENCODED_LEN(bytes.size, sodium_base64_VARIANT_ORIGINAL);
  return sodium_bin2base64(arena_alloc(arena, size), size, bytes.data, bytes.size,
                           sodium_base64_VARIANT_ORIGINAL);
}
