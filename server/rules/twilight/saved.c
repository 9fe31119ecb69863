// Copying, saving and loading a game, and its invariants.
#include "ruleset.h"

Value *tw_flags_save(const Saving *saving, const void *at) {
  int bits = 0;
  for (int player = 0; player < MAX_PLAYERS; player++) bits |= ((const bool *)at)[player] << player;
  return bits ? value_int(saving->arena, bits) : NULL;
}

bool tw_flags_load(const Saving *saving, void *at, const Value *value) {
  const Game *game = saving->game;
  int64_t bits = value && value->kind == VALUE_INT ? value->integer : 0;
  if (bits < 0 || bits >> game->player_count || (value && !bits)) return false;
  for (int player = 0; player < MAX_PLAYERS; player++) ((bool *)at)[player] = bits >> player & 1;
  return true;
}

static Value *save_values(const Saving *saving, const void *at) {
  Value *values = tw_values_value(saving->arena, at);
  return value_count(values) ? values : NULL;
}

static bool load_changes(const Saving *saving, void *at, const Value *value) {
  (void)saving;
  tw_unchange_values(at);
  tw_change_values(at, value);
  return true;
}

static bool load_values(const Saving *saving, void *at, const Value *value) {
  (void)saving;
  memcpy(at, tw_base_units, sizeof tw_base_units);
  tw_change_values(at, value);
  return true;
}

#define AMOUNT NUMBER, .max = MAX_AMOUNT
#define TALLY NUMBER, .max = INT32_MAX / 2

static const Slot hex_slots[] = {SLOT(Hex, q, NUMBER, .min = -MAX_STAT, .max = MAX_STAT),
                                 SLOT(Hex, r, NUMBER, .min = -MAX_STAT, .max = MAX_STAT),
                                 {0}};

static const Slot system_slots[] = {SLOT(System, id, TEXT),
                                    SLOT(System, name, TEXT),
                                    SLOT(System, wormhole, TEXT),
                                    SLOT(System, at, PART, .slots = hex_slots),
                                    SLOT(System, face_down, FLAG),
                                    SLOT(System, blocked, FLAG),
                                    SLOT(System, start, FLAG),
                                    SLOT(System, centre, FLAG),
                                    SLOT(System, activated, CUSTOM, FLAGS_SLOT),
                                    SLOT(System, seen_by, CUSTOM, FLAGS_SLOT),
                                    SLOT(System, space, ARRAY, ITEM(Stack, CUSTOM, STACK_SLOT)),
                                    {0}};

static const Slot player_slots[] = {
    SLOT(Player, id, TEXT),
    SLOT(Player, name, TEXT),
    SLOT(Player, colour, TEXT),
    SLOT(Player, home, REFERENCE, .kind = A_SYSTEM),
    SLOT(Player, goods, AMOUNT),
    SLOT(Player, vp, AMOUNT),
    SLOT(Player, counters, AMOUNT),
    SLOT(Player, strategy_counters, AMOUNT),
    SLOT(Player, fleet_limit, AMOUNT),
    SLOT(Player, changes, CUSTOM, .save = save_values, .load = load_changes),
    SLOT(Player, notes, TREE),
    SLOT(Player, messages, TREE),
    SLOT(Player, message_count, TALLY),
    {0}};

static const Slot planet_slots[] = {
    SLOT(Planet, id, TEXT),
    SLOT(Planet, name, TEXT),
    SLOT(Planet, system, REFERENCE, .kind = A_SYSTEM, .required = true),
    SLOT(Planet, resources, NUMBER, .max = MAX_STAT),
    SLOT(Planet, influence, NUMBER, .max = MAX_STAT),
    SLOT(Planet, owner, REFERENCE, .kind = A_PLAYER),
    SLOT(Planet, exhausted, FLAG),
    SLOT(Planet, station, FLAG),
    SLOT(Planet, removed, FLAG),
    SLOT(Planet, units, CUSTOM, STACK_SLOT),
    {0}};

static const Slot item_slots[] = {
    SLOT(Item, id, TEXT),
    SLOT(Item, name, TEXT),
    SLOT(Item, kind, WORD, .words = tw_item_kinds, .required = true),
    SLOT(Item, value, NUMBER, .max = MAX_STAT),
    SLOT(Item, place, WORD, .words = tw_item_places, .required = true),
    SLOT(Item, holder, REFERENCE, .kind = A_PLAYER),
    SLOT(Item, system, REFERENCE, .kind = A_SYSTEM),
    SLOT(Item, planet, REFERENCE, .kind = A_PLANET),
    SLOT(Item, open, FLAG),
    SLOT(Item, bonus, AMOUNT),
    SLOT(Item, gained_by, CUSTOM, FLAGS_SLOT),
    SLOT(Item, seen_by, CUSTOM, FLAGS_SLOT),
    SLOT(Item, details, TREE),
    {0}};

static const Slot modifier_slots[] = {
    SLOT(Modifier, number, TALLY),
    SLOT(Modifier, player, REFERENCE, .kind = A_PLAYER, .required = true),
    SLOT(Modifier, by, NUMBER, .min = -D10, .max = D10),
    SLOT(Modifier, unit, WORD, .words = tw_unit_names),
    SLOT(Modifier, theatre, WORD, .words = tw_theatres),
    SLOT(Modifier, system, REFERENCE, .kind = A_SYSTEM),
    SLOT(Modifier, lasts, WORD, .words = tw_durations, .required = true),
    SLOT(Modifier, reason, TEXT),
    {0}};

