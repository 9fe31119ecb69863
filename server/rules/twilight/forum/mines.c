// F2 Minefields: destroyers sweep them, and one goes off.
#include "forum.h"

static int *mines_of(Run *run, const Side *mover, int player) {
  return &run->game->systems[mover->system].space[player].count[MINE];
}

static int count_fields(Run *run, const Side *mover) {
  int fields = 0;
  EACH_PLAYER (player, run->game)
    if (player != mover->player) fields += *mines_of(run, mover, player);
  return fields;
}

// Whose the nth enemy field is, counted from 1.
static int field_owner(Run *run, const Side *mover, int nth) {
  int player = 0;
  while (player == mover->player || (nth -= *mines_of(run, mover, player)) > 0) player++;
  return player;
}

static void sweep(Run *run, const Side *mover) {
  Stack destroyers = {.count[DESTROYER] = mover->force.units.count[DESTROYER]};
  if (!destroyers.count[DESTROYER]) return;
  Side sweepers = forum_battery(mover, &destroyers, 1);
  const char *owner = run->game->players[field_owner(run, mover, 1)].id;
  if (mover->player != NONE) sweepers.bonus = 0; // the readiness token is for battles
  const char *name = forum_volley_name(run, "sweep", mover, "mines", NONE);
  Value *volley = forum_shoot(run, name, &sweepers, PLAIN_FIRE);
  Stack swept = {.count[MINE] = least((int)get_int(volley, "hits", 0), count_fields(run, mover))};
  for (int i = 0; i < swept.count[MINE]; i++) --*mines_of(run, mover, field_owner(run, mover, 1));
  tw_put_toll(volley, &swept, &(Stack){0});
  forum_tell_volley(run, "sweep", &sweepers, owner, NONE, volley);
}

// One die at each of `count` ships of a kind. Returns the dice's entry in the report.
static Value *mine_dice(Run *run, const Side *field, const Side *mover, const char *target,
                        int count, Value *volley) {
  Value *entry = push_map(get(volley, "dice")), *faces = put_list(entry, "faces");
  int hits = 0, hits_on = tw_hits_on(&field->force, MINE);
  const char *name = forum_volley_name(run, "mines", field, mover->id, NONE);
  for (int i = 0; i < count; i++) {
    push_int(faces, tw_roll(run->step, D10, "%s %s %d", name, target, i + 1));
    hits += int_at(faces, i) >= hits_on;
  }
  put_text(entry, "unit", "mine");
  put_text(entry, "target", target);
  put_int(entry, "hits_on", hits_on);
  put_int(entry, "hits", hits);
  value_set(volley, "hits", value_int(volley->arena, get_int(volley, "hits", 0) + hits));
  return entry;
}

static void set_off_field(Run *run, Side *mover) {
  int owner = mover->player == NONE ? NONE : forum_named(run, A_PLAYER, "mines_of");
  if (owner == NONE || owner == mover->player || !*mines_of(run, mover, owner)) {
    int fields = count_fields(run, mover);
    owner = field_owner(run, mover, 1);
    if (*mines_of(run, mover, owner) < fields)
      owner = field_owner(run, mover,
                          tw_roll(run->step, fields, "field %s %s",
                                  run->game->systems[mover->system].id, mover->id));
  }
  --*mines_of(run, mover, owner);
  Side field = forum_side(run->game, owner, &(Stack){0}, PDS_FIRE, mover->system);
  Stack before = mover->force.units;
  Value *volley = value_map(run->step->arena);
  put_list(volley, "dice");
  Stack spared = before; // the kinds whose last ship, on which a leader would be, has come through
  EACH_UNIT (unit) {
    if (!is_ship(unit) || !before.count[unit]) continue;
    const Value *dice =
        mine_dice(run, &field, mover, tw_unit_names[unit], before.count[unit], volley);
    if (tw_take_mine_hits(&mover->force, unit, dice)) spared.count[unit] = 0;
  }
  for (int i = mover->mercenaries.count - 1; i >= 0; i--)
    if (get_int(mine_dice(run, &field, mover, "mercenary", 1, volley), "hits", 0))
      forum_hit_mercenary(run, mover, i, volley);
  tw_put_toll(volley, &before, &mover->force.units);
  forum_tell_volley(run, "mines", &field, mover->id, NONE, volley);
  if (run->release == RELEASE_1_0) return;
  Party leaders = forum_party(run->game, mover->player, LEADER, mover->system, NONE);
  forum_lose_leaders(run, &leaders, &spared, mover->mercenaries.count, UNDER_FIRE, NONE);
}

void forum_cross_mines(Run *run, Side *mover) {
  if (!tw_count(&mover->force.units, is_ship) && !mover->mercenaries.count) return;
  if (count_fields(run, mover)) sweep(run, mover);
  if (count_fields(run, mover)) set_off_field(run, mover);
}
