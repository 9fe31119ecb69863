// F7 The end of a turn.
#include "forum.h"

enum { TURN_COUNTERS = 2, MAX_STEPS = 4, LOYAL_INFANTRY = 2 };

static const int limit_steps[UNIT_KINDS][MAX_STEPS + 1] = {
    [WAR_SUN] = {1},           [DOCK] = {1},      [CARRIER] = {2, 1}, [TANK] = {2, 1},
    [DREADNOUGHT] = {2, 1},    [PDS] = {3, 2, 1}, [MINE] = {3, 2, 1}, [CRUISER] = {4, 3, 2, 1},
    [DESTROYER] = {4, 3, 2, 1}};

static void scrap(Run *run) {
  Game *game = run->game;
  int system = forum_named(run, A_SYSTEM, "system"), planet = forum_named(run, A_PLANET, "planet");
  Stack units = tw_stack_read(get(run->order, "units"), NULL), *from = NULL;
  if (system != NONE && !get(run->order, "planet"))
    from = &game->systems[system].space[run->player];
  if (system == NONE && planet != NONE && game->planets[planet].owner == run->player)
    from = &game->planets[planet].units;
  if (!from || tw_lacks(from, &units) != NONE) {
    forum_fail(run, "units", "not_there", "Name one system or planet where you have those units.");
    return;
  }
  tw_take(from, &units);
  forum_board_leaders(game);
  if (system == NONE) system = game->planets[planet].system;
  forum_tell_lost(run, run->player, "scrapped", &units, system, planet);
}

const Deed forum_scrap = {
    .name = "scrap",
    .rule = "F7",
    .phase = TURN_END,
    .needs = "units",
    .may_have = "system planet",
    .run = scrap,
};

// A step up costs 1 CC, and a step down gives it back.
static void set_fleet_limit(Run *run) {
  Player *player = &run->game->players[run->player];
  int limit = (int)get_int(run->order, "limit", 0), rise = limit - player->fleet_limit;
  if (!rise || !forum_spend_counters(run, most(0, rise))) return;
  tw_gain(&player->counters, most(0, -rise));
  player->fleet_limit = limit;
  put_int(forum_tell(run, "limit_changed"), "limit", limit);
}

static bool offer_fleet_limit(Value *entry, const Game *game, int player) {
  const Player *own = &game->players[player];
  put_int(entry, "min", 1);
  put_int(entry, "max", least(MAX_STAT, own->fleet_limit + own->counters + TURN_COUNTERS));
  return true;
}

const Deed forum_set_fleet_limit = {
    .name = "fleet_limit",
    .rule = "F7",
    .phase = TURN_END,
    .needs = "limit",
    .run = set_fleet_limit,
    .once = true,
    .offer = offer_fleet_limit,
};

// 0 if it can go no higher.
static int next_limit(const Game *game, int player, int unit) {
  int step = limit_steps[unit][forum_of(game)->races[player].raised[unit]];
  int limit = tw_values(game, player, unit).limit;
  return step && limit ? least(limit + step, MAX_STAT) : 0;
}

static void raise_limit(Run *run) {
  int unit = text_index(tw_unit_names, get_text(run->order, "unit"));
  int limit = next_limit(run->game, run->player, unit);
  if (!limit) {
    forum_fail(run, "unit", "beyond_limit", "That limit goes no higher.");
  } else if (forum_spend_counters(run, 1)) {
    run->forum->races[run->player].raised[unit]++;
    run->game->players[run->player].changes[unit].limit = limit;
    Value *event = forum_tell(run, "limit_changed");
    put_text(event, "unit", tw_unit_names[unit]);
    put_int(event, "limit", limit);
  }
}

static bool offer_raise_limit(Value *entry, const Game *game, int player) {
  int limits[UNIT_KINDS];
  EACH_UNIT (unit) limits[unit] = next_limit(game, player, unit);
  return value_count(put(entry, "units", tw_units_value(entry->arena, limits)));
}

