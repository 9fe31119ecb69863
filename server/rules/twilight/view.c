// What both variants show, and what a player may not know. web/rules/twilight/view.ts has the
// shape.
#include "ruleset.h"

static void show_contents(Value *entry, const Game *game, int index) {
  const System *system = &game->systems[index];
  if (system->name[0]) put_text(entry, "name", system->name);
  if (system->wormhole[0]) put_text(entry, "wormhole", system->wormhole);
}

static void show_system(Value *entry, const Game *game, int index) {
  const System *system = &game->systems[index];
  put_int(entry, "q", system->at.q);
  put_int(entry, "r", system->at.r);
  put_flag(entry, "face_down", system->face_down);
  put_flag(entry, "blocked", system->blocked);
  put_flag(entry, "start", system->start);
  put_flag(entry, "centre", system->centre);
  tw_put_players(entry, "activated", game, system->activated);
  int markers = 0;
  EACH_ITEM (item, game) markers += tw_floats_in(&game->items[item], index);
  if (markers && !system->face_down) put_int(entry, "markers", markers);
  EACH_PLAYER (player, game)
    if (tw_count(&system->space[player], NULL))
      tw_put_stack(put_map(value_branch(entry, "space"), game->players[player].id),
                   &system->space[player]);
}

static void show_planets(Value *layer, const Game *game, int system) {
  EACH_PLANET_IN (index, game, system) {
    const Planet *planet = &game->planets[index];
    Value *entry = put_map(value_branch(layer, "planets"), planet->id);
    put_text(entry, "name", planet->name);
    tw_put_id(entry, "system", game, A_SYSTEM, system);
    put_int(entry, "resources", planet->resources);
    put_int(entry, "influence", planet->influence);
    tw_put_id(entry, "owner", game, A_PLAYER, planet->owner);
    put_flag(entry, "exhausted", planet->exhausted);
    put_flag(entry, "station", planet->station);
    if (tw_count(&planet->units, NULL)) tw_put_stack(entry, &planet->units);
  }
}

static void show_definition(Value *entry, const Item *item) {
  put_text(entry, "name", item->name);
  put_text(entry, "kind", tw_item_kinds[item->kind]);
  if (item->value) put_int(entry, "value", item->value);
  if (item->details && item->details->kind == VALUE_MAP)
    FOR_EACH (detail, item->details) put(entry, detail->key, detail->value);
}

static void show_whereabouts(Value *entry, const Game *game, const Item *item) {
  put_text(entry, "place", tw_item_places[item->place]);
  tw_put_id(entry, "holder", game, A_PLAYER, item->holder);
  tw_put_id(entry, "system", game, A_SYSTEM, item->system);
  tw_put_id(entry, "planet", game, A_PLANET, item->planet);
  put_flag(entry, "open", item->open);
}

// Hidden items are counted first and shown by kind and by planet: in the items' own order, the
// order of the keys would tell which they are.
static void show_hidden_counts(Value *layer, const Game *game) {
  int hands[MAX_PLAYERS][ITEM_KINDS] = {0}, markers[MAX_PLANETS] = {0};
  for (const Item *item = game->items; item < game->items + game->item_count; item++) {
    if (!item->open && item->holder != NONE) hands[item->holder][item->kind]++;
    if (!item->open && item->planet != NONE) markers[item->planet]++;
  }
  EACH_PLAYER (player, game) {
    Value *entry = get(get(layer, "players"), game->players[player].id);
    for (int kind = 0; kind < ITEM_KINDS; kind++)
      if (hands[player][kind])
        put_int(value_branch(entry, "hand"), tw_item_kinds[kind], hands[player][kind]);
  }
  EACH_PLANET (planet, game)
    if (markers[planet] && !game->systems[game->planets[planet].system].face_down)
      put_int(value_branch(layer, "markers"), game->planets[planet].id, markers[planet]);
}

static void show_item(Value *layer, const Game *game, const Item *item) {
  Value *holder =
      item->holder == NONE ? NULL : get(get(layer, "players"), game->players[item->holder].id);
  if (holder && item->open && item->kind == RACE && !get(holder, "race"))
    put_text(holder, "race", item->id);
  if (!item->open && !tw_is_listed(item)) return;
  Value *entry = put_map(get(layer, "items"), item->id);
  show_definition(entry, item);
  if (item->open) show_whereabouts(entry, game, item);
  if (item->bonus) put_int(entry, "bonus", item->bonus);
  tw_put_players(entry, "gained_by", game, item->gained_by);
}

static void show_player(Value *entry, const Game *game, int index) {
  const Player *player = &game->players[index];
  put_text(entry, "name", player->name);
  put_text(entry, "colour", player->colour);
  tw_put_id(entry, "home", game, A_SYSTEM, player->home);
  put_int(entry, "goods", player->goods);
  put_int(entry, "vp", player->vp);
  put_int(entry, "counters", player->counters);
  put_int(entry, "strategy_counters", player->strategy_counters);
  put_int(entry, "fleet_limit", player->fleet_limit);
  UnitValues values[UNIT_KINDS];
  EACH_UNIT (unit) values[unit] = tw_values(game, index, unit);
  put(entry, "units", tw_values_value(entry->arena, values));
}

