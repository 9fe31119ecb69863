// F6, steps 4 to 6: mercenaries, the revived and prisoners.
#include "forum.h"

static bool is_own_mercenary(const Game *game, int player, int item) {
  return tw_holds_item(game, player, item) && game->items[item].kind == MERCENARY;
}

Value *forum_release_mercenary(Run *run, int item) {
  Value *event = forum_tell_of(run, "mercenary_left", run->game->items[item].holder, item);
  tw_place_item(run->game, item, IN_DECK, NONE, false);
  return event;
}

static void dismiss(Run *run) {
  put_flag(forum_release_mercenary(run, forum_named(run, AN_ITEM, "item")), "dismissed", true);
}

const Deed forum_dismiss = {
    .name = "dismiss",
    .rule = "F6",
    .phase = TRADING,
    .needs = "item",
    .run = dismiss,
    .choices = {{"item", "items", AN_ITEM, is_own_mercenary, "It must be your mercenary."}},
};

static void pay_wages(Run *run) {
  EACH_ITEM (item, run->game) {
    int player = run->game->items[item].holder;
    if (!is_own_mercenary(run->game, player, item) || !run->game->items[item].open) continue;
    if (run->game->players[player].goods) {
      run->game->players[player].goods--;
      forum_tell_of(run, "mercenary_paid", player, item);
    } else {
      forum_release_mercenary(run, item);
    }
  }
}

static bool is_for_hire(const Game *game, int player, int item) {
  return forum_is_offered(game, player, item, MERCENARY);
}

static bool is_free_system(const Game *game, int player, int system) {
  int ships = forum_ships(game, system, player);
  return (ships || forum_holds_planet_in(game, player, system)) &&
         !game->systems[system].face_down && ships < forum_fleet_limit(game, system, player) &&
         forum_enemy_fleet(game, system, player) == NONE;
}

static bool is_free_planet(const Game *game, int player, int planet) {
  return game->planets[planet].owner == player &&
         forum_enemy_fleet(game, game->planets[planet].system, player) == NONE;
}

// The one whom Bureaucracy's holder has seen, or else one unseen.
static int any_mercenary(Run *run) {
  EACH_ITEM (item, run->game)
    if (is_for_hire(run->game, run->player, item)) return item;
  return run->forum->phase == TRADING ? tw_draw(run->step, MERCENARY, run->player) : NONE;
}

static void hire(Run *run) {
  Game *game = run->game;
  int item = forum_named(run, AN_ITEM, "item");
  int system = forum_named(run, A_SYSTEM, "system"), planet = forum_named(run, A_PLANET, "planet");
  bool trading = run->forum->phase == TRADING;
  if ((system == NONE) == (planet == NONE)) {
    forum_fail(run, "system", "not_allowed", "Name either a system or a planet.");
  } else if (!game->players[run->player].goods) {
    forum_fail(run, "do", "too_poor", "A mercenary is paid 1 good when hired.");
  } else if (forum_use_strategy(run, trading && item != NONE ? TRADE : BUREAUCRACY)) {
    if (item == NONE) item = any_mercenary(run);
    if (item == NONE && !(run->trial && trading))
      forum_fail(run, "do", "not_there", "The guild has nobody.");
    if (item == NONE) return;
    game->players[run->player].goods--;
    tw_place_item(game, item, IN_HAND, run->player, true);
    forum_post(game, &(Party){1, {item}}, system, planet);
    forum_put_whereabouts(forum_tell_of(run, "mercenary_hired", run->player, item), game, item);
  }
}

static bool offer_hire(Value *entry, const Game *game, int player) {
  return value_count(get(entry, "items")) ||
         (holds_strategy(game, player, BUREAUCRACY) && forum_of(game)->phase == TRADING);
}

const Deed forum_hire = {
    .name = "hire",
    .rule = "F6",
    .phase = TRADING,
    .may_have = "item system planet",
    .run = hire,
    .spends_strategy = true,
    .choices = {{"item", "items", AN_ITEM, is_for_hire, "It must be one that you were shown."},
                {"system", "systems", A_SYSTEM, is_free_system,
                 "It must be your system, unblockaded and under the fleet limit."},
                {"planet", "planets", A_PLANET, is_free_planet,
                 "It must be your planet, and unblockaded."}},
    .offer = offer_hire,
};

