// F2 One fleet's flight: its route, what it loads, and what stops it.
#include "forum.h"

enum { MERCENARY_MOVE = 2 };

typedef struct {
  int length, systems[MAX_SYSTEMS + 1];
} Route;

int forum_ship_move(const Game *game, int player, int unit, int from) {
  return tw_values(game, player, unit).move + forum_readiness(game, player, from);
}

int forum_mercenary_move(const Game *game, int item, int from) {
  const Item *mercenary = &game->items[item];
  return tw_trait(mercenary, "move", MERCENARY_MOVE) +
         forum_readiness(game, mercenary->holder, from);
}

// The slowest ship's move, or UNREACHABLE with no ship.
static int fleet_move(const Run *run, const Flight *flight) {
  int move = UNREACHABLE;
  EACH_UNIT (unit)
    if (is_ship(unit) && flight->units.count[unit])
      move = least(move, forum_ship_move(run->game, run->player, unit, flight->from));
  for (int i = 0; i < flight->people.count; i++)
    if (run->game->items[flight->people.items[i]].kind == MERCENARY)
      move = least(move, forum_mercenary_move(run->game, flight->people.items[i], flight->from));
  return move;
}

Stack forum_take(Run *run, Stack *from, const Stack *held_back, const Value *spec,
                 const char *place) {
  Stack wanted = tw_stack_read(get(spec, "units"), get(spec, "damaged")), free_units = *from;
  if (held_back) tw_take(&free_units, held_back);
  free_units.count[MINE] = free_units.count[DOCK] = 0;
  int lacking = tw_lacks(&free_units, &wanted);
  if (lacking != NONE)
    forum_trim(run, place, "not_there", "Only %d of the %d %s can leave there.",
               free_units.count[lacking], wanted.count[lacking], tw_unit_names[lacking]);
  EACH_UNIT (unit) wanted.count[unit] = least(wanted.count[unit], free_units.count[unit]);
  return tw_take(from, &wanted);
}

void forum_stow(Run *run, Flight *flight, Stack units, Stack *source, const char *place) {
  Stack all = flight->units, left = {0};
  tw_add(&all, &units);
  int excess = tw_count(&all, is_cargo) - tw_holds(run->game, run->player, &all);
  if (excess > 0) forum_trim(run, place, "holds_full", "The holds lack %d places.", excess);
  for (int unit = UNIT_KINDS - 1; unit >= 0 && excess > 0; unit--)
    if (is_cargo(unit)) excess -= left.count[unit] = least(excess, units.count[unit]);
  left = tw_take(&units, &left);
  tw_add(source, &left);
  tw_add(&flight->units, &units);
}

static int site_of(const Game *game, const Value *load) {
  int planet = forum_index(game, A_PLANET, get(load, "planet"));
  if (!get(load, "planet")) return forum_index(game, A_SYSTEM, get(load, "system"));
  return planet == NONE || get(load, "system") ? NONE : game->planets[planet].system;
}

static void load_one(Run *run, Flight *flight, const Value *load, const char *place) {
  System *system = &run->game->systems[flight->at];
  int planet = forum_index(run->game, A_PLANET, get(load, "planet"));
  Stack wanted = tw_stack_read(get(load, "units"), NULL);
  if (system->activated[run->player]) {
    forum_trim(run, place, "fleet_held", "Nothing leaves a system that you have activated.");
  } else if (planet != NONE && run->game->planets[planet].owner != run->player) {
    forum_trim(run, place, "not_there", "That planet is not yours.");
  } else if (tw_count(&wanted, is_cargo) < tw_count(&wanted, NULL)) {
    forum_trim(run, place, "not_allowed", "Holds take troops, fighters and PDS.");
  } else {
    Stack *source =
        planet == NONE ? &system->space[run->player] : &run->game->planets[planet].units;
    const Stack *halted = planet == NONE ? &run->forum->halted[flight->at] : NULL;
    forum_stow(run, flight, forum_take(run, source, halted, load, place), source, place);
    forum_gather(run, get(load, "people"), place, &flight->people,
                 planet == NONE ? flight->at : NONE, planet,
                 halted ? run->forum->halted_people : NULL);
  }
}

static void load_here(Run *run, Flight *flight, const Value *loads, bool *done, const char *list) {
  for (size_t i = 0; i < value_count(loads); i++) {
    if (done[i] || site_of(run->game, value_at(loads, i)) != flight->at) continue;
    done[i] = true;
    load_one(run, flight, value_at(loads, i), forum_place(run, list, i, NULL));
  }
}

static bool given_route(Run *run, const Value *ids, int from, int goal, Route *route) {
  FOR_EACH (id, ids) {
    int next = forum_index(run->game, A_SYSTEM, id->value);
    if (!tw_adjacent(run->game, from, next) || run->game->systems[next].blocked) return false;
    from = route->systems[route->length++] = next;
  }
  return from == goal;
}

