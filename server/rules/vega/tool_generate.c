// Making a campaign file from a few numbers or from another one.
#include "tools.h"
#include "vega/engine.h"

// The sample's proportions.
enum { TABLES_PER_CT = 7, TABLES_PER_SPACEPORT = 10, TABLES_PER_RECOVERY = 5, ARMY_POINTS = 1500 };

// Names that read the same in French and in English.
static const char *const stars[] = {"Vega",    "Sheliak", "Sulafat", "Aladfar", "Deneb", "Altair",
                                    "Albireo", "Eltanin", "Sadr",    "Tarazed", "Mizar", "Rigel"};
static const struct {
  const char *id, *name, *colour;
} sides[] = {{"orion", "Orion", "#e8743b"},   {"cygnus", "Cygnus", "#3d9be9"},
             {"draco", "Draco", "#2fbf8f"},   {"lyra", "Lyra", "#cc79a7"},
             {"aquila", "Aquila", "#e6c229"}, {"hydra", "Hydra", "#8f7df0"},
             {"ursa", "Ursa", "#b08968"},     {"pavo", "Pavo", "#4fd1e0"},
             {"taurus", "Taurus", "#c9485b"}, {"lupus", "Lupus", "#9aa5b1"},
             {"vela", "Vela", "#9acd32"},     {"corvus", "Corvus", "#5561c9"},
             {"fornax", "Fornax", "#ffab70"}, {"cetus", "Cetus", "#1f8a8a"},
             {"indus", "Indus", "#b94fd1"},   {"norma", "Norma", "#8a8f2a"}};

const char *alliance_colour(size_t index) {
  return sides[index % COUNT_OF(sides)].colour;
}

const Field generate_fields[] = {
    {"tables", FIELD_INT, "How many zones.", .min = 1, .max = MAX_ZONES},
    {"planets", FIELD_INT, "How many planets.", .min = 1, .max = MAX_ZONES},
    {"alliances", FIELD_INT, "How many alliances.", .min = 2, .max = COUNT_OF(sides)},
    {"armies", FIELD_INT, "How many armies in all (about one for each table).", .optional = true,
     .min = 1, .max = MAX_ARMIES},
    {"name", FIELD_TEXT, "The campaign's name.", .optional = true, .min = 1, .max = NAME_LENGTH},
    SEED(true),
    {0}};
const Field deal_fields[] = {THE_FILE, SEED(true), {0}};
const Field practice_fields[] = {
    THE_FILE,
    {"speed", FIELD_INT, "How many times faster its clock runs.", .min = 1, .max = MAX_SPEED},
    {0}};

typedef struct {
  Arena *arena;
  Dice dice;
  int tables, planets;
  Value *zones;
} Survey;

static Dice chosen_dice(const Value *input, uint64_t *seed, Dice dice) {
  *seed = get_int(input, "seed", 0);
  return get(input, "seed") ? dice_seeded(seed) : dice;
}

// From 1 to 6, and mostly between.
static int64_t draw_yield(Dice dice) {
  int64_t first = dice_below(dice, 3);
  return 1 + first + dice_below(dice, 4);
}

static Value *push_thing(Value *list, const char *id, const char *name) {
  Value *thing = push_map(list);
  put_text(thing, "id", id);
  put_text(thing, "name", name);
  return thing;
}

// The index of a planet's first zone: their sizes differ by one at most.
static int first_zone(const Survey *map, int planet) {
  return (planet * map->tables + map->planets - 1) / map->planets;
}

static const char *table_id(const Survey *map, int index) {
  return arena_format(map->arena, "%d", index + 1);
}

// Zones fill the rows of a grid. Each borders the one to its left and the one above, which makes
// the planet connected, and often the one above and to the right: no two such borders cross.
static void add_zones(const Survey *map, int planet, const char *planet_id) {
  int first = first_zone(map, planet), size = first_zone(map, planet + 1) - first, width = 1;
  while (width * width < size) width++;
  for (int i = 0; i < size; i++) {
    int index = first + i, column = i % width;
    Value *zone = push_thing(map->zones, table_id(map, index),
                             arena_format(map->arena, "Table %d", index + 1));
    put_text(zone, "planet", planet_id);
    put_int(zone, "yield", draw_yield(map->dice));
    Value *neighbours = put_list(zone, "adjacent");
    if (i >= width) push_text(neighbours, table_id(map, index - width));
    if (i >= width && column + 1 < width && dice_below(map->dice, 4) > 0)
      push_text(neighbours, table_id(map, index - width + 1));
    if (column > 0) push_text(neighbours, table_id(map, index - 1));
  }
}

static void add_planets(const Survey *map, Value *planets) {
  for (int planet = 0; planet < map->planets; planet++) {
    const char *star = stars[planet % COUNT_OF(stars)];
    int lap = planet / (int)COUNT_OF(stars);
    const char *id = arena_format(map->arena, "p%d", planet + 1);
    push_thing(planets, id, lap ? arena_format(map->arena, "%s %d", star, lap + 1) : star);
    add_zones(map, planet, id);
  }
}

