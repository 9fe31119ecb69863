// T1 Units: their values, and stacks of them.
#include "ruleset.h"

// In the order of `tw_stat_names`.
static const Field values_fields[] = {
    {"cost", FIELD_INT, "Resources for `per` units; 0 if it cannot be built.", true,
     .max = MAX_STAT},
    {"per", FIELD_INT, "How many the cost buys.", true, .min = 1, .max = 2},
    {"move", FIELD_INT, "Systems in one move.", true, .max = 9},
    {"combat", FIELD_INT, "The lowest face that hits.", true, .max = D10},
    {"shots", FIELD_INT, "Dice in each round.", true, .max = 6},
    {"armour", FIELD_INT, "1 if it absorbs a hit.", true, .max = 1},
    {"carries", FIELD_INT, "Places in its hold.", true, .max = MAX_STAT},
    {"limit", FIELD_INT, "The most that a player can have; 0 for no limit.", true, .max = MAX_STAT},
    {"barrage", FIELD_INT, "Shots at fighters before a space battle.", true, .max = 6},
    {"range", FIELD_INT, "How many systems away a PDS fires.", true, .max = 1},
    {0}};

// clang-format off
#define UNIT_NAMES(X) \
  X("infantry") X("shock_troop") X("tank") X("carrier") X("fighter") X("destroyer") X("cruiser") \
  X("dreadnought") X("war_sun") X("flagship") X("pds") X("mine") X("dock")
#define NAME(name) name,
#define COUNT(name) {name, FIELD_INT, "How many.", .optional = true, .max = MAX_UNITS},
#define CHANGE(name) {name, FIELD_RECORD, "Its values.", .optional = true, .fields = values_fields},
#define BONUS(name) {name, FIELD_INT, "For this kind.", .optional = true, .min = -D10, .max = D10},
const char *const tw_unit_names[] = {UNIT_NAMES(NAME) NULL};
const Field tw_units_fields[] = {UNIT_NAMES(COUNT) {0}};
const Field tw_changes_fields[] = {UNIT_NAMES(CHANGE) {0}};
const Field tw_modifiers_fields[] = {UNIT_NAMES(BONUS) {0}};

const char *const tw_stat_names[] = {
  "cost", "per", "move", "combat", "shots", "armour", "carries", "limit", "barrage", "range", NULL};

const UnitValues tw_base_units[UNIT_KINDS] = {
  [INFANTRY]    = {{ 1, 2, 0, 8, 1, 0, 0, 0}},
  [SHOCK_TROOP] = {{ 0, 1, 0, 5, 1, 0, 0, 0}},
  [TANK]        = {{ 2, 1, 0, 6, 1, 1, 0, 4}},
  [CARRIER]     = {{ 3, 1, 1, 9, 1, 0, 6, 4}},
  [FIGHTER]     = {{ 1, 2, 0, 9, 1, 0, 0, 0}},
  [DESTROYER]   = {{ 1, 1, 2, 9, 1, 0, 0, 8, 2}},
  [CRUISER]     = {{ 2, 1, 2, 7, 1, 0, 0, 8}},
  [DREADNOUGHT] = {{ 5, 1, 1, 5, 1, 1, 0, 5}},
  [WAR_SUN]     = {{12, 1, 2, 3, 3, 1, 6, 2}},
  [FLAGSHIP]    = {{ 0, 1, 0, 0, 0, 1, 0, 1}},
  [PDS]         = {{ 2, 1, 0, 6, 1, 0, 0, 6}},
  [MINE]        = {{ 2, 1, 0, 9, 1, 0, 0, 6}},
  [DOCK]        = {{ 4, 1, 0, 0, 0, 0, 3, 3}},
};
// clang-format on

UnitValues tw_values(const Game *game, int player, int unit) {
  UnitValues values = game->units[unit];
  for (int stat = 0; player != NONE && stat < UNIT_STATS; stat++) {
    int changed = game->players[player].changes[unit].stat[stat];
    if (changed != UNCHANGED) values.stat[stat] = changed;
  }
  return values;
}

void tw_change_values(UnitValues values[UNIT_KINDS], const Value *changes) {
  FOR_EACH (kind, changes) {
    int unit = kind->key ? text_index(tw_unit_names, kind->key) : NONE;
    for (int stat = 0; unit != NONE && stat < UNIT_STATS; stat++) {
      const Field *field = &values_fields[stat];
      int64_t number = get_int(kind->value, field->name, UNCHANGED);
      if (number != UNCHANGED) values[unit].stat[stat] = within(field->min, number, field->max);
    }
  }
}

void tw_unchange_values(UnitValues values[UNIT_KINDS]) {
  EACH_UNIT (unit)
    for (int stat = 0; stat < UNIT_STATS; stat++) values[unit].stat[stat] = UNCHANGED;
}

Value *tw_values_value(Arena *arena, const UnitValues values[UNIT_KINDS]) {
  Value *map = value_map(arena);
  EACH_UNIT (unit) {
    Value *entry = NULL;
    for (int stat = 0; stat < UNIT_STATS; stat++) {
      if (values[unit].stat[stat] == UNCHANGED) continue;
      if (!entry) entry = put_map(map, tw_unit_names[unit]);
      put_int(entry, tw_stat_names[stat], values[unit].stat[stat]);
    }
  }
  return map;
}

