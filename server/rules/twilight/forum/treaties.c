// F6, steps 1 to 3: treaties pay, are signed, and only then are broken, so that an agreement that
// comes back cannot be used again in the same turn.
#include "forum.h"

enum { AGREEMENTS = 2, SEVERANCE = 1 };

int forum_treaty(const Game *game, int one, int other) {
  const Forum *forum = forum_of(game);
  for (int i = 0; i < forum->treaty_count; i++) {
    const int *pair = forum->treaties[i].players;
    if ((pair[0] == one && pair[1] == other) || (pair[0] == other && pair[1] == one)) return i;
  }
  return NONE;
}

static Value *tell_treaty(Run *run, const char *type, const Treaty *treaty) {
  Value *event = announce(run->step, type), *players = put_list(event, "players");
  for (int i = 0; i < 2; i++) push_text(players, run->game->players[treaty->players[i]].id);
  return event;
}

Value *forum_end_treaty(Run *run, int one, int other, const char *cause, int by) {
  Forum *forum = run->forum;
  int index = forum_treaty(run->game, one, other);
  if (index == NONE) return NULL;
  Value *event = tell_treaty(run, "treaty_ended", &forum->treaties[index]);
  put_text(event, "cause", cause);
  tw_put_id(event, "player", run->game, A_PLAYER, by);
  forum->treaties[index] = forum->treaties[--forum->treaty_count];
  return event;
}

static void pay_treaty(Run *run, const Treaty *treaty) {
  for (int i = 0; i < 2; i++) {
    int goods = run->game->items[treaty->agreements[1 - i]].value;
    tw_gain(&run->game->players[treaty->players[i]].goods, goods);
    Value *event = tw_tell(run->step, "treaty_paid", treaty->players[i]);
    tw_put_id(event, "from", run->game, A_PLAYER, treaty->players[1 - i]);
    put_int(event, "goods", goods);
  }
}

static bool is_partner(const Game *game, int player, int other) {
  return forum_treaty(game, player, other) != NONE;
}

static bool could_sign(const Game *game, int player, int other) {
  int treaties = 0;
  EACH_PLAYER (partner, game) treaties += is_partner(game, player, partner);
  return other != player && !forum_of(game)->races[other].dead && treaties < AGREEMENTS &&
         !is_partner(game, player, other);
}

static bool is_free_agreement(const Game *game, int player, int item) {
  const Forum *forum = forum_of(game);
  for (const Treaty *one = forum->treaties; one < forum->treaties + forum->treaty_count; one++)
    if (one->agreements[0] == item || one->agreements[1] == item) return false;
  return tw_holds_item(game, player, item) && game->items[item].kind == AGREEMENT &&
         game->items[item].open;
}

// The agreement with which `player` signs with `partner`, or NONE.
static int signature(const Game *game, int player, int partner) {
  FOR_EACH (order, forum_of(game)->sealed.orders[player]) {
    int item = forum_index(game, AN_ITEM, get(order->value, "item"));
    if (forum_deed(order->value) == &forum_sign && item != NONE &&
        forum_index(game, A_PLAYER, get(order->value, "player")) == partner &&
        is_free_agreement(game, player, item) && could_sign(game, player, partner))
      return item;
  }
  return NONE;
}

// A head who signs a treaty approves it.
static bool is_approved(const Game *game, int one, int other) {
  int head = forum_of(game)->guild_head;
  if (head == NONE || head == one || head == other) return head != NONE;
  FOR_EACH (order, forum_of(game)->sealed.orders[head]) {
    const Value *pair = get(order->value, "between");
    if (forum_deed(order->value) == &forum_approve &&
        (!pair || (value_has_text(pair, game->players[one].id) &&
                   value_has_text(pair, game->players[other].id))))
      return true;
  }
  return false;
}

static void sign(Run *run) {
  Forum *forum = run->forum;
  int partner = forum_named(run, A_PLAYER, "player"), own = forum_named(run, AN_ITEM, "item");
  int theirs = run->trial ? own : signature(run->game, partner, run->player);
  if (!run->trial && (theirs == NONE || !is_approved(run->game, run->player, partner))) {
    forum_fail(run, "player", "not_agreed", "It takes both partners and the guild's head.");
    return;
  }
  Treaty *treaty = &forum->treaties[forum->treaty_count++];
  *treaty = (Treaty){{run->player, partner}, {own, theirs}};
  tell_treaty(run, "treaty_signed", treaty);
}

