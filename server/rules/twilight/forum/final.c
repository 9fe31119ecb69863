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
  return forum_fleet_limit(game, NONE, player) + FINAL_LIMIT;
}

static Stack waiting_fleet(const Game *game) {
  const Forum *forum = forum_of(game);
  return forum->final_turn == game->round ? forum->final_fleet
                                          : forum_lazax_fleet(game->goal - 1, game->round);
}

static Side mustered_side(const Run *run, int player) {
  Side side = forum_side(run->game, player, &run->mustered.units, IN_SPACE, NONE);
  const Party *people = &run->mustered.people;
  for (int i = 0; i < people->count; i++)
    if (run->game->items[people->items[i]].kind == MERCENARY)
      side.mercenaries.items[side.mercenaries.count++] = people->items[i];
  return side;
}

static void summon(Run *run, size_t nth) {
  const Value *fleet = value_at(get(run->order, "fleets"), nth);
  const char *place = forum_place(run, "fleets", nth, NULL);
  if (value_count(get(fleet, "route")) || value_count(get(fleet, "load")) || get(fleet, "to") ||
      get_bool(fleet, "readiness", false))
    forum_trim(run, place, "not_allowed",
               "A mustered fleet goes straight there, and loads nothing.");
  int from = forum_index(run->game, A_SYSTEM, get(fleet, "from"));
  Stack *source = &run->game->systems[from].space[run->player];
  Stack units = forum_take(run, source, NULL, fleet, place);
  Party *all = &run->mustered.people, people = {0};
  int before = all->count;
  forum_stow(run, &run->mustered, units, source, place);
  forum_gather(run, get(fleet, "people"), place, all, from, NONE, NULL);
  for (int i = before; i < all->count; i++) people.items[people.count++] = all->items[i];
  forum_embark(run, &people, &units, nth);
}

static void enforce_final_limit(Run *run) {
  Side fleet = mustered_side(run, run->player);
  int limit = final_limit(run->game, run->player);
  int excess = tw_count(&fleet.force.units, is_ship) + fleet.mercenaries.count - limit;
  if (excess > 0) forum_trim(run, "fleets", "beyond_limit", "At most %d ships fight.", limit);
  Stack lost = fleet.force.units;
  while (excess > 0 && tw_lose_ship(&fleet.force)) excess--;
  run->mustered.units = fleet.force.units;
  tw_take(&lost, &fleet.force.units);
  forum_tell_lost(run, run->player, "fleet_limit", &lost, NONE, NONE);
}

static void come_home(Run *run, int player) {
  int home = run->game->players[player].home;
  tw_add(&run->game->systems[home].space[player], &run->mustered.units);
  forum_post(run->game, &run->mustered.people, home, NONE);
  run->mustered = (Flight){0};
}

// What would be left with no ship must come along, or be scrapped first.
static void muster(Run *run) {
  int stranded[MAX_SYSTEMS] = {0};
  forum_count_stranded(run, stranded);
  for (size_t nth = 0; nth < value_count(get(run->order, "fleets")); nth++) summon(run, nth);
  if (run->release == RELEASE_1_0)
    come_home(run, run->player);
  else
    enforce_final_limit(run);
  forum_board_leaders(run->game);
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
  Stock all = forum_gathered(run, NONE);
  Stack waiting = waiting_fleet(game), fighting = tw_only(&all.units, fights_in_space);
  Side own = forum_side(game, run->player, &all.units, IN_SPACE, NONE);
  Side lazax = forum_lazax(game, &waiting, IN_SPACE, NONE);
  forum_plan_fleets(run, line);
  tw_put_units(line, &fighting);
  forum_put_tally(line, "fleet", forum_stock_ships(game, &all), final_limit(game, run->player));
  Value *request = get(put(line, "battle", forum_matchup(line->arena, &own, &lazax)), "request");
  if (!request) return;
  put_int(request, "pds", FINAL_PDS);
  put_int(put_map(get(get(request, "defender"), "values"), "pds"), "combat",
          game->units[PDS].combat);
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

static void check_leaders(Run *run, const Side *fleet, int peril) {
  forum_lose_leaders(run, &run->mustered.people, &fleet->force.units, fleet->mercenaries.count,
                     peril, NONE);
}

static bool fight(Run *run, Side *claimant) {
  Game *game = run->game;
  Stack ships = waiting_fleet(game);
  Side lazax = forum_lazax(game, &ships, IN_SPACE, claimant->system);
  Side guns = forum_lazax(game, &(Stack){.count[PDS] = FINAL_PDS}, PDS_FIRE, claimant->system);
  Value *event = tw_tell(run->step, "final_began", claimant->player);
  tw_put_id(event, "system", game, A_SYSTEM, claimant->system);
  tw_put_units(event, &claimant->force.units);
  put(event, "lazax", tw_units_value(event->arena, ships.count));
  check_leaders(run, claimant, LOST_OTHERWISE);
  forum_fire_at(run, "pds", &guns, claimant, NONE, SPARING_FIGHTERS);
  check_leaders(run, claimant, UNDER_FIRE);
  forum_fight(run, claimant, &lazax, NONE);
  check_leaders(run, claimant, IN_BATTLE);
  run->forum->final_fleet = lazax.force.units;
  run->forum->final_turn = game->round;
  return forum_standing(claimant) && !forum_standing(&lazax);
}

static void shed_stranded(Run *run, int player) {
  forum_board_leaders(run->game);
  EACH_SYSTEM (system, run->game) forum_after_losses(run, system, player, LOST_OTHERWISE, NONE);
}

// The Lazax's system is off the board. Whatever survives comes back to the home system.
static bool fight_away(Run *run, int player) {
  Side claimant = mustered_side(run, player);
  bool won = fight(run, &claimant);
  run->mustered.units = claimant.force.units;
  if (forum_standing(&claimant)) come_home(run, player);
  shed_stranded(run, player);
  return won;
}

// As release 1.0 did, with all that is there.
static bool fight_at_home(Run *run, int player) {
  Game *game = run->game;
  int home = game->players[player].home;
  forum_enforce_limit(run, home, player, forum_fleet_limit(game, home, player) + FINAL_LIMIT);
  shed_stranded(run, player);
  Side claimant = forum_fleet(game, home, player);
  bool won = fight(run, &claimant);
  game->systems[home].space[player] = claimant.force.units;
  forum_after_losses(run, home, player, IN_BATTLE, NONE);
  return won;
}

void forum_final_battles(Run *run) {
  int order[MAX_PLAYERS], count = forum_claimants(run->game, order);
  for (int i = 0; i < count; i++) {
    run->mustered = (Flight){0};
    forum_carry_out_for(run, order[i], &forum_scrap);
    forum_carry_out_for(run, order[i], &forum_muster);
    if (run->trial) continue;
    if ((run->release == RELEASE_1_0 ? fight_at_home : fight_away)(run, order[i])) {
      tw_end(run->step, order[i]);
      return;
    }
    int vp = run->game->players[order[i]].vp = run->game->goal - 1;
    put_int(tw_tell(run->step, "final_lost", order[i]), "vp", vp);
  }
}
