#include "slots.h"

#include <stdio.h>

#include "vega/text.h"

// A merge patch replaces a list whole, so an array is saved as a map: its items under their index,
// and its length under this key.
static const char count_key[] = "n";
enum { INDEX_SIZE = 12 };

static Value *save_slot(const Saving *saving, const Slot *slot, const char *base);
static bool load_slot(const Saving *saving, const Slot *slot, char *base, const Value *value);

static int capacity(const Slot *array) {
  return (int)(array->size / array->item->size);
}

static Value *text_or_nothing(const Saving *saving, const char *text) {
  return text && *text ? value_text(saving->arena, text) : NULL;
}

// The map is made when it is first needed.
static Value *add(const Saving *saving, Value *map, const char *key, Value *value) {
  if (value && !map) map = value_map(saving->arena);
  if (value) put(map, key, value);
  return map;
}

static Value *save_array(const Saving *saving, const Slot *slot, const char *base) {
  int count = slot->counted ? *(const int *)(base + slot->count_offset) : capacity(slot);
  Value *map = NULL;
  if (slot->counted && count) map = add(saving, map, count_key, value_int(saving->arena, count));
  for (int index = 0; index < count; index++) {
    char key[INDEX_SIZE] = "";
    Value *item = save_slot(saving, slot->item, base + slot->offset + index * slot->item->size);
    if (item) snprintf(key, sizeof key, "%d", index);
    map = add(saving, map, key, item);
  }
  return map;
}

static Value *save_number(const Saving *saving, const Slot *slot, const void *at) {
  int64_t number = slot->size == sizeof(int) ? *(const int *)at : *(const int64_t *)at;
  return number ? value_int(saving->arena, number) : NULL;
}

static Value *save_word(const Saving *saving, const Slot *slot, int index) {
  bool blank = slot->required ? index == 0 : index == NONE;
  return blank ? NULL : value_text(saving->arena, slot->words[index]);
}

// NULL for what is blank: 0, false, NONE, or the first word where there must be one.
static Value *save_slot(const Saving *saving, const Slot *slot, const char *base) {
  const void *at = base + slot->offset;
  switch (slot->type) {
  case NUMBER: return save_number(saving, slot, at);
  case FLAG: return *(const bool *)at ? value_bool(saving->arena, true) : NULL;
  case TEXT: return text_or_nothing(saving, at);
  case WORD: return save_word(saving, slot, *(const int *)at);
  case REFERENCE:
    if (*(const int *)at == NONE) return NULL;
    return text_or_nothing(saving, saving->id_of(saving->game, slot->kind, *(const int *)at));
  case PART: return slots_save(saving, slot->slots, at, NULL);
  case ARRAY: return save_array(saving, slot, base);
  case TREE: return value_copy(saving->arena, *(const Value *const *)at);
  default: return slot->save(saving, at);
  }
}

Value *slots_save(const Saving *saving, const Slot *slots, const void *base, Value *map) {
  for (const Slot *slot = slots; slot->key; slot++)
    map = add(saving, map, slot->key, save_slot(saving, slot, base));
  return map;
}

static bool load_number(const Slot *slot, void *at, int64_t number) {
  bool narrow = slot->size == sizeof(int);
  // Room is left to add and multiply.
  int64_t largest = narrow ? INT32_MAX / 2 : INT64_C(1) << 53;
  if (slot->max ? number < slot->min || number > slot->max
                : number <= -largest || number >= largest)
    return false;
  if (narrow)
    *(int *)at = (int)number;
  else
    *(int64_t *)at = number;
  return true;
}

static bool load_index(const Saving *saving, const Slot *slot, int *index, const char *text) {
  if (!text)
    *index = slot->type == WORD && slot->required ? 0 : NONE;
  else if (slot->type == WORD)
    *index = text_index(slot->words, text);
  else
    *index = saving->index_of(saving->game, slot->kind, text);
  return *index != NONE || (!text && !slot->required);
}

static bool load_array(const Saving *saving, const Slot *slot, char *base, const Value *map) {
  int64_t count = slot->counted ? get_int(map, count_key, 0) : capacity(slot);
  if (count < 0 || count > capacity(slot)) return false;
  if (slot->counted) *(int *)(base + slot->count_offset) = (int)count;
  uint32_t cursor = 0;
  for (int index = 0; index < count; index++) {
    char key[INDEX_SIZE];
    snprintf(key, sizeof key, "%d", index);
    char *item = base + slot->offset + index * slot->item->size;
    if (!load_slot(saving, slot->item, item, get_near(map, key, &cursor))) return false;
  }
  return true;
}

static bool load_slot(const Saving *saving, const Slot *slot, char *base, const Value *value) {
  static const ValueKind kinds[] = {VALUE_INT,  VALUE_BOOL, VALUE_TEXT, VALUE_TEXT,
                                    VALUE_TEXT, VALUE_MAP,  VALUE_MAP};
  if (value && slot->type <= ARRAY && value->kind != kinds[slot->type]) return false;
  void *at = base + slot->offset;
  switch (slot->type) {
  case NUMBER: return load_number(slot, at, value ? value->integer : 0);
  case FLAG: *(bool *)at = value && value->boolean; return true;
  case TEXT:
    text_set(at, slot->size, value ? value->text : "");
    return !value || strlen(value->text) < slot->size;
  case WORD:
  case REFERENCE: return load_index(saving, slot, at, value ? value->text : NULL);
  case PART: return slots_load(saving, slot->slots, at, value);
  case ARRAY: return load_array(saving, slot, base, value);
  case TREE: *(const Value **)at = value_copy(saving->arena, value); return true;
  default: return slot->load(saving, at, value);
  }
}

bool slots_load(const Saving *saving, const Slot *slots, void *base, const Value *map) {
  for (const Slot *slot = slots; slot->key; slot++)
    if (!load_slot(saving, slot, base, get(map, slot->key))) return false;
  return true;
}
