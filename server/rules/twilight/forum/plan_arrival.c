// A plan's activations: what each could do once its fleets are there, and what is seldom meant.
#include "forum.h"

// One of the order's targets, with all that the player would have in its space.
typedef struct {
  const Run *run;
  int system;
  bool blind; // its planets are not known
  Stock gathered;
} Arrival;

static int planet_in(const Run *run, const Value *spec) {
  return forum_index(run->game, A_PLANET, get(spec, "planet"));
}

static bool is_elsewhere_in_system(const Arrival *arrival, const Value *spec, int planet) {
  int other = planet_in(arrival->run, spec);
  return other != planet &&
         (other == NONE || arrival->run->game->planets[other].system == arrival->system);
}

// What could go down to this planet, and the ships that could fire at it, the others being served.
static Stock at_hand(const Arrival *arrival, int planet, Stack *guns) {
  const Run *run = arrival->run;
  Stock stock = arrival->gathered;
  *guns = tw_only(&stock.units, can_bombard);
  FOR_EACH (lift, get(run->order, "lift"))
    if (is_elsewhere_in_system(arrival, lift->value, planet))
      forum_stock_add(&stock, run->game, lift->value);
  FOR_EACH (landing, get(run->order, "land")) {
    if (!is_elsewhere_in_system(arrival, landing->value, planet)) continue;
    Stack busy = tw_stack_read(get(landing->value, "bombard"), NULL);
    forum_stock_take(&stock, run->game, landing->value);
    tw_take(guns, &busy);
  }
  stock.units = tw_only(&stock.units, is_cargo);
  return stock;
}

static int holds(const Arrival *arrival) {
  return tw_holds(arrival->run->game, arrival->run->player, &arrival->gathered.units);
}

static void offer_lift(const Arrival *arrival, Value *entry, int planet) {
  Stock garrison = forum_left_at(arrival->run, (Spot){NONE, planet}, NULL);
  if (!holds(arrival)) garrison.units = (Stack){0};
  put(entry, "lift", forum_stock_value(entry->arena, arrival->run->game, &garrison));
}

static void offer_assault(const Arrival *arrival, Value *entry, int planet, const Stack *guns) {
  const Run *run = arrival->run;
  const Planet *world = &run->game->planets[planet];
  if (tw_count(guns, NULL) && forum_is_defended(run->game, planet))
    put(entry, "bombard", tw_units_value(entry->arena, guns->count));
  put_flag(entry, "raze",
           tw_count(guns, NULL) && world->owner == NONE && forum_may_hide_marker(run, planet));
  Stack troops = {0}, garrison = tw_only(&world->units, is_troop);
  FOR_EACH (landing, get(run->order, "land"))
    if (planet_in(run, landing->value) == planet)
      troops = tw_stack_read(get(landing->value, "units"), NULL);
  Side attacker = forum_side(run->game, run->player, &troops, ON_GROUND, arrival->system);
  Side defender = forum_side(run->game, world->owner, &garrison, ON_GROUND, arrival->system);
  put(entry, "battle", forum_matchup(entry->arena, &attacker, &defender));
}

// Fighters only ever join an assault. `planet` is NONE for those that are not known.
static void plan_planet(const Arrival *arrival, Value *entry, int planet) {
  const Run *run = arrival->run;
  bool own = planet != NONE && run->game->planets[planet].owner == run->player;
  Stack guns;
  Stock stock = at_hand(arrival, planet, &guns);
  if (own || !tw_count(&stock.units, is_troop)) tw_destroy(&stock.units, FIGHTER, MAX_UNITS);
  tw_put_id(entry, "planet", run->game, A_PLANET, planet);
  bool lands = put(entry, "land", forum_stock_value(entry->arena, run->game, &stock));
  put_flag(entry, "no_troops", !lands && !own && holds(arrival));
  if (own)
    offer_lift(arrival, entry, planet);
  else if (planet != NONE)
    offer_assault(arrival, entry, planet, &guns);
}

static bool bears_token(const Value *order) {
  FOR_EACH (fleet, get(order, "fleets"))
    if (get_bool(fleet->value, "readiness", false)) return true;
  return false;
}

