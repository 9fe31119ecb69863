// G7 A turn: the order of the races, the spending, and victory.
#include "turn.h"

#include "rules.h"

// A preview's dice all show 100, so ties cannot be rolled again for ever.
enum { D100 = 100, MAX_TIES = 8, DRAW_SIDES = 1000000, MAX_LUCK = MAX_RACES * MAX_ORDERS };

static double draw(Turn *turn, const char *name) {
  const Value *luck = value_at(get(turn->step->command, "luck"), turn->luck_used++);
  if (luck) return luck->kind == VALUE_REAL ? luck->real : 0;
  return (roll_named(turn->step, name, DRAW_SIDES) - 1) / (double)DRAW_SIDES;
}

Contest gx_contest(Turn *turn, const char *name, int strength, int defence) {
  if (strength == 0 || defence == 0) return (Contest){strength, defence, -1, strength > 0};
  double drawn = draw(turn, name);
  return (Contest){strength, defence, drawn, drawn < gx_chance(strength, defence)};
}

// The order

static int64_t d100(const Turn *turn, int place, int throw) {
  return int_at(turn->sides[turn->order[place]].rolls, throw);
}

// Ranks the places from `first` up to `end`. Those who tie roll again among themselves.
static void roll_off(Turn *turn, int first, int end, int throw) {
  if ((throw > 0 && end - first < 2) || throw > MAX_TIES) return;
  for (int place = first; place < end; place++) {
    int race = turn->order[place];
    const char *name = arena_format(turn->step->arena, "d100 %d %d", race, throw);
    push_int(turn->sides[race].rolls, roll_named(turn->step, name, D100));
    for (int at = place; at > first && d100(turn, at, throw) > d100(turn, at - 1, throw); at--) {
      turn->order[at] = turn->order[at - 1];
      turn->order[at - 1] = race;
    }
  }
  for (int next = first; first < end; first = next) {
    while (next < end && d100(turn, next, throw) == d100(turn, first, throw)) next++;
    roll_off(turn, first, next, throw +1);
  }
}

// Races that are out may be listed or not.
static bool take_order(Turn *turn, const Value *given) {
  const Game *game = turn->game;
  bool listed[MAX_RACES] = {0};
  FOR_EACH (item, given) {
    int race = gx_race(game, item->value->text);
    if (listed[race])
      return problem_fault(turn->step->problem, "order", "listed_twice", "It names \"%s\" twice.",
                           item->value->text);
    listed[race] = true;
    if (turn->sides[race].playing) turn->order[turn->playing++] = race;
  }
  EACH_RACE (race, game)
    if (turn->sides[race].playing && !listed[race])
      return problem_fault(turn->step->problem, "order", "left_out", "It leaves out \"%s\".",
                           game->races[race].id);
  return true;
}

static bool settle_order(Turn *turn) {
  const Value *given = get(turn->step->command, "order");
  if (given) return take_order(turn, given);
  EACH_RACE (race, turn->game)
    if (turn->sides[race].playing) turn->order[turn->playing++] = race;
  roll_off(turn, 0, turn->playing, 0);
  return true;
}

// Step 1. The orders are checked once more, since the game master may have changed things.

static void spend(Turn *turn, int race, const Order *order) {
  if (!order->refused && !order->cost) return;
  Value *line = gx_note(turn, race, order->refused ? "dropped" : "paid", NONE);
  put(line, "order", value_copy(line->arena, order->given));
  put_text(line, "why", order->refused);
  if (order->refused) return;
  gx_credit(turn, race, line, -order->cost);
  if (order->deed == COUNTER) turn->sides[race].counter += order->r / R_STEP;
  if (order->deed == FORTIFY) turn->game->sectors[order->sector].fortified = true;
}

