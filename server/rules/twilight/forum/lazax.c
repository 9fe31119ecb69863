// F5 The Lazax: their fleets, their targets and their invasions.
#include "forum.h"
#include "variant.h"

// clang-format off
#define F [FIGHTER] =
#define De [DESTROYER] =
#define Cr [CRUISER] =
#define Ca [CARRIER] =
#define Dn [DREADNOUGHT] =
#define WS [WAR_SUN] =
// A row for each VP from 1, and a column for each turn in three.
static const int fleets[LAZAX_ROWS][LAZAX_COLUMNS][UNIT_KINDS] = {
  {{Cr 2},                   {Cr 1, De 2},                  {Ca 1, F 3}},
  {{Ca 1, F 6},              {Cr 3},                        {Cr 2, De 1, F 2}},
  {{Cr 1, Ca 1, F 6},        {Dn 1, Cr 1, De 1},            {Dn 1, Cr 1, F 2}},
  {{Cr 2, Ca 1, F 6},        {Dn 1, Ca 1, F 4},             {Dn 1, Cr 2, F 2}},
  {{Ca 2, F 12},             {Ca 1, F 6, Dn 1, De 1},       {Dn 2, De 1, F 2}},
  {{Ca 2, F 12, Cr 1},       {Dn 2, Cr 1, F 2, De 1},       {Dn 1, Ca 1, F 6, Cr 1, De 1}},
  {{Ca 2, F 12, Cr 2},       {Dn 2, Cr 2, F 2, De 1},       {Dn 1, Ca 1, F 8, Cr 2}},
  {{WS 1, F 6, De 3},        {Ca 2, F 12, Dn 1, De 1},      {Dn 1, Ca 1, F 8, Cr 2}},
  {{WS 1, Ca 1, F 10},       {WS 1, F 8, Cr 2},             {Dn 1, Ca 2, F 14, Cr 1}},
  {{WS 1, Ca 1, F 12, De 1}, {WS 1, F 6, Dn 1, Cr 1},       {Dn 3, Ca 1, F 8}},
  {{WS 1, F 12, Cr 1, De 1}, {WS 1, F 8, Dn 1, Cr 1, De 1}, {Dn 3, Ca 1, F 8, Cr 1}},
  {{WS 1, F 14, Cr 2},       {WS 1, F 8, Dn 2, Cr 1},       {Dn 3, Ca 1, F 10, Cr 1}},
  {{WS 2, F 8},              {WS 1, Ca 2, F 18, De 1},      {Dn 1, Ca 4, F 22}},
};
// clang-format on

Stack forum_lazax_fleet(int vp, int turn) {
  Stack fleet = {0};
  memcpy(fleet.count, fleets[within(1, vp, LAZAX_ROWS) - 1][(turn - 1) % LAZAX_COLUMNS],
         sizeof fleet.count);
  return fleet;
}

Side forum_lazax(const Game *game, const Stack *units, int theatre, int system) {
  Side side = forum_side(game, NONE, units, theatre, system);
  side.id = "lazax";
  side.bonus = LAZAX_BONUS;
  return side;
}

static int dock_systems(const Game *game, int player) {
  bool counted[MAX_SYSTEMS] = {0};
  int count = 0;
  EACH_PLANET (planet, game) {
    if (!tw_has_dock(game, player, planet) || counted[game->planets[planet].system]) continue;
    counted[game->planets[planet].system] = true;
    count++;
  }
  return count;
}

// False if the player has nothing to aim at.
static bool aim(Step *step, int player, int from) {
  const Game *game = step->game;
  Invasion targets[MAX_PLANETS];
  int count = 0;
  EACH_PLANET (planet, game)
    if (tw_has_dock(game, player, planet))
      targets[count++] = (Invasion){game->planets[planet].system, planet};
  bool docks = count;
  EACH_SYSTEM (system, game)
    if (!docks && forum_holds_planet_in(game, player, system))
      targets[count++] = (Invasion){system, NONE};
  if (!count) return false;
  Invasion target = targets[tw_roll(step, count, "target %s", game->players[player].id) - 1];
  forum_of(game)->races[player].invasion = target;
  Value *event = tw_tell(step, "lazax_announced", player);
  tw_put_id(event, "system", game, A_SYSTEM, target.system);
  tw_put_id(event, "planet", game, A_PLANET, target.planet);
  tw_put_id(event, "from", game, A_PLAYER, from);
  return true;
}

