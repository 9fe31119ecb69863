// M3: activating systems, and the move of a tactical or a transfer action.
#include "mail.h"

enum { MAX_MOVES = 40 };

Stack mail_able_to_go(const Game *game, int player, const Stack *fleet, int distance) {
  Stack ships = tw_only(fleet, is_ship);
  EACH_UNIT (unit)
    if (ships.count[unit] && tw_values(game, player, unit).move < distance)
      ships.count[unit] = ships.damaged[unit] = 0;
  return ships;
}

static bool can_activate(const Game *game, int player, int system) {
  return !game->systems[system].activated[player] && !game->systems[system].blocked;
}

// A transfer has no battle, so it keeps to systems that are known and hold no enemy fleet.
static bool can_transfer(const Game *game, int player, int system) {
  if (!can_activate(game, player, system) || game->systems[system].face_down ||
      tw_enemy_in(game, system, player, fights_in_space) != NONE)
    return false;
  EACH_PLANET_IN (planet, game, system)
    if (game->planets[planet].owner == player) return true;
  return tw_count(&game->systems[system].space[player], NULL);
}

static void offer_transfers(Value *legal, const Game *game, int player) {
  int own[MAX_SYSTEMS], count = 0;
  EACH_SYSTEM (system, game)
    if (can_transfer(game, player, system)) own[count++] = system;
  for (int a = 0; a < count && count > 1; a++) {
    Value *others = put_list(value_branch(value_branch(legal, "transfer"), "systems"),
                             game->systems[own[a]].id);
    for (int b = 0; b < count; b++)
      if (b != a) push_text(others, game->systems[own[b]].id);
  }
}

void mail_offer_activations(Value *legal, const Game *game, int player) {
  if (game->players[player].counters < 1) return;
  Stack *reach = arena_array(legal->arena, MAX_SYSTEMS, sizeof *reach);
  EACH_SYSTEM (from, game) {
    const Stack *fleet = &game->systems[from].space[player];
    if (game->systems[from].activated[player] || !tw_count(fleet, is_ship)) continue;
    int distances[MAX_SYSTEMS];
    tw_distances(game, from, player, distances);
    EACH_SYSTEM (to, game) {
      Stack ships = mail_able_to_go(game, player, fleet, distances[to]);
      if (to != from) tw_add(&reach[to], &ships);
    }
  }
  Value *systems = put_map(put_map(legal, "activate"), "systems");
  EACH_SYSTEM (system, game)
    if (can_activate(game, player, system))
      put(systems, game->systems[system].id, tw_units_value(legal->arena, reach[system].count));
  if (game->players[player].counters > 1) offer_transfers(legal, game, player);
}

static bool activate(Step *step, int player, int kind, int first, int second) {
  Game *game = step->game;
  Action *action = action_of(game);
  action->kind = kind;
  action->systems[0] = first;
  action->systems[1] = second;
  Value *ids = put_list(tw_tell(step, "activated", player), "systems");
  for (int i = 0; i < 2 && action->systems[i] != NONE; i++) {
    System *system = &game->systems[action->systems[i]];
    if (system->activated[player])
      return refuse(step, "already_activated", "A counter lies in system %s already.", system->id);
    if (system->blocked) return refuse(step, "cannot_enter", "No ship enters %s.", system->id);
    if (kind == TRANSFER && !can_transfer(game, player, action->systems[i]))
      return refuse(step, "cannot_enter",
                    "A transfer needs own units or a planet in system %s, and no enemy fleet.",
                    system->id);
    if (game->players[player].counters-- < 1)
      return refuse(step, "no_counter", "Each activation costs a command counter.");
    system->activated[player] = true;
    push_text(ids, system->id);
  }
  mail_await(step, MOVEMENT, player);
  return true;
}

static bool run_activate(Step *step) {
  int player = mail_actor(step, ACTION);
  return player != NONE &&
         activate(step, player, TACTICAL, tw_named(step, A_SYSTEM, "system"), NONE);
}

const Command mail_activate =
    PLAYER_COMMAND("activate", "Begins a tactical action in a system.", "M3", run_activate,
                   {"system", FIELD_ID, "The system.", .of = "system"});

static bool run_transfer(Step *step) {
  const Value *ids = get(step->command, "systems");
  int player = mail_actor(step, ACTION);
  return player != NONE &&
         activate(step, player, TRANSFER, tw_index(step->game, A_SYSTEM, value_at(ids, 0)->text),
                  tw_index(step->game, A_SYSTEM, value_at(ids, 1)->text));
}

