// V16 The games that the desk suggests. No army or table is in two of them, so a referee can take
// them in any order. They follow from public facts alone.
#include <stdlib.h>

#include "rules.h"

// More than a desk can take at once; with it, the work grows only as the armies and zones do.
enum { MAX_SUGGESTIONS = 24 };
// Nobody is offered a third game against one opponent.
enum { MAX_MEETINGS = 2 };
// Among more than these, no one pair leaves another player without an opponent.
enum { FEW_SEEKERS = 8 };
enum { USUAL_WAIT_S = 30 * 60, POINTS_BANDS = 10, CONTINGENT_SHARE = 4 };

typedef struct {
  const Game *game;
  Value *list;
  Queue queue;
  const int *crowds;                   // by zone
  bool *placed, *booked;               // by army, and by zone
  int seeking[MAX_ALLIANCES], seekers; // those who are still to be paired
  const Table *tables;                 // once they are needed
} Desk;

// Costs are compared member by member.
enum { CRITERIA = 6 };
typedef struct {
  int64_t of[CRITERIA];
} Cost;

static bool cheaper(Cost a, Cost b) {
  int i = 0;
  while (i < CRITERIA - 1 && a.of[i] == b.of[i]) i++;
  return a.of[i] < b.of[i];
}

// Two thirds of the wait that the desk calls out, which leaves time to find the players.
int64_t patience_ends_ms(const Game *game, const Army *army) {
  int64_t limit_s = game->settings.wait_s ? game->settings.wait_s : USUAL_WAIT_S;
  return army->record.since_ms + limit_s * 1000 * 2 / 3;
}

int most_met_on(const Game *game, const Army *army, const Zone *zone) {
  int64_t most = 0;
  for (int i = 0; i < army->record.met_count; i++) {
    const Army *other = &game->armies[army->record.met[i]];
    if (other->alliance != army->alliance && commands_in(game, other, zone))
      most = larger(most, times_met(game, army, other));
  }
  return (int)most;
}

static bool wants_a_game(const Desk *desk, const Army *army) {
  return !desk->placed[army_index(desk->game, army)] && waits_for_game(desk->game, army) &&
         army->wish.kind != FOR_BREAK && army->wish.kind != TO_LEND;
}

static bool seeks_opponent(const Desk *desk, const Army *army) {
  return wants_a_game(desk, army) && !engaged(desk->game, army);
}

static bool asks_for(const Game *game, const Army *army, const Army *other) {
  return army->wish.opponent == army_index(game, other);
}

static void place(Desk *desk, Value *suggestion, const Army *army) {
  if (seeks_opponent(desk, army)) {
    desk->seeking[army->alliance]--;
    desk->seekers--;
  }
  desk->placed[army_index(desk->game, army)] = true;
  push_text(get(suggestion, "armies"), army->id);
}

// A makeshift is for when the wait has grown long, or at once for a player who has asked.
static Value *suggest(Desk *desk, const Army *army, Value *command, int met, bool makeshift) {
  Value *suggestion = push_map(desk->list);
  put(suggestion, "command", command);
  put_list(suggestion, "armies");
  if (met) put_int(suggestion, "met", met);
  if (makeshift && army->wish.kind != FOR_GAME)
    put_int(suggestion, "from_ms", patience_ends_ms(desk->game, army));
  place(desk, suggestion, army);
  return suggestion;
}

// ── Pairs ──

typedef struct {
  const Zone *zone;
  const Army *attacker, *defender;
  Cost cost;
} Venue;

// Allies who stand with the defender are drawn into the battle.
static bool all_want_to_defend(const Desk *desk, const Zone *zone) {
  EACH_ARMY_ON (army, desk->game, zone) {
    if (!seeks_opponent(desk, army)) return false;
  }
  return true;
}

// The less a pairing changes the map the better: where the defender stands, an empty table of its
// alliance, an unclaimed one, and last one that it would take from another.
static void consider_venue(const Desk *desk, Venue *best, Venue venue) {
  const Zone *zone = venue.zone;
  int index = zone_index(desk->game, zone);
  bool stays = venue.defender->at == index, own = zone->owner == venue.defender->alliance;
  int others = desk->crowds[index] - stays;
  if (others && !stays) return;
  venue.cost = (Cost){
      {others, !stays, own ? 0 : 1 + (zone->owner != NONE), zone->features != 0, zone->stock}};
  if (best->zone && !cheaper(venue.cost, best->cost)) return;
  if (!others || (all_want_to_defend(desk, zone) &&
                  most_met_on(desk->game, venue.attacker, zone) < MAX_MEETINGS))
    *best = venue;
}

static bool suggest_pair(Desk *desk, const Army *army, const Army *opponent) {
  const Game *game = desk->game;
  Venue venue = {0};
  EACH_ZONE (zone, game) {
    if (desk->booked[zone_index(game, zone)] || in_battle(zone) || zone->closed) continue;
    consider_venue(desk, &venue, (Venue){zone, army, opponent});
    consider_venue(desk, &venue, (Venue){zone, opponent, army});
  }
  if (!venue.zone) return false;
  desk->booked[zone_index(game, venue.zone)] = true;
  Value *command = command_new(desk->list->arena, "pair");
  put_text(command, "attacker", venue.attacker->id);
  put_text(command, "defender", venue.defender->id);
  put_text(command, "zone", venue.zone->id);
  int met =
      (int)larger(times_met(game, army, opponent), most_met_on(game, venue.attacker, venue.zone));
  Value *suggestion = suggest(desk, army, command, met, met > 0);
  place(desk, suggestion, opponent);
  EACH_ARMY_ON (ally, game, venue.zone) {
    if (ally != venue.defender) place(desk, suggestion, ally);
  }
  return true;
}

