// Dice, hits and losses: one model for the battles of both variants and for the odds.
#include "rules.h"

const char *const tw_loss_names[] = {"armour",        "mercenary", "fighter",        "destroyer",
                                     "empty_carrier", "cruiser",   "loaded_carrier", "dreadnought",
                                     "war_sun",       "flagship",  "infantry",       "shock_troop",
                                     "tank",          NULL};
const Field tw_loss_field = {.type = FIELD_CHOICE, .choices = tw_loss_names};

static const int unit_lost[LOSSES] = {NONE,     NONE,        FIGHTER,     DESTROYER, CARRIER,
                                      CRUISER,  CARRIER,     DREADNOUGHT, WAR_SUN,   FLAGSHIP,
                                      INFANTRY, SHOCK_TROOP, TANK};

// Cargo, fighters too, fills the other ships' holds first, and then as few carriers as it can.
static int loaded_carriers(const Force *force) {
  int cargo = tw_count(&force->units, is_cargo), hold = force->values[CARRIER].carries;
  EACH_UNIT (unit)
    if (is_ship(unit) && unit != CARRIER)
      cargo -= force->units.count[unit] * force->values[unit].carries;
  return cargo > 0 && hold ? least((cargo + hold - 1) / hold, force->units.count[CARRIER]) : 0;
}

Force tw_force(const Game *game, int player, const Stack *units, int theatre, int system) {
  Force force = {theatre, *units};
  EACH_UNIT (unit) force.values[unit] = tw_values(game, player, unit);
  for (int i = 0; i < game->modifier_count; i++) {
    const Modifier *modifier = &game->modifiers[i];
    if (!tw_modifies(modifier, player, theatre, system)) continue;
    EACH_UNIT (unit)
      if (modifier->unit == NONE || modifier->unit == unit)
        force.modifier[unit] = within(-D10, force.modifier[unit] + modifier->by, D10);
  }
  tw_order_losses(&force, NULL);
  return force;
}

void tw_order_losses(Force *force, const Value *names) {
  bool placed[LOSSES] = {0};
  int count = 0;
  FOR_EACH (name, names) {
    int loss =
        name->value->kind == VALUE_TEXT ? text_index(tw_loss_names, name->value->text) : NONE;
    if (loss == NONE || placed[loss]) continue;
    placed[loss] = true;
    force->order[count++] = loss;
  }
  for (int loss = 0; loss < LOSSES; loss++)
    if (!placed[loss]) force->order[count++] = loss;
}

bool tw_fights(const Force *force, int unit) {
  if (force->theatre == PDS_FIRE) return unit == PDS;
  return force->theatre == IN_SPACE ? fights_in_space(unit) : fights_on_ground(unit);
}

int tw_standing(const Force *force) {
  int count = 0;
  EACH_UNIT (unit)
    if (tw_fights(force, unit)) count += force->units.count[unit];
  return count;
}

int tw_shots(const Force *force, int unit, bool barrage) {
  if (!tw_fights(force, unit) || (barrage && force->theatre != IN_SPACE)) return 0;
  const UnitValues *values = &force->values[unit];
  return force->units.count[unit] * (barrage ? values->barrage : values->shots);
}

int tw_dice(const Force *force, bool barrage) {
  int dice = 0;
  EACH_UNIT (unit) dice += tw_shots(force, unit, barrage);
  return dice;
}

int tw_hits_on(const Force *force, int unit) {
  return within(1, force->values[unit].combat - force->modifier[unit], D10 + 1);
}

int tw_deal_dice(const Force *force, bool barrage, const int *faces, int count, Value *dealt) {
  int total = 0;
  EACH_UNIT (unit) {
    int shots = tw_shots(force, unit, barrage), hits = 0;
    if (!shots) continue;
    Value *entry = dealt ? push_map(dealt) : NULL, *shown = entry ? put_list(entry, "faces") : NULL;
    for (; shots > 0 && count > 0; shots--, count--, faces++) {
      hits += *faces >= tw_hits_on(force, unit);
      if (shown) push_int(shown, *faces);
    }
    total += hits;
    if (!entry) continue;
    put_text(entry, "unit", tw_unit_names[unit]);
    put_int(entry, "hits_on", tw_hits_on(force, unit));
    put_int(entry, "hits", hits);
  }
  return total;
}

