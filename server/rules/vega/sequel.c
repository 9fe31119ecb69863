// The file of the next campaign: the last one's, with what referees changed in play and without
// what the players won. A view calls each member as the file does, so two views tell those changes.
#include "rules.h"

// Play changes these, and the next campaign starts as this one did.
static const char *const passing[] = {"owner", "at", "truce", "player_orders", NULL};

static const Field *field_named(const Field *fields, const char *name) {
  while (fields->name && !text_is(fields->name, name)) fields++;
  return fields->name ? fields : NULL;
}

static Value *whole_view(Arena *arena, const Game *game) {
  Value *view = value_map(arena);
  vega_show_public(view, game, (Moment){.finished = true, .disclosed = true});
  return view;
}

static void follow_changes(Value *record, const Field *fields, const Value *then,
                           const Value *now) {
  Arena *arena = record->arena;
  Value *lasting = value_map(arena);
  FOR_EACH (change, patch_diff(arena, then ?: value_map(arena), now))
    if (field_named(fields, change->key) && text_index(passing, change->key) < 0)
      put(lasting, change->key, change->value);
  patch_apply(arena, record, lasting);
}

static Value *filed_as(Arena *arena, const Value *list, const char *id) {
  FOR_EACH (item, list)
    if (text_is(get_text(item->value, "id"), id)) return item->value;
  Value *record = value_map(arena);
  put_text(record, "id", id);
  return record;
}

static void follow_list(Value *file, const char *name, const Value *then, const Value *now) {
  const Field *fields = field_named(vega_file, name)->item->fields;
  Value *list = value_list(file->arena);
  FOR_EACH (thing, get(now, name)) {
    if (get(thing->value, "retired")) continue;
    Value *record = push(list, filed_as(file->arena, get(file, name), thing->key));
    const char *side = get_text(record, "alliance");
    // Its starting zone is its former alliance's.
    if (side && !text_is(side, get_text(thing->value, "alliance"))) value_remove(record, "at");
    follow_changes(record, fields, get(get(then, name), thing->key), thing->value);
  }
  if (get(now, name))
    value_set(file, name, list);
  else
    value_remove(file, name);
}

void vega_sequel(Value *file, const void *first, const void *game) {
  const Value *then = whole_view(file->arena, first), *now = whole_view(file->arena, game);
  for (int kind = 0; kind < KINDS; kind++) follow_list(file, kind_lists[kind], then, now);
  follow_list(file, "columns", then, now);
  Value *settings = value_branch(file, "settings");
  follow_changes(settings, field_named(vega_file, "settings")->fields, get(then, "settings"),
                 get(now, "settings"));
  if (get(settings, "season")) value_remove(get(settings, "season"), "deadlines");
  value_remove(file, "objectives");
}