static int prominence(const Game *game, int player) {
  return game->players[player].vp * (MAX_SYSTEMS + 1) + dock_systems(game, player);
}

void forum_roll_for_lazax(Run *run) {
  const Game *game = run->game;
  int living[MAX_PLAYERS] = {0}, count = forum_clockwise(game, NONE, living), leader = living[0];
  for (int i = 1; i < count; i++)
    if (prominence(game, living[i]) > prominence(game, leader)) leader = living[i];
  int face = tw_roll(run->step, D10, "lazax"), vp = game->players[leader].vp;
  Value *event = announce(run->step, "lazax_rolled");
  put_int(event, "face", face);
  put_int(event, "vp", vp);
  for (int i = 0; i < count && face <= vp; i++)
    if (prominence(game, living[i]) == prominence(game, leader)) aim(run->step, living[i], NONE);
}

static int lure(const Run *run, int player, int planet) {
  const Planet *world = &run->game->planets[planet];
  if (world->owner != player || world->station) return NONE;
  if (!world->units.count[DOCK]) return world->resources;
  return MAX_STAT + 1 + (run->release == RELEASE_1_0 ? 0 : world->resources);
}

static void land_on(Run *run, int player, int planet, int infantry, const Stack *ships) {
  Game *game = run->game;
  Planet *world = &game->planets[planet];
  Stack troops = {.count[INFANTRY] = infantry};
  Side landing = forum_lazax(game, &troops, ON_GROUND, world->system);
  forum_tell_landing(run, landing.id, planet, &troops, &(Party){0});
  if (!forum_invade(run, planet, &landing, ships)) return;
  if (world->system != game->players[player].home) {
    forum_take_planet(run, planet, NONE, &(Stack){0}, INVADED);
    return;
  }
  run->forum->idle[planet] = world->exhausted = true;
  put_text(tw_tell(run->step, "home_disabled", player), "planet", world->id);
}

// What does not split evenly goes to the first planets, and the ships bombard the very first.
static void land(Run *run, int player, int system, Stack ships) {
  int best = 0, planets[MAX_PLANETS], count = 0;
  EACH_PLANET_IN (planet, run->game, system) best = most(best, lure(run, player, planet));
  EACH_PLANET_IN (planet, run->game, system)
    if (lure(run, player, planet) == best) planets[count++] = planet;
  int infantry = least(run->game->players[player].vp, MAX_UNITS);
  for (int i = 0; i < count && i < infantry; i++) {
    land_on(run, player, planets[i], infantry / count + (i < infantry % count), &ships);
    ships = (Stack){0};
  }
}

void forum_lazax_arrive(Run *run) {
  Game *game = run->game;
  int order[MAX_PLAYERS], count = forum_initiative(game, order);
  for (int i = 0; i < count; i++) {
    int player = order[i], system = run->forum->races[player].invasion.system;
    if (system == NONE) continue;
    run->forum->races[player].invasion = (Invasion){NONE, NONE};
    Stack ships = forum_lazax_fleet(game->players[player].vp, game->round);
    Value *event = tw_tell(run->step, "lazax_arrived", player);
    tw_put_id(event, "system", game, A_SYSTEM, system);
    tw_put_units(event, &ships);
    Side fleet = forum_lazax(game, &ships, IN_SPACE, system);
    forum_run_gauntlet(run, &fleet, true);
    if (forum_standing(&fleet) && forum_enemy_fleet(game, system, NONE) == NONE)
      land(run, player, system, fleet.force.units);
  }
}

static bool run_redirect(Step *step) {
  Race *races = forum_of(step->game)->races;
  int from = tw_named(step, A_PLAYER, "from"), to = tw_named(step, A_PLAYER, "to");
  if (to == NONE) to = from;
  if (races[from].invasion.system == NONE)
    return refuse(step, "no_invasion", "No invasion aims at that player.");
  races[from].invasion = (Invasion){NONE, NONE};
  return (races[to].invasion.system == NONE && !races[to].dead && aim(step, to, from)) ||
         refuse(step, "no_invasion", "The new target must have a planet, and no invasion yet.");
}

static const Field redirect_fields[] = {
    {"from", FIELD_ID, "The player whom it aims at.", .of = "player"},
    {"to", FIELD_ID, "The new victim; by default the same, with a target drawn anew.", true,
     .of = "player"},
    {0}};

const Command forum_redirect_lazax = {"redirect_lazax", "Turns an invasion on another race.", "F5",
                                      .fields = redirect_fields, .run = run_redirect};
