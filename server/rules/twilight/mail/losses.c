// M3: taking hits, the attacker first.
#include "mail.h"

void mail_tell_losses(Step *step, int roller, int system, const char *cause, const Stack *before,
                      const Stack *after) {
  if (memcmp(before, after, sizeof *before) == 0) return;
  Value *event = announce(step, "losses");
  put_text(event, "player", roller_id(step->game, roller));
  tw_put_id(event, "system", step->game, A_SYSTEM, system);
  put_text(event, "cause", cause);
  tw_put_toll(event, before, after);
  if (!get(event, "lost")) put_map(event, "lost");
}

static int armour_of(const Force *force) {
  int armour = 0;
  EACH_UNIT (unit) armour += tw_armour(force, unit);
  return armour;
}

static bool has_choice(const Force *force, int hits) {
  int kinds = 0;
  EACH_UNIT (unit) kinds += tw_fights(force, unit) && force->units.count[unit];
  return hits < tw_standing(force) + armour_of(force) &&
         (kinds > 1 || (armour_of(force) && tw_standing(force) > 1));
}

// Each stage of losses follows that of its dice.
static void suffer(Step *step, int roller, const Stack *left) {
  const Game *game = step->game;
  int cause = FOR_PDS;
  while (mail_stage_for[cause] != mail_of(game)->stage - 1) cause++;
  Stack *units = mail_stack(game, roller);
  mail_tell_losses(step, roller, action_of(game)->system, mail_purposes[cause], units, left);
  *units = *left;
  action_of(game)->hits[roller] = 0;
}

// True if the game must wait for a choice. Neutral troops take their hits in the default order.
static bool awaits_choice(Step *step, int roller) {
  const Game *game = step->game;
  int hits = action_of(game)->hits[roller];
  if (!hits) return false;
  Force force = mail_force(game, roller, FOR_COMBAT);
  if (roller != GM && has_choice(&force, hits)) return mail_of(game)->waiting[roller] = true;
  tw_take_hits(&force, hits);
  suffer(step, roller, &force.units);
  return false;
}

void mail_await_losses(Step *step) {
  const Game *game = step->game;
  mail_enter(step, mail_of(game)->stage);
  if (awaits_choice(step, mail_of(game)->turn)) return;
  EACH_ROLLER (roller, game)
    if (awaits_choice(step, roller)) return;
}

void mail_offer_losses(Value *legal, const Game *game, int player) {
  const Force force = mail_force(game, player, FOR_COMBAT);
  Force after = force;
  int hits = action_of(game)->hits[player], units[UNIT_KINDS], armour[UNIT_KINDS];
  int lose[UNIT_KINDS] = {0}, damage[UNIT_KINDS] = {0};
  for (int hit = 0; hit < hits; hit++) {
    const Stack before = after.units;
    tw_take_hits(&after, 1);
    EACH_UNIT (unit) {
      lose[unit] += before.count[unit] - after.units.count[unit];
      damage[unit] += after.units.damaged[unit] > before.damaged[unit];
    }
  }
  EACH_UNIT (unit) {
    units[unit] = tw_fights(&force, unit) ? force.units.count[unit] : 0;
    armour[unit] = tw_armour(&force, unit);
  }
  Value *offer = put_map(legal, "take_losses");
  put_int(offer, "hits", hits);
  put(offer, "units", tw_units_value(legal->arena, units));
  put(offer, "armour", tw_units_value(legal->arena, armour));
  put(offer, "lose", tw_units_value(legal->arena, lose));
  put(offer, "damage", tw_units_value(legal->arena, damage));
}

static bool take_as_chosen(Step *step, Force *force, int hits) {
  Stack lose = tw_stack_read(get(step->command, "lose"), NULL);
  Stack damage = tw_stack_read(get(step->command, "damage"), NULL);
  int taken = tw_count(&lose, NULL) + tw_count(&damage, NULL);
  if (taken != hits)
    return refuse(step, "wrong_losses", "That takes %d hits, and there are %d.", taken, hits);
  EACH_UNIT (unit) {
    int fighting = tw_fights(force, unit) ? force->units.count[unit] : 0;
    if (lose.count[unit] > fighting || damage.count[unit] > tw_armour(force, unit))
      return refuse(step, "wrong_losses", "%d %s are in the fight, %d with armour left.", fighting,
                    tw_unit_names[unit], tw_armour(force, unit));
    force->units.damaged[unit] += damage.count[unit];
    tw_destroy(&force->units, unit, lose.count[unit]);
  }
  return true;
}

static bool run_take_losses(Step *step) {
  const Game *game = step->game;
  int stage = mail_of(game)->stage;
  int player =
      mail_actor(step, mail_stages[stage].offer == mail_offer_losses ? stage : BATTLE_LOSSES);
  if (player == NONE) return false;
  Force force = mail_force(game, player, FOR_COMBAT);
  int hits = action_of(game)->hits[player];
  if (!get(step->command, "lose") && !get(step->command, "damage"))
    tw_take_hits(&force, hits);
  else if (!take_as_chosen(step, &force, hits))
    return false;
  suffer(step, player, &force.units);
  return true;
}

const Command mail_take_losses = PLAYER_COMMAND(
    "take_losses", "Takes the hits: as chosen, or else in the default order.", "M3",
    run_take_losses,
    UNITS_FIELD("lose", "The units destroyed, one for each hit.", .optional = true),
    UNITS_FIELD("damage", "The units whose armour absorbs a hit.", .optional = true));
