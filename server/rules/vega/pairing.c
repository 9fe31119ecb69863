// V16 A referee gives two players a game.
#include "rules.h"

static bool require_free(Step *step, const Army *army) {
  return require_in_hall(step, army) && require_unengaged(step, army);
}

static bool require_table(Step *step, const Army *defender, const Zone *zone) {
  const Game *game = step->game;
  if (!zone) {
    refuse(step, "bad_table", "%s is in space: name a `zone`.", army_title(game, defender));
    return false;
  }
  if (zone->closed) {
    refuse(step, "bad_table", "%s is closed: name another zone.", label(game, zone->name));
    step->problem->cause = "closed";
    return false;
  }
  if (!in_battle(zone) && !would_attack(game, defender, zone_index(game, zone))) return true;
  return refuse(step, "bad_table", "%s has a battle or an enemy of %s: name another zone.",
                label(game, zone->name), army_title(game, defender));
}

static bool seat(Step *step, Army *army, int to) {
  if (army->at == to) return true;
  Value *event = announce_journey(step, "placed", army, to);
  if (army == named_army(step, "attacker")) give_reason(step, event);
  return enter(step, army, to, false);
}

// It uses no turn, and no truce stops it.
static bool run_pair(Step *step) {
  const Game *game = step->game;
  Army *attacker = named_army(step, "attacker"), *defender = named_army(step, "defender");
  const Zone *zone = named_zone(step, "zone");
  if (!zone) zone = zone_at(game, defender->at);
  if (!require_free(step, attacker) || !require_free(step, defender)) return false;
  if (attacker->alliance == defender->alliance)
    return refuse(step, "not_enemies", "Both are of %s: pair armies of two alliances.",
                  alliance_name(game, attacker->alliance));
  return require_table(step, defender, zone) && seat(step, defender, zone_index(game, zone)) &&
         seat(step, attacker, zone_index(game, zone));
}

static const Field pair_fields[] = {
    {"attacker", FIELD_ID, "The army that attacks.", .of = "army"},
    {"defender", FIELD_ID, "The army that defends.", .of = "army"},
    {"zone", FIELD_ID, "The table (where the defender stands).", .optional = true, .of = "zone"},
    REASON(true),
    {0}};

static const Command commands[] = {{"pair", "Opens a battle between two armies, out of turn.",
                                    "V16", .fields = pair_fields, .run = run_pair},
                                   {0}};
static const Term refusals[] = {
    {"not_enemies", "V16", "The two armies are of one alliance."},
    {"bad_table", "V16",
     "No zone is named, or it is closed, or has a battle or an enemy of the defender."},
    {0}};
const Mechanic vega_pairing = {commands, refusals};