static void show_table(Value *layer, const Game *game) {
  put_text(layer, "variant", game->variant->name);
  put_int(layer, "round", game->round);
  put_int(layer, "goal", game->goal);
  put_flag(layer, "over", game->over);
  tw_put_id(layer, "winner", game, A_PLAYER, game->winner);
  tw_put_id(layer, "speaker", game, A_PLAYER, game->speaker);
  put_flag(layer, "reversed", game->reversed);
  put_flag(layer, "board_fixed", game->board_fixed);
  Value *seats = put_list(layer, "seats"), *modifiers = put_map(layer, "modifiers");
  EACH_PLAYER (seat, game) push_text(seats, game->players[game->seats[seat]].id);
  for (const Modifier *one = game->modifiers; one < game->modifiers + game->modifier_count; one++)
    tw_put_modifier(put_map(modifiers, arena_format(layer->arena, "%d", one->number)), game, one);
  put(layer, "units", tw_values_value(layer->arena, game->units));
  if (!put(layer, "news", game->news)) put_map(layer, "news");
}

// What `player` knows beyond the public, or with `all` everything.
static void show_secrets(Value *layer, const Game *game, int player, bool all) {
  EACH_SYSTEM (index, game) {
    const System *system = &game->systems[index];
    if (!system->face_down || !(all || system->seen_by[player])) continue;
    show_contents(value_branch(value_branch(layer, "systems"), system->id), game, index);
    show_planets(layer, game, index);
  }
  EACH_ITEM (index, game) {
    const Item *item = &game->items[index];
    if (item->open || !(all || tw_knows_item(game, player, index))) continue;
    Value *entry = value_branch(value_branch(layer, "items"), item->id);
    if (!tw_is_listed(item)) show_definition(entry, item);
    show_whereabouts(entry, game, item);
    if (item->kind != RACE || item->holder == NONE) continue;
    value_set(value_branch(value_branch(layer, "players"), game->players[item->holder].id), "race",
              value_text(layer->arena, item->id));
  }
}

void tw_show_public(Value *layer, const void *data, Moment moment) {
  const Game *game = data;
  show_table(layer, game);
  Value *players = put_map(layer, "players"), *systems = put_map(layer, "systems");
  put_map(layer, "planets");
  put_map(layer, "items");
  EACH_PLAYER (player, game) show_player(put_map(players, game->players[player].id), game, player);
  EACH_SYSTEM (system, game) {
    Value *entry = put_map(systems, game->systems[system].id);
    show_system(entry, game, system);
    if (game->systems[system].face_down) continue;
    show_contents(entry, game, system);
    show_planets(layer, game, system);
  }
  EACH_ITEM (item, game) show_item(layer, game, &game->items[item]);
  show_hidden_counts(layer, game);
  if (moment.disclosed) show_secrets(layer, game, NONE, true);
  game->variant->show_public(layer, game, moment);
}

static void show_private_area(Value *layer, const Player *player) {
  if (!player->notes && !player->messages) return;
  Value *entry = value_branch(value_branch(layer, "players"), player->id);
  put(entry, "notes", player->notes);
  put(entry, "messages", player->messages);
}

void tw_show_private(Value *layer, const void *data, Moment moment, Viewer viewer) {
  const Game *game = data;
  bool gm = viewer.role != ROLE_PLAYER;
  int own = tw_viewer(game, viewer);
  if (!gm && own == NONE) return;
  show_secrets(layer, game, own, gm);
  EACH_PLAYER (player, game)
    if (gm || player == own) show_private_area(layer, &game->players[player]);
  if (!gm && !moment.finished) {
    Value *playable = put_list(layer, "playable");
    EACH_ITEM (item, game)
      if (tw_holds_item(game, own, item) && tw_is_card(&game->items[item]))
        push_text(playable, game->items[item].id);
  }
  game->variant->show_private(layer, game, moment, viewer);
}

static bool knows_system(const Game *game, int player, int index) {
  const System *system = &game->systems[index];
  return !system->face_down || (player != NONE && system->seen_by[player]);
}

bool tw_hides(const void *data, Viewer viewer, const char *kind, const char *id) {
  const Game *game = data;
  int own = tw_viewer(game, viewer);
  if (text_is(kind, "planet"))
    return !knows_system(game, own, game->planets[tw_index(game, A_PLANET, id)].system);
  if (!text_is(kind, "item")) return false;
  int item = tw_index(game, AN_ITEM, id);
  return !tw_knows_item(game, own, item) && !tw_is_listed(&game->items[item]);
}

static void forget_system(Game *game, int index) {
  game->systems[index].name[0] = game->systems[index].wormhole[0] = '\0';
  EACH_PLANET_IN (planet, game, index) game->planets[planet].removed = true;
}

// Unknown cards leave the game, so that a preview's draw finds none; listed ones fill the deck.
static void forget_item(Game *game, int index) {
  const Item *item = &game->items[index];
  Planet *under = item->planet == NONE ? NULL : &game->planets[item->planet];
  if (under && !game->systems[under->system].face_down) under->marked = true;
  if (tw_floats_in(item, item->system) && !game->systems[item->system].face_down)
    game->systems[item->system].marked = true;
  tw_place_item(game, index, tw_is_listed(item) ? IN_DECK : OUT_OF_GAME, NONE, false);
}

void tw_forget(void *data, Viewer viewer) {
  Game *game = data;
  int own = tw_viewer(game, viewer);
  EACH_SYSTEM (system, game)
    if (!knows_system(game, own, system)) forget_system(game, system);
  EACH_ITEM (item, game)
    if (!tw_knows_item(game, own, item)) forget_item(game, item);
  EACH_PLAYER (player, game)
    if (player != own) game->players[player].notes = game->players[player].messages = NULL;
  game->variant->forget(game, own);
}