const Deed forum_sign = {
    .name = "sign",
    .rule = "F6",
    .phase = TRADING,
    .needs = "player item",
    .run = sign,
    .choices = {{"player", "players", A_PLAYER, could_sign,
                 "A race has two treaties at most, each with another living race."},
                {"item", "items", AN_ITEM, is_free_agreement,
                 "It must be a free agreement of yours."}},
};

// The second partner's order has been carried out with the first's.
static void sign_all(Run *run) {
  int order[MAX_PLAYERS], count = forum_initiative(run->game, order);
  int old = run->forum->treaty_count;
  for (int i = 0; i < count; i++) {
    const Value *orders = run->forum->sealed.orders[order[i]];
    for (int index = 0; index < (int)value_count(orders); index++) {
      const Value *one = value_at(orders, index);
      int partner = forum_index(run->game, A_PLAYER, get(one, "player"));
      if (forum_deed(one) == &forum_sign &&
          (run->trial || forum_treaty(run->game, order[i], partner) < old))
        forum_carry_out(run, order[i], index);
    }
  }
}

static bool is_head(Value *entry, const Game *game, int player) {
  (void)entry;
  return forum_of(game)->guild_head == player;
}

static void check_approval(Run *run) {
  if (!is_head(NULL, run->game, run->player))
    forum_fail(run, "do", "not_allowed", "Only the guild's head approves treaties.");
}

const Deed forum_approve = {
    .name = "approve",
    .rule = "F6",
    .phase = TRADING,
    .may_have = "between",
    .run = check_approval,
    .offer = is_head,
};

static void break_treaty(Run *run) {
  forum_end_treaty(run, run->player, forum_named(run, A_PLAYER, "player"), "broken", run->player);
}

const Deed forum_break = {
    .name = "break",
    .rule = "F6",
    .phase = TRADING,
    .needs = "player",
    .run = break_treaty,
    .choices = {{"player", "players", A_PLAYER, is_partner, "You have no treaty with them."}},
};

static void sever(Run *run) {
  const Value *pair = get(run->order, "between");
  int one = forum_index(run->game, A_PLAYER, value_at(pair, 0));
  int other = forum_index(run->game, A_PLAYER, value_at(pair, 1));
  if (one == run->player || other == run->player || !is_partner(run->game, one, other)) {
    forum_fail(run, "between", "not_allowed", "It must be a treaty between others.");
    return;
  }
  int *goods = &run->game->players[run->player].goods;
  int gain = run->release == RELEASE_1_0 ? -SEVERANCE : SEVERANCE;
  if (*goods + gain < 0) {
    forum_fail(run, "do", "too_poor", "It costs 1 good.");
    return;
  }
  tw_gain(goods, gain);
  Value *event = forum_end_treaty(run, one, other, "guild", run->player);
  if (gain > 0) put_int(event, "goods", gain);
}

static bool offer_sever(Value *entry, const Game *game, int player) {
  Value *pairs = put_list(entry, "pairs");
  EACH_PLAYER (one, game) {
    for (int other = one + 1; other < game->player_count; other++) {
      if (one == player || other == player || !is_partner(game, one, other)) continue;
      Value *pair = push(pairs, value_list(entry->arena));
      push_text(pair, game->players[one].id);
      push_text(pair, game->players[other].id);
    }
  }
  return value_count(pairs);
}

const Deed forum_sever = {
    .name = "sever",
    .rule = "F1",
    .phase = TRADING,
    .needs = "between",
    .run = sever,
    .strategy = TRADE,
    .once = true,
    .offer = offer_sever,
};

void forum_settle_treaties(Run *run) {
  for (int i = 0; i < run->forum->treaty_count; i++) pay_treaty(run, &run->forum->treaties[i]);
  forum_carry_out_all(run, &forum_approve);
  sign_all(run);
  forum_carry_out_all(run, &forum_break);
  forum_carry_out_all(run, &forum_sever);
}