const Deed forum_raise_limit = {
    .name = "raise_limit",
    .rule = "F7",
    .phase = TURN_END,
    .needs = "unit",
    .run = raise_limit,
    .offer = offer_raise_limit,
};

void forum_upkeep(Run *run) {
  Game *game = run->game;
  int order[MAX_PLAYERS], count = forum_initiative(game, order);
  // What the trade phase has left open.
  forum_carry_out_all(run, &forum_hire);
  forum_end_offer(game, MERCENARY);
  forum_settle_tie(run);
  for (int i = 0; i < count; i++) {
    tw_gain(&game->players[order[i]].counters, TURN_COUNTERS);
    tw_deal(run->step, ACTION_CARD, order[i]);
  }
  tw_repair_all(game);
  forum_carry_out_all(run, &forum_scrap);
  forum_carry_out_all(run, &forum_set_fleet_limit);
  // What Imperial and War added to the limit ends here.
  EACH_SYSTEM (system, game) {
    EACH_PLAYER (player, game) {
      forum_enforce_limit(run, system, player, game->players[player].fleet_limit);
      forum_after_losses(run, system, player, LOST_OTHERWISE, NONE);
    }
  }
  forum_carry_out_all(run, &forum_raise_limit);
}

static bool revolts(const Game *game, int index) {
  const Planet *planet = &game->planets[index];
  const int *troops = planet->units.count;
  if (planet->owner == NONE || troops[TANK] ||
      troops[INFANTRY] + troops[SHOCK_TROOP] >= LOYAL_INFANTRY)
    return false;
  EACH_ITEM (item, game)
    if (game->items[item].planet == index && game->items[item].open &&
        tw_trait(&game->items[item], "independent", 0))
      return true;
  return false;
}

static void bury(Run *run, int player) {
  Game *game = run->game;
  run->forum->races[player].dead = true;
  tw_tell(run->step, "race_died", player);
  if (run->forum->guild_head == player) run->forum->guild_head = NONE;
  EACH_PLAYER (other, game) forum_end_treaty(run, player, other, "dead", NONE);
  EACH_ITEM (item, game) {
    if (run->forum->captors[item] == player) run->forum->captors[item] = NONE;
    if (tw_holds_item(game, player, item) && game->items[item].kind == MERCENARY)
      forum_release_mercenary(run, item);
  }
  EACH_SYSTEM (system, game) {
    forum_tell_lost(run, player, "dead", &game->systems[system].space[player], system, NONE);
    game->systems[system].space[player] = (Stack){0};
    forum_after_losses(run, system, player, LOST_OTHERWISE, NONE);
  }
}

void forum_begin_turn(Game *game) {
  Forum *forum = forum_of(game);
  game->round++;
  tw_clear_activations(game);
  EACH_PLANET (planet, game) {
    forum->first_owners[planet] = game->planets[planet].owner;
    forum->idle[planet] = forum->spied[planet] = game->planets[planet].exhausted = false;
  }
  EACH_PLAYER (player, game) forum->races[player].silenced = false;
  for (int i = 0; i < MAX_CLOSED; i++) {
    forum->closed_before[i] = forum->closed[i];
    forum->closed[i] = NONE;
  }
  forum->readiness = NONE;
  forum->readiness_moved = false;
  tw_expire_modifiers(game, FOR_ROUND, NONE);
}

void forum_end_turn(Run *run) {
  Game *game = run->game;
  EACH_PLANET (planet, game) {
    if (!revolts(game, planet)) continue;
    put_text(tw_tell(run->step, "revolted", game->planets[planet].owner), "planet",
             game->planets[planet].id);
    forum_take_planet(run, planet, NONE, &(Stack){0}, PLANET_LOST);
  }
  // A race that the GM has given a planet lives again.
  EACH_PLAYER (player, game) {
    if (forum_count_planets(game, player))
      run->forum->races[player].dead = false;
    else if (!run->forum->races[player].dead)
      bury(run, player);
  }
  forum_reward_emperor(run);
  if (!forum_clockwise(game, NONE, (int[MAX_PLAYERS]){0})) tw_end(run->step, NONE);
}