// The last order about a border counts, and the other race is told of a change.
static void set_border(Turn *turn, int race, int other) {
  Border *border = &turn->game->races[race].borders[other], before = *border;
  EACH_ORDER (order, &turn->sides[race].plan)
    if (order->other == other && (gx_stands(order, OPEN_BORDER) || gx_stands(order, CLOSE_BORDER)))
      *border = (Border){order->deed == OPEN_BORDER, order->duty};
  if (border->open == before.open && border->duty == before.duty) return;
  Value *line = gx_note(turn, other, "border", NONE);
  put_text(line, "host", gx_race_id(turn->game, race));
  put_bool(line, "open", border->open);
  if (border->open) put_int(line, "duty", border->duty);
}

static void run_spending(Turn *turn) {
  EACH_RACE (race, turn->game)
    EACH_ORDER (order, &turn->sides[race].plan) spend(turn, race, order);
  EACH_RACE (race, turn->game)
    EACH_RACE (other, turn->game) set_border(turn, race, other);
}

// G1 Two races with exactly half each play on.
static int find_winner(const Game *game) {
  int winner = NONE;
  EACH_RACE (race, game) {
    if (game->races[race].sectors < gx_goal(game)) continue;
    if (winner != NONE) return NONE;
    winner = race;
  }
  return winner;
}

static void begin(Turn *turn) {
  Arena *arena = turn->step->arena;
  const Game *game = turn->game;
  turn->changes = value_list(arena);
  turn->fronts = arena_array(arena, game->sector_count, sizeof(Front));
  EACH_SECTOR (sector, game) {
    turn->fronts[sector].first_owner = game->sectors[sector].owner;
    turn->fronts[sector].was_empty = gx_is_empty(&game->sectors[sector]);
  }
  EACH_RACE (race, game) {
    bool playing = !gx_is_out(game, race);
    Plan plan =
        gx_plan(arena, game, race, playing ? game->sealed.orders[race] : NULL, turn->release);
    turn->sides[race] =
        (Side){playing, plan, game->races[race].r, value_list(arena), value_list(arena)};
  }
}

static void play(Turn *turn) {
  turn->stage = 1;
  run_spending(turn);
  turn->stage = 2;
  gx_run_operations(turn);
  turn->stage = 3;
  for (int place = 0; place < turn->playing; place++) gx_run_expansion(turn, turn->order[place]);
  turn->stage = 4;
  gx_run_economy(turn);
  turn->stage = 5;
  EACH_RACE (race, turn->game) gx_run_research(turn, race);
}

void gx_end(Step *step, int winner) {
  Game *game = step->game;
  game->winner = winner;
  game->sealed = (Sealed){game->sealed.round};
  put_text(announce(step, "finished"), "winner", gx_race_id(game, winner));
  finish_campaign(step);
}

static bool run_resolve(Step *step) {
  Game *game = step->game;
  Turn turn = {step, game, release_of(step), gx_seats(game)};
  begin(&turn);
  if (!settle_order(&turn)) return false;
  play(&turn);
  int winner = find_winner(game);
  EACH_RACE (race, game)
    if (turn.sides[race].playing) gx_tell_private_report(&turn, race);
  gx_tell_public_report(&turn, winner);
  const char *narrative = get_text(step->command, "narrative");
  if (narrative && *narrative) gx_tell_narrative(step, game->turn, narrative);
  sealed_open_next(step, &game->sealed);
  if (winner == NONE)
    game->turn++;
  else
    gx_end(step, winner);
  return true;
}

static const Field resolve_fields[] = {
    {"order", FIELD_LIST, "Every race once, in place of the d100s.", .optional = true,
     .max = MAX_RACES, .item = &(const Field){.type = FIELD_ID, .of = "race"}},
    {"luck", FIELD_LIST, "Used in turn in place of the draws; one below the chance succeeds.",
     .optional = true, .max = MAX_LUCK, .item = &(const Field){.type = FIELD_REAL, .max = 1}},
    {"narrative", FIELD_TEXT, "For the public report.", .optional = true, .max = NARRATIVE_LENGTH},
    IF_SEALED_ROUND,
    {0},
};
const Command gx_resolve = {"resolve", "Opens all orders and plays the turn.", "G7",
                            .fields = resolve_fields, .run = run_resolve};