int tw_fire(Step *step, const char *volley, const Force *force, bool barrage, Value *dealt) {
  int count = 0, *faces = arena_array(step->arena, tw_dice(force, barrage) + 1, sizeof *faces);
  EACH_UNIT (unit)
    for (int shot = 1; shot <= tw_shots(force, unit, barrage); shot++)
      faces[count++] = tw_roll(step, D10, "%s %s %d", volley, tw_unit_names[unit], shot);
  return tw_deal_dice(force, barrage, faces, count, dealt);
}

int tw_armour(const Force *force, int unit) {
  if (!tw_fights(force, unit) || !force->values[unit].armour) return 0;
  return force->units.count[unit] - force->units.damaged[unit];
}

// The units that would be lost last are damaged first, so that no armour goes down unused.
static bool lose_armour(Force *force) {
  for (int place = LOSSES - 1; place >= 0; place--) {
    int unit = unit_lost[force->order[place]];
    if (unit == NONE || !tw_armour(force, unit)) continue;
    force->units.damaged[unit]++;
    return true;
  }
  return false;
}

bool tw_lose(Force *force, int loss) {
  if (loss == LOSE_ARMOUR) return lose_armour(force);
  int unit = unit_lost[loss];
  if (unit == NONE || !tw_fights(force, unit)) return false;
  int count = force->units.count[unit];
  if (loss == LOSE_EMPTY_CARRIER) count -= loaded_carriers(force);
  if (loss == LOSE_LOADED_CARRIER) count = loaded_carriers(force);
  if (count <= 0) return false;
  tw_destroy(&force->units, unit, 1);
  return true;
}

// Each hit begins at the top of the order, since a loss may have emptied a carrier.
static bool take_hit(Force *force, int spared) {
  for (int place = 0; place < LOSSES; place++)
    if (force->order[place] != spared && tw_lose(force, force->order[place])) return true;
  return false;
}

int tw_take_hits(Force *force, int hits) {
  while (hits > 0 && take_hit(force, NONE)) hits--;
  return hits;
}

void tw_take_hits_sparing_fighters(Force *force, int hits) {
  while (hits > 0 && take_hit(force, LOSE_FIGHTER)) hits--;
}

bool tw_take_mine_hits(Force *force, int unit, const Value *dice) {
  int count = force->units.count[unit], armoured = tw_armour(force, unit), damaged = 0, lost = 0;
  bool hit = false;
  for (int i = 0; i < count; i++) {
    hit = int_at(get(dice, "faces"), i) >= get_int(dice, "hits_on", 0);
    *(i < armoured ? &damaged : &lost) += hit;
  }
  tw_destroy(&force->units, unit, lost);
  force->units.damaged[unit] += damaged;
  return hit && armoured < count;
}

bool tw_lose_ship(Force *force) {
  for (int place = 0; place < LOSSES; place++) {
    int loss = force->order[place];
    if (loss != LOSE_ARMOUR && loss != LOSE_FIGHTER && tw_lose(force, loss)) return true;
  }
  return false;
}

void tw_take_barrage(Force *force, int hits) {
  tw_destroy(&force->units, FIGHTER, hits);
}

Value *tw_force_value(Arena *arena, const Force *force) {
  Value *map = tw_put_stack(value_map(arena), &force->units), *values = put_map(map, "values");
  EACH_UNIT (unit) {
    if (!tw_fights(force, unit)) continue;
    Value *entry = put_map(values, tw_unit_names[unit]);
    for (int stat = 0; stat < UNIT_STATS; stat++)
      put_int(entry, tw_stat_names[stat], force->values[unit].stat[stat]);
    if (force->modifier[unit])
      put_int(value_branch(map, "modifiers"), tw_unit_names[unit], force->modifier[unit]);
  }
  return map;
}
