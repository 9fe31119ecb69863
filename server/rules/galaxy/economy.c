// G5 Income, trade and gifts: step 4 of a turn. No sum here depends on the R in hand, so it is all
// one moment, whichever race is reckoned first.
#include "turn.h"

// A diversion comes to nothing if its target has lost the sector since.
static int diverted(const Turn *turn, int sector) {
  const Order *diversion = turn->fronts[sector].diversion;
  bool holds = diversion && turn->game->sectors[sector].owner == diversion->other;
  return holds ? gx_sector_income(turn->game, sector) : 0;
}

static void lose(Turn *turn, int race, int operation, int sector, int r) {
  Value *line = gx_note(turn, race, "income_lost", sector);
  put_text(line, "operation", gx_operations[operation]);
  gx_credit(turn, race, line, -r);
}

// Returns the race's trade limit.
static int collect_income(Turn *turn, int race) {
  const Game *game = turn->game;
  const Race *own = &game->races[race];
  int left = gx_income(game, race), limit = left;
  Value *line = gx_note(turn, race, "income", NONE);
  put_int(line, "sectors", own->sectors);
  put_int(line, "capital", game->sectors[own->capital].owner == race);
  put_int(line, "each", gx_rate(own, ECONOMY));
  gx_credit(turn, race, line, left);
  EACH_SECTOR (sector, game) {
    int lost = game->sectors[sector].owner == race ? diverted(turn, sector) : 0;
    if (!lost) continue;
    int operation = turn->fronts[sector].diversion->operation;
    lose(turn, race, operation, sector, lost);
    left -= lost;
    if (operation == PIRACY) limit -= lost;
  }
  int blockaded = gx_min(left, turn->sides[race].blockades * own->sectors);
  if (blockaded) lose(turn, race, BLOCKADE, NONE, blockaded);
  return limit;
}

static void collect_loot(Turn *turn, int sector) {
  const Front *front = &turn->fronts[sector];
  const Order *order = front->diversion;
  int loot = diverted(turn, sector);
  Value *line = gx_note(turn, front->diverter, "loot", sector);
  put_text(line, "operation", gx_operations[order->operation]);
  if (order->operation == PIRACY) {
    gx_credit(turn, front->diverter, line, loot);
    return;
  }
  put_text(line, "trait", gx_traits[order->trait]);
  put_int(line, "points", loot);
  turn->sides[front->diverter].lab_points[order->trait] += loot;
}

// Orders for one host are added up, so that splitting them cannot round the duty away.
static int take_trade_orders(const Plan *plan, int host) {
  int ordered = 0;
  EACH_ORDER (order, plan) {
    if (!gx_stands(order, TRADE) || order->other != host) continue;
    ordered += order->r;
    order->r = 0;
  }
  return ordered;
}

static void pay_duty(Turn *turn, int race, int host, int traded, int paid) {
  Value *line = gx_note(turn, host, "duty", NONE);
  put_text(line, "from", gx_race_id(turn->game, race));
  put_int(line, "traded", traded);
  put_int(line, "duty", turn->game->races[host].borders[race].duty);
  gx_credit(turn, host, line, paid);
}

// Returns how much of the limit it used.
static int trade(Turn *turn, int race, int host, Reach reach, int limit) {
  Border border = turn->game->races[host].borders[race];
  bool smuggled = turn->sides[race].smuggles[host], near = gx_reaches(reach, turn->game, host);
  bool admitted = near && (border.open || smuggled);
  int ordered = take_trade_orders(&turn->sides[race].plan, host);
  Value *line = gx_note(turn, race, admitted ? "trade" : "trade_failed", NONE);
  put_text(line, "with", gx_race_id(turn->game, host));
  if (!admitted) {
    put_text(line, "why", near ? "closed" : "out_of_reach");
    return 0;
  }
  int traded = gx_min(ordered, limit), duty = smuggled ? 0 : border.duty;
  int paid = traded * duty / FULL_DUTY;
  put_int(line, "ordered", ordered);
  put_int(line, "limit", limit);
  put_int(line, "traded", traded);
  put_int(line, "duty", duty);
  put_int(line, "duty_paid", paid);
  put_flag(line, "smuggled", smuggled);
  gx_credit(turn, race, line, traded - paid);
  if (traded && !smuggled) pay_duty(turn, race, host, traded, paid);
  return traded;
}

static void deliver(Turn *turn, int race, const Order *gift, Reach reach) {
  bool arrives = gx_reaches(reach, turn->game, gift->other);
  Value *line = gx_note(turn, race, arrives ? "gift_delivered" : "gift_returned", NONE);
  put_text(line, "to", gx_race_id(turn->game, gift->other));
  if (!arrives) {
    gx_credit(turn, race, line, gift->r);
    return;
  }
  put_int(line, "amount", gift->r);
  line = gx_note(turn, gift->other, "gift_received", NONE);
  put_text(line, "from", gx_race_id(turn->game, race));
  gx_credit(turn, gift->other, line, gift->r);
}

void gx_run_economy(Turn *turn) {
  const Game *game = turn->game;
  int limits[MAX_RACES] = {0};
  EACH_RACE (race, game) limits[race] = collect_income(turn, race);
  EACH_SECTOR (sector, game)
    if (turn->fronts[sector].diversion) collect_loot(turn, sector);
  EACH_RACE (race, game) {
    Reach reach = gx_reach(turn->step->arena, game, race);
    EACH_ORDER (order, &turn->sides[race].plan) {
      if (gx_stands(order, TRADE) && order->r)
        limits[race] -= trade(turn, race, order->other, reach, limits[race]);
      if (gx_stands(order, SEND)) deliver(turn, race, order, reach);
    }
  }
}
