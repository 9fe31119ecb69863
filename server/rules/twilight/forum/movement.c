// F2 Activations: each is carried out whole before the next.
#include "forum.h"

typedef struct {
  int count, systems[2];
  int mouth; // of a jump, or NONE; with no known way out it is the target too
} Targets;

static bool is_activation(const Deed *deed) {
  return deed == &forum_activate || deed == &forum_transfer || deed == &forum_jump ||
         deed == &forum_fire;
}

int forum_queue(const Game *game, Queued queue[MAX_PLAYERS * MAX_ORDERS]) {
  int order[MAX_PLAYERS], players = forum_initiative(game, order), count = 0;
  for (int i = 0; i < players; i++) {
    const Value *orders = forum_of(game)->sealed.orders[order[i]];
    for (int index = 0; index < (int)value_count(orders); index++)
      if (is_activation(forum_deed(value_at(orders, index))))
        queue[count++] = (Queued){order[i], index};
  }
  return count;
}

void forum_release_halted(Forum *forum) {
  forum->halted_for = NONE;
  memset(forum->halted, 0, sizeof forum->halted);
  memset(forum->halted_people, 0, sizeof forum->halted_people);
}

static void take_turn(Run *run, Queued next) {
  if (run->forum->halted_for != next.player) forum_release_halted(run->forum);
  run->forum->halted_for = next.player;
  forum_carry_out(run, next.player, next.index);
}

// A jump is told by its wormhole: nobody learns the exit unless a fleet gets there.
static Value *tell_order(Run *run, const char *type, int player, const Value *order) {
  Value *event = tw_tell(run->step, type, player);
  if (!put(event, "systems", value_copy(event->arena, get(order, "systems"))))
    push_text(put_list(event, "systems"), get_text(order, "system"));
  put_text(event, "do", get_text(order, "do"));
  return event;
}

bool forum_move(Run *run) {
  const Value *command = run->step->command;
  Forum *forum = run->forum;
  Queued queue[MAX_PLAYERS * MAX_ORDERS];
  int count = forum_queue(run->game, queue);
  int64_t stop = forum->done + get_int(command, "activations", COUNT_OF(queue) + 1);
  if (!forum->done) forum_carry_out_all(run, &forum_discard_marker);
  if (get_bool(command, "skip", false) && forum->done < count) {
    Queued next = queue[forum->done++];
    tell_order(run, "activation_skipped", next.player,
               value_at(forum->sealed.orders[next.player], next.index));
  }
  while (forum->done < count && forum->done < stop) take_turn(run, queue[forum->done++]);
  return forum->done < stop;
}

bool forum_can_activate(const Game *game, int player, int system) {
  return !game->systems[system].blocked && !game->systems[system].activated[player] &&
         !forum_is_closed(game, system, player);
}

static bool check_target(Run *run, int system, const char *field) {
  if (forum_can_activate(run->game, run->player, system)) return true;
  if (run->game->systems[system].blocked)
    return forum_fail(run, field, "not_allowed", "No ship enters that system.");
  if (run->game->systems[system].activated[run->player])
    return forum_fail(run, field, "activated_twice", "You have activated that system this turn.");
  return forum_fail(run, field, "system_closed", "Diplomacy has closed that system.");
}

bool forum_token_can_leave(const Run *run, int system) {
  return holds_strategy(run->game, run->player, WAR) && !run->forum->readiness_moved &&
         run->forum->readiness == system && !run->game->systems[system].activated[run->player] &&
         forum_ships(run->game, system, run->player);
}

// The fleet that takes the readiness token along, or NONE.
static int token_bearer(Run *run) {
  const Value *fleets = get(run->order, "fleets");
  for (size_t nth = 0; nth < value_count(fleets); nth++) {
    const Value *fleet = value_at(fleets, nth);
    if (!get_bool(fleet, "readiness", false)) continue;
    int from = forum_index(run->game, A_SYSTEM, get(fleet, "from"));
    if (forum_token_can_leave(run, from)) return (int)nth;
    forum_trim(run, forum_place(run, "fleets", nth, "readiness"), "no_strategy",
               "Your readiness token cannot leave that system.");
  }
  return NONE;
}

