// F8 The final battle.
#include "forum.h"

enum { FINAL_LIMIT = 5, FINAL_PDS = 6 };

static bool goes_before(const Game *game, int one, int other) {
  int lead = game->players[one].vp - game->players[other].vp;
  return lead ? lead > 0 : forum_influence(game, one) > forum_influence(game, other);
}

int forum_claimants(const Game *game, int order[MAX_PLAYERS]) {
  int living[MAX_PLAYERS], players = forum_clockwise(game, game->speaker, living), count = 0;
  for (int i = 0; i < players; i++) {
    if (game->players[living[i]].vp < game->goal) continue;
    int place = count++;
    for (; place > 0 && goes_before(game, living[i], order[place - 1]); place--)
      order[place] = order[place - 1];
    order[place] = living[i];
  }
  return count;
}

static int final_limit(const Game *game, int player) {
  return forum_fleet_limit(game, game->players[player].home, player) + FINAL_LIMIT;
}

static Stack waiting_fleet(const Game *game) {
  const Forum *forum = forum_of(game);
  return forum->final_turn == game->round ? forum->final_fleet
                                          : forum_lazax_fleet(game->goal - 1, game->round);
}

static void summon(Run *run, size_t nth, int home) {
  const Value *fleet = value_at(get(run->order, "fleets"), nth);
  const char *place = forum_place(run, "fleets", nth, NULL);
  if (value_count(get(fleet, "route")) || value_count(get(fleet, "load")) || get(fleet, "to") ||
      get_bool(fleet, "readiness", false))
    forum_trim(run, place, "not_allowed",
               "A mustered fleet goes straight home, and loads nothing.");
  int from = forum_index(run->game, A_SYSTEM, get(fleet, "from"));
  Party people = {0};
  Stack units = forum_take(run, &run->game->systems[from].space[run->player], NULL, fleet, place);
  tw_add(&run->game->systems[home].space[run->player], &units);
  forum_gather(run, get(fleet, "people"), place, &people, from, NONE, NULL);
  forum_post(run->game, &people, home, NONE);
}

// What would be left with no ship must come along, or be scrapped first.
static void muster(Run *run) {
  const Game *game = run->game;
  int home = game->players[run->player].home, limit = final_limit(game, run->player);
  int before = forum_ships(game, home, run->player), stranded[MAX_SYSTEMS] = {0};
  forum_count_stranded(run, stranded);
  for (size_t nth = 0; nth < value_count(get(run->order, "fleets")); nth++) summon(run, nth, home);
  if (forum_ships(game, home, run->player) > most(before, limit))
    forum_trim(run, "fleets", "beyond_limit", "At most %d ships fight, those at home included.",
               limit);
  forum_check_left_behind(run, stranded);
}

static bool offer_muster(Value *entry, const Game *game, int player) {
  Stack lazax = waiting_fleet(game);
  put_int(entry, "limit", final_limit(game, player));
  put_int(entry, "pds", FINAL_PDS);
  tw_put_stack(put_map(entry, "lazax"), &lazax);
  return true;
}

static void plan_muster(const Run *run, Value *line) {
  const Game *game = run->game;
  int home = game->players[run->player].home;
  Stock all = forum_gathered(run, home);
  Stack waiting = waiting_fleet(game), fighting = tw_only(&all.units, fights_in_space);
  Side own = forum_side(game, run->player, &all.units, IN_SPACE, home);
  Side lazax = forum_lazax(game, &waiting, IN_SPACE, home);
  forum_plan_fleets(run, line);
  tw_put_units(line, &fighting);
  forum_put_tally(line, "fleet", forum_stock_ships(game, &all), final_limit(game, run->player));
  put(line, "battle", forum_matchup(line->arena, &own, &lazax));
}

const Deed forum_muster = {
    .name = "muster",
    .rule = "F8",
    .phase = FINAL,
    .needs = "fleets",
    .run = muster,
    .once = true,
    .offer = offer_muster,
    .plan = plan_muster,
};

static bool fight(Run *run, int player) {
  Game *game = run->game;
  int home = game->players[player].home;
  forum_enforce_limit(run, home, player, final_limit(game, player));
  EACH_SYSTEM (system, game) forum_after_losses(run, system, player, LOST_OTHERWISE, NONE);
  Stack ships = waiting_fleet(game);
  Side claimant = forum_fleet(game, home, player),
       lazax = forum_lazax(game, &ships, IN_SPACE, home);
  Side guns = forum_lazax(game, &(Stack){.count[PDS] = FINAL_PDS}, PDS_FIRE, home);
  Value *event = tw_tell(run->step, "final_began", player);
  tw_put_id(event, "system", game, A_SYSTEM, home);
  tw_put_units(event, &claimant.force.units);
  put(event, "lazax", tw_units_value(event->arena, ships.count));
  forum_fire_at(run, "pds", &guns, &claimant, NONE, SPARING_FIGHTERS);
  forum_fight(run, &claimant, &lazax, NONE);
  game->systems[home].space[player] = claimant.force.units;
  run->forum->final_fleet = lazax.force.units;
  run->forum->final_turn = game->round;
  forum_after_losses(run, home, player, IN_BATTLE, NONE);
  return forum_standing(&claimant) && !forum_standing(&lazax);
}

void forum_final_battles(Run *run) {
  int order[MAX_PLAYERS], count = forum_claimants(run->game, order);
  for (int i = 0; i < count; i++) {
    forum_carry_out_for(run, order[i], &forum_scrap);
    forum_carry_out_for(run, order[i], &forum_muster);
    if (run->trial) continue;
    if (fight(run, order[i])) {
      tw_end(run->step, order[i]);
      return;
    }
    int vp = run->game->players[order[i]].vp = run->game->goal - 1;
    put_int(tw_tell(run->step, "final_lost", order[i]), "vp", vp);
  }
}
