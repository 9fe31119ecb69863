// F4 Lifting, bombarding and landing.
#include "forum.h"

// What one system's part of an activation has done so far.
typedef struct {
  int system;
  Stack *fleet;
  Stack bombers;  // that have not fired
  Stack returned; // from a planet, which do not land again
  bool landed[MAX_PLANETS];
} Orbit;

bool forum_is_defended(const Game *game, int planet) {
  const Planet *world = &game->planets[planet];
  return tw_count(&world->units, is_troop) ||
         forum_party(game, world->owner, MERCENARY, NONE, planet).count;
}

bool forum_invade(Run *run, int planet, Side *attacker, const Stack *ships) {
  Planet *world = &run->game->planets[planet];
  Side defender = forum_side(run->game, world->owner, &world->units, ON_GROUND, world->system);
  defender.mercenaries = forum_party(run->game, world->owner, MERCENARY, NONE, planet);
  if (forum_standing(&defender)) {
    Stack bombers = tw_only(ships, can_bombard), guns = {.count[PDS] = world->units.count[PDS]};
    if (guns.count[PDS] || !forum_standing(attacker)) tw_destroy(&bombers, DREADNOUGHT, MAX_UNITS);
    Side orbit = forum_battery(attacker, &bombers, 1);
    Side battery = forum_side(run->game, world->owner, &guns, PDS_FIRE, world->system);
    forum_fire_at(run, "bombardment", &orbit, &defender, planet, PLAIN_FIRE);
    forum_fire_at(run, "ground_pds", &battery, attacker, planet, PLAIN_FIRE);
    forum_fight(run, attacker, &defender, planet);
    forum_end_treaty(run, attacker->player, defender.player, "battle", NONE);
    world->units = defender.force.units;
  }
  return !forum_standing(&defender) && tw_count(&attacker->force.units, is_troop);
}

void forum_tell_landing(Run *run, const char *side, int planet, const Stack *units,
                        const Party *people) {
  Value *event = announce(run->step, "troops_landed");
  put_text(event, "side", side);
  tw_put_id(event, "planet", run->game, A_PLANET, planet);
  tw_put_units(event, units);
  forum_put_names(event, "people", run->game, people);
}

static void lift(Run *run, Orbit *orbit, int planet, const Value *load, const char *place) {
  Planet *world = &run->game->planets[planet];
  Stack wanted = tw_stack_read(get(load, "units"), NULL);
  if (world->owner != run->player) {
    forum_trim(run, place, "not_there", "That planet is not yours.");
  } else if (tw_count(&wanted, NULL) && !tw_holds(run->game, run->player, orbit->fleet)) {
    forum_trim(run, place, "no_ship", "Lifting units takes a ship with a hold.");
  } else {
    Party people = {0};
    Stack units = forum_take(run, &world->units, NULL, load, place);
    tw_add(orbit->fleet, &units);
    forum_gather(run, get(load, "people"), place, &people, NONE, planet, NULL);
    forum_post(run->game, &people, orbit->system, NONE);
    Value *event = forum_tell(run, "troops_lifted");
    put_text(event, "planet", world->id);
    tw_put_units(event, &units);
    forum_put_names(event, "people", run->game, &people);
  }
}

static void raze(Run *run, Orbit *orbit, int planet, const Value *id, const char *place) {
  (void)id;
  int ship = orbit->bombers.count[DREADNOUGHT] ? DREADNOUGHT : WAR_SUN;
  if (!orbit->bombers.count[ship]) {
    forum_trim(run, place, "no_ship", "Razing takes a dreadnought's or a war sun's bombardment.");
  } else if (run->game->planets[planet].owner != NONE || !forum_may_hide_marker(run, planet)) {
    forum_trim(run, place, "not_allowed", "Only a neutral planet's hidden marker is razed.");
  } else {
    tw_destroy(&orbit->bombers, ship, 1);
    if (!run->trial) forum_raze(run, planet);
  }
}

// By default all that can fire at this planet, if anybody defends it; the rest keep their shots.
static Stack take_bombers(Run *run, Orbit *orbit, int planet, const Value *landing,
                          const char *place) {
  const Planet *world = &run->game->planets[planet];
  const Value *given = get(landing, "bombard");
  Stack wanted = given ? tw_stack_read(given, NULL) : orbit->bombers;
  if (!given && !forum_is_defended(run->game, planet)) return (Stack){0};
  if (!given && world->units.count[PDS]) tw_destroy(&wanted, DREADNOUGHT, MAX_UNITS);
  if (tw_lacks(&orbit->bombers, &wanted) != NONE)
    forum_trim(run, place, "no_ship", "Each dreadnought and war sun there bombards once.");
  return tw_take(&orbit->bombers, &wanted);
}

static void split_party(const Game *game, const Party *people, Party *leaders, Party *mercenaries) {
  for (int i = 0; i < people->count; i++) {
    Party *party = game->items[people->items[i]].kind == LEADER ? leaders : mercenaries;
    party->items[party->count++] = people->items[i];
  }
}