int tw_count(const Stack *stack, bool (*among)(int unit)) {
  int count = 0;
  EACH_UNIT (unit)
    if (stack->count[unit] && (!among || among(unit))) count += stack->count[unit];
  return count;
}

Stack tw_only(const Stack *stack, bool (*among)(int unit)) {
  Stack only = *stack;
  EACH_UNIT (unit)
    if (!among(unit)) only.count[unit] = only.damaged[unit] = 0;
  return only;
}

void tw_add(Stack *to, const Stack *units) {
  EACH_UNIT (unit) {
    to->count[unit] = least(to->count[unit] + units->count[unit], MAX_UNITS);
    to->damaged[unit] = least(to->damaged[unit] + units->damaged[unit], to->count[unit]);
  }
}

Stack tw_take(Stack *from, const Stack *wanted) {
  Stack taken;
  EACH_UNIT (unit) {
    int count = least(wanted->count[unit], from->count[unit]);
    int sound = from->count[unit] - from->damaged[unit];
    int damaged = most(count - sound, least(wanted->damaged[unit], from->damaged[unit]));
    from->count[unit] -= taken.count[unit] = count;
    from->damaged[unit] -= taken.damaged[unit] = least(damaged, count);
  }
  return taken;
}

Stack tw_take_all(Stack *from, bool (*among)(int unit)) {
  Stack all = tw_only(from, among);
  return tw_take(from, &all);
}

void tw_destroy(Stack *stack, int unit, int count) {
  stack->count[unit] = most(stack->count[unit] - count, 0);
  stack->damaged[unit] = most(stack->damaged[unit] - count, 0);
}

int tw_lacks(const Stack *stack, const Stack *wanted) {
  EACH_UNIT (unit)
    if (stack->count[unit] < wanted->count[unit]) return unit;
  return NONE;
}

Stack tw_stack_read(const Value *units, const Value *damaged) {
  Stack stack = {0};
  EACH_UNIT (unit) {
    stack.count[unit] = within(0, get_int(units, tw_unit_names[unit], 0), MAX_UNITS);
    stack.damaged[unit] = within(0, get_int(damaged, tw_unit_names[unit], 0), stack.count[unit]);
  }
  return stack;
}

Value *tw_units_value(Arena *arena, const int counts[UNIT_KINDS]) {
  Value *map = value_map(arena);
  EACH_UNIT (unit)
    if (counts[unit]) put_int(map, tw_unit_names[unit], counts[unit]);
  return map;
}

Value *tw_kinds_value(Arena *arena, bool (*among)(int unit)) {
  Value *names = value_list(arena);
  EACH_UNIT (unit)
    if (among(unit)) push_text(names, tw_unit_names[unit]);
  return names;
}

void tw_put_units(Value *map, const Stack *stack) {
  put(map, "units", tw_units_value(map->arena, stack->count));
}

Value *tw_put_stack(Value *map, const Stack *stack) {
  tw_put_units(map, stack);
  Value *damaged = tw_units_value(map->arena, stack->damaged);
  if (value_count(damaged)) put(map, "damaged", damaged);
  return map;
}

void tw_put_toll(Value *map, const Stack *before, const Stack *after) {
  Stack lost = {0}, damaged = {0};
  EACH_UNIT (unit) {
    lost.count[unit] = before->count[unit] - after->count[unit];
    damaged.count[unit] =
        most(0, after->damaged[unit] - most(0, before->damaged[unit] - lost.count[unit]));
  }
  if (tw_count(&lost, NULL)) put(map, "lost", tw_units_value(map->arena, lost.count));
  if (tw_count(&damaged, NULL)) put(map, "damaged", tw_units_value(map->arena, damaged.count));
}

Value *tw_stack_save(const Saving *saving, const void *at) {
  return tw_count(at, NULL) ? tw_put_stack(value_map(saving->arena), at) : NULL;
}

bool tw_stack_load(const Saving *saving, void *at, const Value *value) {
  (void)saving;
  *(Stack *)at = value ? tw_stack_read(get(value, "units"), get(value, "damaged")) : (Stack){0};
  return !value || tw_count(at, NULL);
}

int tw_price(const Game *game, int player, const Stack *units) {
  int halves = 0;
  EACH_UNIT (unit) {
    UnitValues values = tw_values(game, player, unit);
    halves += units->count[unit] * values.cost * (values.per == 2 ? 1 : 2);
  }
  return (halves + 1) / 2;
}

int tw_on_board(const Game *game, int player, int unit) {
  int count = 0;
  EACH_SYSTEM (system, game) count += game->systems[system].space[player].count[unit];
  EACH_PLANET (planet, game)
    if (game->planets[planet].owner == player) count += game->planets[planet].units.count[unit];
  return count;
}

int tw_room_under_limit(const Game *game, int player, int unit) {
  int limit = tw_values(game, player, unit).limit;
  return limit ? most(limit - tw_on_board(game, player, unit), 0) : MAX_UNITS;
}

void tw_repair_all(Game *game) {
  EACH_UNIT (unit) {
    EACH_PLANET (planet, game) game->planets[planet].units.damaged[unit] = 0;
    EACH_SYSTEM (system, game)
      EACH_PLAYER (player, game) game->systems[system].space[player].damaged[unit] = 0;
  }
}

void tw_restore_values(Game *game) {
  memcpy(game->units, tw_base_units, sizeof game->units);
  game->units[TANK].shots = game->variant->tank_shots;
}
