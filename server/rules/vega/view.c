// The public layer of a view: what V14 lets everyone know. web/rules/vega/view.ts gives its shape.
#include "pictures.h"
#include "season.h"

Value *neighbour_list(Arena *arena, const Game *game, const Zone *zone) {
  Value *list = value_list(arena);
  EACH_LINK (link, game, zone) push_text(list, game->zones[link->to].id);
  return list;
}

Value *feature_list(Arena *arena, unsigned features) {
  Value *list = value_list(arena);
  for (int feature = 0; feature_names[feature]; feature++)
    if (features >> feature & 1) push_text(list, feature_names[feature]);
  return list;
}

static Value *put_thing(Value *all, const Game *game, Kind kind, int index, Label name) {
  Value *shown = put_map(all, id_of(game, kind, index));
  put_int(shown, "index", index);
  put_text(shown, "name", label(game, name));
  return shown;
}

static void put_reach(Value *shown, const Game *game, int from) {
  int places[MAX_ZONES + 1], count = list_reach(game, from, places);
  Value *reach = put_list(shown, "reach");
  for (int i = 0; i < count; i++) push_text(reach, place_id(game, places[i]));
}

static void show_round(Value *shown, const Game *game, bool finished) {
  put_int(shown, "number", game->round.number);
  put(shown, "order", order_list(shown->arena, game));
  put_text(shown, "turn", id_of(game, ARMY, game->round.turn));
  put_text(shown, "next", id_of(game, ARMY, next_in_order(game)));
  put_flag(shown, "moved", game->round.moved);
  if (turn_ends_ms(game) != NEVER) put_int(shown, "ends_ms", turn_ends_ms(game));
  if (finished || next_round_ms(game) == NEVER) return;
  put_int(shown, "next_ms", next_round_ms(game));
  if (round_due_ms(game) == NEVER)
    put_text(shown, "awaits", game->round.turn == NONE ? "armies" : "turns");
}

static void show_alliance(Value *all, const Game *game, int index) {
  const Alliance *alliance = &game->alliances[index];
  Value *shown = put_thing(all, game, ALLIANCE, index, alliance->name);
  put_text(shown, "colour", label(game, alliance->colour));
  put(shown, "emblem", image_shown(all->arena, &alliance->emblem));
  put_int(shown, "pp", alliance->pp);
  Value *zones = put_list(shown, "barred");
  EACH_ZONE (zone, game) {
    if (barred(zone, index)) push_text(zones, zone->id);
  }
}

static void show_planet(Value *all, const Game *game, int index) {
  const Planet *planet = &game->planets[index];
  Value *shown = put_thing(all, game, PLANET, index, planet->name);
  put_text(shown, "holder", alliance_id(game, planet->holder));
  put_flag(shown, "weather", planet->has_weather);
  put(shown, "picture", image_shown(all->arena, &planet->picture));
}

static void show_zone(Value *all, const Game *game, const Zone *zone) {
  Value *shown = put_thing(all, game, ZONE, zone_index(game, zone), zone->name);
  put_text(shown, "planet", game->planets[zone->planet].id);
  put(shown, "adjacent", neighbour_list(all->arena, game, zone));
  put_reach(shown, game, zone_index(game, zone));
  show_spot(shown, zone->spot);
  put_list(shown, "armies");
  put(shown, "features", feature_list(all->arena, zone->features));
  if (zone->brief) put_text(shown, "brief", label(game, zone->brief));
  put_flag(shown, "closed", zone->closed);
  if (zone->recovery) put_int(shown, "recovery", zone->recovery);
  put_int(shown, "stock", zone->stock);
  if (zone->claimed && zone->yield != UNKNOWN) put_int(shown, "yield", zone->yield);
  if (zone->owner == NONE) return;
  put_text(shown, "owner", alliance_id(game, zone->owner));
  if (produces(zone)) put_int(shown, "next_ms", zone->next_ms);
  if (planet_bonus(game, zone)) put_int(shown, "bonus", planet_bonus(game, zone));
}

static void show_army(Value *all, const Game *game, const Army *army) {
  Value *shown = put_thing(all, game, ARMY, army_index(game, army), army->name);
  if (army->title != army->name) put_text(shown, "title", army_title(game, army));
  put_text(shown, "commander", label(game, army->commander));
  put_text(shown, "alliance", alliance_id(game, army->alliance));
  put_int(shown, "points", army->points);
  put_text(shown, "at", place_id(game, army->at));
  put_text(shown, "reveal", reveal_names[army->reveal]);
  if (knows_px(NULL, army)) put_int(shown, "px", army->px);
  put_flag(shown, "played", game->round.number && !army->waiting && !has_turn(game, army));
  put_flag(shown, "engaged", engaged(game, army));
  put_text(shown, "contingent", place_id(game, army->contingent.zone));
  put_flag(shown, "retired", army->retired);
  put_flag(shown, "away", army->away);
  put_flag(shown, "here", army->here);
}

