// Making, copying and finding things in a Game.
#include <stdlib.h>

#include "columns.h"
#include "pictures.h"

const char *const kind_names[] = {"alliance", "planet", "zone", "army", NULL};
const char *const feature_names[] = {"ct", "spaceport", "comms", "weather", NULL};
const char *const weather_names[] = {"clear", "acid_rain", "em_storm", "solar_bombardment", NULL};
const char *const reveal_names[] = {"nobody", "alliance", "everyone", NULL};
const char *const sheet_statuses[] = {"submitted", "agreed", "disputed", NULL};
const char *const hold_reasons[] = {"occupants_changed", "illegal", "corrected", "truce", NULL};
const char *const wish_names[] = {"game", "break", "contingent", NULL};
const char *const comms_uses[] = {"reroll_reserve", "reroll_scatter", "jam_reserve", "jam_scatter",
                                  NULL};

const Battle no_battle = {
    .attacker = NONE,
    .defender = NONE,
    .weather = NONE,
    .sheltered = NONE,
    .comms_army = NONE,
    .comms_use = NONE,
    .sheets = {{.by = NONE, .concedes = NONE}, {.by = NONE, .concedes = NONE}},
    .split_by = {NONE, NONE}};
const Contingent no_contingent = {.zone = NONE};
const Plan no_plan = {.to = NONE, .held = NONE};
const Wish no_wish = {.kind = NONE, .opponent = NONE, .zone = NONE};

// A slot holds a Kind in its high bits and an index plus one below; 0 is free.
enum { KIND_SHIFT = 12, INDEX_MASK = (1 << KIND_SHIFT) - 1 };
_Static_assert((int)MAX_ARMIES < (int)INDEX_MASK, "an index must fit in a slot");

static char *id_buffer(const Game *game, Kind kind, int index) {
  switch (kind) {
  case ALLIANCE: return game->alliances[index].id;
  case PLANET: return game->planets[index].id;
  case ZONE: return game->zones[index].id;
  default: return game->armies[index].id;
  }
}

// The slot that holds the id, or the free one where it belongs.
static uint16_t *slot_for(const Game *game, Kind kind, const char *id) {
  uint32_t hash = 2166136261U + kind;
  for (const char *c = id; *c; c++) hash = (hash ^ (unsigned char)*c) * 16777619U;
  for (;; hash++) {
    uint16_t *slot = &game->slots[hash & (game->slot_count - 1)];
    if (!*slot) return slot;
    if (*slot >> KIND_SHIFT == kind && text_is(id_buffer(game, kind, (*slot & INDEX_MASK) - 1), id))
      return slot;
  }
}

static void make_slots(Arena *home, Game *game) {
  uint32_t things = game->alliance_count + game->planet_count + game->zone_count + game->army_count;
  for (game->slot_count = 16; game->slot_count < 2 * things;) game->slot_count *= 2;
  game->slots = arena_array(home, game->slot_count, sizeof *game->slots);
}

static Army blank_army(void) {
  return (Army){.at = SPACE,
                .came_from = NONE,
                .contingent = no_contingent,
                .plan = no_plan,
                .wish = no_wish};
}

Game *game_new(Arena *home, const int counts[KINDS]) {
  Game *game = arena_alloc(home, sizeof *game);
  game->alliances = arena_array(home, game->alliance_count = counts[ALLIANCE], sizeof(Alliance));
  game->planets = arena_array(home, game->planet_count = counts[PLANET], sizeof(Planet));
  game->zones = arena_array(home, game->zone_count = counts[ZONE], sizeof(Zone));
  game->armies = arena_array(home, game->army_count = counts[ARMY], sizeof(Army));
  EACH_ZONE (zone, game) *zone = (Zone){.owner = NONE, .battle = no_battle};
  EACH_ARMY (army, game) *army = blank_army();
  game->round = (Round){.order = arena_alloc(home, sizeof(int)), .turn = NONE};
  game->links = arena_alloc(home, sizeof(Link));
  game->messages = arena_alloc(home, sizeof(Message));
  game->objectives = arena_alloc(home, sizeof(Objective));
  game->matches = arena_alloc(home, 1);
  game->texts = arena_alloc(home, game->text_size = game->text_capacity = 1);
  make_slots(home, game);
  return game;
}

void *vega_copy(Arena *home, const void *original) {
  Game *game = arena_copy(home, original, sizeof(Game));
  game->alliances = arena_copy(home, game->alliances, game->alliance_count * sizeof(Alliance));
  game->planets = arena_copy(home, game->planets, game->planet_count * sizeof(Planet));
  game->zones = arena_copy(home, game->zones, game->zone_count * sizeof(Zone));
  game->armies = arena_copy(home, game->armies, game->army_count * sizeof(Army));
  game->messages = arena_copy(home, game->messages, game->message_count * sizeof(Message));
  game->objectives = arena_copy(home, game->objectives, game->objective_count * sizeof(Objective));
  game->matches = arena_copy(home, game->matches, game->match_count * sizeof(Match));
  game->round.order = arena_copy(home, game->round.order, game->round.count * sizeof(int));
  game->links = arena_copy(home, game->links, game->link_count * sizeof(Link));
  game->texts = arena_copy(home, game->texts, game->text_capacity = game->text_size);
  game->slots = arena_copy(home, game->slots, game->slot_count * sizeof *game->slots);
  return game;
}

bool game_name(Game *game, Kind kind, int index, const char *id) {
  uint16_t *slot = slot_for(game, kind, id);
  if (*slot || strlen(id) > ID_LENGTH) return false;
  text_set(id_buffer(game, kind, index), ID_SIZE, id);
  *slot = kind << KIND_SHIFT | (index + 1);
  return true;
}