const Command mail_transfer =
    PLAYER_COMMAND("transfer", "Begins a transfer action between two systems.", "M3", run_transfer,
                   {"systems", FIELD_LIST, "The two systems.", .min = 2, .max = 2,
                    .item = &(const Field){.type = FIELD_ID, .of = "system"}});

// Where units from a system go in this action, or NONE.
static int destination(const Game *game, int from) {
  const Action *action = action_of(game);
  if (action->kind == TRANSFER)
    return from == action->systems[0]   ? action->systems[1]
           : from == action->systems[1] ? action->systems[0]
                                        : NONE;
  bool held = game->systems[from].activated[mail_of(game)->turn] && from != action->systems[0];
  return held ? NONE : action->systems[0];
}

static int distance_to_go(const Game *game, int player, int from) {
  int distances[MAX_SYSTEMS];
  tw_distances(game, from, player, distances);
  return distances[destination(game, from)];
}

static void offer_source(Value *sources, const Game *game, int player, int from) {
  const Stack *fleet = &game->systems[from].space[player];
  int to = destination(game, from);
  if (to == NONE || (to != from && !tw_count(fleet, is_ship))) return;
  Stack units = {0}, cargo = tw_only(fleet, is_cargo);
  if (to != from) units = mail_able_to_go(game, player, fleet, distance_to_go(game, player, from));
  bool carries = to != from && tw_holds(game, player, &units);
  Value *source = value_map(sources->arena);
  if (carries) tw_add(&units, &cargo);
  if (carries || to == from) mail_offer_garrisons(source, game, player, from);
  if (!tw_count(&units, NULL) && !value_count(source)) return;
  tw_put_id(tw_put_stack(source, &units), "to", game, A_SYSTEM, to);
  if (carries) mail_offer_stops(source, game, player, from, to);
  put(sources, game->systems[from].id, source);
}

void mail_offer_moves(Value *legal, const Game *game, int player) {
  Value *offer = put_map(legal, "move_units"), *sources = put_map(offer, "sources");
  EACH_SYSTEM (from, game) offer_source(sources, game, player, from);
  put(offer, "battle",
      mail_prospect(legal->arena, game, player, action_of(game)->systems[0], NONE));
}

// The ships that leave one system, with all that they take aboard there and on the way.
typedef struct {
  Stack units;
  int loads[MAX_SYSTEMS]; // how much cargo they pick up in each other system
} Convoy;

// Takes one move's units off the board, into the convoy that carries them.
static bool embark(Step *step, int player, const Value *move, Convoy *convoys) {
  Game *game = step->game;
  int from = tw_index(game, A_SYSTEM, get_text(move, "from"));
  int planet = tw_index(game, A_PLANET, get_text(move, "planet"));
  int origin = get(move, "with") ? tw_index(game, A_SYSTEM, get_text(move, "with")) : from;
  const char *id = game->systems[from].id, *start = game->systems[origin].id;
  if (destination(game, origin) == NONE)
    return action_of(game)->kind == TRANSFER
               ? refuse(step, "out_of_range", "System %s is not one of the two.", start)
               : refuse(step, "already_activated", "Nothing leaves %s: it is activated.", start);
  if (origin != from && game->systems[from].activated[player])
    return refuse(step, "already_activated", "Nothing leaves %s: it is activated.", id);
  if (planet != NONE &&
      (game->planets[planet].owner != player || game->planets[planet].system != from))
    return refuse(step, "units_missing", "That is not the player's planet in system %s.", id);
  Stack *source =
      planet == NONE ? &game->systems[from].space[player] : &game->planets[planet].units;
  Stack wanted = tw_stack_read(get(move, "units"), get(move, "damaged"));
  int lacking = tw_lacks(source, &wanted);
  if (lacking != NONE)
    return refuse(step, "units_missing", "There are only %d %s there.", source->count[lacking],
                  tw_unit_names[lacking]);
  if (wanted.count[MINE] || wanted.count[DOCK])
    return refuse(step, "out_of_range", "Mines and docks do not move.");
  if (origin != from && tw_count(&wanted, is_ship))
    return refuse(step, "no_hold", "Holds take troops, fighters and PDS.");
  Stack taken = tw_take(source, &wanted);
  tw_add(&convoys[origin].units, &taken);
  if (origin != from) convoys[origin].loads[from] += tw_count(&taken, NULL);
  return true;
}

