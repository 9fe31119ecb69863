// V10 A battle's result.
#include <stdlib.h>

#include "rules.h"

typedef struct {
  Zone *zone;
  const char *how;
  int winner; // NONE for a draw
  int64_t margin;
  bool unplayed; // it then counts in nobody's record
} Verdict;

int winner_by(const Battle *battle, int64_t lead) {
  if (lead == 0) return NONE;
  return lead > 0 ? battle->attacker : battle->defender;
}

int leaving_side(const Battle *battle, int winner) {
  return winner == NONE ? battle->attacker : other_side(battle, winner);
}

bool require_sides(Step *step, const Zone *zone) {
  const Game *game = step->game;
  const Battle *battle = &zone->battle;
  const Value *vp = get(step->command, "vp");
  if (value_count(vp) == 2 && get(vp, alliance_id(game, battle->attacker)) &&
      get(vp, alliance_id(game, battle->defender)))
    return true;
  return refuse(step, "bad_sides", "Give the VP of %s and of %s, and of nobody else.",
                alliance_name(game, battle->attacker), alliance_name(game, battle->defender));
}

bool require_recovery(Step *step, const Zone *zone, const Value *recovered) {
  const Game *game = step->game;
  int64_t total = 0;
  FOR_EACH (credit, recovered) {
    int army = index_of(game, ARMY, credit->key); // a correction may have removed a sheet's
    if (army == NONE || !commands_in(game, &game->armies[army], zone))
      return refuse(step, "bad_recovery", "%s is not in this battle.",
                    army == NONE ? credit->key : army_title(game, &game->armies[army]));
    total += credit->value->integer;
  }
  if (total <= zone->recovery) return true;
  return refuse(step, "bad_recovery", "%s offers %lld PX to recover, not %lld.",
                label(game, zone->name), (long long)zone->recovery, (long long)total);
}

// What the referee names, over what `recovered_from` takes from a sheet. The sheet's figures are
// remembered, since a later correction of the sheet must not change a result.
static Value *read_recovered(Step *step, const Zone *zone) {
  const Game *game = step->game;
  int side = index_of(game, ALLIANCE, get_text(step->command, "recovered_from"));
  Value *taken = side != NONE && step->rerun ? get(step->recorded, "recovered") : NULL;
  if (side != NONE && !taken) {
    int which = sheet_of(game, zone, side);
    if (which == NONE) {
      refuse(step, "no_sheet", "%s has no sheet for this battle.", alliance_name(game, side));
      return NULL;
    }
    Table table = table_at(step->arena, game, zone);
    remember(step, "recovered", taken = due_shares(step->arena, &table, which));
  }
  Value *recovered = taken ? value_copy(step->arena, taken) : value_map(step->arena);
  FOR_EACH (named, get(step->command, "recovered")) value_set(recovered, named->key, named->value);
  return recovered;
}

// Step 1. They count as carried for step 2.
static void recover(Step *step, const Zone *zone, const Value *recovered) {
  Game *game = step->game;
  EACH_ARMY (army, game) {
    if (!commands_in(game, army, zone)) continue;
    int64_t px = get_int(recovered, army->id, 0);
    game->books.recovered += px;
    put_text(credit_army(step, army, px, (Why){"recovery", "V10"}), "zone", zone->id);
  }
}

static int64_t loss_percent(const Settings *settings, int64_t margin) {
  int i = 0;
  while (i < settings->loss_count - 1 && margin > settings->losses[i].up_to) i++;
  return settings->losses[i].percent;
}

// Step 2. Rounded down and at least 1, but an army with no PX loses none.
static int64_t take_losses(Step *step, Army *army, const Verdict *verdict) {
  int64_t percent = loss_percent(&((Game *)step->game)->settings, verdict->margin);
  int64_t carried = army->px, loss = carried * percent / 100;
  if (loss == 0 && carried > 0 && percent > 0) loss = 1;
  Value *line = credit_army(step, army, -loss, (Why){"loss", "V10"});
  put_text(line, "zone", verdict->zone->id);
  put_int(line, "carried", carried);
  put_int(line, "percent", percent);
  put_int(line, "margin", verdict->margin);
  return loss;
}

// The zone that the referee names, or the one it really went to, or the first; else SPACE.
static bool choose_retreat(Step *step, const Army *army, int *to) {
  const Game *game = step->game;
  int first = first_retreat(game, army);
  int named = place_of(game, get_text(get(step->command, "retreats"), army->id));
  int before = place_of(game, get_text(get(step->recorded, "retreats"), army->id));
  bool still_open = before >= 0 && adjacent(game, &game->zones[army->at], before) &&
                    held_in_peace(&game->zones[before], army->alliance);
  *to = first;
  if (named != NONE)
    *to = named;
  else if (still_open || (before != NONE && step->rerun))
    *to = before;
  return *to == first || require_retreat(step, army, *to);
}

static bool require_named_retreats(Step *step, const Zone *zone, int leaving) {
  const Game *game = step->game;
  FOR_EACH (retreat, get(step->command, "retreats")) {
    const Army *army = &game->armies[index_of(game, ARMY, retreat->key)];
    if (!stands_on(game, army, zone) || army->alliance != leaving)
      return refuse(step, "bad_retreat", "%s does not retreat from this battle.",
                    army_title(game, army));
  }
  return true;
}

