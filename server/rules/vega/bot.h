// Bots play the commanders and the referee. They keep no memory: all they need is in the game.
#pragma once

#include "rules.h"

// A weekend has about this many hours of play.
enum { BOT_PERIODS = 16 };

typedef struct {
  Arena *arena;
  const Game *game;
  int64_t now_ms;
  Dice dice;
} Bot;

static inline bool one_in(const Bot *bot, uint32_t chances) {
  return dice_below(bot->dice, chances) == 0;
}
// Minutes of a campaign whose period is an hour. A season's round has four such hours.
static inline int64_t minutes(const Bot *bot, int64_t count) {
  if (in_season(bot->game)) return bot->game->season.round_s * 1000 * count / 240;
  return period_ms(bot->game) * count / 60;
}
// V16: with a game length or a pace, players seek games and their referee finds them one.
static inline bool is_paced(const Bot *bot) {
  return bot->game->settings.battle_s || bot->game->settings.round_every_s;
}
static inline int64_t time_left(const Bot *bot) {
  const Game *game = bot->game;
  if (in_season(game)) return minutes(bot, 240 * (game->season.rounds - game->round.number) + 80);
  return BOT_PERIODS * period_ms(bot->game) - bot->now_ms;
}

BotMove as_referee(Value *command);
// From the commander's own device, or through a referee while players' orders are frozen.
BotMove as_commander(const Bot *bot, const Army *army, Value *command);

// The next mark that the referee gives, or NULL.
Value *judge(const Bot *bot);
// The next thing that the army with the turn does.
BotMove play_turn(const Bot *bot, const Army *army);
// What it picks up or ships, or NULL; and its `plan`.
Value *gather(const Bot *bot, const Army *army);
Value *plan_move(const Bot *bot, const Army *army);
BotMove play_season(const Bot *bot);
// The longest that a game lasts, from its first move to its sheet.
int64_t longest_game_ms(const Bot *bot);
// When the next thing happens at a battle's table, and what.
int64_t table_due_ms(const Bot *bot, const Zone *zone);
BotMove play_table(const Bot *bot, const Zone *zone);
