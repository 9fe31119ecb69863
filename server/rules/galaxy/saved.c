// Copying, saving and loading a game, and its invariants.
#include "rules.h"

enum { MAX_POINTS = FIRST_LEVEL_COST << (MAX_TECHNOLOGY - 1) };

static const Slot hex_slots[] = {
    SLOT(Hex, q, NUMBER, .min = -MAX_HEX_COORDINATE, .max = MAX_HEX_COORDINATE),
    SLOT(Hex, r, NUMBER, .min = -MAX_HEX_COORDINATE, .max = MAX_HEX_COORDINATE),
    {0},
};
static const Slot sector_slots[] = {
    SLOT(Sector, id, TEXT),         SLOT(Sector, hex, PART, .slots = hex_slots),
    SLOT(Sector, owner, REFERENCE), SLOT(Sector, militia, NUMBER, .max = MAX_LEVEL),
    SLOT(Sector, fortified, FLAG),  {0},
};
static const Slot border_slots[] = {
    SLOT(Border, open, FLAG), SLOT(Border, duty, NUMBER, .max = FULL_DUTY), {0}};
static const Slot race_slots[] = {
    SLOT(Race, id, TEXT),
    SLOT(Race, name, TEXT),
    SLOT(Race, colour, TEXT),
    SLOT(Race, capital, NUMBER, .max = MAX_SECTORS),
    SLOT(Race, talent, WORD, .words = gx_traits),
    SLOT(Race, r, NUMBER),
    SLOT(Race, technologies, ARRAY, ITEM(int, NUMBER, .max = MAX_TECHNOLOGY)),
    SLOT(Race, research, ARRAY, ITEM(int, NUMBER, .max = MAX_POINTS)),
    SLOT(Race, borders, ARRAY, ITEM(Border, PART, .slots = border_slots)),
    SLOT(Race, intelligence, ARRAY, ITEM(const Value *, TREE)),
    SLOT(Race, combat_met, ARRAY, ITEM(int, NUMBER, .max = MAX_LEVEL)),
    {0},
};
static const Slot game_slots[] = {
    SLOT(Game, turn, NUMBER, .min = 1, .max = INT32_MAX / 2),
    SLOT(Game, races, ARRAY, ITEM(Race, PART, .slots = race_slots), COUNTED_BY(Game, race_count)),
    SLOT(Game, sectors, ARRAY, ITEM(Sector, PART, .slots = sector_slots),
         COUNTED_BY(Game, sector_count)),
    SLOT(Game, winner, REFERENCE),
    SLOT(Game, sealed, PART, .slots = sealed_slots),
    {0},
};

void *gx_copy(Arena *home, const void *data) {
  const Game *game = data;
  Game *copy =
      arena_copy(home, game, offsetof(Game, sectors) + game->sector_count * sizeof(Sector));
  sealed_copy(home, &copy->sealed);
  EACH_RACE (race, game) {
    const Value **known = copy->races[race].intelligence;
    EACH_RACE (other, game) known[other] = value_copy(home, known[other]);
  }
  return copy;
}

static const char *name_race(const void *game, int kind, int race) {
  (void)kind;
  return gx_race_id(game, race);
}

static int find_race(const void *game, int kind, const char *id) {
  (void)kind;
  return gx_race(game, id);
}

Value *gx_save(Arena *arena, const void *data) {
  Saving saving = {arena, (void *)data, name_race, find_race};
  return slots_save(&saving, game_slots, data, value_map(arena));
}

static bool ids_differ(const Game *game) {
  EACH_RACE (race, game)
    if (!*game->races[race].id || gx_race(game, game->races[race].id) != race) return false;
  EACH_SECTOR (sector, game)
    if (!*game->sectors[sector].id || gx_sector(game, game->sectors[sector].id) != sector)
      return false;
  return true;
}

// Nothing is kept for a seat that has no race.
static bool seat_is_sound(const Game *game, int seat, Value *faults) {
  const Value *orders = game->sealed.orders[seat];
  if (seat >= game->race_count) {
    EACH_RACE (race, game)
      if (game->races[race].intelligence[seat]) return false;
    return !orders;
  }
  if (orders) gx_check_form(game, orders, faults);
  return !value_count(faults) && game->races[seat].capital < game->sector_count &&
         is_colour(game->races[seat].colour);
}

void *gx_load(Arena *home, const Value *saved) {
  Game *game = arena_alloc(home, sizeof *game);
  Saving saving = {home, game, name_race, find_race};
  if (!slots_load(&saving, game_slots, game, saved)) return NULL;
  if (game->race_count < MIN_RACES || !ids_differ(game)) return NULL;
  for (int seat = 0; seat < MAX_SEATS; seat++)
    if (!seat_is_sound(game, seat, value_list(home))) return NULL;
  EACH_SECTOR (sector, game)
    if (game->sectors[sector].owner != NONE) game->races[game->sectors[sector].owner].sectors++;
  return game;
}

static const char *race_fault(const Race *race, int owned) {
  if (race->r < 0) return "is in debt";
  if (race->sectors != owned) return "has miscounted its sectors";
  EACH_TRAIT (trait)
    if (race->research[trait] && race->research[trait] >= gx_level_cost(race->technologies[trait]))
      return "has points enough for another level";
  return NULL;
}

const char *gx_check(Arena *arena, const void *data) {
  const Game *game = data;
  int owned[MAX_RACES] = {0};
  EACH_SECTOR (index, game) {
    const Sector *sector = &game->sectors[index];
    if (sector->owner == NONE ? sector->fortified : sector->militia)
      return arena_format(arena, "Sector %s is defended by one who does not hold it.", sector->id);
    if (sector->owner != NONE) owned[sector->owner]++;
  }
  EACH_RACE (race, game) {
    const char *fault = race_fault(&game->races[race], owned[race]);
    if (fault) return arena_format(arena, "Race %s %s.", game->races[race].id, fault);
  }
  return NULL;
}
