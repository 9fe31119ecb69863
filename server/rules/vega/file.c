// The campaign file: its shape, the faults that a shape cannot tell, and the game it starts.
#include "columns.h"
#include "pictures.h"
#include "season.h"

// clang-format off
#define IDENTITY \
  {"id", FIELD_ID, "What commands call it; `space` is reserved."}, \
  {"name", FIELD_TEXT, "What screens call it.", .min = 1, .max = NAME_LENGTH}
#define LIST_OF(name, summary, most, table) {name, FIELD_LIST, summary, .min = 1, .max = (most), \
  .item = &(const Field){name, FIELD_RECORD, "One of them.", .fields = (table)}}
// clang-format on

static const Field alliance_fields[] = {
    IDENTITY,
    {"colour", FIELD_COLOUR, "As #rrggbb."},
    {"emblem", FIELD_ID, "One of `pictures`.", .optional = true},
    {0}};
static const Field planet_fields[] = {
    IDENTITY, {"picture", FIELD_ID, "Its map: one of `pictures`.", .optional = true}, {0}};
static const Field a_neighbour = {"zone", FIELD_ID, "A zone of the same planet."};
static const Field zone_fields[] = {
    IDENTITY,
    {"planet", FIELD_ID, "Its planet."},
    {"yield", FIELD_INT, "The PX that it produces each hour.", .max = MAX_YIELD},
    {"adjacent", FIELD_LIST, "Its neighbours; a border need be listed only once.", .optional = true,
     .max = MAX_ZONES, .item = &a_neighbour},
    FEATURES,
    BRIEF,
    {"recovery", FIELD_INT, "The PX on offer in each battle.", .optional = true, .max = MAX_YIELD},
    {"owner", FIELD_ID, "The alliance whose collector it has at time 0.", .optional = true},
    SPOT_FIELDS,
    {0}};
static const Field army_fields[] = {
    IDENTITY,
    {"commander", FIELD_TEXT, "Its player's name.", .max = NAME_LENGTH},
    {"alliance", FIELD_ID, "Its alliance."},
    {"points", FIELD_INT, "Its size.", .max = MAX_POINTS},
    {"at", FIELD_ID, "A zone of its alliance on which it starts (space).", .optional = true},
    {0}};
static const Field objective_fields[] = {
    {"zone", FIELD_ID, "Its zone."}, OBJECTIVE_TERMS(false), {0}};
static const Field settings_fields[] = {GAME_SETTINGS,
                                        CLOCK_SETTINGS,
                                        {"season", FIELD_RECORD,
                                         "Makes the campaign a season, played over weeks (V19).",
                                         .optional = true, .fields = season_fields},
                                        {0}};

const Field vega_file[] = {
    FILE_FIELDS,
    {"about", FIELD_TEXT, "A note for whoever reads the file.", .optional = true, .max = 2000},
    {"settings", FIELD_RECORD, "House rules.", .optional = true, .fields = settings_fields},
    LIST_OF("alliances", "The sides.", MAX_ALLIANCES, alliance_fields),
    LIST_OF("planets", "The worlds.", MAX_ZONES, planet_fields),
    LIST_OF("zones", "One for each gaming table.", MAX_ZONES, zone_fields),
    LIST_OF("armies", "One for each player.", MAX_ARMIES, army_fields),
    {"columns", FIELD_LIST, "Marks that count in the ranking beside PP.", .optional = true,
     .max = MAX_COLUMNS, .item = &a_column},
    {"objectives", FIELD_LIST, "Those that stand on the map from the start.", .optional = true,
     .max = MAX_OBJECTIVES,
     .item =
         &(const Field){"objectives", FIELD_RECORD, "One of them.", .fields = objective_fields}},
    PICTURES_FIELD,
    {0}};

const char *const kind_lists[KINDS] = {"alliances", "planets", "zones", "armies"};
const int kind_limits[KINDS] = {MAX_ALLIANCES, MAX_ZONES, MAX_ZONES, MAX_ARMIES};