// On a zone of the planet that has no installation yet, if there is one.
static void install(const Survey *map, int planet, int feature, int64_t yield) {
  int first = first_zone(map, planet % map->planets);
  int size = first_zone(map, planet % map->planets + 1) - first;
  int start = (int)dice_below(map->dice, size);
  for (int i = 0; i < size; i++) {
    Value *zone = value_at(map->zones, first + (start + i) % size);
    if (get(zone, "features")) continue;
    put(zone, "features", feature_list(map->arena, 1U << feature));
    value_set(zone, "yield", value_int(map->arena, yield));
    return;
  }
}

// Installations go round the planets in turn, and yield little: they are worth holding as they are.
static void add_installations(const Survey *map) {
  int planet = 0;
  for (int i = 0; i <= (map->tables - 1) / TABLES_PER_CT; i++)
    install(map, planet++, CT, map->tables > 1 ? 0 : 3);
  for (int i = 0; i < (map->tables + TABLES_PER_SPACEPORT / 2) / TABLES_PER_SPACEPORT; i++)
    install(map, planet++, SPACEPORT, 1);
  if (map->tables >= TABLES_PER_CT) {
    install(map, planet++, COMMS_CENTRE, 2);
    install(map, planet, WEATHER_CENTRE, 0);
  }
  FOR_EACH (zone, map->zones)
    if (!get(zone->value, "features") && dice_below(map->dice, TABLES_PER_RECOVERY - 1) == 0)
      put_int(zone->value, "recovery", 4 + 2 * dice_below(map->dice, 4));
}

static void add_forces(Value *alliances, Value *armies, int side_count, int army_count) {
  for (int side = 0; side < side_count; side++) {
    const char *id = sides[side].id, *name = sides[side].name;
    put_text(push_thing(alliances, id, name), "colour", sides[side].colour);
    for (int n = 1; n <= army_count / side_count + (side < army_count % side_count); n++) {
      Value *army = push_thing(armies, arena_format(armies->arena, "%s-%d", id, n),
                               arena_format(armies->arena, "%s %d", name, n));
      put_text(army, "commander", "");
      put_text(army, "alliance", id);
      put_int(army, "points", ARMY_POINTS);
    }
  }
}

Value *generate_map(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  uint64_t seed;
  Survey map = {arena, chosen_dice(input, &seed, dice), (int)get_int(input, "tables", 1),
                (int)get_int(input, "planets", 1)};
  if (map.planets > map.tables) {
    problem_fault(problem, "planets", "too_few_tables", "%d tables make at most as many planets.",
                  map.tables);
    return NULL;
  }
  Value *answer = value_map(arena), *file = put_map(answer, "file");
  put_text(file, "ruleset", vega_ruleset.name);
  put_text(file, "name", get(input, "name") ? get_text(input, "name") : "Vega III");
  Value *alliances = put_list(file, "alliances"), *planets = put_list(file, "planets");
  map.zones = put_list(file, "zones");
  add_planets(&map, planets);
  add_installations(&map);
  int side_count = (int)get_int(input, "alliances", 2);
  int each = map.tables > side_count ? map.tables / side_count : 1;
  add_forces(alliances, put_list(file, "armies"), side_count,
             (int)get_int(input, "armies", each * side_count));
  return answer;
}

// The same yields in another order, so the map is as rich as before. A CT or a weather centre keeps
// its own, which is part of the map's design.
Value *deal_yields(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  uint64_t seed;
  dice = chosen_dice(input, &seed, dice);
  Value *answer = value_map(arena);
  const Value *zones = get(put(answer, "file", value_copy(arena, get(input, "file"))), "zones");
  Value *yields = value_list(arena);
  FOR_EACH (zone, zones) {
    Value *yield = get(zone->value, "yield");
    bool fixed = feature_set(get(zone->value, "features")) & (1U << CT | 1U << WEATHER_CENTRE);
    if (yield && yield->kind == VALUE_INT && !fixed) push(yields, yield);
  }
  if (value_count(zones) == 0) {
    problem_fault(problem, "file.zones", "no_zones", "The file has no zones to deal yields to.");
    return NULL;
  }
  for (uint32_t left = value_count(yields); left > 1; left--) {
    Value *last = value_at(yields, left - 1), *drawn = value_at(yields, dice_below(dice, left));
    int64_t kept = last->integer;
    last->integer = drawn->integer;
    drawn->integer = kept;
  }
  return answer;
}

// A practice shows its yields on a public map, so none of them comes from the real file. The turn
// timer keeps its length in real time.
Value *practice_copy(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  State *sound = state_create(arena, get(input, "file"), 0, &(Row){0}, problem);
  if (!sound) return NULL;
  state_release(sound);
  Value *answer = value_map(arena);
  Value *file = put(answer, "file", value_copy(arena, get(input, "file")));
  FOR_EACH (zone, get(file, "zones"))
    value_set(zone->value, "yield", value_int(arena, draw_yield(dice)));
  Value *settings = value_branch(file, "settings");
  int64_t speed = get_int(input, "speed", 1), turn_s = get_int(settings, "turn_s", 0);
  value_remove(settings, "hours");
  if (get(get(settings, "season"), "deadlines")) value_remove(get(settings, "season"), "deadlines");
  // Its dates are the real event's, and it may hold the real yields.
  value_remove(file, "timetable");
  value_set(settings, "speed", value_int(arena, speed));
  value_set(settings, "turn_s", value_int(arena, smaller(turn_s * speed, MAX_PERIOD_S)));
  return answer;
}
