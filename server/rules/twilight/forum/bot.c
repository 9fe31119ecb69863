// Bots: they spread out, build, trade and claim what they can, and drop any order that is refused.
#include "forum.h"

// By then the GM names the leader the winner.
enum { LAST_TURN = 30, ROOMY_FLEET_LIMIT = 6, BOT_PHASE_MS = 2 * 60 * 1000 };

typedef struct {
  const Game *game;
  int player;
  Dice dice;
  const Value *legal;
  Value *orders;
  bool moved[MAX_SYSTEMS];
} Bot;

static bool chance(const Bot *bot, int one_in) {
  return dice_below(bot->dice, one_in) == 0;
}

static Value *order(Bot *bot, const char *deed) {
  Value *added = value_map(bot->orders->arena);
  if (value_count(bot->orders) < MAX_ORDERS) push(bot->orders, added);
  put_text(added, "do", deed);
  return added;
}

static const Value *offered(const Bot *bot, const char *deed, const char *list) {
  return get(get(bot->legal, deed), list);
}

// One of a list's ids or of a map's keys, or NULL.
static const char *any(const Bot *bot, const Value *ids) {
  if (!value_count(ids)) return NULL;
  const Member *member = &ids->members[dice_below(bot->dice, value_count(ids))];
  return member->key ? member->key : member->value->text;
}

static Value *order_any(Bot *bot, const char *deed, const char *list, const char *field) {
  const char *id = any(bot, offered(bot, deed, list));
  Value *added = id ? order(bot, deed) : value_map(bot->orders->arena);
  put_text(added, field, id);
  return added;
}

static void put_units(Value *map, const Stack *units) {
  put(map, "units", tw_units_value(map->arena, units->count));
}

static void wish(Bot *bot) {
  Value *added = order(bot, "wish"), *wishes = put_list(added, "strategies");
  if (bot->game->players[bot->player].counters < 2) push_text(wishes, "leadership");
  for (int i = 0; i < 3; i++) push_text(wishes, any(bot, offered(bot, "wish", "strategies")));
  if (chance(bot, 2)) put_int(added, "counters", 1);
}

static void advise(Bot *bot) {
  order_any(bot, "annex", "planets", "planet");
  const char *system = any(bot, offered(bot, "close", "systems"));
  if (system) push_text(put_list(order(bot, "close"), "systems"), system);
  order_any(bot, "propose", "items", "item");
  if (get(bot->legal, "ready"))
    tw_put_id(order(bot, "ready"), "system", bot->game, A_SYSTEM,
              bot->game->players[bot->player].home);
  order_any(bot, "steal", "items", "item");
  const char *planet = any(bot, offered(bot, "spy", "planets"));
  if (planet) push_text(put_list(order(bot, "spy"), "planets"), planet);
  order_any(bot, "reveal", "items", "item");
}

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
    put_units(load, &taken);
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
  for (int i = 0; i < least(count, troops); i++) {
    Value *landing = push_map(landings);
    put_text(landing, "planet", planets[i]);
    put_units(landing, &(Stack){.count[INFANTRY] = troops / count + (i < troops % count)});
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
    const Value *sources = get(offered(bot, "activate", "systems"), game->systems[target].id);
    Stack able = tw_stack_read(get(sources, game->systems[from].id), NULL);
    if (target == from || bot->moved[target] || tw_count(&able, NULL) < ships) continue;
    int worth = appeal(bot, target, ships, troops);
    if (worth <= best_worth) continue;
    best = target;
    best_worth = worth;
  }
  if (best == NONE) return;
  bot->moved[best] = true;
  Value *activation = order(bot, "activate");
  tw_put_id(activation, "system", game, A_SYSTEM, best);
  tw_put_id(push(put_list(activation, "fleets"), fleet), "from", game, A_SYSTEM, from);
  put_units(fleet, &units);
  put_flag(fleet, "readiness", forum_readiness(game, bot->player, from));
  land_troops(bot, best, troops, activation);
}

static void move(Bot *bot) {
  int spare = most(1, bot->game->players[bot->player].counters - 1);
  EACH_SYSTEM (from, bot->game)
    if ((int)value_count(bot->orders) < spare && !bot->moved[from] &&
        tw_count(&bot->game->systems[from].space[bot->player], is_ship))
      move_fleet(bot, from);
}

static int wealth(const Bot *bot) {
  int resources = bot->game->players[bot->player].goods;
  FOR_EACH (planet, offered(bot, "build", "planets")) resources += (int)planet->value->integer;
  return resources;
}

static int build_in(Bot *bot, int system, const Value *yard, int budget) {
  static const int wishes[] = {INFANTRY, INFANTRY, WAR_SUN,     DREADNOUGHT, CARRIER,
                               FIGHTER,  FIGHTER,  DREADNOUGHT, CRUISER,     DESTROYER};
  const Game *game = bot->game;
  const Stack *fleet = &game->systems[system].space[bot->player];
  Stack units = {0}, most_units = tw_stack_read(get(yard, "units"), NULL);
  int berths = game->players[bot->player].fleet_limit - forum_ships(game, system, bot->player);
  int places = tw_holds(game, bot->player, fleet) + tw_values(game, bot->player, DOCK).carries -
               tw_count(fleet, is_cargo);
  for (size_t i = 0; i < COUNT_OF(wishes); i++) {
    int unit = wishes[i];
    units.count[unit]++;
    if (units.count[unit] > most_units.count[unit] ||
        tw_price(game, bot->player, &units) > budget ||
        tw_count(&units, NULL) > get_int(yard, "capacity", 0) ||
        tw_count(&units, is_ship) > most(0, berths) || units.count[FIGHTER] > most(0, places) ||
        (unit == INFANTRY && game->round > 3 && chance(bot, 2)))
      units.count[unit]--;
  }
  if (!tw_count(&units, NULL)) return 0;
  Value *added = order(bot, "build");
  tw_put_id(added, "system", game, A_SYSTEM, system);
  put_units(added, &units);
  put_flag(added, "strategy", offered(bot, "build", "strategy") && value_count(bot->orders) == 1);
  return tw_price(game, bot->player, &units);
}