#define ALL(member, type, its_slots, count)                                                        \
  SLOT(Game, member, ARRAY, ITEM(type, PART, .slots = (its_slots)), COUNTED_BY(Game, count))

static const Slot game_slots[] = {
    SLOT(Game, player_count, NUMBER, .min = 1, .max = MAX_PLAYERS),
    ALL(systems, System, system_slots, system_count),
    ALL(players, Player, player_slots, player_count),
    ALL(planets, Planet, planet_slots, planet_count),
    ALL(items, Item, item_slots, item_count),
    ALL(modifiers, Modifier, modifier_slots, modifier_count),
    SLOT(Game, seats, ARRAY, ITEM(int, NUMBER, .max = MAX_PLAYERS - 1)),
    SLOT(Game, round, TALLY),
    SLOT(Game, goal, NUMBER, .min = 1, .max = MAX_STAT),
    SLOT(Game, winner, REFERENCE, .kind = A_PLAYER),
    SLOT(Game, over, FLAG),
    SLOT(Game, board_fixed, FLAG),
    SLOT(Game, speaker, REFERENCE, .kind = A_PLAYER),
    SLOT(Game, reversed, FLAG),
    SLOT(Game, units, CUSTOM, .save = save_values, .load = load_values),
    SLOT(Game, rules, TREE),
    SLOT(Game, news, TREE),
    SLOT(Game, news_count, TALLY),
    SLOT(Game, modifiers_made, TALLY),
    {0}};

static const char *id_of(const void *game, int kind, int index) {
  return tw_id(game, kind, index);
}

static int index_of(const void *game, int kind, const char *id) {
  return tw_index(game, kind, id);
}

Value *tw_save(Arena *arena, const void *data) {
  const Game *game = data;
  Saving saving = {arena, (void *)game, id_of, index_of};
  Value *saved = slots_save(&saving, game_slots, game, value_map(arena));
  put_text(saved, "variant", game->variant->name);
  put(saved, "own", slots_save(&saving, game->variant->slots, game->own, NULL));
  return saved;
}

bool tw_load_variant(Arena *home, Game *game, const char *name, const Value *saved) {
  int variant = name ? text_index(tw_variant_names, name) : NONE;
  if (variant == NONE) return false;
  game->variant = tw_variants[variant];
  game->own = arena_alloc(home, game->variant->size);
  return slots_load(&(Saving){home, game, id_of, index_of}, game->variant->slots, game->own, saved);
}

static bool all_seated(const Game *game) {
  int seated = 0;
  EACH_PLAYER (seat, game) seated |= 1 << game->seats[seat];
  return seated == (1 << game->player_count) - 1;
}

void *tw_load(Arena *home, const Value *saved) {
  Game *game = arena_alloc(home, sizeof *game);
  bool whole = slots_load(&(Saving){home, game, id_of, index_of}, game_slots, game, saved) &&
               game->player_count == get_int(saved, "player_count", 0) && all_seated(game) &&
               tw_load_variant(home, game, get_text(saved, "variant"), get(saved, "own"));
  return whole ? game : NULL;
}

void *tw_copy(Arena *home, const void *data) {
  Game *game = arena_copy(home, data, sizeof *game);
  game->rules = value_copy(home, game->rules);
  game->news = value_copy(home, game->news);
  EACH_PLAYER (player, game) {
    game->players[player].notes = value_copy(home, game->players[player].notes);
    game->players[player].messages = value_copy(home, game->players[player].messages);
  }
  EACH_ITEM (item, game) game->items[item].details = value_copy(home, game->items[item].details);
  game->own = arena_copy(home, game->own, game->variant->size);
  if (game->variant->copy) game->variant->copy(home, game);
  return game;
}

static bool is_sound(const Stack *stack) {
  EACH_UNIT (unit)
    if (stack->damaged[unit] < 0 || stack->damaged[unit] > stack->count[unit] ||
        stack->count[unit] > MAX_UNITS)
      return false;
  return true;
}

const char *tw_check(Arena *arena, const void *data) {
  const Game *game = data;
  if (!all_seated(game)) return "A player has no seat.";
  EACH_SYSTEM (system, game)
    EACH_PLAYER (player, game)
      if (!is_sound(&game->systems[system].space[player]))
        return arena_format(arena, "A fleet in %s is miscounted.", game->systems[system].id);
  EACH_PLANET (planet, game)
    if (!is_sound(&game->planets[planet].units))
      return arena_format(arena, "The units on %s are miscounted.", game->planets[planet].id);
  EACH_ITEM (item, game)
    if ((game->items[item].place == IN_HAND) != (game->items[item].holder != NONE))
      return arena_format(arena, "Item %s is in two places.", game->items[item].id);
  EACH_PLAYER (index, game) {
    const Player *player = &game->players[index];
    if (player->goods < 0 || player->vp < 0 || player->counters < 0 ||
        player->strategy_counters < 0 || player->fleet_limit < 0)
      return arena_format(arena, "Player %s is in debt.", player->id);
  }
  return game->variant->check(arena, game);
}
