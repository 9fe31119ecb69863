// V3 Rounds and initiative, and the turn timer.
#include "season.h"

bool has_turn(const Game *game, const Army *army) {
  return game->round.turn == army_index(game, army);
}

bool out_of_turn(const Step *step) {
  return get_bool(step->command, "out_of_turn", false);
}

bool awaits_turn(const Game *game, const Army *army) {
  return army->waiting && !engaged(game, army) && (!in_season(game) || army->plan.to != NONE);
}

// V19: in a season, only plans have turns, once the deadline's rulings have been given.
int next_in_order(const Game *game) {
  if (in_season(game) && (!game->week.closing || awaits_ruling(game))) return NONE;
  for (int i = 0; i < game->round.count; i++) {
    const Army *army = &game->armies[game->round.order[i]];
    if (awaits_turn(game, army)) return game->round.order[i];
  }
  return NONE;
}

static void skip(const Game *game, Army *army) {
  army->skipped_by = battle_of(game, army);
}

// Those before the army in the order lose their turn; with NONE, all do.
static void give_turn(Step *step, int to) {
  Game *game = step->game;
  Round *round = &game->round;
  for (int i = 0; i < round->count; i++) {
    Army *army = &game->armies[round->order[i]];
    if (army->waiting && engaged(game, army)) skip(game, army);
    army->waiting = false;
    if (round->order[i] == to) break;
  }
  round->turn = to;
  round->turn_since_ms = step->now_ms;
  round->moved = false;
}

void end_turn_of(Step *step, Army *army) {
  if (!has_turn(step->game, army)) return;
  lapse_plan(step->game);
  give_turn(step, next_in_order(step->game));
}

// A turn ends when its army becomes engaged. Nobody holds it once the last has played, unless a
// cancelled battle gives turns back.
void settle_turn(Step *step) {
  Game *game = step->game;
  if (game->round.turn == NONE) {
    int next = next_in_order(game);
    if (next != NONE) give_turn(step, next);
    return;
  }
  Army *army = &game->armies[game->round.turn];
  if (engaged(game, army) && !game->round.moved) skip(game, army);
  if (!is_free(game, army)) end_turn_of(step, army);
}

// In a corrected history, an army that really had the turn gets it again. A late entry for one that
// did not have it leaves the turn where it is, in this run and in later ones.
static void follow_history(Step *step, const Army *army) {
  Game *game = step->game;
  if (!step->rerun) remember(step, "off_turn", value_bool(step->arena, true));
  if (!step->rerun || get_bool(step->recorded, "off_turn", false)) return;
  for (int i = 0; i < game->round.count; i++) {
    if (game->round.order[i] != army_index(game, army)) continue;
    lapse_plan(game);
    if (game->round.turn != NONE) game->armies[game->round.turn].waiting = true;
    give_turn(step, game->round.order[i]);
  }
}

bool require_turn(Step *step, Army *army) {
  const Game *game = step->game;
  if (has_turn(game, army)) return true;
  if (step->past) {
    follow_history(step, army);
    return true;
  }
  if (in_season(game))
    return refuse(step, "in_season", "In a season, an army moves by its `plan`, at the deadline.");
  if (game->round.turn == NONE)
    return refuse(step, "not_your_turn", "Nobody has the turn until the next round is drawn.");
  return refuse(step, "not_your_turn", "It is the turn of %s, not of %s.",
                army_title(game, &game->armies[game->round.turn]), army_title(game, army));
}

// V19: in a season, all but a move may be done at any time.
bool require_initiative(Step *step, Army *army) {
  bool any_time = in_season(step->game) && !is_command(step, "move");
  return require_unengaged(step, army) &&
         (any_time || out_of_turn(step) || require_turn(step, army));
}

bool require_unengaged(Step *step, const Army *army) {
  const Game *game = step->game;
  if (!engaged(game, army)) return true;
  refuse(step, "engaged", "%s is engaged on %s until that battle closes.", army_title(game, army),
         place_name(game, army->at));
  return tell_whereabouts(step, army);
}

// The timer stands still while players cannot give orders.
int64_t turn_ends_ms(const Game *game) {
  const Settings *settings = &game->settings;
  if (game->round.turn == NONE || !settings->turn_s || !settings->player_orders || in_season(game))
    return NEVER;
  return game->round.turn_since_ms + settings->turn_s * 1000;
}

void postpone_time_out(Step *step) {
  Game *game = step->game;
  if (turn_ends_ms(game) <= step->now_ms) game->round.turn_since_ms = step->now_ms;
}

// A referee draws the first.
int64_t next_round_ms(const Game *game) {
  const Round *round = &game->round;
  if (!game->settings.round_every_s || !round->number || in_season(game)) return NEVER;
  return larger(round->opened_ms, round->put_off_ms) + game->settings.round_every_s * 1000;
}

int64_t round_due_ms(const Game *game) {
  if (next_round_ms(game) == NEVER || game->round.turn != NONE) return NEVER;
  EACH_ARMY (army, game) {
    if (is_free(game, army)) return next_round_ms(game);
  }
  return NEVER;
}

