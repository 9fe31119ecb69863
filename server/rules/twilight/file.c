// The campaign file.
#include "forum/variant.h"
#include "mail/variant.h"
#include "ruleset.h"

enum { MAX_PLANETS_IN_SYSTEM = 6 };

#define RECORDS(its_fields)                                                                        \
  .item = &(const Field) {                                                                         \
    .type = FIELD_RECORD, .fields = (its_fields)                                                   \
  }
#define AMOUNT(name, summary) {name, FIELD_INT, summary, .optional = true, .max = MAX_STAT}

static const Field planet_fields[] = {
    {"id", FIELD_ID, "Its id."},
    {"name", FIELD_TEXT, "Its name.", .min = 1, .max = NAME_LENGTH},
    PLANET_FIELDS,
    UNITS_FIELD("units", "Its owner's units, or neutral ones.", .optional = true),
    {0}};

static const Field system_fields[] = {
    {"id", FIELD_ID, "Its id, which is seen even while it is face down."},
    COORDINATE("q", .optional = false),
    COORDINATE("r", .optional = false),
    SYSTEM_FIELDS,
    {"planets", FIELD_LIST, "Its planets.", true, .max = MAX_PLANETS_IN_SYSTEM,
     RECORDS(planet_fields)},
    {"space", FIELD_MAP, "Each player's fleet.", true, .max = MAX_PLAYERS,
     RECORDS(tw_units_fields)},
    {0}};

static const Field player_fields[] = {
    {"id", FIELD_ID, "Their id."},
    {"name", FIELD_TEXT, "Their name.", .min = 1, .max = NAME_LENGTH},
    {"colour", FIELD_COLOUR, "As #rrggbb.", true},
    {"home", FIELD_ID, "Their home system, where the variant does not deal one.", true},
    {"race", FIELD_ID, "Their race, likewise.", true},
    UNITS_FIELD("units", "What they start with at home; by default, their race's.",
                .optional = true),
    {"changes", FIELD_RECORD, "Their own unit values.", true, .fields = tw_changes_fields},
    AMOUNT("goods", "Trade goods (0)."),
    AMOUNT("vp", "VP (0)."),
    {0}};

static const Field item_fields[] = {
    {"id", FIELD_ID, "Its id."},
    ITEM_FIELDS,
    {"holder", FIELD_ID, "The player who starts with it.", true},
    {"planet", FIELD_ID, "The planet that it lies on.", true},
    {"system", FIELD_ID, "Or, for a marker, the system in whose space it lies.", true},
    {"open", FIELD_BOOL, "It starts face up.", true},
    {0}};

static const Field settings_fields[] = {
    {"goal", FIELD_INT, "The VP that win (10 by mail, 14 on a forum).", true, .min = 1,
     .max = MAX_STAT},
    AMOUNT("counters", "Each player's command counters at the start (3)."),
    AMOUNT("strategy_counters", "Each player's strategy counters at the start (2)."),
    AMOUNT("fleet_limit", "Each player's fleet limit at the start (3)."),
    CLOCK_SETTINGS,
    {0}};

const Field tw_file[] = {
    FILE_FIELDS,
    {"variant", FIELD_CHOICE, "How it is played.", .choices = tw_variant_names},
    {"settings", FIELD_RECORD, "The settings.", true, .fields = settings_fields},
    {"units", FIELD_RECORD, "Unit values other than T1's.", true, .fields = tw_changes_fields},
    {"players", FIELD_LIST, "The players, clockwise.", .min = 2, .max = MAX_PLAYERS,
     RECORDS(player_fields)},
    {"systems", FIELD_LIST, "The board.", .max = MAX_SYSTEMS, RECORDS(system_fields)},
    {"items", FIELD_LIST, "Races, technologies, cards and objectives.", true, .max = MAX_ITEMS,
     RECORDS(item_fields)},
    {"mail", FIELD_RECORD, "For that variant.", true, .fields = tw_mail_fields},
    {"forum", FIELD_RECORD, "For that variant.", true, .fields = tw_forum_fields},
    {0}};

System *tw_new_system(Game *game, const char *id) {
  System *system = &game->systems[game->system_count++];
  *system = (System){0};
  text_set(system->id, sizeof system->id, id);
  return system;
}

Planet *tw_new_planet(Game *game, const char *id) {
  Planet *planet = &game->planets[game->planet_count++];
  *planet = (Planet){.owner = NONE};
  text_set(planet->id, sizeof planet->id, id);
  return planet;
}

Item *tw_new_item(Game *game, const char *id) {
  Item *item = &game->items[game->item_count++];
  *item = (Item){.holder = NONE, .system = NONE, .planet = NONE};
  text_set(item->id, sizeof item->id, id);
  return item;
}

static void read_text(char *buffer, size_t size, const Value *record, const char *key) {
  if (get(record, key)) text_set(buffer, size, get_text(record, key));
}

