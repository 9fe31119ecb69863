// What holds after every command.
#include "rules.h"

bool misshapen(const Game *game) {
  EACH_ARMY (army, game) {
    if (army->at == STAY || army->contingent.zone < NONE) return true;
    if (army->wish.kind == TO_LEND ? army->wish.zone < 0 : army->wish.zone != NONE) return true;
  }
  EACH_ZONE (zone, game) {
    const Battle *battle = &zone->battle;
    if (zone->yield < 0 || zone->yield > MAX_YIELD || zone->next_ms < 0) return true;
    if (in_battle(zone) ? battle->attacker == NONE || battle->defender == NONE : battle->fighting)
      return true;
    if ((battle->comms_army == NONE) != (battle->comms_use == NONE)) return true;
    if (battle->sheets[LATEST].by == NONE ? battle->sheets[RIVAL].by != NONE : !in_battle(zone))
      return true;
  }
  return false;
}

static const char *check_army(const Game *game, const Army *army) {
  const Zone *zone = zone_at(game, army->at), *lent = zone_at(game, army->contingent.zone);
  if (army->px < 0) return "carries less than nothing";
  if (army->retired && (zone || lent || army->px || army->waiting || has_turn(game, army)))
    return "has retired and is still in play";
  if (army->away && (zone || lent || army->retired || army->waiting || has_turn(game, army)))
    return "is away and is still in play";
  if (army->ready && !(zone && in_battle(zone))) return "is ready for no battle";
  if (lent && (!in_battle(lent) || barred(lent, army->alliance)))
    return "has a contingent outside its alliance's battles";
  if (army->spectator && !(zone && zone->battle.fighting)) return "watches no fighting";
  if (!zone) return NULL;
  if (zone->closed) return "stands on a closed table";
  if (barred(zone, army->alliance)) return "is a third side";
  if (!in_battle(zone) && zone->owner != army->alliance) return "rests on a zone it does not hold";
  if (army->px && converts_for(zone, army->alliance)) return "has PX on its own CT";
  return in_battle(zone) && has_turn(game, army) ? "is engaged and has the turn" : NULL;
}

static const char *check_zone(const Zone *zone, Alliances fighters) {
  const Battle *battle = &zone->battle;
  if (zone->stock < 0) return "has a stock below 0";
  if (zone->owner != NONE && !zone->claimed) return "is held and was never claimed";
  if (!in_battle(zone)) return NULL;
  if (zone->owner == NONE || battle->defender != zone->owner)
    return "is not defended by its holder";
  bool both = among(fighters, battle->attacker) && among(fighters, battle->defender);
  return both && battle->attacker != battle->defender ? NULL : "lacks a side that fights";
}

// V15: produced + recovered + adjusted + earned − written off = stock + carried + PP.
static const char *check_books(Arena *arena, const Game *game) {
  const Books *books = &game->books;
  Holdings all = count_holdings(game);
  int64_t made =
      books->produced + books->recovered + books->adjusted + books->earned - books->written_off;
  int64_t held = all.stock + all.carried + all.pp;
  if (made == held) return NULL;
  return arena_format(arena, "The books do not balance: %lld PX came in and %lld are held.",
                      (long long)made, (long long)held);
}

const char *vega_check(Arena *arena, const void *data) {
  const Game *game = data;
  Alliances *fighters = arena_array(arena, game->zone_count, sizeof *fighters);
  EACH_ARMY (army, game) {
    const char *fault = check_army(game, army);
    if (fault) return arena_format(arena, "Army %s %s.", army->id, fault);
    if (army->at != SPACE && !army->spectator) fighters[army->at] |= 1U << army->alliance;
  }
  EACH_ZONE (zone, game) {
    const char *fault = check_zone(zone, fighters[zone_index(game, zone)]);
    if (fault) return arena_format(arena, "Zone %s %s.", zone->id, fault);
  }
  EACH_ALLIANCE (alliance, game) {
    if (game->alliances[alliance].pp < 0)
      return arena_format(arena, "Alliance %s has PP below 0.", alliance_id(game, alliance));
  }
  return check_books(arena, game);
}
