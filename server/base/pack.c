// Values to and from MessagePack, through msgpack-c.
#include <math.h>
#include <msgpack.h>
#include <stdlib.h>

#include "vega/text.h"
#include "vega/value.h"

// What follows the tags from 0xC0 to 0xDF: a count `width` bytes wide, then `fixed` bytes, then
// for each of the count either one byte or so many `items`.
// clang-format off
static const struct {
  unsigned char width, fixed, items;
} layouts[32] = {
    [0x04] = {1}, {2}, {4}, {1, 1}, {2, 1}, {4, 1},                          // bin, ext
    [0x0A] = {0, 4}, {0, 8},                                                 // float
    [0x0C] = {0, 1}, {0, 2}, {0, 4}, {0, 8}, {0, 1}, {0, 2}, {0, 4}, {0, 8}, // uint, int
    [0x14] = {0, 2}, {0, 3}, {0, 5}, {0, 9}, {0, 17},                        // fixext
    [0x19] = {1}, {2}, {4},                                                  // str
    [0x1C] = {2, 0, 1}, {4, 0, 1}, {2, 0, 2}, {4, 0, 2},                     // array, map
};
// clang-format on

// Steps over one tag and its payload, and returns how many items it says will follow.
static uint64_t skip_item(Bytes bytes, uint64_t *at) {
  unsigned tag = bytes.data[(*at)++];
  if (tag < 0x80 || tag >= 0xE0) return 0;
  if (tag < 0x90) return 2 * (tag & 0x0F);
  if (tag < 0xA0) return tag & 0x0F;
  if (tag < 0xC0) {
    *at += tag & 0x1F;
    return 0;
  }
  uint64_t count = 0;
  for (int i = 0; i < layouts[tag & 0x1F].width; i++, ++*at)
    count = count << 8 | (*at < bytes.size ? bytes.data[*at] : 0);
  unsigned items = layouts[tag & 0x1F].items;
  *at += layouts[tag & 0x1F].fixed + (items ? 0 : count);
  return items * count;
}

Bytes pack_take(Bytes *items) {
  uint64_t at = 0, owed = 1;
  while (owed > 0 && at + owed <= items->size) owed += skip_item(*items, &at) - 1;
  if (owed > 0 || at > items->size) return *items = (Bytes){0};
  Bytes first = {items->data, at};
  *items = (Bytes){items->data + at, items->size - at};
  return first;
}

// A map's items are its keys and values by turns.
Bytes pack_items(Bytes list) {
  uint64_t at = 0;
  if (!list.size || !skip_item(list, &at) || at > list.size) return (Bytes){0};
  return (Bytes){list.data + at, list.size - at};
}

// The key must be short enough for its tag to hold its size.
Bytes pack_get(Bytes map, const char *key) {
  size_t size = strlen(key);
  for (Bytes items = pack_items(map); items.size;) {
    Bytes name = pack_take(&items), value = pack_take(&items);
    if (name.size == 1 + size && name.data[0] == 0xA0 + size && !memcmp(name.data + 1, key, size))
      return value;
  }
  return (Bytes){0};
}

// msgpack-c reserves room for as many items as a message claims, so claims are checked first.
static bool holds_one_value(Bytes bytes) {
  return pack_take(&bytes).size && !bytes.size;
}

typedef struct {
  Arena *arena;
  const char *fault;
} Reader;

static void *fail(Reader *reader, const char *fault) {
  if (!reader->fault) reader->fault = fault;
  return NULL;
}

static const char *read_text(Reader *reader, const msgpack_object *object) {
  if (object->type != MSGPACK_OBJECT_STR) return fail(reader, "a key that is not text");
  msgpack_object_str text = object->via.str;
  if (!text_valid(text.ptr, text.size)) return fail(reader, "a NUL byte or invalid UTF-8");
  return arena_slice(reader->arena, text.ptr, text.size);
}

static int by_key(const void *a, const void *b) {
  return strcmp(((const Member *)a)->key, ((const Member *)b)->key);
}

static bool repeats_a_key(const Value *map) {
  enum { WORTH_SORTING = 16 };
  const Member *members = map->members;
  uint32_t reach = map->count;
  if (map->count > WORTH_SORTING) {
    Member *sorted = arena_copy(map->arena, members, map->count * sizeof *members);
    qsort(sorted, map->count, sizeof *sorted, by_key);
    members = sorted;
    reach = 1;
  }
  for (uint32_t i = 1; i < map->count; i++)
    for (uint32_t back = 1; back <= i && back <= reach; back++)
      if (text_is(members[i].key, members[i - back].key)) return true;
  return false;
}

static Value *read_value(Reader *reader, const msgpack_object *object, int depth);

static Value *read_members(Reader *reader, const msgpack_object *object, int depth) {
  if (depth > VALUE_MAX_DEPTH) return fail(reader, "too many levels of nesting");
  bool keyed = object->type == MSGPACK_OBJECT_MAP;
  Value *parent = keyed ? value_map(reader->arena) : value_list(reader->arena);
  parent->count = parent->capacity = keyed ? object->via.map.size : object->via.array.size;
  parent->members = arena_array(reader->arena, parent->count, sizeof(Member));
  for (uint32_t i = 0; i < parent->count; i++) {
    const msgpack_object *item = keyed ? &object->via.map.ptr[i].val : &object->via.array.ptr[i];
    parent->members[i].key = keyed ? read_text(reader, &object->via.map.ptr[i].key) : NULL;
    parent->members[i].value = read_value(reader, item, depth);
    if (reader->fault) return NULL;
  }
  return keyed && repeats_a_key(parent) ? fail(reader, "a duplicate key") : parent;
}

