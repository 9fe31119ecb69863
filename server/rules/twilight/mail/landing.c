// M3: landings and invasions.
#include "mail.h"

bool mail_is_active(const Game *game, int system) {
  return system == action_of(game)->systems[0] || system == action_of(game)->systems[1];
}

// Troops land anywhere in a tactical action; PDS, and all in a transfer, only on own planets.
static Stack able_to_land(const Game *game, int player, int planet) {
  const Planet *site = &game->planets[planet];
  bool own = site->owner == player;
  if (!mail_is_active(game, site->system) || (!own && action_of(game)->kind == TRANSFER))
    return (Stack){0};
  return tw_only(&game->systems[site->system].space[player], own ? stands_on_planet : is_troop);
}

static Value *landings_of(Arena *arena, const Game *game, int player) {
  Value *planets = value_map(arena);
  EACH_PLANET (planet, game) {
    Stack units = able_to_land(game, player, planet);
    if (tw_count(&units, NULL))
      put(planets, game->planets[planet].id, tw_units_value(arena, units.count));
  }
  return planets;
}

void mail_offer_landings(Value *legal, const Game *game, int player) {
  Value *offer = put_map(legal, "land"), *planets = landings_of(legal->arena, game, player);
  put(offer, "planets", planets);
  FOR_EACH (site, planets) {
    int planet = tw_index(game, A_PLANET, site->key);
    Value *battle = mail_prospect(legal->arena, game, player, game->planets[planet].system, planet);
    if (battle) put(value_branch(offer, "battles"), site->key, battle);
  }
}

void mail_begin_landing(Step *step) {
  Mail *mail = mail_of(step->game);
  mail_enter(step, LANDING);
  mail->waiting[mail->turn] = value_count(landings_of(step->arena, step->game, mail->turn));
}

static bool land_on(Step *step, int player, int planet, const Stack *wanted) {
  Game *game = step->game;
  Action *action = action_of(game);
  Planet *site = &game->planets[planet];
  Stack able = able_to_land(game, player, planet);
  int lacking = tw_lacks(&able, wanted);
  if (lacking != NONE)
    return refuse(step, "cannot_land", "%d %s can land on %s.", able.count[lacking],
                  tw_unit_names[lacking], site->id);
  Stack units = tw_take(&game->systems[site->system].space[player], wanted);
  if (site->owner == player)
    tw_add(&site->units, &units);
  else
    action->landings[action->landing_count++] = (Landing){planet, units};
  Value *event = tw_tell(step, "landed", player);
  put_text(event, "planet", site->id);
  tw_put_units(event, &units);
  return true;
}

// Invasions are fought in the board's order, whatever the order of the command's map.
static bool run_land(Step *step) {
  const Game *game = step->game;
  int player = mail_actor(step, LANDING);
  if (player == NONE) return false;
  EACH_PLANET (planet, game) {
    Stack wanted =
        tw_stack_read(get(get(step->command, "planets"), game->planets[planet].id), NULL);
    if (tw_count(&wanted, NULL) && !land_on(step, player, planet, &wanted)) return false;
  }
  return true;
}

const Command mail_land = PLAYER_COMMAND(
    "land", "Lands troops and PDS.", "M3", run_land,
    {"planets", FIELD_MAP, "What lands on each planet; it may be nothing.", .max = MAX_LANDINGS,
     .of = "planet", .item = &(const Field){.type = FIELD_RECORD, .fields = tw_units_fields}});

Stack *mail_landed(Game *game, int planet) {
  Action *action = action_of(game);
  for (int i = action->invading; i < action->landing_count; i++)
    if (action->landings[i].planet == planet) return &action->landings[i].troops;
  return NULL;
}

// If nobody survives, the defender keeps it.
static void settle_planet(Step *step) {
  const Game *game = step->game;
  Action *action = action_of(game);
  Landing *landing = &action->landings[action->invading++];
  if (tw_count(&landing->troops, is_troop))
    tw_take_planet(step, landing->planet, mail_of(game)->turn, &landing->troops);
  landing->troops = (Stack){0};
}

void mail_next_invasion(Step *step) {
  Game *game = step->game;
  Action *action = action_of(game);
  while (action->invading < action->landing_count) {
    Landing *landing = &action->landings[action->invading];
    Planet *planet = &game->planets[landing->planet];
    // The GM has given it to the invader meanwhile.
    if (planet->owner == mail_of(game)->turn) {
      tw_add(&planet->units, &landing->troops);
      landing->troops = (Stack){0};
    } else if (tw_count(&planet->units, is_troop)) {
      mail_begin_battle(step, planet->owner == NONE ? GM : planet->owner);
      if (mail_has_support_fire(game))
        mail_begin_bombardment(step);
      else
        mail_ask_both(step, INVASION_ROLL, FOR_INVASION);
      return;
    }
    settle_planet(step);
  }
  mail_begin_production(step);
}

void mail_invade_on(Step *step) {
  if (mail_both_stand(step->game)) {
    mail_ask_both(step, INVASION_ROLL, FOR_INVASION);
    return;
  }
  mail_end_battle(step);
  settle_planet(step);
  mail_next_invasion(step);
}

void mail_after_invasion_round(Step *step) {
  tw_gain(&action_of(step->game)->round, 1);
  mail_invade_on(step);
}