static bool pay_for_activation(Run *run, int counters) {
  if (!forum_spend_counters(run, counters)) return false;
  put_int(tell_order(run, "activation", run->player, run->order), "counters", counters);
  return true;
}

static bool is_target(const Targets *targets, int system) {
  return system == targets->systems[0] || system == targets->systems[targets->count - 1];
}

// All leave before any arrives, so that no unit moves twice, and no fleet profits by what another
// turns up or by where it takes the readiness token.
static int fly_all(Run *run, const Targets *targets, int bearer, Flight *flights) {
  const Value *fleets = get(run->order, "fleets");
  int count = 0;
  for (size_t nth = 0; nth < value_count(fleets); nth++) {
    int to = forum_index(run->game, A_SYSTEM, get(value_at(fleets, nth), "to"));
    if (targets->count == 1) to = targets->systems[0];
    flights[count] = (Flight){.to = to, .mouth = targets->mouth, .bears_token = (int)nth == bearer};
    if (is_target(targets, to))
      count += forum_fly(run, nth, &flights[count]);
    else
      forum_trim(run, forum_place(run, "fleets", nth, "to"), "bad_route",
                 "Say which of the two systems it flies to.");
  }
  return count;
}

static void arrive(Run *run, const Flight *flight) {
  Game *game = run->game;
  tw_add(&game->systems[flight->at].space[run->player], &flight->units);
  tw_add(&run->forum->halted[flight->at], &flight->units);
  forum_post(game, &flight->people, flight->at, NONE);
  for (int i = 0; i < flight->people.count; i++)
    run->forum->halted_people[flight->people.items[i]] = true;
  if (!run->trial) {
    tw_turn_up(run->step, flight->at, run->player);
    forum_find_drifting_markers(run, flight->at);
  }
  if (!flight->bears_token) return;
  run->forum->readiness = flight->at;
  run->forum->readiness_moved = true;
  tw_put_id(forum_tell(run, "readiness_placed"), "system", game, A_SYSTEM, flight->at);
}

// Sets `arrived` for each system in which a fleet ends.
static void move_fleets(Run *run, const Targets *targets, int bearer, bool *arrived) {
  Flight flights[MAX_FLEETS];
  int stranded[MAX_SYSTEMS] = {0};
  forum_count_stranded(run, stranded);
  int count = fly_all(run, targets, bearer, flights);
  for (int i = 0; i < count; i++) {
    arrive(run, &flights[i]);
    arrived[flights[i].at] = true;
  }
  forum_board_leaders(run->game);
  forum_check_left_behind(run, stranded);
  // On trial nobody knows where a jump ends, so its fleets leave the board.
  for (int i = 0; run->trial && targets->mouth != NONE && i < count; i++) {
    tw_take(&run->game->systems[flights[i].at].space[run->player], &flights[i].units);
    forum_post(run->game, &flights[i].people, NONE, NONE);
  }
}

// If no fleet gets through, the counter lies on the wormhole. Only a fleet that has come that far
// learns that it leads nowhere.
static bool end_jump(Run *run, const Targets *targets, const bool *arrived) {
  int end = targets->systems[0];
  if (run->trial) return false;
  if (end == targets->mouth && arrived[end])
    forum_trim(run, "system", "bad_route", "The wormhole leads nowhere.");
  if (end == targets->mouth || !arrived[end]) {
    run->game->systems[targets->mouth].activated[run->player] = true;
    return false;
  }
  Value *event = forum_tell(run, "jumped");
  tw_put_id(event, "from", run->game, A_SYSTEM, targets->mouth);
  tw_put_id(event, "to", run->game, A_SYSTEM, targets->systems[0]);
  return true;
}

static void carry_out(Run *run, const Targets *targets) {
  int bearer = token_bearer(run);
  if (!pay_for_activation(run, targets->count - (bearer != NONE))) return;
  bool arrived[MAX_SYSTEMS] = {0};
  move_fleets(run, targets, bearer, arrived);
  EACH_SYSTEM (system, run->game)
    if (arrived[system] && (system == targets->mouth || !is_target(targets, system)))
      forum_encounter(run, system, true);
  if (targets->mouth != NONE && !end_jump(run, targets, arrived)) return;
  for (int i = 0; i < targets->count; i++) {
    run->game->systems[targets->systems[i]].activated[run->player] = true;
    forum_encounter(run, targets->systems[i], arrived[targets->systems[i]]);
  }
  forum_land(run, targets->systems, targets->count);
}

