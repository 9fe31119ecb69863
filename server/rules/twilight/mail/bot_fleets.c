// The bots' fleets: they build at home, and make for planets, the centre and one another.
#include "mail.h"

static int appeal(const Game *game, int player, int system, const Value *reach) {
  int appeal = 0;
  EACH_PLANET_IN (planet, game, system) {
    const Planet *world = &game->planets[planet];
    if (world->owner == player && world->units.count[DOCK] && !world->exhausted) appeal += 6;
    if (world->owner != player && get(reach, "carrier") && !game->systems[system].face_down)
      appeal += 4;
  }
  if (!value_count(reach)) return appeal;
  if (tw_enemy_in(game, system, player, fights_in_space) != NONE) appeal += 12;
  return appeal + most(10 - 3 * hex_distance(game->systems[system].at, (Hex){0, 0}), 1);
}

const char *mail_bot_target(const Game *game, int player, const Value *offer, Dice dice) {
  const char *best = NULL;
  int highest = 0;
  FOR_EACH (system, get(offer, "systems")) {
    int score = appeal(game, player, tw_index(game, A_SYSTEM, system->key), system->value);
    if (score) score += (int)dice_below(dice, 4);
    if (score <= highest) continue;
    highest = score;
    best = system->key;
  }
  return best;
}

static void add_move(Value *moves, const char *from, const char *planet, const Stack *units) {
  if (!tw_count(units, NULL)) return;
  Value *move = push_map(moves);
  put_text(move, "from", from);
  put_text(move, "planet", planet);
  tw_put_units(move, units);
}

// From each source all that can go, or nothing. In a transfer, one way only.
void mail_bot_move(Value *command, const Game *game, int player, const Value *offer) {
  Value *moves = put_list(command, "moves");
  const System *target = &game->systems[action_of(game)->systems[0]];
  int room = game->players[player].fleet_limit - tw_count(&target->space[player], is_ship);
  FOR_EACH (source, get(offer, "sources")) {
    Stack units = tw_stack_read(get(source->value, "units"), NULL);
    int ships = tw_count(&units, is_ship);
    int places = tw_holds(game, player, &units) - tw_count(&units, is_cargo);
    if (text_is(source->key, target->id) || ships > room || places < 0) continue;
    room -= ships;
    add_move(moves, source->key, NULL, &units);
    FOR_EACH (planet, get(source->value, "planets")) {
      int spare = (int)get_int(planet->value, "infantry", 1) - 1;
      Stack lifted = {.count[INFANTRY] = least(spare, places)};
      places -= lifted.count[INFANTRY];
      add_move(moves, source->key, planet->key, &lifted);
    }
  }
}

// One for an empty planet, and all that are left for a defended one.
void mail_bot_land(Value *command, const Game *game, int player, const Value *offer) {
  Value *planets = put_map(command, "planets");
  int landed = 0;
  FOR_EACH (site, get(offer, "planets")) {
    const Planet *planet = &game->planets[tw_index(game, A_PLANET, site->key)];
    int left = (int)get_int(site->value, "infantry", 0) - landed;
    if (planet->owner == player || left <= 0 || value_count(planets) == MAX_LANDINGS) continue;
    int count = tw_count(&planet->units, is_troop) ? left : 1;
    put_int(put_map(planets, site->key), "infantry", count);
    landed += count;
  }
}

void mail_bot_produce(Value *command, const Game *game, int player, const Value *offer, Dice dice) {
  static const int wanted[] = {INFANTRY, TANK, DESTROYER, CRUISER, CARRIER, DREADNOUGHT, DOCK};
  const Member *yard = tw_bot_any(get(offer, "systems"), dice);
  Stack units = {0};
  if (yard) {
    Stack allowed = tw_stack_read(get(yard->value, "units"), NULL);
    int means = (int)get_int(offer, "goods", 0), system = tw_index(game, A_SYSTEM, yard->key);
    int room = game->players[player].fleet_limit - mail_fitness(game, system, player).ships;
    Value *exhaust = put_list(command, "exhaust");
    FOR_EACH (planet, get(offer, "planets")) {
      means += (int)planet->value->integer;
      push_text(exhaust, planet->key);
    }
    for (int tries = 0; tries < D10; tries++) {
      Stack more = units;
      more.count[wanted[dice_below(dice, COUNT_OF(wanted))]]++;
      if (tw_lacks(&allowed, &more) == NONE && tw_price(game, player, &more) <= means &&
          tw_count(&more, is_ship) <= most(room, 0) &&
          tw_count(&more, stays_in_space) <= get_int(yard->value, "capacity", 0))
        units = more;
    }
    put_text(command, "system", yard->key);
  }
  tw_put_units(command, &units);
}
