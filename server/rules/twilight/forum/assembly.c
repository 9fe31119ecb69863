// F6, step 7: the vote.
#include "forum.h"

enum { ASSEMBLY_VOTES = 3 };
enum { AYE, NO }; // the options of a bill that names none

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

// NULL for a bill that is voted for or against.
static const Value *options_of(const Game *game) {
  const Value *options = get(game->items[forum_of(game)->bill].details, "options");
  return value_count(options) ? options : NULL;
}

static int count_options(const Game *game) {
  return options_of(game) ? least((int)value_count(options_of(game)), MAX_OPTIONS) : 2;
}

static const char *option_name(const Game *game, int option) {
  const Value *name = value_at(options_of(game), option);
  return name && name->kind == VALUE_TEXT ? name->text : "";
}

// The one that the order names, or NONE after a fault.
static int option_chosen(Run *run) {
  const char *named = get_text(run->order, "option");
  const Value *aye = get(run->order, "aye");
  if (!options_of(run->game) && aye && !named) return aye->boolean ? AYE : NO;
  for (int option = 0; options_of(run->game) && named && !aye && option < count_options(run->game);
       option++)
    if (text_is(named, option_name(run->game, option))) return option;
  forum_fail(run, options_of(run->game) ? "option" : "aye", "not_allowed",
             "Name one of the bill's options; or, if it has none, say \"aye\".");
  return NONE;
}

static void vote(Run *run) {
  if (!may_vote(run->game, run->player)) {
    forum_fail(run, "do", "not_allowed", "There is no bill, or you have lost this turn's vote.");
    return;
  }
  int option = option_chosen(run);
  if (option == NONE) return;
  run->so_far[run->player].option = option;
  run->so_far[run->player].votes = votes_cast(run);
  FOR_EACH (id, get(run->order, "planets"))
    run->game->planets[forum_index(run->game, A_PLANET, id->value)].exhausted = true;
}

static bool offer_vote(Value *entry, const Game *game, int player) {
  tw_offer_planets(entry, game, player, true);
  put_int(entry, "votes", votes_of(game, player, 0));
  put_int(entry, "representatives", tw_hand_size(game, player, REPRESENTATIVE));
  put_real(entry, "per_influence", tw_hand_size(game, player, REPRESENTATIVE) / 2.0);
  if (has_bill(game)) put(entry, "options", value_copy(entry->arena, options_of(game)));
  return may_vote(game, player);
}

const Deed forum_vote = {
    .name = "vote",
    .rule = "F6",
    .phase = TRADING,
    .may_have = "aye option planets",
    .run = vote,
    .once = true,
    .choices = {{"planets", NULL, A_PLANET, tw_can_exhaust,
                 "Spend planets of yours that are not spent."}},
    .offer = offer_vote,
    .plan = plan_vote,
};

// With NONE the bill fails.
static void decide(Run *run, Value *event, int option) {
  Game *game = run->game;
  int bill = run->forum->bill;
  bool passed = option != NONE && (options_of(game) || option == AYE);
  bool law = passed && tw_trait(&game->items[bill], "law", 0);
  if (passed && options_of(game)) put_text(event, "option", option_name(game, option));
  put_flag(event, "passed", passed);
  put_flag(event, "law", law);
  if (!law) tw_place_item(game, bill, DISCARDED, NONE, true);
  run->forum->bill = NONE;
  memset(run->forum->tied, 0, sizeof run->forum->tied);
}

// Adds who cast how many to `voters`, and returns the sum.
static int count_votes(const Run *run, int option, Value *voters) {
  int total = 0;
  EACH_PLAYER (player, run->game) {
    if (!run->so_far[player].votes || run->so_far[player].option != option) continue;
    put_int(voters, run->game->players[player].id, run->so_far[player].votes);
    total += run->so_far[player].votes;
  }
  return total;
}

static Value *add_tally(Value *event, const Game *game, int option) {
  if (!options_of(game)) return get(event, option == AYE ? "ayes" : "noes");
  Value *tally = push_map(forum_list(event, "tallies"));
  put_text(tally, "option", option_name(game, option));
  return put_map(tally, "votes");
}

// A tie goes the way that the speaker voted. If that is none of the tied options, the speaker is
// asked with the end of the turn's orders.
void forum_hold_vote(Run *run) {
  Game *game = run->game;
  forum_carry_out_all(run, &forum_vote);
  if (!has_bill(game)) {
    run->forum->bill = NONE;
    return;
  }
  Value *event = forum_tell_of(run, "voted", NONE, run->forum->bill);
  put_map(event, "ayes");
  put_map(event, "noes");
  int totals[MAX_OPTIONS] = {0}, best = 0, leaders = 0;
  for (int option = 0; option < count_options(game); option++) {
    totals[option] = count_votes(run, option, add_tally(event, game, option));
    if (totals[option] > totals[best]) best = option;
  }
  for (int option = 0; option < count_options(game); option++)
    leaders += run->forum->tied[option] = totals[option] == totals[best];
  put_flag(event, "tie", leaders > 1);
  if (leaders == 1)
    decide(run, event, best);
  else if (game->speaker != NONE && run->so_far[game->speaker].votes &&
           run->forum->tied[run->so_far[game->speaker].option])
    decide(run, event, run->so_far[game->speaker].option);
  else if (run->release == RELEASE_1_0)
    decide(run, event, NONE);
  else
    put_flag(event, "undecided", true);
}

static bool breaks_tie(const Game *game, int player) {
  return player == game->speaker && has_bill(game);
}

static void break_tie(Run *run) {
  if (!breaks_tie(run->game, run->player)) {
    forum_fail(run, "do", "not_allowed", "Only the speaker breaks a tie, if there is one.");
    return;
  }
  int option = option_chosen(run);
  if (option != NONE && run->forum->tied[option])
    decide(run, forum_tell_of(run, "tie_broken", run->player, run->forum->bill), option);
  else if (option != NONE)
    forum_fail(run, "option", "not_allowed", "It must be one of the options that are tied.");
}

static bool offer_break_tie(Value *entry, const Game *game, int player) {
  if (!breaks_tie(game, player)) return false;
  for (int option = 0; options_of(game) && option < count_options(game); option++)
    if (forum_of(game)->tied[option])
      push_text(forum_list(entry, "options"), option_name(game, option));
  return true;
}

const Deed forum_break_tie = {
    .name = "break_tie",
    .rule = "F6",
    .phase = TURN_END,
    .may_have = "aye option",
    .run = break_tie,
    .once = true,
    .offer = offer_break_tie,
};

void forum_settle_tie(Run *run) {
  forum_carry_out_all(run, &forum_break_tie);
  if (has_bill(run->game))
    decide(run, forum_tell_of(run, "tie_broken", NONE, run->forum->bill), NONE);
  run->forum->bill = NONE;
}
