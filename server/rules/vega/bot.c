// The bots' timetable: a round every half hour, its turns spread over most of it, and battles that
// run on beside them. With a pace (V16), turns are quick, the referee takes the desk's suggestions,
// and a truce ends the day.
#include "bot.h"

enum { ROUND_MINUTES = 30, TURNS_MINUTES = 27, QUICK_TURNS_A_MINUTE = 3 };
// From anywhere to a CT by way of space, and one to spare.
enum { ROUNDS_TO_GET_HOME = 3 };

BotMove as_referee(Value *command) {
  return bot_move(command, NULL);
}

BotMove as_commander(const Bot *bot, const Army *army, Value *command) {
  return bot_move(command, bot->game->settings.player_orders ? army->id : NULL);
}

static int64_t round_length_ms(const Bot *bot) {
  int64_t every_s = bot->game->settings.round_every_s;
  return every_s ? every_s * 1000 : minutes(bot, ROUND_MINUTES);
}

// When the turn's holder has made up its mind, or the next round is called.
static int64_t floor_due_ms(const Bot *bot) {
  const Round *round = &bot->game->round;
  if (!round->number) return 0;
  if (round->turn == NONE && bot->game->settings.round_every_s)
    return larger(round_due_ms(bot->game), bot->now_ms + 1); // the server draws it
  if (round->turn == NONE) return round->opened_ms + round_length_ms(bot);
  int64_t thinking = is_paced(bot) ? minutes(bot, 1) / QUICK_TURNS_A_MINUTE
                                   : minutes(bot, TURNS_MINUTES) / round->count;
  // Half of what the timer allows, in the whole seconds by which a simulation waits.
  int64_t allowed_s = (turn_ends_ms(bot->game) - round->turn_since_ms) / 1000;
  return round->turn_since_ms + smaller(thinking, allowed_s / 2 * 1000);
}

// In time for the longest game to end and for its PX to get home, but not before half time.
static int64_t truce_due_ms(const Bot *bot) {
  int64_t length_ms = BOT_PERIODS * period_ms(bot->game);
  int64_t needed_ms = longest_game_ms(bot) + ROUNDS_TO_GET_HOME * round_length_ms(bot);
  return length_ms - smaller(needed_ms, length_ms / 2);
}

static Value *call_truce(const Bot *bot) {
  Value *command = command_new(bot->arena, "settings");
  put_bool(command, "truce", true);
  put_text(command, "reason", "The last games");
  return command;
}

static bool have_had_a_turn(const Game *game, const Value *armies) {
  FOR_EACH (id, armies) {
    const Army *army = &game->armies[index_of(game, ARMY, id->value->text)];
    if (army->record.since_ms > game->round.opened_ms) return false;
  }
  return true;
}

// The referee lets players look for a game on the map first, unless that means a long wait.
static int64_t suggestion_due_ms(const Bot *bot, const Value *suggestion) {
  const Game *game = bot->game;
  const Value *armies = get(suggestion, "armies");
  const Army *first = &game->armies[index_of(game, ARMY, value_at(armies, 0)->text)];
  bool looked = game->round.turn == NONE && have_had_a_turn(game, armies);
  int64_t from_ms = get_int(suggestion, "from_ms", 0);
  return looked ? from_ms : larger(from_ms, patience_ends_ms(game, first));
}

// What the referee does for the pace now; or else NULL, and `next_ms` is no later than the next.
static Value *keep_pace(const Bot *bot, int64_t *next_ms) {
  if (!is_paced(bot) || bot->game->settings.truce || !bot->game->round.number) return NULL;
  if (truce_due_ms(bot) <= bot->now_ms) return call_truce(bot);
  *next_ms = smaller(*next_ms, truce_due_ms(bot));
  FOR_EACH (suggestion, suggest_games(bot->arena, bot->game)) {
    int64_t due_ms = suggestion_due_ms(bot, suggestion->value);
    if (due_ms <= bot->now_ms) return get(suggestion->value, "command");
    *next_ms = smaller(*next_ms, due_ms);
  }
  return NULL;
}

BotMove vega_bot(Arena *arena, const void *data, int64_t now_ms, Dice dice) {
  const Game *game = data;
  const Bot bot = {arena, game, now_ms, dice};
  Value *award = judge(&bot);
  if (award) return as_referee(award);
  if (in_season(game)) return play_season(&bot);
  int64_t next_ms = NEVER;
  EACH_ZONE (zone, game) {
    if (!in_battle(zone)) continue;
    int64_t due_ms = table_due_ms(&bot, zone);
    if (due_ms <= now_ms) return play_table(&bot, zone);
    next_ms = smaller(next_ms, due_ms);
  }

  // Rounds that draw themselves may leave no moment without a turn.
  bool endless = game->settings.round_every_s, late = time_left(&bot) <= 0;
  bool over = late && !endless && game->round.turn == NONE;
  if (next_ms == NEVER && (over || (late && endless)))
    return as_referee(command_new(arena, "finish"));
  Value *command = keep_pace(&bot, &next_ms);
  if (command) return as_referee(command);
  if (!over) next_ms = smaller(next_ms, floor_due_ms(&bot));
  if (endless && !late) next_ms = smaller(next_ms, now_ms + time_left(&bot));
  if (next_ms > now_ms) return (BotMove){.wait_ms = next_ms - now_ms};
  if (game->round.turn == NONE) return as_referee(command_new(arena, "round"));
  return play_turn(&bot, &game->armies[game->round.turn]);
}