// The file may be misshapen anywhere. What its shape has reported is passed over in silence.
typedef struct {
  Arena *home;
  Game *game;
  const Value *file;
  Value *faults;
  Kind kind; // the record being read
  int index;
  const Value *record;
} Reader;

static void turn_to(Reader *reader, Kind kind, int index) {
  reader->kind = kind;
  reader->index = index;
  reader->record = value_at(get(reader->file, kind_lists[kind]), index);
}

static const char *place(const Reader *reader, const char *field) {
  return arena_format(reader->faults->arena, "%s[%d].%s", kind_lists[reader->kind], reader->index,
                      field);
}

static Label read_label(const Reader *reader, const char *field) {
  return game_label(reader->home, reader->game, get_text(reader->record, field));
}

// A list that is missing or too long is one fault, and not one more for each mention of it.
static bool read_whole(const Reader *reader, Kind kind) {
  size_t count = value_count(get(reader->file, kind_lists[kind]));
  return count > 0 && count <= (size_t)kind_limits[kind];
}

static int resolve(const Reader *reader, const char *field, Kind kind, const char *id) {
  int index = index_of(reader->game, kind, id);
  if (id && index == NONE && read_whole(reader, kind))
    fault_add(reader->faults, place(reader, field), "unknown_id", "There is no %s \"%s\".",
              kind_names[kind], id);
  return index;
}

static int read_reference(const Reader *reader, const char *field, Kind kind) {
  return resolve(reader, field, kind, get_text(reader->record, field));
}

static void read_id(const Reader *reader) {
  const char *id = get_text(reader->record, "id");
  // A plan names a zone, or says "stay".
  if (text_is(id, "space") || (reader->kind == ZONE && text_is(id, "stay")))
    fault_add(reader->faults, place(reader, "id"), "reserved_id", "The id \"%s\" is reserved.", id);
  else if (index_of(reader->game, reader->kind, id) != NONE)
    fault_add(reader->faults, place(reader, "id"), "duplicate_id", "Another %s has the id \"%s\".",
              kind_names[reader->kind], id);
  else if (id)
    game_name(reader->game, reader->kind, reader->index, id);
}

static void read_alliance(const Reader *reader) {
  Alliance *alliance = &reader->game->alliances[reader->index];
  alliance->name = read_label(reader, "name");
  alliance->colour = read_label(reader, "colour");
}

static void read_planet(const Reader *reader) {
  reader->game->planets[reader->index].name = read_label(reader, "name");
}

static const char *text_of(const Value *value) {
  return value->kind == VALUE_TEXT ? value->text : NULL;
}

unsigned feature_set(const Value *list) {
  unsigned features = 0;
  for (int feature = 0; feature_names[feature]; feature++)
    if (value_has_text(list, feature_names[feature])) features |= 1U << feature;
  return features;
}

static void read_zone(const Reader *reader) {
  Zone *zone = &reader->game->zones[reader->index];
  zone->name = read_label(reader, "name");
  zone->brief = read_label(reader, "brief");
  zone->planet = read_reference(reader, "planet", PLANET);
  zone->owner = read_reference(reader, "owner", ALLIANCE);
  zone->claimed = zone->owner != NONE;
  zone->yield = get_int(reader->record, "yield", 0);
  zone->recovery = get_int(reader->record, "recovery", 0);
  zone->features = feature_set(get(reader->record, "features"));
}

static void read_army(const Reader *reader) {
  Army *army = &reader->game->armies[reader->index];
  army->name = read_label(reader, "name");
  army->commander = read_label(reader, "commander");
  army->alliance = read_reference(reader, "alliance", ALLIANCE);
  army->points = get_int(reader->record, "points", 0);
  if (text_is(get_text(reader->record, "at"), "space")) return;
  const Zone *zone = zone_at(reader->game, read_reference(reader, "at", ZONE));
  if (!zone) return;
  army->at = zone_index(reader->game, zone);
  if (army->alliance != NONE && zone->owner != army->alliance)
    fault_add(reader->faults, place(reader, "at"), "not_owned",
              "An army starts in space or on a zone that its alliance owns; \"%s\" is not one.",
              zone->id);
}

