// Paying with planets, which give no change, and with goods.
#include "forum.h"

static int yield(const Run *run, const Payment *payment, int planet) {
  const Planet *world = &run->game->planets[planet];
  return payment->influence ? world->influence : world->resources;
}

// The largest planet that wastes nothing, or else the smallest.
static int best_planet(const Run *run, const Payment *payment) {
  int best = NONE, best_worth = 0;
  EACH_PLANET (planet, run->game) {
    int amount = yield(run, payment, planet);
    if (!amount || payment->planets[planet] || !tw_can_exhaust(run->game, run->player, planet))
      continue;
    int worth = amount <= payment->goods ? amount : -amount;
    if (best != NONE && worth <= best_worth) continue;
    best = planet;
    best_worth = worth;
  }
  return best;
}

static void add_planet(const Run *run, Payment *payment, int planet) {
  if (!payment->planets[planet])
    payment->goods = most(0, payment->goods - yield(run, payment, planet));
  payment->planets[planet] = true;
}

// Goods replace resources, but not influence.
static bool plan_payment(Run *run, int price, bool influence, Payment *payment) {
  const Value *named = get(run->order, "pay");
  *payment = (Payment){most(0, price), most(0, price), influence};
  FOR_EACH (id, named) add_planet(run, payment, forum_index(run->game, A_PLANET, id->value));
  for (int planet; !named && payment->goods && (planet = best_planet(run, payment)) != NONE;)
    add_planet(run, payment, planet);
  int lacking = payment->goods - (influence ? 0 : run->game->players[run->player].goods);
  return lacking <= 0 ||
         forum_fail(run, "pay", "too_poor", "It costs %d, and you are %d short.", price, lacking);
}

bool forum_plan_payment(Run *run, int price, Payment *payment) {
  return plan_payment(run, price, false, payment);
}

int forum_price(const Game *game, const Deed *deed) {
  return within(0, get_int(game->rules, deed->price.setting, deed->price.usual), MAX_STAT);
}

bool forum_is_free(const Game *game, int player, const Value *order) {
  return holds_strategy(game, player, forum_deed(order)->price.waived_by) && !get(order, "pay");
}

bool forum_buy(Run *run, Payment *payment) {
  const Deed *deed = forum_deed(run->order);
  *payment = (Payment){0};
  if (forum_is_free(run->game, run->player, run->order))
    return forum_use_strategy(run, deed->price.waived_by);
  return plan_payment(run, forum_price(run->game, deed), true, payment) &&
         forum_spend_counters(run, 1);
}

// Nobody is offered what they cannot afford.
bool forum_offer_price(Value *entry, const Game *game, int player, const Deed *deed) {
  Value *price = put_map(entry, "price");
  int64_t means = 0;
  put_int(price, "influence", forum_price(game, deed));
  tw_offer_planets(price, game, player, true);
  FOR_EACH (planet, get(price, "planets")) means += planet->value->integer;
  if (holds_strategy(game, player, deed->price.waived_by)) return true;
  value_remove(entry, "spends_strategy");
  return game->players[player].counters && means >= forum_price(game, deed);
}

void forum_plan_means(const Run *run, Value *line) {
  int goods = run->game->players[run->player].goods;
  int64_t means = goods;
  tw_offer_planets(line, run->game, run->player, false);
  FOR_EACH (planet, get(line, "planets")) means += planet->value->integer;
  put_int(line, "goods", goods);
  put_int(line, "means", means);
}

void forum_pay(Run *run, const Payment *payment, Value *event) {
  EACH_PLANET (planet, run->game) run->game->planets[planet].exhausted |= payment->planets[planet];
  run->game->players[run->player].goods -= payment->goods;
  put_int(event, payment->influence ? "influence" : "price", payment->price);
  if (payment->goods) put_int(event, "goods", payment->goods);
}
