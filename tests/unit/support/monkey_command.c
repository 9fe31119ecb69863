// Values that fit a table of fields: mostly likely ones, and now and then the extremes.
#include "../../../server/engine/correction.h"
#include "monkey.h"

static Value *any_value(Monkey *monkey, const Field *field);

static uint32_t below(Monkey *monkey, size_t bound) {
  return dice_below(monkey->dice, (uint32_t)bound);
}

static int64_t likely_int(Monkey *monkey, const char *name) {
  if (text_is(name, "seq") || text_is(name, "if_seq"))
    return (int64_t)monkey->count - 1 - below(monkey, below(monkey, 2) ? 4 : monkey->count);
  if (text_is(name, "at_ms") && below(monkey, 3) == 0)
    return state_now_ms(monkey->state, monkey->wall_ms) + below(monkey, 3600000);
  if (name && strstr(name, "_ms"))
    return state_now_ms(monkey->state, monkey->wall_ms) / 16 * below(monkey, 17);
  return text_is(name, "seconds") ? below(monkey, 7200) : (int64_t)below(monkey, 14) - 2;
}

static int64_t any_int(Monkey *monkey, const Field *field) {
  if (below(monkey, 40) == 0) return below(monkey, 2) ? field->max : field->min;
  int64_t number = likely_int(monkey, field->name);
  return number < field->min ? field->min : number > field->max ? field->max : number;
}

static const char *any_choice(Monkey *monkey, const char *const *choices) {
  size_t count = 0;
  while (choices[count]) count++;
  return choices[below(monkey, count)];
}

// Things are listed by id in the view. Few are drawn, so that commands meet each other's effects.
static const char *any_id(Monkey *monkey, const Field *field) {
  static const char *const new_ids[] = {"new", "newer", "space", NULL};
  if (field->choices && below(monkey, 4) == 0) return any_choice(monkey, field->choices);
  const State *state = monkey->state;
  const Value *view = state_view(monkey->scratch, state, monkey->wall_ms, (Viewer){ROLE_REFEREE});
  if (!field->of) {
    // A `message` is one of the view's `messages`.
    const Value *all =
        get(view, arena_format(monkey->scratch, "%ss", field->name ? field->name : ""));
    const char *id = value_count(all) ? all->members[below(monkey, all->count)].key : NULL;
    return id && below(monkey, 2) ? id : any_choice(monkey, new_ids);
  }
  Value *ids = value_list(monkey->scratch);
  FOR_EACH (part, view)
    FOR_EACH (thing, part->value)
      if (thing->key && state->rules->exists(state->game, field->of, thing->key))
        push_text(ids, thing->key);
  return ids->count ? value_at(ids, below(monkey, ids->count))->text : "none";
}

static Value *any_list(Monkey *monkey, const Field *field) {
  Value *list = value_list(monkey->scratch);
  for (int64_t left = field->min + below(monkey, 3); left > 0 && list->count < field->max; left--)
    push(list, any_value(monkey, field->item));
  return list;
}

static Value *any_map(Monkey *monkey, const Field *field) {
  Value *map = value_map(monkey->scratch);
  for (uint32_t left = below(monkey, 4); left > 0; left--)
    value_set(map, any_id(monkey, field), any_value(monkey, field->item));
  return map;
}

// A command inside a correction: one that was given before, or a new one.
static Value *inner_command(Monkey *monkey, const Field *field) {
  if (!field->name) return monkey_command(monkey, correction_commands[below(monkey, 4)]);
  if (below(monkey, 2))
    return unpack(monkey->scratch, monkey->rows[below(monkey, monkey->count)].command);
  return monkey_command(monkey, NULL);
}

static Value *any_value(Monkey *monkey, const Field *field) {
  Arena *arena = monkey->scratch;
  switch (field->type) {
  case FIELD_BOOL: return value_bool(arena, below(monkey, 4) > 0);
  case FIELD_INT: return value_int(arena, any_int(monkey, field));
  case FIELD_REAL: return value_real(arena, (double)field->min + below(monkey, 100) / 100.0);
  case FIELD_TEXT: return value_text(arena, "Épée <b>");
  case FIELD_CHOICE: return value_text(arena, any_choice(monkey, field->choices));
  case FIELD_ID: return value_text(arena, any_id(monkey, field));
  case FIELD_INSTANT:
    return value_text(arena, arena_format(arena, "1970-01-01T%02u:00Z", below(monkey, 24)));
  case FIELD_COLOUR: return value_text(arena, arena_format(arena, "#e6553%x", below(monkey, 16)));
  case FIELD_LIST: return any_list(monkey, field);
  case FIELD_MAP: return any_map(monkey, field);
  case FIELD_RECORD: break;
  }
  return field->fields ? monkey_record(monkey, field->fields) : inner_command(monkey, field);
}

Value *monkey_record(Monkey *monkey, const Field *fields) {
  Value *record = value_map(monkey->scratch);
  for (const Field *field = fields; field && field->name; field++)
    if (!field->optional || below(monkey, text_is(field->name, "part") ? 12 : 3) == 0)
      put(record, field->name, any_value(monkey, field));
  return record;
}

// With nothing `declared`, any command but a correction.
Value *monkey_command(Monkey *monkey, const Command *declared) {
  const Ruleset *rules = monkey->state->rules;
  size_t count = 0;
  while (command_at(rules, count) != correction_commands[0]) count++;
  if (!declared) declared = command_at(rules, below(monkey, count));
  Value *command = monkey_record(monkey, declared->fields);
  put_text(command, "type", declared->name);
  return command;
}
