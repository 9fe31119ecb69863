// F6, step 7: the vote.
#include "forum.h"

enum { ASSEMBLY_VOTES = 3 };

static bool is_representative(const Game *game, int player, int item) {
  return tw_holds_item(game, player, item) && game->items[item].kind == REPRESENTATIVE;
}

// A representative's influence is their value.
static int votes_of(const Game *game, int player, int spent) {
  int votes = 1 + (holds_strategy(game, player, ASSEMBLY) ? ASSEMBLY_VOTES : 0);
  EACH_ITEM (item, game)
    if (is_representative(game, player, item)) votes += game->items[item].value;
  return votes + spent * tw_hand_size(game, player, REPRESENTATIVE) / 2;
}

static bool has_bill(const Game *game) {
  int bill = forum_of(game)->bill;
  return bill != NONE && game->items[bill].place == ON_TABLE && game->items[bill].open;
}

static bool may_vote(const Game *game, int player) {
  return has_bill(game) && !forum_of(game)->races[player].silenced;
}

static int votes_cast(const Run *run) {
  int spent = 0;
  EACH_PLANET (planet, run->game)
    if (value_has_text(get(run->order, "planets"), run->game->planets[planet].id) &&
        tw_can_exhaust(run->game, run->player, planet))
      spent += run->game->planets[planet].influence;
  return votes_of(run->game, run->player, spent);
}

static void plan_vote(const Run *run, Value *line) {
  put_int(line, "votes", votes_cast(run));
}

static void vote(Run *run) {
  if (!may_vote(run->game, run->player)) {
    forum_fail(run, "do", "not_allowed", "There is no bill, or you have lost this turn's vote.");
    return;
  }
  int votes = votes_cast(run);
  FOR_EACH (id, get(run->order, "planets"))
    run->game->planets[forum_index(run->game, A_PLANET, id->value)].exhausted = true;
  run->so_far[run->player].votes = get_bool(run->order, "aye", false) ? votes : -votes;
}

static bool offer_vote(Value *entry, const Game *game, int player) {
  tw_offer_planets(entry, game, player, true);
  put_int(entry, "votes", votes_of(game, player, 0));
  put_int(entry, "representatives", tw_hand_size(game, player, REPRESENTATIVE));
  put_real(entry, "per_influence", tw_hand_size(game, player, REPRESENTATIVE) / 2.0);
  return may_vote(game, player);
}

const Deed forum_vote = {
    .name = "vote",
    .rule = "F6",
    .phase = TRADING,
    .needs = "aye",
    .may_have = "planets",
    .run = vote,
    .once = true,
    .choices = {{"planets", NULL, A_PLANET, tw_can_exhaust,
                 "Spend planets of yours that are not spent."}},
    .offer = offer_vote,
    .plan = plan_vote,
};

// A tie goes the way that the speaker voted, and fails if the speaker did not.
void forum_hold_vote(Run *run) {
  Game *game = run->game;
  forum_carry_out_all(run, &forum_vote);
  int bill = has_bill(game) ? run->forum->bill : NONE;
  int64_t balance = 0;
  run->forum->bill = NONE;
  if (bill == NONE) return;
  Value *event = forum_tell_of(run, "voted", NONE, bill);
  Value *ayes = put_map(event, "ayes"), *noes = put_map(event, "noes");
  EACH_PLAYER (player, game) {
    int votes = run->so_far[player].votes;
    balance += votes;
    if (votes) put_int(votes > 0 ? ayes : noes, game->players[player].id, abs(votes));
  }
  put_flag(event, "tie", !balance);
  if (!balance && game->speaker != NONE) balance = run->so_far[game->speaker].votes;
  bool law = balance > 0 && tw_trait(&game->items[bill], "law", 0);
  put_flag(event, "passed", balance > 0);
  put_flag(event, "law", law);
  if (!law) tw_place_item(game, bill, DISCARDED, NONE, true);
}
