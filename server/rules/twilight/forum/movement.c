// F2 Activations: each is carried out whole before the next.
#include "forum.h"

typedef struct {
  int count, systems[2];
  int mouth; // of a jump, or NONE
} Targets;

int forum_queue(const Game *game, Queued queue[MAX_PLAYERS * MAX_ORDERS]) {
  int order[MAX_PLAYERS], players = forum_initiative(game, order), count = 0;
  for (int i = 0; i < players; i++) {
    const Value *orders = forum_of(game)->sealed.orders[order[i]];
    for (int index = 0; index < (int)value_count(orders); index++) {
      const Deed *deed = forum_deed(value_at(orders, index));
      if (deed->phase == MOVEMENT && deed->run) queue[count++] = (Queued){order[i], index};
    }
  }
  return count;
}

void forum_activation(Run *run, Queued next) {
  Forum *forum = run->forum;
  if (forum->halted_for != next.player) memset(forum->halted, 0, sizeof forum->halted);
  forum->halted_for = next.player;
  forum_carry_out(run, next.player, next.index);
}

static bool can_activate(const Game *game, int player, int system) {
  return !game->systems[system].blocked && !game->systems[system].activated[player] &&
         !forum_is_closed(game, system, player);
}

static bool check_target(Run *run, int system, const char *field) {
  if (can_activate(run->game, run->player, system)) return true;
  if (run->game->systems[system].blocked)
    return forum_fail(run, field, "not_allowed", "No ship enters that system.");
  if (run->game->systems[system].activated[run->player])
    return forum_fail(run, field, "activated_twice", "You have activated that system this turn.");
  return forum_fail(run, field, "system_closed", "Diplomacy has closed that system.");
}

// The fleet that takes the readiness token along, or NONE.
static int token_bearer(Run *run) {
  const Value *fleets = get(run->order, "fleets");
  for (size_t nth = 0; nth < value_count(fleets); nth++) {
    const Value *fleet = value_at(fleets, nth);
    if (!get_bool(fleet, "readiness", false)) continue;
    int from = forum_index(run->game, A_SYSTEM, get(fleet, "from"));
    if (holds_strategy(run->game, run->player, WAR) && !run->forum->readiness_moved &&
        run->forum->readiness == from && !run->game->systems[from].activated[run->player] &&
        forum_ships(run->game, from, run->player))
      return (int)nth;
    forum_trim(run, forum_place(run, "fleets", nth, "readiness"), "no_strategy",
               "Your readiness token cannot leave that system.");
  }
  return NONE;
}

static Value *tell_activation(Run *run, const int *systems, int count, int counters) {
  Value *event = forum_tell(run, "activation"), *ids = put_list(event, "systems");
  for (int i = 0; i < count; i++) push_text(ids, run->game->systems[systems[i]].id);
  put_text(event, "do", get_text(run->order, "do"));
  put_int(event, "counters", counters);
  return event;
}

static bool is_target(const Targets *targets, int system) {
  return system == targets->systems[0] || system == targets->systems[targets->count - 1];
}

// All leave before any arrives, so that in a transfer no unit moves twice.
static int fly_all(Run *run, const Targets *targets, int bearer, Flight *flights) {
  const Value *fleets = get(run->order, "fleets");
  int count = 0;
  for (size_t nth = 0; nth < value_count(fleets); nth++) {
    int to = forum_index(run->game, A_SYSTEM, get(value_at(fleets, nth), "to"));
    if (targets->count == 1) to = targets->systems[0];
    flights[count] = (Flight){.to = to, .mouth = targets->mouth};
    if (!is_target(targets, to)) {
      forum_trim(run, forum_place(run, "fleets", nth, "to"), "bad_route",
                 "Say which of the two systems it flies to.");
    } else if (forum_fly(run, nth, &flights[count])) {
      if ((int)nth == bearer) {
        run->forum->readiness = flights[count].at;
        run->forum->readiness_moved = true;
        tw_put_id(forum_tell(run, "readiness_placed"), "system", run->game, A_SYSTEM,
                  flights[count].at);
      }
      count++;
    }
  }
  return count;
}

