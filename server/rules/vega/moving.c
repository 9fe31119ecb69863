// V4 Moving, and picking up the stock.
#include "rules.h"

bool reachable(const Game *game, int from, int to) {
  if (from == to || (to != SPACE && game->zones[to].closed)) return false;
  if (from == SPACE || to == SPACE) return true;
  const Zone *zone = &game->zones[from];
  if (has_feature(zone, SPACEPORT) && game->zones[to].planet != zone->planet) return true;
  return adjacent(game, zone, to);
}

int list_reach(const Game *game, int from, int *places) {
  int count = 0;
  if (from != SPACE)
    EACH_LINK (link, game, &game->zones[from]) {
      if (!game->zones[link->to].closed) places[count++] = link->to;
    }
  if (from == SPACE || has_feature(&game->zones[from], SPACEPORT)) {
    int planet = from == SPACE ? NONE : game->zones[from].planet;
    EACH_ZONE (zone, game) {
      if (!zone->closed && zone->planet != planet) places[count++] = zone_index(game, zone);
    }
  }
  if (from != SPACE) places[count++] = SPACE;
  return count;
}

bool barred(const Zone *zone, int alliance) {
  return in_battle(zone) && !is_side(&zone->battle, alliance);
}

bool require_reach(Step *step, const Army *army, int to) {
  const Game *game = step->game;
  if (reachable(game, army->at, to)) return true;
  if (!require_open(step, to)) return false;
  if (army->at == to) {
    refuse(step, "unreachable", "%s is there already; to stay put, end the turn.",
           army_title(game, army));
    step->problem->cause = "there_already";
  } else {
    refuse(step, "unreachable",
           "%s is at %s, and %s is not one move from there; go by a neighbour or by space.",
           army_title(game, army), place_name(game, army->at), place_name(game, to));
  }
  return tell_whereabouts(step, army);
}

Value *announce_journey(Step *step, const char *type, const Army *army, int to) {
  Value *event = announce_army(step, type, army);
  put_text(event, "from", place_id(step->game, army->at));
  put_text(event, "to", place_id(step->game, to));
  return event;
}

void pick_up(Step *step, Army *army, int64_t px) {
  if (px == 0) return;
  Zone *zone = zone_at(step->game, army->at);
  Value *event = announce_army(step, "took", army);
  put_text(event, "zone", zone->id);
  put_int(event, "px", px);
  put_flag(event, "out_of_turn", out_of_turn(step));
  Why why = {"pickup", "V4"};
  put_text(credit_zone(step, zone, -px, why), "army", army->id);
  put_text(credit_army(step, army, px, why), "zone", zone->id);
}

static void join_battle(Step *step, Army *army, const Zone *zone) {
  army->spectator = zone->battle.fighting;
  Value *event = announce_battle(step, "battle_joined", zone);
  put_text(event, "army", army->id);
  put_flag(event, "spectator", army->spectator);
}

// Outside a battle, the armies on a zone are all of the alliance that holds it.
bool would_attack(const Game *game, const Army *army, int to) {
  const Zone *zone = zone_at(game, to);
  return zone && !in_battle(zone) && zone->owner != army->alliance &&
         count_side(game, zone, zone->owner) > 0;
}

int *count_armies(Arena *arena, const Game *game) {
  int *counts = arena_array(arena, game->zone_count, sizeof *counts);
  EACH_ARMY (army, game) {
    if (army->at != SPACE) counts[army->at]++;
  }
  return counts;
}

bool enter(Step *step, Army *army, int to, bool take) {
  const Game *game = step->game;
  Zone *zone = zone_at(game, to);
  if (!require_open(step, to)) return false;
  if (zone && barred(zone, army->alliance))
    return refuse(step, "third_side", "%s and %s are fighting on %s; no third alliance may enter.",
                  alliance_name(game, zone->battle.attacker),
                  alliance_name(game, zone->battle.defender), label(game, zone->name));
  int from = army->at;
  army->at = to;
  if (!zone) return true;

  if (in_battle(zone)) {
    join_battle(step, army, zone);
  } else if (would_attack(game, army, to)) {
    open_battle(step, zone, army);
  } else {
    if (zone->owner != army->alliance) plant_collector(step, zone, army->alliance);
    if (take) pick_up(step, army, zone->stock);
  }
  if (in_battle(zone)) army->came_from = from;
  return true;
}

