// What lies before an army: where it can move, and whom it would meet. All of an alliance's armies
// in one place have the same outlook, so a hall's private layers make it once between them.
#include "rules.h"

// What fits on a phone.
enum { MAX_OPPONENTS = 12 };

typedef struct {
  const Army *army;
  bool near;
} Opponent;

// Each part is NULL until somebody wants it.
typedef struct {
  Value *moves, *enemies;
  Opponent *opponents;
  int opponent_count;
} Outlook;

// `protected` has, by zone, the armies that a truce protects; it is NULL when there is none.
static void list_moves(Value *moves, const Game *game, const Army *army, const int *protected) {
  int places[MAX_ZONES + 1], count = list_reach(game, army->at, places);
  for (int i = 0; i < count; i++) {
    const Zone *zone = zone_at(game, places[i]);
    bool attacks = zone && protected && protected[places[i]] && !in_battle(zone) &&
                   zone->owner != army->alliance;
    if (!zone || !(attacks || barred(zone, army->alliance)))
      push_text(moves, place_id(game, places[i]));
  }
}

// Those whom a move would meet, on each zone within reach that has any.
static void count_enemies(Value *enemies, const Game *game, const Army *army) {
  int places[MAX_ZONES + 1], count = list_reach(game, army->at, places), on[MAX_ZONES] = {0};
  EACH_ARMY (other, game) {
    if (other->at >= 0 && other->alliance != army->alliance) on[other->at]++;
  }
  for (int i = 0; i < count; i++)
    if (places[i] != SPACE && on[places[i]])
      put_int(enemies, place_id(game, places[i]), on[places[i]]);
}

// Those within a move come first, and then the longest waits.
static bool listed_before(Opponent a, Opponent b) {
  return a.near != b.near ? a.near : queues_before(a.army, b.army);
}

// Keeps the first few, and sorts no others.
static int find_opponents(const Game *game, const Army *army, Opponent found[MAX_OPPONENTS + 1]) {
  int count = 0;
  EACH_ARMY (other, game) {
    if (other->alliance == army->alliance || other->wish.kind == FOR_BREAK ||
        !waits_for_game(game, other) || engaged(game, other))
      continue;
    Opponent opponent = {other, other->at != SPACE && reachable(game, army->at, other->at)};
    int place = count;
    for (; place > 0 && listed_before(opponent, found[place - 1]); place--)
      found[place] = found[place - 1];
    found[place] = opponent;
    count += count < MAX_OPPONENTS;
  }
  return count;
}

static Outlook *outlook_of(const Audience *reader, const Army *army) {
  const Game *game = reader->game;
  Arena *arena = reader->layer->arena;
  size_t places = game->zone_count + 1, place = army->at == SPACE ? places - 1 : (size_t)army->at;
  if (!*reader->outlooks)
    *reader->outlooks = arena_array(arena, game->alliance_count * places, sizeof(Outlook));
  return (Outlook *)*reader->outlooks + army->alliance * places + place;
}

Value *moves_of(const Audience *reader, const Army *army) {
  const Game *game = reader->game;
  Arena *arena = reader->layer->arena;
  Outlook *outlook = outlook_of(reader, army);
  if (outlook->moves) return outlook->moves;
  outlook->moves = value_list(arena);
  list_moves(outlook->moves, game, army, game->settings.truce ? count_armies(arena, game) : NULL);
  return outlook->moves;
}

Value *enemies_of(const Audience *reader, const Army *army) {
  Outlook *outlook = outlook_of(reader, army);
  if (outlook->enemies) return outlook->enemies;
  outlook->enemies = value_map(reader->layer->arena);
  count_enemies(outlook->enemies, reader->game, army);
  return outlook->enemies;
}

Value *opponents_of(const Audience *reader, const Army *army) {
  const Game *game = reader->game;
  Value *list = value_list(reader->layer->arena);
  if (!is_free(game, army) || is_playing(game, army) || game->settings.truce) return list;
  Outlook *outlook = outlook_of(reader, army);
  if (!outlook->opponents) {
    outlook->opponents = arena_array(list->arena, MAX_OPPONENTS + 1, sizeof(Opponent));
    outlook->opponent_count = find_opponents(game, army, outlook->opponents);
  }
  for (int i = 0; i < outlook->opponent_count; i++) {
    Opponent opponent = outlook->opponents[i];
    Value *shown = push_map(list);
    int met = times_met(game, army, opponent.army);
    put_text(shown, "army", opponent.army->id);
    put_flag(shown, "near", opponent.near);
    if (met) put_int(shown, "met", met);
  }
  return list;
}
