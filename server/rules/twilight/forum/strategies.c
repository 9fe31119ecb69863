// F1 Picking strategies, and what they give at once.
#include "forum.h"

const char *const forum_strategies[] = {"leadership", "diplomacy",   "assembly",   "production",
                                        "trade",      "war",         "technology", "espionage",
                                        "imperial",   "bureaucracy", NULL};

enum { LEADERSHIP_COUNTERS = 3, TRADE_GOODS = 4, BONUS_GOODS = 2, ON_OFFER = 2 };

int forum_clockwise(const Game *game, int first, int order[MAX_PLAYERS]) {
  int count = 0;
  if (first == NONE) first = game->seats[0];
  EACH_PLAYER (seats, game) {
    int player = tw_seat_after(game, first, seats);
    if (!forum_of(game)->races[player].dead) order[count++] = player;
  }
  return count;
}

static void move_to_front(int *order, int count, int player) {
  for (int place = count - 1; place > 0; place--) {
    if (order[place] != player) continue;
    order[place] = order[place - 1];
    order[place - 1] = player;
  }
}

// Last turn's holders stand until the new ones are picked.
int forum_picking_order(const Game *game, int order[MAX_PLAYERS]) {
  int count = forum_clockwise(game, game->speaker, order);
  move_to_front(order, count, forum_of(game)->holders[ASSEMBLY]);
  return count;
}

int forum_initiative(const Game *game, int order[MAX_PLAYERS]) {
  int count = forum_clockwise(game, game->speaker, order);
  for (int strategy = STRATEGIES; strategy > 0; strategy--)
    move_to_front(order, count, forum_of(game)->holders[strategy]);
  return count;
}

int forum_readiness(const Game *game, int player, int system) {
  bool there = system != NONE && forum_of(game)->readiness == system;
  return there && holds_strategy(game, player, WAR) ? READINESS_BONUS : 0;
}

bool forum_is_offered(const Game *game, int player, int item, int kind) {
  const Item *card = &game->items[item];
  return card->kind == kind && card->place == ON_TABLE && !card->open && card->seen_by[player];
}

void forum_offer(Run *run, int player, int kind, int count) {
  for (int i = 0; i < count; i++) {
    int item = tw_draw(run->step, kind, player);
    if (item == NONE) return;
    tw_place_item(run->game, item, ON_TABLE, NONE, false);
    run->game->items[item].seen_by[player] = true;
    tw_name_item(tw_whisper(run->step, "shown", player), &run->game->items[item]);
  }
}

void forum_end_offer(Game *game, int kind) {
  EACH_ITEM (item, game)
    EACH_PLAYER (player, game)
      if (forum_is_offered(game, player, item, kind))
        tw_place_item(game, item, IN_DECK, NONE, false);
}

static void take_effect(Run *run, int player, int strategy) {
  Game *game = run->game;
  switch (strategy) {
  case LEADERSHIP: tw_gain(&game->players[player].counters, LEADERSHIP_COUNTERS); break;
  case ASSEMBLY:
    game->speaker = player;
    tw_deal(run->step, POLITICAL_CARD, player);
    tw_deal(run->step, POLITICAL_CARD, player);
    break;
  case TRADE:
    run->forum->guild_head = player;
    tw_gain(&game->players[player].goods, TRADE_GOODS);
    forum_offer(run, player, MERCENARY, ON_OFFER);
    break;
  case BUREAUCRACY:
    tw_deal(run->step, ACTION_CARD, player);
    tw_deal(run->step, POLITICAL_CARD, player);
    forum_offer(run, player, PUBLIC_OBJECTIVE, ON_OFFER);
    break;
  default: break;
  }
}

static void take(Run *run, int player, int strategy, const Value *wish) {
  int bonus = run->forum->bonus[strategy];
  int counters = least(bonus, (int)get_int(wish, "counters", bonus));
  int goods = (bonus - counters) * BONUS_GOODS;
  run->forum->holders[strategy] = player;
  run->forum->bonus[strategy] = 0;
  tw_gain(&run->game->players[player].counters, counters);
  tw_gain(&run->game->players[player].goods, goods);
  Value *event = tw_tell(run->step, "strategy_taken", player);
  put_text(event, "strategy", forum_strategies[strategy - 1]);
  if (counters) put_int(event, "counters", counters);
  if (goods) put_int(event, "goods", goods);
  take_effect(run, player, strategy);
}

// With no wish left, the free card with the lowest number.
static int choose(const Forum *forum, const Value *wish, int barred) {
  FOR_EACH (name, get(wish, "strategies")) {
    int strategy = 1 + text_index(forum_strategies, name->value->text);
    if (strategy != barred && forum->holders[strategy] == NONE) return strategy;
  }
  int strategy = 1;
  while (strategy == barred || forum->holders[strategy] != NONE) strategy++;
  return strategy;
}

void forum_pick_strategies(Run *run) {
  Forum *forum = run->forum;
  int order[MAX_PLAYERS], count = forum_picking_order(run->game, order);
  int assembled = forum->holders[ASSEMBLY];
  if (run->trial) forum_carry_out_all(run, &forum_wish);
  EACH_STRATEGY (strategy) forum->holders[strategy] = NONE;
  for (int i = 0; i < count; i++) {
    const Value *wish = forum->wished ? value_at(forum->wishes[order[i]], 0)
                                      : forum_order_of(run->game, order[i], &forum_wish);
    take(run, order[i], choose(forum, wish, order[i] == assembled ? ASSEMBLY : NONE), wish);
  }
  EACH_STRATEGY (strategy) tw_gain(&forum->bonus[strategy], forum->holders[strategy] == NONE);
  forum->wished = false;
  for (int player = 0; player < MAX_PLAYERS; player++) forum->wishes[player] = NULL;
}

bool forum_wishes_early(const Game *game) {
  return get_bool(game->rules, "early_wishes", false);
}

void forum_keep_wishes(Run *run) {
  forum_carry_out_all(run, &forum_wish);
  run->forum->wished = true;
  EACH_PLAYER (player, run->game) {
    const Value *wish = forum_order_of(run->game, player, &forum_wish);
    Value *kept = wish ? value_list(run->step->home) : NULL;
    if (kept) push(kept, value_copy(kept->arena, wish));
    run->forum->wishes[player] = kept;
  }
}

static void check_wish(Run *run) {
  if (holds_strategy(run->game, run->player, ASSEMBLY) &&
      value_has_text(get(run->order, "strategies"), forum_strategies[ASSEMBLY - 1]))
    forum_fail(run, "strategies", "not_allowed", "Nobody takes Assembly twice running.");
}

static bool offer_wish(Value *entry, const Game *game, int player) {
  Value *names = put_list(entry, "strategies"), *served = put_list(entry, "served");
  int order[MAX_PLAYERS], count = forum_picking_order(game, order);
  for (int i = 0; i < count; i++) push_text(served, game->players[order[i]].id);
  EACH_STRATEGY (strategy)
    if (strategy != ASSEMBLY || !holds_strategy(game, player, ASSEMBLY))
      push_text(names, forum_strategies[strategy - 1]);
  return true;
}

const Deed forum_wish = {
    .name = "wish",
    .rule = "F1",
    .phase = PICKING,
    .needs = "strategies",
    .may_have = "counters",
    .run = check_wish,
    .once = true,
    .offer = offer_wish,
};
