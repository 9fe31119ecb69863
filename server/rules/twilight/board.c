// The board: neighbours, routes, holds and planets.
#include "rules.h"

bool tw_adjacent(const Game *game, int a, int b) {
  const System *one = &game->systems[a], *other = &game->systems[b];
  if (hex_distance(one->at, other->at) == 1) return true;
  return a != b && one->wormhole[0] && !one->face_down && !other->face_down &&
         text_is(one->wormhole, other->wormhole);
}

int tw_enemy_in(const Game *game, int system, int player, bool (*among)(int unit)) {
  EACH_PLAYER (other, game)
    if (other != player && tw_count(&game->systems[system].space[other], among)) return other;
  return NONE;
}

static bool passable(const Game *game, int system, int mover) {
  return mover == NONE ||
         (!game->systems[system].face_down && tw_enemy_in(game, system, mover, is_ship) == NONE);
}

// Breadth first. Also counts the shortest routes to each system.
static void explore(const Game *game, int origin, int mover, const bool *shunned, int *distances,
                    int *routes) {
  int queue[MAX_SYSTEMS] = {origin}, length = 1;
  for (int system = 0; system < MAX_SYSTEMS; system++) distances[system] = UNREACHABLE;
  distances[origin] = 0;
  routes[origin] = 1;
  for (int next = 0; next < length; next++) {
    int here = queue[next];
    if (here != origin && !passable(game, here, mover)) continue;
    EACH_SYSTEM (there, game) {
      if (distances[there] <= distances[here] || game->systems[there].blocked ||
          (shunned && shunned[there]) || !tw_adjacent(game, here, there))
        continue;
      if (distances[there] == UNREACHABLE) queue[length++] = there;
      distances[there] = distances[here] + 1;
      routes[there] = least(routes[there] + routes[here], INT32_MAX / MAX_SYSTEMS);
    }
  }
}

void tw_distances(const Game *game, int origin, int mover, int distances[MAX_SYSTEMS]) {
  explore(game, origin, mover, NULL, distances, (int[MAX_SYSTEMS]){0});
}

static bool has_open_route(const Game *game, int from, int to, const bool *shunned, int length,
                           bool *avoided) {
  int distances[MAX_SYSTEMS];
  EACH_SYSTEM (system, game)
    avoided[system] =
        (shunned && shunned[system]) || (system != to && game->systems[system].face_down);
  explore(game, from, NONE, avoided, distances, (int[MAX_SYSTEMS]){0});
  return distances[to] == length;
}

// Walks back from the end, weighing each system by the routes that lead to it.
int tw_route(Step *step, Release release, int from, int to, const bool *shunned,
             int route[MAX_SYSTEMS]) {
  const Game *game = step->game;
  int distances[MAX_SYSTEMS], routes[MAX_SYSTEMS] = {0};
  explore(game, from, NONE, shunned, distances, routes);
  if (distances[to] == UNREACHABLE) return NONE;
  bool avoided[MAX_SYSTEMS] = {0};
  if (release == TODAY && has_open_route(game, from, to, shunned, distances[to], avoided)) {
    memset(routes, 0, sizeof routes);
    explore(game, from, NONE, avoided, distances, routes);
  }
  for (int here = to; here != from;) {
    int before[MAX_SYSTEMS] = {from}, count = 0, total = 0, chosen = 0;
    route[distances[here] - 1] = here;
    EACH_SYSTEM (there, game) {
      if (distances[there] != distances[here] - 1 || !tw_adjacent(game, there, here)) continue;
      before[count++] = there;
      total += routes[there];
    }
    const char *origin = game->systems[from].id, *goal = game->systems[to].id;
    int face = count > 1 ? tw_roll(step, total, "route %s %s", origin, goal) : 1;
    for (; face > routes[before[chosen]]; chosen++) face -= routes[before[chosen]];
    here = before[chosen];
  }
  return distances[to];
}

void tw_turn_up(Step *step, int system, int player) {
  Game *game = step->game;
  if (!game->systems[system].face_down) return;
  game->systems[system].face_down = false;
  tw_put_id(tw_tell(step, "turned_up", player), "system", game, A_SYSTEM, system);
}

int tw_holds(const Game *game, int player, const Stack *ships) {
  int places = 0;
  EACH_UNIT (unit)
    if (ships->count[unit] && is_ship(unit))
      places += ships->count[unit] * tw_values(game, player, unit).carries;
  return places;
}

static int count_on_planets(const Game *game, int system, int player, int unit) {
  int count = 0;
  EACH_PLANET_IN (planet, game, system)
    if (game->planets[planet].owner == player) count += game->planets[planet].units.count[unit];
  return count;
}

