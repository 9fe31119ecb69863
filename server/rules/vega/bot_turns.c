// A bot's turn: collect, hand over, ship, and go where there is most to gain. It judges by what its
// commander may know.
#include "bot.h"

// Scores are in tenths of a PX.
enum { PX = 10, WHIM = 5 * PX, GUESSED_YIELD = 3, WORTH_SHIPPING = 4 };

typedef struct {
  int friends, enemies;
} Crowd;

// How much of its purse the army would give to have it safe: all of it as the end nears.
static int64_t urge_to_convert(const Bot *bot, const Army *army) {
  return army->px * (bot->game->settings.truce || time_left(bot) < minutes(bot, 120) ? 3 * PX : PX);
}

static int64_t worth_of_holding(const Bot *bot, const Zone *zone) {
  int64_t yield = zone->claimed ? zone->yield : GUESSED_YIELD;
  int64_t periods = smaller(2, time_left(bot) / period_ms(bot->game));
  int64_t worth = yield * periods + (zone->features ? 3 : 0);
  EACH_OBJECTIVE (objective, bot->game) {
    bool near = objective->at_ms - bot->now_ms < 2 * period_ms(bot->game);
    if (near && objective->zone == zone_index(bot->game, zone)) worth += objective->pp;
  }
  return worth * PX;
}

static int64_t score_zone(const Bot *bot, const Army *army, const Zone *zone, Crowd crowd) {
  if (in_battle(zone)) return -2 * PX;
  int64_t score = zone->stock * PX - crowd.friends * 2 * PX;
  if (zone->owner != army->alliance) score += worth_of_holding(bot, zone);
  if (has_feature(zone, CT)) score += urge_to_convert(bot, army);
  if (has_feature(zone, SPACEPORT)) score += urge_to_convert(bot, army) / 2;
  if (crowd.enemies == 0) return score;
  // An even fight wins half of that and risks the purse, and players have come to fight.
  if (time_left(bot) < minutes(bot, 60)) return -WHIM;
  return score / 2 + (zone->recovery + 6) * PX / 2 - army->px * PX / 4 - crowd.enemies * PX;
}

// With a pace, players would rather wait for the desk than watch a game or play the same again.
static bool shuns(const Bot *bot, const Army *army, const Zone *zone, Crowd crowd) {
  if (barred(zone, army->alliance)) return true;
  if (!crowd.enemies) return false;
  if (bot->game->settings.truce && !in_battle(zone)) return true;
  return is_paced(bot) && (in_battle(zone) || army->contingent.zone != NONE ||
                           most_met_on(bot->game, army, zone) > 0);
}

// A place within one move, or STAY.
static int choose_move(const Bot *bot, const Army *army) {
  const Game *game = bot->game;
  Crowd *crowds = arena_array(bot->arena, game->zone_count, sizeof *crowds);
  EACH_ARMY (other, game) {
    if (other->at == SPACE) continue;
    crowds[other->at].friends += other->alliance == army->alliance;
    crowds[other->at].enemies += other->alliance != army->alliance;
  }
  int places[MAX_ZONES + 1], count = list_reach(game, army->at, places), best = STAY;
  const Zone *here = zone_at(game, army->at);
  int64_t best_score = here ? here->yield * PX / 2 + dice_below(bot->dice, WHIM) : -2 * WHIM;
  for (int i = 0; i < count; i++) {
    const Zone *zone = zone_at(game, places[i]);
    if (zone && shuns(bot, army, zone, crowds[places[i]])) continue;
    int64_t score =
        zone ? score_zone(bot, army, zone, crowds[places[i]]) : PX + urge_to_convert(bot, army) / 2;
    score += dice_below(bot->dice, WHIM);
    if (score <= best_score) continue;
    best = places[i];
    best_score = score;
  }
  return best;
}

static Value *send_purse(const Bot *bot, const char *type, const Army *army, const char *field,
                         const char *id) {
  Value *command = army_command(bot->arena, type, army);
  put_text(command, field, id);
  put_int(command, "px", smaller(army->px, MAX_AMOUNT));
  return command;
}

// To a CT if the alliance has one, or else to an ally in space, who can land on one.
static Value *try_shipping(const Bot *bot, const Army *army) {
  const Game *game = bot->game;
  if (!on_spaceport(game, army) || army->px < WORTH_SHIPPING) return NULL;
  EACH_ZONE (zone, game) {
    if (converts_for(zone, army->alliance)) return send_purse(bot, "ship", army, "zone", zone->id);
  }
  EACH_ARMY (ally, game) {
    if (ally->at == SPACE && can_ship_to(game, army, ally))
      return send_purse(bot, "ship", army, "to", ally->id);
  }
  return NULL;
}

// The relay: an army that has just flown up hands over to one that has yet to play.
static Value *try_relay(const Bot *bot, const Army *army) {
  if (army->at != SPACE || army->px == 0 || !bot->game->round.moved) return NULL;
  EACH_ARMY (ally, bot->game) {
    if (ally->waiting && can_give_to(bot->game, army, ally))
      return send_purse(bot, "give", army, "to", ally->id);
  }
  return NULL;
}

static Value *order_move(const Bot *bot, const char *type, const Army *army, int to) {
  Value *command = army_command(bot->arena, type, army);
  put_text(command, "to", place_id(bot->game, to));
  return command;
}

Value *plan_move(const Bot *bot, const Army *army) {
  return order_move(bot, "plan", army, choose_move(bot, army));
}

Value *gather(const Bot *bot, const Army *army) {
  if (army->at != SPACE && bot->game->zones[army->at].stock > 0)
    return army_command(bot->arena, "take", army);
  return try_shipping(bot, army);
}

static Value *choose_order(const Bot *bot, const Army *army) {
  const Game *game = bot->game;
  Value *command = gather(bot, army);
  if (!command) command = try_relay(bot, army);
  if (command) return command;
  int to = game->round.moved ? STAY : choose_move(bot, army);
  if (to == STAY) return army_command(bot->arena, "end_turn", army);
  command = order_move(bot, "move", army, to);
  bool more_to_do = to == SPACE ? army->px > 0 : has_feature(&game->zones[to], SPACEPORT);
  put_flag(command, "end_turn", !more_to_do);
  return command;
}

BotMove play_turn(const Bot *bot, const Army *army) {
  const Game *game = bot->game;
  // Now and then the next commander plans ahead meanwhile.
  int next = next_in_order(game);
  if (next != NONE && game->settings.player_orders && one_in(bot, 12)) {
    const Army *planner = &game->armies[next];
    if (planner->plan.to == NONE && planner->px == 0)
      return as_commander(bot, planner, plan_move(bot, planner));
  }
  return as_commander(bot, army, choose_order(bot, army));
}