void tw_read_system(System *system, const Value *record) {
  read_text(system->name, sizeof system->name, record, "name");
  read_text(system->wormhole, sizeof system->wormhole, record, "wormhole");
  system->at.q = (int)get_int(record, "q", system->at.q);
  system->at.r = (int)get_int(record, "r", system->at.r);
  system->face_down = get_bool(record, "face_down", system->face_down);
  system->blocked = get_bool(record, "blocked", system->blocked);
  system->start = get_bool(record, "start", system->start);
  system->centre = get_bool(record, "centre", system->centre);
}

void tw_read_planet(const Game *game, Planet *planet, const Value *record) {
  read_text(planet->name, sizeof planet->name, record, "name");
  planet->resources = (int)get_int(record, "resources", planet->resources);
  planet->influence = (int)get_int(record, "influence", planet->influence);
  if (get(record, "owner")) planet->owner = tw_index(game, A_PLAYER, get_text(record, "owner"));
  planet->exhausted = get_bool(record, "exhausted", planet->exhausted);
  planet->station = get_bool(record, "station", planet->station);
}

void tw_read_item(Arena *home, Item *item, const Value *record) {
  static const char *const details[] = {"text", "traits", "units", "changes", "options"};
  read_text(item->name, sizeof item->name, record, "name");
  item->kind = text_index(tw_item_kinds, get_text(record, "kind"));
  item->value = (int)get_int(record, "value", tw_is_objective(item));
  item->details = value_map(home);
  for (size_t i = 0; i < COUNT_OF(details); i++)
    put(item->details, details[i], value_copy(home, get(record, details[i])));
  if (!value_count(item->details)) item->details = NULL;
}

void tw_read_rules(Arena *home, Game *game, const Value *record) {
  for (const Field *field = game->variant->set_rules->fields; field->name; field++) {
    if (!get(record, field->name)) continue;
    if (!game->rules || game->rules->kind != VALUE_MAP) game->rules = value_map(home);
    value_set(game->rules, field->name, value_copy(home, get(record, field->name)));
  }
}

// A record of the file, for its faults.
typedef struct {
  Game *game;
  const Value *record;
  const char *place;
  Value *faults;
} Reading;

static Reading entry_of(Reading outer, const char *key, const Value *list, size_t index) {
  outer.record = value_at(list, index);
  outer.place = arena_format(outer.faults->arena, "%s%s%s[%zu]", outer.place,
                             *outer.place ? "." : "", key, index);
  return outer;
}

static void fault(Reading at, const char *field, const char *code, const char *detail) {
  fault_add(at.faults, arena_format(at.faults->arena, "%s.%s", at.place, field), code, "%s",
            detail);
}

static const char *fresh_id(Reading at, int kind) {
  const char *id = get_text(at.record, "id");
  if (tw_index(at.game, kind, id) != NONE) fault(at, "id", "duplicate_id", "This id is taken.");
  return id;
}

static int reference(Reading at, const char *field, int kind) {
  const char *id = get_text(at.record, field);
  int index = tw_index(at.game, kind, id);
  if (id && index == NONE && !text_is(id, "nobody"))
    fault(at, field, "unknown_id", "Nothing of that kind has this id.");
  return index;
}

static Stack read_units(Reading at, const char *field, const Value *units, bool (*fits)(int unit)) {
  Stack stack = tw_stack_read(units, NULL);
  if (tw_count(&stack, fits) < tw_count(&stack, NULL))
    fault(at, field, "wrong_place", "A planet holds troops, PDS and docks; space holds no dock.");
  return stack;
}

static void read_planet(Reading at, int system) {
  if (at.game->planet_count == MAX_PLANETS) {
    fault(at, "id", "bad_count", "The board has too many planets.");
    return;
  }
  Planet *planet = tw_new_planet(at.game, fresh_id(at, A_PLANET));
  tw_read_planet(at.game, planet, at.record);
  planet->system = system;
  planet->owner = reference(at, "owner", A_PLAYER);
  planet->units = read_units(at, "units", get(at.record, "units"), stands_on_planet);
}

static void read_system(Reading at) {
  Game *game = at.game;
  System *system = tw_new_system(game, fresh_id(at, A_SYSTEM));
  tw_read_system(system, at.record);
  for (const System *other = game->systems; other < system; other++)
    if (hex_distance(other->at, system->at) == 0)
      fault(at, "q", "hex_taken", "Another system lies there.");
  const Value *planets = get(at.record, "planets");
  for (size_t i = 0; i < value_count(planets); i++)
    read_planet(entry_of(at, "planets", planets, i), game->system_count - 1);
  FOR_EACH (fleet, get(at.record, "space")) {
    int player = tw_index(game, A_PLAYER, fleet->key);
    if (player == NONE)
      fault(at, "space", "unknown_id", "A fleet belongs to no player.");
    else
      system->space[player] = read_units(at, "space", fleet->value, stays_in_space);
  }
}

