// The phases of a turn, and the commands that seal and open their orders.
#include "forum.h"
#include "variant.h"

const char *const forum_phases[] = {"strategy", "council", "movement", "production",
                                    "trade",    "end",     "final",    NULL};

static bool has_part(const Game *game, int player) {
  const Forum *forum = forum_of(game);
  return !game->over && !forum->races[player].dead &&
         (forum->phase != FINAL || game->players[player].vp >= game->goal);
}

Seats forum_seats(const Game *game) {
  Seats seats = {game->player_count};
  EACH_PLAYER (player, game) {
    seats.ids[player] = game->players[player].id;
    seats.awaited[player] = has_part(game, player) && !forum_of(game)->done;
  }
  return seats;
}

// False if the GM stops it before its end.
static bool move(Run *run) {
  const Value *command = run->step->command;
  Forum *forum = run->forum;
  Queued queue[MAX_PLAYERS * MAX_ORDERS];
  int count = forum_queue(run->game, queue);
  int64_t stop = forum->done + get_int(command, "activations", COUNT_OF(queue) + 1);
  if (get_bool(command, "skip", false) && forum->done < count)
    tw_tell(run->step, "activation_skipped", queue[forum->done++].player);
  while (forum->done < count && forum->done < stop) forum_activation(run, queue[forum->done++]);
  return forum->done < stop;
}

static void trade(Run *run) {
  forum_settle_treaties(run);
  forum_settle_people_in_trade(run);
  forum_hold_vote(run);
  forum_score_claims(run);
}

void forum_run_orders(Run *run) {
  switch (run->forum->phase) {
  case PICKING: forum_pick_strategies(run); break;
  case COUNCIL: forum_hold_council(run); break;
  case MOVEMENT: move(run); break;
  case BUILDING: forum_produce(run); break;
  case TRADING: trade(run); break;
  case TURN_END: forum_upkeep(run); break;
  default: forum_final_battles(run);
  }
}

// F8 comes at once, and then the turn goes on.
void forum_open(Run *run, int phase) {
  Forum *forum = run->forum;
  bool claimed = forum_claimants(run->game, (int[MAX_PLAYERS]){0});
  forum->phase = claimed ? FINAL : phase;
  forum->after_final = claimed ? phase : PICKING;
  forum->done = 0;
  forum->halted_for = NONE;
  memset(forum->halted, 0, sizeof forum->halted);
  sealed_open_next(run->step, &forum->sealed);
  Value *event = announce(run->step, "phase_opened");
  put_text(event, "next", forum_phases[forum->phase]);
  put_int(event, "next_turn", run->game->round);
}

static void tell_resolved(Step *step) {
  const Game *game = step->game;
  const Sealed *sealed = &forum_of(game)->sealed;
  bool missing[MAX_PLAYERS] = {0};
  EACH_PLAYER (player, game) missing[player] = has_part(game, player) && !sealed->orders[player];
  Value *event = announce(step, "resolved");
  put_text(event, "trigger", sealed_trigger(step, sealed));
  tw_put_players(event, "missing", game, missing);
}

static void resolve(Run *run) {
  int phase = run->forum->phase;
  if (!run->forum->done) tell_resolved(run->step);
  if (phase != MOVEMENT) {
    forum_run_orders(run);
  } else if (move(run)) {
    forum_lazax_arrive(run);
  } else {
    put_int(announce(run->step, "resolution_paused"), "done", run->forum->done);
    return;
  }
  if (phase == TURN_END) forum_end_turn(run);
  if (!run->game->over)
    forum_open(run, phase == FINAL ? run->forum->after_final : (phase + 1) % FINAL);
}

