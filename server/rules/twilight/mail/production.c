// M3 and T1: building at the end of an action.
#include "mail.h"

// A planet taken in this action gets no dock yet.
static bool is_site(const Game *game, int player, int system, int planet) {
  const Action *action = action_of(game);
  const Planet *site = &game->planets[planet];
  for (int i = 0; i < action->landing_count; i++)
    if (action->landings[i].planet == planet) return false;
  return site->system == system && site->owner == player && !site->station &&
         !site->units.count[DOCK];
}

typedef struct {
  int capacity;
  int dock, site; // the first of each, or NONE
  bool blockaded;
} Yards;

static Yards yards_in(const Game *game, int player, int system) {
  Yards yards = {0, NONE, NONE, tw_enemy_in(game, system, player, fights_in_space) != NONE};
  EACH_PLANET_IN (planet, game, system) {
    if (yards.site == NONE && is_site(game, player, system, planet)) yards.site = planet;
    if (!tw_has_dock(game, player, planet)) continue;
    yards.capacity += tw_dock_capacity(game, planet);
    if (yards.dock == NONE) yards.dock = planet;
  }
  return yards;
}

static bool can_build(const Game *game, int player, Yards yards, int unit) {
  if (!tw_values(game, player, unit).cost) return false;
  if (unit == DOCK) return yards.site != NONE && !yards.blockaded;
  return yards.capacity && (stands_on_planet(unit) || !yards.blockaded);
}

static int means_of(const Game *game, int player) {
  int means = game->players[player].goods;
  EACH_PLANET (planet, game)
    if (tw_can_exhaust(game, player, planet)) means += game->planets[planet].resources;
  return means;
}

static void offer_system(Value *systems, const Game *game, int player, int system) {
  Yards yards = yards_in(game, player, system);
  Stack units = {0};
  int means = means_of(game, player);
  EACH_UNIT (unit)
    if (can_build(game, player, yards, unit) && tw_values(game, player, unit).cost <= means)
      units.count[unit] =
          least(tw_room_under_limit(game, player, unit), unit == DOCK ? 1 : yards.capacity);
  if (!tw_count(&units, NULL)) return;
  Value *entry = put_map(systems, game->systems[system].id);
  put_int(entry, "capacity", yards.capacity);
  tw_put_units(entry, &units);
  Value *docks = put_list(entry, "docks"), *sites = put_list(entry, "sites");
  EACH_PLANET_IN (planet, game, system) {
    if (tw_has_dock(game, player, planet)) push_text(docks, game->planets[planet].id);
    if (is_site(game, player, system, planet)) push_text(sites, game->planets[planet].id);
  }
}

static Value *systems_of(Arena *arena, const Game *game, int player) {
  Value *systems = value_map(arena);
  EACH_SYSTEM (system, game)
    if (mail_is_active(game, system)) offer_system(systems, game, player, system);
  return systems;
}

void mail_offer_production(Value *legal, const Game *game, int player) {
  Value *offer = put_map(legal, "produce");
  put(offer, "systems", systems_of(legal->arena, game, player));
  put_int(offer, "goods", game->players[player].goods);
  tw_offer_planets(offer, game, player, false);
}

void mail_begin_production(Step *step) {
  Mail *mail = mail_of(step->game);
  mail_enter(step, PRODUCTION);
  mail->waiting[mail->turn] = value_count(systems_of(step->arena, step->game, mail->turn));
}

static bool admit_order(Step *step, int player, Yards yards, const Stack *units) {
  const Game *game = step->game;
  EACH_UNIT (unit) {
    if (units->count[unit] && !can_build(game, player, yards, unit))
      return refuse(step, "cannot_build",
                    "No %s can be built here: it needs a price, a dock or a site, and no blockade.",
                    tw_unit_names[unit]);
    if (units->count[unit] > tw_room_under_limit(game, player, unit))
      return refuse(step, "over_unit_limit", "The limit leaves room for %d more %s.",
                    tw_room_under_limit(game, player, unit), tw_unit_names[unit]);
  }
  if (units->count[DOCK] > 1 || tw_count(units, stays_in_space) > yards.capacity)
    return refuse(step, "over_capacity",
                  "The docks here build %d units, and one dock can be added.", yards.capacity);
  return true;
}

