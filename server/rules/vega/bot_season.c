// Bots in a season (V19): most plan each round and most games are played. A pair meets off the map
// in each round, and winners tell the story.
#include "bot.h"
#include "season.h"

// One in so many.
enum { FORGETS_TO_PLAN = 8, NEVER_PLAYED = 6 };
// In tenths of a round.
enum { CLUB_NIGHT = 3, FIRST_PLAN = 6, PLANNING = 3 };

static const char *const stories[] = {
    "The line held until dusk, and one last charge decided it.",
    "We came round by the flank while they watched the centre.",
    "A costly day. Both sides will want a rematch.",
    "Our scouts found the way in, and nobody saw them coming.",
    "It hung on a single throw, and the throw was ours.",
};

static int64_t tenths_in(const Game *game, int64_t tenths) {
  int64_t from_ms = smaller(game->week.since.at_ms, game->week.deadline.at_ms);
  return from_ms + (game->week.deadline.at_ms - from_ms) * tenths / 10;
}

// Whether the moment has come; if not, `next_ms` is no later.
static bool has_come(const Bot *bot, int64_t at_ms, int64_t *next_ms) {
  if (at_ms > bot->now_ms) *next_ms = smaller(*next_ms, at_ms);
  return at_ms <= bot->now_ms;
}

static Value *game_command(const Bot *bot, const char *type, const Army *army, const Match *match) {
  Value *command = army_command(bot->arena, type, army);
  put_text(command, "game", match->id);
  return command;
}

static BotMove tend_battles(const Bot *bot, int64_t *next_ms) {
  const Game *game = bot->game;
  EACH_ZONE (zone, game) {
    const Battle *battle = &zone->battle;
    if (!in_battle(zone)) continue;
    if (battle->number % NEVER_PLAYED || battle->sheets[LATEST].by != NONE) {
      if (has_come(bot, table_due_ms(bot, zone), next_ms)) return play_table(bot, zone);
    } else if (is_overdue(game, zone) || season_is_over(game)) {
      Value *command = command_new(bot->arena, "unplayed");
      put_text(command, "zone", zone->id);
      put_text(command, "ruling", "draw");
      return as_referee(command);
    }
  }
  return (BotMove){0};
}

static BotMove tend_matches(const Bot *bot) {
  const Game *game = bot->game;
  EACH_MATCH (match, game) {
    EACH_PLAYER (player, match) {
      const Army *army = &game->armies[player->army];
      if (army->retired) continue;
      if (match->status == MATCH_REPORTED && player->second)
        return as_commander(bot, army, game_command(bot, "confirm_game", army, match));
      if (match->status != MATCH_PLAYED || player->second != match->winner) continue;
      if (player->story || match->round < game->round.number) break;
      Value *command = game_command(bot, "story", army, match);
      put_text(command, "text", stories[dice_below(bot->dice, COUNT_OF(stories))]);
      return as_commander(bot, army, command);
    }
  }
  return (BotMove){0};
}

static BotMove meet_off_the_map(const Bot *bot, int64_t *next_ms) {
  static const char *const outcomes[] = {"won", "won", "lost", "lost", "draw"};
  const Game *game = bot->game;
  int reported = 0;
  EACH_MATCH (match, game) reported += match->zone == NONE && match->round == game->round.number;
  const Army *army = &game->armies[dice_below(bot->dice, game->army_count)];
  const Army *opponent = &game->armies[dice_below(bot->dice, game->army_count)];
  if (reported || game->match_count == MAX_MATCHES ||
      !has_come(bot, tenths_in(game, CLUB_NIGHT), next_ms) || !in_hall(army) ||
      !in_hall(opponent) || army->alliance == opponent->alliance)
    return (BotMove){0};
  Value *command = army_command(bot->arena, "report_game", army);
  put_text(command, "opponent", opponent->id);
  put_text(command, "outcome", outcomes[dice_below(bot->dice, COUNT_OF(outcomes))]);
  put_flag(command, "another", true);
  return as_commander(bot, army, command);
}

static BotMove plan_moves(const Bot *bot, int64_t *next_ms) {
  const Game *game = bot->game;
  EACH_ARMY (army, game) {
    int64_t whim = army_index(game, army) + 3 * game->round.number;
    if (!is_free(game, army) || army->plan.to != NONE || whim % FORGETS_TO_PLAN == 0) continue;
    if (!has_come(bot, tenths_in(game, FIRST_PLAN + whim % PLANNING), next_ms)) continue;
    Value *command = gather(bot, army);
    if (!command && !past_last_moves(game)) command = plan_move(bot, army);
    if (command) return as_commander(bot, army, command);
  }
  return (BotMove){0};
}

BotMove play_season(const Bot *bot) {
  const Game *game = bot->game;
  if (!game->round.number) return as_referee(command_new(bot->arena, "round"));
  int64_t next_ms = vega_deadline(game);
  BotMove move = tend_battles(bot, &next_ms);
  if (!move.command) move = tend_matches(bot);
  if (!move.command && is_planning(game)) move = meet_off_the_map(bot, &next_ms);
  if (!move.command && is_planning(game)) move = plan_moves(bot, &next_ms);
  if (move.command) return move;
  if (next_ms == NEVER) return as_referee(command_new(bot->arena, "finish"));
  return (BotMove){.wait_ms = larger(1, next_ms - bot->now_ms)};
}
