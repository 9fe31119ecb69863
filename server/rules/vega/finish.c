// V1 The end of the campaign. The rest of the clock is the engine's.
#include "rules.h"

// Equal PP share a rank, and PX not yet converted count for nothing.
int alliance_rank(const Game *game, int alliance) {
  int rank = 1;
  EACH_ALLIANCE (other, game) rank += game->alliances[other].pp > game->alliances[alliance].pp;
  return rank;
}

static bool run_finish(Step *step) {
  Game *game = step->game;
  EACH_ZONE (zone, game) {
    if (in_battle(zone))
      return refuse(step, "battle_open", "The battle on %s needs a result, or to be cancelled.",
                    label(game, zone->name));
  }
  game->round.turn = NONE;
  game->round.moved = false;
  EACH_ARMY (army, game) {
    army->waiting = false;
    army->plan = no_plan;
  }
  announce(step, "finished");
  finish_campaign(step);
  return true;
}

const Command vega_finish = {"finish", "Stops the clock for good and ranks the alliances by PP.",
                             "V1", .fields = (const Field[]){IF_ROUND, {0}}, .run = run_finish};
