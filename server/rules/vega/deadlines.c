// V19 A season's round. Nobody has the turn until the deadline; the system then gives the rulings,
// passes the turn from plan to plan as V3 does, and draws the next round, each with its own row.
#include "season.h"

bool require_closed(Step *step) {
  const Game *game = step->game;
  if (!in_season(game) || step->rerun) return true;
  if (season_is_over(game)) return refuse(step, "season_over", "The season has had its rounds.");
  return !is_planning(game) ||
         refuse(step, "in_season", "In a season, the next round follows `close_round`.");
}

// So that voiding a `close_round` takes back all that the system did upon it.
bool require_deadline(Step *step) {
  static const char *const upon_it[] = {"unplayed", "move", "stay", "hold_plan", "round", NULL};
  if (step->by.role != ROLE_SYSTEM || !is_planning(step->game) ||
      text_index(upon_it, step->declared->name) == NONE)
    return true;
  return refuse(step, "in_season", "In a season, this waits for the round's deadline.");
}

void fail_plan(Step *step, Army *army, const char *why) {
  Value *event = tell_commander(step, "plan_failed", army);
  put_text(event, "to", place_id(step->game, army->plan.to));
  put_text(event, "why", why);
  army->plan = no_plan;
}

// Plans and calls are for one round. Those made before the first are kept for it.
void end_week(Step *step) {
  Game *game = step->game;
  if (!in_season(game)) return;
  game->week = (Week){.since = {step->now_ms, game->week.since.wall_ms}};
  if (!game->round.number) return;
  EACH_ARMY (army, game) {
    bool thwarted = army->skipped_by || (army->waiting && engaged(game, army));
    army->thwarted = thwarted ? army->thwarted + 1 : 0;
    if (thwarted && army->plan.to >= SPACE && army->plan.to != NONE)
      fail_plan(step, army, "engaged");
    army->plan = no_plan;
    army->call = (Call){0};
  }
}

// Whoever battles have kept from moving for longest moves first, and so cannot be caught for ever.
void put_thwarted_first(Game *game) {
  int *order = game->round.order;
  for (int i = 1; i < game->round.count; i++) {
    int army = order[i], place = i;
    for (; place > 0 && game->armies[order[place - 1]].thwarted < game->armies[army].thwarted;
         place--)
      order[place] = order[place - 1];
    order[place] = army;
  }
}

// What the timetable gives, it gives while the server is off too.
static bool is_attendance(const Step *step) {
  return step->by.role != ROLE_SYSTEM && !is_timetabled(step) && !step->declared->inert &&
         !is_command(step, "round") && !is_command(step, "start");
}

// The first round is drawn as the clock begins to run.
void settle_season(Step *step) {
  Game *game = step->game;
  if (!in_season(game)) return;
  if (!game->round.number && (is_command(step, "start") || is_command(step, "advance")))
    game->week = (Week){.closing = true, .deadline = {step->now_ms}};
  game->week.attended |= is_attendance(step);
  seat_players(game);
  keep_calendar(step);
}

int64_t vega_deadline(const void *data) {
  const Game *game = data;
  bool begun = game->round.number || game->week.closing;
  if (!in_season(game) || !begun || (season_is_over(game) && !awaits_ruling(game))) return NEVER;
  return game->week.deadline.at_ms;
}

// A round in which nobody could enter anything, as when the server was off, is not spent.
Value *season_due(Arena *arena, const Game *game, int64_t now_ms) {
  if (vega_deadline(game) > now_ms) return NULL;
  if (!game->week.closing)
    return command_new(arena, game->week.attended ? "close_round" : "put_off");
  Value *command = ruling_due(arena, game);
  if (!command) command = plan_due(arena, game);
  if (command) return command;
  if (game->round.turn != NONE)
    return army_command(arena, "time_out", &game->armies[game->round.turn]);
  return command_new(arena, "round");
}

// After a correction, the round is open again until the next date.
void postpone_season(Step *step) {
  Game *game = step->game;
  if (vega_deadline(game) > step->now_ms) return;
  Deadline since = game->week.deadline;
  if (game->week.closing) since.wall_ms = game->week.since.wall_ms;
  game->week = (Week){.since = since, .attended = true};
  game->round.turn = NONE;
  game->round.moved = false;
  keep_calendar(step);
}

static bool require_planning(Step *step) {
  const Game *game = step->game;
  if (!require_season(step)) return false;
  if (season_is_over(game)) return refuse(step, "season_over", "The season has had its rounds.");
  return is_planning(game) || refuse(step, "stale", "No round is open: start the clock.");
}

// Those who have come, or come back, since the draw go last.
static void line_everyone_up(Step *step) {
  Game *game = step->game;
  Round *round = &game->round;
  int *order = arena_array(step->home, game->army_count + round->count, sizeof *order);
  bool *listed = arena_array(step->arena, game->army_count, sizeof *listed);
  round->order = memcpy(order, round->order, round->count * sizeof *order);
  for (int i = 0; i < round->count; i++) listed[order[i]] = true;
  EACH_ARMY (army, game) {
    int index = army_index(game, army);
    army->waiting = in_hall(army);
    if (army->waiting && !listed[index]) order[round->count++] = index;
    if (past_last_moves(game)) army->plan = no_plan;
  }
}

// A referee who closes a round a little early does not mean the next to close on the same date.
static bool run_close_round(Step *step) {
  Game *game = step->game;
  Week *week = &game->week;
  if (!require_planning(step)) return step->rerun;
  if (week->deadline.at_ms - step->now_ms < round_ms(game) / 2) week->since = week->deadline;
  week->deadline.at_ms = step->now_ms;
  week->closing = true;
  line_everyone_up(step);
  put_int(announce(step, "round_closed"), "number", game->round.number);
  announce_overdue(step);
  return true;
}

static bool run_put_off(Step *step) {
  Game *game = step->game;
  if (!require_planning(step)) return step->rerun;
  game->week.since = game->week.deadline;
  game->week.deadline = (Deadline){0};
  put_int(announce(step, "put_off"), "number", game->round.number);
  return true;
}

static const Field fields[] = {IF_ROUND, {0}};
static const Command commands[] = {
    {"close_round", "The deadline: games that are due are ruled on, and the plans are played.",
     "V19", .fields = fields, .run = run_close_round},
    {"put_off", "Moves the round's deadline to the next date.", "V19", .fields = fields,
     .run = run_put_off},
    {0}};
static const Term refusals[] = {
    {"in_season", "V19", "In a season, moves and rounds wait for the deadline."},
    {"season_over", "V19", "The season has no moves left."},
    {0}};
static const Term events[] = {{"round_closed", "V19", "A round's deadline has come."},
                              {"put_off", "V19", "A round's deadline has moved to the next date."},
                              {"plan_failed", "V19", "A plan could not be played. Secret."},
                              {0}};
const Mechanic vega_deadlines = {commands, refusals, events};
