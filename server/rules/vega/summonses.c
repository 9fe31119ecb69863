// What calls a player back to the hall: their turn, a battle, or a score to answer.
#include "rules.h"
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

void vega_summonses(Herald *herald, const void *data) {
  const Game *game = data;
  herald->unit = "round";
  herald->number = game->round.number;
  EACH_ARMY (army, game) {
    if (game->round.turn == army_index(game, army))
      summon(herald, (Summons){SUMMONS_MOVE, {ROLE_PLAYER, army->id}, game->round.number});
    if (!army->spectator) summon_to_battle(herald, game, army, army->at);
    if (army->spectator || army->contingent.zone != army->at)
      summon_to_battle(herald, game, army, army->contingent.zone);
  }
}
