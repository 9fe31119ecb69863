// RFC 7386 merge patches.
#include "members.h"

static void note(Arena *arena, Value **patch, const char *key, Value *change) {
  if (!change) return;
  if (!*patch) *patch = value_map(arena);
  put(*patch, key, change);
}

static Value *diff_maps(Arena *arena, const Value *before, const Value *after) {
  Value *patch = NULL;
  uint32_t cursor = 0, kept = 0;
  FOR_EACH (member, after) {
    const Member *old = member_near(before, member->key, &cursor);
    kept += old != NULL;
    if (old && plainly_equal(old->value, member->value)) continue;
    note(arena, &patch, member->key, patch_diff(arena, old ? old->value : NULL, member->value));
  }
  if (kept == before->count) return patch;
  cursor = 0;
  FOR_EACH (member, before)
    if (!member_near(after, member->key, &cursor))
      note(arena, &patch, member->key, value_null(arena));
  return patch;
}

Value *patch_diff(Arena *arena, const Value *before, const Value *after) {
  if (before == after) return NULL;
  if (!after) return value_null(arena);
  if (before && before->kind == VALUE_MAP && after->kind == VALUE_MAP)
    return diff_maps(arena, before, after);
  return value_equal(before, after) ? NULL : (Value *)after;
}

Value *patch_apply(Arena *arena, Value *target, const Value *patch) {
  if (!patch) return target;
  if (patch->kind != VALUE_MAP) return value_copy(arena, patch);
  if (!target || target->kind != VALUE_MAP) target = value_map(arena);
  uint32_t cursor = 0;
  FOR_EACH (change, patch) {
    Member *member = member_near(target, change->key, &cursor);
    if (change->value->kind == VALUE_NULL)
      value_remove(target, change->key);
    else if (member)
      member->value = patch_apply(arena, member->value, change->value);
    else
      put(target, change->key, patch_apply(arena, NULL, change->value));
  }
  return target;
}
