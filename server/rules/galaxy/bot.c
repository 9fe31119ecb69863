// Bots. Each thinks of orders and keeps those that are legal. They settle empty space first, then
// fall on their weakest neighbour, which is what brings a game to its end.
#include "rules.h"

// On a map where nobody can win, the game master's bot calls it off.
enum { TURN_MS = 10 * 60 * 1000, LONG_GAME = 50, LAST_TURN = 1000, MAX_SPIES = 12 };

typedef struct {
  Arena *arena;
  const Game *game;
  Dice dice;
  int race, prey;
  Reach reach;
  Value *orders;
  int left; // R
} Bot;

static int below(const Bot *bot, int bound) {
  return (int)dice_below(bot->dice, bound);
}

static Value *propose(Bot *bot, int deed, int sector) {
  Value *order = push_map(bot->orders);
  put_text(order, "do", gx_deeds[deed]);
  put_text(order, "sector", gx_sector_id(bot->game, sector));
  return order;
}

static bool keep_if_legal(Bot *bot) {
  Value *faults = value_list(bot->arena);
  gx_check_form(bot->game, bot->orders, faults);
  if (!value_count(faults)) {
    Plan plan = gx_plan(bot->arena, bot->game, bot->race, bot->orders, TODAY);
    if (plan.first_refused == NONE) {
      bot->left -= plan.orders[plan.count - 1].cost;
      return true;
    }
  }
  bot->orders->count--;
  return false;
}

static bool is_aimed_at(const Bot *bot, int sector) {
  FOR_EACH (order, bot->orders)
    if (text_is(get_text(order->value, "sector"), bot->game->sectors[sector].id)) return true;
  return false;
}

// One in reach that no order names yet, or NONE.
static int pick_sector(const Bot *bot, int owner, Reach reach) {
  const Game *game = bot->game;
  int start = below(bot, game->sector_count);
  EACH_SECTOR (offset, game) {
    int sector = (start + offset) % game->sector_count;
    if (game->sectors[sector].owner == owner && gx_within(reach, game->sectors[sector].hex) &&
        !is_aimed_at(bot, sector))
      return sector;
  }
  return NONE;
}

static int weakest_neighbour(const Bot *bot) {
  const Game *game = bot->game;
  int prey = NONE;
  EACH_RACE (other, game) {
    bool weaker = prey == NONE || game->races[other].sectors < game->races[prey].sectors;
    if (other != bot->race && weaker && gx_reaches(bot->reach, game, other)) prey = other;
  }
  return prey;
}

static bool expand(Bot *bot) {
  int sector = pick_sector(bot, NONE, bot->reach);
  if (sector == NONE) sector = pick_sector(bot, bot->prey, bot->reach);
  if (sector == NONE) return false;
  Value *order = propose(bot, EXPAND, sector);
  put_flag(order, "peaceful", gx_is_empty(&bot->game->sectors[sector]) && below(bot, 2));
  return keep_if_legal(bot);
}

static void put_stake(Value *order, int r) {
  put_int(order, "r", gx_max(R_STEP, r - r % R_STEP));
}

static void spy(Bot *bot, int index, int r) {
  const Operation *operation = &gx_operation_table[index];
  int owner = operation->aim == OWN_SECTOR ? bot->race : bot->prey;
  Value *order = propose(bot, SPY, operation->aim ? pick_sector(bot, owner, bot->reach) : NONE);
  put_text(order, "operation", gx_operations[index]);
  put_stake(order, r);
  if (operation->names_race) put_text(order, "target", gx_race_id(bot->game, bot->prey));
  if (operation->names_trait) put_text(order, "trait", gx_traits[below(bot, TRAITS)]);
  keep_if_legal(bot);
}

static void study(Bot *bot, int trait) {
  const Race *own = &bot->game->races[bot->race];
  int lacking = gx_level_cost(own->technologies[trait]) - own->research[trait];
  Value *order = propose(bot, STUDY, NONE);
  put_text(order, "trait", gx_traits[trait]);
  put_stake(order, gx_min(bot->left, (lacking / gx_rate(own, RESEARCH) + 1) * R_STEP));
  keep_if_legal(bot);
}

