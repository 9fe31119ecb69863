// Buying technology.
#include "forum.h"

enum { RESEARCH_DISCOUNT = 3 };

bool forum_lacks_technology(const Game *game, int player, int item) {
  const Item *technology = &game->items[item];
  return technology->kind == TECHNOLOGY && tw_is_listed(technology) &&
         !technology->gained_by[player];
}

static int research_price(const Game *game, int player, int item) {
  int discount = holds_strategy(game, player, RESEARCH) ? RESEARCH_DISCOUNT : 0;
  return most(0, game->items[item].value - discount);
}

static void research(Run *run) {
  Game *game = run->game;
  int item = forum_named(run, AN_ITEM, "item");
  Payment payment;
  if (!forum_plan_payment(run, research_price(game, run->player, item), &payment) ||
      !forum_spend_counters(run, !holds_strategy(game, run->player, RESEARCH)))
    return;
  game->items[item].gained_by[run->player] = true;
  tw_apply_item(game, run->player, item);
  forum_pay(run, &payment, forum_tell_of(run, "researched", run->player, item));
}

static bool offer_research(Value *entry, const Game *game, int player) {
  Value *items = put_map(entry, "items");
  EACH_ITEM (item, game)
    if (forum_lacks_technology(game, player, item))
      put_int(items, game->items[item].id, research_price(game, player, item));
  put_int(entry, "counters", !holds_strategy(game, player, RESEARCH));
  tw_offer_planets(entry, game, player, false);
  return value_count(items);
}

const Deed forum_research = {
    .name = "research",
    .rule = "F1",
    .phase = BUILDING,
    .needs = "item",
    .may_have = "pay",
    .run = research,
    .once = true,
    .choices = {PAY_CHOICE,
                {"item", NULL, AN_ITEM, forum_lacks_technology, "It must be a new technology."}},
    .offer = offer_research,
    .plan = forum_plan_means,
};
