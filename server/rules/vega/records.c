// V16 Each player's games and waits. Only a game ends a wait, so the time spent in a battle that is
// then refused or cancelled counts as idle.
#include <stdlib.h>

#include "rules.h"

// Campaign time less the truces, in which nobody is meant to find a game. A season has no hall,
// and so counts games but no time.
static int64_t hall_ms(const Game *game, int64_t now_ms) {
  if (in_season(game)) return 0;
  return (game->settings.truce ? game->truce_since_ms : now_ms) - game->truce_ms;
}

void note_truce(Step *step) {
  Game *game = step->game;
  if (!game->settings.truce) game->truce_ms += step->now_ms - game->truce_since_ms;
  game->truce_since_ms = game->settings.truce ? step->now_ms : 0;
}

static void add_wait(Record *record, int64_t until_ms) {
  int64_t wait_ms = larger(0, until_ms - record->free_ms);
  record->idle_ms += wait_ms;
  record->longest_ms = larger(record->longest_ms, wait_ms);
}

void start_wait(Step *step, Army *army) {
  const Game *game = step->game;
  if (!game->keeps_records) return;
  army->record.since_ms = step->now_ms;
  army->record.free_ms = army->record.seated_ms = hall_ms(game, step->now_ms);
}

void end_wait(Step *step, Army *army) {
  const Game *game = step->game;
  if (game->keeps_records) add_wait(&army->record, hall_ms(game, step->now_ms));
}

void note_who_plays(Step *step) {
  const Game *game = step->game;
  if (!game->keeps_records) return;
  EACH_ARMY (army, game) {
    bool playing = is_playing(game, army);
    if (playing && !army->record.playing) army->record.seated_ms = hall_ms(game, step->now_ms);
    army->record.playing = playing;
  }
}

int times_met(const Game *game, const Army *army, const Army *other) {
  int times = 0, index = army_index(game, other);
  for (int i = 0; i < army->record.met_count; i++) times += army->record.met[i] == index;
  return times;
}

// Returns how often the two have met, with this time.
static int meet(const Game *game, Army *army, const Army *other) {
  Record *record = &army->record;
  int times = times_met(game, army, other) + 1;
  if (record->met_count == REMEMBERED_OPPONENTS)
    memmove(record->met, record->met + 1, --record->met_count * sizeof *record->met);
  record->met[record->met_count++] = army_index(game, other);
  return times;
}

static bool plays_at(const Table *table, const Army *army) {
  return !army->spectator || army->contingent.zone == zone_index(table->game, table->zone);
}

static void count_meetings(Record *record, int64_t most) {
  record->games++;
  record->rematches += most > 1;
  record->most_meetings = (int)larger(record->most_meetings, most);
}

void record_meeting(const Game *game, Army *army, Army *other) {
  count_meetings(&army->record, meet(game, army, other));
  count_meetings(&other->record, meet(game, other, army));
}

static void count_game(Step *step, const Table *table, Army *army) {
  const Game *game = step->game;
  Record *record = &army->record;
  int64_t most = 0;
  EACH_COMMANDER (other, table) {
    if (other->alliance != army->alliance && plays_at(table, other))
      most = larger(most, meet(game, army, other));
  }
  count_meetings(record, most);
  add_wait(record, record->seated_ms);
  record->played_ms += larger(0, hall_ms(game, step->now_ms) - record->seated_ms);
  start_wait(step, army);
}

void record_game(Step *step, const Zone *zone) {
  const Game *game = step->game;
  if (!game->keeps_records) return;
  Table table = table_at(step->arena, game, zone);
  EACH_COMMANDER (army, &table) {
    if (plays_at(&table, army)) count_game(step, &table, army);
  }
}

// Of two who have waited as long, the one with fewer games comes first.
static int longest_first(const void *left, const void *right) {
  const Army *a = *(const Army *const *)left, *b = *(const Army *const *)right;
  if (a->record.since_ms != b->record.since_ms)
    return a->record.since_ms < b->record.since_ms ? -1 : 1;
  return a->record.games != b->record.games ? a->record.games - b->record.games : (int)(a - b);
}

bool queues_before(const Army *army, const Army *other) {
  return longest_first(&army, &other) < 0;
}

Queue waiting_queue(Arena *arena, const Game *game) {
  Queue queue = {arena_array(arena, game->army_count, sizeof(Army *))};
  EACH_ARMY (army, game) {
    if (waits_for_game(game, army)) queue.armies[queue.count++] = army;
  }
  qsort(queue.armies, queue.count, sizeof(Army *), longest_first);
  return queue;
}

// With the wait that is not over.
static Record record_at(const Game *game, const Army *army, int64_t now_ms) {
  Record record = army->record;
  if (in_hall(army)) add_wait(&record, hall_ms(game, now_ms));
  return record;
}

Value *player_figures(Arena *arena, const Game *game, const Army *army, int64_t now_ms) {
  Record record = record_at(game, army, now_ms);
  Value *figures = value_map(arena);
  put_int(figures, "games", record.games);
  put_int(figures, "idle_ms", record.idle_ms);
  put_int(figures, "played_ms", record.played_ms);
  put_int(figures, "longest_wait_ms", record.longest_ms);
  put_int(figures, "rematches", record.rematches);
  put_int(figures, "most_meetings", record.most_meetings);
  return figures;
}

static int rising(const void *left, const void *right) {
  int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
  return (a > b) - (a < b);
}

// The samples end with a 0, which stands for all three where there are none.
static void put_spread(Value *spread, int64_t *samples, int count) {
  qsort(samples, count, sizeof *samples, rising);
  put_int(spread, "least", samples[0]);
  put_int(spread, "median", samples[count / 2]);
  put_int(spread, "most", samples[count ? count - 1 : 0]);
}

// Those who have retired, or who are away and never played, are not counted.
Value *hall_figures(Arena *arena, const Game *game, int64_t now_ms) {
  int64_t *waits = arena_array(arena, game->army_count + 1, sizeof *waits);
  int64_t *games = arena_array(arena, game->army_count + 1, sizeof *games);
  Record all = {0};
  int count = 0;
  EACH_ARMY (army, game) {
    if (army->retired || (army->away && !army->record.games)) continue;
    Record record = record_at(game, army, now_ms);
    waits[count] = record.longest_ms;
    games[count++] = record.games;
    all.idle_ms += record.idle_ms;
    all.played_ms += record.played_ms;
    all.rematches += record.rematches;
    all.most_meetings = (int)larger(all.most_meetings, record.most_meetings);
  }
  Value *figures = value_map(arena);
  put_int(figures, "players", count);
  put_int(figures, "idle_ms", all.idle_ms);
  put_int(figures, "played_ms", all.played_ms);
  put_spread(put_map(figures, "longest_wait_ms"), waits, count);
  put_spread(put_map(figures, "games"), games, count);
  put_int(figures, "rematches", all.rematches);
  put_int(figures, "most_meetings", all.most_meetings);
  return figures;
}

bool vega_outdated(const void *data) {
  return !((const Game *)data)->keeps_records;
}

// Records name armies by their index, so they fit only the same list of armies.
void vega_renew(void *data, const void *replayed) {
  Game *game = data;
  const Game *source = replayed;
  game->keeps_records = true;
  if (source->army_count != game->army_count) return;
  EACH_ARMY (army, game) army->record = source->armies[army_index(game, army)].record;
}
