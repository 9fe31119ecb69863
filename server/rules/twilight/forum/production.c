// Production under T1, for one CC a system.
#include "forum.h"

enum { STRATEGY_RESOURCES = 2, STRATEGY_CAPACITY = 2 };

static bool is_yard(const Game *game, int player, int planet) {
  return tw_has_dock(game, player, planet) && !forum_of(game)->idle[planet];
}

static bool is_site(const Game *game, int player, int index) {
  const Planet *planet = &game->planets[index];
  return planet->owner == player && forum_of(game)->first_owners[index] == player &&
         !planet->units.count[DOCK] && !planet->station && !forum_of(game)->idle[index];
}

static int capacity(const Game *game, int player, int system) {
  int units = 0;
  EACH_PLANET_IN (planet, game, system)
    if (is_yard(game, player, planet)) units += tw_dock_capacity(game, planet);
  return units;
}

static bool is_blockaded(const Game *game, int player, int system, int unit) {
  return !stands_on_planet(unit) && forum_enemy_fleet(game, system, player) != NONE;
}

static bool check_kinds(Run *run, int system, const Stack *units) {
  EACH_UNIT (unit) {
    const char *name = tw_unit_names[unit];
    if (!units->count[unit]) continue;
    if (!tw_values(run->game, run->player, unit).cost)
      return forum_fail(run, "units", "not_allowed", "No %s can be built.", name);
    if (is_blockaded(run->game, run->player, system, unit))
      return forum_fail(run, "units", "blockaded", "A blockaded dock builds only for its planet.");
    if (units->count[unit] > tw_room_under_limit(run->game, run->player, unit))
      return forum_fail(run, "units", "beyond_limit", "That is above your limit for %s.", name);
  }
  return true;
}

static bool check_room_in_space(Run *run, int system, const Stack *afloat) {
  Game *game = run->game;
  Stack *fleet = &game->systems[system].space[run->player], before = *fleet;
  int surplus = tw_surplus(game, system, run->player);
  tw_add(fleet, afloat);
  bool crowded =
      forum_ships(game, system, run->player) > forum_fleet_limit(game, system, run->player);
  bool overfull = tw_surplus(game, system, run->player) > surplus;
  *fleet = before;
  if (crowded && tw_count(afloat, is_ship))
    return forum_fail(run, "units", "beyond_limit", "That is above your fleet limit.");
  return !overfull || forum_fail(run, "units", "holds_full", "The fighters would have no places.");
}

// Where troops and PDS go, or NONE.
static int barracks(const Run *run, int system) {
  int named = forum_named(run, A_PLANET, "planet");
  EACH_PLANET_IN (planet, run->game, system)
    if (get(run->order, "planet")
            ? planet == named && run->game->planets[planet].owner == run->player
            : is_yard(run->game, run->player, planet))
      return planet;
  return NONE;
}

static bool check_build(Run *run, int system, const Stack *units, int extra) {
  int site = forum_named(run, A_PLANET, "site"), docks = units->count[DOCK];
  int room = capacity(run->game, run->player, system), count = tw_count(units, NULL) - docks;
  if (run->so_far[run->player].built[system])
    return forum_fail(run, "system", "not_allowed", "A system builds once a turn.");
  if (count + docks == 0) return forum_fail(run, "units", "not_allowed", "It builds nothing.");
  if (docks != (site != NONE) || (docks && run->game->planets[site].system != system))
    return forum_fail(run, "site", "not_allowed", "One new dock needs one site in the system.");
  if ((count || extra) && (!room || count > room + extra))
    return forum_fail(run, "units", "beyond_capacity", "The docks there build %d units.",
                      room ? room + extra : 0);
  if (count && barracks(run, system) == NONE)
    return forum_fail(run, "planet", "not_allowed", "It must be your planet in that system.");
  return check_kinds(run, system, units);
}

static Value *tell_built(Run *run, int system, int site, const Stack *units) {
  Value *event = forum_tell(run, "built");
  tw_put_id(event, "system", run->game, A_SYSTEM, system);
  tw_put_id(event, "planet", run->game, A_PLANET, site);
  tw_put_units(event, units);
  return event;
}

static void add_dock(Run *run, int planet) {
  run->game->planets[planet].units.count[DOCK] = 1;
  run->forum->idle[planet] = true;
}

static int build_price(const Run *run, const Stack *units) {
  bool favoured = get_bool(run->order, "strategy", false);
  return tw_price(run->game, run->player, units) - (favoured ? STRATEGY_RESOURCES : 0);
}

static void build(Run *run) {
  Game *game = run->game;
  int system = forum_named(run, A_SYSTEM, "system"), planet = barracks(run, system);
  bool favoured = get_bool(run->order, "strategy", false);
  Stack units = tw_stack_read(get(run->order, "units"), NULL), afloat = units;
  Stack ashore = tw_take_all(&afloat, stands_on_planet);
  int price = build_price(run, &units);
  Payment payment;
  if (!check_build(run, system, &units, favoured ? STRATEGY_CAPACITY : 0) ||
      !check_room_in_space(run, system, &afloat) || !forum_plan_payment(run, price, &payment) ||
      !(favoured ? forum_use_strategy(run, PRODUCTION) : forum_spend_counters(run, 1)))
    return;
  run->so_far[run->player].built[system] = true;
  if (ashore.count[DOCK]) add_dock(run, forum_named(run, A_PLANET, "site"));
  ashore.count[DOCK] = 0;
  if (planet != NONE) tw_add(&game->planets[planet].units, &ashore);
  tw_add(&game->systems[system].space[run->player], &afloat);
  forum_pay(run, &payment, tell_built(run, system, forum_named(run, A_PLANET, "site"), &units));
}

