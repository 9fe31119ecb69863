// V18 PP for a win, for a draw, and for the zones held as a round ends.
#include "rules.h"

static const Why win = {"win", "V18"};
static const Why draw = {"draw", "V18"};
static const Why zones = {"zones", "V18"};

static Value *announce_earned(Step *step, Why why) {
  Value *event = announce(step, "earned");
  put_text(event, "for", why.cause);
  put_map(event, "gains");
  return event;
}

static Value *earn(Step *step, Value *event, int alliance, int64_t pp, Why why) {
  Game *game = step->game;
  game->books.earned += pp;
  put_int(get(event, "gains"), alliance_id(game, alliance), pp);
  return credit_alliance(step, alliance, pp, why);
}

void reward_game(Step *step, const Zone *zone, int side, int other, int winner) {
  const Game *game = step->game;
  int64_t pp = winner == NONE ? game->settings.draw_pp : game->settings.win_pp;
  if (pp == 0 || side == other) return;
  const char *where = zone ? zone->id : NULL;
  Why why = winner == NONE ? draw : win;
  Value *event = announce_earned(step, why);
  put_text(event, "zone", where);
  if (winner != other) put_text(earn(step, event, side, pp, why), "zone", where);
  if (winner != side) put_text(earn(step, event, other, pp, why), "zone", where);
}

// As for production, a zone under attack is still held, and a closed one counts for nobody.
void reward_zones(Step *step) {
  const Game *game = step->game;
  int64_t each = game->settings.zone_pp, held[MAX_ALLIANCES] = {0};
  if (each == 0 || game->round.number == 0) return;
  EACH_ZONE (zone, game) {
    if (produces(zone)) held[zone->owner]++;
  }
  Value *event = NULL;
  EACH_ALLIANCE (alliance, game) {
    if (held[alliance] == 0) continue;
    if (!event) put_int(event = announce_earned(step, zones), "round", game->round.number);
    Value *line = earn(step, event, alliance, held[alliance] * each, zones);
    put_int(line, "round", game->round.number);
    put_int(line, "zones", held[alliance]);
    put_int(line, "each", each);
  }
}

static const Term events[] = {
    {"earned", "V18", "Alliances have gained PP for a game, or for the zones that they hold."},
    {0}};
const Mechanic vega_rewards = {.events = events};
