// What a race may order, and what its orders cost and may achieve. It is all worked out from the
// public map and the race's own secrets.
#include "orders.h"

// How many steps of counter-espionage an operation's odds are shown for.
enum { COUNTER_SHOWN = 4 };

static bool may_surprise(const Game *game, int race) {
  return gx_level(&game->races[race], MOBILITY) >= NEEDED_LEVEL;
}

// How far each sector lies from the race's nearest. All its options follow from this one scan.
static int *distances_from(Arena *arena, const Game *game, int race) {
  Reach own = gx_reach(arena, game, race);
  int *distances = arena_array(arena, game->sector_count, sizeof *distances);
  EACH_SECTOR (sector, game) {
    int nearest = INT32_MAX;
    for (int i = 0; i < own.count; i++)
      nearest = gx_min(nearest, hex_distance(own.hexes[i], game->sectors[sector].hex));
    distances[sector] = nearest;
  }
  return distances;
}

static void put_races(Value *list, const Game *game, const bool listed[MAX_RACES]) {
  EACH_RACE (other, game)
    if (listed[other]) push_text(list, game->races[other].id);
}

// G5 A partner is in reach now, or from a sector that a wave could take.
static void put_race_lists(Value *options, const Game *game, int race, const int *distances) {
  int range = gx_level(&game->races[race], MOBILITY);
  int wave_range = may_surprise(game, race) ? 2 * range : range;
  Reach won = {arena_array(options->arena, game->sector_count, sizeof(Hex)), 0, range};
  EACH_SECTOR (index, game)
    if (distances[index] && distances[index] <= wave_range)
      won.hexes[won.count++] = game->sectors[index].hex;
  bool playing[MAX_RACES] = {0}, near[MAX_RACES] = {0}, partner[MAX_RACES] = {0};
  EACH_SECTOR (index, game) {
    int owner = game->sectors[index].owner;
    if (owner == NONE || owner == race) continue;
    playing[owner] = true;
    near[owner] |= distances[index] <= range;
    if (!partner[owner] && distances[index] <= wave_range + range)
      partner[owner] = gx_within(won, game->sectors[index].hex);
  }
  put_races(put_list(options, "in_reach"), game, near);
  put_races(put_list(options, "others"), game, playing);
  put_races(put_list(options, "partners"), game, partner);
}

static void put_sector_lists(Value *lists, const Game *game, int race, const int *distances) {
  Value *in_reach = put_list(lists, "reach"), *own = put_list(lists, "own");
  Value *fortify = put_list(lists, "fortify"), *enemy = put_list(lists, "enemy");
  Value *surprise = put_list(lists, "surprise");
  int range = gx_level(&game->races[race], MOBILITY);
  EACH_SECTOR (index, game) {
    const Sector *sector = &game->sectors[index];
    if (sector->owner == race) {
      push_text(own, sector->id);
      if (!sector->fortified) push_text(fortify, sector->id);
      continue;
    }
    if (distances[index] > 2 * range) continue;
    if (may_surprise(game, race)) push_text(surprise, sector->id);
    if (distances[index] > range) continue;
    push_text(in_reach, sector->id);
    if (sector->owner != NONE) push_text(enemy, sector->id);
  }
}

static void put_operation(Value *shown, const Race *own, const Operation *operation) {
  static const char *const lists[] = {
      [ENEMY_SECTOR] = "enemy", [OWN_SECTOR] = "own", [FAR_SECTOR] = "surprise"};
  if (operation->needs != NONE) {
    put_text(shown, "needs", gx_traits[operation->needs]);
    put_flag(shown, "locked", gx_level(own, operation->needs) < NEEDED_LEVEL);
  }
  put_flag(shown, "target", operation->names_race);
  put_text(shown, "sector", lists[operation->aim]);
  put_flag(shown, "trait", operation->names_trait);
}

