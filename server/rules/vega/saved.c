// The saved state. Things are kept under their ids.
#include "saved.h"

#include "pictures.h"
#include "season.h"

Value *save_label(const Saving *saving, const void *at) {
  const char *text = label(saving->game, *(const Label *)at);
  return *text ? value_text(saving->arena, text) : NULL;
}

bool load_label(const Saving *saving, void *at, const Value *value) {
  if (value && value->kind != VALUE_TEXT) return false;
  *(Label *)at = game_label(saving->arena, saving->game, value ? value->text : NULL);
  return true;
}

static Value *save_features(const Saving *saving, const void *at) {
  return *(const unsigned *)at ? feature_list(saving->arena, *(const unsigned *)at) : NULL;
}

static bool load_features(const Saving *saving, void *at, const Value *value) {
  (void)saving;
  if (value && value->kind != VALUE_LIST) return false;
  *(unsigned *)at = feature_set(value);
  return true;
}

// clang-format off
static const Slot alliance_slots[] = {
  SLOT(Alliance, name, LABEL),
  SLOT(Alliance, colour, LABEL),
  SLOT(Alliance, emblem, IMAGE),
  SLOT(Alliance, pp, NUMBER),
  {0}};
static const Slot planet_slots[] = {SLOT(Planet, name, LABEL), SLOT(Planet, picture, IMAGE), {0}};
#define SLOT_AS(key, owner, member, ...) \
  {key, offsetof(owner, member), sizeof(((owner *)0)->member), __VA_ARGS__}
static const Slot sheet_slots[] = {
  SLOT(Sheet, by, REFERENCE, .kind = ARMY),
  SLOT(Sheet, status, WORD, .required = true, .words = sheet_statuses),
  SLOT(Sheet, revision, NUMBER),
  SLOT(Sheet, attacker_vp, NUMBER),
  SLOT(Sheet, defender_vp, NUMBER),
  SLOT(Sheet, concedes, REFERENCE, .kind = ALLIANCE),
  SLOT(Sheet, objectives, NUMBER, .max = MAX_AMOUNT),
  SLOT(Sheet, scored, NUMBER, .max = MAX_AMOUNT),
  SLOT(Sheet, attacker_unseen, FLAG),
  SLOT(Sheet, defender_unseen, FLAG),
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
  SLOT_AS("sheet", Battle, sheets[LATEST], PART, .slots = sheet_slots),
  SLOT_AS("rival", Battle, sheets[RIVAL], PART, .slots = sheet_slots),
  SLOT(Battle, sheet_revision, NUMBER),
  SLOT(Battle, sheet_held, FLAG),
  SLOT(Battle, play_by, NUMBER, .max = MAX_AMOUNT),
  SLOT(Battle, play_by_ms, NUMBER),
  SLOT_AS("attacker_split_by", Battle, split_by[0], REFERENCE, .kind = ARMY),
  SLOT_AS("defender_split_by", Battle, split_by[1], REFERENCE, .kind = ARMY),
  {0}};
static const Slot zone_slots[] = {
  SLOT(Zone, name, LABEL),
  SLOT(Zone, brief, LABEL),
  SLOT(Zone, closed, FLAG),
  SLOT(Zone, spot, PART, .slots = spot_slots),
  SLOT(Zone, planet, REFERENCE, .required = true, .kind = PLANET),
  SLOT(Zone, features, CUSTOM, .save = save_features, .load = load_features),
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
  SLOT_AS("on_sheet", Contingent, on_sheet[LATEST], NUMBER),
  SLOT_AS("on_rival", Contingent, on_sheet[RIVAL], NUMBER),
  SLOT_AS("in_split", Contingent, on_sheet[SPLIT], NUMBER),
  SLOT(Contingent, ready, FLAG),
  {0}};
static const Slot plan_slots[] = {
  SLOT(Plan, to, REFERENCE, .kind = ZONE),
  SLOT(Plan, held, WORD, .words = hold_reasons),
  SLOT(Plan, take, FLAG),
  SLOT(Plan, occupants, NUMBER),
  {0}};
