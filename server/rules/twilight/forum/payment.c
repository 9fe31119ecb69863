// Paying with planets, which give no change, and with goods.
#include "forum.h"

// The largest planet that wastes nothing, or else the smallest.
static int best_planet(const Run *run, const Payment *payment) {
  int best = NONE, best_worth = 0;
  EACH_PLANET (planet, run->game) {
    int resources = run->game->planets[planet].resources;
    if (!resources || payment->planets[planet] || !tw_can_exhaust(run->game, run->player, planet))
      continue;
    int worth = resources <= payment->goods ? resources : -resources;
    if (best != NONE && worth <= best_worth) continue;
    best = planet;
    best_worth = worth;
  }
  return best;
}

static void add_planet(const Run *run, Payment *payment, int planet) {
  if (!payment->planets[planet])
    payment->goods = most(0, payment->goods - run->game->planets[planet].resources);
  payment->planets[planet] = true;
}

bool forum_plan_payment(Run *run, int price, Payment *payment) {
  const Value *named = get(run->order, "pay");
  *payment = (Payment){most(0, price), most(0, price)};
  FOR_EACH (id, named) add_planet(run, payment, forum_index(run->game, A_PLANET, id->value));
  for (int planet; !named && payment->goods && (planet = best_planet(run, payment)) != NONE;)
    add_planet(run, payment, planet);
  int lacking = payment->goods - run->game->players[run->player].goods;
  return lacking <= 0 ||
         forum_fail(run, "pay", "too_poor", "It costs %d, and you are %d short.", price, lacking);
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
  put_int(event, "price", payment->price);
  if (payment->goods) put_int(event, "goods", payment->goods);
}
