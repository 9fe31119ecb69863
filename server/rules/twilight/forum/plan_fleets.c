// A plan's fleets: those that could be added to an order, and what each of its own could take.
#include "forum.h"

static Stack named_units(const Value *spec) {
  return tw_stack_read(get(spec, "units"), get(spec, "damaged"));
}

static int system_in(const Run *run, const Value *spec, const char *field) {
  return forum_index(run->game, A_SYSTEM, get(spec, field));
}

static bool loads_at(const Run *run, const Value *load, Spot spot) {
  return system_in(run, load, "system") == spot.system &&
         forum_index(run->game, A_PLANET, get(load, "planet")) == spot.planet;
}

void forum_stock_add(Stock *stock, const Game *game, const Value *spec) {
  Stack units = named_units(spec);
  tw_add(&stock->units, &units);
  FOR_EACH (id, get(spec, "people")) {
    int item = forum_index(game, AN_ITEM, id->value);
    if (item != NONE && forum_is_person(game, item)) stock->people[item] = true;
  }
}

void forum_stock_take(Stock *stock, const Game *game, const Value *spec) {
  Stack units = named_units(spec);
  tw_take(&stock->units, &units);
  EACH_ITEM (item, game)
    if (stock->people[item])
      stock->people[item] = !value_has_text(get(spec, "people"), game->items[item].id);
}

int forum_stock_ships(const Game *game, const Stock *stock) {
  int ships = tw_count(&stock->units, is_ship);
  EACH_ITEM (item, game) ships += stock->people[item] && game->items[item].kind == MERCENARY;
  return ships;
}

Value *forum_stock_value(Arena *arena, const Game *game, const Stock *stock) {
  Value *shown = value_map(arena);
  tw_put_units(shown, &stock->units);
  EACH_ITEM (item, game)
    if (stock->people[item]) push_text(forum_list(shown, "people"), game->items[item].id);
  return tw_count(&stock->units, NULL) || get(shown, "people") ? shown : NULL;
}

// What has stopped short earlier in the list moves no more.
static Stock stock_at(const Run *run, Spot spot) {
  const Game *game = run->game;
  bool afloat = spot.planet == NONE;
  Stock stock = {afloat ? game->systems[spot.system].space[run->player]
                        : game->planets[spot.planet].units};
  if (afloat) tw_take(&stock.units, &run->forum->halted[spot.system]);
  stock.units.count[MINE] = stock.units.count[DOCK] = 0;
  EACH_ITEM (item, game)
    stock.people[item] = forum_is_at(game, item, run->player, spot.system, spot.planet) &&
                         !(afloat && run->forum->halted_people[item]);
  return stock;
}

Stock forum_left_at(const Run *run, Spot spot, const Value *except) {
  Stock left = stock_at(run, spot);
  FOR_EACH (fleet, get(run->order, "fleets")) {
    if (fleet->value == except) continue;
    if (system_in(run, fleet->value, "from") == spot.system)
      forum_stock_take(&left, run->game, fleet->value);
    FOR_EACH (load, get(fleet->value, "load"))
      if (loads_at(run, load->value, spot)) forum_stock_take(&left, run->game, load->value);
  }
  return left;
}

int forum_targets(const Run *run, int targets[2]) {
  const Value *pair = get(run->order, "systems");
  int count = pair ? least((int)value_count(pair), 2) : 1;
  targets[0] = forum_named(run, A_SYSTEM, "system");
  for (int i = 0; pair && i < count; i++)
    targets[i] = forum_index(run->game, A_SYSTEM, value_at(pair, i));
  return count;
}

// NONE for a muster, and for a transfer's fleet that does not say.
static int target_of(const Run *run, const Value *fleet) {
  int targets[2];
  return forum_targets(run, targets) == 1 ? targets[0] : system_in(run, fleet, "to");
}

// The ships that would go, the damaged ones as the flight will choose them, and all that they load.
static void add_fleet(Stock *stock, const Run *run, const Value *fleet) {
  Stock there = forum_left_at(run, (Spot){system_in(run, fleet, "from"), NONE}, fleet);
  Stack wanted = named_units(fleet), going = tw_take(&there.units, &wanted), before = stock->units;
  forum_stock_add(stock, run->game, fleet);
  stock->units = before;
  tw_add(&stock->units, &going);
  FOR_EACH (load, get(fleet, "load")) forum_stock_add(stock, run->game, load->value);
}

// What lies at a wormhole's mouth does not jump.
Stock forum_gathered(const Run *run, int system) {
  Stock all = {0};
  if (system != NONE && forum_deed(run->order) != &forum_jump)
    all = forum_left_at(run, (Spot){system, NONE}, NULL);
  FOR_EACH (fleet, get(run->order, "fleets"))
    if (target_of(run, fleet->value) == system) add_fleet(&all, run, fleet->value);
  return all;
}

// A muster comes from anywhere.
static int distance(const Run *run, int from, int target) {
  if (target == NONE) return 0;
  int distances[MAX_SYSTEMS];
  tw_distances(run->game, from, NONE, distances);
  return distances[target] + (forum_deed(run->order) == &forum_jump);
}