static const Slot wish_slots[] = {
  SLOT(Wish, kind, WORD, .words = wish_names),
  SLOT(Wish, opponent, REFERENCE, .kind = ARMY),
  SLOT(Wish, zone, REFERENCE, .kind = ZONE),
  SLOT(Wish, points, NUMBER, .max = MAX_POINTS),
  {0}};
static const Slot call_slots[] = {SLOT(Call, number, NUMBER), SLOT(Call, since_ms, SPAN), {0}};
static const Slot record_slots[] = {
  SLOT(Record, since_ms, SPAN),
  SLOT(Record, playing, FLAG),
  SLOT(Record, free_ms, SPAN),
  SLOT(Record, seated_ms, SPAN),
  SLOT(Record, idle_ms, SPAN),
  SLOT(Record, played_ms, SPAN),
  SLOT(Record, longest_ms, SPAN),
  SLOT(Record, games, NUMBER),
  SLOT(Record, rematches, NUMBER),
  SLOT(Record, most_meetings, NUMBER),
  SLOT(Record, met, ARRAY, ITEM(int, REFERENCE, .required = true, .kind = ARMY),
       COUNTED_BY(Record, met_count)),
  {0}};
static const Slot army_slots[] = {
  SLOT(Army, name, LABEL),
  SLOT(Army, commander, LABEL),
  SLOT(Army, alliance, REFERENCE, .required = true, .kind = ALLIANCE),
  SLOT(Army, points, NUMBER),
  SLOT(Army, at, REFERENCE, .required = true, .kind = ZONE),
  SLOT(Army, px, NUMBER),
  SLOT(Army, reveal, WORD, .required = true, .words = reveal_names),
  SLOT(Army, retired, FLAG),
  SLOT(Army, away, FLAG),
  SLOT(Army, here, FLAG),
  SLOT(Army, ready, FLAG),
  SLOT(Army, waiting, FLAG),
  SLOT(Army, skipped_by, NUMBER),
  SLOT(Army, spectator, FLAG),
  SLOT(Army, came_from, REFERENCE, .kind = ZONE),
  SLOT_AS("on_sheet", Army, on_sheet[LATEST], NUMBER),
  SLOT_AS("on_rival", Army, on_sheet[RIVAL], NUMBER),
  SLOT_AS("in_split", Army, on_sheet[SPLIT], NUMBER),
  SLOT(Army, missed_shipments, NUMBER),
  SLOT(Army, thwarted, NUMBER),
  SLOT(Army, contingent, PART, .slots = contingent_slots),
  SLOT(Army, plan, PART, .slots = plan_slots),
  SLOT(Army, wish, PART, .slots = wish_slots),
  SLOT(Army, call, PART, .slots = call_slots),
  SLOT(Army, record, PART, .slots = record_slots),
  {0}};
static const Slot round_slots[] = {
  SLOT(Round, number, NUMBER),
  SLOT(Round, opened_ms, NUMBER),
  SLOT(Round, put_off_ms, SPAN),
  SLOT(Round, turn, REFERENCE, .kind = ARMY),
  SLOT(Round, turn_since_ms, NUMBER),
  SLOT(Round, moved, FLAG),
  {0}};
static const Slot books_slots[] = {
  SLOT(Books, produced, NUMBER),
  SLOT(Books, recovered, NUMBER),
  SLOT(Books, adjusted, NUMBER),
  SLOT(Books, earned, NUMBER),
  SLOT(Books, written_off, NUMBER),
  {0}};
