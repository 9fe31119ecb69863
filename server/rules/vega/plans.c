// Moves planned before the turn. A plan is secret; when the turn comes the system gives the move,
// unless it is no longer legal or other armies stand on the target. Plans decide nothing by
// themselves, so they never stand in the way of a correction.
#include "season.h"

// The same for the same set of other armies, and small enough to be saved exactly.
static int64_t occupants(const Game *game, const Army *planner, int place) {
  uint64_t hash = 0;
  if (place < 0) return 0;
  EACH_ARMY (army, game) {
    if (army->at != place || army == planner) continue;
    hash = (hash + army_index(game, army) + 1) * UINT64_C(0x9e3779b97f4a7c15);
    hash ^= hash >> 29;
  }
  return (int64_t)(hash >> 12);
}

static int reason_to_hold(const Game *game, const Army *army) {
  int to = army->plan.to;
  if (to == STAY) return NONE;
  if (!reachable(game, army->at, to)) return ILLEGAL;
  if (to != SPACE && barred(&game->zones[to], army->alliance)) return ILLEGAL;
  if (game->settings.truce && would_attack(game, army, to)) return TRUCE;
  if (in_season(game)) return NONE; // nobody is there to be asked
  return occupants(game, army, to) == army->plan.occupants ? NONE : OCCUPANTS_CHANGED;
}

// Freezing players' orders does not cost a season its week.
static bool plans_are_played(const Game *game) {
  return game->settings.player_orders || in_season(game);
}

bool plan_stands(const Game *game, const Army *army) {
  return army->plan.to != NONE && army->plan.held == NONE && plans_are_played(game) &&
         reason_to_hold(game, army) == NONE;
}

// The army whose turn has come and whose plan is still to be carried out, or NULL.
static Army *due_planner(const Game *game) {
  if (game->round.turn == NONE || game->round.moved || !plans_are_played(game)) return NULL;
  Army *army = &game->armies[game->round.turn];
  return army->plan.to != NONE && army->plan.held == NONE ? army : NULL;
}

static void hold(Step *step, Army *army, int why) {
  if (in_season(step->game)) {
    fail_plan(step, army, hold_reasons[why]);
    end_turn_of(step, army);
    return;
  }
  army->plan.held = why;
  put_text(tell_commander(step, "plan_held", army), "to", place_id(step->game, army->plan.to));
}

void postpone_plan(Step *step) {
  Army *army = due_planner(step->game);
  if (army) hold(step, army, CORRECTED);
}

// A plan is for one turn. Were it kept, a planned move that a referee has voided would be made
// again a round later. An army that is attacked before it can move has not had its turn.
void lapse_plan(Game *game) {
  if (game->round.turn == NONE) return;
  Army *army = &game->armies[game->round.turn];
  if (army->plan.held != NONE || (due_planner(game) && !engaged(game, army))) army->plan = no_plan;
}

Value *plan_due(Arena *arena, const Game *game) {
  const Army *army = due_planner(game);
  if (!army) return NULL;
  const Plan *plan = &army->plan;

  int why = reason_to_hold(game, army);
  if (why != NONE) {
    Value *command = army_command(arena, "hold_plan", army);
    put_text(command, "why", hold_reasons[why]);
    return command;
  }
  Value *command = army_command(arena, plan->to == STAY ? "stay" : "move", army);
  put_bool(command, "take", plan->take);
  if (plan->to == STAY) return command;
  put_text(command, "to", place_id(game, plan->to));
  put_flag(command, "end_turn", true);
  put_flag(command, "planned", true);
  return command;
}

static bool run_plan(Step *step) {
  const Game *game = step->game;
  Army *army = named_army(step, "army");
  int to = place_of(game, get_text(step->command, "to"));
  if (!step->rerun && past_last_moves(game))
    return refuse(step, "season_over", "The season has no moves left.");
  if (!step->rerun && engaged(game, army) && !in_season(game))
    return refuse(step, "engaged", "%s can plan a move once its battle has closed.",
                  army_title(game, army));
  if (!step->rerun && to != STAY && !require_reach(step, army, to)) return false;
  army->plan = (Plan){to, NONE, get_bool(step->command, "take", true), occupants(game, army, to)};
  put_text(tell_commander(step, "planned", army), "to", place_id(game, to));
  return true;
}

static bool run_unplan(Step *step) {
  Army *army = named_army(step, "army");
  if (army->plan.to != NONE) tell_commander(step, "unplanned", army);
  army->plan = no_plan;
  return true;
}

static bool run_hold_plan(Step *step) {
  Army *army = named_army(step, "army");
  if (army->plan.to != NONE)
    hold(step, army, text_index(hold_reasons, get_text(step->command, "why")));
  return true;
}

static bool run_stay(Step *step) {
  const Game *game = step->game;
  Army *army = named_army(step, "army");
  if (!require_turn(step, army)) return false;
  if (get_bool(step->command, "take", true) && army->at != SPACE && !engaged(game, army))
    pick_up(step, army, game->zones[army->at].stock);
  army->plan = no_plan;
  tell_commander(step, "turn_ended", army);
  end_turn_of(step, army);
  return true;
}

static const char *const or_stay[] = {"space", "stay", NULL};
static const Field plan_fields[] = {
    THE_ARMY,
    {"to", FIELD_ID, "A zone, space, or stay.", .of = "zone", .choices = or_stay},
    TAKE,
    IF_ROUND,
    {0}};
static const Field hold_fields[] = {
    THE_ARMY, {"why", FIELD_CHOICE, "What has changed.", .choices = hold_reasons}, {0}};

static void offer_plans(const Offers *offers) {
  const Game *game = offers->game;
  bool may = in_season(game) ? in_hall(offers->army) : is_free(game, offers->army);
  offer(offers, "plan", may && !past_last_moves(game));
  offer(offers, "unplan", sees_plan(offers->reader, offers->army));
}

static const Command commands[] = {
    {"plan", "Plans the army's next turn, in secret.", "V3", .actor = "army", .aside = true,
     .fields = plan_fields, .run = run_plan},
    {"unplan", "Drops the army's plan.", "V3", .actor = "army", .aside = true,
     .fields = (const Field[]){THE_ARMY, NEEDLESS_IF_ROUND, {0}}, .run = run_unplan},
    {"hold_plan", "A plan is not carried out; its commander is asked.", "V3", .system_only = true,
     .aside = true, .fields = hold_fields, .run = run_hold_plan},
    {"stay", "A plan to stay put is carried out, and ends the turn.", "V3", .system_only = true,
     .fields = (const Field[]){THE_ARMY, TAKE, {0}}, .run = run_stay},
    {0}};
static const Term events[] = {{"planned", "V3", "A commander has planned a move. Secret."},
                              {"unplanned", "V3", "A commander has dropped a plan. Secret."},
                              {"plan_held", "V3", "A plan was not carried out. Secret."},
                              {0}};
const Mechanic vega_plans = {commands, .events = events, .offer = offer_plans};
