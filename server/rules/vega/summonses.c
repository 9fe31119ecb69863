// What calls a player back to the hall: their turn, a battle, or a score to answer.
#include "season.h"
#include "vega/summons.h"

static bool owes_answer(const Game *game, const Army *army, const Zone *zone) {
  return game->settings.player_orders && zone->battle.sheets[LATEST].status == SUBMITTED &&
         can_answer_sheet(game, army, zone);
}

// Only a battle's commanders know of its sheets (V11).
static void summon_to_battle(Herald *herald, const Game *game, const Army *army, int place) {
  const Zone *zone = zone_at(game, place);
  if (!zone || !in_battle(zone)) return;
  Viewer player = {ROLE_PLAYER, army->id};
  const char *name = label(game, zone->name);
  summon(herald, (Summons){SUMMONS_BATTLE, player, zone->battle.number, zone->id, name});
  if (!herald->openly && owes_answer(game, army, zone))
    summon(herald, (Summons){SUMMONS_SCORE, player, zone->battle.number, zone->id, name});
}

// V19. A reminder comes a day before the deadline, or in the last quarter of a shorter round.
static void summon_to_season(Herald *herald, const Game *game) {
  int64_t round = game->round.number, deadline_ms = game->week.deadline.at_ms;
  int64_t from_ms = deadline_ms - smaller(24 * 3600 * 1000, round_ms(game) / 4);
  bool plans = is_planning(game) && !past_last_moves(game) && game->settings.player_orders;
  bool needs_referee = season_is_over(game);
  if (round > 1) summon(herald, (Summons){SUMMONS_MOVES, .occasion = round});
  EACH_ARMY (army, game) {
    if (plans && in_hall(army) && army->plan.to == NONE)
      summon(
          herald,
          (Summons){
              SUMMONS_DEADLINE, {ROLE_PLAYER, army->id}, round, .from_ms = from_ms, deadline_ms});
  }
  EACH_MATCH (match, game) {
    if (match->status != MATCH_REPORTED) continue;
    const Army *reporter = &game->armies[match->players[0].army];
    Viewer opponent = {ROLE_PLAYER, game->armies[match->players[1].army].id};
    summon(herald, (Summons){SUMMONS_GAME, opponent, 1, match->id, army_title(game, reporter)});
  }
  EACH_ZONE (zone, game) needs_referee |= is_overdue(game, zone);
  if (needs_referee) summon(herald, (Summons){SUMMONS_MOVE, {ROLE_REFEREE}, round});
}

void vega_summonses(Herald *herald, const void *data) {
  const Game *game = data;
  herald->unit = "round";
  herald->number = game->round.number;
  if (in_season(game)) summon_to_season(herald, game);
  EACH_ARMY (army, game) {
    if (game->round.turn == army_index(game, army))
      summon(herald, (Summons){SUMMONS_MOVE, {ROLE_PLAYER, army->id}, game->round.number});
    if (!army->spectator) summon_to_battle(herald, game, army, army->at);
    if (army->spectator || army->contingent.zone != army->at)
      summon_to_battle(herald, game, army, army->contingent.zone);
  }
}
