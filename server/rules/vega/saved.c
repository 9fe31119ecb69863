// The saved state. One table for each struct drives both saving and loading. Things are kept under
// their ids and what is blank is left out, so that a command's patch holds only what it changed.
#include <stddef.h>

#include "rules.h"

typedef enum { NUMBER, FLAG, TEXT, WORD, REFERENCE, FEATURES, PART } SlotType;

typedef struct Slot Slot;
struct Slot {
  const char *key; // NULL ends a table
  size_t offset;
  SlotType type;
  bool required;            // a WORD or a REFERENCE that is never NONE
  Kind kind;                // of a REFERENCE
  const char *const *words; // of a WORD
  const Slot *slots;        // of a PART
};

// clang-format off
#define SLOT(owner, member, ...) {#member, offsetof(owner, member), __VA_ARGS__}
static const Slot alliance_slots[] = {
  SLOT(Alliance, name, TEXT),
  SLOT(Alliance, colour, TEXT),
  SLOT(Alliance, pp, NUMBER),
  {0}};
static const Slot planet_slots[] = {SLOT(Planet, name, TEXT), {0}};
static const Slot sheet_slots[] = {
  SLOT(Sheet, by, REFERENCE, .kind = ARMY),
  SLOT(Sheet, status, WORD, .required = true, .words = sheet_statuses),
  SLOT(Sheet, attacker_vp, NUMBER),
  SLOT(Sheet, defender_vp, NUMBER),
  {0}};
static const Slot battle_slots[] = {
  SLOT(Battle, number, NUMBER),
  SLOT(Battle, attacker, REFERENCE, .kind = ALLIANCE),
  SLOT(Battle, defender, REFERENCE, .kind = ALLIANCE),
  SLOT(Battle, opened_ms, NUMBER),
  SLOT(Battle, begun_ms, NUMBER),
  SLOT(Battle, fighting, FLAG),
  SLOT(Battle, too_late, FLAG),
  SLOT(Battle, weather, WORD, .words = weather_names),
  SLOT(Battle, sheltered, REFERENCE, .kind = ALLIANCE),
  SLOT(Battle, comms_army, REFERENCE, .kind = ARMY),
  SLOT(Battle, comms_use, WORD, .words = comms_uses),
  SLOT(Battle, sheet, PART, .slots = sheet_slots),
  {0}};
static const Slot zone_slots[] = {
  SLOT(Zone, name, TEXT),
  SLOT(Zone, planet, REFERENCE, .required = true, .kind = PLANET),
  SLOT(Zone, features, FEATURES),
  SLOT(Zone, yield, NUMBER),
  SLOT(Zone, recovery, NUMBER),
  SLOT(Zone, claimed, FLAG),
  SLOT(Zone, owner, REFERENCE, .kind = ALLIANCE),
  SLOT(Zone, stock, NUMBER),
  SLOT(Zone, next_ms, NUMBER),
  SLOT(Zone, forecast, WORD, .required = true, .words = weather_names),
  SLOT(Zone, battle, PART, .slots = battle_slots),
  {0}};
static const Slot contingent_slots[] = {
  SLOT(Contingent, zone, REFERENCE, .kind = ZONE),
  SLOT(Contingent, points, NUMBER),
  SLOT(Contingent, on_sheet, NUMBER),
  {0}};
static const Slot plan_slots[] = {
  SLOT(Plan, to, REFERENCE, .kind = ZONE),
  SLOT(Plan, held, WORD, .words = hold_reasons),
  SLOT(Plan, take, FLAG),
  SLOT(Plan, occupants, NUMBER),
  {0}};
static const Slot army_slots[] = {
  SLOT(Army, name, TEXT),
  SLOT(Army, commander, TEXT),
  SLOT(Army, alliance, REFERENCE, .required = true, .kind = ALLIANCE),
  SLOT(Army, points, NUMBER),
  SLOT(Army, at, REFERENCE, .required = true, .kind = ZONE),
  SLOT(Army, px, NUMBER),
  SLOT(Army, reveal, WORD, .required = true, .words = reveal_names),
  SLOT(Army, retired, FLAG),
  SLOT(Army, waiting, FLAG),
  SLOT(Army, skipped_by, NUMBER),
  SLOT(Army, spectator, FLAG),
  SLOT(Army, came_from, REFERENCE, .kind = ZONE),
  SLOT(Army, on_sheet, NUMBER),
  SLOT(Army, contingent, PART, .slots = contingent_slots),
  SLOT(Army, plan, PART, .slots = plan_slots),
  {0}};