// True if the planet is taken. What survives is left in `units`.
static bool assault(Run *run, Orbit *orbit, int planet, Stack *units, const Party *people,
                    const Value *landing, const char *place) {
  Party leaders = {0};
  Side attacker = forum_side(run->game, run->player, units, ON_GROUND, orbit->system);
  split_party(run->game, people, &leaders, &attacker.mercenaries);
  int owner = run->game->planets[planet].owner;
  bool lands = forum_standing(&attacker);
  if (lands) forum_find_markers(run, planet);
  Stack bombers = take_bombers(run, orbit, planet, landing, place);
  if (run->trial) return true;
  bool won = forum_invade(run, planet, &attacker, &bombers);
  *units = attacker.force.units;
  if (won)
    forum_take_planet(run, planet, run->player, &(Stack){0}, INVADED);
  else if (lands && !forum_standing(&attacker))
    forum_meet_fate(run, &leaders, owner == NONE ? LOST_OTHERWISE : FAILED_INVASION, owner);
  return won;
}

static void land(Run *run, Orbit *orbit, int planet, const Value *landing, const char *place) {
  Planet *world = &run->game->planets[planet];
  Stack wanted = tw_stack_read(get(landing, "units"), NULL);
  if (orbit->landed[planet] || tw_count(&wanted, is_cargo) < tw_count(&wanted, NULL)) {
    forum_trim(run, place, "not_allowed", "Land troops, PDS and fighters, once on each planet.");
    return;
  }
  Party people = {0};
  Stack units = forum_take(run, orbit->fleet, &orbit->returned, landing, place);
  forum_gather(run, get(landing, "people"), place, &people, orbit->system, NONE, NULL);
  orbit->landed[planet] = true;
  if (tw_count(&units, NULL) || people.count)
    forum_tell_landing(run, run->game->players[run->player].id, planet, &units, &people);
  bool held =
      world->owner == run->player || assault(run, orbit, planet, &units, &people, landing, place);
  Stack staying = held ? tw_take_all(&units, stands_on_planet) : (Stack){0};
  tw_add(&world->units, &staying);
  tw_add(orbit->fleet, &units);
  tw_add(&orbit->returned, &units);
  forum_post(run->game, &people, held ? NONE : orbit->system, held ? planet : NONE);
}

static int richest_left(const Game *game, const Orbit *orbit) {
  int richest = NONE;
  EACH_PLANET_IN (planet, game, orbit->system)
    if (!orbit->landed[planet] &&
        (richest == NONE || game->planets[planet].resources > game->planets[richest].resources))
      richest = planet;
  return richest;
}

typedef void (*Operation)(Run *run, Orbit *orbit, int planet, const Value *spec, const char *place);

static void operate(Run *run, Orbit *orbits, int count, const char *list, Operation operation) {
  const Value *specs = get(run->order, list);
  for (size_t i = 0; i < value_count(specs); i++) {
    const Value *spec = value_at(specs, i);
    const Value *id = spec->kind == VALUE_TEXT ? spec : get(spec, "planet");
    const char *place = forum_place(run, list, i, NULL);
    int planet = forum_index(run->game, A_PLANET, id);
    if (!id && operation == land) {
      planet = richest_left(run->game, orbits);
      if (planet == NONE && run->trial && run->game->systems[orbits->system].face_down) continue;
    }
    int system = planet == NONE ? NONE : run->game->planets[planet].system;
    Orbit *orbit = system == orbits->system ? orbits : &orbits[count - 1];
    // A fleet that stopped short must not learn whether a face-down system has planets.
    bool unseen = !run->trial && run->game->systems[orbits->system].face_down;
    if (system != orbit->system && !unseen)
      forum_trim(run, place, "not_allowed", "The system has no such planet.");
    else if (system != orbit->system || !forum_ships(run->game, system, run->player))
      forum_trim(run, place, "no_ship", "You have no ship in the system.");
    else if (!run->trial && forum_enemy_fleet(run->game, system, run->player) != NONE)
      forum_trim(run, place, "blockaded", "An enemy fleet is still there.");
    else
      operation(run, orbit, planet, spec, place);
  }
}

static void scout(Run *run, const Orbit *orbits, int count) {
  bool flown = false;
  for (const Orbit *orbit = orbits; orbit < orbits + count; orbit++) {
    if (orbit->fleet->count[FIGHTER] <= orbit->returned.count[FIGHTER]) continue;
    flown = true;
    if (!run->trial) forum_scout(run, orbit->system, orbit->landed);
  }
  if (!flown) forum_trim(run, "scout", "no_ship", "Scouting takes a fighter that has not landed.");
}

void forum_land(Run *run, const int *systems, int count) {
  Orbit orbits[2] = {0};
  int stranded[2] = {0};
  for (int i = 0; i < count; i++) {
    Stack *fleet = &run->game->systems[systems[i]].space[run->player];
    orbits[i] = (Orbit){systems[i], fleet, tw_only(fleet, can_bombard)};
    stranded[i] = forum_stranded(run->game, systems[i], run->player);
  }
  operate(run, orbits, count, "lift", lift);
  operate(run, orbits, count, "raze", raze);
  operate(run, orbits, count, "land", land);
  if (get_bool(run->order, "scout", false)) scout(run, orbits, count);
  forum_board_leaders(run->game);
  for (int i = 0; i < count; i++) {
    if (run->trial && forum_stranded(run->game, systems[i], run->player) > stranded[i])
      forum_trim(run, get(run->order, "lift") ? "lift" : "land", "holds_full",
                 "Cargo or a leader would be left in space with no place on a ship.");
    // A dock that was taken holds no more fighters.
    EACH_PLAYER (player, run->game)
      forum_after_losses(run, systems[i], player, LOST_OTHERWISE, NONE);
  }
}
