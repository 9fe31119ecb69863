// V1 The end of the campaign. The rest of the clock is the engine's.
#include "rules.h"

static bool run_finish(Step *step) {
  Game *game = step->game;
  EACH_ZONE (zone, game) {
    if (in_battle(zone))
      return refuse(step, "battle_open", "The battle on %s needs a result, or to be cancelled.",
                    label(game, zone->name));
  }
  reward_zones(step);
  game->round.turn = NONE;
  game->round.moved = false;
  EACH_ARMY (army, game) {
    army->waiting = false;
    army->plan = no_plan;
    army->wish = no_wish;
    army->call = (Call){0};
  }
  game->objective_count = 0; // their moment never comes
  announce(step, "finished");
  finish_campaign(step);
  return true;
}

static const Command commands[] = {{"finish", "Stops the clock for good and ranks the alliances.",
                                    "V1", .fields = (const Field[]){IF_ROUND, {0}},
                                    .run = run_finish},
                                   {0}};
static const Term refusals[] = {
    {"battle_open", "V1", "The campaign cannot finish while a battle is open."}, {0}};
static const Term events[] = {{"finished", "V1", "The campaign has ended."}, {0}};
const Mechanic vega_finish = {commands, refusals, events};
