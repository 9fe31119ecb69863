// What a screen may offer, so that no page works out a rule: to a commander for their own army, and
// to a referee for all. The referee's lists are shared by an alliance, or by its armies in one
// place: a list for each army would grow with the square of their number.
#include "season.h"

void offer(const Offers *offers, const char *command, bool worth_it) {
  if (worth_it) push_text(offers->open, command);
}

static void list_converters(Value *zones, const Game *game, int alliance) {
  EACH_ZONE (zone, game) {
    if (converts_for(zone, alliance)) push_text(zones, zone->id);
  }
}

// Only `reveal` and calls stay open to players whose orders are frozen.
static void offer_orders(Value *open, const Audience *reader, const Army *army, Outlets outlets) {
  const Game *game = reader->game;
  push_text(open, "reveal");
  offer_calls(open, reader, army);
  if (!reader->referee && !game->settings.player_orders) return;
  Offers offers = {open,
                   game,
                   reader,
                   army,
                   outlets,
                   .acts = reader->referee || in_season(game) ? is_free(game, army)
                                                              : has_turn(game, army),
                   .laden = army->px > 0 || !sees_px(reader, army)};
  for (const Mechanic *const *mechanic = vega_mechanics; *mechanic; mechanic++)
    if ((*mechanic)->offer) (*mechanic)->offer(&offers);
}

// Where the army could go, and whom it could supply, were it its turn.
static Outlets show_outlets(Value *me, const Audience *reader, bool finished) {
  const Game *game = reader->game;
  const Army *army = reader->army;
  bool stuck = finished || !is_free(game, army);
  bool plans = in_season(game) ? !finished && in_hall(army) && !past_last_moves(game) : !stuck;
  Value *moves = put(me, "moves", !plans ? value_list(me->arena) : moves_of(reader, army));
  Value *give_to = put_list(me, "give_to");
  Value *ship_to = put_list(me, "ship_to"), *ship_zones = put_list(me, "ship_zones");
  Value *interceptors = put_list(me, "interceptors");
  if (stuck) return (Outlets){0};
  bool ships = on_spaceport(game, army);
  EACH_ARMY (other, game) {
    if (can_give_to(game, army, other)) push_text(give_to, other->id);
    if (ships && can_ship_to(game, army, other)) push_text(ship_to, other->id);
    if (ships && can_intercept(other, army->alliance)) push_text(interceptors, other->id);
  }
  if (ships) list_converters(ship_zones, game, army->alliance);
  return (Outlets){moves->count, give_to->count, ship_to->count + ship_zones->count};
}

static size_t list_fronts(Value *zones, const Game *game, const Army *army) {
  if (!in_hall(army) || army->contingent.zone != NONE) return 0;
  EACH_ZONE (zone, game) {
    if (in_battle(zone) && is_side(&zone->battle, army->alliance) && !fights_on(game, army, zone))
      push_text(zones, zone->id);
  }
  return zones->count;
}

void show_me(Value *me, const Audience *reader, bool finished) {
  const Army *army = reader->army;
  put_text(me, "army", army->id);
  Outlets outlets = show_outlets(me, reader, finished);
  put(me, "opponents", finished ? value_list(me->arena) : opponents_of(reader, army));
  outlets.loans = list_fronts(put_list(me, "lend_to"), reader->game, army);
  bool over = finished || army->retired;
  Value *open = put_list(me, "open");
  put(me, "enemies", over ? value_map(me->arena) : enemies_of(reader, army));
  if (!over) offer_orders(open, reader, army, outlets);
}

// The referee's

static void show_alliance(Value *all, const Game *game, int alliance) {
  Value *shown = put_map(all, alliance_id(game, alliance));
  Value *ship_to = put_list(shown, "ship_to"), *lenders = put_list(shown, "lenders");
  Value *interceptors = put_list(shown, "interceptors");
  EACH_ARMY (army, game) {
    if (can_intercept(army, alliance)) push_text(interceptors, army->id);
    if (army->alliance != alliance) continue;
    if (is_free(game, army)) push_text(ship_to, army->id);
    if (in_hall(army) && army->contingent.zone == NONE) push_text(lenders, army->id);
  }
  list_converters(put_list(shown, "ship_zones"), game, alliance);
  put_map(shown, "places");
}

// Returns, by army, the entry of its place; NULL for one that is not free.
static Value **show_places(const Value *alliances, const Audience *reader) {
  const Game *game = reader->game;
  Arena *arena = alliances->arena;
  // Outside a battle a zone has armies of one alliance, and space has them of each.
  Value **places = arena_array(arena, game->zone_count + game->alliance_count, sizeof(Value *));
  Value **by_army = arena_array(arena, game->army_count, sizeof(Value *));
  EACH_ARMY (army, game) {
    if (!is_free(game, army)) continue;
    Value **place = &places[army->at == SPACE ? game->zone_count + army->alliance : army->at];
    if (!*place) {
      *place =
          put_map(get(value_at(alliances, army->alliance), "places"), place_id(game, army->at));
      put(*place, "moves", moves_of(reader, army));
      put_list(*place, "give_to");
      put_flag(*place, "ships", on_spaceport(game, army));
    }
    push_text(get(*place, "give_to"), army->id);
    by_army[army_index(game, army)] = *place;
  }
  return by_army;
}

