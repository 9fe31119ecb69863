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

void forum_tell_lost(Run *run, int player, const char *cause, const Stack *lost, int system) {
  if (!tw_count(lost, NULL)) return;
  Value *event = tw_tell(run->step, "units_lost", player);
  put_text(event, "cause", cause);
  put(event, "units", tw_units_value(event->arena, lost->count));
  tw_put_id(event, "system", run->game, A_SYSTEM, system);
}

// Leaders are aboard the last ship to go.
static void check_leaders(Run *run, int system, int player, int peril, int enemy) {
  if (forum_ships(run->game, system, player)) return;
  Party leaders = forum_party(run->game, player, LEADER, system, NONE);
  forum_meet_fate(run, &leaders, peril, enemy);
}

void forum_after_losses(Run *run, int system, int player, int peril, int enemy) {
  int order[UNIT_KINDS], count = 0;
  FOR_EACH (name, get(forum_order_of(run->game, player, &forum_losses), "cargo"))
    order[count++] = text_index(tw_unit_names, name->value->text);
  Stack lost = tw_shed_cargo(run->game, system, player, order, count);
  forum_tell_lost(run, player, "cargo", &lost, system);
  check_leaders(run, system, player, peril, enemy);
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
  for (int place = 0; place < LOSSES; place++) {
    int loss = fleet.force.order[place];
    while (excess && loss != LOSE_ARMOUR && loss != LOSE_FIGHTER && tw_lose(&fleet.force, loss))
      excess--;
  }
  put_back(run, &fleet);
  tw_take(&lost, &fleet.force.units);
  forum_tell_lost(run, player, "fleet_limit", &lost, system);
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

static int *mines_of(Run *run, const Side *mover, int player) {
  return &run->game->systems[mover->system].space[player].count[MINE];
}

static int count_fields(Run *run, const Side *mover) {
  int fields = 0;
  EACH_PLAYER (player, run->game)
    if (player != mover->player) fields += *mines_of(run, mover, player);
  return fields;
}

// Whose the nth enemy field is, counted from 1.
static int field_owner(Run *run, const Side *mover, int nth) {
  int player = 0;
  while (player == mover->player || (nth -= *mines_of(run, mover, player)) > 0) player++;
  return player;
}

static void sweep(Run *run, const Side *mover) {
  Stack destroyers = {.count[DESTROYER] = mover->force.units.count[DESTROYER]};
  if (!destroyers.count[DESTROYER]) return;
  Side sweepers = forum_battery(mover, &destroyers, 1);
  const char *owner = run->game->players[field_owner(run, mover, 1)].id;
  Value *volley = forum_shoot(run, &sweepers, PLAIN_FIRE);
  Stack swept = {.count[MINE] = least((int)get_int(volley, "hits", 0), count_fields(run, mover))};
  for (int i = 0; i < swept.count[MINE]; i++) --*mines_of(run, mover, field_owner(run, mover, 1));
  forum_put_toll(volley, &swept, &(Stack){0});
  forum_tell_volley(run, "sweep", &sweepers, owner, NONE, volley);
}

// One die at each of `count` ships of a kind. Returns the dice's entry in the report.
static Value *mine_dice(Run *run, const Side *field, const char *target, int count, Value *volley) {
  Value *entry = push_map(get(volley, "dice")), *faces = put_list(entry, "faces");
  int hits = 0, hits_on = tw_hits_on(&field->force, MINE);
  for (int i = 0; i < count; i++) {
    push_int(faces, roll(run->step, D10));
    hits += int_at(faces, i) >= hits_on;
  }
  put_text(entry, "unit", "mine");
  put_text(entry, "target", target);
  put_int(entry, "hits_on", hits_on);
  put_int(entry, "hits", hits);
  value_set(volley, "hits", value_int(volley->arena, get_int(volley, "hits", 0) + hits));
  return entry;
}

// A hit falls on the ship that it was rolled for. The first dice are for those with armour.
static void mine_ships(Run *run, const Side *field, Force *force, int unit, Value *volley) {
  int count = force->units.count[unit], armoured = tw_armour(force, unit), damaged = 0, lost = 0;
  const Value *dice = mine_dice(run, field, tw_unit_names[unit], count, volley);
  for (int i = 0; i < count; i++)
    if (int_at(get(dice, "faces"), i) >= get_int(dice, "hits_on", 0))
      ++*(i < armoured ? &damaged : &lost);
  tw_destroy(&force->units, unit, lost);
  force->units.damaged[unit] += damaged;
  force->loaded_carriers = tw_carriers_needed(force);
}

static void set_off_field(Run *run, Side *mover) {
  int owner = mover->player == NONE ? NONE : forum_named(run, A_PLAYER, "mines_of");
  if (owner == NONE || owner == mover->player || !*mines_of(run, mover, owner)) {
    int fields = count_fields(run, mover);
    owner = field_owner(run, mover, 1);
    if (*mines_of(run, mover, owner) < fields)
      owner = field_owner(run, mover, roll(run->step, fields));
  }
  --*mines_of(run, mover, owner);
  Side field = forum_side(run->game, owner, &(Stack){0}, PDS_FIRE, mover->system);
  Stack before = mover->force.units;
  Value *volley = value_map(run->step->arena);
  put_list(volley, "dice");
  EACH_UNIT (unit)
    if (is_ship(unit) && before.count[unit]) mine_ships(run, &field, &mover->force, unit, volley);
  for (int i = mover->mercenaries.count - 1; i >= 0; i--)
    if (get_int(mine_dice(run, &field, "mercenary", 1, volley), "hits", 0))
      forum_hit_mercenary(run, mover, i, volley);
  forum_put_toll(volley, &before, &mover->force.units);
  forum_tell_volley(run, "mines", &field, mover->id, NONE, volley);
}

static void cross_mines(Run *run, Side *mover) {
  if (!tw_count(&mover->force.units, is_ship) && !mover->mercenaries.count) return;
  if (count_fields(run, mover)) sweep(run, mover);
  if (count_fields(run, mover)) set_off_field(run, mover);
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
  if (arrived) cross_mines(run, mover);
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
