// The bots' fleets: they make for planets that they can take, and gather for the final battle.
#include "bot.h"

// How much a fleet would like to go there.
static int appeal(const Bot *bot, int system, int ships, int troops) {
  const Game *game = bot->game;
  int enemy = forum_enemy_fleet(game, system, bot->player);
  if (enemy != NONE && forum_ships(game, system, enemy) + 1 >= ships) return 0;
  if (ships + forum_ships(game, system, bot->player) > game->players[bot->player].fleet_limit)
    return 0;
  int worth = 1 + (int)dice_below(bot->dice, 3);
  if (game->systems[system].face_down) return worth + 3;
  EACH_PLANET_IN (index, game, system) {
    const Planet *planet = &game->planets[index];
    if (planet->owner != bot->player && troops > tw_count(&planet->units, is_troop))
      worth += 2 + planet->resources + planet->influence;
  }
  return worth;
}

static int load_troops(const Bot *bot, int from, Stack *units, Value *fleet) {
  int room = tw_holds(bot->game, bot->player, units), troops = units->count[INFANTRY];
  units->count[FIGHTER] = least(units->count[FIGHTER], most(0, room - troops));
  room -= tw_count(units, is_cargo);
  Value *loads = put_list(fleet, "load");
  EACH_PLANET_IN (index, bot->game, from) {
    const Planet *planet = &bot->game->planets[index];
    Stack taken = {.count[INFANTRY] = least(room, planet->units.count[INFANTRY] - 1)};
    if (planet->owner != bot->player || taken.count[INFANTRY] <= 0) continue;
    Value *load = push_map(loads);
    put_text(load, "planet", planet->id);
    tw_put_units(load, &taken);
    room -= taken.count[INFANTRY];
    troops += taken.count[INFANTRY];
  }
  return troops;
}

static void land_troops(const Bot *bot, int target, int troops, Value *activation) {
  Value *landings = put_list(activation, "land");
  const char *planets[MAX_PLANETS] = {0};
  int count = bot->game->systems[target].face_down;
  EACH_PLANET_IN (planet, bot->game, target)
    if (!bot->game->systems[target].face_down && bot->game->planets[planet].owner != bot->player)
      planets[count++] = bot->game->planets[planet].id;
  for (int i = 0; i < count && i < troops; i++) {
    Value *landing = push_map(landings);
    put_text(landing, "planet", planets[i]);
    tw_put_units(landing, &(Stack){.count[INFANTRY] = troops / count + (i < troops % count)});
  }
}

static void move_fleet(Bot *bot, int from) {
  const Game *game = bot->game;
  Stack units = game->systems[from].space[bot->player];
  Value *fleet = value_map(bot->orders->arena);
  units.count[MINE] = 0;
  int ships = tw_count(&units, is_ship), troops = load_troops(bot, from, &units, fleet);
  // A fleet at a dock moves in any case, to make room for new ships.
  int best = NONE, best_worth = ships + 1 < game->players[bot->player].fleet_limit ? 3 : 0;
  if (from != game->players[bot->player].home) best_worth = 3;
  EACH_SYSTEM (target, game) {
    const Value *sources =
        get(forum_bot_offered(bot, "activate", "systems"), game->systems[target].id);
    Stack able = tw_stack_read(get(sources, game->systems[from].id), NULL);
    if (target == from || bot->moved[target] || tw_count(&able, NULL) < ships) continue;
    int worth = appeal(bot, target, ships, troops);
    if (worth <= best_worth) continue;
    best = target;
    best_worth = worth;
  }
  if (best == NONE) return;
  bot->moved[best] = true;
  Value *activation = forum_bot_order(bot, "activate");
  tw_put_id(activation, "system", game, A_SYSTEM, best);
  tw_put_id(push(put_list(activation, "fleets"), fleet), "from", game, A_SYSTEM, from);
  tw_put_units(fleet, &units);
  put_flag(fleet, "readiness", forum_readiness(game, bot->player, from));
  land_troops(bot, best, troops, activation);
}

void forum_bot_move(Bot *bot) {
  int spare = most(1, bot->game->players[bot->player].counters - 1);
  EACH_SYSTEM (from, bot->game)
    if ((int)value_count(bot->orders) < spare && !bot->moved[from] &&
        tw_count(&bot->game->systems[from].space[bot->player], is_ship))
      move_fleet(bot, from);
}

// The strongest ships first, with the cargo that they can carry.
void forum_bot_muster(Bot *bot) {
  static const int kinds[] = {WAR_SUN, FLAGSHIP, DREADNOUGHT, CARRIER, CRUISER, DESTROYER};
  const Game *game = bot->game;
  int room = (int)get_int(get(bot->legal, "muster"), "limit", 0);
  int counts[MAX_SYSTEMS][UNIT_KINDS] = {0};
  for (size_t i = 0; i < COUNT_OF(kinds); i++)
    EACH_SYSTEM (from, game)
      if (room > 0)
        room -= counts[from][kinds[i]] =
            least(room, game->systems[from].space[bot->player].count[kinds[i]]);
  Value *fleets = put_list(forum_bot_order(bot, "muster"), "fleets");
  EACH_SYSTEM (from, game) {
    Stack units = {0};
    memcpy(units.count, counts[from], sizeof units.count);
    if (!tw_count(&units, NULL) || value_count(fleets) == MAX_FLEETS) continue;
    const Stack *there = &game->systems[from].space[bot->player];
    int places = tw_holds(game, bot->player, &units);
    for (int unit = UNIT_KINDS - 1; unit >= 0; unit--)
      if (is_cargo(unit)) places -= units.count[unit] = least(places, there->count[unit]);
    Value *fleet = push_map(fleets);
    tw_put_id(fleet, "from", game, A_SYSTEM, from);
    tw_put_units(fleet, &units);
  }
}
