// F1 The council, and the lesser choices that strategies give in it.
#include "forum.h"

// Assembly

static bool is_own_bill(const Game *game, int player, int item) {
  return tw_holds_item(game, player, item) && game->items[item].kind == POLITICAL_CARD;
}

static void propose(Run *run) {
  run->forum->bill = forum_named(run, AN_ITEM, "item");
  tw_place_item(run->game, run->forum->bill, ON_TABLE, NONE, true);
  forum_tell_of(run, "bill_proposed", run->player, run->forum->bill);
}

const Deed forum_propose = {
    .name = "propose",
    .rule = "F1",
    .phase = COUNCIL,
    .needs = "item",
    .run = propose,
    .strategy = ASSEMBLY,
    .once = true,
    .choices = {{"item", "items", AN_ITEM, is_own_bill, "It must be a bill in your hand."}},
};

// War

static bool is_open_space(const Game *game, int player, int system) {
  (void)player;
  return !game->systems[system].face_down && !game->systems[system].blocked;
}

static void ready(Run *run) {
  run->forum->readiness = forum_named(run, A_SYSTEM, "system");
  put_text(forum_tell(run, "readiness_placed"), "system", get_text(run->order, "system"));
}

const Deed forum_ready = {
    .name = "ready",
    .rule = "F1",
    .phase = COUNCIL,
    .needs = "system",
    .run = ready,
    .strategy = WAR,
    .once = true,
    .choices = {{"system", "systems", A_SYSTEM, is_open_space, "It must be a face-up system."}},
};

// Bureaucracy

static bool is_offered_objective(const Game *game, int player, int item) {
  return forum_is_offered(game, player, item, PUBLIC_OBJECTIVE);
}

static void lay_out(Run *run, int item) {
  tw_place_item(run->game, item, ON_TABLE, NONE, true);
  put_text(forum_tell_of(run, "item_moved", NONE, item), "to", "table");
}

static void reveal(Run *run) {
  if (forum_use_strategy(run, BUREAUCRACY)) lay_out(run, forum_named(run, AN_ITEM, "item"));
}

const Deed forum_reveal = {
    .name = "reveal",
    .rule = "F1",
    .phase = COUNCIL,
    .needs = "item",
    .run = reveal,
    .strategy = BUREAUCRACY,
    .spends_strategy = true,
    .choices = {{"item", "items", AN_ITEM, is_offered_objective,
                 "It must be one of the two objectives on offer."}},
};

void forum_hold_council(Run *run) {
  for (const Deed *const *deed = forum_deeds; *deed; deed++)
    if ((*deed)->phase == COUNCIL) forum_carry_out_all(run, *deed);
  forum_end_offer(run->game, PUBLIC_OBJECTIVE);
  int clerk = run->forum->holders[BUREAUCRACY];
  if (clerk != NONE && run->so_far[clerk].used_strategy) return;
  int item = tw_draw(run->step, PUBLIC_OBJECTIVE, NONE);
  if (item != NONE) lay_out(run, item);
}
