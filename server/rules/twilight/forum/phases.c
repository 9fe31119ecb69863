// The phases of a turn, and the command that resolves each.
#include "forum.h"
#include "variant.h"

const char *const forum_phases[] = {"strategy", "council", "movement", "production",
                                    "trade",    "end",     "final",    NULL};

static void trade(Run *run) {
  forum_settle_treaties(run);
  forum_settle_people_in_trade(run);
  forum_hold_vote(run);
  forum_score_claims(run);
  if (forum_wishes_early(run->game)) forum_keep_wishes(run);
}

void forum_run_orders(Run *run) {
  switch (run->forum->phase) {
  case PICKING: forum_pick_strategies(run); break;
  case COUNCIL: forum_hold_council(run); break;
  case MOVEMENT: forum_move(run); break;
  case BUILDING: forum_produce(run); break;
  case TRADING: trade(run); break;
  case TURN_END: forum_upkeep(run); break;
  default: forum_final_battles(run);
  }
}

// F8 comes at once, and then the turn goes on: one that is due at its end comes before the Lazax
// roll.
static void open_phase(Run *run, int phase) {
  Forum *forum = run->forum;
  bool claimed = forum_claimants(run->game, (int[MAX_PLAYERS]){0});
  if (phase == PICKING && !claimed) {
    forum_roll_for_lazax(run);
    forum_begin_turn(run->game);
    if (forum->wished) {
      forum_pick_strategies(run);
      phase = COUNCIL;
    }
  }
  forum->phase = claimed ? FINAL : phase;
  forum->after_final = claimed ? phase : PICKING;
  forum->done = 0;
  forum_release_halted(forum);
  sealed_open_next(run->step, &forum->sealed);
  Value *event = announce(run->step, "phase_opened");
  put_text(event, "next", forum_phases[forum->phase]);
  put_int(event, "next_turn", run->game->round);
}

static void tell_resolved(Step *step) {
  const Sealed *sealed = &forum_of(step->game)->sealed;
  Seats seats = forum_seats(step->game);
  Value *event = announce(step, "resolved");
  put_text(event, "trigger", sealed_trigger(step, sealed));
  sealed_put_missing(event, sealed, &seats);
}

static void resolve(Run *run) {
  int phase = run->forum->phase;
  if (!run->forum->done) tell_resolved(run->step);
  forum_board_leaders(run->game);
  if (phase != MOVEMENT) {
    forum_run_orders(run);
  } else if (forum_move(run)) {
    forum_lazax_arrive(run);
  } else {
    put_int(announce(run->step, "resolution_paused"), "done", run->forum->done);
    return;
  }
  if (phase == TURN_END) forum_end_turn(run);
  if (!run->game->over)
    open_phase(run, phase == FINAL ? run->forum->after_final : (phase + 1) % FINAL);
}

void forum_stamp(Step *step, size_t first, int turn, int phase) {
  const char *report = arena_format(step->arena, "turn-%d", turn); // for log?about=
  for (size_t i = first; i < value_count(step->events); i++) {
    put_text(value_at(step->events, i), "report", report);
    put_int(value_at(step->events, i), "turn", turn);
    put_text(value_at(step->events, i), "phase", forum_phases[phase]);
  }
}

static bool run_resolve(Step *step) {
  Game *game = step->game;
  Run run = {step, game, forum_of(game), release_of(step)};
  int turn = game->round, phase = run.forum->phase;
  if (!sealed_admit(step, &run.forum->sealed)) return false;
  if (!step->past && get_int(step->command, "if_done", run.forum->done) != run.forum->done)
    return refuse(step, "stale", "%d activations have been carried out by now.", run.forum->done);
  size_t first = value_count(step->events);
  resolve(&run);
  forum_stamp(step, first, turn, phase);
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