static Value *show_battle(Value *all, const Game *game, const Zone *zone) {
  const Battle *battle = &zone->battle;
  Value *shown = put_map(all, zone->id);
  put_int(shown, "number", battle->number);
  put_text(shown, "phase", battle->fighting ? "fighting" : "pending");
  put_text(shown, "attacker", alliance_id(game, battle->attacker));
  put_text(shown, "defender", alliance_id(game, battle->defender));
  put_int(shown, "opened_ms", battle->opened_ms);
  if (battle->fighting)
    put_int(shown, "begun_ms", battle->begun_ms);
  else
    put_int(shown, "refuse_until_ms", refuse_until_ms(game, battle));
  if (battle->fighting && game->settings.battle_s && !in_season(game))
    put_int(shown, "due_ms", battle->begun_ms + game->settings.battle_s * 1000);
  put_map(shown, "armies");
  put_map(shown, "contingents");
  Value *commanders = put_map(shown, "commanders");
  put_list(commanders, alliance_id(game, battle->attacker));
  put_list(commanders, alliance_id(game, battle->defender));
  put_text(shown, "weather", word_for(weather_names, battle->weather));
  put_text(shown, "sheltered", alliance_id(game, battle->sheltered));
  int comms = side_among(zone, game->planets[zone->planet].comms_holders);
  put_text(shown, "comms", alliance_id(game, comms));
  if (battle->comms_army != NONE) {
    Value *used = put_map(shown, "comms_used");
    put_text(used, "army", game->armies[battle->comms_army].id);
    put_text(used, "use", comms_uses[battle->comms_use]);
  }
  return shown;
}

static void show_combatant(Value *all, const Game *game, const Army *army) {
  Value *shown = put_map(all, army->id);
  put_flag(shown, "spectator", army->spectator);
  Value *retreats = put_list(shown, "retreats");
  EACH_LINK (link, game, &game->zones[army->at]) {
    const Zone *zone = &game->zones[link->to];
    if (held_in_peace(zone, army->alliance)) push_text(retreats, zone->id);
  }
}

static void add_to_list(Value *map, const char *key, const char *id) {
  push_text(get(map, key) ? get(map, key) : put_list(map, key), id);
}

static void list_commander(Value *battle, const Game *game, const Army *army, const Zone *zone) {
  if (!zone->battle.fighting && said_ready(game, army, zone))
    add_to_list(battle, "ready", army->id);
  Value *side = get(get(battle, "commanders"), alliance_id(game, army->alliance));
  if (side) push_text(side, army->id);
}

static void show_battles(Value *all, const Game *game) {
  Value **by_zone = arena_array(all->arena, game->zone_count, sizeof *by_zone);
  EACH_ZONE (zone, game) {
    if (in_battle(zone)) by_zone[zone_index(game, zone)] = show_battle(all, game, zone);
  }
  EACH_ARMY (army, game) {
    const Contingent *lent = &army->contingent;
    if (engaged(game, army)) {
      show_combatant(get(by_zone[army->at], "armies"), game, army);
      list_commander(by_zone[army->at], game, army, &game->zones[army->at]);
    }
    if (lent->zone == NONE || !by_zone[lent->zone]) continue;
    put_int(get(by_zone[lent->zone], "contingents"), army->id, lent->points);
    if (lent->points > army->points) add_to_list(by_zone[lent->zone], "oversized", army->id);
    if (lent->zone != army->at)
      list_commander(by_zone[lent->zone], game, army, &game->zones[lent->zone]);
  }
}

// Once a referee has lifted secrecy, the hall sees every yield and every purse.
static void disclose(Value *layer, const Game *game) {
  const Value *zones = get(layer, "zones"), *armies = get(layer, "armies");
  EACH_ZONE (zone, game) {
    if (!zone->claimed) put_int(value_at(zones, zone_index(game, zone)), "yield", zone->yield);
  }
  EACH_ARMY (army, game) {
    if (!knows_px(NULL, army)) put_int(value_at(armies, army_index(game, army)), "px", army->px);
  }
}

void vega_show_public(Value *layer, const void *data, Moment moment) {
  const Game *game = data;
  put(layer, "settings", settings_value(layer->arena, game));
  show_round(put_map(layer, "round"), game, moment.finished);
  Value *alliances = put_map(layer, "alliances"), *planets = put_map(layer, "planets");
  Value *zones = put_map(layer, "zones"), *armies = put_map(layer, "armies");
  EACH_ALLIANCE (alliance, game) show_alliance(alliances, game, alliance);
  for (int planet = 0; planet < game->planet_count; planet++) show_planet(planets, game, planet);
  EACH_ZONE (zone, game) show_zone(zones, game, zone);
  put_reach(put_map(layer, "space"), game, SPACE);
  EACH_ARMY (army, game) {
    show_army(armies, game, army);
    if (army->at != SPACE) push_text(get(value_at(zones, army->at), "armies"), army->id);
  }
  show_ranking(layer, game);
  show_battles(put_map(layer, "battles"), game);
  show_hall(layer, game, moment);
  show_season(layer, game, moment.finished);
  show_banner(layer, game);
  show_objectives(layer, game);
  if (moment.disclosed) disclose(layer, game);
}