// Orders are sealed before the mercenary is seen, so the answer goes with the end of the turn's.
static void interview(Run *run) {
  if (!forum_use_strategy(run, BUREAUCRACY)) return;
  forum_tell(run, "mercenary_seen");
  forum_offer(run, run->player, MERCENARY, 1);
}

const Deed forum_interview = {
    .name = "interview",
    .rule = "F1",
    .phase = TRADING,
    .run = interview,
    .strategy = BUREAUCRACY,
    .spends_strategy = true,
};

static bool is_own_planet(const Game *game, int player, int planet) {
  return game->planets[planet].owner == player && !game->planets[planet].station;
}

static bool is_own_dead(const Game *game, int player, int item) {
  const Item *person = &game->items[item];
  return (person->kind == LEADER || person->kind == REPRESENTATIVE) && person->place == DISCARDED &&
         person->open && person->gained_by[player];
}

static void revive(Run *run) {
  int item = forum_named(run, AN_ITEM, "item"), planet = forum_named(run, A_PLANET, "planet");
  if (planet != NONE && run->game->items[item].kind != LEADER) {
    forum_fail(run, "planet", "not_allowed", "A representative sits in the council, on no planet.");
    return;
  }
  if (!forum_use_strategy(run, BUREAUCRACY)) return;
  tw_place_item(run->game, item, IN_HAND, run->player, true);
  if (forum_is_person(run->game, item)) forum_send_home(run->game, item);
  if (planet != NONE) run->game->items[item].planet = planet;
  forum_put_whereabouts(forum_tell_of(run, "revived", run->player, item), run->game, item);
}

const Deed forum_revive = {
    .name = "revive",
    .rule = "F1",
    .phase = TRADING,
    .needs = "item",
    .may_have = "planet",
    .run = revive,
    .strategy = BUREAUCRACY,
    .spends_strategy = true,
    .choices = {{"item", "items", AN_ITEM, is_own_dead,
                 "It must be a dead leader or representative of yours."},
                {"planet", "planets", A_PLANET, is_own_planet, "It must be your planet."}},
};

static bool is_prisoner(const Game *game, int player, int item) {
  return forum_of(game)->captors[item] == player;
}

static bool is_other_race(const Game *game, int player, int other) {
  return other != player && !forum_of(game)->races[other].dead;
}

static void hand_over(Run *run) {
  int item = forum_named(run, AN_ITEM, "item"), to = forum_named(run, A_PLAYER, "player");
  bool freed = tw_holds_item(run->game, to, item);
  run->forum->captors[item] = freed ? NONE : to;
  if (freed) forum_send_home(run->game, item);
  tw_put_id(forum_tell_of(run, "leader_handed", run->player, item), "to", run->game, A_PLAYER, to);
}

#define PRISONER_CHOICE {"item", "items", AN_ITEM, is_prisoner, "It must be your prisoner."}

const Deed forum_hand_over = {
    .name = "hand_over",
    .rule = "F6",
    .phase = TRADING,
    .needs = "item player",
    .run = hand_over,
    .choices = {PRISONER_CHOICE,
                {"player", "players", A_PLAYER, is_other_race, "It must be another living race."}},
};

static void execute(Run *run) {
  int item = forum_named(run, AN_ITEM, "item");
  run->forum->captors[item] = NONE;
  tw_place_item(run->game, item, DISCARDED, NONE, true);
  forum_tell_of(run, "leader_executed", run->player, item);
}

const Deed forum_execute = {
    .name = "execute",
    .rule = "F6",
    .phase = TRADING,
    .needs = "item",
    .run = execute,
    .choices = {PRISONER_CHOICE},
};

void forum_settle_people_in_trade(Run *run) {
  forum_carry_out_all(run, &forum_dismiss);
  pay_wages(run);
  forum_carry_out_all(run, &forum_hire);
  forum_end_offer(run->game, MERCENARY);
  forum_carry_out_all(run, &forum_interview);
  forum_carry_out_all(run, &forum_revive);
  forum_carry_out_all(run, &forum_hand_over);
  forum_carry_out_all(run, &forum_execute);
}
