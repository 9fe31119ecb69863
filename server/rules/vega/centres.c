// V12 The communications centre and V13 the weather centre.
#include "rules.h"

// On a map with two such centres on one planet, the defender's prevails.
int side_among(const Zone *zone, Alliances holders) {
  if (among(holders, zone->battle.defender)) return zone->battle.defender;
  return among(holders, zone->battle.attacker) ? zone->battle.attacker : NONE;
}

static bool has_comms(const Game *game, const Army *army, const Zone *zone) {
  return side_among(zone, game->planets[zone->planet].comms_holders) == army->alliance;
}

bool can_use_comms(const Game *game, const Army *army) {
  const Zone *zone = zone_at(game, army->at);
  return zone && zone->battle.fighting && zone->battle.comms_army == NONE &&
         has_comms(game, army, zone);
}

// V12: whoever holds it at the time, once in each battle being fought on that planet.
static bool run_comms(Step *step) {
  const Game *game = step->game;
  const Army *army = named_army(step, "army");
  Zone *zone = zone_at(game, army->at);
  if (!zone || !zone->battle.fighting)
    return refuse(step, "no_battle", "%s is not in a battle that has begun.",
                  army_title(game, army));
  if (!has_comms(game, army, zone))
    return refuse(step, "no_comms", "%s holds no communications centre on this planet.",
                  alliance_name(game, army->alliance));
  if (zone->battle.comms_army != NONE)
    return refuse(step, "comms_used", "The centre works once in a battle, and has been used.");
  zone->battle.comms_army = army_index(game, army);
  zone->battle.comms_use = text_index(comms_uses, get_text(step->command, "use"));
  Value *event = announce_battle(step, "comms_used", zone);
  put_text(event, "army", army->id);
  put_text(event, "use", comms_uses[zone->battle.comms_use]);
  return true;
}

static int draw_weather(Step *step, const Zone *zone) {
  static const int faces[6] = {ACID_RAIN, EM_STORM, SOLAR_BOMBARDMENT, CLEAR, CLEAR, CLEAR};
  const char *known = get_text(get(step->command, "weather"), zone->id);
  if (!known) known = get_text(get(step->recorded, "weather"), zone->id);
  return known ? text_index(weather_names, known) : faces[roll(step, 6) - 1];
}

// V13: each round rolls a d6 for each zone of the centre's planet, unless the referee enters it.
bool roll_weather(Step *step) {
  const Game *game = step->game;
  FOR_EACH (entered, get(step->command, "weather")) {
    const Zone *zone = &game->zones[index_of(game, ZONE, entered->key)];
    if (!game->planets[zone->planet].has_weather && !step->rerun)
      return problem_fault(step->problem, "weather", "no_weather",
                           "%s is not on a planet with a weather centre.", label(game, zone->name));
  }
  Value *forecasts = value_map(step->arena);
  EACH_ZONE (zone, game) {
    zone->forecast = CLEAR;
    if (!game->planets[zone->planet].has_weather) continue;
    zone->forecast = draw_weather(step, zone);
    put_text(forecasts, zone->id, weather_names[zone->forecast]);
  }
  if (value_count(forecasts)) remember(step, "weather", forecasts);
  return true;
}

// V13: the centre's holder is sheltered if it is one of the sides at that moment.
void fix_weather(const Game *game, Zone *zone) {
  const Planet *planet = &game->planets[zone->planet];
  if (!planet->has_weather) return;
  zone->battle.weather = zone->forecast;
  zone->battle.sheltered = side_among(zone, planet->weather_holders);
}

static const Field comms_fields[] = {
    THE_ARMY, {"use", FIELD_CHOICE, "What it is used for.", .choices = comms_uses}, IF_BATTLE, {0}};

static void offer_centres(const Offers *offers) {
  offer(offers, "comms", can_use_comms(offers->game, offers->army));
}

static const Command commands[] = {{"comms", "Uses the communications centre in a battle.", "V12",
                                    .actor = "army", .fields = comms_fields, .run = run_comms},
                                   {0}};
static const Term refusals[] = {
    {"no_comms", "V12", "The alliance holds no communications centre on this planet."},
    {"comms_used", "V12", "The centre has been used in this battle."},
    {0}};
static const Term events[] = {{"comms_used", "V12", "The communications centre was used."}, {0}};
const Mechanic vega_centres = {commands, refusals, events, offer_centres};
