// V19 A season: what its files ask of each other, and the other mechanics of them.
#pragma once

#include "rules.h"

// Its settings and calendar (season.c)
extern const char *const rulings[];
extern const Field season_fields[];
// Makes the game a season, and takes what `given` names. Returns what is wrong with its dates.
const char *season_read(Arena *home, Game *game, const Value *given);
// To be called once the file's other settings have been read.
void season_setup(Arena *home, Game *game, const Value *settings, Value *faults);
// NULL unless it is a season.
Value *season_value(Arena *arena, const Game *game);
bool require_season(Step *step);
void keep_calendar(Step *step);

static inline int64_t round_ms(const Game *game) {
  return game->season.round_s * 1000;
}
static inline bool is_planning(const Game *game) {
  return in_season(game) && game->round.number && !game->week.closing;
}
// Only its games are left to play, if any.
static inline bool past_last_moves(const Game *game) {
  return in_season(game) && game->round.number > game->season.rounds;
}
static inline bool season_is_over(const Game *game) {
  return past_last_moves(game) && game->week.closing;
}

// Its rounds (deadlines.c)
// Refuses a referee's `round` while plans wait for their deadline.
bool require_closed(Step *step);
bool require_deadline(Step *step);
// To be called before the next round's order is drawn, and after.
void end_week(Step *step);
void put_thwarted_first(Game *game);
void fail_plan(Step *step, Army *army, const char *why);
void settle_season(Step *step);
// The system's next command at a deadline, or NULL.
Value *season_due(Arena *arena, const Game *game, int64_t now_ms);
void postpone_season(Step *step);

// Games to play by a date (rulings.c)
void set_play_by(const Game *game, Battle *battle);
bool can_extend(const Game *game, const Zone *zone);
bool is_overdue(const Game *game, const Zone *zone);
// The system's command for a battle whose date has come, or NULL.
Value *ruling_due(Arena *arena, const Game *game);
bool awaits_ruling(const Game *game);
void announce_overdue(Step *step);

// The list of games, and their stories (matches.c)
#define EACH_MATCH(match, game)                                                                    \
  for (Match * (match) = (game)->matches; (match) < (game)->matches + (game)->match_count;         \
       (match)++)
#define EACH_PLAYER(player, match)                                                                 \
  for (Player * (player) = (match)->players; (player) < (match)->players + (match)->player_count;  \
       (player)++)
// clang-format off
#define THE_GAME {"game", FIELD_ID, "The game, as the view names it."}
#define STORY(name, is_optional) {name, FIELD_TEXT, "A few lines for the chronicle.", \
  .optional = (is_optional), .max = STORY_LENGTH}
// clang-format on
extern const char *const match_statuses[];
Match *match_named(const Game *game, const char *id);
// NULL once the list is full.
Match *add_match(Step *step, const char *id);
void remove_match(Game *game, Match *match);
// NULL unless the army plays in it.
Player *player_in(const Game *game, const Match *match, const Army *army);
// The one that the command names, if its army plays in it; or else NULL, and a refusal.
Match *require_match(Step *step);
// Takes the command's field, if it has one.
void tell_story(Step *step, Match *match, const Army *army, const char *field);
void open_match(Step *step, Zone *zone);
// NULL for a battle that opened once the list was full.
Match *open_match_on(const Game *game, const Zone *zone);
// Lists those who have come to each open battle.
void seat_players(Game *game);
// To be called while all the battle's commanders are still in it. Returns the game's id, if any.
const char *end_match(Step *step, const Zone *zone, bool played, int winner);

// In views (view_season.c) and in the saved state (saved_season.c)
void show_season(Value *layer, const Game *game, bool finished);
void save_season(const Saving *saving, const Game *twin, Value *saved);
bool load_season(const Saving *saving, const Value *saved);
