// The GM's hand on the board: systems, planets, units and counters.
#include "ruleset.h"

// Each draw is a die of its own: a seed could be found from the systems that lie face up.
static uint32_t rolled_below(void *step, uint32_t bound) {
  return (uint32_t)roll(step, (int)bound) - 1;
}

static bool run_generate_board(Step *step) {
  Game *game = step->game;
  if (game->board_fixed)
    return refuse(step, "board_fixed", "Play has begun on this board. Edit its systems instead.");
  Value *systems =
      tw_generate(step->arena, step->command, game->player_count, (Dice){rolled_below, step});
  game->system_count = game->planet_count = game->modifier_count = 0;
  EACH_PLAYER (player, game) game->players[player].home = NONE;
  EACH_ITEM (item, game)
    if (game->items[item].planet != NONE || game->items[item].system != NONE)
      tw_place_item(game, item, IN_DECK, NONE, false);
  tw_read_board(game, systems, value_list(step->arena));
  announce(step, "board_generated");
  return true;
}

const Command tw_generate_board = {"generate_board", "Replaces the board with a random one.", "T1",
                                   .fields = (const Field[]){BOARD_FIELDS, {0}},
                                   .run = run_generate_board};

// What is done to a face-down system is told to nobody.
static Value *tell_about(Step *step, const char *type, int system) {
  const Game *game = step->game;
  return game->systems[system].face_down ? announce_secret(step, type) : announce(step, type);
}

static bool run_set_system(Step *step) {
  Game *game = step->game;
  const Value *command = step->command;
  int index = tw_named(step, A_SYSTEM, "system");
  if (index == NONE) {
    if (!get(command, "q") || !get(command, "r"))
      return problem_fault(step->problem, get(command, "q") ? "r" : "q", "missing",
                           "A new system needs \"q\" and \"r\".");
    if (game->system_count == MAX_SYSTEMS)
      return refuse(step, "no_room", "A board holds at most %d systems.", MAX_SYSTEMS);
    index = (int)(tw_new_system(game, get_text(command, "system")) - game->systems);
  }
  System *system = &game->systems[index];
  bool was_face_down = system->face_down;
  tw_read_system(system, command);
  EACH_SYSTEM (other, game)
    if (other != index && hex_distance(game->systems[other].at, system->at) == 0)
      return refuse(step, "hex_taken", "System %s lies there.", game->systems[other].id);
  put_text(
      tell_about(step, was_face_down && !system->face_down ? "turned_up" : "system_set", index),
      "system", system->id);
  return true;
}

static const Field set_system_fields[] = {{"system", FIELD_ID, "A new or an existing id."},
                                          COORDINATE("q", .optional = true),
                                          COORDINATE("r", .optional = true),
                                          SYSTEM_FIELDS,
                                          {0}};

const Command tw_set_system = {"set_system", "Adds or edits a system. What is left out stays.",
                               "T1", .fields = set_system_fields, .run = run_set_system};

static Value *tell_units(Step *step, const Stack *units, int player, int system, int planet) {
  Value *event = tw_put_stack(tell_about(step, "units_set", system), units);
  tw_put_id(event, "player", step->game, A_PLAYER, player);
  tw_put_id(event, "system", step->game, A_SYSTEM, system);
  tw_put_id(event, "planet", step->game, A_PLANET, planet);
  put_text(event, "reason", get_text(step->command, "reason"));
  return event;
}

static bool run_set_planet(Step *step) {
  Game *game = step->game;
  const Value *command = step->command;
  int index = tw_named(step, A_PLANET, "planet"), system = tw_named(step, A_SYSTEM, "system");
  if (index == NONE && (system == NONE || !get(command, "name")))
    return problem_fault(step->problem, system == NONE ? "system" : "name", "missing",
                         "A new planet needs a system and a name.");
  if (index == NONE && game->planet_count == MAX_PLANETS)
    return refuse(step, "no_room", "A board holds at most %d planets.", MAX_PLANETS);
  Planet *planet =
      index == NONE ? tw_new_planet(game, get_text(command, "planet")) : &game->planets[index];
  if (system != NONE) planet->system = system;
  tw_read_planet(game, planet, command);
  planet->removed = get_bool(command, "removed", planet->removed);
  Value *event = tell_about(step, "planet_set", planet->system);
  put_text(event, "planet", planet->id);
  put_text(event, "name", planet->name);
  if (get_bool(command, "disband", false)) {
    planet->units = (Stack){0};
    tell_units(step, &planet->units, planet->owner, planet->system, (int)(planet - game->planets));
  }
  return true;
}

