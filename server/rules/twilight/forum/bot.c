// Bots: they spread out, build, trade and claim what they can, and drop any order that is refused.
#include "bot.h"

// By then the GM names the leader the winner.
enum { LAST_TURN = 30, ROOMY_FLEET_LIMIT = 6, SPARE_COUNTERS = 4, BOT_PHASE_MS = 2 * 60 * 1000 };

static bool chance(const Bot *bot, int one_in) {
  return dice_below(bot->dice, one_in) == 0;
}

Value *forum_bot_order(Bot *bot, const char *deed) {
  Value *added = value_map(bot->orders->arena);
  if (value_count(bot->orders) < MAX_ORDERS) push(bot->orders, added);
  put_text(added, "do", deed);
  return added;
}

const Value *forum_bot_offered(const Bot *bot, const char *deed, const char *list) {
  return get(get(bot->legal, deed), list);
}

// One of a list's ids or of a map's keys, or NULL.
static const char *any(const Bot *bot, const Value *ids) {
  const Member *member = tw_bot_any(ids, bot->dice);
  return !member ? NULL : member->key ? member->key : member->value->text;
}

static Value *order_any(Bot *bot, const char *deed, const char *list, const char *field) {
  const char *id = any(bot, forum_bot_offered(bot, deed, list));
  Value *added = id ? forum_bot_order(bot, deed) : value_map(bot->orders->arena);
  put_text(added, field, id);
  return added;
}

static void wish(Bot *bot) {
  Value *added = forum_bot_order(bot, "wish"), *wishes = put_list(added, "strategies");
  if (bot->game->players[bot->player].counters < 2) push_text(wishes, "leadership");
  for (int i = 0; i < 3; i++)
    push_text(wishes, any(bot, forum_bot_offered(bot, "wish", "strategies")));
  if (chance(bot, 2)) put_int(added, "counters", 1);
}

// Bots buy a favour only with counters to spare.
static bool wants(const Bot *bot, const char *deed) {
  return forum_bot_offered(bot, deed, "spends_strategy") ||
         bot->game->players[bot->player].counters > SPARE_COUNTERS;
}

static void advise(Bot *bot) {
  if (wants(bot, "annex")) order_any(bot, "annex", "planets", "planet");
  const char *system = any(bot, forum_bot_offered(bot, "close", "systems"));
  if (system) push_text(put_list(forum_bot_order(bot, "close"), "systems"), system);
  order_any(bot, "propose", "items", "item");
  if (get(bot->legal, "ready"))
    tw_put_id(forum_bot_order(bot, "ready"), "system", bot->game, A_SYSTEM,
              bot->game->players[bot->player].home);
  if (wants(bot, "steal")) order_any(bot, "steal", "items", "item");
  const char *planet = any(bot, forum_bot_offered(bot, "spy", "planets"));
  if (planet) push_text(put_list(forum_bot_order(bot, "spy"), "planets"), planet);
  order_any(bot, "reveal", "items", "item");
}

static void manoeuvre(Bot *bot) {
  forum_bot_move(bot);
  if (get(bot->legal, "discard_marker") && chance(bot, 2))
    order_any(bot, "discard_marker", "planets", "planet");
}

static int wealth(const Bot *bot) {
  int resources = bot->game->players[bot->player].goods;
  FOR_EACH (planet, forum_bot_offered(bot, "build", "planets"))
    resources += (int)planet->value->integer;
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
  Value *added = forum_bot_order(bot, "build");
  tw_put_id(added, "system", game, A_SYSTEM, system);
  tw_put_units(added, &units);
  put_flag(added, "strategy",
           forum_bot_offered(bot, "build", "strategy") && value_count(bot->orders) == 1);
  return tw_price(game, bot->player, &units);
}

static void produce(Bot *bot) {
  int budget = wealth(bot);
  if (holds_strategy(bot->game, bot->player, RESEARCH)) order_any(bot, "research", "items", "item");
  if (bot->game->round > 1 && chance(bot, 2)) order_any(bot, "free_dock", "planets", "planet");
  FOR_EACH (yard, forum_bot_offered(bot, "build", "systems"))
    budget -= build_in(bot, tw_index(bot->game, A_SYSTEM, yard->key), yard->value, budget);
}

static void hire(Bot *bot) {
  const char *item = any(bot, forum_bot_offered(bot, "hire", "items"));
  if (item && chance(bot, 2)) put_text(order_any(bot, "hire", "planets", "planet"), "item", item);
}

static void vote(Bot *bot, const char *deed) {
  if (forum_bot_offered(bot, deed, "options"))
    order_any(bot, deed, "options", "option");
  else if (get(bot->legal, deed))
    put_bool(forum_bot_order(bot, deed), "aye", !chance(bot, 3));
}

static void trade(Bot *bot) {
  const Game *game = bot->game;
  const Value *partners = forum_bot_offered(bot, "sign", "players"),
              *items = forum_bot_offered(bot, "sign", "items");
  for (size_t i = 0; i < value_count(partners) && i < value_count(items); i++) {
    Value *added = forum_bot_order(bot, "sign");
    put_text(added, "player", value_at(partners, i)->text);
    put_text(added, "item", value_at(items, i)->text);
  }
  if (get(bot->legal, "approve")) forum_bot_order(bot, "approve");
  hire(bot);
  order_any(bot, "revive", "items", "item");
  if (get(bot->legal, "interview")) forum_bot_order(bot, "interview");
  order_any(bot, "execute", "items", "item");
  vote(bot, "vote");
  if (get(bot->legal, "wish")) wish(bot);
  int claims = (int)get_int(get(bot->legal, "claim"), "count", 0);
  FOR_EACH (id, forum_bot_offered(bot, "claim", "items"))
    if (forum_meets(game, bot->player, forum_index(game, AN_ITEM, id->value)) && claims-- > 0)
      put_text(forum_bot_order(bot, "claim"), "item", id->value->text);
}

static void keep_up(Bot *bot) {
  const Player *player = &bot->game->players[bot->player];
  hire(bot);
  vote(bot, "break_tie");
  if (player->counters > 0 && player->fleet_limit < ROOMY_FLEET_LIMIT)
    put_int(forum_bot_order(bot, "fleet_limit"), "limit", player->fleet_limit + 1);
  if (player->counters > 3) order_any(bot, "raise_limit", "units", "unit");
}

static Value *without(const Value *orders, int64_t index) {
  Value *rest = value_list(orders->arena);
  FOR_EACH (one, orders)
    if (index-- != 0) push(rest, one->value);
  return rest;
}

static Value *draft(Arena *arena, const Game *game, int player, Dice dice) {
  static void (*const minds[PHASES])(Bot *) = {wish,  advise,  manoeuvre,       produce,
                                               trade, keep_up, forum_bot_muster};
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
    BotMove sent = tw_bot_move(arena, game, "orders", player);
    put(sent.command, "orders", draft(arena, game, player, dice));
    return sent;
  }
  if (wait_ms > 0) return (BotMove){.wait_ms = wait_ms};
  BotMove press = tw_bot_move(arena, game, "resolve", NONE);
  forum_rulings(game, put_list(press.command, "granted"));
  return press;
}
