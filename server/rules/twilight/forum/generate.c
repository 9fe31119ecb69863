// What a new campaign needs beside its board: homes, races with their people, decks and markers.
// The sample's decks are filled up from stock.json, for eight players and the full goal.
#include "forum.h"
#include "vega/embedded.h"

EMBED(forum_stock_json, "server/rules/twilight/forum/stock.json");

// Of a hundred neutral planets, so many have a marker. The first marker in stock is unique.
enum { MARKED = 60, PLAYERS_PER_ACTION_DECK = 2 };

typedef struct {
  Arena *arena;
  Dice dice;
  const Value *stock, *sample; // the second is the sample's items
  Value *players, *items;
} Dealer;

static Value *add_item(Dealer *dealer, const char *id, const Value *model) {
  Value *item = push_map(dealer->items);
  put_text(item, "id", id);
  FOR_EACH (field, model)
    if (!text_is(field->key, "id")) put(item, field->key, field->value);
  return item;
}

static Value *add_named(Dealer *dealer, const char *id, const char *name, int kind) {
  Value *item = add_item(dealer, id, NULL);
  put_text(item, "name", name);
  put_text(item, "kind", tw_item_kinds[kind]);
  return item;
}

static int kind_of(const Value *item) {
  return text_index(tw_item_kinds, get_text(item, "kind"));
}

// The members of a list in a random order.
static Value *shuffled(Dealer *dealer, const Value *list) {
  int count = (int)value_count(list), *order = arena_array(dealer->arena, count + 1, sizeof *order);
  tw_shuffle(order, count, dealer->dice);
  Value *mixed = value_list(dealer->arena);
  for (int i = 0; i < count; i++) push(mixed, value_at(list, order[i]));
  return mixed;
}

// A race's own items are named after it.
static void add_belongings(Dealer *dealer, const char *player, const Value *race) {
  Arena *arena = dealer->arena;
  const char *name = get_text(race, "name");
  Value *leader =
      add_named(dealer, arena_format(arena, "%s-leader", player), get_text(race, "leader"), LEADER);
  put_text(leader, "holder", player);
  Value *envoy = add_named(dealer, arena_format(arena, "%s-envoy", player),
                           get_text(race, "representative"), REPRESENTATIVE);
  put_text(envoy, "holder", player);
  put_int(envoy, "value", 2);
  int number = 0;
  FOR_EACH (model, get(dealer->stock, "for_each_race")) {
    Value *item = add_item(dealer, arena_format(arena, "%s-own%d", player, ++number), model->value);
    const char *full = arena_format(arena, "%s (%s)", get_text(item, "name"), name);
    value_set(item, "name", value_text(arena, full));
    put_text(item, "holder", player);
  }
}

static Value *starting_units(const Dealer *dealer) {
  FOR_EACH (item, dealer->sample)
    if (kind_of(item->value) == RACE) return get(item->value, "units");
  return NULL;
}

static void seat_players(Dealer *dealer, const Value *systems) {
  const Value *races = shuffled(dealer, get(dealer->stock, "races"));
  size_t seat = 0;
  FOR_EACH (system, systems) {
    if (!get(system->value, "start")) continue;
    const Value *race = value_at(races, seat);
    Value *player = value_at(dealer->players, seat++);
    const char *id = arena_format(dealer->arena, "%s-race", get_text(player, "id"));
    Value *item = add_named(dealer, id, get_text(race, "name"), RACE);
    put(item, "text", get(race, "text"));
    put(item, "changes", get(race, "changes"));
    put(item, "units", starting_units(dealer));
    put(player, "home", get(system->value, "id"));
    put_text(player, "race", id);
    put_int(player, "goods", 2);
    add_belongings(dealer, get_text(player, "id"), race);
  }
}

static void add_cards(Dealer *dealer, const Value *cards) {
  int decks = 1 + (int)value_count(dealer->players) / PLAYERS_PER_ACTION_DECK;
  FOR_EACH (card, cards) {
    int kind = kind_of(card->value);
    const char *id = get_text(card->value, "id");
    if (get(card->value, "holder") || kind == RACE || kind == MARKER ||
        kind == PRELIMINARY_OBJECTIVE)
      continue;
    add_item(dealer, id, card->value);
    for (int copy = 2; kind == ACTION_CARD && copy <= decks; copy++)
      add_item(dealer, arena_format(dealer->arena, "%s-%d", id, copy), card->value);
  }
}

// A secret one for each player, and as many preliminary ones on the table.
static void deal_objectives(Dealer *dealer) {
  const Value *preliminary = shuffled(dealer, get(dealer->stock, "preliminary"));
  const Value *cards = shuffled(dealer, dealer->items);
  size_t players = value_count(dealer->players), dealt = 0;
  FOR_EACH (card, cards)
    if (kind_of(card->value) == SECRET_OBJECTIVE && dealt < players)
      put(card->value, "holder", get(value_at(dealer->players, dealt++), "id"));
  for (size_t i = 0; i < players; i++) {
    const char *id = arena_format(dealer->arena, "preliminary%zu", i + 1);
    put_flag(add_item(dealer, id, value_at(preliminary, i)), "open", true);
  }
}

// A marker's id is its planet's, and so tells nothing of what it is or of any other.
static void hide_markers(Dealer *dealer, const Value *systems) {
  const Value *markers = get(dealer->stock, "markers");
  Value *neutral = value_list(dealer->arena);
  FOR_EACH (system, systems)
    if (!get(system->value, "start") && !get(system->value, "centre"))
      FOR_EACH (planet, get(system->value, "planets")) push(neutral, get(planet->value, "id"));
  const Value *planets = shuffled(dealer, neutral);
  size_t count = (value_count(planets) * MARKED + 99) / 100;
  size_t unique = dice_below(dealer->dice, count);
  for (size_t i = 0; i < count; i++) {
    size_t model = i == unique ? 0 : 1 + dice_below(dealer->dice, value_count(markers) - 1);
    const char *planet = value_at(planets, i)->text;
    const char *id = arena_format(dealer->arena, "marker-%s", planet);
    put_text(add_item(dealer, id, value_at(markers, model)), "planet", planet);
  }
}

// In space, one in three of the systems that hold nothing else.
static void set_markers_adrift(Dealer *dealer, const Value *systems) {
  const Value *markers = get(dealer->stock, "drifting");
  FOR_EACH (system, systems) {
    if (get(system->value, "planets") || get(system->value, "wormhole") ||
        dice_below(dealer->dice, 3))
      continue;
    const char *id = get_text(system->value, "id");
    const Value *model = value_at(markers, dice_below(dealer->dice, value_count(markers)));
    put_text(add_item(dealer, arena_format(dealer->arena, "marker-%s", id), model), "system", id);
  }
}

void forum_furnish(Value *file, const char *language, Dice dice) {
  Arena *arena = file->arena;
  Dealer dealer = {arena,
                   dice,
                   tw_built_in(arena, forum_stock_json, language),
                   get(file, "items"),
                   get(file, "players"),
                   value_list(arena)};
  value_set(file, "items", dealer.items);
  seat_players(&dealer, get(file, "systems"));
  add_cards(&dealer, dealer.sample);
  add_cards(&dealer, get(dealer.stock, "items"));
  deal_objectives(&dealer);
  hide_markers(&dealer, get(file, "systems"));
  set_markers_adrift(&dealer, get(file, "systems"));
}
