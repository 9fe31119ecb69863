// The commands that seal a phase's orders, take them back and set their deadline.
#include "forum.h"
#include "variant.h"

bool forum_has_part(const Game *game, int player) {
  const Forum *forum = forum_of(game);
  return !game->over && !forum->races[player].dead &&
         (forum->phase != FINAL || game->players[player].vp >= game->goal);
}

Seats forum_seats(const Game *game) {
  Seats seats = {game->player_count};
  EACH_PLAYER (player, game) {
    seats.ids[player] = game->players[player].id;
    seats.awaited[player] = forum_has_part(game, player) && !forum_of(game)->done;
  }
  return seats;
}

static bool may_change_orders(Step *step, int player) {
  const Forum *forum = forum_of(step->game);
  if (!sealed_admit(step, &forum->sealed)) return false;
  if (forum->done) return refuse(step, "orders_locked", "The movement is being carried out.");
  return forum_has_part(step->game, player) ||
         refuse(step, "not_playing", "This player has no orders to give in this phase.");
}

// A preview has the list's plan: in its event, or else in the refusal of one of its orders.
static void add_plan(Step *step, int player, Value *to) {
  if (!step->preview || step->past) return;
  put(to, "plan", forum_plan(step->arena, step->game, player, get(step->command, "orders")));
}

static bool run_orders(Step *step) {
  const Game *game = step->game;
  int player = tw_named(step, A_PLAYER, "player");
  const Value *orders = get(step->command, "orders");
  Value *faults = value_list(step->arena);
  forum_check_form(orders, faults);
  if (value_count(faults)) return faults_refuse(faults, step->problem);
  if (!may_change_orders(step, player)) return false;
  // Orders that were accepted once stand after a correction, and go as far as they still can.
  if (!step->rerun && !forum_try(step->arena, game, player, orders, step->problem)) {
    add_plan(step, player, step->problem->more);
    return false;
  }
  FOR_EACH (order, orders)
    if (!forum_in_phase(game, forum_deed(order->value)))
      return refuse(step, "wrong_phase", "These orders were for another phase.");
  if (!sealed_send(step, &forum_of(game)->sealed, player, "player")) return false;
  add_plan(step, player, value_at(step->events, value_count(step->events) - 1));
  return true;
}

const Command forum_orders =
    SEALED_ORDERS("F1-F8", "player", &forum_order_field, MAX_ORDERS, run_orders);

// One who has no part in a final battle may still have wishes to drop.
static bool run_withdraw(Step *step) {
  Forum *forum = forum_of(step->game);
  int player = tw_named(step, A_PLAYER, "player");
  bool wishes = get_bool(step->command, "wishes", false) && forum->wishes[player];
  if (!(wishes ? sealed_admit(step, &forum->sealed) : may_change_orders(step, player)))
    return false;
  sealed_withdraw(step, &forum->sealed, player, "player");
  if (!wishes) return true;
  forum->wishes[player] = NULL;
  tw_whisper(step, "wishes_dropped", player);
  return true;
}

const Command forum_withdraw = SEALED_WITHDRAW(
    "F2", "player", run_withdraw,
    {"wishes", FIELD_BOOL, "Also the strategy wishes that went with the trade orders.", true});

static bool run_schedule(Step *step) {
  Sealed *sealed = &forum_of(step->game)->sealed;
  return sealed_admit(step, sealed) && sealed_schedule(step, sealed);
}

const Command forum_schedule = SEALED_SCHEDULE("F2", run_schedule);