static int stranded(const Game *game, int system, int player) {
  int leaders = forum_party(game, player, LEADER, system, NONE).count;
  return tw_surplus(game, system, player) + (forum_ships(game, system, player) ? 0 : leaders);
}

static void check_left_behind(Run *run, int system, int before) {
  if (stranded(run->game, system, run->player) <= before) return;
  forum_trim(run, "fleets", "holds_full", "Cargo or a leader would be left in %s with no ship.",
             run->game->systems[system].id);
  forum_after_losses(run, system, run->player, LOST_OTHERWISE, NONE);
}

// A jump that no fleet makes tells nobody where it led, and its counter lies on the wormhole.
static bool tell_jump(Run *run, const Targets *targets, bool made, Value *activation) {
  if (made) {
    Value *event = forum_tell(run, "jumped");
    tw_put_id(event, "from", run->game, A_SYSTEM, targets->mouth);
    tw_put_id(event, "to", run->game, A_SYSTEM, targets->systems[0]);
    return true;
  }
  System *mouth = &run->game->systems[targets->mouth];
  Value *ids = value_list(activation->arena);
  push_text(ids, mouth->id);
  value_set(activation, "systems", ids);
  mouth->activated[run->player] = true;
  return false;
}

static void carry_out(Run *run, const Targets *targets, int bearer, Value *activation) {
  Game *game = run->game;
  Flight flights[MAX_FLEETS];
  bool arrived[MAX_SYSTEMS] = {0};
  int before[MAX_SYSTEMS] = {0};
  EACH_SYSTEM (system, game) before[system] = stranded(game, system, run->player);
  int count = fly_all(run, targets, bearer, flights);
  for (const Flight *flight = flights; flight < flights + count; flight++) {
    tw_add(&game->systems[flight->at].space[run->player], &flight->units);
    tw_add(&run->forum->halted[flight->at], &flight->units);
    forum_post(game, &flight->people, flight->at, NONE);
    arrived[flight->at] = true;
  }
  for (int i = 0; i < count; i++) check_left_behind(run, flights[i].from, before[flights[i].from]);
  EACH_SYSTEM (system, game)
    if (arrived[system] && !is_target(targets, system)) forum_encounter(run, system, true);
  // On trial nobody knows where a jump ends.
  if (run->trial && targets->mouth != NONE) {
    for (int i = 0; i < count; i++)
      tw_take(&game->systems[flights[i].at].space[run->player], &flights[i].units);
    return;
  }
  if (targets->mouth != NONE && !tell_jump(run, targets, arrived[targets->systems[0]], activation))
    return;
  for (int i = 0; i < targets->count; i++) {
    game->systems[targets->systems[i]].activated[run->player] = true;
    forum_encounter(run, targets->systems[i], arrived[targets->systems[i]]);
  }
  forum_land(run, targets->systems, targets->count);
}

static void begin(Run *run, const Targets *targets) {
  int bearer = token_bearer(run), counters = targets->count - (bearer != NONE);
  if (!forum_spend_counters(run, counters)) return;
  carry_out(run, targets, bearer, tell_activation(run, targets->systems, targets->count, counters));
}

static void activate(Run *run) {
  Targets targets = {1, {forum_named(run, A_SYSTEM, "system")}, NONE};
  if (check_target(run, targets.systems[0], "system")) begin(run, &targets);
}

static void offer_ships(Value *systems, const Game *game, int player, int from) {
  const Stack *fleet = &game->systems[from].space[player];
  int distances[MAX_SYSTEMS];
  tw_distances(game, from, NONE, distances);
  EACH_SYSTEM (target, game) {
    Value *sources = get(systems, game->systems[target].id);
    Stack ships = tw_only(fleet, is_ship);
    EACH_UNIT (unit)
      if (ships.count[unit] && forum_ship_move(game, player, unit, from) < distances[target])
        ships.count[unit] = 0;
    if (sources && tw_count(&ships, NULL))
      put(sources, game->systems[from].id, tw_units_value(sources->arena, ships.count));
  }
}