static bool run_resolve(Step *step) {
  Game *game = step->game;
  Run run = {step, game, forum_of(game)};
  int turn = game->round, phase = run.forum->phase;
  if (!sealed_admit(step, &run.forum->sealed)) return false;
  if (!step->past && get_int(step->command, "if_done", run.forum->done) != run.forum->done)
    return refuse(step, "stale", "%d activations have been carried out by now.", run.forum->done);
  const char *report = arena_format(step->arena, "turn-%d", turn); // for log?about=
  size_t first = value_count(step->events);
  resolve(&run);
  for (size_t i = first; i < value_count(step->events); i++) {
    put_text(value_at(step->events, i), "report", report);
    put_int(value_at(step->events, i), "turn", turn);
    put_text(value_at(step->events, i), "phase", forum_phases[phase]);
  }
  return true;
}

static const Field grant_fields[] = {{"player", FIELD_ID, "Who claims it.", .of = "player"},
                                     {"item", FIELD_ID, "The objective.", .of = "item"},
                                     {0}};

static const Field resolve_fields[] = {
    {"activations", FIELD_INT, "In movement: stop after so many.", true, .min = 1,
     .max = (int64_t)MAX_PLAYERS * MAX_ORDERS},
    {"skip", FIELD_BOOL, "In movement: cancel the next activation.", true},
    {"if_done", FIELD_INT, "Refused as stale unless so many activations are done.", true,
     .max = (int64_t)MAX_PLAYERS * MAX_ORDERS},
    {"granted", FIELD_LIST, "In trade: the claims whose text the GM finds met.", true,
     .max = MAX_ORDERS, .item = &(const Field){.type = FIELD_RECORD, .fields = grant_fields}},
    IF_SEALED_ROUND,
    {0}};

const Command forum_resolve = {"resolve", "Opens the orders and carries out the phase.", "F2",
                               .fields = resolve_fields, .run = run_resolve};

static bool may_change_orders(Step *step, int player) {
  const Forum *forum = forum_of(step->game);
  if (!sealed_admit(step, &forum->sealed)) return false;
  if (forum->done) return refuse(step, "orders_locked", "The movement is being carried out.");
  return has_part(step->game, player) ||
         refuse(step, "not_playing", "This player has no orders to give in this phase.");
}

static bool run_orders(Step *step) {
  const Game *game = step->game;
  int player = tw_named(step, A_PLAYER, "race");
  const Value *orders = get(step->command, "orders");
  Value *faults = value_list(step->arena);
  forum_check_form(orders, faults);
  if (value_count(faults)) return faults_refuse(faults, step->problem);
  if (!may_change_orders(step, player)) return false;
  // Orders that were accepted once stand after a correction, and go as far as they still can.
  if (!step->rerun && !forum_try(step->arena, game, player, orders, step->problem)) return false;
  FOR_EACH (order, orders)
    if (!forum_in_phase(forum_deed(order->value), forum_of(game)->phase))
      return refuse(step, "wrong_phase", "These orders were for another phase.");
  return sealed_send(step, &forum_of(game)->sealed, player, game->players[player].id);
}

const Command forum_orders = {"orders",
                              "Seals a player's orders for this phase.",
                              "F1-F8",
                              .actor = "race",
                              .fields = forum_orders_fields,
                              .run = run_orders};

static bool run_withdraw(Step *step) {
  const Game *game = step->game;
  int player = tw_named(step, A_PLAYER, "race");
  if (!may_change_orders(step, player)) return false;
  sealed_withdraw(step, &forum_of(game)->sealed, player, game->players[player].id);
  return true;
}

const Command forum_withdraw = {
    "withdraw",
    "Takes back a player's orders, which are then awaited again.",
    "F2",
    .actor = "race",
    .fields = (const Field[]){{"race", FIELD_ID, "Whose.", .of = "player"}, IF_SEALED_ROUND, {0}},
    .run = run_withdraw};

static bool run_schedule(Step *step) {
  Sealed *sealed = &forum_of(step->game)->sealed;
  return sealed_admit(step, sealed) && sealed_schedule(step, sealed);
}

const Command forum_schedule = SEALED_SCHEDULE("F2", run_schedule);