static void keep_in_range(Stock *stock, const Run *run, int from, int target) {
  int moves = distance(run, from, target);
  forum_drop_slow_ships(&stock->units, run->game, run->player, from, moves);
  EACH_ITEM (item, run->game)
    if (stock->people[item] && run->game->items[item].kind == MERCENARY)
      stock->people[item] = forum_mercenary_move(run->game, item, from) >= moves;
}

// All the ships in range, with the cargo that fits, and the people if no ship stays. With no ship
// in range, the mercenaries go. NULL if nothing can.
static Value *whole_fleet(Arena *arena, const Run *run, int from, int target) {
  const Game *game = run->game;
  Stock fleet = forum_left_at(run, (Spot){from, NONE}, NULL);
  int present = tw_count(&fleet.units, is_ship);
  keep_in_range(&fleet, run, from, target);
  int ships = tw_count(&fleet.units, is_ship), room = tw_holds(game, run->player, &fleet.units);
  EACH_UNIT (unit)
    if (is_cargo(unit)) room -= fleet.units.count[unit] = least(room, fleet.units.count[unit]);
  EACH_ITEM (item, game)
    fleet.people[item] &= ships == present || (!ships && game->items[item].kind == MERCENARY);
  return forum_stock_ships(game, &fleet) ? forum_stock_value(arena, game, &fleet) : NULL;
}

static void offer_sources(const Run *run, Value *sources, int target) {
  const Deed *deed = forum_deed(run->order);
  bool may_stay = deed == &forum_activate || deed == &forum_jump;
  EACH_SYSTEM (from, run->game) {
    if (!forum_ships(run->game, from, run->player) || (from == target && !may_stay) ||
        (deed != &forum_muster && run->game->systems[from].activated[run->player]))
      continue;
    Value *fleet = whole_fleet(sources->arena, run, from, target);
    if (!fleet) continue;
    tw_put_id(push(sources, fleet), "from", run->game, A_SYSTEM, from);
    if (deed == &forum_transfer) tw_put_id(fleet, "to", run->game, A_SYSTEM, target);
  }
}

static void offer_stop(const Run *run, Value *stops, const Value *fleet, Spot spot) {
  Stock cargo = forum_left_at(run, spot, fleet);
  cargo.units = tw_only(&cargo.units, is_cargo);
  Value *stop = forum_stock_value(stops->arena, run->game, &cargo);
  if (!stop) return;
  tw_put_id(push(stops, stop), "system", run->game, A_SYSTEM, spot.system);
  tw_put_id(stop, "planet", run->game, A_PLANET, spot.planet);
}

// The space at its start is among the fleet's own units, and that at its target is not left.
static void offer_stops(const Run *run, Value *stops, const Value *fleet) {
  const Value *route = get(fleet, "route");
  int from = system_in(run, fleet, "from"), target = target_of(run, fleet);
  bool seen[MAX_SYSTEMS] = {0};
  for (size_t i = 0; i < value_count(route) + 2; i++) {
    int system = i == 0 ? from
                 : i > value_count(route)
                     ? target
                     : forum_index(run->game, A_SYSTEM, value_at(route, i - 1));
    if (system == NONE || seen[system] || run->game->systems[system].activated[run->player])
      continue;
    seen[system] = true;
    if (system != from && system != target) offer_stop(run, stops, fleet, (Spot){system, NONE});
    EACH_PLANET_IN (planet, run->game, system)
      if (run->game->planets[planet].owner == run->player)
        offer_stop(run, stops, fleet, (Spot){NONE, planet});
  }
}

static void plan_fleet(const Run *run, Value *fleets, const Value *fleet) {
  Arena *arena = fleets->arena;
  int from = system_in(run, fleet, "from");
  Stock left = forum_left_at(run, (Spot){from, NONE}, fleet), aboard = {0};
  keep_in_range(&left, run, from, target_of(run, fleet));
  Value *entry = push_map(fleets);
  tw_put_id(entry, "from", run->game, A_SYSTEM, from);
  put(entry, "most", forum_stock_value(arena, run->game, &left));
  put(entry, "damaged", tw_units_value(arena, left.units.damaged));
  Stack sound = tw_stack_read(get(fleet, "units"), NULL), going = tw_take(&left.units, &sound);
  put(entry, "forced", tw_units_value(arena, going.damaged));
  add_fleet(&aboard, run, fleet);
  int cargo = tw_count(&aboard.units, is_cargo), room = tw_holds(run->game, run->player, &sound);
  if (cargo + room) forum_put_tally(entry, "hold", cargo, room);
  if (forum_deed(run->order) == &forum_muster) return;
  offer_stops(run, put_list(entry, "stops"), fleet);
  put_flag(entry, "readiness", forum_token_can_leave(run, from));
}

void forum_plan_fleets(const Run *run, Value *line) {
  int targets[2], count = forum_targets(run, targets);
  Value *sources = put_list(line, "sources"), *fleets = put_list(line, "fleets");
  for (int i = 0; i < count; i++) offer_sources(run, sources, targets[i]);
  FOR_EACH (fleet, get(run->order, "fleets")) plan_fleet(run, fleets, fleet->value);
}
