// G6 Espionage: step 2 of a turn.
#include "turn.h"

static const Value *reconnoitre(Turn *turn, int race, int target) {
  Game *game = turn->game;
  Value *seen = value_map(turn->step->home);
  put_int(seen, "turn", game->turn);
  put_int(seen, "r", game->races[target].r);
  put(seen, "technologies", gx_by_trait(seen->arena, game->races[target].technologies));
  Value *fortified = put_list(seen, "fortified");
  EACH_SECTOR (sector, game)
    if (game->sectors[sector].owner == target && game->sectors[sector].fortified)
      push_text(fortified, game->sectors[sector].id);
  return game->races[race].intelligence[target] = seen;
}

static bool divert(Front *front, int race, const Order *order) {
  if (front->diversion) return false;
  front->diversion = order;
  front->diverter = race;
  return true;
}

// False if there was nothing to be had.
static bool strike_sector(Turn *turn, int race, const Order *order) {
  Front *front = &turn->fronts[order->sector];
  switch (order->operation) {
  case SUBVERSION: front->subversion++; break;
  case SABOTAGE: front->sabotage[order->other]++; break;
  case SURPRISE_ATTACK: front->surprise_won[race] = true; break;
  case UPRISING:
    front->risen = true;
    gx_hand_over(turn->game, order->sector, NONE,
                 gx_level(&turn->game->races[order->other], COMBAT));
    break;
  default: return divert(front, race, order);
  }
  return true;
}

static bool strike(Turn *turn, int race, const Order *order, Value *line) {
  switch (order->operation) {
  case RECON:
    put(line, "intelligence", value_copy(line->arena, reconnoitre(turn, race, order->other)));
    break;
  case TECH_THEFT: return gx_gain_level(turn, race, order->other, "stolen");
  case SMUGGLING: turn->sides[race].smuggles[order->other] = true; break;
  case BLOCKADE: turn->sides[order->other].blockades++; break;
  case IRON_CURTAIN: turn->sides[race].curtain = true; break;
  case CRISIS: turn->sides[order->other].crises++; break;
  default: return strike_sector(turn, race, order);
  }
  return true;
}

static void tell_caught(Turn *turn, int race, const Order *order, int target, Contest contest) {
  Value *line = gx_note(turn, target, "spy_caught", order->sector);
  put_text(line, "by", gx_race_id(turn->game, race));
  put_text(line, "operation", gx_operations[order->operation]);
  put_int(line, "level", gx_level(&turn->game->races[target], ESPIONAGE));
  put_int(line, "counter", turn->sides[target].counter);
  gx_put_contest(line, contest);
}

static const char *draw_name(const Turn *turn, int race, const Order *order) {
  int repeats = 0;
  for (const Order *earlier = turn->sides[race].plan.orders; earlier < order; earlier++)
    repeats += earlier->operation == order->operation && earlier->sector == order->sector &&
               earlier->other == order->other;
  // A sector's owner is left out, since a correction may change it.
  int named = gx_operation_table[order->operation].names_race ? order->other : NONE;
  return arena_format(turn->step->arena, "%s %d %d %d %d", gx_operations[order->operation], race,
                      named, order->sector, repeats);
}

static void operate(Turn *turn, int race, const Order *order) {
  const Game *game = turn->game;
  int target = order->other, level = gx_level(&game->races[race], ESPIONAGE), defence = 1;
  if (order->operation == SURPRISE_ATTACK) {
    target = game->sectors[order->sector].owner;
    turn->fronts[order->sector].surprise_tried[race] = true;
  }
  if (target != NONE)
    defence = gx_level(&game->races[target], ESPIONAGE) + turn->sides[target].counter;
  Contest contest =
      gx_contest(turn, draw_name(turn, race, order), level * (order->r / R_STEP), defence);
  Value *line = gx_note(turn, race, "operation", order->sector);
  put_text(line, "operation", gx_operations[order->operation]);
  put_text(line, "target", gx_race_id(game, target));
  put_int(line, "level", level);
  put_int(line, "spent", order->r);
  gx_put_contest(line, contest);
  if (contest.success)
    put_flag(line, "in_vain", !strike(turn, race, order, line));
  else if (target != NONE)
    tell_caught(turn, race, order, target, contest);
}

static void operate_if_possible(Turn *turn, int race, const Order *order) {
  Aim aim = gx_operation_table[order->operation].aim;
  if ((aim != ENEMY_SECTOR && aim != OWN_SECTOR) || !turn->fronts[order->sector].risen) {
    operate(turn, race, order);
    return;
  }
  Value *line = gx_note(turn, race, "operation_off", order->sector);
  put_text(line, "operation", gx_operations[order->operation]);
  gx_credit(turn, race, line, order->cost);
}

static void tell_suffered(Turn *turn, int race, int operation, int sector, int times) {
  while (times-- > 0)
    put_text(gx_note(turn, race, "suffered", sector), "operation", gx_operations[operation]);
}

// Told afterwards and in the map's order: their place among the rolls would point to the spy.
static void tell_victims(Turn *turn) {
  EACH_RACE (race, turn->game) {
    tell_suffered(turn, race, BLOCKADE, NONE, turn->sides[race].blockades);
    tell_suffered(turn, race, CRISIS, NONE, turn->sides[race].crises);
  }
  EACH_SECTOR (sector, turn->game) {
    const Front *front = &turn->fronts[sector];
    tell_suffered(turn, front->first_owner, SUBVERSION, sector, front->subversion);
    if (front->diversion)
      tell_suffered(turn, front->first_owner, front->diversion->operation, sector, 1);
    tell_suffered(turn, front->first_owner, UPRISING, sector, front->risen);
    if (front->risen)
      gx_tell_change(turn, sector, gx_race_id(turn->game, front->first_owner), "uprising");
  }
}

void gx_run_operations(Turn *turn) {
  for (int place = 0; place < turn->playing; place++) {
    int race = turn->order[place];
    EACH_ORDER (order, &turn->sides[race].plan)
      if (gx_stands(order, SPY)) operate_if_possible(turn, race, order);
  }
  tell_victims(turn);
}