static bool run_move(Step *step) {
  Game *game = step->game;
  Army *army = named_army(step, "army");
  int to = place_of(game, get_text(step->command, "to"));
  if (!require_initiative(step, army)) return false;
  if (!out_of_turn(step) && has_turn(game, army)) {
    if (game->round.moved && !step->past) {
      refuse(step, "already_moved", "%s has made this turn's move, to %s.", army_title(game, army),
             place_name(game, army->at));
      return tell_whereabouts(step, army);
    }
    game->round.moved = true;
  }
  if (!require_reach(step, army, to)) return false;
  if (game->settings.truce && would_attack(game, army, to))
    return refuse(step, "truce", "There is a truce, and an enemy stands on %s: go elsewhere.",
                  place_name(game, to));

  Value *event = announce_journey(step, "moved", army, to);
  put_flag(event, "out_of_turn", out_of_turn(step));
  put_flag(event, "planned", get_bool(step->command, "planned", false));
  if (!enter(step, army, to, get_bool(step->command, "take", true)))
    return tell_whereabouts(step, army);
  army->plan = no_plan;
  if (get_bool(step->command, "end_turn", false)) end_turn_of(step, army);
  return true;
}

static bool run_take(Step *step) {
  const Game *game = step->game;
  Army *army = named_army(step, "army");
  if (!require_initiative(step, army)) return false;
  const Zone *zone = zone_at(game, army->at);
  if (!zone) return refuse(step, "not_enough_px", "There is no stock in space.");
  int64_t px = get_int(step->command, "px", zone->stock);
  if (px == 0 || px > zone->stock)
    return refuse(step, "not_enough_px", "%s has %lld PX in stock.", label(game, zone->name),
                  (long long)zone->stock);
  pick_up(step, army, px);
  return true;
}

static const Field move_fields[] = {
    THE_ARMY,
    {"to", FIELD_ID, "A zone, or space.", .of = "zone", .choices = or_space},
    TAKE,
    {"end_turn", FIELD_BOOL, "Whether the turn ends with the move (false).", .optional = true},
    OUT_OF_TURN,
    {"planned", FIELD_BOOL, "Set by the server when it carries out a plan.", .optional = true,
     .referee_only = true},
    IF_ROUND,
    {0}};
static const Field take_fields[] = {
    THE_ARMY,
    {"px", FIELD_INT, "How much (all).", .optional = true, .min = 1, .max = MAX_AMOUNT},
    OUT_OF_TURN,
    IF_ROUND,
    {0}};

static void offer_moving(const Offers *offers) {
  const Game *game = offers->game;
  const Army *army = offers->army;
  if (!offers->acts) return;
  bool may = offers->reader->referee || !(game->round.moved || in_season(game));
  offer(offers, "move", offers->outlets.moves > 0 && may);
  offer(offers, "take", army->at != SPACE && game->zones[army->at].stock > 0);
}

static const Command commands[] = {{"move",
                                    "Moves an army, which claims the zone or opens a battle.", "V4",
                                    .actor = "army", .fields = move_fields, .run = run_move},
                                   {"take", "Picks up stock from the army's zone.", "V4",
                                    .actor = "army", .fields = take_fields, .run = run_take},
                                   {0}};
static const Term refusals[] = {{"already_moved", "V3", "The army has made this turn's move."},
                                {"unreachable", "V4", "One move does not go there."},
                                {"truce", "V16", "During a truce, no move may open a battle."},
                                {"third_side", NULL, "The battle is between two other alliances."},
                                {0}};
static const Term events[] = {{"moved", "V4", "An army has moved."},
                              {"took", "V4", "An army has picked up stock."},
                              {"battle_joined", "V4", "An army has joined its side's battle."},
                              {0}};
const Mechanic vega_moving = {commands, refusals, events, offer_moving};