static const Slot round_slots[] = {
  SLOT(Round, number, NUMBER),
  SLOT(Round, opened_ms, NUMBER),
  SLOT(Round, turn, REFERENCE, .kind = ARMY),
  SLOT(Round, turn_since_ms, NUMBER),
  SLOT(Round, moved, FLAG),
  {0}};
static const Slot books_slots[] = {
  SLOT(Books, produced, NUMBER),
  SLOT(Books, recovered, NUMBER),
  SLOT(Books, adjusted, NUMBER),
  SLOT(Books, written_off, NUMBER),
  {0}};
static const Slot game_slots[] = {
  SLOT(Game, round, PART, .slots = round_slots),
  SLOT(Game, books, PART, .slots = books_slots),
  SLOT(Game, battles_opened, NUMBER),
  {0}};
// clang-format on
static const Slot *const slots_of[KINDS] = {alliance_slots, planet_slots, zone_slots, army_slots};

static void *thing(const Game *game, Kind kind, int index) {
  switch (kind) {
  case ALLIANCE: return &game->alliances[index];
  case PLANET: return &game->planets[index];
  case ZONE: return &game->zones[index];
  default: return &game->armies[index];
  }
}

static Value *save_slots(Arena *arena, const Game *game, const Slot *slots, const char *base,
                         Value *map);

static Value *text_or_nothing(Arena *arena, const char *text) {
  return text && *text ? value_text(arena, text) : NULL;
}

// NULL for what is blank: 0, false, NONE, or the first word where there must be one.
static Value *save_slot(Arena *arena, const Game *game, const Slot *slot, const void *at) {
  switch (slot->type) {
  case NUMBER: return *(const int64_t *)at ? value_int(arena, *(const int64_t *)at) : NULL;
  case FLAG: return *(const bool *)at ? value_bool(arena, true) : NULL;
  case TEXT: return text_or_nothing(arena, label(game, *(const Label *)at));
  case WORD:
    if (slot->required && *(const int *)at == 0) return NULL;
    return text_or_nothing(arena, word_for(slot->words, *(const int *)at));
  case REFERENCE: return text_or_nothing(arena, id_of(game, slot->kind, *(const int *)at));
  case FEATURES: return *(const unsigned *)at ? feature_list(arena, *(const unsigned *)at) : NULL;
  default: return save_slots(arena, game, slot->slots, at, NULL);
  }
}

// Adds to `map`, which is made when first needed if it is NULL.
static Value *save_slots(Arena *arena, const Game *game, const Slot *slots, const char *base,
                         Value *map) {
  for (const Slot *slot = slots; slot->key; slot++) {
    Value *value = save_slot(arena, game, slot, base + slot->offset);
    if (value && !map) map = value_map(arena);
    if (value) put(map, slot->key, value);
  }
  return map;
}

Value *vega_save(Arena *arena, const void *data) {
  const Game *game = data;
  const int counts[KINDS] = {game->alliance_count, game->planet_count, game->zone_count,
                             game->army_count};
  Value *saved = save_slots(arena, game, game_slots, data, value_map(arena));
  put(saved, "settings", settings_value(arena, &game->settings));
  put(saved, "order", order_list(arena, game));
  for (int kind = 0; kind < KINDS; kind++) {
    Value *all = put_map(saved, kind_lists[kind]);
    for (int index = 0; index < counts[kind]; index++) {
      Value *one = put_map(all, id_of(game, kind, index));
      put_int(one, "index", index);
      save_slots(arena, game, slots_of[kind], thing(game, kind, index), one);
      if (kind == ZONE) put(one, "adjacent", neighbour_list(arena, game, &game->zones[index]));
    }
  }
  return saved;
}

static bool load_slots(Arena *home, Game *game, const Slot *slots, char *base, const Value *map);

static bool load_index(const Game *game, const Slot *slot, const char *text, int *index) {
  if (!text)
    *index = slot->type == WORD && slot->required ? 0 : NONE;
  else if (slot->type == WORD)
    *index = text_index(slot->words, text);
  else
    *index = slot->kind == ZONE ? place_of(game, text) : index_of(game, slot->kind, text);
  return *index != NONE || (!text && !slot->required);
}