// Steps 2 and 3, which add what they take to `taken`. In a draw the attackers leave and lose
// nothing, even to space.
static bool drive_off(Step *step, const Verdict *verdict, int64_t *taken) {
  const Game *game = step->game;
  const Zone *zone = verdict->zone;
  bool beaten = verdict->winner != NONE;
  int leaving = leaving_side(&zone->battle, verdict->winner);
  if (!require_named_retreats(step, zone, leaving)) return false;
  Value *retreats = value_map(step->arena);
  EACH_ARMY_ON (army, game, zone) {
    int to;
    if (army->alliance != leaving) continue;
    if (!choose_retreat(step, army, &to)) return false;
    if (beaten) *taken += take_losses(step, army, verdict);
    bool extracted = beaten && to == SPACE;
    announce_journey(step, extracted ? "extracted" : "retreated", army, to);
    if (extracted) {
      *taken += army->px;
      put_text(credit_army(step, army, -army->px, (Why){"extraction", "V10"}), "zone", zone->id);
    }
    if (to != SPACE) put_text(retreats, army->id, place_id(game, to));
    withdraw(army, to);
  }
  if (value_count(retreats)) remember(step, "retreats", retreats);
  return true;
}

static bool apply_verdict(Step *step, Verdict verdict) {
  Zone *zone = verdict.zone;
  const Value *recovered = read_recovered(step, zone);
  if (!recovered || !require_recovery(step, zone, recovered)) return false;
  size_t first = next_event(step);
  Value *event = announce_end(step, zone, verdict.how, verdict.winner);
  put_int(event, "margin", verdict.margin);
  put(event, "vp", get(step->command, "vp"));

  Spoils spoils = {zone, verdict.winner, .stock = verdict.winner != NONE, .contingents = true};
  if (!verdict.unplayed) record_game(step, zone);
  recover(step, zone, recovered);
  if (!drive_off(step, &verdict, &spoils.taken)) return false;
  // Step 4. Winning defenders keep their hour.
  if (verdict.winner == zone->battle.attacker) plant_collector(step, zone, verdict.winner);
  // Step 5. Step 6 is V6, which follows every command.
  if (!split_spoils(step, spoils)) return false;
  if (!verdict.unplayed)
    reward_game(step, zone, zone->battle.attacker, zone->battle.defender, verdict.winner);
  file_under_battle(step, first, zone->battle.number);
  close_battle(step->game, zone);
  return true;
}

// By the narrowest of margins.
bool award_battle(Step *step, Zone *zone, int winner) {
  return apply_verdict(step, (Verdict){zone, "unplayed", winner, winner != NONE, .unplayed = true});
}

static bool run_result(Step *step) {
  Zone *zone = named_zone(step, "zone");
  if (!require_battle(step, zone) || !require_sides(step, zone)) return false;
  const Battle *battle = &zone->battle;
  const Value *vp = get(step->command, "vp");
  int64_t lead = get_int(vp, alliance_id(step->game, battle->attacker), 0) -
                 get_int(vp, alliance_id(step->game, battle->defender), 0);
  return apply_verdict(
      step, (Verdict){zone, lead ? "result" : "draw", winner_by(battle, lead), llabs(lead)});
}

// Its fighting armies and contingents count as wholly destroyed.
int64_t conceded_margin(const Game *game, const Zone *zone, int side, int64_t lead) {
  int64_t points = 0;
  EACH_ARMY (army, game) {
    if (army->alliance != side) continue;
    if (stands_on(game, army, zone) && !army->spectator) points += army->points;
    if (army->contingent.zone == zone_index(game, zone)) points += army->contingent.points;
  }
  return larger(1, points + lead);
}

bool require_conceder(Step *step, const Zone *zone, int side) {
  const Game *game = step->game;
  if (is_side(&zone->battle, side)) return true;
  return refuse(step, "bad_sides", "Only %s or %s can give up this battle.",
                alliance_name(game, zone->battle.attacker),
                alliance_name(game, zone->battle.defender));
}

static bool run_concede(Step *step) {
  const Game *game = step->game;
  Zone *zone = named_zone(step, "zone");
  int side = index_of(game, ALLIANCE, get_text(step->command, "alliance"));
  if (!require_battle(step, zone) || !require_conceder(step, zone, side)) return false;
  int64_t lead = get_int(step->command, "objectives", 0) - get_int(step->command, "scored", 0);
  int winner = other_side(&zone->battle, side);
  return apply_verdict(
      step, (Verdict){zone, "conceded", winner, conceded_margin(game, zone, side, lead)});
}

// clang-format off
#define AFTERMATH RECOVERED, \
  {"recovered_from", FIELD_ID, "The side whose sheet gives the recovery PX that are not named.", \
   .optional = true, .of = "alliance"}, \
  SHARES, BY_ARMY("retreats", "Where each loser retreats.", a_place, false), IF_BATTLE
// clang-format on

static const Field result_fields[] = {THE_ZONE, VP(false), AFTERMATH, {0}};
static const Field concede_fields[] = {
    THE_ZONE,
    {"alliance", FIELD_ID, "The side that gives up.", .of = "alliance"},
    CONCESSION,
    AFTERMATH,
    {0}};

static const Command commands[] = {{"result", "Closes a battle with the VP of both sides.", "V10",
                                    .fields = result_fields, .run = run_result},
                                   {"concede", "Closes a battle that one side gives up.", "V10",
                                    .fields = concede_fields, .run = run_concede},
                                   {0}};
static const Term refusals[] = {
    {"bad_sides", "V10", "These are not the battle's sides."},
    {"bad_recovery", "V10", "More is recovered than the zone offers, or by an outsider."},
    {0}};
const Mechanic vega_result = {commands, refusals};
