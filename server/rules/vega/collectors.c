// V2 Collectors.
#include <stdlib.h>

#include "rules.h"

// A span with more productions than this gets one line for each zone, so its cost has a bound.
enum { MAX_SINGLE_PRODUCTIONS = 2000 };

typedef struct {
  int64_t at_ms, times;
  Zone *zone;
} Production;

void restart_hour(Step *step, Zone *zone) {
  zone->next_ms = produces(zone) ? step->now_ms + period_ms(step->game) : 0;
}

void claim_zone(Step *step, Zone *zone, int alliance) {
  if (alliance != NONE) {
    Value *event = announce_zone(step, "claimed", zone);
    put_text(event, "alliance", alliance_id(step->game, alliance));
    put_text(event, "from", alliance_id(step->game, zone->owner));
    zone->claimed = true;
  }
  zone->owner = alliance;
  restart_hour(step, zone);
}

void review_planets(Step *step) {
  Game *game = step->game;
  const Planet *before =
      arena_copy(step->arena, game->planets, game->planet_count * sizeof *before);
  survey_planets(game);
  for (int i = 0; i < game->planet_count; i++) {
    const Planet *planet = &game->planets[i];
    if (planet->holder == NONE || planet->holder == before[i].holder) continue;
    Value *event = announce(step, "planet_held");
    put_text(event, "planet", planet->id);
    put_text(event, "alliance", alliance_id(game, planet->holder));
  }
}

// Its hour starts now, and any part hour is lost.
void plant_collector(Step *step, Zone *zone, int alliance) {
  claim_zone(step, zone, alliance);
  review_planets(step);
}

// A planet held whole adds to each of its zones, unless the yield is 0.
int64_t planet_bonus(const Game *game, const Zone *zone) {
  bool whole = game->planets[zone->planet].holder != NONE;
  return whole && !zone->closed && zone->yield > 0 ? game->settings.planet_bonus : 0;
}

static int64_t times_due(const Game *game, const Zone *zone, int64_t now_ms) {
  if (!produces(zone) || zone->next_ms > now_ms) return 0;
  return (now_ms - zone->next_ms) / period_ms(game) + 1;
}

static void put_arithmetic(Value *line, int64_t bonus, int64_t times) {
  if (bonus) put_int(line, "bonus", bonus);
  if (times > 1) put_int(line, "times", times);
}

static void add_to_stock(Step *step, Zone *zone, int64_t times) {
  Game *game = step->game;
  int64_t bonus = planet_bonus(game, zone), px = (zone->yield + bonus) * times;
  game->books.produced += px;
  Value *event = announce_zone(step, "produced", zone);
  put_text(event, "alliance", alliance_id(game, zone->owner));
  put_int(event, "px", px);
  put_arithmetic(event, bonus, times);
  Value *line = credit_zone(step, zone, px, (Why){"production", "V2"});
  put_int(line, "yield", zone->yield);
  put_arithmetic(line, bonus, times);
}

static int earlier_first(const void *left, const void *right) {
  const Production *a = left, *b = right;
  if (a->at_ms != b->at_ms) return a->at_ms < b->at_ms ? -1 : 1;
  return (int)(a->zone - b->zone);
}

// Moves every collector's hour on, and lists what they produce on the way.
static size_t run_collectors(Game *game, int64_t now_ms, bool singly, Production *list) {
  size_t count = 0;
  EACH_ZONE (zone, game) {
    int64_t times = times_due(game, zone, now_ms);
    int64_t batch = singly && zone->yield > 0 ? 1 : times;
    for (; times > 0; times -= batch) {
      zone->next_ms += batch * period_ms(game);
      if (zone->yield > 0)
        list[count++] = (Production){zone->next_ms - period_ms(game), batch, zone};
    }
  }
  return count;
}

// Production due at the very time of a command happens before it.
void produce(Step *step) {
  Game *game = step->game;
  int64_t now_ms = step->now_ms, total = 0;
  if (next_production(game) > now_ms) return;
  EACH_ZONE (zone, game) total += zone->yield > 0 ? times_due(game, zone, now_ms) : 0;

  bool singly = total <= MAX_SINGLE_PRODUCTIONS;
  Production *list = arena_array(step->arena, singly ? total + 1 : game->zone_count, sizeof *list);
  size_t count = run_collectors(game, now_ms, singly, list);
  qsort(list, count, sizeof *list, earlier_first);
  for (size_t i = 0; i < count; i++) {
    step->now_ms = list[i].at_ms; // each is logged at its own moment
    add_to_stock(step, list[i].zone, list[i].times);
  }
  step->now_ms = now_ms;
}

int64_t next_production(const Game *game) {
  int64_t next = NEVER;
  EACH_ZONE (zone, game) {
    if (produces(zone)) next = smaller(next, zone->next_ms);
  }
  return next;
}

static const Term events[] = {{"claimed", "V2", "An alliance has planted its collector."},
                              {"planet_held", "V2", "An alliance holds a whole planet."},
                              {"produced", "V2", "A collector has added to its stock."},
                              {0}};
const Mechanic vega_collectors = {.events = events};
