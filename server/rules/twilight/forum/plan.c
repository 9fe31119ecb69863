// The plan of a list that is being written: what each order could still name, and what the list
// has used up. It is drawn up on what its player knows. web/rules/twilight/forum/plan.ts has the
// shape.
#include "forum.h"

void forum_put_tally(Value *line, const char *of, int count, int room) {
  Value *tally = push_map(forum_list(line, "tallies"));
  put_text(tally, "of", of);
  put_int(tally, "n", count);
  put_int(tally, "room", room);
}

Value *forum_caution(Value *line, const char *code) {
  Value *caution = push_map(forum_list(line, "cautions"));
  put_text(caution, "code", code);
  return caution;
}

static void put_force(Value *request, const char *role, const Side *side) {
  Value *force = put(request, role, tw_force_value(request->arena, &side->force));
  Value *order = put_list(force, "order");
  for (int i = 0; i < LOSSES; i++) push_text(order, tw_loss_names[side->force.order[i]]);
  put_int(force, "modifier", side->bonus);
}

Value *forum_matchup(Arena *arena, const Side *attacker, const Side *defender) {
  if (!tw_standing(&attacker->force) || !tw_standing(&defender->force)) return NULL;
  Value *matchup = value_map(arena), *request = put_map(matchup, "request");
  put_text(matchup, "attacker", attacker->id);
  put_text(matchup, "defender", defender->id);
  put_bool(request, "ground", attacker->force.theatre == ON_GROUND);
  put_force(request, "attacker", attacker);
  put_force(request, "defender", defender);
  return matchup;
}

static void use_up(Value *used, const Deed *deed) {
  value_set(value_branch(used, deed->name), "all", value_bool(used->arena, true));
}

static void use(Value *used, const Deed *deed, const char *offered_as, const char *id) {
  if (id) push_text(forum_list(value_branch(used, deed->name), offered_as), id);
}

static void use_target(Value *used, const char *system) {
  use(used, &forum_activate, "systems", system);
  use(used, &forum_transfer, "systems", system);
}

// A strategy, or an item such as a prisoner, is spoken for whichever kind of order names it.
static void note_order(Value *used, const Game *game, int player, const Value *order) {
  const Deed *deed = forum_deed(order);
  bool spends = deed->spends_strategy || get_bool(order, "strategy", false);
  if (deed->price.setting) spends = forum_is_free(game, player, order);
  for (const Deed *const *other = forum_deeds; *other; other++) {
    if ((*other)->phase != deed->phase) continue;
    if (spends && (*other)->spends_strategy && !(*other)->price.setting) use_up(used, *other);
    if (forum_needs(*other, "item")) use(used, *other, "items", get_text(order, "item"));
  }
  if (deed->once) use_up(used, deed);
  if (deed == &forum_annex) use(used, deed, "planets", get_text(order, "planet"));
  if (deed == &forum_activate) use_target(used, get_text(order, "system"));
  if (deed == &forum_transfer)
    FOR_EACH (id, get(order, "systems")) use_target(used, id->value->text);
  if (deed == &forum_build || deed == &forum_fire)
    use(used, deed, "systems", get_text(order, "system"));
  if (deed == &forum_sign || deed == &forum_break)
    use(used, deed, "players", get_text(order, "player"));
}

// As things stand: a trial would count on treaties that the partners may never sign.
static bool is_unmet_claim(const Game *game, int player, const Value *order) {
  int item = forum_index(game, AN_ITEM, get(order, "item"));
  return forum_deed(order) == &forum_claim && item != NONE && tw_knows_item(game, player, item) &&
         !forum_meets(game, player, item);
}

Value *forum_plan(Arena *arena, const Game *game, int player, const Value *orders) {
  Value *plan = value_map(arena), *lines = put_list(plan, "lines"), *used = put_map(plan, "used");
  FOR_EACH (order, orders) {
    Value *line = push_map(lines);
    if (is_unmet_claim(game, player, order->value)) forum_caution(line, "unmet");
    note_order(used, game, player, order->value);
  }
  forum_rehearse(arena, game, player, orders, lines);
  return plan;
}