static const Field set_planet_fields[] = {
    {"planet", FIELD_ID, "A new or an existing id."},
    {"system", FIELD_ID, "Where it lies.", true, .of = "system"},
    {"name", FIELD_TEXT, "Its name.", true, .min = 1, .max = NAME_LENGTH},
    PLANET_FIELDS,
    {"removed", FIELD_BOOL, "It is off the board.", true},
    {"disband", FIELD_BOOL, "Its units are removed. Otherwise they pass to a new owner.", true},
    {0}};

const Command tw_set_planet = {"set_planet", "Adds or edits a planet. What is left out stays.",
                               "T1", .fields = set_planet_fields, .run = run_set_planet};

static bool set_landed(Step *step, int planet, const Stack *units) {
  Game *game = step->game;
  Stack *troops = game->variant->landed ? game->variant->landed(game, planet) : NULL;
  if (!troops || tw_count(units, is_troop) < tw_count(units, NULL))
    return refuse(step, "wrong_place", "It must be a planet that is being invaded, and troops.");
  *troops = *units;
  put_flag(tell_units(step, units, NONE, game->planets[planet].system, planet), "landed", true);
  return true;
}

static bool run_set_units(Step *step) {
  Game *game = step->game;
  int planet = tw_named(step, A_PLANET, "planet"), player = tw_named(step, A_PLAYER, "player");
  int system = tw_named(step, A_SYSTEM, "system");
  if (planet == NONE && (system == NONE || player == NONE))
    return problem_fault(step->problem, "planet", "planet_or_fleet",
                         "Name a planet, or a system and a player.");
  Stack units = tw_stack_read(get(step->command, "units"), get(step->command, "damaged"));
  if (tw_count(&units, planet == NONE ? stays_in_space : stands_on_planet) < tw_count(&units, NULL))
    return refuse(step, "wrong_place",
                  "A planet holds troops, PDS and docks; space holds no dock.");
  if (get_bool(step->command, "landed", false)) return set_landed(step, planet, &units);
  if (planet == NONE) {
    game->systems[system].space[player] = units;
  } else {
    game->planets[planet].units = units;
    system = game->planets[planet].system;
    player = game->planets[planet].owner;
  }
  tell_units(step, &units, player, system, planet);
  return true;
}

static const Field set_units_fields[] = {
    {"planet", FIELD_ID, "On this planet.", true, .of = "planet"},
    {"system", FIELD_ID, "Or in this system's space.", true, .of = "system"},
    {"player", FIELD_ID, "Whose, in space.", true, .of = "player"},
    UNITS_FIELD("units", "All that is there from now on.", .optional = false),
    UNITS_FIELD("damaged", "Those of them that are damaged.", .optional = true),
    {"landed", FIELD_BOOL, "By mail: the troops that are invading the planet, not its own.", true},
    WHY,
    {0}};

const Command tw_set_units = {"set_units", "Replaces a planet's units, or a player's in a system.",
                              "T1", .fields = set_units_fields, .run = run_set_units};

static bool run_set_activation(Step *step) {
  Game *game = step->game;
  int player = tw_named(step, A_PLAYER, "player");
  System *system = &game->systems[tw_named(step, A_SYSTEM, "system")];
  system->activated[player] = get_bool(step->command, "activated", false);
  Value *event = tw_tell(step, "activation_set", player);
  put_text(event, "system", system->id);
  put_bool(event, "activated", system->activated[player]);
  return true;
}

static const Field set_activation_fields[] = {{"system", FIELD_ID, "Where.", .of = "system"},
                                              {"player", FIELD_ID, "Whose.", .of = "player"},
                                              {"activated", FIELD_BOOL, "Whether one lies there."},
                                              {0}};

const Command tw_set_activation = {"set_activation", "Lays or lifts a command counter, at no cost.",
                                   "T1", .fields = set_activation_fields,
                                   .run = run_set_activation};