static bool load_slot(Arena *home, Game *game, const Slot *slot, void *at, const Value *value) {
  static const ValueKind kinds[] = {VALUE_INT,  VALUE_BOOL, VALUE_TEXT, VALUE_TEXT,
                                    VALUE_TEXT, VALUE_LIST, VALUE_MAP};
  static const int64_t largest = INT64_C(1) << 53;
  if (value && value->kind != kinds[slot->type]) return false;
  switch (slot->type) {
  case NUMBER:
    *(int64_t *)at = value ? value->integer : 0;
    return !value || (value->integer > -largest && value->integer < largest);
  case FLAG: *(bool *)at = value && value->boolean; return true;
  case TEXT: *(Label *)at = game_label(home, game, value ? value->text : NULL); return true;
  case FEATURES: *(unsigned *)at = feature_set(value); return true;
  case PART: return load_slots(home, game, slot->slots, at, value);
  default: return load_index(game, slot, value ? value->text : NULL, at);
  }
}

static bool load_slots(Arena *home, Game *game, const Slot *slots, char *base, const Value *map) {
  for (const Slot *slot = slots; slot->key; slot++)
    if (!load_slot(home, game, slot, base + slot->offset, get(map, slot->key))) return false;
  return true;
}

// A game with every id in its place, and nothing else yet.
static Game *load_ids(Arena *home, const Value *saved) {
  int counts[KINDS];
  for (int kind = 0; kind < KINDS; kind++) {
    const Value *all = get(saved, kind_lists[kind]);
    counts[kind] = (int)value_count(all);
    if (counts[kind] == 0 || counts[kind] > kind_limits[kind] || all->kind != VALUE_MAP)
      return NULL;
  }
  Game *game = game_new(home, counts);
  for (int kind = 0; kind < KINDS; kind++) {
    FOR_EACH (one, get(saved, kind_lists[kind])) {
      int64_t index = get_int(one->value, "index", NONE);
      if (index < 0 || index >= counts[kind] || *id_of(game, kind, (int)index) || !*one->key ||
          !game_name(game, kind, (int)index, one->key))
        return NULL;
    }
  }
  return game;
}

static int listed(const Game *game, Kind kind, const Value *item) {
  return item->kind == VALUE_TEXT ? index_of(game, kind, item->text) : NONE;
}

static bool load_borders(Arena *home, Game *game, const Value *zones) {
  size_t total = 0;
  FOR_EACH (one, zones) total += value_count(get(one->value, "adjacent"));
  Link *links = arena_array(home, total, sizeof *links);
  int count = 0;
  FOR_EACH (one, zones) {
    int from = index_of(game, ZONE, one->key);
    FOR_EACH (item, get(one->value, "adjacent")) {
      int to = listed(game, ZONE, item->value);
      if (to == NONE) return false;
      if (from < to) links[count++] = (Link){from, to};
    }
  }
  game_link(home, game, links, count);
  return true;
}

static bool load_order(Arena *home, Game *game, const Value *order) {
  game->round.order = arena_array(home, value_count(order) + 1, sizeof(int));
  FOR_EACH (item, order) {
    int army = listed(game, ARMY, item->value);
    if (army == NONE) return false;
    game->round.order[game->round.count++] = army;
  }
  return true;
}

static bool load_settings(Arena *home, Game *game, const Value *settings) {
  static const Field fields[] = {GAME_SETTINGS, {0}};
  Value *faults = value_list(home);
  if (!settings) return false;
  fields_check(fields, settings, "", (Lookup){0}, faults);
  game->settings = default_settings;
  return value_count(faults) == 0 && !settings_read(&game->settings, settings);
}

// Books that do not balance still load: `check` reports them, and a referee can go on.
void *vega_load(Arena *home, const Value *saved) {
  Game *game = load_ids(home, saved);
  if (!game) return NULL;
  for (int kind = 0; kind < KINDS; kind++) {
    FOR_EACH (one, get(saved, kind_lists[kind])) {
      void *base = thing(game, kind, index_of(game, kind, one->key));
      if (!load_slots(home, game, slots_of[kind], base, one->value)) return NULL;
    }
  }
  if (!load_slots(home, game, game_slots, (char *)game, saved) ||
      !load_borders(home, game, get(saved, "zones")) ||
      !load_order(home, game, get(saved, "order")) ||
      !load_settings(home, game, get(saved, "settings")) || misshapen(game))
    return NULL;
  survey_planets(game);
  return game;
}
