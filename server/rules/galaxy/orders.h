// G7 A race's list of orders, read, priced and checked.
#pragma once

#include "../common/release.h"
#include "game.h"

enum { EXPAND, FORTIFY, STUDY, COUNTER, SPY, OPEN_BORDER, CLOSE_BORDER, TRADE, SEND, CEDE, DEEDS };
// clang-format off
enum { RECON, SUBVERSION, PIRACY, TECH_THEFT, SABOTAGE, SMUGGLING, UPRISING, SURPRISE_ATTACK,
       BLOCKADE, IRON_CURTAIN, CRISIS, SECRET_LAB, OPERATIONS };
// clang-format on
enum { NEEDED_LEVEL = 2 };
extern const char *const gx_deeds[], *const gx_operations[];

typedef enum { NO_SECTOR, ENEMY_SECTOR, OWN_SECTOR, FAR_SECTOR } Aim;

// G6's table. An operation on an enemy's sector has that enemy as its target.
typedef struct {
  int needs; // a trait, or NONE
  bool names_race;
  Aim aim;
  bool names_trait;
} Operation;
extern const Operation gx_operation_table[OPERATIONS];

// What an order does not name is NONE, or 0 for an amount.
typedef struct {
  const Value *given;
  int deed, operation, sector, trait;
  int other; // its `target`, `to` or `with`
  int r, waves, duty, cost;
  bool peaceful;
  const char *refused, *why; // a refusal's code, and its words
} Order;

// The totals leave out refused orders.
typedef struct {
  Order *orders;
  int count, cost, waves, trade;
  int first_refused; // or NONE
} Plan;

#define EACH_ORDER(order, plan)                                                                    \
  for (Order * (order) = (plan)->orders; (order) < (plan)->orders + (plan)->count; (order)++)

static inline bool gx_stands(const Order *order, int deed) {
  return order->deed == deed && !order->refused;
}

// Adds the faults of form in a list of orders, such as a missing field or an odd sum.
void gx_check_form(const Game *game, const Value *orders, Value *faults);
// Both take only what has passed that check.
Order gx_read_order(const Game *game, const Value *given);
Plan gx_plan(Arena *arena, const Game *game, int race, const Value *orders, Release release);
// With the odds, from what the race knows alone.
Value *gx_show_plan(Arena *arena, const Game *game, int race, const Plan *plan);
Value *gx_show_options(Arena *arena, const Game *game, int race);
