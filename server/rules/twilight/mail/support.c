// M3: mines, bombardment, and PDS fire at landing troops. Whoever rolls no dice holds fire.
#include "mail.h"

bool mail_has_support_fire(const Game *game) {
  return get_bool(game->rules, "support_fire", false);
}

// Nobody is asked who has no dice.
static void ask(Step *step, int roller, int purpose) {
  bool asked[ROLLERS] = {0};
  Force force = mail_force(step->game, roller, purpose);
  asked[roller] = tw_dice(&force, false);
  mail_request(step, purpose, asked);
}

// A die for each of the mover's ships, in M1's order.
void mail_aim_mines(const Game *game, Force *force) {
  const Stack *ships = mail_stack(game, mail_of(game)->turn);
  force->units = force->units.count[MINE] ? tw_only(ships, is_ship) : (Stack){0};
  force->theatre = IN_SPACE;
  EACH_UNIT (unit) {
    force->values[unit].combat = force->values[MINE].combat;
    force->values[unit].shots = 1;
    force->modifier[unit] = force->modifier[MINE];
  }
}

static bool is_mine(int unit) {
  return unit == MINE;
}

void mail_begin_mines(Step *step) {
  const Game *game = step->game;
  const Action *action = action_of(game);
  int owner = tw_enemy_in(game, action->system, mail_of(game)->turn, is_mine);
  mail_enter(step, MINE_ROLL);
  if (owner != NONE && action->entered[action->system != action->systems[0]])
    ask(step, owner, FOR_MINES);
}

static int unit_of(const Value *dice) {
  return text_index(tw_unit_names, get_text(dice, "unit"));
}

static void set_off_field(Step *step, int owner, const Value *dealt) {
  const Game *game = step->game;
  int mover = mail_of(game)->turn;
  Force fleet = mail_force(game, mover, FOR_COMBAT);
  FOR_EACH (dice, dealt) tw_take_mine_hits(&fleet, unit_of(dice->value), dice->value);
  tw_destroy(mail_stack(game, owner), MINE, 1);
  mail_tell_losses(step, mover, action_of(game)->system, mail_purposes[FOR_MINES],
                   mail_stack(game, mover), &fleet.units);
  *mail_stack(game, mover) = fleet.units;
}

// Each ship bombards once in an action, and a PDS shields against dreadnoughts.
void mail_aim_bombers(const Game *game, Force *force) {
  const Action *action = action_of(game);
  force->units = tw_only(&game->systems[action->system].space[mail_of(game)->turn], can_bombard);
  tw_take(&force->units, &action->bombers);
  if (game->planets[mail_invaded(game)].units.count[PDS])
    tw_destroy(&force->units, DREADNOUGHT, MAX_UNITS);
  force->theatre = IN_SPACE;
  EACH_UNIT (unit) force->values[unit].shots = 1;
}

void mail_begin_bombardment(Step *step) {
  mail_enter(step, BOMBARDMENT);
  ask(step, mail_of(step->game)->turn, FOR_BOMBARDMENT);
}

void mail_begin_ground_pds(Step *step) {
  mail_enter(step, GROUND_PDS);
  ask(step, action_of(step->game)->defender, FOR_GROUND_PDS);
}

void mail_after_support_roll(Step *step, int roller, int purpose, const Value *dealt) {
  if (purpose == FOR_MINES && value_count(get(value_at(dealt, 0), "faces")))
    set_off_field(step, roller, dealt);
  if (purpose != FOR_BOMBARDMENT) return;
  FOR_EACH (dice, dealt)
    action_of(step->game)->bombers.count[unit_of(dice->value)] +=
        (int)value_count(get(dice->value, "faces"));
}