void tw_read_board(Game *game, const Value *systems, Value *faults) {
  for (size_t i = 0; i < value_count(systems); i++)
    read_system(entry_of((Reading){game, NULL, "", faults}, "systems", systems, i));
}

static void read_player(Reading at, const Value *settings) {
  static const char *const colours[MAX_PLAYERS] = {"#e5484d", "#3e8ef7", "#f5c518", "#30a46c",
                                                   "#a66bf2", "#f2802e", "#2ec4c4", "#e667b0"};
  const char *id = fresh_id(at, A_PLAYER), *colour = get_text(at.record, "colour");
  int index = at.game->player_count++;
  Player *player = &at.game->players[index];
  *player = (Player){.home = NONE,
                     .goods = (int)get_int(at.record, "goods", 0),
                     .vp = (int)get_int(at.record, "vp", 0),
                     .counters = (int)get_int(settings, "counters", 3),
                     .strategy_counters = (int)get_int(settings, "strategy_counters", 2),
                     .fleet_limit = (int)get_int(settings, "fleet_limit", 3)};
  at.game->seats[index] = index;
  if (text_is(id, "gm") || text_is(id, "nobody") || text_is(id, "lazax"))
    fault(at, "id", "reserved_id", "No player can be called \"gm\", \"nobody\" or \"lazax\".");
  text_set(player->id, sizeof player->id, id);
  text_set(player->colour, sizeof player->colour, colour ? colour : colours[index]);
  read_text(player->name, sizeof player->name, at.record, "name");
  tw_unchange_values(player->changes);
}

static void read_item(Reading at, Arena *home) {
  Game *game = at.game;
  Item *item = tw_new_item(game, fresh_id(at, AN_ITEM));
  tw_read_item(home, item, at.record);
  int index = game->item_count - 1, holder = reference(at, "holder", A_PLAYER);
  int planet = reference(at, "planet", A_PLANET), system = reference(at, "system", A_SYSTEM);
  if (system != NONE && (holder != NONE || planet != NONE || item->kind != MARKER))
    fault(at, "system", "wrong_place", "Only a marker lies in space, and then nowhere else.");
  bool open = get_bool(at.record, "open", holder != NONE && !tw_is_secret(item));
  if (holder != NONE && item->kind == TECHNOLOGY) {
    item->gained_by[holder] = true;
    tw_apply_item(game, holder, index);
  } else if (holder != NONE || planet != NONE || system != NONE || open) {
    tw_place_item(game, index, holder == NONE ? ON_TABLE : IN_HAND, holder, open);
    item->planet = planet;
    item->system = system;
  }
}

static void establish_player(Reading at, int player) {
  Game *game = at.game;
  int race = reference(at, "race", AN_ITEM), home = reference(at, "home", A_SYSTEM);
  const Value *units = get(at.record, "units");
  if (race != NONE && (game->items[race].kind != RACE || game->items[race].place != IN_DECK)) {
    fault(at, "race", "bad_race", "It must be a race that nobody else has.");
  } else if (race != NONE) {
    tw_place_item(game, race, IN_HAND, player, true);
    tw_apply_item(game, player, race);
    if (!units) units = get(game->items[race].details, "units");
  }
  tw_change_values(game->players[player].changes, get(at.record, "changes"));
  if (home == NONE) return;
  EACH_PLAYER (other, game)
    if (game->players[other].home == home)
      fault(at, "home", "duplicate_id", "That is another player's home.");
  Stack stack = tw_stack_read(units, NULL);
  tw_settle_home(game, player, home, &stack);
}

// A misshapen file is read no further: what follows counts on its shape.
void *tw_setup(Arena *home, const Value *file, Value *faults) {
  Game *game = arena_alloc(home, sizeof *game);
  if (faults->count) return game;
  const Value *settings = get(file, "settings"), *players = get(file, "players");
  const Value *items = get(file, "items");
  Reading top = {game, file, "", faults};
  game->winner = game->speaker = NONE;
  game->goal = (int)get_int(settings, "goal", 10);
  tw_load_variant(home, game, get_text(file, "variant"), NULL);
  tw_read_rules(home, game, get(file, game->variant->name));
  tw_restore_values(game);
  tw_change_values(game->units, get(file, "units"));
  for (size_t i = 0; i < value_count(players); i++)
    read_player(entry_of(top, "players", players, i), settings);
  tw_read_board(game, get(file, "systems"), faults);
  for (size_t i = 0; i < value_count(items); i++) read_item(entry_of(top, "items", items, i), home);
  EACH_PLAYER (player, game) establish_player(entry_of(top, "players", players, player), player);
  if (!value_count(faults)) game->variant->setup(game, home, file, faults);
  return game;
}