// Names a thing that has just been added, in a table of ids that has room for it.
static void name_newcomer(Arena *home, Game *game, Kind kind, int index, const char *id) {
  const uint16_t *old = game->slots, *end = old + game->slot_count;
  make_slots(home, game);
  for (; old < end; old++) {
    Kind its = *old >> KIND_SHIFT;
    if (*old) *slot_for(game, its, id_buffer(game, its, (*old & INDEX_MASK) - 1)) = *old;
  }
  game_name(game, kind, index, id);
}

Army *game_add_army(Arena *home, Game *game, const char *id) {
  Army *armies = arena_array(home, game->army_count + 1, sizeof(Army));
  game->armies = memcpy(armies, game->armies, game->army_count * sizeof(Army));
  int index = game->army_count++;
  armies[index] = blank_army();
  name_newcomer(home, game, ARMY, index, id);
  return &armies[index];
}

Zone *game_add_zone(Arena *home, Game *game, const char *id) {
  Zone *zones = arena_array(home, game->zone_count + 1, sizeof(Zone));
  game->zones = memcpy(zones, game->zones, game->zone_count * sizeof(Zone));
  int index = game->zone_count++;
  zones[index] = (Zone){.planet = NONE, .owner = NONE, .battle = no_battle};
  name_newcomer(home, game, ZONE, index, id);
  return &zones[index];
}

Label game_label(Arena *home, Game *game, const char *text) {
  if (!text || !*text) return 0;
  Label start = game->text_size;
  size_t size = strlen(text) + 1;
  if (start + size > game->text_capacity) {
    game->text_capacity = 2 * (start + size);
    game->texts = memcpy(arena_alloc(home, game->text_capacity), game->texts, start);
  }
  memcpy(game->texts + start, text, size);
  game->text_size += size;
  return start;
}

static int compare_links(const void *left, const void *right) {
  const Link *a = left, *b = right;
  return a->from != b->from ? a->from - b->from : a->to - b->to;
}

void game_link(Arena *home, Game *game, const Link *links, int count) {
  Link *all = arena_array(home, 2 * count + 1, sizeof *all);
  for (int i = 0; i < count; i++) {
    all[2 * i] = links[i];
    all[2 * i + 1] = (Link){links[i].to, links[i].from};
  }
  qsort(all, 2 * count, sizeof *all, compare_links);
  EACH_ZONE (zone, game) zone->first_link = zone->link_count = 0;
  int kept = 0;
  for (int i = 0; i < 2 * count; i++) {
    if (kept && compare_links(&all[i], &all[kept - 1]) == 0) continue;
    Zone *zone = &game->zones[all[i].from];
    if (zone->link_count++ == 0) zone->first_link = kept;
    all[kept++] = all[i];
  }
  game->links = all;
  game->link_count = kept;
}

// V15: a closed table does not count towards a whole planet, and its centres serve nobody.
void survey_planets(Game *game) {
  bool seen[MAX_ZONES] = {false};
  for (Planet *planet = game->planets; planet < game->planets + game->planet_count; planet++) {
    planet->holder = NONE;
    planet->has_weather = false;
    planet->comms_holders = planet->weather_holders = 0;
  }
  EACH_ZONE (zone, game) {
    Planet *planet = &game->planets[zone->planet];
    planet->has_weather |= has_feature(zone, WEATHER_CENTRE);
    if (zone->closed) continue;
    planet->holder = !seen[zone->planet] || planet->holder == zone->owner ? zone->owner : NONE;
    seen[zone->planet] = true;
    if (zone->owner == NONE) continue;
    if (has_feature(zone, COMMS_CENTRE)) planet->comms_holders |= 1U << zone->owner;
    if (has_feature(zone, WEATHER_CENTRE)) planet->weather_holders |= 1U << zone->owner;
  }
}

int index_of(const Game *game, Kind kind, const char *id) {
  return id ? (*slot_for(game, kind, id) & INDEX_MASK) - 1 : NONE;
}

int place_of(const Game *game, const char *id) {
  int zone = index_of(game, ZONE, id);
  if (zone != NONE) return zone;
  if (text_is(id, "space")) return SPACE;
  return text_is(id, "stay") ? STAY : NONE;
}

const char *id_of(const Game *game, Kind kind, int index) {
  if (index >= 0) return id_buffer(game, kind, index);
  if (index == NONE) return NULL;
  return index == SPACE ? "space" : "stay";
}

const char *place_name(const Game *game, int place) {
  return place < 0 ? "space" : label(game, game->zones[place].name);
}

const Army *army_of(const Game *game, Viewer viewer) {
  int army = viewer.role == ROLE_PLAYER ? index_of(game, ARMY, viewer.id) : NONE;
  return army == NONE ? NULL : &game->armies[army];
}

bool adjacent(const Game *game, const Zone *zone, int other) {
  EACH_LINK (link, game, zone) {
    if (link->to == other) return true;
  }
  return false;
}

bool vega_exists(const void *game, const char *kind, const char *id) {
  if (text_is(kind, IMAGE_KIND)) return shows_picture(game, id);
  if (text_is(kind, "column")) return find_column(game, id);
  int known = text_index(kind_names, kind);
  return known != NONE && index_of(game, known, id) != NONE;
}

Value *vega_players(Arena *arena, const void *data) {
  const Game *game = data;
  Value *players = value_list(arena);
  EACH_ARMY (army, game) push_text(players, army->id);
  return players;
}