// Round the closed systems if the move allows it; and else straight on, to be stopped by them.
static bool shortest_route(Run *run, int from, int goal, int move, Route *route) {
  bool closed[MAX_SYSTEMS] = {0};
  EACH_SYSTEM (system, run->game) closed[system] = forum_is_closed(run->game, system, run->player);
  route->length = tw_route(run->step, run->release, from, goal, closed, route->systems);
  if (route->length == NONE || route->length > move)
    route->length = tw_route(run->step, run->release, from, goal, NULL, route->systems);
  return route->length != NONE;
}

static bool plan_route(Run *run, size_t nth, const Flight *flight, Route *route) {
  const Value *ids = get(value_at(get(run->order, "fleets"), nth), "route");
  const char *place = forum_place(run, "fleets", nth, ids ? "route" : "from");
  bool jumps = flight->mouth != NONE;
  int move = fleet_move(run, flight), goal = jumps ? flight->mouth : flight->to;
  if (move == UNREACHABLE)
    return forum_trim(run, forum_place(run, "fleets", nth, "units"), "no_ship",
                      "A fleet needs a ship.");
  if (!(ids ? given_route(run, ids, flight->from, goal, route)
            : shortest_route(run, flight->from, goal, move - jumps, route)))
    return forum_trim(run, place, "bad_route", "No such route leads to the target.");
  if (route->length + jumps > move)
    return forum_trim(run, place, "beyond_move",
                      "It is %d moves away, and the slowest ship has %d.", route->length + jumps,
                      move);
  if (jumps && flight->to != goal) route->systems[route->length++] = flight->to;
  return true;
}

// A route that is left to chance is sure only of its ends.
static void check_loads(Run *run, const Value *spec, const Flight *flight, const char *list) {
  const Value *loads = get(spec, "load");
  for (size_t i = 0; i < value_count(loads); i++) {
    int site = site_of(run->game, value_at(loads, i));
    if (site != NONE && (site == flight->from || site == flight->to || site == flight->mouth ||
                         value_has_text(get(spec, "route"), run->game->systems[site].id)))
      continue;
    forum_trim(run, forum_place(run, list, i, NULL), "bad_route",
               "Load from one planet or system, at an end of the way or on a route that you give.");
  }
}

// Why the fleet goes no further than this system, or NULL.
static const char *obstacle(Run *run, int system) {
  if (run->trial) return NULL;
  if (run->game->systems[system].face_down) return "face_down";
  return forum_enemy_fleet(run->game, system, run->player) == NONE ? NULL : "enemy";
}

static void travel(Run *run, size_t nth, Flight *flight, const Route *route) {
  const Value *spec = value_at(get(run->order, "fleets"), nth);
  const char *list = forum_place(run, "fleets", nth, "load"), *stopped = NULL;
  bool loaded[MAX_FLEETS] = {0};
  Value *event = forum_tell(run, "fleet_moved"), *flown = put_list(event, "route");
  check_loads(run, spec, flight, list);
  load_here(run, flight, get(spec, "load"), loaded, list);
  for (int i = 0; i < route->length && !stopped; i++) {
    if (forum_is_closed(run->game, route->systems[i], run->player)) {
      stopped = "closed";
      break;
    }
    flight->at = route->systems[i];
    push_text(flown, run->game->systems[flight->at].id);
    stopped = obstacle(run, flight->at);
    load_here(run, flight, get(spec, "load"), loaded, list);
  }
  tw_put_id(event, "from", run->game, A_SYSTEM, flight->from);
  put(event, "units", tw_units_value(event->arena, flight->units.count));
  if (flight->at != flight->to) put_text(event, "stopped", stopped);
  forum_put_names(event, "people", run->game, &flight->people);
}

bool forum_fly(Run *run, size_t nth, Flight *flight) {
  const Value *spec = value_at(get(run->order, "fleets"), nth);
  const char *place = forum_place(run, "fleets", nth, "units");
  flight->at = flight->from = forum_index(run->game, A_SYSTEM, get(spec, "from"));
  System *origin = &run->game->systems[flight->from];
  if (origin->activated[run->player])
    return forum_trim(run, forum_place(run, "fleets", nth, "from"), "fleet_held",
                      "Nothing leaves a system that you have activated.");
  Stack *source = &origin->space[run->player];
  const Stack *halted = &run->forum->halted[flight->from];
  forum_stow(run, flight, forum_take(run, source, halted, spec, place), source, place);
  forum_gather(run, get(spec, "people"), forum_place(run, "fleets", nth, "people"), &flight->people,
               flight->from, NONE, run->forum->halted_people);
  Route route = {0};
  if (plan_route(run, nth, flight, &route)) {
    travel(run, nth, flight, &route);
    forum_embark(run, &flight->people, &flight->units, nth);
    return true;
  }
  tw_add(source, &flight->units);
  forum_post(run->game, &flight->people, flight->from, NONE);
  return false;
}
