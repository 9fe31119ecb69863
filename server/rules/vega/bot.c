// The bots' timetable: a round every half hour, its turns spread over most of it, and battles that
// run on beside them.
#include "bot.h"

enum { ROUND_MINUTES = 30, TURNS_MINUTES = 27 };

BotMove as_referee(Value *command) {
  return bot_move(command, NULL);
}

BotMove as_commander(const Bot *bot, const Army *army, Value *command) {
  return bot_move(command, bot->game->settings.player_orders ? army->id : NULL);
}

// When the turn's holder has made up its mind, or the next round is called.
static int64_t floor_due_ms(const Bot *bot) {
  const Round *round = &bot->game->round;
  if (round->turn == NONE)
    return round->number ? round->opened_ms + minutes(bot, ROUND_MINUTES) : 0;
  int64_t thinking = minutes(bot, TURNS_MINUTES) / round->count;
  // Half of what the timer allows, in the whole seconds by which a simulation waits.
  int64_t allowed_s = (turn_ends_ms(bot->game) - round->turn_since_ms) / 1000;
  return round->turn_since_ms + smaller(thinking, allowed_s / 2 * 1000);
}

BotMove vega_bot(Arena *arena, const void *data, int64_t now_ms, Dice dice) {
  const Game *game = data;
  const Bot bot = {arena, game, now_ms, dice};
  int64_t next_ms = NEVER;
  EACH_ZONE (zone, game) {
    if (!in_battle(zone)) continue;
    int64_t due_ms = table_due_ms(&bot, zone);
    if (due_ms <= now_ms) return play_table(&bot, zone);
    next_ms = smaller(next_ms, due_ms);
  }

  bool over = time_left(&bot) <= 0 && game->round.turn == NONE;
  if (over && next_ms == NEVER) return as_referee(command_new(arena, "finish"));
  if (!over) next_ms = smaller(next_ms, floor_due_ms(&bot));
  if (next_ms > now_ms) return (BotMove){.wait_ms = next_ms - now_ms};
  if (game->round.turn == NONE) return as_referee(command_new(arena, "round"));
  return play_turn(&bot, &game->armies[game->round.turn]);
}
