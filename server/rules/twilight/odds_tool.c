// The tool that gives the exact odds of any two forces.
#include "ruleset.h"

static const Field force_fields[] = {
    UNITS_FIELD("units", "Its units. Cargo does not fight, but loads carriers.", .optional = false),
    UNITS_FIELD("damaged", "Those whose armour is spent.", .optional = true),
    {"values", FIELD_RECORD, "Values other than T1's.", true, .fields = tw_changes_fields},
    {"modifier", FIELD_INT, "Added to every die.", true, .min = -D10, .max = D10},
    {"modifiers", FIELD_RECORD, "Added to the dice of one kind.", true,
     .fields = tw_modifiers_fields},
    {"order", FIELD_LIST, "What is lost first.", true, .max = LOSSES, .item = &tw_loss_field},
    {0}};

const Field tw_odds_fields[] = {
    {"attacker", FIELD_RECORD, "One side.", .fields = force_fields},
    {"defender", FIELD_RECORD, "The other.", .fields = force_fields},
    {"ground", FIELD_BOOL, "A ground battle; by default, if neither side has a ship or a fighter.",
     true},
    {"barrage", FIELD_BOOL, "False once the barrage is over.", true},
    {"pds", FIELD_INT,
     "How many PDS of the defender's fire first, one shot each, sparing fighters.", true,
     .max = MAX_ODDS_PDS},
    {0}};

static Force read_force(const Value *record, bool barrage) {
  Force force = {IN_SPACE, tw_stack_read(get(record, "units"), get(record, "damaged"))};
  memcpy(force.values, tw_base_units, sizeof force.values);
  tw_change_values(force.values, get(record, "values"));
  EACH_UNIT (unit) {
    force.modifier[unit] = (int)(get_int(record, "modifier", 0) +
                                 get_int(get(record, "modifiers"), tw_unit_names[unit], 0));
    if (!barrage) force.values[unit].barrage = 0;
  }
  tw_order_losses(&force, get(record, "order"));
  return force;
}

static bool within_limit(const Force *force, const char *field, Problem *problem) {
  int dice = most(tw_dice(force, false), tw_dice(force, true));
  if (tw_standing(force) <= MAX_ODDS_UNITS && dice <= MAX_ODDS_DICE) return true;
  return problem_fault(problem, field, "force_too_large",
                       "The %s has %d units and %d dice. The limit is %d units and %d dice.", field,
                       tw_standing(force), dice, MAX_ODDS_UNITS, MAX_ODDS_DICE);
}

Value *tw_odds_tool(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  (void)dice;
  bool barrage = get_bool(input, "barrage", true);
  Force attacker = read_force(get(input, "attacker"), barrage);
  Force defender = read_force(get(input, "defender"), barrage);
  if (get_bool(input, "ground", !tw_standing(&attacker) && !tw_standing(&defender)))
    attacker.theatre = defender.theatre = ON_GROUND;
  if (!within_limit(&attacker, "attacker", problem) ||
      !within_limit(&defender, "defender", problem))
    return NULL;
  Force guns = defender;
  guns.theatre = PDS_FIRE;
  guns.units = (Stack){.count[PDS] = (int)get_int(input, "pds", 0)};
  guns.values[PDS].shots = 1;
  Odds odds = tw_odds_under_fire(arena, &attacker, &defender, &guns);
  Value *answer = value_map(arena);
  put_real(answer, "attacker", odds.attacker);
  put_real(answer, "draw", odds.draw);
  put_real(answer, "defender", odds.defender);
  if (odds.stalemate > 0) put_real(answer, "stalemate", odds.stalemate);
  return answer;
}