// The room under the fleet limit.
static int berths(const Game *game, int player, int system) {
  return most(0, forum_fleet_limit(game, system, player) - forum_ships(game, system, player));
}

static void plan_build(const Run *run, Value *line) {
  int system = forum_named(run, A_SYSTEM, "system"),
      room = capacity(run->game, run->player, system);
  Stack units = tw_stack_read(get(run->order, "units"), NULL);
  if (room && get_bool(run->order, "strategy", false)) room += STRATEGY_CAPACITY;
  put_int(line, "price", most(0, build_price(run, &units)));
  forum_plan_means(run, line);
  forum_put_tally(line, "made", tw_count(&units, NULL) - units.count[DOCK], room);
  forum_put_tally(line, "launched", tw_count(&units, is_ship),
                  berths(run->game, run->player, system));
}

static void offer_system(Value *systems, const Game *game, int player, int system) {
  Value *entry = value_map(systems->arena);
  Value *docks = put_list(entry, "docks"), *sites = put_list(entry, "sites");
  EACH_PLANET_IN (planet, game, system) {
    if (is_yard(game, player, planet)) push_text(docks, game->planets[planet].id);
    if (is_site(game, player, planet) && tw_room_under_limit(game, player, DOCK))
      push_text(sites, game->planets[planet].id);
  }
  if (!value_count(docks) && !value_count(sites)) return;
  int room = capacity(game, player, system), counts[UNIT_KINDS] = {0};
  int extra = room && holds_strategy(game, player, PRODUCTION) ? STRATEGY_CAPACITY : 0;
  EACH_UNIT (unit)
    if (tw_values(game, player, unit).cost && !is_blockaded(game, player, system, unit))
      counts[unit] = least(tw_room_under_limit(game, player, unit),
                           unit == DOCK ? value_count(sites) > 0 : room + extra);
  put_int(entry, "capacity", room);
  put_int(entry, "ships", berths(game, player, system));
  put(entry, "units", tw_units_value(entry->arena, counts));
  put(systems, game->systems[system].id, entry);
}

static void offer_prices(Value *entry, const Game *game, int player) {
  Value *prices = put_map(entry, "prices");
  EACH_UNIT (unit) {
    UnitValues values = tw_values(game, player, unit);
    if (values.cost) put_real(prices, tw_unit_names[unit], values.cost / (double)values.per);
  }
  if (!holds_strategy(game, player, PRODUCTION)) return;
  Value *strategy = put_map(entry, "strategy");
  put_int(strategy, "resources", STRATEGY_RESOURCES);
  put_int(strategy, "capacity", STRATEGY_CAPACITY);
}

static bool offer_build(Value *entry, const Game *game, int player) {
  Value *systems = put_map(entry, "systems");
  EACH_SYSTEM (system, game)
    if (!game->systems[system].face_down) offer_system(systems, game, player, system);
  tw_offer_planets(entry, game, player, false);
  offer_prices(entry, game, player);
  return true;
}

#define NO_SITE "A new dock needs a planet without one that you have held since the turn began."

const Deed forum_build = {
    .name = "build",
    .rule = "T1",
    .phase = BUILDING,
    .needs = "system units",
    .may_have = "planet site strategy pay",
    .run = build,
    .choices = {PAY_CHOICE, {"site", NULL, A_PLANET, is_site, NO_SITE}},
    .offer = offer_build,
    .plan = plan_build,
};

static void free_dock(Run *run) {
  int planet = forum_named(run, A_PLANET, "planet");
  if (!tw_room_under_limit(run->game, run->player, DOCK)) {
    forum_fail(run, "planet", "beyond_limit", "That is above your limit for docks.");
  } else if (forum_use_strategy(run, PRODUCTION)) {
    add_dock(run, planet);
    Value *event =
        tell_built(run, run->game->planets[planet].system, planet, &(Stack){.count[DOCK] = 1});
    put_int(event, "price", 0);
  }
}

static bool offer_free_dock(Value *entry, const Game *game, int player) {
  (void)entry;
  return tw_room_under_limit(game, player, DOCK);
}

const Deed forum_free_dock = {
    .name = "free_dock",
    .rule = "F1",
    .phase = BUILDING,
    .needs = "planet",
    .run = free_dock,
    .strategy = PRODUCTION,
    .spends_strategy = true,
    .choices = {{"planet", "planets", A_PLANET, is_site, NO_SITE}},
    .offer = offer_free_dock,
};

// Each player's orders in the order given, so that they choose what is paid first.
void forum_produce(Run *run) {
  int order[MAX_PLAYERS], count = forum_initiative(run->game, order);
  for (int i = 0; i < count; i++) {
    const Value *orders = run->forum->sealed.orders[order[i]];
    for (int index = 0; index < (int)value_count(orders); index++)
      if (forum_deed(value_at(orders, index))->phase == BUILDING)
        forum_carry_out(run, order[i], index);
  }
}