static int fighters_at_docks(const Game *game, int system, int player) {
  return least(game->systems[system].space[player].count[FIGHTER],
               count_on_planets(game, system, player, DOCK) *
                   tw_values(game, player, DOCK).carries);
}

int tw_surplus(const Game *game, int system, int player) {
  const Stack *fleet = &game->systems[system].space[player];
  return most(0, tw_count(fleet, is_cargo) - fighters_at_docks(game, system, player) -
                     tw_holds(game, player, fleet));
}

Stack tw_shed_cargo(Game *game, int system, int player, const int *order, int count) {
  Stack *fleet = &game->systems[system].space[player], aboard = tw_only(fleet, is_cargo);
  Stack lost = {0};
  aboard.count[FIGHTER] -= fighters_at_docks(game, system, player);
  int surplus = tw_surplus(game, system, player);
  for (int i = 0; i < count; i++) {
    int shed = least(surplus, aboard.count[order[i]]);
    lost.count[order[i]] += shed;
    aboard.count[order[i]] -= shed;
    surplus -= shed;
  }
  // In proportion, rounded to the nearest; a half falls on the fighters.
  int light = aboard.count[INFANTRY] + aboard.count[FIGHTER], shed = least(surplus, light);
  int fighters = light ? (2 * shed * aboard.count[FIGHTER] + light) / (2 * light) : 0;
  lost.count[FIGHTER] += fighters;
  lost.count[INFANTRY] += shed - fighters;
  surplus -= shed;
  static const int last[] = {SHOCK_TROOP, TANK, PDS};
  for (size_t i = 0; i < COUNT_OF(last); i++) {
    shed = least(surplus, aboard.count[last[i]]);
    lost.count[last[i]] += shed;
    surplus -= shed;
  }
  EACH_UNIT (unit) tw_destroy(fleet, unit, lost.count[unit]);
  return lost;
}

int tw_pds_in_range(const Game *game, int system, int player) {
  int count = count_on_planets(game, system, player, PDS);
  if (!tw_values(game, player, PDS).range) return count;
  EACH_SYSTEM (near, game)
    if (tw_adjacent(game, near, system) && !game->systems[near].face_down)
      count += count_on_planets(game, near, player, PDS);
  return count;
}

Value *tw_take_planet(Step *step, int planet, int player, const Stack *troops) {
  Game *game = step->game;
  Planet *taken = &game->planets[planet];
  Value *event = tw_tell(step, "planet_taken", player);
  put_text(event, "planet", taken->id);
  tw_put_id(event, "from", game, A_PLAYER, taken->owner);
  if (tw_count(&taken->units, NULL))
    put(event, "destroyed", tw_units_value(event->arena, taken->units.count));
  taken->owner = player;
  taken->units = *troops;
  taken->exhausted = player != NONE;
  return event;
}

bool tw_holds_home(const Game *game, int player) {
  int home = game->players[player].home;
  if (home == NONE) return false;
  EACH_PLANET_IN (planet, game, home)
    if (!game->planets[planet].station && game->planets[planet].owner != player) return false;
  return true;
}

bool tw_can_exhaust(const Game *game, int player, int planet) {
  return game->planets[planet].owner == player && !game->planets[planet].exhausted;
}

void tw_offer_planets(Value *offer, const Game *game, int player, bool influence) {
  Value *planets = put_map(offer, "planets");
  EACH_PLANET (index, game) {
    const Planet *planet = &game->planets[index];
    if (tw_can_exhaust(game, player, index) && !game->systems[planet->system].face_down)
      put_int(planets, planet->id, influence ? planet->influence : planet->resources);
  }
}

bool tw_has_dock(const Game *game, int player, int planet) {
  return game->planets[planet].owner == player && game->planets[planet].units.count[DOCK];
}

int tw_dock_capacity(const Game *game, int planet) {
  const Planet *yard = &game->planets[planet];
  return yard->units.count[DOCK] ? yard->resources + 2 : 0;
}

void tw_settle_home(Game *game, int player, int system, const Stack *units) {
  int richest = NONE;
  game->players[player].home = system;
  game->systems[system].face_down = false;
  EACH_PLANET_IN (planet, game, system) {
    game->planets[planet].owner = player;
    if (richest == NONE || game->planets[planet].resources > game->planets[richest].resources)
      richest = planet;
  }
  Stack afloat = *units, ashore = tw_take_all(&afloat, stands_on_planet);
  tw_add(&game->systems[system].space[player], &afloat);
  if (richest != NONE) tw_add(&game->planets[richest].units, &ashore);
}

void tw_clear_activations(Game *game) {
  EACH_SYSTEM (system, game)
    EACH_PLAYER (player, game) game->systems[system].activated[player] = false;
}
