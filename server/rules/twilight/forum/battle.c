// F3 Volleys and battles, with mercenaries, and their reports.
#include "forum.h"

// Ends a battle between sides that cannot hit each other.
enum { MAX_BATTLE_ROUNDS = 100, MERCENARY_COMBAT = 7, MAX_MERCENARY_SHOTS = 6 };

Side forum_side(const Game *game, int player, const Stack *units, int theatre, int system) {
  Side side = {player, player == NONE ? "nobody" : game->players[player].id, system, theatre};
  side.force = tw_force(game, player, units, theatre, system);
  side.bonus = theatre == IN_SPACE ? forum_readiness(game, player, system) : 0;
  tw_order_losses(&side.force, get(forum_order_of(game, player, &forum_losses), "order"));
  return side;
}

Side forum_battery(const Side *side, const Stack *units, int shots) {
  Side battery = *side;
  battery.force.theatre = IN_SPACE;
  battery.force.units = *units;
  battery.mercenaries.count = 0;
  EACH_UNIT (unit) battery.force.values[unit].shots = shots;
  return battery;
}

int forum_standing(const Side *side) {
  return tw_standing(&side->force) + side->mercenaries.count;
}

static void spend_modifiers(Game *game, const Side *side, int lasts) {
  tw_spend_modifiers(game, lasts, side->player, side->theatre, side->system);
}

// A modifier that lasts the whole game stands for a race's, which a mercenary does not get.
static int mercenary_modifier(const Game *game, const Side *side) {
  int by = side->bonus;
  for (const Modifier *one = game->modifiers; one < game->modifiers + game->modifier_count; one++)
    if (tw_modifies(one, side->player, side->theatre, side->system) && one->unit == NONE &&
        one->lasts != FOR_GAME)
      by += one->by;
  return by;
}

static int mercenary_fires(Run *run, const Side *side, const char *name, const Item *mercenary,
                           Value *entry) {
  int combat =
      tw_trait(mercenary, side->theatre == IN_SPACE ? "space" : "ground", MERCENARY_COMBAT);
  int hits_on = within(1, combat - mercenary_modifier(run->game, side), D10 + 1), hits = 0;
  Value *faces = put_list(entry, "faces");
  for (int shot = least(tw_trait(mercenary, "shots", 1), MAX_MERCENARY_SHOTS); shot > 0; shot--) {
    int face = tw_roll(run->step, D10, "%s %s", name, mercenary->id);
    push_int(faces, face);
    hits += face >= hits_on;
  }
  put_text(entry, "unit", "mercenary");
  put_text(entry, "name", mercenary->name);
  put_int(entry, "hits_on", hits_on);
  put_int(entry, "hits", hits);
  return hits;
}

const char *forum_volley_name(const Run *run, const char *cause, const Side *by, const char *at,
                              int planet) {
  const char *place = planet != NONE       ? run->game->planets[planet].id
                      : by->system != NONE ? run->game->systems[by->system].id
                                           : "-";
  return arena_format(run->step->arena, "%s %s %s>%s", cause, place, by->id, at);
}

Value *forum_shoot(Run *run, const char *name, Side *side, int fire) {
  Force now = tw_force(run->game, side->player, &side->force.units, side->theatre, side->system);
  EACH_UNIT (unit) side->force.modifier[unit] = now.modifier[unit] + side->bonus;
  Value *volley = value_map(run->step->arena), *dice = put_list(volley, "dice");
  int hits = tw_fire(run->step, name, &side->force, fire == BARRAGE, dice);
  for (int i = 0; fire != BARRAGE && i < side->mercenaries.count; i++)
    hits += mercenary_fires(run, side, name, &run->game->items[side->mercenaries.items[i]],
                            push_map(dice));
  put_int(volley, "hits", hits);
  if (value_count(dice) && fire != BARRAGE) spend_modifiers(run->game, side, FOR_ROLL);
  return volley;
}

void forum_hit_mercenary(Run *run, Side *side, int nth, Value *volley) {
  int item = side->mercenaries.items[nth],
      face = tw_roll(run->step, D10, "evasion %s", run->game->items[item].id);
  int needs = tw_trait(&run->game->items[item], "evasion", D10 + 1);
  Value *evasions =
      get(volley, "evasions") ? get(volley, "evasions") : put_list(volley, "evasions");
  Value *evasion = tw_name_item(push_map(evasions), &run->game->items[item]);
  put_int(evasion, "face", face);
  put_int(evasion, "needs", needs);
  put_flag(evasion, "dodged", face >= needs);
  side->hits_taken[nth]++;
  if (face >= needs) return;
  tw_place_item(run->game, item, OUT_OF_GAME, NONE, true);
  int last = --side->mercenaries.count;
  side->mercenaries.items[nth] = side->mercenaries.items[last];
  side->hits_taken[nth] = side->hits_taken[last];
}

// Of those not yet `struck` in this volley, the one who has taken the fewest hits.
static bool hit_next_mercenary(Run *run, Side *side, bool *struck, Value *volley) {
  int next = NONE;
  for (int i = 0; i < side->mercenaries.count; i++)
    if (!struck[side->mercenaries.items[i]] &&
        (next == NONE || side->hits_taken[i] < side->hits_taken[next]))
      next = i;
  if (next == NONE) return false;
  struck[side->mercenaries.items[next]] = true;
  forum_hit_mercenary(run, side, next, volley);
  return true;
}

