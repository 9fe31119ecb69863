// What the forum variant shows. web/rules/twilight/forum/view.ts has the shape.
#include "forum.h"

static void put_ids(Value *map, const char *key, const Game *game, int kind, const int *indexes,
                    int count) {
  Value *list = put_list(map, key);
  for (int i = 0; i < count; i++)
    if (indexes[i] != NONE) push_text(list, tw_id(game, kind, indexes[i]));
}

Value *forum_list(Value *map, const char *key) {
  return get(map, key) ? get(map, key) : put_list(map, key);
}

static void show_strategies(Value *shown, const Game *game) {
  const Forum *forum = forum_of(game);
  Value *strategies = put_map(shown, "strategies");
  EACH_STRATEGY (strategy) {
    Value *entry = put_map(strategies, forum_strategies[strategy - 1]);
    tw_put_id(entry, "holder", game, A_PLAYER, forum->holders[strategy]);
    if (forum->bonus[strategy]) put_int(entry, "bonus", forum->bonus[strategy]);
  }
  int order[MAX_PLAYERS];
  int count = (forum->phase == PICKING ? forum_picking_order : forum_initiative)(game, order);
  put_ids(shown, "order", game, A_PLAYER, order, count);
  if (forum->closed[0] != NONE) put_ids(shown, "closed", game, A_SYSTEM, forum->closed, MAX_CLOSED);
  tw_put_id(shown, "readiness", game, A_SYSTEM, forum->readiness);
  tw_put_id(shown, "guild_head", game, A_PLAYER, forum->guild_head);
  if (forum->bill != NONE && game->items[forum->bill].open)
    put_text(shown, "bill", game->items[forum->bill].id);
}

static void show_race(Value *shown, const Game *game, int player) {
  const Race *race = &forum_of(game)->races[player];
  const char *id = game->players[player].id;
  if (race->dead) push_text(forum_list(shown, "dead"), id);
  if (race->silenced) push_text(forum_list(shown, "silenced"), id);
  if (race->invasion.system == NONE) return;
  Value *entry = put_map(value_branch(shown, "invasions"), id);
  Stack fleet = forum_lazax_fleet(game->players[player].vp, game->round);
  tw_put_id(entry, "system", game, A_SYSTEM, race->invasion.system);
  tw_put_id(entry, "planet", game, A_PLANET, race->invasion.planet);
  put(entry, "fleet", tw_units_value(entry->arena, fleet.count));
}

static void show_constants(Value *shown) {
  Value *bonuses = put_map(shown, "bonuses"), *kinds = put_map(shown, "kinds");
  put_int(bonuses, "readiness", READINESS_BONUS);
  put_int(bonuses, "lazax", LAZAX_BONUS);
  put(kinds, "ships", tw_kinds_value(shown->arena, is_ship));
  put(kinds, "cargo", tw_kinds_value(shown->arena, is_cargo));
  put(kinds, "troops", tw_kinds_value(shown->arena, is_troop));
  put(kinds, "space", tw_kinds_value(shown->arena, fights_in_space));
  put(kinds, "ground", tw_kinds_value(shown->arena, fights_on_ground));
  put(kinds, "bombers", tw_kinds_value(shown->arena, can_bombard));
}

static void show_rules(Value *rules, const Game *game) {
  put_bool(rules, "early_wishes", forum_wishes_early(game));
  put_int(rules, forum_annex.price.setting, forum_price(game, &forum_annex));
  put_int(rules, forum_steal.price.setting, forum_price(game, &forum_steal));
}

void forum_show_public(Value *layer, const Game *game, Moment moment) {
  (void)moment;
  const Forum *forum = forum_of(game);
  sealed_show_public(layer, &forum->sealed);
  Value *shown = put_map(layer, "forum"), *treaties = put_list(shown, "treaties");
  put_text(shown, "phase", forum_phases[forum->phase]);
  show_rules(put_map(layer, "rules"), game);
  show_constants(shown);
  show_strategies(shown, game);
  for (const Treaty *one = forum->treaties; one < forum->treaties + forum->treaty_count; one++) {
    Value *entry = push_map(treaties);
    put_ids(entry, "players", game, A_PLAYER, one->players, 2);
    put_ids(entry, "agreements", game, AN_ITEM, one->agreements, 2);
  }
  EACH_PLAYER (player, game) show_race(shown, game, player);
  EACH_ITEM (item, game)
    if (forum->captors[item] != NONE)
      tw_put_id(value_branch(shown, "prisoners"), game->items[item].id, game, A_PLAYER,
                forum->captors[item]);
  EACH_ITEM (item, game)
    if (forum->aboard[item] != NONE && game->items[item].system != NONE)
      put_text(value_branch(shown, "aboard"), game->items[item].id,
               tw_unit_names[forum->aboard[item]]);
  EACH_PLANET (planet, game)
    if (forum->idle[planet]) push_text(forum_list(shown, "idle"), game->planets[planet].id);
  int order[MAX_PLAYERS];
  if (forum->phase == FINAL && !game->over)
    put_ids(shown, "claimants", game, A_PLAYER, order, forum_claimants(game, order));
  if (forum->done) put_int(put_map(shown, "paused"), "done", forum->done);
}

