// Vega III, as the engine sees it.
#include "tools.h"

static const Command *const commands[] = {
    &vega_round,   &vega_move,      &vega_take,     &vega_give,
    &vega_ship,    &vega_end_turn,  &vega_plan,     &vega_unplan,
    &vega_stay,    &vega_hold_plan, &vega_time_out, &vega_retreat,
    &vega_extract, &vega_reinforce, &vega_recall,   &vega_begin,
    &vega_comms,   &vega_submit,    &vega_agree,    &vega_dispute,
    &vega_result,  &vega_concede,   &vega_reveal,   &vega_adjust,
    &vega_place,   &vega_set_zone,  &vega_set_army, &vega_cancel_battle,
    &vega_enlist,  &vega_retire,    &vega_settings, &vega_finish,
    NULL};

static void elapse(Step *step) {
  produce(step);
  close_refusals(step);
}

static int64_t next_due(const void *game) {
  return smaller(smaller(next_production(game), next_refusal_closing(game)), turn_ends_ms(game));
}

static Value *due(Arena *arena, const void *data, int64_t now_ms) {
  const Game *game = data;
  Value *planned = plan_due(arena, game);
  if (planned || now_ms < turn_ends_ms(game)) return planned;
  return army_command(arena, "time_out", &game->armies[game->round.turn]);
}

static void postpone(Step *step) {
  postpone_plan(step);
  postpone_time_out(step);
}

static void settle(Step *step) {
  convert_all(step);
  settle_turn(step);
}

const Ruleset vega_ruleset = {
    .name = "vega",
    .commands = commands,
    .refusals = vega_refusals,
    .events = vega_events,
    .examples = vega_examples,
    .tools = vega_tools,
    .file = vega_file,
    .setup = vega_setup,
    .copy = vega_copy,
    .save = vega_save,
    .save_apart = vega_save_apart,
    .load = vega_load,
    .exists = vega_exists,
    .roster = {"armies", "commander"},
    .veils = true,
    .players = vega_players,
    .elapse = elapse,
    .next_due = next_due,
    .due = due,
    .postpone = postpone,
    .admit = vega_admit,
    .settle = settle,
    .show_public = vega_show_public,
    .show_private = vega_show_private,
    .forget = vega_forget,
    .check = vega_check,
    .bot = vega_bot,
};