static void activate(Run *run) {
  Targets targets = {1, {forum_named(run, A_SYSTEM, "system")}, NONE};
  if (check_target(run, targets.systems[0], "system")) carry_out(run, &targets);
}

#define ACTIVATION_FIELDS "fleets mines_of lift raze land scout"

const Deed forum_activate = {
    .name = "activate",
    .rule = "F2",
    .phase = MOVEMENT,
    .needs = "system",
    .may_have = ACTIVATION_FIELDS,
    .run = activate,
    .offer = forum_offer_activate,
    .plan = forum_plan_activation,
};

static void transfer(Run *run) {
  const Value *ids = get(run->order, "systems");
  Targets targets = {2, .mouth = NONE};
  for (int i = 0; i < 2; i++)
    targets.systems[i] = forum_index(run->game, A_SYSTEM, value_at(ids, i));
  if (value_count(ids) != 2 || targets.systems[0] == targets.systems[1])
    forum_fail(run, "systems", "not_allowed", "A transfer is between two systems.");
  else if (check_target(run, targets.systems[0], "systems") &&
           check_target(run, targets.systems[1], "systems"))
    carry_out(run, &targets);
}

const Deed forum_transfer = {
    .name = "transfer",
    .rule = "F2",
    .phase = MOVEMENT,
    .needs = "systems",
    .may_have = ACTIVATION_FIELDS,
    .run = transfer,
    .offer = forum_offer_transfer,
    .plan = forum_plan_activation,
};

static bool has_wormhole(const Game *game, int player, int system) {
  return game->systems[system].wormhole[0] && !game->systems[system].face_down &&
         !game->systems[system].blocked && !forum_is_closed(game, system, player);
}

static void jump(Run *run) {
  const Game *game = run->game;
  int mouth = forum_named(run, A_SYSTEM, "system"), exits[MAX_SYSTEMS] = {mouth}, count = 0;
  EACH_SYSTEM (system, game)
    if (!run->trial && system != mouth && forum_can_activate(game, run->player, system) &&
        text_is(game->systems[system].wormhole, game->systems[mouth].wormhole))
      exits[count++] = system;
  if (!value_count(get(run->order, "fleets"))) {
    forum_fail(run, "fleets", "no_ship", "A jump needs a fleet.");
    return;
  }
  const char *jumper = game->players[run->player].id;
  int face = tw_roll(run->step, most(count, 1), "jump %s %s", game->systems[mouth].id, jumper);
  carry_out(run, &(Targets){1, {exits[face - 1]}, mouth});
}

const Deed forum_jump = {
    .name = "jump",
    .rule = "F2",
    .phase = MOVEMENT,
    .needs = "system",
    .may_have = ACTIVATION_FIELDS,
    .run = jump,
    .choices = {{"system", "systems", A_SYSTEM, has_wormhole, "It must have an open wormhole."}},
    .offer = forum_offer_jump,
    .plan = forum_plan_activation,
};

static bool in_range(const Game *game, int player, int system) {
  return !game->systems[system].face_down && tw_pds_in_range(game, system, player);
}

// Diplomacy keeps out fleets, but not shots. A trial cannot know who will be there, so it counts no
// CC.
static void fire(Run *run) {
  int system = forum_named(run, A_SYSTEM, "system");
  bool *activated = &run->game->systems[system].activated[run->player];
  bool aimed = forum_enemy_fleet(run->game, system, run->player) != NONE;
  if (*activated) {
    check_target(run, system, "system");
  } else if (!run->trial && pay_for_activation(run, aimed) && aimed) {
    *activated = true;
    forum_fire_own_pds(run, system);
  }
}

const Deed forum_fire = {
    .name = "fire",
    .rule = "F2",
    .phase = MOVEMENT,
    .needs = "system",
    .run = fire,
    .choices = {{"system", "systems", A_SYSTEM, in_range, "No PDS of yours reaches it."}},
};

const Deed forum_losses = {
    .name = "losses",
    .rule = "F3",
    .phase = MOVEMENT,
    .may_have = "order cargo",
    .once = true,
    .offer = forum_offer_losses,
};