// The zone that the current one lists at `position`, or NONE after a fault.
static int read_neighbour(const Reader *reader, int position, const char *id) {
  const Zone *zones = reader->game->zones, *zone = &zones[reader->index];
  const char *field = arena_format(reader->faults->arena, "adjacent[%d]", position);
  int other = resolve(reader, field, ZONE, id);
  if (other == NONE || zone->planet == NONE || zones[other].planet == NONE) return NONE;
  if (other == reader->index)
    fault_add(reader->faults, place(reader, field), "self_adjacent",
              "A zone is not its own neighbour.");
  else if (zones[other].planet != zone->planet)
    fault_add(reader->faults, place(reader, field), "other_planet",
              "Zone \"%s\" is on another planet; a border stays within one.", id);
  else
    return other;
  return NONE;
}

static void read_borders(Reader *reader) {
  size_t listed = 0;
  FOR_EACH (item, get(reader->file, "zones")) listed += value_count(get(item->value, "adjacent"));
  Link *links = arena_array(reader->faults->arena, listed, sizeof *links);
  int count = 0;
  for (int index = 0; index < reader->game->zone_count; index++) {
    turn_to(reader, ZONE, index);
    int position = 0;
    FOR_EACH (item, get(reader->record, "adjacent")) {
      int other = read_neighbour(reader, position++, text_of(item->value));
      if (other != NONE) links[count++] = (Link){index, other};
    }
  }
  game_link(reader->home, reader->game, links, count);
}

static void read_objectives(const Reader *reader) {
  Game *game = reader->game;
  Arena *arena = reader->faults->arena;
  const Value *all = get(reader->file, "objectives");
  for (int index = 0; index < smaller(value_count(all), MAX_OBJECTIVES); index++) {
    const Value *record = value_at(all, index);
    const char *zone = get_text(record, "zone");
    Objective *objective = add_objective(reader->home, game, arena_format(arena, "%d", index + 1));
    objective->zone = index_of(game, ZONE, zone);
    objective->title = objective->filed_as =
        game_label(reader->home, game, get_text(record, "title"));
    objective->pp = get_int(record, "pp", 0);
    objective->at_ms = get_int(record, "at_ms", 0);
    if (zone && objective->zone == NONE && read_whole(reader, ZONE))
      fault_add(reader->faults, arena_format(arena, "objectives[%d].zone", index), "unknown_id",
                "There is no zone \"%s\".", zone);
  }
  sort_objectives(game);
}

void *vega_setup(Arena *home, const Value *file, Value *faults) {
  static void (*const read[KINDS])(const Reader *) = {read_alliance, read_planet, read_zone,
                                                      read_army};
  int counts[KINDS];
  for (int kind = 0; kind < KINDS; kind++)
    counts[kind] = (int)smaller(value_count(get(file, kind_lists[kind])), kind_limits[kind]);
  Game *game = game_new(home, counts);
  Reader reader = {home, game, file, faults};

  game->settings = default_settings;
  const char *fault = settings_read(home, game, get(file, "settings"));
  if (fault) fault_add(faults, "settings.losses", "bad_losses", "%s", fault);
  season_setup(home, game, get(file, "settings"), faults);
  // Each kind refers only to those before it.
  for (int kind = 0; kind < KINDS; kind++) {
    for (int index = 0; index < counts[kind]; index++) {
      turn_to(&reader, kind, index);
      read_id(&reader);
      read[kind](&reader);
    }
  }
  read_borders(&reader);
  read_objectives(&reader);
  read_pictures(game, file, faults);
  read_columns(home, game, get(file, "columns"), faults);
  if (value_count(faults)) return NULL;

  EACH_ZONE (zone, game) zone->next_ms = zone->claimed ? period_ms(game) : 0;
  survey_planets(game);
  title_armies(home, game);
  game->keeps_records = true;
  return game;
}
