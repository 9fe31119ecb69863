// V10's sheets: how a side would split the spoils. It is in proportions, since the spoils are a
// secret until they are paid, and the other side has no say in it.
#include "rules.h"

static bool require_own_side(Step *step, const Table *table, const Army *author) {
  const Game *game = step->game;
  const Value *weights = get(step->command, "weights");
  FOR_EACH (named, weights) {
    const Army *army = &game->armies[index_of(game, ARMY, named->key)];
    if (army->alliance != author->alliance || !commands_in(game, army, table->zone))
      return refuse(step, "bad_shares", "%s is not among your side's commanders in this battle.",
                    army_title(game, army));
  }
  EACH_COMMANDER (army, table) {
    if (army->alliance == author->alliance && get_int(weights, army->id, 1) > 0) return true;
  }
  return refuse(step, "bad_shares", "One commander at least needs a weight above 0.");
}

// Weights that name nobody withdraw the split.
bool write_split(Step *step, const Table *table, const Army *author) {
  const Value *weights = get(step->command, "weights");
  if (!weights) return true;
  if (!require_own_side(step, table, author)) return false;
  Battle *battle = &named_zone(step, "zone")->battle;
  battle->split_by[author->alliance == battle->defender] =
      value_count(weights) ? army_index(step->game, author) : NONE;
  Value *event = tell_commander(step, "split_submitted", author);
  put_text(event, "zone", table->zone->id);
  put_int(event, "battle", battle->number);
  EACH_COMMANDER (army, table) {
    if (army->alliance != author->alliance) continue;
    write_share(table, SPLIT, army, get_int(weights, army->id, -1) + 1);
    confide(event, army->id);
  }
  return true;
}

// A split lapses once those to whom it gives anything have all left the battle.
Value *split_weights(Arena *arena, const Table *table, int side) {
  const Battle *battle = &table->zone->battle;
  if (side == NONE || battle->split_by[side == battle->defender] == NONE) return NULL;
  Value *weights = value_map(arena);
  int64_t total = 0;
  EACH_COMMANDER (army, table) {
    if (army->alliance != side) continue;
    int64_t written = written_share(table, SPLIT, army), weight = written ? written - 1 : 1;
    put_int(weights, army->id, weight);
    total += weight;
  }
  return total ? weights : NULL;
}

void forget_splits(Game *game, const Army *reader) {
  EACH_ZONE (zone, game) {
    Battle *battle = &zone->battle;
    int side = reader && commands_in(game, reader, zone) ? reader->alliance : NONE;
    if (side == NONE || side != battle->attacker) battle->split_by[0] = NONE;
    if (side == NONE || side != battle->defender) battle->split_by[1] = NONE;
  }
}
