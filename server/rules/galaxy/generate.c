// Fair maps. The capitals stand in a ring, each exactly as far from its two neighbours. Every race
// then gets a home of sectors that are nearer to it than to any other, as many at each distance.
#include "rules.h"

enum { LEAST_EACH = 7, USUAL_EACH = 15, MOST_EACH = 160, MAX_TRIES = 10000, LETTERS = 26 };
#define MAX_SEED (INT64_C(1) << 52)

typedef struct {
  Dice dice;
  int races, each;
  int spacing; // odd, so that the full discs around two neighbours touch
  Hex capitals[MAX_RACES];
  Hex homes[MAX_RACES][MOST_EACH];
  int grown; // the sectors in each home so far
} Map;

static Hex around(Hex centre, int radius, int place) {
  Hex offset = hex_on_ring(radius, place);
  return (Hex){centre.q + offset.q, centre.r + offset.r};
}

// The square of the distance as the crow flies.
static int apart(Hex a, Hex b) {
  int q = a.q - b.q, r = a.r - b.r;
  return q * q + q * r + r * r;
}

static Hex step_towards(const Map *map, Hex from, Hex goal) {
  int places = HEX_SIDES * map->spacing, first = (int)dice_below(map->dice, places);
  Hex best = around(from, map->spacing, first);
  for (int i = 1; i < places; i++) {
    Hex hex = around(from, map->spacing, (first + i) % places);
    if (apart(hex, goal) < apart(best, goal)) best = hex;
  }
  return best;
}

static bool evenly_spaced(const Map *map) {
  for (int a = 0; a < map->races; a++) {
    for (int b = a + 1; b < map->races; b++) {
      int distance = hex_distance(map->capitals[a], map->capitals[b]);
      bool neighbours = b == a + 1 || b - a == map->races - 1;
      if (neighbours ? distance != map->spacing : distance <= map->spacing) return false;
    }
  }
  return true;
}

static bool place_capitals(Map *map) {
  int radius = map->races * map->spacing / HEX_SIDES + (int)dice_below(map->dice, 2);
  int places = HEX_SIDES * radius, first = (int)dice_below(map->dice, places);
  for (int race = 0; race < map->races; race++) {
    int place = first + race * places / map->races + (int)dice_below(map->dice, 2);
    Hex goal = hex_on_ring(radius, place % places);
    map->capitals[race] = race ? step_towards(map, map->capitals[race - 1], goal) : goal;
    map->homes[race][0] = map->capitals[race];
  }
  map->grown = 1;
  return evenly_spaced(map);
}

static bool may_join(const Map *map, int race, Hex hex, int distance) {
  for (int other = 0; other < map->races; other++)
    if (other != race && hex_distance(map->capitals[other], hex) <= distance) return false;
  return gx_within((Reach){(Hex *)map->homes[race], map->grown, 1}, hex);
}

static int remoteness(const Map *map, Hex hex) {
  int sum = 0;
  for (int race = 0; race < map->races; race++) sum += apart(map->capitals[race], hex);
  return sum;
}

// Writes what could join a home at that distance after its end, the most central first.
static int offer(Map *map, int race, int distance) {
  Hex *offered = map->homes[race] + map->grown;
  int count = 0, room = map->each - map->grown, places = HEX_SIDES * distance;
  for (int i = 0, first = (int)dice_below(map->dice, places); i < places; i++) {
    Hex hex = around(map->capitals[race], distance, (first + i) % places);
    if (!may_join(map, race, hex, distance)) continue;
    int at = count;
    for (; at > 0 && remoteness(map, hex) < remoteness(map, offered[at - 1]); at--)
      if (at < room) offered[at] = offered[at - 1];
    if (at < room) offered[at] = hex;
    count = gx_min(count + 1, room);
  }
  return count;
}

