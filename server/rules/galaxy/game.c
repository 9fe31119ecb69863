#include "game.h"

const char *const gx_traits[] = {"growth",    "combat",   "economy", "research",
                                 "espionage", "mobility", NULL};
const char *const gx_colours[] = {"#e6553f", "#3d8fe0", "#35b06f", "#e8b931", "#a56be0",
                                  "#2cc4c9", "#f08a2c", "#ea6fb1", "#9bc53d", "#6a6fe8",
                                  "#b5835a", "#c9ced9", NULL};
// These stand where a sector's owner does, so no race may have them as its id.
const char *const gx_no_race[] = {"nobody", "independent", NULL};

int gx_race(const Game *game, const char *id) {
  EACH_RACE (race, game)
    if (text_is(game->races[race].id, id)) return race;
  return NONE;
}

int gx_sector(const Game *game, const char *id) {
  if (!id) return NONE;
  EACH_SECTOR (sector, game)
    if (text_is(game->sectors[sector].id, id)) return sector;
  return NONE;
}

const char *gx_race_id(const Game *game, int race) {
  return race == NONE ? NULL : game->races[race].id;
}

const char *gx_sector_id(const Game *game, int sector) {
  return sector == NONE ? NULL : game->sectors[sector].id;
}

int gx_actor(const Step *step) {
  return gx_race(step->game, get_text(step->command, "race"));
}

Seats gx_seats(const Game *game) {
  Seats seats = {game->race_count};
  EACH_RACE (race, game) {
    seats.ids[race] = game->races[race].id;
    seats.awaited[race] = !gx_is_out(game, race);
  }
  return seats;
}

Value *gx_by_trait(Arena *arena, const int numbers[TRAITS]) {
  Value *map = value_map(arena);
  EACH_TRAIT (trait) put_int(map, gx_traits[trait], numbers[trait]);
  return map;
}

// G1 Start and victory

int gx_goal(const Game *game) {
  return (game->sector_count + 1) / 2;
}

bool gx_is_out(const Game *game, int race) {
  return game->races[race].sectors == 0;
}

bool gx_is_empty(const Sector *sector) {
  return sector->owner == NONE && !sector->militia;
}

const char *gx_holder(const Game *game, int sector) {
  const Sector *held = &game->sectors[sector];
  return held->militia ? "independent" : gx_race_id(game, held->owner);
}

void gx_hand_over(Game *game, int sector, int owner, int militia) {
  Sector *held = &game->sectors[sector];
  if (held->owner != NONE) game->races[held->owner].sectors--;
  if (owner != NONE) game->races[owner].sectors++;
  held->owner = owner;
  held->militia = militia;
  held->fortified = false;
}

// G2 The six traits

int gx_level(const Race *race, int trait) {
  return 1 + (race->talent == trait) + race->technologies[trait];
}

int gx_rate(const Race *race, int trait) {
  return gx_level(race, trait) + 1;
}

bool gx_is_seat(const Game *game, int sector) {
  int owner = game->sectors[sector].owner;
  return owner != NONE && game->races[owner].capital == sector;
}

int gx_sector_income(const Game *game, int sector) {
  const Race *owner = &game->races[game->sectors[sector].owner];
  return (1 + gx_is_seat(game, sector)) * gx_rate(owner, ECONOMY);
}

int gx_income(const Game *game, int race) {
  const Race *own = &game->races[race];
  return (own->sectors + (game->sectors[own->capital].owner == race)) * gx_rate(own, ECONOMY);
}

int gx_defence(const Game *game, int sector) {
  const Sector *held = &game->sectors[sector];
  if (held->owner == NONE) return held->militia;
  return gx_level(&game->races[held->owner], COMBAT) + gx_is_seat(game, sector) + held->fortified;
}

double gx_chance(int strength, int defence) {
  return strength > 0 ? (double)strength / (strength + defence) : 0;
}

Reach gx_reach(Arena *arena, const Game *game, int race) {
  const Race *own = &game->races[race];
  Reach reach = {arena_array(arena, own->sectors + 1, sizeof(Hex)), 0, gx_level(own, MOBILITY)};
  EACH_SECTOR (sector, game)
    if (game->sectors[sector].owner == race) reach.hexes[reach.count++] = game->sectors[sector].hex;
  return reach;
}

bool gx_within(Reach reach, Hex hex) {
  for (int i = 0; i < reach.count; i++)
    if (hex_distance(reach.hexes[i], hex) <= reach.range) return true;
  return false;
}

bool gx_reaches(Reach reach, const Game *game, int other) {
  EACH_SECTOR (sector, game)
    if (game->sectors[sector].owner == other && gx_within(reach, game->sectors[sector].hex))
      return true;
  return false;
}

Reach gx_doubled(Reach reach) {
  reach.range *= 2;
  return reach;
}

// G3 Research

int gx_level_cost(int technology) {
  return technology < MAX_TECHNOLOGY ? FIRST_LEVEL_COST << technology : 0;
}

void gx_advance(int *technology, int *points) {
  while (*technology < MAX_TECHNOLOGY && *points >= gx_level_cost(*technology))
    *points -= gx_level_cost((*technology)++);
  if (*technology == MAX_TECHNOLOGY) *points = 0;
}
