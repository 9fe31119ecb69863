// G4 Expansion and war: one race's place in step 3 of a turn.
#include "turn.h"

static void tell_ceded(Turn *turn, int reader, int giver, const Order *order) {
  Value *line = gx_note(turn, reader, "ceded", order->sector);
  put_text(line, "from", gx_race_id(turn->game, giver));
  put_text(line, "to", gx_race_id(turn->game, order->other));
}

static void cede(Turn *turn, int giver, const Order *order, Reach receivers_reach) {
  const Sector *sector = &turn->game->sectors[order->sector];
  if (sector->owner == giver && gx_within(receivers_reach, sector->hex)) {
    gx_change_hands(turn, order->sector, order->other, "ceded");
    tell_ceded(turn, giver, giver, order);
    tell_ceded(turn, order->other, giver, order);
    return;
  }
  Value *line = gx_note(turn, giver, "cede_failed", order->sector);
  put_text(line, "to", gx_race_id(turn->game, order->other));
  put_text(line, "why", sector->owner == giver ? "out_of_reach" : "lost");
}

static Value *call_off(Turn *turn, int race, Order *order, int waves, const char *why) {
  Value *line = gx_note(turn, race, "waves_off", order->sector);
  put_int(line, "waves", waves);
  put_text(line, "why", why);
  order->waves -= waves;
  return line;
}

static bool has_waves(const Order *order) {
  return gx_stands(order, EXPAND) && order->waves > 0;
}

// G6 Each crisis takes the last wave ordered, unrefunded.
static void suffer_crises(Turn *turn, int race) {
  Side *side = &turn->sides[race];
  for (int index = side->plan.count - 1, left = side->crises; index >= 0 && left > 0; index--) {
    Order *order = &side->plan.orders[index];
    if (!has_waves(order)) continue;
    int lost = gx_min(left, order->waves);
    call_off(turn, race, order, lost, "crisis");
    left -= lost;
  }
}

static const char *obstacle(const Turn *turn, int race, const Order *order, Reach reach) {
  const Sector *sector = &turn->game->sectors[order->sector];
  const Front *front = &turn->fronts[order->sector];
  if (turn->sides[race].curtain) return "iron_curtain";
  if (front->surprise_tried[race] && !front->surprise_won[race]) return "surprise_failed";
  if (sector->owner == race) return "own";
  if (!gx_within(front->surprise_won[race] ? gx_doubled(reach) : reach, sector->hex))
    return "out_of_reach";
  return order->peaceful && front->was_empty && !gx_is_empty(sector) ? "peaceful" : NULL;
}

static void refund_if_impossible(Turn *turn, int race, Order *order, Reach reach) {
  const char *why = obstacle(turn, race, order, reach);
  int waves = order->waves;
  if (why) gx_credit(turn, race, call_off(turn, race, order, waves, why), waves * WAVE_COST);
}

// Waves on one sector add up, and go with the first order that names it.
static int launch(const Plan *plan, int sector) {
  int waves = 0;
  EACH_ORDER (order, plan) {
    if (!has_waves(order) || order->sector != sector) continue;
    waves += order->waves;
    order->waves = 0;
  }
  return waves;
}

static void colonise(Turn *turn, int race, int sector) {
  put_int(gx_note(turn, race, "colonised", sector), "waves",
          launch(&turn->sides[race].plan, sector));
  gx_change_hands(turn, sector, race, "colonised");
}

// Each side is told how its own figure was made up, and only the total of the other's.
static void tell_defender(Turn *turn, int attacker, int sector, Contest contest) {
  const Game *game = turn->game;
  int defender = game->sectors[sector].owner;
  Value *line = gx_note(turn, defender, "defence", sector);
  put_text(line, "attacker", gx_race_id(game, attacker));
  put_int(line, "level", gx_level(&game->races[defender], COMBAT));
  put_int(line, "capital", gx_is_seat(game, sector));
  put_int(line, "fortified", game->sectors[sector].fortified);
  put_int(line, "subversion", turn->fronts[sector].subversion);
  put_flag(line, "curtain", turn->sides[defender].curtain);
  gx_put_contest(line, contest);
}

// A defence proves this much `combat`, even if the sector was fortified.
static void learn_combat(Game *game, int race, int sector, int defence) {
  int *met = &game->races[race].combat_met[game->sectors[sector].owner];
  *met = gx_max(*met, defence - gx_is_seat(game, sector) - 1);
}

// G6 Sabotage and an iron curtain can only be the defender's, so neither is named.
static void tell_hindrance(const Turn *turn, Value *line, int sabotage, bool curtain) {
  bool named = turn->release == RELEASE_1_0;
  put_int(line, "sabotage", named ? sabotage : 0);
  put_flag(line, "curtain", named && curtain);
  if (!named && sabotage) put_int(line, "short", sabotage);
}

static void attack(Turn *turn, int race, int sector) {
  Game *game = turn->game;
  const Front *front = &turn->fronts[sector];
  int defender = game->sectors[sector].owner, level = gx_level(&game->races[race], COMBAT);
  int waves = launch(&turn->sides[race].plan, sector);
  int sabotage = defender == front->first_owner ? front->sabotage[race] : 0;
  int strength = gx_max(0, waves * level - sabotage);
  bool curtain = defender != NONE && turn->sides[defender].curtain;
  Contest contest = {strength, 0, -1, false};
  if (!curtain)
    contest = gx_contest(turn, arena_format(turn->step->arena, "attack %d %d", race, sector),
                         strength, gx_max(0, gx_defence(game, sector) - front->subversion));
  Value *line = gx_note(turn, race, "attack", sector);
  put_text(line, "defender", gx_race_id(game, defender));
  put_int(line, "waves", waves);
  put_int(line, "level", level);
  tell_hindrance(turn, line, sabotage, curtain);
  gx_put_contest(line, contest);
  if (defender != NONE) {
    tell_defender(turn, race, sector, contest);
    learn_combat(game, race, sector, contest.defence);
    if (contest.success) gx_gain_level(turn, race, defender, "trophy");
  }
  if (contest.success) gx_change_hands(turn, sector, race, "conquered");
}

// Reach is measured once, when the race's place comes, so one gain cannot lead to the next.
void gx_run_expansion(Turn *turn, int race) {
  const Game *game = turn->game;
  const Plan *plan = &turn->sides[race].plan;
  Reach reach = gx_reach(turn->step->arena, game, race);
  EACH_RACE (giver, game)
    EACH_ORDER (order, &turn->sides[giver].plan)
      if (gx_stands(order, CEDE) && order->other == race) cede(turn, giver, order, reach);
  suffer_crises(turn, race);
  EACH_ORDER (order, plan)
    if (has_waves(order)) refund_if_impossible(turn, race, order, reach);
  EACH_ORDER (order, plan)
    if (has_waves(order) && gx_is_empty(&game->sectors[order->sector]))
      colonise(turn, race, order->sector);
  EACH_ORDER (order, plan)
    if (has_waves(order)) attack(turn, race, order->sector);
}
