// F2 What meets a fleet where it stops: the fleet limit, PDS, mines and other fleets.
#include "forum.h"

enum { IMPERIAL_LIMIT = 2 };

Side forum_fleet(const Game *game, int system, int player) {
  Side side = forum_side(game, player, &game->systems[system].space[player], IN_SPACE, system);
  side.mercenaries = forum_party(game, player, MERCENARY, system, NONE);
  return side;
}

int forum_ships(const Game *game, int system, int player) {
  return tw_count(&game->systems[system].space[player], is_ship) +
         forum_party(game, player, MERCENARY, system, NONE).count;
}

int forum_enemy_fleet(const Game *game, int system, int player) {
  EACH_PLAYER (other, game)
    if (other != player && forum_ships(game, system, other)) return other;
  return NONE;
}

int forum_fleet_limit(const Game *game, int system, int player) {
  return game->players[player].fleet_limit +
         (holds_strategy(game, player, IMPERIAL) ? IMPERIAL_LIMIT : 0) +
         forum_readiness(game, player, system);
}

void forum_tell_lost(Run *run, int player, const char *cause, const Stack *lost, int system,
                     int planet) {
  if (!tw_count(lost, NULL)) return;
  Value *event = tw_tell(run->step, "units_lost", player);
  put_text(event, "cause", cause);
  tw_put_units(event, lost);
  tw_put_id(event, "system", run->game, A_SYSTEM, system);
  tw_put_id(event, "planet", run->game, A_PLANET, planet);
}

static void check_leaders(Run *run, int system, int player, int peril, int enemy) {
  Party leaders = forum_party(run->game, player, LEADER, system, NONE);
  if (!leaders.count) return;
  forum_lose_leaders(run, &leaders, &run->game->systems[system].space[player],
                     forum_party(run->game, player, MERCENARY, system, NONE).count, peril, enemy);
}

void forum_after_losses(Run *run, int system, int player, int peril, int enemy) {
  int order[UNIT_KINDS], count = 0;
  FOR_EACH (name, get(forum_order_of(run->game, player, &forum_losses), "cargo"))
    order[count++] = text_index(tw_unit_names, name->value->text);
  Stack lost = tw_shed_cargo(run->game, system, player, order, count);
  forum_tell_lost(run, player, "cargo", &lost, system, NONE);
  check_leaders(run, system, player, peril, enemy);
}

int forum_stranded(const Game *game, int system, int player) {
  bool shipless = !forum_ships(game, system, player);
  return tw_surplus(game, system, player) +
         (shipless ? forum_party(game, player, LEADER, system, NONE).count : 0);
}

void forum_count_stranded(const Run *run, int stranded[MAX_SYSTEMS]) {
  EACH_SYSTEM (system, run->game) stranded[system] = forum_stranded(run->game, system, run->player);
}

void forum_check_left_behind(Run *run, const int before[MAX_SYSTEMS]) {
  EACH_SYSTEM (system, run->game) {
    if (forum_stranded(run->game, system, run->player) <= before[system]) continue;
    forum_trim(run, "fleets", "holds_full", "Cargo or a leader would be left in %s with no ship.",
               run->game->systems[system].id);
    forum_after_losses(run, system, run->player, LOST_OTHERWISE, NONE);
  }
}

static void put_back(Run *run, const Side *side) {
  run->game->systems[side->system].space[side->player] = side->force.units;
}

// In the player's order of losses. Mercenaries go last, and back to the guild.
void forum_enforce_limit(Run *run, int system, int player, int limit) {
  int excess = forum_ships(run->game, system, player) - limit;
  if (excess <= 0) return;
  Side fleet = forum_fleet(run->game, system, player);
  Stack lost = fleet.force.units;
  while (excess && tw_lose_ship(&fleet.force)) excess--;
  put_back(run, &fleet);
  tw_take(&lost, &fleet.force.units);
  forum_tell_lost(run, player, "fleet_limit", &lost, system, NONE);
  for (int i = 0; i < excess; i++) forum_release_mercenary(run, fleet.mercenaries.items[i]);
  forum_after_losses(run, system, player, LOST_OTHERWISE, NONE);
}

static void fire_pds(Run *run, int player, Side *target) {
  Stack guns = {.count[PDS] = tw_pds_in_range(run->game, target->system, player)};
  Side battery = forum_side(run->game, player, &guns, PDS_FIRE, target->system);
  forum_fire_at(run, "pds", &battery, target, NONE, PLAIN_FIRE);
}

// Each PDS fires once, so they all fire at the first enemy there. Returns whom, or NONE.
static int fire_at_enemy(Run *run, int system, int player) {
  int enemy = forum_enemy_fleet(run->game, system, player);
  if (enemy == NONE) enemy = tw_enemy_in(run->game, system, player, fights_in_space);
  if (enemy == NONE) return NONE;
  Side target = forum_fleet(run->game, system, enemy);
  fire_pds(run, player, &target);
  put_back(run, &target);
  check_leaders(run, system, enemy, UNDER_FIRE, NONE);
  return enemy;
}

void forum_fire_own_pds(Run *run, int system) {
  int enemy = fire_at_enemy(run, system, run->player);
  if (enemy != NONE) forum_after_losses(run, system, enemy, UNDER_FIRE, NONE);
}

static void check_mover(Run *run, const Side *mover, int peril, int enemy) {
  if (mover->player == NONE) return;
  put_back(run, mover);
  check_leaders(run, mover->system, mover->player, peril, enemy);
}

void forum_run_gauntlet(Run *run, Side *mover, bool arrived) {
  int system = mover->system;
  EACH_PLAYER (other, run->game)
    if (other != mover->player) fire_pds(run, other, mover);
  if (mover->player != NONE) fire_at_enemy(run, system, mover->player);
  if (arrived) forum_cross_mines(run, mover);
  check_mover(run, mover, UNDER_FIRE, NONE);
  EACH_PLAYER (other, run->game) {
    if (other == mover->player) continue;
    Side defender = forum_fleet(run->game, system, other);
    forum_fight(run, mover, &defender, NONE);
    put_back(run, &defender);
    check_mover(run, mover, IN_BATTLE, other);
    forum_after_losses(run, system, other, IN_BATTLE, mover->player);
  }
}

void forum_encounter(Run *run, int system, bool arrived) {
  int player = run->player;
  if (run->trial) return;
  forum_enforce_limit(run, system, player, forum_fleet_limit(run->game, system, player));
  Side mover = forum_fleet(run->game, system, player);
  forum_run_gauntlet(run, &mover, arrived);
  forum_after_losses(run, system, player, IN_BATTLE, NONE);
}