static bool fly(Step *step, int player, int from, const Stack *convoy, const int *loads) {
  Game *game = step->game;
  int to = destination(game, from);
  Stack ships = tw_only(convoy, is_ship);
  Stack able = mail_able_to_go(game, player, convoy, distance_to_go(game, player, from));
  int slow = tw_lacks(&able, &ships), holds = tw_holds(game, player, convoy);
  if (slow != NONE)
    return refuse(step, "out_of_range",
                  "A %s cannot get there from %s. Enemy ships and face-down systems bar the way.",
                  tw_unit_names[slow], game->systems[from].id);
  if (to != from && tw_count(convoy, is_cargo) > holds)
    return refuse(step, "no_hold", "The ships leaving %s have %d places for %d units.",
                  game->systems[from].id, holds, tw_count(convoy, is_cargo));
  if (!mail_can_fetch(step, player, from, to, &ships, loads)) return false;
  tw_add(&game->systems[to].space[player], convoy);
  if (to != from && mail_has_support_fire(game))
    action_of(game)->entered[to != action_of(game)->systems[0]] = true;
  Value *event = tw_tell(step, "moved", player);
  tw_put_id(event, "from", game, A_SYSTEM, from);
  tw_put_id(event, "to", game, A_SYSTEM, to);
  tw_put_units(event, convoy);
  EACH_SYSTEM (stop, game)
    if (loads[stop])
      push_text(get(event, "via") ? get(event, "via") : put_list(event, "via"),
                game->systems[stop].id);
  return true;
}

Fitness mail_fitness(const Game *game, int system, int player) {
  return (Fitness){tw_surplus(game, system, player),
                   tw_count(&game->systems[system].space[player], is_ship)};
}

bool mail_stays_fit(Step *step, int system, int player, Fitness before) {
  const Game *game = step->game;
  Fitness after = mail_fitness(game, system, player);
  if (after.surplus > before.surplus)
    return refuse(step, "no_hold", "In system %s, %d units would have no place in a hold.",
                  game->systems[system].id, after.surplus);
  if (after.ships > before.ships && after.ships > game->players[player].fleet_limit)
    return refuse(step, "over_fleet_limit", "System %s would hold %d ships, and the limit is %d.",
                  game->systems[system].id, after.ships, game->players[player].fleet_limit);
  return true;
}

static bool run_move_units(Step *step) {
  const Game *game = step->game;
  int player = mail_actor(step, MOVEMENT);
  if (player == NONE) return false;
  Fitness before[MAX_SYSTEMS] = {0};
  Convoy *convoys = arena_array(step->arena, MAX_SYSTEMS, sizeof *convoys);
  EACH_SYSTEM (system, game) before[system] = mail_fitness(game, system, player);
  FOR_EACH (move, get(step->command, "moves"))
    if (!embark(step, player, move->value, convoys)) return false;
  EACH_SYSTEM (from, game)
    if (tw_count(&convoys[from].units, NULL) &&
        !fly(step, player, from, &convoys[from].units, convoys[from].loads))
      return false;
  EACH_SYSTEM (system, game)
    if (!mail_stays_fit(step, system, player, before[system])) return false;
  int target = action_of(game)->systems[0];
  if (tw_count(&game->systems[target].space[player], NULL)) tw_turn_up(step, target, player);
  return true;
}

static const Field move_fields[] = {
    {"from", FIELD_ID, "The system that they leave.", .of = "system"},
    {"planet", FIELD_ID, "The planet that they are lifted from.", true, .of = "planet"},
    {"with", FIELD_ID, "For cargo picked up on the way: the system that its ships leave.", true,
     .of = "system"},
    UNITS_FIELD("units", "The units.", .optional = false),
    UNITS_FIELD("damaged", "How many damaged ones go; sound ones go first.", .optional = true),
    {0}};

const Command mail_move_units = PLAYER_COMMAND(
    "move_units", "Moves ships and their cargo into the activated system.", "M3", run_move_units,
    {"moves", FIELD_LIST, "What moves; it may be nothing.", .max = MAX_MOVES,
     .item = &(const Field){.type = FIELD_RECORD, .fields = move_fields}});