// The shared lists hold the army itself.
static Outlets count_outlets(const Value *alliance, const Value *place) {
  if (!place) return (Outlets){0};
  size_t receivers =
      value_count(get(alliance, "ship_to")) + value_count(get(alliance, "ship_zones"));
  return (Outlets){value_count(get(place, "moves")), value_count(get(place, "give_to")) - 1,
                   get(place, "ships") ? receivers - 1 : 0};
}

static void show_armies(Value *all, const Audience *reader, const Value *alliances) {
  static const char *const on_turn[] = {"move", "take", "give", "ship"};
  const Game *game = reader->game;
  Value **places = show_places(alliances, reader), *off_turn = value_list(all->arena);
  for (size_t i = 0; i < (in_season(game) ? 1 : COUNT_OF(on_turn)); i++)
    push_text(off_turn, on_turn[i]);
  EACH_ARMY (army, game) {
    if (army->retired) continue;
    Value *shown = put_map(all, army->id);
    offer_orders(
        put_list(shown, "open"), reader, army,
        count_outlets(value_at(alliances, army->alliance), places[army_index(game, army)]));
    Value *late =
        put(shown, "out_of_turn", has_turn(game, army) ? value_list(all->arena) : off_turn);
    if (has_turn(game, army) && game->round.moved) push_text(late, "move");
    put_flag(shown, "planned", in_season(game) && army->plan.to != NONE);
    put_flag(shown, "plan_stands", sees_plan(reader, army) && plan_stands(game, army));
  }
}

static void show_outcome(Value *shown, const Table *table, int winner) {
  const Game *game = table->game;
  int leaves = leaving_side(&table->zone->battle, winner);
  put_text(shown, "winner", alliance_id(game, winner));
  put_text(shown, "leaves", alliance_id(game, leaves));
  Value *retreating = put_list(shown, "retreating"), *sharing = put_list(shown, "sharing");
  EACH_COMMANDER (army, table) {
    if (army->alliance == leaves && stands_on(game, army, table->zone))
      push_text(retreating, army->id);
    if (army->alliance == winner) push_text(sharing, army->id);
  }
}

static void show_battle(Value *shown, const Table *table) {
  const Game *game = table->game;
  const Zone *zone = table->zone;
  Value *open = put_list(shown, "open"), *comms = put_list(shown, "comms");
  EACH_COMMANDER (army, table) {
    if (stands_on(game, army, zone) && can_use_comms(game, army)) push_text(comms, army->id);
  }
  push_text(open, "result");
  if (!zone->battle.fighting) push_text(open, "begin");
  push_text(open, "reinforce");
  push_text(open, "concede");
  if (in_season(game)) push_text(open, "unplayed");
  if (can_extend(game, zone)) push_text(open, "extend");
  Value *outcomes = put_map(shown, "outcomes");
  show_outcome(put_map(outcomes, "attacker"), table, zone->battle.attacker);
  show_outcome(put_map(outcomes, "defender"), table, zone->battle.defender);
  show_outcome(put_map(outcomes, "draw"), table, NONE);
}

// Where `pair` may put a defender of each alliance.
static void list_tables(const Value *alliances, const Game *game) {
  const int *armies = count_armies(alliances->arena, game);
  EACH_ALLIANCE (alliance, game) {
    Value *tables = put_list(value_at(alliances, alliance), "tables");
    EACH_ZONE (zone, game) {
      if ((!armies[zone_index(game, zone)] && !zone->closed) || held_in_peace(zone, alliance))
        push_text(tables, zone->id);
    }
  }
}

void show_choices(Value *choices, const Audience *reader, bool finished) {
  const Game *game = reader->game;
  Value *armies = put_map(choices, "armies"), *alliances = put_map(choices, "alliances");
  Value *battles = put_map(choices, "battles");
  Arena *arena = choices->arena;
  put(choices, "suggestions", finished ? value_list(arena) : suggest_games(arena, game));
  put(choices, "requests", finished ? value_list(arena) : list_requests(arena, game));
  if (finished) return;
  EACH_ALLIANCE (alliance, game) show_alliance(alliances, game, alliance);
  list_tables(alliances, game);
  show_armies(armies, reader, alliances);
  EACH_ZONE (zone, game) {
    if (in_battle(zone))
      show_battle(put_map(battles, zone->id), &reader->tables[zone_index(game, zone)]);
  }
}
