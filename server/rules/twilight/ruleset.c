// Twilight, as the engine sees it: the shared rules, and the way to each variant.
#include "ruleset.h"

#include "forum/variant.h"
#include "mail/variant.h"
#include "vega/summons.h"

const Variant *const tw_variants[] = {&tw_mail, &tw_forum, NULL};
const char *const tw_variant_names[] = {"mail", "forum", NULL};

static const Command *const commands[] = {&tw_generate_board, &tw_set_system,
                                          &tw_set_planet,     &tw_set_units,
                                          &tw_set_activation, &tw_set_values,
                                          &tw_adjust,         &tw_set_player,
                                          &tw_set_table,      &tw_define_item,
                                          &tw_deal_items,     &tw_move_item,
                                          &tw_show,           &tw_score_objective,
                                          &tw_play_item,      &tw_discard_item,
                                          &tw_give_goods,     &tw_add_modifier,
                                          &tw_drop_modifier,  &tw_post_news,
                                          &tw_message,        &tw_write_notes,
                                          &tw_end_game,       MAIL_COMMANDS,
                                          FORUM_COMMANDS,     NULL};

static bool admit(Step *step) {
  const Game *game = step->game;
  for (const Variant *const *variant = tw_variants; *variant; variant++)
    for (const Command *const *command = (*variant)->commands; *command; command++)
      if (*command == step->declared && *variant != game->variant)
        return refuse(step, "wrong_variant", "That command belongs to the %s variant.",
                      (*variant)->name);
  return !game->variant->admit || game->variant->admit(step);
}

static void settle(Step *step) {
  const Game *game = step->game;
  if (game->variant->settle) game->variant->settle(step);
}

static int64_t next_due(const void *data) {
  const Game *game = data;
  return game->variant->next_due ? game->variant->next_due(game) : NEVER;
}

static Value *due(Arena *arena, const void *data, int64_t now_ms) {
  const Game *game = data;
  return game->variant->due ? game->variant->due(arena, game, now_ms) : NULL;
}

static void postpone(Step *step) {
  const Game *game = step->game;
  if (game->variant->postpone) game->variant->postpone(step);
}

static void summonses(Herald *herald, const void *data) {
  const Game *game = data;
  game->variant->summonses(herald, game);
  const Value *post = get(game->news, arena_format(herald->list->arena, "%d", game->news_count));
  int64_t occasion = occasion_at(game->news_count, get_int(post, "at_ms", 0));
  if (post) summon(herald, (Summons){SUMMONS_NEWS, .occasion = occasion});
}

static BotMove bot(Arena *arena, const void *data, int64_t now_ms, Dice dice) {
  const Game *game = data;
  return game->variant->bot(arena, game, now_ms, dice);
}

const Ruleset twilight_ruleset = {
    .name = "twilight",
    .commands = commands,
    .refusals = tw_refusals,
    .events = tw_events,
    .examples = tw_examples,
    .tools = tw_tools,
    .at_a_distance = true,
    .file = tw_file,
    .setup = tw_setup,
    .copy = tw_copy,
    .save = tw_save,
    .load = tw_load,
    .exists = tw_exists,
    .hides = tw_hides,
    .players = tw_players,
    .roster = {"players"},
    .next_due = next_due,
    .due = due,
    .postpone = postpone,
    .admit = admit,
    .settle = settle,
    .show_public = tw_show_public,
    .show_private = tw_show_private,
    .forget = tw_forget,
    .summonses = summonses,
    .check = tw_check,
    .bot = bot,
};