static Value *read_value(Reader *reader, const msgpack_object *object, int depth) {
  Arena *arena = reader->arena;
  switch (object->type) {
  case MSGPACK_OBJECT_NIL: return value_null(arena);
  case MSGPACK_OBJECT_BOOLEAN: return value_bool(arena, object->via.boolean);
  case MSGPACK_OBJECT_NEGATIVE_INTEGER: return value_int(arena, object->via.i64);
  case MSGPACK_OBJECT_POSITIVE_INTEGER:
    if (object->via.u64 > INT64_MAX) return fail(reader, "too large an integer");
    return value_int(arena, object->via.i64);
  case MSGPACK_OBJECT_FLOAT32:
  case MSGPACK_OBJECT_FLOAT64:
    if (!isfinite(object->via.f64)) return fail(reader, "a number that is not finite");
    return value_real(arena, object->via.f64);
  case MSGPACK_OBJECT_STR:
    return arena_copy(arena,
                      &(Value){VALUE_TEXT, .arena = arena, .text = read_text(reader, object)},
                      sizeof(Value));
  case MSGPACK_OBJECT_ARRAY:
  case MSGPACK_OBJECT_MAP: return read_members(reader, object, depth + 1);
  default: return fail(reader, "binary data or an extension");
  }
}

Value *pack_decode(Arena *arena, Bytes bytes, Problem *problem) {
  Reader reader = {arena};
  Value *value = NULL;
  msgpack_unpacked unpacked;
  msgpack_unpacked_init(&unpacked);
  if (!holds_one_value(bytes))
    fail(&reader, "less or more than one whole value");
  else if (msgpack_unpack_next(&unpacked, (const char *)bytes.data, bytes.size, NULL) !=
           MSGPACK_UNPACK_SUCCESS)
    fail(&reader, "an unknown tag or too many levels of nesting");
  else
    value = read_value(&reader, &unpacked.data, 0);
  msgpack_unpacked_destroy(&unpacked);
  if (!reader.fault) return value;
  problem_set(problem, PROBLEM_INVALID, "The MessagePack holds %s.", reader.fault);
  return NULL;
}

Value *unpack(Arena *arena, Bytes bytes) {
  Problem ignored;
  return bytes.size ? pack_decode(arena, bytes, &ignored) : NULL;
}

static void write_text(msgpack_packer *packer, const char *text) {
  msgpack_pack_str_with_body(packer, text, strlen(text));
}

static void write_value(msgpack_packer *packer, const Value *value) {
  switch (value ? value->kind : VALUE_NULL) {
  case VALUE_NULL: msgpack_pack_nil(packer); break;
  case VALUE_BOOL: (value->boolean ? msgpack_pack_true : msgpack_pack_false)(packer); break;
  case VALUE_INT: msgpack_pack_int64(packer, value->integer); break;
  case VALUE_REAL: msgpack_pack_double(packer, value->real); break;
  case VALUE_TEXT: write_text(packer, value->text); break;
  case VALUE_LIST: msgpack_pack_array(packer, value->count); break;
  case VALUE_MAP: msgpack_pack_map(packer, value->count); break;
  }
  FOR_EACH (member, value) {
    if (member->key) write_text(packer, member->key);
    write_value(packer, member->value);
  }
}

Bytes pack_encode(Arena *arena, const Value *value) {
  msgpack_sbuffer buffer;
  msgpack_packer packer;
  msgpack_sbuffer_init(&buffer);
  msgpack_packer_init(&packer, &buffer, msgpack_sbuffer_write);
  write_value(&packer, value);
  Bytes bytes = {arena_copy(arena, buffer.data, buffer.size), buffer.size};
  msgpack_sbuffer_destroy(&buffer);
  return bytes;
}

static int write_on(void *end, const char *data, size_t size) {
  *(unsigned char **)end = mempcpy(*(unsigned char **)end, data, size);
  return 0;
}

Bytes pack_join(Arena *arena, const char *const *keys, const Bytes *parts, size_t count) {
  enum { LONGEST_TAG = 5 };
  size_t present = 0, size = LONGEST_TAG;
  for (size_t i = 0; i < count; i++) {
    present += parts[i].size > 0;
    size += parts[i].size + (keys ? LONGEST_TAG + strlen(keys[i]) : 0);
  }
  if (!present) return (Bytes){0};
  unsigned char *start = arena_alloc(arena, size), *end = start;
  msgpack_packer packer = {&end, write_on};
  (keys ? msgpack_pack_map : msgpack_pack_array)(&packer, present);
  for (size_t i = 0; i < count; i++) {
    if (!parts[i].size) continue;
    if (keys) write_text(&packer, keys[i]);
    end = mempcpy(end, parts[i].data, parts[i].size);
  }
  return (Bytes){start, end - start};
}
