// F2 What the view offers for activations: the targets, and the ships that can reach each.
#include "forum.h"

static bool mercenary_reaches(const Game *game, int player, int from, int distance) {
  Party mercenaries = forum_party(game, player, MERCENARY, from, NONE);
  for (int i = 0; i < mercenaries.count; i++)
    if (forum_mercenary_move(game, mercenaries.items[i], from) >= distance) return true;
  return false;
}

void forum_drop_slow_ships(Stack *units, const Game *game, int player, int from, int distance) {
  EACH_UNIT (unit)
    if (is_ship(unit) && units->count[unit] && forum_ship_move(game, player, unit, from) < distance)
      units->count[unit] = units->damaged[unit] = 0;
}

// Adds to the entries of `targets`. Each lies `beyond` moves further than its system.
static void offer_ships(Value *targets, const Game *game, int player, int from, int beyond) {
  int distances[MAX_SYSTEMS];
  tw_distances(game, from, NONE, distances);
  FOR_EACH (target, targets) {
    int distance = distances[tw_index(game, A_SYSTEM, target->key)] + beyond;
    Stack ships = tw_only(&game->systems[from].space[player], is_ship);
    forum_drop_slow_ships(&ships, game, player, from, distance);
    if (tw_count(&ships, NULL) || mercenary_reaches(game, player, from, distance))
      put(target->value, game->systems[from].id, tw_units_value(targets->arena, ships.count));
  }
}

static void offer_sources(Value *targets, const Game *game, int player, int beyond) {
  EACH_SYSTEM (from, game)
    if (!game->systems[from].activated[player] && forum_ships(game, from, player))
      offer_ships(targets, game, player, from, beyond);
}

bool forum_offer_activate(Value *entry, const Game *game, int player) {
  Value *systems = put_map(entry, "systems");
  EACH_SYSTEM (system, game)
    if (forum_can_activate(game, player, system)) put_map(systems, game->systems[system].id);
  offer_sources(systems, game, player, 0);
  put_int(entry, "fleet_limit", forum_fleet_limit(game, NONE, player));
  return true;
}

bool forum_offer_transfer(Value *entry, const Game *game, int player) {
  Value *systems = put_list(entry, "systems");
  EACH_SYSTEM (system, game)
    if (forum_can_activate(game, player, system)) push_text(systems, game->systems[system].id);
  return true;
}

bool forum_offer_jump(Value *entry, const Game *game, int player) {
  Value *mouths = put_map(entry, "sources");
  FOR_EACH (id, get(entry, "systems")) put_map(mouths, id->value->text);
  offer_sources(mouths, game, player, 1);
  return true;
}

bool forum_offer_losses(Value *entry, const Game *game, int player) {
  (void)game, (void)player;
  Value *order = put_list(entry, "order");
  for (int loss = 0; loss < LOSSES; loss++) push_text(order, tw_loss_names[loss]);
  put(entry, "cargo", tw_kinds_value(entry->arena, is_cargo));
  return true;
}
