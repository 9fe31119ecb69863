// What a race may order, and what its orders cost and may achieve. It is all worked out from the
// public map and the race's own secrets.
#include "orders.h"

// How many steps of counter-espionage an operation's odds are shown for.
enum { COUNTER_SHOWN = 4 };

static bool may_surprise(const Game *game, int race) {
  return gx_level(&game->races[race], MOBILITY) >= NEEDED_LEVEL;
}

// From every sector that a wave could take.
static Reach reach_after_waves(Arena *arena, const Game *game, int race, Reach reach) {
  Reach waves = may_surprise(game, race) ? gx_doubled(reach) : reach;
  Reach after = {arena_array(arena, game->sector_count, sizeof(Hex)), 0, reach.range};
  EACH_SECTOR (sector, game)
    if (gx_within(waves, game->sectors[sector].hex))
      after.hexes[after.count++] = game->sectors[sector].hex;
  return after;
}

static void put_sector_lists(Value *lists, const Game *game, int race, Reach reach) {
  Value *in_reach = put_list(lists, "reach"), *own = put_list(lists, "own");
  Value *fortify = put_list(lists, "fortify"), *enemy = put_list(lists, "enemy");
  Value *surprise = put_list(lists, "surprise");
  EACH_SECTOR (index, game) {
    const Sector *sector = &game->sectors[index];
    if (sector->owner == race) {
      push_text(own, sector->id);
      if (!sector->fortified) push_text(fortify, sector->id);
      continue;
    }
    if (!gx_within(gx_doubled(reach), sector->hex)) continue;
    if (may_surprise(game, race)) push_text(surprise, sector->id);
    if (!gx_within(reach, sector->hex)) continue;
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
  Reach reach = gx_reach(arena, game, race);
  Value *options = value_map(arena), *prices = put_map(options, "prices");
  put_int(prices, "wave", WAVE_COST);
  put_int(prices, "fortify", FORTIFY_COST);
  put_int(prices, "step", R_STEP);
  Value *in_reach = put_list(options, "in_reach"), *others = put_list(options, "others");
  Value *partners = put_list(options, "partners");
  Reach after_waves = reach_after_waves(arena, game, race, reach);
  EACH_RACE (other, game) {
    if (other == race || gx_is_out(game, other)) continue;
    push_text(others, game->races[other].id);
    if (gx_reaches(reach, game, other)) push_text(in_reach, game->races[other].id);
    if (gx_reaches(after_waves, game, other)) push_text(partners, game->races[other].id);
  }
  put_sector_lists(put_map(options, "sectors"), game, race, reach);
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
