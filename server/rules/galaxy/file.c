// The campaign file.
#include "rules.h"

static const Field sector_fields[] = {
    {"id", FIELD_ID, "What orders and reports call it."},
    {"q", FIELD_INT, "Its axial column.", .min = -MAX_HEX_COORDINATE, .max = MAX_HEX_COORDINATE},
    {"r", FIELD_INT, "Its axial row.", .min = -MAX_HEX_COORDINATE, .max = MAX_HEX_COORDINATE},
    {0},
};
static const Field race_fields[] = {
    {"id", FIELD_ID, "What its key and commands call it."},
    {"capital", FIELD_ID, "The sector that it starts with."},
    IDENTITY(true),
    {0},
};
static const Field settings_fields[] = {SEALED_SETTINGS, CLOCK_SETTINGS, {0}};

const Field gx_file[] = {
    FILE_FIELDS,
    {"settings", FIELD_RECORD, "When turns are resolved.", .optional = true,
     .fields = settings_fields},
    {"sectors", FIELD_LIST, "The map.", .min = MIN_RACES, .max = MAX_SECTORS,
     .item = &(const Field){.type = FIELD_RECORD, .fields = sector_fields}},
    {"races", FIELD_LIST, "One with no talent is left for its player to create.", .min = MIN_RACES,
     .max = MAX_RACES, .item = &(const Field){.type = FIELD_RECORD, .fields = race_fields}},
    {0},
};

static const char *place(const Value *faults, const char *list, int index, const char *field) {
  return arena_format(faults->arena, "%s[%d].%s", list, index, field);
}

static bool is_taken(const Game *game, Hex hex) {
  EACH_SECTOR (other, game)
    if (game->sectors[other].hex.q == hex.q && game->sectors[other].hex.r == hex.r) return true;
  return false;
}

static void add_sector(Game *game, const Value *given, Value *faults) {
  int index = game->sector_count;
  const char *id = get_text(given, "id");
  Hex hex = {(int)get_int(given, "q", 0), (int)get_int(given, "r", 0)};
  if (gx_sector(game, id) != NONE)
    fault_add(faults, place(faults, "sectors", index, "id"), "duplicate_id",
              "Another sector is called \"%s\".", id);
  if (get(given, "q") && get(given, "r") && is_taken(game, hex))
    fault_add(faults, place(faults, "sectors", index, "q"), "same_hex",
              "Another sector lies at %d, %d.", hex.q, hex.r);
  Sector *sector = &game->sectors[game->sector_count++];
  *sector = (Sector){.hex = hex, .owner = NONE};
  text_set(sector->id, sizeof sector->id, id ? id : "");
}

static void settle_capital(Game *game, int race, const char *id, Value *faults) {
  const char *at = place(faults, "races", race, "capital");
  int capital = game->races[race].capital = gx_sector(game, id);
  if (!id) return;
  if (capital == NONE)
    fault_add(faults, at, "unknown_id", "There is no sector \"%s\".", id);
  else if (game->sectors[capital].owner != NONE)
    fault_add(faults, at, "shared_capital", "Another race starts on \"%s\".", id);
  else
    gx_hand_over(game, capital, race, 0);
}

static void add_race(Game *game, const Value *given, Value *faults) {
  int index = game->race_count;
  const char *id = get_text(given, "id"), *name = get_text(given, "name");
  const char *colour = get_text(given, "colour");
  if (gx_race(game, id) != NONE)
    fault_add(faults, place(faults, "races", index, "id"), "duplicate_id",
              "Another race is called \"%s\".", id);
  if (text_index(gx_no_race, id) != NONE)
    fault_add(faults, place(faults, "races", index, "id"), "reserved_id",
              "\"%s\" stands for a sector that no race owns.", id);
  Race *race = &game->races[game->race_count++];
  *race = (Race){.r = STARTING_R, .talent = text_index(gx_traits, get_text(given, "talent"))};
  text_set(race->id, sizeof race->id, id ? id : "");
  text_set(race->name, sizeof race->name, name ? name : race->id);
  text_set(race->colour, sizeof race->colour, colour ? colour : gx_colours[index]);
  settle_capital(game, index, get_text(given, "capital"), faults);
}

void *gx_setup(Arena *home, const Value *file, Value *faults) {
  Game *game = arena_alloc(home, sizeof *game);
  game->turn = 1;
  game->winner = NONE;
  sealed_setup(&game->sealed, get(file, "settings"));
  FOR_EACH (sector, get(file, "sectors"))
    if (game->sector_count < MAX_SECTORS) add_sector(game, sector->value, faults);
  FOR_EACH (race, get(file, "races"))
    if (game->race_count < MAX_RACES) add_race(game, race->value, faults);
  return game;
}