static int readiness(const Run *run, int system) {
  return bears_token(run->order) ? READINESS_BONUS
                                 : forum_readiness(run->game, run->player, system);
}

static void plan_space(const Arrival *arrival, Value *entry) {
  const Run *run = arrival->run;
  int system = arrival->system;
  Side own = forum_side(run->game, run->player, &arrival->gathered.units, IN_SPACE, system);
  own.bonus = readiness(run, system);
  EACH_PLAYER (other, run->game) {
    if (other == run->player) continue;
    Side enemy = forum_fleet(run->game, system, other);
    Value *battle = forum_matchup(entry->arena, &own, &enemy);
    if (battle) push(forum_list(entry, "battles"), battle);
    if (enemy.force.units.count[MINE]) push_text(forum_list(entry, "miners"), enemy.id);
  }
}

static void plan_arrival(const Arrival *arrival, Value *entry) {
  const Run *run = arrival->run;
  bool hidden = arrival->blind;
  Value *planets = put_list(entry, "planets");
  tw_put_id(entry, "system", run->game, A_SYSTEM, arrival->system);
  plan_space(arrival, entry);
  if (arrival->blind) {
    plan_planet(arrival, push_map(planets), NONE);
  } else {
    EACH_PLANET_IN (planet, run->game, arrival->system) {
      plan_planet(arrival, push_map(planets), planet);
      hidden |= forum_may_hide_marker(run, planet);
    }
  }
  Stock aloft = at_hand(arrival, NONE, &(Stack){0});
  put_flag(entry, "scout", hidden && aloft.units.count[FIGHTER]);
}

// Such an order is taken, since the ships above the limit are lost only if they arrive.
static void mind_crowding(const Arrival *arrival, Value *line) {
  const Run *run = arrival->run;
  int limit = forum_fleet_limit(run->game, NONE, run->player) + readiness(run, arrival->system);
  int excess = forum_stock_ships(run->game, &arrival->gathered) - limit;
  if (excess <= 0) return;
  Value *caution = forum_caution(line, "crowded");
  put_int(caution, "n", excess);
  put_int(caution, "limit", limit);
}

// Holds go to a planet that could be taken, or troops into the unknown.
static bool could_land(const Arrival *arrival) {
  const Run *run = arrival->run;
  if (arrival->blind) return tw_count(&arrival->gathered.units, is_troop);
  EACH_PLANET_IN (planet, run->game, arrival->system)
    if (run->game->planets[planet].owner != run->player) return holds(arrival);
  return false;
}

static bool leaves_token(const Run *run, const int *targets, int count) {
  FOR_EACH (order, run->forum->sealed.orders[run->player])
    if (bears_token(order->value)) return false;
  for (int i = 0; i < count; i++)
    if (targets[i] == run->forum->readiness) return false;
  FOR_EACH (fleet, get(run->order, "fleets"))
    if (forum_token_can_leave(run, forum_index(run->game, A_SYSTEM, get(fleet->value, "from"))))
      return true;
  return false;
}

// The gravest caution comes first.
void forum_plan_activation(const Run *run, Value *line) {
  const Value *order = run->order;
  bool jumps = forum_deed(order) == &forum_jump, moves = value_count(get(order, "fleets"));
  bool grounded = value_count(get(order, "land")) || value_count(get(order, "raze")) ||
                  get_bool(order, "scout", false);
  int targets[2], count = forum_targets(run, targets);
  forum_plan_fleets(run, line);
  for (int i = 0; i < count; i++) {
    bool unknown = run->game->systems[targets[i]].face_down &&
                   tw_next_planet(run->game, targets[i], 0) == NONE;
    Arrival arrival = {run, targets[i], jumps || unknown, forum_gathered(run, targets[i])};
    plan_arrival(&arrival, push_map(forum_list(line, "arrivals")));
    if (!jumps) mind_crowding(&arrival, line);
    if (count == 1 && moves && !grounded && could_land(&arrival)) forum_caution(line, "aboard");
  }
  if (!moves && !grounded && !value_count(get(order, "lift"))) forum_caution(line, "still");
  if (leaves_token(run, targets, count)) forum_caution(line, "token_stays");
}