static bool offer_activate(Value *entry, const Game *game, int player) {
  Value *systems = put_map(entry, "systems");
  EACH_SYSTEM (system, game)
    if (can_activate(game, player, system)) put_map(systems, game->systems[system].id);
  EACH_SYSTEM (from, game)
    if (!game->systems[from].activated[player] &&
        tw_count(&game->systems[from].space[player], is_ship))
      offer_ships(systems, game, player, from);
  put_int(entry, "fleet_limit", forum_fleet_limit(game, NONE, player));
  return true;
}

#define ACTIVATION_FIELDS "fleets mines_of lift raze land scout"

const Deed forum_activate = {
    "activate", "F2", MOVEMENT, "system", ACTIVATION_FIELDS, activate, .offer = offer_activate};

static void transfer(Run *run) {
  const Value *ids = get(run->order, "systems");
  Targets targets = {2, .mouth = NONE};
  for (int i = 0; i < 2; i++)
    targets.systems[i] = forum_index(run->game, A_SYSTEM, value_at(ids, i));
  if (value_count(ids) != 2 || targets.systems[0] == targets.systems[1])
    forum_fail(run, "systems", "not_allowed", "A transfer is between two systems.");
  else if (check_target(run, targets.systems[0], "systems") &&
           check_target(run, targets.systems[1], "systems"))
    begin(run, &targets);
}

static bool offer_transfer(Value *entry, const Game *game, int player) {
  Value *systems = put_list(entry, "systems");
  EACH_SYSTEM (system, game)
    if (can_activate(game, player, system)) push_text(systems, game->systems[system].id);
  return true;
}

const Deed forum_transfer = {
    "transfer", "F2", MOVEMENT, "systems", ACTIVATION_FIELDS, transfer, .offer = offer_transfer};

static bool has_wormhole(const Game *game, int player, int system) {
  return game->systems[system].wormhole[0] && !game->systems[system].face_down &&
         !game->systems[system].blocked && !forum_is_closed(game, system, player);
}

static void jump(Run *run) {
  const Game *game = run->game;
  int mouth = forum_named(run, A_SYSTEM, "system"), exits[MAX_SYSTEMS] = {mouth}, count = 0;
  EACH_SYSTEM (system, game)
    if (!run->trial && system != mouth && can_activate(game, run->player, system) &&
        text_is(game->systems[system].wormhole, game->systems[mouth].wormhole))
      exits[count++] = system;
  if (!value_count(get(run->order, "fleets")))
    forum_fail(run, "fleets", "no_ship", "A jump needs a fleet.");
  else if (!count && !run->trial)
    forum_fail(run, "system", "bad_route", "The wormhole leads nowhere.");
  else
    begin(run, &(Targets){1, {exits[count > 1 ? roll(run->step, count) - 1 : 0]}, mouth});
}

const Deed forum_jump = {
    "jump",
    "F2",
    MOVEMENT,
    "system",
    ACTIVATION_FIELDS,
    jump,
    .choices = {{"system", "systems", A_SYSTEM, has_wormhole, "It must have an open wormhole."}}};

static bool in_range(const Game *game, int player, int system) {
  return !game->systems[system].face_down && tw_pds_in_range(game, system, player);
}

// A trial cannot know who will be there, so it counts no CC.
static void fire(Run *run) {
  int system = forum_named(run, A_SYSTEM, "system");
  if (!check_target(run, system, "system") || run->trial) return;
  int counters = forum_enemy_fleet(run->game, system, run->player) != NONE;
  if (!forum_spend_counters(run, counters)) return;
  tell_activation(run, &system, 1, counters);
  run->game->systems[system].activated[run->player] = counters;
  if (counters) forum_fire_own_pds(run, system);
}

const Deed forum_fire = {
    "fire",
    "F2",
    MOVEMENT,
    "system",
    "",
    fire,
    .choices = {{"system", "systems", A_SYSTEM, in_range, "No PDS of yours reaches it."}}};

static bool offer_losses(Value *entry, const Game *game, int player) {
  (void)game, (void)player;
  Value *order = put_list(entry, "order");
  for (int loss = 0; loss < LOSSES; loss++) push_text(order, tw_loss_names[loss]);
  put(entry, "cargo", tw_kinds_value(entry->arena, is_cargo));
  return true;
}

const Deed forum_losses = {
    "losses", "F3", MOVEMENT, "", "order cargo", .once = true, .offer = offer_losses};
