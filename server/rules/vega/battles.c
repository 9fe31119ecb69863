// How a battle opens and closes, whichever rule brings that about.
#include "season.h"

static void put_sides(Value *event, const Game *game, const Battle *battle) {
  put_text(event, "attacker", alliance_id(game, battle->attacker));
  put_text(event, "defender", alliance_id(game, battle->defender));
}

Value *announce_battle(Step *step, const char *type, const Zone *zone) {
  Value *event = announce_zone(step, type, zone);
  put_int(event, "battle", zone->battle.number);
  return event;
}

void file_under_battle(Step *step, size_t first, int64_t number) {
  for (size_t i = first; i < next_event(step); i++)
    value_set(value_at(step->events, i), "battle", value_int(step->arena, number));
}

void open_battle(Step *step, Zone *zone, const Army *attacker) {
  Game *game = step->game;
  Battle *battle = &zone->battle;
  battle->number = ++game->battles_opened;
  battle->attacker = attacker->alliance;
  battle->defender = zone->owner;
  battle->opened_ms = step->now_ms;
  set_play_by(game, battle);
  open_match(step, zone);
  Value *event = announce_battle(step, "battle_opened", zone);
  put_sides(event, game, battle);
  put_text(event, "army", attacker->id);
  Value *defenders = put_list(event, "defenders");
  EACH_ARMY_ON (army, game, zone) {
    if (army != attacker) push_text(defenders, army->id);
  }
}

bool require_battle(Step *step, const Zone *zone) {
  if (zone && in_battle(zone)) return true;
  if (zone)
    refuse(step, "no_battle", "No battle is open on %s.", label(step->game, zone->name));
  else
    refuse(step, "no_battle", "There are no battles in space.");
  return false;
}

bool require_pending(Step *step, const Zone *zone) {
  if (!require_battle(step, zone)) return false;
  if (!zone->battle.fighting) return true;
  return refuse(step, "battle_begun", "The battle on %s has begun, and ends with a result.",
                label(step->game, zone->name));
}

int count_side(const Game *game, const Zone *zone, int alliance) {
  int count = 0;
  EACH_ARMY_ON (army, game, zone) count += army->alliance == alliance;
  return count;
}

int count_fighters(const Game *game, const Zone *zone, int alliance) {
  int count = 0;
  EACH_ARMY_ON (army, game, zone) count += army->alliance == alliance && !army->spectator;
  return count;
}

void withdraw(Army *army, int to) {
  army->at = to;
  army->came_from = NONE;
  army->spectator = army->ready = false;
  memset(army->on_sheet, 0, sizeof army->on_sheet);
}

Value *announce_end(Step *step, const Zone *zone, const char *how, int winner) {
  const Game *game = step->game;
  static const char *const fought[] = {"result", "draw", "conceded", NULL};
  Value *event = announce_battle(step, "battle_ended", zone);
  put_text(event, "how", how);
  put_text(event, "game", end_match(step, zone, text_index(fought, how) != NONE, winner));
  put_sides(event, game, &zone->battle);
  put_text(event, "winner", alliance_id(game, winner));
  Value *commanders = put_map(event, "commanders");
  EACH_ARMY (army, game) {
    if (commands_in(game, army, zone))
      put_text(commanders, army->id, alliance_id(game, army->alliance));
  }
  return event;
}

// Contingents go home, and the armies that remain are free again.
void close_battle(Game *game, Zone *zone) {
  EACH_ARMY (army, game) {
    if (stands_on(game, army, zone)) withdraw(army, army->at);
    if (army->contingent.zone == zone_index(game, zone)) army->contingent = no_contingent;
  }
  zone->battle = no_battle;
}

static const Term refusals[] = {{"no_battle", NULL, "There is no such battle."},
                                {"battle_begun", NULL, "The fighting has begun."},
                                {0}};
static const Term events[] = {{"battle_opened", "V4", "An army has attacked."},
                              {"battle_ended", "V10", "A battle has closed."},
                              {0}};
const Mechanic vega_battles = {.refusals = refusals, .events = events};
