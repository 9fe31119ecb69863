// M3: cargo that ships take aboard where they start, or pick up on their way.
#include "mail.h"

// Every order of them is tried.
enum { MAX_STOPS = 4 };

void mail_offer_garrisons(Value *offer, const Game *game, int player, int system) {
  EACH_PLANET_IN (planet, game, system) {
    Stack ashore = tw_only(&game->planets[planet].units, is_cargo);
    if (game->planets[planet].owner == player && tw_count(&ashore, NULL))
      put(value_branch(offer, "planets"), game->planets[planet].id,
          tw_units_value(offer->arena, ashore.count));
  }
}

static bool can_stop(const Game *game, int player, int system) {
  return !game->systems[system].activated[player] && !game->systems[system].face_down &&
         tw_enemy_in(game, system, player, is_ship) == NONE;
}

static int holds_in_range(const Game *game, int player, const Stack *fleet, int distance) {
  Stack ships = mail_able_to_go(game, player, fleet, distance);
  return tw_holds(game, player, &ships);
}

void mail_offer_stops(Value *source, const Game *game, int player, int from, int to) {
  int out[MAX_SYSTEMS], on[MAX_SYSTEMS];
  tw_distances(game, from, player, out);
  tw_distances(game, to, player, on);
  EACH_SYSTEM (system, game) {
    if (system == from || !can_stop(game, player, system) ||
        !holds_in_range(game, player, &game->systems[from].space[player], out[system] + on[system]))
      continue;
    Value *stop = value_map(source->arena);
    Stack afloat = tw_only(&game->systems[system].space[player], is_cargo);
    mail_offer_garrisons(stop, game, player, system);
    if (value_count(stop) || tw_count(&afloat, NULL))
      put(value_branch(source, "stops"), game->systems[system].id, tw_put_stack(stop, &afloat));
  }
}

// The shortest way to `to` through every stop that is `left`, if it is no longer than `most_moves`.
static int tour(const Game *game, int player, int here, int to, bool *left, int most_moves) {
  int distances[MAX_SYSTEMS], shortest = UNREACHABLE;
  bool done = true;
  tw_distances(game, here, player, distances);
  EACH_SYSTEM (stop, game) {
    if (!left[stop]) continue;
    done = false;
    if (distances[stop] >= most_moves || !can_stop(game, player, stop)) continue;
    left[stop] = false;
    shortest = least(shortest, distances[stop] + tour(game, player, stop, to, left,
                                                      most_moves - distances[stop]));
    left[stop] = true;
  }
  return done ? distances[to] : shortest;
}

// Those of the ships that pick anything up fly one route, through every stop.
bool mail_can_fetch(Step *step, int player, int from, int to, const Stack *ships,
                    const int *loads) {
  const Game *game = step->game;
  bool left[MAX_SYSTEMS] = {0};
  int cargo = 0, stops = 0, move = 0;
  EACH_SYSTEM (stop, game) {
    cargo += loads[stop];
    stops += left[stop] = loads[stop];
  }
  if (!cargo) return true;
  if (stops > MAX_STOPS)
    return refuse(step, "out_of_range", "A fleet picks up cargo in %d systems at most.", MAX_STOPS);
  EACH_UNIT (unit)
    if (ships->count[unit]) move = most(move, tw_values(game, player, unit).move);
  int holds = holds_in_range(game, player, ships, tour(game, player, from, to, left, move));
  return cargo <= holds ||
         refuse(step, "out_of_range",
                "The ships from %s that can make that detour have %d places for %d units.",
                game->systems[from].id, holds, cargo);
}
