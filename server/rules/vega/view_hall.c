// V16 in views: who waits, when tables should be free, and whom a player could play.
#include <stdlib.h>

#include "rules.h"

static void show_wish(Value *shown, const Game *game, const Wish *wish) {
  put_text(shown, "for", wish_names[wish->kind]);
  put_text(shown, "opponent", id_of(game, ARMY, wish->opponent));
  put_text(shown, "zone", place_id(game, wish->zone));
  if (wish->points) put_int(shown, "points", wish->points);
}

static void show_player(Value *shown, const Game *game, const Army *army, Moment moment) {
  put_int(shown, "games", army->record.games);
  if (army->wish.kind != NONE) show_wish(put_map(shown, "asks"), game, &army->wish);
  if (moment.finished) {
    put(shown, "figures", player_figures(shown->arena, game, army, moment.now_ms));
  } else if (waits_for_game(game, army) && !in_season(game)) {
    put_int(shown, "waiting_since_ms", army->record.since_ms);
    if (game->settings.wait_s && !game->settings.truce)
      put_int(shown, "too_long_ms", army->record.since_ms + game->settings.wait_s * 1000);
  }
}

// A battle that has not begun is taken to have begun as it opened.
static int64_t started_ms(const Zone *zone) {
  return zone->battle.fighting ? zone->battle.begun_ms : zone->battle.opened_ms;
}

static int soonest_free(const void *left, const void *right) {
  const Zone *a = *(const Zone *const *)left, *b = *(const Zone *const *)right;
  if (started_ms(a) != started_ms(b)) return started_ms(a) < started_ms(b) ? -1 : 1;
  return (int)(a - b);
}

static void show_tables(Value *busy, const Value *battles, const Game *game) {
  const Zone **zones = arena_array(busy->arena, game->zone_count, sizeof(Zone *));
  int64_t length_ms = in_season(game) ? 0 : game->settings.battle_s * 1000;
  size_t count = 0;
  EACH_ZONE (zone, game) {
    if (!in_battle(zone)) continue;
    if (length_ms) put_int(value_at(battles, count), "free_ms", started_ms(zone) + length_ms);
    zones[count++] = zone;
  }
  qsort(zones, count, sizeof(Zone *), soonest_free);
  for (size_t i = 0; i < count; i++) push_text(busy, zones[i]->id);
}

void show_hall(Value *layer, const Game *game, Moment moment) {
  const Value *armies = get(layer, "armies"), *alliances = get(layer, "alliances");
  int sizes[MAX_ALLIANCES] = {0};
  EACH_ARMY (army, game) {
    show_player(value_at(armies, army_index(game, army)), game, army, moment);
    sizes[army->alliance] += !army->retired;
  }
  EACH_ALLIANCE (alliance, game) put_int(value_at(alliances, alliance), "size", sizes[alliance]);
  Value *hall = put_map(layer, "hall"), *waiting = put_list(hall, "waiting");
  show_tables(put_list(hall, "busy"), get(layer, "battles"), game);
  if (moment.finished) {
    put(hall, "figures", hall_figures(layer->arena, game, moment.now_ms));
    return;
  }
  if (in_season(game)) return; // nobody stands about between club nights
  Queue queue = waiting_queue(layer->arena, game);
  for (int i = 0; i < queue.count; i++) push_text(waiting, queue.armies[i]->id);
}