static bool may_meet(const Desk *desk, const Army *army, const Army *other, int meetings) {
  return other->alliance != army->alliance && seeks_opponent(desk, other) &&
         times_met(desk->game, army, other) < meetings;
}

// How many of the others would be left with no fresh opponent, were these two to play.
static int count_stranded(const Desk *desk, const Army *one, const Army *two) {
  const Army *rest[FEW_SEEKERS];
  int count = 0, stranded = 0;
  for (int i = 0; i < desk->queue.count && desk->seekers <= FEW_SEEKERS; i++) {
    const Army *army = desk->queue.armies[i];
    if (army != one && army != two && seeks_opponent(desk, army)) rest[count++] = army;
  }
  for (int i = 0; i < count; i++) {
    int other = 0;
    while (other < count && !may_meet(desk, rest[i], rest[other], 1)) other++;
    stranded += other == count;
  }
  return stranded;
}

// An alliance that has half of those who seek must be in every pair, or some of it are left over.
static Cost cost_of_opponent(const Desk *desk, const Army *army, const Army *other) {
  const Game *game = desk->game;
  int64_t most_points = larger(1, larger(army->points, other->points));
  return (Cost){
      {times_met(game, army, other), !asks_for(game, army, other) && !asks_for(game, other, army),
       2 * desk->seeking[other->alliance] < desk->seekers, count_stranded(desk, army, other),
       llabs(army->points - other->points) * POINTS_BANDS / most_points, other->record.since_ms}};
}

// With the best opponent whom the army has met fewer times than `meetings`.
static bool suggest_opponent(Desk *desk, const Army *army, int meetings) {
  if (!seeks_opponent(desk, army)) return false;
  const Army *best = NULL;
  Cost least = {{0}};
  for (int i = 0; i < desk->queue.count; i++) {
    const Army *other = desk->queue.armies[i];
    if (!may_meet(desk, army, other, meetings)) continue;
    Cost cost = cost_of_opponent(desk, army, other);
    if (best && !cheaper(cost, least)) continue;
    best = other;
    least = cost;
  }
  return best && suggest_pair(desk, army, best);
}

static void suggest_fresh(Desk *desk, const Army *army) {
  suggest_opponent(desk, army, 1);
}

// Two who have asked for each other get their game, however often they have met.
static void suggest_mutual(Desk *desk, const Army *army) {
  const Game *game = desk->game;
  if (army->wish.opponent == NONE) return;
  const Army *other = &game->armies[army->wish.opponent];
  if (asks_for(game, other, army) && seeks_opponent(desk, army) && seeks_opponent(desk, other))
    suggest_pair(desk, army, other);
}

// ── The odd one out ──

Value *reinforce_command(Arena *arena, const Army *army, const Zone *zone, int64_t points) {
  Value *command = army_command(arena, "reinforce", army);
  put_text(command, "zone", zone->id);
  put_int(command, "points", points);
  return command;
}

// To the battle with new faces, the fewest players and the most of its game still to come.
static void suggest_contingent(Desk *desk, const Army *army) {
  const Game *game = desk->game;
  if (!desk->tables) desk->tables = all_tables(desk->list->arena, game);
  const Zone *best = NULL;
  Cost least = {{MAX_MEETINGS}};
  EACH_ZONE (zone, game) {
    int index = zone_index(game, zone);
    if (!in_battle(zone) || barred(zone, army->alliance) || desk->booked[index]) continue;
    Cost cost = {
        {most_met_on(game, army, zone), desk->tables[index].count, -zone->battle.opened_ms}};
    if (!cheaper(cost, least)) continue;
    best = zone;
    least = cost;
  }
  if (!best) return;
  desk->booked[zone_index(game, best)] = true;
  int64_t points = larger(1, army->points / CONTINGENT_SHARE);
  suggest(desk, army, reinforce_command(desk->list->arena, army, best, points), (int)least.of[0],
          true);
}

static void suggest_makeshift(Desk *desk, const Army *army) {
  if (!suggest_opponent(desk, army, MAX_MEETINGS)) suggest_contingent(desk, army);
}

// Tries it for those who have waited longest.
static void go_through_queue(Desk *desk, void (*attempt)(Desk *, const Army *), int tries) {
  for (int i = 0; i < desk->queue.count && tries; i++) {
    if (value_count(desk->list) == MAX_SUGGESTIONS) return;
    if (!wants_a_game(desk, desk->queue.armies[i])) continue;
    attempt(desk, desk->queue.armies[i]);
    tries--;
  }
}

Value *suggest_games(Arena *arena, const Game *game) {
  if (game->settings.truce) return value_list(arena);
  Desk desk = {game,
               value_list(arena),
               waiting_queue(arena, game),
               count_armies(arena, game),
               arena_array(arena, game->army_count, sizeof(bool)),
               arena_array(arena, game->zone_count, sizeof(bool))};
  const Army **queue = desk.queue.armies;
  for (int i = 0; i < desk.queue.count; i++) {
    desk.seeking[queue[i]->alliance] += seeks_opponent(&desk, queue[i]);
    desk.seekers += seeks_opponent(&desk, queue[i]);
  }
  go_through_queue(&desk, suggest_mutual, MAX_ARMIES);
  if (in_season(game)) return desk.list; // its games come from the plans
  go_through_queue(&desk, suggest_fresh, 2 * MAX_SUGGESTIONS);
  go_through_queue(&desk, suggest_makeshift, 2 * MAX_SUGGESTIONS);
  return desk.list;
}