Value *gx_show_options(Arena *arena, const Game *game, int race) {
  const Race *own = &game->races[race];
  const int *distances = distances_from(arena, game, race);
  Value *options = value_map(arena), *prices = put_map(options, "prices");
  put_int(prices, "wave", WAVE_COST);
  put_int(prices, "fortify", FORTIFY_COST);
  put_int(prices, "step", R_STEP);
  put_race_lists(options, game, race, distances);
  put_sector_lists(put_map(options, "sectors"), game, race, distances);
  Value *research = put_list(options, "research"), *operations = put_map(options, "operations");
  EACH_TRAIT (trait)
    if (own->technologies[trait] < MAX_TECHNOLOGY) push_text(research, gx_traits[trait]);
  for (int index = 0; index < OPERATIONS; index++)
    put_operation(put_map(operations, gx_operations[index]), own, &gx_operation_table[index]);
  return options;
}

// Odds

static Value *put_odds(Value *line, int strength, int least, int most) {
  Value *odds = put_map(line, "odds");
  put_int(odds, "strength", strength);
  Value *against = put_list(odds, "against");
  for (int defence = least; defence <= most; defence++) {
    Value *one = push_map(against);
    put_int(one, "defence", defence);
    put_real(one, "chance", gx_chance(strength, defence));
  }
  return odds;
}

// Technology is never lost, so what a recon once showed is a floor.
static int least_level(const Race *own, int other, int trait) {
  int64_t seen = get_int(get(own->intelligence[other], "technologies"), gx_traits[trait], 0);
  return 1 + (seen > 0 && seen <= MAX_TECHNOLOGY ? (int)seen : 0);
}

static void put_attack_odds(Value *line, const Game *game, int race, int index, int waves) {
  const Race *own = &game->races[race];
  const Sector *sector = &game->sectors[index];
  int strength = waves * gx_level(own, COMBAT), owner = sector->owner;
  if (sector->militia) put_odds(line, strength, 1, MAX_LEVEL);
  if (owner == NONE) return;
  int combat = gx_max(least_level(own, owner, COMBAT), own->combat_met[owner]);
  bool fortified = value_has_text(get(own->intelligence[owner], "fortified"), sector->id);
  int seat = gx_is_seat(game, index);
  put_odds(line, strength, combat + seat + fortified, MAX_LEVEL + seat + 1);
}

static void put_spy_odds(Value *line, const Race *own, const Order *order) {
  int strength = gx_level(own, ESPIONAGE) * (order->r / R_STEP);
  if (order->other == NONE) {
    put_odds(line, strength, 1, 1);
    return;
  }
  int least = least_level(own, order->other, ESPIONAGE);
  put_flag(put_odds(line, strength, least, least + COUNTER_SHOWN), "or_more", true);
}

static int waves_on(const Plan *plan, int sector) {
  int waves = 0;
  EACH_ORDER (order, plan)
    if (gx_stands(order, EXPAND) && order->sector == sector) waves += order->waves;
  return waves;
}

Value *gx_show_plan(Arena *arena, const Game *game, int race, const Plan *plan) {
  const Race *own = &game->races[race];
  Race studied = *own;
  int defence = gx_level(own, ESPIONAGE);
  Value *shown = value_map(arena), *lines = put_list(shown, "lines");
  EACH_ORDER (order, plan) {
    Value *line = push_map(lines);
    put_int(line, "cost", order->cost);
    put_text(line, "refused", order->refused);
    if (gx_stands(order, EXPAND))
      put_attack_odds(line, game, race, order->sector, waves_on(plan, order->sector));
    if (gx_stands(order, SPY)) put_spy_odds(line, own, order);
    if (gx_stands(order, COUNTER)) put_int(line, "defence", defence += order->r / R_STEP);
    if (!gx_stands(order, STUDY)) continue;
    int points = order->r / R_STEP * gx_rate(own, RESEARCH);
    studied.research[order->trait] += points;
    gx_advance(&studied.technologies[order->trait], &studied.research[order->trait]);
    put_int(line, "points", points);
    put_int(line, "level", studied.technologies[order->trait]);
  }
  put_int(shown, "cost", plan->cost);
  put_int(shown, "left", own->r - plan->cost);
  put_int(shown, "waves", plan->waves);
  put_int(shown, "waves_left", gx_rate(own, GROWTH) - plan->waves);
  put_int(shown, "trade", plan->trade);
  return shown;
}