static bool is_choosable(const Game *game, int player, const Choice *choice, int index) {
  if (choice->kind == A_PLANET &&
      (game->planets[index].removed || !forum_in_sight(game, player, index)))
    return false;
  return choice->may(game, player, index);
}

// False if the order needs a choice that there is none for.
static bool offer_choices(Value *entry, const Game *game, int player, const Deed *deed) {
  const int counts[] = {game->player_count, game->system_count, game->planet_count,
                        game->item_count};
  for (const Choice *choice = deed->choices; choice < deed->choices + COUNT_OF(deed->choices);
       choice++) {
    if (!choice->offered_as) continue;
    Value *ids = put_list(entry, choice->offered_as);
    for (int index = 0; index < counts[choice->kind]; index++)
      if (is_choosable(game, player, choice, index))
        push_text(ids, tw_id(game, choice->kind, index));
    if (!value_count(ids) && forum_needs(deed, choice->field)) return false;
  }
  return true;
}

Value *forum_legal(Arena *arena, const Game *game, int player) {
  Value *legal = value_map(arena);
  if (!forum_seats(game).awaited[player]) return legal;
  for (const Deed *const *each = forum_deeds; *each; each++) {
    const Deed *deed = *each;
    if (!forum_in_phase(game, deed) ||
        (deed->strategy && !holds_strategy(game, player, deed->strategy)))
      continue;
    Value *entry = value_map(arena);
    put_flag(entry, "once", deed->once);
    put_flag(entry, "spends_strategy", deed->spends_strategy);
    if (offer_choices(entry, game, player, deed) &&
        (!deed->price.setting || forum_offer_price(entry, game, player, deed)) &&
        (!deed->offer || deed->offer(entry, game, player)))
      put(legal, deed->name, entry);
  }
  return legal;
}

static void show_desk(Value *layer, const Game *game) {
  Value *legal = put_map(layer, "legal_of"), *shown = put_map(layer, "forum");
  EACH_PLAYER (player, game)
    put(legal, game->players[player].id, forum_legal(layer->arena, game, player));
  if (forum_rulings(game, NULL)) forum_rulings(game, put_list(shown, "rulings"));
  int discards = 0;
  EACH_ITEM (item, game) discards += game->items[item].place == DISCARDED;
  put_int(shown, "discards", discards);
  if (forum_of(game)->phase != MOVEMENT) return;
  Queued queue[MAX_PLAYERS * MAX_ORDERS];
  Value *list = put_list(shown, "queue");
  for (int i = forum_of(game)->done, count = forum_queue(game, queue); i < count; i++) {
    Value *entry = push_map(list);
    tw_put_id(entry, "player", game, A_PLAYER, queue[i].player);
    put_int(entry, "order", queue[i].index);
  }
}

// The Lazax against the fleet that now lies at their target.
static void show_invasion_odds(Value *layer, const Game *game, int player) {
  int system = forum_of(game)->races[player].invasion.system;
  if (system == NONE) return;
  Stack ships = forum_lazax_fleet(game->players[player].vp, game->round);
  Side lazax = forum_lazax(game, &ships, IN_SPACE, system), own = forum_fleet(game, system, player);
  put(put_map(layer, "forum"), "lazax_battle", forum_matchup(layer->arena, &lazax, &own));
}

void forum_show_private(Value *layer, const Game *game, Moment moment, Viewer viewer) {
  Seats seats = forum_seats(game);
  sealed_show_private(layer, &forum_of(game)->sealed, &seats, viewer);
  if (moment.finished) return;
  EACH_PLAYER (player, game)
    if (forum_of(game)->wishes[player] &&
        (viewer.role != ROLE_PLAYER || tw_viewer(game, viewer) == player))
      put(value_branch(layer, "wishes"), game->players[player].id,
          value_copy(layer->arena, get(value_at(forum_of(game)->wishes[player], 0), "strategies")));
  if (viewer.role != ROLE_PLAYER) {
    show_desk(layer, game);
    return;
  }
  put(layer, "legal", forum_legal(layer->arena, game, tw_viewer(game, viewer)));
  show_invasion_odds(layer, game, tw_viewer(game, viewer));
}
