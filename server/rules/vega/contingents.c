// V9 Contingents and spectators.
#include "rules.h"

bool require_lender(Step *step, const Army *army, const Zone *zone) {
  const Game *game = step->game;
  if (!require_battle(step, zone)) return false;
  if (!is_side(&zone->battle, army->alliance))
    return refuse(step, "third_side", "%s is not a side of the battle on %s.",
                  alliance_name(game, army->alliance), label(game, zone->name));
  if (army->contingent.zone != NONE)
    return refuse(step, "contingent_away", "%s has a contingent on %s; recall it first.",
                  army_title(game, army), place_name(game, army->contingent.zone));
  return true;
}

// One that is larger than its army is a house's own affair, and only marked.
static bool run_reinforce(Step *step) {
  const Game *game = step->game;
  Army *army = named_army(step, "army");
  const Zone *zone = named_zone(step, "zone");
  if (!require_lender(step, army, zone)) return false;
  army->contingent = (Contingent){zone_index(game, zone), get_int(step->command, "points", 0)};
  Value *event = announce_battle(step, "reinforced", zone);
  put_text(event, "army", army->id);
  put_int(event, "points", army->contingent.points);
  put_flag(event, "oversized", army->contingent.points > army->points);
  return true;
}

void recall_contingent(Step *step, Army *army) {
  const Zone *zone = zone_at(step->game, army->contingent.zone);
  if (zone) put_text(announce_battle(step, "recalled", zone), "army", army->id);
  army->contingent = no_contingent;
}

static bool run_recall(Step *step) {
  const Game *game = step->game;
  Army *army = named_army(step, "army");
  if (army->contingent.zone == NONE)
    return refuse(step, "no_contingent", "%s has no contingent out.", army_title(game, army));
  recall_contingent(step, army);
  return true;
}

static bool seat_spectators(Step *step, const Zone *zone) {
  const Game *game = step->game;
  FOR_EACH (item, get(step->command, "spectators")) {
    Army *army = &game->armies[index_of(game, ARMY, item->value->text)];
    if (!stands_on(game, army, zone))
      return refuse(step, "bad_spectators", "%s is not on %s.", army_title(game, army),
                    label(game, zone->name));
    army->spectator = true;
  }
  if (count_fighters(game, zone, zone->battle.attacker) > 0 &&
      count_fighters(game, zone, zone->battle.defender) > 0)
    return true;
  return refuse(step, "bad_spectators", "Each side needs one army that fights.");
}

static void begin_battle(Step *step, Zone *zone) {
  const Game *game = step->game;
  zone->battle.fighting = true;
  zone->battle.begun_ms = step->now_ms;
  fix_weather(game, zone);
  Value *event = announce_battle(step, "battle_begun", zone);
  put_text(event, "weather", word_for(weather_names, zone->battle.weather));
  put_text(event, "sheltered", alliance_id(game, zone->battle.sheltered));
}

static bool run_begin(Step *step) {
  Zone *zone = named_zone(step, "zone");
  if (!require_pending(step, zone) || !seat_spectators(step, zone)) return false;
  begin_battle(step, zone);
  return true;
}

Zone *front_of(const Game *game, const Army *army) {
  return zone_at(game, engaged(game, army) ? army->at : army->contingent.zone);
}

bool said_ready(const Game *game, const Army *army, const Zone *zone) {
  return (stands_on(game, army, zone) && army->ready) ||
         (army->contingent.zone == zone_index(game, zone) && army->contingent.ready);
}

static bool side_is_ready(const Game *game, const Zone *zone, int side) {
  EACH_ARMY (army, game) {
    if (army->alliance == side && said_ready(game, army, zone)) return true;
  }
  return false;
}

// It is passed over where a correction has closed the battle, or begun it earlier.
static bool run_ready(Step *step) {
  const Game *game = step->game;
  Army *army = named_army(step, "army");
  Zone *zone = front_of(game, army);
  if (!zone) return step->rerun || require_battle(step, zone_at(game, army->at));
  if (!require_pending(step, zone)) return step->rerun;
  if (said_ready(game, army, zone)) return true;
  *(stands_on(game, army, zone) ? &army->ready : &army->contingent.ready) = true;
  put_text(announce_battle(step, "ready", zone), "army", army->id);
  if (side_is_ready(game, zone, other_side(&zone->battle, army->alliance)))
    begin_battle(step, zone);
  return true;
}

static const Field reinforce_fields[] = {THE_ARMY, THE_ZONE, CONTINGENT_SIZE, IF_BATTLE, {0}};
static const Field recall_fields[] = {THE_ARMY, REASON(true), IF_BATTLE, {0}};
static const Field begin_fields[] = {THE_ZONE,
                                     {"spectators", FIELD_LIST,
                                      "Armies on the zone that do not fight.", .optional = true,
                                      .max = MAX_ARMIES, .item = &an_army},
                                     IF_BATTLE,
                                     {0}};

static void offer_contingents(const Offers *offers) {
  const Zone *zone = front_of(offers->game, offers->army);
  offer(offers, "ready",
        zone && !zone->battle.fighting && !said_ready(offers->game, offers->army, zone));
  offer(offers, "recall", offers->reader->referee && offers->army->contingent.zone != NONE);
}

static const Command commands[] = {
    {"reinforce", "Lends a contingent to an open battle.", "V9", .fields = reinforce_fields,
     .run = run_reinforce},
    {"recall", "Brings an army's contingent home.", "V9", .fields = recall_fields,
     .run = run_recall},
    {"begin", "Starts the fighting, and fixes its weather.", "V9", .fields = begin_fields,
     .run = run_begin},
    {"ready", "The battle begins once a commander of each side has said so.", "V9", .actor = "army",
     .fields = (const Field[]){THE_ARMY, IF_BATTLE, {0}}, .run = run_ready},
    {0}};
static const Term refusals[] = {
    {"contingent_away", "V9", "The army has a contingent out already."},
    {"no_contingent", "V9", "The army has no contingent out."},
    {"bad_spectators", "V9", "A spectator is not on the zone, or a side has nobody to fight."},
    {0}};
static const Term events[] = {{"reinforced", "V9", "An army has lent a contingent."},
                              {"recalled", "V9", "A contingent has gone home."},
                              {"ready", "V9", "A commander is ready to begin."},
                              {"battle_begun", "V9", "The fighting has begun."},
                              {0}};
const Mechanic vega_contingents = {commands, refusals, events, offer_contingents};
