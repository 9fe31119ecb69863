// Vega III, as the engine sees it.
#include <stdlib.h>

#include "season.h"
#include "tools.h"

extern const Mechanic vega_finish, vega_collectors, vega_moving, vega_gifts, vega_converting,
    vega_shipments, vega_rounds, vega_plans, vega_battles, vega_refusing, vega_centres,
    vega_contingents, vega_sheets, vega_result, vega_spoils, vega_secrets, vega_hand, vega_settings,
    vega_ledger, vega_presence, vega_pairing, vega_wishes, vega_zones, vega_messages, vega_calls,
    vega_rewards, vega_columns, vega_marks, vega_season, vega_deadlines, vega_rulings, vega_reports,
    vega_matches, vega_objectives;

// Commands are offered in this order.
const Mechanic *const vega_mechanics[] = {
    &vega_finish,     &vega_collectors,  &vega_moving,  &vega_gifts,    &vega_converting,
    &vega_shipments,  &vega_rounds,      &vega_plans,   &vega_battles,  &vega_refusing,
    &vega_centres,    &vega_contingents, &vega_sheets,  &vega_result,   &vega_spoils,
    &vega_secrets,    &vega_hand,        &vega_zones,   &vega_settings, &vega_ledger,
    &vega_presence,   &vega_pairing,     &vega_wishes,  &vega_messages, &vega_calls,
    &vega_objectives, &vega_rewards,     &vega_columns, &vega_marks,    &vega_season,
    &vega_deadlines,  &vega_rulings,     &vega_reports, &vega_matches,  NULL};

enum { MAX_ROWS = 128 };
static const Command *commands[MAX_ROWS + 1];
static Term refusals[MAX_ROWS + 1], events[MAX_ROWS + 1];

static size_t next_row(size_t *rows) {
  if (*rows == MAX_ROWS) abort();
  return (*rows)++;
}

// C cannot join tables as it compiles, so this is done before `main`.
__attribute__((constructor)) static void join_tables(void) {
  size_t command_rows = 0, refusal_rows = 0, event_rows = 0;
  for (const Mechanic *const *each = vega_mechanics; *each; each++) {
    for (const Command *command = (*each)->commands; command && command->name; command++)
      commands[next_row(&command_rows)] = command;
    for (const Term *term = (*each)->refusals; term && term->name; term++)
      refusals[next_row(&refusal_rows)] = *term;
    for (const Term *term = (*each)->events; term && term->name; term++)
      events[next_row(&event_rows)] = *term;
  }
}

// Each objective is logged at its own moment, after the production that is due by then.
static void elapse(Step *step) {
  int64_t now_ms = step->now_ms;
  while ((step->now_ms = next_objective(step->game)) <= now_ms) {
    produce(step);
    award_objectives(step);
  }
  step->now_ms = now_ms;
  produce(step);
  close_refusals(step);
}

static int64_t next_due(const void *game) {
  int64_t timed_ms = smaller(next_production(game), next_objective(game));
  return smaller(smaller(timed_ms, next_refusal_closing(game)),
                 smaller(turn_ends_ms(game), round_due_ms(game)));
}

static Value *due(Arena *arena, const void *data, int64_t now_ms) {
  const Game *game = data;
  Value *command = closing_due(arena, game);
  if (!command && in_season(game)) return season_due(arena, game, now_ms);
  if (!command) command = plan_due(arena, game);
  if (command) return command;
  if (turn_ends_ms(game) <= now_ms)
    return army_command(arena, "time_out", &game->armies[game->round.turn]);
  return round_due_ms(game) <= now_ms ? command_new(arena, "round") : NULL;
}

static void postpone(Step *step) {
  postpone_season(step);
  postpone_plan(step);
  postpone_time_out(step);
  postpone_round(step);
  postpone_closing(step);
}

static void settle(Step *step) {
  convert_all(step);
  award_objectives(step);
  settle_season(step);
  settle_turn(step);
  note_who_plays(step);
  lapse_wishes(step->game);
}

const Ruleset vega_ruleset = {
    .name = "vega",
    .commands = commands,
    .refusals = refusals,
    .events = events,
    .examples = vega_examples,
    .tools = vega_tools,
    .file = vega_file,
    .setup = vega_setup,
    .sequel = vega_sequel,
    .copy = vega_copy,
    .save = vega_save,
    .save_apart = vega_save_apart,
    .load = vega_load,
    .outdated = vega_outdated,
    .renew = vega_renew,
    .exists = vega_exists,
    .roster = {"armies", "commander"},
    .in_season = vega_in_season,
    .veils = true,
    .players = vega_players,
    .elapse = elapse,
    .next_due = next_due,
    .due = due,
    .deadline = vega_deadline,
    .postpone = postpone,
    .admit = vega_admit,
    .settle = settle,
    .show_public = vega_show_public,
    .show_private = vega_show_private,
    .forget = vega_forget,
    .summonses = vega_summonses,
    .check = vega_check,
    .bot = vega_bot,
};