static void produce(Bot *bot) {
  int budget = wealth(bot);
  if (holds_strategy(bot->game, bot->player, RESEARCH)) order_any(bot, "research", "items", "item");
  if (bot->game->round > 1 && chance(bot, 2)) order_any(bot, "free_dock", "planets", "planet");
  FOR_EACH (yard, offered(bot, "build", "systems"))
    budget -= build_in(bot, tw_index(bot->game, A_SYSTEM, yard->key), yard->value, budget);
}

static void trade(Bot *bot) {
  const Game *game = bot->game;
  const Value *partners = offered(bot, "sign", "players"), *items = offered(bot, "sign", "items");
  for (size_t i = 0; i < value_count(partners) && i < value_count(items); i++) {
    Value *added = order(bot, "sign");
    put_text(added, "player", value_at(partners, i)->text);
    put_text(added, "item", value_at(items, i)->text);
  }
  if (get(bot->legal, "approve")) order(bot, "approve");
  if (get(bot->legal, "hire") && chance(bot, 2))
    put_text(order_any(bot, "hire", "planets", "planet"), "item",
             any(bot, offered(bot, "hire", "items")));
  order_any(bot, "revive", "items", "item");
  order_any(bot, "execute", "items", "item");
  if (get(bot->legal, "vote")) put_bool(order(bot, "vote"), "aye", !chance(bot, 3));
  int claims = (int)get_int(get(bot->legal, "claim"), "count", 0);
  FOR_EACH (id, offered(bot, "claim", "items"))
    if (forum_meets(game, bot->player, forum_index(game, AN_ITEM, id->value)) && claims-- > 0)
      put_text(order(bot, "claim"), "item", id->value->text);
}

static void keep_up(Bot *bot) {
  const Player *player = &bot->game->players[bot->player];
  if (player->counters > 0 && player->fleet_limit < ROOMY_FLEET_LIMIT)
    put_int(order(bot, "fleet_limit"), "limit", player->fleet_limit + 1);
  if (player->counters > 3) order_any(bot, "raise_limit", "units", "unit");
}

// The strongest ships first, with the cargo that they can carry.
static void muster(Bot *bot) {
  static const int kinds[] = {WAR_SUN, FLAGSHIP, DREADNOUGHT, CARRIER, CRUISER, DESTROYER};
  const Game *game = bot->game;
  int home = game->players[bot->player].home;
  int room =
      (int)get_int(get(bot->legal, "muster"), "limit", 0) - forum_ships(game, home, bot->player);
  int counts[MAX_SYSTEMS][UNIT_KINDS] = {0};
  for (size_t i = 0; i < COUNT_OF(kinds); i++)
    EACH_SYSTEM (from, game)
      if (from != home && room > 0)
        room -= counts[from][kinds[i]] =
            least(room, game->systems[from].space[bot->player].count[kinds[i]]);
  Value *fleets = put_list(order(bot, "muster"), "fleets");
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
    put_units(fleet, &units);
  }
}

static Value *without(const Value *orders, int64_t index) {
  Value *rest = value_list(orders->arena);
  FOR_EACH (one, orders)
    if (index-- != 0) push(rest, one->value);
  return rest;
}

static Value *draft(Arena *arena, const Game *game, int player, Dice dice) {
  static void (*const minds[PHASES])(Bot *) = {wish, advise, move, produce, trade, keep_up, muster};
  Bot bot = {game, player, dice, forum_legal(arena, game, player), value_list(arena)};
  minds[forum_of(game)->phase](&bot);
  Problem problem;
  while (value_count(bot.orders) && !forum_try(arena, game, player, bot.orders, &problem))
    bot.orders = without(bot.orders, get_int(problem.more, "order", 0));
  return bot.orders;
}

static BotMove call_time(Arena *arena, const Game *game) {
  int leader = 0;
  EACH_PLAYER (player, game)
    if (game->players[player].vp > game->players[leader].vp) leader = player;
  BotMove end = tw_bot_move(arena, game, "end_game", NONE);
  tw_put_id(end.command, "winner", game, A_PLAYER, leader);
  return end;
}

BotMove forum_bot(Arena *arena, const Game *game, int64_t now_ms, Dice dice) {
  const Sealed *sealed = &forum_of(game)->sealed;
  int64_t wait_ms = sealed->opened_ms + BOT_PHASE_MS - now_ms;
  if (game->round > LAST_TURN) return call_time(arena, game);
  Seats seats = forum_seats(game);
  EACH_PLAYER (player, game) {
    if (!seats.awaited[player] || sealed->orders[player]) continue;
    BotMove sent = {value_map(arena), {ROLE_PLAYER, seats.ids[player]}};
    put_text(sent.command, "type", "orders");
    put_text(sent.command, "race", seats.ids[player]);
    put(sent.command, "orders", draft(arena, game, player, dice));
    return sent;
  }
  if (wait_ms > 0) return (BotMove){.wait_ms = wait_ms};
  BotMove press = tw_bot_move(arena, game, "resolve", NONE);
  forum_rulings(game, put_list(press.command, "granted"));
  return press;
}
