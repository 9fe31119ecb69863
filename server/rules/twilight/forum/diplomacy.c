// F1 Diplomacy: annexing a colony, or closing systems.
#include "forum.h"

bool forum_holds_planet_in(const Game *game, int player, int system) {
  EACH_PLANET_IN (planet, game, system)
    if (game->planets[planet].owner == player && !game->planets[planet].station) return true;
  return false;
}

static bool is_colony(const Game *game, int player, int index) {
  const Planet *planet = &game->planets[index];
  const System *system = &game->systems[planet->system];
  if (planet->owner == player || planet->station || tw_count(&planet->units, NULL) ||
      forum_is_defended(game, index) || system->face_down || system->centre || system->blocked ||
      forum_enemy_fleet(game, planet->system, player) != NONE)
    return false;
  EACH_PLAYER (other, game)
    if (game->players[other].home == planet->system) return false;
  EACH_PLANET (own, game) {
    int near = game->planets[own].system;
    if (game->planets[own].owner == player &&
        (near == planet->system || tw_adjacent(game, near, planet->system)))
      return true;
  }
  return false;
}

// Its marker is turned up once the planet is held, so no troops rise against the envoys.
static void annex(Run *run) {
  int planet = forum_named(run, A_PLANET, "planet");
  Payment payment;
  if (run->annexed[planet]) {
    forum_fail(run, "planet", "not_allowed", "It has been annexed in this council.");
    return;
  }
  if (!forum_buy(run, &payment)) return;
  run->annexed[planet] = true;
  Value *event = forum_take_planet(run, planet, run->player, &(Stack){0}, PLANET_LOST);
  put_flag(event, "annexed", true);
  if (payment.influence) forum_pay(run, &payment, event);
  forum_find_markers(run, planet);
}

const Deed forum_annex = {
    .name = "annex",
    .rule = "F1",
    .phase = COUNCIL,
    .needs = "planet",
    .may_have = "pay",
    .run = annex,
    .spends_strategy = true,
    .price = {"annex_influence", 4, DIPLOMACY},
    .choices = {PAY_CHOICE,
                {"planet", "planets", A_PLANET, is_colony,
                 "A colony is an empty, unguarded planet beside yours, in no home system."}},
};

// F5: nothing keeps the target's owner out.
bool forum_is_closed(const Game *game, int system, int player) {
  const Forum *forum = forum_of(game);
  return (forum->closed[0] == system || forum->closed[1] == system) &&
         !holds_strategy(game, player, DIPLOMACY) && forum->races[player].invasion.system != system;
}

static bool can_close(const Game *game, int player, int system) {
  const int *before = forum_of(game)->closed_before;
  return forum_holds_planet_in(game, player, system) && !game->systems[system].face_down &&
         before[0] != system && before[1] != system;
}

static void close_systems(Run *run) {
  const Value *ids = get(run->order, "systems");
  int one = forum_index(run->game, A_SYSTEM, value_at(ids, 0));
  int other = forum_index(run->game, A_SYSTEM, value_at(ids, 1));
  if (one == other || value_count(ids) > MAX_CLOSED ||
      (other != NONE && tw_adjacent(run->game, one, other))) {
    forum_fail(run, "systems", "not_allowed", "Close one system, or two that are not adjacent.");
  } else if (forum_use_strategy(run, DIPLOMACY)) {
    run->forum->closed[0] = one;
    run->forum->closed[1] = other;
    put(forum_tell(run, "systems_closed"), "systems", value_copy(run->step->arena, ids));
  }
}

const Deed forum_close = {
    .name = "close",
    .rule = "F1",
    .phase = COUNCIL,
    .needs = "systems",
    .run = close_systems,
    .strategy = DIPLOMACY,
    .spends_strategy = true,
    .choices = {{"systems", "systems", A_SYSTEM, can_close,
                 "It must hold a planet of yours, and not have been closed last turn."}},
};