// Returns the goods spent, or NONE. A planet gives no change.
static int pay(Step *step, int player, int price) {
  Game *game = step->game;
  int owed = price;
  FOR_EACH (id, get(step->command, "exhaust")) {
    int planet = tw_index(game, A_PLANET, id->value->text);
    if (!tw_can_exhaust(game, player, planet)) {
      refuse(step, "cannot_pay", "%s is not a fresh planet of this player's.", id->value->text);
      return NONE;
    }
    game->planets[planet].exhausted = true;
    owed = most(owed - game->planets[planet].resources, 0);
  }
  if (owed > game->players[player].goods) {
    refuse(step, "cannot_pay", "The price is %d, and %d more is needed.", price,
           owed - game->players[player].goods);
    return NONE;
  }
  game->players[player].goods -= owed;
  return owed;
}

static bool deliver(Step *step, int player, int system, Yards yards, Stack units) {
  Game *game = step->game;
  int dock = tw_named(step, A_PLANET, "planet"), site = tw_named(step, A_PLANET, "site");
  if ((dock != NONE &&
       (game->planets[dock].system != system || !tw_has_dock(game, player, dock))) ||
      (site != NONE && !is_site(game, player, system, site)))
    return refuse(step, "cannot_build",
                  "Troops go to a planet with a dock, and a dock to one held before, with none.");
  Fitness before = mail_fitness(game, system, player);
  if (units.count[DOCK]) game->planets[site == NONE ? yards.site : site].units.count[DOCK] = 1;
  units.count[DOCK] = 0;
  Stack ashore = tw_take_all(&units, stands_on_planet);
  if (yards.capacity) tw_add(&game->planets[dock == NONE ? yards.dock : dock].units, &ashore);
  tw_add(&game->systems[system].space[player], &units);
  return mail_stays_fit(step, system, player, before);
}

static bool run_produce(Step *step) {
  const Game *game = step->game;
  int player = mail_actor(step, PRODUCTION), system = tw_named(step, A_SYSTEM, "system");
  Stack units = tw_stack_read(get(step->command, "units"), NULL);
  if (player == NONE || !tw_count(&units, NULL)) return player != NONE;
  if (system == NONE) system = action_of(game)->systems[0];
  if (!mail_is_active(game, system))
    return refuse(step, "cannot_build", "That system was not activated in this action.");
  Yards yards = yards_in(game, player, system);
  if (!admit_order(step, player, yards, &units)) return false;
  int price = tw_price(game, player, &units), goods = pay(step, player, price);
  if (goods == NONE || !deliver(step, player, system, yards, units)) return false;
  Value *event = tw_tell(step, "produced", player);
  tw_put_id(event, "system", game, A_SYSTEM, system);
  tw_put_units(event, &units);
  put_int(event, "price", price);
  if (goods) put_int(event, "goods", goods);
  return true;
}

const Command mail_produce = PLAYER_COMMAND(
    "produce", "Builds units, and ends the action.", "M3", run_produce,
    UNITS_FIELD("units", "What is built; it may be nothing.", .optional = false),
    {"system", FIELD_ID, "Which of a transfer's systems (the first).", true, .of = "system"},
    {"planet", FIELD_ID, "The dock at which troops and PDS appear.", true, .of = "planet"},
    {"site", FIELD_ID, "The planet that gets a new dock.", true, .of = "planet"},
    {"exhaust", FIELD_LIST, "The planets that pay. Goods pay the rest.", true, .max = MAX_PLANETS,
     .item = &(const Field){.type = FIELD_ID, .of = "planet"}});
