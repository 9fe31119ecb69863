// Bots play a campaign file a few times, to show who wins, who waits and which tables stay idle.
#include "tools.h"
#include "vega/simulation.h"

// A run's work grows as armies × (armies + zones); a batch ends once it has done this much.
enum { MAX_RUNS = 25, MAX_BATCH_WORK = 1000000 };

const Field rehearse_fields[] = {
    THE_FILE,
    {"runs", FIELD_INT, "How many campaigns, or fewer of a large one; run i plays seed + i.",
     .min = 1, .max = MAX_RUNS},
    SEED(false),
    PACE_SETTINGS,
    {0}};

typedef struct {
  int64_t battles, busy_ms, visits;
} TableUse;

typedef struct {
  Value *run, *battles_by_round;
  TableUse *tables;
  int64_t seen_ms, waiting, truce_idle_ms; // those who had no game at the last step of a truce
} Tally;

static void count_event(const Tally *tally, const Game *game, const Value *event) {
  const char *type = get_text(event, "type");
  int zone = index_of(game, ZONE, get_text(event, text_is(type, "moved") ? "to" : "zone"));
  if (text_is(type, "round")) push_int(tally->battles_by_round, 0);
  if (zone == NONE) return;
  TableUse *table = &tally->tables[zone];
  if (text_is(type, "moved")) table->visits++;
  if (text_is(type, "battle_ended")) table->busy_ms += get_int(event, "at_ms", 0);
  if (!text_is(type, "battle_opened")) return;
  table->busy_ms -= get_int(event, "at_ms", 0);
  table->battles++;
  value_at(tally->battles_by_round, game->round.number - 1)->integer++;
}

static void sum_up(const Tally *tally, const Game *game, int64_t now_ms) {
  Value *winners = put_list(tally->run, "winners"), *pp = put_map(tally->run, "pp");
  EACH_ALLIANCE (alliance, game) {
    if (alliance_rank(game, alliance) == 1) push_text(winners, alliance_id(game, alliance));
    put_int(pp, alliance_id(game, alliance), game->alliances[alliance].pp);
  }
  put_int(tally->run, "rounds", game->round.number);
  put_int(tally->run, "battles", game->battles_opened);
  put_int(tally->run, "duration_ms", now_ms);
  put_int(tally->run, "carried", count_holdings(game).carried);
  put_int(tally->run, "truce_ms", game->settings.truce ? now_ms - game->truce_since_ms : 0);
  put_int(tally->run, "truce_idle_ms", tally->truce_idle_ms);
  put(tally->run, "figures", hall_figures(pp->arena, game, now_ms));
  Value *players = put_map(tally->run, "players");
  EACH_ARMY (army, game) put(players, army->id, player_figures(pp->arena, game, army, now_ms));
  Value *tables = put_map(tally->run, "tables");
  EACH_ZONE (zone, game) {
    const TableUse *use = &tally->tables[zone_index(game, zone)];
    Value *table = put_map(tables, zone->id);
    put_int(table, "battles", use->battles);
    put_int(table, "busy_ms", use->busy_ms);
    put_int(table, "visits", use->visits);
  }
}

// The players' figures leave the truce out, so its idle time is told apart.
static void count_truce(Tally *tally, const Game *game, int64_t now_ms) {
  if (!game->settings.truce) return;
  tally->truce_idle_ms += tally->waiting * (now_ms - tally->seen_ms);
  tally->seen_ms = now_ms;
  tally->waiting = 0;
  EACH_ARMY (army, game) tally->waiting += waits_for_game(game, army);
}

static void watch(void *tally, const void *game, const Value *events, Moment moment) {
  count_truce(tally, game, moment.now_ms);
  FOR_EACH (event, events) count_event(tally, game, event->value);
  if (moment.finished) sum_up(tally, game, moment.now_ms);
}

static int64_t runs_that_fit(const Value *file) {
  int64_t armies = (int64_t)value_count(get(file, "armies"));
  int64_t work = armies * (armies + (int64_t)value_count(get(file, "zones")));
  return 1 + MAX_BATCH_WORK / (work + 1);
}

Value *rehearse_map(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  (void)dice;
  Value *pace = value_map(arena);
  put(pace, "round_every_s", get(input, "round_every_s"));
  put(pace, "battle_s", get(input, "battle_s"));
  const Value *file = file_with(arena, get(input, "file"), pace);
  int64_t runs = smaller(get_int(input, "runs", 1), runs_that_fit(file));
  int64_t seed = get_int(input, "seed", 0);
  if (!text_is(get_text(file, "ruleset"), vega_ruleset.name)) {
    problem_fault(problem, "file.ruleset", "other_game", "It must be vega.");
    return NULL;
  }
  Value *answer = value_map(arena), *list = put_list(answer, "runs");
  for (int64_t i = 0; i < runs; i++) {
    Tally tally = {.run = push_map(list)};
    put_int(tally.run, "seed", seed + i);
    tally.battles_by_round = put_list(tally.run, "battles_by_round");
    tally.tables = arena_array(arena, value_count(get(file, "zones")), sizeof(TableUse));
    if (!rehearse(arena, file, seed + i, watch, &tally, problem)) return NULL;
  }
  return answer;
}