// One of the rarer orders, at random.
static void dabble(Bot *bot) {
  static const int deeds[] = {FORTIFY,     FORTIFY,      COUNTER, OPEN_BORDER,
                              OPEN_BORDER, CLOSE_BORDER, SEND,    CEDE};
  int deed = deeds[below(bot, COUNT_OF(deeds))];
  bool placed = deed == FORTIFY || deed == CEDE;
  Value *order = propose(bot, deed, placed ? pick_sector(bot, bot->race, bot->reach) : NONE);
  if (deed != FORTIFY && deed != COUNTER)
    put_text(order, "to", gx_race_id(bot->game, below(bot, bot->game->race_count)));
  if (deed == COUNTER || deed == SEND) put_stake(order, R_STEP);
  if (deed == OPEN_BORDER) put_int(order, "duty", below(bot, 6) * INT64_C(10));
  keep_if_legal(bot);
}

static void trade(Bot *bot, int host) {
  Value *order = propose(bot, TRADE, NONE);
  put_text(order, "with", gx_race_id(bot->game, host));
  put_int(order, "r", gx_income(bot->game, bot->race));
  keep_if_legal(bot);
}

// Rich races can undo each other's gains for ever, so in a long game the weaker ones give that up.
static bool stirs_uprisings(const Bot *bot) {
  const Race *races = bot->game->races;
  if (bot->prey == NONE) return false;
  return bot->game->turn < LONG_GAME || races[bot->prey].sectors < races[bot->race].sectors;
}

static void think(Bot *bot) {
  const Game *game = bot->game;
  for (bool more = true; more;) more = expand(bot);
  if (game->turn > 2) dabble(bot);
  EACH_RACE (host, game)
    if (game->races[host].borders[bot->race].open) trade(bot, host);
  if (bot->prey != NONE) spy(bot, below(bot, OPERATIONS), bot->left / 4);
  int first = below(bot, TRAITS);
  EACH_TRAIT (offset) study(bot, (first + offset) % TRAITS);
  for (int spies = 0; stirs_uprisings(bot) && spies < MAX_SPIES && bot->left > 0; spies++)
    spy(bot, UPRISING, bot->left / 4);
}

static BotMove create(Arena *arena, const Race *race, Dice dice) {
  BotMove move = bot_move(command_new(arena, "set_race"), NULL);
  put_text(move.command, "race", race->id);
  put_text(move.command, "talent", gx_traits[dice_below(dice, TRAITS)]);
  put_text(move.command, "reason", "A bot plays this race.");
  return move;
}

static BotMove give_orders(Arena *arena, const Game *game, int race, Dice dice) {
  const Race *own = &game->races[race];
  BotMove move = bot_move(command_new(arena, "orders"), own->id);
  put_text(move.command, "race", own->id);
  Bot bot = {arena,
             game,
             dice,
             race,
             NONE,
             gx_reach(arena, game, race),
             put_list(move.command, "orders"),
             own->r < MAX_R ? (int)own->r : MAX_R};
  bot.prey = weakest_neighbour(&bot);
  think(&bot);
  return move;
}

BotMove gx_bot(Arena *arena, const void *data, int64_t now_ms, Dice dice) {
  const Game *game = data;
  bool anybody = false;
  EACH_RACE (race, game) {
    if (gx_is_out(game, race)) continue;
    anybody = true;
    if (game->races[race].talent == NONE) return create(arena, &game->races[race], dice);
    if (!game->sealed.orders[race]) return give_orders(arena, game, race, dice);
  }
  if (!anybody || game->turn > LAST_TURN) return bot_move(command_new(arena, "finish"), NULL);
  int64_t wait_ms = game->sealed.opened_ms + TURN_MS - now_ms;
  return wait_ms > 0 ? (BotMove){.wait_ms = wait_ms}
                     : bot_move(command_new(arena, "resolve"), NULL);
}