static bool grow_homes(Map *map) {
  for (int distance = 1; map->grown < map->each; distance++) {
    int fewest = map->each;
    for (int race = 0; race < map->races; race++)
      fewest = gx_min(fewest, offer(map, race, distance));
    if (fewest == 0) return false;
    map->grown += fewest;
  }
  return true;
}

static int disc(int radius) {
  return 1 + 3 * radius * (radius + 1);
}

static bool draw_map(Map *map) {
  int radius = 1;
  while (disc(radius + 1) <= map->each) radius++;
  map->spacing = 2 * radius + 1;
  for (int tries = 0; tries < MAX_TRIES; tries++)
    if (place_capitals(map) && grow_homes(map)) return true;
  return false;
}

// The file

static int by_row(const void *first, const void *second) {
  const Hex *a = first, *b = second;
  return a->r == b->r ? a->q - b->q : a->r - b->r;
}

// A letter for the row and a number for the column, both counted from the map's corner.
static const char *sector_name(Arena *arena, Hex hex, Hex corner) {
  int row = hex.r - corner.r, column = hex.q - corner.q + 1;
  if (row < LETTERS) return arena_format(arena, "%c%d", 'A' + row, column);
  return arena_format(arena, "%c%c%d", 'A' + row / LETTERS - 1, 'A' + row % LETTERS, column);
}

static void write_map(Value *file, const Map *map) {
  Arena *arena = file->arena;
  Hex *hexes = arena_array(arena, MAX_SECTORS, sizeof(Hex)), corner = map->capitals[0];
  int count = 0;
  for (int race = 0; race < map->races; race++) {
    for (int i = 0; i < map->each; i++) {
      Hex hex = hexes[count++] = map->homes[race][i];
      corner = (Hex){gx_min(corner.q, hex.q), gx_min(corner.r, hex.r)};
    }
  }
  qsort(hexes, count, sizeof(Hex), by_row);
  Value *races = put_list(file, "races"), *sectors = put_list(file, "sectors");
  for (int index = 0; index < map->races; index++) {
    Value *race = push_map(races);
    put_text(race, "id", arena_format(arena, "race%d", index + 1));
    put_text(race, "name", arena_format(arena, "Race %d", index + 1));
    put_text(race, "capital", sector_name(arena, map->capitals[index], corner));
  }
  for (int i = 0; i < count; i++) {
    Value *sector = push_map(sectors);
    put_text(sector, "id", sector_name(arena, hexes[i], corner));
    put_int(sector, "q", hexes[i].q);
    put_int(sector, "r", hexes[i].r);
  }
}

static Value *generate(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  uint64_t seed = get_int(input, "seed", dice_below(dice, INT32_MAX));
  Value *answer = value_map(arena);
  put_int(answer, "seed", (int64_t)seed);
  Map map = {dice_seeded(&seed), (int)get_int(input, "races", MIN_RACES),
             (int)get_int(input, "sectors_each", USUAL_EACH)};
  if (!draw_map(&map)) {
    problem_fault(problem, "seed", "no_fair_map", "This seed gave no fair map. Try another.");
    return NULL;
  }
  Value *file = put_map(answer, "file");
  put_text(file, "ruleset", "galaxy");
  put_text(file, "name", get(input, "name") ? get_text(input, "name") : "Galaxy");
  write_map(file, &map);
  return answer;
}

static const Field generate_fields[] = {
    {"races", FIELD_INT, "How many.", .min = MIN_RACES, .max = MAX_RACES},
    {"sectors_each", FIELD_INT, "Sectors for each race (15).", .optional = true, .min = LEAST_EACH,
     .max = MOST_EACH},
    {"name", FIELD_TEXT, "The campaign's name.", .optional = true, .min = 1, .max = NAME_LENGTH},
    {"seed", FIELD_INT, "The same seed gives the same map.", .optional = true, .max = MAX_SEED},
    {0},
};

const Tool gx_tools[] = {
    {"generate", "Makes a campaign file with a fair map, for players to create their races on.",
     generate_fields, generate},
    {0}};