static const Slot game_slots[] = {
  SLOT(Game, round, PART, .slots = round_slots),
  SLOT(Game, books, PART, .slots = books_slots),
  SLOT(Game, battles_opened, NUMBER),
  SLOT(Game, keeps_records, FLAG),
  SLOT(Game, truce_ms, SPAN),
  SLOT(Game, truce_since_ms, SPAN),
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

static const char *name_thing(const void *game, int kind, int index) {
  return id_of(game, kind, index);
}

static int find_thing(const void *game, int kind, const char *id) {
  return kind == ZONE ? place_of(game, id) : index_of(game, kind, id);
}

static int count_of(const Game *game, Kind kind) {
  const int counts[KINDS] = {game->alliance_count, game->planet_count, game->zone_count,
                             game->army_count};
  return counts[kind];
}

static bool same_bytes(const void *a, size_t a_size, const void *b, size_t b_size) {
  return bytes_equal((Bytes){a, a_size}, (Bytes){b, b_size});
}

static bool same_thing(const Game *a, const Game *b, Kind kind, int index) {
  static const size_t sizes[KINDS] = {sizeof(Alliance), sizeof(Planet), sizeof(Zone), sizeof(Army)};
  return same_bytes(thing(a, kind, index), sizes[kind], thing(b, kind, index), sizes[kind]);
}

static bool same_order(const Round *a, const Round *b) {
  return same_bytes(a->order, a->count * sizeof(int), b->order, b->count * sizeof(int));
}

// Whether every index, label and link stands for the same in both, so that equal bytes save alike.
static bool same_names(const Game *a, const Game *b) {
  for (int kind = 0; kind < KINDS; kind++) {
    if (count_of(a, kind) != count_of(b, kind)) return false;
    for (int index = 0; index < count_of(a, kind); index++)
      if (!text_is(id_of(a, kind, index), id_of(b, kind, index))) return false;
  }
  return same_bytes(a->texts, a->text_size, b->texts, b->text_size) &&
         same_bytes(a->links, a->link_count * sizeof(Link), b->links, b->link_count * sizeof(Link));
}

static void save_thing(const Saving *saving, Value *all, Kind kind, int index) {
  const Game *game = saving->game;
  Value *one = put_map(all, id_of(game, kind, index));
  put_int(one, "index", index);
  slots_save(saving, slots_of[kind], thing(game, kind, index), one);
  if (kind == ZONE) put(one, "adjacent", neighbour_list(saving->arena, game, &game->zones[index]));
}

// Leaves out what has the same bytes in `twin`, if there is one: no rule says what it has changed.
static Value *save_game(Arena *arena, const Game *game, const Game *twin) {
  Saving saving = {arena, (Game *)game, name_thing, find_thing};
  Value *saved = slots_save(&saving, game_slots, game, value_map(arena));
  if (!twin || !same_bytes(&game->settings, sizeof(Settings), &twin->settings, sizeof(Settings)))
    put(saved, "settings", settings_saved(arena, game));
  if (!twin || !same_order(&game->round, &twin->round))
    put(saved, "order", order_list(arena, game));
  for (int kind = 0; kind < KINDS; kind++) {
    Value *all = put_map(saved, kind_lists[kind]);
    for (int index = 0; index < count_of(game, kind); index++)
      if (!twin || !same_thing(game, twin, kind, index)) save_thing(&saving, all, kind, index);
  }
  save_story(&saving, twin, saved);
  save_season(&saving, twin, saved);
  save_columns(arena, game, twin, saved);
  return saved;
}

Value *vega_save(Arena *arena, const void *data) {
  return save_game(arena, data, NULL);
}

Value *vega_save_apart(Arena *arena, const void *data, const void *other) {
  return save_game(arena, data, same_names(data, other) ? other : NULL);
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
  return value_count(faults) == 0 && !settings_read(home, game, settings);
}

// Books that do not balance still load: `check` reports them, and a referee can go on.
void *vega_load(Arena *home, const Value *saved) {
  Game *game = load_ids(home, saved);
  if (!game) return NULL;
  Saving saving = {home, game, name_thing, find_thing};
  for (int kind = 0; kind < KINDS; kind++) {
    FOR_EACH (one, get(saved, kind_lists[kind])) {
      void *base = thing(game, kind, index_of(game, kind, one->key));
      if (!slots_load(&saving, slots_of[kind], base, one->value)) return NULL;
    }
  }
  if (!slots_load(&saving, game_slots, game, saved) ||
      !load_borders(home, game, get(saved, "zones")) ||
      !load_order(home, game, get(saved, "order")) ||
      !load_settings(home, game, get(saved, "settings")) || !load_story(&saving, saved) ||
      !load_season(&saving, saved) || !load_columns(home, game, get(saved, "columns")) ||
      misshapen(game))
    return NULL;
  survey_planets(game);
  title_armies(home, game);
  return game;
}