void postpone_round(Step *step) {
  Game *game = step->game;
  if (round_due_ms(game) <= step->now_ms) game->round.put_off_ms = step->now_ms;
}

// False for an army that is gone or has its place already.
static bool line_up(Game *game, int index) {
  if (index == NONE || !in_hall(&game->armies[index]) || game->armies[index].waiting) return false;
  game->armies[index].waiting = true;
  game->round.order[game->round.count++] = index;
  return true;
}

static void shuffle_order(Step *step) {
  Round *round = &((Game *)step->game)->round;
  for (int i = round->count - 1; i > 0; i--) {
    int other = roll(step, i + 1) - 1, kept = round->order[i];
    round->order[i] = round->order[other];
    round->order[other] = kept;
  }
}

// The order from the hat, or the one drawn before, or a new draw. Where a correction has changed
// who takes part, the others keep their order and newcomers go last.
static bool set_order(Step *step) {
  Game *game = step->game;
  const Value *given = get(step->command, "order");
  const Value *order = given ? given : get(step->recorded, "order");
  bool strict = given && !step->rerun;
  FOR_EACH (item, order) {
    int index = index_of(game, ARMY, item->value->text);
    // The hat may still hold the name of a player who is away.
    if (!line_up(game, index) && strict && !game->armies[index].away)
      return problem_fault(step->problem, "order", "listed_twice",
                           "\"%s\" is listed twice, or has retired.", item->value->text);
  }
  EACH_ARMY (army, game) {
    if (line_up(game, army_index(game, army)) && strict)
      return problem_fault(step->problem, "order", "left_out",
                           "The order lacks \"%s\": list each army once.", army->id);
  }
  if (order) return true;
  shuffle_order(step);
  if (in_season(game)) put_thwarted_first(game);
  return true;
}

Value *order_list(Arena *arena, const Game *game) {
  Value *order = value_list(arena);
  for (int i = 0; i < game->round.count; i++)
    push_text(order, game->armies[game->round.order[i]].id);
  return order;
}

static bool run_round(Step *step) {
  Game *game = step->game;
  if (!require_closed(step)) return false;
  reward_zones(step);
  lapse_plan(game);
  end_week(step);
  game->round = (Round){.number = game->round.number + 1,
                        .opened_ms = step->now_ms,
                        .order = arena_array(step->home, game->army_count, sizeof(int))};
  EACH_ARMY (army, game) {
    army->waiting = false;
    army->skipped_by = 0;
    if (army->plan.held != NONE) army->plan = no_plan;
  }
  if (!set_order(step) || !roll_weather(step)) return false;
  if (!step->rerun) remember(step, "order", order_list(step->arena, game));
  put_int(announce(step, "round"), "number", game->round.number);
  if (in_season(game))
    game->round.turn = NONE;
  else
    give_turn(step, next_in_order(game));
  return true;
}

static bool run_end_turn(Step *step) {
  Army *army = named_army(step, "army");
  if (!require_turn(step, army)) return false;
  if (is_command(step, "time_out"))
    announce_army(step, "turn_timed_out", army);
  else
    tell_commander(step, "turn_ended", army);
  end_turn_of(step, army);
  return true;
}

static const Field a_weather = {"weather", FIELD_CHOICE, "A kind.", .choices = weather_names};
static const Field round_fields[] = {{"order", FIELD_LIST, "Every army once, as drawn from a hat.",
                                      .optional = true, .max = MAX_ARMIES, .item = &an_army},
                                     {"weather", FIELD_MAP, "Forecasts, in place of their dice.",
                                      .optional = true, .of = "zone", .max = MAX_ZONES,
                                      .item = &a_weather},
                                     IF_ROUND,
                                     {0}};
static const Field turn_fields[] = {THE_ARMY, IF_ROUND, {0}};

static void offer_rounds(const Offers *offers) {
  offer(offers, "end_turn", has_turn(offers->game, offers->army));
}

static const Command commands[] = {{"round", "Draws the order of initiative and the weather.", "V3",
                                    .fields = round_fields, .run = run_round},
                                   {"end_turn", "Passes the turn to the next army.", "V3",
                                    .actor = "army", .fields = turn_fields, .run = run_end_turn},
                                   {"time_out", "The turn timer ends a turn.", "V3",
                                    .system_only = true, .fields = turn_fields,
                                    .run = run_end_turn},
                                   {0}};
static const Term refusals[] = {{"not_your_turn", "V3", "The army does not have the turn."},
                                {"engaged", "V3", "The army stands on a zone with an open battle."},
                                {0}};
static const Term events[] = {{"round", "V3", "A round has begun."},
                              {"turn_ended", "V3", "An army has ended its turn. Secret."},
                              {"turn_timed_out", "V3", "The timer has ended a turn."},
                              {0}};
const Mechanic vega_rounds = {commands, refusals, events, offer_rounds};