static bool take_hit(Run *run, Side *side, bool *struck, Value *volley, int fire) {
  for (int place = 0; place < LOSSES; place++) {
    int loss = side->force.order[place];
    if (loss == LOSE_FIGHTER && fire == SPARING_FIGHTERS) continue;
    if (loss == LOSE_MERCENARY ? hit_next_mercenary(run, side, struck, volley)
                               : tw_lose(&side->force, loss))
      return true;
  }
  return false;
}

// A mercenary takes one hit of a volley, unless only mercenaries are left.
static void take_hits(Run *run, Side *side, int hits, Value *volley, int fire) {
  bool struck[MAX_ITEMS] = {0};
  for (; hits > 0; hits--) {
    if (!tw_standing(&side->force)) memset(struck, 0, sizeof struck);
    if (!take_hit(run, side, struck, volley, fire)) return;
  }
}

void forum_suffer(Run *run, Side *side, Value *volley, int fire) {
  Stack before = side->force.units;
  int hits = (int)get_int(volley, "hits", 0);
  if (fire == BARRAGE)
    tw_take_barrage(&side->force, hits);
  else
    take_hits(run, side, hits, volley, fire);
  tw_put_toll(volley, &before, &side->force.units);
}

static Value *tell_place(Run *run, const char *type, int system, int planet) {
  Value *event = announce(run->step, type);
  tw_put_id(event, "system", run->game, A_SYSTEM, system);
  tw_put_id(event, "planet", run->game, A_PLANET, planet);
  return event;
}

void forum_tell_volley(Run *run, const char *cause, const Side *by, const char *at, int planet,
                       const Value *volley) {
  Value *event = tell_place(run, "volley", by->system, planet);
  put_text(event, "cause", cause);
  put_text(event, "by", by->id);
  put_text(event, "at", at);
  FOR_EACH (part, volley) put(event, part->key, part->value);
}

void forum_fire_at(Run *run, const char *cause, Side *by, Side *at, int planet, int fire) {
  if (!tw_dice(&by->force, false) || !forum_standing(at)) return;
  Value *volley =
      forum_shoot(run, forum_volley_name(run, cause, by, at->id, planet), by, PLAIN_FIRE);
  forum_suffer(run, at, volley, fire);
  forum_tell_volley(run, cause, by, at->id, planet, volley);
}

static Stack fighting(const Side *side) {
  Stack units = side->force.units;
  EACH_UNIT (unit)
    if (!tw_fights(&side->force, unit)) units.count[unit] = units.damaged[unit] = 0;
  return units;
}

static void put_combatant(Value *entry, const Game *game, const Side *side) {
  Stack units = fighting(side);
  put_text(tw_put_stack(entry, &units), "side", side->id);
  forum_put_names(entry, "mercenaries", game, &side->mercenaries);
}

// Round 0 is the barrage.
static void exchange(Run *run, Side *attacker, Side *defender, int planet, int number,
                     Value *round) {
  int fire = number ? PLAIN_FIRE : BARRAGE;
  const char *cause =
      arena_format(run->step->arena, "%s %d", planet == NONE ? "space" : "ground", number);
  Value *attack = forum_shoot(run, forum_volley_name(run, cause, attacker, defender->id, planet),
                              attacker, fire);
  Value *defence = forum_shoot(run, forum_volley_name(run, cause, defender, attacker->id, planet),
                               defender, fire);
  put(round, "attacker", attack);
  put(round, "defender", defence);
  put_flag(round, "barrage", fire == BARRAGE);
  forum_suffer(run, attacker, defence, fire);
  forum_suffer(run, defender, attack, fire);
}

static bool has_barrage(const Side *side, const Side *enemy) {
  return tw_dice(&side->force, true) && enemy->force.units.count[FIGHTER];
}

void forum_fight(Run *run, Side *attacker, Side *defender, int planet) {
  if (!forum_standing(attacker) || !forum_standing(defender)) return;
  Side *sides[] = {attacker, defender};
  static const char *const roles[] = {"attacker", "defender"};
  Value *event = tell_place(run, "battle", attacker->system, planet);
  for (int i = 0; i < 2; i++) put_combatant(put_map(event, roles[i]), run->game, sides[i]);
  Value *rounds = put_list(event, "rounds");
  if (has_barrage(attacker, defender) || has_barrage(defender, attacker))
    exchange(run, attacker, defender, planet, 0, push_map(rounds));
  for (int round = 1;
       round <= MAX_BATTLE_ROUNDS && forum_standing(attacker) && forum_standing(defender); round++)
    exchange(run, attacker, defender, planet, round, push_map(rounds));
  for (int i = 0; i < 2; i++) {
    Stack left = fighting(sides[i]);
    put(get(event, roles[i]), "left", tw_units_value(event->arena, left.count));
    if (forum_standing(sides[i]) && !forum_standing(sides[1 - i]))
      put_text(event, "winner", sides[i]->id);
    spend_modifiers(run->game, sides[i], FOR_BATTLE);
  }
  forum_end_treaty(run, attacker->player, defender->player, "battle", NONE);
}
