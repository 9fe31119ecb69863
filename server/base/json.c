// Values to and from JSON, through jansson.
#include <jansson.h>
#include <stdlib.h>

#include "vega/text.h"
#include "vega/value.h"

static Value *from_json(Arena *arena, json_t *json, int depth);

static Value *from_array(Arena *arena, json_t *array, int depth) {
  Value *list = value_list(arena);
  for (size_t i = 0; i < json_array_size(array); i++)
    if (!push(list, from_json(arena, json_array_get(array, i), depth))) return NULL;
  return list;
}

static Value *from_object(Arena *arena, json_t *object, int depth) {
  Value *map = value_map(arena);
  for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
    Value *value = from_json(arena, json_object_iter_value(at), depth);
    if (!put(map, json_object_iter_key(at), value)) return NULL;
  }
  return map;
}

// NULL if it nests too deep.
static Value *from_json(Arena *arena, json_t *json, int depth) {
  switch (json_typeof(json)) {
  case JSON_OBJECT: return depth < VALUE_MAX_DEPTH ? from_object(arena, json, depth + 1) : NULL;
  case JSON_ARRAY: return depth < VALUE_MAX_DEPTH ? from_array(arena, json, depth + 1) : NULL;
  case JSON_STRING: return value_text(arena, json_string_value(json));
  case JSON_INTEGER: return value_int(arena, json_integer_value(json));
  case JSON_REAL: return value_real(arena, json_real_value(json));
  case JSON_NULL: return value_null(arena);
  default: return value_bool(arena, json_is_true(json));
  }
}

// Windows editors begin a file with a byte order mark, which RFC 8259 lets a reader ignore.
static Bytes without_mark(Bytes bytes) {
  bool marked = bytes.size >= 3 && memcmp(bytes.data, "\xEF\xBB\xBF", 3) == 0;
  return marked ? (Bytes){bytes.data + 3, bytes.size - 3} : bytes;
}

static json_t *parse(Bytes bytes, Problem *problem) {
  const char *text = bytes.size ? (const char *)bytes.data : "";
  if (!text_valid(text, bytes.size)) {
    problem_set(problem, PROBLEM_INVALID, "JSON must be UTF-8 text, with no NUL byte.");
    return NULL;
  }
  json_error_t error;
  json_t *json = json_loadb(text, bytes.size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
  if (json) return json;
  bool nul = json_error_code(&error) == json_error_null_character;
  problem_set(problem, PROBLEM_INVALID, "The JSON is malformed at line %d, column %d: %s.",
              error.line, error.column, nul ? "a text may not hold a NUL" : error.text);
  return NULL;
}

Value *json_decode(Arena *arena, Bytes bytes, Problem *problem) {
  json_t *json = parse(without_mark(bytes), problem);
  if (!json) return NULL;
  Value *value = from_json(arena, json, 0);
  json_decref(json);
  if (!value)
    problem_set(problem, PROBLEM_INVALID, "The JSON nests more than %d deep.", VALUE_MAX_DEPTH);
  return value;
}

static json_t *to_json(const Value *value) {
  switch (value ? value->kind : VALUE_NULL) {
  case VALUE_NULL: return json_null();
  case VALUE_BOOL: return json_boolean(value->boolean);
  case VALUE_INT: return json_integer(value->integer);
  case VALUE_REAL: return json_real(value->real);
  case VALUE_TEXT: return json_string(value->text);
  default: break;
  }
  json_t *json = value->kind == VALUE_MAP ? json_object() : json_array();
  FOR_EACH (member, value) {
    if (member->key)
      json_object_set_new(json, member->key, to_json(member->value));
    else
      json_array_append_new(json, to_json(member->value));
  }
  return json;
}

Bytes json_encode(Arena *arena, const Value *value, bool indented) {
  json_t *json = to_json(value);
  char *text = json_dumps(json, JSON_ENCODE_ANY | (indented ? JSON_INDENT(2) : JSON_COMPACT));
  const char *copy = arena_text(arena, text ? text : "null");
  free(text);
  json_decref(json);
  return (Bytes){(const unsigned char *)copy, strlen(copy)};
}
